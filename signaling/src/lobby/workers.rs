//! Threads for work that would hold up the async ones: the database, and password hashing.

use std::{
    io,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Arc, Mutex},
    thread,
};

use tokio::sync::{mpsc, oneshot};

use crate::{
    common::{http::Answer, lock},
    protocol::{ApiError, ErrorKind},
};

type Job<State> = Box<dyn FnOnce(&mut Option<State>) + Send>;

/// A bounded queue of jobs, and threads that each own a `State` to run them on.
pub(super) struct Workers<State>(mpsc::Sender<Job<State>>);

impl<State: Send + 'static> Workers<State> {
    /// Starts a thread for each of `states`, which first calls `prepare`.
    pub fn start(
        name: &str,
        states: impl IntoIterator<Item = State>,
        queue_length: usize,
        prepare: fn(),
    ) -> io::Result<Self> {
        let (queue, jobs) = mpsc::channel::<Job<State>>(queue_length);
        let jobs = Arc::new(Mutex::new(jobs));
        for state in states {
            let jobs = jobs.clone();
            thread::Builder::new().name(name.into()).spawn(move || {
                prepare();
                let mut state = Some(state);
                let next = || lock(&jobs).blocking_recv();
                while let Some(job) = next() {
                    // A bug in one request fails that request, not all later ones.
                    let _ = catch_unwind(AssertUnwindSafe(|| job(&mut state)));
                }
            })?;
        }
        Ok(Self(queue))
    }

    pub fn is_full(&self) -> bool {
        self.0.capacity() == 0
    }

    /// Runs `work` whole, or not at all if its caller has gone by its turn.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut State) -> Answer<T> + Send + 'static,
    ) -> Answer<T> {
        let done = self.submit(|state| state.as_mut().map(work)).await;
        let failed = || ApiError::new(ErrorKind::Internal, "the server couldn't finish that");
        done.flatten().ok_or_else(failed)?
    }

    /// Ends the state of a single worker, after the jobs before it. Later jobs fail.
    pub async fn close(&self, last: impl FnOnce(State) + Send + 'static) {
        self.submit(|state| state.take().map(last)).await;
    }

    async fn submit<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Option<State>) -> T + Send + 'static,
    ) -> Option<T> {
        let (reply, result) = oneshot::channel();
        let job: Job<State> = Box::new(move |state| {
            if !reply.is_closed() {
                let _ = reply.send(work(state));
            }
        });
        self.0.send(job).await.ok()?;
        result.await.ok()
    }
}

/// Lets every other thread of the server go first. Only Linux has a priority for each thread.
pub(super) fn lower_priority() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(10);
}
