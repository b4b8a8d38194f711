//! What can happen in a step, and when each thing may be shown.

use super::{Hole, Point, Power};
use crate::sim::{Cue, Outcome, Seat};

/// What a blow came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It struck Pin (M9).
    Hit,
    /// It struck Pin during Upgrade (M20).
    UpgradedHit,
    /// It struck an empty hole, or none (M9).
    Miss,
    /// It sprang a trap (M15).
    Trapped {
        /// Whether Pin was in the hole.
        occupied: bool,
    },
    /// It spent a trap harmlessly, during Upgrade (M20).
    Disarmed {
        /// Whether Pin was in the hole.
        occupied: bool,
    },
    /// It struck a hole during Slam (M18).
    Slammed {
        /// Whether Pin was in the hole.
        occupied: bool,
    },
    /// It struck no hole during Slam, which costs nothing (M18).
    Wide,
    /// It fell during Block (M17).
    Blocked,
}

/// Something that happened in a step of MoleHole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The countdown shows this many seconds.
    Count(i32),
    /// The clock starts.
    RoundStarted,
    /// The bell ends the first of two rounds.
    HalfTime,
    /// This player is ready for the second round.
    Ready(Seat),
    /// The last bell.
    MatchEnded(Outcome),

    /// Pin comes up.
    Popped(Hole),
    /// Pin leaves a hole without having been hit.
    Sank(Hole),
    /// Pom starts a swing.
    Swung,
    /// The mallet comes down here, to whatever end.
    Thud(Point),
    /// A blow is judged.
    Blow {
        /// The hole that it struck, if any.
        hole: Option<Hole>,
        /// Where the mallet was.
        at: Point,
        /// What it came to.
        verdict: Verdict,
    },
    /// A score changes. Nothing else changes one.
    Scored {
        /// Whose.
        seat: Seat,
        /// By how much.
        points: i32,
    },
    /// Pin earns points for a run of appearances that ended in this hole.
    Dodged(Hole),

    /// A box appears.
    BoxAppeared(Hole),
    /// Nobody took the box in time.
    BoxVanished(Hole),
    /// Both players reached for the box at once, and a coin decides.
    CoinTossed,
    /// A player takes the box.
    BoxTaken {
        /// Who.
        seat: Seat,
        /// Where it was.
        hole: Hole,
        /// What it held.
        power: Power,
    },
    /// A player uses a power-up.
    Used(Seat, Power),
    /// Slam keeps Pin from using this, and he keeps it.
    Refused(Power),
    /// Slam cuts this effect of Pin's short.
    Overruled(Power),
    /// An effect ends, and the cooldown begins.
    Ended(Seat, Power),
    /// Pin marks a hole for a trap. Only he may know.
    Marked {
        /// Pin's seat.
        seat: Seat,
        /// The hole.
        hole: Hole,
    },
    /// Slam removes the traps on the board.
    TrapsCleared,
}

impl Event {
    pub(super) fn cue(self) -> Cue {
        let motion = |kind: u32, detail: u32| Cue::Motion {
            identity: kind << 8 | detail,
        };
        match self {
            Self::Count(seconds) => motion(0, seconds as u32),
            Self::RoundStarted => motion(1, 0),
            Self::Popped(hole) => motion(2, hole.number()),
            Self::Sank(hole) => motion(3, hole.number()),
            Self::Swung => motion(4, 0),
            Self::Thud(_) => motion(5, 0),
            Self::BoxAppeared(_) => motion(6, 0),
            Self::Marked { hole, .. } => motion(7, hole.number()),
            _ => Cue::Verdict,
        }
    }
}
