//! What a party's screen tells everyone: what to do now, the question, what pays, and the proof.

use super::{Frame, asking, film, hud, is_parading, layout, phase_frames, pictures, proof, reveal};
use crate::app::prelude::*;
use crate::sim::ghost_yard::Phase;

/// Above the board, between the hunters who start in its corners.
const BANNER: Rect = Rect::new(436.0, 6.0, 408.0, 66.0);

pub const QUESTION: Rect = Rect {
    h: 246.0,
    ..layout::QUIZ
};

/// For what pays, and then for the proof.
const PAGE: Rect = Rect {
    y: 272.0,
    h: 378.0,
    ..layout::QUIZ
};

const PROGRESS: Rect = Rect {
    y: 666.0,
    h: 44.0,
    ..layout::QUIZ
};

const PAY_LINE_HEIGHT: f32 = 46.0;

/// All of it goes under the hunters and the ghosts.
pub fn draw(canvas: &mut Canvas, frame: &Frame) {
    let state = &frame.predicted;
    hud::progress(canvas, frame, PROGRESS, 15.5);
    banner(canvas, frame);
    if is_parading(frame) {
        return sweets_note(canvas, frame);
    }
    let arrived = match state.phase() {
        Phase::Reading => ease::back(phase_frames(frame) / 12.0),
        _ => 1.0,
    };
    canvas.group(at((-340.0 * (1.0 - arrived), 0.0)), |canvas| {
        asking::tall_board(
            canvas,
            state.question().topic(),
            state.question().subject,
            QUESTION,
        );
    });
    if reveal::verdicts(frame).is_some() {
        proof::draw(canvas, frame, PAGE, reveal::frames_told(frame));
    } else if matches!(state.phase(), Phase::Arena | Phase::Reveal) {
        pay_table(canvas, frame);
    }
}

/// What to do now, beside the time that is left to do it.
fn banner(canvas: &mut Canvas, frame: &Frame) {
    let (state, frames) = (&frame.predicted, phase_frames(frame));
    let left_until = |end: i32| 1.0 - frames / end.max(1) as f32;
    let (words, icon, left) = match state.phase() {
        Phase::Title => (tr!("ghost-yard-watch"), "anyone", 1.0),
        Phase::Parade => (tr!("ghost-yard-watch"), "anyone", left_until(state.ends_at)),
        Phase::Reading => (hunch_prompt(frame), "hunch", left_until(state.ends_at)),
        Phase::Arena if state.frame < frame.tuning.last_call_frame() => (
            tr!("ghost-yard-stand"),
            "bell",
            left_until(frame.tuning.last_call_frame()),
        ),
        Phase::Arena => return alarm(canvas, tr!("ghost-yard-last-call"), RED),
        Phase::Reveal if reveal::verdicts(frame).is_none() => {
            return alarm(canvas, tr!("ghost-yard-freeze"), PLUM);
        }
        _ => return,
    };
    canvas.panel(BANNER, PLUM);
    let (clock, room) = banner_parts();
    pictures::dial(canvas, clock, 33.0, left, GOLD);
    pictures::icon(canvas, icon, clock, 38.0);
    canvas.text(words, room, Style::new(24.0).outlined());
}

/// The middle of the banner's clock, and the room for its words.
fn banner_parts() -> (Vec2, Rect) {
    let room = Rect::new(
        BANNER.x + 74.0,
        BANNER.y + 2.0,
        BANNER.w - 86.0,
        BANNER.h - 4.0,
    );
    (vec2(BANNER.x + 36.0, BANNER.center().y), room)
}

/// The banner with a swinging bell.
fn alarm(canvas: &mut Canvas, words: Phrase, color: Color) {
    let (clock, room) = banner_parts();
    canvas.panel(BANNER, color);
    canvas.glow(clock, 70.0, GOLD);
    let swing = at(clock - vec2(0.0, 32.0)).anchor(0.5, 0.1).scale(0.85);
    canvas.sprite(
        "ghost-yard/icons#bell",
        swing.rotate(0.4 * canvas.sway(4.0, 0.0)),
    );
    canvas.text(words, room, Style::title(38.0).one_line());
}

fn hunch_prompt(frame: &Frame) -> Phrase {
    let presses = |slot| {
        matches!(
            frame.player(slot).device,
            Some(DeviceKind::Keys | DeviceKind::Pad)
        )
    };
    if frame.people_here().any(presses) {
        tr!("ghost-yard-hunch-press")
    } else {
        tr!("ghost-yard-hunch-point")
    }
}

/// Below the ghosts' lanes.
fn sweets_note(canvas: &mut Canvas, frame: &Frame) {
    let rect = Rect {
        y: 584.0,
        h: 66.0,
        ..layout::QUIZ
    };
    canvas.panel(rect, DUSK);
    pictures::sweet(canvas, 0, at((rect.x + 40.0, rect.center().y)).scale(0.58));
    let words = Rect::new(rect.x + 74.0, rect.y + 4.0, rect.w - 138.0, rect.h - 8.0);
    canvas.text(
        tr!("ghost-yard-grab-sweets"),
        words,
        Style::new(21.0).left(),
    );
    points(canvas, frame.tuning.sweet_points, rect);
}

/// What the true platform pays each of a crowd, and one who was thrown off it (G32).
fn pay_table(canvas: &mut Canvas, frame: &Frame) {
    let (tuning, players) = (&frame.tuning, frame.predicted.player_count());
    let page = Rect {
        h: 66.0 + PAY_LINE_HEIGHT * (players + 2) as f32,
        ..PAGE
    };
    canvas.panel(page, DUSK);
    let heading = Rect::new(page.x + 12.0, page.y + 12.0, page.w - 24.0, 38.0);
    canvas.text(
        tr!("ghost-yard-pays"),
        heading,
        Style::title(23.0).one_line(),
    );
    let line = |canvas: &mut Canvas, index: usize, worth: i32| {
        let y = page.y + 56.0 + PAY_LINE_HEIGHT * index as f32;
        let rect = Rect::new(heading.x, y, heading.w, PAY_LINE_HEIGHT - 5.0);
        canvas.rounded(rect, 14.0, NIGHT);
        points(canvas, worth, rect);
        vec2(rect.x + 26.0, rect.center().y)
    };
    for crowd in 1..=players {
        let first = line(canvas, crowd - 1, tuning.platform_points(crowd));
        for head in 0..crowd {
            pictures::icon(canvas, "hunter", first + Vec2::X * 36.0 * head as f32, 36.0);
        }
    }
    let others = [
        (
            "shove",
            tr!("ghost-yard-thrown-off"),
            tuning.thrown_off_points,
        ),
        (
            "hunch",
            tr!("ghost-yard-hunch-right"),
            tuning.right_hunch_points(),
        ),
    ];
    for (index, (icon, words, worth)) in others.into_iter().enumerate() {
        let first = line(canvas, players + index, worth);
        pictures::icon(canvas, icon, first, 34.0);
        let room = Rect::new(first.x + 24.0, first.y - 18.0, 172.0, 36.0);
        canvas.text(words, room, Style::new(19.0).left().one_line());
    }
}

/// At the right of a line.
fn points(canvas: &mut Canvas, worth: i32, line: Rect) {
    let room = Rect {
        x: line.right() - 66.0,
        w: 56.0,
        ..line
    };
    canvas.text(
        format!("+{worth}"),
        room,
        Style::title(27.0).right().one_line(),
    );
}

/// The round's name, or the word to go, in the middle of the board.
pub fn draw_call(canvas: &mut Canvas, frame: &Frame) {
    const GO_FRAMES: i32 = 36;
    let (state, frames) = (&frame.predicted, phase_frames(frame));
    let (words, last_frame) = match state.phase() {
        Phase::Title => (film::round_name(state), state.ends_at),
        Phase::Arena if state.frame < GO_FRAMES => (tr!("ghost-yard-go"), GO_FRAMES),
        _ => return,
    };
    let shown = ease::back(frames / 12.0).min(ease::out((last_frame as f32 - frames) / 12.0));
    canvas.group(
        at(layout::BOARD).scale(0.5 + shown / 2.0).alpha(shown),
        |canvas| {
            canvas.text(
                words,
                centred(Vec2::ZERO, 520.0, 130.0),
                Style::title(92.0).one_line(),
            );
        },
    );
}
