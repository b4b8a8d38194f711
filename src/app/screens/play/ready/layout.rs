//! Where the parts of the ready card are. The picture is as large as the people's cards allow.

use crate::app::prelude::*;

pub const GOAL: Rect = Rect::new(40.0, 92.0, 1200.0, 40.0);
/// For the bots, and the people elsewhere.
pub const OTHERS: Rect = Rect::new(968.0, 8.0, 296.0, 84.0);
pub const READY: Rect = Rect::new(470.0, 634.0, 340.0, 62.0);

const TOP: f32 = 146.0;
const CARDS_HEIGHT: f32 = 562.0;
const CARD_GAP: f32 = 14.0;
const SIGN_HEIGHT: f32 = 36.0;

pub struct Layout {
    /// It has the screen's shape.
    pub picture: Rect,
    /// The button that swaps roles.
    pub swap: Rect,
    /// One for each person.
    pub cards: Vec<Rect>,
}

impl Layout {
    /// One or two cards stand to the right of the picture, and more on both sides of it.
    pub fn of(people: usize) -> Self {
        let picture = |x, width: f32| Rect::new(x, TOP, width, width * HEIGHT / WIDTH);
        let column = |x, width| Rect::new(x, TOP - 8.0, width, CARDS_HEIGHT);
        if people <= 2 {
            let cards = (0..people).map(|row| column(846.0, 414.0).row(row, people, CARD_GAP));
            return Self {
                picture: picture(32.0, 784.0),
                swap: Rect::new(24.0, 644.0, 360.0, 50.0),
                cards: cards.collect(),
            };
        }
        let card =
            |index: usize| column([12.0, 988.0][index % 2], 280.0).row(index / 2, 2, CARD_GAP);
        Self {
            picture: picture(312.0, 656.0),
            swap: Rect::new(460.0, 570.0, 360.0, 44.0),
            cards: (0..people).map(card).collect(),
        }
    }

    /// Under the picture, for what says that this is practice.
    pub fn sign(&self) -> Rect {
        Rect {
            y: self.picture.bottom(),
            h: SIGN_HEIGHT,
            ..self.picture
        }
    }
}
