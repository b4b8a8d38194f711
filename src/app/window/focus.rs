//! Whether the window has the keyboard's focus.

use macroquad::input::utils;
use macroquad::miniquad::EventHandler;

/// Follows the focus, which a new window is taken to have.
///
/// On macOS a window that is moved seems to lose it for good, so nothing there may depend on it.
pub struct Focus {
    subscriber: usize,
    is_ours: bool,
}

impl Focus {
    /// Starts listening to the open window.
    pub fn watch() -> Self {
        Self {
            subscriber: utils::register_input_subscriber(),
            is_ours: true,
        }
    }

    /// Whether the window has it now. Ask in every frame, since events queue up until then.
    pub fn is_ours(&mut self) -> bool {
        let subscriber = self.subscriber;
        utils::repeat_all_miniquad_input(self, subscriber);
        self.is_ours
    }
}

impl EventHandler for Focus {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn window_minimized_event(&mut self) {
        self.is_ours = false;
    }

    fn window_restored_event(&mut self) {
        self.is_ours = true;
    }
}
