//! A long code on a LAN. The host runs a server as for a short code, under a code made from the
//! keys. Anyone on the LAN could sit there, so it is trusted no more than a broker: it carries
//! sealed letters, and sealed links that need the key.

use std::collections::BTreeSet;
use std::time::Duration;

use verbena_signaling::protocol::{
    MAX_GUESTS, MAX_SPECTATORS, Peer, SeatEvent, SeatId, SeatMessage, Secret,
};

use super::Keys;
use crate::net::peer::Side;
use crate::net::room::{
    Claim, Forwarding, Heard, News, OTHER_FRAME, Opened, SeatKeeper, WantedSeat,
};
use crate::net::system::EmbeddedServer;
use crate::net::{NetError, Path, Trust};

pub enum Arrival {
    /// The host can be reached this way, for the first time or again.
    Listening,
    Message(Vec<u8>),
    Link(Opened),
}

pub struct Nearby {
    /// `None` for a host whose server wouldn't start.
    keeper: Option<SeatKeeper>,
    /// For as long as there is a seat.
    forwarding: Option<Forwarding>,
    /// Why the latest try got no seat.
    failure: Option<NetError>,
    link_key: [u8; 32],
    /// A visitor's, once it has a place and until it has a seat to call from.
    introduction: Option<Vec<u8>>,
    present: BTreeSet<SeatId>,
    /// Last, so that it is still there when the seat is given up.
    server: Option<EmbeddedServer>,
}

impl Nearby {
    /// It lets everyone sit, so that the host's own letter can say why someone is refused.
    pub fn host(keys: &Keys, token: Secret) -> Self {
        let wish = WantedSeat::Host {
            guests: MAX_GUESTS,
            spectators: true,
        };
        let server = EmbeddedServer::start(None, keys.lan_code()).ok();
        let keeper = (server.as_ref()).map(|own| keeper(keys, Some(own), wish, token));
        Self::new(keys, keeper, server)
    }

    pub fn visitor(keys: &Keys, wish: WantedSeat, token: Secret) -> Self {
        Self::new(keys, Some(keeper(keys, None, wish, token)), None)
    }

    fn new(keys: &Keys, keeper: Option<SeatKeeper>, server: Option<EmbeddedServer>) -> Self {
        Self {
            keeper,
            forwarding: None,
            failure: None,
            link_key: keys.links,
            introduction: None,
            present: BTreeSet::new(),
            server,
        }
    }

    /// Whether its first try for a seat is under way.
    pub fn is_entering(&self) -> bool {
        self.failure.is_none() && self.keeper.as_ref().is_some_and(SeatKeeper::is_entering)
    }

    /// Whether a message would reach anyone.
    pub fn is_listening(&self) -> bool {
        let seat = self.keeper.as_ref().and_then(SeatKeeper::seat);
        seat.is_some_and(|entered| entered.socket.is_up()) && !self.present.is_empty()
    }

    /// Why there is no seat.
    pub fn failure(&self) -> Option<&NetError> {
        self.failure.as_ref()
    }

    /// Has a visitor without a seat look for the host once more.
    pub fn seek(&mut self, now: Duration) {
        self.keeper.iter_mut().for_each(|keeper| keeper.resume(now));
    }

    /// Has a visitor keep a sealed link to the host, if it is on this LAN.
    pub fn call(&mut self, introduction: Vec<u8>) {
        self.introduction = Some(introduction);
    }

    pub fn stop_calling(&mut self) {
        self.introduction = None;
        self.forwarding
            .iter_mut()
            .for_each(Forwarding::stop_calling);
    }

    pub fn send(&self, bytes: &[u8]) {
        if let Some(entered) = self.keeper.as_ref().and_then(SeatKeeper::seat) {
            let (outlet, frame) = (entered.socket.outlet(), [&[OTHER_FRAME], bytes].concat());
            self.present.iter().for_each(|&seat| outlet(seat, &frame));
        }
    }

    pub fn poll(&mut self, now: Duration, is_urgent: bool) -> Vec<Arrival> {
        let Some(mut keeper) = self.keeper.take() else {
            return Vec::new();
        };
        let mut arrivals = Vec::new();
        for news in keeper.poll(now, is_urgent) {
            match news {
                News::Seated => {
                    self.failure = None;
                    self.forwarding = keeper.seat().map(|entered| {
                        let (side, outlet) = (Side::of(entered.seat.role), entered.socket.outlet());
                        Forwarding::new(side, outlet, self.link_key, Path::Direct)
                    });
                }
                News::Heard(heard) => arrivals.extend(self.hear(&mut keeper, heard)),
                News::Unseated(_) => {
                    self.forwarding = None;
                    self.present.clear();
                }
                News::Refused(error) => {
                    self.failure = Some(error);
                    // Most hosts are on another network, so a visitor doesn't search for ever.
                    if self.server.is_none() {
                        keeper.pause();
                    }
                }
            }
        }
        if let Some(forwarding) = &mut self.forwarding {
            if let Some(introduction) = self.introduction.take() {
                forwarding.call(introduction);
            }
            if keeper.open_socket().is_some() {
                forwarding.poll(now);
            }
        }
        self.keeper = Some(keeper);
        arrivals
    }

    fn hear(&mut self, keeper: &mut SeatKeeper, heard: Heard) -> Option<Arrival> {
        let forwarding = self.forwarding.as_mut()?;
        match heard {
            Heard::Frame(from, frame) => match &frame[..] {
                [OTHER_FRAME, bytes @ ..] => Some(Arrival::Message(bytes.into())),
                frame => forwarding.hear(from, frame).map(Arrival::Link),
            },
            Heard::Event(event) => {
                // A seat here is no place in the room, so none is held for someone who is away.
                if let SeatEvent::Absent(Peer { seat, .. }) = event
                    && let Some(socket) = keeper.open_socket().filter(|_| self.server.is_some())
                {
                    socket.send(&SeatMessage::Dismiss { seat });
                }
                forwarding.follow(&event);
                follow(&mut self.present, event).then_some(Arrival::Listening)
            }
        }
    }
}

fn keeper(
    keys: &Keys,
    own: Option<&EmbeddedServer>,
    wish: WantedSeat,
    token: Secret,
) -> SeatKeeper {
    let claim = Claim {
        token,
        ..Claim::new(keys.lan_code(), wish)
    };
    let server = own.map(EmbeddedServer::server);
    SeatKeeper::new(server, false, &Trust::default(), claim)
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
