//! A session from outside: its life from the first poll to the last goodbye, its frontend, and what it
//! stores. The party itself is the business of `host` or `guest`.

mod events;
mod start;
mod tickets;

use std::collections::VecDeque;
use std::time::Duration;

use super::patience::Clock;
use super::recording::Recordings;
use super::running::Event;
use super::side::{Side, Stop};
use super::stand_in::StandIn;
use super::ticket::TicketKeeper;
use super::{Frontend, LinkReport, Notice, Party, Phase, Request, Role, Scene, Status};
use crate::net::{Awaited, Room};
use crate::replay::MatchLog;

/// A screen that is later than this is away, not merely slow. With the trip to the furthest guest,
/// it must stay within the half second that play can run ahead.
const STAND_IN_AFTER: Duration = Duration::from_millis(150);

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
    /// When a frontend was last there, and who has played since.
    polled_at: Option<Duration>,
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
    /// Gives a party that has no room this one.
    pub fn open(&mut self, room: Box<dyn Room>) {
        if self.life == Life::Open {
            self.side.open(room);
        }
    }

    /// Does all that is due by `now`. Call it for every drawn frame, in menus and pauses too.
    pub fn poll(&mut self, now: Duration, frontend: &mut dyn Frontend) {
        let clock = self.tick(now);
        (self.polled_at, self.stand_in) = (Some(clock.now), StandIn::default());
        self.receive(clock);
        self.sync_frontend(frontend);
        if self.life == Life::Open {
            self.side.play(clock, frontend);
        }
        self.send(clock);
        self.sync_frontend(frontend);
    }

    /// The same with no frontend: the network is served, and where others would have to wait for this
    /// machine, play goes on unseen.
    pub fn serve(&mut self, now: Duration) {
        let clock = self.tick(now);
        self.stand_in.absence = clock.now - *self.polled_at.get_or_insert(clock.now);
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
        if self.life == Life::Open {
            match self.side.receive(clock, &mut self.events) {
                Ok(()) => self.store_started_match(clock.now),
                Err(stop) => self.stop(stop),
            }
        }
    }

    fn send(&mut self, clock: Clock) {
        if self.life == Life::Open
            && let Err(stop) = self.side.send(clock, &mut self.events)
        {
            self.stop(stop);
        }
        self.apply_events(clock.now);
        if self.life == Life::Leaving && !self.side.linger(clock.now) {
            self.side.hang_up(clock.now);
            self.recordings.flush();
            self.apply_events(clock.now);
            (self.life, self.tickets) = (Life::Over, None);
        }
    }

    /// Tells the frontend of a match that it hasn't seen begin, and of frames that it has missed.
    fn sync_frontend(&mut self, frontend: &mut dyn Frontend) {
        if let Some(running) = self.side.running_mut() {
            if !std::mem::replace(&mut running.is_frontend_told, true) {
                frontend.begin(running.rollback.log(), &running.start.party);
            }
            running.rollback.report_jump(frontend);
        }
    }

    fn stop(&mut self, stop: Stop) {
        let now = self.clock().now;
        self.close_ticket(now, &stop);
        self.side.leave(now, &stop, &mut self.events);
        if let Stop::Failed(error) = stop {
            self.events.push(Notice::Failed(error).into());
        }
        self.life = Life::Leaving;
    }

    /// The next thing that happened. Drain these after each poll.
    pub fn next_notice(&mut self) -> Option<Notice> {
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
        self.apply_events(now);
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
