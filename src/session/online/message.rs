//! What two players say to each other reliably and in order. The variants' order is the protocol.

use serde::{Deserialize, Serialize};

use super::pause::Word;
use crate::session::programme::WireProgramme;
use crate::session::rollback::Trail;
use crate::sim::Checksum;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum Message {
    Hello { name: String },
    Chat(String),
    Bye,
    Agreeing(Agreeing),
    Playing(Playing),
}

/// Between matches.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum Agreeing {
    /// Replaces any proposal with a lower number. The host's wins a tie.
    Propose {
        number: u32,
        programme: WireProgramme,
    },
    Ready {
        number: u32,
    },
    /// From the host, once both are ready: what is played, and the hash of its half of the seed.
    Begin {
        number: u32,
        programme: WireProgramme,
        leg: u8,
        commitment: [u8; 32],
    },
    /// The guest's half of the seed, and then the host's.
    SeedHalf([u8; 16]),
}

/// During a match.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum Playing {
    Pause(Word),
    /// The sender gives up, and sends no input from this frame on.
    Forfeit {
        frame: u32,
    },
    /// The sender has confirmed the last frame.
    Result {
        frames: u32,
        trail: Trail,
    },
    /// The states have diverged: these are the sender's recent checksums.
    Checksums {
        first_frame: u32,
        checksums: Vec<Checksum>,
    },
    /// The sender's state in the first frame that differs.
    State(Vec<u8>),
}
