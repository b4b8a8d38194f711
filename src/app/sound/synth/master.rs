//! The last steps of the mix: a little room around the sound, and a limiter so it can't clip.

use super::{BLOCK_FRAMES, Block, SILENCE};

/// No sample leaves the mixer above this: one decibel under full scale.
pub(super) const CEILING: f32 = 0.89;
/// After a peak, the limiter gives back its gain over about this long.
const RECOVERY_S: f32 = 0.15;

/// Lengths with no common factor, so that echoes don't pile up on one pitch: 30 to 60 ms.
const ECHO_FRAMES: [usize; 4] = [1499, 1889, 2381, 2903];
const FEEDBACK: f32 = 0.68;
const WET: f32 = 0.2;
/// How much of the treble each echo keeps.
const BRIGHTNESS: f32 = 0.4;

/// Four delay lines that feed each other.
pub(super) struct Room([Echo; 4]);

struct Echo {
    samples: Vec<f32>,
    place: usize,
    dulled: f32,
}

impl Echo {
    fn read(&mut self) -> f32 {
        self.dulled += (self.samples[self.place] - self.dulled) * BRIGHTNESS;
        self.dulled
    }

    fn write(&mut self, sample: f32) {
        // A tail left to shrink for ever reaches subnormal numbers, which are very slow.
        self.samples[self.place] = if sample.abs() < 1e-9 { 1e-20 } else { sample };
        self.place = (self.place + 1) % self.samples.len();
    }
}

impl Room {
    pub(super) fn new() -> Self {
        Self(ECHO_FRAMES.map(|frames| Echo {
            samples: vec![0.0; frames],
            place: 0,
            dulled: 0.0,
        }))
    }

    pub(super) fn apply(&mut self, block: &mut Block) {
        let [first, second, third, fourth] = &mut self.0;
        let back = FEEDBACK * 0.5;
        for [left, right] in block {
            let (a, b, c, d) = (first.read(), second.read(), third.read(), fourth.read());
            first.write(*left + back * (a + b + c + d));
            second.write(*right + back * (a - b + c - d));
            third.write(*right + back * (a + b - c - d));
            fourth.write(*left + back * (a - b - c + d));
            *left += WET * 0.5 * (a + c);
            *right += WET * 0.5 * (b + d);
        }
    }
}

/// Holds the sound back by one block, so that the gain is already down when a peak arrives.
pub(super) struct Limiter {
    held: Block,
    /// The most gain that `held` can take.
    held_allows: f32,
    gain: f32,
}

impl Limiter {
    pub(super) fn new() -> Self {
        Self {
            held: SILENCE,
            held_allows: 1.0,
            gain: 1.0,
        }
    }

    pub(super) fn apply(&mut self, block: &mut Block, block_s: f32) {
        let peak = block
            .as_flattened()
            .iter()
            .fold(CEILING, |peak, sample| sample.abs().max(peak));
        let allows = CEILING / peak;
        let recovered = self.gain + (1.0 - self.gain) * block_s / RECOVERY_S;
        let target = recovered.min(allows).min(self.held_allows);
        std::mem::swap(block, &mut self.held);
        let ramp = (target - self.gain) / BLOCK_FRAMES as f32;
        for [left, right] in block {
            self.gain += ramp;
            *left *= self.gain;
            *right *= self.gain;
        }
        (self.gain, self.held_allows) = (target, allows);
    }
}
