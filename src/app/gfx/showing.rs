//! The parts of the window that no solid panel hides, so that the backdrop is drawn only there.

use super::{Rect, Vec2};

/// Hiding less than this many pixels would cost more in triangles than it saves.
const LEAST_HIDDEN_PIXELS: f32 = 6000.0;
/// Nothing more is hidden once there are this many parts.
const MAX_PARTS: usize = 100;
/// Software GL shades squares of this side, and twice if a cut runs through one.
const BLOCK_PIXELS: f32 = 4.0;

/// Boxes that don't overlap, in pixels.
pub struct Showing(Vec<Rect>);

impl Showing {
    pub fn all(window: Vec2) -> Self {
        Self(vec![between(Vec2::ZERO, window)])
    }

    pub fn parts(&self) -> &[Rect] {
        &self.0
    }

    /// Takes away no more than `rect`.
    pub fn hide(&mut self, rect: Rect) {
        let low = (rect.point() / BLOCK_PIXELS).ceil() * BLOCK_PIXELS;
        let high = ((rect.point() + rect.size()) / BLOCK_PIXELS).floor() * BLOCK_PIXELS;
        let hidden = between(low, high.max(low));
        if hidden.w * hidden.h >= LEAST_HIDDEN_PIXELS && self.0.len() < MAX_PARTS {
            self.0 = self
                .0
                .iter()
                .flat_map(|&part| around(part, hidden))
                .collect();
        }
    }
}

fn between(low: Vec2, high: Vec2) -> Rect {
    Rect::new(low.x, low.y, high.x - low.x, high.y - low.y)
}

/// What is left of `part` above, below and to each side of `hidden`.
fn around(part: Rect, hidden: Rect) -> impl Iterator<Item = Rect> {
    let has_area = |rect: &Rect| rect.w > 0.0 && rect.h > 0.0;
    let pieces = part.intersect(hidden).filter(has_area).map(|hole| {
        [
            Rect::new(part.x, part.y, part.w, hole.y - part.y),
            Rect::new(part.x, hole.bottom(), part.w, part.bottom() - hole.bottom()),
            Rect::new(part.x, hole.y, hole.x - part.x, hole.h),
            Rect::new(hole.right(), hole.y, part.right() - hole.right(), hole.h),
        ]
    });
    let whole = pieces.is_none().then_some(part);
    pieces.into_iter().flatten().filter(has_area).chain(whole)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::gfx::{Divide, vec2};

    #[test]
    fn every_pixel_that_is_not_hidden_shows_once() {
        let hidden = [
            Rect::new(-20.0, 10.5, 150.0, 90.0),
            Rect::new(90.3, 61.0, 101.0, 200.0),
        ];
        let mut showing = Showing::all(vec2(200.0, 150.0));
        hidden.into_iter().for_each(|rect| showing.hide(rect));
        for index in 0..200 * 150 {
            let pixel = vec2((index % 200) as f32, (index / 200) as f32) + 0.5;
            let shown = showing.parts().iter().filter(|part| part.contains(pixel));
            let is_within = |depth| hidden.iter().any(|rect| rect.inset(depth).contains(pixel));
            if !is_within(0.0) {
                assert_eq!(shown.count(), 1, "{pixel}");
            } else if is_within(BLOCK_PIXELS) {
                assert_eq!(shown.count(), 0, "{pixel}");
            }
        }
    }
}
