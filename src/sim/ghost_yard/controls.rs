//! What the 32 bits of an input mean in Ghost Yard.
//!
//! | bits | meaning |
//! | --- | --- |
//! | 0–5, 6–11 | the stick's `x` and `y`, in two's complement |
//! | 12, 13 | shove, ability |
//! | 14–16 | the pick: 1 to 4 are up, left, right and down; the rest are none |

use super::Direction;
use super::vector::{UNIT, Vector};
use crate::sim::Input;

const AXIS_BITS: u32 = 6;
const SHOVE_BIT: u32 = 12;
const ABILITY_BIT: u32 = 13;
const PICK_SHIFT: u32 = 14;
const PICK_BITS: u32 = 3;

/// What one player holds during one frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Controls {
    /// Rightwards and downwards, each within [`Self::FULL_TILT`] of zero.
    pub stick: [i8; 2],
    /// Shoves in the arena, and confirms a choice.
    pub shove: bool,
    /// Uses the round's ability in the arena, and takes back a choice.
    pub ability: bool,
    /// Points at a hunter or an ability, or locks in a hunch.
    pub pick: Option<Direction>,
}

impl Controls {
    /// The stick pushed all the way. Finer steps would not be felt, and would be mispredicted more.
    pub const FULL_TILT: i8 = 31;

    /// The stick as a vector no longer than [`UNIT`], so that a diagonal is no faster (G13).
    pub(super) fn thrust(self) -> Vector {
        let [x, y] = self.stick.map(i32::from);
        let tilt = Vector::new(x, y).scaled(UNIT, Self::FULL_TILT.into());
        tilt.at_most(UNIT)
    }
}

/// What a player asks of their hunter. It is worked out once a frame, as that takes a square root.
#[derive(Clone, Copy, Default)]
pub(super) struct Intent {
    /// See [`Controls::thrust`].
    pub thrust: Vector,
    pub shove: bool,
    pub ability: bool,
}

fn within_tilt(axis: i8) -> i8 {
    axis.clamp(-Controls::FULL_TILT, Controls::FULL_TILT)
}

impl From<Input> for Controls {
    fn from(input: Input) -> Self {
        let axis = |shift| {
            let unused = 8 - AXIS_BITS;
            within_tilt(((input.field(shift, AXIS_BITS) << unused) as i8) >> unused)
        };
        let pick = input.field(PICK_SHIFT, PICK_BITS).checked_sub(1);
        Self {
            stick: [axis(0), axis(AXIS_BITS)],
            shove: input.field(SHOVE_BIT, 1) == 1,
            ability: input.field(ABILITY_BIT, 1) == 1,
            pick: pick.and_then(|pick| Direction::ALL.get(pick as usize).copied()),
        }
    }
}

impl From<Controls> for Input {
    fn from(controls: Controls) -> Self {
        let [x, y] = controls.stick.map(|axis| within_tilt(axis) as u32);
        let pick = controls.pick.map_or(0, |pick| pick as u32 + 1);
        Self::NEUTRAL
            .with_field(0, AXIS_BITS, x)
            .with_field(AXIS_BITS, AXIS_BITS, y)
            .with_field(SHOVE_BIT, 1, controls.shove.into())
            .with_field(ABILITY_BIT, 1, controls.ability.into())
            .with_field(PICK_SHIFT, PICK_BITS, pick)
    }
}
