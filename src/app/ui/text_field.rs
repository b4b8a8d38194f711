//! One line of text to edit.

use std::ops::Range;

use super::Ui;
use super::intent::Intent;
use super::keyboard::Keyboard;
use crate::app::devices::{KeyPress, Source};
use crate::app::prelude::*;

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
    /// Deletes the selection, or else up to this many characters to the right.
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

/// A field's text, caret and selection.
#[derive(Clone, Debug, Default)]
pub struct TextField {
    letters: Vec<char>,
    caret: usize,
    /// The other end of the selection.
    anchor: usize,
    max_chars: usize,
    secret: bool,
    hint: Option<Phrase>,
}

impl TextField {
    /// A field that holds `text`, and takes no more than `max_chars`.
    pub fn new(text: &str, max_chars: usize) -> Self {
        let mut field = Self {
            max_chars,
            ..Self::default()
        };
        field.insert(text);
        field
    }

    /// For a password: shown as dots, and never copied.
    #[must_use]
    pub fn secret(self) -> Self {
        Self {
            secret: true,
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
        self.letters.iter().collect()
    }

    /// Replaces its text.
    pub fn set(&mut self, text: &str) {
        (self.anchor, self.caret) = (0, self.letters.len());
        self.insert(text);
    }

    fn selection(&self) -> Range<usize> {
        self.caret.min(self.anchor)..self.caret.max(self.anchor)
    }

    /// Puts text in place of the selection, as far as it fits.
    fn insert(&mut self, text: &str) {
        let selection = self.selection();
        let room = self.max_chars + selection.len() - self.letters.len();
        let spaced = text
            .chars()
            .map(|letter| if letter.is_whitespace() { ' ' } else { letter });
        let letters: Vec<_> = spaced
            .filter(|letter| !letter.is_control())
            .take(room)
            .collect();
        self.caret = selection.start + letters.len();
        self.anchor = self.caret;
        self.letters.splice(selection, letters);
    }

    fn go(&mut self, by: isize) {
        self.caret = self.caret.saturating_add_signed(by).min(self.letters.len());
    }

    /// The distance to the far end of the word on the left (-1) or the right (1).
    fn word(&self, direction: isize) -> isize {
        let (before, after) = self.letters.split_at(self.caret);
        let ahead: Vec<_> = if direction < 0 {
            before.iter().rev().collect()
        } else {
            after.iter().collect()
        };
        let gap = ahead
            .iter()
            .take_while(|letter| !letter.is_alphanumeric())
            .count();
        let word = ahead[gap..]
            .iter()
            .take_while(|letter| letter.is_alphanumeric())
            .count();
        (gap + word) as isize * direction
    }

    fn stroke_of(&self, key: KeyPress) -> Option<Stroke> {
        let reach = |direction| {
            if key.command {
                self.word(direction)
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
            KeyCode::Left => go(reach(-1)),
            KeyCode::Right => go(reach(1)),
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

    fn shown(&self, range: Range<usize>) -> String {
        self.letters[range]
            .iter()
            .map(|&letter| if self.secret { '•' } else { letter })
            .collect()
    }

    /// Draws the text in a well, scrolled so that the caret shows.
    pub(super) fn draw(&self, canvas: &mut Canvas, well: Rect, focused: bool) {
        /// More than fits any well, so that a long invite costs no more than a name.
        const MOST_SHOWN: usize = 90;
        canvas.rounded(well, 11.0, Paint::fill(CREAM).outline(3.0, INK));
        let room = Rect::new(well.x + 12.0, well.y + 3.0, well.w - 24.0, well.h - 6.0);
        let size = (room.h * 0.68).min(40.0);
        let style = Style::new(size).color(INK).left().one_line();
        if let Some(hint) = self.hint.as_ref().filter(|_| self.letters.is_empty()) {
            canvas.text(hint, room, style.color(PLUM.with_alpha(0.6)));
        }
        let first = self.caret.saturating_sub(MOST_SHOWN);
        let last = (self.caret + MOST_SHOWN).min(self.letters.len());
        let [anchor, caret] = [self.anchor, self.caret]
            .map(|end| canvas.text_width(self.shown(first..end.clamp(first, last)), size));
        let left = room.x - (caret + 4.0 - room.w).max(0.0);
        canvas.clipped(room.inset(-2.0), |canvas| {
            if focused {
                let selection = Rect::new(
                    left + anchor.min(caret),
                    room.y + 3.0,
                    (anchor - caret).abs(),
                    room.h - 6.0,
                );
                canvas.rounded(selection, 4.0, SKY);
                let bar = Rect::new(left + caret - 1.0, room.y + 4.0, 3.0, room.h - 8.0);
                canvas.rounded(bar, 1.5, RED.with_alpha(canvas.blink(1.0) * 2.0));
            }
            canvas.text(
                self.shown(first..last),
                Rect {
                    x: left,
                    w: 1e5,
                    ..room
                },
                style.elide(),
            );
        });
    }
}

impl Ui {
    /// A field to type in while it has the focus. A pad, a finger or a click on its little
    /// keyboard opens one on the screen. With an empty label the field fills `rect`.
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
        if response.clicked && (on_icon || matches!(self.source(), Source::Pad(_) | Source::Touch))
        {
            self.keyboard = Some(Keyboard::new((self.depth, index), label));
            self.sound.play(Sfx::UiConfirm);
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
        let edit = stroke.map_or(Edit::None, |stroke| self.apply(stroke, field));
        if on_screen {
            self.keyboard.take_if(|_| edit == Edit::Submitted);
            self.keyboard
                .iter_mut()
                .for_each(|keyboard| keyboard.field = Some(field.clone()));
        }
        field.draw(
            &mut self.canvas,
            Rect {
                w: room.w - 52.0,
                ..room
            },
            response.focused,
        );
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
        let (before, selection) = (field.letters.clone(), field.selection());
        if matches!(stroke, Stroke::Copy | Stroke::Cut) && !field.secret {
            let range = if selection.is_empty() {
                0..before.len()
            } else {
                selection.clone()
            };
            self.copy(&field.shown(range));
        }
        match stroke {
            Stroke::Submit => return Edit::Submitted,
            Stroke::Type(letter) => field.insert(letter.encode_utf8(&mut [0; 4])),
            Stroke::Paste => field.insert(self.paste().unwrap_or_default().trim()),
            Stroke::Erase(by) => {
                field.go(if selection.is_empty() { by } else { 0 });
                field.insert("");
            }
            Stroke::Cut => field.insert(""),
            Stroke::Go { by, selecting } => {
                field.go(by);
                field.anchor = if selecting { field.anchor } else { field.caret };
            }
            Stroke::SelectAll => (field.anchor, field.caret) = (0, before.len()),
            Stroke::Copy => {}
        }
        if field.letters == before {
            return Edit::None;
        }
        self.sound.play(if field.letters.len() < before.len() {
            Sfx::UiErase
        } else {
            Sfx::UiType
        });
        Edit::Changed
    }
}
