//! Sends each guest what it lacks of the host's match: confirmed frames by message while it follows,
//! and every input by packet, as soon as it arrives, while it plays.

use std::time::Duration;

use super::attendance::{Attendance, PlayingGuest, send_frames};
use super::guests::RemoteGuest;
use super::hosted_match::{HostedMatch, slots_of};
use crate::replay::Ending;
use crate::session::desync_exchange::{DesyncExchange, Evidence};
use crate::session::message::{Halts, ToGuest};
use crate::session::patience::{Clock, INTERRUPTED_AFTER};
use crate::session::rollback::{InputExchange, Slots};

/// Three guests' inputs arrive at three times in each frame. A packet for each would triple the
/// traffic, so those that come within this time of the last packet share the next.
const FORWARD_GAP: Duration = Duration::from_millis(15);

impl HostedMatch {
    /// Tells a guest of the match at its first frame. One with slots feeds them at once.
    pub fn start_with(&self, now: Duration, guest: &mut RemoteGuest) {
        self.invite(now, guest, 0);
        let slots = slots_of(&self.running, guest);
        if slots != Slots::NONE {
            enter(now, guest, 0, slots);
        }
    }

    /// Has a guest who comes late or comes back catch up, from what it holds if that is sound.
    pub fn catch_up(&self, now: Duration, guest: &mut RemoteGuest) {
        let (rollback, seed) = (&self.running.rollback, self.running.seed());
        let held = guest.unfinished.take().filter(|&(its, _)| its == seed);
        let held = held.and_then(|(_, progress)| progress);
        let sound = held.filter(|held| match rollback.trail_at(held.frames) {
            Some(ours) => ours == held.trail,
            // The packets that follow check it.
            None => held.frames <= rollback.streams.complete_frames(),
        });
        self.invite(now, guest, sound.map_or(0, |held| held.frames));
    }

    fn invite(&self, now: Duration, guest: &mut RemoteGuest, sent_frames: u32) {
        // One who has been playing keeps even a frame 0, so that its frontend isn't begun again.
        let resumes = sent_frames > 0 || matches!(guest.attendance, Attendance::Playing(_));
        let start = self.running.start.clone();
        guest.send(now, &ToGuest::Match { start, resumes });
        guest.attendance = Attendance::Following { sent_frames };
        guest.halts_sent = Halts::default();
    }

    /// Stops taking a guest's packets. It catches up by message from its newest confirmed frame.
    pub fn stop_exchange(&self, now: Duration, guest: &mut RemoteGuest) {
        if let Attendance::Playing(player) = &guest.attendance {
            let complete = self.running.rollback.streams.complete_frames();
            self.invite(now, guest, player.exchange.peer_confirmed.min(complete));
        }
    }

    pub fn hear_desync(&self, now: Duration, guest: &mut RemoteGuest, evidence: Option<Evidence>) {
        if !matches!(guest.attendance, Attendance::Desynced(_)) {
            let (exchange, ours) = DesyncExchange::open(now, &self.running.rollback);
            guest.send(now, &ToGuest::Desync(ours));
            guest.attendance = Attendance::Desynced(exchange);
        }
        if let Attendance::Desynced(exchange) = &mut guest.attendance
            && let Some(answer) = evidence.and_then(|evidence| exchange.hear(evidence))
        {
            guest.send(now, &ToGuest::Desync(answer));
        }
    }

    /// Sends a guest what it lacks of the running match. False if that was no packet.
    pub fn forward_to(&self, clock: Clock, guest: &mut RemoteGuest) -> bool {
        let (now, running, rollback) = (clock.now, &self.running, &self.running.rollback);
        if matches!(guest.attendance, Attendance::Absent) {
            self.catch_up(now, guest);
        }
        if guest.halts_sent != running.halts(now) && guest.connection.has_room_for_news() {
            guest.halts_sent = running.halts(now);
            guest.send(now, &ToGuest::Halts(guest.halts_sent));
        }
        let may_enter = slots_of(running, guest) != Slots::NONE
            && guest.silence(clock) < INTERRUPTED_AFTER
            && guest.connection.is_measured(now);
        if let Attendance::Following { sent_frames } = &mut guest.attendance
            && send_frames(now, &mut guest.connection, rollback, sent_frames)
            && may_enter
        {
            let frame = *sent_frames;
            enter(now, guest, frame, Slots::NONE);
        }
        let Attendance::Playing(player) = &mut guest.attendance else {
            return false;
        };
        let differs = |result| rollback.is_finished() && result != rollback.progress();
        if player.exchange.has_diverged || player.result.is_some_and(differs) {
            self.hear_desync(now, guest, None);
            return false;
        }
        let is_forwarding = rollback.fed_elsewhere() != player.feeds;
        let gap = if is_forwarding {
            FORWARD_GAP
        } else {
            Duration::ZERO
        };
        (player.exchange).send_inputs(now, &mut guest.connection, rollback, player.feeds, gap);
        true
    }

    /// Sends a guest the rest of a match that has ended, and how it did.
    pub fn conclude_for(&self, now: Duration, guest: &mut RemoteGuest, ending: Ending) {
        let (rollback, progress) = (&self.running.rollback, self.running.rollback.progress());
        match &guest.attendance {
            Attendance::Desynced(_) => return,
            Attendance::Absent => self.catch_up(now, guest),
            Attendance::Playing(player) if player.result == Some(progress) => {}
            _ => self.stop_exchange(now, guest),
        }
        if let Attendance::Following { sent_frames } = &mut guest.attendance {
            send_frames(now, &mut guest.connection, rollback, sent_frames);
        }
        guest.send(now, &ToGuest::End(ending, progress));
        guest.attendance = Attendance::Absent;
    }
}

/// Has a guest that holds every input before `frame` go on by packets.
fn enter(now: Duration, guest: &mut RemoteGuest, frame: u32, feeds: Slots) {
    guest.epoch = guest.epoch.wrapping_add(1);
    let epoch = guest.epoch;
    guest.send(now, &ToGuest::Enter { epoch, feeds });
    guest.attendance = Attendance::Playing(Box::new(PlayingGuest {
        exchange: InputExchange::new(epoch, frame),
        feeds,
        result: None,
    }));
}
