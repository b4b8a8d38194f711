//! Matches as their setups and confirmed inputs: the log, the file format, playback and seeking.

pub(crate) mod compare;
mod fields;
mod format;
mod library;
mod log;
mod overview;
pub(crate) mod playback;
mod recorder;
pub(crate) mod report;
#[cfg(test)]
pub(crate) mod samples;
mod verify;

pub use format::{MAX_FILE_BYTES, ReadError, Replay, Summary};
pub use log::{CHUNK_FRAMES, Ending, MatchLog};
pub use verify::{Mismatch, state_at, verify};

pub(crate) use compare::{Divergence, compare};
pub(crate) use fields::{Difference, differences};
pub(crate) use library::{AUTOMATIC_REPLAYS, Entry, Library};
pub(crate) use overview::{NightTable, Overview, PlaylistKind, Verdict};
pub(crate) use playback::{Playback, Speed};
pub(crate) use recorder::Recorder;
pub(crate) use report::{Report, Witness};
