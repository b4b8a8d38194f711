//! What miniquad leaves undone on Windows.

use std::io::IsTerminal;

use macroquad::math::{Rect, Vec2};
use macroquad::miniquad::window;
use winsafe::prelude::*;
use winsafe::{HMONITOR, HWND, POINT, co};

use super::NoDisplay;

/// A new window takes at most this much of the desktop each way, which leaves room for its frame.
const LARGEST_SHARE: f32 = 0.88;

/// Where the window belongs when it doesn't fill the screen, in physical pixels.
pub struct Placement {
    rect: Rect,
    full_screen: bool,
}

/// Sets up the window that has just opened. `size` is what it should measure at 100%.
pub fn adopt(size: Vec2, full_screen: bool) -> Placement {
    // An input method would take the keys of a match, for letters that the font doesn't have.
    window::set_ime_enabled(false);
    // miniquad reads whatever is dropped on it, and aborts if that is a folder.
    let refused = winsafe::EnumThreadWindows(winsafe::GetCurrentThreadId(), |window| {
        window.DragAcceptFiles(false);
        true
    });
    if let Err(error) = refused {
        tracing::debug!(%error, "the window still takes dropped files");
    }
    let size = size * window::dpi_scale();
    let placement = Placement {
        rect: desktop().map_or(Rect::new(0.0, 0.0, size.x, size.y), |desktop| {
            centred_in(desktop, size)
        }),
        full_screen,
    };
    if !full_screen {
        placement.apply();
    }
    placement
}

impl Placement {
    /// Call it after asking miniquad for full screen or for its end, which leaves the window as
    /// large as the screen.
    pub fn follow(&mut self, full_screen: bool) {
        match (
            std::mem::replace(&mut self.full_screen, full_screen),
            full_screen,
        ) {
            // miniquad acts on requests between frames, so the window hasn't changed yet.
            (false, true) => {
                let ((x, y), (width, height)) =
                    (window::get_window_position(), window::screen_size());
                self.rect = Rect::new(
                    x.cast_signed() as f32,
                    y.cast_signed() as f32,
                    width,
                    height,
                );
            }
            (true, false) => self.apply(),
            _ => {}
        }
    }

    fn apply(&self) {
        let Rect { x, y, w, h } = self.rect;
        window::set_window_size(w as u32, h as u32);
        // Monitors left of the main one, or above it, have negative positions.
        window::set_window_position((x as i32).cast_unsigned(), (y as i32).cast_unsigned());
    }
}

/// The main monitor, less its taskbar.
fn desktop() -> Option<Rect> {
    let monitor = HMONITOR::MonitorFromPoint(POINT::new(), co::MONITOR::DEFAULTTOPRIMARY);
    let free = monitor.GetMonitorInfo().ok()?.rcWork;
    let [left, top, right, bottom] =
        [free.left, free.top, free.right, free.bottom].map(|n| n as f32);
    Some(Rect::new(left, top, right - left, bottom - top))
}

fn centred_in(desktop: Rect, size: Vec2) -> Rect {
    let fit = (desktop.size() * LARGEST_SHARE / size).min_element();
    let size = (size * fit.min(1.0)).round();
    let corner = desktop.center() - size / 2.0;
    // The title bar adds to the height, so there is more room below than above.
    Rect::new(corner.x, desktop.y.midpoint(corner.y), size.x, size.y)
}

/// Says why there is no window to someone who started the game by its icon, and so has no console.
pub fn explain(error: &NoDisplay) {
    if std::env::args_os().len() == 1 && !std::io::stderr().is_terminal() {
        let _ = HWND::NULL.MessageBox(&format!("Error: {error}."), "Verbena", co::MB::ICONERROR);
    }
}
