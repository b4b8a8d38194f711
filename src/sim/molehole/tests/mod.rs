//! A test for every numbered rule. Each builds a small scene and asserts the exact events.

mod boxes;
mod clock;
mod duel;
mod lag;
mod powers;
mod properties;

use super::*;
use crate::sim::{Outcome, Seat, Slot};

/// In a scene's first round the first seat is Pom.
const POM: Slot = Slot::FIRST;
const PIN: Slot = Slot::SECOND;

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
        scene.wait(tuning.countdown_frames);
        scene
    }

    fn quiet() -> Self {
        Self::playing(quiet(), 1)
    }

    fn step(&mut self, pom: Controls, pin: Controls) -> Vec<Event> {
        let inputs = [POM, PIN].map(|slot| match self.state.role(slot) {
            Role::Pom => pom.encode(),
            Role::Pin => pin.encode(),
        });
        let mut events = Events::default();
        MoleHole::step(&self.tuning, &mut self.state, &inputs, &mut events);
        events.to_vec()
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
