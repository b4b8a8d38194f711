//! Spectators. They get the host's confirmed inputs and play them, so they can join at any time,
//! never roll back, and are never waited for.

mod audience;
mod feed;
mod spectator;

pub(super) use audience::Audience;
pub use spectator::SpectatorSession;
