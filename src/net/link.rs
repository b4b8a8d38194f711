//! All that a session needs of the network. Everything is polled, and nothing blocks.

use std::time::Duration;

use super::NetError;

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

/// An open connection to one peer. Dropping it closes it, after a short try at delivering what
/// was sent.
pub trait Link {
    /// Queues a message. On a dead link it is dropped.
    fn send(&mut self, now: Duration, channel: Channel, message: &[u8]);

    /// The next message that has arrived.
    fn receive(&mut self, now: Duration, channel: Channel) -> Option<Vec<u8>>;

    /// Whether the link is known to be dead for good. A silent link may yet come back.
    fn is_closed(&mut self) -> bool;

    /// The way that the packets take.
    fn path(&self) -> Path;
}

/// A place in a room, or one end of an invite: the source of links. Dropping it gives it up.
pub trait Room {
    /// Makes progress, and gives the next thing that happened. Call it until it gives `None`.
    fn poll(&mut self, now: Duration) -> Option<RoomEvent>;

    /// While `wanted`, keeps trying for a fresh link to the same rival, through outages and
    /// changes of address, and reports no failures. Links already given out are left alone. A
    /// link also comes unasked when the rival redials.
    fn redial(&mut self, now: Duration, wanted: bool);

    /// Gives the host of a direct invite its guest's reply, which may have other text around it.
    ///
    /// # Errors
    /// `NetError::BadInvite` if `text` holds no whole reply to this invite. The room still waits.
    fn accept_reply(&mut self, _text: &str) -> Result<(), NetError> {
        Err(NetError::BadInvite("this room sent no invite".into()))
    }
}

/// What a [`Room`] reports.
#[non_exhaustive]
pub enum RoomEvent {
    /// The host's room is ready for a guest.
    Opened {
        /// What the guest types.
        code: String,
        /// A web address that opens straight into the room, if its server has the browser client.
        url: Option<String>,
    },
    /// The host's direct invite is ready to be sent to the guest.
    Invite(String),
    /// The guest's reply to a direct invite is ready to be sent to the host.
    Reply(String),
    /// A link to the other player is open; for a spectator, to the host.
    Linked(Box<dyn Link>),
    /// A spectator's link to this host is open.
    Spectator(Box<dyn Link>),
    /// There will be no first link.
    Failed(NetError),
}
