//! The one shape of every refusal.

use serde::{Deserialize, Serialize};

/// The body of every answer with a status of 400 or more.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct ApiError {
    /// What went wrong, for programs.
    pub error: ErrorKind,
    /// What went wrong, for people, in English.
    pub message: String,
    /// With [`ErrorKind::VersionMismatch`], the version that the server or the host has.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub expected: Option<String>,
    /// With [`ErrorKind::RateLimited`], how long to wait.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub retry_after_s: Option<u32>,
    /// With [`ErrorKind::RoomFull`], whether a spectator would get a seat.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub can_watch: Option<bool>,
    /// With a refused name, the rule that it broke, for the game to put into its own language.
    #[doc(hidden)]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cause: Option<String>,
}

impl ApiError {
    /// An error with only a kind and a message.
    pub fn new(error: ErrorKind, message: impl Into<String>) -> Self {
        Self {
            error,
            message: message.into(),
            expected: None,
            retry_after_s: None,
            can_watch: None,
            cause: None,
        }
    }

    #[cfg(feature = "lobby")]
    pub(crate) fn because(self, cause: &str) -> Self {
        let cause = Some(cause.into());
        Self { cause, ..self }
    }
}

/// The kinds of [`ApiError`]. In JSON they are in kebab case: `no-such-room`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ErrorKind {
    /// The request can't be understood.
    BadRequest,
    /// The room code is malformed.
    BadCode,
    /// The name is empty, too long or has characters that names can't.
    BadName,
    /// The new password is too short or too long.
    BadPassword,
    /// The chat message is empty or too long.
    BadText,
    /// The token is missing, wrong or no longer valid.
    Unauthorized,
    /// No account has this name and password.
    WrongCredentials,
    /// That belongs to someone else.
    Forbidden,
    /// The operator has banned this name.
    Banned,
    /// The host has switched watching off.
    WatchingOff,
    /// There is no such route, file, user or challenge.
    NotFound,
    /// Nobody hosts a room with this code.
    NoSuchRoom,
    /// This server has no lobby.
    NoLobby,
    /// The route doesn't take this method.
    MethodNotAllowed,
    /// The request took too long to arrive.
    Timeout,
    /// A room with this code exists; draw another.
    CodeTaken,
    /// The room has all its players.
    RoomFull,
    /// The room has all the spectators that it can take.
    SpectatorsFull,
    /// An account with this name exists.
    NameTaken,
    /// The account is connected elsewhere.
    AlreadyConnected,
    /// One of the two players is busy or not connected.
    Unavailable,
    /// The body or message is over the size limit.
    TooLarge,
    /// The server or the host has another version.
    VersionMismatch,
    /// Too many requests of this kind in a short time.
    RateLimited,
    /// Too many rooms, connections or the like at once.
    LimitReached,
    /// The server failed; its log says why.
    Internal,
    /// The server's disk is full, and nothing was stored.
    StorageFull,
    /// A kind from a newer server.
    #[serde(other)]
    Unknown,
}

impl ErrorKind {
    /// The HTTP status that this kind comes with.
    pub fn status(self) -> u16 {
        use ErrorKind::*;
        match self {
            BadRequest | BadCode | BadName | BadPassword | BadText => 400,
            Unauthorized | WrongCredentials => 401,
            Forbidden | Banned | WatchingOff => 403,
            NotFound | NoSuchRoom | NoLobby => 404,
            MethodNotAllowed => 405,
            Timeout => 408,
            CodeTaken | RoomFull | SpectatorsFull | NameTaken | AlreadyConnected | Unavailable => {
                409
            }
            TooLarge => 413,
            VersionMismatch => 426,
            RateLimited | LimitReached => 429,
            Internal | Unknown => 500,
            StorageFull => 507,
        }
    }
}
