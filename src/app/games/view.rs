//! What a game must provide to be seen, heard and played.

use std::fmt::Display;

use super::{Frame, Shot, booth_art};
use crate::app::devices::{Action, Controls, DeviceKind};
use crate::app::gfx::{Canvas, Effects, Picture, Rect, at};
use crate::app::phones::Panel;
use crate::app::sound::Sound;
use crate::app::text::Phrase;
use crate::bots::Playable;
use crate::sim::{Input, PerSlot, Setup, Slot};

/// A game that has a view.
pub trait Viewed: Playable {
    /// Its view.
    type View: View<Self>;
}

/// One game's face. It is handed only what its viewer may see, and changes the match only through
/// the inputs that it returns.
pub trait View<G: Viewed>: Sized + 'static {
    /// What players can do, and with which controls unless they choose others.
    const ACTIONS: &'static [Action];
    /// Whether, of two who share a desk, the one with the mouse also has the keyboard's right side.
    const SPLITS_KEYBOARD: bool = false;

    /// A view that has seen nothing yet. After a seek it must draw any state correctly.
    fn new(tuning: &G::Tuning) -> Self;

    /// The input of a person at this machine, asked once for each step.
    fn input(&mut self, slot: Slot, controls: &Controls, frame: &Frame<G>) -> Input;

    /// Shows and sounds an event, which comes once: motion at once, a verdict when it is confirmed.
    fn cue(&mut self, event: G::Event, frame: &Frame<G>, effects: &mut Effects, sound: &Sound);

    /// Lets `dt` seconds pass, once for each drawn frame and after its cues.
    fn update(&mut self, _frame: &Frame<G>, _dt: f32, _effects: &mut Effects, _sound: &Sound) {}

    /// Draws the whole scene.
    fn draw(&self, canvas: &mut Canvas, frame: &Frame<G>);

    /// What the mouse pointer does now.
    fn cursor(&self, _frame: &Frame<G>) -> Cursor {
        Cursor::Free
    }

    /// Who has the mouse now, of two who share a desk, if that follows their roles.
    fn mouse_slot(_tuning: &G::Tuning, _state: &G::State) -> Option<Slot> {
        None
    }

    /// Changes a match for two who share a desk, such as to wait while they trade places.
    fn share_desk(_setup: &mut Setup) {}

    /// Changes a match for the ready card's practice, such as to leave out a timer.
    fn adapt_to_practice(_setup: &mut Setup) {}

    /// Whether a slot has something to do just now, so that its practice may begin here.
    fn can_practise(_tuning: &G::Tuning, _state: &G::State, _slot: Slot) -> bool {
        true
    }

    /// What a slot is after, in one line, if the game's own line doesn't fit its format or side.
    fn goal(_frame: &Frame<G>, _slot: Slot) -> Option<Phrase> {
        None
    }

    /// The name of the side that a slot wins or loses with, in a game of sides.
    fn side(_frame: &Frame<G>, _slot: Slot) -> Option<Phrase> {
        None
    }

    /// How a slot plays with a device.
    fn card(frame: &Frame<G>, slot: Slot, device: DeviceKind) -> ControlsCard;

    /// What a slot's phone shows. This frame has that slot's secrets, whoever sees the screen.
    fn panel(&self, frame: &Frame<G>, slot: Slot) -> Panel;

    /// The match in numbers, for the results.
    fn figures(&self, frame: &Frame<G>) -> Vec<Figure>;

    /// A slot's character.
    fn portrait(frame: &Frame<G>, slot: Slot, mood: Mood) -> Picture;

    /// Draws who stands in its booth, lifted by `hop`. `excitement` goes from 0 to 1 as a player
    /// comes near.
    fn draw_mascot(canvas: &mut Canvas, _excitement: f32, hop: f32) {
        let art = format!("{}#mascot", booth_art(G::NAME));
        canvas.sprite(&art, at((0.0, hop)).anchor(0.5, 1.0));
    }

    /// A small picture that stands for the game.
    fn emblem() -> Picture {
        let art = format!("{}#mascot", booth_art(G::NAME));
        Picture::new(move |canvas, rect| {
            let scale = rect.size().min_element() / 130.0;
            canvas.sprite(&art, at(rect.center()).anchor(0.5, 0.61).scale(scale));
        })
    }

    /// The game's pages of the manual.
    fn manual(tuning: &G::Tuning) -> Vec<Page>;

    /// Which of those pages has the rules of a match.
    fn rules_page(_tuning: &G::Tuning) -> usize {
        0
    }

    /// The only place where news may be drawn now, if elsewhere it could hide what players must see.
    fn news_corner(_frame: &Frame<G>) -> Option<Rect> {
        None
    }

    /// The same match with the roles swapped, if it has roles that last.
    fn swap_roles(_setup: &Setup) -> Option<Setup> {
        None
    }

    /// The game's scenes in the gallery.
    fn shots() -> Vec<Shot<G>>;
}

/// What the mouse pointer does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Cursor {
    /// It shows, and may leave the window.
    #[default]
    Free,
    /// It is kept in the window, and hidden so that the view can draw its own.
    Held,
}

/// How a character feels about the match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    /// Waiting, or after a draw.
    Idle,
    /// After a win.
    Gloat,
    /// After a loss.
    Sulk,
}

/// One slot's controls, in short.
#[derive(Clone, Default)]
pub struct ControlsCard {
    /// Whom or what the slot plays.
    pub role: Option<Phrase>,
    /// At most five lines.
    pub hints: Vec<Hint>,
}

/// One line of a [`ControlsCard`].
#[derive(Clone)]
pub struct Hint {
    /// What can be done.
    pub label: Phrase,
    /// The actions whose controls do it.
    pub actions: Vec<&'static str>,
    /// A control that is no action's, such as the stick.
    pub fixed: Option<Phrase>,
    /// Whether to show each action's last control in place of its first.
    pub is_alternative: bool,
    /// The button on the screen that does it.
    pub button: Option<Picture>,
}

impl Hint {
    /// Something done with whatever is bound to these actions.
    pub fn actions(label: Phrase, actions: &[&'static str]) -> Self {
        Self {
            label,
            actions: actions.to_vec(),
            fixed: None,
            button: None,
            is_alternative: false,
        }
    }

    /// Another way to do these actions: the last control of each. It is left out unless all have one to spare.
    pub fn alternatives(label: Phrase, actions: &[&'static str]) -> Self {
        Self {
            is_alternative: true,
            ..Self::actions(label, actions)
        }
    }

    /// Something done with a control that can't be rebound.
    pub fn fixed(label: Phrase, control: Phrase) -> Self {
        Self {
            label,
            actions: Vec::new(),
            fixed: Some(control),
            button: None,
            is_alternative: false,
        }
    }
}

/// One line of a match's figures.
#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    /// What was counted.
    pub label: Phrase,
    /// By slot.
    pub values: PerSlot<String>,
}

impl Figure {
    /// A figure with each slot's value.
    pub fn new(label: Phrase, values: impl IntoIterator<Item = impl Display>) -> Self {
        Self {
            label,
            values: values.into_iter().map(|value| value.to_string()).collect(),
        }
    }
}

/// A page of the manual.
#[derive(Clone)]
pub struct Page {
    /// Its heading.
    pub title: Phrase,
    /// From one to four for any reader.
    pub entries: Vec<Entry>,
}

/// An illustrated paragraph.
#[derive(Clone)]
pub struct Entry {
    /// The illustration.
    pub picture: Picture,
    /// A few words.
    pub heading: Phrase,
    /// A few sentences.
    pub text: Phrase,
    /// Whether it is only for those who read by touch, or only for the others.
    pub by_touch: Option<bool>,
}

impl Page {
    /// An empty page.
    pub fn new(title: Phrase) -> Self {
        Self {
            title,
            entries: Vec::new(),
        }
    }

    /// The page with one more entry.
    #[must_use]
    pub fn entry(mut self, picture: Picture, heading: Phrase, text: Phrase) -> Self {
        self.entries.push(Entry {
            picture,
            heading,
            text,
            by_touch: None,
        });
        self
    }

    /// The page with its last entry shown only to those who read by touch, or only to the others.
    #[must_use]
    pub fn only_if_touch(mut self, by_touch: bool) -> Self {
        if let Some(entry) = self.entries.last_mut() {
            entry.by_touch = Some(by_touch);
        }
        self
    }
}
