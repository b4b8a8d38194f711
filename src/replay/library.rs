//! The folder of past matches: naming, listing, keeping and pruning.

use std::collections::VecDeque;
use std::sync::Arc;

use super::format::overview;
use super::{MAX_FILE_BYTES, Overview, ReadError, Replay};
use crate::platform::{self, Cause, Folder, Shelf, StorageError};
use crate::sim::GameId;

/// How many automatic recordings stay. Kept ones don't count, and are never pruned.
pub const AUTOMATIC_REPLAYS: usize = 100;

/// Only files whose names start with this are ever pruned.
const AUTOMATIC: &str = "auto-";
const KEPT: &str = "kept-";
const EXTENSION: &str = ".replay";

/// One file of the [`Library`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The file's name.
    pub name: String,
    /// Whether it is safe from pruning.
    pub kept: bool,
    /// What is in it, or why it can't be played.
    pub contents: Result<Overview, ReadError>,
}

/// A folder of replays.
#[derive(Clone)]
pub struct Library(Arc<dyn Folder>);

impl Library {
    /// The player's own replays.
    pub fn open() -> Self {
        Self::new(platform::folder(Shelf::Replays))
    }

    /// The replays in any folder.
    pub fn new(folder: Arc<dyn Folder>) -> Self {
        Self(folder)
    }

    /// Every replay, newest first, and then those that can't be read. None is played to list it.
    pub fn list(&self) -> Result<Vec<Entry>, StorageError> {
        let names = self.0.list()?.into_iter().rev();
        let mut entries: Vec<_> = names
            .filter(|name| name.ends_with(EXTENSION))
            .map(|name| Entry {
                kept: !is_automatic(&name),
                contents: self.summarise(&name),
                name,
            })
            .collect();
        entries.sort_by_key(|entry| {
            let first = entry.contents.iter().flat_map(|it| &it.matches).next();
            std::cmp::Reverse(first.map(|summary| summary.started_unix_seconds))
        });
        Ok(entries)
    }

    /// Reads one replay in full.
    pub fn load(&self, name: &str) -> Result<Replay, ReadError> {
        Replay::load(&*self.0, name)
    }

    /// One replay's file, as it is.
    pub fn bytes(&self, name: &str) -> Result<Vec<u8>, StorageError> {
        self.0.read(name, MAX_FILE_BYTES)
    }

    /// Makes a replay safe from pruning, and gives its new name.
    pub fn keep(&self, name: &str) -> Result<String, StorageError> {
        let Some(rest) = name.strip_prefix(AUTOMATIC) else {
            return Ok(name.to_owned());
        };
        let kept = format!("{KEPT}{rest}");
        self.0.rename(name, &kept).map(|()| kept)
    }

    /// Deletes a replay, kept or not.
    pub fn delete(&self, name: &str) -> Result<(), StorageError> {
        self.0.remove(name)
    }

    /// Where a person would find a replay.
    pub fn locate(&self, name: &str) -> String {
        self.0.locate(name)
    }

    fn summarise(&self, name: &str) -> Result<Overview, ReadError> {
        overview(&self.bytes(name)?)
    }
}

fn is_automatic(name: &str) -> bool {
    name.starts_with(AUTOMATIC) && name.ends_with(EXTENSION)
}

/// Starts an automatic recording, prunes the oldest others, and gives its name.
pub(super) fn create_automatic(
    folder: &dyn Folder,
    game: GameId,
    unix_seconds: u64,
    bytes: &[u8],
) -> Result<String, StorageError> {
    let name = create_dated(folder, (AUTOMATIC, EXTENSION), game, unix_seconds, bytes)?;
    prune(folder, &name);
    Ok(name)
}

/// Files that are dated after the `newest` show that the clock is wrong, or was. Nothing tells
/// which, so they are a series of their own, and the longer series loses its oldest.
fn prune(folder: &dyn Folder, newest: &str) {
    let names = folder.list().unwrap_or_default().into_iter();
    let (mut earlier, mut later): (VecDeque<_>, VecDeque<_>) = names
        .filter(|name| is_automatic(name) && name != newest)
        .partition(|name| name.as_str() < newest);
    while earlier.len() + later.len() >= AUTOMATIC_REPLAYS {
        let longer = if later.len() > earlier.len() {
            &mut later
        } else {
            &mut earlier
        };
        if let Some(oldest) = longer.pop_front() {
            // Another process may have pruned it first, and one file too many harms nobody.
            let _ = folder.remove(&oldest);
        }
    }
}

/// Makes a file whose name sorts by date and is its own, even if two processes share the folder.
pub(super) fn create_dated(
    folder: &dyn Folder,
    (prefix, extension): (&str, &str),
    game: GameId,
    unix_seconds: u64,
    bytes: &[u8],
) -> Result<String, StorageError> {
    let (stamp, mut tries_left) = (platform::stamp(unix_seconds), 8);
    loop {
        let tag = u16::from_le_bytes(platform::random_bytes());
        let name = format!("{prefix}{stamp}-{game}-{tag:04x}{extension}");
        match folder.create(&name, bytes) {
            Err(error) if error.cause == Cause::Exists && tries_left > 0 => tries_left -= 1,
            result => return result.map(|()| name),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::MemoryFolder;
    use crate::replay::{samples, verify};

    #[test]
    fn the_list_is_newest_first_and_explains_what_it_can_not_read() {
        let folder = Arc::new(MemoryFolder::default());
        let logs = [samples::bot_match(GameId::MoleHole, 1, 900)];
        let record =
            |at| create_automatic(&*folder, GameId::MoleHole, at, &Replay::encode(&logs, at));
        let (old, new) = (record(1000).unwrap(), record(2000).unwrap());
        folder.write("zebra.replay", b"stripes").unwrap();
        folder.write("notes.txt", b"not ours").unwrap();
        let library = Library::new(folder);
        let old = library.keep(&old).unwrap();
        assert_eq!(library.keep(&old).as_ref(), Ok(&old));

        let list = library.list().unwrap();
        let shown: Vec<_> = list.iter().map(|it| (&*it.name, it.kept)).collect();
        assert_eq!(
            shown,
            [(&*new, false), (&*old, true), ("zebra.replay", true)]
        );
        let summary = &list[0].contents.as_ref().unwrap().matches[0];
        assert_eq!(summary.scores, verify(&logs[0]).unwrap().scores());
        assert_eq!(&summary.names, logs[0].names());
        assert_eq!(list[2].contents, Err(ReadError::Foreign));

        assert_eq!(library.load(&old).unwrap().logs(), logs);
        library.delete(&old).unwrap();
        assert_eq!(library.list().unwrap().len(), 2);
    }

    #[test]
    fn pruning_takes_only_the_oldest_automatic_files() {
        let folder = Arc::new(MemoryFolder::default());
        let record = |at| create_automatic(&*folder, GameId::Trial, at, b"x").unwrap();
        let kept = Library::new(folder.clone()).keep(&record(0)).unwrap();
        folder.write("auto-notes.txt", b"x").unwrap();
        let mut recorded: Vec<_> = (100..100 + AUTOMATIC_REPLAYS as u64 + 5)
            .map(record)
            .collect();
        let after_the_clock_went_back = record(1);

        let mut wanted = recorded.split_off(6);
        wanted.extend([kept, after_the_clock_went_back, "auto-notes.txt".into()]);
        wanted.sort();
        assert_eq!(folder.list().unwrap(), wanted);
    }

    #[test]
    fn recordings_dated_in_the_future_do_not_crowd_out_new_ones() {
        let folder = MemoryFolder::default();
        let record = |at| create_automatic(&folder, GameId::Trial, at, b"x").unwrap();
        let future: Vec<_> = (5000..).take(AUTOMATIC_REPLAYS).map(record).collect();
        let new: Vec<_> = (100..130).map(record).collect();
        assert_eq!(folder.list().unwrap(), [&new, &future[30..]].concat());
    }
}
