//! All dealings with one remote peer: when to dial, when to give up, and which signals to heed.

use std::collections::VecDeque;
use std::time::Duration;

use matchbox_socket::PeerSignal;
use verbena_signaling::protocol::Role;

use super::candidate::{Candidate, Kind};
use super::handshake::{Handshake, Progress, WebRtcHandshake};
use super::signal::{Signal, checked_description};
use super::{Ice, NumberedSignal};
use crate::net::{Link, NetError, Tried};

/// WebRTC never reports a failed negotiation, so a dial gets this long from its offer, and as
/// long again from its answer. A relayed connection needs about four seconds.
const DIAL_PATIENCE: Duration = Duration::from_secs(7);
/// A far peer's handshake has many round trips, and each loss costs a second. So a dial also gets
/// this many times as long as its answer took, up to [`MAX_EXTRA_PATIENCE`].
const PATIENCE_ROUND_TRIPS: u32 = 24;
const MAX_EXTRA_PATIENCE: Duration = Duration::from_secs(13);
/// Each dial costs a task and some sockets, so a peer can't make them faster than this.
const MIN_DIAL_GAP: Duration = Duration::from_millis(500);
/// A new link gets this long to prove itself before a standing wish for one dials again.
const NEW_LINK_GRACE: Duration = Duration::from_secs(5);
/// The answerer repeats its wish this often, and the caller forgets it after three times as long.
const ASK_INTERVAL: Duration = Duration::from_secs(1);
/// Local addresses are counted apart from the others, so that they can't crowd those out.
const MAX_CANDIDATES: usize = 32;
/// A dial that is younger than this may yet open, and says nothing about the network.
const FAIR_TRY: Duration = Duration::from_secs(4);

/// A peer's part in the handshake. Guests and spectators call, and the host answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Caller,
    Answerer,
}

impl Side {
    pub fn of(role: Role) -> Self {
        match role {
            Role::Host => Self::Answerer,
            _ => Self::Caller,
        }
    }
}

pub enum Negotiated {
    /// To be carried to the peer.
    Send(NumberedSignal),
    Linked(Box<dyn Link>),
    /// A dial came to nothing. The caller tries again for as long as a link is wanted.
    Missed(NetError),
}

struct Attempt<H> {
    number: u32,
    /// `None` until [`MIN_DIAL_GAP`] allows it to start.
    handshake: Option<H>,
    /// What the peer has said, checked.
    description: Option<PeerSignal>,
    candidates: Vec<Candidate>,
    /// How many of those the handshake has been given.
    passed_on: usize,
    /// All that we have said, to say again if it may have been lost.
    said: Vec<NumberedSignal>,
    started: Duration,
    deadline: Duration,
}

impl<H: Handshake> Attempt<H> {
    fn new(now: Duration, number: u32, patience: Duration) -> Self {
        Self {
            number,
            handshake: None,
            description: None,
            candidates: Vec::new(),
            passed_on: 0,
            said: Vec::new(),
            started: now,
            deadline: now + patience,
        }
    }

    fn add(&mut self, candidate: Candidate) {
        let is_local = |candidate: &Candidate| candidate.kind == Kind::Local;
        let alike =
            (self.candidates.iter()).filter(|known| is_local(known) == is_local(&candidate));
        if alike.count() < MAX_CANDIDATES && !self.candidates.contains(&candidate) {
            self.candidates.push(candidate);
        }
    }

    /// Why there is no link.
    fn failure(&self) -> NetError {
        match &self.handshake {
            Some(handshake) if self.description.is_some() => NetError::NoPath(Tried {
                peer_had_public_address: self
                    .candidates
                    .iter()
                    .any(|known| known.kind != Kind::Local),
                ..handshake.tried()
            }),
            _ => NetError::NoRoute,
        }
    }
}

pub struct Negotiator<H = WebRtcHandshake> {
    side: Side,
    ice: Ice,
    attempt: Option<Attempt<H>>,
    last_number: u32,
    next_dial_at: Duration,
    wanted: bool,
    grace_until: Duration,
    /// The caller dials for the answerer's sake until this time.
    asked_until: Duration,
    next_ask_at: Duration,
    events: VecDeque<Negotiated>,
}

impl<H: Handshake> Negotiator<H> {
    pub fn new(side: Side, ice: Ice) -> Self {
        Self {
            side,
            ice,
            attempt: None,
            last_number: 0,
            next_dial_at: Duration::ZERO,
            wanted: false,
            grace_until: Duration::ZERO,
            asked_until: Duration::ZERO,
            next_ask_at: Duration::ZERO,
            events: VecDeque::new(),
        }
    }

    /// Says whether this side wants a fresh link.
    pub fn want(&mut self, wanted: bool) {
        if self.wanted && !wanted {
            self.grace_until = Duration::ZERO;
            if self.side == Side::Answerer {
                self.ring(0);
            }
        }
        self.wanted = wanted;
    }

    /// Says again all that was said in the dial under way.
    pub fn repeat(&mut self) {
        let said = self.attempt.iter().flat_map(|attempt| &attempt.said);
        self.events.extend(said.cloned().map(Negotiated::Send));
    }

    /// Signals get through again after a gap, in which either side may have changed its address or
    /// been restarted. So the caller starts afresh, and may count its dials from 1 again.
    pub fn reconnected(&mut self) {
        match self.side {
            Side::Caller => (self.attempt, self.grace_until) = (None, Duration::ZERO),
            Side::Answerer => self.last_number = 0,
        }
        self.next_ask_at = Duration::ZERO;
        self.repeat();
    }

    /// Takes a signal from the peer, and ignores it unless it is sound and in its place.
    pub fn hear(&mut self, now: Duration, NumberedSignal { dial, step }: NumberedSignal) {
        match (self.side, step) {
            (Side::Caller, Signal::Ring) if dial == 0 => self.asked_until = Duration::ZERO,
            (Side::Caller, Signal::Ring) => self.asked_until = now + 3 * ASK_INTERVAL,
            (Side::Answerer, Signal::Offer(sdp)) if dial > self.last_number => {
                if let Some(sdp) = checked_description(&sdp, true) {
                    let mut attempt = Attempt::new(now, dial, DIAL_PATIENCE + MAX_EXTRA_PATIENCE);
                    attempt.description = Some(PeerSignal::Offer(sdp));
                    (self.attempt, self.last_number) = (Some(attempt), dial);
                }
            }
            (Side::Caller, Signal::Answer(sdp)) => {
                if let Some(attempt) = self.attempt_numbered(dial)
                    && attempt.description.is_none()
                    && let Some(sdp) = checked_description(&sdp, false)
                {
                    let extra = now.saturating_sub(attempt.started) * PATIENCE_ROUND_TRIPS;
                    attempt.deadline = now + DIAL_PATIENCE + extra.min(MAX_EXTRA_PATIENCE);
                    attempt.description = Some(PeerSignal::Answer(sdp));
                }
            }
            (_, Signal::Candidate(json)) => {
                if let Some(attempt) = self.attempt_numbered(dial)
                    && let Some(candidate) = Candidate::read(&json)
                {
                    attempt.add(candidate);
                }
            }
            _ => {}
        }
    }

    /// What is wrong with the dial under way, if it has had a fair try.
    pub fn trouble(&self, now: Duration) -> Option<NetError> {
        let attempt = self.attempt.as_ref()?;
        (now >= attempt.started + FAIR_TRY).then(|| attempt.failure())
    }

    fn attempt_numbered(&mut self, number: u32) -> Option<&mut Attempt<H>> {
        self.attempt
            .as_mut()
            .filter(|attempt| attempt.number == number)
    }

    /// The next thing to do or to report. No dial begins unless signals can now be carried.
    pub fn poll(&mut self, now: Duration, can_signal: bool) -> Option<Negotiated> {
        if self.events.is_empty() {
            self.follow_attempt(now);
            self.act_on_wishes(now, can_signal);
        }
        self.events.pop_front()
    }

    fn act_on_wishes(&mut self, now: Duration, can_signal: bool) {
        let due = can_signal && now >= self.grace_until;
        match self.side {
            Side::Caller if !self.wanted && now >= self.asked_until => self.attempt = None,
            Side::Caller if due && self.attempt.is_none() && now >= self.next_dial_at => {
                self.last_number += 1;
                self.attempt = Some(Attempt::new(now, self.last_number, DIAL_PATIENCE));
                self.follow_attempt(now);
            }
            Side::Answerer if due && self.wanted && now >= self.next_ask_at => {
                self.next_ask_at = now + ASK_INTERVAL;
                self.ring(self.last_number.saturating_add(1));
            }
            _ => {}
        }
    }

    fn ring(&mut self, dial: u32) {
        self.events.push_back(Negotiated::Send(NumberedSignal {
            dial,
            step: Signal::Ring,
        }));
    }

    fn follow_attempt(&mut self, now: Duration) {
        let Some(attempt) = &mut self.attempt else {
            return;
        };
        let handshake = match &mut attempt.handshake {
            Some(handshake) => handshake,
            None if now < self.next_dial_at => return,
            unstarted => {
                self.next_dial_at = now + MIN_DIAL_GAP;
                match H::start(&self.ice, self.side) {
                    Ok(handshake) => unstarted.insert(handshake),
                    Err(error) => return self.end_attempt(Negotiated::Missed(error)),
                }
            }
        };
        // matchbox would drop a candidate that came before the description.
        if let Some(description) = &attempt.description {
            if attempt.passed_on == 0 {
                handshake.hear(description.clone());
            }
            for candidate in &attempt.candidates[attempt.passed_on.saturating_sub(1)..] {
                handshake.hear(PeerSignal::IceCandidate(candidate.for_webrtc()));
            }
            attempt.passed_on = 1 + attempt.candidates.len();
        }
        while let Some(step) = handshake.speak() {
            let signal = NumberedSignal {
                dial: attempt.number,
                step,
            };
            attempt.said.push(signal.clone());
            self.events.push_back(Negotiated::Send(signal));
        }
        match handshake.progress() {
            Progress::Open(link) => {
                // Wishes that are still on their way were made before this link.
                self.grace_until = now + NEW_LINK_GRACE;
                self.asked_until = Duration::ZERO;
                self.end_attempt(Negotiated::Linked(link));
            }
            Progress::Trying if now < attempt.deadline => {}
            _ => {
                let failure = attempt.failure();
                self.end_attempt(Negotiated::Missed(failure));
            }
        }
    }

    fn end_attempt(&mut self, outcome: Negotiated) {
        self.attempt = None;
        self.events.push_back(outcome);
    }
}

#[cfg(test)]
mod tests;
