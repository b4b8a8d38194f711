//! Plays a log again, and compares the result with what was recorded.

use super::{CHUNK_FRAMES, Ending, MatchLog};
use crate::sim::{Checksum, PerSlot, Simulation};

/// How a recording differs from what this build makes of its inputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Mismatch {
    /// The states differ, since some frame of the second that ends here.
    #[error("at frame {frame} the recorded checksum is {recorded}, but its inputs give {played}")]
    Checksum {
        /// The first frame whose recorded checksum is wrong.
        frame: u32,
        /// What the recording says.
        recorded: Checksum,
        /// What this build computes.
        played: Checksum,
    },
    /// The final scores differ.
    #[error("the recorded scores are {recorded:?}, but its inputs give {played:?}")]
    Scores {
        /// What the recording says.
        recorded: [i32; 2],
        /// What this build computes.
        played: [i32; 2],
    },
    /// It claims to be played out, and isn't.
    #[error("it is recorded as played to the end, but its inputs don't finish the match")]
    Unfinished,
    /// The final scores of a match for three or four differ.
    #[error("the recorded scores are {recorded:?}, but its inputs give {played:?}")]
    SlotScores {
        /// What the recording says.
        recorded: PerSlot<i32>,
        /// What this build computes.
        played: PerSlot<i32>,
    },
}

/// Plays `log` again, compares every checksum, and gives the last state.
pub fn verify(log: &MatchLog) -> Result<Simulation, Mismatch> {
    let mut simulation = log.setup().start();
    for &recorded in log.checksums() {
        let chunk = log
            .inputs_from(simulation.frame())
            .take(CHUNK_FRAMES as usize);
        chunk.for_each(|inputs| simulation.step_slots(&inputs));
        let (frame, played) = (simulation.frame(), simulation.checksum());
        if played != recorded {
            return Err(Mismatch::Checksum {
                frame,
                recorded,
                played,
            });
        }
    }
    if log.ending() == Some(Ending::Played) && simulation.outcome().is_none() {
        return Err(Mismatch::Unfinished);
    }
    Ok(simulation)
}

/// What this build makes of the first `frame` frames of `log`, if it has that many.
pub fn state_at(log: &MatchLog, frame: u32) -> Option<Simulation> {
    let mut simulation = log.setup().start();
    while simulation.frame() < frame {
        simulation.step_slots(&log.slot_inputs(simulation.frame())?);
    }
    Some(simulation)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::replay::samples;
    use crate::sim::GameId;

    #[test]
    fn an_honest_log_verifies_to_its_last_checksum() {
        let log = samples::bot_match(GameId::MoleHole, 1, 200);
        let last = verify(&log).unwrap();
        assert_eq!((last.frame(), last.checksum()), (200, log.checksums()[3]));
        assert_eq!(state_at(&log, 200).unwrap().bytes(), last.bytes());
        assert!(state_at(&log, 201).is_none());
    }

    #[test]
    fn a_wrong_state_is_found_within_its_second() {
        let (log, _) = samples::faulty(&samples::bot_match(GameId::MoleHole, 1, 200), 70);
        let found = verify(&log).unwrap_err();
        assert!(matches!(found, Mismatch::Checksum { frame: 120, .. }));
    }

    #[test]
    fn a_false_claim_to_be_finished_is_found() {
        let mut log = samples::prefix(&samples::bot_match(GameId::MoleHole, 1, 90), 90);
        log.end(Ending::Played);
        assert_eq!(verify(&log).unwrap_err(), Mismatch::Unfinished);
    }
}
