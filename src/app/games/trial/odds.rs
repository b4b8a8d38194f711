//! What a plan would do for each face of the die, by the rules themselves (T22).

use std::ops::RangeInclusive;

use super::pieces::{self, Look};
use super::{fanfare, wording};
use crate::app::prelude::*;
use crate::sim::trial::amounts::FACES;
use crate::sim::trial::{Board, Command, Event, Tuning, Unit, foresee, odds};

/// In a box at least this tall, each run of faces also gives its verdict and its chance.
const ROOMY: f32 = 100.0;
/// The width of one result, a picture and perhaps a number, at full size.
const PICTURE: f32 = 32.0;
const NUMBER: f32 = 32.0;

/// Each run of the die's faces, with its events.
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

/// The board after a middling roll.
pub fn likely_board(tuning: &Tuning, board: &Board, command: Command) -> Board {
    let mut after = *board;
    foresee(tuning, board, command, FACES / 2, |event| {
        after.apply(tuning, event)
    });
    after
}

/// A column for each way the die may fall: its faces, and under them what comes of it.
pub fn draw(canvas: &mut Canvas, room: Rect, tuning: &Tuning, board: &Board, command: Command) {
    let runs = outcomes(tuning, board, command);
    for (place, (faces, events)) in runs.iter().enumerate() {
        let cell = room.column(place, runs.len(), 4.0);
        canvas.rounded(cell, 14.0, INK.with_alpha(0.5));
        let line = |y: f32| centred((cell.center().x, cell.y + y), cell.w - 6.0, 24.0);
        let verdict = events.iter().find_map(|&event| match event {
            Event::Retried { .. } => Some((tr!("trial-again"), GREEN)),
            roll => wording::verdict(roll),
        });
        if verdict.is_some() {
            let pitch = (line(0.0).w / faces.len() as f32).min(24.0);
            for (index, face) in faces.clone().enumerate() {
                let x = (index as f32 - (faces.len() - 1) as f32 / 2.0) * pitch;
                pieces::die(
                    canvas,
                    Some(face),
                    at(line(18.0).center() + vec2(x, 0.0)),
                    pitch - 1.0,
                );
            }
        } else {
            canvas.text(
                tr!("trial-certain"),
                line(17.0),
                Style::new(17.0).one_line(),
            );
        }
        results(canvas, events, line(50.0));
        if let Some((word, colour)) = verdict.filter(|_| room.h >= ROOMY) {
            canvas.text(word, line(80.0), Style::new(18.0).color(colour).one_line());
            let percent = (faces.len() * 100 + 3) / usize::from(FACES);
            canvas.text(
                format!("{percent}%"),
                line(102.0),
                Style::new(18.0).one_line(),
            );
        }
    }
}

enum Sign {
    Icon(&'static str),
    /// An icon, struck out.
    Ended(&'static str),
    Unit(Unit, Look),
}

fn sign(event: Event) -> Option<Sign> {
    Some(match event {
        Event::Retried { .. } => Sign::Icon("clover"),
        Event::Repaired(..) | Event::Regained(..) => Sign::Icon("repair"),
        Event::Finished(_) | Event::TotemFell => Sign::Icon("go"),
        Event::Hurt(..) | Event::Healed(..) => Sign::Icon("health"),
        Event::Evasion { unit, face, needed } if face >= needed => Sign::Unit(unit, Look::Glad),
        Event::Cleansed(..) => Sign::Icon("cleanse"),
        Event::Sacrificed(_) => Sign::Icon("cleaver"),
        Event::Gained(_, effect) => Sign::Icon(effect.name()),
        Event::Lost(_, effect) => Sign::Ended(effect.name()),
        Event::TrapSet(_) | Event::TrapSprung(..) => Sign::Icon("trap"),
        Event::Blocked(..) => Sign::Icon("block"),
        Event::HexChosen(hex) => Sign::Icon(hex.name()),
        Event::Spooked(_) => Sign::Unit(Unit::Trapper, Look::Sad),
        Event::Beckoned => Sign::Unit(Unit::Trapper, Look::Glad),
        Event::Waited(_) => Sign::Icon("wait"),
        _ => return None,
    })
}

/// What the events change, as pictures and numbers in a line, shrunk to fit.
fn results(canvas: &mut Canvas, events: &[Event], line: Rect) {
    // What follows a second try depends on that try.
    let known = events
        .iter()
        .position(|event| matches!(event, Event::Retried { .. }));
    let events = known.map_or(events, |last| &events[..=last]);
    let results: Vec<_> = events
        .iter()
        .filter_map(|&event| Some((sign(event)?, fanfare::figure(event))))
        .collect();
    let numbers = results
        .iter()
        .filter(|(_, number)| number.is_some())
        .count();
    let width = results.len() as f32 * PICTURE + numbers as f32 * NUMBER;
    canvas.group(
        at(line.center()).scale((line.w / width).min(1.0)),
        |canvas| {
            let mut left = -width / 2.0;
            for (sign, number) in results {
                let centre = vec2(left + PICTURE / 2.0, 0.0);
                match sign {
                    Sign::Icon(name) | Sign::Ended(name) => {
                        pieces::icon(canvas, name, at(centre), 30.0)
                    }
                    Sign::Unit(unit, look) => pieces::character(
                        canvas,
                        unit,
                        look,
                        pieces::fitted(centred(centre, 36.0, 36.0)),
                    ),
                }
                if matches!(sign, Sign::Ended(_)) {
                    canvas.line(
                        centre + vec2(-12.0, 12.0),
                        centre + vec2(12.0, -12.0),
                        4.0,
                        CREAM,
                    );
                }
                left += PICTURE;
                if let Some((text, colour)) = number {
                    let room = Rect::new(left - 3.0, -16.0, NUMBER + 4.0, 32.0);
                    canvas.text(
                        text,
                        room,
                        Style::new(24.0).color(colour).outlined().one_line(),
                    );
                    left += NUMBER;
                }
            }
        },
    );
}
