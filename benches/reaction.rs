//! From a key's press to the drawn frame that shows it, in the real window: Pin coming out of a hole.
//! The baseline is a bare macroquad program that changes colour.
//!
//! `cargo bench --workspace --features e2e --bench reaction`

#![allow(
    dead_code,
    unused_imports,
    reason = "the end-to-end tests use the rest"
)]

#[path = "../tests/e2e/display.rs"]
mod display;
#[path = "../tests/e2e/lab/mod.rs"]
mod lab;

use std::fs::File;
use std::os::unix::fs::FileExt;
use std::thread::sleep;
use std::time::{Duration, Instant};

use display::Display;
use lab::{Lab, Line, Program};
use macroquad::prelude::{BLACK, WHITE, clear_background, get_last_key_pressed, next_frame};

const PRESSES: u64 = 60;
const FRAME_MS: f64 = 1000.0 / 60.0;
/// A quarter of the canvas, so that drawing in software is as quick as a graphics card's.
const WINDOW: [u32; 2] = [320, 180];
/// The size of a [`Display`].
const SCREEN: [u64; 2] = [1920, 1080];
/// The keys of two holes, and a pixel of the window in the mouth of each.
const HOLES: [(&str, [u64; 2]); 2] = [("7", [116, 63]), ("9", [204, 63])];
/// Longer than Pin must stay in one hole, and shorter than he may.
const GAP: Duration = Duration::from_millis(750);
const STILLNESS: Duration = Duration::from_millis(100);
const MATCH: &str = "--game molehole --option round_frames=36000";

/// Gives the time of each press, in milliseconds.
type Measure = fn(&Screen) -> Vec<f64>;

fn main() {
    match std::env::args().nth(1).as_deref() {
        Some("bare") => bare(),
        Some("--bench") => {
            println!(
                "| | median | 95th percentile | mean, in frames | presses |\n{}|",
                "| --- ".repeat(5)
            );
            let rows: [(&str, Measure); 3] = [
                ("baseline", baseline),
                ("local", local),
                ("at 100 ms", online),
            ];
            for (name, measure) in rows {
                let mut times = measure(&Screen::new());
                assert!(
                    times.len() as u64 > PRESSES / 2,
                    "the holes were seldom still"
                );
                times.sort_by(f64::total_cmp);
                println!(
                    "| {name} | {:.1} ms | {:.1} ms | {:.2} | {} |",
                    times[times.len() / 2],
                    times[times.len() * 95 / 100],
                    times.iter().sum::<f64>() / times.len() as f64 / FRAME_MS,
                    times.len()
                );
            }
        }
        _ => {}
    }
}

/// Changes colour at each key, at the game's own highest frame rate.
fn bare() {
    macroquad::Window::new("Verbena", async {
        println!(r#"{{"event": "screen", "name": "bare"}}"#);
        let mut is_lit = false;
        loop {
            let began = Instant::now();
            is_lit ^= get_last_key_pressed().is_some();
            clear_background(if is_lit { WHITE } else { BLACK });
            next_frame().await;
            sleep(Duration::from_millis(4).saturating_sub(began.elapsed()));
        }
    });
}

fn baseline(screen: &Screen) -> Vec<f64> {
    let program = std::env::current_exe().unwrap();
    let bare = Program::start(screen.display.command(program.to_str().unwrap(), "bare"));
    let _window = screen.display.window(bare, "bare", WINDOW);
    screen.time_presses()
}

fn local(screen: &Screen) -> Vec<f64> {
    let game = (screen.display).verbena(&format!("local {MATCH} --p1 mouse --p2 keys"));
    let _window = screen.display.window(game, "match", WINDOW);
    screen.time_presses()
}

/// The guest is Pin, and the host's gavel rests.
fn online(screen: &Screen) -> Vec<f64> {
    let (lab, other) = (Lab::new(), Display::new());
    let line = Line {
        rtt_ms: 100,
        jitter_ms: 10,
        loss_percent: 0,
    };
    let (here, there) = (lab.machine(), lab.distant(line));
    let mut host = other.verbena_on(
        &here,
        &format!("host --listen 9000 --stun none --players 2 {MATCH}"),
    );
    let code = host.text("room", "code");
    let join = format!("join {}:9000/{code} --stun none", here.ip());
    let guest = screen.display.verbena_on(&there, &join);
    let mut windows = [
        other.window(host, "party", WINDOW),
        screen.display.window(guest, "party", WINDOW),
    ];
    for next in ["controls", "match"] {
        // Time enough to measure the line.
        sleep(Duration::from_secs(3));
        windows
            .iter()
            .for_each(|it| it.send("mousemove 1 170 key Return"));
        windows.iter_mut().for_each(|it| it.shows(next));
    }
    screen.time_presses()
}

/// A display whose pixels can be read, since it keeps them in a file.
struct Screen {
    display: Display,
    pixels: File,
    _folder: tempfile::TempDir,
}

impl Screen {
    fn new() -> Self {
        let folder = tempfile::tempdir_in("/dev/shm").unwrap();
        let display = Display::with_options(&["-fbdir".as_ref(), folder.path().as_ref()]);
        Self {
            display,
            pixels: File::open(folder.path().join("Xvfb_screen0")).unwrap(),
            _folder: folder,
        }
    }

    /// The pixels are the end of the file, four bytes to each.
    fn pixel(&self, [x, y]: [u64; 2]) -> [u8; 3] {
        let start = self.pixels.metadata().unwrap().len() - 4 * SCREEN[0] * SCREEN[1];
        let mut colour = [0; 3];
        (self
            .pixels
            .read_exact_at(&mut colour, start + 4 * (y * SCREEN[0] + x)))
        .unwrap();
        colour
    }

    /// How long the pixel takes to change plainly, unless that is more than `limit`.
    fn change(
        &self,
        place: [u64; 2],
        from: [u8; 3],
        since: Instant,
        limit: Duration,
    ) -> Option<Duration> {
        while since.elapsed() < limit {
            let now = self.pixel(place);
            if now
                .iter()
                .zip(from)
                .any(|(now, from)| now.abs_diff(from) > 40)
            {
                return Some(since.elapsed());
            }
            sleep(Duration::from_micros(300));
        }
        None
    }

    /// In milliseconds. A press is left out if its hole wasn't still, as when a box lands there.
    fn time_presses(&self) -> Vec<f64> {
        let mut keys = Program::start(self.display.command("xdotool", "-"));
        keys.type_line("mousemove 1 170");
        // The countdown.
        sleep(Duration::from_secs(5));
        let time_one = |press: u64| {
            let (key, place) = HOLES[press as usize % HOLES.len()];
            // Uneven, so that presses fall at every moment of a frame.
            sleep(GAP + Duration::from_millis(press * 7 % 17));
            let before = self.pixel(place);
            let stirred = self.change(place, before, Instant::now(), STILLNESS);
            let pressed = Instant::now();
            keys.type_line(&format!("keydown --delay 0 {key}"));
            let shown = self.change(place, before, pressed, GAP);
            keys.type_line(&format!("keyup --delay 0 {key}"));
            stirred
                .is_none()
                .then(|| shown.unwrap_or(GAP).as_secs_f64() * 1000.0)
        };
        (0..PRESSES).filter_map(time_one).collect()
    }
}
