//! All that a session needs of the network. Everything is polled, and nothing blocks.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::NetError;
use crate::platform::Portable;

/// A link drops any message longer than this, in either direction.
pub const MAX_MESSAGE_BYTES: usize = 16 * 1024;

/// The two channels of a [`Link`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    /// Every message arrives, in order, as long as the link lives.
    Reliable,
    /// Messages may be lost, repeated or reordered.
    Unreliable,
}

/// The way that a link's packets take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Path {
    /// Straight from one player to the other.
    Direct,
    /// Through a relay.
    Relay,
}

/// What carries a link's packets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transport {
    /// WebRTC. It takes a while to open, and some networks forbid it.
    Udp,
    /// A room's websocket. It is open at once, but each lost packet holds up those behind it.
    Tcp,
}

/// An open pair of channels to one peer. Dropping it closes it, after a short try at delivering what
/// was sent.
pub trait Link: Portable {
    /// Queues a message. On a dead link it is dropped.
    fn send(&mut self, now: Duration, channel: Channel, message: &[u8]);

    /// The next message that has arrived.
    fn receive(&mut self, now: Duration, channel: Channel) -> Option<Vec<u8>>;

    /// Whether the link is known to be dead for good. A silent link may yet come back.
    fn is_closed(&mut self) -> bool;

    /// The way that the packets take.
    fn path(&self) -> Path;

    /// What carries them.
    fn transport(&self) -> Transport {
        Transport::Udp
    }
}

/// Someone else in a room. A room never gives one number to two peers, but a peer who loses its
/// place and takes another gets a new one, as all do when a server has been restarted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PeerId(pub u32);

impl PeerId {
    /// The only peer that a guest or a spectator has.
    pub const HOST: Self = Self(0);
}

/// What a connection lacks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Need {
    /// Its UDP link works.
    #[default]
    Nothing,
    /// It gets by on TCP, so a dial now and then will do.
    UdpLink,
    /// Nothing gets through, and a player is waiting.
    AnyLink,
}

/// A place in a room, or one end of an invite: the source of links. Dropping it gives it up.
pub trait Room: Portable {
    /// Makes progress, and gives the next thing that happened. Call it until it gives `None`.
    fn poll(&mut self, now: Duration) -> Option<RoomEvent>;

    /// Keeps trying for what `peer` needs until told otherwise, through outages and changes of
    /// address, and reports no failures. Links already given out are left alone. A link also comes
    /// unasked when the peer redials.
    fn redial(&mut self, peer: PeerId, need: Need);

    /// Frees the place of a host's `peer`, for someone else to take.
    fn dismiss(&mut self, _peer: PeerId) {}

    /// Gives the host of a direct invite its guest's reply, which may have other text around it.
    ///
    /// # Errors
    /// `NetError::BadInvite` if `text` holds no whole reply to this invite. The room still waits.
    fn accept_reply(&mut self, _text: &str) -> Result<(), NetError> {
        Err(NetError::BadInvite("this room sent no invite".into()))
    }
}

/// All that a program needs to get back into a room after a restart. It holds secrets.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomKey {
    /// The room's code as it is shown, or empty for an invite.
    pub code: String,
    /// The rest, which only `net` reads.
    pub way: serde_json::Value,
}

/// Who is away while a room goes on trying.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Awaited {
    /// The room's host.
    Host,
    /// The server that holds the room.
    Server,
}

/// What a [`Room`] reports.
#[non_exhaustive]
pub enum RoomEvent {
    /// The host's room is ready for a guest.
    Opened {
        /// What the guest types.
        code: String,
        /// A web address that opens straight into the room, if there is a browser client for it.
        url: Option<String>,
    },
    /// The host's direct invite is ready to be sent to the guest.
    Invite(String),
    /// The guest's reply to a direct invite is ready to be sent to the host.
    Reply(String),
    /// A link to another player is open; for a spectator, to the host.
    Linked(PeerId, Box<dyn Link>),
    /// A spectator's link to this host is open.
    Spectator(PeerId, Box<dyn Link>),
    /// The host's room stays open, but someone couldn't get in, or nobody beyond the LAN can.
    Warning(NetError),
    /// A broker answers, after a warning that none did.
    BrokersBack,
    /// The way back into this room, which replaces any given before.
    Key(RoomKey),
    /// The room goes on trying to reach this, or with `None` has reached it.
    Waiting(Option<Awaited>),
    /// There will be no first link, or another program with the same key has taken the place.
    Failed(NetError),
}
