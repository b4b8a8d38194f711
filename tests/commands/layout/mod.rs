//! Which parts of the source may import which.

mod circles;
mod modules;
mod names;
mod table;

use std::path::Path;

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}
