//! The bar under the board: whose turn it is, and the question in hand or else what is going on.

use super::offers::Part;
use super::planner::{Pick, Planner, Step};
use super::playback::Playback;
use super::turn::Turn;
use super::{acting, controls, layout, odds, pieces, spots, wording};
use crate::app::prelude::*;
use crate::sim::trial::Trial;

pub fn draw(canvas: &mut Canvas, frame: &Frame<Trial>, playback: &Playback, turn: Option<&Turn>) {
    if let Some(turn) = turn {
        pieces::halo(canvas, layout::BAR, canvas.slot_color(turn.slot));
    }
    canvas.panel(layout::BAR, mix(NIGHT, DUSK, 0.4));
    who(canvas, frame, playback, turn.is_some());
    match turn {
        Some(turn) => question(canvas, turn, frame.player(turn.hands)),
        None => commentary(canvas, frame, playback),
    }
}

fn who(canvas: &mut Canvas, frame: &Frame<Trial>, playback: &Playback, is_asked: bool) {
    let rect = layout::WHO;
    let Some(slot) = playback.mover else {
        return canvas.icon("trial/logo", rect.inset(-8.0));
    };
    let colour = canvas.slot_color(slot);
    canvas.rounded(
        rect,
        17.0,
        Paint::fill(mix(colour, WHITE, 0.2))
            .fade_to(colour)
            .outline(3.0, INK),
    );
    let badge = vec2(rect.x + 30.0, rect.center().y);
    canvas.circle(badge, 23.0, INK);
    canvas.slot_badge(slot, badge, 14.5);
    let mut name = Rect::new(rect.x + 60.0, rect.y + 6.0, rect.w - 70.0, rect.h - 12.0);
    if is_asked {
        canvas.text(
            tr!("trial-your-turn"),
            name.row(1, 2, 0.0),
            Style::new(19.0).color(INK).one_line(),
        );
        name.h = 34.0;
    }
    canvas.text(
        wording::player(frame, slot),
        name,
        Style::new(25.0).color(INK).one_line().elide(),
    );
}

/// What is being shown, beside whoever does it, or who is being waited for.
fn commentary(canvas: &mut Canvas, frame: &Frame<Trial>, playback: &Playback) {
    if let Some(unit) = playback.actor {
        let (look, pose) = (
            acting::look(playback, unit, canvas.time()),
            pieces::fitted(layout::BACK.inset(-6.0)),
        );
        pieces::figure(canvas, unit, playback.is_spirit(unit), look, pose);
    }
    let told = playback
        .caption
        .and_then(|event| wording::sentence(playback.board.map(), event));
    let actor = playback.actor.map(|unit| wording::name(unit.name()));
    let awaited = playback.mover.filter(|_| playback.animation.is_none());
    let awaited = awaited.map(|slot| tr!("trial-thinking", who = wording::player(frame, slot)));
    let winner = playback.board.winner().filter(|_| playback.mover.is_none());
    let won = winner.map(|side| tr!("trial-log-won", what = wording::name(side.name())));
    if let Some(text) = told.or(actor).or(awaited).or(won) {
        let room = Rect {
            w: layout::GO.right() - layout::WORDS.x,
            ..layout::WORDS
        };
        canvas.text(text, room, Style::new(29.0).outlined());
    }
}

fn question(canvas: &mut Canvas, turn: &Turn, hands: &Player) {
    let planner = &turn.planner;
    let (plan, focus) = (planner.plan(), planner.focus());
    let (unit, deed) = (
        wording::name(plan.unit.name()),
        wording::plan(&planner.board, plan),
    );
    let key = controls::key(hands, "choose");
    match planner.step() {
        Step::Share => words(
            canvas,
            tr!("trial-ask-share"),
            None,
            tr!("trial-goal-survivors"),
        ),
        Step::Unit => words(
            canvas,
            tr!("trial-ask-unit"),
            key,
            wording::labelled(unit, deed),
        ),
        Step::Aim => words(canvas, tr!("trial-ask-aim", unit = unit), key, deed),
        Step::Confirm => {
            parts(canvas, planner);
            odds::draw(canvas, layout::ODDS, &planner.tuning, &planner.board, plan);
        }
    }
    if planner.can_go_back() {
        pieces::button(canvas, layout::BACK, DUSK, focus == Pick::Back);
        pieces::icon(canvas, "back", at(layout::BACK.center()), 40.0);
        pieces::key(canvas, controls::key(hands, "back"), top_of(layout::BACK));
    }
    let (pick, icon, text, colour) = match planner.step() {
        Step::Share => (Pick::Confirm, "go", tr!("trial-begin"), DEEP_GREEN),
        Step::Confirm => (Pick::Confirm, "go", tr!("trial-go"), DEEP_GREEN),
        Step::Unit | Step::Aim => (Pick::Suggestion, "star", tr!("trial-suggestion"), PLUM),
    };
    pieces::button(canvas, layout::GO, colour, focus == pick);
    label(canvas, layout::GO, icon, text, Style::new(28.0).outlined());

    let place = spots::place(planner, focus)
        .filter(|_| !matches!(focus, Pick::Unit(_) | Pick::Aim(_) | Pick::Back));
    if let Some(place) = place {
        pieces::key(canvas, controls::key(hands, "choose"), top_of(place));
    }
    // Clear of the guide's card.
    let above = vec2(CENTRE.x, layout::BAR.y - 22.0);
    if let Some((refusal, _)) = turn.refused {
        pieces::note(
            canvas,
            wording::reason(refusal),
            above,
            mix(RED, CREAM, 0.6),
        );
    } else if let Pick::Change(part) = focus {
        let text = match part {
            Part::Place => tr!("trial-about-place"),
            Part::Card => wording::about_card(&planner.tuning, &planner.board, plan),
            Part::Action => wording::about(wording::verb(plan), &planner.tuning),
        };
        pieces::note(canvas, text, above, CREAM);
    }
}

fn top_of(rect: Rect) -> Vec2 {
    vec2(rect.center().x, rect.y - 8.0)
}

/// A question, and the answer in focus with the key that gives it.
fn words(canvas: &mut Canvas, question: Phrase, key: Option<Phrase>, answer: Phrase) {
    let room = layout::WORDS;
    canvas.text(
        question,
        Rect { h: 42.0, ..room },
        Style::title(30.0).one_line(),
    );
    let key_width = key
        .as_ref()
        .map_or(0.0, |key| pieces::key_width(canvas, key) + 8.0);
    let width = (canvas.text_width(&answer, 22.0) + 12.0).min(room.w - key_width);
    let line = centred(
        (room.center().x + key_width / 2.0, room.y + 57.0),
        width,
        30.0,
    );
    pieces::key(canvas, key, vec2(line.x - key_width / 2.0, line.center().y));
    canvas.text(answer, line, Style::new(22.0).outlined().one_line());
}

/// An icon and a word or two, side by side.
fn label(canvas: &mut Canvas, rect: Rect, icon: &str, text: Phrase, style: Style) {
    pieces::icon(canvas, icon, at((rect.x + 27.0, rect.center().y)), 40.0);
    let room = Rect::new(rect.x + 48.0, rect.y + 4.0, rect.w - 54.0, rect.h - 8.0);
    canvas.text(text, room, style);
}

/// The card, the place and the action as they are filled in. Those that can be changed are buttons.
fn parts(canvas: &mut Canvas, planner: &Planner) {
    let (board, plan) = (&planner.board, planner.plan());
    for (part, rect) in spots::parts(planner) {
        let (is_in_focus, can_change) = (
            planner.focus() == Pick::Change(part),
            planner.changed(part).is_some(),
        );
        if can_change {
            pieces::button(canvas, rect, PLUM, is_in_focus);
        } else {
            let rim = if is_in_focus { GOLD } else { INK };
            canvas.rounded(rect, 20.0, Paint::fill(NIGHT).outline(3.0, rim));
        }
        let (icon, text) = wording::part(board, plan, part);
        if board.walks(plan.unit) {
            pieces::icon(canvas, icon, at(rect.center() - vec2(0.0, 12.0)), 36.0);
            let strip = Rect::new(rect.x + 6.0, rect.bottom() - 28.0, rect.w - 12.0, 26.0);
            canvas.text(text, strip, Style::new(20.0).outlined().one_line());
        } else {
            label(canvas, rect, icon, text, Style::new(21.0).outlined());
        }
        if can_change {
            let corner = vec2(rect.right() - 10.0, rect.y + 4.0);
            canvas.circle(corner, 13.0, Paint::fill(DUSK).outline(2.5, INK));
            pieces::icon(canvas, "swap", at(corner), 20.0);
        }
    }
}
