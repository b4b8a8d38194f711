//! The confirmed inputs of one match. Replays, spectators and desync reports all read this.

use serde::{Deserialize, Serialize};

use crate::sim::{Checksum, FRAMES_PER_SECOND, Input, Seat, Setup};

/// A log keeps one checksum for this many frames.
pub const CHUNK_FRAMES: u32 = FRAMES_PER_SECOND;

/// Why a match stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Ending {
    /// The game's own rules ended it.
    Played,
    /// It reached the number of frames that it was limited to.
    FrameLimit,
    /// This seat gave up, and so lost.
    Forfeit(Seat),
    /// A player quit.
    Abandoned,
    /// The link to the rival was lost for good.
    PeerLost,
    /// The two peers' states differed.
    Desync,
}

/// One match so far: its setup, its confirmed inputs, and checksums of the states they led to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchLog {
    setup: Setup,
    names: [String; 2],
    inputs: Vec<[Input; 2]>,
    checksums: Vec<Checksum>,
    ending: Option<Ending>,
}

impl MatchLog {
    /// A match with no frames yet, between players with these names, which may be empty.
    pub fn new(setup: Setup, names: [String; 2]) -> Self {
        Self {
            setup,
            names,
            inputs: Vec::new(),
            checksums: Vec::new(),
            ending: None,
        }
    }

    /// Adds one confirmed frame, with the checksum of the state that it led to.
    pub fn push(&mut self, inputs: [Input; 2], checksum: Checksum) {
        // Only the newest checksum of each chunk is kept.
        if !self.frames().is_multiple_of(CHUNK_FRAMES) {
            self.checksums.pop();
        }
        self.checksums.push(checksum);
        self.inputs.push(inputs);
    }

    /// Closes the log. The first ending stands.
    pub fn end(&mut self, ending: Ending) {
        self.ending.get_or_insert(ending);
    }

    /// What was played.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The players' names, by seat.
    pub fn names(&self) -> &[String; 2] {
        &self.names
    }

    /// How many frames are confirmed.
    pub fn frames(&self) -> u32 {
        self.inputs.len() as u32
    }

    /// Each frame's inputs: those at index `n` lead from frame `n` to frame `n + 1`.
    pub fn inputs(&self) -> &[[Input; 2]] {
        &self.inputs
    }

    /// The checksum after each chunk of [`CHUNK_FRAMES`] frames. The last chunk may be shorter.
    pub fn checksums(&self) -> &[Checksum] {
        &self.checksums
    }

    /// Why the match stopped, once it has.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }
}
