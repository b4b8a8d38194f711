//! Where to draw a rival's mallet, whose latest pointers are still on their way.
//!
//! Rollback guesses that the pointer has stopped, so the predicted mallet trails a moving hand and
//! jumps at each packet. This carries the hand's motion on instead, damped, runs the game's own
//! spring after it, and fades out each correction. `benches/lag.rs` measures it.

use crate::sim::molehole::{Mallet, Point, State, Tuning};

/// The share of the hand's speed that is kept from one guessed frame to the next.
const SPEED_KEPT: f32 = 0.86;
/// The same for its acceleration, which says more but is soon wrong.
const ACCELERATION_KEPT: f32 = 0.7;
/// A correction is halved in this time.
const CORRECTION_HALF_LIFE_FRAMES: f32 = 0.6;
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
#[derive(Clone, Copy, Default)]
struct Knowledge {
    phase_frames: i32,
    mallet: Mallet,
    speed: Pair,
    acceleration: Pair,
}

impl Knowledge {
    fn after(&self, confirmed: &State) -> Self {
        let frames = confirmed.phase_frames - self.phase_frames;
        let mut next = Self {
            phase_frames: confirmed.phase_frames,
            mallet: confirmed.mallet,
            ..Self::default()
        };
        if frames > 0 {
            let (from, to) = (pair(self.mallet.target), pair(next.mallet.target));
            next.speed = each(|axis| (to[axis] - from[axis]) / frames as f32);
            next.acceleration = each(|axis| (next.speed[axis] - self.speed[axis]) / frames as f32);
        }
        next
    }

    /// The mallet at a later frame of the same phase.
    fn guess(&self, tuning: &Tuning, phase_frames: i32) -> Mallet {
        let (mut mallet, mut hand) = (self.mallet, pair(self.mallet.target));
        let (mut speed, mut acceleration) = (self.speed, self.acceleration);
        for _ in 0..(phase_frames - self.phase_frames).min(MAX_GUESS_FRAMES) {
            acceleration = acceleration.map(|value| value * ACCELERATION_KEPT);
            speed = each(|axis| {
                let next = speed[axis] * SPEED_KEPT + acceleration[axis];
                // A slowing hand stops at its goal; it doesn't turn back.
                if next * speed[axis] > 0.0 { next } else { 0.0 }
            });
            hand = each(|axis| hand[axis] + speed[axis]);
            let [x, y] = hand.map(|value| (value as i32).clamp(-Point::LIMIT, Point::LIMIT));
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
        if confirmed.phase_frames != earlier.phase_frames {
            self.known = earlier.after(confirmed);
        }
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
