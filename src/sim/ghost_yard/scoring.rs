//! What a question is worth to each player at the bell (G16, G32).

use super::state::count;
use super::{Direction, Event, Phase, State, Tuning};
use crate::sim::{Events, Slot};

/// Where a hunter stood at the bell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// Not on the true platform.
    Elsewhere,
    /// Thrown off it, in a party.
    ThrownOff,
    /// On it with others.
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
    /// What the standing is worth.
    pub platform_points: i32,
    /// What the two are worth.
    pub points: i32,
}

impl State {
    /// The platform that a slot's hunter was thrown off, and still has a claim to (G32).
    pub(crate) fn claim(&self, slot: Slot) -> Option<Direction> {
        Direction::stored(self.party.claims[slot.index()])
    }

    /// How many hunters count as standing on a platform.
    pub(crate) fn crowd_on(&self, tuning: &Tuning, platform: Direction) -> usize {
        let is_on = |&slot: &Slot| self.platform_under(tuning, slot) == Some(platform);
        self.slots().filter(is_on).count()
    }

    /// Nothing moves after the bell, so this holds for as long as the truth is shown.
    pub(crate) fn verdict(&self, tuning: &Tuning, slot: Slot) -> Verdict {
        let if_true =
            |platform: Option<_>| platform.filter(|_| platform == self.question().truth());
        let (standing, platform_points) = match if_true(self.platform_under(tuning, slot)) {
            Some(truth) => match self.crowd_on(tuning, truth) {
                1 => (Standing::Alone, tuning.platform_points(1)),
                crowd => (Standing::Shared, tuning.platform_points(crowd)),
            },
            None if if_true(self.claim(slot)).is_some() => {
                (Standing::ThrownOff, tuning.thrown_off_points)
            }
            None => (Standing::Elsewhere, 0),
        };
        let right_hunch = if_true(self.player(slot).hunch()).is_some();
        Verdict {
            standing,
            right_hunch,
            platform_points,
            points: platform_points + i32::from(right_hunch) * tuning.right_hunch_points(),
        }
    }
}

/// Notes the platform that a hunter is being thrown off, if any.
pub(super) fn stake_claim(tuning: &Tuning, state: &mut State, slot: Slot) {
    if tuning.is_party()
        && state.phase() == Phase::Arena
        && let Some(platform) = state.platform_under(tuning, slot)
    {
        state.party.claims[slot.index()] = platform.byte();
    }
}

/// A claim ends when its hunter has recovered and is on a platform again.
pub(super) fn settle_claims(tuning: &Tuning, state: &mut State) {
    for slot in state.slots() {
        if state.claim(slot).is_some()
            && state.body(slot).can_be_thrown()
            && state.platform_under(tuning, slot).is_some()
        {
            state.party.claims[slot.index()] = 0;
        }
    }
}

pub(super) fn score(tuning: &Tuning, state: &mut State, events: &mut Events<Event>) {
    for slot in state.slots() {
        let verdict = state.verdict(tuning, slot);
        let player = state.player_mut(slot);
        if matches!(verdict.standing, Standing::Shared | Standing::Alone) {
            count(&mut player.tally.right_platforms);
        }
        if verdict.standing == Standing::Alone {
            count(&mut player.tally.alone);
        }
        if verdict.right_hunch {
            count(&mut player.tally.right_hunches);
        }
        player.score = player.score.saturating_add(verdict.points);
        events.push(Event::Scored(slot, verdict));
    }
    state.questions_scored = state.questions_scored.saturating_add(1);
}
