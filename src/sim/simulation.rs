//! A match in progress with its game's type erased, so that rollback, replays and tests are
//! written once for every game.

use std::any::Any;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Deed, Deeds, Events, Game, Input, Outcome, PerSlot, Rules, Slot, pair};

/// A portable hash (XXH3, 64 bits) of a state's bytes. It displays as 16 hex digits.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Checksum(pub u64);

impl Checksum {
    /// The checksum of a state with these bytes.
    pub fn of(bytes: &[u8]) -> Self {
        Self(xxhash_rust::xxh3::xxh3_64(bytes))
    }
}

impl fmt::Display for Checksum {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:016x}", self.0)
    }
}

impl fmt::Debug for Checksum {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

#[cfg(target_endian = "big")]
compile_error!("checksums hash the state's bytes, which the formats define as little-endian");

/// Any game at one frame: its tuning, its state, and the events of the step that led there.
///
/// [`Clone::clone_from`] between two simulations of one game is a plain copy, with no allocation:
/// that is how snapshots are saved and loaded.
pub struct Simulation {
    frame: u32,
    inputs: PerSlot<Input>,
    game: Box<dyn AnyGame>,
}

impl Simulation {
    /// Frame 0 of a game. [`Setup::start`](super::Setup::start) does this for the listed games.
    pub(crate) fn new<G: Game>(tuning: G::Tuning, seed: u64) -> Self {
        Self::with_rules::<G>(Rules::oldest_for::<G>(&tuning), tuning, seed)
    }

    pub(super) fn with_rules<G: Game>(rules: Rules, tuning: G::Tuning, seed: u64) -> Self {
        let game = Box::new(Typed::<G> {
            state_bytes: rules.state_bytes,
            state: G::start(&tuning, seed),
            tuning,
            events: Events::default(),
        });
        Self {
            frame: 0,
            inputs: PerSlot::from_fn(G::players(&tuning), |_| Input::NEUTRAL),
            game,
        }
    }

    /// [`step_slots`](Self::step_slots) for two players.
    pub fn step(&mut self, inputs: [Input; 2]) {
        self.step_slots(&inputs);
    }

    /// Plays one frame, in which a slot with no input is neutral. Once the match has ended, only
    /// the frame number moves.
    pub fn step_slots(&mut self, inputs: &[Input]) {
        self.frame += 1;
        for (index, input) in self.inputs.iter_mut().enumerate() {
            *input = inputs.get(index).copied().unwrap_or(Input::NEUTRAL);
        }
        self.game.step(&self.inputs);
    }

    /// How many slots the match has.
    pub fn players(&self) -> usize {
        self.inputs.len()
    }

    /// How many frames have been played.
    pub fn frame(&self) -> u32 {
        self.frame
    }

    /// The first two slots' inputs of the latest step.
    pub fn inputs(&self) -> [Input; 2] {
        pair(&self.inputs)
    }

    /// Each slot's input of the latest step.
    pub fn slot_inputs(&self) -> PerSlot<Input> {
        self.inputs
    }

    /// The game's [name](super::GameId::name).
    pub fn name(&self) -> &'static str {
        self.game.name()
    }

    /// The first two slots' scores so far.
    pub fn scores(&self) -> [i32; 2] {
        pair(&self.slot_scores())
    }

    /// Each slot's score so far.
    pub fn slot_scores(&self) -> PerSlot<i32> {
        self.game.scores()
    }

    /// Each slot's place once the match has ended: 1 is first, and a tie shares a place.
    pub fn ranks(&self) -> Option<PerSlot<u8>> {
        self.game.ranks()
    }

    /// How the match ended, once it has. With more than two players, see [`ranks`](Self::ranks):
    /// this is a draw unless one of the first two won alone.
    pub fn outcome(&self) -> Option<Outcome> {
        self.game.outcome()
    }

    /// See [`Game::board`].
    pub(crate) fn board(&self) -> Option<&'static str> {
        self.game.board()
    }

    /// The slots of each [side](Game::side), starting with the first slot's.
    pub(crate) fn sides(&self) -> Vec<Vec<Slot>> {
        let slots = || Slot::up_to(self.players());
        let side_of = |slot| {
            let side = self.game.side(slot);
            let mates = Vec::from_iter(slots().filter(|&it| self.game.side(it) == side));
            (mates[0] == slot).then_some(mates)
        };
        slots().filter_map(side_of).collect()
    }

    /// See [`Game::count`].
    pub(crate) fn deeds(&self, slot: Slot) -> Deeds {
        Deed::ALL.map(|deed| u16::try_from(self.game.count(slot, deed)).unwrap_or(0))
    }

    /// The bytes of the state that this version of the rules has.
    pub fn bytes(&self) -> &[u8] {
        self.game.bytes()
    }

    /// The hash of the state's bytes.
    pub fn checksum(&self) -> Checksum {
        Checksum::of(self.bytes())
    }

    /// The state with its fields named.
    pub fn to_json(&self) -> serde_json::Value {
        self.describe(self.bytes()).unwrap_or_default()
    }

    /// Names the fields of another state of this game, or `None` if `bytes` is the wrong size.
    pub(crate) fn describe(&self, bytes: &[u8]) -> Option<serde_json::Value> {
        self.game.describe(bytes)
    }

    /// See [`Game::report_lag`].
    pub(crate) fn report_lag(&self, input: Input, lag_frames: &[u32]) -> Input {
        self.game.report_lag(input, lag_frames)
    }

    /// Flips the lowest bit of one byte of the state, to prove that a desync is caught. With
    /// `None` it is [`Game::SAFE_FAULT_BYTE`]; a byte past the end changes nothing.
    #[doc(hidden)]
    pub fn inject_fault(&mut self, byte: Option<usize>) {
        self.game.inject_fault(byte);
    }

    /// The tuning, if this is a game of `G`.
    #[doc(hidden)]
    pub fn tuning<G: Game>(&self) -> Option<&G::Tuning> {
        Some(&self.typed::<G>()?.tuning)
    }

    /// The whole state, secrets included, if this is a game of `G`.
    #[doc(hidden)]
    pub fn state<G: Game>(&self) -> Option<&G::State> {
        Some(&self.typed::<G>()?.state)
    }

    /// What happened in the latest step: nothing, unless this is a game of `G`.
    #[doc(hidden)]
    pub fn events<G: Game>(&self) -> &[G::Event] {
        self.typed::<G>().map_or(&[], |typed| &typed.events)
    }

    fn typed<G: Game>(&self) -> Option<&Typed<G>> {
        (self.game.as_ref() as &dyn Any).downcast_ref()
    }
}

impl Clone for Simulation {
    fn clone(&self) -> Self {
        Self {
            frame: self.frame,
            inputs: self.inputs,
            game: self.game.boxed(),
        }
    }

    fn clone_from(&mut self, source: &Self) {
        self.frame = source.frame;
        self.inputs = source.inputs;
        if !self.game.copy_from(source.game.as_ref()) {
            self.game = source.game.boxed();
        }
    }
}

impl fmt::Debug for Simulation {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, frame, checksum) = (self.name(), self.frame, self.checksum());
        write!(formatter, "{name} at frame {frame}, {checksum}")
    }
}

struct Typed<G: Game> {
    tuning: G::Tuning,
    state: G::State,
    /// How much of `state` this match's version of the rules has.
    state_bytes: usize,
    events: Events<G::Event>,
}

/// [`Game`] in a form that can stand behind a pointer.
trait AnyGame: Any + Send + Sync {
    fn step(&mut self, inputs: &[Input]);
    fn name(&self) -> &'static str;
    fn scores(&self) -> PerSlot<i32>;
    fn ranks(&self) -> Option<PerSlot<u8>>;
    fn outcome(&self) -> Option<Outcome>;
    fn board(&self) -> Option<&'static str>;
    fn side(&self, slot: Slot) -> usize;
    fn count(&self, slot: Slot, deed: Deed) -> i32;
    fn bytes(&self) -> &[u8];
    fn describe(&self, bytes: &[u8]) -> Option<serde_json::Value>;
    fn report_lag(&self, input: Input, lag_frames: &[u32]) -> Input;
    fn inject_fault(&mut self, byte: Option<usize>);
    fn boxed(&self) -> Box<dyn AnyGame>;
    /// False if `source` is another game.
    fn copy_from(&mut self, source: &dyn Any) -> bool;
}

impl<G: Game> AnyGame for Typed<G> {
    fn step(&mut self, inputs: &[Input]) {
        self.events.clear();
        if G::ranks(&self.state).is_none() {
            G::step(&self.tuning, &mut self.state, inputs, &mut self.events);
        }
    }

    fn name(&self) -> &'static str {
        G::NAME
    }

    fn scores(&self) -> PerSlot<i32> {
        G::scores(&self.state)
    }

    fn ranks(&self) -> Option<PerSlot<u8>> {
        G::ranks(&self.state)
    }

    fn outcome(&self) -> Option<Outcome> {
        G::outcome(&self.state)
    }

    fn board(&self) -> Option<&'static str> {
        G::board(&self.state)
    }

    fn side(&self, slot: Slot) -> usize {
        G::side(&self.state, slot)
    }

    fn count(&self, slot: Slot, deed: Deed) -> i32 {
        G::count(&self.state, slot, deed)
    }

    fn bytes(&self) -> &[u8] {
        &bytemuck::bytes_of(&self.state)[..self.state_bytes]
    }

    fn describe(&self, bytes: &[u8]) -> Option<serde_json::Value> {
        if bytes.len() != self.state_bytes {
            return None;
        }
        let mut state = self.state;
        bytemuck::bytes_of_mut(&mut state)[..bytes.len()].copy_from_slice(bytes);
        serde_json::to_value(state).ok()
    }

    fn report_lag(&self, input: Input, lag_frames: &[u32]) -> Input {
        G::report_lag(&self.state, input, lag_frames)
    }

    fn inject_fault(&mut self, byte: Option<usize>) {
        let bytes = &mut bytemuck::bytes_of_mut(&mut self.state)[..self.state_bytes];
        if let Some(byte) = bytes.get_mut(byte.unwrap_or(G::SAFE_FAULT_BYTE)) {
            *byte ^= 1;
        }
    }

    fn boxed(&self) -> Box<dyn AnyGame> {
        Box::new(Self {
            events: self.events.clone(),
            ..*self
        })
    }

    fn copy_from(&mut self, source: &dyn Any) -> bool {
        let Some(source) = source.downcast_ref::<Self>() else {
            return false;
        };
        self.tuning = source.tuning;
        self.state = source.state;
        self.state_bytes = source.state_bytes;
        self.events.clear();
        source
            .events
            .iter()
            .for_each(|&event| self.events.push(event));
        true
    }
}
