//! The state that the second rules add: more players, treats, boards and the helping hand.

use bytemuck::{Pod, Zeroable};
use serde::Serialize;

use super::{Flag, Hole, Holes, Lag, Pin, Player, State, StoredBoard, StoredHole, StoredTreat};
use crate::sim::{MAX_SLOTS, Rng, Slot, listed};

listed! {
    /// Where a party is played (P4).
    #[derive(Serialize)]
    #[serde(rename_all = "kebab-case")]
    pub enum Board {
        /// Nine holes and nothing else.
        Meadow = "meadow",
        /// The tide floods a row, and leaves rich treats there.
        Beach = "beach",
        /// A belt carries the treats round, under machines that make them bigger.
        Factory = "factory",
    }
}

listed! {
    /// What moles eat. A bigger one is worth more, and takes longer (M31).
    #[derive(Serialize, PartialOrd, Ord)]
    #[serde(rename_all = "kebab-case")]
    pub enum Treat {
        /// Quick and safe.
        Small = "small",
        /// Safe if the gavel is far away.
        Medium = "medium",
        /// Safe only while the gavel is busy.
        Large = "large",
    }
}

/// The part of a [`State`] that the first rules lack. They count in it, but never read it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub(super) struct Party {
    /// How many play besides the first two.
    pub more_players: u32,
    pub players: [Player; MAX_SLOTS - 2],
    /// These four go on where the first mole's fields of [`State`] end. The last place is never
    /// played in: it stands for whoever is no mole.
    pub pins: [Pin; MAX_SLOTS - 1],
    pub traps: [Holes; MAX_SLOTS - 1],
    pub marks: [Holes; MAX_SLOTS - 1],
    pub lags: [Lag; MAX_SLOTS - 1],
    pub extras: [Extras; MAX_SLOTS],

    pub board: StoredBoard,
    /// Draws treats and tides, so that a rollback over a box's draw doesn't move them.
    pub rng: Rng,
    pub field: Field,
    /// How long the mallet's latest recovery was at its start.
    pub recovery_total_frames: i32,
}

/// What a slot has besides its [`Player`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub(super) struct Extras {
    pub record: Record,
    /// The treat in this mole's paws.
    pub paws: Spot,
    /// How much longer this appearance is for lag (M35).
    pub late_frames: i32,
    /// Points owed for lag, in ten-thousandths (M35).
    pub lag_credit: i32,
    pub has_hat: Flag,
    /// The time until a lost hat is back.
    pub hat_frames: i32,
}

/// What a player has done in the match, besides their [`Tally`](super::state::Tally).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Record {
    /// Blows that knocked them down.
    pub times_hit: i32,
    /// Treats eaten.
    pub treats: i32,
    /// The part of their score that they made with the gavel.
    pub pom_points: i32,
    /// The part that they made as a mole.
    pub pin_points: i32,
}

/// All that a party's round starts afresh.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub(super) struct Field {
    pub spots: [Spot; 9],
    pub next_treat_frames: i32,
    pub lids: Holes,
    pub is_frenzy: Flag,
    /// The row that the tide is coming for, or is in.
    pub tide_row: Holes,
    pub is_tide_in: Flag,
    /// The time until the tide or the belt next changes.
    pub board_frames: i32,
    /// Whether Pom has asked for a swing that can't start yet.
    pub is_swing_kept: Flag,
    /// The hole whose key Pom pressed, until the blow has landed (M30).
    pub gavel_key: StoredHole,
}

/// The treat on a hole, if there is one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Spot {
    pub(super) treat: StoredTreat,
    /// The time until it lands.
    pub coming_frames: i32,
    /// The time for which it then lies there.
    pub frames_left: i32,
}

impl Spot {
    /// The treat, whether it has landed or not.
    pub fn treat(&self) -> Option<Treat> {
        self.treat.get()
    }

    /// The treat, while it is only announced.
    pub fn coming(&self) -> Option<Treat> {
        self.treat().filter(|_| self.coming_frames > 0)
    }

    /// The treat, once it can be eaten.
    pub fn lying(&self) -> Option<Treat> {
        self.treat().filter(|_| self.coming_frames <= 0)
    }
}

/// A wave on the beach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tide {
    /// The three holes that it takes.
    pub row: Holes,
    /// Whether they are under water, or only about to be.
    pub is_in: bool,
    /// The time until it comes in, or goes out.
    pub frames_left: i32,
}

impl State {
    /// The board of a party. The other formats have none.
    pub fn board(&self) -> Option<Board> {
        self.party.board.get()
    }

    /// What is on a hole.
    pub fn spot(&self, hole: Hole) -> &Spot {
        &self.party.field.spots[hole.index()]
    }

    /// The treat that a mole is eating.
    pub fn eating(&self, slot: Slot) -> Option<Treat> {
        self.extras(slot).paws.treat()
    }

    /// Whether a mole wears the hard hat of the helping hand (P5).
    pub fn has_hat(&self, slot: Slot) -> bool {
        self.extras(slot).has_hat.get()
    }

    /// What a player has done in the match.
    pub fn record(&self, slot: Slot) -> &Record {
        &self.extras(slot).record
    }

    /// The lids that a party's Block has left on the holes (M34).
    pub fn lids(&self) -> Holes {
        self.party.field.lids
    }

    /// Whether the round is in its frenzy (M33).
    pub fn is_frenzy(&self) -> bool {
        self.party.field.is_frenzy.get()
    }

    /// The wave, from when it is announced until it has gone.
    pub fn tide(&self) -> Option<Tide> {
        let field = &self.party.field;
        (field.tide_row != Holes::NONE).then_some(Tide {
            row: field.tide_row,
            is_in: field.is_tide_in.get(),
            frames_left: field.board_frames,
        })
    }

    /// Whether a hole is under water.
    pub fn is_flooded(&self, hole: Hole) -> bool {
        (self.tide()).is_some_and(|tide| tide.is_in && tide.row.contains(hole))
    }

    /// In the factory, the time until the belt next moves.
    pub fn belt_frames(&self) -> i32 {
        self.party.field.board_frames
    }

    /// How long the mallet's latest recovery was at its start. A party's miss costs more (M31).
    pub fn recovery_total(&self) -> i32 {
        self.party.recovery_total_frames
    }

    pub(super) fn extras(&self, slot: Slot) -> &Extras {
        &self.party.extras[slot.index()]
    }

    pub(super) fn extras_mut(&mut self, slot: Slot) -> &mut Extras {
        &mut self.party.extras[slot.index()]
    }

    pub(super) fn spot_mut(&mut self, hole: Hole) -> &mut Spot {
        &mut self.party.field.spots[hole.index()]
    }
}
