//! A link on matchbox's two channels.

use std::time::Duration;

use futures::channel::oneshot;

use super::pump::{Inbox, Outlet, tag};
use crate::net::system::PortMapping;
use crate::net::{Channel, Link, MAX_MESSAGE_BYTES, Path};
use crate::platform::Shared;

pub struct WebRtcLink {
    pub reliable: Outlet,
    pub unreliable: Outlet,
    pub inbox: Shared<Inbox>,
    pub _hang_up: oneshot::Sender<()>,
    /// Renewed for as long as the link lasts.
    pub mapping: Option<PortMapping>,
}

impl Link for WebRtcLink {
    fn send(&mut self, _now: Duration, channel: Channel, message: &[u8]) {
        let inbox = self.inbox.lock();
        if inbox.unread.ended || message.len() > MAX_MESSAGE_BYTES {
            return;
        }
        match channel {
            Channel::Reliable => self.reliable.send([&[tag::MESSAGE], message].concat()),
            // Data that reaches the peer before it has opened its end of this channel makes that
            // end reliable and ordered for good, and then every loss stalls the match.
            Channel::Unreliable if inbox.peer_ready => self.unreliable.send(message.to_vec()),
            Channel::Unreliable => {}
        }
    }

    fn receive(&mut self, _now: Duration, channel: Channel) -> Option<Vec<u8>> {
        self.inbox.lock().unread.pop(channel)
    }

    fn is_closed(&mut self) -> bool {
        self.inbox.lock().unread.is_spent()
    }

    fn path(&self) -> Path {
        self.inbox.lock().path.unwrap_or(Path::Direct)
    }
}

#[cfg(test)]
mod tests {
    use futures::channel::mpsc::unbounded;

    use super::*;

    #[test]
    fn nothing_unreliable_is_sent_until_the_peer_is_ready() {
        let (sender, mut sent) = unbounded();
        let mut link = WebRtcLink {
            reliable: Outlet(unbounded().0),
            unreliable: Outlet(sender),
            inbox: Shared::default(),
            _hang_up: oneshot::channel().0,
            mapping: None,
        };
        link.send(Duration::ZERO, Channel::Unreliable, b"early");
        link.inbox.lock().peer_ready = true;
        link.send(
            Duration::ZERO,
            Channel::Unreliable,
            &[0; MAX_MESSAGE_BYTES + 1],
        );
        link.send(Duration::ZERO, Channel::Unreliable, b"in time");
        assert_eq!(&sent.try_recv().unwrap().1[..], b"in time");
        assert!(sent.try_recv().is_err());
    }
}
