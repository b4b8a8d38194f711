//! Keeps two processes from writing one file.

use std::fs::{self, File, TryLockError};
use std::path::Path;

/// A name that is reserved until this is dropped, or its process ends.
#[derive(Default)]
pub struct Lock(Option<Box<dyn FnOnce() + Send + Sync>>);

impl Lock {
    /// A lock that calls `release` when it is dropped.
    pub(in crate::platform) fn released_by(release: impl FnOnce() + Send + Sync + 'static) -> Self {
        Self(Some(Box::new(release)))
    }

    /// The system's lock, on a hidden file beside `target`, since writing replaces that, and on
    /// Windows a locked file can't be read.
    ///
    /// `None` if another has it. Any other failure gives a lock that holds nobody back: either the
    /// system has no locks, or the write that follows fails too, and says why.
    pub(super) fn beside(target: &Path) -> Option<Self> {
        let name = target.file_name().unwrap_or_default().to_string_lossy();
        let path = target.with_file_name(format!(".{name}.lock"));
        let Ok(file) = File::options()
            .append(true)
            .read(true)
            .create(true)
            .open(&path)
        else {
            return Some(Self::default());
        };
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => None,
            // Another had it when it was opened, and a third may have made a new one since.
            _ if is_deleted(&file) => None,
            _ => Some(Self::released_by(move || {
                // One that stays behind is unlocked, and so harmless.
                let _ = fs::remove_file(path);
                let _ = file.unlock();
            })),
        }
    }
}

#[cfg(unix)]
fn is_deleted(file: &File) -> bool {
    use std::os::unix::fs::MetadataExt;
    file.metadata().is_ok_and(|found| found.nlink() == 0)
}

#[cfg(not(unix))]
fn is_deleted(_: &File) -> bool {
    false
}

impl std::fmt::Debug for Lock {
    fn fmt(&self, to: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        to.write_str("Lock")
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        if let Some(release) = self.0.take() {
            release();
        }
    }
}
