//! A test for each numbered rule, on small scenes. G8 is tested with its checker, beside the bots,
//! and G6 and G9 with the art, beside the view.

mod arena;
mod course;
mod crowd;
mod party;
mod properties;

use super::*;
use crate::sim::Slot;

const FIRST: Slot = Slot::FIRST;
const SECOND: Slot = Slot::SECOND;
const THIRD: Slot = Slot::THIRD;
const FOURTH: Slot = Slot::FOURTH;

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

fn party(players: usize, board: Board) -> Tuning {
    Tuning {
        format: 1,
        players: players as i32,
        board: board as i32,
        ..Tuning::default()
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

    /// The classic arena, with the hunters at these pixels.
    fn arena(places: [(i32, i32); 2]) -> Self {
        Self::at(Phase::Arena, Tuning::default(), 1).with_places(places)
    }

    fn with_places<const N: usize>(mut self, places: [(i32, i32); N]) -> Self {
        for (slot, (x, y)) in self.state.slots().zip(places) {
            self.state.body_mut(slot).position = Vector::from_px(x, y);
        }
        self
    }

    fn with_hunters<const N: usize>(mut self, hunters: [Hunter; N]) -> Self {
        for (slot, hunter) in self.state.slots().zip(hunters) {
            self.state.player_mut(slot).hunter = hunter as u8;
        }
        self
    }

    fn with_abilities<const N: usize>(mut self, abilities: [Ability; N]) -> Self {
        for (slot, ability) in self.state.slots().zip(abilities) {
            self.state.player_mut(slot).abilities[0] = ability as u8;
        }
        self
    }

    fn step<const N: usize>(&mut self, inputs: [Input; N]) {
        let mut events = Events::default();
        GhostYard::step(&self.tuning, &mut self.state, &inputs, &mut events);
        self.events.extend_from_slice(&events);
    }

    fn hold<const N: usize>(&mut self, controls: [Controls; N], frames: i32) {
        (0..frames).for_each(|_| self.step(controls.map(Input::from)));
    }

    fn tap<const N: usize>(&mut self, controls: [Controls; N]) {
        self.hold(controls, 1);
        self.hold([IDLE; 2], 1);
    }

    /// How many frames pass until an event.
    #[track_caller]
    fn until<const N: usize>(&mut self, controls: [Controls; N], event: Event) -> i32 {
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

    fn x_px(&self, slot: Slot) -> i32 {
        self.state.body(slot).position.x / PIXEL
    }

    fn seen_by(&self, viewer: Viewer) -> State {
        let mut state = self.state;
        GhostYard::conceal(&mut state, viewer);
        state
    }
}
