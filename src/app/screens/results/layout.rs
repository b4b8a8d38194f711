//! Where the parts of the results are.

use crate::app::prelude::*;

/// What the podium and the trophy are drawn in, before they are put in their place.
const STAGE: Rect = Rect::new(24.0, 130.0, 636.0, 494.0);

pub struct Layout {
    pub ribbon: Pose,
    /// Puts the podium or the trophy in its place.
    pub stage: Pose,
    /// How much that enlarges it.
    pub zoom: f32,
    pub board: Rect,
    /// The most room that the row of buttons takes.
    pub buttons: Rect,
}

impl Layout {
    pub fn of(canvas: &Canvas) -> Self {
        if !canvas.is_upright() {
            return Self {
                ribbon: at((CENTRE.x, 72.0)).scale(1.3),
                stage: at(Vec2::ZERO),
                zoom: 1.0,
                board: Rect::new(676.0, 150.0, 560.0, 452.0),
                buttons: centred((CENTRE.x, 664.0), 1200.0, 62.0),
            };
        }
        let mut page = canvas.frame().inset(20.0);
        let ribbon = at(page.cut_top(76.0, 0.0).center()).scale(0.94);
        let buttons = page.cut_bottom(72.0, 22.0);
        let board = page.cut_bottom((0.44 * page.h).max(452.0), 8.0);
        let scale = (page.size() / STAGE.size()).min_element();
        let foot = |rect: Rect| vec2(rect.center().x, rect.bottom());
        Self {
            ribbon,
            stage: at(foot(page) - foot(STAGE) * scale).scale(scale),
            zoom: scale,
            board,
            buttons,
        }
    }
}
