//! A match between bots with no clock at all, for tests and benchmarks.

use crate::bots::{Bot, Level};
use crate::replay::{Ending, MatchLog};
use crate::sim::{GameId, Seat, Setup};

/// The closed log of two hard bots, stopped after `frame_limit` frames if it lasts that long.
pub fn bot_match(game: GameId, seed: u64, frame_limit: u32) -> MatchLog {
    let setup = Setup::new(game, seed);
    let mut bots = Seat::BOTH.map(|seat| Bot::new(game, Level::Hard, seat, !seed ^ seat as u64));
    let mut now = setup.start();
    let mut log = MatchLog::new(setup, ["Bot 1".into(), "Bot 2".into()]);
    while log.frames() < frame_limit && now.outcome().is_none() {
        let inputs = bots.each_mut().map(|bot| bot.input(&now, &now));
        now.step(inputs);
        log.push(inputs, now.checksum());
    }
    log.end(now.outcome().map_or(Ending::FrameLimit, |_| Ending::Played));
    log
}
