//! The task beside a matchbox socket. It empties matchbox's unbounded queues into bounded ones
//! whether or not the game is polling, and it outlives a dropped link long enough to deliver the
//! last messages.

use std::panic::AssertUnwindSafe;
use std::time::Duration;

use futures::channel::mpsc::{UnboundedReceiver, UnboundedSender};
use futures::channel::oneshot;
use futures::future::Fuse;
use futures::{FutureExt, StreamExt, select_biased};
use futures_timer::Delay;
use matchbox_socket::{MessageLoopFuture, Packet, PeerId, PeerState, WebRtcSocket};

use crate::net::unread::Unread;
use crate::net::{Channel, Path};
use crate::platform::Shared;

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

/// What the pump has learnt, for the game to read.
#[derive(Default)]
pub struct Inbox {
    /// Both channels have been open.
    pub opened: bool,
    /// The peer's channels are open too.
    pub peer_ready: bool,
    pub path: Option<Path>,
    pub unread: Unread,
}

impl Inbox {
    fn accept(&mut self, channel: Channel, packet: &[u8]) {
        match (channel, packet) {
            (Channel::Unreliable, message) | (_, [tag::MESSAGE, message @ ..]) => {
                self.unread.push(channel, message);
            }
            (_, [tag::READY]) => self.peer_ready = true,
            (_, [tag::FAREWELL]) => self.unread.ended = true,
            _ => {}
        }
    }
}

pub struct Pump {
    pub socket: WebRtcSocket,
    pub reliable_out: Outlet,
    pub reliable_in: UnboundedReceiver<(PeerId, Packet)>,
    pub unreliable_in: UnboundedReceiver<(PeerId, Packet)>,
    /// Held so that the channel stays open: matchbox ends when any sender is gone.
    pub _unreliable_out: Outlet,
    pub inbox: Shared<Inbox>,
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
        self.inbox.lock().unread.ended = true;
    }

    async fn converse(&mut self) {
        let mut tick = Delay::new(EAGER_TICK).fuse();
        let mut last_chance = Fuse::terminated();
        let mut said_farewell = false;
        while !self.inbox.lock().unread.ended {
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
        assert!(!inbox.unread.is_spent());
        assert_eq!(inbox.unread.pop(Channel::Reliable), Some(vec![7]));
        assert!(inbox.unread.is_spent());
    }
}
