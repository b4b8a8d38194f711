//! How the host starts a match, takes one up after a restart, and ends it.

use std::time::Duration;

use super::Host;
use super::attendance::Attendance;
use super::guests::{Departure, RemoteGuest};
use super::hosted_match::{HostedMatch, live_mut, slots_of};
use crate::net::NetError;
use crate::replay::Ending;
use crate::session::message::{MatchStart, Refusal, ToHost};
use crate::session::patience::{Clock, LOST_AFTER, countdown};
use crate::session::rollback::Slots;
use crate::session::running::{Event, RunningMatch};
use crate::session::{MatchResult, MemberId, Notice, Request, Role, seed};

impl Host {
    pub(super) fn start_if_ready(&mut self, now: Duration, events: &mut Vec<Event>) {
        if !self.roster.is_ready() {
            return;
        }
        let party = &self.roster.party;
        let plays = |guest: &&RemoteGuest| {
            guest
                .member
                .is_some_and(|it| !party.slots_of(it).is_empty())
        };
        let players = || self.guests.list.iter().filter(plays);
        let is_sound =
            |it: &RemoteGuest| it.connection.is_measured(now) && !it.connection.awaits_udp(now);
        let Some(setup) = party.setup().ok().filter(|_| players().all(is_sound)) else {
            return;
        };
        let mut shares = Vec::from_iter(players().filter_map(|guest| guest.share));
        let setup = setup.with_seed(match shares.is_empty() {
            true => self.machine.take_seed(),
            false => {
                shares.insert(0, self.share);
                seed::of(&shares)
            }
        });
        let interval = now.saturating_sub(self.match_ended_at.unwrap_or(now));
        self.roster.begin_match(interval);
        self.publish(now, events);
        let start = MatchStart {
            party: self.roster.party.clone(),
            setup: (&setup).into(),
            shares,
        };
        let running = RunningMatch::new(start, setup, MemberId::HOST, &self.machine);
        running.announce(self.role == Role::Host, events);
        let hosted = HostedMatch::new(now, running, &self.guests.list, &mut self.machine);
        (self.hosted, self.is_start_untold) = (Some(hosted), true);
    }

    /// Tells the guests of a match that has started in this poll. Its ticket is on disk by now.
    pub(super) fn tell_of_start(&mut self, now: Duration) {
        let is_untold = std::mem::take(&mut self.is_start_untold);
        let Some(hosted) = self.hosted.as_ref().filter(|_| is_untold) else {
            return;
        };
        let guests = self.guests.list.iter_mut();
        for guest in guests.filter(|it| it.member.is_some() && it.departure.is_none()) {
            if matches!(guest.attendance, Attendance::Absent) {
                hosted.start_with(now, guest);
            }
        }
    }

    pub(super) fn resume_if_recovered(&mut self, clock: Clock, events: &mut Vec<Event>) {
        let Some(recovery) = self.recovery.take_if(|it| it.is_done(clock)) else {
            return;
        };
        recovery.running.announce(true, events);
        let running = recovery.finish();
        let is_missing =
            |it: &MemberId| *it != MemberId::HOST && self.guests.place_of(*it).is_none();
        let mut members = running.start.party.players.iter().map(|it| it.member);
        let is_lost = running.is_duel() && members.any(|member| is_missing(&member));
        let hosted = HostedMatch::new(clock.now, running, &self.guests.list, &mut self.machine);
        self.hosted = Some(hosted);
        if is_lost {
            self.abandon(clock.now, Ending::PeerLost, NetError::PeerLost, events);
        }
    }

    /// A message that crossed the start or the end of a match no longer matters.
    pub(super) fn hear_of_match(
        &mut self,
        place: usize,
        now: Duration,
        member: MemberId,
        message: ToHost,
    ) {
        let guests = &mut self.guests.list;
        let live = live_mut(&mut self.hosted);
        match (message, live, &mut self.recovery) {
            (ToHost::Recalled(recalled), _, Some(recovery)) => recovery.hear(member, &recalled),
            (ToHost::RecallDone, _, Some(recovery)) => recovery.hear_done(member),
            (ToHost::Pause(word), Some(hosted), _) => hosted.hear_pause(now, member, word, guests),
            (ToHost::Forfeit { frame }, Some(hosted), _) => {
                if let Some(slot) = hosted.running.slots_of(member).first() {
                    hosted.running.forfeit(frame, slot);
                }
            }
            (ToHost::Result(result), Some(_), _) => {
                if let Attendance::Playing(player) = &mut guests[place].attendance {
                    player.result = Some(result);
                }
            }
            (ToHost::Desync(evidence), ..) => {
                if let Some(hosted) = &self.hosted
                    && hosted.running.slots_of(member) != Slots::NONE
                    && !matches!(guests[place].attendance, Attendance::Absent)
                {
                    hosted.hear_desync(now, &mut guests[place], Some(evidence));
                }
            }
            _ => {}
        }
    }

    pub(super) fn request_of_match(
        &mut self,
        now: Duration,
        request: &Request,
        events: &mut Vec<Event>,
    ) {
        let Some(hosted) = live_mut(&mut self.hosted) else {
            return;
        };
        let running = &mut hosted.running;
        match (
            request,
            running.own_slots.first(),
            running.first_forfeit_frame(),
        ) {
            (Request::Pause | Request::Resume, Some(speaker), _) => {
                let word = running.pause.word(speaker, *request == Request::Pause);
                hosted.hear_pause(now, MemberId::HOST, word, &self.guests.list);
            }
            (Request::Forfeit, _, Some((frame, slot))) => drop(running.forfeit(frame, slot)),
            (Request::Abandon, ..) if !running.has_guests() => {
                running.close(Ending::Abandoned, events);
                self.conclude(now, Ending::Abandoned, None, events);
            }
            _ => {}
        }
    }

    /// Sees to guests who hold the running match up, and ends it once all agree.
    pub(super) fn judge_match(&mut self, clock: Clock, events: &mut Vec<Event>) {
        for guest in &mut self.guests.list {
            if matches!(&guest.attendance, Attendance::Desynced(it) if it.is_done(clock.now)) {
                guest.departure = Some(Departure::Desynced);
            }
        }
        let Some(hosted) = live_mut(&mut self.hosted) else {
            return;
        };
        let guests = &mut self.guests.list;
        hosted.schedule_start(clock.now, guests);
        hosted.note_progress(clock.now, guests);
        hosted.hand_slots_over(clock, guests, &mut self.machine, events);
        if hosted.is_agreed(guests) {
            let (ending, link) = (hosted.running.ending(), self.guests.link_report());
            let link = link.filter(|_| hosted.running.has_guests());
            let result = hosted.running.finish(ending, link, events);
            self.conclude(clock.now, ending, Some(result), events);
        } else if hosted.running.is_duel() {
            let mut soonest = None;
            for guest in guests
                .iter_mut()
                .filter(|it| slots_of(&hosted.running, it) != Slots::NONE)
            {
                let left = countdown(
                    guest.silence(clock),
                    hosted.stuck_on(clock, guest),
                    LOST_AFTER,
                );
                if left == Some(Duration::ZERO) {
                    guest.departure.get_or_insert(NetError::PeerLost.into());
                }
                soonest = soonest.into_iter().chain(left).min();
            }
            let frame = hosted.running.rollback.log().frames();
            let before = std::mem::replace(&mut self.countdown, soonest);
            events.extend(Notice::interruption(before, soonest, frame).map(Event::from));
        }
    }

    /// Ends the running match with no result.
    pub(super) fn abandon(
        &mut self,
        now: Duration,
        ending: Ending,
        cause: NetError,
        events: &mut Vec<Event>,
    ) {
        (self.hosted.iter_mut()).for_each(|hosted| hosted.running.close(ending, events));
        events.push(Notice::Abandoned(cause).into());
        self.conclude(now, ending, None, events);
    }

    /// Brings the party together again after a match, and then tells the guests of its end.
    fn conclude(
        &mut self,
        now: Duration,
        ending: Ending,
        result: Option<MatchResult>,
        events: &mut Vec<Event>,
    ) {
        let is_here = |member| self.guests.place_of(member).is_some();
        for member in self.roster.end_match(result, is_here) {
            if let Some(place) = self.guests.place_of(member) {
                self.guests.list[place].departure = Some(Departure::Refused(Refusal::Full));
            }
        }
        (self.countdown, self.match_ended_at) = (None, Some(now));
        self.publish(now, events);
        if let Some(hosted) = &self.hosted {
            let welcomed = self.guests.list.iter_mut().filter(|it| it.member.is_some());
            welcomed.for_each(|guest| hosted.conclude_for(now, guest, ending));
        }
    }
}
