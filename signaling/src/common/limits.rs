//! Every limit on what comes from outside, in one table, so that each has a name that the
//! operator can set and that a refusal can give.
//!
//! The defaults for one address leave room for a class of forty behind one router.

use std::{fmt, time::Duration};

use crate::protocol::{self, ApiError, ErrorKind, lobby};

macro_rules! limits {
    ($($limit:ident $name:literal = $default:expr, $meaning:literal;)*) => {
        /// One of the server's limits.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Limit {
            $(#[doc = $meaning] $limit,)*
        }

        impl Limit {
            /// All of them.
            pub const ALL: &[Self] = &[$(Self::$limit),*];

            /// Its name on the command line and in refusals.
            pub fn name(self) -> &'static str {
                match self { $(Self::$limit => $name,)* }
            }

            /// What it counts.
            pub fn meaning(self) -> &'static str {
                match self { $(Self::$limit => $meaning,)* }
            }
        }

        impl Default for Limits {
            fn default() -> Self {
                Self([$($default),*])
            }
        }
    };
}

limits! {
    Connections "connections" = 50_000, "open connections in all";
    ConnectionsPerAddress "connections-per-address" = 512, "open connections from one address";
    RequestsPerMinute "requests-per-minute" = 20_000, "requests a minute from one address";
    MessageBytes "message-bytes" = protocol::MAX_MESSAGE_BYTES as u32,
        "bytes in a body or a websocket message";
    RequestSeconds "request-seconds" = 10, "seconds to send a request's head, or its body";
    SilenceSeconds "silence-seconds" = 45, "seconds that a websocket may answer no ping";
    Rooms "rooms" = 20_000, "rooms in all";
    RoomsPerAddress "rooms-per-address" = 100, "rooms made from one address";
    GuessesPerMinute "guesses-per-minute" = 240,
        "wrong room codes or seat tokens a minute from one address";
    SignalsPerMinute "signals-per-minute" = 600, "messages a minute on one websocket, besides forwarded frames";
    ArrivalSeconds "arrival-seconds" = 20, "seconds for a new seat to open its websocket";
    SeatHoldSeconds "seat-hold-seconds" = protocol::SEAT_HOLD.as_secs() as u32,
        "seconds that a seat is held after its websocket drops";
    NameChars "name-chars" = lobby::MAX_NAME_CHARS as u32, "characters in a name";
    ChatChars "chat-chars" = lobby::MAX_CHAT_CHARS as u32, "characters in a chat message";
    ShortestPasswordChars "shortest-password-chars" = lobby::MIN_PASSWORD_CHARS as u32,
        "characters that a new password needs";
    RegistrationsPerHour "registrations-per-hour" = 120, "registrations an hour from one address";
    LoginsPerMinute "logins-per-minute" = 120, "logins a minute from one address";
    WrongPasswordsPerMinute "wrong-passwords-per-minute" = 10,
        "wrong passwords a minute for one account from one address";
    WaitingPasswords "waiting-passwords" = 256, "passwords waiting to be hashed";
    ChatsPerMinute "chats-per-minute" = 30, "chat messages a minute from one user";
    ChallengesPerMinute "challenges-per-minute" = 20, "challenges a minute from one user";
    Mutes "mutes" = 500, "users that one user has muted";
    PresenceSeconds "presence-seconds" = lobby::PRESENCE_TIMEOUT.as_secs() as u32,
        "seconds without a heartbeat until a user is disconnected";
    ChallengeSeconds "challenge-seconds" = 30, "seconds that a challenge waits for its answer";
    LoginSeconds "login-seconds" = 7 * 24 * 3600, "seconds until a login's token expires";
    AllocationsPerSeat "allocations-per-seat" = 12,
        "relay ports for one seat, and three times that for a host";
    AllocationsPerAddress "allocations-per-address" = 200, "relay ports for one address";
    AllocationBytesPerSecond "allocation-bytes-per-second" = 128_000,
        "bytes a second through one relay port";
    RelayBytesPerSecond "relay-bytes-per-second" = 12_500_000,
        "bytes a second through the whole relay";
    SeatBytesPerSecond "seat-bytes-per-second" = 128_000,
        "bytes a second forwarded from one seat, and three times that from a host";
    ForwardedBytesPerSecond "forwarded-bytes-per-second" = 12_500_000,
        "bytes a second forwarded from all websockets";
    SleepSeconds "sleep-seconds" = 600, "seconds that a room is held after its host's websocket falls silent";
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The value of each [`Limit`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits([u32; Limit::ALL.len()]);

impl Limits {
    /// The value of `limit`.
    pub fn get(&self, limit: Limit) -> u32 {
        self.0[limit as usize]
    }

    /// Sets `limit`, to at least 1.
    pub fn set(&mut self, limit: Limit, value: u32) {
        self.0[limit as usize] = value.max(1);
    }

    pub(crate) fn count(&self, limit: Limit) -> usize {
        self.get(limit) as usize
    }

    pub(crate) fn duration(&self, limit: Limit) -> Duration {
        Duration::from_secs(self.get(limit).into())
    }

    /// A refusal that names `limit` and its value.
    pub(crate) fn refusal(&self, kind: ErrorKind, limit: Limit) -> ApiError {
        let (value, meaning) = (self.get(limit), limit.meaning());
        ApiError::new(kind, format!("the limit is {value} {meaning} ({limit})"))
    }
}
