//! Around the arena: each seat's score and ability, the clock, and a touch screen's buttons.

use super::pictures;
use super::{Frame, film, gadgets, layout, phase_frames, reveal};
use crate::app::prelude::*;
use crate::sim::ghost_yard::{Phase, ROUNDS};

pub fn draw(canvas: &mut Canvas, frame: &Frame) {
    for seat in Seat::BOTH {
        plate(canvas, frame, seat);
    }
    progress(canvas, frame);
    if frame.predicted.phase() != Phase::Arena {
        return;
    }
    clock(canvas, frame);
    for seat in Seat::BOTH
        .into_iter()
        .filter(|&seat| frame.player(seat).device == Some(DeviceKind::Touch))
    {
        ability_dial(
            canvas,
            frame,
            seat,
            layout::TOUCH_ABILITY,
            layout::TOUCH_RADIUS - 8.0,
        );
        pictures::dial(
            canvas,
            layout::TOUCH_SHOVE,
            layout::TOUCH_RADIUS - 8.0,
            1.0,
            RED,
        );
        pictures::icon(canvas, "shove", layout::TOUCH_SHOVE, 64.0);
    }
}

fn plate(canvas: &mut Canvas, frame: &Frame, seat: Seat) {
    let x = |x| layout::side(seat, x);
    canvas.panel(centred((x(134.0), 54.0), 244.0, 88.0), DUSK);
    let name = Style::new(20.0)
        .color(palette::seat(seat))
        .outlined()
        .elide();
    canvas.text(
        &frame.player(seat).name,
        centred((x(96.0), 34.0), 148.0, 28.0),
        name,
    );
    canvas.seat_badge(seat, vec2(x(58.0), 70.0), 14.0);
    let score = reveal::shown_score(frame, seat);
    canvas.text(
        score,
        centred((x(114.0), 69.0), 76.0, 56.0),
        Style::title(44.0).one_line(),
    );
    ability_dial(canvas, frame, seat, vec2(x(210.0), 52.0), 36.0);
    let player = frame.player(seat);
    let has_button = player
        .device
        .is_some_and(|device| device != DeviceKind::Touch);
    if let Some(key) = player
        .binding("ability")
        .filter(|_| has_button && frame.predicted.phase() == Phase::Arena)
    {
        let width = (canvas.text_width(&key, 15.0) + 24.0).max(32.0);
        canvas.keycap(key, centred((x(210.0), 100.0), width, 28.0));
    }
}

fn ability_dial(canvas: &mut Canvas, frame: &Frame, seat: Seat, centre: Vec2, radius: f32) {
    let cooling = frame.predicted.body(seat.into()).ability_cooldown_frames as f32;
    let charged = 1.0 - cooling / gadgets::cooldown_frames(frame, seat);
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
                frame.predicted.ability(seat.into()).name(),
                Vec2::ZERO,
                radius * 1.25,
            );
        },
    );
}

/// The round, and a lamp for each question of the match.
fn progress(canvas: &mut Canvas, frame: &Frame) {
    let (state, per_round) = (&frame.predicted, frame.tuning.questions_per_round);
    let rect = Rect::new(96.0, 670.0, 282.0, 44.0);
    canvas.rounded(rect, 22.0, Paint::fill(NIGHT).inked());
    canvas.text(
        film::round_name(state),
        Rect::new(rect.x + 10.0, rect.y, 136.0, rect.h),
        Style::title(24.0).one_line(),
    );
    let current = i32::from(state.round) * per_round + i32::from(state.question_index);
    for question in 0..i32::from(ROUNDS) * per_round {
        let color = if question <= current { GOLD } else { PLUM };
        let radius = if question == current { 8.0 } else { 5.5 };
        canvas.circle(
            vec2(rect.x + 162.0 + 19.0 * question as f32, rect.center().y),
            radius,
            color,
        );
    }
}

/// The time until the bell may come, and then the warning that it may.
fn clock(canvas: &mut Canvas, frame: &Frame) {
    let frames = phase_frames(frame);
    let left = 1.0 - frames / frame.tuning.last_call_frame().max(1) as f32;
    for seat in Seat::BOTH {
        let centre = vec2(layout::side(seat, 308.0), 56.0);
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
        let pose = at((layout::side(seat, 306.0), 172.0))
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
