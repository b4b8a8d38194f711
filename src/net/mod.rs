//! Finds and reaches a peer. The session sees only the [`Link`] and [`Room`] traits, which build
//! without the `net` feature so that tests can stand in for the network.
//!
//! With that feature, `host`, `host_invite`, `join` and `watch` each give a [`Room`]. They never
//! block or fail: what happens comes out of [`Room::poll`].
//!
//! All that touches the operating system is in `native`, which the rest knows as `system`.

mod error;
mod link;

pub use error::NetError;
pub use link::{Channel, Link, MAX_MESSAGE_BYTES, Path, Room, RoomEvent};

/// Declares items that exist only with the `net` feature.
macro_rules! with_network {
    ($($item:item)*) => { $(#[cfg(feature = "net")] $item)* };
}

#[cfg(feature = "net")]
mod address;
#[cfg(feature = "net")]
mod api;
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

with_network! {
    #[cfg(not(target_arch = "wasm32"))]
    use native as system;

    pub use address::{Server, Target, parse_listen};
    #[doc(hidden)]
    pub use card::fuzz_invite;
    pub use finding::{Finding, Verdict};
    pub use options::{Hosting, Options, Stun, StunServer};
    pub use room::{host, host_invite, join, watch};
    pub use system::{Checkup, Trust, settle};
    pub use verbena_signaling::protocol::RoomCode as Code;
}
