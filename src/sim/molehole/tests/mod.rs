//! A test for every numbered rule. Each builds a small scene and asserts the exact events.

mod boards;
mod boxes;
mod clock;
mod duel;
mod help;
mod lag;
mod party;
mod party_powers;
mod powers;
mod properties;

use super::*;
use crate::sim::{Outcome, Seat, Slot};

/// In a scene's first round the first seat is Pom.
const POM: Slot = Slot::FIRST;
const PIN: Slot = Slot::SECOND;
/// The other moles of a party.
const THIRD: Slot = Slot::THIRD;
const FOURTH: Slot = Slot::FOURTH;

const REST: Controls = Controls {
    pointer: None,
    hole: None,
    swing: false,
    power: false,
    ready: false,
    lag_frames: 0,
};
const CLICK: Controls = Controls {
    swing: true,
    ..REST
};
const POWER: Controls = Controls {
    power: true,
    ..REST
};

fn hole(number: u32) -> Hole {
    Hole::numbered(number).unwrap()
}

fn key(number: u32) -> Controls {
    Controls {
        hole: Some(hole(number)),
        ..REST
    }
}

fn ate(slot: Slot, number: u32, treat: Treat, points: i32) -> Event {
    Event::Ate {
        slot,
        hole: hole(number),
        treat,
        points,
    }
}

fn scored(slot: Slot, points: i32) -> Event {
    Event::Scored { slot, points }
}

/// The events of a blow in the middle of a hole, and then `rest`. If the verdict says that a mole
/// was there, it is [`PIN`].
fn blow(number: u32, verdict: Verdict, rest: &[Event]) -> Vec<Event> {
    let (at, hole) = (hole(number).centre(), Some(hole(number)));
    let occupied = match verdict {
        Verdict::Hit | Verdict::UpgradedHit | Verdict::Hat => true,
        Verdict::Trapped { occupied }
        | Verdict::Disarmed { occupied }
        | Verdict::Slammed { occupied } => occupied,
        _ => false,
    };
    let mole = occupied.then_some(PIN);
    [
        &[
            Event::Thud(at),
            Event::Blow {
                hole,
                at,
                verdict,
                mole,
            },
        ],
        rest,
    ]
    .concat()
}

/// The shipped numbers, but with no boxes and no forced surfacing to disturb a scene.
fn quiet() -> Tuning {
    Tuning {
        box_gap_min_frames: 36_000,
        box_gap_max_frames: 36_000,
        hide_frames: 3600,
        ..Tuning::default()
    }
}

/// The shipped party, on the meadow.
fn party(players: i32) -> Tuning {
    Tuning {
        format: 2,
        players,
        ..Tuning::default()
    }
}

/// The same with no boxes and no forced surfacing.
fn quiet_party(players: i32) -> Tuning {
    Tuning {
        party_box_gap_min_frames: 36_000,
        party_box_gap_max_frames: 36_000,
        party_hide_frames: 3600,
        ..party(players)
    }
}

#[derive(Clone)]
struct Scene {
    tuning: Tuning,
    state: State,
}

impl Scene {
    fn before_countdown(tuning: Tuning, seed: u64) -> Self {
        let state = MoleHole::start(&tuning, seed);
        Self { tuning, state }
    }

    fn playing(tuning: Tuning, seed: u64) -> Self {
        let mut scene = Self::before_countdown(tuning, seed);
        scene.wait(tuning.pace().countdown_frames);
        scene
    }

    fn quiet() -> Self {
        Self::playing(quiet(), 1)
    }

    /// A party before its first countdown, with the gavel in the first slot.
    fn party_to_come(tuning: Tuning) -> Self {
        let mut scenes = (0..).map(|seed| Self::before_countdown(tuning, seed));
        scenes.find(|scene| scene.state.pom() == POM).unwrap()
    }

    /// That party in play, with no treats but those that the test lays.
    fn party(tuning: Tuning) -> Self {
        let mut scene = Self::party_to_come(tuning);
        scene.state.party.field.next_treat_frames = i32::MAX;
        scene.wait(tuning.party_countdown_frames);
        scene
    }

    /// One frame, in which those not named press nothing.
    fn press(&mut self, presses: &[(Slot, Controls)]) -> Vec<Event> {
        let mut inputs = Slot::ALL.map(|_| Input::NEUTRAL);
        for (slot, controls) in presses {
            inputs[slot.index()] = controls.encode();
        }
        let mut events = Events::default();
        MoleHole::step(&self.tuning, &mut self.state, &inputs, &mut events);
        events.to_vec()
    }

    fn lay(&mut self, number: u32, treat: Treat) {
        *self.state.spot_mut(hole(number)) = Spot {
            treat: treat.into(),
            coming_frames: 0,
            frames_left: self.tuning.treat_frames,
        };
    }

    fn lying(&self, number: u32) -> Option<Treat> {
        self.state.spot(hole(number)).lying()
    }

    fn step(&mut self, pom: Controls, pin: Controls) -> Vec<Event> {
        self.press(&[(self.slot(Role::Pom), pom), (self.slot(Role::Pin), pin)])
    }

    fn pom(&mut self, controls: Controls) -> Vec<Event> {
        self.step(controls, REST)
    }

    fn pin(&mut self, controls: Controls) -> Vec<Event> {
        self.step(REST, controls)
    }

    /// Each event of the next `frames` frames, with the number of its frame, from 1.
    fn wait(&mut self, frames: i32) -> Vec<(i32, Event)> {
        let mut timeline = Vec::new();
        for frame in 1..=frames {
            timeline.extend(self.step(REST, REST).iter().map(|&event| (frame, event)));
        }
        timeline
    }

    fn rest_mallet_at(&mut self, point: Point) {
        self.state.mallet = Mallet {
            position: point,
            target: point,
            ..Mallet::default()
        };
    }

    /// Swings a rested mallet at a point, and gives the events of the frame in which it lands.
    fn strike_at(&mut self, point: Point) -> Vec<Event> {
        self.rest_mallet_at(point);
        assert_eq!(self.pom(CLICK), [Event::Swung]);
        self.wait(self.tuning.wind_up_frames - 1);
        self.pom(REST)
    }

    fn strike(&mut self, number: u32) -> Vec<Event> {
        self.strike_at(hole(number).centre())
    }

    /// Pom, or the first mole.
    fn slot(&self, role: Role) -> Slot {
        match role {
            Role::Pom => self.state.pom(),
            Role::Pin => self.state.moles().next().unwrap(),
        }
    }

    fn give(&mut self, role: Role, power: Power) {
        self.state.player_mut(self.slot(role)).hand.held = power.into();
    }

    fn activate(&mut self, role: Role, power: Power) -> Vec<Event> {
        self.give(role, power);
        match role {
            Role::Pom => self.pom(POWER),
            Role::Pin => self.pin(POWER),
        }
    }

    fn trap(&mut self, number: u32) {
        self.state.traps.insert(hole(number));
    }

    fn put_box(&mut self, number: u32) {
        self.state.mystery_box.hole = hole(number).into();
        self.state.mystery_box.frames_left = self.tuning.box_frames;
    }

    fn scores(&self) -> [i32; 2] {
        crate::sim::pair(&MoleHole::scores(&self.state))
    }
}
