//! The ways into a match, and the [`Room`] behind all of them but the direct invite.
//!
//! Such a room finds its server, reserves a seat, and then keeps the seat's websocket
//! open to carry handshakes: the first, a spectator's, and any after a lost link.

mod reservation;
mod seated;
mod socket;

use std::time::Duration;

use super::address::Place;
use super::system::{self, EmbeddedServer, Search};
use super::{Code, Hosting, NetError, Options, Room, RoomEvent, Server, Target};
use crate::platform;
pub(super) use reservation::{LINK_VERSION, Reservation, Wish};
use seated::Seated;
pub(super) use socket::{CALM, Loss, SeatSocket};

/// Opens a room: on the server of `options`, or else on this machine, where its LAN can find it.
pub fn host(options: &Options, hosting: &Hosting) -> Box<dyn Room> {
    let code = hosting.code.unwrap_or_else(draw_code);
    let (server, embedded) = match (&options.server, hosting.listen) {
        (Some(server), None) => (server.clone(), None),
        (_, listen) => match EmbeddedServer::start(listen, code) {
            Ok(embedded) => (embedded.server(), Some(embedded)),
            Err(error) => return failed(error),
        },
    };
    let wish = Wish::Host {
        spectators: hosting.spectators,
        may_redraw: hosting.code.is_none(),
    };
    enter(options, Some(&server), code, wish, embedded)
}

/// Makes a direct invite, which needs no server.
pub fn host_invite(options: &Options) -> Box<dyn Room> {
    system::open_invite(&options.stun, None).unwrap_or_else(failed)
}

/// Takes the second player's place.
pub fn join(options: &Options, target: &Target) -> Box<dyn Room> {
    match &target.0 {
        Place::Room { server, code } => enter(options, server.as_ref(), *code, Wish::Play, None),
        Place::Invite(card) => {
            system::open_invite(&options.stun, Some(card)).unwrap_or_else(failed)
        }
    }
}

/// Takes a spectator's place.
pub fn watch(options: &Options, target: &Target) -> Box<dyn Room> {
    match &target.0 {
        Place::Room { server, code } => enter(options, server.as_ref(), *code, Wish::Watch, None),
        Place::Invite(_) => failed(NetError::BadInvite(
            "a direct invite is for one player; only a room with a code can be watched".into(),
        )),
    }
}

pub(super) fn draw_code() -> Code {
    Code::from_random(platform::random_bytes())
}

pub(super) fn enter(
    options: &Options,
    server: Option<&Server>,
    code: Code,
    wish: Wish,
    embedded: Option<EmbeddedServer>,
) -> Box<dyn Room> {
    if let Err(error) = system::check_network() {
        return failed(error);
    }
    let server = server.or(options.server.as_ref());
    let stage = match server {
        Some(server) => Stage::Reserving(Box::new(Reservation::new(
            server,
            &options.trust,
            code,
            wish,
        ))),
        None => Stage::Searching(Search::start(code), code, wish),
    };
    Box::new(CodeRoom {
        options: options.clone(),
        on_lan: server.is_none(),
        stage,
        _embedded: embedded,
    })
}

fn failed(error: NetError) -> Box<dyn Room> {
    Box::new(Failure(Some(error)))
}

/// A room that could not even start.
struct Failure(Option<NetError>);

impl Room for Failure {
    fn poll(&mut self, _now: Duration) -> Option<RoomEvent> {
        self.0.take().map(RoomEvent::Failed)
    }

    fn redial(&mut self, _now: Duration, _wanted: bool) {}
}

enum Stage {
    Searching(Search, Code, Wish),
    Reserving(Box<Reservation>),
    Seated(Box<Seated>),
    Over,
}

struct CodeRoom {
    options: Options,
    /// The server is the host's own, found by asking the LAN.
    on_lan: bool,
    stage: Stage,
    /// Last, so that it is still there when the seat is given up.
    _embedded: Option<EmbeddedServer>,
}

impl CodeRoom {
    fn advance(&mut self, now: Duration) -> Result<Option<RoomEvent>, NetError> {
        match &mut self.stage {
            Stage::Searching(search, code, wish) => {
                if let Some(found) = search.poll() {
                    let server = found.ok_or_else(|| NetError::NoSuchRoom(code.to_string()))?;
                    self.stage = Stage::Reserving(Box::new(Reservation::new(
                        &server,
                        &self.options.trust,
                        *code,
                        *wish,
                    )));
                }
            }
            Stage::Reserving(reservation) => {
                if let Some(seat) = reservation.poll(now).transpose()? {
                    let socket = reservation.socket(now, &seat, self.on_lan);
                    let seated =
                        Seated::new(now, reservation.server(), &self.options, &seat, socket);
                    self.stage = Stage::Seated(Box::new(seated));
                    return self.advance(now);
                }
            }
            Stage::Seated(seated) => return seated.poll(now),
            Stage::Over => {}
        }
        Ok(None)
    }
}

impl Room for CodeRoom {
    fn poll(&mut self, now: Duration) -> Option<RoomEvent> {
        self.advance(now).unwrap_or_else(|error| {
            self.stage = Stage::Over;
            Some(RoomEvent::Failed(error))
        })
    }

    fn redial(&mut self, _now: Duration, wanted: bool) {
        if let Stage::Seated(seated) = &mut self.stage {
            seated.redial(wanted);
        }
    }
}
