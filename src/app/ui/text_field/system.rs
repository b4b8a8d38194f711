//! Lends a field to the system's own editor, which brings a phone's keyboard and input methods.

use super::{Content, Edit, TextField};
use crate::app::prelude::*;

/// The field that has the focus.
#[cfg_attr(
    not(target_arch = "wasm32"),
    expect(dead_code, reason = "only a page has an editor")
)]
pub struct Offer<'a> {
    /// Tells it from the other fields of the screen.
    pub id: u32,
    /// Its well, in the window's pixels.
    pub well: Rect,
    /// The size of its letters, in the same.
    pub size: f32,
    /// What it is called.
    pub label: String,
    /// What it shows while empty.
    pub hint: String,
    /// What it holds.
    pub text: &'a str,
    /// The caret's byte in that.
    pub caret: usize,
    /// What sort of text that is.
    pub content: Content,
    /// Whether the editor should open now, if it isn't open.
    pub opens: bool,
}

/// What an open editor holds.
pub struct Typed {
    /// Its text, which may be too long.
    pub text: String,
    /// Whether Enter was pressed since it was last asked.
    pub is_submitted: bool,
}

/// An editor that the system lays over a field.
pub trait SystemEditor {
    /// Called in each frame in which a field has the focus. `None` while the editor is closed.
    fn offer(&mut self, field: Offer<'_>) -> Option<Typed>;
    /// Closes the editor unless a field was offered in this frame.
    fn end_frame(&mut self);
}

impl Ui {
    /// Lets the system edit the field that has the focus. `None` if it isn't doing so.
    pub(super) fn lend(
        &mut self,
        field: &mut TextField,
        label: &Phrase,
        well: Rect,
        opens: bool,
    ) -> Option<Edit> {
        let is_in_view = (self.window).is_none_or(|window| window.contains(well.center()));
        let system = self.system_editor.as_mut().filter(|_| is_in_view)?;
        let viewport = self.canvas.viewport();
        let corner = well.point() * viewport.scale + viewport.origin;
        let size = well.size() * viewport.scale;
        let hint = field.hint.as_ref().map(|hint| self.canvas.say(hint));
        let typed = system.offer(Offer {
            id: (self.depth << 16 | self.layers[self.depth].targets.len()) as u32,
            well: Rect::new(corner.x, corner.y, size.x, size.y),
            size: super::text_size(well) * viewport.scale,
            label: self.canvas.say(label),
            hint: hint.unwrap_or_default(),
            text: field.editor.text(),
            caret: field.editor.caret(),
            content: field.content,
            opens,
        })?;
        let before = field.text();
        if typed.text != before {
            field.editor.follow(&typed.text);
            self.reader.note_typing();
        }
        let edit = self.sound_change(&before, field);
        // A screen may act on a change alone, so Enter waits for the next frame.
        field.is_submitted |= typed.is_submitted;
        let submits = edit == Edit::None && std::mem::take(&mut field.is_submitted);
        if submits {
            self.reader.end_typing();
        }
        Some(if submits { Edit::Submitted } else { edit })
    }
}
