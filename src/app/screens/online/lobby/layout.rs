//! Where the parts of the lobby are.

use crate::app::prelude::*;

const BAR: Rect = Rect::new(30.0, 632.0, 1220.0, 62.0);

pub struct Layout {
    pub people: Rect,
    pub talk: Rect,
    pub game: Rect,
    pub quick_match: Rect,
    pub status: Rect,
    /// A challenge shows here, in place of the last three.
    pub banner: Rect,
    /// Its heading, its words, and the buttons that accept and decline.
    pub challenge: [Rect; 4],
}

impl Layout {
    pub fn of(ui: &Ui) -> Self {
        ui.upright_page().map_or_else(Self::wide, Self::upright)
    }

    fn wide() -> Self {
        let banner = Rect::new(BAR.x, BAR.y - 6.0, BAR.w, BAR.h + 16.0);
        let part = |(x, width)| Rect::new(banner.x + x, banner.y + 12.0, width, banner.h - 28.0);
        Self {
            people: Rect::new(30.0, 108.0, 420.0, 500.0),
            talk: Rect::new(470.0, 108.0, 780.0, 500.0),
            game: Rect { w: 300.0, ..BAR },
            quick_match: Rect::new(BAR.x + 320.0, BAR.y, 270.0, BAR.h - 6.0),
            status: Rect::new(BAR.x + 614.0, BAR.y, BAR.w - 614.0, BAR.h),
            banner,
            challenge: [
                (20.0, 220.0),
                (256.0, 560.0),
                (832.0, 176.0),
                (1026.0, 176.0),
            ]
            .map(part),
        }
    }

    /// The answers to a challenge lie where the status was, so that no tap accepts one by mistake.
    fn upright(mut page: Rect) -> Self {
        let banner = page.cut_bottom(152.0, 20.0);
        let (mut bar, mut inside) = (banner, banner.inset(10.0));
        let choices = bar.cut_top(BUTTON_HEIGHT, 12.0);
        let answers = inside.cut_bottom(62.0, 10.0);
        Self {
            people: page.cut_top(0.42 * page.h, 20.0),
            talk: page,
            game: choices.column(0, 2, 16.0),
            quick_match: choices.column(1, 2, 16.0),
            status: bar,
            banner,
            challenge: [
                inside.cut_left(170.0, 12.0),
                inside,
                answers.column(0, 2, 16.0),
                answers.column(1, 2, 16.0),
            ],
        }
    }
}
