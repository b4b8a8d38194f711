//! Proof of what a machine has computed.

use serde::{Deserialize, Serialize};

use crate::sim::Checksum;

/// A hash of the checksums of every frame so far. Two machines whose states differ for even one
/// frame have different trails from then on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::session) struct Trail(u64);

impl Trail {
    pub fn starting_at(checksum: Checksum) -> Self {
        Self(checksum.0)
    }

    pub fn then(self, checksum: Checksum) -> Self {
        Self(Checksum::of(bytemuck::bytes_of(&[self.0, checksum.0])).0)
    }

    /// Enough for a packet, since the next one checks again.
    pub fn short(self) -> [u8; 4] {
        (self.0 as u32).to_le_bytes()
    }
}
