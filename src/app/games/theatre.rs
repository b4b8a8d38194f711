//! The [`Stage`] of a window: it routes devices to seats, seats bots, and runs the game's view.

use super::show::Running;
use super::{Cursor, Show};
use crate::app::devices::{
    Bindings, Control, Controls, Desk, DeviceKind, Devices, Event, Seating, Signal, Sitter, Source,
};
use crate::app::gfx::Canvas;
use crate::app::sound::Sound;
use crate::app::text::{Phrase, tr};
use crate::replay::MatchLog;
use crate::session::{BotStage, Certainty, Scene, Stage};
use crate::sim::{GameId, Input, Seat, Setup, Simulation, Viewer, with_game};

/// Whatever knows the player's controls for each game.
pub trait GameBindings {
    /// The player's controls for a game.
    fn bindings(&self, game: GameId) -> &Bindings;

    /// Those of every game, in the order of [`GameId::ALL`].
    fn all_bindings(&self) -> impl Iterator<Item = &Bindings> {
        GameId::ALL.iter().map(|&game| self.bindings(game))
    }
}

/// One match, and what its players are pressing.
struct Act {
    game: GameId,
    show: Box<dyn Show>,
    controls: [Controls; 2],
    desk: Desk,
}

/// The players and the screen at this machine, for any session of any game.
///
/// Each frame: [`listen`](Self::listen), poll the session, [`update`](Self::update), draw.
pub struct Theatre {
    /// Who sits where. Online, a match's start moves the sitter here to the seat that it gives.
    pub seating: Seating,
    bindings: Vec<Bindings>,
    bots: BotStage,
    was_live: bool,
    seed: u64,
    viewer: Option<Viewer>,
    act: Option<Act>,
}

impl Theatre {
    /// The bots' choices follow from `seed`.
    pub fn new(seating: Seating, settings: &impl GameBindings, seed: u64) -> Self {
        let bots = BotStage::new(seating.0.map(Sitter::level), seed);
        Self {
            seating,
            was_live: true,
            bindings: settings.all_bindings().cloned().collect(),
            bots,
            seed,
            viewer: None,
            act: None,
        }
    }

    /// Puts whoever is at this machine in `seat`, and nobody in the other.
    pub fn sit(&mut self, seat: Seat) {
        if self.seating.of(seat) == Sitter::Away && self.seating.of(seat.rival()) != Sitter::Away {
            self.seating.0.reverse();
            self.bots = BotStage::new(self.seating.0.map(Sitter::level), self.seed);
        }
    }

    /// Shows the match to this viewer, whoever is seated: for a replay.
    pub fn set_viewer(&mut self, viewer: Viewer) {
        self.viewer = Some(viewer);
        self.act
            .iter_mut()
            .for_each(|act| act.show.set_viewer(viewer));
    }

    /// Takes up settings that have changed, in the middle of a match too.
    pub fn follow(&mut self, settings: &impl GameBindings) {
        if !settings.all_bindings().eq(&self.bindings) {
            self.bindings = settings.all_bindings().cloned().collect();
            if let Some(act) = &mut self.act {
                act.controls
                    .iter_mut()
                    .for_each(|controls| controls.rebind(settings.bindings(act.game).clone()));
            }
        }
    }

    /// Sets the stage for a match that has yet to begin, so that its card can be shown.
    pub fn prepare(&mut self, setup: &Setup, names: &[String; 2]) {
        let (game, start) = (setup.game(), setup.start());
        let viewer = self
            .viewer
            .or(self
                .seating
                .lone_person()
                .map(|seat| Viewer::Slot(seat.into())))
            .unwrap_or(Viewer::Public);
        let mut show: Box<dyn Show> =
            with_game!(game, G => Box::new(Running::<G>::new(&start, viewer)));
        for (index, player) in show.players_mut().iter_mut().enumerate() {
            if let Some(name) = name_of(self.seating.0[index], &names[index]) {
                player.name = name;
            }
        }
        let mut controls =
            Seat::BOTH.map(|_| Controls::bound(self.bindings[game as usize].clone()));
        for (controls, sitter) in controls.iter_mut().zip(self.seating.0) {
            controls.device = if let Sitter::Person(source) = sitter {
                source.kind()
            } else {
                DeviceKind::Pad
            };
        }
        let mut act = Act {
            game,
            desk: show.desk(),
            show,
            controls,
        };
        act.share_desk(self.seating);
        self.act = Some(act);
    }

    /// The match on stage.
    pub fn show(&self) -> Option<&dyn Show> {
        self.act.as_ref().map(|act| &*act.show)
    }

    /// The game on stage.
    pub fn game(&self) -> Option<GameId> {
        self.act.as_ref().map(|act| act.game)
    }

    /// Keeps track of gamepads, and if the match is `live`, deals this frame's presses to their
    /// seats. True if a seated player's pad was unplugged.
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
                    if let Some(act) = self.act.as_mut().filter(|_| live) {
                        act.feed(self.seating, source, event);
                    }
                }
                _ => {}
            }
        }
        if let Some(act) = &mut self.act {
            act.describe_players(self.seating, devices, &self.bindings[act.game as usize]);
            if !live {
                // The pointer and the fingers too, which are working a menu.
                act.controls.iter_mut().for_each(Controls::release);
            } else if !self.was_live {
                // A direction that was held through a count-in or a dropout still counts. What confirms in a
                // menu doesn't, since it may be the press that resumed.
                for &(source, control) in devices
                    .held()
                    .iter()
                    .filter(|(_, control)| !control.answers_menus())
                {
                    act.feed(self.seating, source, Event::Down(control));
                }
            }
            self.was_live = live;
        }
        unplugged
    }

    /// A press on a spare pad takes a seat that lacks one, and a person alone may change device.
    fn take_up(&mut self, source: Source) {
        if let Some(seat) = self.seating.lone_person() {
            self.seating.0[seat.index()] = Sitter::Person(source);
        } else if let Source::Pad(pad) = source {
            self.seating.offer_pad(pad, true);
        }
    }

    /// Moves on to `scene`, plays the cues that are due, and lets `dt` seconds pass.
    pub fn update(&mut self, scene: Scene<'_>, dt: f32, sound: &Sound) {
        let Some(act) = &mut self.act else { return };
        act.show.update(scene, dt, sound);
        if act.desk != act.show.desk() {
            act.desk = act.show.desk();
            act.share_desk(self.seating);
        }
    }

    /// Draws the match.
    pub fn draw(&self, canvas: &mut Canvas) {
        self.act.iter().for_each(|act| act.show.draw(canvas));
    }

    /// What the pointer should do. It is free unless someone is playing with it.
    pub fn cursor(&self) -> Cursor {
        let in_play =
            |show: &&dyn Show| show.players().iter().any(|player| player.pointer.is_some());
        self.show()
            .filter(in_play)
            .map_or(Cursor::Free, Show::cursor)
    }
}

fn name_of(sitter: Sitter, given: &str) -> Option<Phrase> {
    match sitter.level() {
        _ if !given.is_empty() => Some(given.into()),
        level => level.map(|level| tr!(format!("player-bot-{}", level.name()))),
    }
}

impl Act {
    /// Hands the mouse to one of two who share a desk, and the keyboard to the other.
    fn share_desk(&mut self, seating: Seating) {
        let Some(seat) = seating
            .owner(Source::Mouse, None, self.desk)
            .filter(|_| seating.shares_desk())
        else {
            return;
        };
        self.controls.iter_mut().for_each(Controls::release);
        self.controls[seat.index()].device = DeviceKind::Mouse;
        self.controls[seat.rival().index()].device = DeviceKind::Keys;
    }

    fn feed(&mut self, seating: Seating, source: Source, event: Event) {
        let control = match event {
            Event::Up(control) => Some(control),
            _ => event.pressed(),
        };
        let Some(seat) = seating.owner(source, control, self.desk) else {
            return;
        };
        let controls = &mut self.controls[seat.index()];
        controls.feed(event);
        if source == Source::Touch {
            controls.device = DeviceKind::Touch;
        }
    }

    fn describe_players(&mut self, seating: Seating, devices: &Devices, bindings: &Bindings) {
        for seat in Seat::BOTH
            .into_iter()
            .filter(|&seat| seating.of(seat).is_person())
        {
            let (controls, player) = (
                &mut self.controls[seat.index()],
                &mut self.show.players_mut()[seat.index()],
            );
            let owns = |source, control| seating.owner(source, control, self.desk) == Some(seat);
            let on_pad = controls.device == DeviceKind::Pad;
            let has_mouse = owns(Source::Mouse, None) && !on_pad;
            player.pointer = devices.pointer().filter(|_| has_mouse);
            controls.touches = devices.touches().filter(|_| has_mouse).collect();
            if let Some(point) = player.pointer {
                controls.place_pointer(point);
            }
            let reaches = |control: Control| match control {
                Control::Pad(_) => on_pad,
                Control::Mouse(_) => has_mouse,
                Control::Key(_) => !on_pad && owns(Source::Keys, Some(control)),
            };
            player.bindings = bindings.within(reaches, controls.device);
            (player.device, player.layout) = (Some(controls.device), devices.layout());
        }
    }
}

impl Stage for Theatre {
    fn begin(&mut self, log: &MatchLog, seat: Option<Seat>) {
        seat.into_iter().for_each(|seat| self.sit(seat));
        self.bots.begin(log, seat);
        self.prepare(log.setup(), log.names());
    }

    fn input(&mut self, seat: Seat, scene: Scene<'_>) -> Input {
        match self
            .act
            .as_mut()
            .filter(|_| self.seating.of(seat).is_person())
        {
            Some(Act { show, controls, .. }) => {
                controls[seat.index()].step();
                show.input(seat, &controls[seat.index()], scene)
            }
            None => self.bots.input(seat, scene),
        }
    }

    fn stepped(&mut self, simulation: &Simulation, certainty: Certainty) {
        self.act
            .iter_mut()
            .for_each(|act| act.show.stepped(simulation, certainty));
    }

    fn jumped(&mut self) {
        self.act.iter_mut().for_each(|act| act.show.reset());
    }
}
