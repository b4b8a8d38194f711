//! Music and effects: what screens and views ask for, and the synthesiser that answers.

mod names;

use std::cell::RefCell;
use std::rc::Rc;

pub use names::{Sfx, Tune};

use crate::sim::GameId;

/// The game's speakers. Clones share them, and no method blocks or fails.
#[derive(Clone, Debug, Default)]
pub struct Sound(Rc<RefCell<Wishes>>);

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

    /// Opens the output device, if there is one. A browser allows it only after a click or key.
    pub fn start(&self) {}

    /// The output device's name, or why there is none.
    pub fn probe() -> Result<String, String> {
        Err("this build has no sound".to_owned())
    }

    /// Plays an effect once.
    pub fn play(&self, shot: impl Into<Shot>) {
        let _ = shot.into();
    }

    /// Changes to `tune`, unless it is already the one playing.
    pub fn tune(&self, tune: Tune) {
        self.0.borrow_mut().tune = Some(tune);
    }

    /// Quickens the tune, until it changes.
    pub fn hurry(&self, hurried: bool) {
        self.0.borrow_mut().hurried = hurried;
    }

    /// Lowers the music, until the tune changes.
    pub fn duck(&self, ducked: bool) {
        self.0.borrow_mut().ducked = ducked;
    }

    /// Sets the player's volumes.
    pub fn set_volumes(&self, volumes: Volumes) {
        self.0.borrow_mut().volumes = volumes;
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

/// One playing of an effect.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    sfx: Sfx,
    pan: f32,
    semitones: f32,
    gain: f32,
}

impl From<Sfx> for Shot {
    fn from(sfx: Sfx) -> Self {
        Self {
            sfx,
            pan: 0.0,
            semitones: 0.0,
            gain: 1.0,
        }
    }
}

impl Shot {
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
    /// See [`Shot::pan`].
    pub fn pan(self, pan: f32) -> Shot {
        Shot::from(self).pan(pan)
    }

    /// See [`Shot::at_x`].
    pub fn at_x(self, x: f32) -> Shot {
        Shot::from(self).at_x(x)
    }

    /// See [`Shot::pitch`].
    pub fn pitch(self, semitones: f32) -> Shot {
        Shot::from(self).pitch(semitones)
    }

    /// See [`Shot::gain`].
    pub fn gain(self, gain: f32) -> Shot {
        Shot::from(self).gain(gain)
    }
}

impl Tune {
    /// The tune of a game: the one that has its name.
    pub fn of(game: GameId) -> Self {
        let own = Self::ALL.iter().find(|tune| tune.name() == game.name());
        own.copied().unwrap_or(Self::Fair)
    }
}
