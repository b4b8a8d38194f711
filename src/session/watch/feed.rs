//! What a host tells a spectator, reliably and in order. The variants' order is the protocol.

use serde::{Deserialize, Serialize};

use crate::replay::Ending;
use crate::session::packing::PackedInputs;
use crate::session::programme::WireProgramme;
use crate::sim::{Checksum, Outcome};

/// The most stretches in one message, which keeps the noisiest within a link's limit.
pub(super) const MAX_STRETCHES: usize = 16;

#[derive(Serialize, Deserialize)]
pub(super) enum Feed {
    /// A match has begun, after these earlier ones of its programme.
    Match {
        programme: WireProgramme,
        earlier: Vec<EarlierMatch>,
        names: [String; 2],
        seed: u64,
    },
    Frames(Vec<Stretch>),
    End(Ending),
    Bye,
}

/// Up to one chunk of frames, and the checksum after the last.
#[derive(Serialize, Deserialize)]
pub(super) struct Stretch {
    pub inputs: [PackedInputs; 2],
    pub checksum: Checksum,
}

/// A result, for the standings of a spectator who joins during a cup.
#[derive(Serialize, Deserialize)]
pub(super) struct EarlierMatch {
    pub frames: u32,
    pub scores: [i32; 2],
    pub outcome: Outcome,
    pub ending: Ending,
    pub checksum: Checksum,
}
