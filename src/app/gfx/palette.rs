//! The night fair's colours. The art also shades green with `#1f8a5b`, and wood with `#6b3a2a`.

use super::Color;
use crate::sim::Slot;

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
/// The first slot.
pub const ORANGE: Color = Color::from_hex(0xff8a3d);
/// Losses and warnings.
pub const RED: Color = Color::from_hex(0xf0425a);
/// An accent, and the third slot.
pub const PINK: Color = Color::from_hex(0xff7eb6);
/// The second slot.
pub const TEAL: Color = Color::from_hex(0x2fd3c0);
/// An accent.
pub const SKY: Color = Color::from_hex(0x57b8ff);
/// Gains.
pub const GREEN: Color = Color::from_hex(0x6fd648);
/// The fourth slot.
pub const LIME: Color = Color::from_hex(0xd4f04a);
/// The button that goes on.
pub const DEEP_GREEN: Color = Color::from_hex(0x27a845);
/// Booths and signs.
pub const WOOD: Color = Color::from_hex(0xa9653a);
/// Flashes, and the tint that changes nothing.
pub const WHITE: Color = Color::from_hex(0xffffff);

/// A slot's own colour. Its player's is [`Canvas::slot_color`](super::Canvas::slot_color).
pub fn seat(slot: impl Into<Slot>) -> Color {
    [ORANGE, TEAL, PINK, LIME][slot.into().index()]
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
