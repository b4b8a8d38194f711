//! Collects what the game asked for, and adds up the music and the effects.

use super::library::Library;
use super::master::{Limiter, Room};
use super::notation::{NotationError, ratio};
use super::player::Player;
use super::voice::{Bank, Strike};
use super::{BLOCK_FRAMES, Block, SILENCE};
use crate::app::sound::{MixSettings, SfxPlay, Sound};

/// Music sits under the effects, which carry information.
const MUSIC_GAIN: f32 = 0.38;
const DUCKED_GAIN: f32 = 0.35;
/// A change in the music's volume takes about this long.
const GLIDE_S: f32 = 0.08;
const MAX_SEMITONES: f32 = 36.0;

/// The whole of the game's sound, a sample at a time. Once made, it never allocates or waits.
pub(crate) struct Mixer {
    sound: Sound,
    library: Library,
    settings: MixSettings,
    playing: Player,
    fading: Player,
    music_gain: f32,
    effects: Bank,
    room: Room,
    limiter: Limiter,
    block: Block,
    frames_used: usize,
}

impl Mixer {
    /// Plays what `sound` asks for from now on. Earlier effects are too late, and are dropped.
    pub(crate) fn new(sound: Sound) -> Result<Self, NotationError> {
        let library = Library::read()?;
        sound.requests().effects.clear();
        Ok(Self {
            sound,
            library,
            settings: MixSettings::default(),
            playing: Player::new(),
            fading: Player::new(),
            music_gain: 0.0,
            effects: Bank::new(),
            room: Room::new(),
            limiter: Limiter::new(),
            block: SILENCE,
            frames_used: BLOCK_FRAMES,
        })
    }

    /// The next left and right samples, which last `sample_s`.
    pub(crate) fn next_frame(&mut self, sample_s: f32) -> [f32; 2] {
        if self.frames_used == BLOCK_FRAMES {
            self.collect();
            self.render(sample_s);
            self.frames_used = 0;
        }
        self.frames_used += 1;
        self.block[self.frames_used - 1]
    }

    fn collect(&mut self) {
        // If the game holds the lock just now, its requests wait for the next block.
        let Ok(mut requests) = self.sound.0.try_lock() else {
            return;
        };
        self.settings = requests.settings;
        let plays = requests.effects.take();
        drop(requests);
        for play in plays {
            if let Some(patch) = self.library.effect(play.sfx) {
                self.effects.strike(patch, strike_of(play));
            }
        }
        if self.settings.tune != self.playing.tune {
            std::mem::swap(&mut self.playing, &mut self.fading);
            self.playing.restart(self.settings.tune);
        }
    }

    fn render(&mut self, sample_s: f32) {
        let block_s = sample_s * BLOCK_FRAMES as f32;
        let MixSettings {
            tune,
            hurried,
            ducked,
            volumes,
        } = self.settings;
        let master = loudness(volumes.master);
        let duck = if ducked { DUCKED_GAIN } else { 1.0 };
        let music_gain = MUSIC_GAIN * master * loudness(volumes.music) * duck;
        self.music_gain += (music_gain - self.music_gain) * block_s / GLIDE_S;
        if (music_gain - self.music_gain).abs() < 1e-4 {
            self.music_gain = music_gain;
        }
        if let Some(score) = tune.and_then(|tune| self.library.score(tune)) {
            self.playing.advance(score, hurried, block_s);
        }

        self.block = SILENCE;
        self.playing
            .render(&mut self.block, sample_s, self.music_gain);
        self.fading
            .render_fading(&mut self.block, sample_s, self.music_gain);
        self.effects.render(
            &mut self.block,
            sample_s,
            master * loudness(volumes.effects),
        );
        self.room.apply(&mut self.block);
        self.limiter.apply(&mut self.block, block_s);
    }
}

fn strike_of(play: SfxPlay) -> Strike {
    Strike {
        note_hz: 440.0,
        transpose: ratio(within(play.semitones, -MAX_SEMITONES, MAX_SEMITONES)),
        length_s: 0.0,
        gain: within(play.gain, 0.0, 1.0),
        pan: within(play.pan, -1.0, 1.0),
    }
}

/// A slider's position as a gain. The ear hears the square as even steps.
fn loudness(position: f32) -> f32 {
    within(position, 0.0, 1.0).powi(2)
}

/// Clamps, and takes NaN for zero: one NaN would stay in the room's echoes for good.
fn within(value: f32, lowest: f32, highest: f32) -> f32 {
    if value.is_nan() {
        0.0
    } else {
        value.clamp(lowest, highest)
    }
}
