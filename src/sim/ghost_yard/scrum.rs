//! The dearest kind of frame, ready-made for benchmarks.

use super::ground::BODY_RADIUS;
use super::{Controls, GhostYard, PIXEL, Phase, State, Tuning};
use crate::sim::{Input, PerSlot, Simulation};

/// A match with the hunters pressed against each other in the arena, and inputs that keep them so
/// for a hundred frames or more. Two play the classic format, and four a party on the yard.
pub fn scrum(players: usize) -> (Simulation, PerSlot<Input>) {
    let tuning = Tuning {
        format: (players > 2).into(),
        players: players as i32,
        ..Tuning::default()
    };
    let mut simulation = Simulation::new::<GhostYard>(tuning, 1);
    let state = |simulation: &Simulation| simulation.state::<GhostYard>().copied();
    let mut inputs = PerSlot::default();
    let mut settled_frames = 0;
    // They bounce off each other a few times before they settle.
    while let Some(now) = state(&simulation).filter(|_| simulation.ranks().is_none())
        && settled_frames < 40
    {
        // Sideways first in a party, to get round the tombs.
        let is_past_tombs = now.phase() == Phase::Arena && now.frame > 30;
        let inwards = |slot| {
            let start = now.ground().start(slot);
            let way = [start.x, if is_past_tombs { start.y } else { 0 }];
            Input::from(Controls {
                stick: way.map(|part| -part.signum() as i8 * Controls::FULL_TILT),
                ..Controls::default()
            })
        };
        inputs = now.slots().map(inwards).collect();
        simulation.step_slots(&inputs);
        settled_frames += i32::from(in_contact(&now));
    }
    (simulation, inputs)
}

/// Whether every hunter touches another in the arena.
pub(super) fn in_contact(state: &State) -> bool {
    let touch = |one, other| {
        let apart = state.body(one).position - state.body(other).position;
        apart.is_shorter_than(2 * BODY_RADIUS + PIXEL)
    };
    state.phase() == Phase::Arena
        && (state.slots()).all(|slot| state.rivals(slot).any(|rival| touch(slot, rival)))
}
