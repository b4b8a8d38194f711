//! What was tried for a link that never opened, and what would help.

use std::fmt;

/// How one way through a router went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TryResult {
    /// It isn't set up, or doesn't apply here.
    #[default]
    Untried,
    /// It gave no address.
    Failed,
    /// It gave an address, which was offered to the peer.
    Worked,
}

/// This side's ways through its router. It displays as sentences in English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tried {
    /// Asking a STUN server for the public address.
    pub stun: TryResult,
    /// Asking the router for a port.
    pub port_mapping: TryResult,
    /// Asking a TURN server for a relay.
    pub relay: TryResult,
    /// Whether the peer offered any address beyond its own network.
    pub peer_had_public_address: bool,
}

/// The likeliest cause, which says what to change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    /// No STUN server is named.
    NameStun,
    /// No answer came from STUN, most likely since UDP is blocked.
    UnblockHere,
    /// The same at the other end.
    UnblockThere,
    /// The relay is down, or refuses the account.
    MendRelay,
    /// Both have UDP, so a router is strict.
    OpenRouter,
}

impl Tried {
    /// What would help.
    pub fn remedy(&self) -> Remedy {
        match (self.stun, self.relay) {
            (TryResult::Untried, _) => Remedy::NameStun,
            (TryResult::Failed, _) => Remedy::UnblockHere,
            _ if !self.peer_had_public_address => Remedy::UnblockThere,
            (_, TryResult::Failed) => Remedy::MendRelay,
            _ => Remedy::OpenRouter,
        }
    }
}

impl fmt::Display for Tried {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let word = |result: TryResult, words: [&'static str; 3]| words[result as usize];
        let stun = word(self.stun, ["none is named", "no answer", "found"]);
        let port = word(self.port_mapping, ["not asked", "none given", "given"]);
        let relay = word(self.relay, ["none is named", "none given", "given"]);
        let remedy = match self.remedy() {
            Remedy::NameStun => "Between two homes, name a STUN server with --stun",
            Remedy::UnblockHere => {
                "This network blocks UDP, or that STUN server is down: try another"
            }
            Remedy::UnblockThere => {
                "The other side found no public address, as when a network blocks UDP: they could try another"
            }
            Remedy::MendRelay => "Check the relay's address, name and password",
            Remedy::OpenRouter => {
                "A router is strict: turn on UPnP in either, or have the host name a relay with --turn"
            }
        };
        write!(
            f,
            "Tried: local addresses, the public address by STUN ({stun}), a port from the router \
             ({port}) and a relay ({relay}). {remedy}, or meet on a server that forwards"
        )
    }
}
