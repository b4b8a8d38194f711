//! One stay in a seat: passes what the server says to the [`Peers`], and back.

use std::collections::BTreeSet;
use std::time::Duration;

use verbena_signaling::protocol::{
    MAX_GUESTS, MAX_SPECTATORS, Peer, Role, SeatEvent, SeatId, SeatMessage,
};

use super::socket::SeatSocket;
use super::{Entered, Forwarding, Heard};
use crate::net::peer::{NumberedSignal, Peers, Side};
use crate::net::{Path, PeerId};

/// A short code is no secret from its server, so there is no key to share.
const PUBLIC_KEY: [u8; 32] = [0; 32];

pub struct Seated {
    side: Side,
    /// `None` if the server forwards nothing.
    forwarding: Option<Forwarding>,
    /// A room that is made again counts its seats from 1 again, so their peers count on from here.
    ids_before: u32,
    /// Seats that the host has freed, until the server says so too.
    dismissed: BTreeSet<SeatId>,
}

impl Seated {
    /// `path` is the way that a host's forwarded packets take.
    pub fn new(entered: &Entered, path: Path, peers: &Peers) -> Self {
        let (side, outlet) = (Side::of(entered.seat.role), entered.socket.outlet());
        let mut forwarding =
            (entered.seat.forwarding).then(|| Forwarding::new(side, outlet, PUBLIC_KEY, path));
        if let Some(forwarding) = forwarding.as_mut().filter(|_| side == Side::Caller) {
            forwarding.call(Vec::new());
        }
        Self {
            side,
            forwarding,
            ids_before: peers.highest_id().0,
            dismissed: BTreeSet::new(),
        }
    }

    pub fn forwards(&self) -> bool {
        self.forwarding.is_some()
    }

    /// Who sits in `seat`, if this end has any business with them.
    fn id_of(&self, seat: SeatId) -> Option<PeerId> {
        match (self.side, seat) {
            (Side::Caller, SeatId::HOST) => Some(PeerId::HOST),
            (Side::Caller, _) | (Side::Answerer, SeatId::HOST) => None,
            (Side::Answerer, _) if self.dismissed.contains(&seat) => None,
            (Side::Answerer, SeatId(number)) => self.ids_before.checked_add(number).map(PeerId),
        }
    }

    fn seat_of(&self, PeerId(id): PeerId) -> SeatId {
        SeatId(id.saturating_sub(self.ids_before))
    }

    /// Works the `peers`, and sends what they have to say.
    pub fn speak(&mut self, now: Duration, peers: &mut Peers, socket: &mut SeatSocket) {
        if let Some(forwarding) = &mut self.forwarding {
            forwarding.poll(now);
        }
        for (id, NumberedSignal { dial, step }) in peers.poll(now, true) {
            let (to, signal) = (self.seat_of(id), step);
            socket.send(&SeatMessage::Signal { to, dial, signal });
        }
        for visitor in peers.stuck_visitors(now) {
            self.dismiss(now, peers, visitor, Some(&mut *socket));
        }
    }

    pub fn dismiss(
        &mut self,
        now: Duration,
        peers: &mut Peers,
        id: PeerId,
        socket: Option<&mut SeatSocket>,
    ) {
        if self.side == Side::Answerer && peers.contains(id) {
            let seat = self.seat_of(id);
            peers.remove(now, id);
            self.dismissed.insert(seat);
            if let Some(socket) = socket {
                socket.send(&SeatMessage::Dismiss { seat });
            }
        }
    }

    /// Frees again the seats whose dismissal was lost with an earlier socket.
    pub fn repeat_dismissals(&self, socket: &mut SeatSocket) {
        for &seat in &self.dismissed {
            socket.send(&SeatMessage::Dismiss { seat });
        }
    }

    pub fn hear(&mut self, now: Duration, peers: &mut Peers, heard: Heard) {
        let event = match heard {
            Heard::Event(event) => event,
            Heard::Frame(from, frame) => return self.hear_frame(peers, from, &frame),
        };
        if let Some(forwarding) = &mut self.forwarding {
            forwarding.follow(&event);
        }
        match event {
            SeatEvent::Welcome {
                present, absent, ..
            } => self.take_stock(now, peers, &present, &absent),
            SeatEvent::Present(peer) => self.note(now, peers, peer, true),
            SeatEvent::Absent(peer) => self.note(now, peers, peer, false),
            SeatEvent::Left { seat } => {
                if let Some(id) = self.id_of(seat).filter(|&id| id != PeerId::HOST) {
                    peers.remove(now, id);
                }
                self.dismissed.remove(&seat);
            }
            SeatEvent::Signal { from, dial, signal } => {
                if let Some(id) = self.id_of(from) {
                    peers.hear(now, id, NumberedSignal { dial, step: signal });
                }
            }
            _ => {}
        }
    }

    fn take_stock(&mut self, now: Duration, peers: &mut Peers, present: &[Peer], absent: &[Peer]) {
        let is_held = |seat| present.iter().chain(absent).any(|peer| peer.seat == seat);
        self.dismissed.retain(|&seat| is_held(seat));
        for id in peers.ids() {
            if id != PeerId::HOST && !is_held(self.seat_of(id)) {
                peers.remove(now, id);
            }
        }
        for &peer in absent {
            // A guest unknown to a host who has just come back may be coming back too. The server
            // holds their seat for a while, and then frees it.
            if peer.role != Role::Guest
                || self.id_of(peer.seat).is_some_and(|id| peers.contains(id))
            {
                self.note(now, peers, peer, false);
            }
        }
        for &peer in present {
            self.note(now, peers, peer, true);
        }
    }

    fn hear_frame(&mut self, peers: &mut Peers, from: SeatId, frame: &[u8]) {
        if let Some(id) = self.id_of(from).filter(|&id| peers.contains(id))
            && let Some(forwarding) = &mut self.forwarding
            && let Some(opened) = forwarding.hear(from, frame)
        {
            peers.give_out(id, opened.link);
        }
    }

    fn note(&self, now: Duration, peers: &mut Peers, Peer { seat, role }: Peer, is_present: bool) {
        let Some(id) = self.id_of(seat) else { return };
        if peers.ids().len() < MAX_GUESTS + MAX_SPECTATORS {
            peers.admit(now, id, role);
        }
        if is_present {
            peers.note_present(now, id);
        } else {
            peers.note_absent(now, id);
        }
    }
}
