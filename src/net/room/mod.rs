//! A room with a short code, on our server or on the one inside a LAN host.
//!
//! It finds its server, reserves a seat, and then keeps the seat's websocket open. That carries
//! the match itself until WebRTC has opened or whenever it fails, and every WebRTC handshake.
//!
//! A server remembers nothing through a restart, and needn't: each player draws its own token, and
//! asks again with it whenever its seat is gone. A key holds that same token.

mod entry;
mod forwarding;
mod keeper;
mod patience;
mod reservation;
mod sealed_link;
mod seated;
mod server_room;
mod socket;

use std::net::SocketAddr;
use std::time::Duration;

use super::key::WayBack;
use super::system::EmbeddedServer;
use super::{Code, Need, NetError, Options, PeerId, Room, RoomEvent};
use crate::platform;
pub(super) use entry::Entered;
#[cfg(not(target_arch = "wasm32"))]
pub(super) use entry::Entry;
pub(super) use forwarding::{Forwarding, OTHER_FRAME, Opened};
pub(super) use keeper::{News, SeatKeeper};
pub(super) use patience::{Notices, RETURN_PATIENCE};
pub(super) use reservation::{Claim, LINK_VERSION, WantedSeat, version_mismatch};
pub(super) use socket::Heard;
#[cfg(not(target_arch = "wasm32"))]
pub(super) use socket::{CALM, SeatSocket};

use patience::EntryReason;
use server_room::{KeptSeat, OwnServer, ServerRoom};

pub(super) fn draw_code() -> Code {
    Code::from_random(platform::random_bytes())
}

/// Makes a room under a new code, on the server that the options name.
pub(super) fn host(options: &Options, wish: WantedSeat) -> Box<dyn Room> {
    ServerRoom::open(options, Claim::on_any_code(wish), EntryReason::First, None)
}

/// Makes a room on a server of its own, which without `listen` takes any free port.
pub(super) fn host_here(
    options: &Options,
    listen: Option<SocketAddr>,
    wish: WantedSeat,
) -> Result<Box<dyn Room>, NetError> {
    let claim = Claim::new(draw_code(), wish);
    let running = EmbeddedServer::start(listen, claim.code)?;
    let own = Some(OwnServer { running, listen });
    Ok(ServerRoom::open(options, claim, EntryReason::First, own))
}

/// Asks for a seat wherever the options say that rooms with a short code are.
pub(super) fn visit(options: &Options, code: Code, wish: WantedSeat) -> Box<dyn Room> {
    ServerRoom::open(options, Claim::new(code, wish), EntryReason::First, None)
}

/// Goes to a room for which the lobby has paired two players.
pub(super) fn meet(options: &Options, code: Code, wish: WantedSeat) -> Box<dyn Room> {
    ServerRoom::open(options, Claim::new(code, wish), EntryReason::Paired, None)
}

pub(super) fn reenter(way: &WayBack) -> Result<Box<dyn Room>, NetError> {
    let KeptSeat {
        claim,
        own_port,
        listen,
    } = way.place()?;
    let running = own_port.map(|port| match listen {
        Some(address) => {
            EmbeddedServer::start(Some(SocketAddr::new(address.ip(), port)), claim.code)
        }
        None => EmbeddedServer::start_again(port, claim.code),
    });
    let own = (running.transpose()?).map(|running| OwnServer { running, listen });
    Ok(ServerRoom::open(
        &way.options,
        claim,
        EntryReason::Return,
        own,
    ))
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
