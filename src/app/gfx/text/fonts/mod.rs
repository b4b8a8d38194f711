//! The one thing that a desktop and a page do differently: turning a word into pictures.
//!
//! Each has a `Fonts` with the same methods. Both try the game's own Noto Sans Bold first.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(not(target_arch = "wasm32"))]
mod faces;

#[cfg(target_arch = "wasm32")]
pub use browser::{Fonts, Shape};
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::{Fonts, Shape};

use crate::app::gfx::Vec2;

/// Text that is shaped as one: it has no spaces, and runs in one direction.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Spelling {
    pub text: String,
    pub is_rtl: bool,
    /// Whether it is one emoji, or a like symbol, which may have colours of its own.
    pub is_emoji: bool,
}

/// One picture of a word. Lengths are in ems.
pub struct Glyph {
    pub shape: Shape,
    /// The first byte of the spelling that it stands for.
    pub start: usize,
    /// From where the glyph to its left ends, on the baseline.
    pub offset: Vec2,
    pub advance: f32,
    /// Whether the game's own font is known to lack it.
    pub is_foreign: bool,
}

/// How to rasterise a shape.
#[derive(Clone, Copy)]
pub struct Brush {
    pub size_pixels: f32,
    /// How far its edges are grown, with round corners.
    pub outline_pixels: f32,
    /// For a shape with no colours of its own.
    pub rgb: [u8; 3],
}
