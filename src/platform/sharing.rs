//! What lets a value move to another thread, or be held in two places.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// `Send` on a desktop. A page has one thread, and its script's objects can't leave it.
#[cfg(not(target_arch = "wasm32"))]
pub trait Portable: Send {}
#[cfg(not(target_arch = "wasm32"))]
impl<T: Send + ?Sized> Portable for T {}

/// `Send` on a desktop. A page has one thread, and its script's objects can't leave it.
#[cfg(target_arch = "wasm32")]
pub trait Portable {}
#[cfg(target_arch = "wasm32")]
impl<T: ?Sized> Portable for T {}

/// A value with several owners, of which a clone is one more. It is `Portable` if `T` is.
#[derive(Debug, Default)]
pub struct Shared<T>(Arc<Mutex<T>>);

impl<T> Shared<T> {
    /// Its first owner.
    pub fn new(value: T) -> Self {
        Self(Arc::new(Mutex::new(value)))
    }

    /// The value, even after another owner's panic. Locking it twice on one thread never returns.
    pub fn lock(&self) -> MutexGuard<'_, T> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<T> Clone for Shared<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}
