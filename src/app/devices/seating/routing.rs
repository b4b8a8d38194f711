//! Which slot a press belongs to, also when two share the mouse and keyboard.

use macroquad::input::KeyCode;

use super::Seating;
use crate::app::devices::{Control, DeviceId, DeviceKind};
use crate::sim::Slot;

/// How a game shares one desk between two, at one moment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Desk {
    /// Who has the mouse, if the game says.
    pub mouse_slot: Option<Slot>,
    /// Whether the keyboard's right side goes with the mouse.
    pub splits_keyboard: bool,
}

impl Seating {
    /// The slot that a device's control belongs to. A person alone has every device but other
    /// people's phones, and a person alone at the desk has both the mouse and the keyboard.
    pub fn slot_for_press(
        &self,
        source: DeviceId,
        control: Option<Control>,
        desk: Desk,
    ) -> Option<Slot> {
        if let Some(slot) = (self.lone_person()).filter(|_| source.kind() != DeviceKind::Phone) {
            return Some(slot);
        }
        if source.kind().is_handheld() {
            return self.slot_of_device(source);
        }
        if !self.shares_desk() {
            return self.at_desk().next();
        }
        // The mouse never goes to someone with a gamepad, or to a bot.
        let by_role = (desk.mouse_slot).filter(|&slot| self.at_desk().any(|it| it == slot));
        let mouse_slot = by_role.or(self.slot_of_device(DeviceId::Mouse))?;
        let beside_mouse = desk.splits_keyboard && control.is_some_and(is_on_the_right);
        if source == DeviceId::Keys && !beside_mouse {
            self.at_desk().find(|&slot| slot != mouse_slot)
        } else {
            Some(mouse_slot)
        }
    }

    /// The slot that this device plays.
    pub fn slot_of_device(&self, source: DeviceId) -> Option<Slot> {
        let mut seated = self.seated();
        seated.find_map(|(slot, holding)| holding.takes(source).then_some(slot))
    }

    /// The people at the mouse, the keyboard or the touch screen.
    pub fn at_desk(&self) -> impl Iterator<Item = Slot> {
        (self.seated()).filter_map(|(slot, holding)| holding.is_at_desk().then_some(slot))
    }

    /// Whether two people share the mouse and keyboard.
    pub fn shares_desk(&self) -> bool {
        self.at_desk().count() > 1
    }
}

/// Whether it is one of the keys that go with the mouse when two split the keyboard.
#[rustfmt::skip]
pub(in crate::app::devices) fn is_on_the_right(control: Control) -> bool {
    use KeyCode::*;
    matches!(control, Control::Key(
        Up | Down | Left | Right | Enter | RightShift | RightControl | Insert | Delete | Home | End
        | PageUp | PageDown | Kp0 | Kp1 | Kp2 | Kp3 | Kp4 | Kp5 | Kp6 | Kp7 | Kp8 | Kp9 | KpEnter
        | KpDecimal | KpDivide | KpMultiply | KpSubtract | KpAdd
    ))
}
