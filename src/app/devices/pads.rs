//! Reads gamepads through gilrs.

use std::time::Duration;

use gilrs::{Axis, Button, EventType, Gilrs};

use super::{Devices, PadButton, PadId};
use crate::app::gfx::vec2;

/// How long macOS is given to announce the pads that are already plugged in.
const ANNOUNCING: Duration = Duration::from_millis(300);

/// The system's gamepads. A system that can't list any simply has none.
pub struct Pads(Option<Gilrs>);

impl Pads {
    /// Starts listening, and tells `devices` of the pads that are already plugged in.
    pub fn open(devices: &mut Devices) -> Self {
        let gilrs = Gilrs::new().ok();
        for (id, _) in gilrs.iter().flat_map(Gilrs::gamepads) {
            devices.pad_plugged(PadId(id.into()), true);
        }
        Self(gilrs)
    }

    /// The names of the pads that are plugged in, or why none can be.
    pub fn probe() -> Result<String, String> {
        let mut gilrs = Gilrs::new().map_err(|error| error.to_string())?;
        // There the list starts empty, and is filled as events are read.
        if cfg!(target_os = "macos") {
            std::thread::sleep(ANNOUNCING);
            while gilrs.next_event().is_some() {}
        }
        let names: Vec<_> = gilrs
            .gamepads()
            .map(|(_, pad)| pad.name().to_owned())
            .collect();
        if names.is_empty() {
            Err("none is plugged in".to_owned())
        } else {
            Ok(names.join(", "))
        }
    }

    /// Passes on all that happened since the last call.
    pub fn poll(&mut self, devices: &mut Devices) {
        let Some(gilrs) = &mut self.0 else { return };
        while let Some(gilrs::Event { id, event, .. }) = gilrs.next_event() {
            let pad = PadId(id.into());
            match event {
                EventType::Connected => devices.pad_plugged(pad, true),
                EventType::Disconnected => devices.pad_plugged(pad, false),
                EventType::ButtonPressed(button, _) | EventType::ButtonReleased(button, _) => {
                    if let Some(button) = ours(button) {
                        devices.pad_button(
                            pad,
                            button,
                            matches!(event, EventType::ButtonPressed(..)),
                        );
                    }
                }
                EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => {
                    let state = gilrs.gamepad(id);
                    devices.pad_stick(
                        pad,
                        vec2(
                            state.value(Axis::LeftStickX),
                            -state.value(Axis::LeftStickY),
                        ),
                    );
                }
                _ => {}
            }
        }
    }
}

fn ours(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::South => PadButton::South,
        Button::East => PadButton::East,
        Button::West => PadButton::West,
        Button::North => PadButton::North,
        Button::LeftTrigger => PadButton::LeftBumper,
        Button::RightTrigger => PadButton::RightBumper,
        Button::LeftTrigger2 => PadButton::LeftTrigger,
        Button::RightTrigger2 => PadButton::RightTrigger,
        Button::Select => PadButton::Select,
        Button::Start => PadButton::Start,
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        _ => return None,
    })
}
