//! How far from the truth a rival's mallet is drawn, beside repeating the last pointer.
//!
//! `cargo bench --bench forecast [-- TRACE...]`. The figures don't depend on the machine.

mod bots;
mod people;

use std::process::ExitCode;

use verbena::internals::games::molehole::{MoleHole, Pair, Point, State, pair};
use verbena::sim::Simulation;

fn state(simulation: &Simulation) -> &State {
    simulation.state::<MoleHole>().expect("a match of MoleHole")
}

/// How far off the forecast was in each frame, and how far repeat-last, in hole spacings.
#[derive(Clone, Default)]
struct Errors(Vec<[f32; 2]>);

impl Errors {
    fn add(&mut self, shown: [Pair; 2], truth: &State) {
        let [x, y] = pair(truth.mallet.position);
        let error = |shown: Pair| (shown[0] - x).hypot(shown[1] - y) / Point::SPACING as f32;
        self.0.push(shown.map(error));
    }

    /// Prints their 95th percentiles, and says whether those meet the target.
    fn print(&self, hand: &str, max_ratio: f32) -> bool {
        let [forecast, repeat_last] = [0, 1].map(|way| {
            let mut errors = Vec::from_iter(self.0.iter().map(|error| error[way]));
            errors.sort_unstable_by(f32::total_cmp);
            errors[errors.len() * 95 / 100]
        });
        let ratio = forecast / repeat_last;
        let holds = ratio <= max_ratio;
        let verdict = if holds { "ok" } else { "MISSED" };
        println!(
            "{hand:<36}{repeat_last:>11.3}{forecast:>10.3}{ratio:>7.2}{max_ratio:>9.2}  {verdict}"
        );
        holds
    }
}

fn main() -> ExitCode {
    println!(
        "{:<36}repeat-last  as drawn  ratio  at most",
        "p95 error, in hole spacings"
    );
    let mut holds = bots::compare();
    for path in std::env::args().skip(1).filter(|it| it != "--bench") {
        match people::read(&path) {
            Ok(trace) => {
                println!("\n{path}, {} frames ahead", people::DEPTH_FRAMES);
                holds &= people::compare(&trace);
            }
            Err(error) => {
                eprintln!("{path}: {error}");
                return ExitCode::from(2);
            }
        }
    }
    ExitCode::from(u8::from(!holds))
}
