//! A host that has restarted in mid-match gathers the inputs again, from its replay and its guests.
//!
//! In a party no frame is confirmed on an input that only one machine holds, so whatever anyone has
//! seen confirmed survives any one crash.

use std::time::Duration;

use crate::replay::MatchLog;
use crate::session::MemberId;
use crate::session::message::{MAX_MESSAGE_FRAMES, Recalled};
use crate::session::patience::{Clock, LOST_AFTER};
use crate::session::running::RunningMatch;
use crate::sim::{Input, MAX_SLOTS};

/// How long a party waits for its guests to link again, before bots take their slots.
const PARTY_PATIENCE: Duration = Duration::from_secs(15);

pub(super) struct Recovery {
    pub running: RunningMatch,
    /// The guests who were playing.
    pub playing: Vec<MemberId>,
    /// Those of them who have yet to send all that they hold.
    awaited: Vec<MemberId>,
    /// By slot: the first frame and the inputs that its owner had sent, unacknowledged.
    unsettled: [Option<(u32, Vec<Input>)>; MAX_SLOTS],
    began_at: Option<Duration>,
}

impl Recovery {
    pub fn new(
        mut running: RunningMatch,
        recorded: Option<MatchLog>,
        playing: Vec<MemberId>,
    ) -> Self {
        let recorded = recorded.filter(|log| log.setup() == running.rollback.log().setup());
        for (frame, inputs) in (0..).zip(recorded.iter().flat_map(|log| log.inputs_from(0))) {
            for (slot, &input) in inputs.by_slot() {
                running.rollback.streams.set(slot, frame, input);
            }
        }
        Self {
            running,
            awaited: playing.clone(),
            playing,
            unsettled: Default::default(),
            began_at: None,
        }
    }

    /// The first frame of which some input is missing.
    pub fn first_missing(&self) -> u32 {
        self.running.rollback.streams.complete_frames()
    }

    /// Only a member who played is believed, and about unsettled inputs only of its own slots.
    pub fn hear(&mut self, member: MemberId, recalled: &Recalled) {
        let Recalled { slot, first, .. } = *recalled;
        let slots = self.running.slots_of(member);
        match recalled.inputs.unpack(MAX_MESSAGE_FRAMES as usize) {
            Some(inputs) if recalled.is_settled && slots.first().is_some() => {
                self.running.rollback.streams.extend(slot, first, &inputs);
            }
            Some(inputs) if slots.has(slot) => self.unsettled[slot.index()] = Some((first, inputs)),
            _ => {}
        }
    }

    pub fn hear_done(&mut self, member: MemberId) {
        self.awaited.retain(|&awaited| awaited != member);
    }

    pub fn is_done(&mut self, clock: Clock) -> bool {
        let patience = match self.running.is_duel() {
            true => LOST_AFTER,
            false => PARTY_PATIENCE,
        };
        self.awaited.is_empty() || clock.since(*self.began_at.get_or_insert(clock.now)) >= patience
    }

    /// The match, played as far as every input is known.
    pub fn finish(mut self) -> RunningMatch {
        let streams = &mut self.running.rollback.streams;
        for (slot, unsettled) in streams.slots().zip(self.unsettled) {
            let Some((first, inputs)) = unsettled else {
                continue;
            };
            // They differ if a bot had taken over, unknown to their owner.
            let known = streams.of(slot).get(first as usize..).unwrap_or_default();
            if inputs.starts_with(known) {
                streams.extend(slot, first, &inputs);
            }
        }
        self.running.rollback.catch_up();
        self.running
    }
}
