//! A match's seed by commit and reveal, so that in a duel neither side can choose it.
//!
//! The host publishes the hash of its share. Each guest sends a share when it is ready, and the
//! seed is the hash of them all.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::platform;
use crate::sim::Rng;

pub(super) type Share = [u8; 16];

/// The hash of the host's share. It also names what a guest is ready for: the host takes a new
/// share whenever everyone has to be ready again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Commitment([u8; 32]);

impl Commitment {
    pub fn to(share: &Share) -> Self {
        Self(Sha256::digest(share).into())
    }
}

/// The seed that these shares make. The host's is the first.
pub(super) fn of(shares: &[Share]) -> u64 {
    bytemuck::pod_read_unaligned(&Sha256::digest(shares.concat())[..8])
}

/// What a guest has agreed to.
#[derive(Clone, Copy)]
pub(super) struct Consent {
    pub commitment: Commitment,
    pub share: Share,
}

impl Consent {
    /// Whether `seed` was made fairly, from one share for each of `machines`.
    pub fn covers(&self, seed: u64, shares: &[Share], machines: usize) -> bool {
        shares.first().map(Commitment::to) == Some(self.commitment)
            && shares.contains(&self.share)
            && shares.len() == machines
            && of(shares) == seed
    }
}

/// The source of shares and keys: the system's, or in a simulation one that a seed repeats.
pub(super) struct Entropy(Option<Rng>);

impl Entropy {
    pub fn new(seed: Option<u64>) -> Self {
        Self(seed.map(Rng::new))
    }

    pub fn bytes(&mut self) -> [u8; 16] {
        match &mut self.0 {
            Some(rng) => bytemuck::cast([rng.next_u64(), rng.next_u64()]),
            None => platform::random_bytes(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_host_cannot_choose_the_seed() {
        let (hosts, guests, other) = ([7; 16], [1; 16], [8; 16]);
        let consent = Consent {
            commitment: Commitment::to(&hosts),
            share: guests,
        };
        let is_fair = |shares: &[Share]| consent.covers(of(shares), shares, 2);
        assert!(is_fair(&[hosts, guests]));
        assert_ne!(of(&[hosts, guests]), of(&[hosts, other]));
        assert!(!is_fair(&[other, guests]));
        assert!(!is_fair(&[hosts, other]));
        assert!(!is_fair(&[hosts, guests, other]));
        assert!(!consent.covers(5, &[hosts, guests], 2));
    }
}
