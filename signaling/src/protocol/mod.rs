//! All that clients and the server say to each other, as JSON. `docs/lobby.md` lists the routes.
//!
//! Readers ignore fields and events that they don't know, so adding one needs no new [`VERSION`].

mod code;
mod error;
pub mod lobby;
mod room;

use std::fmt;

use serde::{Deserialize, Serialize};

pub use code::{BadRoomCode, RoomCode};
pub use error::{ApiError, ErrorKind};
pub use room::{
    CloseReason, IceServers, KEEP_ALIVE, MAX_GAME_VERSION_BYTES, MAX_GUESTS, MAX_SPECTATORS, Peer,
    Role, SEAT_HOLD, Seat, SeatEvent, SeatId, SeatMessage, SeatRequest, Signal, TOKEN_CHARS,
};

/// The version of this protocol. A seat request with another is refused.
pub const VERSION: u32 = 1;

/// The TCP port that a server listens on unless told otherwise.
pub const DEFAULT_PORT: u16 = 8080;

/// The most that a request's body or a websocket message may hold, by default.
pub const MAX_MESSAGE_BYTES: usize = 16 * 1024;

/// The answer to `GET /health`: that the server is up, and what it offers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Health {
    /// Always `ok`.
    pub status: String,
    /// The server's protocol [`VERSION`].
    pub version: u32,
    /// The server's release, such as `0.1.0`.
    pub release: String,
    /// Whether it has accounts and chat.
    pub lobby: bool,
    /// Whether it serves the browser client.
    pub web: bool,
    /// Whether seats come with relay credentials.
    pub relay: bool,
    /// Whether it forwards frames between seats: see [`SeatId::frame`].
    #[serde(default)]
    pub forwarding: bool,
    /// The `stun:` URLs that it tells its clients.
    pub stun: Vec<String>,
}

/// A token or password. `Debug` doesn't show it, so it can't slip into a log.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Secret(String);

impl Secret {
    /// Wraps `text`.
    pub fn new(text: impl Into<String>) -> Self {
        Self(text.into())
    }

    /// The text itself.
    pub fn expose(&self) -> &str {
        &self.0
    }

    /// The value of the `Authorization` header that presents this token.
    pub fn bearer(&self) -> String {
        format!("Bearer {}", self.0)
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(..)")
    }
}
