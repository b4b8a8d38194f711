//! Writes matches to a file as they are played, so that a crash loses a second at most.

#[cfg(test)]
mod tests;

use std::sync::Arc;

use super::format::Writer;
use super::library::create_automatic;
use super::{Ending, MatchLog, NightTable, ReadError, Replay};
use crate::platform::{self, Cause, Folder, Lock, StorageError};

/// One replay file being written: a match, or the matches of a cup or a night.
pub struct Recorder {
    folder: Arc<dyn Folder>,
    file: File,
    /// Gone after an error, since nothing could be read past the gap.
    writer: Option<Writer>,
    /// The last match of a file that was taken up, until a log has caught up with it.
    interrupted: Option<Interrupted>,
    /// On a name that was chosen or taken up. An automatic one is nobody else's.
    _lock: Lock,
}

struct Interrupted {
    log: MatchLog,
    started_unix_seconds: u64,
}

enum File {
    /// It gets a dated name with its first frame.
    Automatic,
    /// It takes this name with its first frame, and until then any older file stays.
    Chosen(String),
    /// It may end in a torn record, so the first write replaces it whole.
    TakenUp(String),
    Begun(String),
}

impl Recorder {
    /// Records to a new dated file in `folder`, and prunes the oldest there.
    pub fn in_folder(folder: Arc<dyn Folder>) -> Self {
        Self {
            folder,
            file: File::Automatic,
            writer: Some(Writer::new()),
            interrupted: None,
            _lock: Lock::default(),
        }
    }

    /// Records to `path`. See [`named`](Self::named).
    #[cfg(not(target_arch = "wasm32"))]
    pub fn to_file(path: &std::path::Path) -> Result<Self, StorageError> {
        let (folder, name) = platform::Directory::holding(path);
        Self::named(Arc::new(folder), name)
    }

    /// Records to the file of this name. It fails now, not mid-match, if that can't be written,
    /// is another recorder's, or holds anything but an older replay.
    pub fn named(folder: Arc<dyn Folder>, name: String) -> Result<Self, StorageError> {
        let lock = lock(&*folder, &name)?;
        match folder.create(&name, &[]) {
            Ok(()) => folder.remove(&name)?,
            Err(error) if error.cause == Cause::Exists => {
                folder.append(&name, &[])?;
                let old = folder.read(&name, super::MAX_FILE_BYTES)?;
                if !old.is_empty() && !old.starts_with(super::format::MAGIC) {
                    let cause = "the file exists and is not a replay, so it is left alone";
                    return Err(Cause::Other(cause.into()).at(&*folder, &name));
                }
            }
            Err(error) => return Err(error),
        }
        Ok(Self {
            file: File::Chosen(name),
            _lock: lock,
            ..Self::in_folder(folder)
        })
    }

    /// Goes on with a file that a crash left unfinished, and gives its last match so far.
    ///
    /// The log that is [followed](Self::follow) next may be that one, or the same match rebuilt
    /// from its first frame. The file stays as it is until that log is as long.
    pub fn take_up(
        folder: Arc<dyn Folder>,
        name: impl Into<String>,
    ) -> Result<(Self, MatchLog), ReadError> {
        let name = name.into();
        let lock = lock(&*folder, &name)?;
        let replay = Replay::load(&*folder, &name)?;
        if replay.report().is_some() {
            let cause = Cause::Other("the file is a desync report, so it is left alone".into());
            return Err(cause.at(&*folder, &name).into());
        }
        let mut matches = replay.logs().iter().zip(replay.summaries());
        let (last, summary) = matches.next_back().ok_or(ReadError::Truncated)?;
        let mut writer = Writer::new();
        for (log, summary) in matches {
            writer.follow(log, summary.started_unix_seconds);
            writer.close_match();
        }
        replay.table().iter().for_each(|table| writer.note(table));
        let mut log = last.clone();
        if log.ending().is_none() {
            // Nothing may follow a short chunk, which was written with an ending that is lost.
            log.keep_whole_chunks();
        }
        let recorder = Self {
            folder,
            file: File::TakenUp(name),
            writer: Some(writer),
            interrupted: Some(Interrupted {
                log: log.clone(),
                started_unix_seconds: summary.started_unix_seconds,
            }),
            _lock: lock,
        };
        Ok((recorder, log))
    }

    /// Writes what `log` has gained: each whole second, and the rest once it has ended. A log of
    /// another match starts the file's next one, and a log with no frames writes nothing.
    ///
    /// An error is given once, and ends the recording. What was written before it still plays.
    pub fn follow(&mut self, log: &MatchLog) -> Result<(), StorageError> {
        let Some(writer) = self.writer.as_mut().filter(|_| log.frames() > 0) else {
            return Ok(());
        };
        let now = platform::unix_seconds();
        match self.interrupted.take() {
            None => writer.follow(log, now),
            Some(old) if old.log.setup() != log.setup() => {
                writer.follow(&old.log, old.started_unix_seconds);
                writer.follow(log, now);
            }
            Some(old) if log.frames() >= old.log.frames() => {
                writer.follow(log, old.started_unix_seconds);
            }
            Some(old) => {
                let old = self.interrupted.insert(old);
                if log.ending().is_none() {
                    return Ok(());
                }
                // The player left before catching up, so the file has the longer account.
                old.log.end(Ending::Abandoned);
                writer.follow(&old.log, old.started_unix_seconds);
            }
        }
        let result = if writer.is_over_limits() {
            let cause = Cause::Other("the file holds as much as a replay can".into());
            Err(cause.at(&*self.folder, self.name().unwrap_or_default()))
        } else {
            let bytes = writer.take();
            self.store(log, now, &bytes)
        };
        result.inspect_err(|_| self.writer = None)
    }

    /// Adds a night's table after a match that has been [followed](Self::follow) to its end.
    pub fn note(&mut self, table: &NightTable) -> Result<(), StorageError> {
        let (Some(writer), File::Begun(name)) = (&mut self.writer, &self.file) else {
            return Ok(());
        };
        writer.note(table);
        let written = self.folder.append(name, &writer.take());
        written.inspect_err(|_| self.writer = None)
    }

    /// The file's name in its folder, once it exists.
    pub fn name(&self) -> Option<&str> {
        match &self.file {
            File::TakenUp(name) | File::Begun(name) => Some(name),
            File::Automatic | File::Chosen(_) => None,
        }
    }

    /// The whole path of a file that was chosen, even before it exists.
    pub(crate) fn destination(&self) -> Option<String> {
        let (File::Chosen(name) | File::TakenUp(name) | File::Begun(name)) = &self.file else {
            return None;
        };
        let path = std::path::absolute(self.folder.locate(name)).ok()?;
        path.into_os_string().into_string().ok()
    }

    /// Where a person would find the file, once it exists.
    pub fn location(&self) -> Option<String> {
        Some(self.folder.locate(self.name()?))
    }

    fn store(&mut self, log: &MatchLog, now: u64, bytes: &[u8]) -> Result<(), StorageError> {
        self.file = File::Begun(match &self.file {
            _ if bytes.is_empty() => return Ok(()),
            File::Begun(name) => return self.folder.append(name, bytes),
            File::Chosen(name) | File::TakenUp(name) => {
                self.folder.write(name, bytes).map(|()| name.clone())?
            }
            File::Automatic => create_automatic(&*self.folder, log.setup().game(), now, bytes)?,
        });
        Ok(())
    }
}

fn lock(folder: &dyn Folder, name: &str) -> Result<Lock, StorageError> {
    let cause = || Cause::Other("another game is recording to this file".into());
    folder.lock(name).ok_or_else(|| cause().at(folder, name))
}
