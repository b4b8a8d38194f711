//! The ways for a session to begin.

use std::collections::VecDeque;
use std::time::Duration;

use super::{Life, Session};
use crate::net::{Room, RoomKey};
use crate::replay::{Ending, MatchLog};
use crate::session::guest::Guest;
use crate::session::host::Host;
use crate::session::machine::Machine;
use crate::session::recording::{Recording, Recordings};
use crate::session::running::Event;
use crate::session::side::Side;
use crate::session::stand_in::StandIn;
use crate::session::ticket::{Contents, Place, TicketKeeper};
use crate::session::{Party, Person, Profile, RejoinTicket};

impl Session {
    /// Hosts `party` on this machine alone.
    pub fn local(party: Party, profile: Profile) -> Self {
        Self::new(profile, None, |machine, _| {
            Box::new(Host::new(party, machine))
        })
    }

    /// Hosts `party` in a room that others can join.
    pub fn host(room: Box<dyn Room>, party: Party, profile: Profile) -> Self {
        let mut session = Self::local(party, profile);
        session.open(room);
        session
    }

    /// Brings `people` to someone else's party.
    pub fn join(room: Box<dyn Room>, people: Vec<Person>, profile: Profile) -> Self {
        Self::new(profile, None, |machine, _| {
            Box::new(Guest::new(room, Some(people), machine))
        })
    }

    /// Follows other people's matches.
    pub fn watch(room: Box<dyn Room>) -> Self {
        let profile = Profile {
            recording: Recording::Off,
            ..Profile::default()
        };
        Self::new(profile, None, |machine, _| {
            Box::new(Guest::new(room, None, machine))
        })
    }

    /// Goes back to `ticket`'s place, as host or guest. If that is in a room, `enter` opens it.
    pub fn rejoin(
        ticket: RejoinTicket,
        enter: impl FnOnce(&RoomKey) -> Box<dyn Room>,
        profile: Profile,
    ) -> Self {
        let Contents { people, place, .. } = ticket.contents.clone();
        let room = ticket.room_key().map(enter);
        let mut in_hand = None;
        let mut session = Self::new(profile, Some(ticket), |machine, recorded| {
            match (place, room) {
                (Place::Host(saved), Some(room)) => {
                    Box::new(Host::restored(room, *saved, people, recorded, machine))
                }
                (Place::Guest { key, seed }, Some(room)) => {
                    Box::new(Guest::new(room, Some(people), machine).returning(key, seed))
                }
                (Place::Night(mut party), _) => {
                    party.change_people(&people);
                    party.line_up();
                    in_hand = recorded;
                    Box::new(Host::new(*party, machine))
                }
                (_, None) => unreachable!("a ticket that has been read has its room"),
            }
        });
        if let Some(mut log) = in_hand {
            log.end(Ending::Abandoned);
            session.events.push(Event::Ended(log));
        }
        // The game may have gone down before anyone saw the podium.
        session.night_id = session
            .party()
            .and_then(|it| Some(it.last_night.as_ref()?.id));
        session
    }

    /// `side` is given the last match of the ticket's replay.
    fn new(
        mut profile: Profile,
        ticket: Option<RejoinTicket>,
        side: impl FnOnce(Machine, Option<MatchLog>) -> Box<dyn Side>,
    ) -> Self {
        let recordings = Recordings::new(std::mem::take(&mut profile.recording));
        let replay = ticket.as_ref().and_then(|it| it.contents.replay.as_ref());
        let recorded = replay.and_then(|file| recordings.take_up(file));
        Self {
            tickets: (profile.tickets.take()).map(|folder| TicketKeeper::new(folder, ticket)),
            side: side(Machine::new(profile), recorded),
            life: Life::Open,
            clock: None,
            polled_at: None,
            stand_in: StandIn::default(),
            events: Vec::new(),
            notices: VecDeque::new(),
            awaited: None,
            recordings,
            ticket_due_at: Duration::ZERO,
            night_id: None,
        }
    }
}
