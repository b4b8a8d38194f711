//! From a touch on an emulated phone to the step that uses it, in the real window, beside the
//! network's own delay: the same touches on a blank page, sent by a bare websocket to a program
//! that does nothing. Our page sends those too, which shows what its drawing costs.
//!
//! `cargo bench --workspace --features e2e --bench phone`

#![allow(
    dead_code,
    unused_imports,
    reason = "the end-to-end tests use the rest"
)]

#[path = "../tests/e2e/browser/chromium.rs"]
mod chromium;
#[path = "../tests/e2e/browser/controller.rs"]
mod controller;
#[path = "../tests/e2e/display.rs"]
mod display;
#[path = "../tests/e2e/lab/mod.rs"]
mod lab;

use std::net::TcpListener;
use std::time::{Duration, SystemTime};

use controller::Controller;
use display::Display;
use lab::{Lab, Line, Machine, Program};
use serde_json::json;

const TAPS: usize = 200;
const FRAME_MS: f64 = 1000.0 / 60.0;
const MS_A_DAY: f64 = 86_400_000.0;
const SINK_PORT: u16 = 9000;
/// Round trips and their jitter: a cable, good Wi-Fi, and busy Wi-Fi.
const LINES: [(u32, u32); 3] = [(0, 0), (10, 2), (40, 10)];

fn main() {
    match std::env::args().nth(1).as_deref() {
        Some("sink") => sink(),
        Some("--bench") => {
            println!(
                "round trip | network | blank page |     our page | to the step | added: median, 95th percentile, in frames"
            );
            LINES.into_iter().for_each(measure);
        }
        _ => {}
    }
}

/// Prints when each message comes. All the lab's machines have one clock.
fn sink() {
    let listener = TcpListener::bind(("0.0.0.0", SINK_PORT)).unwrap();
    println!("{}", json!({"event": "ready"}));
    for stream in listener.incoming() {
        let mut socket = tungstenite::accept(stream.unwrap()).unwrap();
        while socket.read().is_ok_and(|message| message.is_text()) {
            let now = SystemTime::UNIX_EPOCH.elapsed().unwrap();
            println!(
                "{}",
                json!({"event": "came", "ms": now.as_secs_f64() * 1000.0})
            );
        }
    }
}

fn measure((rtt_ms, jitter_ms): (u32, u32)) {
    let (lab, display) = (Lab::new(), Display::new());
    let line = Line {
        rtt_ms,
        jitter_ms,
        loss_percent: 0,
    };
    let (machine, handset) = (
        lab.machine(),
        if rtt_ms == 0 {
            lab.machine()
        } else {
            lab.distant(line)
        },
    );
    let mut command = machine.command(std::env::current_exe().unwrap());
    command.arg("sink");
    let mut sink = Program::start(command);
    sink.event("ready");

    let arguments = "local --p1 bot --p2 phone --option round_frames=36000";
    let mut command = display.verbena_command_on(&machine, arguments);
    command.env("VERBENA_LOG", "debug");
    let mut game = Program::start(command);
    let url = game.text("phone", "url");
    // Small, so that drawing in software keeps up with a monitor.
    let mut window = display.window(game, "seats", [320, 180]);
    let mut phone = Controller::new(&handset);
    phone
        .browser
        .call("Page.setBypassCSP", json!({"enabled": true}));
    phone.join(&url, "Ana");
    window.shows("match");
    let place = phone.wait_for(&controller::button("hole-5"));
    let ours = tap(&mut phone, place, &machine, &mut sink);
    let log = window.program.transcript();
    let stepped = log
        .lines()
        .filter(|line| line.contains("a step takes a press"));
    let stepped = Vec::from_iter(stepped.map(time_of_day_ms));
    assert_eq!(stepped.len(), TAPS, "taps were lost or doubled");

    phone.browser.visit("about:blank");
    std::thread::sleep(Duration::from_secs(1));
    phone.browser.evaluate(
        "addEventListener('touchstart', (event) => event.preventDefault(), { passive: false })",
    );
    let blank = tap(&mut phone, place, &machine, &mut sink);

    let median = |from, to| percentile_ms(50, from, to);
    let added_frames = |percent| {
        let baseline = percentile_ms(percent, &blank.touched, &blank.came);
        (percentile_ms(percent, &ours.touched, &stepped) - baseline) / FRAME_MS
    };
    println!(
        "{rtt_ms:>7} ms | {:>4.1} ms | {:>7.1} ms | {:>9.1} ms | {:>8.1} ms | {:.2}, {:.2}",
        median(&ours.heard, &ours.came),
        median(&blank.touched, &blank.came),
        median(&ours.touched, &ours.came),
        median(&ours.touched, &stepped),
        added_frames(50),
        added_frames(95),
    );
}

/// When each tap was made, reached the page's scripts, and reached the sink.
struct Taps {
    touched: Vec<f64>,
    heard: Vec<f64>,
    came: Vec<f64>,
}

/// Taps whatever page is open, which also tells the sink of each tap.
fn tap(phone: &mut Controller, place: [f64; 2], machine: &Machine, sink: &mut Program) -> Taps {
    phone.browser.evaluate(&format!(
        "new Promise((done) => {{
            window.bare = Object.assign(new WebSocket('ws://{}:{SINK_PORT}'), {{ onopen: done }});
            window.times = [];
            addEventListener('pointerdown', ({{ timeStamp }}) => {{
                times.push([timeStamp, performance.now()].map((ms) => performance.timeOrigin + ms));
                bare.send('');
            }}, true);
        }})",
        machine.ip()
    ));
    std::thread::sleep(Duration::from_secs(2));
    for tap in 0..TAPS as u64 {
        phone.press(place);
        // Uneven, so that taps fall at every moment of a frame.
        std::thread::sleep(Duration::from_millis(50 + tap * 7 % 17));
        phone.lift();
        std::thread::sleep(Duration::from_millis(60));
    }
    let times = phone.browser.evaluate("bare.close(), times");
    let times: Vec<(f64, f64)> = serde_json::from_value(times).unwrap();
    assert_eq!(times.len(), TAPS, "the browser dropped a touch");
    let (touched, heard) = times.into_iter().unzip();
    let came = Vec::from_iter((0..TAPS).map(|_| sink.event("came")["ms"].as_f64().unwrap()));
    Taps {
        touched,
        heard,
        came,
    }
}

/// Of the times between two moments of each tap, whichever day they count from.
fn percentile_ms(percent: usize, from: &[f64], to: &[f64]) -> f64 {
    let between = |(from, to): (&f64, &f64)| (to - from + 1000.0).rem_euclid(MS_A_DAY) - 1000.0;
    let mut times = Vec::from_iter(from.iter().zip(to).map(between));
    times.sort_by(f64::total_cmp);
    times[times.len() * percent / 100]
}

/// Of a line that begins like `2026-01-31T23:59:59.123456Z`.
fn time_of_day_ms(line: &str) -> f64 {
    let (_, time) = line.split_once('T').unwrap();
    let parts = time.split_once('Z').unwrap().0.split(':');
    1000.0 * parts.fold(0.0, |sum, part| 60.0 * sum + part.parse::<f64>().unwrap())
}
