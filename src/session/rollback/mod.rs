//! One peer of one match under rollback.
//!
//! It owns the inputs and the snapshots, and only borrows the [`Connection`], so a match outlives
//! any link: after a reconnection the next packet carries the inputs that the rival lacks.

mod adapter;
mod exchange;
mod pacer;
mod predictor;
mod snapshots;
#[cfg(test)]
mod tests;

use std::time::Duration;

use super::connection::{Connection, INTERRUPTED_AFTER, decode};
use super::metronome::Metronome;
use super::{Certainty, LinkReport, Scene, Stage};
use crate::net::NetError;
use crate::sim::{MAX_FRAMES, Seat, Simulation};
pub(super) use exchange::Trail;
use exchange::{Exchange, Packet};
use pacer::Pacer;
pub(crate) use predictor::GgrsConfig;
use predictor::{Predictor, WINDOW_FRAMES};
use snapshots::{Fault, KEPT_FRAMES, Snapshots};

/// The longest input delay that can be set by hand, in frames.
pub const MAX_INPUT_DELAY: u32 = 8;

/// How soon a packet is repeated when no new input has replaced it.
const RESEND: Duration = Duration::from_millis(30);
/// Each frame moves the average prediction depth by this share.
const DEPTH_SMOOTHING: f32 = 0.03;

/// The input delay for a round trip. Rollback hides the rest of the trip; this only trims the
/// deepest corrections. The limits allow for a measurement that includes both peers' drawing.
pub(crate) fn automatic_delay(rtt: Duration) -> u32 {
    match rtt.as_millis() {
        0..40 => 0,
        40..150 => 1,
        150..250 => 2,
        _ => 3,
    }
}

/// One peer of one match.
pub struct Rollback {
    seat: Seat,
    epoch: u8,
    delay_frames: u32,
    limit: u32,
    predictor: Predictor,
    snapshots: Snapshots,
    exchange: Exchange,
    metronome: Metronome,
    pacer: Pacer,
    /// The position and lead in the newest packet, until the pacer has seen them.
    rival_time: Option<(i32, Option<i32>)>,
    /// Whether we have an input that no packet has carried yet.
    unsent: bool,
    /// How many frames the rival is usually predicted for.
    usual_depth: f32,
    last_depth: u32,
    rollbacks: u32,
    stalled_frames: u32,
}

impl Rollback {
    /// A peer at frame 0. With no `delay_frames` the connection's round trip decides it. The delay
    /// is fixed for the match, because ggrs drops inputs when it is lowered.
    pub fn new(
        start: &Simulation,
        seat: Seat,
        epoch: u8,
        delay_frames: Option<u32>,
        connection: &Connection,
    ) -> Self {
        let delay_frames = delay_frames.unwrap_or_else(|| automatic_delay(connection.rtt()));
        let delay_frames = delay_frames.min(MAX_INPUT_DELAY);
        Self {
            seat,
            epoch,
            delay_frames,
            limit: MAX_FRAMES,
            predictor: Predictor::new(seat, delay_frames),
            snapshots: Snapshots::new(start),
            exchange: Exchange::new(start.checksum(), delay_frames),
            metronome: Metronome::default(),
            pacer: Pacer::default(),
            rival_time: None,
            unsent: false,
            usual_depth: 0.0,
            last_depth: 0,
            rollbacks: 0,
            stalled_frames: 0,
        }
    }

    /// Ends the match at this frame at the latest. No input beyond it is sent.
    pub fn set_limit(&mut self, frames: u32) {
        self.limit = self.limit.min(frames);
    }

    /// Corrupts `frame` each time it is simulated: see [`Simulation::inject_fault`].
    pub fn set_fault(&mut self, frame: u32, byte: Option<usize>) {
        self.snapshots.fault = Some(Fault { frame, byte });
    }

    /// Receives, steps and sends, for a connection that carries nothing but this match.
    pub fn poll(
        &mut self,
        now: Duration,
        connection: &mut Connection,
        stage: &mut dyn Stage,
    ) -> Result<(), NetError> {
        self.receive(&connection.receive(now)?.payloads);
        self.advance(now, connection, stage);
        self.transmit(now, connection);
        Ok(())
    }

    /// Takes in the rival's packets. Junk is dropped like any lost packet.
    pub(super) fn receive(&mut self, payloads: &[Vec<u8>]) {
        let packets = payloads
            .iter()
            .filter_map(|payload| decode::<Packet>(payload).ok());
        let newest = packets
            .filter(|packet| packet.epoch == self.epoch)
            .filter(|packet| self.exchange.absorb(&packet.contents).is_some())
            .max_by_key(|packet| packet.position);
        self.rival_time = newest.map(|packet| (packet.position, packet.lead));
    }

    /// Plays the frames that are due.
    pub(super) fn advance(
        &mut self,
        now: Duration,
        connection: &Connection,
        stage: &mut dyn Stage,
    ) {
        self.metronome.run(now, self.pacer.rate());
        while self.metronome.take_step() {
            if self.is_finished() || self.diverged() {
                continue;
            }
            if self.depth() < WINDOW_FRAMES {
                self.step(stage);
            } else if connection.silence(now) < INTERRUPTED_AFTER {
                self.stalled_frames += 1;
            }
        }
        if let Some((position, lead)) = self.rival_time.take() {
            self.pacer.observe(self.position(), position, lead);
        }
    }

    /// Lets time pass without playing.
    pub(super) fn hold(&mut self, now: Duration) {
        self.metronome.run(now, 0.0);
    }

    fn step(&mut self, stage: &mut dyn Stage) {
        let input = stage.input(self.seat, self.scene());
        let lag_frames = self.usual_depth.round() as u32 + self.delay_frames;
        let input = self.snapshots.newest().report_lag(input, lag_frames);
        self.exchange.own.push(input);
        self.unsent = true;

        self.last_depth =
            (self.predictor).advance(input, &self.exchange.rival, &mut self.snapshots, stage);
        self.rollbacks += u32::from(self.last_depth > 0);
        self.usual_depth += (self.depth() as f32 - self.usual_depth) * DEPTH_SMOOTHING;

        let certain = self.snapshots.newest().frame() - self.depth();
        while self.exchange.confirmed < certain && !self.is_finished() {
            let simulation = self.snapshots.recent(self.exchange.confirmed + 1);
            self.exchange.confirm(simulation.checksum());
            stage.stepped(simulation, Certainty::Confirmed);
        }
    }

    /// Sends our inputs, if the connection has room.
    pub(super) fn transmit(&mut self, now: Duration, connection: &mut Connection) {
        let interval = if self.unsent { Duration::ZERO } else { RESEND };
        self.unsent &= !connection.offer(now, interval, || Packet {
            epoch: self.epoch,
            position: Pacer::encode(self.position()),
            lead: self.pacer.lead(),
            contents: self.exchange.contents(self.limit),
        });
    }

    /// How many of the frames played have only a guess at the rival's input.
    fn depth(&self) -> u32 {
        (self.snapshots.newest().frame()).saturating_sub(self.exchange.rival.len() as u32)
    }

    fn position(&self) -> f64 {
        f64::from(self.snapshots.newest().frame()) + self.metronome.owed_frames()
    }

    /// The first frame that neither peer can have confirmed yet, since we have no input for it.
    pub(super) fn first_open_frame(&self) -> u32 {
        self.exchange.own.len() as u32 + 1
    }

    /// Whether the last frame is confirmed: the game is decided, or the limit is reached.
    pub fn is_finished(&self) -> bool {
        self.confirmed().outcome().is_some() || self.exchange.confirmed >= self.limit
    }

    /// Whether the rival has confirmed a frame with a different state. Play then stops.
    pub fn diverged(&self) -> bool {
        self.exchange.diverged
    }

    pub(super) fn trail(&self) -> Trail {
        self.exchange.trail()
    }

    /// The newest frame that is certain.
    pub fn confirmed(&self) -> &Simulation {
        self.snapshots.recent(self.exchange.confirmed)
    }

    /// A confirmed frame, if it is recent enough to be kept.
    pub fn snapshot(&self, frame: u32) -> Option<&Simulation> {
        self.snapshots
            .get(frame)
            .filter(|_| frame <= self.exchange.confirmed)
    }

    /// Every confirmed frame that is still kept, oldest first.
    pub(super) fn history(&self) -> impl Iterator<Item = &Simulation> {
        let confirmed = self.exchange.confirmed;
        (confirmed.saturating_sub(KEPT_FRAMES)..=confirmed).filter_map(|frame| self.snapshot(frame))
    }

    /// What to draw.
    pub fn scene(&self) -> Scene<'_> {
        let confirmed = self.confirmed();
        if self.is_finished() {
            return Scene::still(confirmed);
        }
        let predicted = self.snapshots.newest();
        Scene {
            previous: self.snapshots.recent(predicted.frame().saturating_sub(1)),
            predicted,
            confirmed,
            // In a stall the blend would sweep back and forth between the same two frames.
            blend: if self.depth() < WINDOW_FRAMES {
                self.metronome.blend()
            } else {
                1.0
            },
        }
    }

    /// How this match and its connection are doing.
    pub fn report(&self, connection: &Connection) -> LinkReport {
        LinkReport {
            input_delay: self.delay_frames,
            rollback_depth: self.last_depth,
            rollbacks: self.rollbacks,
            stalled_frames: self.stalled_frames,
            ..connection.report()
        }
    }
}
