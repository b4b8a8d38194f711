//! The Trial's sound effects.

use crate::app::sound::effects;

effects! {
    in "trial";
    /// It is your turn.
    TRIAL_TURN = "trial-turn",
    /// A round begins.
    TRIAL_ROUND = "trial-round",
    /// A unit or item is picked.
    TRIAL_SELECT = "trial-select",
    /// A card is played.
    TRIAL_CARD = "trial-card",
    /// A unit sprints.
    TRIAL_SPRINT = "trial-sprint",
    /// A unit creeps.
    TRIAL_CROUCH = "trial-crouch",
    /// A unit waits.
    TRIAL_WAIT = "trial-wait",
    /// The die tumbles, for about 0.6 s.
    TRIAL_DICE_ROLL = "trial-dice-roll",
    /// The die settles.
    TRIAL_DICE_LAND = "trial-dice-land",
    /// A repair.
    TRIAL_REPAIR = "trial-repair",
    /// A great success.
    TRIAL_GREAT = "trial-great",
    /// A generator explodes.
    TRIAL_EXPLOSION = "trial-explosion",
    /// A generator starts up.
    TRIAL_GENERATOR_DONE = "trial-generator-done",
    /// The Trapper swings his net.
    TRIAL_CLEAVER = "trial-cleaver",
    /// An attack misses.
    TRIAL_EVADE = "trial-evade",
    /// A survivor takes damage.
    TRIAL_HURT = "trial-hurt",
    /// A trap is set.
    TRIAL_TRAP_SET = "trial-trap-set",
    /// A trap snaps shut.
    TRIAL_TRAP_SNAP = "trial-trap-snap",
    /// A survivor is healed.
    TRIAL_HEAL = "trial-heal",
    /// The flashlight blinds.
    TRIAL_FLASHLIGHT = "trial-flashlight",
    /// A path is blocked.
    TRIAL_BLOCK = "trial-block",
    /// Madness strikes.
    TRIAL_MADNESS = "trial-madness",
    /// A hex is chosen or acts.
    TRIAL_HEX = "trial-hex",
    /// The Totem is cleansed a little.
    TRIAL_CLEANSE = "trial-cleanse",
    /// The ferry changes sides.
    TRIAL_FERRY = "trial-ferry",
    /// A spirit floats.
    TRIAL_FLOAT = "trial-float",
    /// A ghost spooks the Trapper.
    TRIAL_BOO = "trial-boo",
    /// The helping hand makes a difference.
    TRIAL_LUCKY = "trial-lucky",
    /// The Totem falls.
    TRIAL_TOTEM_BREAK = "trial-totem-break",
    /// A survivor is sacrificed.
    TRIAL_SACRIFICE = "trial-sacrifice",
    /// The ground collapses.
    TRIAL_COLLAPSE = "trial-collapse",
}
