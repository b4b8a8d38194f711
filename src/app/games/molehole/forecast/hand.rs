//! Where a hand is going, from where it has been.
//!
//! The guess is a weighted sum of a few clues. The weights start at those that suit people with a
//! mouse, and are fitted to this hand as it moves, by recursive least squares: a stick, a finger and
//! a bot each move in their own way. Lengths are in hole spacings.

use std::array;

use crate::app::gfx::Vec2;

const CLUES: usize = 5;
/// A least-squares fit to people's traces, in the order of [`Hand::clues`].
const USUAL_WEIGHTS: [f32; CLUES] = [0.69, 0.23, -0.67, 0.5, 0.47];
/// How readily the weights leave those. About five reaches count as much as they do.
const DOUBT: f32 = 1.0;
/// The clues tell how far the hand moves in this many frames.
const LEAD_FRAMES: usize = 3;
/// The share of its speed that a hand keeps from one frame to the next, once it is out of sight.
const SPEED_KEPT: f32 = 0.75;
/// The places that the clues are read from.
const CLUE_PLACES: usize = 6;
/// No hand starts this fast. It is a key or a tap, which is already where it is going.
const JUMP: f32 = 0.7;

type Weights = [f32; CLUES];

#[derive(Clone, Copy)]
pub struct Hand {
    /// One for each frame, newest first.
    places: [Vec2; CLUE_PLACES + LEAD_FRAMES],
    weights: Weights,
    /// The weights' covariance.
    doubt: [Weights; CLUES],
}

impl Hand {
    /// An unknown hand, at rest.
    pub fn at(place: Vec2) -> Self {
        let row = |row| array::from_fn(|column| if row == column { DOUBT } else { 0.0 });
        Self {
            places: [place; _],
            weights: USUAL_WEIGHTS,
            doubt: array::from_fn(row),
        }
    }

    /// Takes in where the hand is, `frames` after it was last seen.
    pub fn follow(&mut self, place: Vec2, frames: i32) {
        let from = self.places[0];
        let is_jump = self.places[1..3] == [from; 2] && from.distance(place) > JUMP;
        if is_jump || frames as usize > CLUE_PLACES {
            self.places.fill(place);
            return;
        }
        for frames_ago in (0..frames).rev() {
            self.places.rotate_right(1);
            self.places[0] = place + (from - place) * (frames_ago as f32 / frames as f32);
            let clues = Self::clues(&self.places[LEAD_FRAMES..]);
            let moved = self.places[0] - self.places[LEAD_FRAMES];
            for axis in 0..2 {
                self.learn(clues.map(|clue| clue[axis]), moved[axis]);
            }
        }
    }

    /// Where it will be in each of the coming frames.
    pub fn path(&self) -> impl Iterator<Item = Vec2> {
        let clues = Self::clues(&self.places).into_iter().zip(self.weights);
        let lead: Vec2 = clues.map(|(clue, weight)| clue * weight).sum();
        let whole_way = lead / (1.0 - SPEED_KEPT.powi(LEAD_FRAMES as i32));
        let from = self.places[0];
        (1..).map(move |frame| from + whole_way * (1.0 - SPEED_KEPT.powi(frame)))
    }

    fn clues(places: &[Vec2]) -> [Vec2; CLUES] {
        let [now, before, older, oldest] = steps(places);
        let speed = now.length();
        [
            now,
            before,
            (before + older + oldest) / 3.0,
            // A slow hand has further to go for its speed than a fast one.
            now.normalize_or_zero() * speed.sqrt(),
            // A hand that is leaving the board stops sooner than one that is crossing it.
            -places[0] * speed,
        ]
    }

    fn learn(&mut self, clues: Weights, moved: f32) {
        let dot = |row: Weights| row.iter().zip(clues).map(|(a, b)| a * b).sum::<f32>();
        let spread = self.doubt.map(dot);
        let gain = spread.map(|it| it / (1.0 + dot(spread)));
        let error = moved - dot(self.weights);
        self.weights = array::from_fn(|row| self.weights[row] + gain[row] * error);
        for (row, gain) in self.doubt.iter_mut().zip(gain) {
            *row = array::from_fn(|column| row[column] - gain * spread[column]);
        }
    }
}

/// The last four steps, newest first. A pointer often repeats its place for a frame and then makes
/// up for it, so one still frame is no stop.
fn steps(places: &[Vec2]) -> [Vec2; 4] {
    let mut steps: [Vec2; CLUE_PLACES - 1] = array::from_fn(|ago| places[ago] - places[ago + 1]);
    for ago in (1..steps.len() - 1).rev() {
        if steps[ago] == Vec2::ZERO && steps[ago + 1] != Vec2::ZERO {
            let half = steps[ago - 1] / 2.0;
            steps[ago - 1..=ago].fill(half);
        }
    }
    let skipped = usize::from(steps[0] == Vec2::ZERO);
    array::from_fn(|ago| steps[ago + skipped])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hand_through(xs: impl IntoIterator<Item = f32>) -> Hand {
        let mut hand = Hand::at(Vec2::ZERO);
        xs.into_iter().for_each(|x| hand.follow(Vec2::X * x, 1));
        hand
    }

    /// How far it is expected to go in five frames.
    fn lead(hand: &Hand) -> f32 {
        (hand.path().nth(4).unwrap() - hand.places[0]).x
    }

    #[test]
    fn one_repeated_place_is_no_stop_and_two_are() {
        let steady = lead(&hand_through([0.1, 0.2, 0.3, 0.4, 0.5]));
        assert!(steady > 0.1);
        for repeating in [[0.1, 0.2, 0.3, 0.4, 0.4], [0.1, 0.2, 0.3, 0.3, 0.5]] {
            let share = lead(&hand_through(repeating)) / steady;
            assert!((0.8..1.25).contains(&share), "{repeating:?}: {share}");
        }
        assert!(lead(&hand_through([0.1, 0.2, 0.3, 0.3, 0.3])) <= 0.0);
    }

    #[test]
    fn a_key_or_a_tap_is_not_carried_on() {
        assert_eq!(lead(&hand_through([1.0])), 0.0);
        assert_eq!(lead(&hand_through([1.0, 1.0, 1.0, -1.0, -1.0])), 0.0);
    }

    #[test]
    fn a_hand_that_always_stops_dead_is_soon_carried_on_less() {
        let flick = [0.4, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0];
        let there_and_back = flick.into_iter().chain(flick.map(|x| 1.0 - x));
        let practised = there_and_back.cycle().take(16 * 10).chain([0.4, 1.0]);
        let at_first = lead(&hand_through([0.4, 1.0]));
        assert!(lead(&hand_through(practised)).abs() < at_first / 2.0);
    }
}
