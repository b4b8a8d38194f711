//! Writes a session's matches to replays, off the thread that plays them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::platform::{self, Folder, Shared, Shelf, Worker};
use crate::replay::{CHUNK_FRAMES, Ending, MatchLog, NightTable, Recorder};

/// Where a session's matches are recorded.
#[derive(Default)]
pub enum Recording {
    /// Among the player's replays, one file for each playlist.
    #[default]
    Automatic,
    /// The same in this folder.
    Among(Arc<dyn Folder>),
    /// All through this recorder.
    To(Box<Recorder>),
    /// Nowhere.
    Off,
}

/// A replay that is being written, as a ticket names it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum ReplayFile {
    /// This name among the player's replays.
    Automatic(String),
    /// This whole path.
    Chosen(String),
}

/// What the worker has to tell.
#[derive(Default)]
struct News {
    file: Option<ReplayFile>,
    is_file_new: bool,
    error: Option<String>,
}

/// The worker's side, with its own copy of the log.
struct Writer {
    /// Where each playlist gets a new file, unless all go to one that was chosen.
    folder: Option<Arc<dyn Folder>>,
    recorder: Option<Recorder>,
    log: Option<MatchLog>,
    news: Shared<News>,
}

impl Writer {
    fn write(&mut self) {
        let (Some(recorder), Some(log)) = (&mut self.recorder, &self.log) else {
            return;
        };
        let error = recorder.follow(log).err();
        let file = match self.folder {
            Some(_) => (recorder.name()).map(|name| ReplayFile::Automatic(name.to_owned())),
            None => recorder.destination().map(ReplayFile::Chosen),
        };
        let mut news = self.news.lock();
        news.is_file_new |= news.file != file;
        news.file = file;
        news.error = news.error.take().or(error.map(|error| error.to_string()));
    }

    /// Goes on with `file`, unless the player has now chosen another. Gives its last match.
    fn take_up(&mut self, file: &ReplayFile) -> Option<MatchLog> {
        let chosen = self.recorder.as_ref().map(Recorder::destination);
        let (folder, name) = match file {
            ReplayFile::Automatic(name) => (self.folder.clone()?, name.clone()),
            ReplayFile::Chosen(path) if chosen.is_some_and(|it| it.as_ref() != Some(path)) => {
                return None;
            }
            ReplayFile::Chosen(path) => platform::folder_holding(path)?,
        };
        // The new recorder holds the same file's lock.
        let was_chosen = self.recorder.take().is_some();
        let Ok((recorder, log)) = Recorder::take_up(folder.clone(), name.clone()) else {
            self.recorder = Recorder::named(folder, name).ok().filter(|_| was_chosen);
            return None;
        };
        self.recorder = Some(recorder);
        self.folder
            .take_if(|_| matches!(file, ReplayFile::Chosen(_)));
        (self.log, self.news.lock().file) = (Some(log.clone()), Some(file.clone()));
        Some(log)
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.log.iter_mut().for_each(|it| it.end(Ending::Abandoned));
        self.write();
    }
}

pub(super) struct Recordings {
    worker: Option<Worker<Writer>>,
    news: Shared<News>,
    /// How many frames of the running match the worker has been given.
    given_frames: u32,
}

impl Recordings {
    pub fn new(recording: Recording) -> Self {
        let news = Shared::<News>::default();
        let destination = match recording {
            Recording::Automatic => Some((Some(platform::folder(Shelf::Replays)), None)),
            Recording::Among(folder) => Some((Some(folder), None)),
            Recording::To(recorder) => Some((None, Some(*recorder))),
            Recording::Off => None,
        };
        let writer = destination.map(|(folder, recorder)| Writer {
            folder,
            recorder,
            log: None,
            news: news.clone(),
        });
        Self {
            worker: writer.map(Worker::new),
            news,
            given_frames: 0,
        }
    }

    /// After a crash, goes on with the same file, and gives its last match so far.
    pub fn take_up(&self, file: &ReplayFile) -> Option<MatchLog> {
        self.worker.as_ref()?.wait(|writer| writer.take_up(file))
    }

    /// Starts on the empty `log` of the playlist's match number `leg`.
    pub fn begin(&mut self, log: MatchLog, leg: usize) {
        self.given_frames = 0;
        self.run(move |writer| {
            let is_same = (writer.log.as_ref()).is_some_and(|last| last.setup() == log.setup());
            if writer.recorder.is_none() || (leg == 0 && !is_same) {
                let next = writer.folder.clone().map(Recorder::in_folder);
                writer.recorder = next.or(writer.recorder.take());
            }
            writer.log = Some(log);
        });
    }

    /// Writes each whole second that the running match's `log` has gained.
    pub fn follow(&mut self, log: &MatchLog) {
        while self.worker.is_some() && self.given_frames + CHUNK_FRAMES <= log.frames() {
            let chunk = log.inputs_from(self.given_frames);
            let chunk = Vec::from_iter(chunk.take(CHUNK_FRAMES as usize));
            // A log keeps only the last checksum of each chunk.
            let checksum = log.checksums()[(self.given_frames / CHUNK_FRAMES) as usize];
            self.given_frames += CHUNK_FRAMES;
            self.run(move |writer| {
                if let Some(log) = &mut writer.log {
                    chunk.iter().for_each(|it| log.push_slots(it, checksum));
                }
                writer.write();
            });
        }
    }

    /// Writes the rest of a closed `log`.
    pub fn end(&self, log: MatchLog) {
        self.run(move |writer| {
            writer.log = Some(log);
            writer.write();
        });
    }

    /// Writes how a night stands, after the match that has just ended.
    pub fn note(&self, table: NightTable) {
        self.run(move |writer| {
            let error = writer
                .recorder
                .as_mut()
                .and_then(|it| it.note(&table).err());
            let mut news = writer.news.lock();
            news.error = news.error.take().or(error.map(|error| error.to_string()));
        });
    }

    /// Waits until all is written.
    pub fn flush(&self) {
        self.worker.iter().for_each(|worker| worker.wait(|_| ()));
    }

    pub fn file(&self) -> Option<ReplayFile> {
        self.news.lock().file.clone()
    }

    /// Whether [`Self::file`] has changed since this was last asked.
    pub fn take_new_file(&self) -> bool {
        std::mem::take(&mut self.news.lock().is_file_new)
    }

    /// Why writing has stopped, once.
    pub fn take_error(&self) -> Option<String> {
        self.news.lock().error.take()
    }

    fn run(&self, job: impl FnOnce(&mut Writer) + Send + 'static) {
        if let Some(worker) = &self.worker {
            worker.run(job);
        }
    }
}
