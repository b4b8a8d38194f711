//! What the bits of an [`Input`] mean in MoleHole.

use super::{Hole, Point};
use crate::sim::Input;

/// Where a value lies in an input: its first bit and its width.
type Bits = (u32, u32);

const POINTER_X: Bits = (0, 8);
const POINTER_Y: Bits = (8, 8);
const HOLE: Bits = (16, 4);
const SWING: Bits = (20, 1);
const POWER: Bits = (21, 1);
const READY: Bits = (22, 1);
const LAG: Bits = (24, 5);
const LAG_TURN: Bits = (29, 2);

/// The code of the board's centre on either axis. Code 0 means that there is no pointer.
const CENTRE_CODE: i32 = 128;
const MAX_LAG_FRAMES: u32 = (1 << LAG.1) - 1;

/// What one player holds down in one frame. The rules read the parts that their role has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Controls {
    /// Where Pom aims. With none, the mallet keeps its target.
    pub pointer: Option<Point>,
    /// The hole's key that was pressed last, while it is held. In a party Pom strikes with it too.
    pub hole: Option<Hole>,
    /// Pom's swing button.
    pub swing: bool,
    /// The button that uses a power-up, and outside a party takes a box.
    pub power: bool,
    /// The button that ends the wait at half time.
    pub ready: bool,
    /// How late this player sees a mole, during a countdown (M22).
    pub lag_frames: u32,
}

impl Controls {
    /// Packs the controls, rounding the pointer to its grain and keeping it on the board.
    pub fn encode(self) -> Input {
        let code = |value: i32| {
            let rounded = value.clamp(-Point::LIMIT, Point::LIMIT) + Point::POINTER_STEP / 2;
            (rounded.div_euclid(Point::POINTER_STEP) + CENTRE_CODE) as u32
        };
        let fields = [
            (POINTER_X, self.pointer.map_or(0, |point| code(point.x))),
            (POINTER_Y, self.pointer.map_or(0, |point| code(point.y))),
            (HOLE, self.hole.map_or(0, Hole::number)),
            (SWING, self.swing.into()),
            (POWER, self.power.into()),
            (READY, self.ready.into()),
        ];
        let mut input = Input::NEUTRAL;
        for ((shift, width), value) in fields {
            input = input.with_field(shift, width, value);
        }
        Self::with_lag(input, 0, self.lag_frames)
    }

    /// Unpacks any input. Bits that mean nothing are ignored.
    pub fn decode(input: Input) -> Self {
        let field = |(shift, width): Bits| input.field(shift, width);
        let place = |code: u32| (code as i32 - CENTRE_CODE) * Point::POINTER_STEP;
        let (x, y) = (field(POINTER_X), field(POINTER_Y));
        Self {
            pointer: (x != 0 && y != 0).then(|| Point {
                x: place(x),
                y: place(y),
            }),
            hole: Hole::numbered(field(HOLE)),
            swing: field(SWING) != 0,
            power: field(POWER) != 0,
            ready: field(READY) != 0,
            lag_frames: field(LAG),
        }
    }

    /// `input` with the lag to one mole, who is named by his place after Pom, from 0.
    pub(super) fn with_lag(input: Input, turn: usize, lag_frames: u32) -> Input {
        input
            .with_field(LAG.0, LAG.1, lag_frames.min(MAX_LAG_FRAMES))
            .with_field(LAG_TURN.0, LAG_TURN.1, turn as u32)
    }

    /// Which mole an input's lag is about.
    pub(super) fn lag_turn(input: Input) -> usize {
        input.field(LAG_TURN.0, LAG_TURN.1) as usize
    }

    /// These controls without the keys and buttons that were already down `before`.
    pub(super) fn pressed_since(self, before: Self) -> Self {
        Self {
            hole: self.hole.filter(|&hole| before.hole != Some(hole)),
            swing: self.swing && !before.swing,
            power: self.power && !before.power,
            ready: self.ready && !before.ready,
            ..self
        }
    }
}
