//! Players made of code: what a slot can see goes in, an input comes out.
//!
//! A bot is asked once a step and never blocks. It is handed a copy of the state with its rivals'
//! secrets and the random generator blanked, so it can't cheat even by mistake.

mod bot;
mod ghost_yard;
mod molehole;
pub(crate) mod tournament;
pub(crate) mod trial;

pub use bot::{Bot, Level};
pub(crate) use bot::{Playable, Sight, Strategy};
pub(crate) use tournament::{Target, balance, in_parallel, median, play};
