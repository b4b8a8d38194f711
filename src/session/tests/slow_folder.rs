//! A disk on which a write takes long enough for a simulated party to get ahead of it.

use std::time::Duration;

use crate::platform::{Folder, MemoryFolder, StorageError};

#[derive(Default)]
pub struct SlowFolder(MemoryFolder);

impl Folder for SlowFolder {
    fn read(&self, name: &str, limit_bytes: usize) -> Result<Vec<u8>, StorageError> {
        self.0.read(name, limit_bytes)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        std::thread::sleep(Duration::from_millis(100));
        self.0.write(name, bytes)
    }

    fn create(&self, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        self.0.create(name, bytes)
    }

    fn append(&self, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        self.0.append(name, bytes)
    }

    fn list(&self) -> Result<Vec<String>, StorageError> {
        self.0.list()
    }

    fn rename(&self, from: &str, to: &str) -> Result<(), StorageError> {
        self.0.rename(from, to)
    }

    fn remove(&self, name: &str) -> Result<(), StorageError> {
        self.0.remove(name)
    }

    fn locate(&self, name: &str) -> String {
        self.0.locate(name)
    }
}
