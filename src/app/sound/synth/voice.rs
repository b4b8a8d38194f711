//! Voices: the oscillators that are sounding now.

use std::f32::consts::{FRAC_PI_4, PI, SQRT_2, TAU};

use super::notation::ratio;
use super::patch::{Patch, Pitch, Tone, Wave};
use super::{BLOCK_FRAMES, Block};

/// The voices of one bank, those still waiting for their turn included.
const MAX_VOICES: usize = 160;
/// A decay or release falls by this many e-folds, 40 dB, in its stated time.
const FALL: f32 = 4.6;
/// A voice ends at this fraction of its full level.
const INAUDIBLE: f32 = 0.003;
/// Pitches and cutoffs stay below this fraction of the sample rate.
const HIGHEST: f32 = 0.45;

/// How a patch is played.
#[derive(Clone, Copy)]
pub(super) struct Strike {
    /// What a layer's `x1` means.
    pub(super) note_hz: f32,
    /// Multiplies every pitch.
    pub(super) transpose: f32,
    pub(super) length_s: f32,
    pub(super) gain: f32,
    pub(super) pan: f32,
}

/// Voices that share a volume. It allocates nothing once made.
pub(super) struct Bank {
    voices: Vec<Voice>,
    noise_seed: u32,
}

impl Bank {
    pub(super) fn new() -> Self {
        Self {
            voices: Vec::with_capacity(MAX_VOICES),
            noise_seed: 1,
        }
    }

    /// Starts a patch. When the bank is full, its oldest voices make room.
    pub(super) fn strike(&mut self, patch: &Patch, strike: Strike) {
        for &tone in &patch.tones {
            if self.voices.len() == MAX_VOICES {
                self.voices.remove(0);
            }
            self.noise_seed = self.noise_seed.wrapping_add(0x9e37_79b9);
            self.voices.push(Voice::new(tone, strike, self.noise_seed));
        }
    }

    pub(super) fn clear(&mut self) {
        self.voices.clear();
    }

    /// Adds the next block to `out`. A sample lasts `sample_s`.
    pub(super) fn render(&mut self, out: &mut Block, sample_s: f32, gain: f32) {
        self.voices
            .retain_mut(|voice| voice.render(out, sample_s, gain));
    }
}

struct Voice {
    tone: Tone,
    hz: f32,
    length_s: f32,
    sides: [f32; 2],
    /// Negative while it waits.
    age_s: f32,
    amplitude: f32,
    phase: f32,
    modulator_phase: f32,
    noise: u32,
    filter: [f32; 2],
}

impl Voice {
    fn new(tone: Tone, strike: Strike, noise: u32) -> Self {
        let hz = match tone.pitch {
            Pitch::Hz(hz) => hz,
            Pitch::Harmonic(multiple) => multiple * strike.note_hz,
        };
        // Equal power wherever it is panned, and unchanged in the middle.
        let angle = (strike.pan.clamp(-1.0, 1.0) + 1.0) * FRAC_PI_4;
        let gain = tone.gain * strike.gain * SQRT_2;
        Self {
            tone,
            hz: hz * strike.transpose,
            length_s: strike.length_s,
            sides: [gain * angle.cos(), gain * angle.sin()],
            age_s: -tone.delay_s,
            amplitude: 0.0,
            phase: 0.0,
            modulator_phase: 0.0,
            noise,
            filter: [0.0; 2],
        }
    }

    /// Returns whether there is more to come.
    fn render(&mut self, out: &mut Block, sample_s: f32, gain: f32) -> bool {
        self.age_s += sample_s * BLOCK_FRAMES as f32;
        if self.age_s <= 0.0 {
            return true;
        }
        let level = self.envelope();
        let step = (self.pitch_hz() * sample_s).min(HIGHEST);
        let mut samples = [0.0; BLOCK_FRAMES];
        self.oscillate(&mut samples, step, level);
        if self.tone.wave == Wave::Noise {
            self.filter(&mut samples, step, Pass::Band);
        } else if let Some((open, shut)) = self.tone.lowpass {
            let cutoff = (shut + (open - shut) * level) * sample_s;
            self.filter(&mut samples, cutoff.min(HIGHEST), Pass::Low);
        }

        let (depth, rate) = self.tone.tremolo;
        let tremolo = 1.0 - depth * 0.5 * (1.0 - (TAU * rate * self.age_s).cos());
        let ramp = (level * tremolo * gain - self.amplitude) / BLOCK_FRAMES as f32;
        for (frame, sample) in out.iter_mut().zip(samples) {
            self.amplitude += ramp;
            frame[0] += sample * self.amplitude * self.sides[0];
            frame[1] += sample * self.amplitude * self.sides[1];
        }
        self.age_s < self.tone.attack_s || level > INAUDIBLE
    }

    fn envelope(&self) -> f32 {
        let Tone {
            attack_s,
            hold_s,
            decay_s,
            sustain,
            release_s,
            ..
        } = self.tone;
        let fall = |seconds: f32, span_s: f32| (-FALL * seconds.max(0.0) / span_s).exp();
        let rise = (self.age_s / attack_s).min(1.0);
        let decay = sustain + (1.0 - sustain) * fall(self.age_s - attack_s - hold_s, decay_s);
        let released_s = if sustain > 0.0 {
            self.age_s - self.length_s
        } else {
            0.0
        };
        rise * decay * fall(released_s, release_s)
    }

    fn pitch_hz(&self) -> f32 {
        let Tone {
            slide: (distance, span_s),
            vibrato: (depth, rate),
            ..
        } = self.tone;
        let slide = distance * (self.age_s / span_s).min(1.0);
        // A held note starts straight and then sings, as a player's would.
        let onset = if self.tone.sustain > 0.0 {
            (self.age_s * 4.0).min(1.0)
        } else {
            1.0
        };
        self.hz * ratio(slide + depth * onset * (TAU * rate * self.age_s).sin())
    }

    /// `step` is the pitch in cycles a sample.
    fn oscillate(&mut self, samples: &mut [f32; BLOCK_FRAMES], step: f32, level: f32) {
        let (fm_depth, fm_multiple) = self.tone.fm;
        // Narrow bands pass less of the noise, so they are fed more.
        let noise_gain = (0.2 * self.tone.q / step).sqrt() / i32::MAX as f32;
        for sample in samples {
            let phase = self.phase;
            *sample = match self.tone.wave {
                Wave::Sine if fm_depth == 0.0 => (TAU * phase).sin(),
                Wave::Sine => {
                    self.modulator_phase = (self.modulator_phase + step * fm_multiple) % 1.0;
                    (TAU * phase + fm_depth * level * (TAU * self.modulator_phase).sin()).sin()
                }
                Wave::Triangle => 1.0 - 4.0 * (wrap(phase + 0.25) - 0.5).abs(),
                Wave::Square => saw(phase, step) - saw(wrap(phase + 0.5), step),
                Wave::Pulse => saw(phase, step) - saw(wrap(phase + 0.25), step),
                Wave::Saw => saw(phase, step),
                Wave::Noise => {
                    self.noise = self
                        .noise
                        .wrapping_mul(1_664_525)
                        .wrapping_add(1_013_904_223);
                    self.noise as i32 as f32 * noise_gain
                }
            };
            self.phase = wrap(phase + step);
        }
    }

    /// A state-variable filter in its trapezoidal form, which is stable at any cutoff.
    fn filter(&mut self, samples: &mut [f32; BLOCK_FRAMES], cutoff: f32, pass: Pass) {
        let (slope, damping) = ((PI * cutoff).tan(), 1.0 / self.tone.q);
        let scale = 1.0 / (1.0 + slope * (slope + damping));
        let [mut first, mut second] = self.filter;
        for sample in samples {
            let band = scale * (first + slope * (*sample - second));
            let low = second + slope * band;
            (first, second) = (2.0 * band - first, 2.0 * low - second);
            *sample = match pass {
                Pass::Low => low,
                Pass::Band => band * damping,
            };
        }
        self.filter = [first, second];
    }
}

#[derive(Clone, Copy)]
enum Pass {
    Low,
    Band,
}

fn wrap(phase: f32) -> f32 {
    if phase >= 1.0 { phase - 1.0 } else { phase }
}

/// A sawtooth with its jump rounded over two samples, or high notes would alias.
fn saw(phase: f32, step: f32) -> f32 {
    let sharp = 2.0 * phase - 1.0;
    if phase < step {
        let left = 1.0 - phase / step;
        sharp + left * left
    } else if phase > 1.0 - step {
        let gone = 1.0 + (phase - 1.0) / step;
        sharp - gone * gone
    } else {
        sharp
    }
}
