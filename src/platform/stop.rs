//! Ctrl-C as a request to leave, so that the others are told and the replay is closed.

use std::sync::atomic::{AtomicBool, Ordering};

static REQUESTED: AtomicBool = AtomicBool::new(false);

/// From now on Ctrl-C or a termination signal sets [`stop_requested`]. A second one exits at once.
#[cfg(not(target_arch = "wasm32"))]
pub fn catch_stop() {
    // If there can be no handler, the signal ends the process as usual.
    let _ = ctrlc::set_handler(|| {
        if REQUESTED.swap(true, Ordering::Relaxed) {
            std::process::exit(1);
        }
    });
}

/// Whether the program has been asked to stop.
pub fn stop_requested() -> bool {
    REQUESTED.load(Ordering::Relaxed)
}
