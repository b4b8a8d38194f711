//! Each player's plate: name, score, role, character and status bar (M23). All of it comes from the
//! confirmed state, so nothing here is ever taken back.

use super::characters::{Character, Face};
use super::flourishes::{Flourish, Flourishes};
use super::layout::{Plate, power_art, power_colour, power_name, role_name};
use super::{Frame, hints};
use crate::app::prelude::*;
use crate::sim::Help;
use crate::sim::molehole::{Phase, Power, Role, State};

pub fn draw(canvas: &mut Canvas, frame: &Frame, flourishes: &Flourishes) {
    for slot in frame.confirmed.slots() {
        let plate = Plate::of(frame, slot);
        draw_character(canvas, frame, flourishes, slot, &plate);
        draw_score(canvas, frame, flourishes, slot, plate.score);
        draw_name(canvas, frame, slot, plate.name);
        if frame.tuning.is_party() && frame.confirmed.phase() != Phase::Over {
            draw_role(canvas, frame, slot, plate.role);
        }
        draw_status(canvas, frame, flourishes, slot, &plate);
    }
}

/// A slot's sign, its player's name and their helping hand (P5), on its colour.
pub fn draw_name(canvas: &mut Canvas, frame: &Frame, slot: Slot, bar: Rect) {
    let (help, middle) = (frame.tuning.help(slot), bar.center().y);
    canvas.panel(bar, canvas.slot_color(slot));
    canvas.circle(vec2(bar.x + 0.55 * bar.h, middle), 0.4 * bar.h, INK);
    canvas.slot_badge(slot, vec2(bar.x + 0.55 * bar.h, middle), 0.27 * bar.h);
    let margin = if help == Help::Off { 1.5 } else { 2.3 };
    let room = Rect::new(bar.x + bar.h, bar.y, bar.w - margin * bar.h, bar.h - 3.0);
    let style = Style::new(0.55 * bar.h).color(INK).one_line().elide();
    canvas.text(&frame.player(slot).name, room, style);
    let hand = vec2(bar.right() - 0.7 * bar.h, middle - 5.0);
    canvas.helping_hand(help, hand, 1.25 * bar.h);
}

/// Whether nobody has more points than a slot, and somebody has fewer.
pub fn leads(state: &State, slot: Slot) -> bool {
    let own = state.player(slot).score;
    let scores = || state.slots().map(|other| state.player(other).score);
    scores().all(|score| score <= own) && scores().any(|score| score < own)
}

fn draw_score(canvas: &mut Canvas, frame: &Frame, flourishes: &Flourishes, slot: Slot, rect: Rect) {
    canvas.panel(rect, PLUM);
    let change = |(flourish, progress)| match flourish {
        Flourish::Score(whose, points) if whose == slot => {
            Some((points, 1.0 - ease::out(progress)))
        }
        _ => None,
    };
    let (points, swell) = flourishes.iter().rev().find_map(change).unwrap_or((0, 0.0));
    let tint = mix(CREAM, if points > 0 { GREEN } else { RED }, swell);
    let score = frame.confirmed.player(slot).score.to_string();
    let size = 1.0 + 0.3 * swell * points.signum() as f32;
    canvas.group(at(rect.center() + Vec2::Y * 4.0).scale(size), |canvas| {
        let style = Style::new(0.63 * rect.h).color(tint).outlined().one_line();
        let room = centred(Vec2::ZERO, rect.w - 12.0, rect.h - 12.0);
        canvas.text(score.replace('-', "−"), room, style);
    });
    if frame.tuning.is_party() && leads(&frame.confirmed, slot) {
        let corner = centred((rect.right() - 4.0, rect.bottom() - 8.0), 44.0, 44.0);
        canvas.icon_with("fair/crown", corner, |pose| pose.rotate(0.25));
    }
}

/// Who has the gavel in the round after this one, if there is one.
pub fn next_pom(frame: &Frame) -> Option<Slot> {
    let state = &frame.confirmed;
    state
        .moles()
        .next()
        .filter(|_| state.round < frame.tuning.rounds())
}

fn draw_role(canvas: &mut Canvas, frame: &Frame, slot: Slot, tag: Rect) {
    let role = frame.confirmed.role(slot);
    let (paper, ink) = if role == Role::Pom {
        (GOLD, INK)
    } else {
        (NIGHT, CREAM)
    };
    canvas.rounded(tag, 18.0, Paint::fill(paper).outline(3.0, INK));
    let style = Style::new(22.0).color(ink).one_line();
    canvas.text(role_name(&frame.tuning, role), tag.inset(3.0), style);
    if next_pom(frame) == Some(slot) {
        let below = Rect {
            h: 28.0,
            ..tag.offset(Vec2::Y * (tag.h + 3.0))
        };
        canvas.rounded(below, 14.0, Paint::fill(INK).outline(2.5, GOLD));
        let style = Style::new(17.0).color(GOLD).one_line();
        canvas.text(tr!("molehole-gavel-next"), below.inset(2.0), style);
    }
}

fn draw_character(
    canvas: &mut Canvas,
    frame: &Frame,
    flourishes: &Flourishes,
    slot: Slot,
    plate: &Plate,
) {
    let (state, role) = (&frame.confirmed, frame.confirmed.role(slot));
    let (reaction, progress) = flourishes.face(slot).unwrap_or((Face::Idle, 1.0));
    let flinches = role == Role::Pom || !frame.tuning.is_party();
    let face = match state.phase() {
        Phase::Over if leads(state, slot) => Face::Gloat,
        Phase::Over if state.slots().any(|other| leads(state, other)) => Face::Sulk,
        Phase::Over => Face::Idle,
        _ if flinches && frame.predicted.mallet.wind_up_frames > 0 => Face::WindUp,
        _ => reaction,
    };
    let lively = f32::from(!canvas.comfort().reduced_motion);
    let jolt = lively * (1.0 - ease::elastic(progress * 1.4));
    let (hop, squash) = match face {
        Face::Gloat => (lively * 32.0 * ease::pulse(progress * 2.2), -0.1 * jolt),
        Face::Hit => (0.0, 0.24 * jolt),
        Face::Sulk => (0.0, 0.05),
        Face::WindUp => (0.0, -0.04),
        Face::Idle => (0.0, 0.015 * canvas.sway(0.7, slot.index() as f32 * 0.4)),
    };
    let character = Character {
        has_hard_hat: role == Role::Pin && state.has_hat(slot),
        ..Character::of(&frame.tuning, slot, role, face)
    };
    canvas.group(at(plate.feet).scale(plate.figure_scale), |canvas| {
        if frame.tuning.is_party() && role == Role::Pom {
            canvas.glow(vec2(0.0, -240.0), 300.0, GOLD.with_alpha(0.8));
        }
        canvas.sprite("molehole/stand", at((0.0, -9.0)).scale(1.47));
        canvas.shadow(Vec2::ZERO, vec2(124.0 - hop, 19.0));
        let pose = at((0.0, -hop)).squash(squash).flip(plate.inwards < 0.0);
        // Two hats are taller than the plate has room for.
        let is_tall = character.has_hard_hat && character.outfit.is_some();
        character.draw(canvas, pose.scale(if is_tall { 0.92 } else { 1.0 }));
    });
    if frame.tuning.is_party() && frame.lone_person() == Some(slot) {
        let tag = centred(plate.feet - Vec2::Y * 14.0, 72.0, 30.0);
        canvas.rounded(tag, 15.0, Paint::fill(CREAM).outline(3.0, INK));
        let style = Style::new(20.0).color(INK).one_line();
        canvas.text(tr!("molehole-you"), tag, style);
    }
}

fn draw_status(
    canvas: &mut Canvas,
    frame: &Frame,
    flourishes: &Flourishes,
    slot: Slot,
    plate: &Plate,
) {
    let hand = &frame.confirmed.player(slot).hand;
    let (bar, place) = (plate.status_bar, plate.power_slot());
    canvas.panel(bar, hand.held.get().map_or(NIGHT, |_| PLUM));
    canvas.circle(place, 0.39 * bar.h, INK.with_alpha(0.6));
    let icon = at(place).scale(bar.h / 80.0);
    let right = Rect::new(
        bar.x + bar.h + 2.0,
        bar.y + 8.0,
        bar.w - bar.h - 12.0,
        bar.h - 12.0,
    );
    let (top, bottom) = (right.row(0, 2, 0.0), right.row(1, 2, 0.0));
    let size = (0.34 * bar.h).min(22.0);
    let heading = Style::new(size + 2.0).left().one_line();
    let gauge = centred(bottom.center(), bottom.w, 18.0);

    if let Some(power) = hand.held.get() {
        let arriving = |(it, _)| matches!(it, Flourish::Prize(whose, ..) if whose == slot);
        if !flourishes.iter().any(arriving) {
            canvas.glow(place, 54.0, GOLD.with_alpha(0.7));
            let pose = icon.scale(0.74 + 0.04 * canvas.sway(1.5, 0.0));
            canvas.sprite(&power_art(power), pose);
        }
        canvas.text(power_name(power), top, heading.color(GOLD));
        let style = Style::new(size - 2.0).left().one_line();
        canvas.text(hints::how_to_use(frame.player(slot)), bottom, style);
    } else if let Some(power) = hand.running.get() {
        canvas.sprite(&power_art(power), icon.scale(0.66));
        canvas.text(power_name(power), top, heading);
        canvas.bar(gauge, effect_left(frame, slot, power), power_colour(power));
    } else if hand.cooldown_frames > 0 {
        canvas.sprite("molehole/box", icon.scale(0.5).tint(DUSK));
        canvas.text(tr!("molehole-cooldown"), top, heading.color(PINK));
        let left = hand.cooldown_frames as f32 / frame.tuning.cooldown_frames as f32;
        canvas.bar(gauge, left, PLUM);
    } else {
        let prompt = hints::how_to_take(frame, slot);
        let alpha = if prompt.is_some() { 1.0 } else { 0.35 };
        canvas.sprite("molehole/box", icon.scale(0.5).alpha(alpha));
        let prompt = prompt.unwrap_or(tr!("molehole-empty-hand"));
        canvas.text(prompt, right, Style::new(size - 1.0).left());
    }
}

/// How much of a slot's running power-up is left, from 1 to 0.
pub fn effect_left(frame: &Frame, slot: Slot, power: Power) -> f32 {
    let hand = &frame.confirmed.player(slot).hand;
    hand.effect_frames as f32 / power.effect_frames(&frame.tuning).max(1) as f32
}
