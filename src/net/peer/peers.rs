//! Everyone whom one end of a room must reach: its visitors for a host, and the host for a visitor.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use verbena_signaling::protocol::Role;

use super::{Ice, Negotiated, Negotiator, NumberedSignal, Side};
use crate::net::{Link, Need, NetError, PeerId, RoomEvent, Transport};

/// Before the first link, a server or a visitor that is out of reach for this long is given up.
pub const ABSENCE_PATIENCE: Duration = Duration::from_secs(7);
/// The host frees the place of a visitor who has no link after this long, for someone else to take.
const VISITOR_PATIENCE: Duration = Duration::from_secs(30);
/// While a match gets by on TCP, the rest between dials doubles from the first to the second.
const FIRST_REST: Duration = Duration::from_secs(3);
const LONGEST_REST: Duration = Duration::from_secs(120);

struct Peer {
    role: Role,
    negotiator: Negotiator,
    need: Need,
    arrived: Duration,
    /// Since when signals can't reach them.
    absent_since: Option<Duration>,
    /// When their first signal came, since signals last began to reach them.
    heard_at: Option<Duration>,
    has_linked: bool,
    /// Why the latest dial came to nothing.
    miss: Option<NetError>,
    rest: Duration,
    rested_at: Duration,
}

impl Peer {
    fn has_vanished(&self, now: Duration) -> bool {
        self.absent_since
            .is_some_and(|since| now > since + ABSENCE_PATIENCE)
    }

    fn wants_dial(&self, now: Duration, side: Side) -> bool {
        let lacks_udp = !self.has_linked || self.need == Need::UdpLink;
        self.need == Need::AnyLink || (side == Side::Caller && lacks_udp && now >= self.rested_at)
    }
}

pub struct Peers {
    side: Side,
    ice: Ice,
    peers: BTreeMap<PeerId, Peer>,
    highest_id: PeerId,
    has_met_player: bool,
    /// What the room has yet to report.
    pub events: VecDeque<RoomEvent>,
}

impl Peers {
    pub fn new(side: Side, ice: Ice) -> Self {
        Self {
            side,
            ice,
            peers: BTreeMap::new(),
            highest_id: PeerId::HOST,
            has_met_player: false,
            events: VecDeque::new(),
        }
    }

    /// Forgets every dial, and uses `ice` from now on. A host forgets its visitors too, who will be
    /// admitted anew. A visitor dials its host whatever it needs, so that it is known there again.
    pub fn start_over(&mut self, now: Duration, ice: Ice) {
        let host = std::mem::take(&mut self.peers).remove(&PeerId::HOST);
        self.ice = ice;
        if let Some(Peer { need, .. }) = host {
            self.admit(now, PeerId::HOST, Role::Host);
            self.set_need(PeerId::HOST, need);
        }
    }

    /// Adds someone, who is absent until [`Self::note_present`].
    pub fn admit(&mut self, now: Duration, id: PeerId, role: Role) {
        self.highest_id = self.highest_id.max(id);
        self.peers.entry(id).or_insert_with(|| Peer {
            role,
            negotiator: Negotiator::new(self.side, self.ice.clone()),
            need: Need::Nothing,
            arrived: now,
            absent_since: Some(now),
            heard_at: None,
            has_linked: false,
            miss: None,
            rest: FIRST_REST,
            rested_at: now,
        });
    }

    /// Forgets someone. If they leave because no link would open, the host is told why.
    pub fn remove(&mut self, now: Duration, id: PeerId) {
        let stranger = self
            .peers
            .remove(&id)
            .filter(|peer| !peer.has_linked && !peer.has_vanished(now));
        let trouble = stranger.and_then(|peer| peer.negotiator.trouble(now).or(peer.miss));
        self.events.extend(trouble.map(RoomEvent::Warning));
    }

    pub fn ids(&self) -> Vec<PeerId> {
        self.peers.keys().copied().collect()
    }

    pub fn contains(&self, id: PeerId) -> bool {
        self.peers.contains_key(&id)
    }

    /// Of all who were ever admitted.
    pub fn highest_id(&self) -> PeerId {
        self.highest_id
    }

    pub fn has_guest(&self) -> bool {
        self.peers.values().any(|peer| peer.role == Role::Guest)
    }

    pub fn is_absent(&self, id: PeerId) -> bool {
        (self.peers.get(&id)).is_none_or(|peer| peer.absent_since.is_some())
    }

    /// Whether they have neither been heard nor linked.
    pub fn awaits_word(&self, id: PeerId) -> bool {
        (self.peers.get(&id)).is_some_and(|peer| peer.heard_at.is_none() && !peer.has_linked)
    }

    /// Whether a link to another player, or to the host, has ever been given out.
    pub fn has_met_player(&self) -> bool {
        self.has_met_player
    }

    /// Signals reach them, for the first time or after a gap.
    pub fn note_present(&mut self, now: Duration, id: PeerId) {
        if let Some(peer) = self.peers.get_mut(&id) {
            (peer.absent_since, peer.rest, peer.rested_at) = (None, FIRST_REST, now);
            (peer.heard_at, peer.miss) = (None, None);
            peer.negotiator.reconnected();
        }
    }

    /// Forgets every dial with someone who has begun a new visit.
    pub fn restart(&mut self, now: Duration, id: PeerId) {
        if let Some(peer) = self.peers.get_mut(&id) {
            (peer.negotiator, peer.arrived) = (Negotiator::new(self.side, self.ice.clone()), now);
        }
    }

    pub fn note_absent(&mut self, now: Duration, id: PeerId) {
        if let Some(peer) = self.peers.get_mut(&id) {
            peer.absent_since.get_or_insert(now);
        }
    }

    /// For a visitor who has no socket to lose: it counts as absent from the last time it spoke.
    pub fn note_spoke(&mut self, now: Duration, id: PeerId) {
        if let Some(peer) = self.peers.get_mut(&id) {
            peer.absent_since = Some(now);
        }
    }

    pub fn hear(&mut self, now: Duration, id: PeerId, signal: NumberedSignal) {
        if let Some(peer) = self.peers.get_mut(&id) {
            peer.heard_at.get_or_insert(now);
            peer.negotiator.hear(now, signal);
        }
    }

    /// Says again all that was said to them in the dial under way.
    pub fn repeat(&mut self, id: PeerId) {
        if let Some(peer) = self.peers.get_mut(&id) {
            peer.negotiator.repeat();
        }
    }

    pub fn set_need(&mut self, id: PeerId, need: Need) {
        if let Some(peer) = self.peers.get_mut(&id) {
            peer.need = need;
        }
    }

    /// Whether a player waits for a lost link.
    pub fn is_urgent(&self) -> bool {
        self.peers.values().any(|peer| peer.need == Need::AnyLink)
    }

    pub fn wants_dial(&self, now: Duration) -> bool {
        (self.peers.values()).any(|peer| peer.wants_dial(now, self.side))
    }

    /// Reports a link to someone who has been admitted.
    pub fn give_out(&mut self, id: PeerId, link: Box<dyn Link>) {
        let Some(peer) = self.peers.get_mut(&id) else {
            return;
        };
        if !peer.has_linked && link.transport() == Transport::Tcp {
            // So that the dial under way goes on, before the session has had its say.
            peer.need = Need::UdpLink;
        }
        peer.has_linked = true;
        self.has_met_player |= peer.role != Role::Spectator;
        self.events.push_back(match peer.role {
            Role::Spectator => RoomEvent::Spectator(id, link),
            _ => RoomEvent::Linked(id, link),
        });
    }

    /// Works every negotiator, and gives the signals to carry.
    pub fn poll(&mut self, now: Duration, can_signal: bool) -> Vec<(PeerId, NumberedSignal)> {
        let mut signals = Vec::new();
        for id in self.ids() {
            while let Some(peer) = self.peers.get_mut(&id) {
                peer.negotiator.want(peer.wants_dial(now, self.side));
                match peer
                    .negotiator
                    .poll(now, can_signal && peer.absent_since.is_none())
                {
                    None => break,
                    Some(Negotiated::Send(signal)) => signals.push((id, signal)),
                    Some(Negotiated::Linked(link)) => {
                        (peer.miss, peer.rest) = (None, FIRST_REST);
                        self.give_out(id, link);
                    }
                    Some(Negotiated::Missed(error)) => {
                        tracing::debug!(%error, "a dial came to nothing");
                        (peer.miss, peer.rested_at) = (Some(error), now + peer.rest);
                        if self.has_met_player {
                            peer.rest = LONGEST_REST.min(2 * peer.rest);
                        }
                    }
                }
            }
        }
        signals
    }

    /// Why a visitor whose host is there will get no first link. One that `may_forward` can do
    /// without WebRTC. A host who says nothing is no fault of the network.
    pub fn failure(&self, now: Duration, may_forward: bool) -> Option<NetError> {
        let host = (self.peers.get(&PeerId::HOST)).filter(|host| host.absent_since.is_none())?;
        let has_waited =
            !may_forward || host.heard_at.is_some_and(|at| now > at + ABSENCE_PATIENCE);
        let is_final = |miss: &NetError| has_waited && *miss != NetError::NoRoute;
        host.miss
            .clone()
            .filter(|miss| !self.has_met_player && is_final(miss))
    }

    /// The host's visitors who have had their time and never got a link.
    pub fn stuck_visitors(&self, now: Duration) -> Vec<PeerId> {
        let is_stuck = |peer: &Peer| {
            !peer.has_linked && (peer.has_vanished(now) || now > peer.arrived + VISITOR_PATIENCE)
        };
        let visitors = self.peers.iter().filter(|(id, _)| **id != PeerId::HOST);
        visitors
            .filter(|(_, peer)| is_stuck(peer))
            .map(|(&id, _)| id)
            .collect()
    }
}
