//! One conversation with one peer, which outlives any link that carries it.
//!
//! Messages are numbered and kept until the peer has them, so a fresh link carries on where a dead
//! one stopped. Datagrams carry the match, and measure the link.

mod greeting;
mod links;
mod meter;
mod pacing;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::net::{Channel, Link, Need, NetError, Transport};
use greeting::Greeting;
use links::{Attached, Hearing, Links, PROBE_GAP};
use meter::{Meter, Timing};
#[cfg(test)]
pub(super) use tests::End;

/// How often a datagram goes out when there is nothing else to send.
const HEARTBEAT: Duration = Duration::from_millis(100);
/// The same until the round trip is known, so that a match can start soon.
const FIRST_HEARTBEAT: Duration = Duration::from_millis(15);
/// After this much silence only probes are sent.
const HUSH_AFTER: Duration = Duration::from_millis(300);
/// The old link may come back by itself, but not if an address has changed.
const REDIAL_AFTER: Duration = Duration::from_secs(2);
/// Silence for this long pauses a match. Shorter gaps are only a stall.
pub(super) const INTERRUPTED_AFTER: Duration = Duration::from_secs(1);
/// Silence for this long ends a session.
pub(super) const LOST_AFTER: Duration = Duration::from_secs(60);
/// A peer that hasn't said hello this long after its link opened never will.
pub(super) const HELLO_WITHIN: Duration = Duration::from_secs(6);
/// From this round trip on, each packet that TCP loses stalls a match.
const TOO_FAR_FOR_TCP: Duration = Duration::from_millis(160);
/// So on such a line the first match gives WebRTC this long to open, from when the players met.
const UDP_PATIENCE: Duration = Duration::from_secs(12);
/// A peer that leaves this many messages unacknowledged is not reading them.
const MAX_UNACKNOWLEDGED: usize = 256;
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

/// The conversation with a rival, a host or a spectator.
pub struct Connection {
    links: Links,
    greeting: Greeting,
    peer: Option<Greeting>,
    /// Our messages from number `acknowledged` on, each already framed.
    outbox: VecDeque<Vec<u8>>,
    acknowledged: u32,
    received: u32,
    meter: Meter,
    heard_at: Duration,
    /// When both ends last heard each other.
    in_touch_at: Duration,
    sent_at: Option<Duration>,
    opened_at: Duration,
    has_had_udp: bool,
    reconnects: u32,
}

impl Connection {
    /// Starts a conversation on its first link.
    pub fn new(now: Duration, link: Box<dyn Link>) -> Self {
        let mut connection = Self {
            links: Links::new(link.as_ref()),
            greeting: Greeting::ours(),
            peer: None,
            outbox: VecDeque::new(),
            acknowledged: 0,
            received: 0,
            meter: Meter::default(),
            heard_at: now,
            in_touch_at: now,
            sent_at: None,
            opened_at: now,
            has_had_udp: false,
            reconnects: 0,
        };
        connection.attach(now, link);
        connection
    }

    /// Offers a fresh link. Once the same peer greets us on it, it replaces any of its transport.
    pub(super) fn attach(&mut self, now: Duration, mut link: Box<dyn Link>) {
        link.send(now, Channel::Reliable, &self.greeting.encode());
        self.links.add(now, link);
        self.links.carry(now, &self.outbox, self.acknowledged);
    }

    /// Sends a message that arrives once and in order, on this link or a later one.
    pub(super) fn send(&mut self, now: Duration, message: &impl Serialize) {
        let number = self.acknowledged + self.outbox.len() as u32;
        self.outbox.push_back(encode(&(number, message)));
        self.links.carry(now, &self.outbox, self.acknowledged);
    }

    /// Reads all that has arrived. An error ends the conversation.
    pub(super) fn receive(&mut self, now: Duration) -> Result<Arrivals, NetError> {
        if self.outbox.len() > MAX_UNACKNOWLEDGED {
            return Err(NetError::BadPeer("it reads no messages".into()));
        }
        let mut arrivals = Arrivals::default();
        let mut kept: Vec<Attached> = Vec::new();
        for mut attached in std::mem::take(&mut self.links.attached) {
            // Asked first, so that a link's last words are read before it is dropped.
            let closed = attached.link.is_closed();
            let transport = attached.link.transport();
            if !attached.greeted {
                match attached.link.receive(now, Channel::Reliable) {
                    Some(bytes) if self.meet(now, transport, &bytes)? => {
                        attached.greeted = true;
                        kept.retain(|older| older.link.transport() != transport);
                    }
                    Some(_) => continue,
                    None => {}
                }
            }
            if attached.greeted {
                self.read(now, attached.link.as_mut(), &mut arrivals)?;
            }
            if !closed {
                kept.push(attached);
            }
        }
        self.links.attached = kept;
        Ok(arrivals)
    }

    /// Checks a greeting. False if it is from someone other than the peer of this conversation.
    fn meet(
        &mut self,
        now: Duration,
        transport: Transport,
        bytes: &[u8],
    ) -> Result<bool, NetError> {
        let (greeting, is_udp) = (Greeting::decode(bytes), transport == Transport::Udp);
        match &self.peer {
            Some(peer) if greeting.as_ref() != Ok(peer) => return Ok(false),
            // The move from TCP to UDP is no reconnection, nor is a new link that only stands by.
            Some(_) => {
                let ends_an_outage = self.silence(now) >= INTERRUPTED_AFTER;
                self.reconnects += u32::from(ends_an_outage || (is_udp && self.has_had_udp));
            }
            None => (self.peer, self.heard_at, self.in_touch_at) = (Some(greeting?), now, now),
        }
        self.has_had_udp |= is_udp;
        Ok(true)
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
            let (number, message) = postcard::take_from_bytes::<u32>(&framed).map_err(garbled)?;
            // A fresh link repeats some messages that the old one had delivered.
            if number == self.received {
                self.received = number.wrapping_add(1);
                arrivals.messages.push(message.to_vec());
            }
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
        let newly = header.messages_received.saturating_sub(self.acknowledged) as usize;
        if newly <= self.outbox.len() {
            self.outbox.drain(..newly);
            self.acknowledged += newly as u32;
        }
    }

    /// Sends a datagram with no payload if one is due. Call this or [`Self::offer`] each poll.
    pub(super) fn keep_alive(&mut self, now: Duration) {
        self.offer(now, HEARTBEAT, || ());
    }

    /// Sends the payload if `interval` has passed since the last datagram and the link has room,
    /// and says whether it went. Payloads aren't queued, since each replaces the one before.
    pub(super) fn offer<T: Serialize>(
        &mut self,
        now: Duration,
        interval: Duration,
        payload: impl FnOnce() -> T,
    ) -> bool {
        self.links.carry(now, &self.outbox, self.acknowledged);
        let silence = now.saturating_sub(self.heard_at);
        let hushed = silence >= HUSH_AFTER;
        let interval = match (hushed, self.is_measured()) {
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
            messages_received: self.received,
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
            .send(now, &header, &[&header[..], &payload].concat(), &self.meter);
        self.sent_at = Some(now);
        !hushed
    }

    /// Keeps the link measured, and discards whatever the peer says.
    pub(crate) fn idle(&mut self, now: Duration) {
        if self.receive(now).is_ok() {
            self.keep_alive(now);
        }
    }

    /// Keeps acknowledgements flowing after the last word, and says whether the peer may still lack
    /// one of our messages.
    pub(super) fn linger(&mut self, now: Duration) -> bool {
        let is_sound = self.receive(now).is_ok();
        self.offer(now, FIRST_HEARTBEAT, || ());
        is_sound && !self.is_closed() && !self.outbox.is_empty()
    }

    /// Closes every link, after a last acknowledgement that spares the peer its wait.
    pub(super) fn hang_up(&mut self, now: Duration) {
        self.links.make_room();
        self.offer(now, Duration::ZERO, || ());
        self.links.attached.clear();
    }

    /// Whether the peer has greeted us.
    pub(super) fn has_met(&self) -> bool {
        self.peer.is_some()
    }

    /// Whether enough round trips have been timed to choose an input delay.
    pub fn is_measured(&self) -> bool {
        self.meter.is_measured()
    }

    /// Whether a match should wait for a better link than this.
    pub(super) fn awaits_udp(&self, now: Duration) -> bool {
        self.is_new_to_tcp(now) && self.rtt() >= TOO_FAR_FOR_TCP
    }

    /// Whether the peer may be [awaiting UDP](Self::awaits_udp), by its own measure of the line.
    pub(super) fn is_new_to_tcp(&self, now: Duration) -> bool {
        !self.has_had_udp && now < self.opened_at + UDP_PATIENCE
    }

    /// Whether every link is dead.
    pub(super) fn is_closed(&self) -> bool {
        self.links.attached.is_empty()
    }

    /// How long since both ends last heard each other.
    pub(super) fn silence(&self, now: Duration) -> Duration {
        now.saturating_sub(self.in_touch_at)
    }

    /// What the room should dial for.
    pub(super) fn need(&self, now: Duration) -> Need {
        if self.is_closed() || self.silence(now) >= REDIAL_AFTER {
            Need::AnyLink
        } else if self.links.lacks_udp(now, REDIAL_AFTER) {
            Need::UdpLink
        } else {
            Need::Nothing
        }
    }

    /// How many of our messages the peer is not yet known to have.
    pub(super) fn unacknowledged(&self) -> usize {
        self.outbox.len()
    }

    /// The typical round trip.
    pub(super) fn rtt(&self) -> Duration {
        self.meter.rtt()
    }

    /// The peer's program version and platform.
    pub(super) fn peer_build(&self) -> (&str, &str) {
        self.peer.as_ref().map_or(("", ""), Greeting::build)
    }

    /// How the link is doing, with the match's own figures left at zero.
    pub(super) fn report(&self) -> super::LinkReport {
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

fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(value).expect("our own types always serialize")
}

/// Reads a message or a payload. Its size is bounded by the link's limit on a message.
pub(super) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, NetError> {
    postcard::from_bytes(bytes).map_err(garbled)
}

fn garbled(_: postcard::Error) -> NetError {
    NetError::BadPeer("a message was garbled".into())
}
