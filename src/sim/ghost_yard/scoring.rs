//! What a question is worth to each player at the bell (G16).

use super::state::count;
use super::{Event, State, Tuning, yard};
use crate::sim::{Events, Seat};

/// Where a hunter stood at the bell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// Not on the true platform.
    Elsewhere,
    /// On it with the rival.
    Shared,
    /// On it alone.
    Alone,
}

/// How one player did on one question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// Where their hunter stood.
    pub standing: Standing,
    /// Whether their hunch was right.
    pub right_hunch: bool,
    /// What the two are worth.
    pub points: i32,
}

impl Standing {
    pub(crate) fn points(self, tuning: &Tuning) -> i32 {
        match self {
            Self::Elsewhere => 0,
            Self::Shared => tuning.shared_points,
            Self::Alone => tuning.alone_points,
        }
    }
}

impl State {
    /// Nobody moves after the bell, so this holds for as long as the truth is shown.
    pub(crate) fn verdict(&self, tuning: &Tuning, seat: Seat) -> Verdict {
        let is_true =
            |platform: Option<_>| platform.is_some() && platform == self.question().truth();
        let on_truth = |seat: Seat| {
            is_true(yard::platform_under(
                tuning,
                self.bodies[seat.index()].position,
            ))
        };
        let standing = match (on_truth(seat), on_truth(seat.rival())) {
            (false, _) => Standing::Elsewhere,
            (true, true) => Standing::Shared,
            (true, false) => Standing::Alone,
        };
        let right_hunch = is_true(self.players[seat.index()].hunch());
        let points = standing.points(tuning) + i32::from(right_hunch) * tuning.hunch_points;
        Verdict {
            standing,
            right_hunch,
            points,
        }
    }
}

pub(super) fn score(tuning: &Tuning, state: &mut State, events: &mut Events<Event>) {
    for seat in Seat::BOTH {
        let verdict = state.verdict(tuning, seat);
        let player = &mut state.players[seat.index()];
        if verdict.standing != Standing::Elsewhere {
            count(&mut player.tally.right_platforms);
        }
        if verdict.standing == Standing::Alone {
            count(&mut player.tally.alone);
        }
        if verdict.right_hunch {
            count(&mut player.tally.right_hunches);
        }
        player.score = player.score.saturating_add(verdict.points);
        events.push(Event::Scored(seat, verdict));
    }
    state.questions_scored = state.questions_scored.saturating_add(1);
}
