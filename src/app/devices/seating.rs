//! Who sits where, and so whose each press is.

use macroquad::input::KeyCode;

use super::{Control, PadId, Source};
use crate::bots::Level;
use crate::sim::{PerSlot, Slot};

/// Whoever has a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sitter {
    /// A person at this machine, who sat down with this device.
    Person(Source),
    /// A person who will take the next free gamepad, and the one that they had, if any.
    AwaitingPad(Option<PadId>),
    /// A bot.
    Bot(Level),
    /// Someone at another machine, or in a recording.
    Away,
}

impl Sitter {
    /// Whether it is a person at this machine.
    pub fn is_person(self) -> bool {
        matches!(self, Self::Person(_) | Self::AwaitingPad(_))
    }

    /// Whether it is a person at the mouse or the keyboard.
    pub fn is_at_desk(self) -> bool {
        matches!(
            self,
            Self::Person(Source::Mouse | Source::Keys | Source::Touch)
        )
    }

    /// The level, if it is a bot.
    pub fn level(self) -> Option<Level> {
        match self {
            Self::Bot(level) => Some(level),
            _ => None,
        }
    }
}

/// How a game shares one desk between two, at one moment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Desk {
    /// Who has the mouse, if the game says.
    pub mouse_slot: Option<Slot>,
    /// Whether the keyboard's right side goes with the mouse.
    pub splits_keyboard: bool,
}

/// Each slot's sitter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seating(pub PerSlot<Sitter>);

impl Seating {
    /// Who has a slot. Nobody here has one that isn't listed.
    pub fn of(self, slot: impl Into<Slot>) -> Sitter {
        self.0
            .get(slot.into().index())
            .copied()
            .unwrap_or(Sitter::Away)
    }

    /// The slot of the only person here, if there is just one.
    pub fn lone_person(self) -> Option<Slot> {
        match *self.slots(Sitter::is_person) {
            [slot] => Some(slot),
            _ => None,
        }
    }

    /// Whether two people share the mouse and keyboard.
    pub fn shares_desk(self) -> bool {
        self.slots(Sitter::is_at_desk).len() > 1
    }

    /// The slot that a device's control belongs to. A person alone has every device, and a person
    /// alone at the desk has both the mouse and the keyboard.
    pub fn owner(self, source: Source, control: Option<Control>, desk: Desk) -> Option<Slot> {
        if let Some(slot) = self.lone_person() {
            return Some(slot);
        }
        if let Source::Pad(_) = source {
            return self
                .slots(|sitter| sitter == Sitter::Person(source))
                .first()
                .copied();
        }
        let at_desk = self.slots(Sitter::is_at_desk);
        let [first, second, ..] = *at_desk else {
            return at_desk.first().copied();
        };
        let is_at_keys = |slot| self.of(slot) == Sitter::Person(Source::Keys);
        let second_has_mouse = match desk.mouse_slot {
            Some(slot) if slot == first || slot == second => slot == second,
            _ => is_at_keys(first) && !is_at_keys(second),
        };
        let beside_mouse = desk.splits_keyboard && control.is_some_and(is_on_the_right);
        let goes_with_mouse = source != Source::Keys || beside_mouse;
        Some(if goes_with_mouse == second_has_mouse {
            second
        } else {
            first
        })
    }

    fn slots(self, is_wanted: impl Fn(Sitter) -> bool) -> PerSlot<Slot> {
        let slots = Slot::up_to(self.0.len());
        slots.filter(|&slot| is_wanted(self.0[slot])).collect()
    }

    /// Leaves the seat of an unplugged pad waiting for one. True if it had a seat.
    pub fn lose_pad(&mut self, pad: PadId) -> bool {
        let sitter = self
            .0
            .iter_mut()
            .find(|sitter| **sitter == Sitter::Person(Source::Pad(pad)));
        sitter
            .map(|sitter| *sitter = Sitter::AwaitingPad(Some(pad)))
            .is_some()
    }

    /// Gives a pad its old seat back, or if it `may_replace` another, any seat that awaits one.
    pub fn offer_pad(&mut self, pad: PadId, may_replace: bool) -> bool {
        let seated = Sitter::Person(Source::Pad(pad));
        let own = self
            .0
            .iter()
            .position(|&sitter| sitter == Sitter::AwaitingPad(Some(pad)));
        let any = self
            .0
            .iter()
            .position(|sitter| may_replace && matches!(sitter, Sitter::AwaitingPad(_)));
        let index = own.or(any).filter(|_| !self.0.contains(&seated));
        index.map(|index| self.0[index] = seated).is_some()
    }

    /// A seat that can't be played until a pad is plugged in. A person alone always has the desk.
    pub fn seat_without_pad(self) -> Option<Slot> {
        let waiting = self.slots(|sitter| matches!(sitter, Sitter::AwaitingPad(_)));
        waiting
            .first()
            .copied()
            .filter(|_| self.lone_person().is_none())
    }
}

/// Whether it is one of the keys that go with the mouse when two split the keyboard.
#[rustfmt::skip]
pub(super) fn is_on_the_right(control: Control) -> bool {
    use KeyCode::*;
    matches!(control, Control::Key(
        Up | Down | Left | Right | Enter | RightShift | RightControl | Insert | Delete | Home | End
        | PageUp | PageDown | Kp0 | Kp1 | Kp2 | Kp3 | Kp4 | Kp5 | Kp6 | Kp7 | Kp8 | Kp9 | KpEnter
        | KpDecimal | KpDivide | KpMultiply | KpSubtract | KpAdd
    ))
}

#[cfg(test)]
mod tests {
    use super::*;
    use Sitter::{Bot, Person};
    use Source::{Keys, Mouse, Pad};

    const FIRST: Slot = Slot::FIRST;
    const SECOND: Slot = Slot::SECOND;

    fn owners<const N: usize>(sitters: [Sitter; N], desk: Desk) -> [Option<Slot>; 4] {
        let key = |key| Some(Control::Key(key));
        let presses = [
            (Mouse, None),
            (Keys, key(KeyCode::W)),
            (Keys, key(KeyCode::Up)),
            (Pad(PadId(0)), None),
        ];
        presses.map(|(source, control)| Seating(sitters.into()).owner(source, control, desk))
    }

    #[test]
    fn one_person_at_the_desk_has_all_of_it() {
        let desk = Desk {
            mouse_slot: Some(FIRST),
            splits_keyboard: false,
        };
        assert_eq!(
            owners([Bot(Level::Easy), Person(Keys)], desk),
            [Some(SECOND); 4]
        );
        assert_eq!(
            owners([Person(Pad(PadId(0))), Person(Keys)], desk),
            [SECOND, SECOND, SECOND, FIRST].map(Some)
        );
    }

    #[test]
    fn two_at_the_desk_trade_devices_with_their_roles() {
        let pair = [Person(Keys), Person(Mouse)];
        let desk = |mouse_slot, splits_keyboard| Desk {
            mouse_slot,
            splits_keyboard,
        };
        assert_eq!(
            owners(pair, desk(None, false)),
            [Some(SECOND), Some(FIRST), Some(FIRST), None]
        );
        assert_eq!(
            owners(pair, desk(Some(FIRST), false)),
            [Some(FIRST), Some(SECOND), Some(SECOND), None]
        );
        assert_eq!(
            owners(pair, desk(None, true)),
            [Some(SECOND), Some(FIRST), Some(SECOND), None]
        );
    }

    #[test]
    fn two_of_four_share_the_desk_whoever_the_game_gives_the_mouse() {
        let four = [
            Sitter::Away,
            Person(Keys),
            Person(Pad(PadId(0))),
            Person(Mouse),
        ];
        let desk = Desk {
            mouse_slot: Some(FIRST),
            splits_keyboard: false,
        };
        assert_eq!(
            owners(four, desk),
            [Slot::FOURTH, SECOND, SECOND, Slot::THIRD].map(Some)
        );
    }

    #[test]
    fn pads_get_their_own_seats_back_in_any_order() {
        let both = Seating([Person(Pad(PadId(0))), Person(Pad(PadId(1)))].into());
        let mut seating = both;
        assert!(
            seating.lose_pad(PadId(0)) && seating.lose_pad(PadId(1)) && !seating.lose_pad(PadId(2))
        );
        assert!(!seating.offer_pad(PadId(2), false));
        assert!(seating.offer_pad(PadId(1), true) && !seating.offer_pad(PadId(1), true));
        assert_eq!(seating.seat_without_pad(), Some(FIRST));
        assert!(seating.offer_pad(PadId(0), false));
        assert_eq!(seating, both);
    }
}
