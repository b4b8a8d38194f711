//! Opens the window, on the title screen or straight into a session.

use std::cell::Cell;
use std::rc::Rc;

use serde_json::json;

use super::announce::announce;
use crate::app::settings::Settings;
use crate::app::{self, Launch, Report, Screen};
use crate::cli::{Failure, Output, settings};
use crate::session::Notice;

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
    let has_errand = screen.is_some();
    crate::platform::catch_stop();
    let (failure, mut has_result) = (Rc::new(Cell::new(None)), false);
    let latest = failure.clone();
    let report = Box::new(move |report: Report<'_>| match report {
        Report::Screen(name) => output.json(json!({"event": "screen", "name": name})),
        // The screen explains a failure and offers another try, so it doesn't end the program.
        Report::Notice(notice) => match (announce(notice, output), notice) {
            (Err(failure), _) => {
                output.failure(&failure);
                latest.set((!has_result).then_some(Failure {
                    was_said: true,
                    ..failure
                }));
            }
            (_, Notice::Started { .. } | Notice::Finished(_)) => {
                has_result = matches!(notice, Notice::Finished(_));
                latest.set(None);
            }
            _ => {}
        },
    });
    app::run(Launch {
        settings,
        screen,
        report,
    })
    .map_err(|error| {
        Failure::new(
            "no-display",
            format!("{error}; `local`, `host` and `join` play without one with --headless"),
        )
    })?;
    crate::net::settle();
    // A command has failed if its last try did. The title screen has no errand to fail at.
    failure.take().filter(|_| has_errand).map_or(Ok(()), Err)
}
