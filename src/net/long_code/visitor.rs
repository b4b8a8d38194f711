//! A guest's or a spectator's end of a long code: knocks until it is answered, and then dials.
//!
//! Whenever its link is lost or its host falls silent, it begins a new visit. That is the same to it
//! whether the host has kept its place, has freed it, or has been restarted.

use std::time::Duration;

use sha2::{Digest, Sha256};
use verbena_signaling::protocol::{Role, Secret};

use super::letter::{Content, PASS_BYTES, Refusal, Serials, VisitToken, VisitorId};
use super::messenger::{Address, Arrival, Messenger, Route};
use super::nearby::Nearby;
use super::{Keys, LongCode};
use crate::net::peer::{Ice, Peers, Side};
use crate::net::room::{LINK_VERSION, Notices, WantedSeat, version_mismatch};
use crate::net::{Awaited, Need, NetError, Options, PeerId, Room, RoomEvent, RoomKey, api};
use crate::platform;

/// With the stretching of the code, this reports a failure within ten seconds.
const KNOCK_PATIENCE: Duration = Duration::from_secs(9);
/// A broker that is slow to open still gets this long to bring an answer.
const ANSWER_PATIENCE: Duration = Duration::from_secs(3);
/// For a host who has answered, and then fallen silent before any link.
const SILENCE_PATIENCE: Duration = Duration::from_secs(60);
/// Knocks are quick while a host may be just about to come back, and then spare the brokers.
const KNOCK_GAP: Duration = Duration::from_millis(1200);
const QUICK_KNOCKS: u32 = 25;
const SLOW_KNOCK_GAP: Duration = Duration::from_secs(3);
/// A dial's signals are said again after this long, which is more than most dials take.
const REPEAT_GAP: Duration = Duration::from_millis(2500);
/// A host who has answered neither an offer nor its two repeats no longer knows the visit.
const STALE_AFTER: Duration = Duration::from_millis(6500);

/// What a visitor is after.
pub struct JoinRequest {
    pub code: LongCode,
    pub wish: WantedSeat,
    pub token: Secret,
    /// How long to wait for the host, if the code is known to be right.
    pub patience: Option<Duration>,
}

/// One knock, and all that follows from its welcome.
struct Visit {
    id: VisitorId,
    serials: Serials,
    knocks: u32,
    knock_at: Duration,
    ticket: Option<VisitToken>,
    /// Whether the host has answered the ticket. Another visitor's may have been first.
    has_place: bool,
    heard_at: Duration,
    repeat_at: Duration,
}

impl Visit {
    fn new(now: Duration, token: &Secret) -> Self {
        let mut id: VisitorId = platform::random_bytes();
        id[..PASS_BYTES].copy_from_slice(&Sha256::digest(token.expose())[..PASS_BYTES]);
        Self {
            id,
            serials: Serials::default(),
            knocks: 0,
            knock_at: now,
            ticket: None,
            has_place: false,
            heard_at: now,
            repeat_at: now,
        }
    }
}

pub struct Visitor {
    quest: JoinRequest,
    options: Options,
    /// Until the first welcome shows that there is a room to come back to.
    key: Option<RoomKey>,
    messenger: Messenger,
    peers: Peers,
    visit: Visit,
    started: Duration,
    /// When to give up knocking.
    deadline: Duration,
    /// Whether any broker has carried a knock.
    has_knocked_afar: bool,
    /// Whether the host has been heard through the LAN.
    is_nearby: bool,
    was_urgent: bool,
    notices: Notices,
}

impl Visitor {
    pub fn new(
        now: Duration,
        quest: JoinRequest,
        key: RoomKey,
        keys: &Keys,
        options: Options,
    ) -> Self {
        let nearby = Nearby::visitor(keys, quest.wish, quest.token.clone());
        let mut peers = Peers::new(Side::Caller, Ice::default());
        peers.admit(now, PeerId::HOST, Role::Host);
        Self {
            messenger: Messenger::new(keys, Side::Caller, &options, nearby),
            options,
            key: Some(key),
            peers,
            visit: Visit::new(now, &quest.token),
            started: now,
            deadline: now + quest.patience.unwrap_or(KNOCK_PATIENCE),
            quest,
            has_knocked_afar: false,
            is_nearby: false,
            was_urgent: false,
            notices: Notices::default(),
        }
    }

    fn lacks_link(&self) -> bool {
        !self.peers.has_met_player() || self.peers.is_urgent()
    }

    /// Brokers are used only for a dial that the LAN can't carry.
    fn route(&self, now: Duration) -> Route {
        let is_idle = !self.lacks_link() && !self.peers.wants_dial(now);
        if is_idle || (self.is_nearby && self.messenger.nearby.is_listening()) {
            Route::Lan
        } else {
            Route::Everywhere
        }
    }

    fn advance(&mut self, now: Duration) -> Result<(), NetError> {
        let is_urgent = self.peers.is_urgent();
        let is_stale = self.lacks_link() && now > self.visit.heard_at + STALE_AFTER;
        let has_lost_link = !std::mem::replace(&mut self.was_urgent, is_urgent) && is_urgent;
        if self.visit.ticket.is_some() && (has_lost_link || is_stale) {
            self.visit = Visit::new(now, &self.quest.token);
            self.deadline = now + SILENCE_PATIENCE;
            self.peers.note_absent(now, PeerId::HOST);
            self.messenger.nearby.stop_calling();
        }
        for arrival in self.messenger.poll(now, self.route(now), is_urgent) {
            match arrival {
                Arrival::Listening(route) if self.visit.ticket.is_none() => self.knock(now, route),
                Arrival::Listening(Route::Lan) => self.claim_place(),
                Arrival::Letter(letter, route) if letter.visitor == self.visit.id => {
                    self.is_nearby |= route == Route::Lan;
                    if self.visit.serials.is_new(letter.serial) {
                        self.read(now, letter.content)?;
                    }
                }
                Arrival::Link(opened) => {
                    (self.is_nearby, self.visit.heard_at) = (true, now);
                    self.peers.give_out(PeerId::HOST, opened.link);
                }
                _ => {}
            }
        }
        let knows_room = self.key.is_none() || self.quest.patience.is_some();
        let awaits_host = knows_room && self.visit.ticket.is_none() && self.lacks_link();
        let notice = (self.notices).follow(now, awaits_host.then_some(Awaited::Host));
        self.peers.events.extend(notice);
        match self.visit.ticket {
            Some(ticket) => self.dial(now, ticket),
            None => self.await_welcome(now),
        }
    }

    fn read(&mut self, now: Duration, content: Content) -> Result<(), NetError> {
        match (content, self.visit.ticket) {
            // Its place may be free again by the next knock.
            (Content::Refusal(_), _) if self.peers.has_met_player() => return Ok(()),
            (Content::Refusal(refusal), _) => return Err(self.explain(refusal)),
            (Content::Welcome { ticket, ice }, None) => {
                let mut ice = Ice::from_host(&ice, &self.options);
                ice.port_mapping &= !self.is_nearby;
                self.peers.start_over(now, ice);
                self.peers.note_present(now, PeerId::HOST);
                self.peers
                    .events
                    .extend(self.key.take().map(RoomEvent::Key));
                (self.visit.ticket, self.visit.repeat_at) = (Some(ticket), now + REPEAT_GAP);
                self.claim_place();
            }
            (Content::Signals { signals, .. }, Some(ticket)) => {
                if !std::mem::replace(&mut self.visit.has_place, true) {
                    let introduction = postcard::to_stdvec(&(self.visit.id, ticket));
                    (self.messenger.nearby).call(introduction.expect("arrays always serialize"));
                }
                for signal in signals {
                    self.peers.hear(now, PeerId::HOST, signal);
                }
            }
            _ => {}
        }
        self.visit.heard_at = now;
        Ok(())
    }

    /// An offer claims a place too, but on a LAN there may be no WebRTC to make one.
    fn claim_place(&mut self) {
        if let Some(ticket) = self.visit.ticket.filter(|_| !self.visit.has_place) {
            let signals = Vec::new();
            (self.messenger).send(
                self.visit.id,
                Route::Lan,
                Content::Signals { ticket, signals },
            );
        }
    }

    fn knock(&mut self, now: Duration, route: Route) {
        if route == Route::Everywhere
            && self.messenger.brokers().is_listening()
            && !self.has_knocked_afar
        {
            self.has_knocked_afar = true;
            self.deadline = self.deadline.max(now + ANSWER_PATIENCE);
        }
        self.visit.knocks += 1;
        let is_quick = self.visit.knocks < QUICK_KNOCKS;
        self.visit.knock_at = now + if is_quick { KNOCK_GAP } else { SLOW_KNOCK_GAP };
        let (version, watches) = (LINK_VERSION.into(), self.quest.wish == WantedSeat::Watch);
        (self.messenger).send(self.visit.id, route, Content::Knock { version, watches });
    }

    fn await_welcome(&mut self, now: Duration) -> Result<(), NetError> {
        let route = self.route(now);
        let is_wanted = self.lacks_link() || self.peers.wants_dial(now);
        if is_wanted && now >= self.visit.knock_at {
            self.knock(now, route);
            self.messenger.nearby.seek(now);
        }
        if self.peers.has_met_player() {
            return Ok(());
        }
        let on_lan = self.messenger.nearby.failure();
        let has_brokers = !self.options.brokers.list().is_empty();
        let knows_room = self.key.is_none() || self.quest.patience.is_some();
        // A host on the LAN may be starting again, but no wait for one afar helps without brokers.
        let may_come = knows_room && (self.is_nearby || now < self.started + KNOCK_PATIENCE);
        let is_cut_off = !self.has_knocked_afar && now > self.started + KNOCK_PATIENCE;
        let is_hopeless = on_lan.is_some() && (self.messenger.brokers().has_failed() || is_cut_off);
        if now < self.deadline && (may_come || !is_hopeless) {
            return Ok(());
        }
        let lacks_brokers = !self.has_knocked_afar || self.messenger.brokers().has_failed();
        Err(match on_lan {
            Some(&NetError::RoomFull { can_watch, .. }) => {
                self.explain(Refusal::Full { can_watch })
            }
            Some(
                error @ (NetError::NoNetwork
                | NetError::SpectatorsFull
                | NetError::VersionMismatch { .. }),
            ) => error.clone(),
            _ if has_brokers && lacks_brokers && !self.is_nearby => {
                self.messenger.brokers_unreachable()
            }
            _ if knows_room => NetError::HostAway,
            _ => NetError::NoSuchRoom(self.quest.code.to_string()),
        })
    }

    fn dial(&mut self, now: Duration, ticket: VisitToken) -> Result<(), NetError> {
        let address = Address {
            visitor: self.visit.id,
            ticket,
            route: self.route(now),
        };
        if now >= self.visit.repeat_at {
            self.peers.repeat(PeerId::HOST);
        }
        let on_lan = self.messenger.nearby.is_listening();
        for (_, signal) in (self.peers).poll(now, on_lan || self.messenger.brokers().is_listening())
        {
            self.visit.repeat_at = now + REPEAT_GAP;
            self.messenger.signal(address, signal);
        }
        self.messenger.flush(now);
        let may_forward = on_lan || self.messenger.nearby.is_entering();
        self.peers.failure(now, may_forward).map_or(Ok(()), Err)
    }

    fn explain(&self, refusal: Refusal) -> NetError {
        match refusal {
            Refusal::Version(theirs) => version_mismatch(api::printable(&theirs)),
            Refusal::Full { can_watch } => NetError::RoomFull {
                code: self.quest.code.to_string(),
                can_watch,
            },
            Refusal::WatchingOff => NetError::WatchingOff,
            Refusal::SpectatorsFull => NetError::SpectatorsFull,
        }
    }
}

impl Room for Visitor {
    fn poll(&mut self, now: Duration) -> Option<RoomEvent> {
        if self.peers.events.is_empty()
            && let Err(error) = self.advance(now)
        {
            return Some(RoomEvent::Failed(error));
        }
        self.peers.events.pop_front()
    }

    fn redial(&mut self, peer: PeerId, need: Need) {
        self.peers.set_need(peer, need);
    }
}

impl Drop for Visitor {
    /// Frees the place at once. After the first link, the session says its own goodbye.
    fn drop(&mut self) {
        if self.visit.ticket.is_some() && !self.peers.has_met_player() {
            (self.messenger).send(self.visit.id, Route::Everywhere, Content::Leave);
        }
    }
}
