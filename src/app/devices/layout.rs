//! Keys by position, whatever is printed on them.
//!
//! Windows, macOS and browsers report a key's position. X11 reports what the layout makes of it,
//! so there an AZERTY keyboard's letters are moved back, and its digit row, which arrives as
//! punctuation or as nothing, is told by the character that came with the key.

use macroquad::input::KeyCode;

/// The arrangement of a keyboard's letters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Layout {
    /// US, UK, Spanish and most others.
    #[default]
    Qwerty,
    /// French and Belgian.
    Azerty,
    /// German and central European.
    Qwertz,
}

const DIGITS: [KeyCode; 10] = {
    use KeyCode::*;
    [Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9, Key0]
};

impl Layout {
    /// Every layout.
    pub const ALL: [Self; 3] = [Self::Qwerty, Self::Azerty, Self::Qwertz];

    /// Its name in the settings file.
    pub fn name(self) -> &'static str {
        ["qwerty", "azerty", "qwertz"][self as usize]
    }

    /// The name printed on the key at a position.
    pub fn printed(self, position: KeyCode) -> KeyCode {
        let moved = self.moved().iter().find(|(at, _)| *at == position);
        moved.map_or(position, |&(_, printed)| printed)
    }

    /// The position of the key with a name, which typed `character`.
    pub fn position(self, printed: KeyCode, character: Option<char>) -> KeyCode {
        let digit = |character| {
            let rows = ["&é\"'(-è_çà", "&é\"'(§è!çà", "&É\"'(-È_ÇÀ", "1234567890"];
            rows.iter()
                .find_map(|row| row.chars().position(|known| known == character))
        };
        let unplaced = matches!(
            printed,
            KeyCode::Unknown | KeyCode::Apostrophe | KeyCode::Minus
        );
        if let Some(index) = character
            .filter(|_| self == Self::Azerty && unplaced)
            .and_then(digit)
        {
            return DIGITS[index];
        }
        let moved = self.moved().iter().find(|(_, name)| *name == printed);
        moved.map_or(printed, |&(position, _)| position)
    }

    /// The layout that a key gives away, where keys are reported by name.
    pub fn shown_by(printed: KeyCode, character: char) -> Option<Self> {
        match (printed, character) {
            // Not ç, which has a key of its own in Spain, nor è and à, which have in Italy.
            (KeyCode::Unknown, '&' | '"' | '(' | '_') => Some(Self::Azerty),
            (KeyCode::Unknown, 'ß') => Some(Self::Qwertz),
            _ => None,
        }
    }

    /// The layout that a key gives away, where keys are reported by position.
    pub fn shown_at(position: KeyCode, character: char) -> Option<Self> {
        match (position, character.to_ascii_lowercase()) {
            (KeyCode::Q, 'a') | (KeyCode::A, 'q') | (KeyCode::W, 'z') | (KeyCode::Z, 'w') => {
                Some(Self::Azerty)
            }
            (KeyCode::Y, 'z') | (KeyCode::Z, 'y') => Some(Self::Qwertz),
            (KeyCode::Z, 'z') => Some(Self::Qwerty),
            _ => None,
        }
    }

    /// The layout of an XKB name such as `fr` or `de`.
    pub fn of_xkb(name: &str) -> Self {
        match name {
            "fr" | "be" => Self::Azerty,
            "de" | "at" | "ch" | "cz" | "sk" | "hu" | "si" | "hr" => Self::Qwertz,
            _ => Self::Qwerty,
        }
    }

    /// Each position that differs from a US keyboard, with what is printed there.
    fn moved(self) -> &'static [(KeyCode, KeyCode)] {
        use KeyCode::*;
        match self {
            Self::Qwerty => &[],
            Self::Azerty => &[
                (Q, A),
                (A, Q),
                (W, Z),
                (Z, W),
                (Semicolon, M),
                (M, Comma),
                (Comma, Semicolon),
            ],
            Self::Qwertz => &[(Y, Z), (Z, Y)],
        }
    }
}
