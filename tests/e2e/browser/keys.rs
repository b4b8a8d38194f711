//! The keys to which gl.js gives numbers that miniquad doesn't expect.

use super::{Browser, GO, LAPTOP, LEFTMOST, LOCAL, open_for_duel, recording, with_site};
use crate::display::{tally, until};

const SETTINGS: &str = "[molehole.controls]\\nhole-7 = ['slash']\\nhole-8 = ['grave-accent']\\nhole-9 = ['apostrophe']";

#[test]
fn the_slash_the_backquote_and_the_apostrophe_can_be_bound() {
    with_site(|_, machine, url| {
        let mut browser = open_for_duel(Browser::new(machine, LAPTOP), url, SETTINGS);
        for (place, screen) in [(LOCAL, "fairground"), (LEFTMOST, "seats")] {
            browser.click(place);
            browser.shows(screen);
        }
        browser.press("Space");
        for screen in ["controls", "match"] {
            until(screen, || {
                browser.click(GO);
                browser.has_event("screen")
            });
            browser.shows(screen);
        }
        for (key, hole) in [
            ("Slash", (464.0, 252.0)),
            ("Backquote", (640.0, 252.0)),
            ("Quote", (816.0, 252.0)),
        ] {
            let before = tally(&recording(&mut browser), 0, "hits");
            until(key, || {
                browser.press(key);
                browser.click(hole);
                tally(&recording(&mut browser), 0, "hits") > before
            });
        }
    });
}
