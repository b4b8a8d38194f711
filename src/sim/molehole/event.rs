//! What can happen in a step, and when each thing may be shown.

use super::{Hole, Holes, Point, Power, Treat};
use crate::sim::{Cue, Slot};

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
    /// It fell during Block (M17), or in a party on a lid (M34).
    Blocked,
    /// It knocked a mole's hard hat off, and he stays up (P5).
    Hat,
    /// It struck an empty hole, and took the box there (M34).
    Fetched,
}

/// Something that happened in a step of MoleHole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The countdown shows this many seconds.
    Count(i32),
    /// The clock starts.
    RoundStarted,
    /// The bell ends a round that is not the last.
    HalfTime,
    /// This player is ready for the second round.
    Ready(Slot),
    /// The last bell.
    MatchEnded,

    /// A mole comes up.
    Popped(Slot, Hole),
    /// A mole leaves a hole without having been hit.
    Sank(Slot, Hole),
    /// A mole bumps heads with another, who has the same event (M32).
    Bumped(Slot, Hole),
    /// A mole's key meets a hole that is taken or flooded.
    Barred(Slot, Hole),
    /// A mole has his hard hat again.
    HatBack(Slot),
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
        /// Who was up in the hole.
        mole: Option<Slot>,
    },
    /// A score changes. Nothing else changes one.
    Scored {
        /// Whose.
        slot: Slot,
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
        slot: Slot,
        /// Where it was.
        hole: Hole,
        /// What it held.
        power: Power,
    },
    /// A player uses a power-up.
    Used(Slot, Power),
    /// Slam keeps Pin from using this, and he keeps it.
    Refused(Slot, Power),
    /// Slam cuts this effect of Pin's short.
    Overruled(Slot, Power),
    /// An effect ends, and the cooldown begins.
    Ended(Slot, Power),
    /// Pin marks a hole for a trap. Only he may know.
    Marked {
        /// Which mole.
        slot: Slot,
        /// The hole.
        hole: Hole,
    },
    /// Slam removes the traps on the board.
    TrapsCleared,
    /// In a party, this mole's trap goes off.
    TrapSprung(Slot, Hole),
    /// A blow or a mole's head smashes a lid.
    LidSmashed(Slot, Hole),

    /// A treat is announced.
    TreatComing(Hole),
    /// It lands, and can be eaten.
    TreatLanded(Hole, Treat),
    /// Nobody ate it in time.
    TreatVanished(Hole),
    /// A mole finishes a treat.
    Ate {
        /// Who.
        slot: Slot,
        /// Where.
        hole: Hole,
        /// What.
        treat: Treat,
        /// What it gave him.
        points: i32,
    },
    /// The frenzy begins (M33).
    Frenzy,

    /// A wave is announced for this row.
    TideComing(Holes),
    /// It floods the row.
    TideIn(Holes),
    /// It takes a mole down with it.
    Washed(Slot, Hole),
    /// It has gone.
    TideOut(Holes),
    /// The belt carries its treats one hole on.
    BeltMoved,
    /// A machine has made a treat this big.
    TreatGrew(Hole, Treat),
}

impl Event {
    pub(super) fn cue(self) -> Cue {
        let motion = |kind: u32, detail: u32| Cue::Motion {
            identity: kind << 8 | detail,
        };
        let whose = |slot: Slot, hole: Hole| (slot.index() as u32) << 4 | hole.number();
        match self {
            Self::Count(seconds) => motion(0, seconds as u32),
            Self::RoundStarted => motion(1, 0),
            Self::Popped(slot, hole) => motion(2, whose(slot, hole)),
            Self::Sank(slot, hole) => motion(3, whose(slot, hole)),
            Self::Swung => motion(4, 0),
            Self::Thud(_) => motion(5, 0),
            Self::BoxAppeared(_) => motion(6, 0),
            Self::Marked { slot, hole } => motion(7, whose(slot, hole)),
            Self::Barred(slot, hole) => motion(8, whose(slot, hole)),
            Self::TreatComing(hole) => motion(9, hole.number()),
            Self::TreatLanded(hole, _) => motion(10, hole.number()),
            Self::TreatVanished(hole) => motion(11, hole.number()),
            Self::TreatGrew(hole, _) => motion(12, hole.number()),
            Self::TideComing(_) => motion(13, 0),
            Self::TideIn(_) => motion(14, 0),
            Self::TideOut(_) => motion(15, 0),
            Self::BeltMoved => motion(16, 0),
            _ => Cue::Verdict,
        }
    }
}
