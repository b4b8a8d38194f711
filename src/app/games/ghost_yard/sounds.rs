//! Ghost Yard's sound effects.

use crate::app::sound::effects;

effects! {
    in "ghost-yard";
    /// A hunter or ability is chosen.
    GHOST_PICK = "ghost-pick",
    /// The film starts.
    GHOST_FILM = "ghost-film",
    /// A ghost floats in.
    GHOST_PASS = "ghost-pass",
    /// A question appears.
    GHOST_QUESTION = "ghost-question",
    /// A hunch is locked in.
    GHOST_HUNCH = "ghost-hunch",
    /// A footstep.
    GHOST_STEP = "ghost-step",
    /// A stride on ice.
    GHOST_SKATE = "ghost-skate",
    /// A hunter steps onto a platform.
    GHOST_PLATFORM = "ghost-platform",
    /// A sweet falls.
    GHOST_SWEET_DROP = "ghost-sweet-drop",
    /// A sweet is taken.
    GHOST_SWEET = "ghost-sweet",
    /// A lunge.
    GHOST_SHOVE = "ghost-shove",
    /// A body is knocked.
    GHOST_BUMP = "ghost-bump",
    /// Two shoves meet.
    GHOST_CLASH = "ghost-clash",
    /// An ability charges.
    GHOST_WIND_UP = "ghost-wind-up",
    /// Blast fires.
    GHOST_BLAST = "ghost-blast",
    /// A snare is thrown.
    GHOST_SNARE_THROW = "ghost-snare-throw",
    /// A snare roots someone.
    GHOST_SNARE_CATCH = "ghost-snare-catch",
    /// An ecto-wall rises.
    GHOST_WALL = "ghost-wall",
    /// An ecto-wall melts.
    GHOST_WALL_FALL = "ghost-wall-fall",
    /// An ability is ready again.
    GHOST_RECHARGED = "ghost-recharged",
    /// The bell may now come at any moment.
    GHOST_WARNING = "ghost-warning",
    /// The bell tolls.
    GHOST_BELL = "ghost-bell",
    /// A right answer.
    GHOST_RIGHT = "ghost-right",
    /// A wrong answer.
    GHOST_WRONG = "ghost-wrong",
}
