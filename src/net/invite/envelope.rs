//! Seals the packets of an invite's tunnel, so that only holders of the invite are heard.
//!
//! A packet is the sender's side, its name, a serial number, a signal as JSON or
//! nothing, and an HMAC of all that. It isn't secret: WebRTC needs its handshake to be authentic,
//! and does its own encryption.

use hmac::{Hmac, KeyInit, Mac};
use serde::{Deserialize, Serialize};
use sha2::Sha256;

use crate::net::invite_text::Key;
use crate::net::peer::{NumberedSignal, Side};
use crate::platform;

const TAG_BYTES: usize = 32;
/// In place of a side: the invite is taken. The name is then that of whoever is told so.
const TAKEN: u8 = 2;
pub type Name = [u8; 8];

/// What an authentic packet held.
#[derive(Debug, PartialEq, Eq)]
pub enum Letter {
    FromPeer {
        /// Whether it is newer than all before it. Only then does its source say where the peer is.
        is_newest: bool,
        /// Whether it is the first since the peer was restarted.
        is_new_run: bool,
        signal: Option<NumberedSignal>,
    },
    /// From someone who was sent the same invite, and came second.
    FromOther(Name),
    Taken,
}

/// Who is at the two ends, which outlasts a restart of either.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ends {
    name: Name,
    /// Counts this end's restarts. It is the upper half of a serial, so that none comes twice.
    run: u32,
    /// The first to be heard is the peer, even if others were sent the same invite.
    pub peer: Option<Name>,
}

impl Ends {
    pub fn draw() -> Self {
        Self {
            name: platform::random_bytes(),
            run: 0,
            peer: None,
        }
    }

    pub fn restarted(self) -> Self {
        let run = self.run.saturating_add(1);
        Self { run, ..self }
    }
}

pub struct Envelopes {
    mac: Hmac<Sha256>,
    side: Side,
    ends: Ends,
    sent: u32,
    newest_heard: u64,
}

impl Envelopes {
    pub fn new(key: &Key, side: Side, ends: Ends) -> Self {
        let mac = Hmac::new_from_slice(key).expect("HMAC takes a key of any length");
        Self {
            mac,
            side,
            ends,
            sent: 0,
            newest_heard: 0,
        }
    }

    pub fn ends(&self) -> Ends {
        self.ends
    }

    /// Lets the next to be heard be the peer.
    pub fn forget_peer(&mut self) {
        (self.ends.peer, self.newest_heard) = (None, 0);
    }

    pub fn seal(&mut self, signal: Option<&NumberedSignal>) -> Vec<u8> {
        self.sent = self.sent.saturating_add(1);
        let serial = u64::from(self.ends.run) << 32 | u64::from(self.sent);
        let json = signal
            .and_then(|signal| serde_json::to_vec(signal).ok())
            .unwrap_or_default();
        self.sign(self.side as u8, self.ends.name, serial, &json)
    }

    pub fn seal_taken(&self, to: Name) -> Vec<u8> {
        self.sign(TAKEN, to, 0, &[])
    }

    fn sign(&self, first_byte: u8, name: Name, serial: u64, json: &[u8]) -> Vec<u8> {
        let mut packet = [&[first_byte][..], &name, &serial.to_le_bytes(), json].concat();
        let tag = self.mac.clone().chain_update(&packet).finalize();
        packet.extend(tag.into_bytes());
        packet
    }

    pub fn open(&mut self, packet: &[u8]) -> Option<Letter> {
        let (body, tag) = packet.split_last_chunk::<TAG_BYTES>()?;
        self.mac.clone().chain_update(body).verify_slice(tag).ok()?;
        let (&side, rest) = body.split_first()?;
        let (&name, rest) = rest.split_first_chunk()?;
        let (&serial, json) = rest.split_first_chunk()?;
        if side == TAKEN {
            return (name == self.ends.name).then_some(Letter::Taken);
        }
        // Two homes often use the same private address, so our own packets do come back to us.
        if side == self.side as u8 {
            return None;
        }
        if *self.ends.peer.get_or_insert(name) != name {
            return Some(Letter::FromOther(name));
        }
        let (serial, newest) = (u64::from_le_bytes(serial), self.newest_heard);
        self.newest_heard = newest.max(serial);
        (serial >> 32 >= newest >> 32).then(|| Letter::FromPeer {
            is_newest: serial > newest,
            is_new_run: serial >> 32 > newest >> 32,
            signal: serde_json::from_slice(json).ok(),
        })
    }
}

#[cfg(test)]
mod tests {
    use verbena_signaling::protocol::Signal;

    use super::*;

    fn envelopes(key: u8, side: Side) -> Envelopes {
        Envelopes::new(&[key; 16], side, Ends::draw())
    }

    fn from_peer(is_newest: bool, is_new_run: bool, signal: Option<NumberedSignal>) -> Letter {
        Letter::FromPeer {
            is_newest,
            is_new_run,
            signal,
        }
    }

    #[test]
    fn only_the_first_other_holder_of_the_key_is_heard() {
        let (mut host, mut guest) = (envelopes(1, Side::Answerer), envelopes(1, Side::Caller));
        let signal = Some(NumberedSignal {
            dial: 1,
            step: Signal::Ring,
        });
        let packet = guest.seal(signal.as_ref());

        let own = host.seal(None);
        assert_eq!(host.open(&own), None);
        assert_eq!(host.open(&envelopes(2, Side::Caller).seal(None)), None);
        for at in 0..packet.len() {
            let mut altered = packet.clone();
            altered[at] ^= 1;
            assert_eq!(host.open(&altered), None);
            assert_eq!(host.open(&packet[..at]), None);
        }
        assert_eq!(
            host.open(&packet),
            Some(from_peer(true, false, signal.clone()))
        );
        assert_eq!(host.open(&packet), Some(from_peer(false, false, signal)));

        let mut second = envelopes(1, Side::Caller);
        let name = second.ends.name;
        assert_eq!(host.open(&second.seal(None)), Some(Letter::FromOther(name)));
        assert_eq!(second.open(&host.seal_taken(name)), Some(Letter::Taken));
        assert_eq!(guest.open(&host.seal_taken(name)), None);
    }

    #[test]
    fn a_restarted_peer_is_heard_and_its_earlier_run_no_longer() {
        let (mut host, mut guest) = (envelopes(1, Side::Answerer), envelopes(1, Side::Caller));
        host.open(&guest.seal(None));
        let mut again = Envelopes::new(&[1; 16], Side::Caller, guest.ends().restarted());
        assert_eq!(
            host.open(&again.seal(None)),
            Some(from_peer(true, true, None))
        );
        assert_eq!(host.open(&guest.seal(None)), None);
    }
}
