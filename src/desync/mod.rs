//! Proves determinism, and explains a desync when there is one.

mod campaign;
mod churn;
mod finding;
mod link;
mod network;
mod party;
mod plan;
mod players;
mod recording_frontend;
mod referee;
mod ring;
mod sync_test;
#[cfg(test)]
mod tests;

pub(crate) use campaign::{Campaign, FailedMatch, GameTally, Tally};
pub(crate) use finding::{Desync, Finding};
pub use link::{Conditions, SimulatedPath, simulated_link};
#[cfg(test)]
pub use party::Member;
pub use party::{Activity, SimulatedParty};
pub(crate) use plan::{Choices, Fixed};
