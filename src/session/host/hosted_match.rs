//! One match at its host: it forwards every input, says who feeds each slot, and gathers the
//! guests' agreement on the end.

use std::time::Duration;

use super::attendance::{Attendance, Player, send_frames};
use super::guests::Guest;
use crate::replay::Ending;
use crate::session::desync_exchange::{DesyncExchange, Evidence};
use crate::session::machine::Machine;
use crate::session::message::{Halts, ToGuest};
use crate::session::patience::{Clock, INTERRUPTED_AFTER, REPLACED_AFTER};
use crate::session::pause::{Decision, Word};
use crate::session::rollback::{Exchange, Feeder, Slots, WINDOW_FRAMES, automatic_delay};
use crate::session::running::{Event, RunningMatch};
use crate::session::{MemberId, Notice, Stage, stand_in};
use crate::sim::{MAX_SLOTS, Slot};

/// Three guests' inputs arrive at three times in each frame. A packet for each would triple the
/// traffic, so those that come within this time of the last packet share the next.
const FORWARD_GAP: Duration = Duration::from_millis(15);

pub(super) struct HostedMatch {
    pub running: RunningMatch,
    /// For each slot: how many inputs it had when the match last wasn't waiting for it, and when.
    kept_up: [(u32, Duration); MAX_SLOTS],
}

impl HostedMatch {
    /// Starts to play, at the first frame or where a restart left off.
    pub fn new(
        now: Duration,
        mut running: RunningMatch,
        guests: &[Guest],
        machine: &mut Machine,
    ) -> Self {
        if running.has_guests() {
            let players = guests
                .iter()
                .filter(|it| slots_of(&running, it) != Slots::NONE);
            let rtt = players.map(|guest| guest.connection.rtt()).max();
            let rtt = rtt.unwrap_or_default();
            (running.rollback).set_delay(machine.input_delay.unwrap_or(automatic_delay(rtt)));
            // The furthest guest hears of the match one trip later.
            running.starts_at = now + rtt / 2;
        }
        running.take_slots(running.own_slots, machine);
        Self {
            running,
            kept_up: [(0, now); MAX_SLOTS],
        }
    }

    /// Tells a guest of the match at its first frame. One with slots feeds them at once.
    pub fn start_with(&self, now: Duration, guest: &mut Guest) {
        self.invite(now, guest, 0);
        let slots = slots_of(&self.running, guest);
        if slots != Slots::NONE {
            let trip = guest.connection.rtt() / 2;
            enter(
                now,
                guest,
                0,
                slots,
                self.running.starts_at.saturating_sub(now + trip),
            );
        }
    }

    /// Has a guest who comes late or comes back catch up, from what it holds if that is sound.
    pub fn catch_up(&self, now: Duration, guest: &mut Guest) {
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

    fn invite(&self, now: Duration, guest: &mut Guest, sent_frames: u32) {
        // One who has been playing keeps even a frame 0, so that its stage isn't begun again.
        let resumes = sent_frames > 0 || matches!(guest.attendance, Attendance::Playing(_));
        let start = self.running.start.clone();
        guest.send(now, &ToGuest::Match { start, resumes });
        guest.attendance = Attendance::Following { sent_frames };
        guest.halts_sent = Halts::default();
    }

    /// Stops taking a guest's packets. It catches up by message from its newest confirmed frame.
    fn stop_exchange(&self, now: Duration, guest: &mut Guest) {
        if let Attendance::Playing(player) = &guest.attendance {
            let complete = self.running.rollback.streams.complete_frames();
            self.invite(now, guest, player.exchange.peer_confirmed.min(complete));
        }
    }

    pub fn receive(&mut self, guest: &mut Guest, payloads: &[Vec<u8>]) {
        if let Attendance::Playing(player) = &mut guest.attendance {
            (player.exchange).receive(payloads, player.feeds, &mut self.running.rollback);
        }
    }

    pub fn hear_pause(&mut self, now: Duration, member: MemberId, word: Word, guests: &[Guest]) {
        let Some(speaker) = self.running.slots_of(member).first() else {
            return;
        };
        let is_other = |it: &Guest| it.member != Some(member) && it.attendance.feeding().is_some();
        let is_host_other = member != MemberId::HOST && self.running.own_slots != Slots::NONE;
        let is_alone = !is_host_other && !guests.iter().any(is_other);
        match word {
            Word::Ask | Word::Accept if is_alone => self.running.pause.set(now, Decision::On),
            Word::Cancel if !self.running.has_guests() => {
                self.running.pause.set(now, Decision::Off)
            }
            _ => self.running.pause.hear(now, speaker, word),
        }
    }

    pub fn hear_desync(&self, now: Duration, guest: &mut Guest, evidence: Option<Evidence>) {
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

    pub fn play(&mut self, clock: Clock, guests: &mut [Guest], stage: &mut dyn Stage) {
        let (running, now) = (&mut self.running, clock.now);
        let players = || guests.iter().filter_map(|guest| guest.attendance.feeding());
        // Once anyone is done the others need a last few frames, pause or no pause.
        if running.halts(now).forfeit.is_some() || players().any(|it| it.result.is_some()) {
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
            let stalled_frames = running.rollback.advance(now, rate, stage);
            let mut players = guests
                .iter()
                .filter(|it| slots_of(running, it) != Slots::NONE);
            let is_heard = |it: &Guest| it.silence(clock) < INTERRUPTED_AFTER;
            if stalled_frames > 0
                && players.all(|it| is_heard(it) && it.attendance.feeding().is_some())
            {
                running.rollback.count_stalls(stalled_frames);
            }
        }
        for guest in guests {
            if let Attendance::Playing(player) = &mut guest.attendance {
                let keeps_time = player.feeds != Slots::NONE;
                player.exchange.review(&running.rollback, keeps_time);
            }
        }
    }

    /// Notes which slots the match isn't waiting for.
    pub fn note_progress(&mut self, now: Duration, guests: &[Guest]) {
        let (running, streams) = (&self.running, &self.running.rollback.streams);
        let is_finished = running.rollback.is_finished();
        for slot in streams.slots() {
            let (length, (last_length, _)) = (streams.len(slot), self.kept_up[slot.index()]);
            let mut players = guests.iter().filter_map(|guest| guest.attendance.feeding());
            let is_awaited = match is_finished {
                true => players.any(|player| player.feeds.has(slot) && player.result.is_none()),
                false => length == streams.complete_frames() && !running.is_held(now),
            };
            if length > last_length || !is_awaited {
                self.kept_up[slot.index()] = (length, now);
            }
        }
    }

    /// How long the match has been waiting for a guest's inputs, or for its result.
    pub fn stuck_on(&self, clock: Clock, guest: &Guest) -> Duration {
        let fed_here = self.running.rollback.fed_here();
        let awaited = slots_of(&self.running, guest)
            .iter()
            .filter(|&it| !fed_here.has(it));
        let waits = awaited.map(|slot| clock.since(self.kept_up[slot.index()].1));
        waits.max().unwrap_or_default()
    }

    /// Gives slots back to guests who are level again. In a party, gives bots the slots of those who
    /// are silent, stuck, out of step or gone.
    pub fn hand_slots_over(
        &mut self,
        clock: Clock,
        guests: &mut [Guest],
        machine: &mut Machine,
        events: &mut Vec<Event>,
    ) {
        let (now, mut handovers) = (clock.now, Vec::new());
        let mut attended = self.running.own_slots;
        for guest in guests.iter_mut() {
            let is_late = guest.silence(clock).max(self.stuck_on(clock, guest)) >= REPLACED_AFTER;
            if is_late && !self.running.is_duel() {
                self.stop_exchange(now, guest);
            } else if !is_desynced(guest) {
                attended = attended
                    .iter()
                    .chain(slots_of(&self.running, guest).iter())
                    .collect();
                handovers.extend(self.give_back(now, guest));
            }
        }
        if !self.running.is_duel() && !self.running.rollback.is_finished() {
            handovers.extend(self.give_to_bots(attended.others(), machine));
        }
        announce(now, &handovers, guests, events);
    }

    /// In a party, has bots play for a guest who has restarted, while it catches up.
    pub fn replace(
        &mut self,
        now: Duration,
        member: MemberId,
        guests: &mut [Guest],
        machine: &mut Machine,
        events: &mut Vec<Event>,
    ) {
        if !self.running.is_duel() && !self.running.rollback.is_finished() {
            let handovers = self.give_to_bots(self.running.slots_of(member), machine);
            announce(now, &handovers, guests, events);
        }
    }

    fn give_to_bots(&mut self, slots: Slots, machine: &mut Machine) -> Vec<Handover> {
        let (game, rollback) = (self.running.game(), &mut self.running.rollback);
        let fed_here = rollback.fed_here();
        let slots = (rollback.streams.slots()).filter(|&it| slots.has(it) && !fed_here.has(it));
        let give = |slot| Handover {
            slot,
            frame: rollback.hand_over(slot, machine.bot(game, stand_in::LEVEL, slot)),
            to_bot: true,
        };
        slots.map(give).collect()
    }

    fn give_back(&mut self, now: Duration, guest: &mut Guest) -> Vec<Handover> {
        let slots = slots_of(&self.running, guest);
        let rollback = &mut self.running.rollback;
        let Attendance::Playing(player) = &mut guest.attendance else {
            return Vec::new();
        };
        let is_level = player.exchange.guest_feeds != Slots::NONE
            && player
                .exchange
                .peer_confirmed
                .saturating_add(2 * WINDOW_FRAMES)
                >= rollback.log().frames();
        if player.feeds != Slots::NONE || !is_level || rollback.is_finished() {
            return Vec::new();
        }
        player.feeds = slots;
        slots
            .iter()
            .for_each(|slot| self.kept_up[slot.index()].1 = now);
        let bots = rollback.fed_here();
        let take = |slot| Handover {
            slot,
            frame: rollback.hand_over(slot, Feeder::Elsewhere),
            to_bot: false,
        };
        slots
            .iter()
            .filter(|&slot| bots.has(slot))
            .map(take)
            .collect()
    }

    /// Sends a guest what it lacks of the running match. False if that was no packet.
    pub fn attend_to(&self, clock: Clock, guest: &mut Guest) -> bool {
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
            enter(now, guest, frame, Slots::NONE, Duration::ZERO);
        }
        let Attendance::Playing(player) = &mut guest.attendance else {
            return false;
        };
        let differs = |result| rollback.is_finished() && result != rollback.progress();
        if player.exchange.has_diverged || player.result.is_some_and(differs) {
            self.hear_desync(now, guest, None);
            return false;
        }
        let is_forwarding = rollback
            .streams
            .slots()
            .any(|slot| !player.feeds.has(slot) && !rollback.fed_here().has(slot));
        let gap = if is_forwarding {
            FORWARD_GAP
        } else {
            Duration::ZERO
        };
        (player.exchange).transmit(now, &mut guest.connection, rollback, player.feeds, gap);
        true
    }

    /// Whether the last frame is confirmed here, and by every guest who fed it.
    pub fn is_agreed(&self, guests: &[Guest]) -> bool {
        let rollback = &self.running.rollback;
        let mut players = guests.iter().filter_map(|guest| guest.attendance.feeding());
        rollback.is_finished()
            && players.all(|player| player.result == Some(rollback.progress()))
            && !(self.running.is_duel() && guests.iter().any(is_desynced))
    }

    /// Sends a guest the rest of a match that has ended, and how it did.
    pub fn conclude_for(&self, now: Duration, guest: &mut Guest, ending: Ending) {
        let (rollback, progress) = (&self.running.rollback, self.running.rollback.progress());
        match &guest.attendance {
            Attendance::Absent | Attendance::Desynced(_) => return,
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

struct Handover {
    slot: Slot,
    frame: u32,
    to_bot: bool,
}

fn announce(now: Duration, handovers: &[Handover], guests: &mut [Guest], events: &mut Vec<Event>) {
    for &Handover {
        slot,
        frame,
        to_bot,
    } in handovers
    {
        events.push(Notice::handover(slot, frame, to_bot).into());
        let told = guests
            .iter_mut()
            .filter(|it| !matches!(it.attendance, Attendance::Absent));
        told.for_each(|guest| {
            guest.send(
                now,
                &ToGuest::Handover {
                    slot,
                    frame,
                    to_bot,
                },
            )
        });
    }
}

/// Has a guest that holds every input before `frame` go on by packets.
fn enter(now: Duration, guest: &mut Guest, frame: u32, feeds: Slots, wait: Duration) {
    guest.epoch = guest.epoch.wrapping_add(1);
    let (epoch, wait_ms) = (guest.epoch, wait.as_millis() as u16);
    guest.send(
        now,
        &ToGuest::Enter {
            epoch,
            feeds,
            wait_ms,
        },
    );
    guest.attendance = Attendance::Playing(Box::new(Player {
        exchange: Exchange::new(epoch, frame),
        feeds,
        result: None,
    }));
}

pub(super) fn slots_of(running: &RunningMatch, guest: &Guest) -> Slots {
    (guest.member).map_or(Slots::NONE, |member| running.slots_of(member))
}

fn is_desynced(guest: &Guest) -> bool {
    matches!(guest.attendance, Attendance::Desynced(_))
}
