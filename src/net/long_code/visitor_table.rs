//! A host's record of its visitors, which decides what is fresh and who gets a place.
//!
//! A knock takes no place, as it could be a replay. A place goes to the first that shows a ticket,
//! and from one visit of a player to the next.

use std::collections::VecDeque;

use verbena_signaling::protocol::{MAX_GUESTS, MAX_SPECTATORS, Role};

use super::letter::{Letter, PASS_BYTES, Refusal, Serials, VisitToken, VisitorId};
use super::messenger::{Address, Route};
use crate::net::PeerId;
use crate::platform;

/// Only those who have the code can add one. A forgotten visitor's ticket is void.
const MAX_VISITS: usize = 256;

struct Visit {
    address: Address,
    role: Role,
    serials: Serials,
    place: Option<PeerId>,
}

pub struct VisitorTable {
    guests: usize,
    spectators: bool,
    visits: VecDeque<Visit>,
    places_given: u32,
}

impl VisitorTable {
    pub fn new(guests: usize, spectators: bool) -> Self {
        Self {
            guests: guests.min(MAX_GUESTS),
            spectators,
            visits: VecDeque::new(),
            places_given: 0,
        }
    }

    fn visit(&mut self, visitor: VisitorId) -> Option<&mut Visit> {
        (self.visits.iter_mut()).find(|visit| visit.address.visitor == visitor)
    }

    /// Notes a letter, and says whether it comes for the first time.
    pub fn is_fresh(&mut self, letter: &Letter, route: Route) -> bool {
        if let Some(visit) = self.visit(letter.visitor) {
            let is_fresh = visit.serials.is_new(letter.serial);
            if is_fresh {
                visit.address.route = route;
            }
            return is_fresh;
        }
        if self.visits.len() >= MAX_VISITS
            && let Some(oldest) = self.visits.iter().position(|visit| visit.place.is_none())
        {
            self.visits.remove(oldest);
        }
        self.visits.push_back(Visit {
            address: Address {
                visitor: letter.visitor,
                ticket: platform::random_bytes(),
                route,
            },
            role: Role::Guest,
            serials: Serials::default(),
            place: None,
        });
        self.is_fresh(letter, route)
    }

    /// Answers a fresh knock.
    pub fn knock(&mut self, visitor: VisitorId, role: Role) -> Option<Result<VisitToken, Refusal>> {
        let visit = self.visit(visitor).filter(|visit| visit.place.is_none())?;
        visit.role = role;
        let ticket = visit.address.ticket;
        if self.earlier_place(visitor, role).is_some() {
            return Some(Ok(ticket));
        }
        Some(self.check_room(role).map(|()| ticket))
    }

    /// The place of a visitor who shows its ticket, given now if it has none.
    pub fn place(
        &mut self,
        visitor: VisitorId,
        ticket: VisitToken,
    ) -> Option<Result<(PeerId, Role), Refusal>> {
        let visit = self
            .visit(visitor)
            .filter(|visit| visit.address.ticket == ticket)?;
        let role = visit.role;
        if let Some(place) = visit.place {
            return Some(Ok((place, role)));
        }
        let place = match (self.earlier_place(visitor, role), self.check_room(role)) {
            (Some(place), _) => place,
            (None, Err(refusal)) => return Some(Err(refusal)),
            (None, Ok(())) => {
                self.places_given = self.places_given.checked_add(1)?;
                PeerId(self.places_given)
            }
        };
        self.free(place);
        self.visit(visitor)?.place = Some(place);
        Some(Ok((place, role)))
    }

    /// The place that the same player holds from another visit.
    fn earlier_place(&self, visitor: VisitorId, role: Role) -> Option<PeerId> {
        let is_theirs = |visit: &&Visit| {
            visit.address.visitor[..PASS_BYTES] == visitor[..PASS_BYTES] && visit.role == role
        };
        (self.visits.iter().filter(is_theirs)).find_map(|visit| visit.place)
    }

    fn check_room(&self, role: Role) -> Result<(), Refusal> {
        let placed = self.visits.iter().filter(|visit| visit.place.is_some());
        let count = placed.filter(|visit| visit.role == role).count();
        match role {
            Role::Spectator if !self.spectators => Err(Refusal::WatchingOff),
            Role::Spectator if count >= MAX_SPECTATORS => Err(Refusal::SpectatorsFull),
            Role::Guest if count >= self.guests => Err(Refusal::Full {
                can_watch: self.check_room(Role::Spectator).is_ok(),
            }),
            _ => Ok(()),
        }
    }

    pub fn place_of(&mut self, visitor: VisitorId) -> Option<PeerId> {
        self.visit(visitor)?.place
    }

    pub fn address_of(&self, place: PeerId) -> Option<Address> {
        let visit = self
            .visits
            .iter()
            .find(|visit| visit.place == Some(place))?;
        Some(visit.address)
    }

    /// Frees a place, and voids the ticket that held it.
    pub fn free(&mut self, place: PeerId) {
        for visit in self
            .visits
            .iter_mut()
            .filter(|visit| visit.place == Some(place))
        {
            (visit.place, visit.address.ticket) = (None, platform::random_bytes());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::net::long_code::letter::Content;

    fn is_fresh(register: &mut VisitorTable, visitor: VisitorId, serial: u32) -> bool {
        let content = Content::Leave;
        register.is_fresh(
            &Letter {
                visitor,
                serial,
                content,
            },
            Route::Everywhere,
        )
    }

    fn knock(
        register: &mut VisitorTable,
        visitor: VisitorId,
        role: Role,
    ) -> Result<VisitToken, Refusal> {
        assert!(is_fresh(register, visitor, 1));
        register.knock(visitor, role).unwrap()
    }

    #[test]
    fn places_go_to_the_first_who_show_their_tickets() {
        let mut register = VisitorTable::new(3, false);
        let tickets = [1, 2, 3, 4].map(|n| knock(&mut register, [n; 16], Role::Guest).unwrap());
        let mut show = |n: u8| {
            register
                .place([n; 16], tickets[usize::from(n) - 1])
                .unwrap()
        };
        let places = [4, 2, 3, 2].map(|n| show(n).unwrap().0.0);
        assert_eq!(places, [1, 2, 3, 2]);
        assert_eq!(show(1), Err(Refusal::Full { can_watch: false }));
        assert_eq!(
            knock(&mut register, [5; 16], Role::Spectator),
            Err(Refusal::WatchingOff)
        );
        register.free(PeerId(2));
        assert_eq!(
            register.place([1; 16], tickets[0]),
            Some(Ok((PeerId(4), Role::Guest)))
        );
    }

    #[test]
    fn a_players_next_visit_takes_over_their_place_in_a_full_room() {
        let (mut register, first, mut next) = (VisitorTable::new(1, false), [1; 16], [1; 16]);
        next[PASS_BYTES..].fill(2);
        let [old, new] = [first, next].map(|id| knock(&mut register, id, Role::Guest).unwrap());
        let place = register.place(first, old);
        let full = Err(Refusal::Full { can_watch: false });
        assert_eq!(knock(&mut register, [2; 16], Role::Guest), full);
        assert_eq!(register.place(next, new), place);
        assert_eq!(register.place(first, old), None);
    }

    #[test]
    fn a_replayed_visit_takes_no_place_even_once_it_is_forgotten() {
        let (mut register, visitor) = (VisitorTable::new(1, true), [0xff; 16]);
        let ticket = knock(&mut register, visitor, Role::Guest).unwrap();
        assert!(is_fresh(&mut register, visitor, 2));
        let (place, _) = register.place(visitor, ticket).unwrap().unwrap();
        register.free(place);
        assert!(!is_fresh(&mut register, visitor, 1) && !is_fresh(&mut register, visitor, 2));
        assert_eq!(register.place(visitor, ticket), None);

        for other in 0..MAX_VISITS as u128 {
            knock(&mut register, other.to_le_bytes(), Role::Guest).unwrap();
        }
        assert_ne!(knock(&mut register, visitor, Role::Guest), Ok(ticket));
        assert_eq!(register.place(visitor, ticket), None);
    }
}
