//! Picks, from steps that a rollback may play many times, the events to show: each of them once.

use crate::session::Certainty;
use crate::sim::Cue;

/// A corrected event that moved by no more than this is still the same one. It covers the usual
/// depth of a rollback, and is shorter than the time between two swings or shoves.
const SAME_WITHIN_FRAMES: u32 = 14;

/// A motion that has been shown.
struct Shown {
    identity: u32,
    frame: u32,
    /// False from a rollback that undoes it until the replay finds it again.
    current: bool,
}

/// Remembers the motions that a rollback could still replay.
#[derive(Default)]
pub struct Cues(Vec<Shown>);

impl Cues {
    /// A step to `frame` was played. Call this before asking about its events.
    pub fn step(&mut self, frame: u32, certainty: Certainty) {
        match certainty {
            Certainty::Predicted => self
                .0
                .iter_mut()
                .for_each(|shown| shown.current &= shown.frame < frame),
            Certainty::Confirmed => self
                .0
                .retain(|shown| shown.frame + SAME_WITHIN_FRAMES > frame),
        }
    }

    /// Whether to show an event of that step now.
    pub fn admits(&mut self, cue: Cue, frame: u32, certainty: Certainty) -> bool {
        let identity = match (cue, certainty) {
            (Cue::Motion { identity }, Certainty::Predicted) => identity,
            (Cue::Motion { .. }, Certainty::Confirmed) => return false,
            (Cue::Verdict, _) => return certainty == Certainty::Confirmed,
        };
        let again = Shown {
            identity,
            frame,
            current: true,
        };
        let undone = self.0.iter_mut().find(|shown| {
            !shown.current
                && shown.identity == identity
                && shown.frame.abs_diff(frame) <= SAME_WITHIN_FRAMES
        });
        let is_new = undone.is_none();
        match undone {
            Some(shown) => *shown = again,
            None => self.0.push(again),
        }
        is_new
    }
}

#[cfg(test)]
mod tests {
    use std::ops::RangeInclusive;

    use super::*;
    use Certainty::{Confirmed, Predicted};

    const SWING: Cue = Cue::Motion { identity: 1 };
    const POP: Cue = Cue::Motion { identity: 2 };

    /// The frames of the events that are shown.
    fn play(
        cues: &mut Cues,
        frames: RangeInclusive<u32>,
        certainty: Certainty,
        events: &[(u32, Cue)],
    ) -> Vec<u32> {
        let mut shown = Vec::new();
        for frame in frames {
            cues.step(frame, certainty);
            let now = events.iter().filter(|event| event.0 == frame);
            shown.extend(
                now.filter(|event| cues.admits(event.1, frame, certainty))
                    .map(|event| event.0),
            );
        }
        shown
    }

    #[test]
    fn a_motion_shows_at_once_and_not_again_when_a_rollback_moves_it() {
        let cues = &mut Cues::default();
        assert_eq!(play(cues, 1..=10, Predicted, &[(8, SWING)]), [8]);
        assert_eq!(play(cues, 3..=11, Predicted, &[(5, SWING), (6, POP)]), [6]);
        assert!(play(cues, 4..=12, Predicted, &[(6, POP), (12, SWING)]).is_empty());
        assert!(play(cues, 1..=12, Confirmed, &[(6, POP), (12, SWING)]).is_empty());
    }

    #[test]
    fn two_like_motions_in_one_history_both_show() {
        let cues = &mut Cues::default();
        assert_eq!(play(cues, 1..=9, Predicted, &[(4, POP), (6, POP)]), [4, 6]);
        assert_eq!(
            play(cues, 2..=9, Predicted, &[(4, POP), (6, POP), (8, POP)]),
            [8]
        );
    }

    #[test]
    fn a_motion_that_was_taken_back_does_not_hide_a_much_later_one() {
        let cues = &mut Cues::default();
        play(cues, 1..=5, Predicted, &[(4, SWING)]);
        assert_eq!(play(cues, 2..=40, Predicted, &[(30, SWING)]), [30]);
        play(cues, 1..=60, Confirmed, &[]);
        assert!(cues.0.is_empty());
    }

    #[test]
    fn a_verdict_shows_only_when_confirmed() {
        let cues = &mut Cues::default();
        assert!(play(cues, 1..=9, Predicted, &[(3, Cue::Verdict)]).is_empty());
        assert_eq!(play(cues, 1..=9, Confirmed, &[(5, Cue::Verdict)]), [5]);
    }
}
