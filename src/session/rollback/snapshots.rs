//! The recent frames of a match, to roll back to and to explain a desync with.

use crate::sim::{Input, Simulation};

/// Covers the prediction window, and behind it every frame that a peer may not have checked
/// yet: at most two more windows and two input delays.
pub(super) const KEPT_FRAMES: u32 = 128;

/// A deliberate corruption of one frame, each time it is simulated.
#[derive(Clone, Copy, Debug)]
pub struct Fault {
    /// Which frame.
    pub frame: u32,
    /// Which byte of the state has a bit flipped. With none, the game's safe byte.
    pub byte: Option<usize>,
}

/// A ring of simulations. Stepping copies the newest into the next place and plays it there, so
/// every frame is saved and loading one costs nothing.
pub(super) struct Snapshots {
    ring: Vec<Simulation>,
    newest: u32,
    fault: Option<Fault>,
}

fn place(frame: u32) -> usize {
    (frame % KEPT_FRAMES) as usize
}

impl Snapshots {
    pub fn new(start: &Simulation, fault: Option<Fault>) -> Self {
        Self {
            ring: vec![start.clone(); KEPT_FRAMES as usize],
            newest: 0,
            fault,
        }
    }

    pub fn step(&mut self, inputs: &[Input]) {
        let places = [place(self.newest), place(self.newest + 1)];
        let [from, next] = self
            .ring
            .get_disjoint_mut(places)
            .expect("neighbours differ");
        next.clone_from(from);
        next.step_slots(inputs);
        self.newest += 1;
        if let Some(fault) = self.fault.filter(|fault| fault.frame == self.newest) {
            next.inject_fault(fault.byte);
        }
    }

    pub fn rewind(&mut self, frame: u32) {
        self.newest = frame;
    }

    pub fn newest(&self) -> &Simulation {
        self.recent(self.newest)
    }

    /// A frame within the prediction window.
    pub fn recent(&self, frame: u32) -> &Simulation {
        &self.ring[place(frame)]
    }

    /// Any frame, if it is still kept.
    pub fn get(&self, frame: u32) -> Option<&Simulation> {
        Some(self.recent(frame)).filter(|kept| kept.frame() == frame)
    }
}
