//! Does ping pick the winner of MoleHole? Bots that see the predicted screen play over simulated
//! links, beside the same matches with no lag.
//!
//! `cargo bench --bench lag [-- MATCHES]`. Time is simulated, so the figures don't depend on the
//! machine.

mod duel;
mod party;

use std::process::ExitCode;

use verbena::internals::desync::{Conditions, SimulatedParty, SimulatedPath};
use verbena::internals::games::molehole::{MoleHole, Phase, State};
use verbena::internals::session::Frontend;
use verbena::sim::Setup;

const DEFAULT_MATCHES: u32 = 200;
const MAX_HIT_RATE_SHIFT: f64 = 3.0;

fn line(rtt_ms: u32) -> SimulatedPath {
    Conditions::new(rtt_ms, rtt_ms / 20, 0.0).into()
}

fn uncompensated(setup: &Setup) -> Setup {
    let mut setup = setup.clone();
    setup.set("max_lag_frames", 0).expect("in range");
    setup
}

/// Plays one match, and gives its last state.
fn play_out(party: &mut SimulatedParty<impl Frontend>) -> State {
    while !party.is_over() {
        party.tick_one_match();
    }
    let scene = party.members[0].session.as_ref().and_then(|it| it.scene());
    let last = scene.and_then(|scene| scene.confirmed.state::<MoleHole>());
    let last = last.filter(|last| last.phase() == Phase::Over);
    *last.expect("the match was played to its end")
}

fn verdict(holds: bool) -> &'static str {
    if holds { "ok" } else { "MISSED" }
}

fn main() -> ExitCode {
    let matches = std::env::args().find_map(|argument| argument.parse().ok());
    let matches = matches.unwrap_or(DEFAULT_MATCHES).max(1);
    println!(
        "{matches} matches between normal bots for each row; jitter is 5% of the round trip\n"
    );
    let held = [duel::compare(matches), party::compare(matches)];
    ExitCode::from(u8::from(held.contains(&false)))
}
