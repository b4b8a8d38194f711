//! A guest's side: it asks the host for places, keeps a copy of the party, and joins each match. A
//! spectator is a guest with no people.

mod hearing;
mod host_contact;
mod joined_match;

use std::time::Duration;

use super::connection::{Connection, decode};
use super::machine::Machine;
use super::message::{MemberKey, PartyUpdate, ToHost};
use super::patience::{Clock, HOST_AWAITED_FOR, LOST_AFTER, REPLACED_AFTER, countdown};
use super::rollback::Slots;
use super::running::{Event, RunningMatch};
use super::seed::Consent;
use super::side::{Side, Stop};
use super::ticket::Place;
use super::{Frontend, LinkReport, MemberId, Notice, Party, Person, Phase, Request, Role};
use crate::net::{Awaited, NetError, Room, RoomKey};
use crate::replay::Ending;
use crate::sim::{MAX_SLOTS, Seat};
use host_contact::HostContact;
use joined_match::{JoinedMatch, Mode};

pub(super) struct Guest {
    machine: Machine,
    host: HostContact,
    role: Role,
    key: MemberKey,
    /// Whom the next hello brings.
    people: Vec<Person>,
    /// `None` until the first welcome.
    membership: Option<(MemberId, PartyUpdate)>,
    has_said_hello: bool,
    /// What this machine was last ready for, and whether it still is.
    consent: Option<(Consent, bool)>,
    /// The seed of a match that began earlier and is yet to be sent, by the ticket or the welcome.
    coming_seed: Option<u64>,
    /// Whether this game began from a ticket and has had no match yet. It can't check that one's
    /// seed, since what it had agreed to died with the last game.
    is_returning: bool,
    epoch: u8,
    /// The running match, or the last one.
    joined: Option<JoinedMatch>,
    /// The time until the host is lost, while it is silent.
    countdown: Option<Duration>,
    awaits_host: bool,
}

impl Guest {
    /// With no `people`, a spectator.
    pub fn new(room: Box<dyn Room>, people: Option<Vec<Person>>, mut machine: Machine) -> Self {
        Self {
            host: HostContact::new(room, machine.entropy.bytes()),
            role: people.as_ref().map_or(Role::Spectator, |_| Role::Guest),
            key: machine.entropy.bytes(),
            machine,
            people: people.into_iter().flatten().map(Person::tidied).collect(),
            membership: None,
            has_said_hello: false,
            consent: None,
            coming_seed: None,
            is_returning: false,
            epoch: 0,
            joined: None,
            countdown: None,
            awaits_host: false,
        }
    }

    /// A guest whom the host knows by `key`, and who was in the match of this `seed`.
    pub fn returning(self, key: MemberKey, seed: Option<u64>) -> Self {
        Self {
            key,
            coming_seed: seed,
            is_returning: true,
            ..self
        }
    }

    /// The match that is being played now.
    fn live(&self) -> Option<&RunningMatch> {
        self.running().filter(|running| !running.has_ended())
    }

    fn judge_silence(&mut self, clock: Clock, events: &mut Vec<Event>) -> Result<(), NetError> {
        let silence = self.host.silence(clock);
        let stuck = self.joined.as_mut().map(|joined| joined.stuck(clock));
        let patience = self.live().map_or(HOST_AWAITED_FOR, |_| LOST_AFTER);
        self.awaits_host = silence >= REPLACED_AFTER;
        match (
            countdown(silence, stuck.unwrap_or_default(), patience),
            &self.membership,
        ) {
            (Some(Duration::ZERO), None) => Err(NetError::HostAway),
            (Some(Duration::ZERO), Some(_)) => Err(NetError::HostLost),
            (_, None) => Ok(()),
            (left, Some(_)) => {
                let frame = self.running().map_or(0, |it| it.rollback.log().frames());
                let before = std::mem::replace(&mut self.countdown, left);
                events.extend(Notice::interruption(before, left, frame).map(Event::from));
                Ok(())
            }
        }
    }

    /// Saves what is known of a desync, if there was one.
    fn report_desync(&mut self, events: &mut Vec<Event>) {
        let (Some(joined), Some(host)) = (&mut self.joined, &self.host.connection) else {
            return;
        };
        if let Mode::Desynced(exchange) = std::mem::replace(&mut joined.mode, Mode::Following) {
            joined.running.close(Ending::Desync, events);
            events.push((exchange.close(Seat::Second, &host.peer, &*self.machine.reports)).into());
        }
    }

    fn is_desynced(&self) -> bool {
        (self.joined.as_ref()).is_some_and(|joined| matches!(joined.mode, Mode::Desynced(_)))
    }

    /// After a desync, that is the news, and not how the connection then ended.
    fn blame(&self, error: NetError) -> Stop {
        match self.is_desynced() {
            true => Stop::Desync,
            false => Stop::Failed(error),
        }
    }

    fn listen(&mut self, now: Duration, events: &mut Vec<Event>) -> Result<(), NetError> {
        let arrivals = self.host.receive(now, events)?;
        for message in &arrivals.messages {
            self.hear(now, decode(message)?, events)?;
        }
        (self.joined.iter_mut()).for_each(|it| it.receive(&arrivals.payloads, &mut self.machine));
        Ok(())
    }

    /// What tells the host that this machine is ready, or no longer, unless it has been told.
    fn set_ready(&mut self, is_ready: bool) -> Option<ToHost> {
        let commitment = self.membership.as_ref()?.1.commitment;
        let current = self.consent.filter(|(it, _)| it.commitment == commitment);
        if self.live().is_some() || current.is_some_and(|(_, said)| said) == is_ready {
            return None;
        }
        // The same share again, since the match may already have started with it.
        let share = current.map_or_else(|| self.machine.entropy.bytes(), |(it, _)| it.share);
        self.consent = Some((Consent { commitment, share }, is_ready));
        Some(ToHost::Ready(commitment, is_ready.then_some(share)))
    }

    fn message_for(&mut self, request: Request, events: &mut Vec<Event>) -> Option<ToHost> {
        let live = self
            .joined
            .as_mut()
            .map(|it| &mut it.running)
            .filter(|it| !it.has_ended());
        match request {
            Request::Seat(person) => {
                let person = person.tidied();
                match self.people.iter_mut().find(|seated| seated.id == person.id) {
                    Some(seated) => *seated = person.clone(),
                    None => self.people.push(person.clone()),
                }
                self.people.truncate(MAX_SLOTS);
                Some(ToHost::Seat(person))
            }
            Request::Unseat(id) => {
                self.people.retain(|person| person.id != id);
                Some(ToHost::Unseat(id))
            }
            Request::Ready(is_ready) => self.set_ready(is_ready),
            Request::Pause | Request::Resume => {
                let (pause, speaker) =
                    live.and_then(|it| Some((it.pause, it.own_slots.first()?)))?;
                Some(ToHost::Pause(
                    pause.word(speaker, request == Request::Pause),
                ))
            }
            Request::Forfeit => {
                self.joined.as_mut()?.gives_up = true;
                None
            }
            Request::Chat(text) => {
                let (member, update) = self.membership.as_ref()?;
                let notice = update.party.chat(*member, true, &text)?;
                let Notice::Chat { text, .. } = notice.clone() else {
                    return None;
                };
                events.push(notice.into());
                Some(ToHost::Chat(text))
            }
            _ => None,
        }
    }
}

impl Side for Guest {
    fn receive(&mut self, clock: Clock, events: &mut Vec<Event>) -> Result<(), Stop> {
        (self.listen(clock.now, events)).map_err(|error| self.blame(error))
    }

    fn play(&mut self, clock: Clock, frontend: &mut dyn Frontend) {
        if let (Some(joined), Some(host)) = (&mut self.joined, &self.host.connection) {
            joined.play(clock, host, frontend);
        }
    }

    fn send(&mut self, clock: Clock, events: &mut Vec<Event>) -> Result<(), Stop> {
        if let Some(host) = &mut self.host.connection {
            let mut has_sent = false;
            if let Some(joined) = &mut self.joined {
                if matches!(&joined.mode, Mode::Desynced(it) if it.is_done(clock.now)) {
                    return Err(Stop::Desync);
                }
                joined.settle(host, false, events)?;
                has_sent = joined.send_inputs(clock.now, host);
            }
            if !has_sent {
                host.keep_alive(clock.now);
            }
        }
        self.host.redial(clock.now);
        (self.judge_silence(clock, events)).map_err(|error| self.blame(error))
    }

    fn request(&mut self, now: Duration, request: Request, events: &mut Vec<Event>) {
        // Someone who keeps pressing while the host is silent mustn't overflow the connection.
        let connection = self.host.connection.as_ref();
        let has_room = connection.is_none_or(Connection::has_room_for_news);
        if self.role == Role::Guest
            && has_room
            && let Some(message) = self.message_for(request, events)
            && self.has_said_hello
        {
            self.host.send(now, &message);
        }
    }

    fn leave(&mut self, now: Duration, stop: &Stop, events: &mut Vec<Event>) {
        self.report_desync(events);
        let ending = match stop {
            Stop::Failed(NetError::HostLost) => Ending::PeerLost,
            _ => Ending::Abandoned,
        };
        (self.joined.iter_mut()).for_each(|joined| joined.running.close(ending, events));
        self.host.send(now, &ToHost::Bye);
        // A host that has left or is lost won't acknowledge it.
        if matches!(stop, Stop::Failed(_)) {
            self.host.hang_up(now);
        }
    }

    fn linger(&mut self, now: Duration) -> bool {
        self.host.room.idle(now);
        (self.host.connection.as_mut()).is_some_and(|connection| connection.linger(now))
    }

    fn hang_up(&mut self, now: Duration) {
        self.host.hang_up(now);
    }

    fn role(&self) -> Role {
        self.role
    }

    fn phase(&self, now: Duration) -> Phase {
        let is_match_coming = self.coming_seed.is_some();
        match (self.live(), self.countdown) {
            _ if self.membership.is_none() => Phase::Connecting,
            (_, Some(left)) => Phase::Interrupted { left },
            (Some(running), None) => running.pause.phase(now),
            (None, None) if is_match_coming => Phase::Connecting,
            (None, None) => Phase::Gathering,
        }
    }

    fn party(&self) -> Option<&Party> {
        Some(&self.membership.as_ref()?.1.party)
    }

    fn running(&self) -> Option<&RunningMatch> {
        Some(&self.joined.as_ref()?.running)
    }

    fn running_mut(&mut self) -> Option<&mut RunningMatch> {
        Some(&mut self.joined.as_mut()?.running)
    }

    fn link_report(&self) -> Option<LinkReport> {
        self.host.connection.as_ref().map(Connection::report)
    }

    fn awaited(&self) -> Option<Awaited> {
        (self.host.room.awaited).or(self.awaits_host.then_some(Awaited::Host))
    }

    fn way_back(&self) -> Option<(RoomKey, Place)> {
        let room = self.host.room.key.clone()?;
        let playing = self.live().filter(|it| it.own_slots != Slots::NONE);
        let seed = playing.map(RunningMatch::seed).or(self.coming_seed);
        let place = Place::Guest {
            key: self.key,
            seed,
        };
        self.membership.is_some().then_some((room, place))
    }
}
