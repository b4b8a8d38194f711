//! The turn of a person at this machine: their presses, and the input that comes of them.

use super::planner::{Pick, Planner};
use super::{phone, spots};
use crate::app::prelude::*;
use crate::sim::trial::{Refusal, Trial, picking};

/// How long the reason for a refusal stays up.
const REFUSAL_SECONDS: f32 = 3.0;
/// The classic rules know no drafts, so there the plan is sent with this many frames left.
const LAST_CALL_FRAMES: u32 = 30;
/// A press so soon after the one before is part of the same run.
const RUN_FRAMES: u32 = 20;
/// A run of presses that began before the turn is ignored for at most this long.
const SPILL_SECONDS: f32 = 1.5;

pub struct Turn {
    pub number: u16,
    pub slot: Slot,
    pub planner: Planner,
    /// Whose device was last used on it.
    pub hands: Slot,
    /// Why the last answer was refused, and for how many seconds more to say so.
    pub refused: Option<(Refusal, f32)>,
    /// Seconds since it began.
    pub age: f32,
    /// Whether anything has been pressed in it.
    pub is_touched: bool,
    /// The confirmed command, held until the confirmed state has moved on.
    pub sent: Option<Input>,
    /// The answer to the last press, to be sounded with the next drawn frame.
    pub feedback: Option<Sfx>,
}

impl Turn {
    pub fn new(number: u16, planner: Planner) -> Self {
        let slot = planner.board.mover();
        Self {
            number,
            slot,
            planner,
            hands: slot,
            refused: None,
            age: 0.0,
            is_touched: false,
            sent: None,
            feedback: None,
        }
    }

    pub fn update(&mut self, dt: f32) {
        self.age += dt;
        let refused = self.refused.map(|(refusal, left)| (refusal, left - dt));
        self.refused = refused.filter(|&(_, left)| left > 0.0);
    }

    /// Whether a press, so many frames after the last, is left over from the turn before.
    pub fn is_spill(&self, frames_since_press: u32) -> bool {
        !self.is_touched && self.age < SPILL_SECONDS && frames_since_press < RUN_FRAMES
    }

    pub fn choose(&mut self, pick: Pick) {
        let result = self.planner.choose(pick);
        self.is_touched = true;
        self.refused = result.err().map(|refusal| (refusal, REFUSAL_SECONDS));
        self.sent = result
            .ok()
            .flatten()
            .map(|command| command.input(self.number));
        self.feedback = Some(match (result, pick) {
            (Err(_), _) => Sfx::UI_ERROR,
            (_, Pick::Confirm) => Sfx::UI_CONFIRM,
            (_, Pick::Back) => Sfx::UI_BACK,
            (_, Pick::Change(_) | Pick::Swap(_)) => Sfx::TRIAL_CARD,
            _ => Sfx::TRIAL_SELECT,
        });
    }

    /// Takes one step of the controls in `hands`.
    pub fn obey(&mut self, hands: Slot, controls: &Controls) {
        let (planner, mut pick) = (&mut self.planner, None);
        let before = planner.focus();
        // Somebody else's mouse takes over only with a click, and not by being nudged.
        let is_pointing = controls.clicked() || controls.pointer_moved() && hands == self.hands;
        if let Some(pointer) = controls.pointer().filter(|_| is_pointing) {
            let pointed = spots::under(planner, pointer);
            planner.look_at(pointed.unwrap_or(planner.default_pick()));
            pick = pointed.filter(|_| controls.clicked());
        }
        for (action, direction) in [
            ("up", -Vec2::Y),
            ("down", Vec2::Y),
            ("left", -Vec2::X),
            ("right", Vec2::X),
        ] {
            if controls.repeated(action) {
                planner.look_at(spots::towards(planner, direction).unwrap_or(planner.focus()));
                (self.hands, self.is_touched) = (hands, true);
            }
        }
        if planner.focus() != before {
            (self.hands, self.feedback) = (hands, Some(Sfx::UI_MOVE));
        }
        let mut buttons = [("choose", planner.focus()), ("back", Pick::Back)].into_iter();
        let by_button = buttons.find_map(|(action, pick)| controls.pressed(action).then_some(pick));
        if let Some(pick) = pick.or(by_button).or_else(|| phone::tapped(self, controls)) {
            self.hands = hands;
            self.choose(pick);
        }
    }

    /// Sends the plan if a classic turn's time is all but up, and says whether it has just done so.
    pub fn send_at_last_call(&mut self, frame: &Frame<Trial>) -> bool {
        let left = frame.predicted.frames_left(&frame.tuning);
        let is_late = left.is_some_and(|left| left <= LAST_CALL_FRAMES);
        let sends = is_late && self.sent.is_none() && !frame.tuning.is_party();
        if sends {
            self.sent = Some(self.planner.plan().input(self.number));
        }
        sends
    }

    /// The command once it is confirmed, and until then what is played if time runs out.
    pub fn input(&self, frame: &Frame<Trial>) -> Input {
        let plan = self.planner.plan();
        self.sent.unwrap_or(match frame.tuning.is_party() {
            true => plan.draft(),
            false => picking(plan.unit),
        })
    }
}
