//! A hunter in the arena, and the marks under and over it that say whose it is.

use std::f32::consts::TAU;

use super::pictures::{self, Face};
use super::puppet::Puppet;
use super::{Frame, gadgets, layout, phase_frames, reveal};
use crate::app::prelude::*;
use crate::sim::ghost_yard::{Action, Phase, ground};

/// The scale at which a hunter's art is as wide as its body.
const HUNTER_SCALE: f32 = 0.62;

/// A party's are drawn smaller, so that they hide less of each other.
const PARTY_SCALE: f32 = 0.54;

/// From a hunter's place to the sign above it, at either scale.
const HEAD_HEIGHT: f32 = 104.0;
const PARTY_HEAD_HEIGHT: f32 = 84.0;
const HAT_HEIGHT: f32 = 22.0;

/// The ring on the ground that is the hunter's body, and the way that it faces.
pub fn footing(canvas: &mut Canvas, frame: &Frame, slot: Slot, place: Vec2) {
    let (radius, color) = (layout::length(ground::BODY_RADIUS), canvas.slot_color(slot));
    if frame.tuning.is_party() {
        if frame.player(slot).device.is_some() {
            canvas.glow(place, radius * 2.4, color.with_alpha(0.7));
        }
        canvas.circle(place, radius + 3.0, Paint::fill(color).outline(3.0, INK));
        canvas.circle(place, radius - 8.0, INK.with_alpha(0.35));
    } else {
        canvas.circle(
            place,
            radius,
            Paint::fill(INK.with_alpha(0.35)).outline(4.0, color),
        );
    }
    // The helping hand's hearts circle at the edge of the reach that it gives.
    let (hearts, reach) = (
        frame.tuning.help(slot) as u8,
        layout::length(frame.tuning.extra_reach(slot)),
    );
    let turned = if canvas.comfort().reduced_motion {
        0.0
    } else {
        2.0 * canvas.time()
    };
    for heart in 0..hearts {
        let around = Vec2::from_angle(turned + TAU * f32::from(heart) / f32::from(hearts));
        canvas.heart(place + around * (radius + reach), 22.0);
    }
    if frame.predicted.hunters_move() {
        let facing = gadgets::heading(frame.predicted.body(slot).facing);
        let tip = [
            vec2(radius + 19.0, 0.0),
            vec2(radius + 2.0, 11.0),
            vec2(radius + 2.0, -11.0),
        ];
        canvas.polygon(
            &tip.map(|point| place + facing.rotate(point)),
            Paint::fill(color).outline(3.0, INK),
        );
    }
}

/// Whether a party's hunters have just been put back in their corners.
fn is_restarting(frame: &Frame) -> bool {
    frame.tuning.is_party() && matches!(frame.predicted.phase(), Phase::Title | Phase::Reading)
}

/// They spring up there, which draws the eye to the new place.
fn arrival(frame: &Frame) -> f32 {
    if is_restarting(frame) {
        0.5 + ease::back(phase_frames(frame) / 12.0) / 2.0
    } else {
        1.0
    }
}

pub fn figure(canvas: &mut Canvas, frame: &Frame, slot: Slot, place: Vec2, puppet: &Puppet) {
    let (state, body) = (&frame.predicted, frame.predicted.body(slot));
    let (facing, velocity) = (gadgets::heading(body.facing), layout::offset(body.velocity));
    let is_live = state.hunters_move();
    let mood = reveal::verdicts(frame).map(|verdicts| reveal::mood(verdicts[slot]));
    let (face, lean, squash) = match (mood, body.action()) {
        (Some(Mood::Sulk), _) => (Face::Sulk, 0.0, 0.08),
        (Some(Mood::Idle), _) => (Face::Idle, 0.0, 0.0),
        (Some(Mood::Gloat), _) => (Face::Gloat, 0.08 * canvas.sway(1.5, 0.0), 0.0),
        (None, Action::Reeling) => (Face::Hit, (velocity.x * 0.05).clamp(-0.5, 0.5), -0.06),
        (None, Action::WindingUp) => (Face::Effort, -0.2 * facing.x, 0.16),
        (None, Action::Lunging) => (Face::Effort, 0.35 * facing.x, -0.08),
        (None, Action::Charging) => (Face::Effort, 0.04 * canvas.sway(14.0, 0.0), 0.1),
        (None, Action::Free) if body.rooted_frames > 0 => {
            (Face::Sulk, 0.12 * canvas.sway(5.0, 0.0), 0.0)
        }
        (None, Action::Free) => (
            Face::Idle,
            velocity.x * 0.025,
            0.02 * canvas.sway(0.9, place.x),
        ),
    };
    let hop = if face == Face::Gloat {
        14.0 * canvas.sway(1.5, 0.0).abs()
    } else {
        0.0
    };
    let pace = if is_live {
        (velocity.length() / 3.0).min(1.0)
    } else {
        0.0
    };
    let step = pace * (puppet.stride * std::f32::consts::PI).sin();
    let feet = at(place + vec2(0.0, 14.0 - hop))
        .rotate(lean)
        .scale(arrival(frame))
        .squash(squash + 0.18 * puppet.jolt);
    let feet = feet.flash(if is_live {
        0.6 * puppet.jolt.powi(3)
    } else {
        0.0
    });
    canvas.group(feet, |canvas| {
        let is_party = frame.tuning.is_party();
        let scale = if is_party { PARTY_SCALE } else { HUNTER_SCALE };
        let pose = at(Vec2::ZERO).scale(scale).flip(facing.x < 0.0);
        if is_party {
            pictures::rim(canvas, state.player(slot).hunter(), slot, pose);
        }
        pictures::hunter(canvas, state.player(slot).hunter(), slot, face, step, pose);
    });
    if is_live && body.immune_frames > 0 {
        // A party's bubbles are more and last longer, and would fog the scrum.
        let (most, radius) = if frame.tuning.is_party() {
            (0.6, 52.0)
        } else {
            (1.0, 58.0)
        };
        let strength = (body.immune_frames as f32 / 10.0).min(most);
        let bubble = Paint::fill(SKY.with_alpha(0.2 * strength))
            .outline(3.0, WHITE.with_alpha(0.8 * strength));
        canvas.circle(place - vec2(0.0, 32.0), radius, bubble);
    }
}

/// What floats over a hunter's head: its slot's sign, stars, or news of its hunch.
pub fn overhead(canvas: &mut Canvas, frame: &Frame, slot: Slot, place: Vec2) {
    let height = if frame.tuning.is_party() {
        PARTY_HEAD_HEIGHT
    } else {
        HEAD_HEIGHT
    };
    let height = height + canvas.slot_hat(slot).map_or(0.0, |_| HAT_HEIGHT);
    let (state, head) = (&frame.predicted, place - vec2(0.0, height));
    if state.hunters_move() && state.body(slot).action() == Action::Reeling {
        for star in 0..3 {
            let around = Vec2::from_angle(phase_frames(frame) * 0.25 + 2.1 * star as f32);
            pictures::icon(
                canvas,
                "star",
                head + vec2(0.0, 20.0) + around * vec2(34.0, 10.0),
                22.0,
            );
        }
    }
    match state.phase() {
        _ if frame.tuning.is_party() => party_marks(canvas, frame, slot, place, head),
        Phase::Reading => hunch_bubble(canvas, frame, slot, head),
        _ => canvas.slot_badge(slot, head, 10.0),
    }
    if state.phase() == Phase::Arena {
        late_hunch(canvas, frame, slot, head + vec2(38.0, -10.0));
    }
}

/// The people at this machine get a pin, unless they are so many that pins would hide the scrum.
fn party_marks(canvas: &mut Canvas, frame: &Frame, slot: Slot, place: Vec2, head: Vec2) {
    let stands_out = frame.people_here().count() <= 2 || is_restarting(frame);
    if frame.player(slot).device.is_some() && stands_out {
        let sign = head - vec2(0.0, 18.0 + 3.0 * canvas.sway(1.6, 0.0));
        canvas.arrow(
            sign + vec2(0.0, 22.0),
            11.0,
            2,
            Paint::fill(canvas.slot_color(slot)).outline(3.0, WHITE),
        );
        canvas.circle(sign, 20.0, Paint::fill(INK).outline(3.0, WHITE));
        canvas.slot_badge(slot, sign, 13.0);
    } else {
        // On its own, a sign is lost among the stars and hats of a scrum.
        let sign = head - vec2(0.0, 6.0);
        canvas.circle(
            sign,
            17.0,
            Paint::fill(INK).outline(2.0, WHITE.with_alpha(0.6)),
        );
        canvas.slot_badge(slot, sign, 11.5);
    }
    if is_restarting(frame) {
        name_tag(canvas, frame, slot, place + vec2(0.0, 48.0));
    }
    if frame.predicted.phase() == Phase::Reading {
        // On the side that is away from the cards.
        let outward = (place.x - layout::BOARD.x).signum();
        thought(canvas, frame, slot, head + vec2(50.0 * outward, 4.0), 24.0);
    }
}

fn name_tag(canvas: &mut Canvas, frame: &Frame, slot: Slot, centre: Vec2) {
    let is_alone_here = frame.lone_person() == Some(slot);
    let name = if is_alone_here {
        tr!("ghost-yard-you")
    } else {
        frame.player(slot).name.clone()
    };
    let tag = centred(
        centre,
        (canvas.text_width(&name, 20.0) + 26.0).min(136.0),
        32.0,
    );
    canvas.rounded(
        tag,
        16.0,
        Paint::fill(canvas.slot_color(slot)).outline(3.0, INK),
    );
    canvas.text(
        name,
        centred(centre, tag.w - 14.0, tag.h),
        Style::new(20.0).color(INK).one_line().elide(),
    );
}

/// How long a helped hunter's hunch still follows its feet (P5).
fn late_hunch(canvas: &mut Canvas, frame: &Frame, slot: Slot, centre: Vec2) {
    let last_frame = frame.tuning.late_hunch_frame(slot);
    if frame.predicted.frame < last_frame {
        pictures::dial(
            canvas,
            centre,
            19.0,
            1.0 - phase_frames(frame) / last_frame as f32,
            canvas.slot_color(slot),
        );
        pictures::icon(canvas, "hunch", centre, 22.0);
    }
}

/// A bubble that shows whether a slot has a hunch, and never which.
fn thought(canvas: &mut Canvas, frame: &Frame, slot: Slot, centre: Vec2, radius: f32) {
    let has_hunch = frame.predicted.player(slot).has_hunch();
    if has_hunch {
        canvas.glow(centre, radius * 80.0 / 34.0, GOLD.with_alpha(0.7));
    }
    canvas.circle(centre, radius, Paint::fill(CREAM).inked());
    let icon = if has_hunch { "hunch" } else { "question" };
    pictures::icon(canvas, icon, centre, radius * 50.0 / 34.0);
}

fn hunch_bubble(canvas: &mut Canvas, frame: &Frame, slot: Slot, head: Vec2) {
    let centre = head - vec2(0.0, 26.0 + 3.0 * canvas.sway(0.8, 0.0));
    canvas.circle(
        head + vec2(0.0, 12.0),
        7.0,
        Paint::fill(CREAM).outline(3.0, INK),
    );
    thought(canvas, frame, slot, centre, 34.0);
    let has_hunch = frame.predicted.player(slot).has_hunch();
    let note = match (has_hunch, frame.player(slot).device) {
        (true, _) => tr!("ghost-yard-hunch-locked"),
        (false, None) => return,
        (false, Some(DeviceKind::Keys | DeviceKind::Pad)) => tr!("ghost-yard-hunch-press"),
        (false, Some(_)) => tr!("ghost-yard-hunch-point"),
    };
    let rect = centred(head + vec2(0.0, 180.0), 226.0, 66.0);
    canvas.panel(rect, NIGHT);
    canvas.text(note, rect.inset(8.0), Style::new(20.0));
}
