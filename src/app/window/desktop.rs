//! What a window needs of a desktop system.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::process::Command;
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use macroquad::conf::Conf;
use macroquad::miniquad::conf::LinuxBackend;

use super::NoDisplay;
use crate::app::devices::{Devices, KeyCodes, Layout};
use crate::app::text::Language;
use crate::app::ui::{Clipboard, Handover};

const IS_LINUX: bool = cfg!(target_os = "linux");
/// Where nothing waits for the monitor, this keeps the loop from spinning.
const SHORTEST_FRAME: Duration = Duration::from_millis(4);

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

/// The display that a window would open on, or why there is none.
pub fn check_display() -> Result<String, String> {
    match (variable("DISPLAY"), variable("WAYLAND_DISPLAY")) {
        _ if !IS_LINUX => Ok("the desktop".to_owned()),
        (Some(display), _) => Ok(format!("X11 display {display}")),
        (None, Some(display)) => Ok(format!("Wayland display {display}")),
        (None, None) => Err("neither DISPLAY nor WAYLAND_DISPLAY is set".to_owned()),
    }
}

/// Whether the window is a native Wayland one, as it is only where there is no XWayland.
pub fn is_wayland() -> bool {
    IS_LINUX && variable("DISPLAY").is_none()
}

/// Opens a window, and runs `main` in it to its end.
pub fn open<T: 'static>(
    mut conf: Conf,
    main: impl Future<Output = Result<T, NoDisplay>> + 'static,
) -> Result<T, NoDisplay> {
    static OPENED: AtomicBool = AtomicBool::new(false);
    let display = check_display().map_err(NoDisplay)?;
    if is_wayland() {
        conf.miniquad_conf.platform.linux_backend = LinuxBackend::WaylandOnly;
    }
    // macroquad's only way to say that a display or OpenGL can't be had is to panic.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if OPENED.load(Ordering::Relaxed) {
            usual_hook(panic);
        }
    }));
    let result = Rc::new(RefCell::new(None));
    let result_slot = result.clone();
    let ended = panic::catch_unwind(AssertUnwindSafe(|| {
        macroquad::Window::from_config(conf, async move {
            OPENED.store(true, Ordering::Relaxed);
            result_slot.replace(Some(main.await));
        });
    }));
    match (ended, OPENED.swap(true, Ordering::Relaxed)) {
        (Err(panic), true) => panic::resume_unwind(panic),
        (Err(_), false) => Err(NoDisplay(format!(
            "{display} doesn't answer, or has no OpenGL"
        ))),
        (Ok(()), _) => result
            .take()
            .unwrap_or_else(|| Err(NoDisplay("the window was closed".to_owned()))),
    }
}

/// Devices that know how this system reports keys.
pub fn devices() -> Devices {
    if !IS_LINUX {
        return Devices::default();
    }
    let asked = || {
        let answer = String::from_utf8(
            Command::new("setxkbmap")
                .arg("-query")
                .output()
                .ok()?
                .stdout,
        )
        .ok()?;
        answer
            .lines()
            .find_map(|line| Some(line.strip_prefix("layout:")?.trim().to_owned()))
    };
    let layouts = asked()
        .or_else(|| variable("XKB_DEFAULT_LAYOUT"))
        .unwrap_or_default();
    Devices::new(
        KeyCodes::ByName,
        Layout::of_xkb(layouts.split(',').next().unwrap_or_default()),
    )
}

/// The language to use unless the settings choose one.
pub fn language() -> Language {
    Language::of_system()
}

/// A desktop's window has no words of its own.
pub fn follow_language(_chosen: Option<Language>) {}

/// A desktop always has it.
pub fn has_full_screen() -> bool {
    true
}

/// A desktop program needs no leave to make a sound.
pub fn may_sound() -> bool {
    true
}

/// Whether the program has been told to stop.
pub fn is_closing() -> bool {
    crate::platform::stop_requested()
}

/// A desktop's window is drawn even when it can't be seen.
pub fn is_hidden() -> bool {
    false
}

/// The desktop's clipboard.
pub fn clipboard() -> Box<dyn Clipboard> {
    // Under X11, miniquad drops every key that comes while it waits for the clipboard's owner,
    // and waits for ever if that program hangs. On macOS its clipboard does nothing.
    #[cfg(any(target_os = "linux", target_os = "macos"))]
    if let Ok(clipboard) = arboard::Clipboard::new() {
        return Box::new(clipboard);
    }
    Box::new(MiniquadClipboard)
}

#[cfg(any(target_os = "linux", target_os = "macos"))]
impl Clipboard for arboard::Clipboard {
    fn get(&mut self) -> Option<String> {
        self.get_text().ok()
    }

    fn set(&mut self, text: &str) -> Option<Handover> {
        let copied = self.set_text(text);
        let copied = copied.inspect_err(|error| tracing::warn!(%error, "nothing was copied"));
        Some(Handover::of_copy(copied.is_ok()))
    }
}

struct MiniquadClipboard;

impl Clipboard for MiniquadClipboard {
    fn get(&mut self) -> Option<String> {
        macroquad::miniquad::window::clipboard_get()
    }

    fn set(&mut self, text: &str) -> Option<Handover> {
        macroquad::miniquad::window::clipboard_set(text);
        // miniquad reports no failure, so the text is read back. Wayland would still give the old.
        let worked = is_wayland() || self.get().as_deref() == Some(text);
        Some(Handover::of_copy(worked))
    }
}

/// Keeps the pointer in the window for one frame.
///
/// macroquad's own grab would swap the pointer's position for unaccelerated motion, and it lets
/// go of any other before each frame. On macOS and Wayland even miniquad's grab freezes the
/// pointer.
pub fn hold_pointer() {
    if !cfg!(target_os = "macos") && !is_wayland() {
        macroquad::miniquad::window::set_cursor_grab(true);
    }
}

/// A desktop asks for every frame, and [rests](rest) in it.
pub fn skip_frames_for(_began: Duration, _shortest: Duration) {}

/// Waits until the frame that began at `began` has lasted `shortest`.
pub fn rest(began: Duration, shortest: Duration) {
    let end = began + shortest.max(SHORTEST_FRAME);
    std::thread::sleep(end.saturating_sub(crate::platform::now()));
}
