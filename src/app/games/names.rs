//! What to call people, and how to draw them.

use crate::app::gfx::Outfit;
use crate::app::text::{Phrase, tr};
use crate::bots::Level;
use crate::session::{Party, Person, Player};

/// What to call someone in a party.
pub fn name_of(party: &Party, player: &Player) -> Phrase {
    numbered_name(&player.person, party.number_of(player))
}

/// What to call someone who is at this place in a list, from 0.
pub fn numbered_name(person: &Person, number: usize) -> Phrase {
    stored_name(&person.recorded_name(), number)
}

/// The same for a name from a file, in which a bot's is in English.
pub fn stored_name(name: &str, number: usize) -> Phrase {
    match Level::ALL.into_iter().find(|it| it.bot_name() == name) {
        Some(level) => bot_name(level),
        None if name.is_empty() => tr!("player-numbered", n = number + 1),
        None => name.into(),
    }
}

/// What to call a bot that has no name.
pub fn bot_name(level: Level) -> Phrase {
    tr!(format!("player-bot-{}", level.name()))
}

/// The colour and hat of someone in a party.
pub fn outfit_of(party: &Party, player: &Player) -> Outfit {
    Outfit::new(party.colour_of(player), player.person.looks.hat)
}
