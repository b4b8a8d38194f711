//! Opens sealed links through a seat's websocket, by a Noise handshake of one round trip.
//!
//! With a short code the shared key is public, so a server that tampered could stand in the middle,
//! just as it could with WebRTC's handshake. A long code's key rules that out.

use std::collections::BTreeMap;
use std::time::Duration;

use snow::{Builder, HandshakeState};
use verbena_signaling::protocol::{CloseReason, MAX_GUESTS, MAX_SPECTATORS, SeatEvent, SeatId};

use super::sealed_link::{LinkInbox, Outlet, Reading, SEALED};
use crate::net::peer::Side;
use crate::net::{Link, Path};

const PATTERN: &str = "Noise_NNpsk0_25519_ChaChaPoly_SHA256";
/// Names the format of the frames. Peers with different ones do without this kind of link.
const PROLOGUE: &[u8] = b"verbena forwarding 1";
/// The wait before a call is repeated doubles from the first to the second.
const FIRST_WAIT: Duration = Duration::from_secs(2);
const LONGEST_WAIT: Duration = Duration::from_secs(16);
const MAX_HANDSHAKE_BYTES: usize = 256;

/// The first byte of a frame, besides [`SEALED`].
const CALL: u8 = 1;
const ANSWER: u8 = 2;
const CALL_AGAIN: u8 = 3;
/// The first byte of frames that are someone else's business.
pub const OTHER_FRAME: u8 = 4;

/// A link that has just opened.
pub struct Opened {
    /// What the visitor said as it called.
    pub introduction: Vec<u8>,
    pub link: Box<dyn Link>,
}

/// A visitor's calling, which goes on until the host is heard on a new link.
struct Calling {
    handshake: Option<Box<HandshakeState>>,
    is_answered: bool,
    due: Duration,
    wait: Duration,
}

pub struct Forwarding {
    side: Side,
    outlet: Outlet,
    key: [u8; 32],
    /// For a host, whether the server is its own. A visitor is told in the answer.
    path: Path,
    /// A visitor's, once it is to call.
    introduction: Option<Vec<u8>>,
    calling: Option<Calling>,
    /// Calls that a host has answered. A call could be a replay, so its link opens only when a
    /// sealed frame follows.
    answered: BTreeMap<SeatId, (LinkInbox, Vec<u8>)>,
    open: BTreeMap<SeatId, LinkInbox>,
}

impl Forwarding {
    pub fn new(side: Side, outlet: Outlet, key: [u8; 32], path: Path) -> Self {
        Self {
            side,
            outlet,
            key,
            path,
            introduction: None,
            calling: None,
            answered: BTreeMap::new(),
            open: BTreeMap::new(),
        }
    }

    /// Has a visitor keep a link to the host from now on.
    pub fn call(&mut self, introduction: Vec<u8>) {
        self.introduction = Some(introduction);
        self.call_again();
    }

    /// Calls no more, and leaves any open link alone.
    pub fn stop_calling(&mut self) {
        (self.introduction, self.calling) = (None, None);
    }

    fn call_again(&mut self) {
        self.calling = self.introduction.is_some().then_some(Calling {
            handshake: None,
            is_answered: false,
            due: Duration::ZERO,
            wait: FIRST_WAIT,
        });
    }

    /// Keeps up with who is in the room.
    pub fn follow(&mut self, event: &SeatEvent) {
        match event {
            // Frames may have been lost with the socket before.
            SeatEvent::Welcome { .. } | SeatEvent::Present(_) => self.call_again(),
            SeatEvent::Left { seat } => {
                self.answered.remove(seat);
                self.open.remove(seat);
            }
            SeatEvent::Closed { reason } if *reason != CloseReason::Replaced => self.open.clear(),
            _ => {}
        }
    }

    /// Calls, if that is due.
    pub fn poll(&mut self, now: Duration) {
        if let Some(calling) = self.calling.as_mut().filter(|calling| now >= calling.due) {
            calling.due = now + calling.wait;
            calling.wait = LONGEST_WAIT.min(2 * calling.wait);
            let mut handshake = builder(&self.key)
                .build_initiator()
                .expect("it has its key");
            let introduction = self.introduction.as_deref().unwrap_or_default();
            (self.outlet)(SeatId::HOST, &write(&mut handshake, CALL, introduction));
            (calling.handshake, calling.is_answered) = (Some(Box::new(handshake)), false);
        }
    }

    /// Takes a frame, and ignores it unless it is sound and in its place.
    pub fn hear(&mut self, from: SeatId, frame: &[u8]) -> Option<Opened> {
        match (frame.split_first()?, from == SeatId::HOST) {
            ((&SEALED, frame), _) => return self.read_sealed(from, frame),
            // A visitor that answered could be handed its own call, and then its own answer.
            ((&CALL, call), false) if self.side == Side::Answerer => self.answer(from, call)?,
            ((&ANSWER, answer), true) => return self.read_answer(answer),
            ((&CALL_AGAIN, _), true) if self.calling.is_none() => self.call_again(),
            _ => {}
        }
        None
    }

    fn answer(&mut self, from: SeatId, call: &[u8]) -> Option<()> {
        let mut handshake = builder(&self.key).build_responder().ok()?;
        let introduction = read(&mut handshake, call)?;
        let is_relayed = u8::from(self.path == Path::Relay);
        (self.outlet)(from, &write(&mut handshake, ANSWER, &[is_relayed]));
        if self.answered.len() > MAX_GUESTS + MAX_SPECTATORS {
            self.answered.pop_first();
        }
        let feed = LinkInbox::new(handshake.into_stateless_transport_mode().ok()?);
        self.answered.insert(from, (feed, introduction));
        Some(())
    }

    fn read_answer(&mut self, answer: &[u8]) -> Option<Opened> {
        let calling = self.calling.as_mut()?;
        let is_relayed = read(calling.handshake.as_mut()?, answer)? != [0];
        calling.is_answered = true;
        self.path = if is_relayed {
            Path::Relay
        } else {
            Path::Direct
        };
        let feed = LinkInbox::new(
            calling
                .handshake
                .take()?
                .into_stateless_transport_mode()
                .ok()?,
        );
        Some(self.open(SeatId::HOST, feed, Vec::new()))
    }

    fn read_sealed(&mut self, from: SeatId, frame: &[u8]) -> Option<Opened> {
        match self.open.get(&from).map(|feed| feed.read(frame)) {
            Some(Reading::Sound) => drop(self.calling.take_if(|calling| calling.is_answered)),
            Some(Reading::AfterGap)
                if self.calling.is_some() || self.answered.contains_key(&from) => {}
            Some(Reading::AfterGap) if from == SeatId::HOST => self.call_again(),
            Some(Reading::AfterGap) => (self.outlet)(from, &[CALL_AGAIN]),
            _ if self.answered.get(&from)?.0.read(frame) == Reading::Sound => {
                let (feed, introduction) = self.answered.remove(&from)?;
                return Some(self.open(from, feed, introduction));
            }
            _ => {}
        }
        None
    }

    fn open(&mut self, seat: SeatId, feed: LinkInbox, introduction: Vec<u8>) -> Opened {
        let link = feed.link(&self.outlet, seat, self.path);
        self.open.insert(seat, feed);
        Opened { introduction, link }
    }
}

fn builder(key: &[u8; 32]) -> Builder<'_> {
    let builder = Builder::new(PATTERN.parse().expect("snow knows the pattern"));
    (builder
        .prologue(PROLOGUE)
        .and_then(|builder| builder.psk(0, key)))
    .expect("each is set once")
}

fn write(handshake: &mut HandshakeState, first_byte: u8, payload: &[u8]) -> Vec<u8> {
    let mut frame = vec![first_byte; MAX_HANDSHAKE_BYTES];
    let length = handshake.write_message(payload, &mut frame[1..]);
    frame.truncate(1 + length.unwrap_or(0));
    frame
}

fn read(handshake: &mut HandshakeState, message: &[u8]) -> Option<Vec<u8>> {
    let mut payload = vec![0; MAX_HANDSHAKE_BYTES];
    let length = handshake.read_message(message, &mut payload).ok()?;
    payload.truncate(length);
    Some(payload)
}

#[cfg(test)]
mod tests;
