//! A phone's own keyboard, its input methods, and the scripts that they write.

use serde_json::json;

use super::{Browser, PHONE, SETTINGS, keeps, open, with_site};
use crate::display::until;

const SPY: &str =
    "addEventListener('touchend', () => setTimeout(() => (window.lifted = true)), true);
    addEventListener('touchend', () => (window.lifted = false), true);
    addEventListener('focusin', () => (window.focusedInTouch = window.lifted === false));";

#[test]
fn a_tap_opens_a_real_input_in_which_a_name_is_composed() {
    with_site(|_, machine, url| {
        let mut phone = Browser::new(machine, PHONE);
        phone.prepare(SPY);
        phone.visit(url);
        phone.shows("title");
        phone.click(SETTINGS);
        phone.shows("settings");
        // Any sooner, the two taps would be one double tap.
        std::thread::sleep(std::time::Duration::from_millis(600));
        phone.next_frame();
        assert_eq!(phone.evaluate("document.activeElement.id"), "glcanvas");
        phone.click((900.0, 170.0));
        let focus = phone.evaluate("[document.activeElement.id, focusedInTouch]");
        assert_eq!(focus, json!(["editor", true]));

        for (spelling, word) in [("wang", "王"), ("ming", "明")] {
            let composition = json!({"text": spelling, "selectionStart": 4, "selectionEnd": 4});
            phone.call("Input.imeSetComposition", composition);
            // While it composes, this key is the input method's.
            phone.press("ArrowDown");
            phone.call("Input.insertText", json!({"text": word}));
        }
        // The fifth family would be cut in half.
        phone.call("Input.insertText", json!({"text": "👨‍👩‍👧".repeat(5)}));
        let name = format!("王明{}", "👨‍👩‍👧".repeat(4));
        until("the cut", || phone.evaluate("editor.value") == name);

        phone.evaluate("Object.defineProperty(visualViewport, 'height', { value: 50 })");
        phone.next_frame();
        let bottom = phone.evaluate("Math.round(editor.getBoundingClientRect().bottom)");
        assert_eq!(bottom, 50, "above the keyboard");

        phone.press("Escape");
        phone.shows("title");
        until("the keys back", || {
            phone.evaluate("document.activeElement.id") == "glcanvas"
        });
        keeps(
            &mut phone,
            "settings.toml",
            &[&format!("name = \"{name}\"")],
        );
    });
}

#[test]
fn a_page_draws_every_script_joined_mirrored_and_in_colour() {
    const FAULTS: &str = r#"import('./fonts.js').then(({ draw, measure }) => {
        const pixels = (text, isRtl) => draw(text, isRtl, 32, 0, '255 255 255').pixels;
        const differ = (one, other) => String(one) !== String(other);
        const pairs = ['张伟', 'さく', '한판', 'لي', 'נו', 'लक', 'สน', '🎉👋'].map((it) => [...it]);
        const checks = {
            boxes: pairs.every(([one, other]) => differ(pixels(one), pixels(other))),
            joining: measure('سس', true) < 1.9 * measure('س', true),
            conjuncts: measure('क्ष') < 0.9 * measure('कष'),
            families: measure('👩‍👩‍👦') < 1.1 * measure('👩'),
            mirroring: !differ(pixels('(', true), pixels(')', false)),
            colour: pixels('🎈').some((red, at, all) => at % 4 === 0 && red > all[at + 2] + 99),
        };
        return Object.keys(checks).filter((name) => !checks[name]);
    })"#;
    with_site(|_, machine, url| {
        let mut phone = open(machine, PHONE, url, "title");
        assert_eq!(phone.evaluate(FAULTS), json!([]));
    });
}
