//! After a desync, the peers swap checksums to find the first frame that differs, and then their
//! states in that frame, so that each can save a report that explains it.

use std::time::Duration;

use super::message::Playing;
use crate::platform::Folder;
use crate::replay::{MatchLog, Report, Witness};
use crate::session::connection::Connection;
use crate::session::{Notice, Rollback};
use crate::sim::{Checksum, Seat, Simulation};

/// After this long a report is saved without the rival's state.
const PATIENCE: Duration = Duration::from_secs(5);

pub(super) struct Inquest {
    deadline: Duration,
    /// Our first frame that is known to differ.
    first: Option<Simulation>,
    rival_state: Option<Vec<u8>>,
}

impl Inquest {
    pub fn open(now: Duration, rollback: &Rollback) -> (Self, Playing) {
        let message = Playing::Checksums {
            first_frame: rollback.history().next().map_or(0, Simulation::frame),
            checksums: rollback.history().map(Simulation::checksum).collect(),
        };
        (
            Self {
                deadline: now + PATIENCE,
                first: None,
                rival_state: None,
            },
            message,
        )
    }

    /// Finds the first frame that differs from the rival's, once, and gives our state in it.
    pub fn compare(
        &mut self,
        rollback: &Rollback,
        first_frame: u32,
        theirs: &[Checksum],
    ) -> Option<Playing> {
        if self.first.is_some() {
            return None;
        }
        let differs = |ours: &&Simulation| {
            let theirs = ours
                .frame()
                .checked_sub(first_frame)
                .and_then(|index| theirs.get(index as usize));
            theirs.is_some_and(|&theirs| theirs != ours.checksum())
        };
        let first = rollback
            .history()
            .find(differs)
            .unwrap_or(rollback.confirmed());
        Some(Playing::State(
            self.first.insert(first.clone()).bytes().to_vec(),
        ))
    }

    pub fn hear_state(&mut self, state: Vec<u8>) {
        self.rival_state = Some(state);
    }

    pub fn is_done(&self, now: Duration) -> bool {
        self.rival_state.is_some() || now >= self.deadline
    }

    /// Saves the report, and says what it found.
    pub fn close(
        &self,
        log: &MatchLog,
        seat: Seat,
        rollback: &Rollback,
        connection: &Connection,
        folder: &dyn Folder,
    ) -> Notice {
        let ours = self.first.as_ref().unwrap_or(rollback.confirmed());
        let (version, platform) = connection.peer_build();
        let theirs = Witness {
            version: version.to_owned(),
            platform: platform.to_owned(),
            state: self.rival_state.clone().unwrap_or_default(),
        };
        let mut witnesses = [Witness::here(ours.bytes().to_vec()), theirs];
        witnesses.swap(0, seat.index());
        let report = Report {
            log: log.clone(),
            frame: ours.frame(),
            seat,
            witnesses,
        };
        Notice::Desync {
            game: log.setup().game(),
            frame: report.frame,
            fields: report
                .differences()
                .into_iter()
                .map(|difference| difference.path)
                .collect(),
            report: (report.save(folder)).map_err(|error| error.to_string()),
        }
    }
}
