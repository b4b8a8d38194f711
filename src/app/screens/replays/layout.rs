//! Where the controls of a replay are.

use crate::app::prelude::*;

/// Their bar, in a wide window.
pub const BAR: Rect = Rect::new(20.0, 580.0, 1240.0, 126.0);

pub struct Layout {
    pub bar: Rect,
    pub timeline: Rect,
    /// Play or pause, a frame back, and a frame on.
    pub transport: [Rect; 3],
    pub back: Rect,
    pub speed: Rect,
    pub secrets: Rect,
    pub next: Rect,
    pub time: Rect,
}

impl Layout {
    pub fn of(canvas: &Canvas) -> Self {
        if canvas.is_upright() {
            return Self::upright(canvas.frame().inset(14.0));
        }
        let slot = |x: f32, width: f32| Rect::new(BAR.x + x, BAR.y + 64.0, width, 48.0);
        Self {
            bar: BAR,
            timeline: Rect::new(BAR.x + 10.0, BAR.y + 8.0, BAR.w - 20.0, 46.0),
            transport: [slot(210.0, 76.0), slot(140.0, 56.0), slot(300.0, 56.0)],
            back: slot(14.0, 112.0),
            speed: slot(372.0, 170.0),
            secrets: slot(554.0, 300.0),
            next: slot(866.0, 150.0),
            time: slot(1024.0, 198.0),
        }
    }

    /// The bar is under the match, and what leaves it is above.
    fn upright(mut page: Rect) -> Self {
        let (mut top, bar) = (
            page.cut_top(BUTTON_HEIGHT, 0.0),
            page.cut_bottom(256.0, 0.0),
        );
        let [timeline, mut playing, mut choices] =
            [0, 1, 2].map(|row| bar.inset(12.0).row(row, 3, 14.0));
        let [step_back, play, step_on] =
            [84.0, 110.0, 84.0].map(|width| playing.cut_left(width, 14.0));
        Self {
            bar,
            timeline,
            transport: [play, step_back, step_on],
            back: top.cut_left(140.0, 0.0),
            speed: choices.cut_left(190.0, 14.0),
            secrets: choices,
            next: top.cut_right(220.0, 0.0),
            time: playing.inset(4.0),
        }
    }
}
