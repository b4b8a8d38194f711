//! The clock: countdowns, rounds, the breaks between them and the last bell (M2, M3, M30).

use bytemuck::Zeroable;

use super::party::{Extras, Field};
use super::step::{Pressed, Step, count_down, count_up};
use super::{Board, Event, Hand, Hole, Holes, Lag, Mallet, MysteryBox, Phase, Pin, State, Tuning};
use crate::sim::{FRAMES_PER_SECOND, Help, Rng};

const SECOND: i32 = FRAMES_PER_SECOND as i32;

pub(super) fn first_countdown(tuning: &Tuning, seed: u64) -> State {
    let mut state = State {
        phase: Phase::Countdown.into(),
        round: 1,
        pom_slot: tuning.first_pom as u32,
        rng: Rng::new(seed),
        ..State::zeroed()
    };
    if tuning.is_party() {
        state.party.more_players = tuning.players as u32 - 2;
        state.party.rng = Rng::new(state.rng.next_u64());
        // Drawn, since it may matter who has the gavel last (P2).
        state.pom_slot = state.rng.below(tuning.players as u32);
        let drawn = Board::ALL[state.rng.below(Board::COUNT as u32) as usize];
        state.party.board = (*Board::ALL.get(tuning.board as usize).unwrap_or(&drawn)).into();
    }
    lay_out_round(tuning, &mut state);
    state
}

/// Clears all but the scores, the tallies and what was drawn last.
pub(super) fn lay_out_round(tuning: &Tuning, state: &mut State) {
    state.clock_frames = tuning.clock_frames();
    state.mallet = Mallet::default();
    state.mystery_box = MysteryBox {
        last_hole: state.mystery_box.last_hole,
        ..MysteryBox::default()
    };
    state.party.field = Field {
        board_frames: (state.board()).map_or(0, |board| board.first_wait_frames(tuning)),
        ..Field::default()
    };
    for slot in state.slots() {
        *state.pin_mut(slot) = Pin::default();
        *state.traps_mut(slot) = Holes::NONE;
        *state.marks_mut(slot) = Holes::NONE;
        *state.lag_mut(slot) = Lag::default();
        let hand = &mut state.player_mut(slot).hand;
        *hand = Hand {
            last_drawn: hand.last_drawn,
            ..Hand::default()
        };
        let has_hat = slot != state.pom() && tuning.help(slot) != Help::Off;
        let extras = state.extras_mut(slot);
        *extras = Extras {
            record: extras.record,
            lag_credit: extras.lag_credit,
            has_hat: has_hat.into(),
            ..Extras::default()
        };
    }
    if state.moles().len() > 1 {
        for (mole, hole) in state.moles().zip(Hole::STARTS) {
            state.pin_mut(mole).hole = hole.into();
        }
    }
}

impl Step<'_> {
    pub fn count_down_to_round(&mut self) {
        let countdown_frames = self.tuning.pace().countdown_frames;
        let frames_left = countdown_frames.saturating_sub(self.state.phase_frames);
        // Only the last two thirds count: at first a link's measure of its lag is still settling.
        if frames_left <= countdown_frames * 2 / 3 {
            self.note_lag();
        }
        if frames_left <= 0 {
            self.enter(Phase::Play);
            self.schedule_box();
            self.events.push(Event::RoundStarted);
        } else if frames_left % SECOND == SECOND - 1 {
            self.events.push(Event::Count(frames_left / SECOND + 1));
        }
    }

    pub fn run_clock(&mut self) {
        if !count_down(&mut self.state.clock_frames) {
            return;
        }
        if self.state.round < self.tuning.rounds() {
            count_up(&mut self.state.round);
            if let Some(next) = self.state.moles().next() {
                self.state.pom_slot = next.index() as u32;
            }
            lay_out_round(self.tuning, self.state);
            self.enter(Phase::HalfTime);
            self.events.push(Event::HalfTime);
        } else {
            self.enter(Phase::Over);
            self.events.push(Event::MatchEnded);
        }
    }

    pub fn wait_out_half_time(&mut self, pressed: &Pressed) {
        let (tuning, frames) = (self.tuning, self.state.phase_frames);
        let mut waiting = false;
        if tuning.waits_at_half_time() {
            for slot in self.state.slots() {
                let ready = &mut self.state.player_mut(slot).ready;
                if pressed[slot.index()].ready && !ready.get() {
                    *ready = true.into();
                    self.events.push(Event::Ready(slot));
                }
                waiting |= !ready.get() && frames < tuning.ready_timeout_frames;
            }
        }
        if frames >= tuning.pace().break_frames && !waiting {
            self.enter(Phase::Countdown);
        }
    }

    fn enter(&mut self, phase: Phase) {
        self.state.phase = phase.into();
        self.state.phase_frames = 0;
    }
}
