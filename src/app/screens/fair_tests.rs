//! The fair's screens, worked with one device at a time.

use std::cell::RefCell;
use std::rc::Rc;

use super::fairground::Fairground;
use super::manual::Manual;
use super::story::Story;
use super::title::Title;
use crate::app::prelude::*;
use crate::app::test_app::TestApp;

/// Down, right, choose and back, on the keyboard and on a pad.
const DEVICES: [[Control; 4]; 2] = [
    [
        Key(KeyCode::Down),
        Key(KeyCode::Right),
        Key(KeyCode::Enter),
        Key(KeyCode::Escape),
    ],
    [
        Pad(PadButton::Down),
        Pad(PadButton::Right),
        Pad(PadButton::South),
        Pad(PadButton::East),
    ],
];

#[test]
fn keys_or_a_pad_alone_open_the_manual_and_read_the_story_to_its_end() {
    for [down, right, choose, back] in DEVICES {
        let mut app = TestApp::new(Title::default());
        assert_eq!(app.tap(&[down, down, choose]), "manual");
        // All the way round, so that each page is turned to and the last leads to the first.
        assert_eq!(
            app.tap(&vec![choose; Manual::default().page_names().len()]),
            "manual"
        );
        assert_eq!(app.tap(&[back]), "title");
        assert_eq!(app.tap(&[right, choose]), "story");
        assert_eq!(
            app.tap(&vec![choose; Story::act_names().count() - 1]),
            "story"
        );
        assert_eq!(app.tap(&[choose]), "title");
    }
}

#[test]
fn the_mouse_alone_opens_and_skips_the_story() {
    let mut app = TestApp::new(Title::default());
    assert_eq!(app.click(vec2(780.0, 526.0)), "story");
    assert_eq!(app.click(vec2(990.0, 666.0)), "story");
    assert_eq!(app.click(vec2(260.0, 666.0)), "title");
}

#[test]
fn each_booth_gives_its_games_to_any_device() {
    let booths = GameId::ALL
        .iter()
        .map(|&game| vec![game])
        .chain([GameId::ALL.to_vec()]);
    for (index, expected) in booths.enumerate() {
        let chosen = Rc::new(RefCell::new(Vec::new()));
        let open = || {
            let chosen = chosen.clone();
            TestApp::new(Fairground::new(move |games, _, _| {
                chosen.borrow_mut().push(games);
                Go::Stay
            }))
        };
        for [_, right, choose, _] in DEVICES {
            open().tap(&[vec![right; index], vec![choose]].concat());
        }
        open().click(vec2(184.0 + 304.0 * index as f32, 400.0));
        assert_eq!(*chosen.borrow(), vec![expected; 3]);
    }
}
