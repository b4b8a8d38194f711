//! Finds and reaches a peer. The session sees only the [`Link`] and [`Room`] traits, which build
//! without the `net` feature so that tests can stand in for the network.
//!
//! With that feature, `host`, `host_invite`, `join`, `watch` and `reenter` each give a [`Room`].
//! They never block or fail: what happens comes out of [`Room::poll`].
//!
//! All that touches the operating system is in `native` or `browser`, whichever the rest knows as
//! `system`.

mod error;
mod link;
mod text;
mod tried;

pub use error::NetError;
pub use link::{
    Awaited, Channel, Link, MAX_MESSAGE_BYTES, Need, Path, PeerId, Room, RoomEvent, RoomKey,
    Transport,
};
pub use text::reorders_text;
pub use tried::{Remedy, Tried, TryResult};

#[cfg(feature = "net")]
mod address;
#[cfg(feature = "net")]
mod api;
#[cfg(feature = "net")]
mod broker;
#[cfg(all(feature = "net", target_arch = "wasm32"))]
mod browser;
#[cfg(all(feature = "net", not(target_arch = "wasm32")))]
mod checkup;
#[cfg(feature = "net")]
mod finding;
#[cfg(all(feature = "net", not(target_arch = "wasm32")))]
mod invite;
#[cfg(feature = "net")]
mod invite_text;
#[cfg(feature = "net")]
mod key;
#[cfg(feature = "net")]
pub mod lobby;
#[cfg(feature = "net")]
mod long_code;
#[cfg(all(feature = "net", not(target_arch = "wasm32")))]
mod native;
#[cfg(feature = "net")]
mod options;
#[cfg(feature = "net")]
mod peer;
#[cfg(feature = "net")]
mod phone_link;
#[cfg(feature = "net")]
mod room;
#[cfg(feature = "net")]
mod target;
#[cfg(feature = "net")]
mod unread;
#[cfg(feature = "net")]
mod ways;
#[cfg(feature = "net")]
mod websocket;

#[cfg(all(feature = "net", target_arch = "wasm32"))]
use browser::{self as system, is_key_to_invite, open_invite, reopen_invite};
#[cfg(all(feature = "net", not(target_arch = "wasm32")))]
use {
    invite::{is_key_to_invite, open_invite, reopen_invite},
    native as system,
};

#[cfg(all(feature = "net", target_arch = "wasm32"))]
pub use browser::Checkup;
#[cfg(all(feature = "net", not(target_arch = "wasm32")))]
pub use checkup::Checkup;
#[cfg(feature = "net")]
pub use {
    address::{Page, Server, parse_listen},
    broker::{Broker, Brokers, fuzz_broker},
    finding::{Finding, Verdict},
    invite_text::fuzz_invite,
    options::{Hosting, Options, Stun, StunServer, TurnAccount, Venue},
    phone_link::{HungUp, PageFiles, PhoneLink},
    system::{IN_PAGE, PhoneServer, Trust, page_address, page_server, settle},
    target::Target,
    verbena_signaling::protocol::RoomCode as Code,
    ways::{host, host_invite, join, reenter, rejoin, watch},
};
