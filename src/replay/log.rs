//! The confirmed inputs of one match. Replays, spectators and desync reports all read this.

use serde::{Deserialize, Serialize};

use crate::sim::{Checksum, FRAMES_PER_SECOND, Input, PerSlot, Seat, Setup, pair, ranks_by_score};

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
    /// A link that the match needed was lost for good.
    PeerLost,
    /// Two machines' states differed.
    Desync,
}

impl Ending {
    /// The places in a match that ended so: the game's own if it has given any, or else by score.
    /// Whoever gave up is last.
    pub(crate) fn ranks(self, scores: &[i32], given: Option<PerSlot<u8>>) -> PerSlot<u8> {
        match self {
            Self::Forfeit(seat) => {
                PerSlot::from_fn(scores.len(), |slot| 1 + u8::from(slot == seat.into()))
            }
            _ => given.unwrap_or_else(|| ranks_by_score(scores)),
        }
    }
}

/// One match so far: its setup, its confirmed inputs, and checksums of the states they led to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchLog {
    setup: Setup,
    names: PerSlot<String>,
    /// Of the first two slots.
    inputs: Vec<[Input; 2]>,
    /// Of the third and fourth, and empty in a match for two.
    more_inputs: Vec<[Input; 2]>,
    checksums: Vec<Checksum>,
    ending: Option<Ending>,
}

impl MatchLog {
    /// [`for_slots`](Self::for_slots) for two players.
    pub fn new(setup: Setup, names: [String; 2]) -> Self {
        Self::for_slots(setup, names.into())
    }

    /// A match with no frames yet, between players with these names, which may be empty or missing.
    pub fn for_slots(setup: Setup, names: PerSlot<String>) -> Self {
        let mut names = names.into_iter();
        Self {
            names: PerSlot::from_fn(setup.players(), |_| names.next().unwrap_or_default()),
            setup,
            inputs: Vec::new(),
            more_inputs: Vec::new(),
            checksums: Vec::new(),
            ending: None,
        }
    }

    /// [`push_slots`](Self::push_slots) for two players.
    pub fn push(&mut self, inputs: [Input; 2], checksum: Checksum) {
        self.push_slots(&inputs, checksum);
    }

    /// Adds one confirmed frame, with the checksum of the state that it led to. A slot with no
    /// input is neutral.
    pub fn push_slots(&mut self, inputs: &[Input], checksum: Checksum) {
        // Only the newest checksum of each chunk is kept.
        if !self.frames().is_multiple_of(CHUNK_FRAMES) {
            self.checksums.pop();
        }
        self.checksums.push(checksum);
        self.inputs.push(pair(inputs));
        if self.players() > 2 {
            let more = inputs.get(2..inputs.len().min(self.players()));
            self.more_inputs.push(pair(more.unwrap_or_default()));
        }
    }

    /// Forgets the frames after the last whole chunk.
    pub(super) fn keep_whole_chunks(&mut self) {
        let chunks = self.frames() / CHUNK_FRAMES;
        self.checksums.truncate(chunks as usize);
        self.inputs.truncate((chunks * CHUNK_FRAMES) as usize);
        self.more_inputs.truncate(self.inputs.len());
    }

    /// Closes the log. The first ending stands.
    pub fn end(&mut self, ending: Ending) {
        self.ending.get_or_insert(ending);
    }

    /// What was played.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// How many slots the match has.
    pub fn players(&self) -> usize {
        self.names.len()
    }

    /// The first two players' names.
    pub fn names(&self) -> &[String; 2] {
        self.names
            .first_chunk()
            .expect("a match has two slots or more")
    }

    /// The players' names, by slot.
    pub fn slot_names(&self) -> &PerSlot<String> {
        &self.names
    }

    /// How many frames are confirmed.
    pub fn frames(&self) -> u32 {
        self.inputs.len() as u32
    }

    /// Each slot's input that leads from `frame` to the next, if the log has it.
    pub fn slot_inputs(&self, frame: u32) -> Option<PerSlot<Input>> {
        let first_two = self.inputs.get(frame as usize)?;
        let more = self.more_inputs.get(frame as usize).into_iter().flatten();
        Some(
            first_two
                .iter()
                .chain(more)
                .copied()
                .take(self.players())
                .collect(),
        )
    }

    /// [`slot_inputs`](Self::slot_inputs) of every frame from `frame` on.
    pub fn inputs_from(&self, frame: u32) -> impl Iterator<Item = PerSlot<Input>> {
        (frame..self.frames()).filter_map(|frame| self.slot_inputs(frame))
    }

    /// The first two slots' inputs: those at index `n` lead from frame `n` to frame `n + 1`.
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
