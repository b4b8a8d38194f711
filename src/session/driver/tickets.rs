//! Decides what the ticket back to this party holds, and when there is none.

use std::time::Duration;

use super::Session;
use crate::net::NetError;
use crate::session::side::Stop;
use crate::session::ticket::{Contents, TicketKeeper};
use crate::session::{Party, Role};

impl Session {
    pub(super) fn save_ticket(&mut self, now: Duration, has_left: bool) {
        if self.tickets.is_none() {
            return;
        }
        let in_room = self.side.way_back().map(|(room, place)| Contents {
            room: Some(room),
            people: self.party().map(Party::people_here).unwrap_or_default(),
            place,
            replay: self.recordings.file(),
            has_left,
        });
        let has_begun = |it: &Party| it.leg > 0 || it.is_complete() || self.is_in_match();
        // A room that is out of reach may be back soon, with its guests.
        let has_room = |party: &Party| self.tickets.iter().any(|it| it.holds_room_of(party));
        match (
            in_room.or_else(|| self.night_ticket(|it| has_begun(it) && !has_room(it))),
            &mut self.tickets,
        ) {
            (Some(contents), Some(tickets)) => tickets.save(now, contents),
            (None, Some(tickets)) if tickets.holds_night() => tickets.discard(),
            _ => {}
        }
    }

    /// Keeps the ticket or deletes it, as the session ends.
    pub(super) fn close_ticket(&mut self, now: Duration, stop: &Stop) {
        // A bot keeps the slot of a guest who leaves a party's match, and they may think again.
        let is_kept = self.side.role() == Role::Guest
            && (self.side.running()).is_some_and(|it| !it.has_ended() && !it.is_duel());
        let night = self.night_ticket(|party| party.leg > 0);
        let has_night = self.party().is_some_and(|party| party.night.is_some());
        match stop {
            _ if night.is_some() => {
                (self.tickets.iter_mut().zip(night)).for_each(|(it, night)| it.save(now, night));
            }
            Stop::Asked if is_kept => self.save_ticket(now, true),
            // Its room has failed, and whether that may pass has been judged.
            Stop::Asked if self.side.role() == Role::Local && !has_night => {}
            Stop::Asked | Stop::Desync => self.tickets.iter_mut().for_each(TicketKeeper::discard),
            Stop::Failed(_) => {}
        }
    }

    /// What takes up a night that is hosted here, if it `is_worth` it.
    fn night_ticket(&self, is_worth: impl Fn(&Party) -> bool) -> Option<Contents> {
        let is_host = self.role().is_host();
        let party = self.party().filter(|party| is_host && is_worth(party))?;
        Contents::of_night(party, self.recordings.file())
    }

    fn is_in_match(&self) -> bool {
        self.side.running().is_some_and(|it| !it.has_ended())
    }
}

/// Whether the party may still be there on another try, so that its ticket is worth keeping.
pub(super) fn may_pass(error: &NetError) -> bool {
    use NetError::*;
    matches!(
        error,
        ServerUnreachable(_)
            | BrokersUnreachable(_)
            | NoNetwork
            | NoRoute
            | NoPath(_)
            | HostLost
            | HostAway
            | CannotListen(_)
            | Replaced
    )
}
