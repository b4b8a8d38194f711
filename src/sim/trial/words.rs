//! Each event as a sentence to be looked up, so that the screen's log and `replay log` agree.

use arrayvec::ArrayVec;

use super::{Cause, Event, Map, Path, Unit, Zone};

/// What fills a gap in a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    /// A number.
    Number(u8),
    /// The text `trial-NAME`.
    Name(&'static str),
}

/// The text `trial-log-KEY`, and what fills its gaps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sentence {
    /// The end of the text's name.
    pub key: &'static str,
    /// Each gap's name and content.
    pub words: ArrayVec<(&'static str, Word), 3>,
}

impl Cause {
    /// Its name in texts.
    pub fn name(self) -> &'static str {
        match self {
            Self::Tool(tool) => tool.name(),
            Self::Effect(effect) => effect.name(),
            Self::Trap => "trap",
            Self::Explosion => "explosion",
            Self::Collapse => "collapse",
            Self::Ruin => "ruin",
            Self::Wisp => "wisp",
            Self::Campfire => "campfire",
        }
    }
}

impl Event {
    /// What a log says of this, if anything.
    pub fn sentence(self, map: Map) -> Option<Sentence> {
        let say = |key, words: &[_]| {
            Some(Sentence {
                key,
                words: words.iter().copied().collect(),
            })
        };
        let named = |gap, name| (gap, Word::Name(name));
        let who = |unit: Unit| named("unit", unit.name());
        let whom = |unit: Unit| named("target", unit.name());
        let at = |zone: Zone| named("zone", map.zone_name(zone));
        let what = |name| named("what", name);
        let count = |number| ("n", Word::Number(number));
        let ends = |path: Path| {
            let [one, other] = map.ends(path);
            [at(one), named("other", map.zone_name(other))]
        };
        match self {
            Self::TurnOf(_) | Self::CountedDown | Self::Began(_, None) => None,
            Self::Shared([a, b, c]) => say(
                "shared",
                &[
                    named("a", a.name()),
                    named("b", b.name()),
                    named("c", c.name()),
                ],
            ),
            Self::RoundBegan(round) => say("round", &[count(round)]),
            Self::RoundEnded(round) => say("round-ended", &[count(round)]),
            Self::HexBegan(hex) => say("hex-began", &[what(hex.name())]),
            Self::HexChosen(hex) => say("hex-chosen", &[what(hex.name())]),
            Self::TimedOut(side) => say("timed-out", &[what(side.name())]),
            Self::Began(unit, Some(card)) => say(card.name(), &[who(unit)]),
            Self::Moved(unit, zone) => say("moved", &[who(unit), at(zone)]),
            Self::Waited(unit) => say("waited", &[who(unit)]),
            Self::SkillCheck(unit, face, verdict) => say(verdict.name(), &[who(unit), count(face)]),
            Self::Repaired(zone, points) => say("repaired", &[at(zone), count(points)]),
            Self::Finished(zone) => say("finished", &[at(zone)]),
            Self::Regained(zone, points, cause) => {
                say("regained", &[at(zone), count(points), what(cause.name())])
            }
            Self::Shielded(unit, spared) => say("shielded", &[who(unit), whom(spared)]),
            Self::Cleansed(unit, points) => say("cleansed", &[who(unit), count(points)]),
            Self::TotemFell => say("totem-fell", &[]),
            Self::Used(unit, tool, target) => say(tool.name(), &[who(unit), whom(target)]),
            Self::Evasion { unit, face, needed } => {
                let key = if face >= needed {
                    "evaded"
                } else {
                    "not-evaded"
                };
                say(
                    key,
                    &[who(unit), count(face), ("needed", Word::Number(needed))],
                )
            }
            Self::Hurt(unit, damage, cause) => {
                say("hurt", &[who(unit), count(damage), what(cause.name())])
            }
            Self::Healed(unit, amount, cause) => {
                say("healed", &[who(unit), count(amount), what(cause.name())])
            }
            Self::Sacrificed(unit) => say("sacrificed", &[who(unit)]),
            Self::Gained(unit, effect) => say("gained", &[who(unit), what(effect.name())]),
            Self::Lost(unit, effect) => say("lost", &[who(unit), what(effect.name())]),
            Self::TrapSet(zone) => say("trap-set", &[at(zone)]),
            Self::TrapLifted(zone) => say("trap-lifted", &[at(zone)]),
            Self::TrapSprung(unit, _) => say("trap-sprung", &[who(unit)]),
            Self::Blocked(_, path) => say("blocked", &ends(path)),
            Self::Unblocked(path) => say("unblocked", &ends(path)),
            Self::Collapsed(_) => say("collapsed", &[]),
            Self::Won(side) => say("won", &[what(side.name())]),
            Self::FerryMoved(path) => say("ferry-moved", &ends(path)),
            Self::Floated(unit, zone) => say("floated", &[who(unit), at(zone)]),
            Self::Cheered(unit, friend) => say("cheered", &[who(unit), whom(friend)]),
            Self::Spooked(unit) => say("spooked", &[who(unit)]),
            Self::Beckoned => say("beckoned", &[]),
            Self::Retried { unit, face } => say("retried", &[who(unit), count(face)]),
            Self::Helped(unit, perk) => say(perk.name(), &[who(unit)]),
        }
    }
}
