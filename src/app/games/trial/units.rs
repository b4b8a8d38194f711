//! The units on the board, each with its player's sign and name, its health and what it carries.

use super::playback::Playback;
use super::{acting, layout, pieces, wording};
use crate::app::prelude::*;
use crate::sim::trial::{Board, Side, Trial, Unit};

/// Draws them from back to front. Those that are `lit` may play now, or are playing.
pub fn draw(canvas: &mut Canvas, frame: &Frame<Trial>, playback: &Playback, lit: &[Unit]) {
    let mut back_to_front = Unit::ALL;
    back_to_front.sort_by_key(|&unit| playback.feet[unit as usize].y as i32);
    let board = &playback.board;
    // Names go over all the figures of a row, and the row stands in front of the Totem.
    let is_in_row = |unit: &Unit| unit.row().walks || board.is_spirit(*unit);
    let (row, behind): (Vec<_>, Vec<_>) = back_to_front.into_iter().partition(is_in_row);
    for layer in [behind, row] {
        for &unit in &layer {
            figure(canvas, playback, unit, lit.contains(&unit));
        }
        for unit in layer
            .into_iter()
            .filter(|&it| board[it].in_play() || board.is_spirit(it))
        {
            let feet = playback.feet[unit as usize];
            condition(canvas, board, unit, feet);
            name_tag(canvas, frame, board, unit, feet, lit.contains(&unit));
        }
    }
}

fn figure(canvas: &mut Canvas, playback: &Playback, unit: Unit, is_lit: bool) {
    let Some(mut pose) = acting::pose(canvas, playback, unit) else {
        return;
    };
    let (board, feet) = (&playback.board, playback.feet[unit as usize]);
    let colour = canvas.slot_color(board.owner(unit));
    if is_lit {
        let light = mix(colour, WHITE, 0.5).with_alpha(0.7 + 0.3 * canvas.blink(1.0));
        canvas.glow(feet - vec2(0.0, 42.0), 92.0, light);
    }
    canvas.ellipse(
        feet,
        vec2(32.0, 11.0),
        Paint::fill(colour).outline(3.0, INK),
    );
    if !board.is_ready(unit) && !is_lit && playback.mover.is_some() {
        pose = pose.tint(mix(WHITE, DUSK, 0.22));
    }
    let look = acting::look(playback, unit, canvas.time());
    pieces::figure(canvas, unit, playback.is_spirit(unit), look, pose);
    if !playback.is_spirit(unit) {
        pieces::hat(canvas, board.owner(unit), pose);
    }
}

fn condition(canvas: &mut Canvas, board: &Board, unit: Unit, feet: Vec2) {
    let piece = &board[unit];
    for (place, effect) in piece.effects().enumerate() {
        let offset = vec2(28.0, -46.0 - place as f32 * 21.0);
        pieces::icon(canvas, effect.name(), at(feet + offset), 26.0);
    }
    if unit.row().side == Side::Survivors && piece.in_play() {
        if let Some(item) = piece
            .item()
            .filter(|item| item.row().charges.is_none() || piece.charges() > 0)
        {
            pieces::icon(canvas, item.name(), at(feet + vec2(-24.0, -16.0)), 27.0);
        }
        let heart = feet + vec2(24.0, -15.0);
        pieces::icon(canvas, "health", at(heart + vec2(0.0, 2.0)), 38.0);
        canvas.text(
            piece.health(),
            centred(heart, 30.0, 24.0),
            Style::new(17.0).outlined().one_line(),
        );
    }
}

/// Whose it is (T30).
fn name_tag(
    canvas: &mut Canvas,
    frame: &Frame<Trial>,
    board: &Board,
    unit: Unit,
    feet: Vec2,
    is_lit: bool,
) {
    let (owner, zone) = (board.owner(unit), board[unit].zone());
    let is_in_crowd = layout::crowd(board, zone).any(|other| other == unit);
    let room = match layout::crowd(board, zone).count() {
        3 | 4 if is_in_crowd => 86.0,
        5.. if is_in_crowd => 66.0,
        _ => 116.0,
    };
    let name = wording::player(frame, owner);
    let tag = centred(
        feet + vec2(0.0, 14.0),
        (canvas.text_width(&name, 15.0) + 34.0).min(room),
        23.0,
    );
    let colour = canvas.slot_color(owner);
    let (paper, ink) = if is_lit { (CREAM, INK) } else { (INK, colour) };
    canvas.rounded(
        tag,
        tag.h / 2.0,
        Paint::fill(paper).outline(2.0, if is_lit { INK } else { colour }),
    );
    canvas.slot_badge(owner, vec2(tag.x + 12.0, tag.center().y), 8.5);
    let line = Rect::new(tag.x + 22.0, tag.y, tag.w - 26.0, tag.h);
    canvas.text(name, line, Style::new(15.0).color(ink).one_line().elide());
}
