//! Fixed-point vectors for the arena.
//!
//! The `fixed` crate rounds products towards minus infinity, so a hunter sliding left would go a
//! little further than one sliding right. G15 wants exact mirror symmetry, which takes rounding
//! towards zero: here every product is widened and then divided, as integer division does that.
//!
//! No match comes near the limits of an `i32`. Sums wrap so that a damaged state can't panic.

use std::ops::{Add, Neg, Sub};

use bytemuck::{Pod, Zeroable};
use serde::Serialize;

/// One pixel of the 1280 by 720 canvas, in the units of positions and speeds.
pub(crate) const PIXEL: i32 = 256;

/// The length of a vector that is only a direction.
pub(crate) const UNIT: i32 = 4096;

/// A position, a velocity or a direction. `x` grows to the right and `y` downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub(crate) struct Vector {
    pub x: i32,
    pub y: i32,
}

impl Vector {
    pub const ZERO: Self = Self::new(0, 0);

    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub const fn from_px(x: i32, y: i32) -> Self {
        Self::new(x * PIXEL, y * PIXEL)
    }

    /// This vector times `numerator / denominator`.
    pub fn scaled(self, numerator: i32, denominator: i32) -> Self {
        let scale = |part| (i64::from(part) * i64::from(numerator) / i64::from(denominator)) as i32;
        Self::new(scale(self.x), scale(self.y))
    }

    /// A direction made `length` long.
    pub fn times(self, length: i32) -> Self {
        self.scaled(length, UNIT)
    }

    /// How far this vector reaches along a direction.
    pub fn along(self, direction: Self) -> i32 {
        (self.dot(direction) / i64::from(UNIT)) as i32
    }

    pub fn length(self) -> i32 {
        self.dot(self).isqrt() as i32
    }

    pub fn length_squared(self) -> i64 {
        self.dot(self)
    }

    pub fn is_shorter_than(self, length: i32) -> bool {
        self.dot(self) < i64::from(length).pow(2)
    }

    /// The way that this vector points, never longer than [`UNIT`]; `None` for the zero vector.
    pub fn direction(self) -> Option<Self> {
        // Extra bits under the root keep the direction of a very short vector true.
        const FINE: i64 = 4096;
        let square = self.dot(self).saturating_mul(FINE * FINE);
        if square == 0 {
            return None;
        }
        let length_rounded_up = (square - 1).isqrt() + 1;
        let scale = |part| (i64::from(part) * i64::from(UNIT) * FINE / length_rounded_up) as i32;
        Some(Self::new(scale(self.x), scale(self.y)))
    }

    /// This vector, shortened to `length` if it is longer.
    pub fn at_most(self, length: i32) -> Self {
        if self.is_shorter_than(length) {
            return self;
        }
        self.direction().map_or(self, |way| way.times(length))
    }

    /// This vector after a quarter turn, clockwise on screen.
    pub fn turned(self) -> Self {
        Self::new(self.y.wrapping_neg(), self.x)
    }

    fn dot(self, other: Self) -> i64 {
        let product = |a, b| i64::from(a) * i64::from(b);
        product(self.x, other.x).saturating_add(product(self.y, other.y))
    }
}

impl Add for Vector {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x.wrapping_add(other.x), self.y.wrapping_add(other.y))
    }
}

impl Sub for Vector {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x.wrapping_sub(other.x), self.y.wrapping_sub(other.y))
    }
}

impl Neg for Vector {
    type Output = Self;

    fn neg(self) -> Self {
        Self::ZERO - self
    }
}
