//! A night at one machine, and the people whom it remembers.

use super::*;
use crate::app::devices::{DeviceId, Holding};
use crate::app::screens::records::RecordsScreen;
use crate::session::{Colour, Hat, Looks};
use crate::sim::ghost_yard::{GhostYard, Hunter, Phase as YardPhase};

/// The first of the people to pick.
const FIRST_REGULAR: Vec2 = vec2(300.0, 132.0);

/// Of matches that last a second, for people who know every game.
fn brief_night(devices: &[Device]) -> (TestApp, Watched) {
    let night = App::default().settings.night_playlist();
    let (mut app, play) = party_with(night.with_frame_limit(Some(60)), devices);
    for &game in GameId::ALL {
        let app = &mut app.shell.app;
        app.settings.set_played(game, true);
        (app.visitors_played).extend(
            play.borrow()
                .party()
                .unwrap()
                .everyone()
                .map(|it| (it.person.id, game)),
        );
    }
    (app, play)
}

/// How many tenths of a second pass until `holds`.
#[track_caller]
fn tenths_until(app: &mut TestApp, holds: impl Fn(&TestApp) -> bool) -> u32 {
    let tenths = (1..3000).find(|_| (app.wait(1), holds(app)).1);
    tenths.unwrap_or_else(|| panic!("stuck at {}", app.shell.screen()))
}

#[track_caller]
fn wait_for(app: &mut TestApp, screen: &str) {
    tenths_until(app, |app| app.shell.screen() == screen);
}

fn remember(app: &mut TestApp, name: &'static str, looks: Looks) {
    app.shell.app.change_people(move |people| {
        people.remember(&Person {
            name: name.into(),
            looks,
            help: Help::Mid,
            ..Person::new(0, Device::Keys)
        })
    });
}

fn remembered(app: &TestApp) -> Vec<&str> {
    Vec::from_iter(
        app.shell
            .app
            .people
            .people()
            .all()
            .iter()
            .map(|it| &*it.name),
    )
}

#[test]
fn from_a_first_launch_four_play_after_three_presses_and_two_more_each() {
    let mut app = TestApp::new(Title::default());
    assert_eq!(app.tap(&[ENTER]), "seats");
    app.tap(&[Mouse(MouseButton::Right)]);
    (0..2).for_each(|pad| _ = press(&mut app, pad, PadButton::South));
    assert_eq!(app.tap(&[ENTER]), "night");
    wait_for(&mut app, "controls");
    // They are new to the game, so its card waits for each of them.
    assert_eq!(app.wait(100), "controls");
    (0..2).for_each(|pad| _ = press(&mut app, pad, PadButton::Start));
    app.click(GO);
    app.tap(&[ENTER]);
    assert_eq!(app.started().len(), 1);
    let (people, _) = app.shell.app.last_sofa.as_ref().unwrap();
    let devices = Vec::from_iter(people.iter().map(|it| it.device));
    assert_eq!(
        devices,
        [Device::Keys, Device::Mouse, Device::Pad, Device::Pad]
    );
}

#[test]
fn left_alone_a_night_goes_from_match_to_match_in_under_15_seconds_and_on_to_its_podium() {
    let (mut app, play) = brief_night(&DESK);
    app.tap(&[ENTER]);
    let is_playing = |_: &TestApp| matches!(play.borrow().phase(), Phase::Playing { .. });
    tenths_until(&mut app, is_playing);
    loop {
        tenths_until(&mut app, |app| !is_playing(app));
        if play.borrow().party().unwrap().last_night.is_some() {
            break;
        }
        let tenths = tenths_until(&mut app, is_playing);
        assert!((100..150).contains(&tenths), "{tenths}");
    }
    wait_for(&mut app, "podium");
    assert_eq!((app.wait(300), app.started().len()), ("podium", 10));
    assert_eq!(app.tap(&[ENTER]), "seats");
    assert_eq!(app.shell.ui.canvas.take_faults(), [].into());
}

#[test]
fn whoever_wants_longer_holds_each_page_until_the_next_match() {
    let (mut app, _) = brief_night(&DESK);
    app.tap(&[ENTER]);
    for screen in ["results", "night"] {
        wait_for(&mut app, screen);
        app.wait(12);
        app.tap(&[ESCAPE]);
        assert_eq!(app.wait(300), screen);
        while app.tap(&[ENTER]) != "controls" {}
        assert_eq!(app.wait(300), "controls");
        app.click(GO);
        app.tap(&[ENTER]);
    }
    assert_eq!(app.started().len(), 3);
}

#[test]
fn n2_those_who_take_turns_are_lent_the_devices_of_those_who_rest() {
    let (mut app, play) =
        brief_night(&[Device::Mouse, Device::Keys, Device::Shared, Device::Shared]);
    app.tap(&[ENTER]);
    let mut players = Vec::new();
    for _ in 0..2 {
        wait_for(&mut app, "controls");
        players.extend(people(&play).iter().map(|it| it.id.0));
        let held = Vec::from_iter(play.borrow().presenter.seating.seated().map(|(_, it)| it));
        for source in [DeviceId::Mouse, DeviceId::Keys] {
            assert!(held.contains(&Holding::Device(source)), "{held:?}");
        }
        wait_for(&mut app, "match");
    }
    assert_eq!(players, [0, 1, 2, 3]);
}

#[test]
fn a_person_is_picked_with_a_press_and_plays_as_they_are_remembered() {
    let (mut app, play) = usual_party(GameId::GhostYard, &[Device::Keys, BOT]);
    let looks = Looks {
        colour: Some(Colour::Red),
        hat: None,
        hunter: Some(Hunter::Tinkerer),
    };
    remember(&mut app, "Pam", looks);
    app.wait(1);
    app.click(FIRST_REGULAR);
    let pam = people(&play).remove(0);
    assert_eq!((&*pam.name, pam.looks, pam.help), ("Pam", looks, Help::Mid));

    // Nobody is left to pick, so the focus is back on Play.
    assert_eq!(app.tap(&[ENTER]), "controls");
    assert_eq!(app.tap(&[ENTER]), "match");
    let state = || {
        let play = play.borrow();
        *play
            .session
            .scene()
            .unwrap()
            .predicted
            .state::<GhostYard>()
            .unwrap()
    };
    tenths_until(&mut app, |_| state().phase() == YardPhase::Parade);
    assert_eq!(state().player(Slot::FIRST).hunter(), Hunter::Tinkerer);
}

#[test]
fn a_night_goes_into_the_records_and_its_hats_are_worn_with_no_effect_on_play() {
    let (mut app, play) = brief_night(&[Device::Keys, BOT]);
    remember(&mut app, "Pam", Looks::default());
    app.shell.app.settings.name = "Pam".into();
    app.wait(1);
    app.click(FIRST_REGULAR);
    app.click(GO);
    wait_for(&mut app, "results");
    let party = play.borrow().party().unwrap().clone();
    let mut bareheaded = party.clone();
    let hat = bareheaded.players[0].person.looks.hat.take();
    assert!(hat.is_some());
    assert_eq!(party.setup(), bareheaded.setup());

    wait_for(&mut app, "podium");
    let shows_hat = |app: &TestApp| {
        let mut shown = app.shell.ui.canvas.shown.iter();
        shown.any(|it| it.contains("Pam") && it.contains("hat"))
    };
    app.shell.ui.canvas.shown.clear();
    assert!(
        tenths_until(&mut app, shows_hat) > 30,
        "not before the winner"
    );
    let pam = app.shell.app.people.people().named("Pam").unwrap();
    assert_eq!((pam.records.nights, pam.records.matches), (1, 10));
    assert!(pam.hats().contains(&Hat::Nightcap));
}

#[test]
fn a_latecomer_who_is_picked_in_mid_night_takes_nobodys_place() {
    let (mut app, play) = brief_night(&DESK);
    remember(&mut app, "Pam", Looks::default());
    app.tap(&[ENTER]);
    wait_for(&mut app, "results");
    wait_for(&mut app, "night");
    app.wait(1);
    assert_eq!(app.tap(&[ESCAPE, ESCAPE]), "seats");
    app.click(FIRST_REGULAR);
    let night = play.borrow().party().unwrap().night.clone().unwrap();
    let names = night.entrants.iter().map(|it| &it.person.name);
    assert_eq!(Vec::from_iter(names), ["", "", "Pam"]);
}

#[test]
fn a_name_that_begins_like_anothers_takes_nothing_of_theirs() {
    let (mut app, play) = usual_party(GameId::GhostYard, &[Device::Keys, BOT]);
    remember(&mut app, "Pam", Looks::default());
    for (typed, name, help) in [("Pamela", "Pamela", Help::Off), ("", "Pam", Help::Mid)] {
        app.click(vec2(170.0, 260.0));
        app.tap(&[Key(KeyCode::End)]);
        app.tap(&[Key(KeyCode::Backspace); 3]);
        app.write(typed);
        app.tap(&[ENTER]);
        assert_eq!(
            (&*people(&play)[0].name, people(&play)[0].help),
            (name, help)
        );
    }
}

#[test]
fn a_person_is_renamed_unless_the_name_is_taken_and_is_deleted_only_on_purpose() {
    let mut app = TestApp::new(Title::default());
    for name in ["Pa", "Pam"] {
        remember(&mut app, name, Looks::default());
    }
    app.open(RecordsScreen::default());
    app.tap(&[TAB, ENTER, Key(KeyCode::End)]);
    app.write("m");
    app.tap(&[ENTER]);
    assert_eq!(remembered(&app), ["Pa", "Pam"]);
    app.write("ela");
    app.tap(&[ENTER]);
    assert_eq!(remembered(&app), ["Pamela", "Pam"]);

    app.tap(&[TAB, ENTER, ESCAPE]);
    assert_eq!(remembered(&app), ["Pamela", "Pam"]);
    app.tap(&[ENTER, Key(KeyCode::Left), ENTER]);
    assert_eq!(remembered(&app), ["Pam"]);
}
