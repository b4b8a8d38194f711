//! The words that tell a person how to play, for their role and their own device (P6).

use super::Frame;
use super::steering::HOLES;
use crate::app::prelude::*;
use crate::sim::molehole::{Role, Tuning};

fn key_of(role: Role) -> &'static str {
    match role {
        Role::Pin => "pin",
        Role::Pom => "pom",
    }
}

/// Who someone is in this round, and what they are after.
pub fn role_line(tuning: &Tuning, role: Role) -> Phrase {
    let format = if tuning.is_party() { "party-" } else { "" };
    tr!(format!("molehole-{format}you-are-{}", key_of(role)))
}

/// The one thing that their role does, in a line.
pub fn how_to_play(frame: &Frame, slot: Slot, device: DeviceKind) -> Phrase {
    let role = frame.predicted.role(slot);
    let device = match device {
        DeviceKind::Keys if role == Role::Pom && !frame.tuning.is_party() => "two-keys",
        // Someone who said "ready" with Enter may well mean to play with the mouse.
        DeviceKind::Keys if frame.player(slot).pointer.is_some() => "desk",
        _ => device.name(),
    };
    let action = if role == Role::Pom { "swing" } else { "pop" };
    let control = frame.player(slot).binding(action).unwrap_or("?".into());
    tr!(
        format!("molehole-how-{}-{device}", key_of(role)),
        control = control
    )
}

/// How a person here takes the box, while there is one (M11, M34).
pub fn how_to_take(frame: &Frame, slot: Slot) -> Option<Phrase> {
    let (player, role) = (frame.player(slot), key_of(frame.confirmed.role(slot)));
    frame.confirmed.mystery_box.hole.get()?;
    Some(match player.device? {
        _ if frame.tuning.is_party() => tr!(format!("molehole-party-take-{role}")),
        DeviceKind::Touch => tr!(format!("molehole-take-{role}-touch")),
        DeviceKind::Phone => tr!(format!("molehole-take-{role}-phone")),
        _ => tr!(
            format!("molehole-take-{role}"),
            control = player.binding("power")?
        ),
    })
}

/// How they use the power-up in their hand.
pub fn how_to_use(player: &Player) -> Phrase {
    match (player.device, player.binding("power")) {
        (Some(DeviceKind::Touch), _) => tr!("molehole-use-by-touch"),
        (Some(DeviceKind::Phone), _) => tr!("molehole-use-by-phone"),
        (_, Some(control)) => tr!("molehole-use-with", control = control),
        (_, None) => tr!("molehole-in-hand"),
    }
}

/// The card of controls for a role on a device.
pub fn card(tuning: &Tuning, role: Role, device: DeviceKind) -> Vec<Hint> {
    match tuning.is_party() {
        true => party_card(role, device),
        false => duel_card(role, device),
    }
}

/// The holes' actions, row by row from the top.
fn keypad() -> [&'static str; 9] {
    [6, 7, 8, 3, 4, 5, 0, 1, 2].map(|index| HOLES[index])
}

fn party_card(role: Role, device: DeviceKind) -> Vec<Hint> {
    let (label, action) = match role {
        Role::Pin => (tr!("molehole-action-pop"), "pop"),
        Role::Pom => (tr!("molehole-action-swing"), "swing"),
    };
    let (choose, use_power) = (tr!("molehole-choose-hole"), tr!("molehole-use-power"));
    let mut hints = match device {
        DeviceKind::Keys => vec![
            Hint::actions(label, &keypad()),
            Hint::alternatives(tr!("molehole-or-keys"), &keypad()),
        ],
        DeviceKind::Mouse => vec![
            Hint::fixed(choose, tr!("control-mouse")),
            match role {
                Role::Pin => Hint::fixed(label, tr!("control-mouse-left")),
                Role::Pom => Hint::actions(label, &[action]),
            },
        ],
        DeviceKind::Pad => vec![
            Hint::fixed(choose, tr!("control-stick")),
            Hint::actions(label, &[action]),
        ],
        DeviceKind::Touch | DeviceKind::Phone => vec![Hint::fixed(label, tr!("molehole-tap-hole"))],
    };
    hints.push(match device {
        DeviceKind::Touch => Hint::fixed(use_power, tr!("molehole-tap-bar")),
        _ => Hint::actions(use_power, &["power"]),
    });
    hints
}

fn duel_card(role: Role, device: DeviceKind) -> Vec<Hint> {
    let keys = keypad();
    let (aim, pop) = (tr!("molehole-aim"), tr!("molehole-action-pop"));
    let swing = Hint::actions(tr!("molehole-action-swing"), &["swing"]);
    let power = Hint::actions(tr!("molehole-action-power"), &["power"]);
    let others = Hint::alternatives(tr!("molehole-or-keys"), &keys);
    match (role, device) {
        (Role::Pom, DeviceKind::Mouse) => {
            vec![Hint::fixed(aim, tr!("control-mouse")), swing, power]
        }
        (Role::Pom, DeviceKind::Pad) => vec![Hint::fixed(aim, tr!("control-stick")), swing, power],
        (Role::Pom, DeviceKind::Keys) => vec![Hint::actions(aim, &keys), others, swing, power],
        (Role::Pin, DeviceKind::Keys) => vec![Hint::actions(pop, &keys), others, power],
        (Role::Pin, DeviceKind::Mouse) => vec![
            Hint::fixed(tr!("molehole-choose-hole"), tr!("control-mouse")),
            Hint::fixed(pop, tr!("control-mouse-left")),
            power,
        ],
        (Role::Pin, DeviceKind::Pad) => vec![
            Hint::fixed(tr!("molehole-choose-hole"), tr!("control-stick")),
            Hint::actions(pop, &["pop"]),
            power,
        ],
        (Role::Pin, DeviceKind::Phone) => vec![Hint::fixed(pop, tr!("molehole-tap-hole")), power],
        (Role::Pom, DeviceKind::Phone) => {
            vec![Hint::fixed(swing.label, tr!("molehole-tap-hole")), power]
        }
        (_, DeviceKind::Touch) => vec![
            Hint::fixed(
                if role == Role::Pin {
                    pop
                } else {
                    tr!("molehole-action-swing")
                },
                tr!("molehole-tap-hole"),
            ),
            Hint::fixed(tr!("molehole-take-box"), tr!("molehole-tap-box")),
            Hint::fixed(tr!("molehole-use-power"), tr!("molehole-tap-bar")),
        ],
    }
}
