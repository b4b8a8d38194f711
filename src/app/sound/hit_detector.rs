//! Finds MoleHole's hits in a recording. The end-to-end tests listen with it too.

use std::f32::consts::TAU;

/// The pure tone that the `mole-hit` patch holds, and nothing else does.
const HIT_HZ: f32 = 3136.0;
/// Long enough to tell that tone from a swing's noise, and shorter than the tone.
const WINDOW_S: f32 = 0.06;
/// The tone is heard above this amplitude, and over once it is under half of it.
const THRESHOLD: f32 = 0.06;

/// The time of each hit in mono `samples`, in seconds.
pub fn hits(samples: &[f32], rate_hz: f32) -> Vec<f32> {
    let length = (WINDOW_S * rate_hz) as usize;
    let hop = length / 3;
    let (mut hits, mut ringing) = (Vec::new(), false);
    for (index, window) in samples.windows(length).step_by(hop).enumerate() {
        let level = amplitude(window, HIT_HZ / rate_hz);
        if level > THRESHOLD && !ringing {
            hits.push((index * hop) as f32 / rate_hz);
        }
        ringing = level > if ringing { THRESHOLD / 2.0 } else { THRESHOLD };
    }
    hits
}

/// The amplitude of one frequency, in cycles a sample, by Goertzel's recurrence.
fn amplitude(window: &[f32], frequency: f32) -> f32 {
    let coupling = 2.0 * (TAU * frequency).cos();
    let (mut last, mut before) = (0.0, 0.0);
    for sample in window {
        (last, before) = (sample + coupling * last - before, last);
    }
    let power = last * last + before * before - coupling * last * before;
    2.0 * power.max(0.0).sqrt() / window.len() as f32
}
