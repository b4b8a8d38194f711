//! The end of one match: a drum for each player, as high as their place, and the match's figures.

use super::{Layout, Portraits, Summary, board};
use crate::app::prelude::*;
use crate::app::screens::scenery::{self, entrance};

/// Where the drums stand.
const FLOOR_Y: f32 = 590.0;
/// The stretch of floor that they share, and the width that one takes at full size.
const FLOOR: Rect = Rect::new(24.0, FLOOR_Y, 636.0, 34.0);
const DRUM_WIDTH: f32 = 280.0;
/// The board has room for this many figures.
const MAX_FIGURES: usize = 5;

/// Draws it all but the headline, which it returns.
pub(super) fn draw(canvas: &mut Canvas, layout: &Layout, summary: &Summary, age_s: f32) -> Phrase {
    canvas.group(layout.stage, |canvas| {
        draw_players(canvas, summary, layout.zoom, age_s)
    });
    draw_figures(canvas, layout.board, summary, age_s);
    summary.headline()
}

/// Names and places keep their size, whatever `zoom` the rest is drawn at.
fn draw_players(canvas: &mut Canvas, summary: &Summary, zoom: f32, age_s: f32) {
    let (ranks, last) = summary.places();
    let risen = ease::back(entrance(canvas, age_s, 0.15, 0.5));
    let place = |slot: Slot| FLOOR.column(slot.index(), ranks.len(), 0.0);
    let scale = (place(Slot::FIRST).w / DRUM_WIDTH).min(1.0);
    for (slot, _) in ranks
        .by_slot()
        .filter(|&(_, &rank)| rank == 1 && !summary.is_draw())
    {
        let centre = vec2(place(slot).center().x, FLOOR_Y - 300.0 * scale.sqrt());
        scenery::rays(canvas, centre, 230.0 * risen * scale.sqrt());
    }
    for slot in Slot::up_to(ranks.len()) {
        let rank = ranks[slot];
        let standing = 1.0 - f32::from(rank - 1) / f32::from(last - 1);
        // Among several, only the last sulks.
        let (mood, standing, label) = match rank {
            _ if summary.is_draw() => (Mood::Idle, 0.5, Phrase::from("=")),
            1 => (Mood::Gloat, standing, 1.into()),
            _ if standing == 0.0 => (Mood::Sulk, standing, i32::from(rank).into()),
            _ => (Mood::Idle, standing, i32::from(rank).into()),
        };
        // Narrow drums grow taller, so that the places still read from afar.
        let height = ease::lerp(0.6, ease::lerp(0.6, 1.0 / scale, standing), risen);
        let foot = vec2(place(slot).center().x, FLOOR_Y);
        canvas.group(at(foot).scale(scale), |canvas| {
            let top = scenery::drum(canvas, Vec2::ZERO, height, canvas.slot_color(slot));
            let (plate, radius) = (top * 0.44, (14.0 + 16.0 * height).min(40.0));
            let radius = radius.max(canvas.pick(0.0, 14.0 / (scale * zoom)));
            canvas.circle(plate, radius * 1.3, Paint::fill(CREAM).inked());
            canvas.text(
                label,
                centred(plate, 90.0, 90.0),
                Style::new(radius * 1.5).color(INK),
            );
            let hand = vec2(radius * 2.3, plate.y);
            canvas.helping_hand(summary.helps[slot.index()], hand, 64.0);
            let size = ease::lerp(0.8, 1.0, standing) / scale.sqrt().sqrt();
            draw_character(
                canvas,
                &summary.portraits[slot.index()],
                top,
                size,
                mood,
                foot.x,
            );
        });
        let style = Style::new(24.0 / zoom).outlined().one_line().elide();
        canvas.text(
            &summary.names[slot.index()],
            centred(place(slot).center(), place(slot).w - 4.0, 30.0 / zoom),
            style,
        );
    }
}

/// `phase` keeps neighbours out of step.
pub(super) fn draw_character(
    canvas: &mut Canvas,
    portraits: &Portraits,
    feet: Vec2,
    size: f32,
    mood: Mood,
    phase: f32,
) {
    let pose = scenery::acting(canvas, feet, mood, phase * 0.01).scale(size);
    canvas.group(pose, |canvas| {
        portraits
            .feeling(mood)
            .draw(canvas, Rect::new(-125.0, -286.0, 250.0, 300.0))
    });
}

fn draw_figures(canvas: &mut Canvas, board: Rect, summary: &Summary, age_s: f32) {
    let (result, players) = (&summary.result, summary.names.len());
    let room = board::draw(canvas, board, &summary.names);
    let counted = ease::out(entrance(canvas, age_s, 0.2, 0.9));
    let scores = result
        .scores
        .iter()
        .map(|&score| (score as f32 * counted).round() as i32);
    board::draw_totals(
        canvas,
        Rect { h: 84.0, ..room },
        games::title(result.game),
        scores.collect(),
    );
    let rows = Rect::new(room.x, room.y + 92.0, room.w, room.h - 92.0);
    let count = summary.figures.len().clamp(3, MAX_FIGURES);
    for (index, figure) in summary.figures.iter().take(count).enumerate() {
        let shown = entrance(canvas, age_s, 0.3 + 0.1 * index as f32, 0.2);
        canvas.group(at((30.0 * (1.0 - shown), 0.0)).alpha(shown), |canvas| {
            let (cells, middle) = board::draw_row(canvas, rows.row(index, count, 6.0), players);
            canvas.text(&figure.label, middle, Style::new(22.0));
            for ((slot, &cell), value) in Slot::ALL
                .into_iter()
                .zip(cells.iter())
                .zip(figure.values.iter())
            {
                let style = Style::new(28.0).color(mix(canvas.slot_color(slot), CREAM, 0.35));
                canvas.text(value, cell, style.one_line());
            }
        });
    }
}
