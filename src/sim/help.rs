//! The helping hand, which makes a game easier for one player.

use serde::{Deserialize, Serialize};

use super::{GameOption, MAX_SLOTS};

/// How much easier a game is made for one slot. It is part of the [`Setup`](super::Setup).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Help {
    /// The game as it is.
    #[default]
    Off,
    /// A little.
    Low,
    /// More.
    Mid,
    /// Enough for a child to take on a grown-up.
    High,
}

const NAMES: &[&str] = &["off", "low", "mid", "high"];

impl Help {
    /// Every amount, least first.
    pub(crate) const ALL: [Self; 4] = [Self::Off, Self::Low, Self::Mid, Self::High];

    /// Each slot's option, which every game has.
    pub(crate) const OPTIONS: [GameOption; MAX_SLOTS] = [
        option("help_first"),
        option("help_second"),
        option("help_third"),
        option("help_fourth"),
    ];

    /// Its name on the command line and in texts.
    pub(crate) fn name(self) -> &'static str {
        NAMES[self as usize]
    }

    /// The help that a tuning value stands for.
    pub(crate) fn from_tuning(value: i32) -> Self {
        Self::ALL.get(value as usize).copied().unwrap_or_default()
    }
}

const fn option(field: &'static str) -> GameOption {
    GameOption {
        field,
        choices: NAMES,
    }
}
