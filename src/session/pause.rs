//! A pause by consent: it takes two machines to stop play, and any one to start it again.
//!
//! The host alone decides, so words that cross on the way can't leave two players disagreeing.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Phase;
use crate::sim::Slot;

/// Time for hands to get back to the controls.
const COUNT_IN: Duration = Duration::from_secs(3);

/// What a player says about pausing. The variants' order is the protocol, here and below.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum PauseVote {
    Ask,
    Accept,
    /// Withdraws, declines or ends a pause.
    Cancel,
}

/// What the host has decided.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Decision {
    #[default]
    Off,
    AskedBy(Slot),
    On,
    CountingIn,
}

/// Each machine speaks as the first of its slots.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Pause {
    decision: Decision,
    resumes_at: Duration,
}

impl Pause {
    /// What `speaker` would say to get a pause, or to be rid of one.
    pub fn word(&self, speaker: Slot, is_wanted: bool) -> PauseVote {
        match self.decision {
            _ if !is_wanted => PauseVote::Cancel,
            Decision::AskedBy(asker) if asker != speaker => PauseVote::Accept,
            _ => PauseVote::Ask,
        }
    }

    /// As the host, decides on what `speaker` said.
    pub fn hear(&mut self, now: Duration, speaker: Slot, word: PauseVote) {
        let decision = match (self.decision(now), word) {
            (Decision::AskedBy(asker), PauseVote::Ask | PauseVote::Accept) if asker != speaker => {
                Decision::On
            }
            (Decision::Off, PauseVote::Ask) => Decision::AskedBy(speaker),
            (Decision::AskedBy(_), PauseVote::Cancel) => Decision::Off,
            (Decision::On, PauseVote::Cancel) => Decision::CountingIn,
            (unchanged, _) => unchanged,
        };
        self.set(now, decision);
    }

    pub fn set(&mut self, now: Duration, decision: Decision) {
        if decision != self.decision {
            (self.decision, self.resumes_at) = (decision, now + COUNT_IN);
        }
    }

    pub fn decision(&self, now: Duration) -> Decision {
        match self.decision {
            Decision::CountingIn if now >= self.resumes_at => Decision::Off,
            decision => decision,
        }
    }

    pub fn stops_play(&self, now: Duration) -> bool {
        matches!(self.decision(now), Decision::On | Decision::CountingIn)
    }

    pub fn phase(&self, now: Duration) -> Phase {
        let pause_asked_by = match self.decision(now) {
            Decision::On => return Phase::Paused,
            Decision::CountingIn => {
                let left = self.resumes_at - now;
                return Phase::Resuming { left };
            }
            Decision::AskedBy(slot) => Some(slot),
            Decision::Off => None,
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
        let mut pause = Pause::default();
        pause.hear(NOW, Slot::FIRST, PauseVote::Ask);
        let acceptance = pause.word(Slot::SECOND, true);
        pause.hear(NOW, Slot::FIRST, PauseVote::Cancel);
        pause.hear(NOW, Slot::SECOND, acceptance);
        assert_eq!(pause.decision(NOW), Decision::Off);
    }

    #[test]
    fn one_player_alone_cannot_keep_a_match_paused() {
        let mut pause = Pause::default();
        pause.set(NOW, Decision::On);
        pause.hear(NOW, Slot::SECOND, PauseVote::Cancel);
        pause.hear(NOW, Slot::FIRST, PauseVote::Ask);
        assert_eq!(pause.decision(NOW), Decision::CountingIn);
        (0..2).for_each(|_| pause.hear(COUNT_IN, Slot::FIRST, PauseVote::Ask));
        assert_eq!(pause.decision(COUNT_IN), Decision::AskedBy(Slot::FIRST));
    }
}
