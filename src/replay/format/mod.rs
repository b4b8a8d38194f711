//! The bytes of a replay or a report. `docs/replays.md` specifies them, and `coder` the inputs.

mod coder;
mod error;
mod framing;
mod reader;
mod records;
#[cfg(test)]
mod tests;
mod writer;

pub use error::ReadError;
pub(super) use framing::MAGIC;
pub(super) use reader::overview;
pub use reader::{Replay, Summary};
pub(super) use writer::Writer;

use crate::sim::MAX_FRAMES;

/// The version that this build writes, and the newest that it reads.
const VERSION: u16 = 1;

/// No longer file is read. Three minutes of play take a few tens of kilobytes.
pub const MAX_FILE_BYTES: usize = 16 << 20;

/// Eight hours in all, which decode to 28 MB at most, however small the file is.
const MAX_FILE_FRAMES: u32 = 4 * MAX_FRAMES;

/// More than an evening of rematches recorded to one file.
const MAX_MATCHES: usize = 1000;

/// A night's table has a line for each person, and no night has nearly so many.
const MAX_TABLE_LINES: usize = 64;

/// A longer name, version or platform is cut.
const MAX_LABEL_CHARS: usize = 48;

/// Two states must fit one record. A real one is a tenth of this at most.
const MAX_STATE_BYTES: usize = 30_000;

/// Text from outside, made short and safe to print on a terminal.
fn label(text: &str) -> String {
    let printable = text.chars().filter(|letter| !letter.is_control());
    printable.take(MAX_LABEL_CHARS).collect()
}
