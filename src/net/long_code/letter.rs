//! What a host and a visitor say through brokers, sealed with XChaCha20-Poly1305.
//!
//! A sealed letter is a random nonce and then a padded ciphertext, so a broker sees only its rough
//! size. The order of the variants is the protocol, and a knock and its refusal never change.

use chacha20poly1305::aead::{Aead, Payload};
use chacha20poly1305::{KeyInit, XChaCha20Poly1305};
use serde::{Deserialize, Serialize};
use verbena_signaling::protocol::IceServers;

use crate::net::peer::{NumberedSignal, Side};
use crate::platform;

/// Lengths are rounded up to this, so that they say little about the addresses inside.
const PADDING_BYTES: usize = 64;
const NONCE_BYTES: usize = 24;

/// Names one visit. It starts with [`PASS_BYTES`] that are the same in all visits of one player.
pub type VisitorId = [u8; 16];
pub const PASS_BYTES: usize = 8;
/// Drawn by the host in answer to a knock. A letter that has it can't be from an earlier visit.
pub type VisitToken = [u8; 8];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Letter {
    /// Whom it is from, or for.
    pub visitor: VisitorId,
    /// Counts its sender's letters, so that a copy or a replay is known without any clock.
    pub serial: u32,
    pub content: Content,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Content {
    Knock {
        version: String,
        watches: bool,
    },
    Refusal(Refusal),
    Welcome {
        ticket: VisitToken,
        ice: IceServers,
    },
    /// With none it claims a place, or grants one.
    Signals {
        ticket: VisitToken,
        signals: Vec<NumberedSignal>,
    },
    /// The visitor gives up before any link.
    Leave,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    /// The host has this one.
    Version(String),
    Full {
        can_watch: bool,
    },
    WatchingOff,
    SpectatorsFull,
}

/// The serials that have come from one sender. One broker's letter may overtake another's.
#[derive(Default)]
pub struct Serials {
    newest: u32,
    /// Bit N is set if the Nth before the newest has come.
    seen: u64,
}

impl Serials {
    /// Notes `serial`, and says whether it is neither known nor too old to tell.
    pub fn is_new(&mut self, serial: u32) -> bool {
        let ahead = serial.saturating_sub(self.newest);
        self.seen = self.seen.checked_shl(ahead).unwrap_or(0);
        self.newest += ahead;
        let bit = 1_u64.checked_shl(self.newest - serial).unwrap_or(0);
        let is_new = bit & !self.seen != 0;
        self.seen |= bit;
        is_new
    }
}

pub struct Seal {
    cipher: XChaCha20Poly1305,
    side: Side,
}

impl Seal {
    pub fn new(key: &[u8; 32], side: Side) -> Self {
        Self {
            cipher: XChaCha20Poly1305::new(key.into()),
            side,
        }
    }

    pub fn close(&self, letter: &Letter) -> Vec<u8> {
        let mut plain = postcard::to_stdvec(letter).expect("our own types always serialize");
        plain.resize(plain.len().next_multiple_of(PADDING_BYTES), 0);
        let nonce: [u8; NONCE_BYTES] = platform::random_bytes();
        let sealed = self
            .cipher
            .encrypt(&nonce.into(), payload(&plain, self.side == Side::Answerer));
        [&nonce[..], &sealed.expect("a letter is small")].concat()
    }

    /// The letter, if the other side sealed it and nobody has altered it.
    pub fn open(&self, bytes: &[u8]) -> Option<Letter> {
        let (nonce, sealed) = bytes.split_first_chunk::<NONCE_BYTES>()?;
        let plain = self
            .cipher
            .decrypt(nonce.into(), payload(sealed, self.side == Side::Caller));
        postcard::from_bytes(&plain.ok()?).ok()
    }
}

/// The seal covers the direction, so that nobody can be handed their own letter.
fn payload(msg: &[u8], is_from_host: bool) -> Payload<'_, 'static> {
    let aad: &[u8] = if is_from_host { b"host" } else { b"visitor" };
    Payload { msg, aad }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_serial_is_new_once_even_if_it_comes_late() {
        let mut serials = Serials::default();
        let taken =
            [2, 1, 2, 1, 3, 100, 3, 37, 36, u32::MAX, 100].map(|n| serials.is_new(n).then_some(n));
        assert!(taken.into_iter().flatten().eq([2, 1, 3, 100, 37, u32::MAX]));
    }

    #[test]
    fn only_the_other_side_with_the_key_opens_an_unaltered_letter() {
        let (host, visitor) = (
            Seal::new(&[1; 32], Side::Answerer),
            Seal::new(&[1; 32], Side::Caller),
        );
        let letter = Letter {
            visitor: [7; 16],
            serial: 1,
            content: Content::Leave,
        };
        let sealed = visitor.close(&letter);
        assert_ne!(sealed, visitor.close(&letter));
        assert_eq!(host.open(&sealed), Some(letter));
        assert_eq!(visitor.open(&sealed), None);
        assert_eq!(Seal::new(&[2; 32], Side::Answerer).open(&sealed), None);
        for at in 0..sealed.len() {
            let mut altered = sealed.clone();
            altered[at] ^= 1;
            assert_eq!(host.open(&altered), None);
            assert_eq!(host.open(&sealed[..at]), None);
        }
    }
}
