//! What each kind of record holds, in postcard's encoding. Field order is part of the format.

use serde::ser::SerializeTuple;
use serde::{Deserialize, Serialize, Serializer};

use crate::replay::{Ending, Witness};
use crate::sim::{PerSlot, Seat};

/// Opens a match.
#[derive(Serialize, Deserialize)]
pub struct Start {
    pub game: String,
    pub rules_version: u16,
    pub seed: u64,
    pub started_unix_seconds: u64,
    pub tuning: Vec<i32>,
    /// One for each slot.
    pub names: Vec<String>,
}

/// A second of play. Its coded inputs fill the rest of the record.
pub struct Chunk {
    pub frames: u8,
    /// Here so that a list of replays need not play any of them.
    pub scores: PerSlot<i32>,
    pub checksum: [u8; 8],
}

/// The scores have no length before them, since the match's start has said how many there are.
impl Serialize for Chunk {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_tuple(self.scores.len() + 2)?;
        fields.serialize_element(&self.frames)?;
        for score in &self.scores {
            fields.serialize_element(score)?;
        }
        fields.serialize_element(&self.checksum)?;
        fields.end()
    }
}

impl Chunk {
    /// The chunk at the start of `bytes`, and the bytes after it.
    pub fn take(bytes: &[u8], players: usize) -> postcard::Result<(Self, &[u8])> {
        let mut reader = postcard::Deserializer::from_bytes(bytes);
        let chunk = Self {
            frames: u8::deserialize(&mut reader)?,
            scores: (0..players)
                .map(|_| i32::deserialize(&mut reader))
                .collect::<Result<_, _>>()?,
            checksum: Deserialize::deserialize(&mut reader)?,
        };
        Ok((chunk, reader.finalize()?))
    }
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
pub const TABLE: u8 = b'T';
pub const DESYNC: u8 = b'D';
