//! MoleHole's sound effects.

use crate::app::sound::effects;

effects! {
    in "molehole";
    /// Pin pops out.
    MOLE_POP = "mole-pop",
    /// Pin goes underground.
    MOLE_SINK = "mole-sink",
    /// The mallet starts its swing.
    MOLE_SWING = "mole-swing",
    /// A blow lands, on whatever is there.
    MOLE_THUD = "mole-thud",
    /// The blow was a hit.
    MOLE_HIT = "mole-hit",
    /// The blow was a miss.
    MOLE_MISS = "mole-miss",
    /// Pin scores for dodging.
    MOLE_DODGE = "mole-dodge",
    /// A mystery box appears.
    MOLE_BOX_APPEAR = "mole-box-appear",
    /// A box is taken.
    MOLE_BOX_TAKE = "mole-box-take",
    /// A box goes untaken.
    MOLE_BOX_VANISH = "mole-box-vanish",
    /// Pin starts to set traps.
    MOLE_TRAP_SET = "mole-trap-set",
    /// Pin marks a hole. Never pan it, which would give the place away.
    MOLE_TRAP_MARK = "mole-trap-mark",
    /// A trap goes off.
    MOLE_EXPLOSION = "mole-explosion",
    /// The holes shut.
    MOLE_BLOCK = "mole-block",
    /// Slam begins.
    MOLE_SLAM = "mole-slam",
    /// The mallet is upgraded.
    MOLE_UPGRADE = "mole-upgrade",
    /// The clock gains time.
    MOLE_EXTRA_TIME = "mole-extra-time",
    /// A power-up runs out.
    MOLE_POWER_END = "mole-power-end",
    /// The players trade roles.
    MOLE_SWAP = "mole-swap",
    /// A treat lands.
    MOLE_TREAT = "mole-treat",
    /// A mole finishes a treat.
    MOLE_EAT = "mole-eat",
    /// Moles bump heads.
    MOLE_BUMP = "mole-bump",
    /// A mole's hole is taken or flooded.
    MOLE_BARRED = "mole-barred",
    /// A hard hat takes a blow.
    MOLE_HAT_OFF = "mole-hat-off",
    /// A hard hat comes back.
    MOLE_HAT_BACK = "mole-hat-back",
    /// A lid is smashed.
    MOLE_SMASH = "mole-smash",
    /// The frenzy begins.
    MOLE_FRENZY = "mole-frenzy",
    /// A wave is coming.
    MOLE_TIDE_WARNING = "mole-tide-warning",
    /// It floods a row.
    MOLE_WAVE = "mole-wave",
    /// The belt moves.
    MOLE_BELT = "mole-belt",
    /// A machine makes a treat bigger.
    MOLE_ICING = "mole-icing",
}
