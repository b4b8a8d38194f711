//! Proves determinism, and explains a desync when there is one.

mod campaign;
mod duel;
mod finding;
mod link;
mod plan;
mod players;
mod referee;
mod ring;
mod sync_test;
#[cfg(test)]
mod tests;

pub(crate) use campaign::{Campaign, FailedMatch, GameTally, Tally};
pub use duel::Duel;
pub(crate) use finding::{Desync, Finding};
pub use link::{Conditions, simulated_link};
pub(crate) use plan::{Fault, Fixed};
