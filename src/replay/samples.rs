//! Logs for tests.

use super::{Ending, MatchLog};
use crate::bots::{Bot, Level};
use crate::sim::{GameId, Input, Seat, Setup, Simulation};

/// A closed log of at most `frames` frames, with the inputs that `play` gives.
pub fn played(
    setup: Setup,
    frames: u32,
    mut play: impl FnMut(&Simulation) -> [Input; 2],
) -> MatchLog {
    let mut simulation = setup.start();
    let mut log = MatchLog::new(setup, ["Ana".into(), "Íñigo".into()]);
    while log.frames() < frames && simulation.outcome().is_none() {
        let inputs = play(&simulation);
        simulation.step(inputs);
        log.push(inputs, simulation.checksum());
    }
    let outcome = simulation.outcome();
    log.end(outcome.map_or(Ending::FrameLimit, |_| Ending::Played));
    log
}

/// A closed log of two hard bots.
pub fn bot_match(game: GameId, seed: u64, frames: u32) -> MatchLog {
    let mut bots = Seat::BOTH.map(|seat| Bot::new(game, Level::Hard, seat, seed + seat as u64));
    played(Setup::new(game, seed), frames, |now| {
        bots.each_mut().map(|bot| bot.input(now, now))
    })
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
    let mut copy = MatchLog::new(log.setup().clone(), log.names().clone());
    let mut damaged = Vec::new();
    for &inputs in &log.inputs()[..frames as usize] {
        simulation.step(inputs);
        if fault == Some(simulation.frame()) {
            simulation.inject_fault(None);
            damaged = simulation.bytes().to_vec();
        }
        copy.push(inputs, simulation.checksum());
    }
    (copy, damaged)
}
