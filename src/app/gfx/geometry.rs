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

/// The least and the most room that menus have in a window that is taller than wide.
const UPRIGHT_SIZES: [Vec2; 2] = [vec2(600.0, 960.0), vec2(720.0, 1400.0)];
/// The side of a target that suits a finger, in the system's points or a page's CSS pixels.
const FINGER_POINTS: f32 = 44.0;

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
    /// The part of the canvas to lay things out in. Its middle is always [`CENTRE`].
    pub frame: Rect,
    /// Pixels to one of the system's points, or to a CSS pixel.
    pub density: f32,
}

impl Viewport {
    /// The 16:9 canvas in a window of this many pixels. Matches and devices always use it.
    pub fn new(size: Vec2) -> Self {
        // A minimised window may have no size.
        let size = size.max(Vec2::splat(16.0));
        let unplaced = Self {
            size,
            scale: 1.0,
            origin: Vec2::ZERO,
            frame: SCREEN,
            density: 1.0,
        };
        unplaced.wide()
    }

    /// On a display with so many pixels to a point.
    pub fn with_density(self, density: f32) -> Self {
        Self { density, ..self }
    }

    /// The 16:9 canvas in the same window.
    pub fn wide(self) -> Self {
        self.placed((self.size / SCREEN.size()).min_element(), SCREEN.size())
    }

    /// The canvas of menus in the same window: upright if that is taller than wide.
    pub fn for_menus(self) -> Self {
        if self.size.x >= self.size.y {
            return self.wide();
        }
        let [least, most] = UPRIGHT_SIZES;
        let scale = (self.size / least).min_element();
        self.placed(scale, (self.size / scale).round().min(most))
    }

    /// Enlarged until a picture of this size fills the window.
    pub(super) fn covered_by(self, picture: Vec2) -> Self {
        self.placed((self.size / picture).max_element(), picture)
    }

    fn placed(self, scale: f32, frame: Vec2) -> Self {
        Self {
            scale,
            origin: (self.size / 2.0 - CENTRE * scale).round(),
            frame: centred(CENTRE, frame.x, frame.y),
            ..self
        }
    }

    /// Whether its frame is taller than wide.
    pub fn is_upright(self) -> bool {
        self.frame.h > self.frame.w
    }

    /// The side of a target that suits a finger, in canvas units.
    pub fn finger(self) -> f32 {
        FINGER_POINTS * self.density / self.scale
    }

    /// Where a point of this canvas is on another in the same window.
    pub fn point_on(self, other: Self, point: Vec2) -> Vec2 {
        if self == other {
            return point;
        }
        other.to_canvas(point * self.scale + self.origin)
    }

    /// The same for a box.
    pub fn rect_on(self, other: Self, rect: Rect) -> Rect {
        let corner = self.point_on(other, rect.point());
        let size = rect.size() * (self.scale / other.scale);
        Rect::new(corner.x, corner.y, size.x, size.y)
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
    /// One cell of a grid of so many columns and rows, in reading order.
    fn cell(self, index: usize, grid: [usize; 2], gap: f32) -> Rect;
    /// Takes a strip off the top, and then a gap.
    fn cut_top(&mut self, height: f32, gap: f32) -> Rect;
    /// Takes a strip off the bottom, and then a gap.
    fn cut_bottom(&mut self, height: f32, gap: f32) -> Rect;
    /// Takes a strip off the left, and then a gap.
    fn cut_left(&mut self, width: f32, gap: f32) -> Rect;
    /// Takes a strip off the right, and then a gap.
    fn cut_right(&mut self, width: f32, gap: f32) -> Rect;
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

    fn cell(self, index: usize, [columns, rows]: [usize; 2], gap: f32) -> Rect {
        let row = self.row(index / columns, rows, gap);
        row.column(index % columns, columns, gap)
    }

    fn cut_top(&mut self, height: f32, gap: f32) -> Rect {
        let strip = Rect { h: height, ..*self };
        (self.y, self.h) = (self.y + height + gap, self.h - height - gap);
        strip
    }

    fn cut_bottom(&mut self, height: f32, gap: f32) -> Rect {
        self.h -= height + gap;
        Rect::new(self.x, self.bottom() + gap, self.w, height)
    }

    fn cut_left(&mut self, width: f32, gap: f32) -> Rect {
        let strip = Rect { w: width, ..*self };
        (self.x, self.w) = (self.x + width + gap, self.w - width - gap);
        strip
    }

    fn cut_right(&mut self, width: f32, gap: f32) -> Rect {
        self.w -= width + gap;
        Rect::new(self.right() + gap, self.y, width, self.h)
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
