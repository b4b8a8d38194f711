//! Plans that take no thought, and so shouldn't win.

use super::suggest::{Aim, plans, ranked, suggest, work};
use crate::bots::{Sight, Strategy};
use crate::sim::trial::{Board, Command, Route, Trial, Tuning};
use crate::sim::{Input, Slot, listed};

listed! {
    /// A way to play without thinking.
    pub enum Plan {
        /// Lets every turn run out.
        Idle = "idle",
        /// Takes each unit to a generator of its own, and never leaves it.
        Camping = "camping",
        /// Presses through the defaults, and so plays every suggestion.
        Hammering = "hammering",
        /// Keeps the survivors behind one another, and the Trapper behind the first of them.
        Following = "following",
    }
}

/// A slot that keeps to a plan.
pub struct Lazy {
    pub plan: Plan,
    pub slot: Slot,
}

impl Strategy<Trial> for Lazy {
    fn input(&mut self, sight: &Sight<Trial>) -> Input {
        let state = &sight.confirmed;
        let command = (state.mover() == Some(self.slot))
            .then(|| self.plan.command(&sight.tuning, &state.board()));
        (command.flatten()).map_or(Input::NEUTRAL, |command| command.input(state.turn()))
    }
}

impl Plan {
    fn command(self, tuning: &Tuning, board: &Board) -> Option<Command> {
        let walker = || board.movable().next().filter(|&unit| board.walks(unit));
        let own = match self {
            Self::Idle => return None,
            Self::Hammering => None,
            Self::Camping => walker().and_then(|unit| {
                let camp = board.map().generators()[unit.row().dealt];
                if board[unit].zone() == camp {
                    (ranked(tuning, board, unit).into_iter()).find(|it| it.route == Route::STAY)
                } else {
                    plans(tuning, board, unit, Aim::Zone(camp)).first().copied()
                }
            }),
            Self::Following => walker().and_then(|unit| {
                plans(tuning, board, unit, *work(board, unit).first()?)
                    .first()
                    .copied()
            }),
        };
        own.or_else(|| suggest(tuning, board))
    }
}
