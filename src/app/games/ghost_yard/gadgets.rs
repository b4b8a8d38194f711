//! What shoves and abilities look like: their warnings, and the Blast, the Snare and the Ecto-wall.

use super::pictures;
use super::{Frame, layout};
use crate::app::prelude::*;
use crate::sim::ghost_yard::{Ability, Action, Phase, Vector, ground};

/// How long a Blast hangs in the air.
const BLAST_FRAMES: f32 = 14.0;

/// How long a wall takes to rise, and to melt.
const RISE_FRAMES: f32 = 8.0;

const ECTOPLASM: Color = Color::from_hex(0x6fe68a);

pub fn heading(facing: Vector) -> Vec2 {
    layout::offset(facing).normalize_or(Vec2::X)
}

/// The frames for which a slot's ability cools down.
pub fn cooldown_frames(frame: &Frame, slot: Slot) -> f32 {
    let build = frame.tuning.build(frame.predicted.player(slot).hunter());
    (frame.tuning.ability_cooldown_frames * build.cooldown_percent / 100).max(1) as f32
}

/// A Snare lying in wait, a Blast, and the warning of an ability that is being wound up.
pub fn on_the_ground(canvas: &mut Canvas, frame: &Frame, slot: Slot, place: Vec2) {
    let (tuning, body) = (&frame.tuning, frame.predicted.body(slot));
    if frame.predicted.phase() != Phase::Arena {
        return;
    }
    if body.snare.is_out() && body.snare.frames_left <= tuning.snare_wait_frames {
        let fading = at(layout::point(frame, body.snare.position))
            .alpha((body.snare.frames_left as f32 / 12.0).min(1.0));
        canvas.group(fading, |canvas| {
            canvas.circle(
                Vec2::ZERO,
                30.0,
                Paint::stroke(4.0, canvas.slot_color(slot)),
            );
            pictures::icon(canvas, "snare", Vec2::ZERO, 56.0);
        });
    }
    blast(canvas, frame, slot, place);
    if body.action() != Action::Charging {
        return;
    }
    let charge = 1.0 - body.action_frames as f32 / tuning.ability_wind_up_frames as f32;
    let color = canvas.slot_color(slot);
    let paint = Paint::fill(color.with_alpha(0.15 + 0.3 * charge)).outline(3.0, color);
    canvas.group(
        at(place).rotate(heading(body.facing).to_angle()),
        |canvas| match frame.predicted.ability(slot) {
            Ability::Blast => {
                let spread = (tuning.blast_spread_percent as f32 / 100.0).atan();
                let rim = (-4..=4).map(|step| {
                    Vec2::from_angle(spread * step as f32 / 4.0) * tuning.blast_range_px as f32
                });
                canvas.polygon(&rim.chain([Vec2::ZERO]).collect::<Vec<_>>(), paint);
            }
            Ability::Snare => {
                let range = (tuning.snare_speed * tuning.snare_flight_frames) as f32 / 60.0;
                canvas.rounded(Rect::new(0.0, -16.0, range, 32.0), 16.0, paint);
            }
            Ability::Wall => {
                let (ahead, thickness) = (
                    layout::length(ground::WALL_DISTANCE),
                    2.0 * layout::length(ground::WALL_RADIUS),
                );
                canvas.rounded(
                    centred(
                        (ahead, 0.0),
                        thickness,
                        tuning.wall_length_px as f32 + thickness,
                    ),
                    10.0,
                    paint,
                );
            }
        },
    );
}

/// A Blast is drawn under the hunters, so that its victim can be seen to fly.
fn blast(canvas: &mut Canvas, frame: &Frame, slot: Slot, place: Vec2) {
    let (tuning, body) = (&frame.tuning, frame.predicted.body(slot));
    let facing = heading(body.facing);
    let since_use = (cooldown_frames(frame, slot) - body.ability_cooldown_frames as f32
        + frame.blend)
        / BLAST_FRAMES;
    if frame.predicted.ability(slot) == Ability::Blast
        && body.ability_cooldown_frames > 0
        && since_use < 1.0
    {
        let size = tuning.blast_range_px as f32 / 240.0 * (0.5 + 0.5 * ease::out(since_use * 2.0));
        let pose = at(place + facing * 20.0)
            .anchor(0.0, 0.5)
            .scale(size)
            .rotate(facing.to_angle());
        canvas.sprite(
            "ghost-yard/blast",
            pose.alpha((2.0 - 2.0 * since_use).min(0.9)),
        );
    }
}

/// A wall is drawn as a row of blobs, so that hunters can stand both before and behind it.
pub fn wall_blobs(frame: &Frame, slot: Slot) -> impl Iterator<Item = Vec2> {
    let wall = frame.predicted.body(slot).wall;
    let span = heading(wall.facing).perp() * frame.tuning.wall_length_px as f32;
    let gaps = (frame.tuning.wall_length_px / 20).max(1);
    let stands = wall.is_out() && frame.predicted.phase() == Phase::Arena;
    let blobs = (0..=gaps).filter(move |_| stands);
    let middle = layout::point(frame, wall.position);
    blobs.map(move |blob| middle + span * (blob as f32 / gaps as f32 - 0.5))
}

pub fn wall_blob(canvas: &mut Canvas, frame: &Frame, slot: Slot, place: Vec2) {
    let left = frame.predicted.body(slot).wall.frames_left as f32;
    let risen = ease::back((frame.tuning.wall_frames as f32 - left + 1.0) / RISE_FRAMES)
        .min(0.3 + left / RISE_FRAMES);
    let height = risen * (1.0 + 0.08 * canvas.sway(2.0, (place.x + place.y) * 0.013));
    canvas.glow(place, 36.0, ECTOPLASM.with_alpha(0.35));
    canvas.sprite(
        "ghost-yard/ectoplasm",
        at(place)
            .anchor(0.5, 0.84)
            .stretch(1.0, height)
            .paint(canvas.slot_color(slot)),
    );
}

/// All that is drawn over the hunters: a glove, a charge, a flying or a shut Snare.
pub fn in_the_air(canvas: &mut Canvas, frame: &Frame, slot: Slot, place: Vec2) {
    let (tuning, body) = (&frame.tuning, frame.predicted.body(slot));
    if !frame.predicted.hunters_move() {
        return;
    }
    let (facing, hands) = (heading(body.facing), place - vec2(0.0, 18.0));
    let ability = frame.predicted.ability(slot);
    match body.action() {
        Action::WindingUp | Action::Lunging => {
            let reach = if body.action() == Action::Lunging {
                42.0
            } else {
                16.0
            };
            canvas.sprite(
                "ghost-yard/icons#shove",
                at(hands + facing * reach)
                    .scale(0.56)
                    .rotate(facing.to_angle()),
            );
        }
        Action::Charging => {
            let charge = 1.0 - body.action_frames as f32 / tuning.ability_wind_up_frames as f32;
            canvas.glow(hands + facing * 34.0, 30.0 + 30.0 * charge, GOLD);
            pictures::icon(
                canvas,
                ability.name(),
                hands + facing * 34.0,
                28.0 + 20.0 * charge,
            );
        }
        Action::Free | Action::Reeling => {}
    }
    let flight_left = (body.snare.frames_left - tuning.snare_wait_frames) as f32
        / tuning.snare_flight_frames as f32;
    if flight_left > 0.0 {
        let below = layout::point(frame, body.snare.position);
        canvas.shadow(below, vec2(22.0, 10.0));
        let pose = at(below - vec2(0.0, 36.0 * ease::pulse(flight_left)))
            .scale(0.55)
            .rotate(flight_left * 9.0);
        canvas.sprite("ghost-yard/icons#snare", pose);
    }
    if body.rooted_frames > 0 {
        canvas.sprite("ghost-yard/jaws", at(place + vec2(0.0, 8.0)));
    }
}
