//! After a desync, the host and the guest swap checksums to find the first frame that differs, and
//! then their states in that frame, so that each can save a report that explains it.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Notice;
use super::connection::Greeting;
use super::rollback::Rollback;
use crate::platform::Folder;
use crate::replay::{Ending, MatchLog, Report, Witness};
use crate::sim::{Checksum, Seat, Simulation};

/// After this long a report is saved without the peer's state.
const PATIENCE: Duration = Duration::from_secs(5);

/// What each side sends, in this order.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum Evidence {
    Checksums {
        first_frame: u32,
        checksums: Vec<Checksum>,
    },
    /// The sender's state in the first frame that differs.
    State(Vec<u8>),
}

/// It has its own copy of the match, which a party goes on playing.
pub(super) struct DesyncExchange {
    deadline: Duration,
    log: MatchLog,
    /// The recent confirmed frames before `suspect`, until the peer's checksums have come.
    earlier: Option<Vec<Simulation>>,
    /// The first frame that is known to differ, or else the newest.
    suspect: Simulation,
    peer_state: Option<Vec<u8>>,
}

impl DesyncExchange {
    pub fn open(now: Duration, rollback: &Rollback) -> (Box<Self>, Evidence) {
        let evidence = Evidence::Checksums {
            first_frame: rollback.history().next().map_or(0, Simulation::frame),
            checksums: rollback.history().map(Simulation::checksum).collect(),
        };
        let mut log = rollback.log().clone();
        log.end(Ending::Desync);
        let exchange = Self {
            deadline: now + PATIENCE,
            log,
            earlier: Some(rollback.history().cloned().collect()),
            suspect: rollback.confirmed().clone(),
            peer_state: None,
        };
        (Box::new(exchange), evidence)
    }

    /// Takes the peer's evidence, and gives any answer.
    pub fn hear(&mut self, evidence: Evidence) -> Option<Evidence> {
        match evidence {
            Evidence::Checksums {
                first_frame,
                checksums,
            } => {
                let differs = |ours: &Simulation| {
                    let place = ours.frame().checked_sub(first_frame);
                    let theirs = place.and_then(|place| checksums.get(place as usize));
                    theirs.is_some_and(|&theirs| theirs != ours.checksum())
                };
                if let Some(first) = self.earlier.take()?.into_iter().find(differs) {
                    self.suspect = first;
                }
                Some(Evidence::State(self.suspect.bytes().to_vec()))
            }
            Evidence::State(state) => {
                self.peer_state = Some(state);
                None
            }
        }
    }

    pub fn is_done(&self, now: Duration) -> bool {
        self.peer_state.is_some() || now >= self.deadline
    }

    /// Saves the report, in which the host is the first witness, and says what it found.
    pub fn close(self, witness: Seat, peer: &Greeting, folder: &dyn Folder) -> Notice {
        let (version, platform) = peer.build();
        let theirs = Witness {
            version: version.to_owned(),
            platform: platform.to_owned(),
            state: self.peer_state.unwrap_or_default(),
        };
        let mut witnesses = [Witness::here(self.suspect.bytes().to_vec()), theirs];
        witnesses.swap(0, witness.index());
        let report = Report {
            log: self.log,
            frame: self.suspect.frame(),
            seat: witness,
            witnesses,
        };
        let differences = report.differences().into_iter();
        Notice::Desync {
            game: report.log.setup().game(),
            frame: report.frame,
            fields: differences.map(|difference| difference.path).collect(),
            report: report.save(folder).map_err(|error| error.to_string()),
        }
    }
}
