//! Making up for how late Pom sees each mole (M22, M35).

use super::step::{Step, count_up};
use super::{Controls, Phase, State};
use crate::sim::{Input, Slot};

/// An input has room for one figure, so each mole's is sent for this long in turn.
const TURN_FRAMES: u32 = 15;
/// A whole point, in the units of a party's credit.
const CREDIT_PER_POINT: i32 = 10_000;

pub(super) fn report(state: &State, input: Input, lag_frames: &[u32]) -> Input {
    // Outside a countdown the figure is unused, and each change of it would cost a rollback.
    if state.phase() != Phase::Countdown {
        return input;
    }
    let turn = (state.phase_frames as u32 / TURN_FRAMES) as usize % state.moles().len();
    let frames = (state.moles().nth(turn)).and_then(|mole| lag_frames.get(mole.index()));
    Controls::with_lag(input, turn, frames.copied().unwrap_or(0))
}

impl Step<'_> {
    /// Keeps the rounded mean of Pom's reports, so that one slow packet doesn't set a round.
    pub fn note_lag(&mut self) {
        let input = self.state.player(self.state.pom()).last_input;
        let turn = Controls::lag_turn(input) % self.state.moles().len();
        let Some(mole) = self.state.moles().nth(turn) else {
            return;
        };
        let frames = (Controls::decode(input).lag_frames as i32).min(self.tuning.max_lag_frames);
        let lag = self.state.lag_mut(mole);
        lag.reported_sum = lag.reported_sum.saturating_add(frames);
        count_up(&mut lag.reports);
        lag.frames = lag.reported_sum.saturating_add(lag.reports / 2) / lag.reports.max(1);
    }

    /// How much of an appearance Pom misses, if its move was settled `notice_frames` before.
    ///
    /// A key that came early has had that long to cross the link, so Pom's machine shows the move
    /// less late. Making up for the whole lag there would hand Pom the difference.
    pub fn frames_pom_loses(&self, mole: Slot, notice_frames: i32) -> i32 {
        let lag_frames = self.lag_frames(mole);
        let foreseeable_frames = (lag_frames * self.tuning.lag_foresight_percent + 50) / 100;
        let lost_frames = lag_frames - notice_frames.clamp(0, foreseeable_frames);
        (lost_frames * self.tuning.pace().lag_percent + 50) / 100
    }

    /// M22. Longer commitments mean fewer appearances, so each point earns a part of another.
    pub fn dodge_points_lost_to_lag(&mut self, mole: Slot) -> i32 {
        let earned = self.lag_frames(mole) * self.tuning.lag_dodge_percent;
        let price = 100 * self.tuning.commitment_frames(self.state.pom(), None);
        let lag = self.state.lag_mut(mole);
        let credit = lag.dodge_credit.clamp(0, price) + earned;
        lag.dodge_credit = credit % price;
        credit / price
    }

    /// M35. The same for a party: `points` that `earner` made in an appearance of `mole`, and
    /// `percent` of those that its longer commitment took the time for.
    pub fn with_points_lost_to_lag(
        &mut self,
        earner: Slot,
        mole: Slot,
        points: i32,
        percent: i32,
    ) -> i32 {
        let usual_frames = self.tuning.commitment_frames(self.state.pom(), None);
        let earned = points * self.lag_frames(mole) * percent * 100 / usual_frames;
        let credit = &mut self.state.extras_mut(earner).lag_credit;
        let owed = (*credit).clamp(0, CREDIT_PER_POINT) + earned;
        *credit = owed % CREDIT_PER_POINT;
        points + owed / CREDIT_PER_POINT
    }

    fn lag_frames(&self, mole: Slot) -> i32 {
        (self.state.lag_frames(mole)).clamp(0, self.tuning.max_lag_frames)
    }
}
