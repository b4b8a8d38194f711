//! One frame, in order. The parts of it are methods of [`Step`] in the files beside this one.

use super::{Controls, Event, Phase, Role, State, Tuning};
use crate::sim::{Events, Input, Seat};

/// All that a frame reads and writes.
pub(super) struct Step<'a> {
    pub tuning: &'a Tuning,
    pub state: &'a mut State,
    pub events: &'a mut Events<Event>,
}

impl Step<'_> {
    pub fn run(&mut self, inputs: [Input; 2]) {
        let pressed = Seat::BOTH.map(|seat| {
            let input = inputs[seat.index()];
            let last_input = &mut self.state.players[seat.index()].last_input;
            let before = std::mem::replace(last_input, input);
            Controls::decode(input).pressed_since(Controls::decode(before))
        });
        let [pin, pom] = [Role::Pin, Role::Pom].map(|role| pressed[self.state.seat(role).index()]);

        count_up(&mut self.state.phase_frames);
        self.state.mallet.follow(self.tuning, pom.pointer);
        match self.state.phase() {
            Phase::Countdown => self.count_down_to_round(pom.lag_frames),
            Phase::Play => self.play(pin, pom),
            Phase::HalfTime => self.wait_out_half_time(pressed),
            Phase::Over => {}
        }
    }

    /// M8 fixes the order: power-ups, Pin's move, the blow.
    fn play(&mut self, pin: Controls, pom: Controls) {
        self.age_effects();
        self.age_box();
        self.press_power_buttons(pin.power, pom.power);
        self.move_pin(pin.hole);
        self.swing(pom.swing);
        self.run_clock();
    }

    pub fn award(&mut self, role: Role, points: i32) {
        if points != 0 {
            let score = &mut self.state.player_mut(role).score;
            *score = score.saturating_add(points);
            let seat = self.state.seat(role);
            self.events.push(Event::Scored { seat, points });
        }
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
