//! Who at this machine is new to a game. The records know that of people with names. Of the
//! nameless, its own player is remembered in the settings, and anyone else until the game closes.

use crate::app::devices::Seating;
use crate::app::prelude::*;
use crate::session::{Party, Person};

/// The slots of the people here who have never finished a match of the party's game.
pub fn among(seating: &Seating, party: &Party, app: &App) -> Vec<Slot> {
    let (game, settings) = (party.game(), &app.settings);
    let is_new = |person: &Person| match app.people.people().named(&person.name) {
        _ if person.is_called(&settings.name) && settings.has_played(game) => false,
        Some(regular) => !regular.records.has_played(game),
        None if seating.is_first(person.id) => !settings.has_played(game),
        None => !app.visitors_played.contains(&(person.id, game)),
    };
    let players = party
        .by_slot()
        .filter(|&(slot, _)| seating.holding_at(slot).is_some());
    Vec::from_iter(
        players
            .filter(|(_, it)| is_new(&it.person))
            .map(|(slot, _)| slot),
    )
}

/// The people here have finished the match that `party` began.
pub fn note_played(seating: &Seating, party: &Party, app: &mut App) {
    for slot in among(seating, party, app) {
        match party.players[slot.index()].person.id {
            id if seating.is_first(id) => app.settings.set_played(party.game(), true),
            id => app.visitors_played.push((id, party.game())),
        }
    }
}
