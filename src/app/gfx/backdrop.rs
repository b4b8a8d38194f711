//! The one opaque picture behind a scene, made to fill a window of any shape.

use macroquad::math::Mat2;

use super::art::{Art, MAX_DRAWN_PIXELS};
use super::atlas::Key;
use super::canvas::QUAD;
use super::geometry::corners;
use super::mesh::Shading;
use super::palette::{INK, WHITE};
use super::{CENTRE, Canvas, Paint, Rect, Vec2, vec2};

/// Past the art's edge, its mirror image fades into the dark over this many units.
const FADE_UNITS: f32 = 300.0;
/// An upright window shows the art from this far right of its middle, which is left bare for menus.
const UPRIGHT_SHIFT: f32 = 400.0;

impl Canvas {
    /// Draws art centred on the canvas, in place of whatever was there. Art larger than the canvas
    /// shows more of itself in a wider or taller window; beyond that its edges are mirrored.
    /// Behind an upright menu it is enlarged to fill the window.
    pub fn backdrop(&mut self, path: &str) {
        let Some(art) = self.art(path, None).filter(|_| !self.dry) else {
            return;
        };
        let corner = CENTRE - art.size / 2.0;
        if !self.is_upright() {
            return self.lay_backdrop(&art, corner);
        }
        self.through(self.viewport.covered_by(art.size), |canvas| {
            let spare = (art.size.x - canvas.visible().w) / 2.0;
            canvas.lay_backdrop(&art, corner - Vec2::X * spare.min(UPRIGHT_SHIFT));
        });
    }

    fn lay_backdrop(&mut self, art: &Art, corner: Vec2) {
        let frame = Rect::new(0.0, 0.0, art.size.x, art.size.y);
        let shown = self
            .visible()
            .offset(-corner)
            .intersect(frame)
            .unwrap_or(frame);
        let window = self.viewport.size.to_array().map(|pixels| pixels as u32);
        let (key, scale) = (
            Key::Backdrop {
                art: art.number,
                window,
            },
            self.viewport.scale,
        );
        let Some(slot) = self.atlas.slot(key, || art.rasterise(shown, scale, 0.0)) else {
            return;
        };

        // Unless a group changes it, the picture is put on whole pixels and merely copied.
        let mut bounds = slot.bounds.offset(corner);
        let copied = self.pen.transform.matrix2 == Mat2::from_diagonal(Vec2::splat(scale))
            && self.pen.shade(WHITE) == [u8::MAX; 4]
            && self.pen.flash == 0.0
            && shown.size().max_element() * scale <= MAX_DRAWN_PIXELS;
        if copied {
            let pixel = self.pen.transform.transform_point2(bounds.point());
            bounds = bounds.offset((pixel.round() - pixel) / scale);
        }

        // A grid of three by three: the picture, and around it its reflections.
        let (low, high) = (bounds.point(), bounds.point() + bounds.size());
        let reach = Vec2::splat(FADE_UNITS).min(bounds.size());
        let depth = reach / bounds.size();
        let points = [low - reach, low, high, high + reach];
        let uvs = [depth, Vec2::ZERO, Vec2::ONE, Vec2::ONE - depth];
        for (column, row) in [4, 0, 1, 2, 3, 5, 6, 7, 8].map(|cell| (cell % 3, cell / 3)) {
            let cell = [
                (column, row),
                (column + 1, row),
                (column + 1, row + 1),
                (column, row + 1),
            ];
            let vertices = cell.map(|(x, y)| {
                let outer = x % 3 == 0 || y % 3 == 0;
                let color = self
                    .pen
                    .shade(WHITE.with_alpha(if outer { 0.0 } else { 1.0 }));
                self.pen.vertex(
                    vec2(points[x].x, points[y].y),
                    vec2(uvs[x].x, uvs[y].y),
                    color,
                )
            });
            // Each corner cell is split along the diagonal that leaves the picture's corner.
            let indices = if column == row {
                QUAD
            } else {
                [1, 2, 3, 1, 3, 0]
            };
            let shading = if copied && (column, row) == (1, 1) {
                Shading::Copied(slot.texture)
            } else {
                self.pen.shading(slot.texture)
            };
            self.mesh.add(shading, self.pen.clip, &vertices, &indices);
        }
    }

    /// Darkens the whole window, from 0 to 1.
    pub fn dim(&mut self, amount: f32) {
        self.wash(INK.with_alpha(amount));
    }

    /// Lays a colour over the whole window.
    pub fn wash(&mut self, color: super::Color) {
        let visible = super::Divide::inset(self.visible(), -40.0);
        self.polygon(&corners(visible), Paint::fill(color));
    }
}
