//! The arena, and the tombs, trees, sweets, walls and hunters that stand in it.

use super::puppet::Puppets;
use super::{Frame, gadgets, hunters, layout, pictures, platforms};
use crate::app::prelude::*;
use crate::sim::ghost_yard::Sweet;

/// How far a sweet falls.
const FALL_HEIGHT: f32 = 260.0;

/// Something upright, which hides whatever stands further back.
enum Upright {
    Tomb,
    /// A cypress, or the carousel's pole.
    Post,
    Sweet(Sweet),
    Hunter(Slot),
    /// One blob of a slot's wall.
    Ectoplasm(Slot),
}

pub fn draw(canvas: &mut Canvas, frame: &Frame, puppets: &Puppets) {
    let (state, ground) = (&frame.predicted, frame.predicted.ground());
    let place_of = |slot: Slot| puppets[slot.index()].position(frame, slot);
    let places: PerSlot<Vec2> = state.slots().map(place_of).collect();
    platforms::draw(canvas, frame, &places);

    let point = |position| layout::point(frame, position);
    let mut uprights = Vec::new();
    uprights.extend((ground.tombs.iter()).map(|solid| (point(solid.centre), Upright::Tomb)));
    uprights.extend((ground.posts.iter()).map(|solid| (point(solid.centre), Upright::Post)));
    uprights.extend((state.sweets()).map(|&sweet| (point(sweet.position), Upright::Sweet(sweet))));
    for (slot, &place) in places.by_slot() {
        gadgets::on_the_ground(canvas, frame, slot, place);
        hunters::footing(canvas, frame, slot, place);
        uprights.push((place, Upright::Hunter(slot)));
        uprights.extend(
            gadgets::wall_blobs(frame, slot).map(|place| (place, Upright::Ectoplasm(slot))),
        );
    }
    uprights.sort_by(|a, b| a.0.y.total_cmp(&b.0.y));
    for (place, upright) in uprights {
        match upright {
            Upright::Tomb if ground.board.is_some() => {
                canvas.sprite("ghost-yard/round-tomb", at(place).anchor(0.5, 0.7));
            }
            Upright::Tomb => canvas.sprite("ghost-yard/tomb", at(place).anchor(0.5, 0.72)),
            Upright::Post => post(canvas, frame, place, &places),
            Upright::Sweet(it) => sweet(canvas, frame, it, place),
            Upright::Hunter(slot) => {
                hunters::figure(canvas, frame, slot, place, &puppets[slot.index()])
            }
            Upright::Ectoplasm(slot) => gadgets::wall_blob(canvas, frame, slot, place),
        }
    }
    for (slot, &place) in places.by_slot() {
        gadgets::in_the_air(canvas, frame, slot, place);
        hunters::overhead(canvas, frame, slot, place);
    }
}

/// It fades while a hunter is behind it.
fn post(canvas: &mut Canvas, frame: &Frame, place: Vec2, hunters: &[Vec2]) {
    let hides = |hunter: &Vec2| centred(place - vec2(0.0, 70.0), 90.0, 140.0).contains(*hunter);
    let pose = at(place).alpha(if hunters.iter().any(hides) { 0.6 } else { 1.0 });
    if frame.tuning.is_party() {
        canvas.sprite("ghost-yard/pole", pose.anchor(0.5, 0.72));
    } else {
        let wind = 0.015 * canvas.sway(0.3, place.x + place.y);
        canvas.sprite("ghost-yard/cypress", pose.anchor(0.5, 0.84).rotate(wind));
    }
}

/// A ring closes on the place where it will land.
fn sweet(canvas: &mut Canvas, frame: &Frame, sweet: Sweet, place: Vec2) {
    let frames_left = (f32::from(sweet.fall_frames) - frame.blend).max(0.0);
    let to_fall = frames_left / frame.tuning.sweet_fall_frames.max(1) as f32;
    let beat = f32::from(sweet.number);
    if to_fall > 0.0 {
        let ring = Paint::stroke(4.0, CREAM.with_alpha(1.0 - 0.8 * to_fall));
        canvas.circle(place, 18.0 + 26.0 * to_fall, ring);
    } else {
        canvas.glow(place, 46.0, GOLD.with_alpha(0.6));
    }
    canvas.shadow(
        place + vec2(0.0, 8.0),
        vec2(20.0, 9.0) * (1.0 - 0.6 * to_fall),
    );
    let height = FALL_HEIGHT * to_fall * (2.0 - to_fall) + 12.0 + 3.0 * canvas.sway(1.2, beat);
    let pose = at(place - Vec2::Y * height)
        .scale(0.62)
        .rotate(5.0 * to_fall + 0.15 * canvas.sway(0.7, beat))
        .alpha(6.0 * (1.0 - to_fall));
    pictures::sweet(canvas, sweet.number, pose);
}
