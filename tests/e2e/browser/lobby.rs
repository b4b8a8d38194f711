//! The lobby's login, through a reload and beside a second tab.

use super::{Browser, LAPTOP, ONLINE, open, with_site};
use crate::display::until;

/// Browsers trust this address as they do HTTPS.
const PAGE: &str = "http://127.0.0.1:8080/";

fn enter(browser: &mut Browser) {
    browser.click(ONLINE);
    browser.shows("online");
    browser.press("ArrowRight ArrowRight Enter");
}

fn saved(browser: &mut Browser) -> String {
    std::fs::read_to_string(browser.stored_under("settings/lobby")).unwrap()
}

#[test]
fn a_login_and_a_draft_outlast_a_reload_and_a_second_tab_does_not_share_them() {
    with_site(|_, machine, _| {
        let mut browser = open(machine, LAPTOP, PAGE, "title");
        enter(&mut browser);
        browser.shows("lobby-door");
        browser.press("KeyP KeyI KeyN Enter KeyL KeyA KeyN KeyT KeyE KeyR KeyN KeyS Tab Tab Enter");
        browser.shows("lobby");
        browser.press("KeyH KeyO");

        browser.visit(PAGE);
        browser.shows("title");
        enter(&mut browser);
        browser.shows("lobby");
        browser.press("KeyL KeyA");
        until("the whole draft", || {
            saved(&mut browser).contains(r#""draft":"HOLA""#)
        });

        browser.open_tab();
        browser.visit(PAGE);
        browser.shows("title");
        enter(&mut browser);
        browser.shows("lobby-door");
        browser.press("KeyP KeyO KeyM Enter KeyL KeyA KeyN KeyT KeyE KeyR KeyN KeyS Tab Tab Enter");
        browser.shows("lobby");
        browser.press("Escape");
        browser.shows("online");
        let saved = saved(&mut browser);
        assert!(
            saved.contains(r#""name":"PIN""#) && saved.contains(r#""draft":"HOLA""#),
            "{saved}"
        );
    });
}
