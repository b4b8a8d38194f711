//! The holes and what is in them. Motion is drawn from the predicted state, and a daze only from
//! the confirmed one.

use std::f32::consts::TAU;

use super::flourishes::{Flourish, Flourishes};
use super::layout::hole_centre;
use super::moles::{self, Stance};
use super::{Frame, belt, steering, tide, treats};
use crate::app::prelude::*;
use crate::sim::molehole::{Board, Hole, Power};

/// The hole's front edge hides what is lower than this.
const MOUTH_DOWN: f32 = 34.0;
const LID_FRAMES: f32 = 8.0;
/// A box wobbles for this long before it vanishes.
const BOX_WARNING_FRAMES: i32 = 75;

/// A hole of this board, with the moles who are in it.
pub fn draw_hole(canvas: &mut Canvas, board: Option<Board>, centre: Vec2, stances: &[Stance]) {
    let (back, front) = match board {
        None | Some(Board::Meadow) => ("molehole/hole#back", "molehole/hole#front"),
        Some(Board::Beach) => ("molehole/hole-beach#back", "molehole/hole-beach#front"),
        Some(Board::Factory) => ("molehole/hole-factory#back", "molehole/hole-factory#front"),
    };
    canvas.sprite(back, at(centre));
    let (left, top) = (centre.x - 130.0, centre.y - 200.0);
    for stance in stances {
        let mouth = Rect::new(left, top, 260.0, 200.0 + MOUTH_DOWN);
        canvas.clipped(mouth, |canvas| stance.draw(canvas, centre));
    }
    canvas.sprite(front, at(centre));
}

pub fn draw(canvas: &mut Canvas, frame: &Frame, flourishes: &Flourishes) {
    let state = &frame.predicted;
    if state.board() == Some(Board::Factory) {
        belt::draw(canvas, frame);
    }
    // From the back row forwards, so that a mole stands in front of the row behind him.
    for row in Hole::ALL.chunks(3).rev() {
        tide::draw_shallows(canvas, frame, row[1]);
        for &hole in row.iter().rev() {
            let centre = hole_centre(hole);
            draw_impact(canvas, frame, flourishes, hole);
            let stances = moles::stances(frame, flourishes, hole);
            draw_hole(canvas, state.board(), centre, &stances);
            if state.is_running(Power::Slam) && state.mole_in(hole).is_none() {
                let paint = Paint::fill(ORANGE).fade_to(GOLD);
                canvas.ellipse(centre + vec2(0.0, 2.0), vec2(56.0, 28.0), paint);
                canvas.sprite("molehole/star", at(centre).stretch(1.3, 1.0).flash(0.7));
            }
            draw_lid(canvas, frame, hole);
            draw_trap(canvas, frame, hole);
            if !frame.tuning.is_party() {
                draw_number(canvas, frame, hole);
            }
        }
        tide::draw_warning(canvas, frame, row[1]);
        tide::draw_flood(canvas, frame, row[1]);
    }
    if let Some(board) = state.board() {
        treats::draw(canvas, frame, board);
        draw_keys(canvas, frame);
        moles::draw_hidden(canvas, frame);
        moles::draw_tags(canvas, frame);
    }
    moles::draw_dazes(canvas, frame);
    draw_box(canvas, frame);
    draw_blasts(canvas, frame, flourishes);
}

fn draw_lid(canvas: &mut Canvas, frame: &Frame, hole: Hole) {
    let state = &frame.predicted;
    let owner = state.slots().find(|&slot| state.runs(slot, Power::Block));
    // Only a party's lids can be smashed.
    let is_shut = state.lids().contains(hole) || !frame.tuning.is_party();
    let Some(owner) = owner.filter(|_| is_shut) else {
        return;
    };
    let left = state.player(owner).hand.effect_frames as f32 - frame.blend;
    let run = Power::Block.effect_frames(&frame.tuning) as f32 - left;
    let shut = ease::back((run.min(left) + 1.0) / LID_FRAMES).max(0.0);
    let pose = match state.mole_in(hole) {
        // He holds it over his head.
        Some(_) => at(hole_centre(hole) + vec2(30.0, -96.0))
            .rotate(0.42)
            .scale(0.8),
        None => at(hole_centre(hole)),
    };
    canvas.group(pose.scale(shut), |canvas| {
        canvas.sprite("molehole/hole#lid", at(Vec2::ZERO));
        if frame.tuning.is_party() {
            canvas.slot_badge(owner, vec2(36.0, -4.0), 11.0);
        }
    });
}

/// The state holds traps only for a viewer who may see them (M16).
fn draw_trap(canvas: &mut Canvas, frame: &Frame, hole: Hole) {
    let (predicted, confirmed) = (&frame.predicted, &frame.confirmed);
    let has_trapped = |slot| match predicted.runs(slot, Power::Trap) {
        true => predicted.marks(slot).contains(hole),
        false => confirmed.traps(slot).contains(hole) || confirmed.marks(slot).contains(hole),
    };
    if predicted.slots().any(has_trapped) {
        // In a party the other corner has the hole's key.
        let aside = if frame.tuning.is_party() { 58.0 } else { -54.0 };
        let pose = at(hole_centre(hole) + vec2(aside, 22.0)).scale(0.56);
        let pose = pose.rotate(0.12 * canvas.sway(1.5, 0.0));
        canvas.sprite("molehole/power-trap", pose);
    }
}

/// A ring that runs down while a mole is committed (M5).
pub fn draw_commitment(canvas: &mut Canvas, frame: &Frame, slot: Slot, centre: Vec2) {
    let pin = frame.predicted.pin(slot);
    if pin.held_frames() > 0 {
        let left = (pin.held_frames() as f32 - frame.blend) / pin.commitment_frames.max(1) as f32;
        canvas.circle(centre, 27.0, Paint::fill(PLUM).outline(3.0, INK));
        canvas.arc(centre, 21.0, 7.0, 0.0, TAU * left.clamp(0.0, 1.0), GOLD);
    }
}

fn draw_number(canvas: &mut Canvas, frame: &Frame, hole: Hole) {
    let (state, centre) = (&frame.predicted, hole_centre(hole) + vec2(0.0, 50.0));
    let mole = state.mole_in(hole);
    if let Some(slot) = mole {
        draw_commitment(canvas, frame, slot, centre);
    }
    let is_free = mole.is_some_and(|slot| state.pin(slot).held_frames() == 0);
    let paint = Paint::fill(if is_free { GREEN } else { CREAM });
    canvas.circle(centre, 16.0, paint.outline(3.0, INK));
    let (number, style) = (hole.number().to_string(), Style::new(22.0).color(INK));
    canvas.text(number, centred(centre, 32.0, 34.0), style);
}

/// Each hole's key, if someone here plays by the keyboard.
fn draw_keys(canvas: &mut Canvas, frame: &Frame) {
    let mut people = frame.people_here().map(|slot| frame.player(slot));
    let Some(player) = people.find(|player| player.device == Some(DeviceKind::Keys)) else {
        return;
    };
    for hole in Hole::ALL {
        if let Some(key) = steering::hole_key(player, hole) {
            let width = (canvas.text_width(&key, 17.0) + 12.0).max(32.0);
            let corner = hole_centre(hole) + vec2(-84.0, -2.0);
            canvas.keycap(key, Rect::new(corner.x, corner.y, width, 33.0));
        }
    }
}

fn draw_box(canvas: &mut Canvas, frame: &Frame) {
    let (state, mystery_box) = (&frame.predicted, &frame.predicted.mystery_box);
    let Some(hole) = mystery_box.hole.get() else {
        return;
    };
    let age_frames = frame.tuning.box_frames as f32 - mystery_box.frames_left as f32 + frame.blend;
    // It stands aside for a mole or a treat, so that neither hides the other.
    let shares_hole = moles::seen_in(state, hole).count() > 0 || treats::is_on(state, hole);
    let (offset, size) = match shares_hole {
        true => (vec2(66.0, -14.0), 0.68),
        false => (vec2(0.0, -30.0), 0.86),
    };
    let centre = hole_centre(hole) + offset + vec2(0.0, 5.0 * canvas.sway(1.2, 0.0));
    let leaving =
        1.0 - (mystery_box.frames_left as f32 / BOX_WARNING_FRAMES as f32).clamp(0.0, 1.0);
    let size = ease::back(age_frames / 14.0) * (size - 0.3 * leaving);
    canvas.glow(centre, 74.0, CREAM.with_alpha(0.55));
    let wobble = 0.08 * canvas.sway(0.8, 0.3) + 0.3 * leaving * canvas.sway(6.0, 0.0);
    canvas.sprite("molehole/box", at(centre).scale(size).rotate(wobble));
}

/// A hit's starburst goes behind Pin, whose face is the joke.
fn draw_impact(canvas: &mut Canvas, frame: &Frame, flourishes: &Flourishes, hole: Hole) {
    for (flourish, progress) in flourishes.iter() {
        if [Flourish::Impact(hole), Flourish::Bump(hole)].contains(&flourish) {
            let centre = hole_centre(hole) - vec2(0.0, 44.0);
            canvas.sprite("molehole/impact", bursting(frame, centre, progress));
        }
    }
}

fn draw_blasts(canvas: &mut Canvas, frame: &Frame, flourishes: &Flourishes) {
    for (flourish, progress) in flourishes.iter() {
        if let Flourish::Blast(centre) = flourish {
            canvas.sprite("molehole/blast", bursting(frame, centre, progress));
        }
    }
}

fn bursting(frame: &Frame, centre: Vec2, progress: f32) -> Pose {
    // In a party the moles next door play on.
    let size = if frame.tuning.is_party() { 0.64 } else { 1.0 };
    let pose = at(centre)
        .scale(size)
        .scale(0.8 + 0.45 * ease::out(progress * 2.0));
    pose.alpha(1.0 - ease::smooth(progress * 2.5 - 1.5))
}
