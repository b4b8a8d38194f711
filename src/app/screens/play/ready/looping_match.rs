//! A match that gentle bots play again and again, with no session: nothing of it is kept or sent.

use crate::app::prelude::*;
use crate::bots::Bot;
use crate::session::Scene;
use crate::sim::{FRAMES_PER_SECOND, Simulation};

/// A search for a moment gives up after this long.
const MAX_SKIPPED_FRAMES: u32 = 6 * 60 * FRAMES_PER_SECOND;

pub struct LoopingMatch {
    setup: Setup,
    previous: Simulation,
    current: Simulation,
    /// `None` until one is needed, so that a bot never goes on with a plan from before a person's.
    bots: PerSlot<Option<Bot>>,
    /// Time that has passed and has not been played.
    owed_frames: f32,
}

impl LoopingMatch {
    pub fn new(setup: Setup) -> Self {
        Self {
            previous: setup.start(),
            current: setup.start(),
            bots: PerSlot::from_fn(setup.players(), |_| None),
            owed_frames: 0.0,
            setup,
        }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn current(&self) -> &Simulation {
        &self.current
    }

    pub fn scene(&self) -> Scene<'_> {
        Scene {
            previous: &self.previous,
            blend: self.owed_frames,
            ..Scene::still(&self.current)
        }
    }

    pub fn has_ended(&self) -> bool {
        self.current.ranks().is_some()
    }

    /// Starts again with the next seed.
    pub fn restart(&mut self) {
        let seed = self.setup.seed().wrapping_add(1);
        *self = Self::new(self.setup.clone().with_seed(seed));
    }

    /// Lets `dt` seconds pass, and says how many steps are due.
    pub fn steps_in(&mut self, dt: f32) -> u32 {
        let owed_frames = self.owed_frames + dt * FRAMES_PER_SECOND as f32;
        self.owed_frames = owed_frames.fract();
        owed_frames as u32
    }

    /// Plays a frame. A bot plays each slot for which `person` has no input.
    pub fn step(&mut self, mut person: impl FnMut(Slot, Scene<'_>) -> Option<Input>) {
        let (game, seed) = (self.setup.game(), self.setup.seed());
        let inputs = PerSlot::from_fn(self.setup.players(), |slot| {
            if let Some(input) = person(slot, self.scene()) {
                self.bots[slot] = None;
                return input;
            }
            let new = || Bot::for_slot(game, Level::Easy, slot, seed ^ slot.index() as u64);
            (self.bots[slot].get_or_insert_with(new)).input(&self.current, &self.current)
        });
        self.previous.clone_from(&self.current);
        self.current.step_slots(&inputs);
    }

    /// Lets bots play on at once, into the next match if need be, until `is_there`.
    pub fn skip_until(&mut self, is_there: impl Fn(&Simulation) -> bool) {
        for _ in 0..MAX_SKIPPED_FRAMES {
            if self.has_ended() {
                self.restart();
            }
            if is_there(&self.current) {
                break;
            }
            self.step(|_, _| None);
        }
    }
}
