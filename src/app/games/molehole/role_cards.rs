//! Before each round, a card for each person at this screen: who they now are, and how their own
//! device plays that (P6).

use super::characters::{Character, Face};
use super::{Frame, hints, plates, steering};
use crate::app::prelude::*;
use crate::sim::molehole::{Hole, Role};

const GAP: f32 = 12.0;
/// The area of a card whose words are of the usual size.
const USUAL_AREA: f32 = 300.0 * 200.0;

/// A screen that nobody plays at shows everyone's role.
pub fn draw(canvas: &mut Canvas, frame: &Frame, room: Rect) {
    let mut slots: Vec<_> = frame.people_here().collect();
    if slots.is_empty() {
        slots.extend(frame.predicted.slots());
    }
    let (columns, rows) = (slots.len().min(2), slots.len().div_ceil(2));
    for (index, &slot) in slots.iter().enumerate() {
        let row = room.row(index / 2, rows, GAP);
        let mut card = row.column(index % 2, columns, GAP);
        if slots.len() == 3 && index == 2 {
            card = centred(row.center(), card.w, card.h);
        }
        draw_card(canvas, frame, slot, card);
    }
}

fn draw_card(canvas: &mut Canvas, frame: &Frame, slot: Slot, card: Rect) {
    let role = frame.predicted.role(slot);
    let scale = (card.w * card.h / USUAL_AREA).sqrt().min(1.6);
    canvas.panel(card, if role == Role::Pom { PLUM } else { DUSK });
    if role == Role::Pom {
        canvas.rounded(card.inset(3.0), 21.0, Paint::stroke(5.0, GOLD));
    }
    let bar = Rect {
        h: (36.0 * scale).min(52.0),
        ..card
    };
    plates::draw_name(canvas, frame, slot, bar);

    let character = Character::of(&frame.tuning, slot, role, Face::Gloat).picture();
    let inside = Rect::new(card.x, bar.bottom(), card.w, card.h - bar.h).inset(9.0);
    let Some(device) = frame.player(slot).device else {
        return character.draw(canvas, inside);
    };
    let is_tall = card.h > card.w;
    let words_height = scale * if is_tall { 96.0 } else { 52.0 };
    let pictures = Rect {
        h: inside.h - words_height,
        ..inside
    };
    character.draw(canvas, pictures.column(0, 2, 0.0));
    let control = pictures.column(1, 2, 0.0);
    let side = control.w.min(control.h) - 6.0;
    draw_device(
        canvas,
        frame.player(slot),
        device,
        centred(control.center(), side, side),
    );

    let words = Rect::new(inside.x, pictures.bottom(), inside.w, words_height);
    let goal = hints::role_line(&frame.tuning, role);
    let style = Style::new(21.0 * scale).color(GOLD).outlined();
    canvas.text(goal, words.row(0, 2, 0.0), style);
    let how = hints::how_to_play(frame, slot, device);
    canvas.text(how, words.row(1, 2, 0.0), Style::new(18.0 * scale));
}

fn draw_device(canvas: &mut Canvas, player: &Player, device: DeviceKind, rect: Rect) {
    if device != DeviceKind::Keys {
        return canvas.icon(device.icon(), rect.inset(0.06 * rect.w));
    }
    for hole in Hole::ALL {
        let row = rect.row(2 - hole.index() / 3, 3, 2.0);
        if let Some(key) = steering::hole_key(player, hole) {
            // A rebound key may have a long name.
            let place = row.column(hole.index() % 3, 3, 2.0);
            let width = (canvas.text_width(&key, 0.52 * place.h) + 12.0).max(place.w);
            canvas.group(at(place.center()).stretch(place.w / width, 1.0), |canvas| {
                canvas.keycap(key, centred(Vec2::ZERO, width, place.h));
            });
        }
    }
}
