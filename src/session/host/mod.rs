//! The host's side: it keeps the party, starts its matches, and is the one that every guest talks to.
//! A party on one machine is a host with no room.

mod admission;
mod attendance;
mod forwarding;
mod guests;
mod handover;
mod hosted_match;
mod matches;
mod recovery;
mod roster;
mod saved;

use std::time::Duration;

use super::connection::decode;
use super::machine::Machine;
use super::message::{PartyUpdate, Refusal, ToGuest, ToHost};
use super::patience::Clock;
use super::room::RoomState;
use super::running::{Event, RunningMatch};
use super::seed::{Commitment, Share};
use super::side::{Side, Stop};
use super::ticket::Place;
use super::{Frontend, LinkReport, MemberId, Notice, Party, Person, Phase, Request, Role};
use crate::net::{Awaited, NetError, Room, RoomKey};
use crate::replay::{Ending, MatchLog};
use guests::{Departure, Guests};
use hosted_match::{HostedMatch, live, live_mut};
use recovery::Recovery;
use roster::Roster;
pub(super) use saved::SavedHost;
use saved::playing_guests;

pub(super) struct Host {
    machine: Machine,
    roster: Roster,
    guests: Guests,
    /// Our share of the next seed.
    share: Share,
    /// The party as the guests have been told it, or soon will be.
    published: PartyUpdate,
    pings_due_at: Duration,
    /// The running match, or the last one.
    hosted: Option<HostedMatch>,
    is_start_untold: bool,
    match_ended_at: Option<Duration>,
    recovery: Option<Recovery>,
    /// The time until a duel's guest is lost, while it is interrupted.
    countdown: Option<Duration>,
    role: Role,
}

impl Host {
    pub fn new(mut party: Party, mut machine: Machine) -> Self {
        party.plan_night(|| machine.take_seed());
        let (identity, share) = (machine.entropy.bytes(), machine.entropy.bytes());
        Self {
            machine,
            guests: Guests::new(identity),
            share,
            published: PartyUpdate {
                party: party.clone(),
                commitment: Commitment::to(&share),
            },
            roster: Roster::new(party),
            pings_due_at: Duration::ZERO,
            hosted: None,
            is_start_untold: false,
            match_ended_at: None,
            recovery: None,
            countdown: None,
            role: Role::Local,
        }
    }

    /// A host that has restarted, with the last match that its replay holds.
    pub fn restored(
        room: Box<dyn Room>,
        saved: SavedHost,
        people: Vec<Person>,
        recorded: Option<MatchLog>,
        machine: Machine,
    ) -> Self {
        let mut host = Self::new(saved.roster.party.clone(), machine);
        (host.guests, host.roster) = (Guests::new(saved.identity), saved.roster);
        host.open(room);
        let guests = host.roster.party.everyone().filter(|it| !it.is_here);
        let guests = Vec::from_iter(guests.map(|player| player.member));
        // Their keys get them back in.
        guests.into_iter().for_each(|it| host.roster.release(it));
        host.roster.party.change_people(&people);
        host.published.party = host.roster.party.clone();
        if let Some(Ok((mut start, setup))) = saved.running.map(|it| it.checked(MemberId::HOST)) {
            start.party.change_people(&people);
            let running = RunningMatch::new(start, setup, MemberId::HOST, &host.machine);
            host.recovery = Some(Recovery::new(running, recorded, saved.playing));
        }
        host
    }

    /// Takes in what the guest at `place` has sent. An error ends that connection.
    fn listen_to(
        &mut self,
        place: usize,
        clock: Clock,
        events: &mut Vec<Event>,
    ) -> Result<(), Departure> {
        let arrivals = self.guests.list[place].connection.receive(clock.now)?;
        for message in &arrivals.messages {
            self.hear(place, clock, decode(message)?, events)?;
        }
        if let Some(hosted) = &mut self.hosted {
            hosted.receive(&mut self.guests.list[place], &arrivals.payloads);
        }
        Ok(())
    }

    fn hear(
        &mut self,
        place: usize,
        clock: Clock,
        message: ToHost,
        events: &mut Vec<Event>,
    ) -> Result<(), Departure> {
        let (now, guest) = (clock.now, &mut self.guests.list[place]);
        let (message, member) = match (message, guest.member) {
            (ToHost::Bye, _) => return Err(NetError::PeerLeft.into()),
            (ToHost::Hello(hello), None) => return self.admit(place, clock, hello, events),
            // Meant for an earlier connection, which the guest thought was still on.
            (_, None | Some(MemberId::SPECTATOR)) => return Ok(()),
            (message, Some(member)) => (message, member),
        };
        match message {
            ToHost::Chat(text) => self.chat(now, member, &text, events),
            ToHost::Seat(person) => self.roster.seat(member, person),
            ToHost::Unseat(person) => self.roster.unseat(member, person),
            ToHost::Ready(commitment, share) => {
                if commitment == self.published.commitment && !self.roster.is_reset {
                    guest.share = share;
                    self.roster.set_ready(member, share.is_some());
                }
            }
            message => self.hear_of_match(place, now, member, message),
        }
        Ok(())
    }

    fn chat(&mut self, now: Duration, member: MemberId, text: &str, events: &mut Vec<Event>) {
        let notice = (self.roster.party).chat(member, member == MemberId::HOST, text);
        if let Some(Notice::Chat { text, .. }) = &notice {
            let others = self.guests.list.iter_mut();
            let others = others.filter(|guest| guest.is_member() && guest.member != Some(member));
            for guest in others.filter(|guest| guest.connection.has_room_for_news()) {
                guest.send(now, &ToGuest::Chat(member, text.clone()));
            }
        }
        events.extend(notice.map(Event::from));
    }

    /// Tells the guests of any change in the party.
    fn publish(&mut self, now: Duration, events: &mut Vec<Event>) {
        let is_reset = std::mem::take(&mut self.roster.is_reset);
        if is_reset {
            self.share = self.machine.entropy.bytes();
            self.published.commitment = Commitment::to(&self.share);
        }
        if is_reset || self.published.party != self.roster.party {
            let news = self.roster.party.comings_and_goings(&self.published.party);
            events.extend(news.into_iter().map(Event::from));
            self.published.party = self.roster.party.clone();
            self.turn_away_other_rules();
            (self.guests.list.iter_mut()).for_each(|it| it.lacks_party = it.member.is_some());
        }
        for guest in &mut self.guests.list {
            if guest.lacks_party
                && guest.departure.is_none()
                && guest.connection.has_room_for_news()
            {
                guest.lacks_party = false;
                guest.send(now, &ToGuest::Party(self.published.clone()));
            }
        }
    }
}

impl Side for Host {
    fn receive(&mut self, clock: Clock, events: &mut Vec<Event>) -> Result<(), Stop> {
        self.guests.take_links(clock.now, events);
        if !self.guests.room.is_open() {
            self.role = Role::Local;
        }
        for place in 0..self.guests.list.len() {
            if self.guests.list[place].departure.is_none()
                && let Err(departure) = self.listen_to(place, clock, events)
            {
                self.guests.list[place].departure = Some(departure);
            }
        }
        self.see_departures(clock.now, events)?;
        self.resume_if_recovered(clock, events);
        self.start_if_ready(clock.now, events);
        Ok(())
    }

    fn play(&mut self, clock: Clock, frontend: &mut dyn Frontend) {
        if let Some(hosted) = live_mut(&mut self.hosted) {
            hosted.play(clock, &mut self.guests.list, frontend);
        }
    }

    fn send(&mut self, clock: Clock, events: &mut Vec<Event>) -> Result<(), Stop> {
        self.tell_of_start(clock.now);
        self.judge_silence(clock);
        self.judge_match(clock, events);
        self.see_departures(clock.now, events)?;
        self.publish(clock.now, events);
        let live = live(&self.hosted);
        for guest in &mut self.guests.list {
            let live = live.filter(|_| guest.member.is_some());
            if !live.is_some_and(|hosted| hosted.forward_to(clock, guest)) {
                guest.connection.keep_alive(clock.now);
            }
        }
        self.guests.linger(clock.now);
        self.guests.redial(clock.now);
        Ok(())
    }

    fn request(&mut self, now: Duration, request: Request, events: &mut Vec<Event>) {
        match request {
            Request::Seat(person) => self.roster.seat(MemberId::HOST, person),
            Request::Unseat(person) => self.roster.unseat(MemberId::HOST, person),
            // A duel can't go on without its guest, and has Forfeit and Leave instead.
            Request::Remove(_) if live(&self.hosted).is_some_and(|it| it.running.is_duel()) => {}
            Request::Remove(member) => {
                self.roster.bar(member);
                if let Some(place) = self.guests.place_of(member) {
                    self.guests.list[place].departure = Some(Departure::Refused(Refusal::Removed));
                }
            }
            Request::Lock(is_locked) => self.roster.party.is_locked = is_locked,
            Request::Propose(playlist) => {
                (self.roster).propose(playlist, || self.machine.take_seed());
            }
            Request::EndNight => self.roster.end_night(),
            Request::Ready(is_ready) => self.roster.set_ready(MemberId::HOST, is_ready),
            Request::Chat(text) => self.chat(now, MemberId::HOST, &text, events),
            Request::AcceptReply(text) => {
                let refusal = self.guests.room.accept_reply(&text).err();
                events.extend(refusal.map(|error| Notice::BadReply(error).into()));
            }
            request => self.request_of_match(now, &request, events),
        }
    }

    fn open(&mut self, room: Box<dyn Room>) {
        if !self.guests.room.is_open() {
            (self.guests.room, self.role) = (RoomState::new(room), Role::Host);
        }
    }

    fn leave(&mut self, now: Duration, stop: &Stop, events: &mut Vec<Event>) {
        let ending = match stop {
            Stop::Desync => Ending::Desync,
            Stop::Asked | Stop::Failed(_) => Ending::Abandoned,
        };
        (self.hosted.iter_mut()).for_each(|hosted| hosted.running.close(ending, events));
        for mut guest in std::mem::take(&mut self.guests.list) {
            self.report_desync(&mut guest, events);
            self.guests.part_with(now, guest, Some(ToGuest::Bye));
        }
    }

    fn linger(&mut self, now: Duration) -> bool {
        self.guests.room.idle(now);
        self.guests.linger(now)
    }

    fn hang_up(&mut self, now: Duration) {
        self.guests.hang_up(now);
    }

    fn role(&self) -> Role {
        self.role
    }

    fn phase(&self, now: Duration) -> Phase {
        match (self.running().filter(|it| !it.has_ended()), self.countdown) {
            _ if self.recovery.is_some() => Phase::Connecting,
            (None, _) => Phase::Gathering,
            (Some(_), Some(left)) => Phase::Interrupted { left },
            (Some(running), None) => running.pause.phase(now),
        }
    }

    fn party(&self) -> Option<&Party> {
        Some(&self.roster.party)
    }

    fn running(&self) -> Option<&RunningMatch> {
        Some(&self.hosted.as_ref()?.running)
    }

    fn running_mut(&mut self) -> Option<&mut RunningMatch> {
        Some(&mut self.hosted.as_mut()?.running)
    }

    fn link_report(&self) -> Option<LinkReport> {
        self.guests.link_report()
    }

    fn awaited(&self) -> Option<Awaited> {
        self.guests.room.awaited
    }

    fn way_back(&self) -> Option<(RoomKey, Place)> {
        let room = self.guests.room.key.clone()?;
        let recovering = self.recovery.as_ref().map(|recovery| &recovery.running);
        let running = recovering.or(self.running().filter(|it| !it.has_ended()));
        let saved = SavedHost {
            identity: self.guests.identity(),
            roster: self.roster.saved(),
            running: running.map(|running| running.start.clone()),
            playing: match &self.recovery {
                Some(recovery) => recovery.playing.clone(),
                None => running.map(playing_guests).unwrap_or_default(),
            },
        };
        Some((room, Place::Host(Box::new(saved))))
    }
}
