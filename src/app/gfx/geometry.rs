//! The canvas's place in a window, and boxes within it.

use super::{Rect, Vec2, vec2};

/// The canvas's width, in its own units.
pub const WIDTH: f32 = 1280.0;
/// The canvas's height.
pub const HEIGHT: f32 = 720.0;
/// The part of the canvas that every window shows.
pub const SCREEN: Rect = Rect::new(0.0, 0.0, WIDTH, HEIGHT);
/// The middle of the canvas.
pub const CENTRE: Vec2 = vec2(WIDTH / 2.0, HEIGHT / 2.0);

/// The canvas, as large as fits and centred, in a window. Drawing and clicks both go through
/// this, in physical pixels, so they agree at any size and DPI.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// The window's size in pixels.
    pub size: Vec2,
    /// Pixels to a canvas unit.
    pub scale: f32,
    /// The pixel at the canvas's top left corner.
    pub origin: Vec2,
}

impl Viewport {
    /// For a window of this many pixels.
    pub fn new(size: Vec2) -> Self {
        // A minimised window may have no size.
        let size = size.max(Vec2::splat(16.0));
        let scale = (size / SCREEN.size()).min_element();
        let origin = ((size - SCREEN.size() * scale) / 2.0).round();
        Self {
            size,
            scale,
            origin,
        }
    }

    /// The point of the canvas under a pixel.
    pub fn to_canvas(self, pixel: Vec2) -> Vec2 {
        (pixel - self.origin) / self.scale
    }

    /// All that the window shows, in canvas units.
    pub fn visible(self) -> Rect {
        let (corner, size) = (self.to_canvas(Vec2::ZERO), self.size / self.scale);
        Rect::new(corner.x, corner.y, size.x, size.y)
    }
}

impl Default for Viewport {
    fn default() -> Self {
        Self::new(SCREEN.size())
    }
}

/// The box of this size around a point.
pub fn centred(centre: impl Into<Vec2>, width: f32, height: f32) -> Rect {
    let centre = centre.into();
    Rect::new(
        centre.x - width / 2.0,
        centre.y - height / 2.0,
        width,
        height,
    )
}

/// Smaller boxes from a larger one.
pub trait Divide {
    /// Smaller by `margin` on every side, or larger if that is negative.
    fn inset(self, margin: f32) -> Rect;
    /// One of `count` equal rows, from the top.
    fn row(self, index: usize, count: usize, gap: f32) -> Rect;
    /// One of `count` equal columns, from the left.
    fn column(self, index: usize, count: usize, gap: f32) -> Rect;
}

impl Divide for Rect {
    fn inset(self, margin: f32) -> Rect {
        centred(self.center(), self.w - 2.0 * margin, self.h - 2.0 * margin)
    }

    fn row(self, index: usize, count: usize, gap: f32) -> Rect {
        let pitch = (self.h + gap) / count.max(1) as f32;
        Rect::new(self.x, self.y + pitch * index as f32, self.w, pitch - gap)
    }

    fn column(self, index: usize, count: usize, gap: f32) -> Rect {
        let pitch = (self.w + gap) / count.max(1) as f32;
        Rect::new(self.x + pitch * index as f32, self.y, pitch - gap, self.h)
    }
}

/// A box's corners, clockwise from the top left.
pub(super) fn corners(rect: Rect) -> [Vec2; 4] {
    let (right, bottom) = (rect.x + rect.w, rect.y + rect.h);
    [
        vec2(rect.x, rect.y),
        vec2(right, rect.y),
        vec2(right, bottom),
        vec2(rect.x, bottom),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pixel_maps_to_the_same_point_in_any_window() {
        for (size, pixel) in [
            ((1280.0, 720.0), (320.0, 160.0)),
            ((2560.0, 1440.0), (640.0, 320.0)),
            ((800.0, 600.0), (200.0, 175.0)),
            ((3440.0, 1440.0), (1080.0, 320.0)),
        ] {
            let point = Viewport::new(size.into()).to_canvas(pixel.into());
            assert_eq!(point, vec2(320.0, 160.0), "{size:?}");
        }
    }
}
