//! One match on screen, and what its players at this machine are pressing.

use super::AnyView;
use super::any_view::TypedView;
use crate::app::devices::{
    Bindings, Control, ControlEvent, Controls, Desk, DeviceId, DeviceKind, Devices, Holding,
    Seating,
};
use crate::app::gfx::Vec2;
use crate::app::sound::Sound;
use crate::session::Scene;
use crate::sim::{GameId, Input, PerSlot, Setup, Slot, Viewer, with_game};

const AT_REST: ControlEvent = ControlEvent::Stick(Vec2::ZERO);

/// A match's view, with the controls of each slot.
pub struct ShownMatch {
    pub game: GameId,
    pub view: Box<dyn AnyView>,
    controls: PerSlot<Controls>,
    desk: Desk,
}

impl ShownMatch {
    /// The match before its first frame.
    pub fn new(setup: &Setup, viewer: Viewer, seating: &Seating, bindings: &Bindings) -> Self {
        let (game, start) = (setup.game(), setup.start());
        let view: Box<dyn AnyView> =
            with_game!(game, G => Box::new(TypedView::<G>::new(&start, viewer)));
        let controls = PerSlot::from_fn(setup.players(), |slot| {
            let mut controls = Controls::bound(bindings.clone());
            controls.device = seating
                .holding_at(slot)
                .map_or(DeviceKind::Pad, Holding::kind);
            controls
        });
        let mut shown = Self {
            game,
            desk: view.desk(),
            view,
            controls,
        };
        shown.share_desk(seating);
        shown
    }

    /// Changes every player's bindings.
    pub fn rebind(&mut self, bindings: &Bindings) {
        for controls in self.controls.iter_mut() {
            controls.rebind(bindings.clone());
        }
    }

    /// Lets go of all that is held.
    pub fn release(&mut self) {
        self.controls.iter_mut().for_each(Controls::release);
    }

    /// Gives a device's event to the slot that it belongs to.
    pub fn route(&mut self, seating: &Seating, source: DeviceId, event: ControlEvent) {
        let control = match event {
            ControlEvent::Up(control) => Some(control),
            _ => event.pressed(),
        };
        // A phone's buttons for the menus are no part of a match, even when a tap comes late.
        if matches!(
            (source, control),
            (DeviceId::Phone(_), Some(Control::Pad(_)))
        ) {
            return;
        }
        if let Some(controls) = self.controls_for(seating, source, control) {
            controls.queue(event);
            // Their events look like a mouse's and a pad's.
            if matches!(source, DeviceId::Touch | DeviceId::Phone(_)) && event != AT_REST {
                controls.device = source.kind();
            }
        }
    }

    /// A person's input for the next step.
    pub fn input(&mut self, slot: Slot, scene: Scene<'_>) -> Input {
        let Some(controls) = self.controls.get_mut(slot.index()) else {
            return Input::NEUTRAL;
        };
        controls.step();
        self.view.input(slot, controls, scene)
    }

    /// Moves the view on, and hands the mouse over if the game now wants that.
    pub fn update(&mut self, seating: &Seating, scene: Scene<'_>, dt: f32, sound: &Sound) {
        self.view.update(scene, dt, sound);
        if self.desk != self.view.desk() {
            self.desk = self.view.desk();
            self.share_desk(seating);
        }
    }

    /// Tells the view each person's device, pointer and bindings.
    pub fn describe_players(&mut self, seating: &Seating, devices: &Devices, bindings: &Bindings) {
        let players = self.controls.iter_mut().zip(self.view.players_mut());
        for (slot, (controls, player)) in Slot::ALL.into_iter().zip(players) {
            if seating.holding_at(slot).is_none() {
                continue;
            }
            let owns =
                |source, control| seating.slot_for_press(source, control, self.desk) == Some(slot);
            let is_at_desk = !controls.device.is_handheld();
            let has_mouse = owns(DeviceId::Mouse, None) && is_at_desk;
            player.pointer = devices.pointer().filter(|_| has_mouse);
            controls.touches = devices.touches().filter(|_| has_mouse).collect();
            if let Some(point) = player.pointer {
                controls.place_pointer(point);
            }
            let reaches = |control: Control| match control {
                Control::Pad(_) | Control::Phone(_) => control.device() == controls.device,
                Control::Mouse(_) => has_mouse,
                Control::Key(_) => is_at_desk && owns(DeviceId::Keys, Some(control)),
            };
            player.bindings = bindings.within(reaches, controls.device);
            (player.device, player.layout) = (Some(controls.device), devices.layout());
        }
    }

    /// Tells the view who is new to the game.
    pub fn mark_newcomers(&mut self, newcomers: &[Slot]) {
        for (slot, player) in Slot::ALL.into_iter().zip(self.view.players_mut()) {
            player.is_newcomer = newcomers.contains(&slot);
        }
    }

    /// Hands the mouse or touch screen to one of two who share a desk, and the keys to the other.
    fn share_desk(&mut self, seating: &Seating) {
        if !seating.shares_desk() {
            return;
        }
        let touches = (seating.seated()).any(|(_, holding)| holding.kind() == DeviceKind::Touch);
        let pointer = if touches {
            DeviceId::Touch
        } else {
            DeviceId::Mouse
        };
        for source in [pointer, DeviceId::Keys] {
            if let Some(controls) = self.controls_for(seating, source, None) {
                controls.release();
                controls.device = source.kind();
            }
        }
    }

    fn controls_for(
        &mut self,
        seating: &Seating,
        source: DeviceId,
        control: Option<Control>,
    ) -> Option<&mut Controls> {
        let slot = seating.slot_for_press(source, control, self.desk)?;
        self.controls.get_mut(slot.index())
    }
}
