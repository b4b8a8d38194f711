//! Ways to play without watching the ghosts. None of them should pay.

use super::brawler::{platform_ahead, steer};
use super::player::{Follows, Player, Style};
use crate::bots::{Level, Sight, Strategy};
use crate::sim::ghost_yard::{Controls, Direction, GhostYard, Phase};
use crate::sim::{Input, Slot, listed};

listed! {
    pub(super) enum Plan {
        /// Presses nothing.
        Idle = "idling",
        /// Gives the same answer every time, and stays on it.
        Camping = "camping",
        /// Goes for sweets, guesses, and holds both buttons down.
        Hammering = "hammering",
        /// Plays as a normal bot does, but always goes where most of the others go.
        Following = "following",
    }
}

pub(super) struct Lazy {
    plan: Plan,
    slot: Slot,
    /// A normal bot with no memory, whose controls a plan changes.
    player: Player,
}

impl Lazy {
    pub fn new(plan: Plan, slot: Slot, seed: u64) -> Self {
        let style = Style {
            recall_percent: 0,
            follows: match plan {
                Plan::Following => Follows::Always,
                _ => Follows::Never,
            },
            ..Style::at(Level::Normal)
        };
        let player = Player::new(style, slot, seed);
        Self { plan, slot, player }
    }
}

impl Strategy<GhostYard> for Lazy {
    fn input(&mut self, sight: &Sight<GhostYard>) -> Input {
        let (tuning, state) = (&sight.tuning, &sight.predicted);
        let mut controls = Controls::from(self.player.input(sight));
        match (self.plan, state.phase()) {
            (Plan::Idle, _) => return Input::NEUTRAL,
            (Plan::Camping, Phase::Reading) => controls.pick = Some(Direction::Up),
            (Plan::Camping, Phase::Arena) => {
                let goal = platform_ahead(tuning, state, Direction::Up);
                controls.stick = steer(tuning, state, self.slot, goal);
            }
            (Plan::Hammering, _) if state.hunters_move() => {
                (controls.shove, controls.ability) = (true, true);
            }
            _ => {}
        }
        controls.into()
    }
}
