//! The host's end of a long code. It never fails: without brokers, its LAN can still come.

use std::time::Duration;

use verbena_signaling::protocol::{IceServers, Role};

use super::LongCode;
use super::letter::{Content, Letter, Refusal, VisitToken, VisitorId};
use super::messenger::{Arrival, Messenger, Route};
use super::visitor_table::VisitorTable;
use crate::net::peer::{Ice, NumberedSignal, Peers, Side, Signal};
use crate::net::room::{LINK_VERSION, Opened};
use crate::net::{Need, Options, PeerId, Room, RoomEvent, RoomKey};

/// The code is shown once a knock would be heard, or after this long.
const OPENING_PATIENCE: Duration = Duration::from_millis(1500);
/// The host is warned when no broker has listened for this long.
const BROKER_PATIENCE: Duration = Duration::from_secs(8);

pub struct Host {
    messenger: Messenger,
    register: VisitorTable,
    peers: Peers,
    offer: IceServers,
    opening: Option<RoomEvent>,
    /// When a broker last listened, or else when the room was made.
    listened_at: Duration,
    has_warned: bool,
    /// The visitors that nothing is heard from. Dialling is their part: the host only listens.
    awaited: Vec<PeerId>,
}

impl Host {
    pub fn new(
        now: Duration,
        code: LongCode,
        key: RoomKey,
        options: &Options,
        messenger: Messenger,
        register: VisitorTable,
    ) -> Self {
        let ice = Ice::own(options);
        let (offer, mut peers) = (ice.offer(), Peers::new(Side::Answerer, ice));
        peers.events.push_back(RoomEvent::Key(key));
        Self {
            messenger,
            register,
            offer,
            peers,
            opening: Some(RoomEvent::Opened {
                code: code.to_string(),
                url: options.page.as_ref().map(|page| page.link_to(code)),
            }),
            listened_at: now,
            has_warned: false,
            awaited: Vec::new(),
        }
    }

    fn advance(&mut self, now: Duration) {
        for arrival in self
            .messenger
            .poll(now, Route::Everywhere, !self.awaited.is_empty())
        {
            match arrival {
                Arrival::Letter(letter, route) if self.register.is_fresh(&letter, route) => {
                    self.read(now, letter, route)
                }
                Arrival::Link(opened) => self.take_link(now, opened),
                _ => {}
            }
        }
        for (peer, signal) in self.peers.poll(now, true) {
            if let Some(address) = self.register.address_of(peer) {
                self.messenger.signal(address, signal);
            }
        }
        self.messenger.flush(now);
        for visitor in self.peers.stuck_visitors(now) {
            self.free(now, visitor);
        }
        self.report_brokers(now);
    }

    fn read(
        &mut self,
        now: Duration,
        Letter {
            visitor, content, ..
        }: Letter,
        route: Route,
    ) {
        let answer = match content {
            Content::Knock { version, .. } if version != LINK_VERSION => Some(Content::Refusal(
                Refusal::Version(format!("{} ({LINK_VERSION})", env!("CARGO_PKG_VERSION"))),
            )),
            Content::Knock { watches, .. } => {
                let role = if watches {
                    Role::Spectator
                } else {
                    Role::Guest
                };
                let ice = self.offer.clone();
                let verdict = self.register.knock(visitor, role);
                verdict.map(|verdict| {
                    verdict.map_or_else(Content::Refusal, |ticket| Content::Welcome { ticket, ice })
                })
            }
            Content::Signals { ticket, signals } => match self.admit(now, visitor, ticket) {
                Some(Ok(_)) if signals.is_empty() => Some(Content::Signals { ticket, signals }),
                Some(Ok(peer)) => return self.hear(now, peer, signals),
                refusal => refusal.and_then(Result::err).map(Content::Refusal),
            },
            Content::Leave => {
                if let Some(peer) = self.register.place_of(visitor) {
                    self.free(now, peer);
                }
                None
            }
            Content::Refusal(_) | Content::Welcome { .. } => None,
        };
        if let Some(answer) = answer {
            self.messenger.send(visitor, route, answer);
        }
    }

    fn admit(
        &mut self,
        now: Duration,
        visitor: VisitorId,
        ticket: VisitToken,
    ) -> Option<Result<PeerId, Refusal>> {
        let is_new_visit = self.register.place_of(visitor).is_none();
        Some(self.register.place(visitor, ticket)?.map(|(peer, role)| {
            self.peers.admit(now, peer, role);
            if is_new_visit {
                self.peers.restart(now, peer);
            }
            self.peers.note_spoke(now, peer);
            peer
        }))
    }

    fn hear(&mut self, now: Duration, peer: PeerId, signals: Vec<NumberedSignal>) {
        let has_offer = signals
            .iter()
            .any(|signal| matches!(signal.step, Signal::Offer(_)));
        signals
            .into_iter()
            .for_each(|signal| self.peers.hear(now, peer, signal));
        // A visitor repeats its offer until it has a link, so something of ours may have been lost.
        if has_offer {
            self.peers.repeat(peer);
        }
    }

    fn take_link(&mut self, now: Duration, Opened { introduction, link }: Opened) {
        if let Ok((visitor, ticket)) = postcard::from_bytes(&introduction)
            && let Some(Ok(peer)) = self.admit(now, visitor, ticket)
        {
            self.peers.give_out(peer, link);
        }
    }

    fn free(&mut self, now: Duration, peer: PeerId) {
        self.peers.remove(now, peer);
        self.register.free(peer);
        self.awaited.retain(|&awaited| awaited != peer);
    }

    fn report_brokers(&mut self, now: Duration) {
        let brokers = self.messenger.brokers();
        let (is_listening, has_failed) = (brokers.is_listening(), brokers.has_failed());
        let silence = now.saturating_sub(self.listened_at);
        let is_settled = (is_listening || has_failed) && !self.messenger.nearby.is_entering();
        let opening = self
            .opening
            .take_if(|_| is_settled || silence > OPENING_PATIENCE);
        let is_hopeless = silence > BROKER_PATIENCE || (opening.is_some() && has_failed);
        self.peers.events.extend(opening);
        if is_listening && self.opening.is_none() {
            self.listened_at = now;
            let was_warned = std::mem::take(&mut self.has_warned);
            self.peers
                .events
                .extend(was_warned.then_some(RoomEvent::BrokersBack));
        } else if is_hopeless && !self.has_warned && !self.peers.has_met_player() {
            self.has_warned = true;
            (self.peers.events).push_back(RoomEvent::Warning(self.messenger.brokers_unreachable()));
        }
    }
}

impl Room for Host {
    fn poll(&mut self, now: Duration) -> Option<RoomEvent> {
        if self.peers.events.is_empty() {
            self.advance(now);
        }
        self.peers.events.pop_front()
    }

    fn redial(&mut self, peer: PeerId, need: Need) {
        self.awaited.retain(|&awaited| awaited != peer);
        let is_awaited = need == Need::AnyLink && self.peers.contains(peer);
        self.awaited.extend(is_awaited.then_some(peer));
    }

    fn dismiss(&mut self, peer: PeerId) {
        self.free(Duration::ZERO, peer);
    }
}
