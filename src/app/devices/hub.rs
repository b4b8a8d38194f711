//! Gathers every device's events in order, so that not even a tap inside one frame is missed.

use std::time::Duration;

use macroquad::input::{KeyCode, MouseButton};
use macroquad::miniquad::{EventHandler, KeyMods, TouchPhase};

use super::controls::CLICK;
use super::keyboard::Keyboard;
use super::mouse::{self, Clicks};
use super::{
    Control, DeviceEvent, Event, KeyCodes, Layout, PadButton, PadId, PhoneId, Source, Touch,
};
use crate::app::gfx::{Rect, Vec2, Viewport, WIDTH, vec2};

/// A worn stick rests up to this far from its centre.
const DEAD_ZONE: f32 = 0.2;
/// And may not get further than this.
const FULL_TILT: f32 = 0.95;
/// A tilt counts as a direction past the first, until it falls under the second.
const PUSH_TILT: f32 = 0.42;
const RELEASE_TILT: f32 = 0.28;
/// How long a window manager may take to put a window in or out of full screen.
const FULL_SCREEN_TIME: Duration = Duration::from_secs(1);
const FULL_SCREEN_KEY: KeyCode = KeyCode::F11;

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
    held: Vec<(Source, Control)>,
    touches: Vec<(u64, Touch)>,
    /// Gamepads and phones.
    plugged: Vec<Source>,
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

    /// Whether the key for full screen went down in this frame.
    pub fn toggles_full_screen(&self) -> bool {
        self.pressed(Control::Key(FULL_SCREEN_KEY))
    }

    /// The window is going in or out of full screen. Under X11 that hides it for a moment, which
    /// must not count as the player's leaving it.
    pub fn expect_blur(&mut self) {
        self.ignores_blur_until = self.now + FULL_SCREEN_TIME;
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
    pub fn pointer_source(&self) -> Source {
        if self.points_by_touch {
            Source::Touch
        } else {
            Source::Mouse
        }
    }

    /// The fingers on the screen.
    pub fn touches(&self) -> impl Iterator<Item = Touch> {
        self.touches.iter().map(|&(_, touch)| touch)
    }

    /// Takes every finger for lifted, as when the screen has turned under them.
    pub fn lift_fingers(&mut self) {
        self.release(|source| source == Source::Touch);
        self.touches.clear();
    }

    /// The controls that are down.
    pub fn held(&self) -> &[(Source, Control)] {
        &self.held
    }

    /// The gamepads and phones that are there.
    pub fn plugged(&self) -> &[Source] {
        &self.plugged
    }

    /// Whether this is one of them.
    pub fn is_plugged(&self, source: Source) -> bool {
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
                (Event::Pointer(point), _) => Event::Pointer(inside(point)?),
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

    /// A gamepad was plugged in or unplugged.
    pub fn pad_plugged(&mut self, pad: PadId, plugged: bool) {
        self.plug(Source::Pad(pad), plugged);
    }

    /// A gamepad or a phone has come or gone.
    pub fn plug(&mut self, source: Source, plugged: bool) {
        if plugged && !self.is_plugged(source) {
            self.plugged.push(source);
        } else if !plugged && self.is_plugged(source) {
            self.let_go(source);
            self.plugged.retain(|&other| other != source);
            self.events.push(DeviceEvent::Unplugged(source));
        }
    }

    /// Centres the stick of a gamepad or a phone, and lets go of its buttons.
    pub fn let_go(&mut self, source: Source) {
        (self.events).push(DeviceEvent::Play(source, Event::Stick(Vec2::ZERO)));
        self.release(|other| other == source);
    }

    /// A phone's stick is here, with y down. Its page has removed the dead zone.
    pub fn phone_stick(&mut self, phone: PhoneId, tilt: Vec2) {
        (self.events).push(DeviceEvent::Play(Source::Phone(phone), Event::Stick(tilt)));
    }

    /// A gamepad's button moved.
    pub fn pad_button(&mut self, pad: PadId, button: PadButton, down: bool) {
        self.set(Source::Pad(pad), Control::Pad(button), down);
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
        self.events
            .push(DeviceEvent::Play(Source::Pad(pad), Event::Stick(tilt)));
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
                    self.set(Source::Phone(PhoneId(0)), control, down);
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
    pub fn set(&mut self, source: Source, control: Control, down: bool) {
        if self.held.contains(&(source, control)) == down {
            return;
        }
        self.held.retain(|&held| held != (source, control));
        self.held.extend(down.then_some((source, control)));
        let event = match control {
            _ if !down => Event::Up(control),
            CLICK => self.click(),
            _ => Event::Down(control),
        };
        self.events.push(DeviceEvent::Play(source, event));
    }

    fn click(&mut self) -> Event {
        let at = self.pointer.unwrap_or_default();
        self.clicked.push(at);
        if self.clicks.is_double(at, self.now) {
            Event::DoubleClick
        } else {
            Event::Down(CLICK)
        }
    }

    fn release(&mut self, affected: impl Fn(Source) -> bool) {
        for (source, control) in self
            .held
            .clone()
            .into_iter()
            .filter(|held| affected(held.0))
        {
            self.set(source, control, false);
        }
    }

    fn point(&mut self, source: Source, x: f32, y: f32) {
        let point = self.viewport.to_canvas(vec2(x, y));
        self.points_by_touch = source == Source::Touch;
        if self.pointer.replace(point) != Some(point) {
            self.events
                .push(DeviceEvent::Play(source, Event::Pointer(point)));
        }
    }
}

impl EventHandler for Devices {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.point(Source::Mouse, x, y);
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        let notches = mouse::notches(y, std::env::consts::OS);
        match self.events.last_mut() {
            _ if !notches.is_normal() => {}
            // A trackpad sends events faster than menus take them, which is one a frame.
            Some(DeviceEvent::Wheel(so_far)) => *so_far += notches,
            _ => self.events.push(DeviceEvent::Wheel(notches)),
        }
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.point(Source::Mouse, x, y);
        // Its release may have happened outside the window.
        self.set(Source::Mouse, Control::Mouse(button), false);
        self.set(Source::Mouse, Control::Mouse(button), true);
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.point(Source::Mouse, x, y);
        self.set(Source::Mouse, Control::Mouse(button), false);
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let at = self.viewport.to_canvas(vec2(x, y));
        if phase == TouchPhase::Started {
            self.touches.push((id, Touch { start: at, at }));
            self.set(Source::Touch, CLICK, false);
        }
        let Some(index) = self.touches.iter().position(|&(known, _)| known == id) else {
            return;
        };
        self.touches[index].1.at = at;
        let lifted = matches!(phase, TouchPhase::Ended | TouchPhase::Cancelled);
        // The newest finger is the pointer, so that two thumbs can tap in turn.
        if index + 1 == self.touches.len() {
            self.point(Source::Touch, x, y);
            if phase != TouchPhase::Moved {
                self.set(Source::Touch, CLICK, !lifted);
            }
        }
        if lifted {
            self.touches.remove(index);
        }
    }

    fn char_event(&mut self, character: char, held: KeyMods, _: bool) {
        let typed = self.keyboard.typed(character, held, self.chosen_layout);
        self.events.extend(typed.map(DeviceEvent::Typed));
    }

    fn key_down_event(&mut self, code: KeyCode, held: KeyMods, repeat: bool) {
        let key = self.keyboard.press(code, held, repeat, self.chosen_layout);
        if !key.repeat && self.keyboard.hold(code, key.position) {
            self.set(Source::Keys, Control::Key(key.position), true);
        }
        self.events.push(DeviceEvent::Key(key));
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        if let Some(position) = self.keyboard.release(code) {
            self.set(Source::Keys, Control::Key(position), false);
        }
    }

    /// This is also how losing the focus is reported.
    fn window_minimized_event(&mut self) {
        if self.now < self.ignores_blur_until {
            // This key is likely to come up while the window is hidden, and so unheard.
            return self.key_up_event(FULL_SCREEN_KEY, KeyMods::default());
        }
        self.release(|source| !source.kind().is_handheld());
        self.keyboard.release_all();
        self.touches.clear();
        self.events.push(DeviceEvent::Blurred);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn played(devices: &mut Devices) -> Vec<Event> {
        let events = devices.events.drain(..).filter_map(|heard| match heard {
            DeviceEvent::Play(_, event) => Some(event),
            _ => None,
        });
        events.collect()
    }

    fn tap(devices: &mut Devices, code: KeyCode, character: Option<char>) {
        character
            .into_iter()
            .for_each(|typed| devices.char_event(typed, KeyMods::default(), false));
        devices.key_down_event(code, KeyMods::default(), false);
        devices.key_up_event(code, KeyMods::default());
    }

    #[test]
    fn azerty_keys_arrive_by_position_even_if_the_layout_was_not_known() {
        use KeyCode::*;
        let mut devices = Devices::new(KeyCodes::ByName, Layout::Qwerty);
        for (code, character, position) in [
            (Unknown, '&', Key1),
            (Unknown, 'è', Key7),
            (Apostrophe, '\'', Key4),
            (Minus, '-', Key6),
            (A, 'a', Q),
            (Z, 'z', W),
            (W, 'w', Z),
            (Kp5, '5', Kp5),
        ] {
            tap(&mut devices, code, Some(character));
            let key = Control::Key(position);
            assert_eq!(played(&mut devices), [Event::Down(key), Event::Up(key)]);
        }
    }

    #[test]
    fn a_dead_key_accents_the_next_vowel() {
        let mut devices = Devices::new(KeyCodes::ByName, Layout::Qwerty);
        tap(&mut devices, KeyCode::Unknown, None);
        tap(&mut devices, KeyCode::E, Some('e'));
        tap(&mut devices, KeyCode::A, Some('a'));
        assert!(
            devices.events.contains(&DeviceEvent::Typed('é'))
                && devices.events.contains(&DeviceEvent::Typed('a'))
        );
    }

    #[test]
    fn a_stick_has_a_dead_zone_and_does_not_chatter_at_the_edge_of_a_direction() {
        let mut devices = Devices::default();
        devices.pad_stick(PadId(0), vec2(0.12, -0.12));
        assert_eq!(played(&mut devices), [Event::Stick(Vec2::ZERO)]);
        for x in [1.0, 0.5, 0.53, 0.5, 0.53] {
            devices.pad_stick(PadId(0), vec2(x, 0.0));
        }
        let mut events = played(&mut devices);
        assert_eq!(events[0], Event::Stick(Vec2::X));
        events.retain(|event| !matches!(event, Event::Stick(_)));
        assert_eq!(events, [Event::Down(Control::Pad(PadButton::StickRight))]);
    }

    #[test]
    fn losing_the_focus_or_a_pad_lets_go() {
        let mut devices = Devices::default();
        devices.pad_plugged(PadId(3), true);
        devices.pad_button(PadId(3), PadButton::South, true);
        devices.key_down_event(KeyCode::W, KeyMods::default(), false);
        devices.window_minimized_event();
        assert_eq!(
            played(&mut devices).last(),
            Some(&Event::Up(Control::Key(KeyCode::W)))
        );
        devices.pad_plugged(PadId(3), false);
        assert!(devices.held().is_empty() && devices.plugged().is_empty());
    }

    #[test]
    fn a_second_finger_is_a_second_click() {
        let mut devices = Devices::default();
        devices.touch_event(TouchPhase::Started, 1, 10.0, 10.0);
        devices.end_frame(Duration::ZERO);
        devices.touch_event(TouchPhase::Started, 2, 90.0, 10.0);
        devices.touch_event(TouchPhase::Ended, 1, 10.0, 10.0);
        let click = [
            Event::Up(CLICK),
            Event::Pointer(vec2(90.0, 10.0)),
            Event::Down(CLICK),
        ];
        assert_eq!(played(&mut devices), click);
    }

    #[test]
    fn a_click_is_double_only_near_and_soon_after_a_single_one() {
        let mut devices = Devices::default();
        let clicks = [(0, 0.0), (200, 5.0), (400, 5.0), (600, 5.0), (700, 90.0)];
        let doubles = clicks.map(|(ms, x)| {
            devices.end_frame(Duration::from_millis(ms));
            devices.mouse_button_down_event(MouseButton::Left, x, 0.0);
            played(&mut devices).contains(&Event::DoubleClick)
        });
        assert_eq!(doubles, [false, true, true, false, false]);
    }

    #[test]
    fn going_full_screen_keeps_keys_held_and_a_later_blur_does_not() {
        let mut devices = Devices::default();
        for key in [KeyCode::W, FULL_SCREEN_KEY] {
            devices.key_down_event(key, KeyMods::default(), false);
        }
        devices.expect_blur();
        devices.window_minimized_event();
        assert_eq!(devices.held(), [(Source::Keys, Control::Key(KeyCode::W))]);
        assert!(!devices.events.contains(&DeviceEvent::Blurred));
        devices.end_frame(FULL_SCREEN_TIME);
        devices.window_minimized_event();
        assert_eq!(devices.held(), []);
    }
}
