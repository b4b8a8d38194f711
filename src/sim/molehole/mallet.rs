//! The mallet's motion: a damped spring towards the pointer (M7).

use bytemuck::{Pod, Zeroable};
use serde::Serialize;

use super::{Point, Tuning};

/// Pom's mallet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Mallet {
    /// Where a blow would land now.
    pub position: Point,
    /// How far it moved in the last frame.
    pub velocity: Point,
    /// Where it is heading: the latest pointer.
    pub target: Point,
    /// The time until the blow, during a swing.
    pub wind_up_frames: i32,
    /// The time until it can swing again, after a blow.
    pub recovery_frames: i32,
}

impl Mallet {
    /// Moves for one frame, towards `pointer` or else its old target.
    pub fn follow(&mut self, tuning: &Tuning, pointer: Option<Point>) {
        self.target = pointer.unwrap_or(self.target);
        let spring = |position: &mut i32, velocity: &mut i32, target: i32| {
            let from = i64::from(*position);
            let pull = (i64::from(target) - from) * i64::from(tuning.spring_percent);
            let coast = i64::from(*velocity) * i64::from(100 - tuning.damping_percent);
            let limit = i64::from(Point::LIMIT);
            let to = (from + (pull + coast) / 100).clamp(-limit, limit);
            (*position, *velocity) = (to as i32, (to - from) as i32);
        };
        spring(&mut self.position.x, &mut self.velocity.x, self.target.x);
        spring(&mut self.position.y, &mut self.velocity.y, self.target.y);
    }
}
