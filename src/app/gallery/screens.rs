//! The screens in the gallery. Each game's view lists its own phases.

use super::Exhibit;
use crate::app::screens::title::Title;

pub fn all() -> Vec<Exhibit> {
    vec![Exhibit::new("title", Title::default)]
}
