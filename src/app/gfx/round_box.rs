//! Boxes with round corners, which make up most of every screen.
//!
//! As bands of thin triangles they cost software GL more than all the art. So each is one quad, on
//! which the painter's shader finds every pixel's distance from the edge.

use macroquad::math::Vec4;

use super::canvas::QUAD;
use super::mesh::Shading;
use super::{Canvas, Paint, Vec2, centred, vec2};

pub(super) const CORNERS: [Vec2; 4] = [Vec2::NEG_ONE, vec2(1.0, -1.0), Vec2::ONE, vec2(-1.0, 1.0)];
/// The triangles between four outer corners and four inner ones.
const FRAME: [u16; 24] = [
    0, 1, 5, 0, 5, 4, 1, 2, 6, 1, 6, 5, 2, 3, 7, 2, 7, 6, 3, 0, 4, 3, 4, 7,
];
/// A round corner reaches less than this much of its radius into its box.
const CORNER_DEPTH: f32 = 0.3;

impl Canvas {
    /// A box whose width lies in the direction `along`.
    ///
    /// Its vertices describe it in pixels. `uv` is the place from the middle, `position.z` is the
    /// radius, and `normal` has the place of a corner's centre and then the [`outline`].
    pub(super) fn round_box(
        &mut self,
        centre: Vec2,
        along: Vec2,
        size: Vec2,
        radius: f32,
        paint: Paint,
    ) {
        let (pen, pixel, half) = (&self.pen, self.pixel(), size / 2.0);
        let width = paint.outline.map_or(0.0, |(width, _)| width.max(pixel));
        // The outline's inner edge is never square.
        let radius = radius.max(width + pixel / 2.0).min(half.min_element());
        let straight = (half - radius) / pixel;
        let line = paint.outline.map(|(_, color)| pen.shade_flat(color));
        let [rgb, width_and_alpha] = line.map_or([0.0; 2], |line| outline(width / pixel, line));
        let fill = [paint.top, paint.bottom].map(|color| pen.shade_flat(color));
        let corners = |reach: Vec2| {
            CORNERS.map(|corner| {
                let (place, color) = (corner * reach, fill[usize::from(corner.y > 0.0)]);
                let mut vertex = pen.vertex(centre + along.rotate(place), place / pixel, color);
                vertex.position.z = radius / pixel;
                vertex.normal = Vec4::new(straight.x, straight.y, rgb, width_and_alpha);
                vertex
            })
        };
        let outer = corners(half + pixel / 2.0);
        let hole = half - (width + pixel + CORNER_DEPTH * radius);
        if fill == [[0; 4]; 2] && hole.min_element() > 0.0 {
            let vertices = [outer, corners(hole)];
            self.mesh
                .add(Shading::RoundBox, pen.clip, vertices.as_flattened(), &FRAME);
        } else {
            self.mesh.add(Shading::RoundBox, pen.clip, &outer, &QUAD);
        }
        if along == Vec2::X && fill.iter().chain(&line).all(|color| color[3] == u8::MAX) {
            self.hide_backdrop(centre, half - (pixel + CORNER_DEPTH * radius));
        }
    }

    /// Notes that a box is solid, so that no backdrop need be drawn behind it.
    fn hide_backdrop(&mut self, centre: Vec2, half: Vec2) {
        let (transform, turn) = (self.pen.transform, self.pen.transform.matrix2);
        if turn.x_axis.y != 0.0 || turn.y_axis.x != 0.0 || half.min_element() <= 0.0 {
            return;
        }
        let size = (turn * half * 2.0).abs();
        let solid = centred(transform.transform_point2(centre), size.x, size.y);
        if let Some(solid) = self.pen.clip.unwrap_or(solid).intersect(solid) {
            self.mesh.showing.hide(solid);
        }
    }
}

/// An outline as two numbers of three bytes, which is what a float holds exactly: its colour, and
/// its width in sixteenths of a pixel above its alpha.
fn outline(width_pixels: f32, [r, g, b, a]: [u8; 4]) -> [f32; 2] {
    let [high, low] = ((width_pixels * 16.0).round() as u16).to_be_bytes();
    [[0, r, g, b], [0, high, low, a]].map(|bytes| u32::from_be_bytes(bytes) as f32)
}
