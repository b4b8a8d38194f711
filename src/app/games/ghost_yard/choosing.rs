//! The two screens before the first round: choosing a hunter, and ordering the abilities.

use super::pictures::{self, Face};
use super::puppet::Puppet;
use super::{Frame, layout, phase_frames};
use crate::app::prelude::*;
use crate::sim::FRAMES_PER_SECOND;
use crate::sim::ghost_yard::{Ability, Direction, Hunter, Phase};

pub fn draw(canvas: &mut Canvas, frame: &Frame, puppets: &[Puppet; 2]) {
    let of_hunters = frame.predicted.phase() == Phase::Hunters;
    canvas.backdrop("ghost-yard/house");
    let logo = at((CENTRE.x, 66.0))
        .scale(0.4)
        .rotate(0.02 * canvas.sway(0.3, 0.0));
    // The game has another name in Spanish, so the translations choose the logo.
    let art = canvas.say(&tr!("ghost-yard-logo-art"));
    canvas.sprite(&art, logo);
    let heading = if of_hunters {
        tr!("ghost-yard-choose-hunter")
    } else {
        tr!("ghost-yard-choose-order")
    };
    canvas.text(
        heading,
        centred((CENTRE.x, 150.0), 600.0, 48.0),
        Style::title(34.0).one_line(),
    );

    if of_hunters {
        Hunter::ALL
            .into_iter()
            .for_each(|hunter| hunter_card(canvas, frame, hunter));
    } else {
        Ability::ALL
            .into_iter()
            .for_each(|ability| ability_card(canvas, frame, ability));
        let note = centred(layout::card(Direction::Down).center(), 400.0, 84.0);
        canvas.panel(note, NIGHT);
        canvas.text(
            tr!("ghost-yard-order-note"),
            note.inset(10.0),
            Style::new(24.0),
        );
    }
    countdown(canvas, frame);
    for seat in Seat::BOTH {
        let panel = centred((layout::side(seat, 178.0), 346.0), 308.0, 600.0);
        canvas.panel(panel, DUSK);
        canvas.seat_badge(seat, vec2(panel.x + 36.0, panel.y + 40.0), 14.0);
        let name = Rect::new(panel.x + 60.0, panel.y + 20.0, panel.w - 120.0, 40.0);
        canvas.text(
            &frame.player(seat).name,
            name,
            Style::new(26.0)
                .color(palette::seat(seat))
                .outlined()
                .elide(),
        );
        stand(canvas, frame, seat, panel, puppets[seat.index()].jolt);
        if of_hunters {
            hunter_details(canvas, frame, seat, panel);
        } else {
            ability_order(canvas, frame, seat, panel);
        }
        prompt(canvas, frame, seat, row(panel, 536.0, 48.0));
    }
}

/// A strip across a panel, `top` below its top.
fn row(panel: Rect, top: f32, height: f32) -> Rect {
    Rect::new(panel.x + 20.0, panel.y + top, panel.w - 40.0, height)
}

/// A card's board, with a mark for each seat that points at it. Gives the room for its picture.
fn card(canvas: &mut Canvas, direction: Direction, label: Phrase, pointed_at: [bool; 2]) -> Rect {
    let rect = layout::card(direction);
    canvas.panel(
        rect,
        if pointed_at.contains(&true) {
            mix(PLUM, WHITE, 0.2)
        } else {
            DUSK
        },
    );
    pictures::direction_tab(canvas, direction);
    let mut outline = rect;
    for seat in Seat::BOTH
        .into_iter()
        .filter(|seat| pointed_at[seat.index()])
    {
        canvas.rounded(outline, 24.0, Paint::stroke(6.0, palette::seat(seat)));
        outline = outline.inset(6.0);
    }
    for seat in Seat::BOTH
        .into_iter()
        .filter(|seat| pointed_at[seat.index()])
    {
        let x = [rect.x + 8.0, rect.right() - 8.0][seat.index()];
        canvas.seat_badge(
            seat,
            vec2(x, rect.y + 8.0 + 3.0 * canvas.sway(1.5, 0.0)),
            18.0,
        );
    }
    canvas.text(
        label,
        row(rect, 126.0, 32.0),
        Style::new(23.0).outlined().one_line(),
    );
    row(rect, 10.0, 118.0)
}

fn hunter_card(canvas: &mut Canvas, frame: &Frame, hunter: Hunter) {
    let pointed_at = Seat::BOTH.map(|seat| frame.predicted.player(seat.into()).hunter() == hunter);
    let room = card(
        canvas,
        Direction::ALL[hunter as usize],
        pictures::text(hunter.name(), ""),
        pointed_at,
    );
    let seat = if pointed_at == [false, true] {
        Seat::Second
    } else {
        Seat::First
    };
    pictures::portrait(canvas, hunter, seat, Face::Idle, room);
}

fn ability_card(canvas: &mut Canvas, frame: &Frame, ability: Ability) {
    let pointed_at = Seat::BOTH.map(|seat| pointed_ability(frame, seat) == Some(ability));
    let room = card(
        canvas,
        Direction::ALL[ability as usize],
        pictures::text(ability.name(), ""),
        pointed_at,
    );
    pictures::icon(canvas, ability.name(), room.center(), 108.0);
    for seat in Seat::BOTH {
        let player = frame.predicted.player(seat.into());
        let round = player
            .abilities()
            .iter()
            .position(|&other| other == ability);
        if let Some(round) = round.filter(|&round| {
            round < usize::from(player.locked) || frame.predicted.has_chosen(seat.into())
        }) {
            let place = vec2(
                [room.x - 12.0, room.right() + 12.0][seat.index()],
                room.center().y,
            );
            canvas.seat_badge(seat, place, 20.0);
            canvas.text(
                round + 1,
                centred(place, 30.0, 32.0),
                Style::new(23.0).color(INK).one_line(),
            );
        }
    }
}

fn pointed_ability(frame: &Frame, seat: Seat) -> Option<Ability> {
    let player = frame.predicted.player(seat.into());
    let pointed = player.abilities().get(usize::from(player.locked)).copied();
    pointed.filter(|_| !frame.predicted.has_chosen(seat.into()))
}

fn countdown(canvas: &mut Canvas, frame: &Frame) {
    let state = &frame.predicted;
    if Seat::BOTH.iter().all(|&seat| state.has_chosen(seat.into())) {
        pictures::dial(canvas, layout::HUB, 44.0, 1.0, GREEN);
        return pictures::icon(canvas, "right", layout::HUB, 50.0);
    }
    let left_frames = state.ends_at as f32 - phase_frames(frame);
    pictures::dial(
        canvas,
        layout::HUB,
        44.0,
        left_frames / state.ends_at as f32,
        GOLD,
    );
    let seconds = (left_frames / FRAMES_PER_SECOND as f32).ceil();
    canvas.text(
        seconds,
        centred(layout::HUB, 60.0, 44.0),
        Style::new(32.0).one_line(),
    );
}

fn stand(canvas: &mut Canvas, frame: &Frame, seat: Seat, panel: Rect, jolt: f32) {
    let feet = vec2(panel.center().x, panel.y + 282.0);
    canvas.glow(
        feet - vec2(0.0, 100.0),
        140.0,
        palette::seat(seat).with_alpha(0.45),
    );
    canvas.ellipse(
        feet - vec2(0.0, 6.0),
        vec2(98.0, 20.0),
        Paint::fill(NIGHT).inked(),
    );
    let face = if frame.predicted.has_chosen(seat.into()) {
        Face::Gloat
    } else {
        Face::Idle
    };
    let hunter = frame.predicted.player(seat.into()).hunter();
    canvas.group(at(feet).squash(0.12 * ease::pulse(jolt)), |canvas| {
        pictures::portrait(
            canvas,
            hunter,
            seat,
            face,
            Rect::new(-110.0, -216.0, 220.0, 216.0),
        );
    });
}

fn hunter_details(canvas: &mut Canvas, frame: &Frame, seat: Seat, panel: Rect) {
    let hunter = frame.predicted.player(seat.into()).hunter();
    canvas.text(
        pictures::text(hunter.name(), ""),
        row(panel, 300.0, 48.0),
        Style::title(38.0).one_line(),
    );
    canvas.text(
        pictures::text(hunter.name(), "-about"),
        row(panel, 348.0, 56.0),
        Style::new(21.0),
    );
    let build = frame.tuning.build(hunter);
    let bars = [
        (tr!("ghost-yard-speed"), build.speed_percent, SKY),
        (tr!("ghost-yard-weight"), build.mass_percent, PINK),
        (
            tr!("ghost-yard-recharge"),
            100 * 100 / build.cooldown_percent,
            GREEN,
        ),
    ];
    for (index, (label, percent, color)) in bars.into_iter().enumerate() {
        let line = row(panel, 416.0 + 36.0 * index as f32, 26.0);
        canvas.text(
            label,
            Rect { w: 104.0, ..line },
            Style::new(19.0).left().one_line(),
        );
        let bar = Rect::new(line.x + 108.0, line.y + 2.0, line.w - 108.0, 22.0);
        canvas.bar(bar, 0.55 + (percent - 100) as f32 / 60.0, color);
    }
}

fn ability_order(canvas: &mut Canvas, frame: &Frame, seat: Seat, panel: Rect) {
    let player = frame.predicted.player(seat.into());
    let pointed = pointed_ability(frame, seat);
    for (round, ability) in player.abilities().into_iter().enumerate() {
        let slot = row(panel, 336.0, 84.0).column(round, 3, 8.0);
        let is_placed = pointed.is_none() || round < usize::from(player.locked);
        let rim = if pointed == Some(ability) {
            palette::seat(seat)
        } else {
            INK
        };
        canvas.rounded(
            slot,
            16.0,
            Paint::fill(if is_placed { PLUM } else { NIGHT }).outline(4.0, rim),
        );
        if is_placed || pointed == Some(ability) {
            let size = if is_placed {
                68.0
            } else {
                54.0 + 3.0 * canvas.sway(1.5, 0.0)
            };
            pictures::icon(canvas, ability.name(), slot.center(), size);
        }
        let label = Rect::new(slot.x, slot.y - 28.0, slot.w, 26.0);
        canvas.text(
            tr!("ghost-yard-round", n = round + 1),
            label,
            Style::new(18.0).color(GOLD).one_line(),
        );
    }
    let about = pointed.map_or(tr!("ghost-yard-order-done"), |ability| {
        pictures::text(ability.name(), "-about")
    });
    canvas.text(about, row(panel, 432.0, 92.0), Style::new(22.0));
}

/// What to press next, or that this seat is done.
fn prompt(canvas: &mut Canvas, frame: &Frame, seat: Seat, rect: Rect) {
    let player = frame.player(seat);
    if frame.predicted.has_chosen(seat.into()) {
        canvas.rounded(rect, 20.0, Paint::fill(GREEN).fade_to(DEEP_GREEN).inked());
        return canvas.text(
            tr!("ghost-yard-ready"),
            rect,
            Style::new(28.0).outlined().one_line(),
        );
    }
    match player.binding("shove").filter(|_| player.device.is_some()) {
        Some(key) => {
            canvas.keycap(key, rect.column(0, 2, 12.0).inset(3.0));
            canvas.text(
                tr!("ghost-yard-confirm"),
                rect.column(1, 2, 12.0),
                Style::new(24.0).left().one_line(),
            );
        }
        None => canvas.text(
            tr!("ghost-yard-choosing"),
            rect,
            Style::new(24.0).one_line(),
        ),
    }
}
