//! Matches as their setups and confirmed inputs: the log, the file format, playback and seeking.

mod compare;
mod date;
mod fields;
mod format;
mod library;
mod log;
mod playback;
mod recorder;
mod report;
#[cfg(test)]
pub(crate) mod samples;
mod verify;

pub use compare::{Divergence, compare};
pub use date::Date;
pub use fields::{Difference, differences};
pub use format::{MAX_FILE_BYTES, ReadError, Replay, Summary};
pub use library::{AUTOMATIC_REPLAYS, Entry, Library};
pub use log::{CHUNK_FRAMES, Ending, MatchLog};
pub use playback::{Moment, Playback, Speed};
pub use recorder::Recorder;
pub use report::{Report, Witness};
pub use verify::{Mismatch, state_at, verify};
