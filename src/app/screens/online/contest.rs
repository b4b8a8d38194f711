//! The choice between each game and the Fair Cup.

use crate::app::prelude::*;
use crate::app::screens::scenery;
use crate::app::settings::Settings;
use crate::session::Programme;

const CUP: &str = "cup";
const BOOTH_HEIGHT: f32 = 420.0;

/// A game by its place in [`GameId::ALL`], or one place further for the cup.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Contest(usize);

impl Contest {
    fn all() -> impl Iterator<Item = Self> {
        (0..=GameId::ALL.len()).map(Self)
    }

    pub fn of(programme: &Programme) -> Self {
        match programme.setups() {
            [only] => Self(only.game() as usize),
            _ => Self(GameId::ALL.len()),
        }
    }

    /// The contest with this name in the lobby.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|contest| contest.name() == name)
    }

    pub fn name(self) -> &'static str {
        GameId::ALL.get(self.0).map_or(CUP, |game| game.name())
    }

    pub fn title(self) -> Phrase {
        tr!(format!("game-{}", self.name()))
    }

    /// Its booth, standing on the middle of the bottom of `rect`.
    pub fn draw_booth(self, canvas: &mut Canvas, rect: Rect) {
        let pose = at((rect.center().x, rect.bottom())).scale(rect.h / BOOTH_HEIGHT);
        canvas.group(pose, |canvas| {
            scenery::booth(canvas, GameId::ALL.get(self.0).copied(), 1.0)
        });
    }

    /// Its matches, with this player's options.
    pub fn programme(self, settings: &Settings) -> Programme {
        let games = GameId::ALL.get(self.0..=self.0).unwrap_or(GameId::ALL);
        settings.programme(games)
    }

    /// A chooser of contests. True if it changed.
    pub fn choose(&mut self, ui: &mut Ui, rect: Rect) -> bool {
        let titles: Vec<_> = Self::all().map(Self::title).collect();
        ui.chooser(rect, "", &titles, &mut self.0)
    }
}
