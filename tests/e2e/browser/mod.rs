//! The browser client in Chromium, served by the real server.

mod chromium;
mod controller;
mod firefox;
mod keys;
mod links;
mod lobby;
mod party;
mod rooms;
mod sofa;
mod static_page;
mod tabs;
mod touch;
mod typing;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{LazyLock, Mutex, PoisonError};

use serde_json::{Value, json};

use crate::display::{dump, tally, until};
use crate::lab::{Lab, Machine, Program};
use chromium::{Browser, Device};

/// Small, since every pixel is drawn in software.
const LAPTOP: Device = Device {
    size: [480.0, 270.0],
    pixel_ratio: 1.0,
    touch: false,
};
const PHONE: Device = Device {
    size: [568.0, 262.0],
    pixel_ratio: 1.5,
    touch: true,
};

const HOLE_9: (f32, f32) = (816.0, 252.0);
const NIGHT: (f32, f32) = (640.0, 338.0);
const LOCAL: (f32, f32) = (500.0, 442.0);
const ONLINE: (f32, f32) = (780.0, 442.0);
const REPLAYS: (f32, f32) = (780.0, 599.0);
const SETTINGS: (f32, f32) = (500.0, 672.0);
/// MoleHole's booth, and the card for hosting.
const LEFTMOST: (f32, f32) = (200.0, 380.0);
const COPY_CODE: (f32, f32) = (660.0, 570.0);
/// Play, and Ready.
const GO: (f32, f32) = (640.0, 660.0);

/// `tests/run` has just built it. A test that is run alone builds it only if there is none.
static SITE: LazyLock<PathBuf> = LazyLock::new(|| {
    let site = Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("web");
    if !site.join("index.html").exists() {
        let build = concat!(env!("CARGO_MANIFEST_DIR"), "/web/build");
        assert!(Command::new(build).status().unwrap().success());
    }
    site
});

/// Runs `test` with a lab and one machine in it. Browsers are heavy, so they take turns.
fn in_turn(test: impl FnOnce(&Lab, &Machine)) {
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    let lab = Lab::new();
    test(&lab, &lab.machine());
}

/// The same, with our server on that machine, serving the site at a URL.
fn with_site(test: impl FnOnce(&Lab, &Machine, &str)) {
    in_turn(|lab, machine| {
        std::os::unix::fs::symlink(&*SITE, machine.path("site")).unwrap();
        let server = machine.signaling("--web site");
        test(lab, machine, &server.url.replace("ws:", "http:"));
    });
}

fn open(machine: &Machine, device: Device, url: &str, screen: &str) -> Browser {
    let mut browser = Browser::new(machine, device);
    browser.visit(url);
    browser.shows(screen);
    browser
}

/// Opens the title with MoleHole's duel chosen, in which the first slot starts with the mallet, and
/// with these lines of settings after that.
fn open_for_duel(mut browser: Browser, url: &str, more: &str) -> Browser {
    browser.visit(url);
    browser.shows("title");
    browser.evaluate(&format!(
        "new Promise((done) => indexedDB.open('verbena').onsuccess = ({{ target }}) => {{
            const change = target.result.transaction('files', 'readwrite');
            const text = new TextEncoder().encode(\"[molehole]\\nformat = 'duel'\\n{more}\");
            change.objectStore('files').put(text, 'settings/settings.toml');
            change.oncomplete = () => done();
        }})"
    ));
    browser.visit(url);
    browser.shows("title");
    browser
}

/// Waits until a file beside the page's settings holds all of `texts`.
fn keeps(browser: &mut Browser, file: &str, texts: &[&str]) {
    until(&texts.join(" and "), || {
        let kept = std::fs::read_to_string(browser.stored_under(&format!("settings/{file}")));
        texts
            .iter()
            .all(|text| kept.as_ref().unwrap().contains(text))
    });
}

/// The desktop program's reading of the browser's replay.
fn recording(browser: &mut Browser) -> Value {
    dump(&browser.stored("replays"))
}

#[track_caller]
fn assert_same_match(ours: &Value, theirs: &Value) {
    for field in ["checksum", "game", "frames", "scores"] {
        assert!(!ours[field].is_null());
        assert_eq!(ours[field], theirs[field]);
    }
}

/// Goes from the party to the ready card, and presses Ready.
fn get_ready(browser: &mut Browser) {
    browser.click(GO);
    browser.shows("controls");
    // Any sooner, the two clicks would be one double click.
    std::thread::sleep(std::time::Duration::from_millis(600));
    browser.next_frame();
    browser.click(GO);
}

/// Gets every browser ready, and waits for play to begin.
fn start(browsers: &mut [&mut Browser]) {
    browsers.iter_mut().for_each(|browser| get_ready(browser));
    until("the match", || {
        browsers[0].stored("replays").metadata().unwrap().len() > 0
    });
}

/// A desktop bot opens a room, and a browser follows its link into the match.
fn meet_desktop(lab_machines: [&Machine; 2], url: &str, options: &str) -> (Program, Browser) {
    let [desktop, laptop] = lab_machines;
    let mut host = desktop.player(&format!("host --server {url} {options}"));
    let mut browser = open(laptop, LAPTOP, &host.text("room", "url"), "party");
    start(&mut [&mut browser]);
    (host, browser)
}

#[test]
fn a_link_leads_into_a_desktops_room_and_the_match_outlasts_a_hidden_tab() {
    with_site(|lab, machine, url| {
        let laptop = lab.machine();
        let (mut host, mut browser) = meet_desktop([machine, &laptop], url, "--frames 1200");
        browser.hide();
        host.event("interrupted");
        browser.reveal();
        host.event("resumed");
        until("the end", || {
            browser.press("Digit1");
            browser.click(HOLE_9);
            browser.has_event("finished")
        });
        assert_same_match(&browser.event("finished"), &host.event("finished"));
        assert!(tally(&recording(&mut browser), 1, "appearances") > 0);
    });
}

#[test]
fn two_browsers_meet_while_the_hosts_tab_is_hidden_and_score_a_hit() {
    with_site(|lab, machine, url| {
        let mut host = open_for_duel(Browser::new(machine, LAPTOP), url, "");
        host.click(ONLINE);
        host.shows("online");
        host.click(LEFTMOST);
        let link = host.event("room")["url"].take();
        host.shows("room");
        host.click(COPY_CODE);
        host.photograph("room");
        host.hide();
        let laptop = lab.machine();
        let mut guest = open(&laptop, LAPTOP, link.as_str().unwrap(), "party");
        host.reveal();
        host.shows("party");
        start(&mut [&mut host, &mut guest]);
        until("a hit", || {
            guest.press("Digit9");
            host.click(HOLE_9);
            tally(&recording(&mut host), 0, "hits") > 0
        });
        guest.press("Escape");
        guest.shows("match-menu");
        guest.press("ArrowDown ArrowDown ArrowDown ArrowDown Enter Enter");
        assert_same_match(&host.event("finished"), &guest.event("finished"));
        guest.visit("about:blank");
        // The room outlives its guest.
        host.event("departed");
        host.click(GO);
        host.shows("room");
    });
}

#[test]
fn two_gamepads_take_the_seats_and_score_a_hit() {
    const PADS: &str = "
        const pads = [0, 1].map((index) => ({
            index, id: 'Pad', mapping: 'standard', connected: true, axes: [0, 0, 0, 0],
            buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })),
        }));
        navigator.getGamepads = () => pads;";
    const SOUTH: usize = 0;
    const START: usize = 9;
    const DOWN: usize = 13;
    fn press(browser: &mut Browser, index: usize, pads: &[usize]) {
        for pressed in [true, false] {
            let button = json!({"pressed": pressed, "value": u8::from(pressed)});
            browser.evaluate(&format!(
                "{pads:?}.map((n) => pads[n].buttons[{index}] = {button})"
            ));
            browser.next_frame();
        }
    }
    with_site(|_, machine, url| {
        let mut browser = Browser::new(machine, LAPTOP);
        browser.prepare(PADS);
        let mut browser = open_for_duel(browser, url, "");
        press(&mut browser, DOWN, &[0]);
        press(&mut browser, SOUTH, &[0]);
        for (screen, pads) in [("fairground", &[0][..]), ("seats", &[1, 0])] {
            browser.shows(screen);
            pads.iter()
                .for_each(|&pad| press(&mut browser, SOUTH, &[pad]));
        }
        browser.shows("controls");
        press(&mut browser, START, &[0, 1]);
        browser.shows("match");
        until("a hit", || {
            press(&mut browser, SOUTH, &[1]);
            press(&mut browser, SOUTH, &[0]);
            tally(&recording(&mut browser), 0, "hits") > 0
        });
        browser.evaluate("pads.pop()");
        browser.shows("pause");
    });
}

#[test]
fn a_finger_finds_its_way_to_a_match_and_lands_a_hit() {
    with_site(|_, machine, url| {
        let mut phone = open_for_duel(Browser::new(machine, PHONE), url, "");
        assert_eq!(
            phone.evaluate("[canvas.width, canvas.height]"),
            json!([852, 393])
        );
        for (place, screen) in [(LOCAL, "fairground"), (LEFTMOST, "seats")] {
            phone.click(place);
            phone.shows(screen);
        }
        phone.press("Space");
        for screen in ["controls", "match"] {
            // Any sooner, the two taps would be one double tap.
            std::thread::sleep(std::time::Duration::from_millis(600));
            phone.next_frame();
            phone.click(GO);
            phone.shows(screen);
        }
        until("a hit", || {
            phone.press("Digit9");
            phone.click(HOLE_9);
            tally(&recording(&mut phone), 0, "hits") > 0
        });
        phone.photograph("phone");
    });
}

#[test]
fn a_pasted_name_outlasts_the_page_and_sound_waits_for_a_click() {
    const EARS: &str = "
        let loudest;
        const { start } = AudioBufferSourceNode.prototype;
        AudioBufferSourceNode.prototype.start = function (...times) {
            loudest = Math.max(loudest ?? 0, ...this.buffer.getChannelData(0));
            start.apply(this, times);
        };";
    fn type_in_name(browser: &mut Browser, keys: &str) {
        browser.click(SETTINGS);
        browser.shows("settings");
        browser.click((1100.0, 170.0));
        browser.press(keys);
    }
    with_site(|_, machine, url| {
        let mut browser = Browser::new(machine, LAPTOP);
        browser.prepare(EARS);
        browser.visit(url);
        browser.shows("title");
        browser.next_frame();
        assert!(browser.evaluate("loudest").is_null());
        type_in_name(&mut browser, "KeyP KeyI Control+KeyA Control+KeyC");
        browser.press("Control+KeyV Control+KeyV");
        keeps(&mut browser, "settings.toml", &["name = \"PIPI\""]);
        until("music", || browser.evaluate("loudest > 0.01") == true);
        browser.visit(url);
        browser.shows("title");
        type_in_name(&mut browser, "End KeyN");
        keeps(&mut browser, "settings.toml", &["name = \"PIPIN\""]);
    });
}

#[test]
fn the_switch_goes_off_when_the_browser_leaves_full_screen() {
    with_site(|_, machine, url| {
        let mut browser = open(machine, LAPTOP, url, "title");
        browser.click(SETTINGS);
        browser.shows("settings");
        browser.click((1100.0, 445.0));
        keeps(&mut browser, "settings.toml", &["full_screen = true"]);
        until("full screen", || {
            browser.evaluate("!!document.fullscreenElement") == true
        });
        browser.evaluate("document.exitFullscreen()");
        keeps(&mut browser, "settings.toml", &["full_screen = false"]);
    });
}

#[test]
fn a_replay_is_downloaded_after_a_reload_and_opened_again() {
    with_site(|lab, machine, url| {
        let laptop = lab.machine();
        let (mut host, mut browser) = meet_desktop([machine, &laptop], url, "--frames 120");
        browser.event("finished");
        browser.stored("replays");
        browser.visit(url);
        browser.shows("title");
        browser.click(REPLAYS);
        browser.shows("replays");
        browser.click((830.0, 172.0));
        let is_replay = |path: &PathBuf| path.extension().is_some_and(|end| end == "replay");
        let home = browser.home.path().to_owned();
        let download = || {
            home.read_dir()
                .unwrap()
                .map(|file| file.unwrap().path())
                .find(is_replay)
        };
        until("a download", || download().is_some());
        browser.photograph("replays");
        let file = download().unwrap();
        let mut verifier = machine.verbena(&format!("replay verify {}", file.display()));
        assert_eq!(
            verifier.event("verified")["checksum"],
            host.event("finished")["checksum"]
        );

        browser.call(
            "Page.setInterceptFileChooserDialog",
            json!({"enabled": true}),
        );
        browser.click((1080.0, 58.0));
        until("the chooser", || {
            browser.evaluate("!!document.querySelector('input').onchange") == true
        });
        let chooser = json!({"expression": "document.querySelector('input')"});
        let chooser = browser.call("Runtime.evaluate", chooser)["result"]["objectId"].take();
        browser.call(
            "DOM.setFileInputFiles",
            json!({"objectId": chooser, "files": [file]}),
        );
        browser.shows("replay");
    });
}

#[test]
fn a_browser_without_webgl_or_webrtc_is_told_so() {
    with_site(|_, machine, url| {
        let mut browser = Browser::new(machine, LAPTOP);
        for (script, missing) in [
            ("delete window.RTCPeerConnection", "needs WebRTC"),
            (
                "HTMLCanvasElement.prototype.getContext = () => null",
                "needs WebGL",
            ),
        ] {
            browser.prepare(script);
            browser.visit(url);
            until(missing, || {
                browser
                    .evaluate("document.body?.innerText")
                    .to_string()
                    .contains(missing)
            });
        }
        browser.photograph("no-webgl");
    });
}

#[test]
fn the_download_is_under_two_and_a_half_megabytes() {
    with_site(|_, machine, url| {
        let mut browser = open(machine, LAPTOP, url, "title");
        let sizes = "performance.getEntries().map((entry) => entry.transferSize ?? 0)";
        let bytes = browser.evaluate(&format!("{sizes}.reduce((sum, size) => sum + size)"));
        let bytes = bytes.as_u64().unwrap();
        assert!((500_000..2_500_000).contains(&bytes), "{bytes} bytes");
    });
}

#[test]
fn a_browser_with_no_udp_plays_through_the_server() {
    with_site(|lab, machine, url| {
        let office = lab.home(crate::lab::Nat::Cone);
        office.block_udp();
        let (mut host, mut browser) = meet_desktop([machine, &office], url, "--frames 120");
        let result = host.event("finished");
        assert_same_match(&browser.event("finished"), &result);
        assert_eq!(result["transport"], "tcp");
    });
}
