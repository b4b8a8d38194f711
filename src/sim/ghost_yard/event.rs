//! What happens in a step of Ghost Yard, for the view to show and sound.

use super::{Ability, Direction, Phase, Sweet, Verdict};
use crate::sim::{Cue, Slot};

/// Something that happened. A lone slot is the one that it happened to, or that did it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A phase began. [`Phase::Reveal`] begins with the bell.
    Began(Phase),
    /// A player pointed at another hunter or ability.
    Pointed(Slot),
    /// A player made a choice final.
    Locked(Slot),
    /// A player took a choice back.
    Unlocked(Slot),
    /// A ghost came on screen.
    GhostEntered,
    /// A sweet began to fall.
    SweetDropped,
    /// A hunter took this sweet.
    SweetTaken(Slot, Sweet),
    /// A player locked in a hunch, which only they are told.
    Hunched(Slot, Option<Direction>),
    /// A hunter lunged.
    Lunged(Slot),
    /// A hunter was thrown, by the second slot's shove.
    Shoved(Slot, Slot),
    /// Two hunters' shoves met.
    Clashed(Slot, Slot),
    /// An immune hunter shrugged off a shove or a Blast.
    Shrugged(Slot),
    /// A hunter began to wind up an ability.
    Charged(Slot),
    /// A hunter's ability went off.
    Used(Slot, Ability),
    /// A hunter was thrown by a Blast.
    Blasted(Slot),
    /// A hunter was caught in a Snare.
    Snared(Slot),
    /// A hunter was put out of a rising Ecto-wall.
    Evicted(Slot),
    /// A hunter hit something solid at speed.
    Bumped(Slot),
    /// The bell may come at any moment.
    LastCall,
    /// A question was scored for one player.
    Scored(Slot, Verdict),
    /// The match ended.
    Ended,
}

impl Event {
    pub(super) fn cue(self) -> Cue {
        let (what, detail) = match self {
            Self::SweetTaken(..) | Self::Scored(..) | Self::Ended => return Cue::Verdict,
            // Whether there is another round gives a verdict away.
            Self::Began(Phase::Title | Phase::Over) => return Cue::Verdict,
            Self::Began(phase) => (0, phase as u32),
            Self::Pointed(slot) => (1, slot.index() as u32),
            Self::Locked(slot) => (2, slot.index() as u32),
            Self::Unlocked(slot) => (3, slot.index() as u32),
            Self::GhostEntered => (4, 0),
            Self::Hunched(slot, _) => (5, slot.index() as u32),
            Self::Lunged(slot) => (6, slot.index() as u32),
            // A rollback can turn a shove into a clash, or into the rival's shove: one thump.
            Self::Shoved(one, other) | Self::Clashed(one, other) => {
                (7, 1 << one.index() | 1 << other.index())
            }
            Self::Shrugged(slot) => (8, slot.index() as u32),
            Self::Charged(slot) => (9, slot.index() as u32),
            Self::Used(slot, _) => (10, slot.index() as u32),
            Self::Blasted(slot) => (11, slot.index() as u32),
            Self::Snared(slot) => (12, slot.index() as u32),
            Self::Evicted(slot) => (13, slot.index() as u32),
            Self::Bumped(slot) => (14, slot.index() as u32),
            Self::LastCall => (15, 0),
            Self::SweetDropped => (16, 0),
        };
        Cue::Motion {
            identity: what << 8 | detail,
        }
    }
}
