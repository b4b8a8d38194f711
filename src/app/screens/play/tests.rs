//! Whole local matches, driven from the device layer with no window.

use std::cell::RefCell;
use std::rc::Rc;

use macroquad::miniquad::{EventHandler, KeyMods};

use super::*;
use crate::app::devices::{PadId, Source};
use crate::app::rig::Rig;
use crate::app::screens::title::Title;
use crate::net::Path;
use crate::session::{LinkReport, Scene, Stage};
use crate::sim::molehole::{self, MoleHole};

const ENTER: Control = Key(KeyCode::Enter);

fn match_of(games: &[GameId], sitters: [Sitter; 2], frames: Option<u32>) -> Rig {
    let programme = Programme::new(games.iter().map(|&game| Setup::new(game, 0)).collect());
    let programme = programme.with_frame_limit(frames);
    let mut rig = Rig::new(Title::default());
    rig.open(Play::local(
        &programme,
        Seating(sitters.into()),
        &Settings::default(),
        1,
        Recording::Off,
    ));
    rig
}

/// A match for two at the desk, past its card of controls and its countdown.
fn watched_match(game: GameId) -> (Rig, Rc<RefCell<Play>>) {
    let (mut rig, play) = Rig::watching(Play::local(
        &Programme::single(Setup::new(game, 0)),
        Seating([Source::Mouse, Source::Keys].map(Sitter::Person).into()),
        &Settings::default(),
        1,
        Recording::Off,
    ));
    rig.tap(&[ENTER]);
    assert_eq!(rig.wait(50), "match");
    (rig, play)
}

fn misses(play: &RefCell<Play>) -> i32 {
    let play = play.borrow();
    let state = play.session.scene().unwrap().predicted.state::<MoleHole>();
    state.unwrap().player(molehole::Role::Pom).tally.misses
}

#[test]
fn neither_the_pause_button_nor_a_double_click_on_resume_swings_the_mallet() {
    let (mut rig, play) = watched_match(GameId::MoleHole);
    let (button, resume) = (vec2(1250.0, 690.0), vec2(CENTRE.x, 260.0));
    for pause in [Rig::click, Rig::touch] {
        assert_eq!(pause(&mut rig, button), "pause");
        assert_eq!(rig.double_click(resume, 3), "match");
        rig.wait(10);
        assert_eq!(misses(&play), 0);
    }
    rig.click(resume);
    rig.wait(10);
    assert_eq!(misses(&play), 1);
}

#[test]
fn a_held_key_outlasts_a_change_of_settings() {
    let (mut rig, play) = watched_match(GameId::GhostYard);
    let inputs = || play.borrow().session.scene().unwrap().predicted.inputs();
    let at_rest = inputs();
    rig.devices()
        .key_down_event(KeyCode::D, KeyMods::default(), false);
    rig.wait(2);
    let holding = inputs();
    rig.shell.app.settings.full_screen = true;
    rig.wait(2);
    assert!(holding != at_rest && inputs() == holding);
}

#[test]
fn unplugging_a_pad_pauses_until_it_is_back() {
    let pad = PadId(4);
    let mut rig = match_of(
        &[GameId::MoleHole],
        [Source::Keys, Source::Pad(pad)].map(Sitter::Person),
        None,
    );
    rig.devices().pad_plugged(pad, true);
    assert_eq!(rig.tap(&[ENTER]), "match");
    rig.devices().pad_plugged(pad, false);
    assert_eq!(rig.wait(3), "pause");
    assert_eq!(rig.tap(&[ENTER]), "pause");
    rig.devices().pad_plugged(pad, true);
    assert_eq!(rig.tap(&[ENTER]), "match");
}

#[test]
fn escape_and_losing_the_focus_pause_and_quitting_leaves() {
    let (escape, down) = (Key(KeyCode::Escape), Key(KeyCode::Down));
    let mut rig = match_of(
        &[GameId::GhostYard],
        [Sitter::Person(Source::Keys), Sitter::Bot(Level::Easy)],
        None,
    );
    assert_eq!(rig.tap(&[ENTER, escape]), "pause");
    assert_eq!(rig.tap(&[escape]), "match");
    rig.devices().window_minimized_event();
    assert_eq!(rig.wait(3), "pause");
    // All in one slow frame: none may be lost, not even to the dialog that opens among them.
    for key in [down, down, down, ENTER, ENTER] {
        rig.devices().tap(key);
    }
    assert_eq!(rig.wait(12), "title");
}

#[test]
fn a_cup_plays_each_game_and_then_offers_another() {
    let mut rig = match_of(
        GameId::ALL,
        [Sitter::Person(Source::Keys), Sitter::Bot(Level::Easy)],
        Some(6),
    );
    for _ in GameId::ALL {
        assert_eq!(rig.wait(2), "controls");
        rig.tap(&[ENTER]);
        assert_eq!(rig.wait(40), "results");
        rig.tap(&[ENTER]);
        assert_eq!(rig.wait(15), "standings");
        rig.tap(&[ENTER]);
    }
    assert_eq!(rig.tap(&[ENTER]), "match");
    assert_eq!(rig.started(), [GameId::ALL, &GameId::ALL[..1]].concat());
}

#[test]
fn a_pad_alone_gets_from_the_title_into_a_match() {
    let mut rig = Rig::new(Title::default());
    let screens = [(); 4].map(|()| rig.tap(&[Pad(PadButton::South)]));
    assert_eq!(screens, ["fairground", "seats", "controls", "match"]);
}

#[test]
fn a_pad_that_is_plugged_in_at_the_card_can_start_the_match() {
    let sitters = [Sitter::Person(Source::Keys), Sitter::AwaitingPad(None)];
    let mut rig = match_of(&[GameId::MoleHole], sitters, None);
    rig.devices().pad_plugged(PadId(0), true);
    assert_eq!(rig.wait(3), "controls");
    assert_eq!(rig.tap(&[Pad(PadButton::South)]), "match");
}

/// An online session whose link went silent before its first match.
struct Silent {
    setup: Setup,
    names: [String; 2],
    requests: Rc<RefCell<Vec<Request>>>,
}

impl Session for Silent {
    fn poll(&mut self, _: Duration, _: &mut dyn Stage) {}

    fn notice(&mut self) -> Option<Notice> {
        None
    }

    fn request(&mut self, request: Request) {
        self.requests.borrow_mut().push(request);
    }

    fn phase(&self) -> Phase {
        Phase::Interrupted {
            left: Duration::from_secs(30),
        }
    }

    fn role(&self) -> Role {
        Role::Player(Seat::First)
    }

    fn scene(&self) -> Option<Scene<'_>> {
        None
    }

    fn programme(&self) -> Option<&Programme> {
        None
    }

    fn upcoming(&self) -> Option<&Setup> {
        Some(&self.setup)
    }

    fn results(&self) -> &[MatchResult] {
        &[]
    }

    fn names(&self) -> &[String; 2] {
        &self.names
    }

    fn link_report(&self) -> Option<LinkReport> {
        Some(LinkReport {
            transport: crate::net::Transport::Udp,
            path: Path::Direct,
            rtt_ms: 0,
            loss_percent: 100.0,
            input_delay: 0,
            rollback_depth: 0,
            rollbacks: 0,
            stalled_frames: 0,
            reconnects: 0,
            spectators: 0,
        })
    }
}

#[test]
fn ready_is_taken_once_while_the_link_is_silent() {
    let requests = Rc::new(RefCell::new(Vec::new()));
    let session = Box::new(Silent {
        setup: Setup::new(GameId::MoleHole, 0),
        names: Default::default(),
        requests: requests.clone(),
    });
    let seating = Seating([Sitter::Person(Source::Keys), Sitter::Away].into());
    let mut rig = Rig::new(Play::new(session, seating, &Settings::default(), 1));
    assert_eq!(rig.tap(&[ENTER, ENTER]), "controls");
    assert_eq!(*requests.borrow(), [Request::Ready]);
    // Had the second press opened the chat, these would close it and open it again.
    rig.tap(&[Key(KeyCode::Escape), ENTER]);
    assert_eq!(*requests.borrow(), [Request::Ready, Request::Leave]);
}
