//! The program's own remarks, on standard error.

use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

/// Shows warnings, or from the level that `VERBENA_LOG` names.
pub fn start() {
    let level = match std::env::var("VERBENA_LOG") {
        Ok(name) if !name.is_empty() => name.parse().unwrap_or_else(|_| {
            eprintln!("VERBENA_LOG can be error, warn, info or debug, not {name:?}");
            Level::WARN
        }),
        _ => Level::WARN,
    };
    let lines = tracing_subscriber::fmt::layer()
        .with_writer(std::io::stderr)
        .with_ansi(false)
        .with_target(false)
        // Reporting a failed write would panic when the pipe is closed.
        .log_internal_errors(false);
    // The libraries' remarks are nothing that a player can act on.
    let ours = Targets::new().with_target("verbena", level);
    tracing_subscriber::registry().with(lines).with(ours).init();
}
