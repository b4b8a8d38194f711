//! From a short code to a seat: finds the server, on the LAN if none is named, and asks it.

use std::time::Duration;

use verbena_signaling::protocol::Seat;

use super::reservation::Reservation;
use super::{SeatSocket, Wish};
use crate::net::system::Search;
use crate::net::{Code, NetError, Server, Trust};

/// A seat that is held.
pub struct Entered {
    pub server: Server,
    pub seat: Seat,
    pub socket: SeatSocket,
    /// Whether the server is the host's own, found by asking the LAN.
    pub on_lan: bool,
}

enum Stage {
    /// With what the server said, if that was asked first.
    Searching(Search, Option<NetError>),
    Reserving(Box<Reservation>),
}

pub struct Entry {
    trust: Trust,
    code: Code,
    wish: Wish,
    on_lan: bool,
    lan_is_next: bool,
    stage: Stage,
}

impl Entry {
    pub fn new(server: Option<&Server>, trust: &Trust, code: Code, wish: Wish) -> Self {
        Self {
            trust: trust.clone(),
            code,
            wish,
            on_lan: server.is_none(),
            lan_is_next: false,
            stage: match server {
                Some(server) => {
                    Stage::Reserving(Box::new(Reservation::new(server, trust, code, wish)))
                }
                None => Stage::Searching(Search::start(code), None),
            },
        }
    }

    /// Says whether to search the LAN if the server lacks the room, or can't be reached.
    pub fn then_on_lan(self, lan_is_next: bool) -> Self {
        Self {
            lan_is_next,
            ..self
        }
    }

    /// The outcome, once.
    pub fn poll(&mut self, now: Duration) -> Option<Result<Entered, NetError>> {
        self.stage = match &mut self.stage {
            Stage::Searching(search, earlier) => match search.poll()? {
                Ok(server) => {
                    self.on_lan = true;
                    let reservation = Reservation::new(&server, &self.trust, self.code, self.wish);
                    Stage::Reserving(Box::new(reservation))
                }
                Err(error) => return Some(Err(earlier.take().unwrap_or(error))),
            },
            Stage::Reserving(reservation) => match reservation.poll(now)? {
                Err(error @ (NetError::NoSuchRoom(_) | NetError::ServerUnreachable(_)))
                    if self.lan_is_next && !self.on_lan =>
                {
                    Stage::Searching(Search::start(self.code), Some(error))
                }
                outcome => {
                    return Some(outcome.map(|seat| Entered {
                        server: reservation.server().clone(),
                        socket: reservation.socket(now, &seat, self.on_lan),
                        seat,
                        on_lan: self.on_lan,
                    }));
                }
            },
        };
        None
    }
}
