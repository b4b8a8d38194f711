//! All that a thorough run of The Trial should come across.

use crate::sim::trial::{Event, Side, Verdict};

/// The first of [`ALL`], up to here, are the actions and hexes that a player chooses.
pub const CHOICES: usize = 12;

pub const ALL: &[&str] = &[
    "repair",
    "cleanse",
    "flashlight",
    "medkit",
    "herbs",
    "cleaver",
    "trap",
    "block",
    "whisper",
    "wait",
    "ruin",
    "dread",
    "sprint",
    "crouch",
    "explosion",
    "great success",
    "shielded",
    "evaded",
    "trap sprung",
    "trap replaced",
    "adrenaline",
    "haemorrhage",
    "madness",
    "blinded",
    "wary",
    "generator finished",
    "totem cleansed",
    "sacrifice",
    "collapse",
    "survivors win",
    "horrors win",
];

/// The milestone that an event is, if any.
pub fn of(event: Event) -> Option<&'static str> {
    Some(match event {
        Event::Began(_, card) => card?.name(),
        Event::Used(_, tool, _) => tool.name(),
        Event::Gained(_, effect) => effect.name(),
        Event::HexChosen(hex) => hex.name(),
        Event::SkillCheck(_, _, Verdict::Good) => "repair",
        Event::SkillCheck(_, _, Verdict::Failed) => "explosion",
        Event::SkillCheck(_, _, Verdict::Great) => "great success",
        Event::Cleansed(..) => "cleanse",
        Event::TrapSet(_) => "trap",
        Event::Blocked(..) => "block",
        Event::Waited(_) => "wait",
        Event::Shielded(..) => "shielded",
        Event::Evasion { face, needed, .. } if face >= needed => "evaded",
        Event::TrapSprung(..) => "trap sprung",
        Event::TrapLifted(_) => "trap replaced",
        Event::Finished(_) => "generator finished",
        Event::TotemFell => "totem cleansed",
        Event::Sacrificed(_) => "sacrifice",
        Event::Collapsed(_) => "collapse",
        Event::Won(Side::Survivors) => "survivors win",
        Event::Won(Side::Horrors) => "horrors win",
        _ => return None,
    })
}
