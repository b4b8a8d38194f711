//! The tray under the board: the question in hand and its answers, or else what is going on.

use super::pieces::{self, Look};
use super::planner::{Choice, Pick, Planner, Step, verb};
use super::playback::Playback;
use super::{acting, layout};
use crate::app::prelude::*;
use crate::sim::trial::{Action, Card, Refusal, Side, Trial, Unit};

pub fn draw(
    canvas: &mut Canvas,
    frame: &Frame<Trial>,
    playback: &Playback,
    planner: Option<&Planner>,
    refused: Option<Refusal>,
) {
    let seat = playback.board.mover().duel_seat();
    let who = frame.player(seat).name.clone();
    if planner.is_some() {
        pieces::halo(canvas, layout::TRAY, palette::seat(seat));
    }
    canvas.panel(layout::TRAY, mix(NIGHT, DUSK, 0.4));
    canvas.seat_badge(
        seat,
        vec2(layout::TRAY.x + 26.0, layout::PROMPT.center().y),
        11.0,
    );
    let question = match planner {
        Some(planner) => Some(answers(canvas, planner, who)),
        None => commentary(canvas, playback, who),
    };
    let line = Rect {
        x: layout::PROMPT.x + 26.0,
        w: layout::PROMPT.w - 52.0,
        ..layout::PROMPT
    };
    if let Some(refusal) = refused {
        canvas.rounded(line, 14.0, Paint::fill(RED).outline(3.0, INK));
        canvas.text(
            reason(refusal),
            line,
            Style::new(20.0).outlined().one_line(),
        );
    } else if let Some(question) = question {
        canvas.text(question, line, Style::title(22.0).elide());
    }
}

/// Why a choice is refused, in words.
pub fn reason(refusal: Refusal) -> Phrase {
    tr!(format!("trial-refused-{}", refusal.name()))
}

/// Draws what is being shown, or who is being waited for, and gives the heading for it.
fn commentary(canvas: &mut Canvas, playback: &Playback, who: Phrase) -> Option<Phrase> {
    let (board, area) = (&playback.board, layout::ANSWERS);
    if playback.animation.is_none() && board.winner().is_none() {
        let ready: Vec<_> = board.ready(board.side()).collect();
        for (place, &unit) in ready.iter().enumerate() {
            let shift = vec2(
                (place as f32 - (ready.len() - 1) as f32 / 2.0) * 96.0,
                3.0 * canvas.sway(1.0, place as f32 * 0.3),
            );
            pieces::figurine(canvas, unit, Look::Idle, area.offset(shift));
        }
        return Some(tr!("trial-thinking", who = who));
    }
    // Between turns it is the place itself that acts.
    let unit = playback.actor.unwrap_or(match board.winner() {
        Some(Side::Survivors) => board
            .standing(Side::Survivors)
            .next()
            .unwrap_or(Unit::Leader),
        _ => Unit::Entity,
    });
    pieces::figurine(
        canvas,
        unit,
        acting::look(playback, unit, canvas.time()),
        layout::BACK,
    );
    if let Some(text) = playback.log.back().copied().and_then(pieces::sentence) {
        canvas.text(
            text,
            centred(area.center(), 460.0, area.h),
            Style::new(26.0).outlined(),
        );
    }
    playback.actor.map(|_| who)
}

/// Draws the answers that belong in the tray, and gives the question.
fn answers(canvas: &mut Canvas, planner: &Planner, who: Phrase) -> Phrase {
    let step = planner.step();
    for choice in planner.choices() {
        if layout::TRAY.contains(choice.rect.center()) {
            button(canvas, planner, choice);
        }
    }
    match step {
        Step::Share => loadout(canvas, planner),
        Step::Zone | Step::Path | Step::Confirm => summary(canvas, planner),
        _ => {}
    }
    match step {
        Step::Share => tr!("trial-ask-share", who = who),
        Step::Unit => tr!("trial-ask-unit", who = who),
        Step::Card => tr!("trial-ask-card"),
        Step::Zone => tr!("trial-ask-zone"),
        Step::Action => tr!("trial-ask-action"),
        Step::Target => tr!("trial-ask-target"),
        Step::Path => tr!("trial-ask-path"),
        Step::Confirm => tr!("trial-ask-confirm"),
    }
}

fn button(
    canvas: &mut Canvas,
    planner: &Planner,
    Choice {
        pick,
        rect,
        refusal,
        ..
    }: Choice,
) {
    let rect = if pick == planner.focus {
        rect.offset(vec2(0.0, -2.0))
    } else {
        rect
    };
    if pick == planner.focus {
        pieces::halo(canvas, rect, GOLD);
    }
    let colour = match pick {
        _ if refusal.is_some() => NIGHT,
        Pick::Confirm => DEEP_GREEN,
        Pick::Back | Pick::Swap(_) => DUSK,
        Pick::Card(_) => CREAM,
        _ => PLUM,
    };
    canvas.panel(rect, colour);
    match pick {
        Pick::Swap(_) => pieces::icon(canvas, "swap", at(rect.center()), 34.0),
        Pick::Unit(unit) => unit_tile(canvas, rect, unit),
        Pick::Action(Action::Use(_, target)) if planner.step() == Step::Target => {
            unit_tile(canvas, rect, target)
        }
        Pick::Card(card) => card_face(canvas, rect, card),
        Pick::Verb(name) => tile(canvas, rect, name, pieces::name(name)),
        Pick::Action(action) => tile(canvas, rect, verb(action), pieces::name(verb(action))),
        Pick::Confirm if planner.step() == Step::Share => {
            tile(canvas, rect, "go", tr!("trial-begin"))
        }
        Pick::Confirm => tile(canvas, rect, "go", tr!("trial-go")),
        Pick::Back => tile(canvas, rect, "back", tr!("trial-action-back")),
        Pick::Zone(_) => {}
    }
    if refusal.is_some() {
        canvas.rounded(rect, 24.0, NIGHT.with_alpha(0.5));
    }
}

/// The strip at the foot of a tile, for its name.
fn caption(canvas: &mut Canvas, rect: Rect, text: Phrase) {
    let strip = Rect::new(rect.x + 4.0, rect.bottom() - 32.0, rect.w - 8.0, 26.0);
    canvas.text(text, strip, Style::new(17.0).outlined().one_line());
}

fn tile(canvas: &mut Canvas, rect: Rect, icon: &str, text: Phrase) {
    pieces::icon(canvas, icon, at(rect.center() - vec2(0.0, 12.0)), 50.0);
    caption(canvas, rect, text);
}

fn unit_tile(canvas: &mut Canvas, rect: Rect, unit: Unit) {
    pieces::figurine(
        canvas,
        unit,
        Look::Idle,
        Rect::new(rect.x + 6.0, rect.y + 5.0, 68.0, 78.0),
    );
    let label = Rect::new(rect.x + 74.0, rect.y, rect.w - 80.0, rect.h);
    canvas.text(
        pieces::name(unit.name()),
        label,
        Style::new(21.0).outlined().one_line(),
    );
}

fn card_face(canvas: &mut Canvas, rect: Rect, card: Card) {
    let (picture, colour) = (
        Rect::new(rect.x + 9.0, rect.y + 9.0, 76.0, 69.0),
        [RED, DEEP_GREEN][card as usize],
    );
    canvas.rounded(
        picture,
        10.0,
        Paint::fill(mix(colour, CREAM, 0.4))
            .fade_to(colour)
            .outline(3.0, INK),
    );
    pieces::icon(canvas, card.name(), at(picture.center()), 60.0);
    let line = |y, height| Rect::new(rect.x + 96.0, rect.y + y, rect.w - 104.0, height);
    canvas.text(
        pieces::name(card.name()),
        line(6.0, 32.0),
        Style::new(25.0).color(colour).left().one_line(),
    );
    canvas.text(
        tr!(format!("trial-tagline-{}", card.name())),
        line(38.0, 42.0),
        Style::new(17.0).color(INK).left(),
    );
}

fn loadout(canvas: &mut Canvas, planner: &Planner) {
    for (place, (unit, item)) in Side::Survivors.units().zip(planner.loadout).enumerate() {
        let rect = layout::share(place);
        canvas.rounded(rect, 14.0, INK.with_alpha(0.35));
        pieces::figurine(
            canvas,
            unit,
            Look::Idle,
            Rect::new(rect.x + 4.0, rect.y + 2.0, 60.0, 62.0),
        );
        pieces::icon(
            canvas,
            item.name(),
            at(rect.point() + vec2(92.0, 36.0)),
            48.0,
        );
        caption(canvas, rect, pieces::name(item.name()));
    }
}

/// The answers so far, in a row.
fn summary(canvas: &mut Canvas, planner: &Planner) {
    let draft = planner.draft();
    let Some(unit) = draft.unit else { return };
    let mut places = (0..4).map(|place| {
        Rect {
            w: 376.0,
            ..layout::OPTIONS
        }
        .column(place, 4, 4.0)
    });
    let mut next = |canvas: &mut Canvas| {
        let rect = places.next().unwrap_or_default();
        canvas.rounded(rect, 14.0, INK.with_alpha(0.35));
        rect
    };
    let rect = next(canvas);
    pieces::figurine(canvas, unit, Look::Idle, Rect { h: 64.0, ..rect });
    caption(canvas, rect, pieces::name(unit.name()));
    let place = draft
        .zone
        .map(|zone| ("place", crate::sim::trial::Map::Woods.zone_name(zone)));
    let action = draft
        .action
        .map(verb)
        .or(draft.verb)
        .map(|name| (name, name));
    for (icon, name) in [
        draft.card.map(|card| (card.name(), card.name())),
        place,
        action,
    ]
    .into_iter()
    .flatten()
    {
        let rect = next(canvas);
        tile(canvas, rect, icon, pieces::name(name));
    }
    if planner.step() != Step::Confirm {
        let (rect, bob) = (next(canvas), 3.0 * canvas.sway(1.6, 0.0));
        pieces::icon(
            canvas,
            "pointer",
            at(rect.center() + vec2(0.0, bob)).rotate(std::f32::consts::PI),
            52.0,
        );
    }
}

/// The buttons that choose and take back, for a player without a pointer.
pub fn keys(canvas: &mut Canvas, player: &Player) {
    for (place, action) in ["choose", "back"].into_iter().enumerate() {
        let Some(binding) = player.binding(action) else {
            continue;
        };
        let cell = layout::KEYS.column(place, 2, 8.0);
        canvas.keycap(binding, Rect { h: 27.0, ..cell });
        let label = Rect {
            y: cell.y + 27.0,
            h: 20.0,
            ..cell
        };
        canvas.text(
            tr!(format!("trial-action-{action}")),
            label,
            Style::new(16.0).outlined().one_line(),
        );
    }
}

/// The logo and each side's goal, over the board while the items are shared out.
pub fn welcome(canvas: &mut Canvas) {
    let rect = Rect::new(308.0, 122.0, 664.0, 430.0);
    canvas.panel(rect, NIGHT);
    canvas.sprite(
        "trial/logo",
        at((640.0, 150.0)).rotate(0.03 * canvas.sway(0.3, 0.0)),
    );
    lettering(canvas, tr!("game-trial"), vec2(640.0, 256.0));
    for (place, side) in Side::ALL.into_iter().enumerate() {
        let column = Rect::new(rect.x + 20.0, 312.0, rect.w - 40.0, 220.0).column(place, 2, 16.0);
        let floor = if side == Side::Survivors {
            DEEP_GREEN
        } else {
            PLUM
        };
        canvas.rounded(column, 16.0, Paint::fill(DUSK).fade_to(floor).inked());
        for (place, unit) in side.units().enumerate() {
            pieces::figurine(
                canvas,
                unit,
                Look::Idle,
                Rect {
                    h: 144.0,
                    ..column.inset(8.0)
                }
                .column(place, 3, 0.0),
            );
        }
        let text = Rect::new(column.x + 10.0, column.y + 154.0, column.w - 20.0, 60.0);
        canvas.text(
            tr!(format!("trial-goal-{}", side.name())),
            text,
            Style::new(21.0).outlined(),
        );
    }
}

/// A name in letters that each lean their own way, like a row of gravestones.
fn lettering(canvas: &mut Canvas, name: Phrase, centre: Vec2) {
    const SIZE: f32 = 72.0;
    let letters: Vec<_> = canvas.say(&name).to_uppercase().chars().collect();
    let widths: Vec<_> = letters
        .iter()
        .map(|&letter| canvas.text_width(letter, SIZE).max(SIZE * 0.3) + 4.0)
        .collect();
    let mut left = centre.x - widths.iter().sum::<f32>() / 2.0;
    for (place, (letter, width)) in letters.into_iter().zip(widths).enumerate() {
        let (lean, drift) = (
            (place as f32 * 2.4).sin(),
            canvas.sway(0.4, place as f32 * 0.15),
        );
        let pose =
            at((left + width / 2.0, centre.y + 5.0 * lean + 3.0 * drift)).rotate(0.13 * lean);
        let style = Style::title(SIZE)
            .color(mix(GOLD, ORANGE, (place % 2) as f32 * 0.6))
            .one_line();
        canvas.group(pose, |canvas| {
            canvas.text(letter, centred(Vec2::ZERO, 2.0 * SIZE, 2.0 * SIZE), style)
        });
        left += width;
    }
}
