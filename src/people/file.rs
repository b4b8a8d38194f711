//! `people.json`, which several games may change at once.

use std::rc::Rc;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::People;
use crate::platform::{self, Cause, Folder, MemoryFolder, Shelf, StorageError};

const NAME: &str = "people.json";
const VERSION: u32 = 1;

/// A person with every record takes about 12 kB.
const MAX_BYTES: usize = 8 << 20;

type Change = Rc<dyn Fn(&mut People)>;

#[derive(Serialize, Deserialize)]
struct Contents<T> {
    version: u32,
    people: T,
}

/// Why the file can't be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PeopleError {
    /// It is not what a game wrote. The next change keeps it aside, and starts another.
    #[error("it is damaged: {0}")]
    Damaged(String),
    /// A later release wrote it. It is never changed.
    #[error("it is of version {0}, and this build knows {VERSION}")]
    Newer(u32),
    /// The system refuses it.
    #[error("{0}")]
    Unreadable(Cause),
}

/// The people as they are kept.
pub struct PeopleFile {
    folder: Arc<dyn Folder>,
    people: People,
    /// Changes that are in `people`, and that couldn't be written. They go with the next.
    unsaved: Vec<Change>,
}

impl Default for PeopleFile {
    /// One that lasts only as long as this does.
    fn default() -> Self {
        Self::in_folder(Arc::new(MemoryFolder::default()))
    }
}

impl PeopleFile {
    /// This machine's own, as yet unread.
    pub fn open() -> Self {
        Self::in_folder(platform::folder(Shelf::Settings))
    }

    /// That in any folder, as yet unread.
    pub fn in_folder(folder: Arc<dyn Folder>) -> Self {
        Self {
            folder,
            people: People::default(),
            unsaved: Vec::new(),
        }
    }

    /// Who was in it when it was last read, with every change since.
    pub fn people(&self) -> &People {
        &self.people
    }

    /// Where it is.
    pub fn location(&self) -> String {
        self.folder.locate(NAME)
    }

    /// Reads it again, since another game may have changed it.
    pub fn refresh(&mut self) -> Result<(), PeopleError> {
        self.people = read(&*self.folder)?;
        self.unsaved.iter().for_each(|it| it(&mut self.people));
        Ok(())
    }

    /// Makes a change here, and in the file as it is now.
    pub fn change(&mut self, change: impl Fn(&mut People) + 'static) -> Result<(), StorageError> {
        change(&mut self.people);
        self.unsaved.push(Rc::new(change));
        let (folder, changes) = (self.folder.clone(), self.unsaved.clone());
        (self.folder).update(NAME, Box::new(move || revised(&*folder, &changes)))?;
        self.unsaved.clear();
        // It has just been written, so what is here is as good if it can't be read back.
        let _ = self.refresh();
        Ok(())
    }
}

fn read(folder: &dyn Folder) -> Result<People, PeopleError> {
    let bytes = match folder.read(NAME, MAX_BYTES).map_err(|error| error.cause) {
        Ok(bytes) => bytes,
        Err(Cause::Missing) => return Ok(People::default()),
        Err(cause @ Cause::TooLarge(_)) => return Err(PeopleError::Damaged(cause.to_string())),
        Err(cause) => return Err(PeopleError::Unreadable(cause)),
    };
    let damaged = |error: serde_json::Error| PeopleError::Damaged(error.to_string());
    // The version first, since a later one may hold anything.
    let outline: Contents<Option<serde::de::IgnoredAny>> =
        serde_json::from_slice(&bytes).map_err(damaged)?;
    if outline.version > VERSION {
        return Err(PeopleError::Newer(outline.version));
    }
    let contents: Contents<People> = serde_json::from_slice(&bytes).map_err(damaged)?;
    Ok(contents.people)
}

fn revised(folder: &dyn Folder, changes: &[Change]) -> Result<Vec<u8>, StorageError> {
    let mut people = match read(folder) {
        Ok(people) => people,
        Err(PeopleError::Damaged(_)) => {
            platform::keep_aside(folder, NAME, MAX_BYTES)?;
            People::default()
        }
        Err(error) => return Err(Cause::Other(error.to_string()).at(folder, NAME)),
    };
    changes.iter().for_each(|change| change(&mut people));
    let contents = Contents {
        version: VERSION,
        people,
    };
    Ok(serde_json::to_vec_pretty(&contents).expect("our own types always serialize"))
}
