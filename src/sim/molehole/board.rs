//! The board's geometry (M1): nine holes, numbered like a keypad.

use bytemuck::{Pod, Zeroable};
use serde::Serialize;

/// A place on the board, from its centre, with `x` to the right and `y` downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Point {
    /// To the right.
    pub x: i32,
    /// Downwards.
    pub y: i32,
}

impl Point {
    /// The distance between neighbouring holes: fine enough that the spring's rounding is unseen.
    pub const SPACING: i32 = 1 << 14;
    /// The grain of a pointer in an input.
    pub const POINTER_STEP: i32 = Self::SPACING / 64;
    /// How far from the centre a pointer or the mallet can go, on each axis.
    pub const LIMIT: i32 = 127 * Self::POINTER_STEP;

    /// The nearest hole whose centre is within `reach_percent` of a spacing, if any.
    pub fn hole_within(self, reach_percent: i32) -> Option<Hole> {
        let reach = i64::from(Self::SPACING) * i64::from(reach_percent) / 100;
        let distance = |hole: &Hole| self.squared_distance(hole.centre());
        let nearest = Hole::ALL.into_iter().min_by_key(distance);
        nearest.filter(|hole| distance(hole) <= reach * reach)
    }

    /// The square of the distance to `other`.
    pub fn squared_distance(self, other: Self) -> i64 {
        let square = |from: i32, to: i32| (i64::from(to) - i64::from(from)).saturating_pow(2);
        square(self.x, other.x).saturating_add(square(self.y, other.y))
    }
}

/// One of the nine holes. Its number is its key: 7 is at the top left, 3 at the bottom right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Hole(u8);

impl Hole {
    /// Every hole, by number.
    pub const ALL: [Self; 9] = {
        let mut holes = [Self(1); 9];
        let mut index = 0;
        while index < holes.len() {
            holes[index] = Self(index as u8 + 1);
            index += 1;
        }
        holes
    };
    /// The hole in the middle.
    pub const CENTRE: Self = Self(5);
    /// The holes of the factory's belt at which a treat grows.
    pub const MACHINES: [Self; 2] = [Self(8), Self(2)];
    /// Where several moles start a round.
    pub(super) const STARTS: [Self; 3] = [Self(4), Self(6), Self(2)];

    /// The hole with this number, from 1 to 9.
    pub fn numbered(number: u32) -> Option<Self> {
        (1..=9).contains(&number).then_some(Self(number as u8))
    }

    /// The hole in this direction from the centre; only the signs count.
    pub fn towards(right: i32, down: i32) -> Self {
        Self((5 + right.signum() - 3 * down.signum()) as u8)
    }

    /// The number on the hole, and of its key.
    pub fn number(self) -> u32 {
        u32::from(self.0)
    }

    /// The hole's place in [`Hole::ALL`].
    pub fn index(self) -> usize {
        usize::from(self.0 - 1)
    }

    /// Where the factory's belt takes a treat from here: clockwise, and nowhere from the centre.
    pub fn next_on_belt(self) -> Self {
        Self([4, 1, 2, 7, 5, 3, 8, 9, 6][self.index()])
    }

    /// The middle of the hole.
    pub fn centre(self) -> Point {
        let index = i32::from(self.0 - 1);
        Point {
            x: (index % 3 - 1) * Point::SPACING,
            y: (1 - index / 3) * Point::SPACING,
        }
    }
}

/// A set of holes, with hole 1 in the lowest bit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(transparent)]
pub struct Holes(u32);

impl Holes {
    /// No hole.
    pub const NONE: Self = Self(0);
    /// Every hole.
    pub const ALL: Self = Self(0o777);
    /// The rows, from the front.
    pub const ROWS: [Self; 3] = [Self(0o007), Self(0o070), Self(0o700)];

    /// The holes in the set, by number.
    pub fn iter(self) -> impl Iterator<Item = Hole> {
        Hole::ALL
            .into_iter()
            .filter(move |&hole| self.contains(hole))
    }

    /// Whether `hole` is in the set.
    pub fn contains(self, hole: Hole) -> bool {
        self.0 & 1 << hole.index() != 0
    }

    /// How many holes are in the set.
    pub fn count(self) -> i32 {
        self.0.count_ones() as i32
    }

    pub(super) fn insert(&mut self, hole: Hole) {
        self.0 |= 1 << hole.index();
    }

    pub(super) fn remove(&mut self, hole: Hole) {
        self.0 &= !(1 << hole.index());
    }
}
