//! All that a view is told: the match as its viewer may see it, and who is playing.

use crate::app::devices::{Bindings, Control, DeviceKind, Layout};
use crate::app::gfx::{Outfit, Vec2};
use crate::app::text::{Phrase, tr};
use crate::session::Scene;
use crate::sim::ghost_yard::Hunter;
use crate::sim::{Game, Help, PerSlot, Simulation, Slot, Viewer};

/// A match at one moment. Its states are copies, with all that the viewer may not know blanked.
pub struct Frame<G: Game> {
    /// The match's numbers.
    pub tuning: G::Tuning,
    /// The state before `predicted`.
    pub previous: G::State,
    /// The newest state, which a rollback may yet correct.
    pub predicted: G::State,
    /// The newest state that is certain.
    pub confirmed: G::State,
    /// Where between `previous` (0) and `predicted` (1) to draw.
    pub blend: f32,
    /// The number of the predicted frame.
    pub number: u32,
    /// Whose eyes are on the screen.
    pub viewer: Viewer,
    /// By slot.
    pub players: PerSlot<Player>,
}

impl<G: Game> Frame<G> {
    /// A match that stands still, between nameless players.
    ///
    /// # Panics
    /// If `simulation` is of another game.
    pub fn of(simulation: &Simulation, viewer: Viewer) -> Self {
        let typed = simulation.tuning::<G>().zip(simulation.state::<G>());
        let (&tuning, &(mut state)) = typed.expect("the simulation is of this game");
        G::conceal(&mut state, viewer);
        Self {
            tuning,
            previous: state,
            predicted: state,
            confirmed: state,
            blend: 1.0,
            number: simulation.frame(),
            viewer,
            players: PerSlot::from_fn(simulation.players(), Player::nameless),
        }
    }

    /// Who is in a slot.
    pub fn player(&self, slot: impl Into<Slot>) -> &Player {
        &self.players[slot.into()]
    }

    /// The slots of the people at this machine.
    pub fn people_here(&self) -> impl Iterator<Item = Slot> {
        let players = self.players.by_slot();
        players.filter_map(|(slot, player)| player.device.map(|_| slot))
    }

    /// The slot of the only person at this machine, if there is just one.
    pub fn lone_person(&self) -> Option<Slot> {
        let mut people = self.people_here();
        people.next().filter(|_| people.next().is_none())
    }

    /// Moves on to `scene`, unless that is of another game.
    pub(super) fn follow(&mut self, scene: Scene<'_>) {
        for (copy, simulation) in [
            (&mut self.previous, scene.previous),
            (&mut self.predicted, scene.predicted),
            (&mut self.confirmed, scene.confirmed),
        ] {
            let Some(state) = simulation.state::<G>() else {
                return;
            };
            *copy = *state;
            G::conceal(copy, self.viewer);
        }
        (self.blend, self.number) = (scene.blend, scene.predicted.frame());
    }
}

/// Whoever is in a slot.
#[derive(Clone, Debug)]
pub struct Player {
    /// What to call them.
    pub name: Phrase,
    /// Their helping hand.
    pub help: Help,
    /// Their colour and hat.
    pub outfit: Outfit,
    /// Whom they like to play in Ghost Yard.
    pub favourite_hunter: Option<Hunter>,
    /// What they last used, if they are a person at this machine.
    pub device: Option<DeviceKind>,
    /// Where their pointer is this instant, if they have the mouse.
    pub pointer: Option<Vec2>,
    /// Whether they are a person at this machine who has not played this game before.
    pub is_newcomer: bool,
    /// The controls within their reach.
    pub(super) bindings: Bindings,
    pub(super) layout: Layout,
}

impl Player {
    /// Someone elsewhere, known only by their slot.
    pub fn nameless(slot: impl Into<Slot>) -> Self {
        let slot = slot.into();
        Self {
            name: tr!("player-numbered", n = slot.index() + 1),
            help: Help::Off,
            outfit: Outfit::plain(slot),
            favourite_hunter: None,
            device: None,
            pointer: None,
            is_newcomer: false,
            bindings: Bindings::new(&[]),
            layout: Layout::default(),
        }
    }

    /// Whether a control within their reach does any action.
    pub fn uses(&self, control: Control) -> bool {
        (self.bindings.iter()).any(|(_, controls)| controls.contains(&control))
    }

    /// The name of the control with which they do an action.
    pub fn binding(&self, action: &str) -> Option<Phrase> {
        self.bindings(action).next()
    }

    /// The names of all such controls, those of the device in their hands first.
    pub fn bindings(&self, action: &str) -> impl Iterator<Item = Phrase> {
        self.bindings
            .of(action)
            .iter()
            .map(|control| control.label(self.layout))
    }
}
