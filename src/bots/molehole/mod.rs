//! Bots for MoleHole. They play from the screen alone, late and imprecisely, as people do.

mod balance;
mod body;
mod lazy;
mod milestones;
mod pin;
mod pom;
mod power;
#[cfg(test)]
mod tests;

use super::{Level, Playable, Sight, Strategy, Target};
use crate::sim::molehole::{Controls, Event, MoleHole, Phase, Role, State, Tuning};
use crate::sim::{Input, Seat, Slot};
use body::Body;

/// One person, who plays whichever role their seat has.
struct Person {
    seat: Seat,
    body: Body,
    pin: pin::PinPlayer,
    pom: pom::PomPlayer,
}

impl Person {
    fn new(level: Level, seat: Seat, seed: u64) -> Self {
        Self {
            seat,
            // Two bots are often given one seed, and must not mirror each other.
            body: Body::new(level, seed ^ (seat.index() as u64) << 63),
            pin: Default::default(),
            pom: Default::default(),
        }
    }

    fn controls(&mut self, sight: &Sight<MoleHole>) -> Controls {
        let state = &sight.predicted;
        match (state.phase(), state.role(self.seat)) {
            (Phase::Play, Role::Pin) => self.pin.play(&mut self.body, sight),
            (Phase::Play, Role::Pom) => self.pom.play(&mut self.body, sight),
            (Phase::HalfTime, _) => Controls {
                ready: sight.tuning.half_time_waits != 0 && state.phase_frames % 60 > 50,
                ..Controls::default()
            },
            (Phase::Countdown | Phase::Over, _) => Controls::default(),
        }
    }
}

impl Strategy<MoleHole> for Person {
    fn input(&mut self, sight: &Sight<MoleHole>) -> Input {
        let shown = sight.predicted.players[self.seat.index()].last_input;
        self.body.begin_frame(Controls::decode(shown));
        let controls = self.controls(sight);
        self.body.end_frame(controls);
        controls.encode()
    }
}

impl Playable for MoleHole {
    const MILESTONES: &'static [&'static str] = milestones::ALL;

    fn bot(level: Level, slot: Slot, seed: u64) -> Box<dyn Strategy<Self>> {
        Box::new(Person::new(level, slot.duel_seat(), seed))
    }

    fn milestones(
        tuning: &Tuning,
        state: &State,
        events: &[Event],
        reach: &mut dyn FnMut(&'static str),
    ) {
        milestones::name(tuning, state, events, reach);
    }

    fn balance(matches: u32, _: usize) -> Vec<Target> {
        balance::targets(matches)
    }
}
