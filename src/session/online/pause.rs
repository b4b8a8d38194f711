//! A pause by consent: it takes both players to stop play, and either to start it again.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::session::Phase;
use crate::sim::Seat;

/// Time for hands to get back to the controls.
const COUNT_IN: Duration = Duration::from_secs(3);

/// What one player says about pausing. Two of these may cross on the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Word {
    Ask,
    Accept,
    /// Withdraws, declines or ends a pause.
    Cancel,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Pause {
    #[default]
    Off,
    AskedBy(Seat),
    On,
    EndsAt(Duration),
}

impl Pause {
    /// Takes the wish of this machine's `seat`, and gives what to tell the rival.
    pub fn wish(&mut self, now: Duration, seat: Seat, wanted: bool) -> Option<Word> {
        let word = match (*self, wanted) {
            (Self::AskedBy(asker), true) if asker != seat => Word::Accept,
            (Self::Off, true) => Word::Ask,
            (Self::EndsAt(end), true) if now >= end => Word::Ask,
            (Self::AskedBy(_) | Self::On, false) => Word::Cancel,
            _ => return None,
        };
        self.hear(now, seat, word);
        Some(word)
    }

    /// Takes what `speaker` said, and gives any answer.
    pub fn hear(&mut self, now: Duration, speaker: Seat, word: Word) -> Option<Word> {
        *self = match (*self, word) {
            (Self::AskedBy(asker), Word::Ask | Word::Accept) if asker != speaker => Self::On,
            (Self::Off | Self::EndsAt(_), Word::Ask) => Self::AskedBy(speaker),
            (Self::AskedBy(_), Word::Cancel) => Self::Off,
            (Self::On, Word::Cancel) => Self::EndsAt(now + COUNT_IN),
            // It accepts what has been withdrawn, and would wait alone.
            (Self::Off | Self::EndsAt(_), Word::Accept) => return Some(Word::Cancel),
            (unchanged, _) => unchanged,
        };
        None
    }

    pub fn phase(self, now: Duration) -> Phase {
        let pause_asked_by = match self {
            Self::On => return Phase::Paused,
            Self::EndsAt(end) if now < end => return Phase::Resuming { left: end - now },
            Self::AskedBy(seat) => Some(seat),
            Self::Off | Self::EndsAt(_) => None,
        };
        Phase::Playing { pause_asked_by }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NOW: Duration = Duration::ZERO;

    #[test]
    fn an_acceptance_that_crosses_a_withdrawal_pauses_nobody() {
        let [mut first, mut second] = [Pause::AskedBy(Seat::First); 2];
        let withdrawal = first.wish(NOW, Seat::First, false).unwrap();
        let acceptance = second.wish(NOW, Seat::Second, true).unwrap();
        assert_eq!(
            first.hear(NOW, Seat::Second, acceptance),
            Some(Word::Cancel)
        );
        second.hear(NOW, Seat::First, withdrawal);
        assert_eq!(
            [first, second].map(|pause| pause.phase(COUNT_IN)),
            [Pause::Off.phase(NOW); 2]
        );
    }

    #[test]
    fn one_player_alone_cannot_keep_a_match_paused() {
        let mut pause = Pause::On;
        pause.hear(NOW, Seat::Second, Word::Cancel);
        assert_eq!(pause.wish(NOW, Seat::First, true), None);
        assert_eq!(pause.wish(COUNT_IN, Seat::First, true), Some(Word::Ask));
        assert_eq!(pause, Pause::AskedBy(Seat::First));
    }
}
