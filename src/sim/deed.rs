//! What a player may have done most of, whether or not it won them anything.

use super::listed;

listed! {
    /// Something that a game counts for each slot.
    pub enum Deed {
        /// Treats eaten as a mole.
        Treats = "treats",
        /// Blows landed with the gavel.
        Hits = "hits",
        /// Blows taken as a mole.
        Bumps = "bumps",
        /// Sweets picked up among the ghosts.
        Sweets = "sweets",
        /// Shoves that landed.
        Shoves = "shoves",
        /// Hunches that were right.
        Hunches = "hunches",
    }
}

/// How often one player has done each [`Deed`].
pub type Deeds = [u16; Deed::COUNT];
