//! Where to draw a rival's mallet, whose latest pointers are still on their way.
//!
//! Rollback guesses that the pointer has stopped, so the predicted mallet trails a moving hand and
//! jumps at each packet. This guesses the hand's path instead, runs the game's own spring after it,
//! and fades out each correction. `benches/forecast` measures it.

mod hand;

use crate::app::gfx::Vec2;
use crate::sim::molehole::{Mallet, Point, State, Tuning};
use hand::Hand;

/// A correction is halved in this time.
const CORRECTION_HALF_LIFE_FRAMES: f32 = 0.45;
/// Beyond this a guess is worse than none.
const MAX_GUESS_FRAMES: i32 = 30;

/// A place or a motion on the board, in the rules' units.
pub type Pair = [f32; 2];

/// A point of the rules, ready for fractions.
pub fn pair(point: Point) -> Pair {
    [point.x as f32, point.y as f32]
}

fn each(value: impl Fn(usize) -> f32) -> Pair {
    [value(0), value(1)]
}

/// What is known of the mallet and the hand at the latest confirmed frame.
#[derive(Clone, Copy)]
struct Knowledge {
    phase_frames: i32,
    mallet: Mallet,
    hand: Hand,
}

impl Default for Knowledge {
    fn default() -> Self {
        Self {
            phase_frames: 0,
            mallet: Mallet::default(),
            hand: Hand::at(Vec2::ZERO),
        }
    }
}

impl Knowledge {
    fn follow(&mut self, confirmed: &State) {
        let place = Vec2::from(pair(confirmed.mallet.target)) / Point::SPACING as f32;
        match confirmed.phase_frames.saturating_sub(self.phase_frames) {
            // In a new phase the gavel may have changed hands.
            ..0 => self.hand = Hand::at(place),
            frames => self.hand.follow(place, frames),
        }
        (self.phase_frames, self.mallet) = (confirmed.phase_frames, confirmed.mallet);
    }

    /// The mallet at a later frame of the same phase.
    fn guess(&self, tuning: &Tuning, phase_frames: i32) -> Mallet {
        let frames = (phase_frames.saturating_sub(self.phase_frames)).clamp(0, MAX_GUESS_FRAMES);
        let mut mallet = self.mallet;
        for place in self.hand.path().take(frames as usize) {
            let on_board = |value: f32| (value as i32).clamp(-Point::LIMIT, Point::LIMIT);
            let [x, y] = (place * Point::SPACING as f32).to_array().map(on_board);
            mallet.follow(tuning, Some(Point { x, y }));
        }
        mallet
    }
}

/// The drawn position of a mallet that is steered from another machine.
#[derive(Default)]
pub struct Forecast {
    known: Knowledge,
    /// How far the drawn mallet still is from the best guess.
    correction: Pair,
    mallet: Mallet,
}

impl Forecast {
    /// Takes in the states of a drawn frame, `elapsed_frames` after the last.
    pub fn update(
        &mut self,
        tuning: &Tuning,
        predicted: &State,
        confirmed: &State,
        elapsed_frames: f32,
    ) {
        let earlier = self.known;
        self.known.follow(confirmed);
        let frame = predicted.phase_frames;
        let is_guess = predicted.phase() == confirmed.phase() && frame > confirmed.phase_frames;
        if !is_guess || earlier.phase_frames > confirmed.phase_frames {
            (self.mallet, self.correction) = (predicted.mallet, Pair::default());
            return;
        }
        self.mallet = self.known.guess(tuning, frame);
        let was = pair(earlier.guess(tuning, frame).position);
        let now = pair(self.mallet.position);
        let kept = 0.5_f32.powf(elapsed_frames / CORRECTION_HALF_LIFE_FRAMES);
        self.correction = each(|axis| (self.correction[axis] + was[axis] - now[axis]) * kept);
    }

    /// Where to draw, `blend` of the way from the frame before the predicted one to it.
    pub fn position(&self, blend: f32) -> Pair {
        let (position, velocity) = (pair(self.mallet.position), pair(self.mallet.velocity));
        each(|axis| position[axis] - velocity[axis] * (1.0 - blend) + self.correction[axis])
    }
}
