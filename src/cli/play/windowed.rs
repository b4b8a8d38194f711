//! Opens the window, on the title screen or straight into a session.

use serde_json::json;

use super::announce::announce;
use crate::app::settings::Settings;
use crate::app::{self, Launch, Report, Screen};
use crate::cli::{Failure, Output, settings};

/// `verbena`, with no command.
pub fn title(output: Output) -> Result<(), Failure> {
    open(output, |_| Ok(None))
}

/// Runs the app until it is closed, starting at the screen that `first` makes, if any.
pub fn open(
    output: Output,
    first: impl FnOnce(&Settings) -> Result<Option<Box<dyn Screen>>, Failure>,
) -> Result<(), Failure> {
    let settings = settings::load(output);
    let screen = first(settings.saved())?;
    crate::platform::catch_stop();
    let report = Box::new(move |report: Report<'_>| match report {
        Report::Screen(name) => output.json(json!({"event": "screen", "name": name})),
        // The screen explains a failure and offers another try, so it doesn't end the program.
        Report::Notice(notice) => {
            announce(notice, output).unwrap_or_else(|failure| output.failure(&failure))
        }
    });
    app::run(Launch {
        settings,
        screen,
        report,
    })
    .map(|()| crate::net::settle())
    .map_err(|error| {
        Failure::new(
            "no-display",
            format!("{error}; `local`, `host` and `join` play without one with --headless"),
        )
    })
}
