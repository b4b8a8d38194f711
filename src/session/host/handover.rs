//! Who feeds each slot. A slot changes hands at the first frame for which the host has no input from
//! its old owner. No guest can hold more than the host does, so nothing needs a vote.

use std::time::Duration;

use super::attendance::Attendance;
use super::guests::RemoteGuest;
use super::hosted_match::{HostedMatch, is_desynced, slots_of};
use crate::session::machine::Machine;
use crate::session::message::ToGuest;
use crate::session::patience::{Clock, REPLACED_AFTER};
use crate::session::rollback::{Feeder, Slots, WINDOW_FRAMES};
use crate::session::running::Event;
use crate::session::{MemberId, Notice, stand_in};
use crate::sim::Slot;

impl HostedMatch {
    /// Notes which slots the match isn't waiting for.
    pub fn note_progress(&mut self, now: Duration, guests: &[RemoteGuest]) {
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
    pub fn stuck_on(&self, clock: Clock, guest: &RemoteGuest) -> Duration {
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
        guests: &mut [RemoteGuest],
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
        guests: &mut [RemoteGuest],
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

    fn give_back(&mut self, now: Duration, guest: &mut RemoteGuest) -> Vec<Handover> {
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
}

struct Handover {
    slot: Slot,
    frame: u32,
    to_bot: bool,
}

fn announce(
    now: Duration,
    handovers: &[Handover],
    guests: &mut [RemoteGuest],
    events: &mut Vec<Event>,
) {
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
