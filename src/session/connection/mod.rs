//! One connection with one peer, which outlives any link that carries it.
//!
//! Messages arrive once and in order, on one link or a later one. Datagrams carry the match, and
//! measure the link.

mod greeter;
mod greeting;
mod links;
mod messages;
mod meter;
mod pacing;

use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::patience::{INTERRUPTED_AFTER, LINGER, LINGER_IF_HEARD};
use crate::net::{Channel, Link, Need, NetError, Transport};
pub(super) use greeter::Greeter;
pub(super) use greeting::{Greeting, Identity};
use links::{Hearing, Links, PROBE_GAP};
use messages::{MAX_UNACKNOWLEDGED, Messages};
use meter::{Meter, Timing};

/// How often a datagram goes out when there is nothing else to send.
const HEARTBEAT: Duration = Duration::from_millis(100);
/// The same until the round trip is known, so that a match can start soon.
const FIRST_HEARTBEAT: Duration = Duration::from_millis(15);
/// After this much silence only probes are sent.
const HUSH_AFTER: Duration = Duration::from_millis(300);
/// The old link may come back by itself, but not if an address has changed.
const REDIAL_AFTER: Duration = Duration::from_secs(2);
/// From this round trip on, whatever is lost and sent again, as by TCP, is so late that a match stalls.
pub(super) const TOO_FAR_TO_RESEND: Duration = Duration::from_millis(160);
/// So on such a line the first match gives WebRTC this many round trips to open, from when the
/// players met, and within these bounds. Each packet that its handshake loses costs seconds.
const UDP_PATIENCE_ROUND_TRIPS: u32 = 60;
const UDP_PATIENCE_BOUNDS: [Duration; 2] = [Duration::from_secs(12), Duration::from_secs(30)];
/// A line that is too slow to be timed may still be played on.
const MEASURING_PATIENCE: Duration = Duration::from_secs(10);
/// The most that one poll reads from a channel, so that a flood can't hang it.
const MAX_READS: usize = 256;

/// What goes on the unreliable channel, before any payload.
#[derive(Serialize, Deserialize)]
struct Header {
    timing: Timing,
    /// How many of the peer's messages have arrived.
    messages_received: u32,
    hearing: Hearing,
}

/// What one poll brought, unchecked but for its framing.
#[derive(Default)]
pub(super) struct Arrivals {
    pub messages: Vec<Vec<u8>>,
    pub payloads: Vec<Vec<u8>>,
}

/// The connection between a host and one guest or spectator.
pub(super) struct Connection {
    links: Links,
    /// How the peer greeted us on the first link.
    pub peer: Greeting,
    messages: Messages,
    meter: Meter,
    heard_at: Duration,
    /// When both ends last heard each other.
    in_touch_at: Duration,
    sent_at: Option<Duration>,
    opened_at: Duration,
    lingering_since: Option<Duration>,
    has_had_udp: bool,
    reconnects: u32,
}

impl Connection {
    /// Starts a connection on its first link.
    pub fn new(now: Duration, peer: Greeting, link: Box<dyn Link>) -> Self {
        let mut connection = Self {
            links: Links::new(link.as_ref()),
            messages: Messages::after(peer.messages_received),
            peer,
            meter: Meter::default(),
            heard_at: now,
            in_touch_at: now,
            sent_at: None,
            opened_at: now,
            lingering_since: None,
            has_had_udp: false,
            reconnects: 0,
        };
        connection.attach(now, link);
        connection
    }

    /// Takes another link on which the same peer has greeted us.
    pub fn attach(&mut self, now: Duration, link: Box<dyn Link>) {
        // The move from TCP to UDP is no reconnection, nor is a new link that only stands by.
        let is_udp = link.transport() == Transport::Udp;
        let ends_an_outage = self.silence(now) >= INTERRUPTED_AFTER;
        self.reconnects += u32::from(ends_an_outage || (is_udp && self.has_had_udp));
        self.has_had_udp |= is_udp;
        self.links.add(now, link);
        self.links.send_messages(now, &self.messages);
    }

    /// Sends a message that arrives once and in order, on this link or a later one.
    pub fn send_message(&mut self, now: Duration, message: &impl Serialize) {
        self.messages.push(message);
        self.links.send_messages(now, &self.messages);
    }

    /// Reads all that has arrived. An error ends the connection.
    pub fn receive(&mut self, now: Duration) -> Result<Arrivals, NetError> {
        if self.unacknowledged() > MAX_UNACKNOWLEDGED {
            return Err(NetError::BadPeer("it reads no messages".into()));
        }
        let (mut arrivals, mut outcome) = (Arrivals::default(), Ok(()));
        let mut attached = std::mem::take(&mut self.links.attached);
        attached.retain_mut(|attached| {
            // Asked first, so that a link's last words are read before it is dropped.
            let is_closed = attached.link.is_closed();
            if outcome.is_ok() {
                outcome = self.read(now, attached.link.as_mut(), &mut arrivals);
            }
            !is_closed
        });
        self.links.attached = attached;
        outcome.map(|()| arrivals)
    }

    fn read(
        &mut self,
        now: Duration,
        link: &mut dyn Link,
        arrivals: &mut Arrivals,
    ) -> Result<(), NetError> {
        for _ in 0..MAX_READS {
            let Some(framed) = link.receive(now, Channel::Reliable) else {
                break;
            };
            let message = self.messages.take(&framed)?;
            arrivals.messages.extend(message.map(<[u8]>::to_vec));
        }
        for _ in 0..MAX_READS {
            let Some(datagram) = link.receive(now, Channel::Unreliable) else {
                break;
            };
            let Ok((header, payload)) = postcard::take_from_bytes::<Header>(&datagram) else {
                continue;
            };
            self.links.heard(now, link, header.hearing);
            self.heard(now, &header);
            if !payload.is_empty() {
                arrivals.payloads.push(payload.to_vec());
            }
        }
        Ok(())
    }

    fn heard(&mut self, now: Duration, header: &Header) {
        self.meter.received(now, &header.timing);
        self.heard_at = now;
        if header.hearing != Hearing::Nothing {
            self.in_touch_at = now;
        }
        self.messages.acknowledge(header.messages_received);
    }

    /// Sends a datagram with no payload if one is due. Call this or [`Self::send_datagram_if_due`] each poll.
    pub fn keep_alive(&mut self, now: Duration) {
        self.send_datagram_if_due(now, HEARTBEAT, || ());
    }

    /// Sends the payload if `interval` has passed since the last datagram and the link has room,
    /// and says whether it went. Payloads aren't queued, since each replaces the one before.
    pub fn send_datagram_if_due<T: Serialize>(
        &mut self,
        now: Duration,
        interval: Duration,
        payload: impl FnOnce() -> T,
    ) -> bool {
        self.links.send_messages(now, &self.messages);
        let silence = now.saturating_sub(self.heard_at);
        let hushed = silence >= HUSH_AFTER;
        let interval = match (hushed, self.is_measured(now)) {
            (true, _) => PROBE_GAP,
            (false, true) => interval,
            (false, false) => interval.min(FIRST_HEARTBEAT),
        };
        let due = self.sent_at.is_none_or(|sent_at| now >= sent_at + interval);
        if !due || !self.links.has_room(now) {
            return false;
        }
        let header = encode(&Header {
            timing: self.meter.stamp(now),
            messages_received: self.messages.received,
            hearing: match silence >= INTERRUPTED_AFTER {
                true => Hearing::Nothing,
                false => self.links.hearing(now),
            },
        });
        let payload = if hushed {
            Vec::new()
        } else {
            encode(&payload())
        };
        self.links
            .send_datagram(now, &header, &[&header[..], &payload].concat(), &self.meter);
        self.sent_at = Some(now);
        !hushed
    }

    /// Keeps acknowledgements flowing after the last word, and says whether it is still worth waiting
    /// for the peer to have all of our messages.
    pub fn linger(&mut self, now: Duration) -> bool {
        let is_sound = self.receive(now).is_ok();
        self.send_datagram_if_due(now, FIRST_HEARTBEAT, || ());
        let patience = match self.silence(now) < INTERRUPTED_AFTER {
            true => LINGER_IF_HEARD,
            false => LINGER,
        };
        let is_in_time = now < *self.lingering_since.get_or_insert(now) + patience;
        is_sound && is_in_time && !self.is_closed() && self.unacknowledged() > 0
    }

    /// Closes every link, after a last acknowledgement that spares the peer its wait.
    pub fn hang_up(&mut self, now: Duration) {
        self.links.make_room();
        self.send_datagram_if_due(now, Duration::ZERO, || ());
        self.links.attached.clear();
    }

    /// How far the peer's messages have been counted.
    pub fn messages_received(&self) -> u32 {
        self.messages.received
    }

    /// Whether enough round trips have been timed to choose an input delay, or never will be.
    pub fn is_measured(&self, now: Duration) -> bool {
        self.meter.is_measured() || now >= self.opened_at + MEASURING_PATIENCE
    }

    /// Whether a match should wait for a better link than this.
    pub fn awaits_udp(&self, now: Duration) -> bool {
        let [least, most] = UDP_PATIENCE_BOUNDS;
        let patience = (self.rtt() * UDP_PATIENCE_ROUND_TRIPS).clamp(least, most);
        !self.links.has_udp_worked()
            && now < self.opened_at + patience
            && self.rtt() >= TOO_FAR_TO_RESEND
    }

    /// Whether every link is dead.
    fn is_closed(&self) -> bool {
        self.links.attached.is_empty()
    }

    /// How long since both ends last heard each other.
    pub fn silence(&self, now: Duration) -> Duration {
        now.saturating_sub(self.in_touch_at)
    }

    /// What the room should dial for.
    pub fn need(&self, now: Duration) -> Need {
        if self.is_closed() || self.silence(now) >= REDIAL_AFTER {
            Need::AnyLink
        } else if self.links.lacks_udp(now, REDIAL_AFTER) {
            Need::UdpLink
        } else {
            Need::Nothing
        }
    }

    /// How many of our messages the peer is not yet known to have.
    pub fn unacknowledged(&self) -> usize {
        self.messages.outbox.len()
    }

    /// Whether a message that can wait, or be left out, should be sent now. A silent peer gets
    /// none, so that they don't crowd out those that must arrive.
    pub fn has_room_for_news(&self) -> bool {
        self.unacknowledged() < MAX_UNACKNOWLEDGED / 8
    }

    /// The typical round trip.
    pub fn rtt(&self) -> Duration {
        self.meter.rtt()
    }

    /// How the link is doing, with the match's own figures left at zero.
    pub fn report(&self) -> super::LinkReport {
        super::LinkReport {
            path: self.links.path,
            transport: self.links.transport,
            rtt_ms: self.rtt().as_millis() as u32,
            loss_percent: self.meter.loss_percent(),
            reconnects: self.reconnects,
            input_delay: 0,
            rollback_depth: 0,
            rollbacks: 0,
            stalled_frames: 0,
            spectators: 0,
        }
    }
}

pub(super) fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(value).expect("our own types always serialize")
}

/// Reads a message or a payload. Its size is bounded by the link's limit on a message.
pub(super) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, NetError> {
    postcard::from_bytes(bytes).map_err(garbled)
}

fn garbled(_: postcard::Error) -> NetError {
    NetError::BadPeer("a message was garbled".into())
}
