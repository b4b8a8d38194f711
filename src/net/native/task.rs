//! Work that would block, moved to threads of its own.

use std::sync::mpsc::{Receiver, sync_channel};
use std::sync::{Condvar, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

/// A little longer than a dropped link waits for its farewell to be answered.
const SETTLE_LIMIT: Duration = Duration::from_millis(1600);

static RUNNING: Mutex<usize> = Mutex::new(0);
static ENDED: Condvar = Condvar::new();

/// Counts as one of [`RUNNING`] until it is dropped.
struct Running;

impl Running {
    fn new() -> Self {
        *RUNNING.lock().unwrap_or_else(PoisonError::into_inner) += 1;
        Self
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        *RUNNING.lock().unwrap_or_else(PoisonError::into_inner) -= 1;
        ENDED.notify_all();
    }
}

/// Runs `task` to its end. [`settle`] waits for it.
pub fn spawn(task: impl Future<Output = ()> + Send + 'static) {
    let running = Running::new();
    start_thread("link", move || {
        futures::executor::block_on(task);
        drop(running);
    });
}

/// Lets dropped links deliver their last messages. Call it before the process exits.
///
/// It blocks for about a round trip, and for under two seconds if the peer is gone.
pub fn settle() {
    let running = RUNNING.lock().unwrap_or_else(PoisonError::into_inner);
    drop(ENDED.wait_timeout_while(running, SETTLE_LIMIT, |running| *running > 0));
}

pub fn start_thread(name: &str, work: impl FnOnce() + Send + 'static) {
    if let Err(error) = thread::Builder::new().name(name.into()).spawn(work) {
        tracing::error!(%error, name, "can't start a thread");
    }
}

/// A result that a thread is working on. The work must end by itself, as nothing can stop it.
pub struct Job<T>(Receiver<T>);

impl<T: Send + 'static> Job<T> {
    pub fn start(name: &str, work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (sender, receiver) = sync_channel(1);
        start_thread(name, move || drop(sender.send(work())));
        Self(receiver)
    }

    /// The result, once.
    pub fn poll(&mut self) -> Option<T> {
        self.0.try_recv().ok()
    }
}
