//! The browser client in Firefox, in a real window with real clicks and keys.

use std::path::Path;

use serde_json::json;

use super::{
    Browser, GO, HOLE_9, LAPTOP, LEFTMOST, ONLINE, assert_same_match, open_for_duel, recording,
    with_site,
};
use crate::display::{Display, Window, dump, tally, until};
use crate::lab::{Machine, Program};

/// Firefox prints each line of the console as a quoted string, and the game's lines are JSON.
const COMMAND: &str = r#"exec firefox-esr --kiosk --no-remote --profile "$0" "$1" \
    > >(sed -u -E 's/^console\.info: "(.*)"$/\1/; s/\\"/"/g')"#;

/// Follows a link into a room, in a new profile, as far as the party.
fn follow<'a>(machine: &Machine, display: &'a Display, link: &str) -> Window<'a> {
    let preferences = json!({
        "devtools.console.stdout.content": true,
        // It would refuse to draw in software.
        "webgl.force-enabled": true,
        "intl.accept_languages": "en",
        // Nothing may cover the page, or look for Mozilla's servers.
        "browser.aboutwelcome.enabled": false,
        "browser.preonboarding.enabled": false,
        "datareporting.policy.dataSubmissionEnabled": false,
        "termsofuse.bypassNotification": true,
        "network.captive-portal-service.enabled": false,
        "network.connectivity-service.enabled": false,
        "network.dns.disabled": true,
        "network.proxy.type": 0,
    });
    let lines = preferences.as_object().unwrap().iter();
    let lines = lines.map(|(name, value)| format!("user_pref({name:?}, {value});\n"));
    let profile = display.home.path();
    std::fs::write(profile.join("user.js"), lines.collect::<String>()).unwrap();

    let mut command = machine.command("bash");
    command.args(["-c", COMMAND]).arg(profile).arg(link);
    command.env("DISPLAY", &display.name).env("HOME", profile);
    // Small, since every pixel is drawn in software.
    display.window(Program::start(command), "party", [512, 288])
}

fn click(window: &Window, (x, y): (f32, f32)) {
    window.point(x, y);
    window.send("click 1");
}

/// Presses Play and Ready until play has begun, since the page takes a moment to follow its window's size.
fn start(firefox: &mut Window, mut has_begun: impl FnMut() -> bool) {
    until("the match", || {
        click(firefox, GO);
        has_begun()
    });
    firefox.shows("match");
}

/// Leaves a picture in `target/tmp`, for people to look at.
fn photograph(display: &Display, name: &str) {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("firefox-{name}.png"));
    let mut import = display.command("import", "-window root -crop 512x288+0+0");
    assert!(import.arg(path).status().unwrap().success());
}

#[track_caller]
fn assert_no_error(firefox: &Window) {
    let transcript = firefox.program.transcript();
    assert!(!transcript.contains("console.error"), "{transcript}");
}

#[test]
fn firefox_plays_a_desktop_to_the_same_result() {
    with_site(|lab, machine, url| {
        let mut host = machine.player(&format!(
            "host --server {url} --frames 900 --record match.replay"
        ));
        let recording = || dump(&machine.path("match.replay"));
        let (laptop, display) = (lab.machine(), Display::new());
        let mut firefox = follow(&laptop, &display, &host.text("room", "url"));
        start(&mut firefox, || !recording().is_null());
        until("Pin, popping up by a key", || {
            firefox.send("key 9");
            tally(&recording(), 1, "appearances") > 0
        });
        photograph(&display, "match");
        assert_same_match(&firefox.program.event("finished"), &host.event("finished"));
        assert_no_error(&firefox);
    });
}

#[test]
fn firefox_plays_chromium_to_the_same_result() {
    with_site(|lab, machine, url| {
        let mut chromium = open_for_duel(Browser::new(machine, LAPTOP), url, "");
        chromium.click(ONLINE);
        chromium.shows("online");
        chromium.click(LEFTMOST);
        let link = chromium.event("room")["url"].take();
        let (laptop, display) = (lab.machine(), Display::new());
        let mut firefox = follow(&laptop, &display, link.as_str().unwrap());
        chromium.shows("party");
        start(&mut firefox, || {
            chromium.click(GO);
            !recording(&mut chromium).is_null()
        });
        until("a hit on Pin, who pops up by a click", || {
            click(&firefox, HOLE_9);
            chromium.click(HOLE_9);
            tally(&recording(&mut chromium), 0, "hits") > 0
        });
        firefox.send("key Escape");
        firefox.shows("match-menu");
        firefox.send("key Down Down Down Down Return Return");
        assert_same_match(
            &firefox.program.event("finished"),
            &chromium.event("finished"),
        );
        assert_no_error(&firefox);
    });
}
