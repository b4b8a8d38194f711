//! The top of the screen: each side with its people and its score, and the round and the clock.

use super::pieces::{self, Look};
use super::playback::Playback;
use super::{acting, layout, wording};
use crate::app::prelude::*;
use crate::sim::trial::{Board, Side, Trial, Unit, amounts};
use crate::sim::{FRAMES_PER_SECOND, Help};

/// The clock turns red, and ticks, for this many seconds.
pub const LAST_SECONDS: u32 = 5;
/// The size of a side's name.
pub const SIDE_TYPE: f32 = 21.0;
/// What a side must score to win.
const GOAL: usize = 3;

/// The whole seconds left, if the turn is timed. The clock waits until the turn before has been
/// shown: following the confirmed board would give the last roll away.
pub fn seconds_left(frame: &Frame<Trial>, playback: &Playback) -> Option<u32> {
    let frames = frame.confirmed.frames_left(&frame.tuning)?;
    let is_due = playback.animation.is_none() && playback.mover.is_some();
    is_due.then_some(frames.div_ceil(FRAMES_PER_SECOND))
}

pub fn draw(canvas: &mut Canvas, frame: &Frame<Trial>, playback: &Playback) {
    for side in Side::ALL {
        plate(canvas, &playback.board, side);
    }
    for slot in playback.board.slots() {
        person(canvas, frame, playback, slot);
    }
    round(canvas, frame, playback);
    notices(canvas, frame, &playback.board);
}

/// A side's colour.
pub fn colour(side: Side) -> Color {
    match side {
        Side::Survivors => mix(DEEP_GREEN, NIGHT, 0.35),
        Side::Horrors => mix(PLUM, RED, 0.2),
    }
}

fn plate(canvas: &mut Canvas, board: &Board, side: Side) {
    let paint = Paint::fill(colour(side)).fade_to(mix(colour(side), INK, 0.3));
    canvas.rounded(layout::team(side).inset(-2.0), 18.0, paint.inked());
    let [name, score] = layout::team_heading(side);
    canvas.text(
        wording::name(side.name()),
        name,
        Style::new(SIDE_TYPE).outlined().left().one_line(),
    );
    for place in 0..GOAL {
        let (centre, is_won) = (
            score.column(place, GOAL, 0.0).center(),
            (place as i32) < board.score(side),
        );
        canvas.circle(
            centre,
            13.0,
            Paint::fill(if is_won { GOLD } else { NIGHT }).outline(2.0, INK),
        );
        let icon = if side == Side::Survivors {
            "repair"
        } else {
            "cleaver"
        };
        let (alpha, size) = if is_won { (1.0, 28.0) } else { (0.35, 18.0) };
        pieces::icon(canvas, icon, at(centre).alpha(alpha), size);
    }
}

/// A person's units, sign, name and help, and whether they play now or next.
fn person(canvas: &mut Canvas, frame: &Frame<Trial>, playback: &Playback, slot: Slot) {
    let (board, colour) = (&playback.board, canvas.slot_color(slot));
    let (rect, is_mover) = (layout::person(board, slot), playback.mover == Some(slot));
    let (paper, ink) = if is_mover {
        (CREAM, INK)
    } else {
        (NIGHT, colour)
    };
    canvas.rounded(
        rect,
        12.0,
        Paint::fill(paper).outline(3.0, if is_mover { colour } else { INK }),
    );
    let mut left = rect.x;
    for unit in Unit::ALL
        .into_iter()
        .filter(|&unit| board.owner(unit) == slot)
    {
        face(canvas, playback, unit, layout::face(board, unit));
        left = layout::face(board, unit).right();
    }
    let line = Rect::new(left + 3.0, rect.y, rect.right() - left - 8.0, rect.h);
    // Help goes beside the name if there is room, and otherwise hangs from the corners.
    let (line, hand, clover) = match board.help(slot) {
        Help::Off => (line, Vec2::ZERO, Vec2::ZERO),
        _ if line.w > 200.0 => (
            Rect {
                w: line.w - 92.0,
                ..line
            },
            vec2(rect.right() - 72.0, rect.y + 17.0),
            vec2(rect.right() - 32.0, rect.y + 22.0),
        ),
        _ => (
            Rect {
                h: line.h - 12.0,
                ..line
            },
            vec2(rect.right() - 19.0, rect.bottom() - 1.0),
            vec2(rect.x + 12.0, rect.bottom() + 3.0),
        ),
    };
    canvas.slot_badge(slot, vec2(line.x + 11.0, line.center().y), 9.0);
    let name = Rect {
        x: line.x + 24.0,
        w: line.w - 24.0,
        ..line
    };
    let size = if name.w > 120.0 { 22.0 } else { 18.0 };
    canvas.text(
        wording::player(frame, slot),
        name,
        Style::new(size).color(ink).left().one_line().elide(),
    );
    helping_hand(canvas, board, slot, hand, clover);

    let is_next =
        playback.next == Some(slot) && playback.mover.is_some() && frame.players.len() > 2;
    if is_mover || is_next {
        let (text, paper) = if is_mover {
            (tr!("trial-playing"), GOLD)
        } else {
            (tr!("trial-next"), mix(CREAM, PLUM, 0.25))
        };
        let width = canvas.text_width(&text, 15.0) + 20.0;
        let tag = Rect::new(name.x - 24.0, rect.bottom() - 7.0, width, 22.0);
        canvas.rounded(tag, 11.0, Paint::fill(paper).outline(2.5, INK));
        canvas.text(text, tag, Style::new(15.0).color(INK).one_line());
    }
}

/// The helping hand, and the clovers that are left of it (P5).
fn helping_hand(canvas: &mut Canvas, board: &Board, slot: Slot, hand: Vec2, clover: Vec2) {
    canvas.helping_hand(board.help(slot), hand, 34.0);
    if board.clovers(slot) > 0 {
        pieces::icon(canvas, "clover", at(clover), 27.0);
        pieces::count(canvas, clover + vec2(16.0, 4.0), board.clovers(slot));
    }
}

/// A unit's head in a window, dimmed once it has played.
pub fn face(canvas: &mut Canvas, playback: &Playback, unit: Unit, window: Rect) {
    let (board, radius) = (&playback.board, window.w * 0.24);
    canvas.rounded(
        window,
        radius,
        Paint::fill(canvas.slot_color(board.owner(unit))).outline(2.0, INK),
    );
    let is_gone = !board[unit].in_play() && !board.is_spirit(unit);
    let look = if is_gone {
        Look::Sad
    } else {
        acting::look(playback, unit, canvas.time())
    };
    let pose = at(window.center() + vec2(0.0, window.h * 0.74)).scale(window.w / 108.0);
    canvas.clipped(window.inset(1.5), |canvas| {
        pieces::figure(canvas, unit, playback.is_spirit(unit), look, pose)
    });
    if !board.is_ready(unit) && playback.actor != Some(unit) && board.winner().is_none() {
        canvas.rounded(
            window,
            radius,
            INK.with_alpha(if is_gone { 0.75 } else { 0.5 }),
        );
    }
}

fn round(canvas: &mut Canvas, frame: &Frame<Trial>, playback: &Playback) {
    let (rect, round) = (layout::ROUND, playback.board.round());
    canvas.panel(rect, PLUM);
    let mut label = rect.inset(6.0);
    if let Some(seconds) = seconds_left(frame, playback) {
        let centre = vec2(rect.right() - 24.0, rect.center().y + 2.0);
        let whole = frame.confirmed.turn_frames(&frame.tuning) / FRAMES_PER_SECOND;
        let sweep = seconds as f32 / whole as f32 * std::f32::consts::TAU;
        canvas.circle(centre, 28.0, INK);
        canvas.arc(
            centre,
            22.0,
            6.0,
            0.0,
            sweep,
            if seconds <= LAST_SECONDS { RED } else { GOLD },
        );
        canvas.text(
            seconds.to_string(),
            centred(centre, 38.0, 30.0),
            Style::new(21.0).one_line(),
        );
        label.w -= 46.0;
    }
    let text = match frame.tuning.last_round() {
        _ if round == 0 => tr!("trial-before"),
        Some(last) => tr!("trial-round-of", n = round, last = last),
        None => tr!("trial-round", n = round),
    };
    canvas.text(text, label, Style::title(26.0).one_line());
}

fn notices(canvas: &mut Canvas, frame: &Frame<Trial>, board: &Board) {
    let mut notice = |rect: Rect, icon, text: Phrase, colour| {
        canvas.rounded(rect, rect.h / 2.0, Paint::fill(colour).outline(3.0, INK));
        pieces::icon(canvas, icon, at((rect.x + 18.0, rect.center().y)), 26.0);
        let line = Rect::new(rect.x + 32.0, rect.y, rect.w - 40.0, rect.h);
        canvas.text(text, line, Style::new(16.0).one_line());
    };
    match board.hex() {
        Some(hex) => notice(layout::HEX, hex.name(), wording::name(hex.name()), NIGHT),
        None => notice(layout::HEX, "cleanse", tr!("trial-hex-none"), NIGHT),
    }
    let rounds_left = frame.tuning.first_collapse().saturating_sub(board.round());
    let (text, colour) = match amounts::collapse(&frame.tuning, board.round()) {
        0 => (tr!("trial-collapse-in", n = rounds_left), NIGHT),
        _ if frame.tuning.is_short() => (tr!("trial-collapse-last"), RED),
        damage => (tr!("trial-collapse-now", n = damage), RED),
    };
    notice(layout::COLLAPSE, "collapse", text, colour);
}

/// Explains what a mouse points at, up here.
pub fn explain(canvas: &mut Canvas, frame: &Frame<Trial>, board: &Board, pointer: Vec2) {
    let faces = Unit::ALL.map(|unit| (wording::kind(board, unit), layout::face(board, unit)));
    let hex = board.hex().map(|hex| (hex.name(), layout::HEX));
    let helped = board.slots().filter(|&slot| board.help(slot) != Help::Off);
    let mut things = (faces
        .into_iter()
        .chain(hex)
        .chain([("collapse", layout::COLLAPSE)]))
    .chain(helped.map(|slot| ("clover", layout::person(board, slot))));
    if let Some((name, rect)) = things.find(|(_, rect)| rect.contains(pointer)) {
        pieces::note(
            canvas,
            wording::explained(name, &frame.tuning),
            vec2(rect.center().x, 104.0),
            CREAM,
        );
    }
}
