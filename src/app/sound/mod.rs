//! Music and effects: what screens and views ask for, and the synthesiser that answers.
//!
//! The game leaves its requests on a desk, and the mixer collects them on the device's own time.
//! Sound is made as it plays, so nothing is rendered ahead and no frame waits for it. With no
//! device nobody collects, and the game is otherwise the same.

// With no speakers, nothing reads what was asked for.
#![cfg_attr(not(feature = "sound"), allow(dead_code))]

#[cfg(test)]
mod hit_detector;
mod names;
mod shot;
#[cfg(feature = "sound")]
mod speakers;
mod synth;
#[cfg(test)]
mod under_lag;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use arrayvec::ArrayVec;
pub use names::{Sfx, Tune};
pub use shot::Shot;
#[cfg(any(feature = "sound", test))]
pub(crate) use synth::Mixer;

use crate::sim::GameId;

/// More effects than this between two visits of the mixer would only be noise.
const MAX_WAITING_SHOTS: usize = 32;

/// The game's speakers. Clones share them, and no method waits or fails.
#[derive(Clone, Debug, Default)]
pub struct Sound(Arc<Mutex<Desk>>);

/// What the game has asked for.
#[derive(Debug, Default)]
struct Desk {
    started: bool,
    wishes: Wishes,
    shots: ArrayVec<Shot, MAX_WAITING_SHOTS>,
}

/// The lasting choices, as opposed to single effects.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Wishes {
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
        let first = !std::mem::replace(&mut self.desk().started, true);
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
    pub fn play(&self, shot: impl Into<Shot>) {
        let _ = self.desk().shots.try_push(shot.into());
    }

    /// Changes to `tune`, unless it is already the one playing.
    pub fn tune(&self, tune: Tune) {
        let wishes = &mut self.desk().wishes;
        if wishes.tune != Some(tune) {
            *wishes = Wishes {
                tune: Some(tune),
                volumes: wishes.volumes,
                ..Wishes::default()
            };
        }
    }

    /// Quickens the tune, until it changes.
    pub fn hurry(&self, hurried: bool) {
        self.desk().wishes.hurried = hurried;
    }

    /// Lowers the music, until the tune changes.
    pub fn duck(&self, ducked: bool) {
        self.desk().wishes.ducked = ducked;
    }

    /// Sets the player's volumes.
    pub fn set_volumes(&self, volumes: Volumes) {
        self.desk().wishes.volumes = volumes;
    }

    /// The effects that have been asked for since the last call.
    #[cfg(test)]
    pub fn take_effects(&self) -> Vec<Sfx> {
        self.desk().shots.drain(..).map(|shot| shot.sfx).collect()
    }

    /// Whether the tune is quickened.
    #[cfg(test)]
    pub fn is_hurried(&self) -> bool {
        self.desk().wishes.hurried
    }

    fn desk(&self) -> MutexGuard<'_, Desk> {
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

impl Tune {
    /// The tune of a game: the one that has its name.
    pub fn of(game: GameId) -> Self {
        let own = Self::ALL.iter().find(|tune| tune.name() == game.name());
        own.copied().unwrap_or(Self::Fair)
    }
}
