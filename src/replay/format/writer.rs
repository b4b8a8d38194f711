//! Turns growing logs into the bytes to add to a file.

use serde::Serialize;

use super::coder::InputCoder;
use super::framing::Chain;
use super::records::{self, Chunk, Desync, End, Start};
use super::{MAX_FILE_BYTES, MAX_FILE_FRAMES, MAX_MATCHES, MAX_STATE_BYTES, VERSION, label};
use crate::replay::{CHUNK_FRAMES, Ending, MatchLog, NightTable, Report, Witness};
use crate::sim::{Setup, Simulation};

/// One file being written. It does no I/O: [`take`](Self::take) gives what is new.
pub struct Writer {
    output: Output,
    latest: Option<Progress>,
    matches: usize,
    frames: u32,
    taken_bytes: usize,
}

struct Output {
    chain: Chain,
    bytes: Vec<u8>,
}

/// How much of one match is written.
struct Progress {
    setup: Setup,
    coder: InputCoder,
    /// At the last written frame. A log has no scores, so they come from here.
    simulation: Simulation,
    ended: bool,
}

impl Writer {
    pub fn new() -> Self {
        let mut bytes = Vec::new();
        let chain = Chain::begin(VERSION, &mut bytes);
        Self {
            output: Output { chain, bytes },
            latest: None,
            matches: 0,
            frames: 0,
            taken_bytes: 0,
        }
    }

    /// A whole report.
    pub fn report(report: &Report, unix_seconds: u64) -> Vec<u8> {
        let mut writer = Self::new();
        let desync = Desync {
            frame: report.frame,
            seat: report.seat,
            witnesses: report.witnesses.each_ref().map(|witness| Witness {
                version: label(&witness.version),
                platform: label(&witness.platform),
                state: witness.state[..witness.state.len().min(MAX_STATE_BYTES)].to_vec(),
            }),
        };
        writer.output.put(records::DESYNC, &desync, &[]);
        let mut log = report.log.clone();
        log.end(Ending::Desync);
        writer.follow(&log, unix_seconds);
        writer.take()
    }

    /// Ends the latest match, so that the next log starts another however alike they are.
    pub fn close_match(&mut self) {
        if let Some(mut latest) = self.latest.take() {
            latest.end(Ending::Abandoned, &mut self.output);
        }
    }

    /// Writes what `log` has gained: whole chunks, and the rest once it has ended.
    pub fn follow(&mut self, log: &MatchLog, unix_seconds: u64) {
        let mut progress = match self.latest.take_if(|latest| latest.is_of(log)) {
            Some(progress) => progress,
            None => {
                self.close_match();
                self.matches += 1;
                Progress::start(log, unix_seconds, &mut self.output)
            }
        };
        let least_frames = log.ending().map_or(CHUNK_FRAMES, |_| 1);
        while !progress.ended && log.frames() - progress.simulation.frame() >= least_frames {
            self.frames += progress.chunk(log, &mut self.output);
        }
        if let Some(ending) = log.ending() {
            progress.end(ending, &mut self.output);
        }
        self.latest = Some(progress);
    }

    /// Writes how a night stands, unless a match is open.
    pub fn note(&mut self, table: &NightTable) {
        if self.latest.as_ref().is_none_or(|latest| latest.ended) {
            self.output.put(records::TABLE, table, &[]);
        }
    }

    /// Whether a reader would refuse the file, with all that is written so far.
    pub fn is_over_limits(&self) -> bool {
        self.matches > MAX_MATCHES
            || self.frames > MAX_FILE_FRAMES
            || self.taken_bytes + self.output.bytes.len() > MAX_FILE_BYTES
    }

    /// The bytes written since the last call.
    pub fn take(&mut self) -> Vec<u8> {
        self.taken_bytes += self.output.bytes.len();
        std::mem::take(&mut self.output.bytes)
    }
}

impl Output {
    fn put(&mut self, tag: u8, record: &impl Serialize, tail: &[u8]) {
        let mut payload = postcard::to_stdvec(record).expect("plain data always encodes");
        payload.extend(tail);
        self.chain.record(tag, &payload, &mut self.bytes);
    }
}

impl Progress {
    fn start(log: &MatchLog, started_unix_seconds: u64, output: &mut Output) -> Self {
        let setup = log.setup().clone();
        let start = Start {
            game: setup.game().name().into(),
            rules_version: setup.rules_version(),
            seed: setup.seed(),
            started_unix_seconds,
            tuning: setup.tuning().into(),
            names: log.slot_names().iter().map(|name| label(name)).collect(),
        };
        output.put(records::START, &start, &[]);
        Self {
            simulation: setup.start(),
            coder: InputCoder::new(setup.players()),
            setup,
            ended: false,
        }
    }

    /// A log only grows and never reopens, so anything else is another match.
    fn is_of(&self, log: &MatchLog) -> bool {
        let reopened = self.ended && log.ending().is_none();
        self.setup == *log.setup() && log.frames() >= self.simulation.frame() && !reopened
    }

    /// Writes the next chunk, and gives its number of frames.
    fn chunk(&mut self, log: &MatchLog, output: &mut Output) -> u32 {
        let first = self.simulation.frame();
        let frames = (log.frames() - first).min(CHUNK_FRAMES);
        let inputs = Vec::from_iter(log.inputs_from(first).take(frames as usize));
        for inputs in &inputs {
            self.simulation.step_slots(inputs);
        }
        let checksum = log.checksums()[(first / CHUNK_FRAMES) as usize];
        let chunk = Chunk {
            frames: frames as u8,
            scores: self.simulation.slot_scores(),
            checksum: checksum.0.to_le_bytes(),
        };
        let mut coded = Vec::new();
        self.coder.encode(&inputs, &mut coded);
        output.put(records::CHUNK, &chunk, &coded);
        frames
    }

    fn end(&mut self, ending: Ending, output: &mut Output) {
        if !std::mem::replace(&mut self.ended, true) {
            let frames = self.simulation.frame();
            output.put(records::END, &End { frames, ending }, &[]);
        }
    }
}
