//! The arena's ground plan (G1, G11). The origin is its middle, and it mirrors across `x = 0`.

use super::state::Gadget;
use super::vector::UNIT;
use super::{Direction, PIXEL, Tuning, Vector};
use crate::sim::Seat;

pub(crate) const BODY_RADIUS: i32 = 30 * PIXEL;

/// From the middle to the fence.
pub(crate) const HALF_SIZE: Vector = Vector::from_px(560, 276);

/// Half the thickness of an Ecto-wall.
pub(crate) const WALL_RADIUS: i32 = 10 * PIXEL;

/// From a hunter's centre to the middle of their Ecto-wall.
pub(crate) const WALL_DISTANCE: i32 = BODY_RADIUS + WALL_RADIUS + 6 * PIXEL;

/// Everything within `radius` of a line segment.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Solid {
    pub centre: Vector,
    /// The segment's direction.
    pub axis: Vector,
    pub half_length: i32,
    pub radius: i32,
}

/// There is room for a body between any two solids, and between each and the fence, so the yard
/// has no crevice to be wedged in.
pub(crate) const TOMBS: [Solid; 4] = in_each_quarter(Vector::from_px(262, 136), 20, 26);
pub(crate) const CYPRESSES: [Solid; 4] = in_each_quarter(Vector::from_px(458, 172), 0, 28);

const fn in_each_quarter(
    Vector { x, y }: Vector,
    half_length_px: i32,
    radius_px: i32,
) -> [Solid; 4] {
    let solid = Solid {
        centre: Vector::new(x, y),
        axis: Vector::new(UNIT, 0),
        half_length: half_length_px * PIXEL,
        radius: radius_px * PIXEL,
    };
    [
        Solid {
            centre: Vector::new(-x, -y),
            ..solid
        },
        Solid {
            centre: Vector::new(x, -y),
            ..solid
        },
        Solid {
            centre: Vector::new(-x, y),
            ..solid
        },
        solid,
    ]
}

impl Solid {
    /// An Ecto-wall, while it stands.
    pub fn wall(tuning: &Tuning, wall: &Gadget) -> Option<Self> {
        wall.is_out().then(|| Self {
            centre: wall.position,
            axis: wall.facing.turned(),
            half_length: tuning.wall_length_px * PIXEL / 2,
            radius: WALL_RADIUS,
        })
    }

    /// From the nearest point of the segment to `position`.
    pub fn offset(&self, position: Vector) -> Vector {
        let offset = position - self.centre;
        let along = offset
            .along(self.axis)
            .clamp(-self.half_length, self.half_length);
        offset - self.axis.times(along)
    }

    /// Whether a body at `position` would overlap this.
    pub fn blocks(&self, position: Vector) -> bool {
        let clearance = self.radius + BODY_RADIUS;
        // The first test is much the cheaper, and nearly always settles it.
        (position - self.centre).is_shorter_than(clearance + self.half_length + PIXEL)
            && self.offset(position).is_shorter_than(clearance)
    }
}

/// The tombs and trees, and a wall if there is one.
pub(crate) fn solids(wall: Option<&Solid>) -> impl Iterator<Item = &Solid> {
    TOMBS.iter().chain(&CYPRESSES).chain(wall)
}

/// The nearest position at which a body is inside the fence.
pub(crate) fn within_fence(position: Vector) -> Vector {
    let Vector { x, y } = HALF_SIZE - Vector::new(BODY_RADIUS, BODY_RADIUS);
    Vector::new(position.x.clamp(-x, x), position.y.clamp(-y, y))
}

/// Whether a body at `position` is inside the fence and clear of every solid.
pub(super) fn is_free(position: Vector, wall: Option<&Solid>) -> bool {
    within_fence(position) == position && !solids(wall).any(|solid| solid.blocks(position))
}

/// The direction from the mirror axis towards a seat's start.
pub(super) fn homeward(seat: Seat) -> Vector {
    Vector::new([-UNIT, UNIT][seat.index()], 0)
}

pub(super) fn start(seat: Seat) -> Vector {
    homeward(seat).times(440 * PIXEL)
}

/// The centre of the platform that a direction picks.
pub(crate) fn platform(direction: Direction) -> Vector {
    Vector::from_px(0, [-204, -68, 68, 204][direction as usize])
}

pub(crate) fn platform_radius(tuning: &Tuning) -> i32 {
    BODY_RADIUS * tuning.platform_radius_percent / 100
}

/// The platform that a hunter's centre is on.
pub(crate) fn platform_under(tuning: &Tuning, position: Vector) -> Option<Direction> {
    let is_under = |&direction: &Direction| {
        (position - platform(direction)).is_shorter_than(platform_radius(tuning))
    };
    Direction::ALL.into_iter().find(is_under)
}
