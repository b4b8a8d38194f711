//! All that a person sees, hears and touches.

mod devices;
pub(crate) mod games;
mod gfx;
mod prelude;
pub(crate) mod sound;
mod text;

pub use text::Language;
