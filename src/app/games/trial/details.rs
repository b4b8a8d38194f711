//! The sheet behind the "?" button: the whole position, the plan's odds and what has happened (T22).

use super::planner::{Planner, Step};
use super::playback::Playback;
use super::{layout, odds, pieces, table, teams, wording};
use crate::app::prelude::*;
use crate::sim::trial::{Board, Event, Tuning, Unit};

const SHEET: Rect = Rect::new(24.0, 108.0, 1232.0, 484.0);
const TEXT: f32 = 18.0;

/// The button that opens and closes the sheet.
pub fn button(canvas: &mut Canvas, is_open: bool, key: Option<Phrase>) {
    let rect = layout::DETAILS;
    canvas.circle(
        rect.center(),
        rect.w / 2.0,
        Paint::fill(if is_open { GOLD } else { PLUM }).inked(),
    );
    pieces::icon(canvas, "details", at(rect.center()), 30.0);
    pieces::key(canvas, key, vec2(rect.center().x, rect.y - 10.0));
}

pub fn draw(canvas: &mut Canvas, tuning: &Tuning, playback: &Playback, planner: Option<&Planner>) {
    canvas.panel(SHEET, NIGHT);
    let column = |canvas: &mut Canvas, x: f32, width, title: Phrase| {
        let heading = Rect::new(SHEET.x + x, SHEET.y + 12.0, width, 34.0);
        canvas.text(title, heading, Style::title(24.0).left().one_line());
        Rect::new(heading.x, heading.bottom() + 4.0, width, SHEET.h - 66.0)
    };
    let room = column(canvas, 20.0, 330.0, tr!("trial-details-units"));
    for unit in Unit::ALL {
        sheet(
            canvas,
            playback,
            unit,
            room.row(unit as usize, Unit::COUNT, 5.0),
        );
    }
    let room = column(canvas, 372.0, 500.0, tr!("trial-details-rules"));
    rules(canvas, tuning, &playback.board, planner, room);
    let room = column(canvas, 894.0, 320.0, tr!("trial-log"));
    log(canvas, playback, room);
}

fn sheet(canvas: &mut Canvas, playback: &Playback, unit: Unit, row: Rect) {
    let board = &playback.board;
    canvas.rounded(row, 14.0, mix(teams::colour(unit.row().side), NIGHT, 0.45));
    teams::face(
        canvas,
        playback,
        unit,
        Rect::new(row.x + 6.0, row.y + 6.0, 53.0, 53.0),
    );
    let line = |x, width| Rect::new(row.x + x, row.y + 2.0, width, 26.0);
    canvas.slot_badge(board.owner(unit), line(68.0, 16.0).center(), 8.0);
    canvas.text(
        wording::name(unit.name()),
        line(90.0, 124.0),
        Style::new(20.0).outlined().left().one_line(),
    );
    let (now, full) = (board[unit].health(), board.full_health(unit));
    let status = match unit {
        Unit::Trapper | Unit::Entity => tr!("trial-unhurtable"),
        _ if board.is_spirit(unit) => wording::name(wording::kind(board, unit)),
        Unit::Totem if now == 0 => tr!("trial-cleansed"),
        Unit::Totem => format!("{}/{full}", full - now).into(),
        _ if now == 0 => tr!("trial-sacrificed"),
        _ => tr!("trial-hearts", n = now, full = full),
    };
    canvas.text(
        status,
        line(196.0, 126.0),
        Style::new(16.0).right().one_line(),
    );
    for (place, (name, number)) in badges(board, unit).into_iter().enumerate() {
        let centre = row.point() + vec2(84.0 + place as f32 * 44.0, 46.0);
        pieces::icon(canvas, name, at(centre), 30.0);
        if let Some(number) = number {
            pieces::count(canvas, centre + vec2(15.0, 7.0), number);
        }
    }
}

/// What a unit carries, is under, and may do next: each icon's name, and its count.
fn badges(board: &Board, unit: Unit) -> Vec<(&'static str, Option<i32>)> {
    let piece = &board[unit];
    let item = piece
        .item()
        .map(|item| (item.name(), item.row().charges.map(|_| piece.charges())));
    let mut badges = Vec::from_iter(item);
    badges.extend(piece.stance().map(|card| (card.name(), None)));
    badges.extend(piece.effects().map(|effect| {
        (
            effect.name(),
            effect.row().rounds.map(|_| piece.left(effect)),
        )
    }));
    match unit {
        Unit::Totem => badges.extend(board.next_hex().map(|hex| (hex.name(), None))),
        Unit::Entity => {
            badges.extend(piece.may_use_skill().then_some(("block", None)));
            badges.extend(piece.may_use_tool().then_some(("whisper", None)));
        }
        _ => {}
    }
    badges
}

/// The plan's odds, and then as many of the rules that bear on it as fit.
fn rules(
    canvas: &mut Canvas,
    tuning: &Tuning,
    board: &Board,
    planner: Option<&Planner>,
    room: Rect,
) {
    let (mut names, mut top) = (Vec::new(), room.y);
    let plan = planner
        .filter(|it| it.step() != Step::Share)
        .map(Planner::plan);
    if let Some(plan) = plan {
        odds::draw(canvas, Rect { h: 120.0, ..room }, tuning, board, plan);
        top += 128.0;
        names.push(wording::verb(plan));
        names.extend(board.walks(plan.unit).then(|| plan.card.name()));
    }
    names.extend(board.hex().map(|hex| hex.name()));
    names.extend(
        Unit::ALL
            .into_iter()
            .flat_map(|unit| board[unit].effects())
            .map(|effect| effect.name()),
    );
    names.extend(
        table::feature(tuning, board)
            .into_iter()
            .chain(["collapse"]),
    );
    for (place, &name) in names.iter().enumerate() {
        let text = match plan.filter(|plan| plan.card.name() == name) {
            Some(plan) => wording::labelled(
                wording::name(name),
                wording::about_card(tuning, board, plan),
            ),
            None => wording::explained(name, tuning),
        };
        let height = (canvas.text_height(&text, room.w - 44.0, TEXT) + 2.0).max(34.0);
        if !names[..place].contains(&name) && top + height <= room.bottom() {
            pieces::icon(canvas, name, at((room.x + 17.0, top + height / 2.0)), 34.0);
            canvas.text(
                text,
                Rect::new(room.x + 44.0, top, room.w - 44.0, height),
                Style::new(TEXT).left(),
            );
            top += height + 6.0;
        }
    }
}

/// The newest lines that fit, with the newest first.
fn log(canvas: &mut Canvas, playback: &Playback, room: Rect) {
    let mut top = room.y;
    for &event in playback.log.iter().rev() {
        let Some(text) = wording::sentence(playback.board.map(), event) else {
            continue;
        };
        let height = canvas.text_height(&text, room.w, TEXT) + 3.0;
        if top + height > room.bottom() {
            break;
        }
        let colour = match event {
            Event::RoundBegan(_) | Event::Finished(_) | Event::Won(_) | Event::TotemFell => GOLD,
            Event::Hurt(..) | Event::Sacrificed(_) | Event::Regained(..) => PINK,
            Event::Healed(..) | Event::Repaired(..) | Event::Cleansed(..) => GREEN,
            _ => CREAM,
        };
        canvas.text(
            text,
            Rect {
                y: top,
                h: height,
                ..room
            },
            Style::new(TEXT).color(colour).left(),
        );
        top += height;
    }
}
