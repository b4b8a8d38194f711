//! The film of ghosts (G5): who is in it, and where each is drawn at any frame.
//!
//! A ghost enters when the one before is half way across, and each way has a lane of its own close
//! to the middle of the screen. So whoever crosses a lane has left it before the next ghost gets
//! there, and no ghost ever hides another (G8), with no need to search for a clear path.

use bytemuck::{Pod, Zeroable};
use serde::Serialize;

use super::Direction;
use super::state::HIDDEN;

/// Room for the last hard parade at the largest tuning.
pub(crate) const MAX_GHOSTS: usize = 20;

/// The width and height of the film.
pub(crate) const SCREEN_PX: [i32; 2] = [1280, 720];

/// A ghost and its prop are drawn within a square of this side.
pub(crate) const GHOST_SIZE_PX: i32 = 180;

/// How far the lanes lie from the middle: just enough for two ghosts to pass.
const LANE_PX: i32 = GHOST_SIZE_PX / 2;

/// One of the things in which ghosts differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Feature {
    Kind,
    /// A colour together with its pattern (G6).
    Colour,
    /// What a ghost wears or carries.
    Prop,
    /// A [`Direction`].
    Way,
}

impl Feature {
    pub const ALL: [Self; 4] = [Self::Kind, Self::Colour, Self::Prop, Self::Way];

    /// The feature's values are the numbers below this.
    pub const fn values(self) -> u8 {
        match self {
            Self::Way => 4,
            _ => 6,
        }
    }
}

/// One ghost's value of each [`Feature`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub(crate) struct Ghost {
    pub kind: u8,
    pub colour: u8,
    pub prop: u8,
    pub way: u8,
}

impl Ghost {
    /// In place of a ghost that the viewer can't see.
    pub const UNSEEN: Self = Self::from_features([HIDDEN; 4]);

    pub const fn from_features([kind, colour, prop, way]: [u8; 4]) -> Self {
        Self {
            kind,
            colour,
            prop,
            way,
        }
    }

    pub fn feature(self, feature: Feature) -> u8 {
        [self.kind, self.colour, self.prop, self.way][feature as usize]
    }
}

/// A ghost as it is drawn in one frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sprite {
    pub ghost: Ghost,
    /// From the film's top left corner.
    pub centre_px: [i32; 2],
}

/// The ghosts of one round, in the order in which they enter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub(crate) struct Parade {
    pub ghosts: [Ghost; MAX_GHOSTS],
    /// From one ghost's entrance to the next, and half the time that each takes to cross.
    pub gap_frames: u16,
    pub(super) count: u8,
    /// Whether ghosts keep to their left (1) or their right (0).
    pub(super) keeps_left: u8,
}

impl Parade {
    pub fn count(&self) -> usize {
        usize::from(self.count).min(MAX_GHOSTS)
    }

    /// The film's length.
    pub fn frames(&self) -> i32 {
        self.midway_frame(self.count())
    }

    /// The frame in which a ghost is in the middle of the screen.
    pub fn midway_frame(&self, index: usize) -> i32 {
        (index as i32 + 1) * self.gap()
    }

    /// All that is drawn in a frame.
    pub fn sprites(&self, frame: i32) -> impl Iterator<Item = Sprite> {
        self.on_screen(frame)
            .map(move |index| self.sprite(index, frame))
    }

    /// The ghosts that a frame shows, by their place in the parade.
    pub fn on_screen(&self, frame: i32) -> std::ops::Range<usize> {
        let newest = (frame.max(0) / self.gap()) as usize;
        newest.saturating_sub(1).min(self.count())..(newest + 1).min(self.count())
    }

    /// Where a ghost is in a frame.
    pub fn sprite(&self, index: usize, frame: i32) -> Sprite {
        let ghost = self.ghosts[index];
        let [x, y] = match Direction::from_index(ghost.way) {
            Direction::Up => [0, -1],
            Direction::Left => [-1, 0],
            Direction::Right => [1, 0],
            Direction::Down => [0, 1],
        };
        let [width, height] = SCREEN_PX;
        let half_path = (if x == 0 { height } else { width } + GHOST_SIZE_PX) / 2;
        let since_midway = frame.saturating_sub(self.midway_frame(index));
        let ahead = half_path * since_midway.clamp(-self.gap(), self.gap()) / self.gap();
        let aside = if self.keeps_left == 0 {
            LANE_PX
        } else {
            -LANE_PX
        };
        Sprite {
            ghost,
            centre_px: [
                width / 2 + x * ahead - y * aside,
                height / 2 + y * ahead + x * aside,
            ],
        }
    }

    pub(super) fn ghost_enters(&self, frame: i32) -> bool {
        frame % self.gap() == 1 && frame / self.gap() < self.count() as i32
    }

    fn gap(&self) -> i32 {
        i32::from(self.gap_frames.max(1))
    }
}
