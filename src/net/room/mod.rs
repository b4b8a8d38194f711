//! A room with a short code, on our server or on the one inside a LAN host.
//!
//! It finds its server, reserves a seat, and then keeps the seat's websocket open. That carries
//! the match itself until WebRTC has opened or whenever it fails, and every WebRTC handshake.

mod entry;
mod forwarding;
mod reservation;
mod sealed_link;
mod seated;
mod socket;

use std::time::Duration;

use super::system::EmbeddedServer;
use super::{Code, Need, NetError, Options, PeerId, Room, RoomEvent, Server};
use crate::platform;
pub(super) use entry::{Entered, Entry};
pub(super) use forwarding::{Forwarding, OTHER_FRAME, Opened};
pub(super) use reservation::{LINK_VERSION, Wish, version_mismatch};
use seated::Seated;
pub(super) use socket::{CALM, Heard, SeatSocket, URGENT};

pub(super) fn draw_code() -> Code {
    Code::from_random(platform::random_bytes())
}

/// Asks `server` for a seat, or without one the LAN.
pub(super) fn enter(
    options: &Options,
    server: Option<&Server>,
    code: Code,
    wish: Wish,
    embedded: Option<EmbeddedServer>,
) -> Box<dyn Room> {
    let entry = Entry::new(server, &options.trust, code, wish);
    ServerRoom::entering(options, entry, embedded)
}

/// Asks for a seat wherever the options say that rooms with a short code are.
pub(super) fn seek(options: &Options, code: Code, wish: Wish) -> Box<dyn Room> {
    let entry = Entry::new(options.server.as_ref(), &options.trust, code, wish);
    ServerRoom::entering(options, entry.then_on_lan(options.lan_too), None)
}

/// A room that could not even start.
pub(super) struct Failure(Option<NetError>);

impl Failure {
    pub fn room(error: NetError) -> Box<dyn Room> {
        Box::new(Self(Some(error)))
    }
}

impl Room for Failure {
    fn poll(&mut self, _now: Duration) -> Option<RoomEvent> {
        self.0.take().map(RoomEvent::Failed)
    }

    fn redial(&mut self, _peer: PeerId, _need: Need) {}
}

enum Stage {
    Entering(Entry),
    Seated(Box<Seated>),
    Over,
}

struct ServerRoom {
    options: Options,
    stage: Stage,
    /// Last, so that it is still there when the seat is given up.
    embedded: Option<EmbeddedServer>,
}

impl ServerRoom {
    fn entering(
        options: &Options,
        entry: Entry,
        embedded: Option<EmbeddedServer>,
    ) -> Box<dyn Room> {
        Box::new(Self {
            options: options.clone(),
            stage: Stage::Entering(entry),
            embedded,
        })
    }

    fn advance(&mut self, now: Duration) -> Result<Option<RoomEvent>, NetError> {
        if let Stage::Entering(entry) = &mut self.stage
            && let Some(entered) = entry.poll(now).transpose()?
        {
            let seated = Seated::new(now, entered, &self.options, self.embedded.as_ref());
            self.stage = Stage::Seated(Box::new(seated));
        }
        match &mut self.stage {
            Stage::Seated(seated) => seated.poll(now),
            _ => Ok(None),
        }
    }
}

impl Room for ServerRoom {
    fn poll(&mut self, now: Duration) -> Option<RoomEvent> {
        self.advance(now).unwrap_or_else(|error| {
            self.stage = Stage::Over;
            Some(RoomEvent::Failed(error))
        })
    }

    fn redial(&mut self, peer: PeerId, need: Need) {
        if let Stage::Seated(seated) = &mut self.stage {
            seated.peers.set_need(peer, need);
        }
    }

    fn dismiss(&mut self, peer: PeerId) {
        if let Stage::Seated(seated) = &mut self.stage {
            seated.dismiss(peer);
        }
    }
}
