//! Where each person here is pointing. It is drawn ahead of the simulation, so that the hand never
//! feels late.

use super::Frame;
use super::layout::hole_centre;
use super::steering::Steering;
use crate::app::prelude::*;
use crate::sim::molehole::{Phase, Power, Role};

pub fn draw(canvas: &mut Canvas, frame: &Frame, steerings: &[Steering]) {
    let state = &frame.predicted;
    for slot in frame.people_here() {
        let is_party_mole = frame.tuning.is_party() && state.role(slot) == Role::Pin;
        let is_secret = state.runs(slot, Power::Trap) && !frame.viewer.knows(slot);
        let leans_to = steerings[slot.index()].leans_to.filter(|_| !is_secret);
        let leans_to = leans_to.filter(|_| is_party_mole && state.phase() == Phase::Play);
        if let Some(hole) = leans_to {
            draw_arrow(canvas, slot, hole_centre(hole) + vec2(34.0, -8.0));
        }
        // A mouse that lies forgotten would look like a second mole.
        let is_forgotten = frame.tuning.is_party() && steerings[slot.index()].has_left_pointer();
        match frame.player(slot).pointer.filter(|_| !is_forgotten) {
            // The arrow is a mouse's.
            Some(_) if is_party_mole && frame.player(slot).device == Some(DeviceKind::Touch) => {}
            Some(pointer) if is_party_mole => draw_arrow(canvas, slot, pointer),
            Some(pointer) => draw_crosshair(canvas, pointer),
            None => {}
        }
    }
}

/// A mole's pointer carries his sign, and can't be taken for the gavel's.
fn draw_arrow(canvas: &mut Canvas, slot: Slot, tip: Vec2) {
    canvas.sprite("molehole/pointer", at(tip).paint(CREAM));
    canvas.circle(
        tip + vec2(20.0, 38.0),
        16.0,
        Paint::fill(INK).outline(2.5, CREAM),
    );
    canvas.slot_badge(slot, tip + vec2(20.0, 38.0), 10.0);
}

fn draw_crosshair(canvas: &mut Canvas, centre: Vec2) {
    for (width, colour) in [(8.0, INK), (3.5, CREAM)] {
        canvas.circle(centre, 13.0, Paint::stroke(width, colour));
        for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
            canvas.line(centre + way * 9.0, centre + way * 21.0, width, colour);
        }
    }
}
