//! Turns each system's key events into positions and typed characters.

use macroquad::input::KeyCode;
use macroquad::miniquad::KeyMods;

use super::{KeyPress, Layout};

/// What the system's key codes mean.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum KeyCodes {
    /// Where the key is.
    #[default]
    ByPosition,
    /// What the layout makes of it, as under X11.
    ByName,
}

/// What the keys so far have shown. Its methods take the layout that the player chose, if any.
#[derive(Default)]
pub struct Keyboard {
    seen_layout: Layout,
    key_codes: KeyCodes,
    /// The code that each held key came with, and its position.
    held: Vec<(KeyCode, KeyCode)>,
    /// X11 sends a key's character just before the key.
    character: Option<char>,
    last_key: Option<KeyCode>,
    /// If the key before was a dead one, whether it was shifted.
    dead_key: Option<bool>,
}

impl Keyboard {
    pub fn new(key_codes: KeyCodes, seen_layout: Layout) -> Self {
        Self {
            key_codes,
            seen_layout,
            ..Self::default()
        }
    }

    pub fn layout(&self, chosen: Option<Layout>) -> Layout {
        chosen.unwrap_or(self.seen_layout)
    }

    /// The letter that a character event types, if any.
    pub fn typed(
        &mut self,
        character: char,
        held: KeyMods,
        chosen: Option<Layout>,
    ) -> Option<char> {
        self.character = Some(character);
        if self.key_codes == KeyCodes::ByPosition {
            let shown = self
                .last_key
                .take()
                .and_then(|key| Layout::shown_at(key, character));
            self.seen_layout = shown.unwrap_or(self.seen_layout);
        }
        let character = self.dead_key.take().map_or(character, |shifted| {
            accented(self.layout(chosen), character, shifted)
        });
        // AltGr comes as Control with Alt on Windows, and macOS has private characters for arrows.
        let is_shortcut = held.logo || (held.ctrl && !held.alt);
        let is_private = ('\u{e000}'..='\u{f8ff}').contains(&character);
        (!is_shortcut && !is_private && !character.is_control()).then_some(character)
    }

    /// Which key a key-down event is of.
    pub fn press(
        &mut self,
        code: KeyCode,
        held: KeyMods,
        repeat: bool,
        chosen: Option<Layout>,
    ) -> KeyPress {
        let character = self.character.take();
        let code = match code {
            // See web/page/keys.js.
            KeyCode::F24 if cfg!(target_arch = "wasm32") => KeyCode::GraveAccent,
            code => code,
        };
        self.last_key = Some(code);
        let (position, printed) = match self.key_codes {
            KeyCodes::ByPosition => (code, self.layout(chosen).printed(code)),
            KeyCodes::ByName => {
                let shown = character
                    .filter(|_| !held.shift)
                    .and_then(|typed| Layout::shown_by(code, typed));
                self.seen_layout = shown.unwrap_or(self.seen_layout);
                if code == KeyCode::Unknown && character.is_none() {
                    self.dead_key = Some(held.shift);
                }
                (self.layout(chosen).position(code, character), code)
            }
        };
        let is_held = self.held.contains(&(code, position));
        KeyPress {
            position,
            printed,
            shift: held.shift,
            command: held.ctrl || held.logo,
            // X11 calls it a repeat if the last release went to another window.
            repeat: repeat && (is_held || self.key_codes == KeyCodes::ByPosition),
        }
    }

    /// Notes that a key is down. False if it already was.
    pub fn hold(&mut self, code: KeyCode, position: KeyCode) -> bool {
        let is_new = !self.held.contains(&(code, position));
        self.held.extend(is_new.then_some((code, position)));
        is_new
    }

    /// Notes that a key is up, and gives its position if it was down.
    pub fn release(&mut self, code: KeyCode) -> Option<KeyCode> {
        // Of several keys that came with no code, the oldest is taken to be the one released.
        let index = self.held.iter().position(|&(known, _)| known == code)?;
        Some(self.held.remove(index).1)
    }

    pub fn release_all(&mut self) {
        self.held.clear();
    }
}

/// Under X11 a dead key arrives as nothing at all, so its accent is that of the layout's
/// commonest one.
fn accented(layout: Layout, letter: char, shifted: bool) -> char {
    let accented = match layout {
        _ if shifted => "äëïöüÄËÏÖÜ",
        Layout::Azerty => "âêîôûÂÊÎÔÛ",
        Layout::Qwerty | Layout::Qwertz => "áéíóúÁÉÍÓÚ",
    };
    "aeiouAEIOU"
        .find(letter)
        .and_then(|index| accented.chars().nth(index))
        .unwrap_or(letter)
}
