//! A stage with no screen, played by bots.

use super::{Scene, Stage};
use crate::bots::{Bot, Level};
use crate::replay::MatchLog;
use crate::sim::{Input, Rng, Seat};

/// Gives each match fresh bots. A seat with no level presses nothing.
pub struct BotStage {
    levels: [Option<Level>; 2],
    seeds: Rng,
    bots: [Option<Bot>; 2],
}

impl BotStage {
    /// Bots of these levels, by seat, whose choices follow from `seed`.
    pub fn new(levels: [Option<Level>; 2], seed: u64) -> Self {
        // Inverted, so that a match with the same seed shares no numbers with its bots.
        Self {
            levels,
            seeds: Rng::new(!seed),
            bots: [None, None],
        }
    }
}

impl Stage for BotStage {
    fn begin(&mut self, log: &MatchLog, _: Option<Seat>) {
        self.bots = Seat::BOTH.map(|seat| {
            let level = self.levels[seat.index()]?;
            Some(Bot::new(
                log.setup().game(),
                level,
                seat,
                self.seeds.next_u64(),
            ))
        });
    }

    fn input(&mut self, seat: Seat, scene: Scene<'_>) -> Input {
        let bot = self.bots[seat.index()].as_mut();
        bot.map_or(Input::NEUTRAL, |bot| {
            bot.input(scene.predicted, scene.confirmed)
        })
    }
}
