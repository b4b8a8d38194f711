//! The transform, tint and clip that a canvas is drawing with.

use macroquad::math::{Affine2, Vec3, Vec4};
use macroquad::models::Vertex;

use super::atlas::TextureId;
use super::mesh::Shading;
use super::palette::WHITE;
use super::pose::multiply;
use super::{Color, Rect, Vec2, Viewport};

/// What the enclosing groups do to all that is drawn.
#[derive(Clone, Copy)]
pub struct Pen {
    /// From the current units to pixels.
    pub transform: Affine2,
    /// How much the groups enlarge, apart from the window's own scale.
    pub zoom: f32,
    pub tint: Color,
    pub flash: f32,
    /// In pixels.
    pub clip: Option<Rect>,
    /// Whether this is inside an illustration, whose lettering may be of any size.
    pub is_picture: bool,
}

impl Pen {
    pub(super) fn new(viewport: Viewport) -> Self {
        let scale = Vec2::splat(viewport.scale);
        let transform = Affine2::from_scale_angle_translation(scale, 0.0, viewport.origin);
        Self {
            transform,
            zoom: 1.0,
            tint: WHITE,
            flash: 0.0,
            clip: None,
            is_picture: false,
        }
    }

    /// Tinted and premultiplied.
    pub fn shade(&self, color: Color) -> [u8; 4] {
        let Color { r, g, b, a } = multiply(color, self.tint);
        let full = a.clamp(0.0, 1.0) * 255.0;
        [
            (r * full + 0.5) as u8,
            (g * full + 0.5) as u8,
            (b * full + 0.5) as u8,
            (full + 0.5) as u8,
        ]
    }

    /// The same for a plain shape, which is flashed here since its shader can't.
    pub fn shade_flat(&self, color: Color) -> [u8; 4] {
        let [r, g, b, a] = self.shade(color);
        let lit = |part: u8| part + (f32::from(a.saturating_sub(part)) * self.flash.min(1.0)) as u8;
        [lit(r), lit(g), lit(b), a]
    }

    /// The cheapest way to draw from a texture with this pen.
    pub fn shading(&self, texture: TextureId) -> Shading {
        if self.flash > 0.0 {
            Shading::Flashed(texture)
        } else {
            Shading::Tinted(texture)
        }
    }

    pub fn vertex(&self, point: Vec2, uv: Vec2, color: [u8; 4]) -> Vertex {
        // Written out, since this is the hottest line of an unoptimised build.
        let Affine2 {
            matrix2: turn,
            translation,
        } = &self.transform;
        let x = turn.x_axis.x * point.x + turn.y_axis.x * point.y + translation.x;
        let y = turn.x_axis.y * point.x + turn.y_axis.y * point.y + translation.y;
        let normal = Vec4::new(self.flash * self.tint.a, 0.0, 0.0, 0.0);
        Vertex {
            position: Vec3 { x, y, z: 0.0 },
            uv,
            color,
            normal,
        }
    }
}
