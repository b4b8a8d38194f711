//! A guest's or a spectator's end of a long code: knocks until it is answered, and then dials.

use std::time::Duration;

use verbena_signaling::protocol::Role;

use super::letter::{Content, Refusal, Serials, Ticket, VisitorId};
use super::nearby::Nearby;
use super::post::{Address, Arrival, Post, Route};
use super::{Keys, LongCode};
use crate::net::peer::{Ice, Peers, Side};
use crate::net::room::{LINK_VERSION, Wish, version_mismatch};
use crate::net::{Need, NetError, Options, PeerId, Room, RoomEvent, api};
use crate::platform;

/// With the stretching of the code, this reports a failure within ten seconds.
const KNOCK_PATIENCE: Duration = Duration::from_secs(9);
/// A broker that is slow to open still gets this long to bring an answer.
const ANSWER_PATIENCE: Duration = Duration::from_secs(3);
/// The wait before a second knock, which doubles for each one after.
const FIRST_KNOCK_GAP: Duration = Duration::from_millis(800);
/// A dial's signals are said again after this long, which is more than most dials take.
const REPEAT_GAP: Duration = Duration::from_millis(2500);

/// What a welcome brings.
struct Admitted {
    ticket: Ticket,
    peers: Peers,
    repeat_at: Duration,
    /// Whether the host has answered the ticket. Another visitor's may have been first.
    has_place: bool,
}

pub struct Visitor {
    code: LongCode,
    options: Options,
    wish: Wish,
    id: VisitorId,
    post: Post,
    /// When to give up knocking.
    deadline: Duration,
    knock_at: Duration,
    knock_gap: Duration,
    /// Whether any broker has carried a knock.
    has_knocked_afar: bool,
    /// Whether the host has been heard through the LAN.
    is_nearby: bool,
    serials: Serials,
    admitted: Option<Admitted>,
}

impl Visitor {
    pub fn new(now: Duration, code: LongCode, keys: Keys, options: Options, wish: Wish) -> Self {
        Self {
            code,
            post: Post::new(&keys, Side::Caller, &options, Nearby::visitor(&keys, wish)),
            options,
            wish,
            id: platform::random_bytes(),
            deadline: now + KNOCK_PATIENCE,
            knock_at: now + KNOCK_PATIENCE,
            knock_gap: FIRST_KNOCK_GAP,
            has_knocked_afar: false,
            is_nearby: false,
            serials: Serials::default(),
            admitted: None,
        }
    }

    /// Brokers are used only for a dial that the LAN can't carry.
    fn route(&self, now: Duration) -> Route {
        let is_idle = (self.admitted.as_ref()).is_some_and(|admitted| {
            admitted.peers.has_met_player() && !admitted.peers.wants_dial(now)
        });
        if is_idle || (self.is_nearby && self.post.nearby.is_listening()) {
            Route::Lan
        } else {
            Route::Everywhere
        }
    }

    fn advance(&mut self, now: Duration) -> Result<(), NetError> {
        let is_urgent = self
            .admitted
            .as_ref()
            .is_some_and(|admitted| admitted.peers.is_urgent());
        for arrival in self.post.poll(now, self.route(now), is_urgent) {
            match (arrival, &mut self.admitted) {
                (Arrival::Listening(route), None) => self.knock(now, route),
                (Arrival::Listening(Route::Lan), Some(_)) => self.claim_place(),
                (Arrival::Letter(letter, route), _) if letter.visitor == self.id => {
                    self.is_nearby |= route == Route::Lan;
                    if self.serials.is_new(letter.serial) {
                        self.read(now, letter.content)?;
                    }
                }
                (Arrival::Link(opened), Some(admitted)) => {
                    self.is_nearby = true;
                    admitted.peers.give_out(PeerId::HOST, opened.link);
                }
                _ => {}
            }
        }
        match self.admitted {
            Some(_) => self.dial(now),
            None => self.await_welcome(now),
        }
    }

    fn read(&mut self, now: Duration, content: Content) -> Result<(), NetError> {
        match (content, &mut self.admitted) {
            (Content::Refusal(_), Some(admitted)) if admitted.peers.has_met_player() => {}
            (Content::Refusal(refusal), _) => return Err(self.explain(refusal)),
            (Content::Welcome { ticket, ice }, None) => {
                let mut ice = Ice::from_host(&ice, &self.options);
                ice.port_mapping &= !self.is_nearby;
                let mut peers = Peers::new(Side::Caller, ice);
                peers.admit(now, PeerId::HOST, Role::Host);
                peers.note_present(now, PeerId::HOST);
                self.admitted = Some(Admitted {
                    ticket,
                    peers,
                    repeat_at: now + REPEAT_GAP,
                    has_place: false,
                });
                self.claim_place();
            }
            (Content::Signals { signals, .. }, Some(admitted)) => {
                if !std::mem::replace(&mut admitted.has_place, true) {
                    let introduction = postcard::to_stdvec(&(self.id, admitted.ticket));
                    (self.post.nearby).call(introduction.expect("arrays always serialize"));
                }
                for signal in signals {
                    admitted.peers.hear(now, PeerId::HOST, signal);
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// An offer claims a place too, but on a LAN there may be no WebRTC to make one.
    fn claim_place(&mut self) {
        if let Some(Admitted {
            ticket,
            has_place: false,
            ..
        }) = self.admitted
        {
            let signals = Vec::new();
            self.post
                .send(self.id, Route::Lan, Content::Signals { ticket, signals });
        }
    }

    fn knock(&mut self, now: Duration, route: Route) {
        if route == Route::Everywhere
            && self.post.brokers().is_listening()
            && !self.has_knocked_afar
        {
            self.has_knocked_afar = true;
            self.deadline = self.deadline.max(now + ANSWER_PATIENCE);
        }
        self.knock_at = now + self.knock_gap;
        let (version, watches) = (LINK_VERSION.into(), self.wish == Wish::Watch);
        self.post
            .send(self.id, route, Content::Knock { version, watches });
    }

    fn await_welcome(&mut self, now: Duration) -> Result<(), NetError> {
        if now >= self.knock_at {
            self.knock_gap *= 2;
            self.knock(now, Route::Everywhere);
        }
        let on_lan = self.post.nearby.failure();
        let is_hopeless = on_lan.is_some() && self.post.brokers().has_failed();
        if !is_hopeless && now < self.deadline {
            return Ok(());
        }
        Err(match on_lan {
            Some(&NetError::RoomFull { can_watch, .. }) => {
                self.explain(Refusal::Full { can_watch })
            }
            Some(
                error @ (NetError::NoNetwork
                | NetError::SpectatorsFull
                | NetError::VersionMismatch { .. }),
            ) => error.clone(),
            _ if self.has_knocked_afar || self.options.brokers.list().is_empty() => {
                NetError::NoSuchRoom(self.code.to_string())
            }
            _ => self.post.brokers_unreachable(),
        })
    }

    fn dial(&mut self, now: Duration) -> Result<(), NetError> {
        let (visitor, route) = (self.id, self.route(now));
        let Some(Admitted {
            ticket,
            peers,
            repeat_at,
            ..
        }) = &mut self.admitted
        else {
            return Ok(());
        };
        if now >= *repeat_at {
            peers.repeat(PeerId::HOST);
        }
        let on_lan = self.post.nearby.is_listening();
        for (_, signal) in peers.poll(now, on_lan || self.post.brokers().is_listening()) {
            *repeat_at = now + REPEAT_GAP;
            self.post.signal(
                Address {
                    visitor,
                    ticket: *ticket,
                    route,
                },
                signal,
            );
        }
        self.post.flush(now);
        if !on_lan
            && self.post.brokers().has_failed()
            && !peers.has_met_player()
            && now > *repeat_at + KNOCK_PATIENCE
        {
            return Err(self.post.brokers_unreachable());
        }
        let may_forward = on_lan || self.post.nearby.is_entering();
        peers.failure(now, may_forward).map_or(Ok(()), Err)
    }

    fn explain(&self, refusal: Refusal) -> NetError {
        match refusal {
            Refusal::Version(theirs) => version_mismatch(api::printable(&theirs)),
            Refusal::Full { can_watch } => NetError::RoomFull {
                code: self.code.to_string(),
                can_watch,
            },
            Refusal::WatchingOff => NetError::WatchingOff,
            Refusal::SpectatorsFull => NetError::SpectatorsFull,
        }
    }
}

impl Room for Visitor {
    fn poll(&mut self, now: Duration) -> Option<RoomEvent> {
        let has_news = self
            .admitted
            .as_ref()
            .is_some_and(|admitted| !admitted.peers.events.is_empty());
        if !has_news && let Err(error) = self.advance(now) {
            return Some(RoomEvent::Failed(error));
        }
        self.admitted.as_mut()?.peers.events.pop_front()
    }

    fn redial(&mut self, peer: PeerId, need: Need) {
        if let Some(admitted) = &mut self.admitted {
            admitted.peers.set_need(peer, need);
        }
    }
}

impl Drop for Visitor {
    /// Frees the place at once. After the first link, the session says its own goodbye.
    fn drop(&mut self) {
        if self
            .admitted
            .as_ref()
            .is_some_and(|admitted| !admitted.peers.has_met_player())
        {
            self.post.send(self.id, Route::Everywhere, Content::Leave);
        }
    }
}
