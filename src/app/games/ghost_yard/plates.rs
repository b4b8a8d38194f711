//! The right of a party's screen: a plate for each player, with their score and ability.

use super::pictures::{self, Face};
use super::{Frame, hud, layout, reveal};
use crate::app::prelude::*;
use crate::sim::ghost_yard::{Phase, Standing, Verdict};
use crate::sim::{Help, MAX_SLOTS};

/// Above the ghosts' lanes.
const STRIPS: Rect = Rect {
    h: 166.0,
    ..layout::PLAYERS
};

pub fn draw(canvas: &mut Canvas, frame: &Frame) {
    match frame.predicted.phase() {
        Phase::Parade => strips(canvas, frame),
        _ => plates(canvas, frame),
    }
}

/// Only names and scores, since a ghost is hard to make out against a plate.
fn strips(canvas: &mut Canvas, frame: &Frame) {
    for slot in frame.predicted.slots() {
        let rect = STRIPS.row(slot.index(), MAX_SLOTS, 4.0);
        canvas.rounded(
            rect,
            19.0,
            Paint::fill(DUSK).outline(3.0, canvas.slot_color(slot)),
        );
        name(
            canvas,
            frame,
            slot,
            Rect::new(rect.x + 12.0, rect.y + 4.0, 224.0, 30.0),
        );
        let room = Rect {
            x: rect.right() - 70.0,
            w: 56.0,
            ..rect
        };
        canvas.text(
            reveal::shown_score(frame, slot),
            room,
            Style::title(28.0).right().one_line(),
        );
    }
}

fn plates(canvas: &mut Canvas, frame: &Frame) {
    let verdicts = reveal::verdicts(frame);
    let score_of = |slot| reveal::shown_score(frame, slot);
    let scores: PerSlot<i32> = frame.predicted.slots().map(score_of).collect();
    for (slot, &score) in scores.by_slot() {
        let rect = plate(slot);
        let within = |x, y, w, h| Rect::new(rect.x + x, rect.y + y, w, h);
        let verdict = verdicts.map(|verdicts| verdicts[slot]);
        backing(canvas, slot, rect);
        let face = verdict.map_or(Face::Idle, |verdict| reveal::mood(verdict).into());
        let hunter = frame.predicted.player(slot).hunter();
        pictures::portrait(canvas, hunter, slot, face, within(6.0, 14.0, 80.0, 84.0));
        let leads = scores.iter().all(|&it| it <= score) && scores.iter().any(|&it| it < score);
        if leads {
            let crown = at(rect.point() + vec2(16.0, 10.0)).scale(0.44).rotate(-0.4);
            canvas.sprite("ghost-yard/props#crown", crown);
        }
        name(canvas, frame, slot, within(88.0, 11.0, 210.0, 32.0));
        canvas.text(
            score,
            within(84.0, 42.0, 76.0, 56.0),
            Style::title(42.0).one_line(),
        );
        let rest = within(162.0, 45.0, 134.0, 52.0);
        match verdict {
            Some(verdict) => earnings(canvas, verdict, rest),
            None => ability(canvas, frame, slot, rest),
        }
    }
}

/// What each player has just won, on a tag that springs from their plate.
pub fn draw_gains(canvas: &mut Canvas, frame: &Frame) {
    let verdicts = reveal::verdicts(frame).unwrap_or_default();
    for (slot, verdict) in verdicts.by_slot().filter(|(_, verdict)| verdict.points > 0) {
        let out = ease::back((reveal::frames_told(frame) - 3.0 * slot.index() as f32) / 12.0);
        let centre = vec2(layout::PLAYERS.x - 32.0 * out, plate(slot).center().y + 8.0);
        canvas.group(at(centre).rotate(-0.1).alpha(out), |canvas| {
            let tag = centred(Vec2::ZERO, 88.0, 54.0);
            canvas.rounded(tag, 20.0, Paint::fill(canvas.slot_color(slot)).inked());
            let style = Style::new(38.0).color(INK).one_line();
            canvas.text(format!("+{}", verdict.points), tag.inset(3.0), style);
        });
    }
}

fn plate(slot: Slot) -> Rect {
    layout::PLAYERS.row(slot.index(), MAX_SLOTS, 12.0)
}

/// A panel edged with a slot's colour.
pub fn backing(canvas: &mut Canvas, slot: Slot, rect: Rect) {
    canvas.panel(rect, DUSK);
    canvas.rounded(
        rect.inset(3.0),
        21.0,
        Paint::stroke(4.0, canvas.slot_color(slot)),
    );
}

/// A slot's sign, its player's name, and their helping hand (P5).
pub fn name(canvas: &mut Canvas, frame: &Frame, slot: Slot, line: Rect) {
    let help = frame.tuning.help(slot);
    let middle = line.center().y;
    canvas.slot_badge(slot, vec2(line.x + 13.0, middle), 11.0);
    let hand_width = if help == Help::Off { 0.0 } else { 50.0 };
    let room = Rect::new(line.x + 32.0, line.y, line.w - 32.0 - hand_width, line.h);
    let style = Style::new(line.h * 0.7)
        .color(canvas.slot_color(slot))
        .outlined();
    canvas.text(
        &frame.player(slot).name,
        room,
        style.left().one_line().elide(),
    );
    canvas.helping_hand(help, vec2(line.right() - 24.0, middle - 4.0), line.h * 1.45);
}

/// The round's ability, with its key while that works, and otherwise its name.
fn ability(canvas: &mut Canvas, frame: &Frame, slot: Slot, rect: Rect) {
    hud::ability_dial(
        canvas,
        frame,
        slot,
        vec2(rect.x + 22.0, rect.center().y),
        24.0,
    );
    let room = Rect::new(rect.x + 48.0, rect.y + 10.0, rect.w - 48.0, 32.0);
    let key = pictures::key(frame.player(slot), "ability");
    match key.filter(|_| frame.predicted.phase() == Phase::Arena) {
        Some(key) => pictures::keycap(canvas, key, room),
        None => {
            let name = pictures::text(frame.predicted.ability(slot).name(), "");
            canvas.text(name, room, Style::new(18.0).one_line());
        }
    }
}

/// What the platform paid, and what the hunch did.
fn earnings(canvas: &mut Canvas, verdict: Verdict, rect: Rect) {
    let standing = match verdict.standing {
        Standing::Elsewhere => "wrong",
        Standing::ThrownOff => "shove",
        Standing::Shared | Standing::Alone => "right",
    };
    let for_hunch = verdict.points - verdict.platform_points;
    let parts = [(standing, verdict.platform_points), ("hunch", for_hunch)];
    for (index, (icon, points)) in parts.into_iter().enumerate() {
        let chip = rect.column(index, parts.len(), 4.0);
        canvas.rounded(chip, 12.0, NIGHT);
        canvas.group(
            at(Vec2::ZERO).alpha(if points > 0 { 1.0 } else { 0.45 }),
            |canvas| {
                pictures::icon(canvas, icon, vec2(chip.x + 17.0, chip.center().y), 28.0);
                let room = Rect::new(chip.x + 30.0, chip.y, chip.w - 31.0, chip.h);
                let color = if points > 0 { GREEN } else { CREAM };
                canvas.text(
                    format!("+{points}"),
                    room,
                    Style::new(22.0).color(color).one_line(),
                );
            },
        );
    }
}
