//! What a system's mouse events leave unsaid: which clicks are double, and how far a wheel turned.

use std::time::Duration;

use crate::app::gfx::Vec2;

/// The longest of the usual systems' defaults.
const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(500);
/// On the canvas. A finger's second tap strays further than a mouse does.
const DOUBLE_CLICK_DISTANCE: f32 = 24.0;
/// Browsers, Windows and trackpads report a distance, of which about this much is one notch.
const NOTCH_DISTANCE: f32 = 100.0;
/// X11 reports a notch as 1, and Wayland compositors as 10 or 15.
const LINUX_NOTCHES: [f32; 3] = [1.0, 10.0, 15.0];

/// Tells double clicks from single ones.
#[derive(Default)]
pub struct Clicks {
    /// Where and when the last single click was.
    first: Option<(Vec2, Duration)>,
}

impl Clicks {
    /// Notes a click, and says whether it repeats the one before.
    pub fn is_double(&mut self, at: Vec2, now: Duration) -> bool {
        let is_double = self.first.is_some_and(|(place, time)| {
            place.distance(at) <= DOUBLE_CLICK_DISTANCE && now < time + DOUBLE_CLICK_TIME
        });
        // Timed from the first, or someone who keeps clicking would never make a single click.
        if !is_double {
            self.first = Some((at, now));
        }
        is_double
    }
}

/// How much of a notch a wheel event is, from -1 to 1, which is down.
pub fn notches(distance_up: f32, system: &str) -> f32 {
    let is_notch = match system {
        "linux" => LINUX_NOTCHES.contains(&distance_up.abs()),
        // A trackpad moves by points or their halves. A wheel's notch is 1.00006 or more, by speed.
        "macos" => (distance_up * 2.0).fract() != 0.0,
        _ => false,
    };
    if is_notch {
        return -distance_up.signum();
    }
    (-distance_up / NOTCH_DISTANCE).clamp(-1.0, 1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wheels_notch_is_whole_on_every_system_and_a_trackpads_nudge_is_not() {
        for (system, notch) in [("linux", 15.0), ("macos", 1.00006), ("windows", 120.0)] {
            assert_eq!(notches(-notch, system), 1.0, "{system}");
            assert_eq!(notches(4.0, system), -0.04, "{system}");
        }
    }
}
