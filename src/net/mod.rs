//! Finds and reaches a peer. The session sees only the [`Link`] and [`Room`] traits, which build
//! without the `net` feature so that tests can stand in for the network.
//!
//! With that feature, `host`, `host_invite`, `join` and `watch` each give a [`Room`]. They never
//! block or fail: what happens comes out of [`Room::poll`].
//!
//! All that touches the operating system is in `native` or `browser`, whichever the rest knows as
//! `system`.

mod error;
mod link;

pub use error::NetError;
pub use link::{Channel, Link, MAX_MESSAGE_BYTES, Path, Room, RoomEvent};

#[cfg(feature = "net")]
mod address;
#[cfg(feature = "net")]
mod api;
#[cfg(all(feature = "net", target_arch = "wasm32"))]
mod browser;
#[cfg(feature = "net")]
mod card;
#[cfg(feature = "net")]
mod finding;
#[cfg(feature = "net")]
pub mod lobby;
#[cfg(all(feature = "net", not(target_arch = "wasm32")))]
mod native;
#[cfg(feature = "net")]
mod options;
#[cfg(feature = "net")]
mod peer;
#[cfg(feature = "net")]
mod room;

#[cfg(all(feature = "net", target_arch = "wasm32"))]
use browser as system;
#[cfg(all(feature = "net", not(target_arch = "wasm32")))]
use native as system;

#[cfg(feature = "net")]
pub use card::fuzz_invite;
#[cfg(feature = "net")]
pub use {
    address::{Server, Target, parse_listen},
    finding::{Finding, Verdict},
    options::{Hosting, Options, Stun, StunServer},
    room::{host, host_invite, join, watch},
    system::{Checkup, Trust, fixed_server, settle},
    verbena_signaling::protocol::RoomCode as Code,
};
