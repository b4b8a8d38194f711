//! Which rules a build can play by. They are compared only for what is about to be played, so that
//! a new game doesn't split the players.

use serde::{Deserialize, Serialize};

use crate::sim::{GameId, Setup};

fn newest_of(game: GameId) -> u16 {
    *game.rules_versions().end()
}

/// Each game with its newest rules, for people to read.
pub(super) fn newest() -> String {
    let games = GameId::ALL.iter();
    let games = games.map(|game| format!("{game} {}", newest_of(*game)));
    games.collect::<Vec<_>>().join(", ")
}

/// Each game's name and its newest rules version. A build plays every earlier one too.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct KnownRules(pub Vec<(String, u16)>);

impl KnownRules {
    pub(super) fn ours() -> Self {
        let newest = |game: &GameId| (game.name().to_owned(), newest_of(*game));
        Self(GameId::ALL.iter().map(newest).collect())
    }

    pub(super) fn cover(&self, setup: &Setup) -> bool {
        let mut games = self.0.iter();
        games.any(|(game, newest)| game == setup.game().name() && setup.rules_version() <= *newest)
    }
}
