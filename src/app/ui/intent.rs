//! What the player wants of a menu, whichever device says it.

use std::collections::VecDeque;

use super::finger::Drag;
use crate::app::devices::{DeviceEvent, DeviceId, Devices, KeyPress};
use crate::app::gfx::Viewport;
use crate::app::prelude::*;

/// More than anyone presses during one slow frame.
const MAX_WAITING: usize = 256;
/// How long a direction is held on a pad before it repeats, and the time between repeats.
const REPEAT_SECONDS: (f32, f32) = (0.38, 0.11);
/// Someone is still typing until they have rested this long, even if their field has gone.
const TYPING_SECONDS: f32 = 1.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    Move(Vec2),
    /// Tab: on through the widgets in order.
    Next(i32),
    Confirm,
    Back,
    Page(i32),
    /// In notches, or fractions of one.
    Wheel(f32),
    /// The pointer's button or a finger went down.
    Press,
    Release,
    Type(char),
    /// A key that a text field may know.
    Edit(KeyPress),
}

/// Deals events out one to a frame, since each may change what the next lands on.
#[derive(Default)]
pub struct Reader {
    waiting: VecDeque<DeviceEvent>,
    repeating: Option<((DeviceId, Control), f32)>,
    /// Whether the last intent may have opened something, which needs a frame to place its focus.
    pub settling: bool,
    pub source: Option<DeviceId>,
    pub pointer_source: Option<DeviceId>,
    pub press: Option<(DeviceId, Control)>,
    /// The menus' canvas, which the pointer and the drag are on.
    pub viewport: Viewport,
    pub pointer: Option<Vec2>,
    /// The finger that is down, or that came up in this frame.
    pub(super) drag: Option<Drag>,
    pub pointer_moved: bool,
    pub pointer_down: bool,
    pub was_typing: bool,
    /// For how much longer keys count as typing, so that a screen which comes unasked doesn't take
    /// the next space for an answer.
    typing_seconds: f32,
    /// Whether what the last click was aimed at has gone, so that its double would hit something else.
    pub ignores_double_click: bool,
}

impl Reader {
    pub fn read(&mut self, devices: &Devices, dt: f32, typing: bool) -> Option<Intent> {
        self.pointer_source = Some(devices.pointer_source());
        self.waiting.extend(devices.events());
        self.waiting
            .drain(..self.waiting.len().saturating_sub(MAX_WAITING));
        (self.press, self.pointer_moved, self.was_typing) = (None, false, typing);
        self.typing_seconds -= dt;
        self.drag = self.drag.filter(|_| self.pointer_down);
        if std::mem::take(&mut self.settling) {
            return None;
        }
        while let Some(heard) = self.waiting.pop_front() {
            let intent = self.interpret(heard, typing || self.typing_seconds > 0.0);
            match intent {
                Some(Intent::Type(_)) => self.typing_seconds = TYPING_SECONDS,
                Some(Intent::Edit(key))
                    if !matches!(key.position, KeyCode::Enter | KeyCode::KpEnter) => {}
                Some(_) => self.typing_seconds = 0.0,
                None => {}
            }
            self.follow_press();
            if intent.is_some() || self.press.is_some() {
                self.settling = matches!(
                    intent,
                    Some(Intent::Confirm | Intent::Release | Intent::Back)
                );
                return intent;
            }
        }
        self.repeating = self
            .repeating
            .filter(|(held, _)| devices.held().contains(held));
        let ((_, control), wait) = self.repeating.as_mut()?;
        *wait -= dt;
        let due = *wait <= 0.0;
        *wait = if due { REPEAT_SECONDS.1 } else { *wait };
        of_control(*control).filter(|_| due)
    }

    pub fn is_behind(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// Something was typed that didn't come through here.
    pub fn note_typing(&mut self) {
        self.typing_seconds = TYPING_SECONDS;
    }

    /// Likewise Enter.
    pub fn end_typing(&mut self) {
        self.typing_seconds = 0.0;
    }

    pub fn flush(&mut self) {
        for heard in std::mem::take(&mut self.waiting) {
            self.interpret(heard, false);
            self.follow_press();
        }
        (self.press, self.repeating, self.pointer_down) = (None, None, false);
    }

    /// The device that was pressed is the one in hand, except that a phone's Back comes as Escape.
    fn follow_press(&mut self) {
        let is_touched = self.source.or(self.pointer_source) == Some(DeviceId::Touch);
        match self.press {
            Some((_, Key(KeyCode::Escape))) if is_touched => {}
            Some((source, _)) => self.source = Some(source),
            None => {}
        }
    }

    fn interpret(&mut self, heard: DeviceEvent, typing: bool) -> Option<Intent> {
        match heard {
            DeviceEvent::Key(key) => {
                self.press = (!key.repeat).then_some((DeviceId::Keys, Key(key.position)));
                of_key(key, typing)
            }
            DeviceEvent::Typed(character) => typing.then_some(Intent::Type(character)),
            DeviceEvent::Wheel(notches) => Some(Intent::Wheel(notches)),
            DeviceEvent::Play(DeviceId::Keys, _) => None,
            DeviceEvent::Play(_, ControlEvent::Pointer(point)) => {
                let point = self.viewport.wide().point_on(self.viewport, point);
                if let Some(drag) = &mut self.drag {
                    drag.go_to(point, self.viewport.finger());
                }
                (self.pointer, self.pointer_moved) = (Some(point), true);
                None
            }
            DeviceEvent::Play(_, ControlEvent::Up(Mouse(MouseButton::Left))) => {
                std::mem::take(&mut self.pointer_down).then_some(Intent::Release)
            }
            DeviceEvent::Play(_, ControlEvent::DoubleClick) if self.ignores_double_click => None,
            DeviceEvent::Play(source, event) => {
                let control = event.pressed()?;
                let intent = of_control(control);
                self.press = Some((source, control));
                self.ignores_double_click &= intent != Some(Intent::Press);
                if intent == Some(Intent::Press) {
                    let finger = self.pointer.filter(|_| source == DeviceId::Touch);
                    (self.pointer_down, self.drag) = (true, finger.map(Drag::new));
                }
                if let Some(Intent::Move(_)) = intent {
                    self.repeating = Some(((source, control), REPEAT_SECONDS.0));
                }
                intent
            }
            _ => None,
        }
    }
}

fn of_key(key: KeyPress, typing: bool) -> Option<Intent> {
    use KeyCode::*;
    Some(match key.position {
        Up => Intent::Move(Vec2::NEG_Y),
        Down => Intent::Move(Vec2::Y),
        Tab => Intent::Next(if key.shift { -1 } else { 1 }),
        PageUp => Intent::Page(-1),
        PageDown => Intent::Page(1),
        Escape | Back if !key.repeat => Intent::Back,
        _ if typing => Intent::Edit(key),
        Enter | KpEnter | Space if !key.repeat => Intent::Confirm,
        W => Intent::Move(Vec2::NEG_Y),
        S => Intent::Move(Vec2::Y),
        Left | A => Intent::Move(Vec2::NEG_X),
        Right | D => Intent::Move(Vec2::X),
        _ => return None,
    })
}

fn of_control(control: Control) -> Option<Intent> {
    use PadButton::*;
    Some(match control {
        Mouse(MouseButton::Left) => Intent::Press,
        Mouse(MouseButton::Right) | Pad(East) => Intent::Back,
        Pad(South | Start) => Intent::Confirm,
        Pad(Up | StickUp) => Intent::Move(Vec2::NEG_Y),
        Pad(Down | StickDown) => Intent::Move(Vec2::Y),
        Pad(Left | StickLeft) => Intent::Move(Vec2::NEG_X),
        Pad(Right | StickRight) => Intent::Move(Vec2::X),
        Pad(LeftBumper) => Intent::Page(-1),
        Pad(RightBumper) => Intent::Page(1),
        _ => return None,
    })
}
