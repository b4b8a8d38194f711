//! Reads a file that anyone may have made. Every limit is checked before any input is decoded.

use serde::de::DeserializeOwned;

use super::coder::InputCoder;
use super::framing::{Record, Records};
use super::records::{self, Chunk, Desync, End, Start};
use super::{
    MAX_FILE_BYTES, MAX_FILE_FRAMES, MAX_MATCHES, MAX_TABLE_LINES, ReadError, Writer, label,
};
use crate::platform::Folder;
use crate::replay::{
    CHUNK_FRAMES, Ending, MatchLog, Mismatch, NightTable, Overview, Report, verify,
};
use crate::sim::{Checksum, GameId, MAX_FRAMES, PerSlot, Setup, Simulation, pair};

/// What a file says of one match, which is known without playing it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// The game.
    pub game: GameId,
    /// The first two of [`slot_names`](Self::slot_names).
    pub names: [String; 2],
    /// The first two of [`slot_scores`](Self::slot_scores).
    pub scores: [i32; 2],
    /// The players' names, by slot. They may be empty.
    pub slot_names: PerSlot<String>,
    /// The scores at the last frame, by slot.
    pub slot_scores: PerSlot<i32>,
    /// How many frames the file holds.
    pub frames: u32,
    /// When the match began, by the recorder's clock.
    pub started_unix_seconds: u64,
    /// Why the match stopped, or `None` if the file is cut short.
    pub ending: Option<Ending>,
}

/// The contents of a replay or a report: one match or more.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    logs: Vec<MatchLog>,
    summaries: Vec<Summary>,
    report: Option<Report>,
    table: Option<NightTable>,
    truncated: bool,
}

impl Replay {
    /// Reads a file's bytes. One that was cut short is read as far as it goes.
    pub fn from_bytes(file: &[u8]) -> Result<Self, ReadError> {
        let outline = Outline::of(file)?;
        let logs: Vec<_> = outline.matches.iter().map(Coded::decode).collect();
        Ok(Self {
            report: outline.desync.map(|desync| Report {
                log: logs[0].clone(),
                frame: desync.frame,
                seat: desync.seat,
                witnesses: desync.witnesses,
            }),
            logs,
            summaries: outline.matches.into_iter().map(|it| it.summary).collect(),
            table: outline.table,
            truncated: outline.truncated,
        })
    }

    /// Reads a file of a folder.
    pub(crate) fn load(folder: &dyn Folder, name: &str) -> Result<Self, ReadError> {
        Self::from_bytes(&folder.read(name, MAX_FILE_BYTES)?)
    }

    /// The bytes of a file that holds these matches, as a recorder would have written it.
    ///
    /// [End](MatchLog::end) each log first: of one that is still open, only the whole seconds are
    /// kept. A file is read back only if it has 1 to 1,000 matches, of two hours each and eight in
    /// all at most.
    pub fn encode(logs: &[MatchLog], unix_seconds: u64) -> Vec<u8> {
        let mut writer = Writer::new();
        for log in logs {
            writer.close_match();
            writer.follow(log, unix_seconds);
        }
        writer.take()
    }

    /// The matches, in the order played. There is at least one.
    pub fn logs(&self) -> &[MatchLog] {
        &self.logs
    }

    /// What the file says of each match.
    pub fn summaries(&self) -> &[Summary] {
        &self.summaries
    }

    /// The desync report, if the file is one.
    pub(crate) fn report(&self) -> Option<&Report> {
        self.report.as_ref()
    }

    /// How a night stood when the file last said, if it is of one.
    pub(crate) fn table(&self) -> Option<&NightTable> {
        self.table.as_ref()
    }

    /// Whether the file stops short, as after a crash.
    pub fn is_truncated(&self) -> bool {
        self.truncated
    }

    /// Plays each match again against all that the file says of it, and gives its last state.
    pub fn verify(&self) -> impl Iterator<Item = Result<Simulation, Mismatch>> {
        let matches = self.logs.iter().zip(&self.summaries);
        matches.map(|(log, summary)| match verify(log)? {
            last if last.slot_scores() == summary.slot_scores => Ok(last),
            last if last.players() > 2 => Err(Mismatch::SlotScores {
                recorded: summary.slot_scores,
                played: last.slot_scores(),
            }),
            last => Err(Mismatch::Scores {
                recorded: summary.scores,
                played: last.scores(),
            }),
        })
    }
}

/// What a list says of a file. It checks every byte, and decodes no input.
pub fn overview(file: &[u8]) -> Result<Overview, ReadError> {
    let Outline { matches, table, .. } = Outline::of(file)?;
    Ok(Overview {
        ranks: matches.iter().map(Coded::ranks).collect(),
        matches: matches.into_iter().map(|coded| coded.summary).collect(),
        table,
    })
}

/// A file whose structure is sound.
#[derive(Default)]
struct Outline<'a> {
    desync: Option<Desync>,
    matches: Vec<Coded<'a>>,
    table: Option<NightTable>,
    frames: u32,
    truncated: bool,
}

/// A match whose inputs are still coded.
struct Coded<'a> {
    setup: Setup,
    summary: Summary,
    chunks: Vec<(Chunk, &'a [u8])>,
}

impl<'a> Outline<'a> {
    fn of(file: &'a [u8]) -> Result<Self, ReadError> {
        let (mut records, mut outline) = (Records::of(file)?, Self::default());
        while let Some(record) = records.next()? {
            match record.tag {
                records::START => outline.start(&record)?,
                records::CHUNK => outline.chunk(&record)?,
                records::END => outline.end(&record)?,
                records::TABLE => outline.table(&record)?,
                records::DESYNC => outline.desync(&record)?,
                _ => return Err(record.malformed("a record is of no known kind")),
            }
        }
        if outline.matches.is_empty() {
            return Err(ReadError::Truncated);
        }
        outline.truncated = outline.open().is_some() || !records.is_spent();
        Ok(outline)
    }

    /// The match that has started and not ended.
    fn open(&mut self) -> Option<&mut Coded<'a>> {
        let last = self.matches.last_mut();
        last.filter(|coded| coded.summary.ending.is_none())
    }

    fn start(&mut self, record: &Record<'a>) -> Result<(), ReadError> {
        record.require(self.open().is_none(), "a match starts inside another")?;
        record.require(self.matches.len() < MAX_MATCHES, "it has too many matches")?;
        let start: Start = record.whole()?;
        let game = label(&start.game);
        let setup = Setup::from_parts(&game, start.rules_version, start.tuning, start.seed)?;
        if start.names.len() != setup.players() {
            return Err(ReadError::Seats(start.names.len()));
        }
        let slot_names = PerSlot::from_iter(start.names.iter().map(|name| label(name)));
        let slot_scores = setup.start().slot_scores();
        self.matches.push(Coded {
            summary: Summary {
                game: setup.game(),
                names: pair(&slot_names),
                scores: pair(&slot_scores),
                slot_names,
                slot_scores,
                frames: 0,
                started_unix_seconds: start.started_unix_seconds,
                ending: None,
            },
            setup,
            chunks: Vec::new(),
        });
        Ok(())
    }

    fn chunk(&mut self, record: &Record<'a>) -> Result<(), ReadError> {
        let outside = record.malformed("a chunk is outside any match");
        let players = self.open().ok_or(outside.clone())?.summary.slot_names.len();
        let (chunk, inputs) =
            Chunk::take(record.payload, players).map_err(|_| record.impossible())?;
        let frames = u32::from(chunk.frames);
        let sized = (1..=CHUNK_FRAMES).contains(&frames);
        record.require(sized, "a chunk claims an impossible length")?;
        self.frames += frames;
        let in_bounds = self.frames <= MAX_FILE_FRAMES;
        record.require(in_bounds, "it is longer than eight hours")?;

        let open = self.open().ok_or(outside)?;
        let aligned = open.summary.frames.is_multiple_of(CHUNK_FRAMES);
        record.require(aligned, "a chunk follows a match's last one")?;
        open.summary.frames += frames;
        let in_bounds = open.summary.frames <= MAX_FRAMES;
        record.require(in_bounds, "a match is longer than two hours")?;
        open.summary.scores = pair(&chunk.scores);
        open.summary.slot_scores = chunk.scores;
        open.chunks.push((chunk, inputs));
        Ok(())
    }

    fn end(&mut self, record: &Record<'a>) -> Result<(), ReadError> {
        let End { frames, ending } = record.whole()?;
        let open = self.open();
        let open = open.ok_or(record.malformed("an ending is outside any match"))?;
        let agrees = frames == open.summary.frames;
        record.require(agrees, "a match claims a length that it doesn't have")?;
        open.summary.ending = Some(ending);
        Ok(())
    }

    fn table(&mut self, record: &Record<'a>) -> Result<(), ReadError> {
        record.require(self.open().is_none(), "a night's table is inside a match")?;
        let mut table: NightTable = record.whole()?;
        let in_bounds = table.lines.len() <= MAX_TABLE_LINES;
        record.require(in_bounds, "a night's table has too many lines")?;
        (table.lines.iter_mut()).for_each(|(name, _)| *name = label(name));
        self.table = Some(table);
        Ok(())
    }

    fn desync(&mut self, record: &Record<'a>) -> Result<(), ReadError> {
        let first = self.desync.is_none() && self.matches.is_empty();
        record.require(first, "a desync is reported out of place")?;
        let mut desync: Desync = record.whole()?;
        let in_bounds = desync.frame <= MAX_FRAMES;
        record.require(in_bounds, "a desync claims an impossible frame")?;
        for witness in &mut desync.witnesses {
            witness.version = label(&witness.version);
            witness.platform = label(&witness.platform);
        }
        self.desync = Some(desync);
        Ok(())
    }
}

impl Coded<'_> {
    /// By the scores, so that a list plays nothing. `None` if the match has no result.
    fn ranks(&self) -> Option<PerSlot<u8>> {
        let ending = self.summary.ending?;
        let was_left = matches!(
            ending,
            Ending::Abandoned | Ending::PeerLost | Ending::Desync
        );
        (!was_left).then(|| ending.ranks(&self.summary.slot_scores, None))
    }

    fn decode(&self) -> MatchLog {
        let mut log = MatchLog::for_slots(self.setup.clone(), self.summary.slot_names.clone());
        let mut coder = InputCoder::new(log.players());
        for (chunk, coded) in &self.chunks {
            // A log keeps only the last checksum that it is given for each chunk.
            let checksum = Checksum(u64::from_le_bytes(chunk.checksum));
            for inputs in coder.decode(coded).take(chunk.frames.into()) {
                log.push_slots(&inputs, checksum);
            }
        }
        if let Some(ending) = self.summary.ending {
            log.end(ending);
        }
        log
    }
}

impl Record<'_> {
    fn malformed(&self, problem: &'static str) -> ReadError {
        let offset = self.offset;
        ReadError::Malformed { offset, problem }
    }

    fn require(&self, holds: bool, problem: &'static str) -> Result<(), ReadError> {
        holds.then_some(()).ok_or(self.malformed(problem))
    }

    fn impossible(&self) -> ReadError {
        self.malformed("a record has an impossible length or value")
    }

    fn whole<T: DeserializeOwned>(&self) -> Result<T, ReadError> {
        let (value, rest) =
            postcard::take_from_bytes(self.payload).map_err(|_| self.impossible())?;
        self.require(rest.is_empty(), "a record has bytes left over")?;
        Ok(value)
    }
}
