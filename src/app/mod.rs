//! All that a person sees, hears and touches.

mod attention;
pub(crate) mod devices;
pub(crate) mod gallery;
pub(crate) mod games;
mod gfx;
mod phones;
mod prelude;
pub(crate) mod screens;
pub(crate) mod settings;
mod shell;
pub(crate) mod sound;
mod state;
#[cfg(test)]
mod test_app;
mod text;
mod ui;
mod window;

pub(crate) use shell::{Go, Screen};
pub(crate) use state::{App, Report};
pub(crate) use text::Language;
#[cfg(target_arch = "wasm32")]
pub use window::start_in_page;
pub(crate) use window::{Launch, NoDisplay, check_display, run};

/// The gamepads that are plugged in, or why there are none.
pub(crate) fn check_pads() -> Result<String, String> {
    devices::Pads::probe()
}
