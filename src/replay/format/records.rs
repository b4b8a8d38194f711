//! What each kind of record holds, in postcard's encoding. Field order is part of the format.

use serde::{Deserialize, Serialize};

use crate::replay::{Ending, Witness};
use crate::sim::Seat;

/// Opens a match.
#[derive(Serialize, Deserialize)]
pub struct Start {
    pub game: String,
    pub rules_version: u16,
    pub seed: u64,
    pub started_unix_seconds: u64,
    pub tuning: Vec<i32>,
    /// One for each seat.
    pub names: Vec<String>,
}

/// A second of play. Its coded inputs fill the rest of the record.
#[derive(Serialize, Deserialize)]
pub struct Chunk {
    pub frames: u8,
    /// Here so that a list of replays need not play any of them.
    pub scores: [i32; 2],
    pub checksum: [u8; 8],
}

/// Closes a match.
#[derive(Serialize, Deserialize)]
pub struct End {
    pub frames: u32,
    pub ending: Ending,
}

/// Makes the file a desync report. It comes first, so that a cut can't make it a plain replay.
#[derive(Serialize, Deserialize)]
pub struct Desync {
    pub frame: u32,
    pub seat: Seat,
    pub witnesses: [Witness; 2],
}

pub const START: u8 = b'M';
pub const CHUNK: u8 = b'C';
pub const END: u8 = b'E';
pub const DESYNC: u8 = b'D';
