//! The real window: the only part of the app that calls macroquad to draw or to listen.

mod desktop;
mod painter;
mod shaders;

use macroquad::input::{self, utils};
use macroquad::miniquad::{self, conf::Icon};

pub use desktop::{check_display, open};
pub use painter::Painter;

use super::devices::{Pads, Signal};
use super::gfx::{self, Viewport};
use super::prelude::*;
use super::screens::title::Title;
use super::settings::SettingsFile;
use super::shell::{Report, Shell};
use super::text::Language;
use super::ui::Clipboard;
use crate::platform;

/// Why no window could be opened.
#[derive(Clone, Debug, thiserror::Error)]
#[error("no window can be opened: {0}")]
pub struct NoDisplay(pub String);

/// How the app starts.
pub struct Launch {
    /// The player's settings.
    pub settings: SettingsFile,
    /// A screen to open over the title, such as a match.
    pub screen: Option<Box<dyn Screen>>,
    /// Hears what happens.
    pub report: Box<dyn FnMut(Report<'_>)>,
}

/// Opens the window, and returns when it has closed.
pub fn run(launch: Launch) -> Result<(), NoDisplay> {
    open(
        conf(SCREEN.size(), launch.settings.saved().full_screen),
        play(launch),
    )
}

/// The window's title, icon and size.
pub fn conf(size: Vec2, fullscreen: bool) -> macroquad::conf::Conf {
    const ICON: &str = "fair/icon";
    let icon = || {
        Some(Icon {
            small: gfx::square_pixels(ICON)?,
            medium: gfx::square_pixels(ICON)?,
            big: gfx::square_pixels(ICON)?,
        })
    };
    let miniquad_conf = miniquad::conf::Conf {
        window_title: "Verbena".to_owned(),
        window_width: size.x as i32,
        window_height: size.y as i32,
        high_dpi: true,
        fullscreen,
        icon: icon(),
        platform: miniquad::conf::Platform {
            linux_wm_class: "verbena",
            ..Default::default()
        },
        ..Default::default()
    };
    macroquad::conf::Conf {
        miniquad_conf,
        draw_call_vertex_capacity: gfx::MAX_VERTICES,
        draw_call_index_capacity: gfx::MAX_INDICES,
        ..Default::default()
    }
}

impl From<macroquad::Error> for NoDisplay {
    fn from(error: macroquad::Error) -> Self {
        Self(format!("OpenGL refused the shaders: {error}"))
    }
}

struct SystemClipboard;

impl Clipboard for SystemClipboard {
    fn get(&mut self) -> Option<String> {
        miniquad::window::clipboard_get()
    }

    fn set(&mut self, text: &str) {
        miniquad::window::clipboard_set(text);
    }
}

async fn play(
    Launch {
        settings: mut file,
        screen,
        report,
    }: Launch,
) -> Result<(), NoDisplay> {
    let mut painter = Painter::new()?;
    let mut app = App::new(file.saved().clone(), desktop::devices());
    (app.report, app.records, app.system_language) = (report, true, Language::of_system());
    if let Some(warning) = file.warnings().first() {
        app.toast(tr!("settings-warning", warning = warning.to_string()));
    }
    let mut pads = Pads::open(&mut app.devices);
    let canvas = Canvas::new(app.system_language);
    let mut shell = Shell::new(
        Ui::new(canvas, Sound::new(), Box::new(SystemClipboard)),
        app,
    );
    shell.go(Go::push(Title::default()));
    shell.go(screen.map_or(Go::Stay, Go::Push));

    let subscriber = utils::register_input_subscriber();
    input::simulate_mouse_with_touch(false);
    input::prevent_quit();
    let mut shown = (Cursor::Free, shell.app.settings.full_screen);
    loop {
        let (now, viewport) = (
            platform::now(),
            Viewport::new(miniquad::window::screen_size().into()),
        );
        let app = &mut shell.app;
        app.devices.viewport = viewport;
        utils::repeat_all_miniquad_input(&mut app.devices, subscriber);
        // macroquad keeps its own queue of characters, which would grow for ever.
        input::clear_input_queue();
        pads.poll(&mut app.devices);
        let is_f11 =
            |signal: &Signal| matches!(signal, Signal::Play(_, Event::Down(Key(KeyCode::F11))));
        app.settings.full_screen ^= app.devices.signals().iter().any(is_f11);
        if input::is_quit_requested() || platform::stop_requested() {
            shell.go(Go::Quit);
        }
        let open = shell.frame(viewport, now);
        if let Err(error) = file.follow(&shell.app.settings, now, !open) {
            shell
                .app
                .toast(tr!("settings-not-saved", cause = error.to_string()));
        }
        if !open {
            return Ok(());
        }
        painter.paint(&mut shell.ui.canvas, viewport.size, None);
        follow(&shell.app, &mut shown);
        macroquad::window::next_frame().await;
        shell.ui.sound.start();
        desktop::rest(platform::now() - now);
    }
}

/// Makes the pointer and the window what the app wants them to be.
fn follow(app: &App, (cursor, full_screen): &mut (Cursor, bool)) {
    if std::mem::replace(cursor, app.cursor) != app.cursor {
        input::show_mouse(app.cursor == Cursor::Free);
    }
    if app.cursor == Cursor::Held {
        desktop::hold_pointer();
    }
    if std::mem::replace(full_screen, app.settings.full_screen) != app.settings.full_screen {
        macroquad::window::set_fullscreen(app.settings.full_screen);
    }
}
