//! An effect with its place, pitch and loudness.

use super::Sfx;

/// One playing of an effect.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SfxPlay {
    pub(super) sfx: Sfx,
    pub(super) pan: f32,
    pub(super) semitones: f32,
    pub(super) gain: f32,
}

impl From<Sfx> for SfxPlay {
    fn from(sfx: Sfx) -> Self {
        Self {
            sfx,
            pan: 0.0,
            semitones: 0.0,
            gain: 1.0,
        }
    }
}

impl SfxPlay {
    /// Placed between left (-1) and right (1).
    pub fn pan(self, pan: f32) -> Self {
        Self { pan, ..self }
    }

    /// Placed at `x` on the canvas. The edges are not hard left and right, which tires the ear.
    pub fn at_x(self, x: f32) -> Self {
        self.pan((x / 640.0 - 1.0) * 0.7)
    }

    /// Raised or lowered.
    pub fn pitch(self, semitones: f32) -> Self {
        Self { semitones, ..self }
    }

    /// Quieter: from 0 to 1.
    pub fn gain(self, gain: f32) -> Self {
        Self { gain, ..self }
    }
}

impl Sfx {
    /// See [`SfxPlay::pan`].
    pub fn pan(self, pan: f32) -> SfxPlay {
        SfxPlay::from(self).pan(pan)
    }

    /// See [`SfxPlay::at_x`].
    pub fn at_x(self, x: f32) -> SfxPlay {
        SfxPlay::from(self).at_x(x)
    }

    /// See [`SfxPlay::pitch`].
    pub fn pitch(self, semitones: f32) -> SfxPlay {
        SfxPlay::from(self).pitch(semitones)
    }

    /// See [`SfxPlay::gain`].
    pub fn gain(self, gain: f32) -> SfxPlay {
        SfxPlay::from(self).gain(gain)
    }
}
