//! One match at its host: how it is played, paused and agreed on. `handover` says who feeds each
//! slot, and `forwarding` sends each guest what it lacks.

use std::time::Duration;

use super::attendance::Attendance;
use super::guests::RemoteGuest;
use crate::session::connection::TOO_FAR_TO_RESEND;
use crate::session::machine::Machine;
use crate::session::metronome::frames_in;
use crate::session::patience::{Clock, INTERRUPTED_AFTER, START_PATIENCE};
use crate::session::pause::{Decision, PauseVote};
use crate::session::rollback::{Slots, automatic_delay};
use crate::session::running::RunningMatch;
use crate::session::{Frontend, MemberId};
use crate::sim::MAX_SLOTS;

pub(super) struct HostedMatch {
    pub running: RunningMatch,
    /// For each slot: how many inputs it had when the match last wasn't waiting for it, and when.
    pub kept_up: [(u32, Duration); MAX_SLOTS],
}

impl HostedMatch {
    /// Starts to play, at the first frame or where a restart left off.
    pub fn new(
        now: Duration,
        mut running: RunningMatch,
        guests: &[RemoteGuest],
        machine: &mut Machine,
    ) -> Self {
        if running.has_guests() {
            let players = guests
                .iter()
                .filter(|it| slots_of(&running, it) != Slots::NONE);
            let rtt = players.map(|guest| guest.connection.rtt()).max();
            let rtt = rtt.unwrap_or_default();
            (running.rollback).set_delay(machine.input_delay.unwrap_or(automatic_delay(rtt)));
            running.rollback.starts_at = now + START_PATIENCE;
        }
        running.take_slots(running.own_slots, machine);
        Self {
            running,
            kept_up: [(0, now); MAX_SLOTS],
        }
    }

    /// Sets the start one trip ahead, when the furthest guest will know of it. On a long line that
    /// waits for every guest's first packet, since the others would stall if its `Enter` were lost.
    pub fn schedule_start(&mut self, now: Duration, guests: &[RemoteGuest]) {
        let players = || guests.iter().filter(|it| it.attendance.feeding().is_some());
        let rtt = players().map(|guest| guest.connection.rtt()).max();
        let rtt = rtt.unwrap_or_default();
        let mut exchanges = players().filter_map(|it| Some(&it.attendance.feeding()?.exchange));
        if rtt < TOO_FAR_TO_RESEND || exchanges.all(|it| it.guest_feeds != Slots::NONE) {
            self.running.rollback.start_by(now, -frames_in(rtt / 2));
        }
    }

    pub fn receive(&mut self, guest: &mut RemoteGuest, payloads: &[Vec<u8>]) {
        if let Attendance::Playing(player) = &mut guest.attendance {
            (player.exchange).receive(payloads, player.feeds, &mut self.running.rollback);
        }
    }

    pub fn hear_pause(
        &mut self,
        now: Duration,
        member: MemberId,
        word: PauseVote,
        guests: &[RemoteGuest],
    ) {
        let Some(speaker) = self.running.slots_of(member).first() else {
            return;
        };
        let is_other =
            |it: &RemoteGuest| it.member != Some(member) && it.attendance.feeding().is_some();
        let is_host_other = member != MemberId::HOST && self.running.own_slots != Slots::NONE;
        let is_alone = !is_host_other && !guests.iter().any(is_other);
        match word {
            PauseVote::Ask | PauseVote::Accept if is_alone => {
                self.running.pause.set(now, Decision::On)
            }
            PauseVote::Cancel if !self.running.has_guests() => {
                self.running.pause.set(now, Decision::Off)
            }
            _ => self.running.pause.hear(now, speaker, word),
        }
    }

    pub fn play(&mut self, clock: Clock, guests: &mut [RemoteGuest], frontend: &mut dyn Frontend) {
        let (running, now) = (&mut self.running, clock.now);
        let players = || guests.iter().filter_map(|guest| guest.attendance.feeding());
        // Once anyone is done the others need a last few frames, pause or no pause.
        if running.halts(now).forfeit.is_some() || players().any(|it| it.result.is_some()) {
            running.pause.set(now, Decision::Off);
        }
        // Bots alone would never end a pause.
        let mut people = running.start.party.players.iter();
        if running.has_guests()
            && !people.any(|it| it.is_here && it.person.level().is_none())
            && guests.iter().all(|it| slots_of(running, it) == Slots::NONE)
        {
            running.pause.set(now, Decision::Off);
        }
        // If the host crashed, what no guest holds would be lost, and a party would play on.
        let shared = |slot| players().map(|player| player.exchange.held(slot)).max();
        let shared = running.rollback.fed_here().iter().filter_map(shared).min();
        running.rollback.acknowledged_frames =
            shared.filter(|_| !running.is_duel()).unwrap_or(u32::MAX);

        if running.is_held(now) || (running.is_duel() && guests.iter().any(is_desynced)) {
            running.rollback.hold(now);
        } else {
            let nudges = players().map(|player| player.exchange.rate() - 1.0);
            let rate = 1.0 + nudges.sum::<f64>() / players().count().max(1) as f64;
            let stalled_frames = running.rollback.advance(now, rate, frontend);
            let mut players = guests
                .iter()
                .filter(|it| slots_of(running, it) != Slots::NONE);
            let is_heard = |it: &RemoteGuest| it.silence(clock) < INTERRUPTED_AFTER;
            if stalled_frames > 0
                && players.all(|it| is_heard(it) && it.attendance.feeding().is_some())
            {
                running.rollback.count_stalls(stalled_frames);
            }
        }
        for guest in guests {
            if let Attendance::Playing(player) = &mut guest.attendance {
                let keeps_time = player.feeds != Slots::NONE;
                player
                    .exchange
                    .check_time_and_trail(now, &running.rollback, keeps_time);
            }
        }
    }

    /// Whether the last frame is confirmed here, and by every guest who fed it.
    pub fn is_agreed(&self, guests: &[RemoteGuest]) -> bool {
        let rollback = &self.running.rollback;
        let mut players = guests.iter().filter_map(|guest| guest.attendance.feeding());
        rollback.is_finished()
            && players.all(|player| player.result == Some(rollback.progress()))
            && !(self.running.is_duel() && guests.iter().any(is_desynced))
    }
}

/// The host's match, if it is still being played.
pub(super) fn live(hosted: &Option<HostedMatch>) -> Option<&HostedMatch> {
    hosted.as_ref().filter(|it| !it.running.has_ended())
}

pub(super) fn live_mut(hosted: &mut Option<HostedMatch>) -> Option<&mut HostedMatch> {
    hosted.as_mut().filter(|it| !it.running.has_ended())
}

pub(super) fn slots_of(running: &RunningMatch, guest: &RemoteGuest) -> Slots {
    (guest.member).map_or(Slots::NONE, |member| running.slots_of(member))
}

pub(super) fn is_desynced(guest: &RemoteGuest) -> bool {
    matches!(guest.attendance, Attendance::Desynced(_))
}
