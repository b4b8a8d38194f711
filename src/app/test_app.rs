//! The whole app with no window, for tests to press buttons on.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use macroquad::miniquad::{EventHandler, KeyMods, TouchPhase};

use super::Report;
use super::devices::Devices;
use super::gfx::Viewport;
use super::prelude::*;
use super::shell::Shell;
use super::text::Language;
use crate::session::Notice;

/// Lets a test look at a screen that a shell is running.
struct Watched<S>(Rc<RefCell<S>>);

impl<S: Screen> Screen for Watched<S> {
    fn name(&self) -> &'static str {
        self.0.borrow().name()
    }

    fn frame(&mut self, ui: &mut Ui, app: &mut App) -> Go {
        self.0.borrow_mut().frame(ui, app)
    }

    fn needs_every_frame(&self) -> bool {
        self.0.borrow().needs_every_frame()
    }

    fn covered(&mut self, app: &mut App) {
        self.0.borrow_mut().covered(app);
    }

    fn hidden(&mut self, app: &mut App) {
        self.0.borrow_mut().hidden(app);
    }
}

pub struct TestApp {
    pub shell: Shell,
    started: Rc<RefCell<Vec<GameId>>>,
}

impl TestApp {
    pub fn new(screen: impl Screen + 'static) -> Self {
        let ui = Ui::new(
            Canvas::dry(Language::English),
            Sound::new(),
            Box::new(String::new()),
        );
        let shell = Shell::new(ui, App::default());
        let mut app = Self {
            shell,
            started: Rc::default(),
        };
        let started = app.started.clone();
        app.shell.app.report = Box::new(move |report| {
            if let Report::Notice(Notice::Started { game, .. }) = report {
                started.borrow_mut().push(*game);
            }
        });
        app.open(screen);
        app
    }

    /// Gives the screen too, to look at between frames.
    pub fn watching<S: Screen + 'static>(screen: S) -> (Self, Rc<RefCell<S>>) {
        let screen = Rc::new(RefCell::new(screen));
        (Self::new(Watched(screen.clone())), screen)
    }

    /// Opens a screen, and gives it to look at between frames.
    pub fn watch<S: Screen + 'static>(&mut self, screen: S) -> Rc<RefCell<S>> {
        let screen = Rc::new(RefCell::new(screen));
        self.open(Watched(screen.clone()));
        screen
    }

    pub fn open(&mut self, screen: impl Screen + 'static) {
        self.shell.go(Go::push(screen));
        self.wait(2);
    }

    pub fn devices(&mut self) -> &mut Devices {
        &mut self.shell.app.devices
    }

    /// The games whose matches have started.
    pub fn started(&self) -> Vec<GameId> {
        self.started.borrow().clone()
    }

    /// Plays frames of a tenth of a second, and names the screen that then shows.
    pub fn wait(&mut self, frames: u32) -> &'static str {
        for _ in 0..frames {
            self.shell.frame(
                self.shell.app.devices.viewport,
                self.shell.app.now + Duration::from_millis(100),
            );
        }
        self.shell.screen()
    }

    pub fn tap(&mut self, controls: &[Control]) -> &'static str {
        for &control in controls {
            self.devices().tap(control);
            self.wait(4);
        }
        self.shell.screen()
    }

    pub fn click(&mut self, point: Vec2) -> &'static str {
        self.devices().mouse_motion_event(point.x, point.y);
        self.tap(&[Mouse(MouseButton::Left)])
    }

    pub fn double_click(&mut self, point: Vec2, frames_between: u32) -> &'static str {
        self.devices().mouse_motion_event(point.x, point.y);
        self.devices().tap(Mouse(MouseButton::Left));
        self.wait(frames_between);
        self.devices().tap(Mouse(MouseButton::Left));
        self.wait(8)
    }

    /// Taps the screen with a finger, which rests on it for a frame.
    pub fn touch(&mut self, point: Vec2) -> &'static str {
        for phase in [TouchPhase::Started, TouchPhase::Ended] {
            self.finger(phase, point);
        }
        self.wait(4)
    }

    /// Gives the window this many pixels.
    pub fn resize(&mut self, width: f32, height: f32) {
        self.devices().viewport = Viewport::new(vec2(width, height));
        self.wait(2);
    }

    /// Plays a frame in which a finger does this at a point of the menus' canvas.
    pub fn finger(&mut self, phase: TouchPhase, point: Vec2) {
        let viewport = self.shell.ui.canvas.viewport();
        let pixel = point * viewport.scale + viewport.origin;
        self.devices().touch_event(phase, 1, pixel.x, pixel.y);
        self.wait(1);
    }

    /// Draws a finger along a line in two frames, and lifts it after `resting` more.
    pub fn swipe(&mut self, from: Vec2, by: Vec2, resting: u32) {
        self.finger(TouchPhase::Started, from);
        self.finger(TouchPhase::Moved, from + by / 2.0);
        self.finger(TouchPhase::Moved, from + by);
        self.wait(resting);
        self.finger(TouchPhase::Ended, from + by);
    }

    /// Types five characters a second. Only the spaces also come as keys.
    pub fn write(&mut self, text: &str) -> &'static str {
        for letter in text.chars() {
            if letter == ' ' {
                self.devices().tap(Key(KeyCode::Space));
            }
            self.devices().char_event(letter, KeyMods::default(), false);
            self.wait(2);
        }
        self.shell.screen()
    }
}
