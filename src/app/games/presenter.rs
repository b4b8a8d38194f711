//! The [`Frontend`] of a window: it shows a match, and routes this machine's devices to its slots.

use super::shown_match::ShownMatch;
use super::{AnyView, Cursor, name_of, outfit_of, stored_name};
use crate::app::devices::{
    Bindings, Control, ControlEvent, DeviceEvent, DeviceId, Devices, Seating,
};
use crate::app::gfx::Canvas;
use crate::app::sound::Sound;
use crate::replay::MatchLog;
use crate::session::{Certainty, Frontend, Party, Scene};
use crate::sim::{GameId, Input, Setup, Simulation, Slot, Viewer};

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
/// Each frame: [`queue_presses`](Self::queue_presses), poll the session, [`update`](Self::update), draw.
pub struct Presenter {
    /// The people here, and their devices.
    pub seating: Seating,
    /// The slots of those of them who have not played the game before.
    pub newcomers: Vec<Slot>,
    bindings: Vec<Bindings>,
    was_live: bool,
    viewer: Option<Viewer>,
    shown: Option<ShownMatch>,
    /// The party as it was when the latest match began.
    party: Option<Party>,
}

impl Presenter {
    /// With no match yet.
    pub fn new(seating: Seating, settings: &impl GameBindings) -> Self {
        Self {
            seating,
            newcomers: Vec::new(),
            was_live: true,
            bindings: settings.all_bindings().cloned().collect(),
            viewer: None,
            shown: None,
            party: None,
        }
    }

    /// Shows the match to this viewer, whoever is seated: for a replay.
    pub fn set_viewer(&mut self, viewer: Viewer) {
        self.viewer = Some(viewer);
        if let Some(shown) = &mut self.shown {
            shown.view.set_viewer(viewer);
        }
    }

    /// Takes up settings that have changed, in the middle of a match too.
    pub fn update_bindings(&mut self, settings: &impl GameBindings) {
        if !settings.all_bindings().eq(&self.bindings) {
            self.bindings = settings.all_bindings().cloned().collect();
            if let Some(shown) = &mut self.shown {
                shown.rebind(settings.bindings(shown.game));
            }
        }
    }

    /// Shows a match at its first frame, with its players' names by slot. A person who is alone
    /// here sees their own secrets, and several at one screen see nobody's.
    pub fn prepare(&mut self, setup: &Setup, names: &[String]) {
        let own = self.seating.lone_person().map(Viewer::Slot);
        let viewer = self.viewer.or(own).unwrap_or(Viewer::Public);
        let bindings = &self.bindings[setup.game() as usize];
        let mut shown = ShownMatch::new(setup, viewer, &self.seating, bindings);
        for (slot, player) in Slot::ALL.into_iter().zip(shown.view.players_mut()) {
            player.help = setup.help(slot);
            if let Some(name) = names.get(slot.index()) {
                player.name = stored_name(name, slot.index());
            }
        }
        shown.mark_newcomers(&self.newcomers);
        self.shown = Some(shown);
    }

    /// The same for a party's players.
    pub fn prepare_for(&mut self, setup: &Setup, party: &Party) {
        self.seating.assign_slots(party);
        self.prepare(setup, &[]);
        let players = self.shown.iter_mut().flat_map(|it| it.view.players_mut());
        for (named, player) in players.zip(&party.players) {
            (named.name, named.outfit) = (name_of(party, player), outfit_of(party, player));
            named.favourite_hunter = player.person.looks.hunter;
        }
    }

    /// The party as it was when the latest match began.
    pub fn party(&self) -> Option<&Party> {
        self.party.as_ref()
    }

    /// The slot that a device's control belongs to just now.
    pub fn slot_for_press(&self, source: DeviceId, control: Option<Control>) -> Option<Slot> {
        self.seating
            .slot_for_press(source, control, self.view()?.desk())
    }

    /// The view of the match.
    pub fn view(&self) -> Option<&dyn AnyView> {
        self.shown.as_ref().map(|shown| &*shown.view)
    }

    /// The game that is shown.
    pub fn game(&self) -> Option<GameId> {
        self.shown.as_ref().map(|shown| shown.game)
    }

    /// Follows who holds what, and if the match is `live`, deals this frame's presses to their slots.
    pub fn queue_presses(&mut self, devices: &Devices, live: bool) {
        for &heard in devices.events() {
            let DeviceEvent::Play(source, event) = heard else {
                continue;
            };
            if event.pressed().is_some() {
                self.seating.switch_to_device(source);
            }
            // A finger in the pause menu is shown a finger's controls.
            let is_fed = live || source == DeviceId::Touch;
            if let Some(shown) = self.shown.as_mut().filter(|_| is_fed) {
                shown.route(&self.seating, source, event);
            }
        }
        if let Some(shown) = &mut self.shown {
            shown.describe_players(&self.seating, devices, &self.bindings[shown.game as usize]);
            shown.mark_newcomers(&self.newcomers);
            if !live {
                // The pointer and the fingers too, which are working a menu.
                shown.release();
            } else if !self.was_live {
                // A direction that was held through a count-in or a dropout still counts. What
                // confirms in a menu doesn't, since it may be the press that resumed.
                let held = devices.held().iter();
                for &(source, control) in held.filter(|(_, control)| !control.answers_menus()) {
                    shown.route(&self.seating, source, ControlEvent::Down(control));
                }
            }
            self.was_live = live;
        }
    }

    /// Lets the view take some of the people here for bots, until the next [`queue_presses`](Self::queue_presses).
    pub fn show_as_bots(&mut self, is_bot: impl Fn(Slot) -> bool) {
        let players = self.shown.iter_mut().flat_map(|it| it.view.players_mut());
        for (_, player) in (Slot::ALL.into_iter().zip(players)).filter(|&(slot, _)| is_bot(slot)) {
            (player.device, player.pointer, player.is_newcomer) = (None, None, false);
        }
    }

    /// Moves on to `scene`, plays the cues that are due, and lets `dt` seconds pass.
    pub fn update(&mut self, scene: Scene<'_>, dt: f32, sound: &Sound) {
        if let Some(shown) = &mut self.shown {
            shown.update(&self.seating, scene, dt, sound);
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

impl Frontend for Presenter {
    fn begin(&mut self, log: &MatchLog, party: &Party) {
        self.prepare_for(log.setup(), party);
        self.party = Some(party.clone());
    }

    fn input(&mut self, slot: Slot, scene: Scene<'_>) -> Input {
        let shown = self.shown.as_mut();
        shown.map_or(Input::NEUTRAL, |shown| shown.input(slot, scene))
    }

    fn stepped(&mut self, simulation: &Simulation, certainty: Certainty) {
        if let Some(shown) = &mut self.shown {
            shown.view.stepped(simulation, certainty);
        }
    }

    fn jumped(&mut self) {
        if let Some(shown) = &mut self.shown {
            shown.view.reset();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::devices::{Holding, PadId};
    use crate::app::settings::Settings;
    use crate::session::{Device, Person, PersonId, Playlist};
    use crate::sim::PerSlot;

    #[test]
    fn any_of_four_slots_can_be_played_here() {
        let pad = |slot: Slot| DeviceId::Pad(PadId(slot.index() as _));
        let people = Vec::from_iter((0..4).map(|id| Person::new(id, Device::Pad)));
        let playlist = Playlist::single(Setup::new(GameId::GhostYard, 1));
        let mut party = Party::new(playlist, people, 4);
        let log = MatchLog::for_slots(party.setup().unwrap(), PerSlot::default());
        for subset in 0..16 {
            let here = Slot::ALL.map(|slot| subset >> slot.index() & 1 == 1);
            let mut seating = Seating::default();
            for slot in Slot::ALL {
                party.players[slot.index()].is_here = here[slot.index()];
                seating.give(PersonId(slot.index() as u32), Holding::Device(pad(slot)));
            }
            let mut presenter = Presenter::new(seating, &Settings::default());
            presenter.begin(&log, &party);
            presenter.queue_presses(&Devices::default(), true);

            let players = presenter.view().unwrap().players().iter();
            assert_eq!(
                PerSlot::from_iter(players.map(|it| it.device.is_some())),
                here
            );
            for slot in Slot::ALL.into_iter().filter(|slot| here[slot.index()]) {
                assert_eq!(presenter.slot_for_press(pad(slot), None), Some(slot));
            }
        }
    }
}
