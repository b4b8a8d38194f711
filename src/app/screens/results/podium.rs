//! The end of one match: two drums, the winner's the higher, and the match's figures.

use super::{Portraits, Summary, draw_board, draw_row, draw_totals};
use crate::app::prelude::*;
use crate::app::screens::scenery::{self, entrance};

/// Where the drums stand.
pub(super) const FLOOR_Y: f32 = 612.0;
/// The board has room for this many figures.
const MAX_FIGURES: usize = 5;

/// Draws it all but the headline, which it returns.
pub(super) fn draw(canvas: &mut Canvas, summary: &Summary, age_s: f32) -> Phrase {
    draw_rivals(canvas, &summary.portraits, summary.winner, age_s);
    draw_figures(canvas, summary, age_s);
    match summary.winner {
        Some(seat) if summary.by_forfeit => {
            tr!("results-forfeit", name = &summary.names[seat.index()])
        }
        Some(seat) => tr!("results-winner", name = &summary.names[seat.index()]),
        None => tr!("results-draw"),
    }
}

fn draw_rivals(canvas: &mut Canvas, portraits: &[Portraits; 2], winner: Option<Seat>, age_s: f32) {
    let x = |seat: Seat| [200.0, 476.0][seat.index()];
    let risen = ease::back(entrance(canvas, age_s, 0.15, 0.5));
    if let Some(seat) = winner {
        scenery::rays(canvas, vec2(x(seat), 310.0), 230.0 * risen);
    }
    for seat in Seat::BOTH {
        let (mood, height, size, place) = match winner {
            Some(winner) if winner == seat => (Mood::Gloat, 1.0, 1.0, "1"),
            Some(_) => (Mood::Sulk, 0.6, 0.8, "2"),
            None => (Mood::Idle, 0.8, 0.92, "="),
        };
        let height = ease::lerp(0.6, height, risen);
        let top = draw_drum(canvas, x(seat), height, palette::seat(seat));
        let plate = vec2(x(seat), FLOOR_Y - 74.0 * height);
        draw_plate(canvas, seat, plate, 14.0 + 16.0 * height);
        canvas.text(
            place,
            centred(plate, 60.0, 60.0),
            Style::new(16.0 + 22.0 * height).color(INK),
        );
        draw_rival(canvas, &portraits[seat.index()], top, size, mood);
    }
}

/// A seat's badge on a disc, without which it would be lost on a drum of its own colour.
pub(super) fn draw_plate(canvas: &mut Canvas, seat: Seat, centre: Vec2, radius: f32) {
    canvas.circle(centre, radius * 1.45, Paint::fill(CREAM).inked());
    canvas.seat_badge(seat, centre, radius);
}

/// Draws a drum at a fraction of its full height, and returns the middle of its top.
pub(super) fn draw_drum(canvas: &mut Canvas, x: f32, height: f32, color: Color) -> Vec2 {
    canvas.shadow(vec2(x, FLOOR_Y - 12.0), vec2(140.0, 22.0));
    let pose = at((x, FLOOR_Y)).anchor(0.5, 1.0).stretch(1.08, height);
    canvas.sprite("fair/podium", pose.paint(color));
    vec2(x, FLOOR_Y - 168.0 * height)
}

pub(super) fn draw_rival(
    canvas: &mut Canvas,
    portraits: &Portraits,
    feet: Vec2,
    size: f32,
    mood: Mood,
) {
    let pose = scenery::acting(canvas, feet, mood, feet.x * 0.01).scale(size);
    canvas.group(pose, |canvas| {
        portraits
            .feeling(mood)
            .draw(canvas, Rect::new(-125.0, -286.0, 250.0, 300.0))
    });
}

fn draw_figures(canvas: &mut Canvas, summary: &Summary, age_s: f32) {
    let room = draw_board(canvas, &summary.names, DUSK);
    let counted = ease::out(entrance(canvas, age_s, 0.2, 0.9));
    let scores = summary
        .scores
        .map(|score| (score as f32 * counted).round() as i32);
    draw_totals(
        canvas,
        Rect { h: 84.0, ..room },
        games::title(summary.game),
        scores,
    );
    let rows = Rect::new(room.x, room.y + 92.0, room.w, room.h - 92.0);
    let count = summary.figures.len().clamp(3, MAX_FIGURES);
    for (index, figure) in summary.figures.iter().take(count).enumerate() {
        let shown = entrance(canvas, age_s, 0.3 + 0.1 * index as f32, 0.2);
        canvas.group(at((30.0 * (1.0 - shown), 0.0)).alpha(shown), |canvas| {
            let (ends, middle) = draw_row(canvas, rows.row(index, count, 6.0));
            canvas.text(&figure.label, middle, Style::new(22.0));
            for (seat, end) in Seat::BOTH.into_iter().zip(ends) {
                let style = Style::new(28.0).color(mix(palette::seat(seat), CREAM, 0.35));
                canvas.text(&figure.values[seat.index()], end, style.one_line());
            }
        });
    }
}
