//! Relay passwords and nonces. Both are derived from one secret of this process, so that a
//! stranger's packets make the server remember nothing.

use std::net::SocketAddr;

use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;
use stun::integrity::MessageIntegrity;

use crate::{common::token::random, protocol::SeatId, rooms::SeatKey};

pub(super) const REALM: &str = "verbena";

pub(super) struct Signer(Hmac<Sha256>);

impl Signer {
    pub fn new() -> Self {
        Self(Hmac::new_from_slice(&random::<32>()).expect("HMAC takes a key of any length"))
    }

    fn sign(&self, text: &str, length_bytes: usize) -> String {
        let signature = self.0.clone().chain_update(text).finalize();
        hex::encode(&signature.into_bytes()[..length_bytes])
    }

    /// The user name and password of `seat`. They have no expiry: the relay asks the room.
    pub fn credentials(&self, seat: SeatKey) -> (String, String) {
        let username = format!("{}.{}.{}", seat.code, seat.room_serial, seat.seat.0);
        let password = self.sign(&format!("password of {username}"), 16);
        (username, password)
    }

    /// The seat that `username` names, and the key that its requests must be signed with.
    pub fn identify(&self, username: &[u8]) -> Option<(SeatKey, MessageIntegrity)> {
        let mut parts = str::from_utf8(username).ok()?.split('.');
        let seat = SeatKey {
            code: parts.next()?.parse().ok()?,
            room_serial: parts.next()?.parse().ok()?,
            seat: SeatId(parts.next()?.parse().ok()?),
        };
        let (username, password) = self.credentials(seat);
        let key = MessageIntegrity::new_long_term_integrity(username, REALM.into(), password);
        Some((seat, key))
    }

    /// A request with this nonce proves that its sender receives at `address`. That is what makes
    /// it safe to relay there.
    pub fn nonce(&self, address: SocketAddr) -> String {
        self.sign(&format!("nonce of {address}"), 8)
    }
}
