//! A scene for the gallery: a moment that bots reach in a real match.

use super::Viewed;
use crate::app::devices::DeviceKind;
use crate::bots::Level;
use crate::sim::{Seat, Viewer};

type Moment<G> = dyn Fn(&<G as crate::sim::Game>::State, &[<G as crate::sim::Game>::Event]) -> bool;
type Touch<G> = dyn Fn(&mut <G as Viewed>::View);

/// How to reach one scene of a game.
#[must_use]
pub struct Shot<G: Viewed> {
    pub(super) name: String,
    pub(super) moment: Box<Moment<G>>,
    pub(super) after_frames: u32,
    pub(super) seed: u64,
    pub(super) options: Vec<(&'static str, &'static str)>,
    pub(super) tuning: Vec<(&'static str, i32)>,
    pub(super) level: Level,
    pub(super) viewer: Viewer,
    pub(super) people: [DeviceKind; 2],
    pub(super) touch: Option<Box<Touch<G>>>,
}

impl<G: Viewed> Shot<G> {
    /// The first step whose whole state and events satisfy `moment`.
    pub fn new(
        name: impl Into<String>,
        moment: impl Fn(&G::State, &[G::Event]) -> bool + 'static,
    ) -> Self {
        Self {
            name: name.into(),
            moment: Box::new(moment),
            after_frames: 0,
            seed: 1,
            options: Vec::new(),
            tuning: Vec::new(),
            level: Level::Normal,
            viewer: Viewer::Public,
            people: [DeviceKind::Mouse, DeviceKind::Keys],
            touch: None,
        }
    }

    /// This many frames later.
    pub fn after(self, after_frames: u32) -> Self {
        Self {
            after_frames,
            ..self
        }
    }

    /// In the match of this seed.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// With one of the game's options chosen.
    pub fn option(mut self, field: &'static str, choice: &'static str) -> Self {
        self.options.push((field, choice));
        self
    }

    /// With one tuning value changed.
    pub fn tune(mut self, field: &'static str, value: i32) -> Self {
        self.tuning.push((field, value));
        self
    }

    /// Played by bots of this level.
    pub fn level(self, level: Level) -> Self {
        Self { level, ..self }
    }

    /// Seen by this viewer.
    pub fn viewer(self, viewer: Viewer) -> Self {
        Self { viewer, ..self }
    }

    /// Drawn as if the seat were a person with this device.
    pub fn person(mut self, seat: Seat, device: DeviceKind) -> Self {
        self.people[seat.index()] = device;
        self
    }

    /// With a last change to the view, such as opening a menu.
    pub fn then(self, touch: impl Fn(&mut G::View) + 'static) -> Self {
        Self {
            touch: Some(Box::new(touch)),
            ..self
        }
    }
}
