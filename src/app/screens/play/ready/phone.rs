//! What a phone shows on the ready card: its controls in the practice, and the card's own buttons.

use super::ReadyCard;
use crate::app::phones::{Button, Layout, Panel};
use crate::app::prelude::*;

impl ReadyCard {
    pub fn panel(&self, slot: Slot) -> Option<Panel> {
        let practice = self.practice.as_ref()?;
        let mut panel = Panel {
            // Nothing counts yet.
            score: None,
            top: vec![Button::worded("menu-leave", tr!("ui-back"), DUSK)],
            ..practice.panel(slot)
        };
        if !practice.taken_over().contains(&slot) {
            panel.buzz = 0;
            if panel.layout == Layout::Picture {
                panel.side = vec![Button::worded("try", tr!("phone-try"), PLUM)];
            }
        }
        if practice.has_other_role() {
            (panel.top).push(Button::worded("menu-other", tr!("phone-other-role"), DUSK));
        }
        match self.ready.contains(&slot) {
            true => panel.note = Some(tr!("play-waiting")),
            false => (panel.top).push(Button::worded("menu-start", tr!("play-start"), DEEP_GREEN)),
        }
        Some(panel)
    }
}
