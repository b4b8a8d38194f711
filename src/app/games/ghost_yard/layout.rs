//! Where things are on the canvas, for both drawing and pointing.

use crate::app::prelude::*;
use crate::sim::ghost_yard::{Direction, Ground, PIXEL, Vector};

/// The middle of the arena.
const YARD: Vec2 = vec2(640.0, 420.0);

/// The middle of the four cards from which everything is chosen.
pub const HUB: Vec2 = vec2(640.0, 440.0);

/// The buttons of a touch screen.
pub const TOUCH_SHOVE: Vec2 = vec2(1110.0, 630.0);
pub const TOUCH_ABILITY: Vec2 = vec2(1204.0, 540.0);
pub const TOUCH_RADIUS: f32 = 56.0;

/// A length of the rules in canvas units.
pub fn length(units: i32) -> f32 {
    units as f32 / PIXEL as f32
}

/// An offset or a velocity of the rules in canvas units.
pub fn offset(vector: Vector) -> Vec2 {
    vec2(length(vector.x), length(vector.y))
}

/// A position of the rules on the canvas.
pub fn point(position: Vector) -> Vec2 {
    YARD + offset(position)
}

pub fn platform(direction: Direction) -> Vec2 {
    point(Ground::CLASSIC.platform(direction))
}

pub fn unit(direction: Direction) -> Vec2 {
    [Vec2::NEG_Y, Vec2::NEG_X, Vec2::X, Vec2::Y][direction as usize]
}

/// The card that a direction picks.
pub fn card(direction: Direction) -> Rect {
    centred(HUB + unit(direction) * vec2(196.0, 172.0), 184.0, 168.0)
}

pub fn card_at(pointer: Vec2) -> Option<Direction> {
    Direction::ALL
        .into_iter()
        .find(|&direction| card(direction).contains(pointer))
}

/// `x` for the first seat, and its mirror image for the second.
pub fn side(seat: Seat, x: f32) -> f32 {
    [x, WIDTH - x][seat.index()]
}
