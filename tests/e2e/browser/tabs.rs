//! Two tabs that keep their settings and people in one browser.

use super::{Browser, LAPTOP, NIGHT, SETTINGS, keeps, open, with_site};

/// The first player's tile, with or without people to pick above it.
const FIRST_TILE: (f32, f32) = (170.0, 260.0);

fn name_first_player(browser: &mut Browser, keys: &str) {
    browser.press("Escape");
    browser.shows("title");
    for place in [NIGHT, FIRST_TILE] {
        // Any sooner, two clicks would be one double click.
        std::thread::sleep(std::time::Duration::from_millis(600));
        browser.next_frame();
        browser.click(place);
    }
    browser.press(keys);
}

#[test]
fn two_tabs_lose_nothing_of_each_others_settings_or_people() {
    with_site(|_, machine, url| {
        let mut browser = open(machine, LAPTOP, url, "title");
        browser.click(SETTINGS);
        browser.shows("settings");
        let first = browser.open_tab();
        // So that it never hears of the first tab's changes, as if each had crossed its own.
        browser.prepare("window.BroadcastChannel = class { postMessage() {} }");
        browser.visit(url);
        browser.shows("title");
        browser.click(SETTINGS);
        browser.shows("settings");

        let second = browser.switch_to(first);
        browser.click((1100.0, 170.0));
        browser.press("KeyP KeyI");
        keeps(&mut browser, "settings.toml", &["\"PI\""]);
        name_first_player(&mut browser, "End KeyN Enter");
        keeps(&mut browser, "people.json", &["\"PIN\""]);

        browser.switch_to(second);
        name_first_player(&mut browser, "KeyP KeyO KeyM Enter");
        keeps(&mut browser, "people.json", &["\"PIN\"", "\"POM\""]);
        browser.click((500.0, 475.0));
        keeps(&mut browser, "settings.toml", &["\"PI\"", "minutes = 30"]);
        browser.photograph("second-tab");
    });
}
