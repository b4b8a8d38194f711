//! Random tokens, and the hashes under which they are kept.

use sha2::{Digest, Sha256};

use crate::protocol::Secret;

/// All that the server keeps of a token. Comparing these reveals nothing of the token by timing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct TokenHash(pub [u8; 32]);

impl TokenHash {
    pub fn of(token: &Secret) -> Self {
        Self(Sha256::digest(token.expose()).into())
    }

    /// A name for the token's holder, from which the token can't be worked out.
    pub fn public_id(&self) -> String {
        hex::encode(&Sha256::digest(self.0)[..16])
    }
}

/// A new token of 192 bits.
pub(crate) fn new_token() -> Secret {
    Secret::new(hex::encode(random::<24>()))
}

pub(crate) fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the system has a source of randomness");
    bytes
}
