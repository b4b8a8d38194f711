//! A party on a phone, upright or turned at any moment.

use std::collections::BTreeSet;

use macroquad::miniquad::TouchPhase;

use super::*;
use crate::app::text::Language;

const UPRIGHT: Vec2 = vec2(390.0, 844.0);
const SIDEWAYS: Vec2 = vec2(844.0, 330.0);

fn on_phone(game: GameId, size: Vec2) -> (TestApp, Watched) {
    let (mut app, play) = usual_party(game, &[Device::Touch, BOT]);
    app.devices().points_by_touch = true;
    app.resize(size.x, size.y);
    (app, play)
}

fn touch_pixel(app: &mut TestApp, pixel: Vec2) -> &'static str {
    app.touch(app.shell.ui.canvas.viewport().to_canvas(pixel))
}

/// Play, and then Ready.
fn go_on(app: &mut TestApp) -> &'static str {
    let bottom = app.shell.ui.canvas.frame().bottom();
    app.touch(vec2(CENTRE.x + 100.0, bottom - 60.0))
}

#[test]
fn the_pause_button_is_as_large_as_a_finger_either_way_up() {
    for size in [UPRIGHT, SIDEWAYS] {
        let (mut app, _) = on_phone(GameId::MoleHole, size);
        assert_eq!([go_on(&mut app), go_on(&mut app)], ["controls", "match"]);
        let inner = size - 5.0 - 44.0;
        for corner in [
            vec2(0.0, 0.0),
            vec2(38.0, 0.0),
            vec2(0.0, 38.0),
            vec2(38.0, 38.0),
        ] {
            assert_eq!(
                touch_pixel(&mut app, inner + corner),
                "pause",
                "{size} {corner}"
            );
            assert_eq!(app.tap(&[ESCAPE]), "match");
        }
        assert_eq!(touch_pixel(&mut app, inner - 25.0), "match");
    }
}

#[test]
fn a_finger_plays_in_the_ready_cards_picture_and_in_the_match_where_they_are_drawn() {
    let (mut app, play) = party_of(&[GameId::MoleHole], &[Device::Touch, Device::Keys], None);
    app.resize(UPRIGHT.x, UPRIGHT.y);
    go_on(&mut app);
    let practises = |app: &mut TestApp, pixel| {
        touch_pixel(app, pixel);
        let canvas = &mut app.shell.ui.canvas;
        let shown = std::mem::take(&mut canvas.shown);
        shown.contains(&canvas.say(&tr!("ready-practising")))
    };
    assert!(!practises(&mut app, UPRIGHT / 2.0));
    assert!(practises(&mut app, vec2(195.0, 200.0)));
    go_on(&mut app);
    assert_eq!(app.wait(50), "match");
    // The top right hole, which a menu's canvas has well to the left of this.
    let hole = app.shell.ui.canvas.viewport().wide();
    touch_pixel(&mut app, vec2(816.0, 252.0) * hole.scale + hole.origin);
    app.wait(10);
    assert_eq!(misses(&play), 1);
}

#[test]
fn turning_the_phone_keeps_a_dialog_open_and_lets_go_of_the_match() {
    let (mut app, play) = on_phone(GameId::GhostYard, UPRIGHT);
    go_on(&mut app);
    go_on(&mut app);
    app.finger(TouchPhase::Started, CENTRE);
    app.resize(SIDEWAYS.x, SIDEWAYS.y);
    assert!(app.devices().held().is_empty() && app.devices().touches().next().is_none());
    app.finger(TouchPhase::Ended, CENTRE);
    app.tap(&[ESCAPE, DOWN, DOWN, DOWN, ENTER]);
    app.resize(UPRIGHT.x, UPRIGHT.y);
    assert!(matches!(
        play.borrow().page,
        Page::Match(pause::Menu::Quitting)
    ));
    assert_eq!(app.touch(CENTRE + vec2(-130.0, 60.0)), "seats");
}

#[test]
fn the_chat_and_a_toast_of_it_suit_the_smallest_phone() {
    let (mut app, play) = on_phone(GameId::MoleHole, vec2(360.0, 576.0));
    let text = "Objection! You missed me eleven times running, and I have the replay to prove it.";
    let said = crate::session::Notice::Chat {
        slot: Some(Slot::SECOND),
        name: "Pin".into(),
        is_own: false,
        text: text.into(),
    };
    play.borrow_mut().overlay.hear(&said, &mut app.shell.app);
    play.borrow_mut().overlay.open_chat();
    for &language in Language::ALL {
        app.shell.app.system_language = language;
        app.wait(5);
        assert_eq!(app.shell.ui.canvas.take_faults(), BTreeSet::new());
    }
}
