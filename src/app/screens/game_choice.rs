//! The choice between each game, the Fair Cup and a night.

use crate::app::prelude::*;
use crate::app::settings::Settings;
use crate::replay::PlaylistKind;
use crate::session::Playlist;

/// What a party can play.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct GameChoice(pub PlaylistKind);

impl Default for GameChoice {
    fn default() -> Self {
        Self(PlaylistKind::Game(GameId::ALL[0]))
    }
}

impl GameChoice {
    /// Those that a lobby offers. A night is for friends, who have a room.
    fn for_strangers() -> impl Iterator<Item = Self> {
        let games = GameId::ALL.iter().copied().map(PlaylistKind::Game);
        games.chain([PlaylistKind::Cup]).map(Self)
    }

    pub fn of(playlist: &Playlist) -> Self {
        Self(match playlist.setups() {
            [only] => PlaylistKind::Game(only.game()),
            _ if playlist.is_cup() => PlaylistKind::Cup,
            _ => PlaylistKind::Night,
        })
    }

    /// The choice with this name in the lobby.
    pub fn named(name: &str) -> Option<Self> {
        Self::for_strangers().find(|choice| choice.name() == name)
    }

    pub fn name(self) -> &'static str {
        match self.0 {
            PlaylistKind::Game(game) => game.name(),
            PlaylistKind::Cup => "cup",
            PlaylistKind::Night => "night",
        }
    }

    pub fn title(self) -> Phrase {
        tr!(format!("game-{}", self.name()))
    }

    pub fn emblem(self) -> Picture {
        match self.0 {
            PlaylistKind::Game(game) => games::emblem(game),
            PlaylistKind::Cup => Picture::art("fair/trophy"),
            PlaylistKind::Night => Picture::art("fair/moon"),
        }
    }

    /// Its matches, with this player's options.
    pub fn playlist(self, settings: &Settings) -> Playlist {
        match self.0 {
            PlaylistKind::Game(game) => settings.playlist(&[game]),
            PlaylistKind::Cup => settings.playlist(GameId::ALL),
            PlaylistKind::Night => settings.night_playlist(),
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
            Self::for_strangers().chain([Self(PlaylistKind::Night)]),
        )
    }

    fn choose_among(&mut self, ui: &mut Ui, rect: Rect, all: impl Iterator<Item = Self>) -> bool {
        ui.choose(rect, "", self, all, Self::title)
    }
}
