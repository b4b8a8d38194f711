//! Menus: widgets that are drawn and asked in one call, and work by mouse, keys or pad alone.
//!
//! A widget is known by the order in which it is drawn. The focus moves between widgets by where
//! they are, so a screen never has to say what is next to what.

mod clipboard;
mod dialog;
mod finger;
mod focus;
mod intent;
mod keyboard;
mod list;
mod page;
#[cfg(test)]
mod tests;
mod text_field;
mod toast;
mod widgets;

use std::collections::VecDeque;

pub use clipboard::{Clipboard, Handover};
pub use focus::Layer;
pub use list::Scroll;
#[cfg(target_arch = "wasm32")]
pub use text_field::{Content, Offer, Typed};
pub use text_field::{Edit, SystemEditor, TextField};
pub use toast::{Toast, ToastPlace};

use super::devices::{DeviceEvent, DeviceId, Devices};
use super::prelude::*;
use focus::Target;
use intent::{Intent, Reader};
use text_field::Stroke;

/// What is happening to a widget.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Response {
    /// It has the focus.
    pub focused: bool,
    /// The pointer is held down on it.
    pub pressed: bool,
    /// It was chosen in this frame.
    pub clicked: bool,
    /// Eases to 1 while it has the focus, and back to 0.
    pub lift: f32,
}

/// What a screen draws on and listens to.
pub struct Ui {
    /// The canvas.
    pub canvas: Canvas,
    /// The speakers.
    pub sound: Sound,
    /// What edits text fields in place of the game, if the system has such a thing.
    pub system_editor: Option<Box<dyn SystemEditor>>,
    clipboard: Box<dyn Clipboard>,
    /// How the last copy went, until the player has been told.
    handover: Option<Handover>,
    reader: Reader,
    /// The one thing asked for in this frame, until a widget takes it.
    intent: Option<Intent>,
    /// The screen's widgets, and then those of each dialog over it.
    layers: Vec<Layer>,
    /// The layer being drawn, the deepest one so far, and the one that was on top last frame.
    depth: usize,
    deepest: usize,
    top: usize,
    /// The part of a list that shows, while its rows are drawn.
    window: Option<Rect>,
    /// Whether a text field has the focus.
    typing: bool,
    keyboard: Option<keyboard::Keyboard>,
    /// What the on-screen keyboard has yet to tell its field.
    strokes: VecDeque<Stroke>,
    /// How far the wheel has turned towards the next page, in notches.
    wheel: f32,
    dt: f32,
}

impl Ui {
    /// With nothing drawn yet.
    pub fn new(canvas: Canvas, sound: Sound, clipboard: Box<dyn Clipboard>) -> Self {
        Self {
            canvas,
            sound,
            system_editor: None,
            clipboard,
            handover: None,
            reader: Reader::default(),
            intent: None,
            layers: vec![Layer::default()],
            depth: 0,
            deepest: 0,
            top: 0,
            window: None,
            typing: false,
            keyboard: None,
            strokes: VecDeque::new(),
            wheel: 0.0,
            dt: 0.0,
        }
    }

    /// Starts a frame that comes `dt` seconds after the last.
    pub fn begin(&mut self, devices: &Devices, dt: f32) {
        self.reader.viewport = self.canvas.viewport();
        self.intent = self
            .reader
            .read(devices, dt, std::mem::take(&mut self.typing));
        self.canvas.set_device(self.source().kind().name());
        self.forgive_near_miss();
        (self.dt, self.depth, self.deepest) = (dt, 0, 0);
        self.layers.iter_mut().for_each(|layer| layer.begin(dt));
    }

    /// Ends the frame, moving the focus if no widget wanted the movement for itself.
    pub fn end(&mut self) {
        self.draw_keyboard();
        self.system_editor.iter_mut().for_each(|it| it.end_frame());
        let unchanged = self.top == self.deepest;
        self.reader.ignores_double_click |= !unchanged;
        self.top = self.deepest;
        self.layers.truncate(self.top + 1);
        let was_unfocused = self.layers[self.top].focus.is_none();
        self.layers.iter_mut().for_each(Layer::settle);
        // Keys mean one thing in a text field and another outside, so they wait until the newly
        // focused widget has been drawn.
        self.reader.settling |=
            !unchanged || (was_unfocused && self.layers[self.top].focus.is_some());
        let layer = &mut self.layers[self.top];
        let moved = match self.intent.take().filter(|_| unchanged) {
            Some(Intent::Move(direction)) => layer.go(direction),
            Some(Intent::Next(step)) => layer.cycle(step),
            _ => false,
        };
        if moved {
            self.sound.play(Sfx::UI_MOVE);
            self.reader.settling = true;
        }
        if !self.reader.pointer_down {
            self.layers
                .iter_mut()
                .for_each(|layer| layer.grabbed = None);
        }
    }

    /// Changes screens: takes up another's focus, and gives back this one's.
    pub fn exchange(&mut self, mut layer: Layer) -> Layer {
        (layer.age, layer.grabbed, self.top, self.keyboard) = (0.0, None, 0, None);
        self.wheel = 0.0;
        self.ignore_double_click();
        self.layers.truncate(1);
        std::mem::replace(&mut self.layers[0], layer)
    }

    /// Names the part of a screen that is being drawn. Another name starts with a fresh focus.
    pub fn part(&mut self, name: &str) {
        if self.layers[self.depth].name != name {
            self.layers[self.depth] = Layer::named(name);
            // It was aimed at what was there before.
            self.intent = None;
            self.ignore_double_click();
        }
    }

    /// The last click has changed what is under the pointer, so if it turns out to be a double
    /// click, its second half does nothing. A new screen, part or dialog does this by itself.
    pub fn ignore_double_click(&mut self) {
        self.reader.ignores_double_click = true;
    }

    /// Draws widgets that take all input from those drawn before.
    pub fn modal<T>(&mut self, name: &str, draw: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.depth;
        self.deepest += 1;
        self.depth = self.deepest;
        if self.layers.len() <= self.depth {
            self.layers.push(Layer::default());
        }
        self.part(name);
        let result = draw(self);
        self.depth = outer;
        result
    }

    /// Seconds since the last frame.
    pub fn dt(&self) -> f32 {
        self.dt
    }

    /// Seconds since this screen, part or dialog showed.
    pub fn age(&self) -> f32 {
        self.layers[self.depth].age
    }

    /// Whether the device in hand is the touch screen.
    pub fn is_touched(&self) -> bool {
        self.source() == DeviceId::Touch
    }

    /// The device that was last pressed, or before any has been, what moves the pointer.
    pub fn source(&self) -> DeviceId {
        let source = self.reader.source.or(self.reader.pointer_source);
        source.unwrap_or(DeviceId::Mouse)
    }

    /// Where the mouse or finger is on the menus' canvas, once it has been anywhere.
    pub fn pointer(&self) -> Option<Vec2> {
        self.reader.pointer
    }

    /// The press that this frame acts on, whatever it means to a menu.
    pub fn press(&self) -> Option<(DeviceId, Control)> {
        self.reader.press.filter(|_| self.depth == self.top)
    }

    /// Keeps widgets from acting on this frame's press.
    pub fn swallow(&mut self) {
        (self.intent, self.reader.press) = (None, None);
    }

    /// Keeps the focus where it is in this frame, even if a held direction repeats.
    pub fn swallow_directions(&mut self) {
        (self.intent).take_if(|intent| matches!(intent, Intent::Move(_) | Intent::Next(_)));
    }

    /// Forgets all presses so far, which were meant for a match.
    pub fn flush(&mut self) {
        self.reader.flush();
        self.intent = None;
    }

    /// Whether events are waiting for a frame of their own.
    pub fn is_behind(&self) -> bool {
        self.reader.is_behind()
    }

    /// Whether the player asked to go back: Escape, the pad's B or a right click.
    pub fn back(&mut self) -> bool {
        let asked = self
            .take(|intent| (intent == Intent::Back).then_some(()))
            .is_some();
        if asked {
            self.sound.play(Sfx::UI_BACK);
        }
        asked
    }

    /// How many pages the player turned on, or back, with a bumper, a page key or the wheel.
    pub fn page_turn(&mut self) -> i32 {
        let turn = self.take(|intent| match intent {
            Intent::Page(step) => Some(step as f32),
            Intent::Wheel(notches) => Some(notches),
            _ => None,
        });
        let Some(turn) = turn else { return 0 };
        let goes_on = self.wheel * turn > 0.0;
        let total = turn + if goes_on { self.wheel } else { 0.0 };
        self.wheel = total.fract();
        total as i32
    }

    /// The next widget starts with the focus.
    pub fn prefer_next(&mut self) {
        let layer = &mut self.layers[self.depth];
        layer.focus.get_or_insert(layer.targets.len());
    }

    /// The focus goes back to the widget that started with it.
    pub fn reset_focus(&mut self) {
        self.layers[self.depth].starts_over = true;
    }

    /// The next widget takes the focus now.
    pub fn focus_next(&mut self) {
        let layer = &mut self.layers[self.depth];
        layer.focus = Some(layer.targets.len());
    }

    /// Stands in for widgets that are not drawn now, so that those after them keep the focus.
    pub fn skip(&mut self, widgets: usize) {
        let targets = &mut self.layers[self.depth].targets;
        targets.resize(targets.len() + widgets, None);
    }

    /// Keeps the focus on its widget, when that is among those yet to be drawn and so many more
    /// (or fewer) now come before it.
    pub fn shift_focus(&mut self, widgets: isize) {
        let layer = &mut self.layers[self.depth];
        let drawn = layer.targets.len();
        if let Some(focus) = layer.focus.as_mut().filter(|focus| **focus >= drawn) {
            *focus = focus.saturating_add_signed(widgets).max(drawn);
        }
    }

    /// A widget that the caller draws.
    pub fn area(&mut self, rect: Rect) -> Response {
        let response = self.target(rect);
        if response.clicked {
            self.sound.play(Sfx::UI_CONFIRM);
        }
        response
    }

    /// The same, in silence.
    fn target(&mut self, rect: Rect) -> Response {
        let others = self.layers[self.depth].targets.iter().flatten();
        let others = others.filter_map(|other| match self.window {
            Some(_) if other.window == self.window => Some(other.rect),
            Some(window) => other.shown()?.intersect(window),
            None => other.shown(),
        });
        self.canvas.check_target(rect, self.window, others);
        self.stop(rect)
    }

    /// A place for the focus that there is no need to tap, such as a line that keys scroll to.
    pub fn stop(&mut self, rect: Rect) -> Response {
        let live = self.depth == self.top;
        let pointer = self
            .reader
            .pointer
            .filter(|&point| self.window.is_none_or(|window| window.contains(point)));
        let hovered = live && pointer.is_some_and(|point| rect.contains(point));
        let pushed = hovered && self.intent == Some(Intent::Press);
        let layer = &mut self.layers[self.depth];
        let index = layer.targets.len();
        layer.targets.push(Some(Target {
            rect,
            window: self.window,
        }));
        // A passing pointer doesn't interrupt typing or a drag.
        let attracts = hovered
            && self.reader.pointer_moved
            && self.reader.drag.is_none()
            && !self.reader.was_typing
            && layer.grabbed.is_none();
        if (attracts || pushed) && layer.focus.replace(index) != Some(index) {
            self.sound.play(Sfx::UI_MOVE);
        }
        if pushed {
            layer.grabbed = Some(index);
        }
        let (focused, grabbed) = (
            live && layer.focus == Some(index),
            layer.grabbed == Some(index),
        );
        let lift = layer.lift(index, focused, self.dt);
        let chosen = |intent| match intent {
            Intent::Confirm => focused,
            Intent::Release => hovered && grabbed,
            _ => false,
        };
        let clicked = self.take(|intent| chosen(intent).then_some(())).is_some();
        Response {
            focused,
            pressed: grabbed && self.reader.pointer_down,
            clicked,
            lift,
        }
    }

    /// Takes the frame's intent, if it is for this layer and `wanted` makes something of it.
    fn take<T>(&mut self, wanted: impl FnOnce(Intent) -> Option<T>) -> Option<T> {
        let taken = self
            .intent
            .filter(|_| self.depth == self.top)
            .and_then(wanted)?;
        self.intent = None;
        Some(taken)
    }

    /// [`Canvas::group`], for widgets. They are hit where they would be without the pose.
    pub fn group<T>(&mut self, pose: Pose, draw: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.canvas.enter(pose);
        let result = draw(self);
        self.canvas.leave(outer);
        result
    }
}

/// Whether an event asks for the pause menu.
pub fn is_pause(heard: &DeviceEvent) -> bool {
    matches!(
        heard,
        DeviceEvent::Play(
            _,
            ControlEvent::Down(Key(KeyCode::Escape) | Pad(PadButton::Start))
        )
    )
}
