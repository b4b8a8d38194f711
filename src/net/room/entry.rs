//! From a short code to a seat: finds the server, on the LAN if none is named, and asks it.

use std::time::Duration;

use verbena_signaling::protocol::Seat;

use super::reservation::Claim;
use super::reservation::Reservation;
use super::socket::SeatSocket;
use crate::net::system::Search;
use crate::net::{NetError, Server, Trust};

/// A seat that is held.
pub struct Entered {
    pub server: Server,
    pub seat: Seat,
    pub socket: SeatSocket,
    /// Whether the server is the host's own, found by asking the LAN.
    pub on_lan: bool,
}

enum Task {
    /// With what the server said, if that was asked first.
    Searching(Search, Option<NetError>),
    Reserving(Box<Reservation>),
}

pub struct Entry {
    trust: Trust,
    claim: Claim,
    on_lan: bool,
    lan_is_next: bool,
    task: Task,
}

impl Entry {
    pub fn new(server: Option<&Server>, trust: &Trust, claim: &Claim) -> Self {
        Self {
            trust: trust.clone(),
            claim: claim.clone(),
            on_lan: server.is_none(),
            lan_is_next: false,
            task: match server {
                Some(server) => Task::Reserving(Box::new(Reservation::new(server, trust, claim))),
                None => Task::Searching(Search::start(claim.code), None),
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
        self.task = match &mut self.task {
            Task::Searching(search, earlier) => match search.poll()? {
                Ok(server) => {
                    self.on_lan = true;
                    let reservation = Reservation::new(&server, &self.trust, &self.claim);
                    Task::Reserving(Box::new(reservation))
                }
                Err(error) => return Some(Err(earlier.take().unwrap_or(error))),
            },
            Task::Reserving(reservation) => match reservation.poll(now)? {
                Err(error @ (NetError::NoSuchRoom(_) | NetError::ServerUnreachable(_)))
                    if self.lan_is_next && !self.on_lan =>
                {
                    Task::Searching(Search::start(self.claim.code), Some(error))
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
