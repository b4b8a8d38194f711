//! The [`Stage`] of a window: it shows a match, and routes this machine's devices to its slots.

use super::running_match::RunningMatch;
use super::{AnyView, Cursor};
use crate::app::devices::{Bindings, Devices, Event, Seating, Signal, Sitter, Source};
use crate::app::gfx::Canvas;
use crate::app::sound::Sound;
use crate::app::text::{Phrase, tr};
use crate::replay::MatchLog;
use crate::session::{BotStage, Certainty, Scene, Stage};
use crate::sim::{GameId, Input, Seat, Setup, Simulation, Slot, Viewer};

/// Whatever knows the player's controls for each game.
pub trait GameBindings {
    /// The player's controls for a game.
    fn bindings(&self, game: GameId) -> &Bindings;

    /// Those of every game, in the order of [`GameId::ALL`].
    fn all_bindings(&self) -> impl Iterator<Item = &Bindings> {
        GameId::ALL.iter().map(|&game| self.bindings(game))
    }
}

/// The players and the screen at this machine, for a match of any game and size. Any of its slots
/// may be played here.
///
/// Each frame: [`listen`](Self::listen), poll the session, [`update`](Self::update), draw.
pub struct Presenter {
    /// Who sits where. Online, a match's start moves the sitter here to the seat that it gives.
    pub seating: Seating,
    bindings: Vec<Bindings>,
    bots: BotStage,
    was_live: bool,
    seed: u64,
    viewer: Option<Viewer>,
    running: Option<RunningMatch>,
}

impl Presenter {
    /// The bots' choices follow from `seed`.
    pub fn new(seating: Seating, settings: &impl GameBindings, seed: u64) -> Self {
        Self {
            seating,
            was_live: true,
            bindings: settings.all_bindings().cloned().collect(),
            bots: bots(seating, seed),
            seed,
            viewer: None,
            running: None,
        }
    }

    /// Puts whoever is at this machine in `seat`, and nobody in the other.
    pub fn sit(&mut self, seat: Seat) {
        if self.seating.of(seat) == Sitter::Away && self.seating.of(seat.rival()) != Sitter::Away {
            self.seating.0.reverse();
            self.bots = bots(self.seating, self.seed);
        }
    }

    /// Shows the match to this viewer, whoever is seated: for a replay.
    pub fn set_viewer(&mut self, viewer: Viewer) {
        self.viewer = Some(viewer);
        if let Some(running) = &mut self.running {
            running.view.set_viewer(viewer);
        }
    }

    /// Takes up settings that have changed, in the middle of a match too.
    pub fn follow(&mut self, settings: &impl GameBindings) {
        if !settings.all_bindings().eq(&self.bindings) {
            self.bindings = settings.all_bindings().cloned().collect();
            if let Some(running) = &mut self.running {
                running.rebind(settings.bindings(running.game));
            }
        }
    }

    /// Shows a match at its first frame, with its players' names by slot. A person who is alone
    /// here sees their own secrets, and several at one screen see nobody's.
    pub fn prepare(&mut self, setup: &Setup, names: &[String]) {
        let own = self.seating.lone_person().map(Viewer::Slot);
        let viewer = self.viewer.or(own).unwrap_or(Viewer::Public);
        let bindings = &self.bindings[setup.game() as usize];
        let mut running = RunningMatch::new(setup, viewer, self.seating, bindings);
        for (slot, player) in Slot::ALL.into_iter().zip(running.view.players_mut()) {
            let given = names.get(slot.index()).map_or("", String::as_str);
            if let Some(name) = name_of(self.seating.of(slot), given) {
                player.name = name;
            }
        }
        self.running = Some(running);
    }

    /// The view of the match.
    pub fn view(&self) -> Option<&dyn AnyView> {
        self.running.as_ref().map(|running| &*running.view)
    }

    /// The game that is shown.
    pub fn game(&self) -> Option<GameId> {
        self.running.as_ref().map(|running| running.game)
    }

    /// Keeps track of gamepads, and if the match is `live`, deals this frame's presses to their
    /// slots. True if a seated player's pad was unplugged.
    pub fn listen(&mut self, devices: &Devices, live: bool) -> bool {
        let mut unplugged = false;
        for &pad in devices.pads() {
            let is_first_pad = self.seating.0.contains(&Sitter::AwaitingPad(None));
            self.seating.offer_pad(pad, is_first_pad);
        }
        for &signal in devices.signals() {
            match signal {
                Signal::PadLost(pad) => unplugged |= self.seating.lose_pad(pad),
                Signal::Play(source, event) => {
                    if event.pressed().is_some() {
                        self.take_up(source);
                    }
                    if let Some(running) = self.running.as_mut().filter(|_| live) {
                        running.feed(self.seating, source, event);
                    }
                }
                _ => {}
            }
        }
        if let Some(running) = &mut self.running {
            running.describe_players(self.seating, devices, &self.bindings[running.game as usize]);
            if !live {
                // The pointer and the fingers too, which are working a menu.
                running.release();
            } else if !self.was_live {
                // A direction that was held through a count-in or a dropout still counts. What
                // confirms in a menu doesn't, since it may be the press that resumed.
                let held = devices.held().iter();
                for &(source, control) in held.filter(|(_, control)| !control.answers_menus()) {
                    running.feed(self.seating, source, Event::Down(control));
                }
            }
            self.was_live = live;
        }
        unplugged
    }

    /// A press on a spare pad takes a slot that lacks one, and a person alone may change device.
    fn take_up(&mut self, source: Source) {
        if let Some(slot) = self.seating.lone_person() {
            self.seating.0[slot] = Sitter::Person(source);
        } else if let Source::Pad(pad) = source {
            self.seating.offer_pad(pad, true);
        }
    }

    /// The input of a person here for the next step.
    pub fn person_input(&mut self, slot: Slot, scene: Scene<'_>) -> Input {
        let running = self.running.as_mut();
        running.map_or(Input::NEUTRAL, |running| running.input(slot, scene))
    }

    /// Moves on to `scene`, plays the cues that are due, and lets `dt` seconds pass.
    pub fn update(&mut self, scene: Scene<'_>, dt: f32, sound: &Sound) {
        if let Some(running) = &mut self.running {
            running.update(self.seating, scene, dt, sound);
        }
    }

    /// Draws the match.
    pub fn draw(&self, canvas: &mut Canvas) {
        if let Some(view) = self.view() {
            view.draw(canvas);
        }
    }

    /// What the pointer should do. It is free unless someone is playing with it.
    pub fn cursor(&self) -> Cursor {
        let in_play =
            |view: &&dyn AnyView| view.players().iter().any(|player| player.pointer.is_some());
        self.view()
            .filter(in_play)
            .map_or(Cursor::Free, AnyView::cursor)
    }
}

fn bots(seating: Seating, seed: u64) -> BotStage {
    BotStage::new(Seat::BOTH.map(|seat| seating.of(seat).level()), seed)
}

fn name_of(sitter: Sitter, given: &str) -> Option<Phrase> {
    match sitter.level() {
        _ if !given.is_empty() => Some(given.into()),
        level => level.map(|level| tr!(format!("player-bot-{}", level.name()))),
    }
}

impl Stage for Presenter {
    fn begin(&mut self, log: &MatchLog, seat: Option<Seat>) {
        seat.into_iter().for_each(|seat| self.sit(seat));
        self.bots.begin(log, seat);
        self.prepare(log.setup(), log.slot_names());
    }

    fn input(&mut self, seat: Seat, scene: Scene<'_>) -> Input {
        if self.seating.of(seat).is_person() {
            self.person_input(seat.into(), scene)
        } else {
            self.bots.input(seat, scene)
        }
    }

    fn stepped(&mut self, simulation: &Simulation, certainty: Certainty) {
        if let Some(running) = &mut self.running {
            running.view.stepped(simulation, certainty);
        }
    }

    fn jumped(&mut self) {
        if let Some(running) = &mut self.running {
            running.view.reset();
        }
    }
}
