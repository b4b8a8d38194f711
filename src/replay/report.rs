//! What each player keeps of a live desync: enough for someone else to find its cause.

use serde::{Deserialize, Serialize};

use super::format::Writer;
use super::library::create_dated;
use super::{Difference, MatchLog, differences, state_at};
use crate::platform::{self, Folder, StorageError};
use crate::sim::Seat;

/// One machine's account of the frame in dispute.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Witness {
    /// Its version of Verbena.
    pub version: String,
    /// Its system and processor.
    pub platform: String,
    /// Its state's bytes, or none if they never arrived.
    pub state: Vec<u8>,
}

impl Witness {
    /// This build, with this state.
    pub fn here(state: Vec<u8>) -> Self {
        Self {
            version: env!("CARGO_PKG_VERSION").into(),
            platform: platform::name(),
            state,
        }
    }
}

/// A desync, as one of the two machines that disagreed saw it. Its file is also a replay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// The match, which may stop before or after `frame`.
    pub log: MatchLog,
    /// The first frame at which the states were found to differ.
    pub frame: u32,
    /// Who wrote this: the host is `First` and the guest `Second`, whichever slots they played.
    pub seat: Seat,
    /// The host's account and the guest's.
    pub witnesses: [Witness; 2],
}

impl Report {
    /// The fields that differ, with the host's value first; none if a state never arrived.
    pub fn differences(&self) -> Vec<Difference> {
        match self.witnesses.each_ref().map(|witness| &witness.state[..]) {
            [[], _] | [_, []] => Vec::new(),
            [first, second] => differences(&self.log.setup().start(), first, second),
        }
    }

    /// The writer's own account.
    pub fn own(&self) -> &Witness {
        &self.witnesses[self.seat.index()]
    }

    /// Whether this build, playing the recorded inputs, arrives at `witness`'s state; `None` if
    /// the inputs or the state are missing. The side that it doesn't reach is the suspect.
    pub fn reproduces(&self, witness: &Witness) -> Option<bool> {
        let played = state_at(&self.log, self.frame)?;
        (!witness.state.is_empty()).then(|| played.bytes() == witness.state)
    }

    /// The bytes of the report's file.
    pub fn encode(&self, unix_seconds: u64) -> Vec<u8> {
        Writer::report(self, unix_seconds)
    }

    /// Writes a new file in `folder`, and says where it is.
    pub fn save(&self, folder: &dyn Folder) -> Result<String, StorageError> {
        let (game, now) = (self.log.setup().game(), platform::unix_seconds());
        let name = create_dated(folder, ("desync-", ".report"), game, now, &self.encode(now))?;
        Ok(folder.locate(&name))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::MemoryFolder;
    use crate::replay::{Ending, Replay, samples};
    use crate::sim::GameId;

    fn report() -> Report {
        report_of(samples::bot_match(GameId::MoleHole, 4, 100))
    }

    fn report_of(honest: MatchLog) -> Report {
        let (mut log, damaged) = samples::faulty(&honest, 70);
        log.end(Ending::Desync);
        let sound = state_at(&honest, 70).unwrap().bytes().to_vec();
        Report {
            log,
            frame: 70,
            seat: Seat::Second,
            witnesses: [sound, damaged].map(Witness::here),
        }
    }

    #[test]
    fn a_saved_report_reads_back_and_points_at_the_faulty_side() {
        let (folder, report) = (MemoryFolder::default(), report());
        let name = report.save(&folder).unwrap();
        assert_eq!(
            Replay::load(&folder, &name).unwrap().report(),
            Some(&report)
        );
        assert_eq!(report.differences().len(), 1);
        let verdicts = report.witnesses.each_ref().map(|it| report.reproduces(it));
        assert_eq!(verdicts, [Some(true), Some(false)]);
    }

    #[test]
    fn a_report_of_any_game_and_size_names_the_field_and_the_faulty_side() {
        for setup in samples::setups(4) {
            let report = report_of(samples::bot_match_of(setup, 100));
            let read = Replay::from_bytes(&report.encode(0)).unwrap();
            let read = read.report().unwrap();
            assert!(matches!(&read.differences()[..], [one] if !one.path.starts_with('(')));
            let verdicts = read.witnesses.each_ref().map(|it| read.reproduces(it));
            assert_eq!(verdicts, [Some(true), Some(false)]);
        }
    }

    #[test]
    fn whatever_a_peer_says_of_itself_can_be_saved() {
        let mut report = report();
        report.witnesses[0] = Witness {
            version: "9".repeat(100_000),
            platform: "\x1b[2Jodd".into(),
            state: vec![7; 100_000],
        };
        let read = Replay::from_bytes(&report.encode(0)).unwrap();
        let read = read.report().unwrap();
        assert_eq!(read.witnesses[0].platform, "[2Jodd");
        assert_eq!(read.differences()[0].path, "(size)");

        report.witnesses[0] = Witness::default();
        assert_eq!(report.differences(), []);
        assert_eq!(report.reproduces(&report.witnesses[0]), None);
    }
}
