//! Starts servers and talks to them. The benchmark uses it too.

mod client;
mod process;

use std::{
    sync::Barrier,
    thread,
    time::{Duration, Instant},
};

pub use client::{Client, PASSWORD, Reply, Socket, Visitor};
#[cfg_attr(
    not(feature = "e2e"),
    allow(unused_imports, reason = "only the hosting tests start other programs")
)]
pub use process::{BINARY, Process};
pub use process::{TestServer, command, run};

/// How long anything may take before a test gives up. Machines that run tests can be very slow.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// Asks until `ready` says yes.
#[track_caller]
pub fn wait_until(what: &str, mut ready: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !ready() {
        assert!(Instant::now() < deadline, "gave up waiting until {what}");
        thread::sleep(Duration::from_millis(25));
    }
}

/// Sends `count` requests at the same moment, and gives their statuses in rising order.
pub fn race(count: usize, request: impl Fn(usize) -> Reply + Sync) -> Vec<u16> {
    let (start, request) = (&Barrier::new(count), &request);
    let mut statuses: Vec<_> = thread::scope(|scope| {
        let racer = |n| {
            scope.spawn(move || {
                start.wait();
                request(n).status
            })
        };
        let racers: Vec<_> = (0..count).map(racer).collect();
        racers
            .into_iter()
            .map(|racer| racer.join().unwrap())
            .collect()
    });
    statuses.sort();
    statuses
}
