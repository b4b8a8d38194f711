//! A test for each numbered rule, on small scenes. G8 is tested with its checker, beside the bots,
//! and G6 and G9 with the art, beside the view.

mod arena;
mod course;
mod properties;

use super::*;
use crate::sim::{Outcome, Seat};

const IDLE: Controls = Controls {
    stick: [0, 0],
    shove: false,
    ability: false,
    pick: None,
};
const SHOVE: Controls = Controls {
    shove: true,
    ..IDLE
};
const ABILITY: Controls = Controls {
    ability: true,
    ..IDLE
};

fn walk(x: i8, y: i8) -> Controls {
    Controls {
        stick: [x, y],
        ..IDLE
    }
}

fn pick(direction: Direction) -> Controls {
    Controls {
        pick: Some(direction),
        ..IDLE
    }
}

/// A match that keeps every event.
#[derive(Clone)]
struct Scene {
    tuning: Tuning,
    state: State,
    events: Vec<Event>,
}

impl Scene {
    fn new(tuning: Tuning, seed: u64) -> Self {
        Self {
            tuning,
            state: GhostYard::start(&tuning, seed),
            events: Vec::new(),
        }
    }

    /// The start of a phase of the first question, without playing what comes before.
    fn at(phase: Phase, tuning: Tuning, seed: u64) -> Self {
        let mut scene = Self::new(tuning, seed);
        for phase in [Phase::Title, phase] {
            flow::enter_phase(&tuning, &mut scene.state, phase, &mut Events::default());
        }
        scene
    }

    /// The arena, with the hunters at these pixels.
    fn arena(places: [(i32, i32); 2]) -> Self {
        let mut scene = Self::at(Phase::Arena, Tuning::default(), 1);
        for (body, (x, y)) in scene.state.bodies.iter_mut().zip(places) {
            body.position = Vector::from_px(x, y);
        }
        scene
    }

    fn with_hunters(mut self, hunters: [Hunter; 2]) -> Self {
        for (player, hunter) in self.state.players.iter_mut().zip(hunters) {
            player.hunter = hunter as u8;
        }
        self
    }

    fn with_abilities(mut self, abilities: [Ability; 2]) -> Self {
        for (player, ability) in self.state.players.iter_mut().zip(abilities) {
            player.abilities[0] = ability as u8;
        }
        self
    }

    fn step(&mut self, inputs: [Input; 2]) {
        let mut events = Events::default();
        GhostYard::step(&self.tuning, &mut self.state, &inputs, &mut events);
        self.events.extend_from_slice(&events);
    }

    fn hold(&mut self, controls: [Controls; 2], frames: i32) {
        (0..frames).for_each(|_| self.step(controls.map(Input::from)));
    }

    fn tap(&mut self, controls: [Controls; 2]) {
        self.hold(controls, 1);
        self.hold([IDLE; 2], 1);
    }

    /// How many frames pass until an event.
    #[track_caller]
    fn until(&mut self, controls: [Controls; 2], event: Event) -> i32 {
        for frames in 1..30_000 {
            let known = self.events.len();
            self.hold(controls, 1);
            if self.events[known..].contains(&event) {
                return frames;
            }
        }
        panic!("no {event:?}");
    }

    fn count(&self, event: Event) -> usize {
        self.events.iter().filter(|&&other| other == event).count()
    }

    fn x_px(&self, seat: Seat) -> i32 {
        self.state.bodies[seat.index()].position.x / PIXEL
    }

    fn seen_by(&self, viewer: Viewer) -> State {
        let mut state = self.state;
        GhostYard::conceal(&mut state, viewer);
        state
    }
}
