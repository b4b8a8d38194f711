//! Who sits where, and so whose each press is.

use macroquad::input::KeyCode;

use super::{Control, PadId, Source};
use crate::bots::Level;
use crate::sim::Seat;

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
    pub mouse_seat: Option<Seat>,
    /// Whether the keyboard's right side goes with the mouse.
    pub splits_keyboard: bool,
}

/// Both seats' sitters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seating(pub [Sitter; 2]);

impl Seating {
    /// Who has a seat.
    pub fn of(self, seat: Seat) -> Sitter {
        self.0[seat.index()]
    }

    /// The seat of the only person here, if there is just one.
    pub fn lone_person(self) -> Option<Seat> {
        let alone = |seat: &Seat| self.of(*seat).is_person() && !self.of(seat.rival()).is_person();
        Seat::BOTH.into_iter().find(alone)
    }

    /// Whether two people share the mouse and keyboard.
    pub fn shares_desk(self) -> bool {
        self.0.iter().all(|sitter| sitter.is_at_desk())
    }

    /// The seat that a device's control belongs to. A person alone has every device, and a person
    /// alone at the desk has both the mouse and the keyboard.
    pub fn owner(self, source: Source, control: Option<Control>, desk: Desk) -> Option<Seat> {
        let seat_of = |wanted: &dyn Fn(Sitter) -> bool| {
            Seat::BOTH.into_iter().find(|&seat| wanted(self.of(seat)))
        };
        if let Some(seat) = self.lone_person() {
            return Some(seat);
        }
        if let Source::Pad(_) = source {
            return seat_of(&|sitter| sitter == Sitter::Person(source));
        }
        if !self.shares_desk() {
            return seat_of(&Sitter::is_at_desk);
        }
        let sat_at_mouse = seat_of(&|sitter| sitter != Sitter::Person(Source::Keys));
        let mouse_seat = desk.mouse_seat.or(sat_at_mouse).unwrap_or(Seat::First);
        let beside_mouse = desk.splits_keyboard && control.is_some_and(is_on_the_right);
        Some(if source == Source::Keys && !beside_mouse {
            mouse_seat.rival()
        } else {
            mouse_seat
        })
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
    pub fn seat_without_pad(self) -> Option<Seat> {
        let waits = |seat: &Seat| matches!(self.of(*seat), Sitter::AwaitingPad(_));
        Seat::BOTH
            .into_iter()
            .find(waits)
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
    use Seat::{First, Second};
    use Sitter::{Bot, Person};
    use Source::{Keys, Mouse, Pad};

    fn owners(sitters: [Sitter; 2], desk: Desk) -> [Option<Seat>; 4] {
        let key = |key| Some(Control::Key(key));
        let presses = [
            (Mouse, None),
            (Keys, key(KeyCode::W)),
            (Keys, key(KeyCode::Up)),
            (Pad(PadId(0)), None),
        ];
        presses.map(|(source, control)| Seating(sitters).owner(source, control, desk))
    }

    #[test]
    fn one_person_at_the_desk_has_all_of_it() {
        let desk = Desk {
            mouse_seat: Some(First),
            splits_keyboard: false,
        };
        assert_eq!(
            owners([Bot(Level::Easy), Person(Keys)], desk),
            [Some(Second); 4]
        );
        assert_eq!(
            owners([Person(Pad(PadId(0))), Person(Keys)], desk),
            [Second, Second, Second, First].map(Some)
        );
    }

    #[test]
    fn two_at_the_desk_trade_devices_with_their_roles() {
        let pair = [Person(Keys), Person(Mouse)];
        let desk = |mouse_seat, splits_keyboard| Desk {
            mouse_seat,
            splits_keyboard,
        };
        assert_eq!(
            owners(pair, desk(None, false)),
            [Some(Second), Some(First), Some(First), None]
        );
        assert_eq!(
            owners(pair, desk(Some(First), false)),
            [Some(First), Some(Second), Some(Second), None]
        );
        assert_eq!(
            owners(pair, desk(None, true)),
            [Some(Second), Some(First), Some(Second), None]
        );
    }

    #[test]
    fn pads_get_their_own_seats_back_in_any_order() {
        let both = Seating([Person(Pad(PadId(0))), Person(Pad(PadId(1)))]);
        let mut seating = both;
        assert!(
            seating.lose_pad(PadId(0)) && seating.lose_pad(PadId(1)) && !seating.lose_pad(PadId(2))
        );
        assert!(!seating.offer_pad(PadId(2), false));
        assert!(seating.offer_pad(PadId(1), true) && !seating.offer_pad(PadId(1), true));
        assert_eq!(seating.seat_without_pad(), Some(First));
        assert!(seating.offer_pad(PadId(0), false));
        assert_eq!(seating, both);
    }
}
