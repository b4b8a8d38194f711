//! The beach's wave: the warning on a row, and the water over it.

use super::Frame;
use super::layout::{GROUND, SPACING, hole_centre};
use crate::app::prelude::*;
use crate::sim::molehole::{Hole, Tide};

/// How long the water takes to cross the row, and to drain.
const SWEEP_FRAMES: f32 = 12.0;
const DEEP_WATER: Color = Color::from_hex(0x2a72d0);

/// The tide, if it concerns the row of this hole, and the ground that it covers.
fn on_row(frame: &Frame, hole: Hole) -> Option<(Tide, Rect)> {
    let tide = frame.predicted.tide()?;
    let band = centred(
        (GROUND.center().x, hole_centre(hole).y - 4.0),
        GROUND.w,
        136.0,
    );
    tide.row.contains(hole).then_some((tide, band))
}

/// Shallow water round the holes of a row that the wave is coming for.
pub fn draw_shallows(canvas: &mut Canvas, frame: &Frame, hole: Hole) {
    if let Some((_, band)) = on_row(frame, hole).filter(|(tide, _)| !tide.is_in) {
        let wet = SKY.with_alpha(0.65 + 0.3 * canvas.blink(2.0));
        canvas.rounded(band, 16.0, Paint::fill(wet).outline(5.0, DEEP_WATER));
    }
}

/// Signs over that row, and a wave that rears up at its end.
pub fn draw_warning(canvas: &mut Canvas, frame: &Frame, hole: Hole) {
    let Some((tide, band)) = on_row(frame, hole).filter(|(tide, _)| !tide.is_in) else {
        return;
    };
    let come = 1.0 - tide.frames_left as f32 / frame.tuning.tide_warning_frames.max(1) as f32;
    for column in [-0.5, 0.5] {
        let sign = band.center() + vec2(column * SPACING, -54.0 + 3.0 * canvas.sway(2.0, 0.0));
        canvas.arrow(sign, 26.0, 0, Paint::fill(GOLD).inked());
        canvas.text(
            "!",
            centred(sign + Vec2::Y * 3.0, 24.0, 34.0),
            Style::new(24.0).color(INK),
        );
    }
    let foot = vec2(band.x - 4.0, band.center().y + 30.0);
    let pose = at(foot).anchor(0.5, 0.8).scale(0.6 + 0.5 * ease::out(come));
    canvas.sprite(
        "molehole/wave#crest",
        pose.rotate(0.06 * canvas.sway(2.0, 0.0)),
    );
}

pub fn draw_flood(canvas: &mut Canvas, frame: &Frame, hole: Hole) {
    let Some((tide, band)) = on_row(frame, hole).filter(|(tide, _)| tide.is_in) else {
        return;
    };
    let left = tide.frames_left as f32 - frame.blend;
    let run = frame.tuning.tide_flood_frames as f32 - left;
    let crossed = match canvas.comfort().reduced_motion {
        true => 1.0,
        false => ease::out(run / SWEEP_FRAMES),
    };
    let covered = Rect {
        w: band.w * crossed,
        ..band
    };
    canvas.group(at(Vec2::ZERO).alpha(left / SWEEP_FRAMES), |canvas| {
        draw_water(canvas, covered);
        let swum = run / frame.tuning.tide_flood_frames.max(1) as f32;
        let leap = 36.0 + 8.0 * canvas.sway(1.5, 0.0);
        let place = vec2(
            band.x + 60.0 + 400.0 * swum.clamp(0.0, 1.0),
            band.center().y + leap,
        );
        canvas.sprite("molehole/wave#fish", at(place));
        if crossed < 1.0 {
            let front = at((covered.right(), band.center().y)).scale(1.3);
            canvas.sprite("molehole/wave#crest", front);
        }
    });
}

/// Water with foam along its edges.
pub fn draw_water(canvas: &mut Canvas, rect: Rect) {
    let water = Paint::fill(SKY.with_alpha(0.88)).fade_to(DEEP_WATER.with_alpha(0.92));
    canvas.rounded(rect, 10.0, water);
    let drift = 10.0 * canvas.sway(0.9, 0.0);
    canvas.clipped(
        Rect::new(rect.x, rect.y - 20.0, rect.w, rect.h + 40.0),
        |canvas| {
            for piece in 0..=(rect.w / SPACING) as usize + 1 {
                let x = rect.x + SPACING * piece as f32;
                canvas.sprite("molehole/wave#foam", at((x + drift, rect.y + 4.0)));
                let below = at((x - drift, rect.bottom() - 4.0)).stretch(1.0, -1.0);
                canvas.sprite("molehole/wave#foam", below);
            }
        },
    );
}
