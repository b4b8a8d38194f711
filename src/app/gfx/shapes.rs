//! Filled and outlined shapes with smooth edges.
//!
//! Multisampling halves the frame rate of software GL, so each edge is instead a band one pixel
//! wide across which the colour fades. Boxes, discs and lines leave that to a shader.

use std::f32::consts::TAU;

use super::canvas::QUAD;
use super::mesh::Shading;
use super::palette::{INK, mix};
use super::round_box::CORNERS;
use super::{Canvas, Color, Rect, Vec2, centred, vec2};

const CLEAR: Color = Color::new(0.0, 0.0, 0.0, 0.0);
/// A curve strays no more than this from a true circle.
const TOLERANCE_PIXELS: f32 = 0.25;
/// More corners than this would not fit one draw call.
const MAX_CORNERS: usize = 400;

/// How a shape is coloured. An outline lies inside the shape's edge.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Paint {
    pub(super) top: Color,
    pub(super) bottom: Color,
    pub(super) outline: Option<(f32, Color)>,
}

impl Paint {
    /// One flat colour.
    pub fn fill(color: Color) -> Self {
        Self {
            top: color,
            bottom: color,
            outline: None,
        }
    }

    /// An outline with nothing inside.
    pub fn stroke(width: f32, color: Color) -> Self {
        Self::fill(CLEAR).outline(width, color)
    }

    /// With an outline.
    pub fn outline(self, width: f32, color: Color) -> Self {
        Self {
            outline: Some((width, color)),
            ..self
        }
    }

    /// With the usual outline of ink.
    pub fn inked(self) -> Self {
        self.outline(4.0, INK)
    }

    /// Fading to another colour at the bottom.
    pub fn fade_to(self, bottom: Color) -> Self {
        Self { bottom, ..self }
    }
}

impl From<Color> for Paint {
    fn from(color: Color) -> Self {
        Self::fill(color)
    }
}

/// A point on a shape's edge.
#[derive(Clone, Copy)]
struct Corner {
    point: Vec2,
    /// The step that moves the edge out by one unit.
    outward: Vec2,
}

/// The direction at an angle clockwise from straight up.
pub(super) fn heading(radians: f32) -> Vec2 {
    vec2(radians.sin(), -radians.cos())
}

impl Canvas {
    /// A box with round corners.
    pub fn rounded(&mut self, rect: Rect, radius: f32, paint: impl Into<Paint>) {
        if self.is_unseen() || rect.w <= 0.0 || rect.h <= 0.0 {
            return;
        }
        self.round_box(rect.center(), Vec2::X, rect.size(), radius, paint.into());
    }

    /// A disc.
    pub fn circle(&mut self, centre: Vec2, radius: f32, paint: impl Into<Paint>) {
        self.rounded(centred(centre, 2.0 * radius, 2.0 * radius), radius, paint);
    }

    /// A disc with different radii across and down.
    pub fn ellipse(&mut self, centre: Vec2, radii: Vec2, paint: impl Into<Paint>) {
        if self.is_unseen() || radii.min_element() <= 0.0 {
            return;
        }
        let round = self
            .curve(Vec2::ZERO, radii.max_element(), 0.0, TAU)
            .skip(1);
        let edge = round.map(|Corner { outward, .. }| Corner {
            point: centre + outward * radii,
            outward: (outward / radii).normalize_or_zero(),
        });
        self.shape(&edge.collect::<Vec<_>>(), centre, paint.into());
    }

    /// A polygon whose every corner can be seen from its middle, such as a star.
    pub fn polygon(&mut self, points: &[Vec2], paint: impl Into<Paint>) {
        let count = points.len();
        if self.is_unseen() || !(3..=MAX_CORNERS).contains(&count) {
            return;
        }
        let next = |index: usize| points[(index + 1) % count];
        let area: f32 = (0..count)
            .map(|index| points[index].perp_dot(next(index)))
            .sum();
        let normal =
            |index: usize| (points[index] - next(index)).perp().normalize_or_zero() * area.signum();
        let edge = (0..count).map(|index| {
            let (before, after) = (normal((index + count - 1) % count), normal(index));
            let outward = (before + after) / (1.0 + before.dot(after)).max(0.2);
            Corner {
                point: points[index],
                outward,
            }
        });
        let middle = points.iter().sum::<Vec2>() / count as f32;
        self.shape(&edge.collect::<Vec<_>>(), middle, paint.into());
    }

    /// A straight line with round ends.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        if self.is_unseen() {
            return;
        }
        let along = (to - from).normalize_or(Vec2::X);
        let size = vec2(from.distance(to) + width, width);
        self.round_box(from.lerp(to, 0.5), along, size, width, color.into());
    }

    /// Part of a ring, clockwise from the angle `from`, where 0 is straight up.
    pub fn arc(
        &mut self,
        centre: Vec2,
        radius: f32,
        width: f32,
        from: f32,
        sweep: f32,
        color: Color,
    ) {
        if self.is_unseen() || sweep == 0.0 {
            return;
        }
        let edge: Vec<_> = self
            .curve(centre, radius, from, sweep.clamp(-TAU, TAU))
            .collect();
        let (half, blur) = (width / 2.0, self.pixel() / 2.0);
        let (core, fringe, solid) = ((half - blur).max(0.0), half + blur, [color; 2]);
        let bands = [
            (-fringe, [CLEAR; 2]),
            (-core, solid),
            (core, solid),
            (fringe, [CLEAR; 2]),
        ];
        self.bands(&edge, &bands, None, false);
    }

    /// A soft pool of light.
    pub fn glow(&mut self, centre: Vec2, radius: f32, color: Color) {
        if self.is_unseen() {
            return;
        }
        // Light that only adds is a colour with no alpha.
        let [r, g, b, _] = self.pen.shade(color);
        let vertices = CORNERS.map(|uv| self.pen.vertex(centre + uv * radius, uv, [r, g, b, 0]));
        self.mesh
            .add(Shading::Glow, self.pen.clip, &vertices, &QUAD);
    }

    /// The shadow on the ground under something.
    pub fn shadow(&mut self, centre: Vec2, radii: Vec2) {
        self.ellipse(centre, radii, INK.with_alpha(0.35));
    }

    /// The size of a pixel in the current units.
    pub(super) fn pixel(&self) -> f32 {
        1.0 / (self.viewport.scale * self.pen.zoom)
    }

    fn curve(
        &self,
        centre: Vec2,
        radius: f32,
        from: f32,
        sweep: f32,
    ) -> impl Iterator<Item = Corner> + use<> {
        let step = (8.0 * TOLERANCE_PIXELS * self.pixel() / radius.max(0.01)).sqrt();
        let steps = (sweep.abs() / step.clamp(TAU / 128.0, 0.8)).ceil().max(1.0);
        (0..=steps as usize).map(move |index| {
            let outward = heading(from + sweep * index as f32 / steps);
            Corner {
                point: centre + outward * radius,
                outward,
            }
        })
    }

    fn shape(&mut self, edge: &[Corner], middle: Vec2, paint: Paint) {
        let (blur, fill) = (self.pixel() / 2.0, [paint.top, paint.bottom]);
        let middle = (paint.top.a > 0.0 || paint.bottom.a > 0.0).then_some(middle);
        match paint.outline {
            None => self.bands(edge, &[(-blur, fill), (blur, [CLEAR; 2])], middle, true),
            Some((width, color)) => {
                let (inner, line) = (-width.max(2.0 * blur), [color; 2]);
                let bands = [
                    (inner - blur, fill),
                    (inner + blur, line),
                    (-blur, line),
                    (blur, [CLEAR; 2]),
                ];
                self.bands(edge, &bands, middle, true);
            }
        }
    }

    /// Joins copies of `edge`, each moved outward and coloured from top to bottom, and fills the
    /// first from `middle`.
    fn bands(
        &mut self,
        edge: &[Corner],
        bands: &[(f32, [Color; 2])],
        middle: Option<Vec2>,
        closed: bool,
    ) {
        let heights = edge.iter().map(|corner| corner.point.y);
        let (high, low) = heights.fold((f32::MAX, f32::MIN), |(high, low), y| {
            (high.min(y), low.max(y))
        });
        let pen = &self.pen;
        let faded = |[top, bottom]: [Color; 2], y: f32| {
            pen.shade_flat(mix(top, bottom, (y - high) / (low - high).max(0.01)))
        };
        let mut vertices = Vec::with_capacity(edge.len() * bands.len() + 1);
        for &(offset, colors) in bands {
            let flat = (colors[0] == colors[1]).then(|| pen.shade_flat(colors[0]));
            for Corner { point, outward } in edge {
                let point = vec2(point.x + outward.x * offset, point.y + outward.y * offset);
                vertices.push(pen.vertex(
                    point,
                    Vec2::ZERO,
                    flat.unwrap_or_else(|| faded(colors, point.y)),
                ));
            }
        }
        let (count, hub) = (edge.len() as u16, vertices.len() as u16);
        vertices.extend(
            middle.map(|middle| pen.vertex(middle, Vec2::ZERO, faded(bands[0].1, middle.y))),
        );
        let mut indices = Vec::with_capacity(vertices.len() * 6);
        for this in 0..count - u16::from(!closed) {
            let next = (this + 1) % count;
            if middle.is_some() {
                indices.extend_from_slice(&[hub, this, next]);
            }
            for band in 1..bands.len() as u16 {
                let (inner, outer) = ((band - 1) * count, band * count);
                indices.extend_from_slice(&[
                    inner + this,
                    outer + this,
                    outer + next,
                    inner + this,
                    outer + next,
                    inner + next,
                ]);
            }
        }
        self.mesh
            .add(Shading::Flat, self.pen.clip, &vertices, &indices);
    }
}
