//! `verbena doctor`.

use std::fmt::Display;
use std::time::Duration;

use serde_json::json;

use super::network::Network;
use super::{Failure, Output};
use crate::net::{Brokers, Checkup, Verdict};

const POLL_GAP: Duration = Duration::from_millis(10);

#[derive(clap::Args)]
pub struct Arguments {
    /// Also try all that a long code uses: each broker, STUN, and a port from the router. Naming
    /// a broker or a relay, here or in the settings, does the same
    #[arg(long)]
    internet: bool,
    #[command(flatten)]
    network: Network,
}

/// Fails only for what stands in the way of online play: a match needs no display, sound or pad.
pub fn run(arguments: &Arguments, output: Output) -> Result<(), Failure> {
    let options = arguments.network.options(output)?;
    let names_brokers = matches!(&options.brokers, Brokers::Named(named) if !named.is_empty());
    let long_codes = arguments.internet || names_brokers || options.turn.is_some();
    let mut checkup = Checkup::start(&options, long_codes);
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
