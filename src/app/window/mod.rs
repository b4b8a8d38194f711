//! The real window: the only part of the app that calls macroquad to draw or to listen.

#[cfg(target_arch = "wasm32")]
mod browser;
mod desktop;
mod focus;
#[cfg(target_arch = "wasm32")]
mod page_editor;
mod painter;
mod shaders;
#[cfg(windows)]
mod win32;

use macroquad::input::{self, utils};
use macroquad::miniquad::{self, conf::Icon};

#[cfg(target_arch = "wasm32")]
use browser as system;
#[cfg(target_arch = "wasm32")]
pub use browser::start_in_page;
#[cfg(not(target_arch = "wasm32"))]
use desktop as system;
use focus::Focus;

pub use desktop::{check_display, open};
pub use painter::Painter;

use super::Report;
use super::devices::Pads;
use super::gfx::{self, Viewport};
use super::prelude::*;
use super::screens::title::Title;
use super::settings::SettingsFile;
use super::shell::Shell;
use crate::net::IN_PAGE;
use crate::people::{PeopleError, PeopleFile};
use crate::platform::{self, Shelf};

/// Why no window could be opened.
#[derive(Clone, Debug, thiserror::Error)]
#[error("no window can be opened: {0}")]
pub struct NoDisplay(pub String);

/// How the app starts.
pub struct Launch {
    /// The player's settings.
    pub settings: SettingsFile,
    /// Where to go from the title, such as into a party. It is asked once the window is open.
    pub first: Box<dyn FnOnce(&mut App) -> Go>,
    /// Hears what happens.
    pub report: Box<dyn FnMut(Report<'_>)>,
}

/// Opens the window. On a desktop it returns when that has closed, and in a page at once.
pub fn run(launch: Launch) -> Result<(), NoDisplay> {
    let ended = system::open(
        conf(SCREEN.size(), launch.settings.saved().full_screen),
        main_loop(launch),
    );
    #[cfg(windows)]
    let ended = ended.inspect_err(win32::explain);
    ended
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

async fn main_loop(
    Launch {
        settings: mut file,
        first,
        report,
    }: Launch,
) -> Result<(), NoDisplay> {
    let mut painter = Painter::new()?;
    let mut app = App::new(file.saved().clone(), system::devices());
    (app.report, app.records, app.system_language) = (report, true, system::language());
    (app.tickets, app.has_real_clock) = (Some(platform::folder(Shelf::Settings)), true);
    app.has_full_screen = system::has_full_screen();
    if let Some(warning) = file.warnings().first() {
        app.toast(tr!("settings-warning", warning = warning.to_string()));
    }
    app.people = PeopleFile::open();
    if let Err(error) = app.people.refresh() {
        let (file, cause) = (app.people.location(), error.to_string());
        app.toast(match error {
            PeopleError::Damaged(_) => tr!("records-damaged", file = file),
            _ => tr!("records-unreadable", file = file, cause = cause),
        });
    }
    let mut pads = Pads::open(&mut app.devices);
    let mut canvas = Canvas::new(app.system_language);
    canvas.never_wait_for_fonts();
    let mut shell = Shell::new(Ui::new(canvas, Sound::new(), system::clipboard()), app);
    #[cfg(target_arch = "wasm32")]
    (shell.ui.system_editor).replace(Box::new(page_editor::PageEditor));
    shell.go(Go::push(Title::default()));
    let go = first(&mut shell.app);
    shell.go(go);

    let subscriber = utils::register_input_subscriber();
    input::simulate_mouse_with_touch(false);
    input::prevent_quit();
    let mut shown = (Cursor::Free, shell.app.settings.full_screen);
    let (mut focus, mut spoken) = (Focus::watch(), None);
    #[cfg(windows)]
    let mut placement = win32::adopt(SCREEN.size(), shell.app.settings.full_screen);
    loop {
        let (now, viewport) = (
            platform::now(),
            Viewport::new(miniquad::window::screen_size().into())
                .with_density(miniquad::window::dpi_scale()),
        );
        let app = &mut shell.app;
        app.devices.viewport = viewport;
        utils::repeat_all_miniquad_input(&mut app.devices, subscriber);
        // macroquad keeps its own queue of characters, which would grow for ever.
        input::clear_input_queue();
        pads.poll(&mut app.devices);
        app.settings.full_screen ^= app.devices.toggles_full_screen();
        #[cfg(target_arch = "wasm32")]
        if browser::has_left_full_screen() {
            app.settings.full_screen = false;
        }
        let is_closing = input::is_quit_requested() || system::is_closing();
        if is_closing {
            shell.go(Go::Quit);
        }
        let is_hidden = system::is_hidden() && !is_closing;
        if is_hidden {
            shell.hidden_frame(now);
        }
        let open = is_hidden || shell.frame(viewport, now);
        if IN_PAGE && !is_hidden {
            shell.catch_up(viewport);
        }
        let language = shell.app.settings.language;
        if spoken.replace(language) != Some(language) {
            system::follow_language(language);
        }
        if let Err(error) = file.follow(&shell.app.settings, now, is_closing || !open) {
            shell
                .app
                .toast(tr!("settings-not-saved", cause = error.to_string()));
        }
        if !open {
            return Ok(());
        }
        if !is_hidden {
            painter.paint(&mut shell.ui.canvas, viewport.size, None);
        }
        apply_cursor_and_full_screen(&mut shell.app, &mut shown);
        #[cfg(windows)]
        placement.follow(shell.app.settings.full_screen);
        // A match online goes on without the focus, and a grab would trap the pointer meanwhile.
        let has_focus = focus.is_ours();
        if has_focus && shell.app.cursor == Cursor::Held {
            system::hold_pointer();
        }
        system::skip_frames_for(now, shell.attention.shortest_frame(now, has_focus));
        macroquad::window::next_frame().await;
        if system::may_sound() {
            shell.ui.sound.start();
        }
        // Or a press that came during the last rest would sit through this one too.
        utils::repeat_all_miniquad_input(&mut shell.app.devices, subscriber);
        shell.attention.follow(&shell.app.devices, now);
        system::rest(now, shell.attention.shortest_frame(now, has_focus));
    }
}

/// Makes the pointer and the window what the app wants them to be.
fn apply_cursor_and_full_screen(app: &mut App, (cursor, full_screen): &mut (Cursor, bool)) {
    if std::mem::replace(cursor, app.cursor) != app.cursor {
        // Under many Wayland compositors, miniquad can't bring a hidden pointer back.
        input::show_mouse(app.cursor == Cursor::Free || desktop::is_wayland());
    }
    if std::mem::replace(full_screen, app.settings.full_screen) != app.settings.full_screen {
        app.devices.expect_blur();
        macroquad::window::set_fullscreen(app.settings.full_screen);
    }
}
