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
/// Thirteen keys to a row would be too narrow upright.
const UPRIGHT_ROWS: [&str; 7] = [
    "abcdefgh",
    "ijklmnño",
    "pqrstuvw",
    "xyzáéíóú",
    "ü.,:@?!-",
    "12345678",
    "90_/",
];
const UPRIGHT_BOARD: Rect = Rect::new(350.0, -60.0, 580.0, 840.0);
const UPRIGHT_KEYS: Rect = Rect::new(364.0, 116.0, 552.0, 640.0);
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
        let (board, keys) = self
            .canvas
            .pick((BOARD, KEYS), (UPRIGHT_BOARD, UPRIGHT_KEYS));
        let closed = self.board("keyboard", board, keyboard.label.clone(), |ui| {
            ui.typing = true;
            field.draw(
                &mut ui.canvas,
                Rect::new(keys.x, board.y + 92.0, keys.w, 62.0),
                true,
            );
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
        let rows = self.canvas.pick(&ROWS[..], &UPRIGHT_ROWS[..]);
        for (row, letters) in rows.iter().enumerate() {
            for (column, letter) in letters.chars().enumerate() {
                let letter = letter
                    .to_uppercase()
                    .next()
                    .filter(|_| capitals)
                    .unwrap_or(letter);
                let rect = self.canvas.pick(
                    KEYS.row(row, 5, 16.0).column(column, 13, 10.0),
                    UPRIGHT_KEYS.row(row, 8, 14.0).column(column, 8, 8.0),
                );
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
        let is_upright = self.canvas.is_upright();
        let place = |index| match index {
            _ if !is_upright => KEYS.row(4, 5, 16.0).column(index, 5, 12.0),
            0 | 1 => UPRIGHT_KEYS.row(6, 8, 14.0).column(index + 2, 4, 8.0),
            _ => UPRIGHT_KEYS.row(7, 8, 14.0).column(index - 2, 3, 8.0),
        };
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
