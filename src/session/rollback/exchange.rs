//! The packets of a match: both seats' inputs, and proof that both peers computed the same.
//!
//! Every packet repeats all the inputs that the rival hasn't acknowledged, so any one of them is
//! enough, and a lost one is never asked for again.

use serde::{Deserialize, Serialize};

use super::predictor::WINDOW_FRAMES;
use super::{MAX_INPUT_DELAY, snapshots::KEPT_FRAMES};
use crate::session::packing::PackedInputs;
use crate::sim::{Checksum, Input};

/// The furthest that one peer's inputs can honestly run ahead of the other's.
const MAX_LEAD_FRAMES: usize = (WINDOW_FRAMES + MAX_INPUT_DELAY) as usize;
const MAX_PACKET_FRAMES: usize = 2 * MAX_LEAD_FRAMES;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Packet {
    /// Counts the matches on this connection, so that an earlier one's packets are ignored.
    pub epoch: u8,
    /// The sender's place in time and its lead, for the pacer.
    pub position: i32,
    pub lead: Option<i32>,
    pub contents: Contents,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Contents {
    /// How many of the receiver's inputs the sender has.
    received: u32,
    /// The frame of the first input.
    first: u32,
    inputs: PackedInputs,
    /// How far short of `received` the sender's confirmed frame is, and its trail there.
    unconfirmed: u32,
    trail: [u8; 4],
}

/// A hash of the checksums of every frame so far. Two peers whose states differ for even one
/// frame have different trails from then on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::session) struct Trail(u64);

impl Trail {
    fn then(self, checksum: Checksum) -> Self {
        Self(Checksum::of(bytemuck::bytes_of(&[self.0, checksum.0])).0)
    }

    fn short(self) -> [u8; 4] {
        (self.0 as u32).to_le_bytes()
    }
}

pub(super) struct Exchange {
    /// Both seats' inputs from frame 0.
    pub own: Vec<Input>,
    pub rival: Vec<Input>,
    /// How many of ours the rival has.
    acknowledged: usize,
    /// The trail at each recent confirmed frame, by frame modulo the length.
    trails: Vec<Trail>,
    pub confirmed: u32,
    /// The rival's trail at a frame that we have yet to confirm.
    unchecked: Option<(u32, [u8; 4])>,
    pub diverged: bool,
}

impl Exchange {
    pub fn new(start: Checksum, delay_frames: u32) -> Self {
        Self {
            own: vec![Input::NEUTRAL; delay_frames as usize],
            rival: Vec::new(),
            acknowledged: 0,
            trails: vec![Trail(start.0); KEPT_FRAMES as usize],
            confirmed: 0,
            unchecked: None,
            diverged: false,
        }
    }

    pub fn trail(&self) -> Trail {
        self.trails[(self.confirmed % KEPT_FRAMES) as usize]
    }

    /// Adds the next confirmed frame.
    pub fn confirm(&mut self, checksum: Checksum) {
        let trail = self.trail().then(checksum);
        self.confirmed += 1;
        self.trails[(self.confirmed % KEPT_FRAMES) as usize] = trail;
        if let Some((frame, theirs)) = self.unchecked.take() {
            self.compare(frame, theirs);
        }
    }

    fn compare(&mut self, frame: u32, theirs: [u8; 4]) {
        if frame > self.confirmed {
            self.unchecked.get_or_insert((frame, theirs));
        } else if self.confirmed - frame < KEPT_FRAMES {
            self.diverged |= self.trails[(frame % KEPT_FRAMES) as usize].short() != theirs;
        }
    }

    /// What to send, holding back any input from frame `limit` on.
    pub fn contents(&self, limit: u32) -> Contents {
        let unacknowledged = self.own.iter().take(limit as usize).skip(self.acknowledged);
        Contents {
            received: self.rival.len() as u32,
            first: self.acknowledged as u32,
            inputs: PackedInputs::new(unacknowledged.copied().take(MAX_PACKET_FRAMES)),
            unconfirmed: self.rival.len() as u32 - self.confirmed,
            trail: self.trail().short(),
        }
    }

    /// Takes in a packet, or gives `None` and changes nothing if no honest peer could send it.
    pub fn absorb(&mut self, contents: &Contents) -> Option<()> {
        let inputs = contents.inputs.unpack(MAX_PACKET_FRAMES)?;
        let known = self.rival.len().checked_sub(contents.first as usize)?;
        let fresh = inputs.get(known..).unwrap_or_default();
        let their_confirmed = contents.received.checked_sub(contents.unconfirmed)?;
        let received = contents.received as usize;
        if received > self.own.len()
            || self.rival.len() + fresh.len() > self.own.len() + MAX_LEAD_FRAMES
        {
            return None;
        }
        self.rival.extend(fresh);
        self.acknowledged = self.acknowledged.max(received);
        self.compare(their_confirmed, contents.trail);
        Some(())
    }
}
