//! How a person likes to appear. None of it reaches a match's setup, so it can't affect play.

use serde::{Deserialize, Serialize};

use crate::sim::ghost_yard::Hunter;
use crate::sim::listed;

listed! {
    /// One for each person of the largest party. The first four are the slots' own.
    pub enum Colour {
        /// The first slot's.
        Orange = "orange",
        /// The second's.
        Teal = "teal",
        /// The third's.
        Pink = "pink",
        /// The fourth's.
        Lime = "lime",
        /// A light blue.
        Blue = "blue",
        /// A light violet.
        Violet = "violet",
        /// A bright red.
        Red = "red",
        /// A warm white.
        White = "white",
    }
}

listed! {
    /// What a feat wins.
    pub enum Hat {
        /// A cone with a pompom.
        Party = "party",
        /// A beanie with a propeller.
        Propeller = "propeller",
        /// A pith helmet.
        Explorer = "explorer",
        /// A helmet with a lamp.
        Miner = "miner",
        /// A pointed hat.
        Witch = "witch",
        /// A garland.
        Flowers = "flowers",
        /// A helmet with horns.
        Viking = "viking",
        /// A top hat.
        Top = "top",
        /// A nightcap.
        Nightcap = "nightcap",
        /// A crown.
        Crown = "crown",
        /// Ears on a band.
        Rabbit = "rabbit",
        /// For going to sea.
        Sailor = "sailor",
    }
}

/// A person's favourites.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Named", into = "Named")]
pub struct Looks {
    /// They get it unless someone before them in the party has.
    pub colour: Option<Colour>,
    /// What their character wears in every game.
    pub hat: Option<Hat>,
    /// Whom Ghost Yard offers them first.
    pub hunter: Option<Hunter>,
}

/// Looks travel and are stored by name, so that a later version's hat is merely not shown.
#[derive(Serialize, Deserialize)]
struct Named {
    colour: Option<String>,
    hat: Option<String>,
    hunter: Option<String>,
}

impl From<Looks> for Named {
    fn from(looks: Looks) -> Self {
        Self {
            colour: looks.colour.map(|it| it.name().to_owned()),
            hat: looks.hat.map(|it| it.name().to_owned()),
            hunter: looks.hunter.map(|it| it.name().to_owned()),
        }
    }
}

impl From<Named> for Looks {
    fn from(named: Named) -> Self {
        let is = |given: &Option<String>, name| given.as_deref() == Some(name);
        Self {
            colour: (Colour::ALL.into_iter()).find(|it| is(&named.colour, it.name())),
            hat: Hat::ALL.into_iter().find(|it| is(&named.hat, it.name())),
            hunter: (Hunter::ALL.into_iter()).find(|it| is(&named.hunter, it.name())),
        }
    }
}

/// A different colour for each of these wishes: the one wished for, or that of its place in the
/// list, or any that is left.
pub(super) fn share_colours(wishes: impl IntoIterator<Item = Option<Colour>>) -> Vec<Colour> {
    let wishes = Vec::from_iter(wishes);
    let mut given = vec![None; wishes.len()];
    let mut offer = |index: usize, colour: Option<Colour>| {
        if given[index].is_none() && !given.contains(&colour) {
            given[index] = colour;
        }
    };
    let places = 0..wishes.len();
    (places.clone()).for_each(|index| offer(index, wishes[index]));
    (places.clone()).for_each(|index| offer(index, Colour::ALL.get(index).copied()));
    places.for_each(|index| Colour::ALL.iter().for_each(|&it| offer(index, Some(it))));
    Vec::from_iter(given.into_iter().map(|it| it.unwrap_or(Colour::Orange)))
}

#[cfg(test)]
mod tests {
    use super::Colour::*;
    use super::*;

    #[test]
    fn the_first_to_wish_for_a_colour_gets_it_and_no_two_are_alike() {
        assert_eq!(share_colours([None; 3]), [Orange, Teal, Pink]);
        let wishes = [None, Some(Orange), Some(Orange), Some(Red)];
        assert_eq!(share_colours(wishes), [Teal, Orange, Pink, Red]);
        assert_eq!(share_colours([Some(Orange); 8]), Colour::ALL);
    }

    #[test]
    fn a_hat_from_a_later_version_is_left_off() {
        let text = r#"{"colour": "red", "hat": "fez", "hunter": "quick"}"#;
        let looks: Looks = serde_json::from_str(text).unwrap();
        let expected = (Some(Red), None, Some(Hunter::Quick));
        assert_eq!((looks.colour, looks.hat, looks.hunter), expected);
    }
}
