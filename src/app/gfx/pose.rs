//! Where and how a sprite or a group is drawn.

use macroquad::math::Affine2;

use super::palette::WHITE;
use super::{Color, Vec2, vec2};

/// A place, size, turn and colouring. Start one with [`at`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Pose {
    position: Vec2,
    rotation: f32,
    pub(super) scale: Vec2,
    pub(super) anchor: Vec2,
    pub(super) tint: Color,
    pub(super) flash: f32,
    pub(super) paint: Option<Color>,
}

/// Upright and unchanged, with its centre at `position`.
pub fn at(position: impl Into<Vec2>) -> Pose {
    Pose {
        position: position.into(),
        rotation: 0.0,
        scale: Vec2::ONE,
        anchor: Vec2::splat(0.5),
        tint: WHITE,
        flash: 0.0,
        paint: None,
    }
}

impl Pose {
    /// The point of the art that stands at the position, in fractions of its size.
    pub fn anchor(self, x: f32, y: f32) -> Self {
        Self {
            anchor: vec2(x, y),
            ..self
        }
    }

    /// Larger or smaller.
    pub fn scale(self, factor: f32) -> Self {
        self.stretch(factor, factor)
    }

    /// Scaled differently across and down.
    pub fn stretch(self, x: f32, y: f32) -> Self {
        Self {
            scale: self.scale * vec2(x, y),
            ..self
        }
    }

    /// Wider and lower with the same area, or if negative, narrower and taller.
    pub fn squash(self, amount: f32) -> Self {
        let factor = (1.0 + amount).max(0.05);
        self.stretch(factor, 1.0 / factor)
    }

    /// Turned clockwise about the anchor.
    pub fn rotate(self, radians: f32) -> Self {
        Self {
            rotation: self.rotation + radians,
            ..self
        }
    }

    /// Facing the other way, if `flipped`.
    pub fn flip(self, flipped: bool) -> Self {
        self.stretch(if flipped { -1.0 } else { 1.0 }, 1.0)
    }

    /// With its colours multiplied by this one.
    pub fn tint(self, color: Color) -> Self {
        Self {
            tint: multiply(self.tint, color),
            ..self
        }
    }

    /// See-through: from 0, unseen, to 1.
    pub fn alpha(self, alpha: f32) -> Self {
        self.tint(WHITE.with_alpha(alpha.clamp(0.0, 1.0)))
    }

    /// Lit towards white, from 0 to 1. Reduced flashing mutes it.
    pub fn flash(self, amount: f32) -> Self {
        Self {
            flash: amount.clamp(0.0, 1.0),
            ..self
        }
    }

    /// With this for the art's `currentColor`. Each colour is rasterised apart.
    pub fn paint(self, color: Color) -> Self {
        Self {
            paint: Some(color),
            ..self
        }
    }

    pub(super) fn transform(self) -> Affine2 {
        Affine2::from_scale_angle_translation(self.scale, self.rotation, self.position)
    }
}

pub(super) fn multiply(a: Color, b: Color) -> Color {
    Color::new(a.r * b.r, a.g * b.g, a.b * b.b, a.a * b.a)
}
