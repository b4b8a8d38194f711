//! The short lists that players choose from.

use crate::sim::listed;

listed! {
    /// One of four directions. Every choice is made with one, so that keys, pads and pointers
    /// need no cursor. The classic yard's platforms are in this order, from the top.
    pub enum Direction {
        /// The first hunter, ability or platform.
        Up,
        /// The second.
        Left,
        /// The third.
        Right,
        /// The fourth.
        Down,
    }
}

listed! {
    /// Who a player plays as (G3).
    pub enum Hunter {
        /// Average in everything.
        AllRounder = "all-rounder",
        /// Slow, and hard to move.
        Heavy = "heavy",
        /// Fast and light.
        Quick = "quick",
        /// Has shorter cooldowns.
        Tinkerer = "tinkerer",
    }
}

listed! {
    /// What a hunter can use, beside the shove, for one round (G4).
    pub enum Ability {
        /// Throws rivals back, along a cone in front.
        Blast = "blast",
        /// A thrown trap that roots rivals.
        Snare = "snare",
        /// A barrier that only its owner passes.
        Wall = "wall",
    }
}

listed! {
    /// Where a party is played (G35).
    pub enum Board {
        /// Grass, with four tombs to go round and be thrown against.
        Yard = "yard",
        /// Open ice, on which hunters are slow to start and to stop.
        Pond = "pond",
        /// The platforms circle a pole, and hunters must walk along with them.
        Carousel = "carousel",
    }
}
