//! Cuts a file into records, with a check over every byte.
//!
//! Each check is seeded with the one before, so that records can't be dropped, swapped or
//! borrowed from another file unnoticed. Checks catch accidents; they are no signature.

use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::{ReadError, VERSION};

/// The first bytes of every file. The last is one that text files don't have.
pub const MAGIC: &[u8; 8] = b"VERBENA\x1a";
const CHECK_BYTES: usize = 4;
/// The magic, the version and their check, which no later version may rearrange.
const PREAMBLE_BYTES: usize = MAGIC.len() + 2 + CHECK_BYTES;
/// A tag, a length and their guard.
const HEAD_BYTES: usize = 4;

/// Tells a damaged length from a file that was cut short, before the length is believed.
fn guard(tag: u8, [low, high]: [u8; 2]) -> u8 {
    !(tag ^ low ^ high)
}

/// The latest check, from which the next one starts.
#[derive(Default)]
pub struct Chain(u32);

impl Chain {
    /// Writes the start of a file.
    pub fn begin(version: u16, out: &mut Vec<u8>) -> Self {
        let mut chain = Self::default();
        let preamble = [MAGIC.as_slice(), &version.to_le_bytes()].concat();
        out.extend(&preamble);
        out.extend(chain.advance(&preamble));
        chain
    }

    /// Writes one record.
    pub fn record(&mut self, tag: u8, payload: &[u8], out: &mut Vec<u8>) {
        let length = u16::try_from(payload.len()).expect("every part of a record has a limit");
        let (start, length) = (out.len(), length.to_le_bytes());
        out.extend([tag, length[0], length[1], guard(tag, length)]);
        out.extend(payload);
        let check = self.advance(&out[start..]);
        out.extend(check);
    }

    fn advance(&mut self, bytes: &[u8]) -> [u8; CHECK_BYTES] {
        self.0 = xxh3_64_with_seed(bytes, self.0.into()) as u32;
        self.0.to_le_bytes()
    }

    /// Whether `part` ends with the check of the rest of it.
    fn accepts(&mut self, part: &[u8]) -> bool {
        let (bytes, check) = part.split_at(part.len() - CHECK_BYTES);
        self.advance(bytes) == check
    }
}

/// A record that has passed its check.
pub struct Record<'a> {
    pub offset: usize,
    pub tag: u8,
    pub payload: &'a [u8],
}

/// The records of a file, in order.
pub struct Records<'a> {
    file: &'a [u8],
    offset: usize,
    chain: Chain,
}

impl<'a> Records<'a> {
    /// Checks the start of a file.
    pub fn of(file: &'a [u8]) -> Result<Self, ReadError> {
        if file.is_empty() {
            return Err(ReadError::Empty);
        }
        if file
            .iter()
            .zip(MAGIC)
            .any(|(found, wanted)| found != wanted)
        {
            return Err(ReadError::Foreign);
        }
        let preamble = file.get(..PREAMBLE_BYTES).ok_or(ReadError::Truncated)?;
        let mut chain = Chain::default();
        let version = u16::from_le_bytes([preamble[MAGIC.len()], preamble[MAGIC.len() + 1]]);
        if !chain.accepts(preamble) || version == 0 {
            return Err(ReadError::Altered(0));
        }
        if version > VERSION {
            return Err(ReadError::Newer(version));
        }
        Ok(Self {
            file,
            offset: PREAMBLE_BYTES,
            chain,
        })
    }

    /// The next record, or `None` if no whole one is left.
    pub fn next(&mut self) -> Result<Option<Record<'a>>, ReadError> {
        let (offset, rest) = (self.offset, &self.file[self.offset..]);
        let &[tag, low, high, found_guard, ..] = rest else {
            return Ok(None);
        };
        // After a power cut, a file system may show blocks that it never wrote as zeroes.
        if rest.iter().all(|&byte| byte == 0) {
            return Ok(None);
        }
        if found_guard != guard(tag, [low, high]) {
            return Err(ReadError::Altered(offset));
        }
        let payload_end = HEAD_BYTES + usize::from(u16::from_le_bytes([low, high]));
        let Some(record) = rest.get(..payload_end + CHECK_BYTES) else {
            return Ok(None);
        };
        if !self.chain.accepts(record) {
            return Err(ReadError::Altered(offset));
        }
        self.offset += record.len();
        Ok(Some(Record {
            offset,
            tag,
            payload: &record[HEAD_BYTES..payload_end],
        }))
    }

    /// Whether every byte of the file has been read.
    pub fn is_spent(&self) -> bool {
        self.offset == self.file.len()
    }
}
