//! The panel that explains whatever is in focus, with an action's odds and results (T22).

use std::ops::RangeInclusive;

use super::pieces::{self, Look};
use super::planner::{Pick, Planner, Step, verb};
use super::{fanfare, layout, manual, panels, tray};
use crate::app::prelude::*;
use crate::sim::trial::amounts::FACES;
use crate::sim::trial::{Board, Command, Event, Tuning, Unit, Zone, foresee, odds};

const REFUSAL_HEIGHT: f32 = 48.0;
const PARAGRAPH_GAP: f32 = 6.0;
const ROW_HEIGHT: f32 = 66.0;
/// The room under the heading.
const BODY: Rect = Rect::new(
    layout::ADVICE.x + 14.0,
    layout::ADVICE.y + 48.0,
    layout::ADVICE.w - 28.0,
    ROW_HEIGHT * 3.0 - 4.0,
);

pub fn draw(
    canvas: &mut Canvas,
    tuning: &Tuning,
    board: &Board,
    planner: Option<&Planner>,
    pointer: Option<Vec2>,
) {
    canvas.panel(layout::ADVICE, NIGHT);
    let badges = Unit::ALL
        .into_iter()
        .flat_map(|unit| panels::badges(board, unit));
    let notices = [("collapse", layout::COLLAPSE)]
        .into_iter()
        .chain(board.hex().map(|hex| (hex.name(), layout::HEX)));
    let is_pointed_at = |rect: Rect| pointer.is_some_and(|pointer| rect.contains(pointer));
    let mut icons = badges.map(|(name, _, rect)| (name, rect)).chain(notices);
    if let Some((name, _)) = icons.find(|&(_, rect)| is_pointed_at(rect)) {
        thing(canvas, BODY, tuning, name);
    } else if let Some(planner) = planner {
        focus(canvas, planner);
    } else if let Some(unit) = Unit::ALL
        .into_iter()
        .find(|&unit| is_pointed_at(layout::sheet(unit)))
    {
        character(canvas, tuning, board, unit);
    } else {
        heading(canvas, "repair", tr!("trial-goal"));
        paragraphs(canvas, "repair", [(tr!("trial-goal-both"), CREAM)]);
    }
}

fn focus(canvas: &mut Canvas, planner: &Planner) {
    let (tuning, draft) = (&planner.tuning, planner.draft());
    let pick = match (planner.focus, draft.action) {
        (Pick::Confirm | Pick::Back, Some(action)) => Pick::Action(action),
        (pick, _) => pick,
    };
    let refusal = planner.refusal(pick);
    let area = Rect {
        h: BODY.h - refusal.map_or(0.0, |_| REFUSAL_HEIGHT + 4.0),
        ..BODY
    };
    match pick {
        _ if planner.step() == Step::Share => return items(canvas, planner),
        Pick::Unit(unit) => return character(canvas, tuning, &planner.board, unit),
        Pick::Card(card) => thing(canvas, area, tuning, card.name()),
        Pick::Zone(zone) => place(canvas, area, planner, zone),
        Pick::Verb(name) => thing(canvas, area, tuning, name),
        Pick::Action(action) => match planner.command(action).filter(|_| refusal.is_none()) {
            Some(command) => forecast(canvas, tuning, &planner.board, command),
            None => thing(canvas, area, tuning, verb(action)),
        },
        Pick::Swap(_) | Pick::Confirm | Pick::Back => {
            heading(canvas, "back", tr!("trial-turn"));
            paragraphs(canvas, "turn", [(pieces::about("turn", tuning), CREAM)]);
        }
    }
    if let Some(refusal) = refusal {
        let strip = Rect {
            y: area.bottom() + 2.0,
            h: REFUSAL_HEIGHT,
            ..BODY
        };
        canvas.rounded(strip, 10.0, mix(RED, INK, 0.35));
        canvas.text(tray::reason(refusal), strip.inset(4.0), Style::new(18.0));
    }
}

fn title(canvas: &mut Canvas, text: Phrase) -> Rect {
    let line = Rect::new(BODY.x + 44.0, layout::ADVICE.y + 8.0, BODY.w - 44.0, 36.0);
    canvas.text(text, line, Style::title(23.0).left().one_line());
    Rect {
        x: BODY.x,
        w: 36.0,
        ..line
    }
}

fn heading(canvas: &mut Canvas, icon: &str, text: Phrase) {
    let corner = title(canvas, text);
    pieces::icon(canvas, icon, at(corner.center()), corner.w);
}

fn paragraphs(
    canvas: &mut Canvas,
    picture: &'static str,
    texts: impl IntoIterator<Item = (Phrase, Color)>,
) {
    paragraphs_in(canvas, BODY, picture, texts);
}

/// Paragraphs from the top of `area`, as many as fit, and a picture if there is room left.
fn paragraphs_in(
    canvas: &mut Canvas,
    area: Rect,
    picture: &'static str,
    texts: impl IntoIterator<Item = (Phrase, Color)>,
) {
    let texts: Vec<_> = texts.into_iter().collect();
    let size = largest_type(canvas, &texts, area.h);
    let mut top = area.y;
    for (text, colour) in texts {
        let height = canvas.text_height(text.clone(), BODY.w, size) + 1.0;
        if top + height > area.bottom() {
            break;
        }
        canvas.text(
            text,
            Rect {
                y: top,
                h: height,
                ..BODY
            },
            Style::new(size).color(colour).left(),
        );
        top += height + PARAGRAPH_GAP;
    }
    let room = Rect {
        y: top,
        h: area.bottom() - top,
        ..BODY
    };
    if room.h > 50.0 {
        canvas.glow(room.center(), room.h * 0.7, PLUM);
        manual::picture(picture).draw(canvas, centred(room.center(), room.w, room.h.min(120.0)));
    }
}

/// The largest size that fits in this height. The very largest must leave room for a picture.
fn largest_type(canvas: &mut Canvas, texts: &[(Phrase, Color)], height: f32) -> f32 {
    let fits = |&(size, spare): &(f32, f32)| {
        let heights = texts
            .iter()
            .map(|(text, _)| canvas.text_height(text, BODY.w, size) + 1.0 + PARAGRAPH_GAP);
        heights.sum::<f32>() + spare <= height
    };
    let choices = [(20.0, 60.0), (18.0, 0.0)];
    choices
        .into_iter()
        .find(fits)
        .map_or(16.0, |(size, _)| size)
}

fn thing(canvas: &mut Canvas, area: Rect, tuning: &Tuning, name: &'static str) {
    heading(canvas, name, pieces::name(name));
    paragraphs_in(canvas, area, name, [(pieces::about(name, tuning), CREAM)]);
}

fn character(canvas: &mut Canvas, tuning: &Tuning, board: &Board, unit: Unit) {
    let corner = title(canvas, pieces::name(unit.name()));
    pieces::figurine(canvas, unit, Look::Idle, corner.inset(-3.0));
    let effects = board[unit].effects().map(|effect| {
        (
            tr!(
                "trial-explained",
                what = pieces::name(effect.name()),
                text = pieces::about(effect.name(), tuning)
            ),
            PINK,
        )
    });
    paragraphs(
        canvas,
        unit.name(),
        [(pieces::about(unit.name(), tuning), CREAM)]
            .into_iter()
            .chain(effects),
    );
}

fn items(canvas: &mut Canvas, planner: &Planner) {
    heading(canvas, "swap", tr!("trial-items"));
    for (place, item) in planner.loadout.into_iter().enumerate() {
        let row = BODY.row(place, 3, 2.0);
        pieces::icon(
            canvas,
            item.name(),
            at((row.x + 18.0, row.center().y)),
            36.0,
        );
        let text = Rect {
            x: row.x + 44.0,
            w: row.w - 44.0,
            ..row
        };
        canvas.text(
            pieces::about(item.name(), &planner.tuning),
            text,
            Style::new(16.0).left(),
        );
    }
}

fn place(canvas: &mut Canvas, area: Rect, planner: &Planner, zone: Zone) {
    let (board, totem) = (&planner.board, &planner.board[Unit::Totem]);
    heading(
        canvas,
        "place",
        pieces::name(crate::sim::trial::Map::Woods.zone_name(zone)),
    );
    let what = match (
        crate::sim::trial::Map::Woods.generator(zone),
        board.points(zone),
    ) {
        (Some(_), 0) => tr!("trial-zone-finished"),
        (Some(_), points) => tr!("trial-zone-generator", n = points),
        (None, _) if totem.in_play() && totem.zone() == zone => {
            tr!("trial-zone-totem", n = totem.health())
        }
        (None, _) => tr!("trial-zone-empty"),
    };
    let stays = planner
        .draft()
        .unit
        .is_some_and(|unit| board[unit].zone() == zone);
    let lines = [
        stays.then(|| (tr!("trial-stay"), GREEN)),
        Some((what, CREAM)),
        board
            .is_trapped(zone)
            .then(|| (tr!("trial-zone-trap"), PINK)),
    ];
    let picture = match crate::sim::trial::Map::Woods.generator(zone) {
        _ if board.is_trapped(zone) => "trap",
        Some(_) => "repair",
        None if totem.in_play() && totem.zone() == zone => "totem",
        None => "place",
    };
    paragraphs_in(canvas, area, picture, lines.into_iter().flatten());
}

/// Each run of the die's faces, with its events. The results come from the rules themselves.
pub fn outcomes(
    tuning: &Tuning,
    board: &Board,
    command: Command,
) -> Vec<(RangeInclusive<u8>, Vec<Event>)> {
    let events_of = |face| {
        let mut events = Vec::new();
        foresee(tuning, board, command, face, |event| events.push(event));
        events
    };
    // Even a repair has no roll, if a trap on the way takes the last of the repairer's health.
    let lowest = events_of(1);
    if lowest.iter().all(|event| event.face().is_none()) {
        return vec![(1..=FACES, lowest)];
    }
    let runs = odds(tuning, board, command.action).into_iter();
    runs.map(|faces| (faces.clone(), events_of(*faces.start())))
        .collect()
}

/// One row for each way the die may fall.
fn forecast(canvas: &mut Canvas, tuning: &Tuning, board: &Board, command: Command) {
    let (name, runs) = (verb(command.action), outcomes(tuning, board, command));
    heading(canvas, name, pieces::name(name));
    let top = BODY.y + (3 - runs.len()) as f32 * ROW_HEIGHT;
    if runs.len() < 3 {
        let room = Rect {
            h: top - BODY.y - 2.0,
            ..BODY
        };
        paragraphs_in(canvas, room, name, [(pieces::about(name, tuning), CREAM)]);
    }
    for (place, (faces, events)) in runs.into_iter().enumerate() {
        let row = Rect {
            y: top + place as f32 * ROW_HEIGHT,
            h: ROW_HEIGHT - 4.0,
            ..BODY
        };
        canvas.rounded(row, 10.0, DUSK);
        let verdict = events.iter().copied().find_map(pieces::verdict);
        let percent = (faces.len() * 100 + 3) / 6;
        if verdict.is_some() {
            for (index, face) in faces.enumerate() {
                pieces::die(
                    canvas,
                    Some(face),
                    at(row.point() + vec2(16.0 + index as f32 * 23.0, 15.0)),
                    20.0,
                );
            }
        }
        let (word, colour) = verdict.unwrap_or((tr!("trial-certain"), CREAM));
        let line = |x, width| Rect::new(row.x + x, row.y + 2.0, width, 26.0);
        canvas.text(
            word,
            line(104.0, 98.0),
            Style::new(19.0).color(colour).outlined().right().one_line(),
        );
        canvas.text(
            format!("{percent}%"),
            line(204.0, 54.0),
            Style::new(19.0).right().one_line(),
        );
        results(canvas, &events, row.point() + vec2(20.0, 44.0));
    }
}

/// What the events change, as pictures and numbers from left to right.
fn results(canvas: &mut Canvas, events: &[Event], mut pen: Vec2) {
    for &event in events {
        let cell = centred(pen, 30.0, 32.0);
        match event {
            Event::Repaired(..) | Event::Regained(..) | Event::Finished(_) => {
                pieces::generator(
                    canvas,
                    matches!(event, Event::Finished(_)),
                    at(pen + vec2(0.0, 15.0)).scale(0.36),
                );
            }
            Event::Hurt(unit, ..) => pieces::figurine(canvas, unit, Look::Hurt, cell),
            Event::Healed(unit, ..) => pieces::figurine(canvas, unit, Look::Glad, cell),
            Event::Cleansed(..) => pieces::figurine(canvas, Unit::Totem, Look::Sad, cell),
            Event::TotemFell => pieces::icon(canvas, "cleanse", at(pen), 28.0),
            Event::Sacrificed(_) => pieces::figurine(canvas, Unit::Entity, Look::Glad, cell),
            Event::Gained(_, effect) => pieces::icon(canvas, effect.name(), at(pen), 28.0),
            Event::Lost(_, effect) => {
                pieces::icon(canvas, effect.name(), at(pen), 28.0);
                canvas.line(pen + vec2(-12.0, 12.0), pen + vec2(12.0, -12.0), 4.0, CREAM);
            }
            Event::TrapSet(_) => pieces::icon(canvas, "trap", at(pen), 28.0),
            Event::Blocked(..) => pieces::icon(canvas, "block", at(pen), 28.0),
            Event::HexChosen(hex) => pieces::icon(canvas, hex.name(), at(pen), 28.0),
            Event::Waited(_) => pieces::icon(canvas, "wait", at(pen), 28.0),
            _ => continue,
        }
        pen.x += 31.0;
        if let Some((text, colour)) = fanfare::figure(event) {
            canvas.text(
                text,
                centred(pen + vec2(2.0, 0.0), 36.0, 28.0),
                Style::new(20.0).color(colour).outlined().one_line(),
            );
            pen.x += 35.0;
        }
    }
}
