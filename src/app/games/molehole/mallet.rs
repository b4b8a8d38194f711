//! Pom's gavel, the mark where it would land, and the crosshair of the real mouse.

use crate::app::prelude::*;
use crate::sim::molehole::{Mallet, MoleHole, Power, Role, Tuning};

const SCALE: f32 = 0.92;
/// The flipper's place in the art, about which the gavel turns.
const GRIP: (f32, f32) = (0.86, 0.54);
/// From the middle of the striking face to the grip, when the gavel is down.
const FACE_TO_GRIP: Vec2 = vec2(142.0 * SCALE, -55.0 * SCALE + 10.0);
const REST_RADIANS: f32 = 0.6;
const RAISED_RADIANS: f32 = 1.1;
/// Where Pin's head stops it.
const ON_HEAD_RADIANS: f32 = 0.3;
/// The share of the wind-up in which the gavel is still rising.
const RISE: f32 = 0.55;

/// The gavel's angle and its squash, `blend` of a frame after this state.
fn swing(mallet: &Mallet, tuning: &Tuning, blend: f32) -> (f32, f32) {
    let progress = |left: i32, total: i32| ((total - left) as f32 + blend) / total as f32;
    if mallet.wind_up_frames > 0 {
        let wound = progress(mallet.wind_up_frames, tuning.wind_up_frames);
        let raised = ease::lerp(REST_RADIANS, RAISED_RADIANS, ease::out(wound / RISE));
        let fallen = ((wound - RISE) / (1.0 - RISE)).clamp(0.0, 1.0);
        (raised * (1.0 - fallen * fallen), -0.15 * fallen)
    } else if mallet.recovery_frames > 0 {
        let recovered = progress(mallet.recovery_frames, tuning.recovery_frames);
        let lifted = ease::smooth((recovered - 0.15) / 0.6);
        (
            REST_RADIANS * lifted,
            0.22 * (1.0 - ease::out(recovered * 3.0)),
        )
    } else {
        (REST_RADIANS, 0.0)
    }
}

/// A gavel that would strike `target` if it came down from this angle.
pub fn pose(target: Vec2, radians: f32) -> Pose {
    let pose = at(target + FACE_TO_GRIP).anchor(GRIP.0, GRIP.1);
    pose.scale(SCALE).rotate(radians)
}

pub fn draw(canvas: &mut Canvas, frame: &Frame<MoleHole>, position: Vec2) {
    let state = &frame.predicted;
    let (mut radians, squash) = swing(&state.mallet, &frame.tuning, frame.blend);
    if state.pin.daze_frames > 0 {
        radians = radians.max(ON_HEAD_RADIANS);
    }
    let lean = state.mallet.velocity.x as f32 / 20_000.0;
    let art = match frame.confirmed.is_running(Power::Upgrade) {
        true => "molehole/mallet-gold",
        false => "molehole/mallet",
    };
    if frame.confirmed.is_running(Power::Upgrade) {
        canvas.glow(
            position - vec2(-20.0, 60.0 + 110.0 * radians),
            100.0,
            GOLD.with_alpha(0.6),
        );
    }
    let colour = palette::seat(state.seat(Role::Pom));
    let radii = vec2(30.0, 17.0) * (1.0 + 0.4 * radians);
    // After a hit the mark would lie across Pin's face.
    if state.pin.daze_frames == 0 || state.mallet.recovery_frames == 0 {
        canvas.ellipse(position, radii, INK.with_alpha(0.28));
        canvas.ellipse(position, radii, Paint::stroke(4.0, colour));
    }
    let alpha = if state.is_running(Power::Block) {
        0.55
    } else {
        1.0
    };
    let pose = pose(position, radians + lean.clamp(-0.25, 0.25));
    canvas.sprite(art, pose.stretch(1.0, 1.0 - squash).alpha(alpha));
}

/// Drawn at the live pointer, ahead of the simulation, so that the hand never feels late.
pub fn draw_crosshair(canvas: &mut Canvas, centre: Vec2, colour: Color) {
    for (width, colour) in [(8.0, INK), (3.5, colour)] {
        canvas.circle(centre, 13.0, Paint::stroke(width, colour));
        for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
            canvas.line(centre + way * 9.0, centre + way * 21.0, width, colour);
        }
    }
}
