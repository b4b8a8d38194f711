//! The first screen.

use crate::app::prelude::*;

/// The title screen.
#[derive(Default)]
pub struct Title {}

impl Screen for Title {
    fn name(&self) -> &'static str {
        "title"
    }

    fn frame(&mut self, ui: &mut Ui, _: &mut App) -> Go {
        if ui.page("Verbena") {
            Go::Quit
        } else {
            Go::Stay
        }
    }
}
