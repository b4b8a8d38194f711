//! The clock: countdowns, rounds, half time and the last bell (M2, M3).

use bytemuck::Zeroable;

use super::step::{Step, count_down, count_up};
use super::{Controls, Event, Hand, Holes, Lag, Mallet, MysteryBox, Phase, Pin, State, Tuning};
use crate::sim::{FRAMES_PER_SECOND, Outcome, Rng, Seat};

const SECOND: i32 = FRAMES_PER_SECOND as i32;

pub(super) fn first_countdown(tuning: &Tuning, seed: u64) -> State {
    State {
        phase: Phase::Countdown.into(),
        round: 1,
        clock_frames: tuning.clock_frames(),
        pom_seat: tuning.first_pom as u32,
        rng: Rng::new(seed),
        ..State::zeroed()
    }
}

impl Step<'_> {
    pub fn count_down_to_round(&mut self, reported_lag_frames: u32) {
        let frames_left = (self.tuning.countdown_frames).saturating_sub(self.state.phase_frames);
        // Only the last two thirds count: at first a link's measure of its lag is still settling.
        if frames_left <= self.tuning.countdown_frames * 2 / 3 {
            self.note_lag(reported_lag_frames);
        }
        if frames_left <= 0 {
            self.enter(Phase::Play);
            self.schedule_box();
            self.events.push(Event::RoundStarted);
        } else if frames_left % SECOND == SECOND - 1 {
            self.events.push(Event::Count(frames_left / SECOND + 1));
        }
    }

    /// M22: keeps the rounded mean of Pom's reports, so that one slow packet doesn't set a round.
    fn note_lag(&mut self, reported_frames: u32) {
        let lag = &mut self.state.lag;
        let frames = (reported_frames as i32).min(self.tuning.max_lag_frames);
        lag.reported_sum = lag.reported_sum.saturating_add(frames);
        count_up(&mut lag.reports);
        lag.frames = lag.reported_sum.saturating_add(lag.reports / 2) / lag.reports.max(1);
    }

    pub fn run_clock(&mut self) {
        if !count_down(&mut self.state.clock_frames) {
            return;
        }
        if self.state.round < self.tuning.rounds() {
            self.change_ends();
            self.enter(Phase::HalfTime);
            self.events.push(Event::HalfTime);
        } else {
            self.enter(Phase::Over);
            let scores = self.state.players.map(|player| player.score);
            let outcome = Outcome::by_score(scores);
            self.events.push(Event::MatchEnded(outcome));
        }
    }

    fn change_ends(&mut self) {
        let state = &mut *self.state;
        count_up(&mut state.round);
        state.clock_frames = self.tuning.clock_frames();
        state.pom_seat ^= 1;
        state.pin = Pin::default();
        state.mallet = Mallet::default();
        state.mystery_box = MysteryBox {
            last_hole: state.mystery_box.last_hole,
            ..MysteryBox::default()
        };
        state.traps = Holes::NONE;
        state.marks = Holes::NONE;
        state.lag = Lag::default();
        for player in &mut state.players {
            player.hand = Hand {
                last_drawn: player.hand.last_drawn,
                ..Hand::default()
            };
        }
    }

    pub fn wait_out_half_time(&mut self, pressed: [Controls; 2]) {
        let (tuning, frames) = (self.tuning, self.state.phase_frames);
        let mut waiting = false;
        if tuning.half_time_waits != 0 {
            for seat in Seat::BOTH {
                let ready = &mut self.state.players[seat.index()].ready;
                if pressed[seat.index()].ready && !ready.get() {
                    *ready = true.into();
                    self.events.push(Event::Ready(seat));
                }
                waiting |= !ready.get() && frames < tuning.ready_timeout_frames;
            }
        }
        if frames >= tuning.half_time_frames && !waiting {
            self.enter(Phase::Countdown);
        }
    }

    fn enter(&mut self, phase: Phase) {
        self.state.phase = phase.into();
        self.state.phase_frames = 0;
    }
}
