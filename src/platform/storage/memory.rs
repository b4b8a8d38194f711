//! A [`Folder`] that needs no file system.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use super::{Cause, Folder, StorageError};

type Files = BTreeMap<String, Vec<u8>>;

/// A `Folder` whose files last as long as it does.
#[derive(Debug, Default)]
pub struct MemoryFolder(Mutex<Files>);

impl MemoryFolder {
    fn with<T>(
        &self,
        name: &str,
        work: impl FnOnce(&mut Files) -> Result<T, Cause>,
    ) -> Result<T, StorageError> {
        let mut files = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        work(&mut files).map_err(|cause| cause.at(self, name))
    }
}

impl Folder for MemoryFolder {
    fn read(&self, name: &str, limit_bytes: usize) -> Result<Vec<u8>, StorageError> {
        self.with(name, |files| match files.get(name) {
            Some(bytes) if bytes.len() > limit_bytes => Err(Cause::TooLarge(limit_bytes)),
            found => found.cloned().ok_or(Cause::Missing),
        })
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        self.with(name, |files| {
            files.insert(name.into(), bytes.into());
            Ok(())
        })
    }

    fn create(&self, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        self.with(name, |files| {
            if files.contains_key(name) {
                return Err(Cause::Exists);
            }
            files.insert(name.into(), bytes.into());
            Ok(())
        })
    }

    fn append(&self, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        self.with(name, |files| {
            files.get_mut(name).ok_or(Cause::Missing)?.extend(bytes);
            Ok(())
        })
    }

    fn list(&self) -> Result<Vec<String>, StorageError> {
        self.with("", |files| Ok(files.keys().cloned().collect()))
    }

    fn rename(&self, from: &str, to: &str) -> Result<(), StorageError> {
        self.with(from, |files| {
            if files.contains_key(to) {
                return Err(Cause::Exists);
            }
            let bytes = files.remove(from).ok_or(Cause::Missing)?;
            files.insert(to.into(), bytes);
            Ok(())
        })
    }

    fn remove(&self, name: &str) -> Result<(), StorageError> {
        self.with(name, |files| {
            files.remove(name).map(drop).ok_or(Cause::Missing)
        })
    }

    fn locate(&self, name: &str) -> String {
        name.to_owned()
    }
}
