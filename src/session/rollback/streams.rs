//! Each slot's inputs from frame 0, as far as this machine knows them.

use serde::{Deserialize, Serialize};

use crate::sim::{Input, MAX_FRAMES, PerSlot, Slot};

/// A set of slots.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::session) struct Slots(u8);

impl Slots {
    pub const NONE: Self = Self(0);

    pub fn has(self, slot: Slot) -> bool {
        self.0 & 1 << slot.index() != 0
    }

    pub fn iter(self) -> impl Iterator<Item = Slot> {
        Slot::ALL.into_iter().filter(move |&slot| self.has(slot))
    }

    pub fn first(self) -> Option<Slot> {
        self.iter().next()
    }

    pub fn others(self) -> Self {
        Self(!self.0)
    }
}

impl FromIterator<Slot> for Slots {
    fn from_iter<I: IntoIterator<Item = Slot>>(slots: I) -> Self {
        Self((slots.into_iter()).fold(0, |bits, slot| bits | 1 << slot.index()))
    }
}

#[derive(Clone)]
pub(in crate::session) struct Streams(Vec<Vec<Input>>);

impl Streams {
    pub fn new(players: usize) -> Self {
        Self(vec![Vec::new(); players])
    }

    pub fn slots(&self) -> impl Iterator<Item = Slot> + use<> {
        Slot::ALL.into_iter().take(self.0.len())
    }

    /// Empty for a slot that the match doesn't have.
    pub fn of(&self, slot: Slot) -> &[Input] {
        self.0.get(slot.index()).map_or(&[], Vec::as_slice)
    }

    pub fn len(&self, slot: Slot) -> u32 {
        self.of(slot).len() as u32
    }

    /// How many frames have every slot's input.
    pub fn complete_frames(&self) -> u32 {
        self.0.iter().map(Vec::len).min().unwrap_or(0) as u32
    }

    /// The inputs that lead on from a complete `frame`.
    pub fn at(&self, frame: u32) -> PerSlot<Input> {
        self.0.iter().map(|it| it[frame as usize]).collect()
    }

    /// Adds those of `inputs`, which start at frame `first`, that are new. `None` if they would
    /// leave a gap, or outlast any match.
    pub fn extend(&mut self, slot: Slot, first: u32, inputs: &[Input]) -> Option<()> {
        let stream = self.0.get_mut(slot.index())?;
        let known = stream.len().checked_sub(first as usize)?;
        let fresh = inputs.get(known..).unwrap_or_default();
        (stream.len() + fresh.len() <= 2 * MAX_FRAMES as usize).then(|| stream.extend(fresh))
    }

    /// Adds the input of `frame`, unless there is one. See [`Self::repeat_until`] for any gap.
    pub fn set(&mut self, slot: Slot, frame: u32, input: Input) {
        self.repeat_until(slot, frame);
        self.extend(slot, frame, &[input]);
    }

    /// Fills a gap with the last input. That is what everyone has guessed, so nobody rolls back.
    pub fn repeat_until(&mut self, slot: Slot, frame: u32) {
        if let Some(stream) = self.0.get_mut(slot.index()) {
            let last = stream.last().copied().unwrap_or(Input::NEUTRAL);
            stream.resize(stream.len().max(frame as usize), last);
        }
    }

    pub fn truncate(&mut self, frames: u32) {
        (self.0.iter_mut()).for_each(|stream| stream.truncate(frames as usize));
    }
}
