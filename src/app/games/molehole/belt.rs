//! The factory's belt: the arrows that show its way, its machines, and the treats that it carries.

use super::Frame;
use super::layout::hole_centre;
use crate::app::prelude::*;
use crate::sim::molehole::{Board, Hole, Phase};

/// How long a treat takes to slide to its next hole.
const SLIDE_FRAMES: f32 = 9.0;
/// The arrows light up for this long before the belt moves.
const WARNING_FRAMES: f32 = 30.0;

/// Each stretch of the belt, from one hole to the next.
fn stretches() -> impl Iterator<Item = (Hole, Hole)> {
    let stretch = |hole: Hole| (hole, hole.next_on_belt());
    Hole::ALL
        .into_iter()
        .map(stretch)
        .filter(|(from, to)| from != to)
}

pub fn draw(canvas: &mut Canvas, frame: &Frame) {
    let state = &frame.predicted;
    let lit = match state.phase() {
        Phase::Play => ease::out(1.0 - state.belt_frames() as f32 / WARNING_FRAMES),
        _ => 0.0,
    };
    let paint = Paint::fill(mix(mix(DUSK, WHITE, 0.6), GOLD, lit)).outline(3.0, INK);
    for (from, to) in stretches() {
        let (from, to) = (hole_centre(from), hole_centre(to));
        let way = (to - from).normalize();
        let quarters = (way.x.atan2(-way.y).to_degrees() / 90.0)
            .round()
            .rem_euclid(4.0) as u8;
        // Towards the belt's outer edge, where no mole stands.
        let place = from.midpoint(to) - way.perp() * 46.0;
        canvas.arrow(place, 14.0 + 4.0 * lit, quarters, paint);
    }
    for hole in Hole::MACHINES {
        canvas.sprite("molehole/machine", at(hole_centre(hole) - Vec2::Y * 8.0));
    }
}

/// How far the treat of a hole still is from it, having just been moved there.
pub fn carried(canvas: &Canvas, frame: &Frame, hole: Hole) -> Vec2 {
    let (state, tuning) = (&frame.predicted, &frame.tuning);
    let moved = tuning.belt_frames as f32 - state.belt_frames() as f32;
    let slides = state.board() == Some(Board::Factory)
        && state.phase() == Phase::Play
        && state.phase_frames >= tuning.belt_frames
        && !canvas.comfort().reduced_motion;
    let behind = 1.0 - ease::out((moved + frame.blend) / SLIDE_FRAMES);
    match stretches().find(|&(_, to)| slides && to == hole) {
        Some((from, to)) => (hole_centre(from) - hole_centre(to)) * behind,
        None => Vec2::ZERO,
    }
}
