//! One conversation with one peer, which outlives any link that carries it.
//!
//! Messages are numbered and kept until the peer has them, so a fresh link carries on where a dead
//! one stopped. Datagrams measure the link, and are paced so that it never builds a queue.

mod greeting;
mod meter;

use std::collections::VecDeque;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::net::{Channel, Link, NetError, Path};
use greeting::Greeting;
use meter::{Meter, Timing};

/// How often a datagram goes out when there is nothing else to send.
const HEARTBEAT: Duration = Duration::from_millis(100);
/// The same until the round trip is known, so that a match can start soon.
const FIRST_HEARTBEAT: Duration = Duration::from_millis(15);
/// SCTP backs off while data goes unanswered, which can double an outage. So after this much
/// silence only a few tiny datagrams are sent.
const HUSH_AFTER: Duration = Duration::from_millis(300);
const HUSHED_HEARTBEAT: Duration = Duration::from_millis(150);
/// SCTP's congestion control applies to the unreliable channel too. Under loss, more than about
/// 850 bytes a round trip builds a queue, and latency goes to seconds.
const BYTES_PER_ROUND_TRIP: f64 = 750.0;
/// While a loss is unrepaired, SCTP answers each datagram with several packets of its own, which
/// can triple the traffic. So datagrams are spaced by this many times the loss times the round
/// trip, up to a limit. That is less than a frame, and so nothing, on all but lossy links.
const LOSS_SPACING: f32 = 4.0;
const MAX_LOSS_SPACING: Duration = Duration::from_millis(40);
/// Silence for this long pauses a match. Shorter gaps are only a stall.
pub(super) const INTERRUPTED_AFTER: Duration = Duration::from_secs(1);
/// Silence for this long ends a session.
pub(super) const LOST_AFTER: Duration = Duration::from_secs(60);
/// A peer that hasn't said hello this long after its link opened never will.
pub(super) const HELLO_WITHIN: Duration = Duration::from_secs(6);
/// A peer that leaves this many messages unacknowledged is not reading them.
const MAX_UNACKNOWLEDGED: usize = 256;
/// The most that one poll reads from a channel, so that a flood can't hang it.
const MAX_READS: usize = 256;
/// Links waiting for their greeting, and the one in use.
const MAX_LINKS: usize = 3;

/// What goes on the unreliable channel, before any payload.
#[derive(Serialize, Deserialize)]
struct Header {
    timing: Timing,
    /// How many of the peer's messages have arrived.
    messages_received: u32,
    /// The sender hears nothing, so a cut in one direction shows at both ends.
    deaf: bool,
}

struct Attached {
    link: Box<dyn Link>,
    /// Nothing unreliable is sent before the peer's greeting: if it came before the peer had
    /// opened that channel, WebRTC would silently make the channel reliable.
    greeted: bool,
}

/// What one poll brought, unchecked but for its framing.
#[derive(Default)]
pub(super) struct Arrivals {
    pub messages: Vec<Vec<u8>>,
    pub payloads: Vec<Vec<u8>>,
}

/// The conversation with a rival, a host or a spectator.
pub struct Connection {
    /// Oldest first.
    links: Vec<Attached>,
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
    budget_free_at: Duration,
    path: Path,
    reconnects: u32,
}

impl Connection {
    /// Starts a conversation on its first link.
    pub fn new(now: Duration, link: Box<dyn Link>) -> Self {
        let mut connection = Self {
            links: Vec::new(),
            greeting: Greeting::ours(),
            peer: None,
            outbox: VecDeque::new(),
            acknowledged: 0,
            received: 0,
            meter: Meter::default(),
            heard_at: now,
            in_touch_at: now,
            sent_at: None,
            budget_free_at: now,
            path: link.path(),
            reconnects: 0,
        };
        connection.attach(now, link);
        connection
    }

    /// Offers a fresh link, which takes over once the same peer greets us on it.
    pub(super) fn attach(&mut self, now: Duration, mut link: Box<dyn Link>) {
        link.send(now, Channel::Reliable, &self.greeting.encode());
        for message in &self.outbox {
            link.send(now, Channel::Reliable, message);
        }
        if self.links.len() == MAX_LINKS {
            self.links.remove(1);
        }
        self.links.push(Attached {
            link,
            greeted: false,
        });
    }

    /// Sends a message that arrives once and in order, on this link or a later one.
    pub(super) fn send(&mut self, now: Duration, message: &impl Serialize) {
        let number = self.acknowledged + self.outbox.len() as u32;
        let framed = encode(&(number, message));
        for attached in &mut self.links {
            attached.link.send(now, Channel::Reliable, &framed);
        }
        self.outbox.push_back(framed);
    }

    /// Reads all that has arrived. An error ends the conversation.
    pub(super) fn receive(&mut self, now: Duration) -> Result<Arrivals, NetError> {
        if self.outbox.len() > MAX_UNACKNOWLEDGED {
            return Err(NetError::BadPeer("it reads no messages".into()));
        }
        let mut arrivals = Arrivals::default();
        let mut kept = Vec::new();
        for mut attached in std::mem::take(&mut self.links) {
            // Asked first, so that a link's last words are read before it is dropped.
            let closed = attached.link.is_closed();
            if !attached.greeted {
                match attached.link.receive(now, Channel::Reliable) {
                    Some(bytes) if self.meet(now, &bytes)? => {
                        attached.greeted = true;
                        kept.clear();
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
        self.links = kept;
        Ok(arrivals)
    }

    /// Checks a greeting. False if it is from someone other than the peer of this conversation.
    fn meet(&mut self, now: Duration, bytes: &[u8]) -> Result<bool, NetError> {
        let greeting = Greeting::decode(bytes);
        if let Some(peer) = &self.peer {
            let same = greeting.as_ref() == Ok(peer);
            self.reconnects += u32::from(same);
            return Ok(same);
        }
        self.peer = Some(greeting?);
        (self.heard_at, self.in_touch_at) = (now, now);
        Ok(true)
    }

    fn read(
        &mut self,
        now: Duration,
        link: &mut dyn Link,
        arrivals: &mut Arrivals,
    ) -> Result<(), NetError> {
        self.path = link.path();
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
        if !header.deaf {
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
        let silence = now.saturating_sub(self.heard_at);
        let hushed = silence >= HUSH_AFTER;
        let interval = match (hushed, self.is_measured()) {
            (true, _) => HUSHED_HEARTBEAT,
            (false, true) => interval,
            (false, false) => interval.min(FIRST_HEARTBEAT),
        };
        let due = self.sent_at.is_none_or(|sent_at| now >= sent_at + interval);
        let Some(attached) = self.links.iter_mut().find(|attached| attached.greeted) else {
            return false;
        };
        if !due || now < self.budget_free_at {
            return false;
        }
        let header = Header {
            timing: self.meter.stamp(now),
            messages_received: self.received,
            deaf: silence >= INTERRUPTED_AFTER,
        };
        let datagram = if hushed {
            encode(&header)
        } else {
            encode(&(header, payload()))
        };
        attached.link.send(now, Channel::Unreliable, &datagram);
        self.sent_at = Some(now);
        // A token bucket, as a time. It saves up one heartbeat's worth at most.
        let cost = self
            .meter
            .least_rtt()
            .mul_f64(datagram.len() as f64 / BYTES_PER_ROUND_TRIP);
        let spacing = self
            .rtt()
            .mul_f32(LOSS_SPACING * self.meter.loss_percent().max(0.0) / 100.0);
        let cost = cost.max(spacing.min(MAX_LOSS_SPACING));
        self.budget_free_at = self.budget_free_at.max(now.saturating_sub(HEARTBEAT)) + cost;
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
        self.budget_free_at = now;
        self.offer(now, Duration::ZERO, || ());
        self.links.clear();
    }

    /// Whether the peer has greeted us.
    pub(super) fn has_met(&self) -> bool {
        self.peer.is_some()
    }

    /// Whether enough round trips have been timed to choose an input delay.
    pub fn is_measured(&self) -> bool {
        self.meter.is_measured()
    }

    /// Whether every link is dead.
    pub(super) fn is_closed(&self) -> bool {
        self.links.is_empty()
    }

    /// How long since both ends last heard each other.
    pub(super) fn silence(&self, now: Duration) -> Duration {
        now.saturating_sub(self.in_touch_at)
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
            path: self.path,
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
