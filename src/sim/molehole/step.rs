//! One frame, in order. The parts of it are methods of [`Step`] in the files beside this one.

use super::{Controls, Event, Phase, Role, State, Tuning};
use crate::sim::{Events, Input, MAX_SLOTS, Slot};

/// What each slot has newly pressed in this frame.
pub(super) type Pressed = [Controls; MAX_SLOTS];

/// All that a frame reads and writes.
pub(super) struct Step<'a> {
    pub tuning: &'a Tuning,
    pub state: &'a mut State,
    pub events: &'a mut Events<Event>,
}

impl Step<'_> {
    pub fn run(&mut self, inputs: &[Input]) {
        let mut pressed = Pressed::default();
        for slot in self.state.slots() {
            let input = inputs.get(slot.index()).copied().unwrap_or(Input::NEUTRAL);
            let before = std::mem::replace(&mut self.state.player_mut(slot).last_input, input);
            pressed[slot.index()] = Controls::decode(input).pressed_since(Controls::decode(before));
        }

        count_up(&mut self.state.phase_frames);
        self.aim(pressed[self.state.pom().index()]);
        match self.state.phase() {
            Phase::Countdown => self.count_down_to_round(),
            Phase::Play => self.play(&pressed),
            Phase::HalfTime => self.wait_out_half_time(&pressed),
            Phase::Over => {}
        }
    }

    /// M8 fixes the order: power-ups, the moles' moves, the blow.
    fn play(&mut self, pressed: &Pressed) {
        self.age_effects();
        self.age_hats();
        self.age_box();
        if self.tuning.is_party() {
            self.age_treats();
            self.run_board();
        }
        self.press_power_buttons(pressed);
        self.move_moles(pressed);
        self.swing(pressed[self.state.pom().index()].swing);
        self.run_clock();
    }

    pub fn award(&mut self, slot: Slot, points: i32) {
        if points == 0 {
            return;
        }
        let role = self.state.role(slot);
        let record = &mut self.state.extras_mut(slot).record;
        let by_role = match role {
            Role::Pom => &mut record.pom_points,
            Role::Pin => &mut record.pin_points,
        };
        *by_role = by_role.saturating_add(points);
        let score = &mut self.state.player_mut(slot).score;
        *score = score.saturating_add(points);
        self.events.push(Event::Scored { slot, points });
    }
}

pub(super) fn count_up(counter: &mut i32) {
    *counter = counter.saturating_add(1);
}

/// Takes a frame off a timer, and says whether it now stands at zero.
pub(super) fn count_down(frames: &mut i32) -> bool {
    *frames = frames.saturating_sub(1).max(0);
    *frames == 0
}
