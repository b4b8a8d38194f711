//! The music that the game can ask for.

use crate::sim::GameId;

/// A piece of music. Those up to `Awards` loop, and the rest are stings that play once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tune {
    /// The menus' pasodoble.
    Fair,
    /// A game's own.
    Game(GameId),
    /// The galop while a night's wheel turns.
    Wheel,
    /// The same in the minor, before a night's last match.
    Finale,
    /// A slow waltz for a night's awards.
    Awards,
    /// The roll before a night's winner is told.
    DrumRoll,
    /// A match is won.
    Win,
    /// A match is lost.
    Lose,
    /// A match is drawn.
    Draw,
    /// The Fair Cup or a night is won.
    Trophy,
}

impl Tune {
    /// Every one.
    #[cfg(test)]
    pub(super) fn all() -> Vec<Self> {
        use Tune::*;
        let shared = [
            Fair, Wheel, Finale, Awards, DrumRoll, Win, Lose, Draw, Trophy,
        ];
        Vec::from_iter(
            shared
                .into_iter()
                .chain(GameId::ALL.iter().copied().map(Game)),
        )
    }

    /// The name of its score in `assets/sound/tunes/`.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Fair => "fair",
            Self::Game(game) => game.name(),
            Self::Wheel => "wheel",
            Self::Finale => "finale",
            Self::Awards => "awards",
            Self::DrumRoll => "drum-roll",
            Self::Win => "win",
            Self::Lose => "lose",
            Self::Draw => "draw",
            Self::Trophy => "trophy",
        }
    }
}
