//! One line of text to edit.

mod editor;
mod system;
#[cfg(test)]
mod tests;

use unicode_segmentation::UnicodeSegmentation;

pub use system::SystemEditor;
#[cfg(any(test, target_arch = "wasm32"))]
pub use system::{Offer, Typed};

use super::Ui;
use super::intent::Intent;
use super::keyboard::Keyboard;
use crate::app::devices::{DeviceId, KeyPress};
use crate::app::prelude::*;
use editor::Editor;

/// What a password shows for each character.
const DOT: &str = "•";

/// What happened to a field in a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Nothing.
    None,
    /// Its text changed.
    Changed,
    /// Enter was pressed, or Done.
    Submitted,
}

/// One thing done to a field, by either keyboard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Stroke {
    Type(char),
    /// Deletes the selection, or else up to this many characters on from the caret.
    Erase(isize),
    Go {
        by: isize,
        selecting: bool,
    },
    SelectAll,
    Copy,
    Cut,
    Paste,
    Submit,
}

/// What a field is for, which tells a phone's keyboard how to help.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Content {
    /// A name, a code or an address, which must not be corrected.
    #[default]
    Exact,
    /// Sentences.
    Prose,
    /// A password.
    Secret,
}

/// A field's text, caret and selection.
#[derive(Clone, Debug, Default)]
pub struct TextField {
    editor: Editor,
    content: Content,
    hint: Option<Phrase>,
    /// Whether the system's editor has had an Enter that the screen has yet to hear of.
    is_submitted: bool,
}

impl TextField {
    /// A field that holds `text`, and takes no more than `max_chars` code points.
    pub fn new(text: &str, max_chars: usize) -> Self {
        let mut field = Self {
            editor: Editor::new(max_chars),
            ..Self::default()
        };
        field.set(text);
        field
    }

    /// For a password: shown as dots, and never copied.
    #[must_use]
    pub fn secret(self) -> Self {
        Self {
            content: Content::Secret,
            ..self
        }
    }

    /// For sentences, which a phone's keyboard may correct.
    #[must_use]
    pub fn prose(self) -> Self {
        Self {
            content: Content::Prose,
            ..self
        }
    }

    /// With words to show while it is empty.
    #[must_use]
    pub fn hint(self, hint: Phrase) -> Self {
        Self {
            hint: Some(hint),
            ..self
        }
    }

    /// Its text.
    pub fn text(&self) -> String {
        self.editor.text().to_owned()
    }

    /// Replaces its text.
    pub fn set(&mut self, text: &str) {
        self.editor.select_all();
        self.editor.insert(text);
    }

    fn stroke_of(&self, key: KeyPress) -> Option<Stroke> {
        let is_rtl = self.content != Content::Secret && self.editor.is_rtl();
        let right = if is_rtl { -1 } else { 1 };
        let reach = |direction| {
            if key.command {
                self.editor.word(direction)
            } else {
                direction
            }
        };
        let go = |by| Stroke::Go {
            by,
            selecting: key.shift,
        };
        Some(match key.printed {
            KeyCode::Enter | KeyCode::KpEnter if !key.repeat => Stroke::Submit,
            KeyCode::Backspace => Stroke::Erase(reach(-1)),
            KeyCode::Delete => Stroke::Erase(reach(1)),
            KeyCode::Left => go(reach(-right)),
            KeyCode::Right => go(reach(right)),
            KeyCode::Home => go(isize::MIN),
            KeyCode::End => go(isize::MAX),
            KeyCode::Insert if key.shift => Stroke::Paste,
            KeyCode::A if key.command => Stroke::SelectAll,
            KeyCode::C if key.command => Stroke::Copy,
            KeyCode::X if key.command => Stroke::Cut,
            KeyCode::V if key.command => Stroke::Paste,
            _ => return None,
        })
    }

    /// The text before a byte, as it is drawn.
    fn shown_to(&self, byte: usize) -> String {
        let text = &self.editor.text()[..byte];
        match self.content {
            Content::Secret => DOT.repeat(text.graphemes(true).count()),
            Content::Exact | Content::Prose => text.to_owned(),
        }
    }

    /// Draws the text in a well, scrolled so that the caret shows.
    pub(super) fn draw(&self, canvas: &mut Canvas, well: Rect, focused: bool) {
        const CARET_ROOM: f32 = 4.0;
        canvas.rounded(well, 11.0, Paint::fill(CREAM).outline(3.0, INK));
        let room = Rect::new(well.x + 12.0, well.y + 3.0, well.w - 24.0, well.h - 6.0);
        let size = text_size(well);
        let style = Style::new(size).color(INK).left().one_line();
        let shown = self.shown_to(self.editor.text().len());
        if let Some(hint) = self.hint.as_ref().filter(|_| shown.is_empty()) {
            let style = Style::new(canvas.pick(size, 25.0)).left().one_line();
            canvas.text(hint, room, style.color(PLUM.with_alpha(0.6)));
        }
        let (line, selection) = (canvas.text_line(&shown), self.editor.selection());
        let [caret, start, end] = [self.editor.caret(), selection.start, selection.end]
            .map(|byte| self.shown_to(byte).len());
        let caret = line.caret_ems(caret) * size;
        let last = room.right() - CARET_ROOM;
        let resting = match line.is_rtl {
            true => last - line.width_ems * size,
            false => room.x,
        };
        let left = resting.min(last - caret).max(room.x - caret);
        canvas.clipped(room.inset(-2.0), |canvas| {
            if focused {
                for ems in line.stretches_ems(start..end) {
                    let (x, width) = (left + ems.start * size, (ems.end - ems.start) * size);
                    canvas.rounded(Rect::new(x, room.y + 3.0, width, room.h - 6.0), 4.0, SKY);
                }
                let bar = Rect::new(left + caret - 1.0, room.y + 4.0, 3.0, room.h - 8.0);
                canvas.rounded(bar, 1.5, RED.with_alpha(canvas.blink(1.0) * 2.0));
            }
            let all = Rect::new(left, room.y, 1e6, room.h);
            canvas.text(shown, all, style.elide());
        });
    }
}

fn text_size(well: Rect) -> f32 {
    ((well.h - 6.0) * 0.68).min(40.0)
}

impl Ui {
    /// A field to type in while it has the focus. A pad, a finger or a click on its little
    /// keyboard opens one on the screen, which for a finger is the system's if that has one.
    /// With an empty label the field fills `rect`.
    pub fn text_field(
        &mut self,
        rect: Rect,
        label: impl Into<Phrase>,
        field: &mut TextField,
    ) -> Edit {
        let (label, index) = (label.into(), self.layers[self.depth].targets.len());
        let response = self.target(rect);
        let room = self.strip(rect, label.clone(), response, rect.w * 0.62);
        let icon = Rect::new(room.right() - 46.0, room.y, 46.0, room.h);
        let on_icon = self.reader.pointer.is_some_and(|point| point.x >= icon.x);
        let (source, well) = (
            self.source(),
            Rect {
                w: room.w - 52.0,
                ..room
            },
        );
        let has_keys = matches!(source, DeviceId::Mouse | DeviceId::Keys);
        let is_tapped =
            response.clicked && source == DeviceId::Touch && self.system_editor.is_some();
        if response.clicked && !is_tapped && (on_icon || !has_keys) {
            self.keyboard = Some(Keyboard::new((self.depth, index), label.clone()));
            self.sound.play(Sfx::UI_CONFIRM);
        }
        self.typing |= response.focused;
        let on_screen = self
            .keyboard
            .as_ref()
            .is_some_and(|keyboard| keyboard.owner == (self.depth, index));
        let stroke = if on_screen {
            self.strokes.pop_front()
        } else if response.focused {
            self.typed(field)
        } else {
            None
        };
        let stroked = stroke.map(|stroke| self.apply(stroke, field));
        let lent = (response.focused && self.keyboard.is_none())
            .then(|| self.lend(field, &label, well, has_keys || is_tapped))
            .flatten();
        let edit = stroked.or(lent).unwrap_or(Edit::None);
        if on_screen {
            self.keyboard.take_if(|_| edit == Edit::Submitted);
            self.keyboard
                .iter_mut()
                .for_each(|keyboard| keyboard.field = Some(field.clone()));
        }
        field.draw(&mut self.canvas, well, response.focused && lent.is_none());
        self.canvas.icon(DeviceKind::Keys.icon(), icon);
        edit
    }

    /// What the real keyboard did to `field` in this frame.
    pub(super) fn typed(&mut self, field: &TextField) -> Option<Stroke> {
        self.take(|intent| match intent {
            Intent::Type(letter) => Some(Stroke::Type(letter)),
            Intent::Edit(key) => field.stroke_of(key),
            _ => None,
        })
    }

    fn apply(&mut self, stroke: Stroke, field: &mut TextField) -> Edit {
        let (before, editor) = (field.text(), &mut field.editor);
        if matches!(stroke, Stroke::Copy | Stroke::Cut) && field.content != Content::Secret {
            let selected = &before[editor.selection()];
            self.copy(if selected.is_empty() {
                &before
            } else {
                selected
            });
        }
        match stroke {
            Stroke::Submit => return Edit::Submitted,
            Stroke::Type(letter) => editor.insert(letter.encode_utf8(&mut [0; 4])),
            Stroke::Paste => editor.insert(self.paste().unwrap_or_default().trim()),
            Stroke::Erase(by) => editor.erase(by),
            Stroke::Cut => editor.insert(""),
            Stroke::Go { by, selecting } => editor.go(by, selecting),
            Stroke::SelectAll => editor.select_all(),
            Stroke::Copy => {}
        }
        self.sound_change(&before, field)
    }

    fn sound_change(&mut self, before: &str, field: &TextField) -> Edit {
        let text = field.editor.text();
        if text == before {
            return Edit::None;
        }
        self.sound.play(if text.len() < before.len() {
            Sfx::UI_ERASE
        } else {
            Sfx::UI_TYPE
        });
        Edit::Changed
    }
}
