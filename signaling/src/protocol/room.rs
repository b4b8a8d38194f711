//! Seats, and the messages on a seat's websocket.
//!
//! A seat is reserved before any websocket is upgraded, because only an HTTP refusal can say why,
//! and it comes with the ICE servers, which WebRTC needs before it starts. It then outlives any
//! one websocket.

use std::{ops::RangeInclusive, time::Duration};

use serde::{Deserialize, Serialize};

use super::{ApiError, RoomCode, Secret, VERSION};

/// The most guests that a host may ask for.
pub const MAX_GUESTS: usize = 3;

/// How many people may watch one room.
pub const MAX_SPECTATORS: usize = 8;

/// The longest [`SeatRequest::game_version`].
pub const MAX_GAME_VERSION_BYTES: usize = 64;

/// How many letters and digits a [`SeatRequest::token`] has.
pub const TOKEN_CHARS: RangeInclusive<usize> = 32..=64;

/// How long a seat is held after its socket drops, by default. It is longer than a match waits
/// for a lost player.
pub const SEAT_HOLD: Duration = Duration::from_secs(90);

/// How often a client should send [`SeatMessage::Ping`] to learn that its socket still works.
pub const KEEP_ALIVE: Duration = Duration::from_secs(10);

/// The body of `PUT /rooms/CODE` and `POST /rooms/CODE/seats`, and the query of
/// `GET /rooms/CODE/join`. Every field may be left out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct SeatRequest {
    /// The client's protocol [`VERSION`].
    pub version: u32,
    /// Names what the peers speak between themselves. The server only checks that a newcomer's
    /// equals the host's.
    pub game_version: String,
    /// When joining: take a spectator's seat, not a guest's.
    pub spectator: bool,
    /// When hosting: let spectators in.
    pub watching: bool,
    /// When hosting: how many guests may sit at once, from 1 to [`MAX_GUESTS`].
    pub guests: usize,
    /// The seat's token, if the client draws it. Joining again with it gives the same seat, so a
    /// request whose answer was lost is safe to repeat.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub token: Option<Secret>,
}

impl SeatRequest {
    /// A request to host one guest with watching on, or to join as a guest.
    pub fn new(game_version: impl Into<String>) -> Self {
        Self {
            version: VERSION,
            game_version: game_version.into(),
            spectator: false,
            watching: true,
            guests: 1,
            token: None,
        }
    }
}

impl Default for SeatRequest {
    fn default() -> Self {
        Self::new("")
    }
}

/// A reserved seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Seat {
    /// The room.
    pub code: RoomCode,
    /// The seat's number in the room.
    pub seat: SeatId,
    /// What the seat is for.
    pub role: Role,
    /// Opens the seat's socket, as often as needed. It is safe in a URL as it is.
    pub token: Secret,
    /// The STUN and relay servers to use.
    pub ice: IceServers,
    /// Whether the server has the browser client, so that [`RoomCode::link_path`] works.
    pub web: bool,
    /// Whether the server forwards frames: see [`SeatId::frame`].
    #[serde(default)]
    pub forwarding: bool,
    /// The same in every room that is made with one token, through restarts of the server. It tells
    /// a room that its host has opened again from someone else's under the same code.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub host_id: Option<String>,
    /// Whether the host lost its socket by falling silent, and not by hanging up.
    #[serde(default)]
    pub host_asleep: bool,
}

/// STUN and relay servers, with one credential for all of them, as matchbox takes them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct IceServers {
    /// `stun:` and `turn:` URLs. On a LAN there are none.
    pub urls: Vec<String>,
    /// Present if any URL is a `turn:` one.
    pub username: Option<String>,
    /// Present if any URL is a `turn:` one.
    pub credential: Option<Secret>,
}

/// A seat's number. A room never gives one out twice, so a new guest has a new number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SeatId(pub u32);

impl SeatId {
    /// The seat of whoever made the room.
    pub const HOST: Self = Self(0);

    /// A binary message for a seat's socket: this seat's number in four big-endian bytes, then
    /// `payload`. The server passes the payload to this seat, behind the sender's number. It drops
    /// what is over its limits, or can't be delivered, and says nothing.
    pub fn frame(self, payload: &[u8]) -> Vec<u8> {
        [&self.0.to_be_bytes(), payload].concat()
    }

    /// The seat and the payload of a [frame](Self::frame).
    pub fn split_frame(frame: &[u8]) -> Option<(Self, &[u8])> {
        let (&seat, payload) = frame.split_first_chunk()?;
        Some((Self(u32::from_be_bytes(seat)), payload))
    }
}

/// What a seat is for. The host sees and talks to everyone, and the others only to the host.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Role {
    /// The player who made the room.
    Host,
    /// Another player.
    Guest,
    /// Someone who watches.
    Spectator,
}

/// Another seat of the room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Peer {
    /// Its number.
    pub seat: SeatId,
    /// What it is for.
    pub role: Role,
}

/// One step of a WebRTC handshake. The server doesn't look inside the text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Signal {
    /// Asks the other side to start this dial, for when it is the one that offers.
    Ring,
    /// An SDP offer.
    Offer(String),
    /// An SDP answer.
    Answer(String),
    /// An ICE candidate.
    Candidate(String),
}

/// What a client sends on its seat's socket, one to a text message.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum SeatMessage {
    /// Passes `signal` on. Nothing is kept for a seat without a socket: the sender gets
    /// [`SeatEvent::Absent`] or [`SeatEvent::Left`] instead.
    Signal {
        /// Who gets it.
        to: SeatId,
        /// Which attempt at a link this is part of, so that a redial can ignore an older one.
        dial: u32,
        /// The step.
        signal: Signal,
    },
    /// Asks for a [`SeatEvent::Pong`].
    Ping,
    /// Gives the seat up. When the host does, the room closes.
    Leave,
    /// Host only: frees another seat, such as that of a guest who never answered.
    Dismiss {
        /// The seat to free.
        seat: SeatId,
    },
    /// Host only: lets spectators in, or dismisses them all and lets no more in.
    Watching {
        /// Whether spectators may come.
        allowed: bool,
    },
}

/// What the server sends on a seat's socket, one to a text message.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum SeatEvent {
    /// The first event on every socket. A seat in neither list has left.
    Welcome {
        /// The other seats that have a socket now.
        present: Vec<Peer>,
        /// The other seats that are held without one.
        absent: Vec<Peer>,
        /// The seat, on a socket that took it as it opened.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        seat: Option<Box<Seat>>,
    },
    /// A seat opened a socket: its first, or one that replaces another.
    Present(Peer),
    /// A seat has no socket now. It is still held, and its WebRTC link may be fine.
    Absent(Peer),
    /// A seat is gone for good.
    Left {
        /// Its number.
        seat: SeatId,
    },
    /// A step of a handshake.
    Signal {
        /// Who sent it.
        from: SeatId,
        /// The sender's dial number.
        dial: u32,
        /// The step.
        signal: Signal,
    },
    /// The answer to a ping.
    Pong,
    /// The last message was refused. The seat is still held.
    Error(ApiError),
    /// The last event on a socket. The seat is gone too, unless it is [`CloseReason::Replaced`].
    Closed {
        /// Why.
        reason: CloseReason,
    },
    /// An event from a newer server, to be ignored.
    #[serde(other)]
    Unknown,
}

/// Why the server ended a socket. Only [`Self::HostLeft`] says anything about a running match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum CloseReason {
    /// This seat was given up.
    Left,
    /// The host gave the room up.
    HostLeft,
    /// The host had no socket for too long, so the room was freed.
    HostLost,
    /// The host freed this seat, or switched watching off.
    Dismissed,
    /// A newer socket took this seat over.
    Replaced,
    /// The server is stopping, and its rooms go with it.
    ServerStopping,
    /// A reason from a newer server.
    #[serde(other)]
    Unknown,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wire_format_is_as_documented() {
        let text = r#"{"type":"signal","to":0,"dial":2,"signal":{"offer":"v=0"}}"#;
        let message = SeatMessage::Signal {
            to: SeatId::HOST,
            dial: 2,
            signal: Signal::Offer("v=0".into()),
        };
        assert_eq!(serde_json::to_string(&message).unwrap(), text);
        let event = SeatEvent::Present(Peer {
            seat: SeatId(1),
            role: Role::Guest,
        });
        let text = r#"{"type":"present","seat":1,"role":"guest"}"#;
        assert_eq!(serde_json::to_string(&event).unwrap(), text);
    }

    #[test]
    fn what_a_newer_server_adds_still_parses() {
        let parse = |text| serde_json::from_str::<SeatEvent>(text).unwrap();
        assert_eq!(parse(r#"{"type":"confetti","n":3}"#), SeatEvent::Unknown);
        let reason = CloseReason::Unknown;
        let closed = parse(r#"{"type":"closed","reason":"rain","more":1}"#);
        assert_eq!(closed, SeatEvent::Closed { reason });
    }
}
