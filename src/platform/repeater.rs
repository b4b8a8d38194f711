//! A job that is done again and again, whatever the thread that draws is busy with.

use std::sync::mpsc::Sender;
use std::thread::JoinHandle;
use std::time::Duration;

use super::Portable;

/// Repeats a job on a thread of its own, until it is dropped.
pub struct Repeater(Option<(Sender<()>, JoinHandle<()>)>);

impl Repeater {
    /// `job` is given the time. `None` where no thread can be had.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn start(
        interval: Duration,
        mut job: impl FnMut(Duration) + Portable + 'static,
    ) -> Option<Self> {
        use std::sync::mpsc::{RecvTimeoutError, channel};

        let (stop, stopped) = channel();
        let repeat = move || {
            while stopped.recv_timeout(interval) == Err(RecvTimeoutError::Timeout) {
                job(super::now());
            }
        };
        let thread = std::thread::Builder::new().name("repeater".into());
        Some(Self(Some((stop, thread.spawn(repeat).ok()?))))
    }

    /// A page has no threads.
    #[cfg(target_arch = "wasm32")]
    pub fn start(_: Duration, _: impl FnMut(Duration) + Portable + 'static) -> Option<Self> {
        None
    }
}

impl Drop for Repeater {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.0.take() {
            drop(stop);
            // A panic there has been printed already.
            let _ = thread.join();
        }
    }
}
