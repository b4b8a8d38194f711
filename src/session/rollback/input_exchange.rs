//! The packets between a host and one playing guest: inputs, and proof that both computed the same.
//!
//! For each slot, a packet repeats every input that the peer isn't known to have, so any one packet
//! is enough and a lost one is never asked for again. That one rule sends a machine's own inputs,
//! forwards the other guests', and acknowledges the peer's.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::pacer::Pacer;
use super::{MAX_INPUT_DELAY, Rollback, Slots, WINDOW_FRAMES};
use crate::session::connection::{Connection, decode};
use crate::session::packing::PackedInputs;
use crate::sim::{Input, MAX_SLOTS, Slot};

/// The furthest that one slot's inputs can honestly be ahead of another's, and the most in a packet.
const MAX_LEAD_FRAMES: u32 = 2 * (WINDOW_FRAMES + MAX_INPUT_DELAY);
/// How soon a packet is repeated when no new input has replaced it.
const RESEND: Duration = Duration::from_millis(30);

/// Frames are counted from `confirmed`, which keeps the numbers to a byte.
#[derive(Serialize, Deserialize)]
struct Packet {
    /// Changes whenever the guest starts afresh, so that earlier packets are ignored.
    epoch: u8,
    confirmed: u32,
    trail: [u8; 4],
    /// The sender's place in time and its lead, for the pacer.
    position: i32,
    lead: Option<i32>,
    /// From the host, the slots that the guest feeds once it has these inputs. From a guest, those
    /// that it is ready to feed.
    guest_feeds: Slots,
    /// By slot: the frame of the first input, and the inputs. The sender holds all up to the last.
    runs: Vec<(i32, PackedInputs)>,
}

/// One slot's part of a packet, checked.
struct Run {
    slot: Slot,
    first: u32,
    inputs: Vec<Input>,
}

pub(in crate::session) struct InputExchange {
    epoch: u8,
    /// How many inputs of each slot the peer is known to hold.
    held: [u32; MAX_SLOTS],
    /// How many of each have gone out at least once.
    sent: [u32; MAX_SLOTS],
    pacer: Pacer,
    /// The position and lead in the newest packet, until they have been used.
    peer_time: Option<(f64, Option<i32>)>,
    /// The peer's trail at a frame that we have yet to confirm.
    unchecked: Option<(u32, [u8; 4])>,
    pub peer_confirmed: u32,
    /// What the peer's packets have said of the slots that the guest feeds.
    pub guest_feeds: Slots,
    /// Whether the peer has confirmed a frame with a different state.
    pub has_diverged: bool,
}

impl InputExchange {
    /// With a peer that holds every input before `frame`.
    pub fn new(epoch: u8, frame: u32) -> Self {
        Self {
            epoch,
            held: [frame; MAX_SLOTS],
            sent: [frame; MAX_SLOTS],
            pacer: Pacer::default(),
            peer_time: None,
            unchecked: None,
            peer_confirmed: frame,
            guest_feeds: Slots::NONE,
            has_diverged: false,
        }
    }

    /// How many inputs of `slot` the peer is known to hold.
    pub fn held(&self, slot: Slot) -> u32 {
        self.held[slot.index()]
    }

    /// Takes in the inputs of the `accepted` slots. Junk is dropped like any lost packet.
    pub fn receive(&mut self, payloads: &[Vec<u8>], accepted: Slots, rollback: &mut Rollback) {
        let packets = payloads.iter().filter_map(|it| decode::<Packet>(it).ok());
        for packet in packets {
            if let Some(runs) = self.check(&packet, accepted, rollback) {
                self.absorb(&packet, &runs, rollback);
            }
        }
    }

    /// The packet's runs, or `None` if no honest peer could send it now.
    fn check(&self, packet: &Packet, accepted: Slots, rollback: &Rollback) -> Option<Vec<Run>> {
        let streams = &rollback.streams;
        if packet.epoch != self.epoch || packet.runs.len() != streams.slots().count() {
            return None;
        }
        let runs = streams.slots().zip(&packet.runs);
        let runs = runs.map(|(slot, (first, inputs))| {
            let first = packet.confirmed.checked_add_signed(*first)?;
            let inputs = inputs.unpack(MAX_LEAD_FRAMES as usize)?;
            let known = streams.len(slot).checked_sub(first)?;
            let is_honest = accepted.has(slot) || inputs.len() <= known as usize;
            is_honest.then_some(Run {
                slot,
                first,
                inputs,
            })
        });
        runs.collect()
    }

    fn absorb(&mut self, packet: &Packet, runs: &[Run], rollback: &mut Rollback) {
        let furthest = rollback.streams.complete_frames() + MAX_LEAD_FRAMES;
        for run in runs {
            let end = run.first + run.inputs.len() as u32;
            let kept = end.min(furthest).saturating_sub(run.first) as usize;
            (rollback.streams).extend(run.slot, run.first, &run.inputs[..kept]);
            self.held[run.slot.index()] = self.held(run.slot).max(end);
            if packet.guest_feeds.has(run.slot) && end <= rollback.streams.len(run.slot) {
                self.guest_feeds = self.guest_feeds.iter().chain([run.slot]).collect();
            }
        }
        let position = f64::from(packet.confirmed) + Pacer::decode(packet.position);
        if self.peer_time.is_none_or(|(newest, _)| position >= newest) {
            self.peer_time = Some((position, packet.lead));
        }
        self.peer_confirmed = self.peer_confirmed.max(packet.confirmed);
        self.compare(packet.confirmed, packet.trail, rollback);
    }

    fn compare(&mut self, frame: u32, theirs: [u8; 4], rollback: &Rollback) {
        match rollback.trail_at(frame) {
            Some(ours) => self.has_diverged |= ours.short() != theirs,
            None => self.unchecked = self.unchecked.or(Some((frame, theirs))),
        }
    }

    /// The peer's position in its newest packet, unless that has been used.
    pub fn peer_position(&self) -> Option<f64> {
        self.peer_time.map(|(position, _)| position)
    }

    /// Call after playing. Only a guest that feeds its slots `keeps_time` with the host.
    pub fn check_time_and_trail(&mut self, now: Duration, rollback: &Rollback, keeps_time: bool) {
        if let Some((position, lead)) = self.peer_time.take()
            && keeps_time
            && position.min(rollback.position(now)) >= 0.0
        {
            self.pacer.observe(rollback.position(now) - position, lead);
        }
        if let Some((frame, theirs)) = self.unchecked.take() {
            self.compare(frame, theirs, rollback);
        }
    }

    /// The step rate that keeps this machine level with the peer, where 1 is the usual speed.
    pub fn rate(&self) -> f64 {
        self.pacer.rate()
    }

    /// Sends a packet if the connection has room: after `gap` if there is a new input for the peer.
    pub fn send_inputs(
        &mut self,
        now: Duration,
        connection: &mut Connection,
        rollback: &Rollback,
        guest_feeds: Slots,
        gap: Duration,
    ) {
        let streams = &rollback.streams;
        let is_new = |slot: Slot| streams.len(slot) > self.held(slot).max(self.sent[slot.index()]);
        let interval = match streams.slots().any(is_new) {
            true => gap,
            false => RESEND,
        };
        if connection
            .send_datagram_if_due(now, interval, || self.packet(now, rollback, guest_feeds))
        {
            self.sent = Slot::ALL.map(|slot| streams.len(slot));
        }
    }

    fn packet(&self, now: Duration, rollback: &Rollback, guest_feeds: Slots) -> Packet {
        let (streams, progress) = (&rollback.streams, rollback.progress());
        let unheld = |slot: Slot| {
            let end = streams.len(slot).min(rollback.limit.max(progress.frames));
            self.held(slot).min(end) as usize..end as usize
        };
        let run = |slot: Slot| {
            let inputs = streams.of(slot)[unheld(slot)].iter().copied();
            let first = unheld(slot).start as i32 - progress.frames as i32;
            let inputs = PackedInputs::new(inputs.take(MAX_LEAD_FRAMES as usize));
            (first, inputs)
        };
        let is_whole = |&slot: &Slot| unheld(slot).len() <= MAX_LEAD_FRAMES as usize;
        Packet {
            epoch: self.epoch,
            confirmed: progress.frames,
            trail: progress.trail.short(),
            position: Pacer::encode(rollback.position(now) - f64::from(progress.frames)),
            lead: self.pacer.lead(),
            guest_feeds: guest_feeds.iter().filter(is_whole).collect(),
            runs: streams.slots().map(run).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::replay::MatchLog;
    use crate::session::connection::encode;
    use crate::sim::{GameId, Setup};

    fn rollback() -> Rollback {
        let setup = Setup::new(GameId::GhostYard, 9);
        let log = MatchLog::new(setup.clone(), Default::default());
        Rollback::new(log, &setup.start(), 1000, None)
    }

    /// A packet with the inputs of `slot` from frame `first` to `end`.
    fn packet(epoch: u8, slot: Slot, first: u32, end: u32) -> Vec<u8> {
        let mut sender = rollback();
        sender.streams.repeat_until(slot, end);
        encode(&InputExchange::new(epoch, first).packet(Duration::ZERO, &sender, Slots::NONE))
    }

    #[test]
    fn inputs_of_an_earlier_epoch_of_anothers_slot_or_from_too_far_ahead_are_ignored() {
        let (mut rollback, mut exchange) = (rollback(), InputExchange::new(1, 0));
        let mut lengths_after = |packet| {
            exchange.receive(&[packet], Slots::from_iter([Slot::SECOND]), &mut rollback);
            [Slot::FIRST, Slot::SECOND].map(|slot| rollback.streams.len(slot))
        };
        assert_eq!(lengths_after(packet(0, Slot::SECOND, 0, 5)), [0, 0]);
        assert_eq!(lengths_after(packet(1, Slot::FIRST, 0, 5)), [0, 0]);
        assert_eq!(lengths_after(packet(1, Slot::SECOND, 3, 5)), [0, 0]);
        assert_eq!(lengths_after(packet(1, Slot::SECOND, 0, 50)), [0, 50]);
        let ahead = packet(1, Slot::SECOND, 50, 120);
        assert_eq!(lengths_after(ahead), [0, MAX_LEAD_FRAMES]);
    }
}
