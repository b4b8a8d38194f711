//! Slows the drawing of a menu that nobody is using, to spare a battery and a fan.

use std::time::Duration;

use super::devices::{ControlEvent, DeviceEvent, Devices};
use super::gfx::Vec2;
use crate::net::IN_PAGE;

/// Longer than any page takes to come in, or to count up its scores.
const IDLE_AFTER: Duration = Duration::from_secs(10);
/// Just under two frames of a usual monitor, so that the third isn't awaited.
const IDLE_FRAME: Duration = Duration::from_millis(32);
const FORGOTTEN_AFTER: Duration = Duration::from_secs(60);
/// A cartoon's twelve pictures a second. The next press may wait for one.
const FORGOTTEN_FRAME: Duration = Duration::from_millis(82);

/// Knows when the app was last in use.
#[derive(Default)]
pub struct Attention {
    used_at: Duration,
}

impl Attention {
    /// Something is going on that deserves every frame.
    pub fn renew(&mut self, now: Duration) {
        self.used_at = now;
    }

    /// Renews it if anyone is using a device.
    pub fn follow(&mut self, devices: &Devices, now: Duration) {
        // A worn stick trembles inside its dead zone.
        let is_use = |event: &DeviceEvent| match event {
            DeviceEvent::Play(_, ControlEvent::Stick(tilt)) => *tilt != Vec2::ZERO,
            event => *event != DeviceEvent::Blurred,
        };
        // A page learns of a gamepad's buttons only by looking, and would miss a quick tap.
        let needs_looking = IN_PAGE && !devices.plugged().is_empty();
        if needs_looking || !devices.held().is_empty() || devices.events().iter().any(is_use) {
            self.renew(now);
        }
    }

    /// The least time that the frame at `now` should take.
    pub fn shortest_frame(&self, now: Duration, has_focus: bool) -> Duration {
        match now.saturating_sub(self.used_at) {
            unused if unused < IDLE_AFTER => Duration::ZERO,
            unused if unused < FORGOTTEN_AFTER && has_focus => IDLE_FRAME,
            _ => FORGOTTEN_FRAME,
        }
    }
}
