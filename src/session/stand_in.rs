//! Plays for this machine's people while its screen isn't drawn, so that the others needn't wait.

use std::time::Duration;

use super::patience::REPLACED_AFTER;
use super::{Frontend, Party, Scene};
use crate::bots::{Bot, Level};
use crate::replay::MatchLog;
use crate::sim::{GameId, Input, MAX_SLOTS, Slot};

/// How well a bot plays in the place of someone who is away.
pub(super) const LEVEL: Level = Level::Normal;

/// At first it holds each person's last input, as the others would guess. Then bots take over.
#[derive(Default)]
pub(super) struct StandIn {
    /// How long the screen has been away.
    pub absence: Duration,
    /// The match that `slots` are of.
    seed: u64,
    slots: [Option<(Input, Option<Bot>)>; MAX_SLOTS],
    game: Option<GameId>,
}

impl StandIn {
    pub fn attend(&mut self, game: GameId, seed: u64) {
        if (self.game, self.seed) != (Some(game), seed) {
            (self.game, self.seed, self.slots) = (Some(game), seed, Default::default());
        }
    }
}

impl Frontend for StandIn {
    fn begin(&mut self, _: &MatchLog, _: &Party) {}

    fn input(&mut self, slot: Slot, scene: Scene<'_>) -> Input {
        let (held, bot) = self.slots[slot.index()].get_or_insert_with(|| {
            let seed = !self.seed ^ slot.index() as u64;
            let bot = self.game.map(|game| Bot::for_slot(game, LEVEL, slot, seed));
            (scene.predicted.slot_inputs()[slot], bot)
        });
        match bot.as_mut().filter(|_| self.absence >= REPLACED_AFTER) {
            Some(bot) => bot.input(scene.predicted, scene.confirmed),
            None => *held,
        }
    }
}
