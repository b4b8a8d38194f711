//! Around the classic yard: each slot's score and ability, and the clock. A party borrows the
//! dials, the lamps and a touch screen's buttons.

use super::pictures;
use super::{Frame, film, gadgets, layout, phase_frames, reveal};
use crate::app::prelude::*;
use crate::sim::ghost_yard::Phase;

pub fn draw(canvas: &mut Canvas, frame: &Frame) {
    for slot in frame.predicted.slots() {
        plate(canvas, frame, slot);
    }
    progress(canvas, frame, Rect::new(96.0, 670.0, 282.0, 44.0), 19.0);
    if frame.predicted.phase() == Phase::Arena {
        clock(canvas, frame);
    }
    touch_buttons(canvas, frame);
}

/// The buttons of whoever plays by touch, while they work.
pub fn touch_buttons(canvas: &mut Canvas, frame: &Frame) {
    const RADIUS: f32 = layout::TOUCH_RADIUS - 8.0;
    let touches = |&slot: &Slot| frame.player(slot).device == Some(DeviceKind::Touch);
    let state = &frame.predicted;
    let Some(slot) = state.slots().find(touches).filter(|_| state.hunters_move()) else {
        return;
    };
    if state.phase() == Phase::Arena {
        ability_dial(canvas, frame, slot, layout::TOUCH_ABILITY, RADIUS);
    }
    pictures::dial(canvas, layout::TOUCH_SHOVE, RADIUS, 1.0, RED);
    pictures::icon(canvas, "shove", layout::TOUCH_SHOVE, 64.0);
}

fn plate(canvas: &mut Canvas, frame: &Frame, slot: Slot) {
    let x = |x| layout::side(slot, x);
    canvas.panel(centred((x(134.0), 54.0), 244.0, 88.0), DUSK);
    let name = Style::new(20.0)
        .color(canvas.slot_color(slot))
        .outlined()
        .elide();
    canvas.text(
        &frame.player(slot).name,
        centred((x(96.0), 34.0), 148.0, 28.0),
        name,
    );
    canvas.slot_badge(slot, vec2(x(58.0), 70.0), 14.0);
    let score = reveal::shown_score(frame, slot);
    canvas.text(
        score,
        centred((x(114.0), 69.0), 76.0, 56.0),
        Style::title(44.0).one_line(),
    );
    ability_dial(canvas, frame, slot, vec2(x(210.0), 52.0), 36.0);
    canvas.helping_hand(frame.tuning.help(slot), vec2(x(30.0), 92.0), 48.0);
    let key = pictures::key(frame.player(slot), "ability");
    if let Some(key) = key.filter(|_| frame.predicted.phase() == Phase::Arena) {
        pictures::keycap(canvas, key, centred((x(210.0), 100.0), 200.0, 28.0));
    }
}

/// How far a slot's ability has recharged, from 0 to 1.
pub fn charge(frame: &Frame, slot: Slot) -> f32 {
    let cooling = frame.predicted.body(slot).ability_cooldown_frames as f32;
    1.0 - cooling / gadgets::cooldown_frames(frame, slot)
}

pub fn ability_dial(canvas: &mut Canvas, frame: &Frame, slot: Slot, centre: Vec2, radius: f32) {
    let charged = charge(frame, slot);
    let is_ready = charged >= 1.0;
    pictures::dial(
        canvas,
        centre,
        radius,
        charged,
        if is_ready { GREEN } else { SKY },
    );
    canvas.group(
        at(centre).alpha(if is_ready { 1.0 } else { 0.4 }),
        |canvas| {
            pictures::icon(
                canvas,
                frame.predicted.ability(slot).name(),
                Vec2::ZERO,
                radius * 1.25,
            );
        },
    );
}

/// The round, and a lamp for each question of the match, `pitch` apart.
pub fn progress(canvas: &mut Canvas, frame: &Frame, rect: Rect, pitch: f32) {
    let (state, per_round) = (&frame.predicted, frame.tuning.questions_in(0));
    canvas.rounded(rect, 22.0, Paint::fill(NIGHT).inked());
    canvas.text(
        film::round_name(state),
        Rect::new(rect.x + 10.0, rect.y, 136.0, rect.h),
        Style::title(24.0).one_line(),
    );
    let current = i32::from(state.round) * per_round + i32::from(state.question_index);
    for question in 0..i32::from(frame.tuning.rounds()) * per_round {
        let color = if question <= current { GOLD } else { PLUM };
        let radius = if question == current { 8.0 } else { 5.5 };
        canvas.circle(
            vec2(rect.x + 162.0 + pitch * question as f32, rect.center().y),
            radius,
            color,
        );
    }
}

/// The time until the bell may come, and then the warning that it may.
fn clock(canvas: &mut Canvas, frame: &Frame) {
    let frames = phase_frames(frame);
    let left = 1.0 - frames / frame.tuning.last_call_frame().max(1) as f32;
    for slot in frame.predicted.slots() {
        let centre = vec2(layout::side(slot, 308.0), 56.0);
        if left > 0.0 {
            pictures::dial(canvas, centre, 36.0, left, GOLD);
            pictures::icon(canvas, "bell", centre, 40.0);
        } else {
            canvas.glow(centre, 70.0, RED);
            let swing = at(centre - vec2(0.0, 30.0))
                .anchor(0.5, 0.1)
                .scale(0.8)
                .rotate(0.4 * canvas.sway(4.0, 0.0));
            canvas.sprite("ghost-yard/icons#bell", swing);
        }
        // To either side of the platforms and their tags, where the fight is not.
        let (call, age) = if left > 0.0 {
            (tr!("ghost-yard-go"), frames)
        } else {
            (
                tr!("ghost-yard-last-call"),
                frames - frame.tuning.last_call_frame() as f32,
            )
        };
        let alpha = if left > 0.0 {
            (3.0 - age / 15.0).clamp(0.0, 1.0)
        } else {
            1.0
        };
        let pose = at((layout::side(slot, 306.0), 172.0))
            .scale(0.5 + ease::back(age / 10.0) / 2.0)
            .alpha(alpha);
        canvas.group(pose, |canvas| {
            canvas.text(
                call,
                centred(Vec2::ZERO, 270.0, 60.0),
                Style::title(40.0).one_line(),
            )
        });
    }
}
