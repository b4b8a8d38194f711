//! The choice between each game and the Fair Cup.

use crate::app::prelude::*;
use crate::app::screens::scenery;
use crate::app::settings::Settings;
use crate::session::Playlist;

const CUP: &str = "cup";

/// A game by its place in [`GameId::ALL`], or one place further for the cup.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct GameChoice(usize);

impl GameChoice {
    fn all() -> impl Iterator<Item = Self> {
        (0..=GameId::ALL.len()).map(Self)
    }

    pub fn of(playlist: &Playlist) -> Self {
        match playlist.setups() {
            [only] => Self(only.game() as usize),
            _ => Self(GameId::ALL.len()),
        }
    }

    /// The choice with this name in the lobby.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|choice| choice.name() == name)
    }

    pub fn name(self) -> &'static str {
        GameId::ALL.get(self.0).map_or(CUP, |game| game.name())
    }

    pub fn title(self) -> Phrase {
        tr!(format!("game-{}", self.name()))
    }

    pub fn emblem(self) -> Picture {
        let game = GameId::ALL.get(self.0).copied();
        game.map_or_else(|| Picture::art("fair/trophy"), scenery::emblem)
    }

    /// Its matches, with this player's options.
    pub fn playlist(self, settings: &Settings) -> Playlist {
        let games = GameId::ALL.get(self.0..=self.0).unwrap_or(GameId::ALL);
        settings.playlist(games)
    }

    /// A chooser of them all. True if it changed.
    pub fn choose(&mut self, ui: &mut Ui, rect: Rect) -> bool {
        let titles: Vec<_> = Self::all().map(Self::title).collect();
        ui.chooser(rect, "", &titles, &mut self.0)
    }
}
