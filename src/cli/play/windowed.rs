//! Opens the window, on the title screen or straight into a session.

use serde_json::json;

use super::announce::announce;
use crate::app::{self, Launch, Report};
use crate::cli::{Failure, Output, settings};

/// `verbena`, with no command.
pub fn title(output: Output) -> Result<(), Failure> {
    crate::platform::catch_stop();
    let report = Box::new(move |report: Report<'_>| match report {
        Report::Screen(name) => output.json(json!({"event": "screen", "name": name})),
        Report::Notice(notice) => drop(announce(notice, output)),
    });
    app::run(Launch {
        settings: settings::load(output),
        screen: None,
        report,
    })
    .map_err(|error| {
        Failure::new(
            "no-display",
            format!("{error}; `local`, `host` and `join` play without one with --headless"),
        )
    })
}
