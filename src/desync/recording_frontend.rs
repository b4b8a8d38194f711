//! One member's frontend in a test match: its players, and a record of what it was shown.

use super::ring::Ring;
use crate::bots::Bot;
use crate::replay::MatchLog;
use crate::session::{Certainty, Frontend, Party, Scene};
use crate::sim::{Input, PerSlot, Simulation, Slot};

/// More than one member's newest frame can lead another's confirmed one, while both play.
pub const KEPT_FRAMES: usize = 128;

pub struct RecordingFrontend {
    /// For whichever slots this machine gets.
    players: PerSlot<Bot>,
    pub frames: Ring,
    /// Every frame after this one was shown, up to `confirmed`.
    shown_after: Option<u32>,
    pub newest: u32,
    confirmed: u32,
    /// How many frames of this machine's log the referee has checked.
    pub judged: u32,
    /// A frame that was confirmed twice or out of turn, which would take back a verdict.
    pub out_of_turn: Option<u32>,
    has_jumped: bool,
}

impl RecordingFrontend {
    pub fn new(players: PerSlot<Bot>, start: &Simulation) -> Self {
        Self {
            players,
            frames: Ring::new(start, KEPT_FRAMES),
            shown_after: None,
            newest: 0,
            confirmed: 0,
            judged: 0,
            out_of_turn: None,
            has_jumped: false,
        }
    }

    /// A frame that was shown as confirmed, if it is still kept.
    pub fn confirmed_frame(&self, frame: u32) -> Option<&Simulation> {
        let was_shown = self.shown_after? < frame && frame <= self.confirmed;
        self.frames.get(frame).filter(|_| was_shown)
    }
}

impl Frontend for RecordingFrontend {
    fn begin(&mut self, _: &MatchLog, _: &Party) {
        (self.shown_after, self.confirmed, self.judged) = (None, 0, 0);
    }

    fn input(&mut self, slot: Slot, scene: Scene<'_>) -> Input {
        self.players[slot].input(scene.predicted, scene.confirmed)
    }

    fn stepped(&mut self, simulation: &Simulation, certainty: Certainty) {
        let frame = simulation.frame();
        self.frames.keep(simulation);
        if certainty == Certainty::Predicted {
            self.newest = frame;
            return;
        }
        let has_jumped = std::mem::take(&mut self.has_jumped);
        if frame <= self.confirmed || (frame > self.confirmed + 1 && !has_jumped) {
            self.out_of_turn.get_or_insert(frame);
        }
        if has_jumped || self.shown_after.is_none() {
            self.shown_after = Some(frame - 1);
        }
        self.confirmed = frame;
    }

    fn jumped(&mut self) {
        self.has_jumped = true;
    }
}
