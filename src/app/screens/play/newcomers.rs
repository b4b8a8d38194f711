//! Who at this machine is new to a game. Its own player is remembered in the settings, and anyone
//! else until the game closes.

use crate::app::devices::Seating;
use crate::app::prelude::*;

/// The slots of the people here who have never finished a match of `game`.
pub fn among(seating: &Seating, game: GameId, app: &App) -> Vec<Slot> {
    let is_new = |&slot: &Slot| match seating.visitor(slot) {
        Some(id) => !app.visitors_played.contains(&(id, game)),
        None => !app.settings.has_played(game),
    };
    Vec::from_iter(seating.seated().map(|(slot, _)| slot).filter(is_new))
}

/// The people here have finished a match of `game`.
pub fn note_played(seating: &Seating, game: GameId, app: &mut App) {
    for slot in among(seating, game, app) {
        match seating.visitor(slot) {
            Some(id) => app.visitors_played.push((id, game)),
            None => app.settings.set_played(game, true),
        }
    }
}
