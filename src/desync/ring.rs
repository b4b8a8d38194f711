//! The latest version of each recent frame, kept so that a difference can be named.

use crate::sim::Simulation;

pub struct Ring(Vec<Simulation>);

impl Ring {
    pub fn new(start: &Simulation, frames: usize) -> Self {
        Self(vec![start.clone(); frames])
    }

    pub fn keep(&mut self, simulation: &Simulation) {
        let place = simulation.frame() as usize % self.0.len();
        self.0[place].clone_from(simulation);
    }

    pub fn get(&self, frame: u32) -> Option<&Simulation> {
        Some(&self.0[frame as usize % self.0.len()]).filter(|kept| kept.frame() == frame)
    }

    /// # Panics
    /// If the frame is not kept, since comparing another would report a desync that isn't there.
    pub fn at(&self, frame: u32) -> &Simulation {
        self.get(frame).expect("the frame is still kept")
    }
}
