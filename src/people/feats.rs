//! The feats, and the hat that each wins. Half of them need no win, so that a child collects too.

use crate::session::Hat;
use crate::sim::{GameId, listed};

listed! {
    /// Something to achieve, once. They are in the order of their hats.
    pub enum Feat {
        /// Finish a match.
        FirstMatch = "first-match",
        /// Finish a match of each game.
        EveryGame = "every-game",
        /// Finish a match on each board.
        EveryBoard = "every-board",
        /// Win MoleHole.
        MoleHole = "molehole",
        /// Win Ghost Yard.
        GhostYard = "ghost-yard",
        /// Win The Trial.
        Trial = "trial",
        /// Finish ahead of a Hard bot.
        HardBot = "hard-bot",
        /// Win three matches running.
        ThreeRunning = "three-running",
        /// See a night to its end.
        Night = "night",
        /// Win a night.
        NightWon = "night-won",
        /// Get one of a night's awards.
        Award = "award",
        /// Play with someone at another machine.
        FarAway = "far-away",
    }
}

impl Feat {
    /// What it wins.
    pub fn hat(self) -> Hat {
        Hat::ALL[self as usize]
    }

    /// The one that has a game's name, if any has.
    pub(super) fn for_winning(game: GameId) -> Option<Self> {
        Self::ALL.into_iter().find(|it| it.name() == game.name())
    }
}
