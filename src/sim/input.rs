//! Who plays, and what they press.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

/// One player's controls for one frame. Each game gives the 32 bits its own meaning.
///
/// Rollback predicts a rival by repeating their last input, so an input holds *levels* (a button
/// is down), never *edges* (it was pressed): the game finds the edges itself. Every bit pattern is
/// legal, and zero is neutral.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize, Deserialize)]
#[repr(transparent)]
pub struct Input(pub u32);

impl Input {
    /// Nothing pressed and no pointer.
    pub const NEUTRAL: Self = Self(0);

    /// The `width` bits that start at bit `shift`.
    pub const fn field(self, shift: u32, width: u32) -> u32 {
        (self.0 >> shift) & (u32::MAX >> (32 - width))
    }

    /// This input with the `width` bits at `shift` set to the low bits of `value`.
    #[must_use]
    pub const fn with_field(self, shift: u32, width: u32, value: u32) -> Self {
        let mask = (u32::MAX >> (32 - width)) << shift;
        Self(self.0 & !mask | (value << shift) & mask)
    }
}

/// One of the first two [`Slot`](super::Slot)s, as a match for two names them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Seat {
    /// Slot 0, on the left of the screen.
    First,
    /// Slot 1, on the right of the screen.
    Second,
}

impl Seat {
    /// Both seats, in order.
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// This seat's place in a pair of values.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The seat that the lowest bit of a stored number names.
    pub const fn from_bit(bit: u32) -> Self {
        Self::BOTH[(bit & 1) as usize]
    }

    /// The other seat.
    #[must_use]
    pub const fn rival(self) -> Self {
        Self::BOTH[1 - self.index()]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_field_never_spills_into_its_neighbours() {
        let input = Input(u32::MAX).with_field(4, 3, 0b1111_1010);
        assert_eq!(input, Input(0xffff_ffaf));
        assert_eq!(input.field(4, 3), 0b010);
        assert_eq!(input.field(0, 32), input.0);
    }
}
