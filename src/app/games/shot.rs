//! A scene for the gallery: a moment that bots reach in a real match.

use super::any_view::TypedView;
use super::{AnyView, View, Viewed};
use crate::app::devices::{Bindings, Control, DeviceKind};
use crate::app::gfx::{Outfit, vec2};
use crate::app::sound::Sound;
use crate::bots::{Bot, Level};
use crate::session::{Certainty, Colour, Hat, Scene};
use crate::sim::{
    FRAMES_PER_SECOND, GameId, MAX_SLOTS, PerSlot, Setup, SetupError, Slot, Viewer, with_game,
};

/// Longer than any match between bots.
const MAX_FRAMES: u32 = 20 * 60 * FRAMES_PER_SECOND;

type Moment<G> = dyn Fn(&<G as crate::sim::Game>::State, &[<G as crate::sim::Game>::Event]) -> bool;
type Touch<G> = dyn Fn(&mut <G as Viewed>::View);

/// How to reach one scene of a game.
#[must_use]
pub struct Shot<G: Viewed> {
    name: String,
    moment: Box<Moment<G>>,
    after_frames: u32,
    seed: u64,
    options: Vec<(&'static str, &'static str)>,
    tuning: Vec<(&'static str, i32)>,
    level: Level,
    viewer: Viewer,
    players: usize,
    people: [DeviceKind; MAX_SLOTS],
    is_newcomer: bool,
    has_hats: bool,
    touch: Option<Box<Touch<G>>>,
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
            players: 2,
            people: [
                DeviceKind::Mouse,
                DeviceKind::Keys,
                DeviceKind::Pad,
                DeviceKind::Pad,
            ],
            is_newcomer: false,
            has_hats: false,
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

    /// In a match for so many.
    pub fn players(self, players: usize) -> Self {
        Self { players, ..self }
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

    /// Drawn as if the slot were a person with this device.
    pub fn person(mut self, slot: impl Into<Slot>, device: DeviceKind) -> Self {
        self.people[slot.into().index()] = device;
        self
    }

    /// Drawn as if its people had not played the game before.
    pub fn newcomers(self) -> Self {
        Self {
            is_newcomer: true,
            ..self
        }
    }

    /// With a last change to the view, such as opening a menu.
    pub fn then(self, touch: impl Fn(&mut G::View) + 'static) -> Self {
        Self {
            touch: Some(Box::new(touch)),
            ..self
        }
    }
}

impl<G: Viewed> Shot<G> {
    /// Four in the middle of a match, each in a hat and a colour of their own.
    fn hatted() -> Self {
        Self {
            has_hats: true,
            ..Self::new("hats", |_, _| true)
                .players(MAX_SLOTS)
                .after(1900)
        }
    }

    fn setup(&self, game: GameId) -> Result<Setup, SetupError> {
        let mut setup = Setup::new(game, self.seed);
        setup.set_players(self.players)?;
        self.options
            .iter()
            .try_for_each(|(field, choice)| setup.choose(field, choice))?;
        self.tuning
            .iter()
            .try_for_each(|&(field, value)| setup.set(field, value))?;
        Ok(setup)
    }

    fn seat_people(&self, shown: &mut TypedView<G>) {
        for (slot, player) in Slot::ALL.into_iter().zip(shown.players_mut()) {
            if self.has_hats {
                let (index, game) = (slot.index(), G::NAME.len());
                let hat = Hat::ALL[(game + 3 * index) % Hat::COUNT];
                player.outfit = Outfit::new(Colour::ALL[Colour::COUNT - 1 - index], Some(hat));
            }
            if matches!(self.viewer, Viewer::Slot(own) if own != slot) {
                continue;
            }
            let device = self.people[slot.index()];
            let reaches = |control: Control| {
                control.device() == device
                    || !(control.device().is_handheld() || device.is_handheld())
            };
            (player.device, player.is_newcomer) = (Some(device), self.is_newcomer);
            player.pointer = (device == DeviceKind::Mouse).then_some(vec2(728.0, 350.0));
            player.bindings = Bindings::new(G::View::ACTIONS).within(reaches, device);
        }
    }

    /// Plays to the moment, with the view watching.
    fn reach(&self, game: GameId) -> Result<Box<dyn AnyView>, String> {
        let mut current = self.setup(game).map_err(|error| error.to_string())?.start();
        let mut previous = current.clone();
        let mut bots = PerSlot::from_fn(current.players(), |slot| {
            Bot::for_slot(game, self.level, slot, self.seed * 2 + slot.index() as u64)
        });
        let mut shown = TypedView::<G>::new(&current, self.viewer);
        self.seat_people(&mut shown);
        let (sound, mut last_frame) = (Sound::new(), None);
        while last_frame.is_none_or(|last| current.frame() < last) {
            if last_frame.is_none() && (current.outcome().is_some() || current.frame() > MAX_FRAMES)
            {
                return Err("the match ended before its moment came".to_owned());
            }
            previous.clone_from(&current);
            let inputs = bots.iter_mut().map(|bot| bot.input(&previous, &previous));
            current.step_slots(&PerSlot::from_iter(inputs));
            shown.stepped(&current, Certainty::Predicted);
            shown.stepped(&current, Certainty::Confirmed);
            let scene = Scene {
                previous: &previous,
                ..Scene::still(&current)
            };
            shown.update(scene, 1.0 / FRAMES_PER_SECOND as f32, &sound);
            let holds = |state| (self.moment)(state, current.events::<G>());
            if last_frame.is_none() && current.state::<G>().is_some_and(holds) {
                last_frame = Some(current.frame() + self.after_frames);
            }
        }
        self.touch.iter().for_each(|touch| touch(&mut shown.view));
        Ok(Box::new(shown))
    }
}

/// Plays a match to a [`Shot`]'s moment, or says why it can't.
pub type Still = Box<dyn Fn() -> Result<Box<dyn AnyView>, String>>;

/// A game's shots, by name.
pub fn stills(game: GameId) -> Vec<(String, Still)> {
    with_game!(game, G => {
        let mut shots = <G as Viewed>::View::shots();
        shots.insert(0, Shot::hatted());
        let shots = shots.into_iter();
        shots.map(|shot| (shot.name.clone(), Box::new(move || shot.reach(game)) as Still)).collect()
    })
}
