//! A session from outside: its life from the first poll to the last goodbye, its stage, and what it
//! stores. The party itself is the business of `host` or `guest`.

use std::collections::VecDeque;
use std::time::Duration;

use super::guest::Guest;
use super::host::Host;
use super::machine::Machine;
use super::patience::Clock;
use super::recording::{Recording, Recordings};
use super::running::Event;
use super::side::{Side, Stop};
use super::stand_in::StandIn;
use super::ticket::{Contents, Place, TicketKeeper};
use super::{
    LinkReport, Notice, Party, Person, Phase, Profile, Request, Role, Scene, Stage, Status, Ticket,
};
use crate::net::{Awaited, NetError, Room, RoomKey};
use crate::replay::{Ending, MatchLog};

/// A screen that is later than this is away, not merely slow. With the trip to the furthest guest,
/// it must stay within the half second that play can run ahead.
const STAND_IN_AFTER: Duration = Duration::from_millis(150);
/// While nobody reads notices, as in a hidden tab, chat beyond this many is dropped.
const MAX_UNREAD: usize = 1024;
/// How often the ticket is compared with the party, besides whenever something happens.
const TICKET_CHECK: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Life {
    Open,
    Leaving,
    Over,
}

/// One machine's part in a party, through any number of matches, arrivals and reconnections.
pub struct Session {
    side: Box<dyn Side>,
    life: Life,
    /// `None` until the first poll.
    clock: Option<Clock>,
    /// When a stage was last there, and who has played since.
    staged_at: Option<Duration>,
    stand_in: StandIn,
    events: Vec<Event>,
    notices: VecDeque<Notice>,
    awaited: Option<Awaited>,
    recordings: Recordings,
    tickets: Option<TicketKeeper>,
    ticket_due_at: Duration,
    /// The night whose end would be news.
    night_id: Option<u64>,
}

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
        ticket: Ticket,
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
        ticket: Option<Ticket>,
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
            staged_at: None,
            stand_in: StandIn::default(),
            events: Vec::new(),
            notices: VecDeque::new(),
            awaited: None,
            recordings,
            ticket_due_at: Duration::ZERO,
            night_id: None,
        }
    }

    /// Gives a party that has no room this one.
    pub fn open(&mut self, room: Box<dyn Room>) {
        if self.life == Life::Open {
            self.side.open(room);
        }
    }

    /// Does all that is due by `now`. Call it for every drawn frame, in menus and pauses too.
    pub fn poll(&mut self, now: Duration, stage: &mut dyn Stage) {
        let clock = self.tick(now);
        (self.staged_at, self.stand_in) = (Some(clock.now), StandIn::default());
        self.receive(clock);
        self.update(stage);
        if self.life == Life::Open {
            self.side.play(clock, stage);
        }
        self.send(clock);
        self.update(stage);
    }

    /// The same with no stage: the network is served, and where others would have to wait for this
    /// machine, play goes on unseen.
    pub fn serve(&mut self, now: Duration) {
        let clock = self.tick(now);
        self.stand_in.absence = clock.now - *self.staged_at.get_or_insert(clock.now);
        self.receive(clock);
        if self.life == Life::Open
            && self.stand_in.absence >= STAND_IN_AFTER
            && let Some(running) = self.side.running().filter(|it| it.goes_on_unattended())
        {
            self.stand_in.attend(running.game(), running.seed());
            self.side.play(clock, &mut self.stand_in);
            (self.side.running_mut().into_iter()).for_each(|it| it.rollback.has_jumped = true);
        }
        self.send(clock);
    }

    fn tick(&mut self, now: Duration) -> Clock {
        let clock = self.clock.get_or_insert(Clock::starting_at(now));
        clock.advance(now);
        *clock
    }

    fn clock(&self) -> Clock {
        self.clock.unwrap_or(Clock::starting_at(Duration::ZERO))
    }

    fn receive(&mut self, clock: Clock) {
        if self.life == Life::Open
            && let Err(stop) = self.side.receive(clock, &mut self.events)
        {
            self.stop(stop);
        }
    }

    fn send(&mut self, clock: Clock) {
        if self.life == Life::Open
            && let Err(stop) = self.side.send(clock, &mut self.events)
        {
            self.stop(stop);
        }
        self.store(clock.now);
        if self.life == Life::Leaving && !self.side.linger(clock.now) {
            self.side.hang_up(clock.now);
            self.recordings.flush();
            self.store(clock.now);
            (self.life, self.tickets) = (Life::Over, None);
        }
    }

    /// Tells the stage of a match that it hasn't seen begin, and of frames that it has missed.
    fn update(&mut self, stage: &mut dyn Stage) {
        if let Some(running) = self.side.running_mut() {
            if !std::mem::replace(&mut running.is_staged, true) {
                stage.begin(running.rollback.log(), &running.start.party);
            }
            running.rollback.report_jump(stage);
        }
    }

    /// Acts on the side's events, and brings the replay and the ticket up to date.
    fn store(&mut self, now: Duration) {
        // A crash before the ticket names a new replay would leave its start in a file of its own.
        let is_ticket_due =
            self.recordings.take_new_file() || now >= self.ticket_due_at || !self.events.is_empty();
        let mut has_scored = false;
        for event in std::mem::take(&mut self.events) {
            match event {
                Event::Notice(notice @ Notice::Finished(_)) => {
                    self.tell(notice);
                    has_scored |= self.follow_night(true);
                }
                Event::Notice(notice) => self.tell(notice),
                Event::Began(log, leg) => self.recordings.begin(log, leg),
                Event::Ended(log) => self.recordings.end(log),
            }
        }
        has_scored |= self.follow_night(false);
        if let Some(running) = self
            .side
            .running()
            .filter(|it| it.is_recorded && !it.has_ended())
        {
            self.recordings.follow(running.rollback.log());
        }
        if (is_ticket_due || has_scored) && self.life == Life::Open {
            self.ticket_due_at = now + TICKET_CHECK;
            // A night's result is on disk before anyone hears of it (N5).
            if has_scored {
                self.recordings.flush();
            }
            self.save_ticket(now, false);
            (self.tickets.iter().filter(|_| has_scored)).for_each(TicketKeeper::flush);
        }
        let awaited = self.side.awaited().filter(|_| self.life == Life::Open);
        if std::mem::replace(&mut self.awaited, awaited) != awaited {
            self.notices.extend(awaited.map(Notice::Waiting));
        }
        let no_ticket = self.tickets.as_ref().and_then(TicketKeeper::take_error);
        self.notices.extend(no_ticket.map(Notice::NoTicket));
        (self.notices).extend(self.recordings.take_error().map(Notice::NotRecorded));
    }

    /// Records a night's table when a match `has_finished` or the night has, and tells of its end.
    /// True if there was a table to record.
    fn follow_night(&mut self, has_finished: bool) -> bool {
        // A guest hears of the table before it has seen the match's last frames.
        if let Some(running) = self.side.running().filter(|it| !it.has_ended()) {
            self.night_id = running.start.party.night.as_ref().map(|night| night.id);
            return false;
        }
        let Some(party) = self.side.party() else {
            return false;
        };
        let next_id = party.night.as_ref().map(|night| night.id);
        let followed_id = std::mem::replace(&mut self.night_id, next_id);
        let ended = (party.last_night.as_ref()).filter(|night| Some(night.id) == followed_id);
        let is_due = has_finished || ended.is_some();
        (self.notices).extend(ended.map(|night| Notice::NightEnded(Box::new(night.clone()))));
        let table = is_due.then(|| party.night_table()).flatten();
        table.map(|table| self.recordings.note(table)).is_some()
    }

    fn is_in_match(&self) -> bool {
        self.side.running().is_some_and(|it| !it.has_ended())
    }

    fn tell(&mut self, notice: Notice) {
        if let Notice::RoomFailed(error) | Notice::Failed(error) = &notice
            && !may_pass(error)
        {
            self.tickets.iter_mut().for_each(TicketKeeper::discard);
        }
        if self.notices.len() < MAX_UNREAD || !matches!(notice, Notice::Chat { .. }) {
            self.notices.push_back(notice);
        }
    }

    fn save_ticket(&mut self, now: Duration, has_left: bool) {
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

    /// What takes up a night that is hosted here, if it `is_worth` it.
    fn night_ticket(&self, is_worth: impl Fn(&Party) -> bool) -> Option<Contents> {
        let is_host = matches!(self.role(), Role::Local | Role::Host);
        let party = self.party().filter(|party| is_host && is_worth(party))?;
        Contents::of_night(party, self.recordings.file())
    }

    fn stop(&mut self, stop: Stop) {
        let now = self.clock().now;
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
        self.side.leave(now, &stop, &mut self.events);
        if let Stop::Failed(error) = stop {
            self.events.push(Notice::Failed(error).into());
        }
        self.life = Life::Leaving;
    }

    /// The next thing that happened. Drain these after each poll.
    pub fn notice(&mut self) -> Option<Notice> {
        self.notices.pop_front()
    }

    /// Asks for something, which is ignored if it makes no sense now.
    pub fn request(&mut self, request: Request) {
        let now = self.clock().now;
        match request {
            _ if self.life != Life::Open => return,
            Request::Leave => self.stop(Stop::Asked),
            request => self.side.request(now, request, &mut self.events),
        }
        self.store(now);
    }

    #[cfg(test)]
    pub(super) fn wait_for_files(&self) {
        self.recordings.flush();
    }

    /// What the session is doing.
    pub fn phase(&self) -> Phase {
        match self.life {
            Life::Open => self.side.phase(self.clock().now),
            Life::Leaving => Phase::Leaving,
            Life::Over => Phase::Over,
        }
    }

    /// What part this machine has.
    pub fn role(&self) -> Role {
        self.side.role()
    }

    /// Who plays what. A guest learns it from the host.
    pub fn party(&self) -> Option<&Party> {
        self.side.party()
    }

    /// The running match, or the last one.
    pub fn scene(&self) -> Option<Scene<'_>> {
        Some(self.side.running()?.rollback.scene())
    }

    /// Its confirmed inputs.
    pub fn log(&self) -> Option<&MatchLog> {
        Some(self.side.running()?.rollback.log())
    }

    /// How the connection is doing, if there is one.
    pub fn link_report(&self) -> Option<LinkReport> {
        let link = self.side.link_report()?;
        Some((self.side.running()).map_or(link, |running| running.rollback.report(link)))
    }

    /// A copy of all that a screen shows, but for the match itself.
    pub fn status(&self) -> Status {
        Status {
            phase: self.phase(),
            role: self.role(),
            party: self.party().cloned(),
            link: self.link_report(),
            awaited: self.awaited,
        }
    }
}

/// Whether the party may still be there on another try, so that its ticket is worth keeping.
fn may_pass(error: &NetError) -> bool {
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
