//! The night fair's colours.

use super::Color;
use crate::sim::Seat;

/// Outlines and the deepest shadow.
pub const INK: Color = Color::from_hex(0x1d1135);
/// The sky.
pub const NIGHT: Color = Color::from_hex(0x2a1a5e);
/// Panels.
pub const DUSK: Color = Color::from_hex(0x4b2e91);
/// Buttons.
pub const PLUM: Color = Color::from_hex(0x7a3fb0);
/// Text.
pub const CREAM: Color = Color::from_hex(0xfff3d6);
/// Headings, lanterns and the focus.
pub const GOLD: Color = Color::from_hex(0xffc93c);
/// The first seat.
pub const ORANGE: Color = Color::from_hex(0xff8a3d);
/// Losses and warnings.
pub const RED: Color = Color::from_hex(0xf0425a);
/// An accent.
pub const PINK: Color = Color::from_hex(0xff7eb6);
/// The second seat.
pub const TEAL: Color = Color::from_hex(0x2fd3c0);
/// An accent.
pub const SKY: Color = Color::from_hex(0x57b8ff);
/// Gains.
pub const GREEN: Color = Color::from_hex(0x6fd648);
/// The button that goes on.
pub const DEEP_GREEN: Color = Color::from_hex(0x27a845);
/// Booths and signs.
pub const WOOD: Color = Color::from_hex(0xa9653a);
/// Flashes, and the tint that changes nothing.
pub const WHITE: Color = Color::from_hex(0xffffff);

/// A seat's colour. It never stands alone: see [`Canvas::seat_badge`](super::Canvas::seat_badge).
pub fn seat(seat: Seat) -> Color {
    [ORANGE, TEAL][seat.index()]
}

/// The colour `t` of the way from one to another.
pub fn mix(from: Color, to: Color, t: f32) -> Color {
    let part = |from, to| super::ease::lerp(from, to, t.clamp(0.0, 1.0));
    Color::new(
        part(from.r, to.r),
        part(from.g, to.g),
        part(from.b, to.b),
        part(from.a, to.a),
    )
}
