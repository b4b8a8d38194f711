//! Whole local parties, driven from the device layer with no window.

use std::cell::RefCell;
use std::rc::Rc;

use macroquad::miniquad::{EventHandler, KeyMods};

use super::*;
use crate::app::devices::PadId;
use crate::app::screens::title::Title;
use crate::app::test_app::TestApp;
use crate::session::{Device, Person};
use crate::sim::Help;
use crate::sim::molehole::MoleHole;

pub(super) const ENTER: Control = Key(KeyCode::Enter);
pub(super) const ESCAPE: Control = Key(KeyCode::Escape);
const DOWN: Control = Key(KeyCode::Down);
pub(super) const TAB: Control = Key(KeyCode::Tab);
pub(super) const BOT: Device = Device::Bot(Level::Normal);
pub(super) const DESK: [Device; 2] = [Device::Mouse, Device::Keys];
/// Play, and Ready.
pub(super) const GO: Vec2 = vec2(CENTRE.x, 660.0);

pub(super) type Watched = Rc<RefCell<Play>>;

/// A party on its page, over the title, with each game in its format for two.
pub(super) fn party_of(
    games: &[GameId],
    devices: &[Device],
    frames: Option<u32>,
) -> (TestApp, Watched) {
    let playlist = Playlist::new(games.iter().map(|&game| Setup::new(game, 0)).collect());
    party_with(playlist.with_frame_limit(frames), devices)
}

/// The same, with a game as the menus offer it.
pub(super) fn usual_party(game: GameId, devices: &[Device]) -> (TestApp, Watched) {
    party_with(App::default().settings.playlist(&[game]), devices)
}

fn party_with(playlist: Playlist, devices: &[Device]) -> (TestApp, Watched) {
    let people = (0..)
        .zip(devices)
        .map(|(id, &device)| Person::new(id, device));
    let plan = Plan {
        adjust: Rc::new(|profile| profile.seed = Some(1)),
        ..Plan::new(people.collect(), Options::default())
    };
    let mut app = TestApp::new(Title::default());
    let play = app.watch(Play::new(Way::Local(playlist), plan, &app.shell.app));
    (app, play)
}

/// A match for two at the desk, past its ready card and its countdown.
fn watched_match(game: GameId) -> (TestApp, Watched) {
    let (mut app, play) = party_of(&[game], &DESK, None);
    app.tap(&[ENTER]);
    app.click(GO);
    assert_eq!(app.wait(50), "match");
    (app, play)
}

fn people(play: &Watched) -> Vec<Person> {
    let players = play.borrow().party().unwrap().players.clone();
    players.into_iter().map(|player| player.person).collect()
}

fn devices(play: &Watched) -> Vec<Device> {
    people(play).iter().map(|person| person.device).collect()
}

pub(super) fn press(app: &mut TestApp, pad: usize, button: PadButton) -> &'static str {
    app.devices().pad_plugged(PadId(pad), true);
    for down in [true, false] {
        app.devices().pad_button(PadId(pad), button, down);
    }
    app.wait(4)
}

fn misses(play: &Watched) -> i32 {
    let play = play.borrow();
    let state = play.session.scene().unwrap().predicted.state::<MoleHole>();
    state.map(|it| it.player(it.pom()).tally.misses).unwrap()
}

#[test]
fn a_new_device_joins_with_its_button_only_once_and_a_bot_makes_room() {
    let (mut app, play) = party_of(&[GameId::MoleHole], &[Device::Mouse, BOT], None);
    app.click(vec2(5.0, 700.0));
    app.tap(&[DOWN]);
    assert_eq!(devices(&play), [Device::Mouse, BOT]);
    assert_eq!(press(&mut app, 1, PadButton::South), "seats");
    assert_eq!(devices(&play), [Device::Mouse, Device::Pad]);
    assert_eq!(press(&mut app, 1, PadButton::South), "controls");
    assert_eq!(devices(&play), [Device::Mouse, Device::Pad]);
}

#[test]
fn the_right_button_joins_and_leaves_the_keyboard_to_someone_who_came_by_mouse() {
    let (mut app, play) = party_of(&[GameId::MoleHole], &[Device::Mouse, BOT], None);
    assert_eq!(app.tap(&[Mouse(MouseButton::Right)]), "seats");
    assert_eq!(devices(&play), [Device::Keys, Device::Mouse]);
    let waits = |play: &Watched| {
        play.borrow()
            .party()
            .unwrap()
            .setup()
            .unwrap()
            .get("half_time_waits")
    };
    assert_eq!(waits(&play), Some(1));
}

#[test]
fn four_join_and_the_match_waits_until_each_is_ready() {
    let (mut app, play) = party_of(&[GameId::GhostYard], &[Device::Mouse, BOT], None);
    app.tap(&[Key(KeyCode::Space)]);
    press(&mut app, 0, PadButton::Start);
    press(&mut app, 1, PadButton::Start);
    assert_eq!(
        devices(&play),
        [Device::Mouse, Device::Keys, Device::Pad, Device::Pad]
    );
    assert_eq!(app.tap(&[ENTER]), "controls");
    assert_eq!(press(&mut app, 0, PadButton::Start), "controls");
    assert_eq!(press(&mut app, 1, PadButton::Start), "controls");
    assert_eq!(app.tap(&[ENTER]), "match");

    let inputs = || {
        play.borrow()
            .session
            .scene()
            .unwrap()
            .predicted
            .slot_inputs()
    };
    let at_rest = inputs();
    app.devices().pad_stick(PadId(1), Vec2::X);
    app.wait(2);
    let moved: Vec<_> = inputs()
        .iter()
        .zip(at_rest.iter())
        .map(|(now, before)| now != before)
        .collect();
    assert_eq!(moved, [false, false, false, true]);
}

#[test]
fn three_or_four_can_start_any_game_and_the_cup() {
    let singles = GameId::ALL.chunks(1);
    for (games, bots) in singles
        .chain([GameId::ALL])
        .flat_map(|it| [(it, 1), (it, 2)])
    {
        let (mut app, play) = party_of(games, &[Device::Touch, BOT], None);
        for bot in 0..bots {
            app.touch(vec2(800.0 + 300.0 * bot as f32, 308.0));
        }
        assert_eq!([app.touch(GO), app.touch(GO)], ["controls", "match"]);
        let players = play.borrow().session.scene().unwrap().predicted.players();
        assert_eq!((app.started(), players), (vec![games[0]], 2 + bots));
    }
}

#[test]
fn only_the_options_of_the_format_and_the_number_of_players_are_offered() {
    let offered = |setup: &Setup, players| {
        let options = crate::app::screens::options::of(setup, players).into_iter();
        Vec::from_iter(options.map(|option| option.field))
    };
    for &game in GameId::ALL {
        let (for_two, usual) = (
            Setup::new(game, 0),
            App::default().settings.setup(game).clone(),
        );
        for (setup, players, expected) in [
            (&for_two, 2, [true, false, false, false]),
            (&usual, 2, [true, true, true, false]),
            (&for_two, 3, [false, true, true, false]),
            (&usual, 4, [false, true, true, game == GameId::Trial]),
        ] {
            let fields = offered(setup, players);
            let has = ["format", "length", "board", "teams"].map(|it| fields.contains(&it));
            assert_eq!(has, expected, "{game} for {players}: {fields:?}");
        }
    }
}

#[test]
fn p4_a_board_that_is_chosen_on_the_page_is_played_and_kept() {
    for &game in GameId::ALL {
        let (mut app, play) = usual_party(game, &[Device::Keys, BOT, BOT]);
        let setup = || play.borrow().party().unwrap().setup().unwrap();
        let options = crate::app::screens::options::of(&setup(), 3);
        let row = options.iter().position(|it| it.field == "board").unwrap();
        let before = setup().get("board");
        app.click(vec2(500.0, 475.0 + 50.0 * row as f32));
        assert_ne!(setup().get("board"), before, "{game}");
        assert_eq!(
            app.shell.app.settings.setup(game).get("board"),
            setup().get("board")
        );
    }
}

#[test]
fn m30_two_at_a_desk_keep_their_devices_whoever_has_the_mallet() {
    use crate::app::devices::Source;
    let (mut app, play) = usual_party(GameId::MoleHole, &[Device::Keys, Device::Mouse, BOT]);
    assert_eq!(app.tap(&[ENTER, ENTER]), "match");
    let mut malleters = Vec::new();
    while app.wait(20) == "match" {
        let play = play.borrow();
        let owners = [Source::Keys, Source::Mouse].map(|it| play.presenter.owner(it, None));
        assert_eq!(owners, [Some(Slot::FIRST), Some(Slot::SECOND)]);
        malleters.extend(
            play.session
                .scene()
                .map(|it| it.predicted.state::<MoleHole>().unwrap().pom()),
        );
    }
    assert!(Slot::up_to(3).all(|slot| malleters.contains(&slot)));
}

#[test]
fn t31_each_person_is_new_to_a_game_until_they_have_finished_a_match_of_it() {
    let (mut app, play) = party_of(
        &[GameId::Trial],
        &[Device::Keys, Device::Mouse, BOT],
        Some(60),
    );
    let newcomers = |play: &Watched| {
        let play = play.borrow();
        let players = play.presenter.view().unwrap().players().iter();
        Vec::from_iter(players.map(|player| player.is_newcomer))
    };
    assert_eq!(app.tap(&[ENTER, ENTER]), "match");
    assert_eq!(newcomers(&play), [true, true, false]);
    assert_eq!(app.wait(50), "results");
    assert_eq!(app.tap(&[ENTER, ENTER]), "match");
    assert_eq!(newcomers(&play), [false; 3]);

    // After a restart, only the settings are left.
    let settings = app.shell.app.settings.clone();
    for (game, expected) in [
        (GameId::Trial, [false, true]),
        (GameId::GhostYard, [true; 2]),
    ] {
        let (mut app, play) = party_of(&[game], &DESK, None);
        app.shell.app.settings = settings.clone();
        assert_eq!(app.tap(&[ENTER, ENTER]), "match");
        assert_eq!(newcomers(&play), expected);
    }
}

#[test]
fn a_toast_leaves_the_tiles_and_the_practice_in_view() {
    let (mut app, _) = party_of(&[GameId::MoleHole], &DESK, None);
    for screen in ["seats", "controls"] {
        assert_eq!(app.wait(1), screen);
        assert!(app.shell.app.toast_place.room().bottom() < 92.0);
        app.tap(&[ENTER]);
    }
}

#[test]
fn a_toast_keeps_to_the_corner_that_a_match_leaves_for_news() {
    for &game in GameId::ALL {
        let (mut app, play) = usual_party(game, &[Device::Keys, BOT]);
        app.tap(&[ENTER, ENTER]);
        let corner = (0..600).find_map(|_| {
            app.wait(1);
            play.borrow().presenter.view().unwrap().news_corner()
        });
        let room = app.shell.app.toast_place.room();
        let corner = corner.unwrap();
        assert_eq!(corner.combine_with(room), corner, "{game}");
    }
}

#[test]
fn a_pad_alone_changes_the_game_and_adds_a_bot() {
    use PadButton::{Down, Right, South, Up};
    let (mut app, play) = party_of(&[GameId::MoleHole], &[Device::Pad, BOT], None);
    app.devices().pad_plugged(PadId(0), true);
    app.tap(&[Up, Up, Up, Up, Right].map(Pad));
    assert_eq!(play.borrow().party().unwrap().game(), GameId::GhostYard);
    app.tap(&[Up, Right, Down, South].map(Pad));
    assert_eq!(devices(&play), [Device::Pad, BOT, BOT]);
}

#[test]
fn a_player_gets_a_name_and_a_helping_hand() {
    let (mut app, play) = party_of(&[GameId::GhostYard], &[Device::Keys, BOT], None);
    app.tap(&[TAB, TAB, ENTER]);
    app.write("Pam 2");
    app.tap(&[DOWN, DOWN, Key(KeyCode::Left), DOWN, ENTER]);
    assert_eq!(
        (people(&play)[0].name.as_str(), people(&play).len()),
        ("Pam 2", 2)
    );
    assert_eq!(
        play.borrow()
            .party()
            .unwrap()
            .setup()
            .unwrap()
            .help(Slot::FIRST),
        Help::High
    );
}

#[test]
fn seats_and_bots_are_kept_for_the_next_party() {
    let hard = Device::Bot(Level::Hard);
    let after = |last: &[Device]| {
        let (mut app, _) = party_of(&[GameId::MoleHole], last, None);
        assert_eq!(app.tap(&[ESCAPE]), "title");
        assert_eq!(app.tap(&[ENTER, ENTER]), "seats");
        let (people, seating) = app.shell.app.last_sofa.clone().unwrap();
        let device =
            |(slot, person): (_, Person)| seating.of(slot).map_or(person.device, |it| it.device());
        Slot::ALL
            .into_iter()
            .zip(people)
            .map(device)
            .collect::<Vec<_>>()
    };
    assert_eq!(after(&DESK), DESK);
    assert_eq!(after(&[hard, Device::Mouse]), [hard, Device::Keys]);
    assert_eq!(after(&[hard, hard]), [Device::Keys, BOT]);
}

#[test]
fn the_menus_offer_the_party_format_and_the_command_line_does_not() {
    let settings = App::default().settings;
    for &game in GameId::ALL {
        let mut party = Setup::new(game, 0);
        party.choose("format", "party").unwrap();
        assert_eq!(*settings.setup(game), party);
        assert_eq!(settings.command_setup(game), Setup::new(game, 0));
    }
}

#[test]
fn a_double_click_on_play_does_not_also_press_ready() {
    // Both halves within one slow frame, and then frames apart.
    for frames_between in [0, 3] {
        let (mut app, _) = party_of(&[GameId::MoleHole], &[Device::Mouse, BOT], None);
        assert_eq!(app.double_click(GO, frames_between), "controls");
        assert_eq!(app.click(GO), "match");
    }
}

#[test]
fn neither_the_pause_button_nor_a_double_click_on_resume_swings_the_mallet() {
    let (mut app, play) = watched_match(GameId::MoleHole);
    let (button, resume) = (vec2(1250.0, 690.0), vec2(CENTRE.x, 260.0));
    for pause in [TestApp::click, TestApp::touch] {
        assert_eq!(pause(&mut app, button), "pause");
        assert_eq!(app.double_click(resume, 3), "match");
        app.wait(10);
        assert_eq!(misses(&play), 0);
    }
    app.click(resume);
    app.wait(10);
    assert_eq!(misses(&play), 1);
}

#[test]
fn a_held_key_outlasts_a_change_of_settings() {
    let (mut app, play) = watched_match(GameId::GhostYard);
    let inputs = || play.borrow().session.scene().unwrap().predicted.inputs();
    let at_rest = inputs();
    app.devices()
        .key_down_event(KeyCode::D, KeyMods::default(), false);
    app.wait(2);
    let holding = inputs();
    app.shell.app.settings.full_screen = true;
    app.wait(2);
    assert!(holding != at_rest && inputs() == holding);
}

#[test]
fn unplugging_a_pad_pauses_until_it_is_back() {
    let (mut app, _) = party_of(&[GameId::MoleHole], &[Device::Keys, Device::Pad], None);
    app.devices().pad_plugged(PadId(4), true);
    app.tap(&[ENTER, ENTER]);
    assert_eq!(press(&mut app, 4, PadButton::Start), "match");
    app.devices().pad_plugged(PadId(4), false);
    assert_eq!(app.wait(3), "pause");
    assert_eq!(app.tap(&[ENTER]), "pause");
    app.devices().pad_plugged(PadId(4), true);
    assert_eq!(app.tap(&[ENTER]), "match");
}

#[test]
fn escape_and_losing_the_focus_pause_and_quitting_leads_back_to_the_party() {
    let (mut app, _) = party_of(&[GameId::GhostYard], &[Device::Keys, BOT], None);
    assert_eq!(app.tap(&[ENTER, ENTER, ESCAPE]), "pause");
    assert_eq!(app.tap(&[DOWN, Key(KeyCode::Right), ENTER]), "manual");
    assert_eq!(app.tap(&[ESCAPE, ESCAPE]), "match");
    app.devices().window_minimized_event();
    assert_eq!(app.wait(3), "pause");
    // All in one slow frame: none may be lost, not even to the dialog that opens among them.
    for key in [DOWN, DOWN, DOWN, ENTER, ENTER] {
        app.devices().tap(key);
    }
    assert_eq!(app.wait(12), "seats");
    assert_eq!(app.tap(&[ESCAPE]), "title");
}

#[test]
fn a_hidden_tab_pauses_a_local_match() {
    let (mut app, play) = watched_match(GameId::MoleHole);
    app.shell.hidden_frame(app.shell.app.now);
    assert_eq!(play.borrow().phase(), Phase::Paused);
}

#[test]
fn everyone_returns_to_the_party_and_a_rematch_needs_no_card() {
    let (mut app, _) = party_of(
        &[GameId::GhostYard],
        &[Device::Keys, BOT, BOT, BOT],
        Some(6),
    );
    app.tap(&[ENTER, ENTER]);
    assert_eq!(app.wait(40), "results");
    assert_eq!(app.tap(&[ENTER]), "seats");
    assert_eq!(app.tap(&[ENTER]), "match");
    assert_eq!(app.started(), [GameId::GhostYard; 2]);
}

#[test]
fn swapping_roles_shows_the_controls_again() {
    let (mut app, play) = party_of(&[GameId::Trial], &[Device::Keys, BOT], Some(6));
    let survivors = || {
        play.borrow()
            .party()
            .unwrap()
            .setup()
            .unwrap()
            .get("survivors")
    };
    app.tap(&[ENTER, ENTER]);
    assert_eq!((app.wait(40), survivors()), ("results", Some(0)));
    assert_eq!(app.tap(&[Key(KeyCode::Right), ENTER]), "controls");
    assert_eq!((app.tap(&[ENTER]), survivors()), ("match", Some(1)));
}

#[test]
fn t30_swapping_among_four_changes_the_sides_and_leaves_two_their_format() {
    let (mut app, play) = party_of(&[GameId::Trial], &[Device::Keys, BOT, BOT, BOT], Some(6));
    let party = || play.borrow().party().unwrap().clone();
    let sides = || Slot::ALL.map(|slot| games::side(&party().setup().unwrap(), slot));
    let before = sides();
    app.tap(&[ENTER, ENTER]);
    assert_eq!(app.wait(40), "results");
    assert_eq!(app.tap(&[Key(KeyCode::Right), ENTER]), "controls");
    assert_ne!(sides(), before);
    let listed = party().playlist.setups()[0].clone();
    assert_eq!((listed.players(), listed.get("format")), (2, Some(0)));
}

#[test]
fn a_cup_plays_each_game_and_then_offers_another() {
    let (mut app, _) = party_of(
        GameId::ALL,
        &[Device::Keys, Device::Bot(Level::Easy)],
        Some(6),
    );
    for _ in GameId::ALL {
        assert_eq!(app.wait(2), "seats");
        assert_eq!(app.tap(&[ENTER]), "controls");
        app.tap(&[ENTER]);
        assert_eq!(app.wait(40), "results");
        app.tap(&[ENTER]);
        assert_eq!(app.wait(15), "standings");
        app.tap(&[ENTER]);
    }
    assert_eq!(app.tap(&[ENTER, ENTER]), "match");
    assert_eq!(app.started(), [GameId::ALL, &GameId::ALL[..1]].concat());
}

#[test]
fn a_pad_alone_gets_from_the_title_into_a_match() {
    use PadButton::{South, Start};
    let mut app = TestApp::new(Title::default());
    let screens = [South, South, South, Start].map(|button| app.tap(&[Pad(button)]));
    assert_eq!(screens, ["fairground", "seats", "controls", "match"]);
}

#[test]
fn a_pad_that_is_plugged_in_at_the_card_can_start_the_match() {
    let (mut app, _) = party_of(&[GameId::MoleHole], &[Device::Keys, Device::Pad], None);
    assert_eq!(app.tap(&[ENTER, ENTER]), "controls");
    app.devices().pad_plugged(PadId(0), true);
    assert_eq!(app.tap(&[ENTER]), "controls");
    assert_eq!(app.tap(&[Pad(PadButton::Start)]), "match");
}
