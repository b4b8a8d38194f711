//! Where the parts of the ready card are. The picture is as large as the people's cards allow.

use crate::app::prelude::*;

const TOP: f32 = 146.0;
const CARDS_HEIGHT: f32 = 562.0;
const CARD_GAP: f32 = 14.0;

/// Where the people's cards are, and the list of the bots and the people elsewhere.
pub enum People {
    /// A place for each person, and one for the others.
    Placed(Vec<Rect>, Rect),
    /// All one under another in this box, which scrolls.
    Stacked(Rect),
}

pub struct Layout {
    pub goal: Rect,
    /// It has a match's shape.
    pub picture: Rect,
    /// Under the picture, for what says that this is practice.
    pub sign: Rect,
    /// The button that swaps roles.
    pub swap: Rect,
    pub ready: Rect,
    /// For the pad's button that goes back.
    pub back_key: Rect,
    pub people: People,
}

impl Layout {
    pub fn of(ui: &Ui, people: usize, has_swap: bool) -> Self {
        match ui.upright_page() {
            Some(page) => Self::upright(page, has_swap),
            None => Self::wide(people),
        }
    }

    /// One or two cards stand to the right of the picture, and more on both sides of it.
    pub fn wide(people: usize) -> Self {
        let picture = |x, width: f32| Rect::new(x, TOP, width, width * HEIGHT / WIDTH);
        let column = |x, width| Rect::new(x, TOP - 8.0, width, CARDS_HEIGHT);
        let card = |index: usize| match people {
            ..=2 => column(846.0, 414.0).row(index, people, CARD_GAP),
            _ => column([12.0, 988.0][index % 2], 280.0).row(index / 2, 2, CARD_GAP),
        };
        let (picture, swap) = match people {
            ..=2 => (picture(32.0, 784.0), Rect::new(24.0, 644.0, 360.0, 50.0)),
            _ => (picture(312.0, 656.0), Rect::new(460.0, 570.0, 360.0, 44.0)),
        };
        Self {
            goal: Rect::new(40.0, 92.0, 1200.0, 40.0),
            picture,
            sign: Rect::new(picture.x, picture.bottom(), picture.w, 36.0),
            swap,
            ready: Rect::new(470.0, 634.0, 340.0, 62.0),
            back_key: Rect::new(196.0, 38.0, 76.0, 34.0),
            people: People::Placed(
                (0..people).map(card).collect(),
                Rect::new(968.0, 8.0, 296.0, 84.0),
            ),
        }
    }

    fn upright(mut page: Rect, has_swap: bool) -> Self {
        let back_key = Rect::new(page.right() - 120.0, page.y - 78.0, 120.0, 44.0);
        let mut ready = page.cut_bottom(72.0, 24.0);
        let swap = if has_swap {
            ready.cut_left(0.52 * ready.w, 16.0)
        } else {
            Rect::default()
        };
        let goal = page.cut_top(70.0, 6.0).offset(Vec2::NEG_Y * 12.0);
        let picture = page.cut_top(548.0 * HEIGHT / WIDTH, 0.0);
        Self {
            goal,
            picture: centred(picture.center(), 548.0, picture.h),
            sign: centred(page.cut_top(60.0, 18.0).center(), 548.0, 60.0),
            swap,
            ready,
            back_key,
            people: People::Stacked(page),
        }
    }
}
