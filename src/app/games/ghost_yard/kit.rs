//! One slot's choices on a party's only screen of them: a hunter, and an order of abilities (G33).

use super::pictures::{self, Face};
use super::{Frame, layout, plates};
use crate::app::prelude::*;
use crate::sim::ghost_yard::Hunter;

/// `jolt` is 1 just after a choice, and fades to 0.
pub fn draw(canvas: &mut Canvas, frame: &Frame, slot: Slot, jolt: f32) {
    let (panel, hunter) = (
        layout::kit(frame, slot),
        frame.predicted.player(slot).hunter(),
    );
    let within = |x, y, w, h| Rect::new(panel.x + x, panel.y + y, w, h);
    plates::backing(canvas, slot, panel);
    plates::name(canvas, frame, slot, within(20.0, 14.0, 286.0, 36.0));

    let feet = panel.point() + vec2(74.0, 180.0);
    canvas.glow(
        feet - vec2(0.0, 60.0),
        84.0,
        canvas.slot_color(slot).with_alpha(0.45),
    );
    portrait(canvas, frame, slot, feet, vec2(124.0, 128.0), jolt);
    let style = Style::title(27.0).left().one_line();
    canvas.text(
        pictures::text(hunter.name(), ""),
        within(140.0, 54.0, 170.0, 38.0),
        style,
    );
    for (index, (label, fraction, color)) in strengths(frame, hunter).into_iter().enumerate() {
        let y = 98.0 + 28.0 * index as f32;
        canvas.text(
            label,
            within(142.0, y, 84.0, 24.0),
            Style::new(17.0).left().one_line(),
        );
        canvas.bar(within(228.0, y + 3.0, 78.0, 18.0), fraction, color);
    }
    order(canvas, frame, slot);
    prompt(canvas, frame, slot, within(20.0, 272.0, 280.0, 46.0));
}

/// A hunter's strengths: the name of each, how full its bar is, and the bar's colour.
pub fn strengths(frame: &Frame, hunter: Hunter) -> [(Phrase, f32, Color); 3] {
    let build = frame.tuning.build(hunter);
    let full = |percent: i32| 0.55 + (percent - 100) as f32 / 60.0;
    [
        (tr!("ghost-yard-speed"), full(build.speed_percent), SKY),
        (tr!("ghost-yard-weight"), full(build.mass_percent), PINK),
        (
            tr!("ghost-yard-recharge"),
            full(100 * 100 / build.cooldown_percent),
            GREEN,
        ),
    ]
}

/// The ability of each round, and how to change them.
fn order(canvas: &mut Canvas, frame: &Frame, slot: Slot) {
    let (tray, player) = (layout::kit_order(frame, slot), frame.player(slot));
    canvas.rounded(tray, 16.0, Paint::fill(NIGHT).outline(3.0, INK));
    let can_swap = player.device.is_some() && !frame.predicted.has_chosen(slot);
    let rounds = usize::from(frame.tuning.rounds());
    let icons = Rect {
        w: if can_swap { 186.0 } else { tray.w },
        ..tray
    };
    let abilities = frame.predicted.player(slot).abilities();
    for (round, ability) in abilities.into_iter().take(rounds).enumerate() {
        let centre = icons.inset(4.0).column(round, rounds, 0.0).center();
        pictures::icon(canvas, ability.name(), centre - vec2(0.0, 3.0), 52.0);
        let number = centred(centre + vec2(-18.0, 19.0), 26.0, 30.0);
        canvas.text(round + 1, number, Style::title(21.0).one_line());
    }
    if can_swap {
        let room = Rect::new(icons.right() + 2.0, tray.y + 7.0, 98.0, 30.0);
        let key = pictures::key(player, "ability").unwrap_or(tr!("ghost-yard-touch"));
        pictures::keycap(canvas, key, room);
        canvas.text(
            tr!("ghost-yard-swap"),
            room.offset(vec2(0.0, 32.0)),
            Style::new(20.0).one_line(),
        );
    }
}

/// What to press next, or that this slot is done.
pub fn prompt(canvas: &mut Canvas, frame: &Frame, slot: Slot, rect: Rect) {
    let player = frame.player(slot);
    if frame.predicted.has_chosen(slot) {
        canvas.rounded(rect, 20.0, Paint::fill(GREEN).fade_to(DEEP_GREEN).inked());
        return canvas.text(
            tr!("ghost-yard-ready"),
            rect,
            Style::new(28.0).outlined().one_line(),
        );
    }
    let press = |_| pictures::key(player, "shove").unwrap_or(tr!("ghost-yard-touch"));
    match player.device.map(press) {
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

/// The hunter that `slot` points at, who gloats once chosen.
pub fn portrait(canvas: &mut Canvas, frame: &Frame, slot: Slot, feet: Vec2, size: Vec2, jolt: f32) {
    let face = if frame.predicted.has_chosen(slot) {
        Face::Gloat
    } else {
        Face::Idle
    };
    let hunter = frame.predicted.player(slot).hunter();
    let room = Rect::new(-size.x / 2.0, -size.y, size.x, size.y);
    canvas.group(at(feet).squash(0.12 * ease::pulse(jolt)), |canvas| {
        pictures::portrait(canvas, hunter, slot, face, room);
    });
}
