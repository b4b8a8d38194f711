//! Whoever holds a phone is told of no mouse and no keyboard, on any screen and in any language.

use std::collections::BTreeSet;

use super::*;
use crate::app::screens::play::{Plan, Play, Way};
use crate::app::test_app::TestApp;
use crate::session::Playlist;

/// The paths of their icons end in `mouse` and `keys`, and that of the mouse's arrow in `pointer`.
const DESK_WORDS: &str = "mouse click clicks pointer keyboard key keys space esc enter shift \
    ctrl f3 f11 ratón clic puntero teclado tecla teclas espacio intro mayús";
/// The scenes that seat people at a desk, or that are played to a moment by bots.
const SEATED: &str = "seats controls pause party- night- molehole ghost-yard trial";
/// Play, and then Ready.
const GO: Vec2 = vec2(CENTRE.x, 660.0);

fn of_a_desk(shown: &BTreeSet<String>) -> Vec<&String> {
    let is_of_a_desk = |text: &&String| {
        let text = text.to_lowercase();
        let mut words = text.split(|letter: char| !letter.is_alphanumeric());
        words.any(|word| DESK_WORDS.split(' ').any(|known| known == word))
    };
    shown.iter().filter(is_of_a_desk).collect()
}

/// A phone that has yet to be touched.
fn phone(language: Language) -> TestApp {
    let mut app = TestApp::new(Title::default());
    app.shell.app.system_language = language;
    app.devices().points_by_touch = true;
    app.wait(1);
    app
}

/// Seats whoever holds it, as a link does.
fn seat(app: &mut TestApp, playlist: Playlist) {
    let plan = Plan::at_sofa(app.shell.ui.source(), &app.shell.app).with_rival();
    app.open(Play::new(Way::Local(playlist), plan, &app.shell.app));
}

#[test]
fn no_menu_or_page_of_the_manual_tells_a_finger_of_a_desk() {
    let is_seated = |name: &str| SEATED.split(' ').any(|start| name.starts_with(start));
    let mut scenes = scenes();
    scenes.retain(|scene| scene.keys.is_empty() && !is_seated(&scene.name));
    assert!(scenes.len() > 50);
    for &language in Language::ALL {
        let mut app = phone(language);
        for scene in &scenes {
            app.shell.go(Go::Replace((scene.make)().unwrap()));
            app.wait(3);
            // A text field's button, which opens a keyboard on the screen.
            app.shell.ui.canvas.shown.remove("fair/device-keys");
            // The gallery's hosts sit at a desk.
            app.shell.ui.canvas.shown.retain(|text| {
                let is_tile = ["Mouse", "Ratón", "fair/device-mouse"].contains(&text.as_str());
                !(is_tile && scene.name.starts_with("online-"))
            });
            let canvas = &mut app.shell.ui.canvas;
            assert_eq!(of_a_desk(&canvas.shown), [""; 0], "{}", scene.name);
            assert_eq!(canvas.take_faults(), BTreeSet::new(), "{}", scene.name);
        }
    }
}

#[test]
fn no_match_tells_a_finger_of_a_desk_from_its_party_to_its_results() {
    for &language in Language::ALL {
        for &game in GameId::ALL {
            let for_two = Playlist::single(Setup::new(game, 0));
            for playlist in [App::default().settings.playlist(&[game]), for_two] {
                let mut app = phone(language);
                seat(&mut app, playlist.with_frame_limit(Some(1500)));
                assert_eq!([app.touch(GO), app.touch(GO)], ["controls", "match"]);
                let has_ended = (0..200).any(|_| app.touch(CENTRE) == "results");
                assert!(has_ended, "{game}: {}", app.shell.screen());
                seat(&mut app, Playlist::single(Setup::new(game, 0)));
                assert_eq!([app.touch(GO), app.touch(GO)], ["controls", "match"]);
                app.devices().window_minimized_event();
                assert_eq!(app.wait(3), "pause");
                let shown = &app.shell.ui.canvas.shown;
                assert_eq!(of_a_desk(shown), [""; 0], "{game}");
            }
        }
    }
}

#[test]
fn no_night_tells_a_finger_of_a_desk_from_its_party_to_its_podium() {
    for &language in Language::ALL {
        let mut app = phone(language);
        let night = App::default().settings.night_playlist();
        seat(&mut app, night.with_frame_limit(Some(30)));
        let has_ended = (0..400).any(|_| app.touch(GO - Vec2::X * 100.0) == "podium");
        assert!(has_ended, "{}", app.shell.screen());
        app.wait(50);
        assert_eq!(of_a_desk(&app.shell.ui.canvas.shown), [""; 0]);
    }
}

#[test]
fn prompts_and_the_seat_follow_a_change_of_device() {
    let mut app = phone(Language::English);
    seat(&mut app, App::default().settings.playlist(&[GameId::Trial]));
    let mut after = |press: fn(&mut TestApp)| {
        press(&mut app);
        app.wait(4);
        app.shell.ui.canvas.shown.clear();
        app.wait(1);
        let canvas = &mut app.shell.ui.canvas;
        let has_mouse = canvas.shown.contains("fair/device-mouse");
        (has_mouse, canvas.say(&tr!("pause-asked", name = "Ana")))
    };
    let asks = |how| format!("Ana asks for a pause. {how} to agree.");
    assert_eq!(after(|_| {}), (false, asks("Tap the pause button")));
    assert_eq!(
        after(|app| app.devices().tap(Mouse(MouseButton::Left))),
        (true, asks("Click the pause button"))
    );
    assert_eq!(
        after(|app| app.devices().touch_event(TouchPhase::Started, 1, 0.0, 0.0)),
        (false, asks("Tap the pause button"))
    );
    let by_back = after(|app| app.devices().tap(Key(KeyCode::Escape)));
    assert_eq!(by_back.1, asks("Tap the pause button"));
    let by_keys = after(|app| app.devices().tap(Key(KeyCode::Down)));
    assert_eq!(by_keys.1, asks("Press Esc"));
    let by_pad = after(|app| app.devices().tap(Pad(PadButton::Down)));
    assert_eq!(by_pad.1, asks("Press Start"));
}
