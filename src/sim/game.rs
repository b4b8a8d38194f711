//! What a game must provide to be rolled back, replayed, watched and tested.

use std::fmt::Debug;

use arrayvec::ArrayVec;
use bytemuck::Pod;
use serde::{Deserialize, Serialize};

use super::{Deed, GameOption, Input, PerSlot, Rules, Seat, Setup, SetupError, Slot, Tuning};

/// A game for two to four: a pure function of its tuning, its seed and its inputs.
pub trait Game: Sized + 'static {
    /// The game's name on the command line, in files and on the wire.
    const NAME: &'static str;
    /// Every version of the rules, oldest first.
    const RULES: &'static [Rules];
    /// The tuning fields that players may choose. They include the choice `party` of `format`, which
    /// goes with the field `players`, and `Help::OPTIONS`.
    const OPTIONS: &'static [GameOption];
    /// A byte of the state that a test can damage for good while the match stays playable.
    const SAFE_FAULT_BYTE: usize;

    /// The longest that people take over a short match, for which a night must have room.
    const LONGEST_SHORT_SECONDS: u32 = 120;

    /// The numbers that the rules read.
    type Tuning: Tuning;
    /// The whole match. Its serialized form names every byte, so that a desync can be explained.
    type State: Pod + Serialize + Send + Sync;
    /// Something that happened in a step, for the view to show and sound.
    type Event: Copy + Debug + PartialEq + Send + Sync;

    /// Refuses values that are each in range but unplayable together, saying why.
    fn check(_tuning: &Self::Tuning) -> Result<(), &'static str> {
        Ok(())
    }

    /// Whether an option means anything in a match of this format and size.
    fn reads(_tuning: &Self::Tuning, _option: &str) -> bool {
        true
    }

    /// How many slots a match has.
    fn players(_tuning: &Self::Tuning) -> usize {
        2
    }

    /// The state before the first frame.
    fn start(tuning: &Self::Tuning, seed: u64) -> Self::State;

    /// Plays one frame, with one input for each slot. It allocates nothing, and takes any bits.
    fn step(
        tuning: &Self::Tuning,
        state: &mut Self::State,
        inputs: &[Input],
        events: &mut Events<Self::Event>,
    );

    /// Each slot's score so far.
    fn scores(state: &Self::State) -> PerSlot<i32>;

    /// Each slot's place once the match has ended: 1 is first, and a tie shares a place.
    /// They follow the final scores, which are all that a list of replays reads.
    fn ranks(state: &Self::State) -> Option<PerSlot<u8>>;

    /// [`ranks`](Self::ranks), as a match for two tells it.
    fn outcome(state: &Self::State) -> Option<Outcome> {
        let winner = sole_winner(&Self::ranks(state)?).and_then(Slot::seat);
        Some(winner.map_or(Outcome::Draw, Outcome::Won))
    }

    /// The name of a party's board, with `random` already drawn.
    fn board(_state: &Self::State) -> Option<&'static str> {
        None
    }

    /// How often a slot has done something, or 0 if it isn't this game's.
    fn count(_state: &Self::State, _slot: Slot, _deed: Deed) -> i32 {
        0
    }

    /// A number that slots have in common if they play on one side, and so share a score and a place.
    fn side(_state: &Self::State, slot: Slot) -> usize {
        slot.index()
    }

    /// In a game of sides, makes them as even as can be, and different from one `turn` to the next.
    fn deal_sides(_setup: &mut Setup, _turn: u32) -> Result<(), SetupError> {
        Ok(())
    }

    /// What a slot plays as, for `replay log`.
    fn tell_role(_state: &Self::State, _slot: Slot) -> Option<String> {
        None
    }

    /// The log's lines between who plays and the first step. `names` are by slot.
    fn tell_opening(_state: &Self::State, _names: &[String]) -> Vec<String> {
        Vec::new()
    }

    /// The log's lines for a step. With `None`, it tells the change of score.
    fn tell_step(
        _before: &Self::State,
        _events: &[Self::Event],
        _names: &[String],
    ) -> Option<Vec<String>> {
        None
    }

    /// Blanks all that `viewer` may not know, the random generator included.
    fn conceal(state: &mut Self::State, viewer: Viewer);

    /// An event as `viewer` may know it, if at all.
    fn reveal(event: Self::Event, viewer: Viewer) -> Option<Self::Event>;

    /// When an event may be shown.
    fn cue(event: &Self::Event) -> Cue;

    /// Adds to an input how late its machine can answer each slot's moves, for rules that make up
    /// for lag. The figures, which are by slot, travel as input so that a replay has them.
    fn report_lag(_state: &Self::State, input: Input, _lag_frames: &[u32]) -> Input {
        input
    }
}

/// The place of `own` when a higher score is better: one more than the number that beat it.
pub fn rank_among<T: Ord>(scores: &[T], own: &T) -> u8 {
    1 + scores.iter().filter(|&other| other > own).count() as u8
}

/// That place, for each slot.
pub fn ranks_by_score<T: Ord>(scores: &[T]) -> PerSlot<u8> {
    scores.iter().map(|own| rank_among(scores, own)).collect()
}

/// What each slot's place is worth in a series: 2 for each rival beaten, and 1 for each tied with.
pub fn points_by_rank(ranks: &[u8]) -> PerSlot<u32> {
    let against = |own, other| u32::from(own < other) + u32::from(own <= other);
    // The slot ties with itself.
    let points = |own| ranks.iter().map(|other| against(own, other)).sum::<u32>() - 1;
    ranks.iter().map(points).collect()
}

/// The slot that is first, unless it shares that place.
pub fn sole_winner(ranks: &[u8]) -> Option<Slot> {
    let mut first = Slot::ALL
        .into_iter()
        .zip(ranks)
        .filter(|&(_, &rank)| rank == 1);
    let (winner, _) = first.next()?;
    first.next().is_none().then_some(winner)
}

/// How a match for two ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    /// This seat won.
    Won(Seat),
    /// Neither did.
    Draw,
}

impl Outcome {
    /// The higher score wins.
    pub fn by_score(scores: [i32; 2]) -> Self {
        match scores[0].cmp(&scores[1]) {
            std::cmp::Ordering::Greater => Self::Won(Seat::First),
            std::cmp::Ordering::Less => Self::Won(Seat::Second),
            std::cmp::Ordering::Equal => Self::Draw,
        }
    }

    /// The seat that won, if one did.
    pub fn winner(self) -> Option<Seat> {
        match self {
            Self::Won(seat) => Some(seat),
            Self::Draw => None,
        }
    }
}

/// Whose eyes are on a screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    /// One player alone, who sees their own secrets.
    Slot(Slot),
    /// Several players at one screen, or a spectator: nobody's secrets.
    Public,
    /// A replay with its secrets shown.
    Everything,
}

impl Viewer {
    /// Whether this viewer may see what `slot` keeps secret.
    pub fn knows(self, slot: impl Into<Slot>) -> bool {
        self == Self::Everything || self == Self::Slot(slot.into())
    }
}

/// When an event may be shown: motion is predicted, verdicts are confirmed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// At once. A rollback may play it again a little changed, so events with the same
    /// `identity` a few frames apart are shown once.
    Motion {
        /// What happened and to whom, without the details that a rollback may correct.
        identity: u32,
    },
    /// Only once its frame is confirmed, so that it is never taken back.
    Verdict,
}

/// The events of one step, in order, with no allocation.
#[derive(Clone, Debug)]
pub struct Events<E>(ArrayVec<E, MAX_EVENTS>);

/// Room for the busiest step: a turn of The Trial and the end of its round.
const MAX_EVENTS: usize = 48;

impl<E> Events<E> {
    /// Adds an event. Events never feed back into the state, so one too many is just dropped.
    pub fn push(&mut self, event: E) {
        let _ = self.0.try_push(event);
    }

    /// Forgets every event.
    pub fn clear(&mut self) {
        self.0.clear();
    }
}

impl<E> Default for Events<E> {
    fn default() -> Self {
        Self(ArrayVec::new())
    }
}

impl<E> std::ops::Deref for Events<E> {
    type Target = [E];

    fn deref(&self) -> &[E] {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tie_shares_its_place_and_has_no_sole_winner() {
        assert_eq!(ranks_by_score(&[3, 9, 3, 0]), [2, 1, 2, 4]);
        assert_eq!(sole_winner(&[2, 3, 1]), Some(Slot::THIRD));
        assert_eq!(sole_winner(&ranks_by_score(&[5, 1, 5])), None);
    }
}
