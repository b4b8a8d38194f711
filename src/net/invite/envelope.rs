//! Seals the packets of an invite's tunnel, so that only holders of the invite are heard.
//!
//! A packet is the sender's side, its name for this run, a serial number, a signal as JSON or
//! nothing, and an HMAC of all that. It isn't secret: WebRTC needs its handshake to be authentic,
//! and does its own encryption.

use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;

use crate::net::card::Key;
use crate::net::peer::{Side, Signal};
use crate::platform;

const TAG_BYTES: usize = 32;
type Name = [u8; 8];

/// What an authentic packet held.
#[derive(Debug, PartialEq, Eq)]
pub struct Letter {
    /// Whether it is newer than all before it. Only then does its source say where the peer is.
    pub is_newest: bool,
    pub signal: Option<Signal>,
}

pub struct Envelopes {
    mac: Hmac<Sha256>,
    side: Side,
    name: Name,
    sent: u64,
    /// The first to be heard is the peer, even if others were sent the same invite.
    peer: Option<Name>,
    newest_heard: u64,
}

impl Envelopes {
    pub fn new(key: &Key, side: Side) -> Self {
        let mac = Hmac::new_from_slice(key).expect("HMAC takes a key of any length");
        Self {
            mac,
            side,
            name: platform::random_bytes(),
            sent: 0,
            peer: None,
            newest_heard: 0,
        }
    }

    pub fn seal(&mut self, signal: Option<&Signal>) -> Vec<u8> {
        self.sent += 1;
        let json = signal
            .and_then(|signal| serde_json::to_vec(signal).ok())
            .unwrap_or_default();
        let mut packet = [
            &[self.side as u8][..],
            &self.name,
            &self.sent.to_le_bytes(),
            &json,
        ]
        .concat();
        packet.extend(
            self.mac
                .clone()
                .chain_update(&packet)
                .finalize()
                .into_bytes(),
        );
        packet
    }

    pub fn open(&mut self, packet: &[u8]) -> Option<Letter> {
        let (body, tag) = packet.split_last_chunk::<TAG_BYTES>()?;
        self.mac.clone().chain_update(body).verify_slice(tag).ok()?;
        let (&side, rest) = body.split_first()?;
        let (name, rest) = rest.split_first_chunk()?;
        let (&serial, json) = rest.split_first_chunk()?;
        // Two homes often use the same private address, so our own packets do come back to us.
        if side == self.side as u8 || self.peer.get_or_insert(*name) != name {
            return None;
        }
        let serial = u64::from_le_bytes(serial);
        let is_newest = serial > self.newest_heard;
        self.newest_heard = self.newest_heard.max(serial);
        Some(Letter {
            is_newest,
            signal: serde_json::from_slice(json).ok(),
        })
    }
}

#[cfg(test)]
mod tests {
    use verbena_signaling::protocol::Signal as Step;

    use super::*;

    #[test]
    fn only_the_first_other_holder_of_the_key_is_heard() {
        let mut host = Envelopes::new(&[1; 16], Side::Answerer);
        let mut guest = Envelopes::new(&[1; 16], Side::Caller);
        let signal = Signal {
            dial: 1,
            step: Step::Ring,
        };
        let packet = guest.seal(Some(&signal));

        let own = host.seal(None);
        assert_eq!(host.open(&own), None);
        assert_eq!(
            host.open(&Envelopes::new(&[2; 16], Side::Caller).seal(None)),
            None
        );
        for at in 0..packet.len() {
            let mut altered = packet.clone();
            altered[at] ^= 1;
            assert_eq!(host.open(&altered), None);
            assert_eq!(host.open(&packet[..at]), None);
        }
        assert_eq!(
            host.open(&packet),
            Some(Letter {
                is_newest: true,
                signal: Some(signal)
            })
        );
        assert!(!host.open(&packet).unwrap().is_newest);
        assert_eq!(
            host.open(&Envelopes::new(&[1; 16], Side::Caller).seal(None)),
            None
        );
    }
}
