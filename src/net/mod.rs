//! Finds and reaches a peer. The session sees only the [`Link`] and [`Room`] traits, which build
//! without the `net` feature so that tests can stand in for the network.

mod error;
mod link;

pub use error::NetError;
pub use link::{Channel, Link, MAX_MESSAGE_BYTES, Path, Room, RoomEvent};
