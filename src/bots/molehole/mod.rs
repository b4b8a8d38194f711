//! Bots for MoleHole. They play from the screen alone, late and imprecisely, as people do.

mod balance;
mod body;
mod eater;
mod guard;
mod lazy;
mod milestones;
mod pin;
mod pom;
mod power;
mod series;
#[cfg(test)]
mod tests;

use super::{Level, Playable, Sight, Strategy, Target};
use crate::sim::molehole::{Controls, Event, MoleHole, Phase, Role, State, Tuning};
use crate::sim::{Input, Slot};
use body::Body;

/// One person, who plays whichever role their slot has.
struct Person {
    slot: Slot,
    body: Body,
    pin: pin::PinPlayer,
    pom: pom::PomPlayer,
    eater: eater::Eater,
    guard: guard::Guard,
}

impl Person {
    fn new(level: Level, slot: Slot, seed: u64) -> Self {
        Self {
            slot,
            // Two bots are often given one seed, and must not mirror each other.
            body: Body::new(level, seed ^ (slot.index() as u64).reverse_bits()),
            pin: Default::default(),
            pom: Default::default(),
            eater: Default::default(),
            guard: Default::default(),
        }
    }

    fn controls(&mut self, sight: &Sight<MoleHole>) -> Controls {
        let state = &sight.predicted;
        let (body, slot, is_party) = (&mut self.body, self.slot, sight.tuning.is_party());
        match (state.phase(), state.role(slot)) {
            (Phase::Play, Role::Pin) if is_party => self.eater.play(body, sight, slot),
            (Phase::Play, Role::Pom) if is_party => self.guard.play(body, sight),
            (Phase::Play, Role::Pin) => self.pin.play(body, sight, slot),
            (Phase::Play, Role::Pom) => self.pom.play(body, sight),
            (Phase::HalfTime, _) if is_party => {
                // Plans from an earlier round in the same role are no use.
                (self.eater, self.guard) = Default::default();
                Controls::default()
            }
            (Phase::HalfTime, _) => Controls {
                ready: sight.tuning.waits_at_half_time() && state.phase_frames % 60 > 50,
                ..Controls::default()
            },
            (Phase::Countdown | Phase::Over, _) => Controls::default(),
        }
    }
}

impl Strategy<MoleHole> for Person {
    fn input(&mut self, sight: &Sight<MoleHole>) -> Input {
        let shown = sight.predicted.player(self.slot).last_input;
        self.body.begin_frame(Controls::decode(shown));
        let controls = self.controls(sight);
        self.body.end_frame(controls);
        controls.encode()
    }
}

impl Playable for MoleHole {
    const MILESTONES: &'static [&'static str] = milestones::ALL;
    const DUEL_MILESTONES: &'static [&'static str] = milestones::OF_DUELS;
    const CROWD_MILESTONES: &'static [&'static str] = milestones::OF_CROWDS;

    fn bot(level: Level, slot: Slot, seed: u64) -> Box<dyn Strategy<Self>> {
        Box::new(Person::new(level, slot, seed))
    }

    fn milestones(
        tuning: &Tuning,
        state: &State,
        events: &[Event],
        reach: &mut dyn FnMut(&'static str),
    ) {
        milestones::name(tuning, state, events, reach);
    }

    fn balance(matches: u32, players: usize) -> Vec<Target> {
        balance::targets(matches, players)
    }
}
