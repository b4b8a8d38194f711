//! Proves determinism, and explains a desync when there is one.

mod duel;
mod link;

pub use duel::{Duel, Peer};
pub use link::{Conditions, simulated_link};
