//! What frames the board: the sides and their units' sheets, the round and clock, and the log.

use super::playback::Playback;
use super::{acting, layout, pieces};
use crate::app::prelude::*;
use crate::sim::FRAMES_PER_SECOND;
use crate::sim::trial::{Board, Event, Side, Trial, Tuning, Unit, amounts};

/// The clock turns red, and ticks, for this many seconds.
pub const LAST_SECONDS: u32 = 5;

/// The whole seconds left for this turn, if turns are timed. The clock goes when the `shown` board
/// is won: going with the confirmed one would give the last roll away.
pub fn seconds_left(frame: &Frame<Trial>, shown: &Board) -> Option<u32> {
    let frames = frame.confirmed.frames_left(&frame.tuning)?;
    let seconds = frames.div_ceil(FRAMES_PER_SECOND);
    shown.winner().is_none().then_some(seconds)
}

pub fn draw(canvas: &mut Canvas, frame: &Frame<Trial>, playback: &Playback, picked: Option<Unit>) {
    for side in Side::ALL {
        banner(canvas, frame, &playback.board, side);
    }
    for unit in Unit::ALL {
        sheet(
            canvas,
            &frame.tuning,
            playback,
            unit,
            picked.or(playback.actor) == Some(unit),
        );
    }
    round(canvas, frame, &playback.board);
    log(canvas, playback);
}

fn banner(canvas: &mut Canvas, frame: &Frame<Trial>, board: &Board, side: Side) {
    let (rect, seat) = (
        layout::banner(side),
        board.people(side).next().unwrap_or(Slot::FIRST).duel_seat(),
    );
    let on_turn = board.side() == side && board.winner().is_none();
    canvas.panel(
        rect,
        if on_turn {
            mix(palette::seat(seat), INK, 0.25)
        } else {
            NIGHT
        },
    );
    canvas.seat_badge(seat, vec2(rect.x + 23.0, rect.center().y), 13.0);
    let line = |y, height| Rect::new(rect.x + 44.0, rect.y + y, 126.0, height);
    canvas.text(
        pieces::name(side.name()),
        line(4.0, 22.0),
        Style::new(17.0).outlined().left().one_line(),
    );
    canvas.text(
        frame.player(seat).name.clone(),
        line(24.0, 19.0),
        Style::new(14.0).outlined().left().elide(),
    );
    let score = Rect::new(rect.right() - 50.0, rect.y + 6.0, 44.0, 34.0);
    canvas.text(
        format!("{}/3", board.score(side)),
        score,
        Style::title(22.0).one_line(),
    );
}

fn sheet(canvas: &mut Canvas, tuning: &Tuning, playback: &Playback, unit: Unit, is_acting: bool) {
    let (rect, board) = (layout::sheet(unit), &playback.board);
    let piece = &board[unit];
    if is_acting {
        pieces::halo(canvas, rect, GOLD);
    }
    canvas.panel(
        rect,
        if board.is_ready(unit) || is_acting {
            DUSK
        } else {
            NIGHT
        },
    );
    canvas.group(at(rect.point()), |canvas| {
        portrait(canvas, playback, unit);
        canvas.text(
            pieces::name(unit.name()),
            Rect::new(92.0, 9.0, 122.0, 26.0),
            Style::new(21.0).outlined().left().one_line(),
        );
        health(canvas, tuning, board, unit);
        let (status, colour) = match (piece.in_play(), board.is_ready(unit)) {
            (false, _) if unit == Unit::Totem => (tr!("trial-cleansed"), SKY),
            (false, _) => (tr!("trial-sacrificed"), PINK),
            (true, _) if is_acting => (tr!("trial-playing"), GOLD),
            (true, true) => (tr!("trial-ready"), GREEN),
            (true, false) => (tr!("trial-acted"), mix(CREAM, PLUM, 0.3)),
        };
        canvas.text(
            status,
            Rect::new(92.0, 60.0, 122.0, 24.0),
            Style::new(18.0).color(colour).left().one_line(),
        );
    });
    let badges = badges(board, unit);
    for &(name, number, rect) in &badges {
        canvas.rounded(rect, 9.0, INK.with_alpha(0.35));
        pieces::icon(
            canvas,
            name,
            at(rect.center()).alpha(if number == Some(0) { 0.4 } else { 1.0 }),
            30.0,
        );
        if let Some(number) = number {
            pieces::count(canvas, rect.center() + vec2(12.0, 8.0), number);
        }
    }
    if let (false, [(name, _, first)]) = (unit.row().walks, &badges[..]) {
        let label = Rect::new(first.right() + 6.0, first.y, 160.0, first.h);
        canvas.text(
            tr!("trial-next", what = pieces::name(name)),
            label,
            Style::new(18.0).left().one_line(),
        );
    }
}

fn portrait(canvas: &mut Canvas, playback: &Playback, unit: Unit) {
    let window = Rect::new(9.0, 9.0, 76.0, 73.0);
    let (top, bottom) = if unit.row().side == Side::Survivors {
        (SKY, DEEP_GREEN)
    } else {
        (PINK, PLUM)
    };
    canvas.rounded(
        window,
        12.0,
        Paint::fill(top).fade_to(bottom).outline(3.0, INK),
    );
    let look = acting::look(playback, unit, canvas.time());
    let pose = at((47.0, 105.0 + canvas.sway(0.5, unit as u8 as f32 * 0.37))).scale(0.73);
    canvas.clipped(window.inset(1.0), |canvas| {
        pieces::character(canvas, unit, look, pose)
    });
    if !playback.board[unit].in_play() {
        canvas.rounded(window, 12.0, INK.with_alpha(0.65));
    }
}

fn health(canvas: &mut Canvas, tuning: &Tuning, board: &Board, unit: Unit) {
    let (icon, colour) = match (unit.row().side, unit) {
        (Side::Survivors, _) => ("health", RED),
        (_, Unit::Totem) => ("cleanse", PINK),
        _ => {
            let style = Style::new(17.0)
                .color(mix(CREAM, PLUM, 0.3))
                .left()
                .one_line();
            canvas.text(
                tr!("trial-unhurtable"),
                Rect::new(92.0, 36.0, 122.0, 22.0),
                style,
            );
            return;
        }
    };
    let (now, full) = (board[unit].health(), (unit.row().health)(tuning));
    let bar = Rect::new(106.0, 37.0, 104.0, 21.0);
    canvas.bar(bar, now as f32 / full as f32, colour);
    pieces::icon(canvas, icon, at((104.0, 48.0)), 27.0);
    canvas.text(
        format!("{now}/{full}"),
        bar,
        Style::new(17.0).outlined().one_line(),
    );
}

/// The icons along the foot of a unit's sheet: each one's name, its count and its place.
pub fn badges(board: &Board, unit: Unit) -> Vec<(&'static str, Option<i32>, Rect)> {
    let (piece, sheet) = (&board[unit], layout::sheet(unit));
    let mut badges = Vec::new();
    badges.extend(
        piece
            .item()
            .map(|item| (item.name(), item.row().charges.map(|_| piece.charges()))),
    );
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
    let place = |index: usize| {
        Rect::new(
            sheet.x + 9.0 + index as f32 * 41.0,
            sheet.y + 85.0,
            37.0,
            33.0,
        )
    };
    badges
        .into_iter()
        .enumerate()
        .map(|(index, (name, number))| (name, number, place(index)))
        .collect()
}

/// The round and the clock, between the hex and the collapse.
fn round(canvas: &mut Canvas, frame: &Frame<Trial>, board: &Board) {
    let rect = Rect::new(530.0, 6.0, 220.0, 48.0);
    canvas.panel(rect, PLUM);
    let mut label = rect.inset(6.0);
    if let Some(seconds) = seconds_left(frame, board) {
        let (centre, colour) = (
            vec2(rect.right() - 26.0, 31.0),
            if seconds <= LAST_SECONDS { RED } else { GOLD },
        );
        let sweep = seconds as f32 / frame.tuning.turn_seconds as f32 * std::f32::consts::TAU;
        canvas.circle(centre, 28.0, INK);
        canvas.arc(centre, 22.0, 6.0, 0.0, sweep, colour);
        canvas.text(
            seconds.to_string(),
            centred(centre, 38.0, 30.0),
            Style::new(21.0).one_line(),
        );
        label.w -= 48.0;
    }
    let text = if board.round() == 0 {
        tr!("trial-before")
    } else {
        tr!("trial-round", n = board.round())
    };
    canvas.text(text, label, Style::title(26.0).one_line());

    let hex = board.hex().map(|hex| {
        (
            hex.name(),
            tr!("trial-hex-now", what = pieces::name(hex.name())),
        )
    });
    let (icon, text) = hex.unwrap_or(("cleanse", tr!("trial-hex-none")));
    notice(canvas, layout::HEX, icon, text, NIGHT);
    match amounts::collapse(&frame.tuning, board.round()) {
        0 => notice(
            canvas,
            layout::COLLAPSE,
            "collapse",
            tr!("trial-collapse-soon", n = frame.tuning.collapse_round),
            NIGHT,
        ),
        damage => notice(
            canvas,
            layout::COLLAPSE,
            "collapse",
            tr!("trial-collapse-now", n = damage),
            RED,
        ),
    }
}

fn notice(canvas: &mut Canvas, rect: Rect, icon: &str, text: Phrase, colour: Color) {
    canvas.rounded(rect, rect.h / 2.0, Paint::fill(colour).outline(3.0, INK));
    pieces::icon(canvas, icon, at((rect.x + 22.0, rect.center().y)), 26.0);
    canvas.text(
        text,
        Rect::new(rect.x + 38.0, rect.y, rect.w - 48.0, rect.h),
        Style::new(17.0).one_line(),
    );
}

/// The newest lines that fit, with the newest at the foot.
fn log(canvas: &mut Canvas, playback: &Playback) {
    const SIZE: f32 = 17.0;
    canvas.panel(layout::LOG, NIGHT);
    let area = layout::LOG.inset(12.0);
    canvas.text(
        tr!("trial-log"),
        Rect {
            h: 26.0,
            y: area.y - 2.0,
            ..area
        },
        Style::title(19.0).left().one_line(),
    );
    if playback.log.len() < 3 {
        canvas.icon_with("trial/logo", centred(area.center(), 150.0, 110.0), |pose| {
            pose.alpha(0.25)
        });
    }
    let mut foot = area.bottom();
    for (age, &event) in playback.log.iter().rev().enumerate() {
        let Some(text) = pieces::sentence(event) else {
            continue;
        };
        let height = canvas.text_height(text.clone(), area.w, SIZE) + 2.0;
        foot -= height;
        if foot < area.y + 23.0 {
            break;
        }
        let colour = match event {
            Event::RoundBegan(_) | Event::Finished(_) | Event::Won(_) | Event::TotemFell => GOLD,
            Event::Hurt(..) | Event::Sacrificed(_) | Event::Regained(..) => PINK,
            Event::Healed(..) | Event::Repaired(..) | Event::Cleansed(..) => GREEN,
            _ => CREAM,
        };
        let style = Style::new(SIZE)
            .color(mix(colour, NIGHT, age.min(6) as f32 * 0.05))
            .left();
        canvas.text(
            text,
            Rect {
                y: foot,
                h: height,
                ..area
            },
            style,
        );
    }
}
