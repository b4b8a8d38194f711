//! What the devices tell the rest of the app.

use macroquad::input::KeyCode;

use super::{ControlEvent, DeviceKind};

/// A gamepad. One that is plugged in again gets its old number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PadId(pub usize);

/// A phone. One that comes back has its old number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PhoneId(pub usize);

/// One device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeviceId {
    /// The mouse.
    Mouse,
    /// The keyboard.
    Keys,
    /// The touch screen.
    Touch,
    /// One gamepad.
    Pad(PadId),
    /// One phone.
    Phone(PhoneId),
}

impl DeviceId {
    /// What sort of device it is.
    pub fn kind(self) -> DeviceKind {
        match self {
            Self::Mouse => DeviceKind::Mouse,
            Self::Keys => DeviceKind::Keys,
            Self::Touch => DeviceKind::Touch,
            Self::Pad(_) => DeviceKind::Pad,
            Self::Phone(_) => DeviceKind::Phone,
        }
    }
}

/// A key going down or repeating, as menus and text fields need it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct KeyPress {
    /// Where it is.
    pub position: KeyCode,
    /// What is printed on it, for shortcuts.
    pub printed: KeyCode,
    /// Whether Shift is held.
    pub shift: bool,
    /// Whether Control or Command is held.
    pub command: bool,
    /// Whether it was already down.
    pub repeat: bool,
}

/// Something that happened at the devices.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DeviceEvent {
    /// Something that a match can use.
    Play(DeviceId, ControlEvent),
    /// A key, for menus. Its first press also comes as `Play`.
    Key(KeyPress),
    /// A character was typed.
    Typed(char),
    /// The wheel turned this many notches down. A trackpad gives fractions.
    Wheel(f32),
    /// The window lost the focus, and everything was let go.
    Blurred,
    /// A gamepad or a phone has gone, and its buttons were let go.
    Unplugged(DeviceId),
}
