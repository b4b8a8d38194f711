//! The things that can be pressed, and their names in the settings file and on screen.

use std::fmt;

use macroquad::input::{KeyCode, MouseButton};

use super::Layout;
use crate::app::text::{Phrase, tr};

/// A key or a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Control {
    /// A key, by its position: its name is that of a US keyboard.
    Key(KeyCode),
    /// A mouse button. A finger on the screen is the left one.
    Mouse(MouseButton),
    /// A button of a gamepad.
    Pad(PadButton),
    /// A button on a phone. It does the action of its name, whatever the bindings.
    Phone(PhoneButton),
}

/// A button on a phone, by a hash of its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PhoneButton(u64);

impl PhoneButton {
    /// The one of this name.
    pub fn named(name: &str) -> Self {
        Self(xxhash_rust::xxh3::xxh3_64(name.as_bytes()))
    }
}

/// A gamepad's buttons by position, and the left stick pushed well over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum PadButton {
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    Up,
    Down,
    Left,
    Right,
    StickUp,
    StickDown,
    StickLeft,
    StickRight,
}

/// What a person is playing with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeviceKind {
    /// The mouse.
    Mouse,
    /// The keyboard.
    Keys,
    /// A gamepad.
    Pad,
    /// A touch screen.
    Touch,
    /// A phone that is a controller.
    Phone,
}

impl DeviceKind {
    /// The device's name.
    pub fn label(self) -> Phrase {
        tr!(format!("device-{}", self.name()))
    }

    /// Whether it is one person's own, and can be unplugged.
    pub fn is_handheld(self) -> bool {
        matches!(self, Self::Pad | Self::Phone)
    }

    /// What texts know it by, as `$device`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Mouse => "mouse",
            Self::Keys => "keys",
            Self::Pad => "pad",
            Self::Touch => "touch",
            Self::Phone => "phone",
        }
    }

    /// Whether it moves the pointer.
    pub fn points(self) -> bool {
        matches!(self, Self::Mouse | Self::Touch)
    }

    /// The path of its icon.
    pub fn icon(self) -> &'static str {
        [
            "fair/device-mouse",
            "fair/device-keys",
            "fair/device-pad",
            "fair/device-touch",
            "fair/device-phone",
        ][self as usize]
    }
}

/// Escape and Start are left out: they always pause.
#[rustfmt::skip]
const KEYS: &[KeyCode] = {
    use KeyCode::*;
    &[
        A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
        Key0, Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9,
        Kp0, Kp1, Kp2, Kp3, Kp4, Kp5, Kp6, Kp7, Kp8, Kp9,
        KpDecimal, KpDivide, KpMultiply, KpSubtract, KpAdd, KpEnter,
        Space, Enter, Tab, Backspace, Insert, Delete, Home, End, PageUp, PageDown, Up, Down, Left, Right,
        LeftShift, RightShift, LeftControl, RightControl, LeftAlt, RightAlt,
        Apostrophe, Comma, Minus, Period, Slash, Semicolon, Equal, LeftBracket, Backslash, RightBracket, GraveAccent,
    ]
};

#[rustfmt::skip]
const PAD_BUTTONS: &[PadButton] = {
    use PadButton::*;
    &[
        South, East, West, North, LeftBumper, RightBumper, LeftTrigger, RightTrigger, Select,
        Up, Down, Left, Right, StickUp, StickDown, StickLeft, StickRight,
    ]
};

impl Control {
    /// Whether a menu takes it for yes or no.
    pub fn answers_menus(self) -> bool {
        matches!(
            self,
            Self::Mouse(_)
                | Self::Key(KeyCode::Enter | KeyCode::KpEnter | KeyCode::Space)
                | Self::Pad(PadButton::South | PadButton::East)
        )
    }

    /// Every control that an action can be bound to.
    pub fn bindable() -> impl Iterator<Item = Self> {
        let mouse = [MouseButton::Left, MouseButton::Right, MouseButton::Middle];
        let keys = KEYS.iter().copied().map(Self::Key);
        keys.chain(mouse.map(Self::Mouse))
            .chain(PAD_BUTTONS.iter().copied().map(Self::Pad))
    }

    /// The control of this name, whatever its case, spaces and dashes.
    pub fn named(name: &str) -> Option<Self> {
        let plain = |name: &str| name.to_lowercase().replace([' ', '-', '_'], "");
        let name = plain(name);
        Self::bindable().find(|control| plain(&control.to_string()) == name)
    }

    /// The device that it is on.
    pub fn device(self) -> DeviceKind {
        match self {
            Self::Key(_) => DeviceKind::Keys,
            Self::Mouse(_) => DeviceKind::Mouse,
            Self::Pad(_) => DeviceKind::Pad,
            Self::Phone(_) => DeviceKind::Phone,
        }
    }

    /// What is printed on it, for a [keycap](crate::app::gfx::Canvas::keycap).
    pub fn label(self, layout: Layout) -> Phrase {
        let key = match self {
            Self::Key(key) => key,
            // They all read the same, but a card can tell which was tried.
            Self::Phone(button) => return tr!("control-phone", which = button.0),
            _ => return tr!(format!("control-{self}")),
        };
        let name = Self::Key(layout.printed(key)).to_string();
        if let Some(rest) = name.strip_prefix("keypad-") {
            return tr!(
                "control-keypad",
                key = sign(rest).map_or_else(|| Phrase::from(rest), Phrase::from)
            );
        }
        match sign(&name) {
            Some(sign) => sign.into(),
            None if name.len() == 1 => name.to_uppercase().into(),
            None => tr!(format!("control-{name}")),
        }
    }
}

/// The sign on a key whose name is a word.
fn sign(name: &str) -> Option<char> {
    const NAMES: &str = "up down left right apostrophe comma minus period slash semicolon equal \
        left-bracket backslash right-bracket grave-accent decimal divide multiply subtract add";
    let mut signs = NAMES.split(' ').zip("↑↓←→',-./;=[\\]`./*-+".chars());
    signs
        .find(|&(known, _)| known == name)
        .map(|(_, sign)| sign)
}

/// The name in the settings file: `w`, `keypad-7`, `mouse-left`, `pad-south`.
impl fmt::Display for Control {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let camel = match self {
            Self::Key(key) => format!("{key:?}")
                .replace("Key", "")
                .replace("Kp", "Keypad"),
            Self::Mouse(button) => format!("Mouse{button:?}"),
            Self::Pad(button) => format!("Pad{button:?}"),
            Self::Phone(_) => "Phone".to_owned(),
        };
        for (index, letter) in camel.chars().enumerate() {
            let dash = if index > 0 && !letter.is_lowercase() {
                "-"
            } else {
                ""
            };
            write!(formatter, "{dash}{}", letter.to_ascii_lowercase())?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::text::{Language, Translator};

    #[test]
    fn every_control_has_a_name_that_reads_back_and_a_label() {
        let english = Translator::new(Language::English);
        for control in Control::bindable() {
            assert_eq!(Control::named(&control.to_string()), Some(control));
            english.say(&control.label(Layout::Qwerty)).unwrap();
        }
        assert_eq!(Control::named("Keypad 7"), Some(Control::Key(KeyCode::Kp7)));
        assert_eq!(Control::named("escape"), None);
    }
}
