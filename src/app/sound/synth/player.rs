//! Plays one score in time.

use super::score::Score;
use super::voice::{Bank, Strike};
use super::{BLOCK_FRAMES, Block};
use crate::app::sound::Tune;

/// A hurry comes on as an accelerando of about this long, not as a jolt.
const HURRY_S: f32 = 1.5;
/// A tune that is replaced fades out in this time.
const FADE_S: f32 = 0.25;
/// A note is held for this much of its written length, so that repeated notes are heard apart.
const ARTICULATION: f32 = 0.88;

pub(super) struct Player {
    pub(super) tune: Option<Tune>,
    bank: Bank,
    beat: f64,
    next_note: usize,
    speed: f32,
    fade: f32,
}

impl Player {
    pub(super) fn new() -> Self {
        Self {
            tune: None,
            bank: Bank::new(),
            beat: 0.0,
            next_note: 0,
            speed: 1.0,
            fade: 1.0,
        }
    }

    pub(super) fn restart(&mut self, tune: Option<Tune>) {
        self.bank.clear();
        (self.tune, self.beat, self.next_note, self.speed, self.fade) = (tune, 0.0, 0, 1.0, 1.0);
    }

    /// Strikes the notes that fall in the next `block_s`.
    pub(super) fn advance(&mut self, score: &Score, hurried: bool, block_s: f32) {
        let target = if hurried { score.hurry } else { 1.0 };
        self.speed += (target - self.speed) * block_s / HURRY_S;
        let beat_s = 60.0 / (score.beats_a_minute * self.speed);
        self.beat += f64::from(block_s / beat_s);
        while let Some(note) = score.notes.get(self.next_note)
            && f64::from(note.beat) < self.beat
        {
            self.next_note += 1;
            let part = &score.parts[note.part];
            if hurried || !part.only_hurried {
                let strike = Strike {
                    note_hz: note.hz,
                    transpose: 1.0,
                    length_s: note.length_beats * beat_s * ARTICULATION,
                    gain: note.gain * part.gain,
                    pan: part.pan,
                };
                self.bank.strike(&part.patch, strike);
            }
        }
        if let Some(loop_beat) = score.loop_beat
            && self.beat >= f64::from(score.length_beats)
        {
            self.beat -= f64::from(score.length_beats - loop_beat);
            self.next_note = score.notes.partition_point(|note| note.beat < loop_beat);
        }
    }

    pub(super) fn render(&mut self, out: &mut Block, sample_s: f32, gain: f32) {
        self.bank.render(out, sample_s, gain * self.fade);
    }

    /// Renders what still rings of a tune that was replaced.
    pub(super) fn render_fading(&mut self, out: &mut Block, sample_s: f32, gain: f32) {
        self.fade = (self.fade - sample_s * BLOCK_FRAMES as f32 / FADE_S).max(0.0);
        self.render(out, sample_s, gain);
        if self.fade == 0.0 {
            self.bank.clear();
        }
    }
}
