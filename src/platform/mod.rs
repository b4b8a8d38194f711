//! The little that differs between a desktop and a browser.

mod clock;
mod entropy;

pub use clock::{now, unix_seconds};
pub use entropy::{random_bytes, random_seed};
