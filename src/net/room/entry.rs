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
    Searching(Search),
    Reserving(Box<Reservation>),
}

pub struct Entry {
    trust: Trust,
    code: Code,
    wish: Wish,
    on_lan: bool,
    stage: Stage,
}

impl Entry {
    pub fn new(server: Option<&Server>, trust: &Trust, code: Code, wish: Wish) -> Self {
        Self {
            trust: trust.clone(),
            code,
            wish,
            on_lan: server.is_none(),
            stage: match server {
                Some(server) => {
                    Stage::Reserving(Box::new(Reservation::new(server, trust, code, wish)))
                }
                None => Stage::Searching(Search::start(code)),
            },
        }
    }

    /// The outcome, once.
    pub fn poll(&mut self, now: Duration) -> Option<Result<Entered, NetError>> {
        match &mut self.stage {
            Stage::Searching(search) => {
                let server = match search.poll()? {
                    Ok(server) => server,
                    Err(error) => return Some(Err(error)),
                };
                let reservation = Reservation::new(&server, &self.trust, self.code, self.wish);
                self.stage = Stage::Reserving(Box::new(reservation));
                None
            }
            Stage::Reserving(reservation) => Some(reservation.poll(now)?.map(|seat| Entered {
                server: reservation.server().clone(),
                socket: reservation.socket(now, &seat, self.on_lan),
                seat,
                on_lan: self.on_lan,
            })),
        }
    }
}
