//! One machine's copy of one match: each slot's inputs, the frames played from them, and the log of
//! those that are certain.
//!
//! It knows nothing of the network, and serves every role. Where all inputs come in time, as on a
//! sofa or for a spectator, it never guesses.

mod adapter;
mod input_exchange;
mod pacer;
mod predictor;
mod snapshots;
mod streams;
mod trail;

use std::time::Duration;

use super::frontend::NoFrontend;
use super::message::Progress;
use super::metronome::{Metronome, frames_in};
use super::{Certainty, Frontend, LinkReport, Scene};
use crate::bots::Bot;
use crate::replay::{Ending, MatchLog};
use crate::sim::{FRAMES_PER_SECOND, MAX_SLOTS, Simulation, Slot};
pub(super) use input_exchange::InputExchange;
pub(crate) use predictor::GgrsConfig;
use predictor::Predictor;
pub(super) use predictor::WINDOW_FRAMES;
pub use snapshots::Fault;
use snapshots::{KEPT_FRAMES, Snapshots};
pub(super) use streams::{Slots, Streams};
pub(super) use trail::Trail;

/// The longest input delay that can be set by hand, in frames.
pub const MAX_INPUT_DELAY: u32 = 8;

/// Each frame moves the average prediction depth by this share.
const DEPTH_SMOOTHING: f32 = 0.03;

/// The input delay for a round trip. Rollback hides the rest of the trip; this only trims the
/// deepest corrections. The limits allow for a measurement that includes both peers' drawing.
pub(super) fn automatic_delay(rtt: Duration) -> u32 {
    match rtt.as_millis() {
        0..40 => 0,
        40..150 => 1,
        150..250 => 2,
        _ => 3,
    }
}

/// Where a slot's inputs come from.
#[derive(Default)]
pub(super) enum Feeder {
    #[default]
    Elsewhere,
    /// Someone at this machine, through the frontend.
    Person,
    Bot(Bot),
}

pub(super) struct Rollback {
    pub streams: Streams,
    /// No frame beyond this is confirmed, since another machine has yet to acknowledge our inputs.
    pub acknowledged_frames: u32,
    /// Whether frames were played that the frontend wasn't shown.
    pub has_jumped: bool,
    /// The match ends at this frame at the latest. No input beyond it is sent.
    pub limit: u32,
    /// Play waits until then, so that all start together.
    pub starts_at: Duration,
    feeders: [Feeder; MAX_SLOTS],
    /// `None` in a match that no other machine plays in.
    delay_frames: Option<u32>,
    log: MatchLog,
    /// By confirmed frame.
    trails: Vec<Trail>,
    snapshots: Snapshots,
    /// Made when the first guess is needed.
    predictor: Option<Predictor>,
    metronome: Metronome,
    /// How many frames each slot is usually predicted for.
    usual_depths: [f32; MAX_SLOTS],
    last_depth: u32,
    rollbacks: u32,
    stalled_frames: u32,
}

impl Rollback {
    /// Frame 0 of the match that an empty `log` describes, which lasts `limit` frames at most.
    pub fn new(log: MatchLog, start: &Simulation, limit: u32, fault: Option<Fault>) -> Self {
        Self {
            streams: Streams::new(start.players()),
            acknowledged_frames: u32::MAX,
            has_jumped: false,
            feeders: Default::default(),
            delay_frames: None,
            limit,
            starts_at: Duration::ZERO,
            log,
            trails: vec![Trail::starting_at(start.checksum())],
            snapshots: Snapshots::new(start, fault),
            predictor: None,
            metronome: Metronome::default(),
            usual_depths: [0.0; MAX_SLOTS],
            last_depth: 0,
            rollbacks: 0,
            stalled_frames: 0,
        }
    }

    pub fn set_delay(&mut self, frames: u32) {
        self.delay_frames = Some(frames.min(MAX_INPUT_DELAY));
    }

    pub fn lower_limit(&mut self, frames: u32) {
        self.limit = self.limit.min(frames);
    }

    /// Gives a slot a new feeder, from the first frame that has no input for it. Gives that frame.
    pub fn hand_over(&mut self, slot: Slot, feeder: Feeder) -> u32 {
        let frame = self.streams.len(slot);
        if !matches!(feeder, Feeder::Elsewhere) {
            self.streams.repeat_until(slot, self.next_input_frame());
        }
        self.feeders[slot.index()] = feeder;
        frame
    }

    /// The slots that this machine feeds.
    pub fn fed_here(&self) -> Slots {
        let is_here = |slot: &Slot| !matches!(self.feeders[slot.index()], Feeder::Elsewhere);
        self.streams.slots().filter(is_here).collect()
    }

    /// The others.
    pub fn fed_elsewhere(&self) -> Slots {
        let here = self.fed_here();
        self.streams.slots().filter(|&it| !here.has(it)).collect()
    }

    /// Goes back to the newest confirmed frame, and feeds no slot.
    pub fn forget_guesses(&mut self) {
        self.snapshots.rewind(self.log.frames());
        (self.feeders, self.predictor) = Default::default();
        (self.acknowledged_frames, self.has_jumped) = (u32::MAX, true);
    }

    /// Plays the frames that are due at `rate` times the usual speed, guessing the inputs that are
    /// late. Gives how many had to wait even so.
    pub fn advance(&mut self, now: Duration, rate: f64, frontend: &mut dyn Frontend) -> u32 {
        let mut stalled_frames = 0;
        self.report_jump(frontend);
        self.metronome.run(now, rate);
        while self.metronome.take_step() && !self.is_finished() {
            match self.can_guess() {
                true => self.step(frontend),
                false => stalled_frames += 1,
            }
        }
        stalled_frames
    }

    /// The same with no guessing.
    pub fn advance_without_guessing(
        &mut self,
        now: Duration,
        rate: f64,
        frontend: &mut dyn Frontend,
    ) {
        self.report_jump(frontend);
        self.metronome.run(now, rate);
        while self.metronome.take_step() && self.frames_in_hand() > 0 {
            self.step(frontend);
        }
    }

    /// Tells the frontend if it has missed any frames.
    pub fn report_jump(&mut self, frontend: &mut dyn Frontend) {
        if std::mem::take(&mut self.has_jumped) {
            frontend.jumped();
        }
    }

    /// Lets time pass without playing.
    pub fn hold(&mut self, now: Duration) {
        self.metronome.run(now, 0.0);
    }

    /// Plays towards `frame` at once and unseen, as far as guessing allows.
    pub fn skip_to(&mut self, frame: u32) {
        while self.newest_frame() < frame && self.can_guess() && !self.is_finished() {
            self.step(&mut NoFrontend);
            self.has_jumped = true;
        }
    }

    /// Plays at once, and unseen, every frame whose inputs are all known.
    pub fn catch_up(&mut self) {
        self.skip_to(self.streams.complete_frames());
    }

    fn step(&mut self, frontend: &mut dyn Frontend) {
        self.collect_local_inputs(frontend);
        let (frame, guessed) = (self.newest_frame(), self.fed_elsewhere());
        if self.predictor.take_if(|it| it.slots != guessed).is_some() {
            self.snapshots.rewind(self.log.frames());
        }
        while self.newest_frame() <= frame {
            self.play_next(guessed, frontend);
        }
        for (slot, usual) in self.streams.slots().zip(&mut self.usual_depths) {
            let depth = (frame + 1).saturating_sub(self.streams.len(slot));
            *usual += (depth as f32 - *usual) * DEPTH_SMOOTHING;
        }
        self.confirm(frontend);
    }

    fn play_next(&mut self, guessed: Slots, frontend: &mut dyn Frontend) {
        let frame = self.newest_frame();
        if self.predictor.is_none() && frame < self.streams.complete_frames() {
            self.snapshots.step(&self.streams.at(frame));
            frontend.stepped(self.snapshots.newest(), Certainty::Predicted);
            self.last_depth = 0;
        } else {
            let predictor = (self.predictor).get_or_insert_with(|| Predictor::new(guessed, frame));
            self.last_depth = predictor.advance(&self.streams, &mut self.snapshots, frontend);
            self.rollbacks += u32::from(self.last_depth > 0);
        }
    }

    fn collect_local_inputs(&mut self, frontend: &mut dyn Frontend) {
        let (frame, mut feeders) = (self.next_input_frame(), std::mem::take(&mut self.feeders));
        for (slot, feeder) in self.streams.slots().zip(&mut feeders) {
            let scene = self.scene();
            let input = match feeder {
                _ if self.streams.len(slot) > frame => continue,
                Feeder::Elsewhere => continue,
                Feeder::Person => frontend.input(slot, scene),
                Feeder::Bot(bot) => bot.input(scene.predicted, scene.confirmed),
            };
            let input = self.delay_frames.map_or(input, |delay_frames| {
                let lag_frames = (self.usual_depths).map(|it| it.round() as u32 + delay_frames);
                let players = scene.predicted.players();
                scene.predicted.report_lag(input, &lag_frames[..players])
            });
            self.streams.set(slot, frame, input);
        }
        self.feeders = feeders;
    }

    fn confirm(&mut self, frontend: &mut dyn Frontend) {
        let certain = self.settled_frames().min(self.newest_frame());
        while self.log.frames() < certain && !self.is_finished() {
            let simulation = self.snapshots.recent(self.log.frames() + 1);
            let checksum = simulation.checksum();
            self.trails.push(self.progress().trail.then(checksum));
            self.log.push_slots(&simulation.slot_inputs(), checksum);
            frontend.stepped(simulation, Certainty::Confirmed);
        }
    }

    /// How many frames have inputs that can no longer change.
    fn settled_frames(&self) -> u32 {
        let complete = self.streams.complete_frames();
        (complete.min(self.acknowledged_frames)).max(self.log.frames())
    }

    /// Whether another frame may be played before more inputs come.
    pub fn can_guess(&self) -> bool {
        self.newest_frame() < self.settled_frames() + WINDOW_FRAMES
    }

    /// How many frames could be played with no guess.
    pub fn frames_in_hand(&self) -> u32 {
        match self.is_finished() {
            true => 0,
            false => (self.streams.complete_frames()).saturating_sub(self.newest_frame()),
        }
    }

    fn next_input_frame(&self) -> u32 {
        self.newest_frame() + self.delay_frames.unwrap_or(0)
    }

    pub fn newest_frame(&self) -> u32 {
        self.snapshots.newest().frame()
    }

    /// Where in time this machine is, in frames. Before the start it is below zero.
    pub fn position(&self, now: Duration) -> f64 {
        let wait = self.starts_at.saturating_sub(now);
        f64::from(self.newest_frame()) + self.metronome.owed_frames() - frames_in(wait)
    }

    /// Brings the start forward, so that the position is at least `position` by `now`.
    pub fn start_by(&mut self, now: Duration, position: f64) {
        let wait_seconds = (-position).max(0.0) / f64::from(FRAMES_PER_SECOND);
        self.starts_at = (self.starts_at).min(now + Duration::from_secs_f64(wait_seconds));
    }

    /// Whether the last frame is confirmed: the game is decided, or the limit is reached.
    pub fn is_finished(&self) -> bool {
        self.log.frames() >= self.limit || self.confirmed().ranks().is_some()
    }

    pub fn log(&self) -> &MatchLog {
        &self.log
    }

    /// Closes the log. Nothing more is played.
    pub fn end(&mut self, ending: Ending) {
        self.lower_limit(self.log.frames());
        self.log.end(ending);
    }

    pub fn progress(&self) -> Progress {
        Progress {
            frames: self.log.frames(),
            trail: self.trails[self.log.frames() as usize],
        }
    }

    /// The trail at `frame`, if that is confirmed.
    pub fn trail_at(&self, frame: u32) -> Option<Trail> {
        self.trails.get(frame as usize).copied()
    }

    /// The newest frame that is certain.
    pub fn confirmed(&self) -> &Simulation {
        self.snapshots.recent(self.log.frames())
    }

    /// Every confirmed frame that is still kept, oldest first.
    pub fn history(&self) -> impl Iterator<Item = &Simulation> {
        let confirmed = self.log.frames();
        let recent = confirmed.saturating_sub(KEPT_FRAMES)..=confirmed;
        recent.filter_map(|frame| self.snapshots.get(frame))
    }

    /// What to draw.
    pub fn scene(&self) -> Scene<'_> {
        let (confirmed, predicted) = (self.confirmed(), self.snapshots.newest());
        if self.is_finished() {
            return Scene::still(confirmed);
        }
        Scene {
            previous: self.snapshots.recent(predicted.frame().saturating_sub(1)),
            predicted,
            confirmed,
            // In a stall the blend would sweep back and forth between the same two frames.
            blend: match self.can_guess() {
                true => self.metronome.blend(),
                false => 1.0,
            },
        }
    }

    pub fn count_stalls(&mut self, frames: u32) {
        self.stalled_frames += frames;
    }

    /// A connection's report, with this match's figures added.
    pub fn report(&self, link: LinkReport) -> LinkReport {
        LinkReport {
            input_delay: self.delay_frames.unwrap_or(0),
            rollback_depth: self.last_depth,
            rollbacks: self.rollbacks,
            stalled_frames: self.stalled_frames,
            ..link
        }
    }
}
