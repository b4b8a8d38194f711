//! One match of one game on screen, with the game's type erased.

use super::cues::Cues;
use super::{Cursor, Figure, Frame, Mood, Player, View, Viewed};
use crate::app::devices::{Controls, Desk, DeviceKind};
use crate::app::gfx::{Canvas, Effects, Picture, Rect};
use crate::app::phones::Panel;
use crate::app::sound::Sound;
use crate::app::text::Phrase;
use crate::session::{Certainty, Scene};
use crate::sim::{Input, Simulation, Slot, Viewer};

/// A slot's card of controls, with its player's own bindings.
pub struct BoundControls {
    /// Whom or what the slot plays.
    pub role: Option<Phrase>,
    /// What can be done.
    pub lines: Vec<BoundControl>,
}

/// One thing that can be done.
pub struct BoundControl {
    /// What it is.
    pub label: Phrase,
    /// The names of the controls that do it.
    pub controls: Vec<Phrase>,
    /// The button on the screen that does it.
    pub button: Option<Picture>,
}

/// What screens need of a running [`View`].
pub trait AnyView {
    /// Who is in each slot.
    fn players(&self) -> &[Player];
    /// The same, to keep it up to date.
    fn players_mut(&mut self) -> &mut [Player];
    /// Changes whose eyes are on the screen, from the next update.
    fn set_viewer(&mut self, viewer: Viewer);
    /// See [`View::input`].
    fn input(&mut self, slot: Slot, controls: &Controls, scene: Scene<'_>) -> Input;
    /// Keeps the step's events that are due, for the next update.
    fn stepped(&mut self, simulation: &Simulation, certainty: Certainty);
    /// Forgets all that the view has seen.
    fn reset(&mut self);
    /// Moves on to `scene`, cues the events that are due, and lets `dt` seconds pass.
    fn update(&mut self, scene: Scene<'_>, dt: f32, sound: &Sound);
    /// Draws the scene and its effects.
    fn draw(&self, canvas: &mut Canvas);
    /// See [`View::cursor`].
    fn cursor(&self) -> Cursor;
    /// How two would share a desk now.
    fn desk(&self) -> Desk;
    /// See [`View::card`].
    fn briefing(&self, slot: Slot) -> BoundControls;
    /// See [`View::panel`].
    fn panel(&self, slot: Slot, scene: Scene<'_>) -> Panel;
    /// See [`View::goal`].
    fn goal(&self, slot: Slot) -> Option<Phrase>;
    /// See [`View::side`].
    fn side(&self, slot: Slot) -> Option<Phrase>;
    /// See [`View::figures`].
    fn figures(&self) -> Vec<Figure>;
    /// See [`View::portrait`].
    fn portrait(&self, slot: Slot, mood: Mood) -> Picture;
    /// See [`View::rules_page`].
    fn rules_page(&self) -> usize;
    /// See [`View::news_corner`].
    fn news_corner(&self) -> Option<Rect>;
}

/// The [`AnyView`] of one game.
pub struct TypedView<G: Viewed> {
    pub view: G::View,
    frame: Frame<G>,
    effects: Effects,
    cues: Cues,
    due: Vec<G::Event>,
}

impl<G: Viewed> TypedView<G> {
    /// `start` must be a match of `G`.
    pub fn new(start: &Simulation, viewer: Viewer) -> Self {
        let frame = Frame::<G>::of(start, viewer);
        Self {
            view: G::View::new(&frame.tuning),
            frame,
            effects: Effects::default(),
            cues: Cues::default(),
            due: Vec::new(),
        }
    }
}

impl<G: Viewed> AnyView for TypedView<G> {
    fn players(&self) -> &[Player] {
        &self.frame.players
    }

    fn players_mut(&mut self) -> &mut [Player] {
        &mut self.frame.players
    }

    fn set_viewer(&mut self, viewer: Viewer) {
        self.frame.viewer = viewer;
    }

    fn input(&mut self, slot: Slot, controls: &Controls, scene: Scene<'_>) -> Input {
        self.frame.follow(scene);
        self.view.input(slot, controls, &self.frame)
    }

    fn stepped(&mut self, simulation: &Simulation, certainty: Certainty) {
        self.cues.step(simulation.frame(), certainty);
        let known = simulation
            .events::<G>()
            .iter()
            .filter_map(|&event| G::reveal(event, self.frame.viewer));
        self.due.extend(known.filter(|event| {
            self.cues
                .admits(G::cue(event), simulation.frame(), certainty)
        }));
    }

    fn reset(&mut self) {
        self.view = G::View::new(&self.frame.tuning);
        (self.effects, self.cues, self.due) = Default::default();
    }

    fn update(&mut self, scene: Scene<'_>, dt: f32, sound: &Sound) {
        self.frame.follow(scene);
        self.effects.update(dt);
        for event in self.due.drain(..) {
            self.view.cue(event, &self.frame, &mut self.effects, sound);
        }
        self.view.update(&self.frame, dt, &mut self.effects, sound);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.dress(self.frame.players.iter().map(|player| player.outfit));
        canvas.group(self.effects.shaken(canvas), |canvas| {
            self.view.draw(canvas, &self.frame);
            self.effects.draw(canvas);
        });
    }

    fn cursor(&self) -> Cursor {
        self.view.cursor(&self.frame)
    }

    fn desk(&self) -> Desk {
        let mouse_slot = G::View::mouse_slot(&self.frame.tuning, &self.frame.predicted);
        Desk {
            mouse_slot,
            splits_keyboard: G::View::SPLITS_KEYBOARD,
        }
    }

    fn briefing(&self, slot: Slot) -> BoundControls {
        let player = self.frame.player(slot);
        let card = G::View::card(
            &self.frame,
            slot,
            player.device.unwrap_or(DeviceKind::Mouse),
        );
        let lines = card.hints.into_iter().map(|hint| {
            let controls = match hint.actions[..] {
                _ if hint.is_alternative => hint
                    .actions
                    .iter()
                    .map(|action| player.bindings(action).skip(1).last())
                    .collect::<Option<_>>()
                    .unwrap_or_default(),
                [action] => player.bindings(action).take(2).collect(),
                _ => hint
                    .actions
                    .iter()
                    .filter_map(|action| player.binding(action))
                    .chain(hint.fixed)
                    .collect::<Vec<_>>(),
            };
            BoundControl {
                label: hint.label,
                controls,
                button: hint.button,
            }
        });
        BoundControls {
            role: card.role,
            lines: lines.filter(|line| !line.controls.is_empty()).collect(),
        }
    }

    fn panel(&self, slot: Slot, scene: Scene<'_>) -> Panel {
        let mut own = Frame::<G> {
            viewer: Viewer::Slot(slot),
            players: self.frame.players.clone(),
            ..self.frame
        };
        own.follow(scene);
        self.view.panel(&own, slot)
    }

    fn goal(&self, slot: Slot) -> Option<Phrase> {
        G::View::goal(&self.frame, slot)
    }

    fn side(&self, slot: Slot) -> Option<Phrase> {
        G::View::side(&self.frame, slot)
    }

    fn figures(&self) -> Vec<Figure> {
        self.view.figures(&self.frame)
    }

    fn portrait(&self, slot: Slot, mood: Mood) -> Picture {
        G::View::portrait(&self.frame, slot, mood)
    }

    fn rules_page(&self) -> usize {
        G::View::rules_page(&self.frame.tuning)
    }

    fn news_corner(&self) -> Option<Rect> {
        G::View::news_corner(&self.frame)
    }
}
