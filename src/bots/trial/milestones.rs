//! All that a thorough run of The Trial should come across.

use crate::sim::trial::{Cause, Event, Map, Side, Tuning, Verdict};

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
    "woods",
    "lake",
    "mine",
    "short",
    "campfire",
    "ferry",
    "ghost floats",
    "cheer",
    "spook",
    "drain",
    "beckon",
    "second try",
    "stride",
    "might",
];

/// The milestones that a match is by being played to its end.
pub fn of_setup(tuning: &Tuning, map: Map) -> impl Iterator<Item = &'static str> {
    [map.name()]
        .into_iter()
        .chain(tuning.is_short().then_some("short"))
}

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
        Event::Healed(_, _, Cause::Campfire) => "campfire",
        Event::FerryMoved(_) => "ferry",
        Event::Floated(unit, _) if unit.row().side == Side::Survivors => "ghost floats",
        Event::Cheered(..) => "cheer",
        Event::Spooked(_) => "spook",
        Event::Regained(_, _, Cause::Wisp) => "drain",
        Event::Beckoned => "beckon",
        Event::Retried { .. } => "second try",
        Event::Helped(_, perk) => perk.name(),
        _ => return None,
    })
}
