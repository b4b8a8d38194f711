//! Work that would block, moved to threads of its own.

use std::sync::mpsc::{Receiver, sync_channel};
use std::sync::{Condvar, LazyLock, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

/// A little longer than a dropped link waits for its farewell to be answered.
const SETTLE_LIMIT: Duration = Duration::from_millis(1600);

const LINK_THREAD: &str = "link";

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

/// matchbox reports some failed dials by panicking, as when the peer hangs up half way. The pump
/// catches that, so it is a line in the debug log and no crash to alarm a player with.
static LOG_FAILED_DIALS: LazyLock<()> = LazyLock::new(|| {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let is_in_matchbox = panic
            .location()
            .is_some_and(|at| at.file().contains("matchbox_socket"));
        if is_in_matchbox && thread::current().name() == Some(LINK_THREAD) {
            tracing::debug!(why = panic.payload_as_str(), "WebRTC gave up");
        } else {
            usual(panic);
        }
    }));
});

/// Runs a link's `task` to its end. [`settle`] waits for it.
pub fn spawn(task: impl Future<Output = ()> + Send + 'static) {
    LazyLock::force(&LOG_FAILED_DIALS);
    start_awaited(LINK_THREAD, move || futures::executor::block_on(task));
}

/// Starts a thread that [`settle`] waits for.
pub fn start_awaited(name: &str, work: impl FnOnce() + Send + 'static) {
    let running = Running::new();
    start_thread(name, move || {
        work();
        drop(running);
    });
}

/// Lets dropped links deliver their last messages, and give their ports back. Call it before the
/// process exits.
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
