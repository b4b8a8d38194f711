//! Music and effects: what screens and views ask for, and the synthesiser that answers.
//!
//! The game leaves its requests behind a lock, and the mixer collects them on the device's own time.
//! Sound is made as it plays, so nothing is rendered ahead and no frame waits for it. With no
//! device nobody collects, and the game is otherwise the same.

// With no speakers, nothing reads what was asked for.
#![cfg_attr(not(feature = "sound"), allow(dead_code))]

#[cfg(test)]
mod hit_detector;
mod sfx;
mod sfx_play;
#[cfg(feature = "sound")]
mod speakers;
mod synth;
mod tune;
#[cfg(test)]
mod under_lag;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use arrayvec::ArrayVec;
pub use sfx::Sfx;
pub(crate) use sfx::effects;
pub use sfx_play::SfxPlay;
#[cfg(any(feature = "sound", test))]
pub(crate) use synth::Mixer;
#[cfg(test)]
pub(crate) use synth::patches_in;
pub use tune::Tune;

/// More effects than this between two visits of the mixer would only be noise.
const MAX_WAITING_EFFECTS: usize = 32;

/// The game's speakers. Clones share them, and no method waits or fails.
#[derive(Clone, Debug, Default)]
pub struct Sound(Arc<Mutex<Requests>>);

/// What the game has asked for.
#[derive(Debug, Default)]
struct Requests {
    started: bool,
    settings: MixSettings,
    effects: ArrayVec<SfxPlay, MAX_WAITING_EFFECTS>,
}

/// The lasting choices, as opposed to single effects.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct MixSettings {
    tune: Option<Tune>,
    hurried: bool,
    ducked: bool,
    volumes: Volumes,
}

impl Sound {
    /// Silent until [`start`](Self::start).
    pub fn new() -> Self {
        Self::default()
    }

    /// Plays on the output device whenever there is one. A browser allows it only after a click
    /// or key.
    pub fn start(&self) {
        let first = !std::mem::replace(&mut self.requests().started, true);
        if first {
            #[cfg(feature = "sound")]
            speakers::open(self.clone());
        }
    }

    /// The output device's name, or why there is none.
    pub fn probe() -> Result<String, String> {
        #[cfg(feature = "sound")]
        return speakers::probe();
        #[cfg(not(feature = "sound"))]
        Err("this build has no sound".to_owned())
    }

    /// Plays an effect once.
    pub fn play(&self, play: impl Into<SfxPlay>) {
        let _ = self.requests().effects.try_push(play.into());
    }

    /// Changes to `tune`, unless it is already the one playing.
    pub fn tune(&self, tune: Tune) {
        let settings = &mut self.requests().settings;
        if settings.tune != Some(tune) {
            *settings = MixSettings {
                tune: Some(tune),
                volumes: settings.volumes,
                ..MixSettings::default()
            };
        }
    }

    /// Quickens the tune, until it changes.
    pub fn hurry(&self, hurried: bool) {
        self.requests().settings.hurried = hurried;
    }

    /// Lowers the music, until the tune changes.
    pub fn duck(&self, ducked: bool) {
        self.requests().settings.ducked = ducked;
    }

    /// Sets the player's volumes.
    pub fn set_volumes(&self, volumes: Volumes) {
        self.requests().settings.volumes = volumes;
    }

    /// The effects that have been asked for since the last call.
    #[cfg(test)]
    pub fn take_effects(&self) -> Vec<Sfx> {
        self.requests()
            .effects
            .drain(..)
            .map(|play| play.sfx)
            .collect()
    }

    /// Whether the tune is quickened.
    #[cfg(test)]
    pub fn is_hurried(&self) -> bool {
        self.requests().settings.hurried
    }

    fn requests(&self) -> MutexGuard<'_, Requests> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The positions of the volume sliders, each from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Volumes {
    /// Everything.
    pub master: f32,
    /// Tunes and stings.
    pub music: f32,
    /// Effects.
    pub effects: f32,
}

impl Default for Volumes {
    fn default() -> Self {
        Self {
            master: 1.0,
            music: 1.0,
            effects: 1.0,
        }
    }
}
