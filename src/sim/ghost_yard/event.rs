//! What happens in a step of Ghost Yard, for the view to show and sound.

use super::{Ability, Direction, Phase, Verdict};
use crate::sim::{Cue, Outcome, Seat};

/// Something that happened. A lone seat is the one that it happened to, or that did it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A phase began. [`Phase::Reveal`] begins with the bell.
    Began(Phase),
    /// A player pointed at another hunter or ability.
    Pointed(Seat),
    /// A player made a choice final.
    Locked(Seat),
    /// A player took a choice back.
    Unlocked(Seat),
    /// A ghost came on screen.
    GhostEntered,
    /// A player locked in a hunch, which only they are told.
    Hunched(Seat, Option<Direction>),
    /// A hunter lunged.
    Lunged(Seat),
    /// A hunter was thrown by a shove.
    Shoved(Seat),
    /// Two shoves met.
    Clashed,
    /// An immune hunter shrugged off a shove or a Blast.
    Shrugged(Seat),
    /// A hunter began to wind up an ability.
    Charged(Seat),
    /// A hunter's ability went off.
    Used(Seat, Ability),
    /// A hunter was thrown by a Blast.
    Blasted(Seat),
    /// A hunter was caught in a Snare.
    Snared(Seat),
    /// A hunter was put out of a rising Ecto-wall.
    Evicted(Seat),
    /// A hunter hit something solid at speed.
    Bumped(Seat),
    /// The bell may come at any moment.
    LastCall,
    /// A question was scored for one player.
    Scored(Seat, Verdict),
    /// The match ended.
    Ended(Outcome),
}

impl Event {
    pub(super) fn cue(self) -> Cue {
        let (what, detail) = match self {
            Self::Scored(..) | Self::Ended(_) => return Cue::Verdict,
            // Whether there is another round gives a verdict away.
            Self::Began(Phase::Title | Phase::Over) => return Cue::Verdict,
            Self::Began(phase) => (0, phase as u32),
            Self::Pointed(seat) => (1, seat as u32),
            Self::Locked(seat) => (2, seat as u32),
            Self::Unlocked(seat) => (3, seat as u32),
            Self::GhostEntered => (4, 0),
            Self::Hunched(seat, _) => (5, seat as u32),
            Self::Lunged(seat) => (6, seat as u32),
            // A rollback can turn a shove into a clash, or into the rival's shove: one thump.
            Self::Shoved(_) | Self::Clashed => (7, 0),
            Self::Shrugged(seat) => (8, seat as u32),
            Self::Charged(seat) => (9, seat as u32),
            Self::Used(seat, _) => (10, seat as u32),
            Self::Blasted(seat) => (11, seat as u32),
            Self::Snared(seat) => (12, seat as u32),
            Self::Evicted(seat) => (13, seat as u32),
            Self::Bumped(seat) => (14, seat as u32),
            Self::LastCall => (15, 0),
        };
        Cue::Motion {
            identity: what << 8 | detail,
        }
    }
}
