//! Verbena's server, and the protocol that its clients speak.
//!
//! The server pairs players by room code, passes on their WebRTC handshake, and forwards their
//! sealed packets while they have no better way. It never sees or simulates a match.
//!
//! | feature | adds |
//! | --- | --- |
//! | none | [`protocol`], which builds for every target |
//! | `rooms` | `Server`, with rooms only: what the game embeds |
//! | `lobby` | accounts, presence, chat and challenges |
//! | `relay` | STUN and the fallback relay |
//! | `web` | serving the browser client's files |
//! | `server` (default) | all of those, and the `verbena-signaling` binary |

pub mod protocol;

#[cfg(feature = "rooms")]
mod common;
#[cfg(feature = "lobby")]
mod lobby;
#[cfg(feature = "relay")]
mod relay;
#[cfg(feature = "rooms")]
mod rooms;
#[cfg(feature = "rooms")]
mod server;
#[cfg(feature = "web")]
mod web;

#[cfg(feature = "rooms")]
pub use common::{Limit, Limits};
#[cfg(feature = "lobby")]
pub use lobby::{LobbyConfig, Operator, StoreError};
#[cfg(feature = "relay")]
pub use relay::RelayConfig;
#[cfg(feature = "rooms")]
pub use server::{Config, Server, StartError};
