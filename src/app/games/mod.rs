//! Each game's view, and the presenter that runs any of them.

mod any_view;
mod cues;
mod frame;
mod ghost_yard;
pub(crate) mod molehole;
mod presenter;
mod running_match;
mod shot;
mod trial;
mod view;

pub use any_view::{AnyView, Line};
pub use frame::{Frame, Player};
pub use presenter::{GameBindings, Presenter, name_of};
pub use shot::{Shot, stills};
pub use view::{ControlsCard, Cursor, Entry, Figure, Hint, Mood, Page, View, Viewed};

use crate::app::devices::Action;
use crate::app::text::{Phrase, tr};
use crate::sim::{GameId, Setup, with_game};

/// A game's name.
pub fn title(game: GameId) -> Phrase {
    tr!(format!("game-{game}"))
}

/// A game in one sentence.
pub fn blurb(game: GameId) -> Phrase {
    tr!(format!("game-{game}-blurb"))
}

/// What its players are after, in one line.
pub fn goal(game: GameId) -> Phrase {
    tr!(format!("game-{game}-goal"))
}

/// The text of one of a game's options, choices or actions, such as `option-first_pom`.
pub fn label(game: GameId, name: &str) -> Phrase {
    tr!(format!("{game}-{}", name.replace('_', "-")))
}

/// What players can do in a game.
pub fn actions(game: GameId) -> &'static [Action] {
    with_game!(game, G => <G as Viewed>::View::ACTIONS)
}

/// See [`View::SPLITS_KEYBOARD`].
pub fn splits_keyboard(game: GameId) -> bool {
    with_game!(game, G => <G as Viewed>::View::SPLITS_KEYBOARD)
}

/// A game's pages of the manual, with the numbers that it ships with.
pub fn manual(game: GameId) -> Vec<Page> {
    with_game!(game, G => <G as Viewed>::View::manual(&Default::default()))
}

/// See [`View::swap_roles`].
pub fn swap_roles(setup: &Setup) -> Option<Setup> {
    with_game!(setup.game(), G => <G as Viewed>::View::swap_roles(setup))
}

/// See [`View::share_desk`].
pub fn share_desk(setup: &mut Setup) {
    with_game!(setup.game(), G => <G as Viewed>::View::share_desk(setup));
}
