//! What the runner can find wrong with a match.

use crate::replay::{Difference, differences};
use crate::sim::Simulation;

/// Why a test match failed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    Desync(Desync),
    /// Anything else, in words: a panic, a stall, or a false alarm.
    Broken {
        frame: u32,
        problem: String,
    },
}

/// Two accounts of one frame that should have been the same.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Desync {
    pub frame: u32,
    pub between: Between,
    pub states: [Vec<u8>; 2],
    pub fields: Vec<Difference>,
}

/// Whose accounts a [`Desync`] compares, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Between {
    /// Two machines, each named by its first slot.
    Peers([usize; 2]),
    /// What was first confirmed, and what the same or another machine confirmed later.
    TakenBack,
    PlainAndPeers,
    PlainAndPanicked,
    PlainAndSyncTest,
}

impl Between {
    pub fn words(self) -> String {
        let words = match self {
            Self::Peers([one, other]) => return format!("seat {one} against seat {other}"),
            Self::TakenBack => "a confirmed frame against the one that took it back",
            Self::PlainAndPeers => "a plain run against both peers",
            Self::PlainAndPanicked => "a plain run against a peer that then panicked",
            Self::PlainAndSyncTest => "a plain run against ggrs's SyncTest",
        };
        words.into()
    }

    /// Fails unless the two have the same inputs and the same state.
    pub fn compare(self, left: &Simulation, right: &Simulation) -> Result<(), Finding> {
        if left.bytes() == right.bytes() && left.slot_inputs() == right.slot_inputs() {
            return Ok(());
        }
        let mut fields = Difference::of_inputs([&left.slot_inputs(), &right.slot_inputs()]);
        fields.extend(differences(left, left.bytes(), right.bytes()));
        Err(Finding::Desync(Desync {
            frame: left.frame(),
            between: self,
            states: [left, right].map(|side| side.bytes().to_vec()),
            fields,
        }))
    }
}
