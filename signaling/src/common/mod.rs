//! What the server's parts share. It knows none of them.

pub(crate) mod client;
pub(crate) mod http;
mod limits;
pub(crate) mod metrics;
pub(crate) mod quota;
mod stop;
pub(crate) mod token;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use limits::{Limit, Limits};
pub(crate) use stop::Stop;

/// Locks `mutex`, even after a panic: one failed request must not take every room with it.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
