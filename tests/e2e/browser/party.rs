//! Parties with a page in them: beside a sofa and a bot, through reloads, and in a hidden tab.

use serde_json::{Value, json};

use super::{
    Browser, GO, LAPTOP, LEFTMOST, ONLINE, assert_same_match, get_ready, meet_desktop, open,
    recording, start, with_site,
};
use crate::display::{Display, dump, tally, until};

/// The arrow that turns the party's game from MoleHole to Ghost Yard.
const NEXT_GAME: (f32, f32) = (530.0, 416.0);

#[test]
fn a_sofa_of_two_a_browser_and_a_bot_finish_ghost_yard_on_one_checksum() {
    with_site(|lab, machine, url| {
        let (display, laptop) = (Display::new(), lab.machine());
        let arguments = format!(
            "host --stun none --server {url} --game ghost-yard --option length=short \
             --with keys --with bot:hard --record match.replay"
        );
        let mut host = display.verbena_on(machine, &arguments);
        let link = host.text("room", "url");
        let mut browser = open(&laptop, LAPTOP, &link, "party");
        let mut sofa = display.window(host, "party", [480, 270]);
        get_ready(&mut browser);
        sofa.send("key Return");
        sofa.shows("controls");
        sofa.point(GO.0, GO.1);
        sofa.send("click 1");
        assert_eq!(sofa.program.event("started")["seats"], json!([0, 1, 2]));
        assert_eq!(browser.event("started")["seats"], json!([3]));
        sofa.shows("match");

        // Each of the three people runs another way, all match long.
        sofa.send("keydown Left keydown w");
        let key = json!({"type": "keyDown", "code": "KeyD", "key": "d"});
        browser.call("Input.dispatchKeyEvent", key);
        let inputs = || dump(&machine.path("match.replay"))["inputs"].take();
        until("three people's inputs", || {
            let inputs = inputs();
            let [mouse, keys, page] = [0, 1, 3].map(|slot| &inputs[slot]);
            mouse != keys && keys != page && page != mouse
        });
        until("the middle", || {
            dump(&machine.path("match.replay"))["frame"].as_u64() > Some(3000)
        });

        let finished = sofa.program.event("finished");
        assert_same_match(&browser.event("finished"), &finished);
        assert_eq!(finished["scores"].as_array().unwrap().len(), 4);
        browser.shows("results");
        browser.photograph("party-results");
    });
}

/// Reloads the page in mid-match, and gives its `started` event once the match is on screen again.
pub fn reload(browser: &mut Browser) -> Value {
    browser.next_frame();
    browser.forget_events();
    browser.call("Page.reload", json!({}));
    let started = browser.event("started");
    browser.shows("match");
    let loaded = "performance.getEntriesByName(new URL('verbena_bg.wasm', document.baseURI).href)[0].responseEnd";
    let times = browser.evaluate(&format!("[performance.now(), {loaded}].map(Math.round)"));
    println!(
        "playing again {} ms after the reload began; loading took {} ms of that",
        times[0], times[1]
    );
    started
}

/// Waits for two more seconds of a duel's replay, which take both players. A reload can be too quick
/// for the other to report an interruption.
pub fn plays_on(browser: &mut Browser) {
    let mut frame = || recording(browser)["frame"].as_u64().unwrap_or(0);
    let before = frame();
    until("play going on", || frame() > before + 120);
}

#[test]
fn a_guests_page_that_is_reloaded_in_mid_match_plays_on_in_its_slot() {
    with_site(|lab, machine, url| {
        let laptop = lab.machine();
        let (mut host, mut browser) = meet_desktop([machine, &laptop], url, "--frames 1500");
        assert_eq!(reload(&mut browser)["seats"], json!([1]));
        until("Pin, popping up after the reload", || {
            browser.press("Digit1");
            tally(&recording(&mut browser), 1, "appearances") > 0
        });
        let finished = host.event("finished");
        assert_same_match(&browser.event("finished"), &finished);
        assert_eq!(finished["frames"], 1500);
        assert_eq!(recording(&mut browser)["checksum"], finished["checksum"]);
    });
}

#[test]
fn a_hosts_page_outlasts_a_reload_and_the_back_button_and_a_second_tab_leaves_it_alone() {
    with_site(|lab, machine, url| {
        let mut host = open(machine, LAPTOP, url, "title");
        host.click(ONLINE);
        host.shows("online");
        host.click(LEFTMOST);
        let room = host.event("room");
        let desktop = lab.machine();
        let mut guest = desktop.player(&format!("join {}", room["url"].as_str().unwrap()));
        host.shows("party");
        start(&mut [&mut host]);
        assert_eq!(reload(&mut host)["seats"], json!([0]));
        plays_on(&mut host);

        host.click((640.0, 100.0));
        host.evaluate("history.back()");
        host.shows("match-menu");
        host.press("ArrowDown ArrowDown ArrowDown ArrowDown Enter Enter");
        assert_same_match(&host.event("finished"), &guest.event("finished"));

        // With a ticket to take, the title's first button would lead to the party, not to a night.
        host.forget_events();
        host.open_tab();
        host.visit(url);
        host.shows("title");
        host.press("Enter");
        host.shows("seats");
    });
}

#[test]
fn two_guests_play_on_through_a_host_whose_tab_is_hidden() {
    with_site(|lab, machine, url| {
        let mut host = open(machine, LAPTOP, url, "title");
        host.click(ONLINE);
        host.shows("online");
        host.click(LEFTMOST);
        let link = host.event("room")["url"].take();
        host.shows("room");
        host.click(NEXT_GAME);
        let desktops = [lab.machine(), lab.machine()];
        let join = format!("join {} --record match.replay", link.as_str().unwrap());
        let mut first = desktops[0].player(&join);
        host.shows("party");
        let _second = desktops[1].player(&join);
        first.event("arrived");
        start(&mut [&mut host]);
        assert_eq!(first.event("started")["players"], 3);

        host.hide();
        let frame = || {
            dump(&desktops[0].path("match.replay"))["frame"]
                .as_u64()
                .unwrap_or(0)
        };
        let hidden_at = frame();
        until("ten seconds of play", || frame() > hidden_at + 600);
        host.reveal();
        until("the host level again", || {
            recording(&mut host)["frame"].as_u64() > Some(hidden_at + 700)
        });
        host.press("Escape");
        host.shows("match-menu");
    });
}
