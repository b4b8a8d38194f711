//! A room's link is passed on and followed, and the page speaks the player's language.

use super::{
    Browser, COPY_CODE, LAPTOP, LEFTMOST, ONLINE, PHONE, REPLAYS, SETTINGS, open, with_site,
};
use crate::display::until;

const SHARE: (f32, f32) = (820.0, 570.0);
const NEXT_LANGUAGE: (f32, f32) = (1175.0, 264.0);
const OPEN_FILE: (f32, f32) = (1080.0, 58.0);

/// Notes the event during which each is called.
const SPIES: &str = "
    window.during = {};
    const spy = (name) => async () => {
        during[name] = window.event?.type ?? 'a frame';
        if (window.refuses) throw new DOMException('no', 'NotAllowedError');
    };
    Object.defineProperty(navigator, 'clipboard', { value: { writeText: spy('copy') } });
    navigator.share = spy('share');
    HTMLInputElement.prototype.click = spy('open');";

/// Turns of the wheel, which the game takes one to a frame, come just before each release.
const BACKLOG: &str = "
    for (const release of ['touchend', 'mouseup']) addEventListener(release, () => {
        for (let key = 0; key < 3; key++) wasm_exports.mouse_wheel(0, -100), wasm_exports.key_press(120);
    }, true);";

#[test]
fn copy_share_and_open_run_inside_the_event_that_asks_as_safari_demands() {
    with_site(|_, machine, url| {
        for (device, event) in [(PHONE, "touchend"), (LAPTOP, "mouseup")] {
            let mut browser = Browser::new(machine, device);
            browser.prepare(SPIES);
            browser.visit(url);
            let calls = |browser: &mut Browser, button, name: &str| {
                let during = format!("during.{name}");
                until(name, || {
                    browser.click(button);
                    !browser.evaluate(&during).is_null()
                });
                assert_eq!(browser.evaluate(&during), event);
            };
            browser.shows("title");
            browser.click(REPLAYS);
            browser.shows("replays");
            calls(&mut browser, OPEN_FILE, "open");
            browser.evaluate("history.back()");
            for (screen, button) in [("title", ONLINE), ("online", LEFTMOST)] {
                browser.shows(screen);
                browser.click(button);
            }
            browser.shows("room");
            browser.evaluate(BACKLOG);
            calls(&mut browser, SHARE, "share");
            browser.evaluate("window.refuses = true");
            calls(&mut browser, COPY_CODE, "copy");
            browser.evaluate("new Promise((done) => setTimeout(done, 600))");
            browser.photograph(&format!("not-copied-{event}"));
            browser.press("Enter");
            assert_eq!(browser.evaluate("during.copy"), "keydown");
        }
    });
}

#[test]
fn a_link_with_a_full_stop_seats_a_finger_and_one_cut_short_says_so() {
    with_site(|_, machine, url| {
        let mut host = machine.player(&format!("host --server {url} --players 3"));
        let link = host.text("room", "url");
        let mut phone = open(machine, PHONE, &link[..link.len() - 1], "join");
        phone.photograph("link-cut-short");
        phone.visit(&format!("{}).", link.to_lowercase()));
        phone.shows("party");
        until("a seat for a finger", || {
            let ticket = std::fs::read_to_string(phone.stored_under("settings/party-"));
            ticket.unwrap().contains(r#""device":"Touch""#)
        });
        phone.photograph("link-untouched");
    });
}

#[test]
fn the_page_follows_the_language_setting_from_its_loading_bar_on() {
    const FIRST_LANG: &str = "addEventListener('DOMContentLoaded', () => window.firstLang = document.documentElement.lang)";
    with_site(|_, machine, url| {
        let mut browser = Browser::new(machine, PHONE);
        browser.prepare(FIRST_LANG);
        browser.visit(url);
        browser.shows("title");
        browser.click(SETTINGS);
        browser.shows("settings");
        until("Spanish", || {
            browser.click(NEXT_LANGUAGE);
            browser.evaluate("document.documentElement.lang") == "es"
        });
        browser.photograph("phone-settings");
        let status = "document.querySelector('#status').textContent";
        assert_eq!(browser.evaluate(status), "Encendiendo los farolillos…");
        browser.visit(url);
        browser.shows("title");
        assert_eq!(browser.evaluate("firstLang"), "es");
    });
}
