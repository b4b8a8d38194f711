//! Stands in for `windowed` in a build with no window.

use crate::cli::{Failure, Output};

pub fn title(_: Output) -> Result<(), Failure> {
    Err(Failure::new(
        "no-display",
        "this build has no window; play with --headless",
    ))
}
