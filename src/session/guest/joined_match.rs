//! One match at a guest or a spectator: following it by the host's messages, catching up with it,
//! and playing it by packets.

use std::time::Duration;

use crate::net::NetError;
use crate::replay::Ending;
use crate::session::connection::Connection;
use crate::session::desync_exchange::{DesyncExchange, Evidence};
use crate::session::machine::{HandoverFault, Machine};
use crate::session::message::{Halts, MAX_MESSAGE_FRAMES, Progress, Recalled, ToHost};
use crate::session::metronome::frames_in;
use crate::session::packing::PackedInputs;
use crate::session::patience::{Clock, INTERRUPTED_AFTER, START_PATIENCE, STUCK_AFTER};
use crate::session::rollback::{InputExchange, Slots, Trail, automatic_delay};
use crate::session::running::{Event, RunningMatch};
use crate::session::{Frontend, Notice};
use crate::sim::{MAX_SLOTS, Slot};

/// Frames kept in hand by a follower, so that late batches don't stutter. The rate bends to hold
/// this many.
const CUSHION_FRAMES: f64 = 15.0;
/// With more in hand than this, a follower jumps ahead.
const JUMP_BEYOND_FRAMES: u32 = 90;
/// A guest that is catching up skips ahead when it is further behind than this. The pacer does the
/// rest.
const LEVEL_WITHIN_FRAMES: u32 = 3;

pub(super) enum Mode {
    /// Confirmed frames come by message.
    Following,
    Playing {
        exchange: Box<InputExchange>,
        /// Whether it has caught up with the host's time, and so can feed its slots.
        is_level: bool,
        has_sent_result: bool,
    },
    /// The host has forgotten this guest. By slot: how many of the inputs held here it had.
    Stopped([u32; MAX_SLOTS]),
    Desynced(Box<DesyncExchange>),
}

pub(super) struct JoinedMatch {
    pub running: RunningMatch,
    pub mode: Mode,
    /// Whether the player has forfeited, which a host that restarts has to be told again.
    pub gives_up: bool,
    /// The host's trail at a frame that has come but is yet to be played.
    unchecked: Option<Progress>,
    /// How the match ended at the host, until that has been played here.
    end: Option<(Ending, Progress)>,
    /// The confirmed frame when the match last moved, or had a good reason not to, and that time.
    moved: (u32, Duration),
}

fn plays_differently() -> NetError {
    NetError::BadPeer("its match plays differently here".into())
}

impl JoinedMatch {
    pub fn new(now: Duration, running: RunningMatch) -> Self {
        Self {
            running,
            mode: Mode::Following,
            gives_up: false,
            unchecked: None,
            end: None,
            moved: (0, now),
        }
    }

    /// Goes back to the newest confirmed frame, since a bot may have played on from there.
    pub fn follow_again(&mut self, machine: &Machine) {
        let rollback = &mut self.running.rollback;
        rollback.forget_guesses();
        if !machine.has_fault(HandoverFault::Stale) {
            rollback.streams.truncate(rollback.log().frames());
        }
        self.running.forget_halts();
        (self.mode, self.unchecked, self.end) = (Mode::Following, None, None);
    }

    /// Stops playing, but keeps every input for a host that may ask for them.
    pub fn stop(&mut self, now: Duration) {
        // The host is back, so the wait starts anew, but it is still an interruption.
        self.moved.1 = self.moved.1.max(now.saturating_sub(STUCK_AFTER));
        let rollback = &self.running.rollback;
        let settled = Slot::ALL.map(|slot| match &self.mode {
            Mode::Playing { exchange, .. } if !self.running.is_duel() => {
                exchange.held(slot).min(rollback.streams.len(slot))
            }
            _ => rollback.streams.len(slot),
        });
        if matches!(self.mode, Mode::Following | Mode::Playing { .. }) {
            self.mode = Mode::Stopped(settled);
        }
    }

    /// Every input from frame `first` on, for a host that has restarted.
    pub fn recall(&self, first: u32) -> Vec<Recalled> {
        let (Mode::Stopped(settled), streams) = (&self.mode, &self.running.rollback.streams) else {
            return Vec::new();
        };
        let mut parts = Vec::new();
        for (slot, &settled) in streams.slots().zip(settled) {
            for (from, end, is_settled) in
                [(first, settled, true), (settled, streams.len(slot), false)]
            {
                let inputs = streams
                    .of(slot)
                    .get(from as usize..end as usize)
                    .unwrap_or_default();
                let firsts = (from..end).step_by(MAX_MESSAGE_FRAMES as usize);
                let chunks = firsts.zip(inputs.chunks(MAX_MESSAGE_FRAMES as usize));
                parts.extend(chunks.map(|(first, inputs)| Recalled {
                    slot,
                    first,
                    inputs: PackedInputs::new(inputs.iter().copied()),
                    is_settled,
                }));
            }
        }
        parts
    }

    pub fn hear_frames(
        &mut self,
        first: u32,
        inputs: &[PackedInputs],
        trail: Trail,
    ) -> Result<(), NetError> {
        let streams = &mut self.running.rollback.streams;
        let mut frames = first;
        if !matches!(self.mode, Mode::Following) || inputs.len() != streams.slots().count() {
            return Err(NetError::BadPeer("its match came out of order".into()));
        }
        for (slot, packed) in streams.slots().zip(inputs) {
            let inputs = packed
                .unpack(MAX_MESSAGE_FRAMES as usize)
                .ok_or_else(plays_differently)?;
            (streams.extend(slot, first, &inputs)).ok_or_else(plays_differently)?;
            frames = first + inputs.len() as u32;
        }
        self.unchecked.get_or_insert(Progress { frames, trail });
        Ok(())
    }

    pub fn enter(
        &mut self,
        now: Duration,
        epoch: u8,
        feeds: Slots,
        rtt: Duration,
        machine: &mut Machine,
    ) {
        if !matches!(self.mode, Mode::Following) {
            return;
        }
        let rollback = &mut self.running.rollback;
        rollback.catch_up();
        rollback.set_delay(machine.input_delay.unwrap_or(automatic_delay(rtt)));
        // The host's packets bring it forward.
        rollback.starts_at = now + START_PATIENCE;
        self.mode = Mode::Playing {
            exchange: Box::new(InputExchange::new(
                epoch,
                rollback.streams.complete_frames(),
            )),
            is_level: feeds != Slots::NONE,
            has_sent_result: false,
        };
        self.running.take_slots(feeds, machine);
    }

    pub fn hear_halts(&mut self, now: Duration, halts: Halts) {
        self.running.pause.set(now, halts.pause);
        if let Some((frame, seat)) = halts.forfeit {
            self.running.forfeit(frame, seat.into());
        }
    }

    pub fn hear_end(&mut self, ending: Ending, progress: Progress) {
        self.end = Some((ending, progress));
        if !matches!(self.mode, Mode::Following) || self.running.own_slots != Slots::NONE {
            self.running.rollback.catch_up();
        }
    }

    pub fn hear_desync(
        &mut self,
        now: Duration,
        evidence: Option<Evidence>,
        host: &mut Connection,
    ) {
        if !matches!(self.mode, Mode::Desynced(_)) {
            let (exchange, ours) = DesyncExchange::open(now, &self.running.rollback);
            host.send_message(now, &ToHost::Desync(ours));
            self.mode = Mode::Desynced(exchange);
        }
        if let Mode::Desynced(exchange) = &mut self.mode
            && let Some(answer) = evidence.and_then(|evidence| exchange.hear(evidence))
        {
            host.send_message(now, &ToHost::Desync(answer));
        }
    }

    pub fn receive(&mut self, payloads: &[Vec<u8>], machine: &mut Machine) {
        let Mode::Playing { exchange, .. } = &mut self.mode else {
            return;
        };
        let running = &mut self.running;
        exchange.receive(
            payloads,
            running.rollback.fed_elsewhere(),
            &mut running.rollback,
        );
        running.take_slots(exchange.guest_feeds, machine);
        // A bot would replace any input that the host lacks, so until then it counts for nothing.
        if !running.is_duel() && !machine.has_fault(HandoverFault::Unacknowledged) {
            let held = running
                .rollback
                .fed_here()
                .iter()
                .map(|slot| exchange.held(slot));
            running.rollback.acknowledged_frames = held.min().unwrap_or(u32::MAX);
        }
    }

    /// Where in time the host is by now, if a packet has just said so.
    fn host_position(&self, host: &Connection) -> Option<f64> {
        match &self.mode {
            Mode::Playing { exchange, .. } => {
                Some(exchange.peer_position()? + frames_in(host.rtt() / 2))
            }
            _ => None,
        }
    }

    pub fn play(&mut self, clock: Clock, host: &Connection, frontend: &mut dyn Frontend) {
        let (now, host_position) = (clock.now, self.host_position(host));
        if let Some(position) = host_position {
            self.running.rollback.start_by(now, position);
        }
        let is_held = self.running.is_held(now);
        let rollback = &mut self.running.rollback;
        match &mut self.mode {
            Mode::Following => {
                if rollback.frames_in_hand() > JUMP_BEYOND_FRAMES {
                    rollback.catch_up();
                }
                let rate = match f64::from(rollback.frames_in_hand()) {
                    0.0 => 0.0,
                    in_hand => (1.0 + (in_hand - CUSHION_FRAMES) / 100.0).min(1.25),
                };
                rollback.advance_without_guessing(now, rate, frontend);
            }
            Mode::Playing {
                exchange, is_level, ..
            } => {
                let keeps_time = rollback.fed_here() != Slots::NONE;
                if let Some(position) = host_position.filter(|_| !keeps_time) {
                    let level = position as u32;
                    if rollback.newest_frame() + LEVEL_WITHIN_FRAMES < level {
                        rollback.skip_to(level);
                    }
                    *is_level = true;
                }
                if is_held || !*is_level {
                    rollback.hold(now);
                } else {
                    let stalled_frames = rollback.advance(now, exchange.rate(), frontend);
                    if keeps_time && host.silence(now) < INTERRUPTED_AFTER {
                        rollback.count_stalls(stalled_frames);
                    }
                }
                exchange.check_time_and_trail(now, rollback, keeps_time);
            }
            Mode::Stopped(_) | Mode::Desynced(_) => rollback.hold(now),
        }
    }

    /// Sends our inputs, and our result once there is one. False if that was no packet.
    pub fn send_inputs(&mut self, now: Duration, host: &mut Connection) -> bool {
        if self.gives_up
            && self.running.halts(now).forfeit.is_none()
            && let Some((frame, slot)) = self.running.first_forfeit_frame()
            && self.running.forfeit(frame, slot)
        {
            host.send_message(now, &ToHost::Forfeit { frame });
        }
        let rollback = &self.running.rollback;
        let Mode::Playing {
            exchange,
            is_level,
            has_sent_result,
        } = &mut self.mode
        else {
            return false;
        };
        if exchange.has_diverged {
            self.hear_desync(now, None, host);
            return false;
        }
        if rollback.is_finished() && !std::mem::replace(has_sent_result, true) {
            host.send_message(now, &ToHost::Result(rollback.progress()));
        }
        let feeds = if *is_level {
            self.running.own_slots
        } else {
            Slots::NONE
        };
        exchange.send_inputs(now, host, rollback, feeds, Duration::ZERO);
        true
    }

    /// Checks what has been played against the host's trail, and ends the match once its end has
    /// been played. With `is_hurried`, the frames that are in hand aren't waited for.
    pub fn settle(
        &mut self,
        host: &Connection,
        is_hurried: bool,
        events: &mut Vec<Event>,
    ) -> Result<(), NetError> {
        let running = &mut self.running;
        if is_hurried && self.end.is_some() {
            running.rollback.catch_up();
        }
        let is_played = |theirs: &mut Progress| theirs.frames <= running.rollback.log().frames();
        if let Some(theirs) = self.unchecked.take_if(is_played)
            && running.rollback.trail_at(theirs.frames) != Some(theirs.trail)
        {
            return Err(plays_differently());
        }
        let is_due =
            !matches!(self.mode, Mode::Following) || running.rollback.frames_in_hand() == 0;
        let Some((ending, progress)) = self.end.take_if(|_| is_due) else {
            return Ok(());
        };
        self.mode = Mode::Following;
        match ending {
            _ if running.has_ended() => {}
            Ending::Played | Ending::FrameLimit | Ending::Forfeit(_) => {
                if running.rollback.progress() != progress {
                    return Err(plays_differently());
                }
                let link = (running.own_slots != Slots::NONE).then(|| host.report());
                running.finish(ending, link, events);
            }
            Ending::PeerLost => self.abandon(ending, NetError::PeerLost, events),
            _ => self.abandon(ending, NetError::PeerLeft, events),
        }
        Ok(())
    }

    /// Ends the match with no result, unless it has ended.
    pub fn abandon(&mut self, ending: Ending, cause: NetError, events: &mut Vec<Event>) {
        if !self.running.has_ended() {
            self.running.close(ending, events);
            events.push(Notice::Abandoned(cause).into());
            self.mode = Mode::Following;
        }
    }

    /// How long a match that this machine plays in has stood still for no good reason.
    pub fn stuck(&mut self, clock: Clock) -> Duration {
        let (running, frame) = (&self.running, self.running.rollback.log().frames());
        let should_move = running.own_slots != Slots::NONE && !running.has_ended();
        if frame != self.moved.0 || !should_move || running.is_held(clock.now) {
            self.moved = (frame, clock.now);
        }
        clock.since(self.moved.1)
    }
}
