//! Treats (M31): on their way, lying on a hole, and being eaten.

use std::f32::consts::TAU;

use super::layout::hole_centre;
use super::{Frame, belt, moles};
use crate::app::prelude::*;
use crate::sim::molehole::{Board, Hole, State, Treat};

/// Where a treat lies, from its hole's middle: alone, and beside a mole.
pub const OVER_HOLE: Vec2 = vec2(0.0, -36.0);
const BESIDE_MOLE: Vec2 = vec2(-62.0, -44.0);
pub const IN_PAWS: Vec2 = vec2(0.0, 8.0);
/// A treat wobbles for this long before it vanishes.
const WARNING_FRAMES: f32 = 60.0;
const BITES: f32 = 4.0;

/// A treat of a board, at a size that shows its worth.
pub fn draw_treat(canvas: &mut Canvas, board: Board, treat: Treat, pose: Pose) {
    let scale = match treat {
        Treat::Small => 0.8,
        Treat::Medium => 0.94,
        Treat::Large => 1.08,
    };
    let art = format!("molehole/treats#{}-{}", board.name(), treat.name());
    canvas.sprite(&art, pose.scale(scale));
}

/// Whether a treat lies on a hole, or is about to.
pub fn is_on(state: &State, hole: Hole) -> bool {
    let spot = state.spot(hole);
    spot.lying().or(spot.coming()).is_some()
}

pub fn draw(canvas: &mut Canvas, frame: &Frame, board: Board) {
    let state = &frame.predicted;
    for hole in Hole::ALL.into_iter().rev() {
        let spot = state.spot(hole);
        if let Some(treat) = spot.coming() {
            draw_coming(canvas, frame, board, hole, treat);
        }
        if let Some(treat) = spot.lying() {
            draw_lying(canvas, frame, board, hole, treat);
        }
    }
    for slot in state.moles() {
        if let Some(treat) = state.eating(slot) {
            draw_eaten(canvas, frame, board, slot, treat);
        }
    }
}

/// What a treat pays now, on a label.
fn draw_price(canvas: &mut Canvas, frame: &Frame, treat: Treat, centre: Vec2) {
    let (factor, paper) = match frame.predicted.is_frenzy() {
        true => (frame.tuning.frenzy_factor, GOLD),
        false => (1, CREAM),
    };
    let points = frame.tuning.treat_points(treat) * factor;
    let label = centred(centre, if points > 9 { 52.0 } else { 40.0 }, 30.0);
    canvas.rounded(label, 15.0, Paint::fill(paper).outline(3.0, INK));
    let style = Style::new(22.0).color(INK).one_line();
    canvas.text(format!("+{points}"), label.offset(Vec2::NEG_Y), style);
}

/// Where the treat of a hole is, and its size there.
fn place(canvas: &Canvas, frame: &Frame, hole: Hole) -> (Vec2, f32) {
    let (offset, size) = match moles::seen_in(&frame.predicted, hole).count() {
        0 => (OVER_HOLE, 1.0),
        _ => (BESIDE_MOLE, 0.72),
    };
    let bob = Vec2::Y * 3.0 * canvas.sway(1.0, hole.index() as f32);
    (
        hole_centre(hole) + offset + bob + belt::carried(canvas, frame, hole),
        size,
    )
}

/// It grows out of nothing over a ring, or floats on the wave that brings it.
fn draw_coming(canvas: &mut Canvas, frame: &Frame, board: Board, hole: Hole, treat: Treat) {
    let (centre, size) = place(canvas, frame, hole);
    if frame.predicted.is_flooded(hole) {
        let pose = at(centre + Vec2::Y * 24.0).scale(0.8 * size);
        return draw_treat(
            canvas,
            board,
            treat,
            pose.rotate(0.5 + 0.2 * canvas.sway(0.8, 0.0)),
        );
    }
    let left = frame.predicted.spot(hole).coming_frames as f32 - frame.blend;
    let come = (1.0 - left / frame.tuning.treat_coming_frames.max(1) as f32).clamp(0.0, 1.0);
    if frame.predicted.mole_in(hole).is_none() {
        let ring = vec2(60.0, 32.0) * ease::lerp(1.3, 1.0, ease::out(come));
        let paint = Paint::stroke(6.0, GOLD.with_alpha(0.4 + 0.6 * come));
        canvas.ellipse(hole_centre(hole), ring, paint);
    }
    let pose = at(centre).scale(size * (0.45 + 0.4 * come));
    draw_treat(canvas, board, treat, pose.alpha(0.4 + 0.3 * come));
}

fn draw_lying(canvas: &mut Canvas, frame: &Frame, board: Board, hole: Hole, treat: Treat) {
    let (state, (centre, size)) = (&frame.predicted, place(canvas, frame, hole));
    let leaving = 1.0 - (state.spot(hole).frames_left as f32 / WARNING_FRAMES).clamp(0.0, 1.0);
    canvas.glow(centre, 66.0 * size, WHITE.with_alpha(0.6));
    let pose = at(centre).scale(size * (1.0 - 0.35 * leaving));
    let wobble = 0.3 * leaving * canvas.sway(6.0, 0.0);
    draw_treat(canvas, board, treat, pose.rotate(wobble));
    let corner = if size < 1.0 {
        vec2(-6.0, -36.0)
    } else {
        vec2(46.0, -22.0)
    };
    draw_price(canvas, frame, treat, centre + corner);
}

/// It gets smaller bite by bite, inside a ring that fills.
fn draw_eaten(canvas: &mut Canvas, frame: &Frame, board: Board, slot: Slot, treat: Treat) {
    let pin = frame.predicted.pin(slot);
    let left = (pin.held_frames() as f32 - frame.blend) / pin.commitment_frames.max(1) as f32;
    let eaten = (1.0 - left).clamp(0.0, 1.0);
    let centre = hole_centre(pin.last_hole()) + IN_PAWS;
    canvas.circle(centre, 30.0, Paint::fill(CREAM).outline(3.0, INK));
    canvas.arc(centre, 24.5, 8.0, 0.0, TAU * eaten, DEEP_GREEN);
    let size = 0.62 - 0.28 * (eaten * BITES).floor() / BITES;
    let pose = at(centre).scale(size).squash(0.1 * canvas.sway(5.0, 0.0));
    draw_treat(canvas, board, treat, pose);
    draw_price(canvas, frame, treat, centre + vec2(48.0, -6.0));
}
