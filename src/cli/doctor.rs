//! `verbena doctor`.

use std::fmt::Display;
use std::time::Duration;

use serde_json::json;

use super::network::Network;
use super::{Failure, Output};
use crate::net::{Checkup, Verdict};

const POLL_GAP: Duration = Duration::from_millis(10);

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    network: Network,
}

/// Fails only for what stands in the way of online play: a match needs no display, sound or pad.
pub fn run(arguments: &Arguments, output: Output) -> Result<(), Failure> {
    let mut checkup = Checkup::start(&arguments.network.options()?);
    #[cfg(feature = "window")]
    check_devices(output);
    let mut first_failure = None;
    while !checkup.is_done() {
        let Some(finding) = checkup.poll() else {
            std::thread::sleep(POLL_GAP);
            continue;
        };
        print(output, finding.subject(), finding.verdict(), &finding);
        first_failure = first_failure.or(finding
            .error_kind()
            .map(|kind| Failure::new(kind, &finding)));
    }
    first_failure.map_or(Ok(()), Err)
}

#[cfg(feature = "window")]
fn check_devices(output: Output) {
    use crate::app;
    for (subject, result) in [
        ("display", app::check_display()),
        ("sound", app::sound::Sound::probe()),
        ("pads", app::check_pads()),
    ] {
        match result {
            Ok(found) => print(output, subject, Verdict::Good, found),
            Err(why) => print(output, subject, Verdict::Warning, why),
        }
    }
}

fn print(output: Output, subject: &str, verdict: Verdict, message: impl Display) {
    let status = match verdict {
        Verdict::Good => "ok",
        Verdict::Warning => "warning",
        Verdict::Bad => "failed",
        Verdict::Skipped => "skipped",
    };
    output.event(
        json!({"event": "check", "name": subject, "status": status, "message": message.to_string()}),
        format_args!("{subject:<9}{status:<9}{message}"),
    );
}
