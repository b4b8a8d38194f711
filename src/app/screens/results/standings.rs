//! The Fair Cup's standings between its matches, and the trophy after the last.

use super::podium::draw_character;
use super::{Layout, Summary, board};
use crate::app::prelude::*;
use crate::app::screens::scenery::{self, entrance};
use crate::session::Standings;

const FLOOR_Y: f32 = 612.0;

/// Draws it all but the headline, which it returns.
pub(super) fn draw(canvas: &mut Canvas, layout: &Layout, summary: &Summary, age_s: f32) -> Phrase {
    let table = summary.standings();
    let champion = table.winner().filter(|_| summary.is_last());
    canvas.group(layout.stage, |canvas| {
        draw_trophy(canvas, summary, champion, age_s)
    });
    draw_table(canvas, layout.board, summary, &table);
    match champion {
        Some(slot) => tr!("results-champion", name = &summary.names[slot.index()]),
        None if summary.is_last() => tr!("results-cup-shared"),
        None => tr!("game-cup"),
    }
}

fn draw_trophy(canvas: &mut Canvas, summary: &Summary, champion: Option<Slot>, age_s: f32) {
    let arrived = entrance(canvas, age_s, 0.1, 0.8);
    let trophy_x = if champion.is_some() { 476.0 } else { 338.0 };
    if summary.is_last() {
        scenery::fireworks(
            canvas,
            &[vec2(110.0, 190.0), vec2(580.0, 180.0), vec2(340.0, 200.0)],
        );
    }
    scenery::rays(canvas, vec2(trophy_x, 310.0), 230.0);
    let top = scenery::drum(canvas, vec2(trophy_x, FLOOR_Y), 1.0, RED);
    let trophy = at(top + Vec2::Y * (8.0 - 120.0 * (1.0 - ease::bounce(arrived))));
    canvas.sprite("fair/trophy", trophy.anchor(0.5, 0.98).scale(0.95));
    if let Some(slot) = champion {
        let top = scenery::drum(canvas, vec2(200.0, FLOOR_Y), 1.0, canvas.slot_color(slot));
        // Without a disc, the badge would be lost on a drum of its own colour.
        let plate = top + Vec2::Y * 94.0;
        canvas.circle(plate, 40.0, Paint::fill(CREAM).inked());
        canvas.slot_badge(slot, plate, 28.0);
        draw_character(
            canvas,
            &summary.portraits[slot.index()],
            top,
            1.0,
            Mood::Gloat,
            top.x,
        );
    }
}

fn draw_table(canvas: &mut Canvas, board: Rect, summary: &Summary, table: &Standings) {
    let (players, results) = (summary.names.len(), summary.results());
    let (room, count) = (
        board::draw(canvas, board, &summary.names),
        summary.games.len() + 1,
    );
    for (index, &game) in summary.games.iter().enumerate() {
        let (cells, middle) = board::draw_row(canvas, room.row(index, count, 8.0), players);
        let side = middle.h.min(64.0);
        games::emblem(game).draw(
            canvas,
            centred((middle.x + 34.0, middle.center().y), side, side),
        );
        let mut label = Rect::new(middle.x + 74.0, middle.y, middle.w - 74.0, middle.h);
        if index == results.len() {
            label.h *= 0.62;
            let note = Rect::new(label.x, label.bottom() - 4.0, label.w, middle.h * 0.34);
            canvas.text(
                tr!("results-up-next"),
                note,
                Style::new(canvas.pick(19.0, 20.0)).color(GOLD).left(),
            );
        }
        canvas.text(games::title(game), label, Style::new(24.0).left());
        for (slot, &cell) in Slot::ALL.into_iter().zip(cells.iter()) {
            let Some(result) = results.get(index) else {
                canvas.circle(cell.center(), 18.0, Paint::stroke(4.0, PLUM));
                continue;
            };
            let is_draw = result.ranks.iter().all(|&rank| rank == 1);
            match result.ranks.get(slot.index()) {
                _ if is_draw => canvas.text("=", cell, Style::title(44.0)),
                Some(1) => canvas.icon("fair/crown", cell.inset(14.0)),
                Some(&rank) if players > 2 => canvas.text(i32::from(rank), cell, Style::new(32.0)),
                _ => canvas.text("–", cell, Style::new(36.0)),
            }
        }
    }
    let points = table.points.iter().map(|points| points.cast_signed());
    board::draw_totals(
        canvas,
        room.row(count - 1, count, 8.0),
        tr!("results-points"),
        points.collect(),
    );
}
