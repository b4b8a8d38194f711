//! The devices, pauses and toasts of a match in play.

use super::*;

#[test]
fn m30_two_at_a_desk_keep_their_devices_whoever_has_the_mallet() {
    use crate::app::devices::DeviceId;
    let (mut app, play) = usual_party(GameId::MoleHole, &[Device::Keys, Device::Mouse, BOT]);
    assert_eq!(app.tap(&[ENTER, ENTER]), "match");
    let mut malleters = Vec::new();
    while app.wait(20) == "match" {
        let play = play.borrow();
        let owners =
            [DeviceId::Keys, DeviceId::Mouse].map(|it| play.presenter.slot_for_press(it, None));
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
fn a_toast_keeps_to_the_corner_that_a_match_leaves_for_news() {
    for &game in GameId::ALL {
        let (mut app, play) = usual_party(game, &[Device::Keys, BOT]);
        app.tap(&[ENTER, ENTER]);
        let corner = (0..600).find_map(|_| {
            app.wait(1);
            play.borrow().presenter.view().unwrap().news_corner()
        });
        let room = app.shell.app.toast_place.room(&app.shell.ui.canvas);
        let corner = corner.unwrap();
        assert_eq!(corner.combine_with(room), corner, "{game}");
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
fn a_match_keeps_every_frame_and_a_menu_left_alone_slows_until_it_is_touched() {
    let shortest_ms = |app: &TestApp| {
        let (attention, now) = (&app.shell.attention, app.shell.app.now);
        [true, false].map(|has_focus| attention.shortest_frame(now, has_focus).as_millis())
    };
    let (mut app, _) = party_of(&[GameId::MoleHole], &[Device::Keys, BOT], None);
    assert_eq!(shortest_ms(&app), [0, 0]);
    app.wait(110);
    assert_eq!(shortest_ms(&app), [32, 82]);
    app.devices().pad_stick(PadId(0), vec2(0.05, 0.0));
    app.wait(500);
    assert_eq!(shortest_ms(&app), [82, 82]);
    app.devices().mouse_motion_event(5.0, 5.0);
    app.wait(1);
    assert_eq!(shortest_ms(&app), [0, 0]);
    app.tap(&[ENTER, ENTER]);
    assert_eq!(app.wait(200), "match");
    assert_eq!(shortest_ms(&app), [0, 0]);
}
