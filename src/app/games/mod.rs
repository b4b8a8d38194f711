//! Each game's view, and the presenter that runs any of them.

mod any_view;
mod cues;
mod frame;
mod ghost_yard;
pub(crate) mod molehole;
mod names;
mod presenter;
mod shot;
mod shown_match;
mod trial;
mod view;

pub use any_view::{AnyView, BoundControl, BoundControls};
pub use frame::{Frame, Player};
pub use names::{bot_name, name_of, numbered_name, outfit_of, stored_name};
pub use presenter::{GameBindings, Presenter};
pub use shot::{Shot, stills};
pub use view::{ControlsCard, Cursor, Entry, Figure, Hint, Mood, Page, View, Viewed};

use crate::app::devices::{Action, DeviceKind};
use crate::app::gfx::{Canvas, Picture};
use crate::app::text::{Phrase, tr};
use crate::sim::{GameId, GameOption, Setup, Simulation, Slot, Viewer, with_game};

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

/// The name of one of a game's boards.
pub fn board_name(game: GameId, board: &str) -> Phrase {
    label(game, &format!("option-board-{board}"))
}

/// The art of the booth of a game, or of the cup, by its name.
pub fn booth_art(name: &str) -> String {
    format!("fair/booth-{name}")
}

/// See [`View::draw_mascot`].
pub fn draw_mascot(canvas: &mut Canvas, game: GameId, excitement: f32, hop: f32) {
    with_game!(game, G => <G as Viewed>::View::draw_mascot(canvas, excitement, hop));
}

/// See [`View::emblem`].
pub fn emblem(game: GameId) -> Picture {
    with_game!(game, G => <G as Viewed>::View::emblem())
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

/// The options that mean something in a match.
pub fn offered(setup: &Setup) -> Vec<&'static GameOption> {
    let options = setup.game().options().iter();
    options.filter(|option| setup.reads(option.field)).collect()
}

/// See [`View::side`].
pub fn side(setup: &Setup, slot: Slot) -> Option<Phrase> {
    with_game!(setup.game(), G => {
        <G as Viewed>::View::side(&Frame::<G>::of(&setup.start(), Viewer::Public), slot)
    })
}

/// Whom or what a slot plays just now, in a match of `game`.
pub fn role(game: GameId, simulation: &Simulation, slot: Slot) -> Option<Phrase> {
    with_game!(game, G => {
        let frame = Frame::<G>::of(simulation, Viewer::Public);
        <G as Viewed>::View::card(&frame, slot, DeviceKind::Pad).role
    })
}

/// See [`View::adapt_to_practice`].
pub fn for_practice(setup: &Setup) -> Setup {
    let mut setup = setup.clone();
    with_game!(setup.game(), G => <G as Viewed>::View::adapt_to_practice(&mut setup));
    setup
}

/// See [`View::can_practise`].
pub fn can_practise(game: GameId, simulation: &Simulation, slot: Slot) -> bool {
    with_game!(game, G => {
        let typed = simulation.tuning::<G>().zip(simulation.state::<G>());
        typed.is_some_and(|(tuning, state)| <G as Viewed>::View::can_practise(tuning, state, slot))
    })
}

/// See [`View::swap_roles`].
pub fn swap_roles(setup: &Setup) -> Option<Setup> {
    with_game!(setup.game(), G => <G as Viewed>::View::swap_roles(setup))
}

/// See [`View::share_desk`].
pub fn share_desk(setup: &mut Setup) {
    with_game!(setup.game(), G => <G as Viewed>::View::share_desk(setup));
}
