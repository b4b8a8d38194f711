//! A phone's nine holes, with its player's mole and secret traps, and the power-up's button.

use super::characters::{Character, Face};
use super::layout::{power_art, power_name, role_name};
use super::steering::HOLES;
use super::{Frame, hints, plates};
use crate::app::phones::{Art, Button, Layout, Panel};
use crate::app::prelude::*;
use crate::sim::molehole::{Event, Hole, Phase, Power, Role};

pub fn panel(frame: &Frame, slot: Slot, buzz: u32) -> Panel {
    let (state, role) = (&frame.predicted, frame.predicted.role(slot));
    let note = match state.runs(slot, Power::Trap) {
        true => tr!("molehole-phone-traps", traps = frame.tuning.max_traps),
        false => hints::role_line(&frame.tuning, role),
    };
    let beside = match state.phase() {
        Phase::HalfTime if frame.tuning.waits_at_half_time() => {
            Button::worded("pop", tr!("play-start"), DEEP_GREEN)
        }
        _ => power(frame, slot),
    };
    let from_the_top = Hole::ALL.chunks(3).rev().flatten();
    Panel {
        role: Some(role_name(&frame.tuning, role)),
        score: Some(frame.confirmed.player(slot).score),
        note: Some(note),
        layout: Layout::Holes,
        main: from_the_top.map(|&it| hole(frame, slot, it)).collect(),
        side: vec![beside],
        buzz,
        ..Panel::default()
    }
}

fn hole(frame: &Frame, slot: Slot, hole: Hole) -> Button {
    let (state, name) = (&frame.predicted, HOLES[hole.index()]);
    let empty = ["molehole/hole#back", "molehole/hole#front"].map(Art::new);
    let button = Button::new(name, empty).color(DEEP_GREEN);
    if state.role(slot) == Role::Pom {
        let is_aimed_at = state.mallet.position.hole_within(frame.tuning.reach(slot)) == Some(hole);
        return Button {
            badge: is_aimed_at.then(|| Art::new("molehole/mallet")),
            ..button.color(WOOD)
        };
    }
    let is_trapped = state.marks(slot).contains(hole) || state.traps(slot).contains(hole);
    let mut button = Button {
        badge: is_trapped.then(|| Art::new(power_art(Power::Trap))),
        is_marked: state.pin(slot).up_in() == Some(hole),
        ..button
    };
    if button.is_marked {
        let mole = Art::new(Character::plain(Role::Pin, Face::Idle).art_path());
        button.art = vec![match frame.tuning.is_party() {
            true => mole.painted(),
            false => mole,
        }];
    }
    button
}

/// It is the same button whatever it shows, since in a duel it also takes the box.
fn power(frame: &Frame, slot: Slot) -> Button {
    let hand = &frame.confirmed.player(slot).hand;
    let button = |art: String, label| Button::new("power", [Art::new(art)]).label(label);
    if let Some(power) = hand.held.get() {
        return Button {
            is_marked: true,
            ..button(power_art(power), power_name(power))
        };
    }
    if let Some(power) = hand.running.get() {
        let left = plates::effect_left(frame, slot, power);
        return button(power_art(power), power_name(power)).charged(left);
    }
    let can_take = !frame.tuning.is_party() && frame.confirmed.mystery_box.hole.get().is_some();
    let (label, charge) = match hand.cooldown_frames {
        1.. => (tr!("molehole-cooldown"), 0.0),
        _ if can_take => (tr!("molehole-take-box"), 1.0),
        _ => (tr!("molehole-empty-hand"), 0.0),
    };
    let the_box = button("molehole/box".into(), label);
    the_box.color(PLUM).charged(charge)
}

/// Whose phones buzz: those who are struck, get a power-up, or get the gavel.
pub fn felt_by(event: Event, frame: &Frame) -> impl Iterator<Item = Slot> + use<> {
    let pom = Some(frame.confirmed.pom());
    let slots = match event {
        Event::Blow {
            mole: Some(mole), ..
        } => [Some(mole), pom],
        Event::Bumped(slot, _) | Event::BoxTaken { slot, .. } => [Some(slot), None],
        Event::TrapSprung(..) | Event::RoundStarted => [pom, None],
        _ => [None; 2],
    };
    slots.into_iter().flatten()
}
