//! The choice between each game, the Fair Cup and a night.

use crate::app::prelude::*;
use crate::app::screens::scenery;
use crate::app::settings::Settings;
use crate::replay::Contest;
use crate::session::Playlist;

/// What a party can play.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct GameChoice(pub Contest);

impl Default for GameChoice {
    fn default() -> Self {
        Self(Contest::Game(GameId::ALL[0]))
    }
}

impl GameChoice {
    /// Those that a lobby offers. A night is for friends, who have a room.
    fn for_strangers() -> impl Iterator<Item = Self> {
        let games = GameId::ALL.iter().copied().map(Contest::Game);
        games.chain([Contest::Cup]).map(Self)
    }

    pub fn of(playlist: &Playlist) -> Self {
        Self(match playlist.setups() {
            [only] => Contest::Game(only.game()),
            _ if playlist.is_cup() => Contest::Cup,
            _ => Contest::Night,
        })
    }

    /// The choice with this name in the lobby.
    pub fn named(name: &str) -> Option<Self> {
        Self::for_strangers().find(|choice| choice.name() == name)
    }

    pub fn name(self) -> &'static str {
        match self.0 {
            Contest::Game(game) => game.name(),
            Contest::Cup => "cup",
            Contest::Night => "night",
        }
    }

    pub fn title(self) -> Phrase {
        tr!(format!("game-{}", self.name()))
    }

    pub fn emblem(self) -> Picture {
        match self.0 {
            Contest::Game(game) => scenery::emblem(game),
            Contest::Cup => Picture::art("fair/trophy"),
            Contest::Night => Picture::art("fair/moon"),
        }
    }

    /// Its matches, with this player's options.
    pub fn playlist(self, settings: &Settings) -> Playlist {
        match self.0 {
            Contest::Game(game) => settings.playlist(&[game]),
            Contest::Cup => settings.playlist(GameId::ALL),
            Contest::Night => settings.night_playlist(),
        }
    }

    /// A chooser of those that a lobby offers. True if it changed.
    pub fn choose(&mut self, ui: &mut Ui, rect: Rect) -> bool {
        self.choose_among(ui, rect, Self::for_strangers())
    }

    /// A chooser of them all. True if it changed.
    pub fn choose_with_night(&mut self, ui: &mut Ui, rect: Rect) -> bool {
        self.choose_among(
            ui,
            rect,
            Self::for_strangers().chain([Self(Contest::Night)]),
        )
    }

    fn choose_among(&mut self, ui: &mut Ui, rect: Rect, all: impl Iterator<Item = Self>) -> bool {
        ui.choose(rect, "", self, all, Self::title)
    }
}
