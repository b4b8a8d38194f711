//! Matches as their setups and confirmed inputs: the log, the file format, playback and seeking.

mod log;

pub use log::{CHUNK_FRAMES, Ending, MatchLog};
