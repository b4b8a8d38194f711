//! Keeps two processes from writing one file.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

/// A name that is reserved until this is dropped, or its process ends.
///
/// The system's lock is on a hidden file beside the named one, since writing replaces that, and on
/// Windows a locked file can't be read.
#[derive(Debug, Default)]
pub struct Lock(Option<(File, PathBuf)>);

impl Lock {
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
            _ => Some(Self(Some((file, path)))),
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

impl Drop for Lock {
    fn drop(&mut self) {
        if let Some((_, path)) = &self.0 {
            // One that stays behind is unlocked, and so harmless.
            let _ = fs::remove_file(path);
        }
    }
}
