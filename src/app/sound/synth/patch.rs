//! Patches: an instrument or an effect, described as a few layers of simple tones.
//!
//! The format is in `docs/sound-and-art.md`.

use super::notation::{NotationError, Source, key, key_hz, number, positive, setting};

/// A patch with its layers' lists and repeats spelled out.
#[derive(Clone, Debug, Default)]
pub(super) struct Patch {
    pub(super) tones: Vec<Tone>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wave {
    Sine,
    Triangle,
    Square,
    /// High for a quarter of its cycle: thinner than a square.
    Pulse,
    Saw,
    /// A band of noise around the pitch.
    Noise,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Pitch {
    Hz(f32),
    /// A multiple of the note being played.
    Harmonic(f32),
}

/// One oscillator with its envelope and filter.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tone {
    pub(super) wave: Wave,
    pub(super) pitch: Pitch,
    pub(super) gain: f32,
    pub(super) delay_s: f32,
    pub(super) attack_s: f32,
    /// The time at full level, between the attack and the decay.
    pub(super) hold_s: f32,
    /// The time to fall by 40 dB, towards `sustain`.
    pub(super) decay_s: f32,
    /// The level kept while a note is held. With none, the tone ignores the note's length.
    pub(super) sustain: f32,
    /// The fall after a held note ends.
    pub(super) release_s: f32,
    /// Semitones, and the seconds that they take.
    pub(super) slide: (f32, f32),
    /// Semitones, and cycles a second.
    pub(super) vibrato: (f32, f32),
    /// Depth from 0 to 1, and cycles a second.
    pub(super) tremolo: (f32, f32),
    /// A sine's modulator: its depth in radians, and its multiple of the pitch.
    pub(super) fm: (f32, f32),
    /// The cutoff in hertz at full level, and at silence.
    pub(super) lowpass: Option<(f32, f32)>,
    pub(super) q: f32,
}

/// Reads a file of patches, each a `[name]` and its layers.
pub(super) fn parse(source: Source<'_>) -> Result<Vec<(&str, Patch)>, NotationError> {
    let mut patches: Vec<(&str, Patch)> = Vec::new();
    source.each_line(|first, rest| {
        if let Some(name) = first
            .strip_prefix('[')
            .and_then(|name| name.strip_suffix(']'))
        {
            if patches.iter().any(|(known, _)| *known == name) {
                return Err(format!("there is already a patch called `{name}`"));
            }
            patches.push((name, Patch::default()));
        } else {
            let (_, patch) = patches
                .last_mut()
                .ok_or("a layer needs a [name] above it")?;
            patch.tones.extend(layer(first, rest)?);
        }
        Ok(())
    })?;
    Ok(patches)
}

/// The tones of one line: its pitches in turn, as many times over as it says.
fn layer(wave: &str, rest: &str) -> Result<Vec<Tone>, String> {
    let mut words = rest.split_whitespace();
    let pitches = words.next().ok_or("a layer needs a pitch")?.split(',');
    let pitches = pitches.map(Pitch::parse).collect::<Result<Vec<_>, _>>()?;
    let mut tone = Tone::plain(Wave::parse(wave)?, pitches[0]);
    let (mut times, mut every_s, mut fade) = (1, 0.0, 1.0);
    for word in words {
        match setting(word)? {
            ("times", value) => times = usize::from(positive(value)? as u8),
            ("every", value) => every_s = positive(value)?,
            ("fade", value) => fade = positive(value)?,
            (name, value) => tone.set(name, value)?,
        }
    }
    let strikes = pitches.iter().cycle().take(pitches.len() * times).zip(0..);
    let tones = strikes.map(|(&pitch, index)| Tone {
        pitch,
        delay_s: tone.delay_s + every_s * index as f32,
        gain: tone.gain * f32::powi(fade, index),
        ..tone
    });
    Ok(tones.collect())
}

impl Wave {
    fn parse(word: &str) -> Result<Self, String> {
        Ok(match word {
            "sine" => Self::Sine,
            "triangle" => Self::Triangle,
            "square" => Self::Square,
            "pulse" => Self::Pulse,
            "saw" => Self::Saw,
            "noise" => Self::Noise,
            _ => return Err(format!("`{word}` is not a wave")),
        })
    }
}

impl Pitch {
    fn parse(word: &str) -> Result<Self, String> {
        match word.strip_prefix('x') {
            Some(multiple) => positive(multiple).map(Self::Harmonic),
            None => positive(word)
                .or_else(|_| key(word).map(key_hz))
                .map(Self::Hz),
        }
    }
}

impl Tone {
    fn plain(wave: Wave, pitch: Pitch) -> Self {
        Self {
            wave,
            pitch,
            gain: 0.3,
            delay_s: 0.0,
            attack_s: 0.002,
            hold_s: 0.0,
            decay_s: 0.2,
            sustain: 0.0,
            release_s: 0.1,
            slide: (0.0, 1.0),
            vibrato: (0.0, 1.0),
            tremolo: (0.0, 1.0),
            fm: (0.0, 1.0),
            lowpass: None,
            q: 0.8,
        }
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        let pair = || match value.split_once('/') {
            Some((amount, rate)) => Ok((number(amount)?, positive(rate)?)),
            None => Err(format!("`{name}` takes two numbers, as in 2/0.5")),
        };
        match name {
            "gain" => self.gain = positive(value)?,
            "at" => self.delay_s = positive(value)?,
            "attack" => self.attack_s = positive(value)?,
            "hold" => self.hold_s = positive(value)?,
            "decay" => self.decay_s = positive(value)?,
            "sustain" => self.sustain = positive(value)?.min(1.0),
            "release" => self.release_s = positive(value)?,
            "q" => self.q = positive(value)?,
            "slide" => self.slide = pair()?,
            "vibrato" => self.vibrato = pair()?,
            "tremolo" => self.tremolo = pair()?,
            "fm" => self.fm = pair()?,
            "lowpass" => {
                let (open, shut) = value.split_once('>').unwrap_or((value, value));
                self.lowpass = Some((positive(open)?, positive(shut)?));
            }
            _ => return Err(format!("a layer has no setting `{name}`")),
        }
        Ok(())
    }
}
