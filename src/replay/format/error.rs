//! Every way in which a file can fail to be a replay.

use super::VERSION;
use crate::platform::StorageError;
use crate::sim::SetupError;

/// Why a replay or report can't be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The file itself could not be read.
    #[doc(hidden)]
    #[error("{}", .0.cause)]
    Storage(#[from] StorageError),
    /// It has no bytes.
    #[error("the file is empty")]
    Empty,
    /// It is some other kind of file.
    #[error("this is not a Verbena replay")]
    Foreign,
    /// It is in this later version of the format.
    #[error(
        "a newer Verbena wrote this file: it has format version {0}, and this build reads version {VERSION}"
    )]
    Newer(u16),
    /// It stops before it says what was played.
    #[error("the file is truncated before its first match")]
    Truncated,
    /// The part that starts at this byte fails its check.
    #[error("the file was altered or damaged: the part at byte {0} fails its check")]
    Altered(usize),
    /// A part passes its check, but no recorder would have written it.
    #[error("the file is malformed at byte {offset}: {problem}")]
    Malformed {
        /// Where the part starts.
        offset: usize,
        /// What is wrong with it.
        problem: &'static str,
    },
    /// A match names this many players, and its setup is for another number.
    #[error("the match has {0} seats, but its rules and tuning are for another number")]
    Seats(usize),
    /// A match's game, rules or tuning can't be played here.
    #[error("the match can't be played: {0}")]
    Setup(#[from] SetupError),
}
