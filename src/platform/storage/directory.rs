//! A [`Folder`] on a real file system.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::{Cause, Folder, Lock, Revise, Shelf, StorageError};
use crate::platform::random_seed;

/// Another game's update takes milliseconds, so after so many waits of this length it is stuck.
const UPDATE_PATIENCE: (u32, Duration) = (2500, Duration::from_millis(2));

/// A [`Folder`] that is a directory.
#[derive(Clone, Debug)]
pub struct Directory(PathBuf);

impl Directory {
    /// The directory at `path`, which need not exist yet.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    /// The directory that holds `file`, and the file's name in it.
    pub fn holding(file: &Path) -> (Self, String) {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        (Self::new(file.parent().unwrap_or(file)), name.into_owned())
    }

    pub(super) fn of(shelf: Shelf) -> Self {
        let chosen = std::env::var_os("VERBENA_HOME").filter(|home| !home.is_empty());
        let root = match (chosen, directories::ProjectDirs::from("", "", "Verbena")) {
            (Some(home), _) => home.into(),
            (None, Some(usual)) if shelf == Shelf::Settings => usual.config_dir().to_owned(),
            (None, Some(usual)) => usual.data_dir().to_owned(),
            // An account with no home directory, as in some containers.
            (None, None) => PathBuf::from(".verbena"),
        };
        Self(match shelf {
            Shelf::Settings => root,
            Shelf::Replays => root.join("replays"),
            Shelf::Reports => root.join("reports"),
        })
    }

    /// Does `work` on a file's path, and names the file in any error.
    fn with<T>(
        &self,
        name: &str,
        work: impl FnOnce(&Path) -> io::Result<T>,
    ) -> Result<T, StorageError> {
        if Path::new(name).file_name() != Some(name.as_ref()) {
            return Err(Cause::Other("that is not a file's name".into()).at(self, name));
        }
        work(&self.0.join(name)).map_err(|error| cause(&error).at(self, name))
    }

    fn make(&self) -> io::Result<()> {
        // Not `AlreadyExists`, which would claim that the file's own name is taken.
        fs::create_dir_all(&self.0)
            .map_err(|error| io::Error::other(format!("its folder can't be made: {error}")))
    }
}

fn cause(error: &io::Error) -> Cause {
    match error.kind() {
        ErrorKind::NotFound => Cause::Missing,
        ErrorKind::AlreadyExists => Cause::Exists,
        _ => Cause::Other(error.to_string()),
    }
}

/// The plain file that `path` leads to, or would make.
fn resolve(path: &Path) -> io::Result<PathBuf> {
    // A link, such as one into a repository of settings, must stay a link.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    if fs::metadata(&path).is_ok_and(|found| !found.is_file()) {
        return Err(io::Error::other("it is not a plain file"));
    }
    Ok(path)
}

/// Writes beside `path`, and then renames, which is the step that can't be half done.
fn replace(path: &Path, bytes: &[u8], options: &mut OpenOptions) -> io::Result<()> {
    let path = resolve(path)?;
    let draft = path.with_file_name(format!(".{:016x}.tmp", random_seed()));
    let mut file = options.write(true).create_new(true).open(&draft)?;
    let written = file.write_all(bytes).and_then(|()| file.sync_all());
    drop(file);
    written
        .and_then(|()| fs::rename(&draft, &path))
        .inspect_err(|_| drop(fs::remove_file(&draft)))
}

impl Folder for Directory {
    fn read(&self, name: &str, limit_bytes: usize) -> Result<Vec<u8>, StorageError> {
        let mut bytes = Vec::new();
        self.with(name, |path| {
            let one_too_many = (limit_bytes as u64).saturating_add(1);
            File::open(path)?.take(one_too_many).read_to_end(&mut bytes)
        })?;
        if bytes.len() > limit_bytes {
            return Err(Cause::TooLarge(limit_bytes).at(self, name));
        }
        Ok(bytes)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        self.with(name, |path| {
            self.make()?;
            replace(path, bytes, &mut File::options())
        })
    }

    /// Elsewhere a user's folders are private already.
    #[cfg(unix)]
    fn write_private(&self, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        use std::os::unix::fs::OpenOptionsExt;
        self.with(name, |path| {
            self.make()?;
            replace(path, bytes, File::options().mode(0o600))
        })
    }

    fn update(&self, name: &str, revise: Revise) -> Result<(), StorageError> {
        let (tries, wait) = UPDATE_PATIENCE;
        for _ in 0..tries {
            match self.lock(name) {
                Some(_held) => return self.write(name, &revise()?),
                None => std::thread::sleep(wait),
            }
        }
        Err(Cause::Other("another game is writing to it".into()).at(self, name))
    }

    fn lock(&self, name: &str) -> Option<Lock> {
        match self.with(name, |path| self.make().and_then(|()| resolve(path))) {
            Ok(path) => Lock::beside(&path),
            // Nobody can write to it.
            Err(_) => Some(Lock::default()),
        }
    }

    fn create(&self, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        self.with(name, |path| {
            self.make()?;
            let written = File::create_new(path)?.write_all(bytes);
            written.inspect_err(|_| drop(fs::remove_file(path)))
        })
    }

    fn append(&self, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        self.with(name, |path| {
            File::options().append(true).open(path)?.write_all(bytes)
        })
    }

    fn list(&self) -> Result<Vec<String>, StorageError> {
        let entries = match fs::read_dir(self.0.join(".")) {
            Ok(entries) => entries,
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            Err(error) => return Err(cause(&error).at(self, "")),
        };
        let mut names: Vec<_> = entries
            .flatten()
            .filter(|entry| entry.path().is_file())
            .filter_map(|entry| entry.file_name().into_string().ok())
            .collect();
        names.sort();
        Ok(names)
    }

    fn rename(&self, from: &str, to: &str) -> Result<(), StorageError> {
        let target = self.with(to, |path| match path.try_exists()? {
            true => Err(ErrorKind::AlreadyExists.into()),
            false => Ok(path.to_owned()),
        })?;
        self.with(from, |path| fs::rename(path, target))
    }

    fn remove(&self, name: &str) -> Result<(), StorageError> {
        self.with(name, |path| fs::remove_file(path))
    }

    fn locate(&self, name: &str) -> String {
        self.0.join(name).display().to_string()
    }
}
