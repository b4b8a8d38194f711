//! The arena's ground plan, whose origin is its middle. The classic yard mirrors across `x = 0`
//! (G1, G11), and a party's boards are the same after a quarter turn (G30, G35).

use super::state::Gadget;
use super::vector::UNIT;
use super::{Board, Direction, PIXEL, Tuning, Vector};
use crate::sim::{MAX_SLOTS, Slot};

pub(crate) const BODY_RADIUS: i32 = 30 * PIXEL;

/// Half the thickness of an Ecto-wall.
pub(crate) const WALL_RADIUS: i32 = 10 * PIXEL;

/// From a hunter's centre to the middle of their Ecto-wall.
pub(crate) const WALL_DISTANCE: i32 = BODY_RADIUS + WALL_RADIUS + 6 * PIXEL;

/// From the middle of a party's board to the centre of each platform.
pub(crate) const PLATFORM_DISTANCE: i32 = 170 * PIXEL;

/// A party's starts, clockwise from the top left.
const CORNERS: [Vector; 4] = [
    Vector::from_px(-235, -235),
    Vector::from_px(235, -235),
    Vector::from_px(235, 235),
    Vector::from_px(-235, 235),
];

// There is room for a body between any two solids, and between each and the fence, so no board has
// a crevice to be wedged in.
const CLASSIC_TOMBS: [Solid; 4] = in_each_quarter(Vector::from_px(262, 136), 20, 26);
const CLASSIC_CYPRESSES: [Solid; 4] = in_each_quarter(Vector::from_px(458, 172), 0, 28);
const ROUND_TOMBS: [Solid; 4] = in_each_quarter(Vector::from_px(135, 135), 0, 26);
const CAROUSEL_POLE: [Solid; 1] = [lying(Vector::ZERO, 0, 40)];

/// Everything within `radius` of a line segment.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Solid {
    pub centre: Vector,
    /// The segment's direction.
    pub axis: Vector,
    pub half_length: i32,
    pub radius: i32,
}

const fn lying(centre: Vector, half_length_px: i32, radius_px: i32) -> Solid {
    Solid {
        centre,
        axis: Vector::new(UNIT, 0),
        half_length: half_length_px * PIXEL,
        radius: radius_px * PIXEL,
    }
}

const fn in_each_quarter(
    Vector { x, y }: Vector,
    half_length_px: i32,
    radius_px: i32,
) -> [Solid; 4] {
    [
        lying(Vector::new(-x, -y), half_length_px, radius_px),
        lying(Vector::new(x, -y), half_length_px, radius_px),
        lying(Vector::new(-x, y), half_length_px, radius_px),
        lying(Vector::new(x, y), half_length_px, radius_px),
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

/// The ground of one match in one frame: see [`State::ground`](super::State::ground).
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ground {
    /// A party's board, or `None` for the classic yard.
    pub board: Option<Board>,
    /// From the middle to the fence.
    pub half_size: Vector,
    /// Only yards have these. A party's are round.
    pub tombs: &'static [Solid],
    /// The classic yard's cypresses, or the carousel's pole.
    pub posts: &'static [Solid],
    /// The direction from a board's middle to the platform of [`Direction::Up`].
    pub spoke: Vector,
    /// Each slot's place in `CORNERS`.
    corners: [u8; MAX_SLOTS],
}

impl Ground {
    /// Straight up: where `spoke` points until a carousel turns.
    pub const UNTURNED: Vector = Vector::new(0, -UNIT);

    pub const CLASSIC: Self = Self {
        board: None,
        half_size: Vector::from_px(560, 276),
        tombs: &CLASSIC_TOMBS,
        posts: &CLASSIC_CYPRESSES,
        spoke: Self::UNTURNED,
        corners: [0; MAX_SLOTS],
    };

    pub(super) fn of(board: Board, spoke: Vector, corners: [u8; MAX_SLOTS]) -> Self {
        let (tombs, posts): (&[Solid], &[Solid]) = match board {
            Board::Yard => (&ROUND_TOMBS, &[]),
            Board::Pond => (&[], &[]),
            Board::Carousel => (&[], &CAROUSEL_POLE),
        };
        Self {
            board: Some(board),
            half_size: Vector::from_px(300, 300),
            tombs,
            posts,
            spoke,
            corners,
        }
    }

    /// All that stands on the ground, and these Ecto-walls.
    pub fn solids<'a>(&self, walls: &'a [Solid]) -> impl Iterator<Item = &'a Solid> + use<'a> {
        self.tombs.iter().chain(self.posts).chain(walls)
    }

    /// The nearest position at which a body is inside the fence.
    pub fn within_fence(&self, position: Vector) -> Vector {
        let Vector { x, y } = self.half_size - Vector::new(BODY_RADIUS, BODY_RADIUS);
        Vector::new(position.x.clamp(-x, x), position.y.clamp(-y, y))
    }

    /// Whether a body at `position` is inside the fence and clear of every solid.
    pub fn is_free(&self, position: Vector, walls: &[Solid]) -> bool {
        self.within_fence(position) == position
            && !self.solids(walls).any(|solid| solid.blocks(position))
    }

    /// Where a slot's hunter starts this question.
    pub fn start(&self, slot: Slot) -> Vector {
        match self.board {
            None => Vector::from_px([-440, 440][slot.index() % 2], 0),
            Some(_) => CORNERS[usize::from(self.corners[slot.index()]) % CORNERS.len()],
        }
    }

    /// The direction from the middle towards a slot's start.
    pub(super) fn homeward(&self, slot: Slot) -> Vector {
        self.start(slot).direction().unwrap_or(Self::UNTURNED)
    }

    /// The centre of the platform that a direction picks.
    pub fn platform(&self, direction: Direction) -> Vector {
        if self.board.is_none() {
            return Vector::from_px(0, [-204, -68, 68, 204][direction as usize]);
        }
        let up = self.spoke.times(PLATFORM_DISTANCE);
        [up, -up.turned(), up.turned(), -up][direction as usize]
    }

    /// The nearest platform, if its centre is within `radius` of a position.
    pub fn platform_within(&self, radius: i32, position: Vector) -> Option<Direction> {
        let apart = |&platform: &_| position - self.platform(platform);
        let near = (Direction::ALL.into_iter()).filter(|it| apart(it).is_shorter_than(radius));
        near.min_by_key(|it| apart(it).length_squared())
    }

    /// How much of the way to the stick's speed a hunter gets in a frame, and how much of its
    /// speed a thrown one loses.
    pub fn grip_and_slide_percent(&self, tuning: &Tuning) -> (i32, i32) {
        match self.board {
            Some(Board::Pond) => (tuning.ice_grip_percent, tuning.ice_slide_percent),
            _ => (tuning.grip_percent, tuning.slide_percent),
        }
    }
}
