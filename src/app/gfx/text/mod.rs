//! Text in any script: cut into words, shaped by the system, fitted to a box and drawn.

mod breaks;
mod fonts;
mod layout;
mod lettering;
mod line;
#[cfg(test)]
mod tests;
mod words;

pub use layout::Typesetter;
pub use lettering::Style;
