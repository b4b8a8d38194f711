//! A match between bots with no clock at all, for tests and benchmarks.

use crate::bots::{Bot, Level};
use crate::replay::{Ending, MatchLog};
use crate::sim::{GameId, PerSlot, Setup};

/// [`bot_match_of`] the game as it ships, for two.
pub fn bot_match(game: GameId, seed: u64, frame_limit: u32) -> MatchLog {
    bot_match_of(Setup::new(game, seed), frame_limit)
}

/// The closed log of hard bots, stopped after `frame_limit` frames if it lasts that long.
pub fn bot_match_of(setup: Setup, frame_limit: u32) -> MatchLog {
    let (game, seed, players) = (setup.game(), setup.seed(), setup.players());
    let mut bots = PerSlot::from_fn(players, |slot| {
        Bot::for_slot(game, Level::Hard, slot, !seed ^ slot.index() as u64)
    });
    let names = PerSlot::from_fn(players, |slot| format!("Bot {}", slot.index() + 1));
    let mut now = setup.start();
    let mut log = MatchLog::for_slots(setup, names);
    while log.frames() < frame_limit && now.ranks().is_none() {
        let inputs = PerSlot::from_iter(bots.iter_mut().map(|bot| bot.input(&now, &now)));
        now.step_slots(&inputs);
        log.push_slots(&inputs, now.checksum());
    }
    log.end(now.ranks().map_or(Ending::FrameLimit, |_| Ending::Played));
    log
}
