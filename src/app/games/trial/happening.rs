//! What flies, rolls or is announced over the board.

use super::playback::{Animation, Playback, TUMBLE};
use super::{layout, pieces, wording};
use crate::app::prelude::*;
use crate::sim::trial::{Event, Tool, Unit, Zone};

/// The width of the die on the board (T34).
pub const DIE: f32 = 150.0;

pub fn draw(canvas: &mut Canvas, playback: &Playback) {
    let Some(animation @ Animation { event, progress }) = playback.animation else {
        return;
    };
    let chest = |unit: Unit| playback.feet[unit as usize] - vec2(0.0, 44.0);
    let (spring, lively) = (
        pieces::springing(canvas, progress * 2.5),
        pieces::liveliness(canvas),
    );
    let over = |canvas: &mut Canvas, unit, icon| {
        pieces::icon(
            canvas,
            icon,
            at(chest(unit) - vec2(0.0, 76.0)).scale(spring),
            58.0,
        );
    };
    let thrown = |canvas: &mut Canvas, unit, target, icon| {
        let time = ease::lerp(1.0, progress, lively);
        let place = chest(unit).lerp(chest(target), time) - vec2(0.0, 70.0 * ease::pulse(time));
        pieces::icon(
            canvas,
            icon,
            at(place).rotate((1.0 - 2.0 * time) * lively),
            60.0,
        );
    };
    match event {
        Event::Began(unit, Some(card)) => over(canvas, unit, card.name()),
        Event::Gained(unit, effect) => over(canvas, unit, effect.name()),
        Event::Waited(unit) => over(canvas, unit, "wait"),
        Event::HexChosen(hex) => over(canvas, Unit::Totem, hex.name()),
        Event::Beckoned => over(canvas, Unit::Totem, "beckon"),
        Event::Helped(unit, _) => {
            let help = playback.board.help(playback.board.owner(unit));
            canvas.helping_hand(help, chest(unit) - vec2(0.0, 84.0), 80.0 * spring);
        }
        Event::Sacrificed(unit) if !playback.is_spirit(unit) => {
            let pose = at(chest(unit) + vec2(-20.0, 0.0)).scale(spring).alpha(0.85);
            pieces::icon(canvas, "cleaver", pose, 150.0);
        }
        Event::Used(unit, Tool::Flashlight, target) => {
            let (from, to) = (chest(unit), chest(target));
            let spread = (to - from).normalize_or_zero().perp() * 50.0;
            canvas.polygon(
                &[from, to + spread, to - spread],
                CREAM.with_alpha(0.7 * ease::pulse(progress)),
            );
            canvas.glow(to, 90.0, GOLD.with_alpha(ease::pulse(progress)));
        }
        Event::Used(unit, tool, target) => thrown(canvas, unit, target, tool.name()),
        Event::Cheered(unit, friend) => thrown(canvas, unit, friend, "cheer"),
        Event::RoundBegan(_)
        | Event::HexBegan(_)
        | Event::TimedOut(_)
        | Event::Collapsed(_)
        | Event::Won(_) => {
            let colour = if matches!(event, Event::Collapsed(_)) {
                RED
            } else {
                PLUM
            };
            if let Some(text) = wording::sentence(playback.board.map(), event) {
                ribbon(canvas, text, colour, None, progress);
            }
        }
        _ => {}
    }
    if let Some(unit) = playback.actor {
        roll(canvas, playback, animation, playback.board[unit].zone());
    }
}

/// The die, thrown from a zone.
fn roll(canvas: &mut Canvas, playback: &Playback, animation: Animation, zone: Zone) {
    let (from, rest) = (layout::zone(zone), layout::die(zone));
    if animation.is_tumbling() {
        let (time, lively) = (animation.progress / TUMBLE, pieces::liveliness(canvas));
        let to_go = (1.0 - ease::out(time)) * lively;
        let (ground, lift) = (
            rest.lerp(from, to_go),
            120.0 * (1.0 - ease::bounce(time)) * lively,
        );
        canvas.shadow(ground + vec2(0.0, DIE * 0.55), vec2(DIE * 0.5, 18.0));
        let pose = at(ground - vec2(0.0, lift))
            .rotate(-11.0 * to_go)
            .scale(1.0 - 0.6 * to_go);
        return pieces::die(canvas, None, pose, DIE);
    }
    let Some((roll, (word, colour))) = playback.roll.zip(playback.roll.and_then(wording::verdict))
    else {
        return;
    };
    canvas.glow(rest, DIE * 1.35, colour.with_alpha(0.85));
    pieces::die(canvas, roll.face(), at(rest), DIE);
    let plate = centred(
        rest + vec2(0.0, DIE * 0.5 + 36.0),
        canvas.text_width(&word, 36.0) + 48.0,
        54.0,
    );
    canvas.rounded(plate, 27.0, Paint::fill(INK).outline(4.0, colour));
    canvas.text(word, plate, Style::new(36.0).color(colour).one_line());
    if matches!(roll, Event::Retried { .. }) {
        pieces::icon(
            canvas,
            "clover",
            at(rest + vec2(0.68, -0.5) * DIE).rotate(0.2),
            104.0,
        );
    }
}

/// Words across the middle of the board, perhaps with a slot's sign at either end, which come and
/// go as `progress` goes from 0 to 1.
pub fn ribbon(canvas: &mut Canvas, text: Phrase, colour: Color, slot: Option<Slot>, progress: f32) {
    let pose = at(layout::zone(Zone::CENTRE)).scale(pieces::springing(canvas, progress * 5.0));
    let pose = pose
        .rotate(-0.03)
        .alpha(((1.0 - progress) * 8.0).clamp(0.0, 1.0));
    canvas.group(pose, |canvas| {
        let line = centred(
            Vec2::ZERO,
            (canvas.text_width(&text, 42.0) + 20.0).min(900.0),
            72.0,
        );
        canvas.panel(centred(Vec2::ZERO, line.w + 150.0, 92.0), colour);
        let style = Style::title(42.0).color(if slot.is_some() { CREAM } else { GOLD });
        canvas.text(text, line, style.one_line().elide());
        for (slot, side) in slot
            .into_iter()
            .flat_map(|slot| [(slot, -1.0), (slot, 1.0)])
        {
            canvas.slot_badge(slot, vec2(side * (line.w / 2.0 + 32.0), 0.0), 22.0);
        }
    });
}
