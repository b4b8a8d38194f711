//! Before the first round: choosing a hunter, and ordering the abilities. A classic match has a
//! screen for each, and a party does both at once, in the panels of `kit`.

use super::pictures::{self, Face};
use super::puppet::Puppets;
use super::{Frame, kit, layout, phase_frames};
use crate::app::prelude::*;
use crate::sim::FRAMES_PER_SECOND;
use crate::sim::ghost_yard::{Ability, Direction, Hunter, Phase};

pub fn draw(canvas: &mut Canvas, frame: &Frame, puppets: &Puppets) {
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
    for slot in frame.predicted.slots() {
        if frame.tuning.is_party() {
            kit::draw(canvas, frame, slot, puppets[slot.index()].jolt);
            continue;
        }
        let panel = centred((layout::side(slot, 178.0), 346.0), 308.0, 600.0);
        canvas.panel(panel, DUSK);
        canvas.slot_badge(slot, vec2(panel.x + 36.0, panel.y + 40.0), 14.0);
        let name = Rect::new(panel.x + 60.0, panel.y + 20.0, panel.w - 120.0, 40.0);
        canvas.text(
            &frame.player(slot).name,
            name,
            Style::new(26.0)
                .color(canvas.slot_color(slot))
                .outlined()
                .elide(),
        );
        canvas.helping_hand(
            frame.tuning.help(slot),
            vec2(panel.right() - 36.0, panel.y + 40.0),
            48.0,
        );
        stand(canvas, frame, slot, panel, puppets[slot.index()].jolt);
        if of_hunters {
            hunter_details(canvas, frame, slot, panel);
        } else {
            ability_order(canvas, frame, slot, panel);
        }
        kit::prompt(canvas, frame, slot, row(panel, 536.0, 48.0));
    }
}

/// A strip across a panel, `top` below its top.
fn row(panel: Rect, top: f32, height: f32) -> Rect {
    Rect::new(panel.x + 20.0, panel.y + top, panel.w - 40.0, height)
}

/// A card's board, with a mark for each slot that points at it. Gives the room for its picture.
fn card(canvas: &mut Canvas, direction: Direction, label: Phrase, pointed_at: &[Slot]) -> Rect {
    let rect = layout::card(direction);
    canvas.panel(
        rect,
        if !pointed_at.is_empty() {
            mix(PLUM, WHITE, 0.2)
        } else {
            DUSK
        },
    );
    pictures::direction_tab(canvas, direction, layout::HUB, layout::TAB_REACH);
    // However many point at it, their outlines must keep clear of the label.
    let (mut outline, width) = (rect, 12.0 / pointed_at.len().max(2) as f32);
    for &slot in pointed_at {
        canvas.rounded(outline, 24.0, Paint::stroke(width, canvas.slot_color(slot)));
        outline = outline.inset(width);
    }
    for &slot in pointed_at {
        let x = [rect.x + 8.0, rect.right() - 8.0][slot.index() % 2];
        let y = rect.y + [8.0, 96.0][slot.index() / 2];
        canvas.slot_badge(slot, vec2(x, y + 3.0 * canvas.sway(1.5, 0.0)), 18.0);
    }
    canvas.text(
        label,
        row(rect, 126.0, 32.0),
        Style::new(23.0).outlined().one_line(),
    );
    row(rect, 10.0, 118.0)
}

fn hunter_card(canvas: &mut Canvas, frame: &Frame, hunter: Hunter) {
    let points = |&slot: &Slot| frame.predicted.player(slot).hunter() == hunter;
    let pointed_at: Vec<_> = frame.predicted.slots().filter(points).collect();
    let room = card(
        canvas,
        Direction::ALL[hunter as usize],
        pictures::text(hunter.name(), ""),
        &pointed_at,
    );
    let slot = pointed_at.first().copied().unwrap_or(Slot::FIRST);
    pictures::portrait(canvas, hunter, slot, Face::Idle, room);
}

fn ability_card(canvas: &mut Canvas, frame: &Frame, ability: Ability) {
    let points = |&slot: &Slot| pointed_ability(frame, slot) == Some(ability);
    let pointed_at: Vec<_> = frame.predicted.slots().filter(points).collect();
    let room = card(
        canvas,
        Direction::ALL[ability as usize],
        pictures::text(ability.name(), ""),
        &pointed_at,
    );
    pictures::icon(canvas, ability.name(), room.center(), 108.0);
    for slot in frame.predicted.slots() {
        let player = frame.predicted.player(slot);
        let round = player
            .abilities()
            .iter()
            .position(|&other| other == ability);
        if let Some(round) = round
            .filter(|&round| round < usize::from(player.locked) || frame.predicted.has_chosen(slot))
        {
            let place = vec2(
                [room.x - 12.0, room.right() + 12.0][slot.index()],
                room.center().y,
            );
            canvas.slot_badge(slot, place, 20.0);
            canvas.text(
                round + 1,
                centred(place, 30.0, 32.0),
                Style::new(23.0).color(INK).one_line(),
            );
        }
    }
}

fn pointed_ability(frame: &Frame, slot: Slot) -> Option<Ability> {
    let player = frame.predicted.player(slot);
    let pointed = player.abilities().get(usize::from(player.locked)).copied();
    pointed.filter(|_| !frame.predicted.has_chosen(slot))
}

fn countdown(canvas: &mut Canvas, frame: &Frame) {
    let state = &frame.predicted;
    if state.all_have_chosen() {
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

fn stand(canvas: &mut Canvas, frame: &Frame, slot: Slot, panel: Rect, jolt: f32) {
    let feet = vec2(panel.center().x, panel.y + 282.0);
    canvas.glow(
        feet - vec2(0.0, 100.0),
        140.0,
        canvas.slot_color(slot).with_alpha(0.45),
    );
    canvas.ellipse(
        feet - vec2(0.0, 6.0),
        vec2(98.0, 20.0),
        Paint::fill(NIGHT).inked(),
    );
    kit::portrait(canvas, frame, slot, feet, vec2(220.0, 216.0), jolt);
}

fn hunter_details(canvas: &mut Canvas, frame: &Frame, slot: Slot, panel: Rect) {
    let hunter = frame.predicted.player(slot).hunter();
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
    for (index, (label, fraction, color)) in kit::strengths(frame, hunter).into_iter().enumerate() {
        let line = row(panel, 416.0 + 36.0 * index as f32, 26.0);
        canvas.text(
            label,
            Rect { w: 104.0, ..line },
            Style::new(19.0).left().one_line(),
        );
        let bar = Rect::new(line.x + 108.0, line.y + 2.0, line.w - 108.0, 22.0);
        canvas.bar(bar, fraction, color);
    }
}

fn ability_order(canvas: &mut Canvas, frame: &Frame, slot: Slot, panel: Rect) {
    let player = frame.predicted.player(slot);
    let pointed = pointed_ability(frame, slot);
    for (round, ability) in player.abilities().into_iter().enumerate() {
        let cell = row(panel, 336.0, 84.0).column(round, 3, 8.0);
        let is_placed = pointed.is_none() || round < usize::from(player.locked);
        let rim = if pointed == Some(ability) {
            canvas.slot_color(slot)
        } else {
            INK
        };
        canvas.rounded(
            cell,
            16.0,
            Paint::fill(if is_placed { PLUM } else { NIGHT }).outline(4.0, rim),
        );
        if is_placed || pointed == Some(ability) {
            let size = if is_placed {
                68.0
            } else {
                54.0 + 3.0 * canvas.sway(1.5, 0.0)
            };
            pictures::icon(canvas, ability.name(), cell.center(), size);
        }
        let label = Rect::new(cell.x, cell.y - 28.0, cell.w, 26.0);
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
