//! Slow work, such as writing a file, kept off the thread that draws.

use super::{Portable, Shared};

/// Owns a value, and does jobs on it in order: on a thread of its own on a desktop, and at once in
/// a browser. Dropping it waits for the jobs that are left.
pub struct Worker<T> {
    value: Shared<T>,
    #[cfg(not(target_arch = "wasm32"))]
    thread: Option<thread::Thread>,
}

impl<T: Portable + 'static> Worker<T> {
    /// Where no thread can be had, each job is done at once.
    pub fn new(value: T) -> Self {
        Self {
            value: Shared::new(value),
            #[cfg(not(target_arch = "wasm32"))]
            thread: thread::Thread::spawn(),
        }
    }

    /// Has `job` done after those before it, without waiting.
    pub fn run(&self, job: impl FnOnce(&mut T) + Portable + 'static) {
        #[cfg(not(target_arch = "wasm32"))]
        if let Some(thread) = &self.thread {
            let value = self.value.clone();
            return thread.run(Box::new(move || job(&mut value.lock())));
        }
        job(&mut self.value.lock());
    }

    /// Waits for every job so far, and then does `job` on this thread.
    pub fn wait<R>(&self, job: impl FnOnce(&mut T) -> R) -> R {
        #[cfg(not(target_arch = "wasm32"))]
        self.thread.iter().for_each(thread::Thread::wait);
        job(&mut self.value.lock())
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod thread {
    use std::sync::mpsc::{SendError, Sender, channel};

    type Job = Box<dyn FnOnce() + Send>;

    /// A queue of jobs. Its thread ends when the queue is dropped.
    pub struct Thread(Sender<Job>);

    impl Thread {
        pub fn spawn() -> Option<Self> {
            let (queue, jobs) = channel::<Job>();
            let builder = std::thread::Builder::new().name("worker".into());
            let spawned = builder.spawn(move || jobs.into_iter().for_each(|job| job()));
            spawned.ok().map(|_| Self(queue))
        }

        pub fn run(&self, job: Job) {
            // The thread is gone only if an earlier job panicked.
            if let Err(SendError(job)) = self.0.send(job) {
                job();
            }
        }

        pub fn wait(&self) {
            let (done, waiting) = channel::<()>();
            self.run(Box::new(move || drop(done)));
            let _ = waiting.recv();
        }
    }

    impl Drop for Thread {
        fn drop(&mut self) {
            self.wait();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::channel;

    use super::*;

    #[test]
    fn jobs_are_done_in_order_while_the_caller_goes_on() {
        let (worker, (open, gate)) = (Worker::new(Vec::new()), channel());
        worker.run(move |done| done.push(gate.recv().unwrap()));
        (1..50).for_each(|number| worker.run(move |done| done.push(number)));
        open.send(0).unwrap();
        assert_eq!(worker.wait(|done| done.clone()), Vec::from_iter(0..50));
    }

    #[test]
    fn no_job_is_lost_when_the_worker_is_dropped() {
        let count = Shared::new(0);
        let worker = Worker::new(count.clone());
        (0..1000).for_each(|_| worker.run(|count| *count.lock() += 1));
        drop(worker);
        assert_eq!(*count.lock(), 1000);
    }
}
