//! The host's connections: which fresh link belongs to which guest, and how each one ends.

use std::time::Duration;

use super::attendance::Attendance;
use crate::net::{Link, NetError, PeerId};
use crate::session::connection::{Connection, Greeter, Greeting, Identity};
use crate::session::message::{Halts, Progress, Refusal, ToGuest};
use crate::session::patience::{Clock, GUEST_DROPPED_AFTER};
use crate::session::room::{Origin, RoomState};
use crate::session::rules::KnownRules;
use crate::session::running::Event;
use crate::session::seed::Share;
use crate::session::{LinkReport, MemberId, Notice};

const MAX_SPECTATORS: usize = 8;
/// Three players' machines, and as many that have come back before their old links were missed.
const MAX_PLAYERS: usize = 6;

/// The host's record of a guest or a spectator.
pub(super) struct RemoteGuest {
    pub origin: Origin,
    pub connection: Connection,
    pub met_at: Duration,
    /// `None` until its hello has been accepted.
    pub member: Option<MemberId>,
    pub rules: KnownRules,
    /// Its share of the next seed, while it is ready.
    pub share: Option<Share>,
    pub lacks_party: bool,
    pub attendance: Attendance,
    /// What its hello said of a match that it hasn't seen end.
    pub unfinished: Option<(u64, Option<Progress>)>,
    pub epoch: u8,
    pub halts_sent: Halts,
    /// Why the connection is about to end.
    pub departure: Option<Departure>,
}

pub(super) enum Departure {
    /// It is told so.
    Refused(Refusal),
    /// It has left, broken the protocol or been silent for too long.
    Gone(NetError),
    /// Its match differs from the host's.
    Desynced,
}

impl From<NetError> for Departure {
    fn from(error: NetError) -> Self {
        Self::Gone(error)
    }
}

impl RemoteGuest {
    pub fn send(&mut self, now: Duration, message: &ToGuest) {
        self.connection.send_message(now, message);
    }

    pub fn silence(&self, clock: Clock) -> Duration {
        clock.witnessed(self.connection.silence(clock.now))
    }

    /// Whether it is a machine whose people play.
    pub fn is_member(&self) -> bool {
        self.member.is_some() && !self.origin.is_spectator
    }
}

pub(super) struct Guests {
    pub room: RoomState,
    pub list: Vec<RemoteGuest>,
    identity: Identity,
    greeter: Greeter<Origin>,
    /// Those who have been told to go, until they have heard it or been waited for enough.
    parting: Vec<RemoteGuest>,
}

impl Guests {
    pub fn new(identity: Identity) -> Self {
        Self {
            room: RoomState::default(),
            list: Vec::new(),
            identity,
            greeter: Greeter::new(GUEST_DROPPED_AFTER),
            parting: Vec::new(),
        }
    }

    pub fn identity(&self) -> Identity {
        self.identity
    }

    /// Greets the room's fresh links, and gives each that answers to its connection.
    pub fn take_links(&mut self, now: Duration, events: &mut Vec<Event>) {
        while let Some(arrival) = self.room.poll(now, events) {
            match arrival {
                Ok((origin, link)) => {
                    (self.greeter).greet(now, origin, link, &Greeting::ours(self.identity, 0));
                }
                // Once there is a link, only the link says whether a guest is there.
                Err(_) if !self.list.is_empty() => {}
                Err(error) => {
                    self.room = RoomState::default();
                    events.push(Notice::RoomFailed(error).into());
                }
            }
        }
        for (origin, greeted) in self.greeter.poll(now) {
            match greeted {
                Ok((greeting, link)) => self.route(now, origin, greeting, link),
                Err(NetError::NoRoute) => {}
                Err(error) => events.push(Notice::Warning(error).into()),
            }
            self.free(origin.peer);
        }
    }

    fn route(&mut self, now: Duration, origin: Origin, greeting: Greeting, link: Box<dyn Link>) {
        let alike = |guest: &&mut RemoteGuest| guest.origin.is_spectator == origin.is_spectator;
        let mut alike = Vec::from_iter(self.list.iter_mut().filter(alike));
        let limit = [MAX_PLAYERS, MAX_SPECTATORS][usize::from(origin.is_spectator)];
        let is_known =
            |guest: &&mut &mut RemoteGuest| guest.connection.peer.identity == greeting.identity;
        if let Some(known) = alike.iter_mut().find(is_known) {
            known.connection.attach(now, link);
            let earlier = std::mem::replace(&mut known.origin, origin);
            self.free(earlier.peer);
        } else if alike.len() < limit {
            let mut connection = Connection::new(now, greeting, link);
            connection.send_message(now, &ToGuest::Who);
            self.list.push(RemoteGuest {
                origin,
                connection,
                met_at: now,
                member: None,
                rules: KnownRules::default(),
                share: None,
                lacks_party: false,
                attendance: Attendance::Absent,
                unfinished: None,
                epoch: 0,
                halts_sent: Halts::default(),
                departure: None,
            });
        }
    }

    /// Gives a place in the room up, unless a connection still comes from it.
    fn free(&mut self, peer: PeerId) {
        let guests = (self.list.iter()).chain(&self.parting);
        let mut origins = guests.map(|guest| &guest.origin).chain(self.greeter.tags());
        if !origins.any(|origin| origin.peer == peer) {
            drop(origins);
            self.room.dismiss(peer);
        }
    }

    /// Ends the connection with a guest who is no longer in the list, after any `last_word`.
    pub fn part_with(&mut self, now: Duration, mut guest: RemoteGuest, last_word: Option<ToGuest>) {
        match last_word {
            Some(message) => {
                guest.send(now, &message);
                self.parting.push(guest);
            }
            None => {
                guest.connection.hang_up(now);
                self.free(guest.origin.peer);
            }
        }
    }

    /// Keeps last words going, and says whether any may still be unheard.
    pub fn linger(&mut self, now: Duration) -> bool {
        let is_over = |guest: &mut RemoteGuest| !guest.connection.linger(now);
        for guest in Vec::from_iter(self.parting.extract_if(.., is_over)) {
            self.part_with(now, guest, None);
        }
        !self.parting.is_empty()
    }

    /// Has the room dial for whatever each player's connection lacks.
    pub fn redial(&mut self, now: Duration) {
        for guest in self.list.iter().filter(|guest| !guest.origin.is_spectator) {
            (self.room).redial(guest.origin.peer, guest.connection.need(now));
        }
    }

    pub fn hang_up(&mut self, now: Duration) {
        (self.parting.iter_mut()).for_each(|guest| guest.connection.hang_up(now));
        *self = Self::new(self.identity);
    }

    /// Where in the list a member is, unless it has gone or is going.
    pub fn place_of(&self, member: MemberId) -> Option<usize> {
        let is_theirs = |guest: &RemoteGuest| guest.is_member() && guest.member == Some(member);
        (self.list.iter()).position(|guest| is_theirs(guest) && guest.departure.is_none())
    }

    /// That of the slowest link to a player.
    pub fn link_report(&self) -> Option<LinkReport> {
        let members = self.list.iter().filter(|guest| guest.is_member());
        let reports = members.map(|guest| guest.connection.report());
        let spectators = self.list.iter().filter(|guest| guest.origin.is_spectator);
        Some(LinkReport {
            spectators: spectators.count() as u32,
            ..reports.max_by_key(|report| report.rtt_ms)?
        })
    }
}
