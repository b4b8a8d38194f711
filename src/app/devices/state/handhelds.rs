//! What gamepads and phones report.

use super::Devices;
use crate::app::devices::{
    Control, ControlEvent, DeviceEvent, DeviceId, PadButton, PadId, PhoneId,
};
use crate::app::gfx::Vec2;

/// A worn stick rests up to this far from its centre.
const DEAD_ZONE: f32 = 0.2;
/// And may not get further than this.
const FULL_TILT: f32 = 0.95;
/// A tilt counts as a direction past the first, until it falls under the second.
const PUSH_TILT: f32 = 0.42;
const RELEASE_TILT: f32 = 0.28;

impl Devices {
    /// A gamepad was plugged in or unplugged.
    pub fn pad_plugged(&mut self, pad: PadId, plugged: bool) {
        self.plug(DeviceId::Pad(pad), plugged);
    }

    /// A gamepad or a phone has come or gone.
    pub fn plug(&mut self, source: DeviceId, plugged: bool) {
        if plugged && !self.is_plugged(source) {
            self.plugged.push(source);
        } else if !plugged && self.is_plugged(source) {
            self.let_go(source);
            self.plugged.retain(|&other| other != source);
            self.events.push(DeviceEvent::Unplugged(source));
        }
    }

    /// Centres the stick of a gamepad or a phone, and lets go of its buttons.
    pub fn let_go(&mut self, source: DeviceId) {
        (self.events).push(DeviceEvent::Play(source, ControlEvent::Stick(Vec2::ZERO)));
        self.release(|other| other == source);
    }

    /// A phone's stick is here, with y down. Its page has removed the dead zone.
    pub fn phone_stick(&mut self, phone: PhoneId, tilt: Vec2) {
        (self.events).push(DeviceEvent::Play(
            DeviceId::Phone(phone),
            ControlEvent::Stick(tilt),
        ));
    }

    /// A gamepad's button moved.
    pub fn pad_button(&mut self, pad: PadId, button: PadButton, down: bool) {
        self.set_control(DeviceId::Pad(pad), Control::Pad(button), down);
    }

    /// A gamepad's left stick is here, with y down.
    pub fn pad_stick(&mut self, pad: PadId, raw: Vec2) {
        // The dead zone is round, so that it doesn't bend directions towards the axes.
        let length = ((raw.length() - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE)).clamp(0.0, 1.0);
        let tilt = if length > 0.0 {
            raw.normalize_or_zero() * length
        } else {
            Vec2::ZERO
        };
        self.events.push(DeviceEvent::Play(
            DeviceId::Pad(pad),
            ControlEvent::Stick(tilt),
        ));
        use PadButton::{StickDown, StickLeft, StickRight, StickUp};
        for (button, along) in [
            (StickLeft, -tilt.x),
            (StickRight, tilt.x),
            (StickUp, -tilt.y),
            (StickDown, tilt.y),
        ] {
            if !(RELEASE_TILT..PUSH_TILT).contains(&along) {
                self.pad_button(pad, button, along >= PUSH_TILT);
            }
        }
    }
}
