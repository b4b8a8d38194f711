//! The screens of an online party, with the other machines on a simulated network.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use serde_json::json;

use super::*;
use crate::app::gfx::Viewport;
use crate::app::phones::test_phone::TestPhone;
use crate::app::screens::title::Title;
use crate::app::test_app::TestApp;
use crate::desync::{Activity, Conditions, SimulatedParty};
use crate::net::Room;
use crate::session::{Device, NoFrontend, Person, Profile};
use crate::sim::molehole;

const ENTER: Control = Key(KeyCode::Enter);
const ESCAPE: Control = Key(KeyCode::Escape);
const BOT: Device = Device::Bot(Level::Easy);

/// The app at one machine of a party, and bots at the others.
struct Meeting {
    app: TestApp,
    play: Rc<RefCell<Play>>,
    party: SimulatedParty<NoFrontend>,
    /// When the party began, by the app's clock.
    began: Duration,
}

fn start(
    machine: usize,
    game: GameId,
    device: Device,
    room: Box<dyn Room>,
    profile: Profile,
) -> Session {
    let people = vec![Person::new(0, device)];
    let playlist = Playlist::single(Setup::new(game, 0)).with_frame_limit(Some(600));
    match machine {
        0 => Session::host(room, Party::new(playlist, people, 4), profile),
        _ => Session::join(room, people, profile),
    }
}

impl Meeting {
    /// The app is at machine `own`, and the host's is the first.
    fn new(game: GameId, machines: usize, own: usize) -> Self {
        let (mut party, mut session) = (SimulatedParty::new(1), None);
        for machine in 0..machines {
            let line = (machine > 0).then(|| Conditions::new(40, 0, 0.0).into());
            party.add(NoFrontend, line, false, |room, profile| {
                if machine != own {
                    return start(machine, game, BOT, room, profile);
                }
                session = Some(start(machine, game, Device::Keys, room, profile));
                // The network moves a machine's packets only while it runs something.
                let idle = Party::new(Playlist::single(Setup::new(game, 0)), Vec::new(), 2);
                Session::local(idle, Profile::default())
            });
        }
        let mut app = TestApp::new(Title::default());
        let plan = Plan::new(Vec::new(), Options::default());
        let play = app.watch(Play::of(session.unwrap(), None, plan, &app.shell.app));
        let mut meeting = Self {
            began: app.shell.app.now,
            app,
            play,
            party,
        };
        assert_eq!(meeting.wait(2.0), "party");
        meeting
    }

    fn wait(&mut self, seconds: f32) -> &'static str {
        for _ in 0..(seconds * 60.0) as u32 {
            let now = self.app.shell.app.now + Duration::from_secs(1) / 60;
            while self.began + self.party.now() < now {
                self.party.tick();
            }
            self.app.shell.frame(Viewport::default(), now);
        }
        self.app.shell.screen()
    }

    fn tap(&mut self, controls: &[Control]) -> &'static str {
        for &control in controls {
            self.app.devices().tap(control);
            self.wait(0.6);
        }
        self.app.shell.screen()
    }

    fn click(&mut self, x: f32, y: f32) -> &'static str {
        macroquad::miniquad::EventHandler::mouse_motion_event(self.app.devices(), x, y);
        self.tap(&[Mouse(MouseButton::Left)])
    }

    /// Waits as long as a phone can without a sign of life.
    fn hear(&mut self, phone: &mut TestPhone, message: serde_json::Value) -> &'static str {
        phone.say(message);
        self.wait(0.6)
    }

    fn other(&mut self, machine: usize) -> &mut Session {
        self.party.members[machine].session.as_mut().unwrap()
    }

    fn ready(&mut self, machines: &[usize]) -> &'static str {
        for &machine in machines {
            self.other(machine).request(Request::Ready(true));
        }
        self.wait(1.5)
    }

    fn shown(&self) -> Party {
        self.play.borrow().party().unwrap().clone()
    }
}

#[test]
fn a_host_sees_who_wants_a_rematch_and_goes_on_when_a_guest_is_removed() {
    let mut meeting = Meeting::new(GameId::GhostYard, 3, 0);
    assert_eq!(meeting.tap(&[ENTER, ENTER]), "controls");
    assert_eq!(meeting.ready(&[1, 2]), "match");
    assert_eq!(meeting.wait(14.0), "results");
    assert_eq!(meeting.tap(&[ENTER]), "party");
    assert_eq!(meeting.ready(&[2]), "party");
    let wishes: Vec<_> = meeting
        .shown()
        .players
        .iter()
        .map(|it| it.is_ready)
        .collect();
    assert_eq!(wishes.iter().filter(|&&wish| wish).count(), 1);

    // The second tile, and then Remove, which is left of Cancel.
    meeting.click(480.0, 200.0);
    assert_eq!(meeting.tap(&[Key(KeyCode::Left), ENTER]), "party");
    assert_eq!(meeting.shown().players.len(), 2);
}

#[test]
fn p6_a_guests_practice_tells_the_host_nothing() {
    let mut meeting = Meeting::new(GameId::MoleHole, 3, 1);
    let tries = [KeyCode::S, KeyCode::Tab, KeyCode::Space, KeyCode::Enter].map(Key);
    assert_eq!(meeting.tap(&[ENTER]), "controls");
    meeting.ready(&[0, 2]);
    assert_eq!(meeting.tap(&tries), "controls");
    let host = meeting.other(0);
    let is_ready = Vec::from_iter(host.party().unwrap().players.iter().map(|it| it.is_ready));
    assert_eq!(host.status().phase, Phase::Gathering);
    assert_eq!(is_ready.iter().filter(|&&it| it).count(), 2);
    meeting.click(CENTRE.x, 660.0);
    assert_eq!(meeting.wait(1.5), "match");
}

#[test]
fn a_guest_adds_a_player_but_can_not_change_the_game() {
    let mut meeting = Meeting::new(GameId::GhostYard, 2, 1);
    meeting.click(530.0, 416.0);
    meeting.tap(&[Pad(PadButton::South)]);
    let party = meeting.other(0).party().unwrap();
    let devices: Vec<_> = party.players.iter().map(|it| it.person.device).collect();
    assert_eq!(
        (party.game(), devices),
        (GameId::GhostYard, vec![BOT, Device::Keys, Device::Pad])
    );
}

#[test]
fn ready_is_taken_while_the_host_is_silent_and_leaving_has_to_be_confirmed() {
    let mut meeting = Meeting::new(GameId::MoleHole, 2, 1);
    meeting.party.members[0].activity = Activity::Frozen;
    meeting.wait(4.0);
    assert!(matches!(
        meeting.play.borrow().phase(),
        Phase::Interrupted { .. }
    ));
    assert_eq!(meeting.tap(&[ENTER, ENTER, ENTER]), "controls");
    meeting.party.members[0].activity = Activity::Drawing;
    meeting.wait(3.0);
    assert!(meeting.other(0).party().unwrap().players[1].is_ready);

    // The question starts on Cancel.
    assert_eq!(meeting.tap(&[ESCAPE, ESCAPE, ENTER]), "party");
    assert!(!meeting.other(0).party().unwrap().players[1].is_ready);
    meeting.tap(&[ESCAPE, Key(KeyCode::Left), ENTER]);
    assert_eq!(meeting.wait(3.0), "title");
    assert_eq!(meeting.other(0).party().unwrap().players.len(), 1);
}

#[test]
fn a_duel_whose_guest_leaves_brings_its_host_back_to_the_party_with_the_cause() {
    let mut meeting = Meeting::new(GameId::MoleHole, 2, 0);
    meeting.tap(&[ENTER, ENTER]);
    assert_eq!(meeting.ready(&[1]), "match");
    meeting.other(1).request(Request::Leave);
    meeting.wait(2.0);
    let play = meeting.play.borrow();
    assert!(matches!(play.page, Page::Party));
    let (heading, _) = play.party_page.message.clone().unwrap();
    assert_eq!(heading, tr!("online-peer-left-title"));
}

#[test]
fn a_phone_at_a_guests_machine_joins_and_its_taps_reach_the_host() {
    let (mut meeting, mut phone) = (Meeting::new(GameId::MoleHole, 2, 1), TestPhone::new("key"));
    let app = &mut meeting.app.shell.app;
    phone.connect(&mut app.phones, app.now);
    meeting.hear(&mut phone, json!({"name": "Ana"}));
    let at_host = meeting.other(0).status().party.unwrap().players;
    assert_eq!(at_host.len(), 3);
    assert_eq!(at_host[2].person.name, "Ana");

    meeting.other(0).request(Request::Ready(true));
    assert_eq!(meeting.tap(&[ENTER]), "controls");
    phone.tap("menu-start");
    meeting.tap(&[ENTER]);
    let at_host = |meeting: &mut Meeting| {
        let scene = meeting.other(0).scene()?;
        scene.confirmed.state::<molehole::MoleHole>().copied()
    };
    while at_host(&mut meeting).is_none_or(|it| it.phase() != molehole::Phase::Play) {
        phone.say(json!({"stick": [0, 0]}));
        meeting.wait(0.1);
    }
    assert_eq!(phone.told("panel")["player"]["slot"], 2);
    phone.tap("hole-3");
    assert_eq!(meeting.wait(0.3), "match");
    let state = at_host(&mut meeting).unwrap();
    let hole = match state.role(Slot::THIRD) {
        molehole::Role::Pom => state.mallet.position.hole_within(50),
        molehole::Role::Pin => state.pin(Slot::THIRD).up_in(),
    };
    assert_eq!(hole.map(|it| it.number()), Some(3));

    let says_it_is_away = |meeting: &mut Meeting| {
        meeting.app.shell.ui.canvas.shown.clear();
        assert_eq!(meeting.wait(0.1), "match");
        let shown = &meeting.app.shell.ui.canvas.shown;
        shown.contains("The phone of Ana is away.")
    };
    assert!(!says_it_is_away(&mut meeting));
    meeting.hear(&mut phone, json!("away"));
    assert!(says_it_is_away(&mut meeting));
}
