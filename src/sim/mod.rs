//! The rules of the games, as pure functions of a setup and its inputs.
//!
//! Two machines must compute the same bytes from the same inputs, so nothing here may use a
//! floating-point number, a clock, I/O, hash-map order or a pointer-sized integer in its state.

#![deny(clippy::float_arithmetic, clippy::disallowed_types)]

mod catalog;
mod deed;
pub(crate) mod game;
pub(crate) mod ghost_yard;
mod help;
mod input;
mod listed;
pub(crate) mod molehole;
mod rng;
mod rules;
mod setup;
mod simulation;
mod slot;
pub(crate) mod trial;
mod tuning;

pub use catalog::GameId;
pub(crate) use catalog::with_game;
pub(crate) use deed::{Deed, Deeds};
pub use game::Outcome;
pub(crate) use game::{
    Cue, Events, Game, Viewer, points_by_rank, rank_among, ranks_by_score, sole_winner,
};
pub use help::Help;
pub use input::{Input, Seat};
pub(crate) use listed::listed;
pub(crate) use rng::Rng;
pub(crate) use rules::Rules;
pub use setup::{Setup, SetupError};
pub use simulation::{Checksum, Simulation};
pub(crate) use slot::pair;
pub use slot::{MAX_SLOTS, PerSlot, Slot};
pub use tuning::{GameOption, TuningField};
pub(crate) use tuning::{Tuning, tuning};

/// Every game steps this many times a second.
pub const FRAMES_PER_SECOND: u32 = 60;

/// No match is longer than two hours, whatever a file or a peer claims.
pub const MAX_FRAMES: u32 = 2 * 60 * 60 * FRAMES_PER_SECOND;
