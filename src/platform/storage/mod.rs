//! Named files on a few shelves: all that the game keeps between runs.

#[cfg(not(target_arch = "wasm32"))]
mod directory;
mod lock;
mod memory;

use std::sync::Arc;

#[cfg(not(target_arch = "wasm32"))]
pub use directory::Directory;
pub use lock::Lock;
pub use memory::MemoryFolder;

/// The kinds of file that the game keeps, each in a folder of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shelf {
    /// What the player chose.
    Settings,
    /// Recorded matches.
    Replays,
    /// Desync reports.
    Reports,
}

/// How many copies of one damaged file are kept.
const MAX_COPIES: u32 = 100;

/// Reads a file, and gives its new contents. See [`Folder::update`].
pub type Revise = Box<dyn Fn() -> Result<Vec<u8>, StorageError>>;

/// A flat set of named files. It comes into being with its first file.
pub trait Folder: Send + Sync {
    /// A whole file, unless it is longer than `limit_bytes`.
    fn read(&self, name: &str, limit_bytes: usize) -> Result<Vec<u8>, StorageError>;

    /// Makes or replaces a file. A crash leaves the old contents or the new, never a mix.
    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), StorageError>;

    /// [`write`](Self::write), for a file that the machine's other users must not read.
    fn write_private(&self, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        self.write(name, bytes)
    }

    /// Replaces a file that other games write too, so that none loses another's change. Nobody else
    /// updates it between `revise`'s reading and this writing, or else `revise` is called again.
    fn update(&self, name: &str, revise: Revise) -> Result<(), StorageError> {
        self.write(name, &revise()?)
    }

    /// Reserves a name, whether or not it has a file. `None` while another has reserved it. It
    /// holds back only those who ask, and where there are no locks, nobody.
    fn lock(&self, _name: &str) -> Option<Lock> {
        Some(Lock::default())
    }

    /// Makes a file, unless it [exists](Cause::Exists). Of two that race, one wins. A failure
    /// leaves no file.
    fn create(&self, name: &str, bytes: &[u8]) -> Result<(), StorageError>;

    /// Adds to the end of a file that exists. What was added outlives a killed process.
    fn append(&self, name: &str, bytes: &[u8]) -> Result<(), StorageError>;

    /// The names of the files, sorted.
    fn list(&self) -> Result<Vec<String>, StorageError>;

    /// Renames a file, unless one called `to` [exists](Cause::Exists).
    fn rename(&self, from: &str, to: &str) -> Result<(), StorageError>;

    /// Deletes a file.
    fn remove(&self, name: &str) -> Result<(), StorageError>;

    /// Where a person would look for this file.
    fn locate(&self, name: &str) -> String;
}

/// Which file could not be read or written, and why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{location}: {cause}")]
pub struct StorageError {
    /// See [`Folder::locate`].
    pub location: String,
    /// What went wrong.
    pub cause: Cause,
}

/// Why a file could not be read or written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// There is no such file.
    #[error("there is no such file")]
    Missing,
    /// The name is taken.
    #[error("the file already exists")]
    Exists,
    /// The file is longer than this many bytes.
    #[error("the file is larger than the limit of {0} bytes")]
    TooLarge(usize),
    /// Anything else, such as a full disk, in words.
    #[error("{0}")]
    Other(String),
}

impl Cause {
    /// This cause, as the error of a file in `folder`.
    pub fn at(self, folder: &dyn Folder, name: &str) -> StorageError {
        StorageError {
            location: folder.locate(name),
            cause: self,
        }
    }
}

/// Keeps a damaged file as `NAME.1.bak`, or the next free number, before it is replaced. One that
/// is over `limit_bytes` or can't be read is moved there, and any other copied.
pub fn keep_aside(folder: &dyn Folder, name: &str, limit_bytes: usize) -> Result<(), StorageError> {
    let bytes = folder.read(name, limit_bytes);
    let keep = |copy: String| match &bytes {
        Ok(bytes) => folder.create(&copy, bytes),
        Err(_) => folder.rename(name, &copy),
    };
    let mut tries = (1..=MAX_COPIES).map(|number| keep(format!("{name}.{number}.bak")));
    let ended = tries.find(|it| !matches!(it, Err(error) if error.cause == Cause::Exists));
    let too_many = || Cause::Other("there are too many copies of it".to_owned()).at(folder, name);
    ended.unwrap_or_else(|| Err(too_many()))
}

/// A shelf's folder: under `VERBENA_HOME` if that is set, or else in the platform's usual place.
#[cfg(not(target_arch = "wasm32"))]
pub fn folder(shelf: Shelf) -> Arc<dyn Folder> {
    Arc::new(Directory::of(shelf))
}

/// A shelf's folder, in memory, for a module that runs outside a page.
#[cfg(target_arch = "wasm32")]
pub fn folder(shelf: Shelf) -> Arc<dyn Folder> {
    static SHELVES: std::sync::LazyLock<[Arc<MemoryFolder>; 3]> =
        std::sync::LazyLock::new(Default::default);
    SHELVES[shelf as usize].clone()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cause<T: std::fmt::Debug>(result: Result<T, StorageError>) -> Cause {
        result.unwrap_err().cause
    }

    fn keeps_the_contract(folder: &dyn Folder) {
        assert_eq!(folder.list(), Ok(vec![]));
        assert_eq!(cause(folder.read("b", 9)), Cause::Missing);
        assert_eq!(cause(folder.append("b", b"x")), Cause::Missing);

        folder.create("b", b"one").unwrap();
        assert_eq!(cause(folder.create("b", b"x")), Cause::Exists);
        folder.append("b", b"two").unwrap();
        assert_eq!(folder.read("b", 6).unwrap(), b"onetwo");
        assert_eq!(cause(folder.read("b", 5)), Cause::TooLarge(5));

        folder.write("a", b"first").unwrap();
        folder.write("a", b"new").unwrap();
        assert_eq!(folder.list().unwrap(), ["a", "b"]);
        assert_eq!(cause(folder.rename("a", "b")), Cause::Exists);
        folder.rename("a", "c").unwrap();
        assert_eq!(folder.read("c", 9).unwrap(), b"new");

        folder.remove("b").unwrap();
        assert_eq!(cause(folder.remove("b")), Cause::Missing);
        assert_eq!(folder.list().unwrap(), ["c"]);
    }

    #[test]
    fn a_folder_in_memory_keeps_the_contract() {
        keeps_the_contract(&MemoryFolder::default());
    }

    #[test]
    fn a_directory_keeps_the_contract() {
        let home = tempfile::tempdir().unwrap();
        keeps_the_contract(&Directory::new(home.path().join("not/made/yet")));
    }

    #[test]
    fn a_name_is_locked_by_one_at_a_time_and_no_file_is_left() {
        let home = tempfile::tempdir().unwrap();
        let folder = Directory::new(home.path());
        let lock = folder.lock("a").unwrap();
        folder.write("a", b"replaced").unwrap();
        assert!(folder.lock("a").is_none() && folder.lock("b").is_some());
        drop(lock);
        assert!(folder.lock("a").is_some());
        assert_eq!(folder.list().unwrap(), ["a"]);
    }

    #[test]
    fn updates_that_race_lose_nothing_of_each_others() {
        let home = tempfile::tempdir().unwrap();
        let folder = Directory::new(home.path());
        let add = |byte: u8| {
            let own = folder.clone();
            let revise = move || Ok([own.read("a", 99).unwrap_or_default(), vec![byte]].concat());
            folder.update("a", Box::new(revise)).unwrap();
        };
        std::thread::scope(|scope| {
            for byte in 0..3 {
                scope.spawn(move || (0..10).for_each(|_| add(byte)));
            }
        });
        assert_eq!(folder.read("a", 99).unwrap().len(), 30);
    }

    #[cfg(unix)]
    #[test]
    fn a_private_file_is_its_owners_alone() {
        use std::os::unix::fs::MetadataExt;
        let home = tempfile::tempdir().unwrap();
        let folder = Directory::new(home.path());
        folder.write_private("a", b"secret").unwrap();
        assert_eq!(home.path().join("a").metadata().unwrap().mode() & 0o77, 0);
    }

    #[test]
    fn a_name_can_not_leave_its_directory() {
        let home = tempfile::tempdir().unwrap();
        let folder = Directory::new(home.path().join("inner"));
        assert!(folder.write("../outer", b"x").is_err());
        assert!(!home.path().join("outer").exists());
    }

    #[cfg(unix)]
    #[test]
    fn writing_follows_a_link_and_replaces_only_plain_files() {
        let home = tempfile::tempdir().unwrap();
        let folder = Directory::new(home.path());
        folder.write("real", b"old").unwrap();
        std::os::unix::fs::symlink("real", home.path().join("link")).unwrap();
        folder.write("link", b"new").unwrap();
        assert_eq!(folder.read("real", 9).unwrap(), b"new");

        let _socket = std::os::unix::net::UnixListener::bind(home.path().join("socket")).unwrap();
        let error = folder.write("socket", b"x").unwrap_err();
        assert!(error.to_string().contains("not a plain file"), "{error}");
    }
}
