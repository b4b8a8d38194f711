//! The platforms: their answers, who is on them, and what they would pay.

use std::f32::consts::{PI, TAU};

use super::{Frame, asking, is_parading, layout, pictures, reveal};
use crate::app::prelude::*;
use crate::sim::ghost_yard::{Direction, Phase};

/// A party's sign starts to come out when a hunter is this near its platform.
const SIGN_RANGE: f32 = 130.0;

/// `hunters` is where they are drawn.
pub fn draw(canvas: &mut Canvas, frame: &Frame, hunters: &[Vec2]) {
    if is_parading(frame) {
        return;
    }
    carousel_arms(canvas, frame);
    canvas.group(at(Vec2::ZERO).alpha(asking::flight(frame)), |canvas| {
        for direction in Direction::ALL {
            platform(canvas, frame, direction);
            if frame.tuning.is_party() {
                sign(canvas, frame, direction, hunters);
            }
        }
    });
}

/// The arms that carry a carousel's platforms, and arrows for the way that they go.
fn carousel_arms(canvas: &mut Canvas, frame: &Frame) {
    let way = frame.predicted.platform_speed(&frame.tuning).signum() as f32;
    if way == 0.0 {
        return;
    }
    for direction in Direction::ALL {
        let tip = layout::platform(frame, direction);
        canvas.group(at(Vec2::ZERO).alpha(asking::flight(frame)), |canvas| {
            canvas.line(layout::BOARD, tip, 22.0, INK);
            canvas.line(layout::BOARD, tip, 14.0, GOLD);
        });
        let between = Vec2::from_angle(TAU / 8.0).rotate(tip - layout::BOARD);
        let pose = at(layout::BOARD + between).rotate((between.perp() * way).to_angle());
        canvas.sprite("ghost-yard/icons#then", pose.scale(0.75));
    }
}

fn platform(canvas: &mut Canvas, frame: &Frame, direction: Direction) {
    let (state, centre) = (&frame.predicted, layout::platform(frame, direction));
    let radius = layout::length(frame.tuning.platform_radius());
    let is_true = is_true(frame, direction);
    if is_true == Some(true) {
        canvas.glow(centre, 150.0, GREEN);
    }
    canvas.sprite("ghost-yard/platform", at(centre).scale(radius / 60.0));
    if is_true == Some(true) {
        canvas.circle(
            centre,
            radius * 0.82,
            Paint::fill(GREEN).fade_to(DEEP_GREEN),
        );
    }
    // The rim lights up for whoever is on it, which is hard to judge at its edge.
    let is_on = |&slot: &Slot| state.platform_under(&frame.tuning, slot) == Some(direction);
    let share = TAU / state.crowd_on(&frame.tuning, direction).max(1) as f32;
    for (index, slot) in state.slots().filter(is_on).enumerate() {
        let from = (PI + share * index as f32) % TAU;
        canvas.arc(
            centre,
            radius - 5.0,
            9.0,
            from,
            share,
            canvas.slot_color(slot),
        );
    }
    if state.phase() == Phase::Reading {
        return;
    }
    if is_true.is_none() && !frame.tuning.is_party() {
        signpost(canvas, frame, direction, radius);
    }
    canvas.group(
        at(centre).alpha(if is_true == Some(false) { 0.35 } else { 1.0 }),
        |canvas| {
            asking::answer(
                canvas,
                state.question(),
                direction,
                Vec2::ZERO,
                asking::ON_PLATFORM,
            )
        },
    );
    // A rival's hunch is theirs until the verdict, whatever the prediction says.
    let known = if is_true.is_some() {
        &frame.confirmed
    } else {
        state
    };
    for slot in state.slots() {
        let place = beside(frame, slot, centre, radius);
        if known.player(slot).hunch() == Some(direction)
            && (is_true.is_some() || frame.viewer.knows(slot))
        {
            canvas.slot_badge(slot, place, 20.0);
            pictures::icon(canvas, "hunch", place, 30.0);
        }
    }
}

/// Where a slot's hunch is marked beside a platform.
fn beside(frame: &Frame, slot: Slot, centre: Vec2, radius: f32) -> Vec2 {
    if !frame.tuning.is_party() {
        return vec2(
            layout::side(slot, centre.x - radius - 18.0),
            centre.y + 14.0,
        );
    }
    // Along the lower rim, which the hunters who stand there don't hide.
    let angle = PI * (0.8 - 0.2 * slot.index() as f32);
    centre + Vec2::from_angle(angle) * (radius + 12.0)
}

/// A platform's answer in words, on a tag beside it, since a hunter who stands there hides the picture.
fn signpost(canvas: &mut Canvas, frame: &Frame, direction: Direction, radius: f32) {
    const SIZE: f32 = 22.0;
    let Some(words) = asking::answer_words(frame.predicted.question(), direction) else {
        return;
    };
    // They take turns, so that neither slot's side has them all.
    let side = [-1.0, 1.0, -1.0, 1.0][direction as usize];
    let width = (canvas.text_width(&words, SIZE) + 24.0).min(136.0);
    let rim = layout::platform(frame, direction) + vec2(side * radius, -24.0);
    let tag = centred(rim + Vec2::X * side * (width / 2.0 + 4.0), width, 36.0);
    let point = [vec2(-14.0, 6.0), vec2(10.0, -10.0), vec2(10.0, 14.0)];
    canvas.polygon(
        &point.map(|corner| rim + corner * vec2(side, 1.0)),
        Paint::fill(CREAM).outline(3.0, INK),
    );
    canvas.rounded(tag, 12.0, Paint::fill(CREAM).outline(3.0, INK));
    canvas.text(
        words,
        centred(tag.center(), width - 10.0, tag.h),
        Style::new(SIZE).color(INK).one_line(),
    );
}

/// Beside a platform that hunters hide: its answer again, and what it pays them if true (G32).
fn sign(canvas: &mut Canvas, frame: &Frame, direction: Direction, hunters: &[Vec2]) {
    let (state, centre) = (&frame.predicted, layout::platform(frame, direction));
    let nearest = (hunters.iter().map(|hunter| hunter.distance(centre))).fold(f32::MAX, f32::min);
    let (shown, color) = match is_true(frame, direction) {
        Some(false) => return,
        Some(true) => (1.0, DEEP_GREEN),
        None => (ease::smooth((SIGN_RANGE - nearest) / 40.0), DUSK),
    };
    let outward = (centre - layout::BOARD).normalize_or_zero();
    let place = centre + outward * 72.0 + outward.perp() * 98.0;
    canvas.group(at(place).scale(0.6 + 0.4 * shown).alpha(shown), |canvas| {
        canvas.circle(Vec2::ZERO, 34.0, Paint::fill(color).outline(4.0, CREAM));
        asking::answer(canvas, state.question(), direction, Vec2::ZERO, 54.0);
        let points = frame
            .tuning
            .platform_points(state.crowd_on(&frame.tuning, direction));
        let tag = centred((0.0, 40.0), 54.0, 28.0);
        canvas.rounded(tag, 14.0, Paint::fill(GOLD).outline(3.0, INK));
        canvas.text(
            format!("+{points}"),
            tag,
            Style::new(21.0).color(INK).one_line(),
        );
    });
}

/// Whether a platform's answer is the true one, once that may be shown.
fn is_true(frame: &Frame, direction: Direction) -> Option<bool> {
    reveal::verdicts(frame).map(|_| frame.confirmed.question().truth() == Some(direction))
}
