//! Gathers every device's events in order, so that not even a tap inside one frame is missed.

mod handhelds;
#[cfg(test)]
mod tests;
mod window_events;

use std::time::Duration;

use macroquad::miniquad::{EventHandler, KeyMods};

use super::controls::CLICK;
use super::keyboard::Keyboard;
use super::mouse::Clicks;
use super::{
    Control, ControlEvent, DeviceEvent, DeviceId, KeyCodes, Layout, PadId, PhoneId, Touch,
};
use crate::app::gfx::{Rect, Vec2, Viewport, WIDTH};

/// The state of every device, and what they did in this frame.
#[derive(Default)]
pub struct Devices {
    /// Where the canvas is, to place the pointer on it.
    pub viewport: Viewport,
    /// The layout that the player chose, if they did.
    pub chosen_layout: Option<Layout>,
    /// Whether a finger moved the pointer last, or before any has, whether one is expected to.
    pub points_by_touch: bool,
    keyboard: Keyboard,
    events: Vec<DeviceEvent>,
    pointer: Option<Vec2>,
    held: Vec<(DeviceId, Control)>,
    touches: Vec<(u64, Touch)>,
    /// Gamepads and phones.
    plugged: Vec<DeviceId>,
    clicks: Clicks,
    /// Where each of this frame's clicks was.
    clicked: Vec<Vec2>,
    /// The time of the last frame. Events come with none of their own.
    now: Duration,
    /// Until then, losing the focus is the window's own doing.
    ignores_blur_until: Duration,
}

impl Devices {
    /// For a system that reports keys in this way, and seems to have this layout.
    pub fn new(key_codes: KeyCodes, seen_layout: Layout) -> Self {
        Self {
            keyboard: Keyboard::new(key_codes, seen_layout),
            ..Self::default()
        }
    }

    /// What happened since the last [`end_frame`](Self::end_frame), in order.
    pub fn events(&self) -> &[DeviceEvent] {
        &self.events
    }

    /// Whether a control went down in this frame, on any device.
    pub fn pressed(&self, control: Control) -> bool {
        self.events.iter().any(
            |heard| matches!(heard, DeviceEvent::Play(_, event) if event.pressed() == Some(control)),
        )
    }

    /// Where the left button or a finger went down in this frame.
    pub fn clicked(&self) -> &[Vec2] {
        &self.clicked
    }

    /// Forgets the events of the frame at `now`.
    pub fn end_frame(&mut self, now: Duration) {
        self.events.clear();
        self.clicked.clear();
        self.now = now;
    }

    /// Where the mouse or finger is on the canvas, once it has been anywhere.
    pub fn pointer(&self) -> Option<Vec2> {
        self.pointer
    }

    /// What moves the pointer: the mouse or the touch screen.
    pub fn pointer_source(&self) -> DeviceId {
        if self.points_by_touch {
            DeviceId::Touch
        } else {
            DeviceId::Mouse
        }
    }

    /// The fingers on the screen.
    pub fn touches(&self) -> impl Iterator<Item = Touch> {
        self.touches.iter().map(|&(_, touch)| touch)
    }

    /// Takes every finger for lifted, as when the screen has turned under them.
    pub fn lift_fingers(&mut self) {
        self.release(|source| source == DeviceId::Touch);
        self.touches.clear();
    }

    /// The controls that are down.
    pub fn held(&self) -> &[(DeviceId, Control)] {
        &self.held
    }

    /// The gamepads and phones that are there.
    pub fn plugged(&self) -> &[DeviceId] {
        &self.plugged
    }

    /// Whether this is one of them.
    pub fn is_plugged(&self, source: DeviceId) -> bool {
        self.plugged.contains(&source)
    }

    /// The keyboard's layout.
    pub fn layout(&self) -> Layout {
        self.keyboard.layout(self.chosen_layout)
    }

    /// This frame as a match has it that is drawn small, in `picture`: with the pointer and the
    /// fingers only where they are on it, and with only the controls that `plays`.
    pub fn within(&self, picture: Rect, plays: impl Fn(Control) -> bool) -> Self {
        let enlarged = |point: Vec2| (point - picture.point()) * WIDTH / picture.w;
        let inside = |point: Vec2| picture.contains(point).then(|| enlarged(point));
        let mut clicks = self.clicked.iter();
        let events = self.events.iter().filter_map(|&heard| {
            let DeviceEvent::Play(source, event) = heard else {
                return None;
            };
            let event = match (event, event.pressed()) {
                (ControlEvent::Pointer(point), _) => ControlEvent::Pointer(inside(point)?),
                (_, Some(CLICK)) => inside(*clicks.next()?).map(|_| event)?,
                (_, Some(control)) if !plays(control) => return None,
                _ => event,
            };
            Some(DeviceEvent::Play(source, event))
        });
        let touches = self.touches.iter().filter_map(|&(id, touch)| {
            let (start, at) = (inside(touch.start)?, enlarged(touch.at));
            Some((id, Touch { start, at }))
        });
        Self {
            chosen_layout: Some(self.layout()),
            events: events.collect(),
            pointer: self.pointer.and_then(inside),
            held: Vec::from_iter(self.held.iter().copied().filter(|&(_, it)| plays(it))),
            touches: touches.collect(),
            ..Self::default()
        }
    }

    /// Presses and lets go of a control, as a script would. A pad's or a phone's is on the first.
    pub fn tap(&mut self, control: Control) {
        let pixel = self.pointer.unwrap_or_default() * self.viewport.scale + self.viewport.origin;
        match control {
            Control::Key(key) => {
                self.key_down_event(key, KeyMods::default(), false);
                self.key_up_event(key, KeyMods::default());
            }
            Control::Mouse(button) => {
                self.mouse_button_down_event(button, pixel.x, pixel.y);
                self.mouse_button_up_event(button, pixel.x, pixel.y);
            }
            Control::Phone(_) => {
                for down in [true, false] {
                    self.set_control(DeviceId::Phone(PhoneId(0)), control, down);
                }
            }
            Control::Pad(button) => {
                self.pad_plugged(PadId(0), true);
                self.pad_button(PadId(0), button, true);
                self.pad_button(PadId(0), button, false);
            }
        }
    }

    /// A control of any device is down or up.
    pub fn set_control(&mut self, source: DeviceId, control: Control, down: bool) {
        if self.held.contains(&(source, control)) == down {
            return;
        }
        self.held.retain(|&held| held != (source, control));
        self.held.extend(down.then_some((source, control)));
        let event = match control {
            _ if !down => ControlEvent::Up(control),
            CLICK => self.click(),
            _ => ControlEvent::Down(control),
        };
        self.events.push(DeviceEvent::Play(source, event));
    }

    fn click(&mut self) -> ControlEvent {
        let at = self.pointer.unwrap_or_default();
        self.clicked.push(at);
        if self.clicks.is_double(at, self.now) {
            ControlEvent::DoubleClick
        } else {
            ControlEvent::Down(CLICK)
        }
    }

    fn release(&mut self, affected: impl Fn(DeviceId) -> bool) {
        for (source, control) in self
            .held
            .clone()
            .into_iter()
            .filter(|held| affected(held.0))
        {
            self.set_control(source, control, false);
        }
    }
}
