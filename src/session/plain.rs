//! A match whose every input is known when it is played, so that nothing is ever taken back.

use super::metronome::Metronome;
use super::{Certainty, Scene, Stage};
use crate::sim::{Input, Simulation};

pub(super) struct PlainRun {
    previous: Simulation,
    pub current: Simulation,
    pub metronome: Metronome,
}

impl PlainRun {
    pub fn new(start: Simulation) -> Self {
        Self {
            previous: start.clone(),
            current: start,
            metronome: Metronome::default(),
        }
    }

    pub fn step(&mut self, inputs: [Input; 2], stage: &mut dyn Stage) {
        self.previous.clone_from(&self.current);
        self.current.step(inputs);
        stage.stepped(&self.current, Certainty::Predicted);
        stage.stepped(&self.current, Certainty::Confirmed);
    }

    pub fn scene(&self) -> Scene<'_> {
        Scene {
            previous: &self.previous,
            blend: self.metronome.blend(),
            ..Scene::still(&self.current)
        }
    }
}
