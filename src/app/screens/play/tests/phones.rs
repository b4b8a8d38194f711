//! Phones at a local party.

use serde_json::{Value, json};

use super::*;
use crate::app::phones::Phones;
use crate::app::phones::test_phone::{TestPhone, URL};
use crate::sim::ghost_yard::{GhostYard, Phase as YardPhase};

struct Sofa {
    app: TestApp,
    play: Watched,
    phones: Vec<TestPhone>,
}

impl Sofa {
    fn new(playlist: Playlist, devices: &[Device]) -> Self {
        let mut app = TestApp::new(Title::default());
        app.shell.app.phones = Phones::pretending(URL);
        let play = open_party(&mut app, playlist, devices);
        Self {
            app,
            play,
            phones: Vec::new(),
        }
    }

    fn of(game: GameId, devices: &[Device]) -> Self {
        Self::new(App::default().settings.playlist(&[game]), devices)
    }

    /// Someone at the keyboard, and so many phones, at the start of a match.
    fn playing(game: GameId, phones: usize) -> Self {
        let mut sofa = Self::of(game, &[Device::Keys]);
        ["Ana", "Bo", "Cy"][..phones]
            .iter()
            .for_each(|name| sofa.join(name));
        assert_eq!(sofa.tap(0, "menu-ok"), "controls");
        sofa.app.devices().tap(ENTER);
        (0..phones).for_each(|phone| _ = sofa.tap(phone, "menu-start"));
        assert_eq!(sofa.wait(1), "match");
        sofa
    }

    fn wait(&mut self, frames: u32) -> &'static str {
        for _ in 0..frames {
            (self.phones.iter_mut()).for_each(|phone| phone.say(json!({"stick": [0, 0]})));
            self.app.wait(1);
            self.phones.iter_mut().for_each(|phone| _ = phone.told(""));
        }
        self.app.shell.screen()
    }

    fn connect(&mut self, phone: usize) {
        let app = &mut self.app.shell.app;
        self.phones[phone].connect(&mut app.phones, app.now);
        self.wait(2);
    }

    fn join(&mut self, name: &str) {
        let index = self.phones.len();
        self.phones.push(TestPhone::new(&index.to_string()));
        self.connect(index);
        assert_eq!(self.panel(index)["layout"], "name");
        self.phones[index].say(json!({"name": name}));
        self.wait(3);
    }

    fn lock(&mut self, phone: usize) -> &'static str {
        self.phones[phone].say(json!("away"));
        self.phones[phone].link = None;
        self.wait(3)
    }

    fn panel(&mut self, phone: usize) -> Value {
        self.phones[phone].told("panel").clone()
    }

    fn buttons(&mut self, phone: usize) -> Vec<Value> {
        let panel = self.panel(phone);
        let rows = ["main", "side", "top"].map(|row| panel[row].as_array().unwrap().clone());
        rows.concat()
    }

    /// Taps a button that the phone shows.
    #[track_caller]
    fn tap(&mut self, phone: usize, button: &str) -> &'static str {
        let buttons = self.buttons(phone);
        assert!(buttons.iter().any(|it| it["name"] == button), "{buttons:?}");
        self.phones[phone].tap(button);
        self.wait(4)
    }

    fn names(&self) -> Vec<String> {
        people(&self.play).into_iter().map(|it| it.name).collect()
    }

    fn state<G: crate::sim::Game>(&self) -> G::State {
        let play = self.play.borrow();
        *play
            .session
            .scene()
            .unwrap()
            .predicted
            .state::<G>()
            .unwrap()
    }
}

#[test]
fn phones_join_by_name_a_bot_makes_way_and_one_too_many_waits() {
    let mut sofa = Sofa::of(GameId::MoleHole, &[Device::Keys, BOT]);
    for name in [" Ana ", "<b>\u{202e}Bo", "", "Di"] {
        sofa.join(name);
    }
    assert_eq!(sofa.names(), ["", "Ana", "<b>Bo", ""]);
    assert_eq!(devices(&sofa.play)[1..], [Device::Phone; 3]);
    assert_eq!(sofa.panel(2)["player"]["name"], "Player 4");
    assert!(sofa.panel(3)["note"].as_str().unwrap().contains("full"));

    sofa.tap(2, "rename");
    sofa.phones[2].say(json!({"name": "Cy"}));
    let ana = people(&sofa.play)[1].id;
    sofa.play.borrow_mut().request(Request::Unseat(ana));
    sofa.wait(4);
    assert_eq!(sofa.names(), ["", "<b>Bo", "Cy", "Di"]);
    // Whoever was removed doesn't come back unasked.
    assert_eq!(sofa.panel(0)["layout"], "name");
}

#[test]
fn no_port_is_opened_unasked() {
    let (app, _) = usual_party(GameId::MoleHole, &DESK);
    assert_eq!(app.shell.app.phones.url(), None);
}

#[test]
fn slots_that_wait_for_phones_go_by_name_and_else_in_order() {
    let mut sofa = Sofa::of(
        GameId::MoleHole,
        &[Device::Keys, Device::Phone, Device::Phone],
    );
    let known = Person {
        name: "Bo".into(),
        ..Person::new(2, Device::Phone)
    };
    sofa.play.borrow_mut().request(Request::Seat(known));
    ["Bo", "Ana"].into_iter().for_each(|name| sofa.join(name));
    assert_eq!(sofa.names(), ["", "Ana", "Bo"]);
    assert_eq!(sofa.tap(0, "menu-ok"), "controls");
}

#[test]
fn a_phone_that_sleeps_on_the_party_page_keeps_its_slot_from_newcomers() {
    let mut sofa = Sofa::of(GameId::MoleHole, &[Device::Keys]);
    sofa.join("Ana");
    sofa.lock(0);
    sofa.join("Bo");
    press(&mut sofa.app, 0, PadButton::South);
    sofa.connect(0);
    assert_eq!(sofa.panel(0)["player"]["slot"], 1);
    assert_eq!(
        devices(&sofa.play)[1..],
        [Device::Phone, Device::Phone, Device::Pad]
    );
}

#[test]
fn a_phone_that_locks_pauses_the_match_and_gets_its_slot_back() {
    let mut sofa = Sofa::playing(GameId::MoleHole, 2);
    assert_eq!(sofa.lock(1), "pause");
    assert!(sofa.panel(0)["note"].as_str().unwrap().contains("Bo"));
    assert_eq!(sofa.tap(0, "menu-ok"), "pause");
    sofa.connect(1);
    assert_eq!(sofa.tap(1, "menu-ok"), "match");
    while sofa.state::<MoleHole>().phase() != crate::sim::molehole::Phase::Play {
        sofa.wait(1);
    }
    sofa.tap(1, "hole-9");
    sofa.tap(0, "hole-3");
    let state = sofa.state::<MoleHole>();
    assert_eq!(state.pom(), Slot::THIRD);
    assert_eq!(state.pin(Slot::SECOND).up_in().unwrap().number(), 3);
    assert_eq!(sofa.panel(0)["main"][8]["marked"], true);
    assert_ne!(sofa.panel(1)["main"][2]["badge"], json!([]), "the gavel");
    assert_eq!(sofa.tap(0, "menu-start"), "pause");
}

#[test]
fn a_flat_phones_place_is_taken_only_on_purpose() {
    let mut sofa = Sofa::playing(GameId::MoleHole, 3);
    sofa.lock(0);
    sofa.lock(1);
    sofa.join("Di");
    assert!(sofa.panel(3)["player"].is_null());
    sofa.tap(3, "take-place-2");
    assert_eq!(sofa.panel(3)["player"]["slot"], 2);
    assert_eq!(press(&mut sofa.app, 0, PadButton::South), "match");

    sofa.connect(0);
    sofa.tap(0, "take-back");
    assert_eq!(sofa.panel(0)["player"]["slot"], 1);
    sofa.connect(1);
    sofa.tap(1, "join-anew");
    assert_eq!(sofa.panel(1)["layout"], "name");
    assert_eq!(sofa.panel(3)["player"]["name"], "Bo");
}

#[test]
fn a_phone_that_comes_during_a_cup_waits_for_its_end() {
    let setups = GameId::ALL
        .iter()
        .map(|&game| App::default().settings.setup(game).clone());
    let cup = Playlist::new(setups.collect()).with_frame_limit(Some(60));
    let mut sofa = Sofa::new(cup, &[Device::Keys, BOT]);
    for leg in 0..GameId::ALL.len() {
        assert_eq!(sofa.names().len(), 2);
        while sofa.wait(4) != "match" {
            sofa.app.devices().tap(ENTER);
        }
        if leg == 0 {
            sofa.join("Ana");
        }
        assert_eq!(sofa.panel(0)["note"], "You join after this cup.");
        while sofa.wait(4) != "seats" {
            sofa.app.devices().tap(ENTER);
        }
    }
    assert_eq!(sofa.names(), ["", "", "Ana"]);
}

#[test]
fn a_fifth_phone_joins_a_night_and_is_told_when_it_rests() {
    let night = App::default().settings.night_playlist();
    let mut sofa = Sofa::new(night, &[Device::Keys]);
    ["Ana", "Bo", "Cy", "Di"]
        .into_iter()
        .for_each(|name| sofa.join(name));
    assert_eq!(sofa.tap(3, "menu-ok"), "night");
    let note = sofa.app.shell.ui.canvas.say(&tr!("phone-rests"));
    assert_eq!(sofa.panel(3)["note"], note);
    assert_eq!(sofa.panel(2)["player"]["slot"], 3);
}

#[test]
fn someone_who_is_here_already_moves_to_the_phone_that_has_their_name() {
    let mut sofa = Sofa::of(GameId::MoleHole, &[Device::Keys, BOT]);
    let ana = Person {
        name: "Ana".into(),
        ..Person::new(0, Device::Keys)
    };
    sofa.play.borrow_mut().request(Request::Seat(ana));
    sofa.join("Ana");
    assert_eq!(devices(&sofa.play), [Device::Phone, BOT]);
}

#[test]
fn phones_are_turned_off_only_at_the_computer_and_leave_nobody_stranded() {
    let mut sofa = Sofa::of(GameId::MoleHole, &[Device::Phone; 3]);
    ["Ana", "Bo"].into_iter().for_each(|name| sofa.join(name));
    sofa.tap(0, "menu-right");
    sofa.tap(0, "menu-ok");
    assert!(sofa.app.shell.app.phones.url().is_some());
    sofa.app.devices().tap(ENTER);
    sofa.wait(4);
    assert_eq!(sofa.app.shell.app.phones.url(), None);
    assert_eq!(sofa.names(), ["Ana"]);
    assert_eq!(devices(&sofa.play), [Device::Mouse]);
}

#[test]
fn a_hunch_shows_on_its_own_phone_and_nowhere_else() {
    let mut sofa = Sofa::playing(GameId::GhostYard, 2);
    while sofa.state::<GhostYard>().phase() != YardPhase::Reading {
        sofa.wait(1);
    }
    let buzz = sofa.panel(1)["buzz"].take();
    sofa.tap(0, "left");
    let mut marked =
        |phone| Vec::from_iter(sofa.buttons(phone).iter().map(|it| it["marked"] == true));
    assert_eq!(marked(0)[..4], [false, true, false, false]);
    assert!(!marked(1).contains(&true));
    assert_eq!(buzz, 1);
    while sofa.panel(0)["layout"] != "stick" {
        sofa.wait(1);
    }
    let mut tells = |phone| {
        sofa.panel(phone)["note"]
            .as_str()
            .unwrap()
            .contains("Your hunch")
    };
    assert_eq!([tells(0), tells(1)], [true, false]);
}

#[test]
fn phones_alone_play_every_game_to_its_end_in_each_format_and_lack_no_art_or_text() {
    for &game in GameId::ALL {
        let mut party = App::default().settings.setup(game).clone();
        party.choose("length", "short").unwrap();
        for (setup, phones) in [(party, 3), (Setup::new(game, 0), 2)] {
            let mut sofa = Sofa::new(Playlist::single(setup), &vec![Device::Phone; phones]);
            (0..phones).for_each(|_| sofa.join(""));
            sofa.tap(0, "menu-ok");
            (0..phones).for_each(|phone| _ = sofa.tap(phone, "menu-start"));
            let mut taps = 0;
            while sofa.wait(5) == "match" {
                for phone in 0..phones {
                    let mut buttons = sofa.buttons(phone);
                    buttons.retain(|it| !it["name"].as_str().unwrap().starts_with("menu"));
                    taps += 1;
                    // Every other tap goes on, and the rest try all that there is.
                    let index = if taps / phones % 2 == 0 {
                        taps / 7
                    } else {
                        buttons.len().max(1) - 1
                    };
                    if let Some(button) = buttons.get(index % buttons.len().max(1)) {
                        sofa.phones[phone].tap(button["name"].as_str().unwrap());
                    }
                }
            }
            assert_eq!(sofa.wait(1), "results", "{game}");
            assert_eq!(sofa.app.shell.ui.canvas.take_faults(), [].into(), "{game}");
            sofa.wait(60);
            assert_eq!(sofa.tap(0, "menu-ok"), "seats");
        }
    }
}
