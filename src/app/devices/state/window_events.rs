//! What the window reports: the keyboard, the mouse, fingers and the focus.

use std::time::Duration;

use macroquad::input::{KeyCode, MouseButton};
use macroquad::miniquad::{EventHandler, KeyMods, TouchPhase};

use super::Devices;
use crate::app::devices::controls::CLICK;
use crate::app::devices::{Control, ControlEvent, DeviceEvent, DeviceId, Touch, mouse};
use crate::app::gfx::vec2;

/// How long a window manager may take to put a window in or out of full screen.
pub(super) const FULL_SCREEN_TIME: Duration = Duration::from_secs(1);
pub(super) const FULL_SCREEN_KEY: KeyCode = KeyCode::F11;

impl Devices {
    /// Whether the key for full screen went down in this frame.
    pub fn toggles_full_screen(&self) -> bool {
        self.pressed(Control::Key(FULL_SCREEN_KEY))
    }

    /// The window is going in or out of full screen. Under X11 that hides it for a moment, which
    /// must not count as the player's leaving it.
    pub fn expect_blur(&mut self) {
        self.ignores_blur_until = self.now + FULL_SCREEN_TIME;
    }

    fn point(&mut self, source: DeviceId, x: f32, y: f32) {
        let point = self.viewport.to_canvas(vec2(x, y));
        self.points_by_touch = source == DeviceId::Touch;
        if self.pointer.replace(point) != Some(point) {
            self.events
                .push(DeviceEvent::Play(source, ControlEvent::Pointer(point)));
        }
    }
}

impl EventHandler for Devices {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.point(DeviceId::Mouse, x, y);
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
        self.point(DeviceId::Mouse, x, y);
        // Its release may have happened outside the window.
        self.set_control(DeviceId::Mouse, Control::Mouse(button), false);
        self.set_control(DeviceId::Mouse, Control::Mouse(button), true);
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.point(DeviceId::Mouse, x, y);
        self.set_control(DeviceId::Mouse, Control::Mouse(button), false);
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let at = self.viewport.to_canvas(vec2(x, y));
        if phase == TouchPhase::Started {
            self.touches.push((id, Touch { start: at, at }));
            self.set_control(DeviceId::Touch, CLICK, false);
        }
        let Some(index) = self.touches.iter().position(|&(known, _)| known == id) else {
            return;
        };
        self.touches[index].1.at = at;
        let lifted = matches!(phase, TouchPhase::Ended | TouchPhase::Cancelled);
        // The newest finger is the pointer, so that two thumbs can tap in turn.
        if index + 1 == self.touches.len() {
            self.point(DeviceId::Touch, x, y);
            if phase != TouchPhase::Moved {
                self.set_control(DeviceId::Touch, CLICK, !lifted);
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
            self.set_control(DeviceId::Keys, Control::Key(key.position), true);
        }
        self.events.push(DeviceEvent::Key(key));
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        if let Some(position) = self.keyboard.release(code) {
            self.set_control(DeviceId::Keys, Control::Key(position), false);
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
