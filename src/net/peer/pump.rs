//! The task beside a matchbox socket. It empties matchbox's unbounded queues into bounded ones
//! whether or not the game is polling, and it outlives a dropped link long enough to deliver the
//! last messages.

use std::collections::VecDeque;
use std::panic::AssertUnwindSafe;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use futures::channel::mpsc::{UnboundedReceiver, UnboundedSender};
use futures::channel::oneshot;
use futures::future::Fuse;
use futures::{FutureExt, StreamExt, select_biased};
use futures_timer::Delay;
use matchbox_socket::{MessageLoopFuture, Packet, PeerId, PeerState, WebRtcSocket};

use crate::net::{Channel, MAX_MESSAGE_BYTES, Path};

/// Unread reliable messages may take this much memory; a peer that sends more is cut off.
const MAX_RELIABLE_BYTES: usize = 4 << 20;
/// Unread unreliable messages may take this much; then the oldest go.
const MAX_UNRELIABLE_BYTES: usize = 256 << 10;
/// What a queued message costs besides its bytes, so that empty ones count too.
const MESSAGE_OVERHEAD_BYTES: usize = 64;
/// How long a dropped link waits to hear that its farewell arrived: one SCTP resend and a bit.
const FAREWELL_WAIT: Duration = Duration::from_millis(1400);
/// How long the answer to a farewell gets to leave this machine.
const FLUSH_WAIT: Duration = Duration::from_millis(50);
/// matchbox tells the path only to those who poll it: often until it is known, then seldom.
const EAGER_TICK: Duration = Duration::from_millis(5);
const IDLE_TICK: Duration = Duration::from_millis(250);

/// The first byte of every message on the reliable channel.
pub mod tag {
    /// The sender's channels are open.
    pub const READY: u8 = 0;
    /// The rest is the session's.
    pub const MESSAGE: u8 = 1;
    /// The sender is closing, or has heard that the receiver is.
    pub const FAREWELL: u8 = 2;
}

/// A socket has one peer, so any name for it will do.
pub fn the_peer() -> PeerId {
    PeerId(Default::default())
}

/// The sending end of one of matchbox's channels.
#[derive(Clone)]
pub struct Outlet(pub UnboundedSender<(PeerId, Packet)>);

impl Outlet {
    pub fn send(&self, bytes: Vec<u8>) {
        // This fails only once the socket has ended, which the pump reports.
        let _ = self.0.unbounded_send((the_peer(), bytes.into()));
    }
}

#[derive(Default)]
struct Queue {
    messages: VecDeque<Vec<u8>>,
    bytes: usize,
}

impl Queue {
    fn push(&mut self, message: &[u8]) {
        if message.len() <= MAX_MESSAGE_BYTES {
            self.bytes += message.len() + MESSAGE_OVERHEAD_BYTES;
            self.messages.push_back(message.to_vec());
        }
    }

    fn pop(&mut self) -> Option<Vec<u8>> {
        let message = self.messages.pop_front()?;
        self.bytes -= message.len() + MESSAGE_OVERHEAD_BYTES;
        Some(message)
    }
}

/// What the pump has learnt, for the game to read.
#[derive(Default)]
pub struct Inbox {
    /// Both channels have been open.
    pub opened: bool,
    /// The peer's channels are open too.
    pub peer_ready: bool,
    /// Nothing more will arrive.
    pub ended: bool,
    pub path: Option<Path>,
    reliable: Queue,
    unreliable: Queue,
}

impl Inbox {
    pub fn pop(&mut self, channel: Channel) -> Option<Vec<u8>> {
        match channel {
            Channel::Reliable => self.reliable.pop(),
            Channel::Unreliable => self.unreliable.pop(),
        }
    }

    /// Whether the link has ended and its last words have been read.
    pub fn is_spent(&self) -> bool {
        self.ended && self.reliable.messages.is_empty()
    }

    fn accept(&mut self, channel: Channel, packet: &[u8]) {
        if self.ended {
            return;
        }
        match (channel, packet) {
            (Channel::Unreliable, message) => {
                self.unreliable.push(message);
                while self.unreliable.bytes > MAX_UNRELIABLE_BYTES {
                    self.unreliable.pop();
                }
            }
            (Channel::Reliable, [tag::READY]) => self.peer_ready = true,
            (Channel::Reliable, [tag::MESSAGE, message @ ..]) => {
                self.reliable.push(message);
                self.ended = self.reliable.bytes > MAX_RELIABLE_BYTES;
            }
            (Channel::Reliable, [tag::FAREWELL]) => self.ended = true,
            (Channel::Reliable, _) => {}
        }
    }
}

/// An [`Inbox`] that the pump and the game both hold.
#[derive(Clone, Default)]
pub struct SharedInbox(Arc<Mutex<Inbox>>);

impl SharedInbox {
    pub fn lock(&self) -> MutexGuard<'_, Inbox> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub struct Pump {
    pub socket: WebRtcSocket,
    pub reliable_out: Outlet,
    pub reliable_in: UnboundedReceiver<(PeerId, Packet)>,
    pub unreliable_in: UnboundedReceiver<(PeerId, Packet)>,
    /// Held so that the channel stays open: matchbox ends when any sender is gone.
    pub _unreliable_out: Outlet,
    pub inbox: SharedInbox,
    /// Ends when the dial or its link is dropped.
    pub hung_up: Fuse<oneshot::Receiver<()>>,
}

/// A handle to drop, and a future that then ends. It is fused because a bare receiver counts as
/// terminated as soon as its sender is gone, so that `select!` would pass it over for ever.
pub fn hang_up_signal() -> (oneshot::Sender<()>, Fuse<oneshot::Receiver<()>>) {
    let (hang_up, hung_up) = oneshot::channel();
    (hang_up, hung_up.fuse())
}

impl Pump {
    /// Runs the socket until either side is done with it.
    pub async fn run(mut self, message_loop: MessageLoopFuture) {
        let mut message_loop = AssertUnwindSafe(message_loop).catch_unwind().fuse();
        select_biased! {
            () = self.converse().fuse() => {}
            end = message_loop => tracing::debug!(panicked = end.is_err(), "a socket ended"),
        }
        self.drain();
        self.inbox.lock().ended = true;
    }

    async fn converse(&mut self) {
        let mut tick = Delay::new(EAGER_TICK).fuse();
        let mut last_chance = Fuse::terminated();
        let mut said_farewell = false;
        while !self.inbox.lock().ended {
            let mut dropped = false;
            select_biased! {
                _ = &mut self.hung_up => dropped = true,
                () = last_chance => return,
                () = tick => {
                    let knows_path = self.inbox.lock().path.is_some();
                    tick = Delay::new(if knows_path { IDLE_TICK } else { EAGER_TICK }).fuse();
                }
                (_, packet) = self.reliable_in.select_next_some() => {
                    self.inbox.lock().accept(Channel::Reliable, &packet);
                }
                (_, packet) = self.unreliable_in.select_next_some() => {
                    self.inbox.lock().accept(Channel::Unreliable, &packet);
                }
            }
            if !self.follow_connection() || (dropped && !self.inbox.lock().opened) {
                return;
            }
            if dropped {
                // The channel is ordered, so the answer to this proves that all before it arrived.
                self.reliable_out.send(vec![tag::FAREWELL]);
                said_farewell = true;
                last_chance = Delay::new(FAREWELL_WAIT).fuse();
            }
        }
        if !said_farewell {
            self.reliable_out.send(vec![tag::FAREWELL]);
        }
        Delay::new(FLUSH_WAIT).await;
    }

    /// Notes the connection's state, and tells whether it lives.
    fn follow_connection(&mut self) -> bool {
        let Ok(changes) = self.socket.try_update_peers() else {
            return false;
        };
        let mut inbox = self.inbox.lock();
        for (_, state) in changes {
            if state == PeerState::Disconnected {
                return false;
            }
            self.reliable_out.send(vec![tag::READY]);
            inbox.opened = true;
        }
        if let Some(relayed) = self.socket.is_relayed(the_peer()) {
            inbox.path = Some(if relayed { Path::Relay } else { Path::Direct });
        }
        true
    }

    fn drain(&mut self) {
        while let Ok((_, packet)) = self.reliable_in.try_recv() {
            self.inbox.lock().accept(Channel::Reliable, &packet);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_select_hears_of_a_dropped_link_once() {
        let (hang_up, mut hung_up) = hang_up_signal();
        let mut hears = || {
            futures::executor::block_on(async {
                select_biased! {
                    _ = &mut hung_up => true,
                    () = futures::future::ready(()) => false,
                }
            })
        };
        assert!(!hears());
        drop(hang_up);
        assert!(hears());
        assert!(!hears());
    }

    #[test]
    fn messages_before_a_farewell_are_read_before_the_link_is_spent() {
        let mut inbox = Inbox::default();
        for packet in [
            &[tag::MESSAGE, 7][..],
            &[],
            &[99],
            &[tag::FAREWELL],
            &[tag::MESSAGE, 8],
        ] {
            inbox.accept(Channel::Reliable, packet);
        }
        assert!(!inbox.is_spent());
        assert_eq!(inbox.pop(Channel::Reliable), Some(vec![7]));
        assert!(inbox.is_spent());
    }

    #[test]
    fn an_unreliable_flood_loses_its_oldest_messages() {
        let mut inbox = Inbox::default();
        for number in 0..100_000_u32 {
            inbox.accept(Channel::Unreliable, &number.to_le_bytes());
        }
        inbox.accept(Channel::Unreliable, &[0; MAX_MESSAGE_BYTES + 1]);
        let kept: Vec<_> = std::iter::from_fn(|| inbox.pop(Channel::Unreliable)).collect();
        assert!(kept.len() <= MAX_UNRELIABLE_BYTES / MESSAGE_OVERHEAD_BYTES);
        assert_eq!(kept.last().unwrap(), &99_999_u32.to_le_bytes());
        assert!(!inbox.ended);
    }

    #[test]
    fn a_reliable_flood_ends_the_link() {
        let mut inbox = Inbox::default();
        for _ in 0..100_000 {
            inbox.accept(Channel::Reliable, &[tag::MESSAGE]);
        }
        assert!(inbox.ended);
        assert!(inbox.reliable.bytes <= MAX_RELIABLE_BYTES + MESSAGE_OVERHEAD_BYTES);
    }
}
