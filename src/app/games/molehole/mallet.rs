//! Pom's gavel, and the mark where it would land.

use std::f32::consts::TAU;

use super::characters::draw_hat;
use super::{Frame, moles};
use crate::app::prelude::*;
use crate::sim::molehole::{Phase, Power, State, Tuning};

const SCALE: f32 = 0.92;
/// The flipper's place in the art, about which the gavel turns.
const GRIP: (f32, f32) = (0.86, 0.54);
/// From the middle of the striking face to the grip, when the gavel is down.
const FACE_TO_GRIP: Vec2 = vec2(142.0 * SCALE, -55.0 * SCALE + 10.0);
const REST_RADIANS: f32 = 0.6;
const RAISED_RADIANS: f32 = 1.1;
/// Where Pin's head stops it.
const ON_HEAD_RADIANS: f32 = 0.3;
/// From the grip to the middle of the head, in the art.
const GRIP_TO_HEAD: Vec2 = vec2(-142.0, -5.0);
/// How long into a party's round the gavel carries its holder's name.
const NAMED_FRAMES: i32 = 90;
/// The share of the wind-up in which the gavel is still rising.
const RISE: f32 = 0.55;

/// The gavel's angle and its squash, `blend` of a frame after this state.
fn swing(state: &State, tuning: &Tuning, blend: f32) -> (f32, f32) {
    let mallet = &state.mallet;
    let progress =
        |left: i32, total: i32| (total as f32 - left as f32 + blend) / total.max(1) as f32;
    if mallet.wind_up_frames > 0 {
        let wound = progress(mallet.wind_up_frames, tuning.wind_up_frames);
        let raised = ease::lerp(REST_RADIANS, RAISED_RADIANS, ease::out(wound / RISE));
        let fallen = ((wound - RISE) / (1.0 - RISE)).clamp(0.0, 1.0);
        (raised * (1.0 - fallen * fallen), -0.15 * fallen)
    } else if mallet.recovery_frames > 0 {
        let recovered = progress(mallet.recovery_frames, state.recovery_total());
        let lifted = ease::smooth((recovered - 0.15) / 0.6);
        (
            REST_RADIANS * lifted,
            0.22 * (1.0 - ease::out(recovered * 3.0)),
        )
    } else {
        (REST_RADIANS, 0.0)
    }
}

/// A gavel that would strike `target` if it came down from this angle. Its `size` is 1 without help.
pub fn pose(target: Vec2, radians: f32, size: f32) -> Pose {
    at(target + FACE_TO_GRIP * size)
        .scale(SCALE * size)
        .rotate(radians)
}

/// With its grip at the pose, and in a party with its holder's colour, sign and hat.
pub fn draw_gavel(canvas: &mut Canvas, pose: Pose, holder: Option<Slot>, is_gold: bool) {
    canvas.group(pose, |canvas| {
        let grip = at(Vec2::ZERO).anchor(GRIP.0, GRIP.1);
        let paint = |slot| grip.paint(canvas.slot_color(slot));
        match is_gold {
            true => canvas.sprite("molehole/mallet-gold", grip),
            false => canvas.sprite("molehole/mallet", holder.map_or(grip, paint)),
        }
        if let Some(slot) = holder {
            canvas.circle(GRIP_TO_HEAD, 27.0, Paint::fill(INK).outline(3.0, CREAM));
            canvas.slot_badge(slot, GRIP_TO_HEAD, 17.0);
            draw_hat(canvas, slot, at(GRIP_TO_HEAD - Vec2::Y * 58.0).scale(0.3));
        }
    });
}

pub fn draw(canvas: &mut Canvas, frame: &Frame, position: Vec2) {
    let (state, tuning, pom) = (&frame.predicted, &frame.tuning, frame.predicted.pom());
    let (mut radians, squash) = swing(state, tuning, frame.blend);
    let hole = state.mallet.position.hole_within(tuning.reach(pom));
    let is_dazed_here =
        |slot| state.pin(slot).daze_frames > 0 && Some(state.pin(slot).last_hole()) == hole;
    let is_on_head = state.moles().any(is_dazed_here);
    if is_on_head {
        radians = radians.max(ON_HEAD_RADIANS);
    }
    // The helping hand's wider reach is a bigger gavel (P5). A party's starts smaller, since it
    // has more to hide.
    let reach = tuning.reach(pom) as f32 / tuning.reach_percent as f32;
    let size = reach.min(1.4) * if tuning.is_party() { 0.8 } else { 1.0 };
    let is_gold = frame.confirmed.is_running(Power::Upgrade);
    if is_gold {
        let head = position - vec2(-20.0, 60.0 + 110.0 * radians) * size;
        canvas.glow(head, 100.0, GOLD.with_alpha(0.6));
    }
    // After a hit the mark would lie across the mole's face.
    if !is_on_head || state.mallet.recovery_frames == 0 {
        let radii = vec2(30.0, 17.0) * (1.0 + 0.4 * radians) * reach;
        canvas.ellipse(position, radii, INK.with_alpha(0.28));
        canvas.ellipse(position, radii, Paint::stroke(4.0, canvas.slot_color(pom)));
    }
    let is_shut_out = state.is_running(Power::Block) && !tuning.is_party();
    let lean = (state.mallet.velocity.x as f32 / 20_000.0).clamp(-0.25, 0.25);
    let pose = pose(position, radians + lean, size).stretch(1.0, 1.0 - squash);
    let pose = pose.alpha(if is_shut_out { 0.55 } else { 1.0 });
    draw_gavel(canvas, pose, tuning.is_party().then_some(pom), is_gold);
    if tuning.is_party() {
        draw_stuck(canvas, frame, position);
        // Later the name would only hide moles.
        if state.phase() == Phase::Countdown || state.phase_frames < NAMED_FRAMES {
            moles::draw_tag(
                canvas,
                frame,
                pom,
                position + FACE_TO_GRIP * size - Vec2::Y * 44.0,
            );
        }
    }
}

/// A miss costs time (M31), which a ring counts down.
pub fn draw_stuck(canvas: &mut Canvas, frame: &Frame, centre: Vec2) {
    let state = &frame.confirmed;
    let (left, total) = (state.mallet.recovery_frames, state.recovery_total());
    if left > 0 && total > frame.tuning.party_recovery_frames {
        canvas.circle(centre, 22.0, Paint::stroke(12.0, INK));
        let sweep = TAU * (left as f32 / total as f32).min(1.0);
        canvas.arc(centre, 16.0, 7.0, 0.0, sweep, PINK);
    }
}
