//! What passes between a running match and whoever plays and watches it.

use super::Party;
use crate::replay::MatchLog;
use crate::sim::{Input, Simulation, Slot};

/// A match as it stands now. In a local match or a replay, `predicted` is `confirmed`.
#[derive(Clone, Copy, Debug)]
pub struct Scene<'a> {
    /// The frame before `predicted`.
    pub previous: &'a Simulation,
    /// The newest frame, which a rollback may yet correct.
    pub predicted: &'a Simulation,
    /// The newest frame that is certain.
    pub confirmed: &'a Simulation,
    /// Where between `previous` (0) and `predicted` (1) to draw.
    pub blend: f32,
}

impl<'a> Scene<'a> {
    /// One certain frame, at rest.
    pub fn still(simulation: &'a Simulation) -> Self {
        Self {
            previous: simulation,
            predicted: simulation,
            confirmed: simulation,
            blend: 1.0,
        }
    }
}

/// Whether a step can still be taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Certainty {
    /// It may be played again with other inputs.
    Predicted,
    /// It is final.
    Confirmed,
}

/// The players and the screen at this machine, as a session sees them.
pub trait Frontend {
    /// A match begins, or this machine comes to one that runs. `party.players` says who is in each
    /// slot, and which of them are here.
    fn begin(&mut self, log: &MatchLog, party: &Party);

    /// The input of one of this machine's people. It is asked once for each frame, and always
    /// used, so a tap can't be lost.
    fn input(&mut self, slot: Slot, scene: Scene<'_>) -> Input;

    /// A step led to `simulation`. Each frame is reported as predicted one or more times, and
    /// then as confirmed exactly once, in order.
    fn stepped(&mut self, _simulation: &Simulation, _certainty: Certainty) {}

    /// Frames were passed over unreported, by a seek or by catching up.
    fn jumped(&mut self) {}
}

/// A frontend with no screen, at which nobody presses anything.
pub struct NoFrontend;

impl Frontend for NoFrontend {
    fn begin(&mut self, _: &MatchLog, _: &Party) {}

    fn input(&mut self, _: Slot, _: Scene<'_>) -> Input {
        Input::NEUTRAL
    }
}
