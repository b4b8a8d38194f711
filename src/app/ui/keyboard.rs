//! A keyboard on the screen, for a pad, a finger or a mouse.

use super::text_field::Stroke;
use super::{TextField, Ui};
use crate::app::prelude::*;

const ROWS: [&str; 4] = [
    "1234567890-_/",
    "qwertyuiopáéí",
    "asdfghjklñóúü",
    "zxcvbnm.,:@?!",
];
const BOARD: Rect = Rect::new(120.0, 60.0, 1040.0, 596.0);
const KEYS: Rect = Rect::new(156.0, 240.0, 968.0, 378.0);

/// The open keyboard.
pub struct Keyboard {
    /// The layer and index of the field that it types in.
    pub owner: (usize, usize),
    /// That field as it was drawn in this frame.
    pub field: Option<TextField>,
    label: Phrase,
    capitals: bool,
}

impl Keyboard {
    pub fn new(owner: (usize, usize), label: Phrase) -> Self {
        Self {
            owner,
            field: None,
            label,
            capitals: false,
        }
    }
}

impl Ui {
    /// Draws the keyboard over all else. It closes if its field is no longer drawn.
    pub(super) fn draw_keyboard(&mut self) {
        let Some(mut keyboard) = self.keyboard.take() else {
            return self.strokes.clear();
        };
        let Some(field) = keyboard.field.take() else {
            return;
        };
        let closed = self.board("keyboard", BOARD, keyboard.label.clone(), |ui| {
            ui.typing = true;
            field.draw(&mut ui.canvas, Rect::new(KEYS.x, 152.0, KEYS.w, 62.0), true);
            let shortcut = match ui.press() {
                Some((_, Pad(PadButton::West))) => Some(Stroke::Erase(-1)),
                Some((_, Pad(PadButton::Start))) => Some(Stroke::Submit),
                _ => None,
            };
            if shortcut.is_some() {
                ui.swallow();
            }
            let strokes = [
                shortcut,
                ui.typed(&field),
                ui.letter_keys(keyboard.capitals),
                ui.command_keys(&mut keyboard.capitals),
            ];
            ui.strokes.extend(strokes.into_iter().flatten());
            ui.back()
        });
        self.keyboard = (!closed).then_some(keyboard);
    }

    fn letter_keys(&mut self, capitals: bool) -> Option<Stroke> {
        let mut typed = None;
        for (row, letters) in ROWS.into_iter().enumerate() {
            for (column, letter) in letters.chars().enumerate() {
                let letter = letter
                    .to_uppercase()
                    .next()
                    .filter(|_| capitals)
                    .unwrap_or(letter);
                let rect = KEYS.row(row, 5, 16.0).column(column, 13, 10.0);
                let response = self.target(rect);
                self.raised(
                    rect,
                    if letter.is_alphabetic() { PLUM } else { NIGHT },
                    response,
                    |canvas, face| {
                        canvas.text(letter, face, Style::new(30.0).outlined());
                    },
                );
                typed = response.clicked.then_some(Stroke::Type(letter)).or(typed);
            }
        }
        typed
    }

    fn command_keys(&mut self, capitals: &mut bool) -> Option<Stroke> {
        let place = |column| KEYS.row(4, 5, 16.0).column(column, 5, 12.0);
        *capitals ^= self.button_in(place(0), if *capitals { "abc" } else { "ABC" }, WOOD);
        let keys = [
            (tr!("ui-paste"), WOOD, Stroke::Paste),
            (tr!("control-space"), PLUM, Stroke::Type(' ')),
            (tr!("ui-erase"), RED, Stroke::Erase(-1)),
            (tr!("ui-done"), DEEP_GREEN, Stroke::Submit),
        ];
        let mut pressed = None;
        for (index, (label, color, stroke)) in keys.into_iter().enumerate() {
            pressed = self
                .button_in(place(index + 1), label, color)
                .then_some(stroke)
                .or(pressed);
        }
        pressed
    }
}
