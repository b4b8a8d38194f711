//! The Fair Cup's standings between its matches, and the trophy after the last.

use super::podium::{draw_drum, draw_plate, draw_rival};
use super::{Summary, draw_board, draw_row, draw_totals};
use crate::app::prelude::*;
use crate::app::screens::scenery::{self, entrance};
use crate::session::{MatchResult, standings};
use crate::sim::Outcome;

/// How the cup ended, once every game has been played.
pub(super) fn verdict(cup: &[MatchResult]) -> Option<Outcome> {
    (cup.len() >= GameId::ALL.len()).then(|| standings(cup).outcome)
}

/// Draws it all but the headline, which it returns.
pub(super) fn draw(
    canvas: &mut Canvas,
    summary: &Summary,
    cup: &[MatchResult],
    age_s: f32,
) -> Phrase {
    let champion = verdict(cup).and_then(Outcome::winner);
    let arrived = entrance(canvas, age_s, 0.1, 0.8);
    let trophy_x = if champion.is_some() { 476.0 } else { 338.0 };
    if verdict(cup).is_some() {
        scenery::fireworks(
            canvas,
            &[vec2(110.0, 190.0), vec2(580.0, 180.0), vec2(340.0, 200.0)],
        );
    }
    scenery::rays(canvas, vec2(trophy_x, 310.0), 230.0);
    let top = draw_drum(canvas, trophy_x, 1.0, RED);
    let trophy = at(top + Vec2::Y * (8.0 - 120.0 * (1.0 - ease::bounce(arrived))));
    canvas.sprite("fair/trophy", trophy.anchor(0.5, 0.98).scale(0.95));
    if let Some(seat) = champion {
        let top = draw_drum(canvas, 200.0, 1.0, palette::seat(seat));
        draw_plate(canvas, seat, top + Vec2::Y * 94.0, 28.0);
        draw_rival(
            canvas,
            &summary.portraits[seat.index()],
            top,
            1.0,
            Mood::Gloat,
        );
    }
    draw_table(canvas, summary, cup);
    match champion {
        Some(seat) => tr!("results-champion", name = &summary.names[seat.index()]),
        None if verdict(cup).is_some() => tr!("results-cup-shared"),
        None => tr!("game-cup"),
    }
}

fn draw_table(canvas: &mut Canvas, summary: &Summary, cup: &[MatchResult]) {
    let room = draw_board(canvas, &summary.names, DUSK);
    let count = GameId::ALL.len() + 1;
    for (index, &game) in GameId::ALL.iter().enumerate() {
        let (ends, middle) = draw_row(canvas, room.row(index, count, 8.0));
        let played = cup
            .iter()
            .find(|result| result.game == game)
            .map(|result| result.outcome);
        scenery::emblem(game).draw(
            canvas,
            centred((middle.x + 50.0, middle.center().y), 64.0, 64.0),
        );
        let mut label = Rect::new(middle.x + 96.0, middle.y, middle.w - 96.0, middle.h);
        if index == cup.len() {
            label.h *= 0.62;
            let note = Rect::new(label.x, label.bottom() - 8.0, label.w, 28.0);
            canvas.text(
                tr!("results-up-next"),
                note,
                Style::new(19.0).color(GOLD).left(),
            );
        }
        canvas.text(
            games::title(game),
            label,
            Style::new(26.0).left().one_line(),
        );
        for (seat, end) in Seat::BOTH.into_iter().zip(ends) {
            match played {
                Some(Outcome::Won(winner)) if winner == seat => {
                    canvas.icon("fair/crown", end.inset(14.0))
                }
                Some(Outcome::Won(_)) => canvas.text("–", end, Style::new(36.0)),
                Some(Outcome::Draw) => canvas.text("=", end, Style::title(44.0)),
                None => canvas.circle(end.center(), 18.0, Paint::stroke(4.0, PLUM)),
            }
        }
    }
    draw_totals(
        canvas,
        room.row(count - 1, count, 8.0),
        tr!("results-points"),
        standings(cup).points.map(u32::cast_signed),
    );
}
