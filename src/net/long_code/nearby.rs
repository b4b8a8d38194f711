//! A long code on a LAN. The host runs a server as for a short code, under a code made from the
//! keys. Anyone on the LAN could sit there, so it is trusted no more than a broker: it carries
//! sealed letters, and sealed links that need the key.

use std::collections::BTreeSet;
use std::time::Duration;

use verbena_signaling::protocol::{MAX_GUESTS, MAX_SPECTATORS, Peer, SeatEvent, SeatId};

use super::Keys;
use crate::net::peer::Side;
use crate::net::room::{
    CALM, Entry, Forwarding, Heard, OTHER_FRAME, Opened, SeatSocket, URGENT, Wish,
};
use crate::net::system::EmbeddedServer;
use crate::net::{NetError, Path, Trust};

pub enum Arrival {
    /// The host can be reached this way, for the first time or again.
    Listening,
    Message(Vec<u8>),
    Link(Opened),
}

enum Stage {
    Entering(Entry),
    Seated(Box<(SeatSocket, Forwarding)>),
    Failed(NetError),
}

pub struct Nearby {
    stage: Stage,
    link_key: [u8; 32],
    /// A visitor's, once it has a place and until it has a seat to call from.
    introduction: Option<Vec<u8>>,
    present: BTreeSet<SeatId>,
    /// Last, so that it is still there when the seat is given up.
    _server: Option<EmbeddedServer>,
}

impl Nearby {
    /// It lets everyone sit, so that the host's own letter can say why someone is refused.
    pub fn host(keys: &Keys) -> Self {
        let wish = Wish::Host {
            guests: MAX_GUESTS,
            spectators: true,
            may_redraw: false,
        };
        match EmbeddedServer::start(None, keys.lan_code()) {
            Ok(own) => {
                let entry = Entry::new(
                    Some(&own.server()),
                    &Trust::default(),
                    keys.lan_code(),
                    wish,
                );
                Self::new(keys, Stage::Entering(entry), Some(own))
            }
            Err(error) => Self::new(keys, Stage::Failed(error), None),
        }
    }

    pub fn visitor(keys: &Keys, wish: Wish) -> Self {
        let entry = Entry::new(None, &Trust::default(), keys.lan_code(), wish);
        Self::new(keys, Stage::Entering(entry), None)
    }

    fn new(keys: &Keys, stage: Stage, server: Option<EmbeddedServer>) -> Self {
        Self {
            stage,
            link_key: keys.links,
            introduction: None,
            present: BTreeSet::new(),
            _server: server,
        }
    }

    pub fn is_entering(&self) -> bool {
        matches!(self.stage, Stage::Entering(_))
    }

    /// Whether a message would reach anyone.
    pub fn is_listening(&self) -> bool {
        matches!(&self.stage, Stage::Seated(seated) if seated.0.is_up()) && !self.present.is_empty()
    }

    /// Why there is no seat.
    pub fn failure(&self) -> Option<&NetError> {
        match &self.stage {
            Stage::Failed(error) => Some(error),
            _ => None,
        }
    }

    /// Has a visitor keep a sealed link to the host, if it is on this LAN.
    pub fn call(&mut self, introduction: Vec<u8>) {
        self.introduction = Some(introduction);
    }

    pub fn send(&self, bytes: &[u8]) {
        if let Stage::Seated(seated) = &self.stage {
            let (outlet, frame) = (seated.0.outlet(), [&[OTHER_FRAME], bytes].concat());
            self.present.iter().for_each(|&seat| outlet(seat, &frame));
        }
    }

    pub fn poll(&mut self, now: Duration, is_urgent: bool) -> Vec<Arrival> {
        if let Stage::Entering(entry) = &mut self.stage
            && let Some(outcome) = entry.poll(now)
        {
            self.stage = outcome.map_or_else(Stage::Failed, |entered| {
                let side = Side::of(entered.seat.role);
                let forwarding =
                    Forwarding::new(side, entered.socket.outlet(), self.link_key, Path::Direct);
                Stage::Seated(Box::new((entered.socket, forwarding)))
            });
        }
        let Stage::Seated(seated) = &mut self.stage else {
            return Vec::new();
        };
        let (socket, forwarding) = &mut **seated;
        let mut arrivals = Vec::new();
        for heard in socket.poll(now, if is_urgent { &URGENT } else { &CALM }) {
            arrivals.extend(match heard {
                Heard::Frame(from, frame) => match &frame[..] {
                    [OTHER_FRAME, bytes @ ..] => Some(Arrival::Message(bytes.into())),
                    frame => forwarding.hear(from, frame).map(Arrival::Link),
                },
                Heard::Event(event) => {
                    forwarding.follow(&event);
                    follow(&mut self.present, event).then_some(Arrival::Listening)
                }
            });
        }
        if let Some(introduction) = self.introduction.take() {
            forwarding.call(introduction);
        }
        if socket.is_up() {
            forwarding.poll(now);
        }
        arrivals
    }
}

/// Keeps up with who has a socket, and says whether the host has just got one.
fn follow(seats: &mut BTreeSet<SeatId>, event: SeatEvent) -> bool {
    match event {
        SeatEvent::Welcome { present, .. } => {
            *seats = present.iter().map(|peer| peer.seat).collect()
        }
        SeatEvent::Present(peer) if seats.len() <= MAX_GUESTS + MAX_SPECTATORS => {
            seats.extend([peer.seat])
        }
        SeatEvent::Absent(Peer { seat, .. }) | SeatEvent::Left { seat } => {
            seats.retain(|&known| known != seat)
        }
        _ => return false,
    }
    seats.contains(&SeatId::HOST)
}
