//! Whole local parties, driven from the device layer with no window.

mod after;
mod during;
mod gathering;
mod night;
mod phones;
mod upright;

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
    let mut app = TestApp::new(Title::default());
    let play = open_party(&mut app, playlist, devices);
    (app, play)
}

fn open_party(app: &mut TestApp, playlist: Playlist, devices: &[Device]) -> Watched {
    let people = (0..)
        .zip(devices)
        .map(|(id, &device)| Person::new(id, device));
    let plan = Plan {
        adjust: Rc::new(|profile| profile.seed = Some(1)),
        ..Plan::new(people.collect(), Options::default())
    };
    app.watch(Play::new(Way::Local(playlist), plan, &app.shell.app))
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
