//! Logs for tests.

use super::MatchLog;
pub use crate::session::{bot_match, bot_match_of};
use crate::sim::{GameId, Setup};

/// Each game with each number of players that it takes.
pub fn setups(seed: u64) -> Vec<Setup> {
    let sized = |game: GameId| {
        (2..=crate::sim::MAX_SLOTS).map(move |players| {
            let mut setup = Setup::new(game, seed);
            setup.set_players(players).unwrap();
            setup
        })
    };
    GameId::ALL.iter().copied().flat_map(sized).collect()
}

/// `log` as it stood, still open, after `frames` frames.
pub fn prefix(log: &MatchLog, frames: u32) -> MatchLog {
    replayed(log, frames, None).0
}

/// `log` as a machine would have kept it whose state went wrong at `frame`, and that state.
pub fn faulty(log: &MatchLog, frame: u32) -> (MatchLog, Vec<u8>) {
    replayed(log, log.frames(), Some(frame))
}

fn replayed(log: &MatchLog, frames: u32, fault: Option<u32>) -> (MatchLog, Vec<u8>) {
    let mut simulation = log.setup().start();
    let mut copy = MatchLog::for_slots(log.setup().clone(), log.slot_names().clone());
    let mut damaged = Vec::new();
    for inputs in log.inputs_from(0).take(frames as usize) {
        simulation.step_slots(&inputs);
        if fault == Some(simulation.frame()) {
            simulation.inject_fault(None);
            damaged = simulation.bytes().to_vec();
        }
        copy.push_slots(&inputs, simulation.checksum());
    }
    (copy, damaged)
}
