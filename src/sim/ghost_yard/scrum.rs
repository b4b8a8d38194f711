//! The dearest kind of frame, ready-made for benchmarks.

use super::yard::BODY_RADIUS;
use super::{Controls, GhostYard, Phase, State, Tuning};
use crate::sim::{Input, Simulation};

/// A match with the hunters pressed against each other in the arena, and inputs that keep them so
/// for a hundred frames or more.
pub fn scrum() -> (Simulation, [Input; 2]) {
    let towards_each_other = [Controls::FULL_TILT, -Controls::FULL_TILT].map(|x| {
        Input::from(Controls {
            stick: [x, 0],
            ..Controls::default()
        })
    });
    let mut simulation = Simulation::new::<GhostYard>(Tuning::default(), 1);
    while simulation.outcome().is_none() && !simulation.state::<GhostYard>().is_some_and(in_contact)
    {
        simulation.step(towards_each_other);
    }
    // They bounce off each other a few times before they settle.
    (0..40).for_each(|_| simulation.step(towards_each_other));
    (simulation, towards_each_other)
}

pub(super) fn in_contact(state: &State) -> bool {
    let apart = state.bodies[0].position - state.bodies[1].position;
    state.phase() == Phase::Arena && apart.is_shorter_than(2 * BODY_RADIUS + super::PIXEL)
}
