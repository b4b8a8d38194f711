//! One address at which a peer might be reached.
//!
//! matchbox stops listening for candidates at the first that WebRTC refuses, so each is read into
//! checked fields and written anew.

use std::net::{IpAddr, SocketAddr};

use serde::Deserialize;
use serde_json::json;

/// A real candidate is about 200 bytes.
const MAX_CANDIDATE_BYTES: usize = 1024;
/// The highest that ICE gives to an address learnt from outside.
const MAPPED_PRIORITY: u32 = (101 << 24) - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// An address of the machine itself.
    Local,
    /// Its address as seen from beyond its router.
    Public,
    Relayed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidate {
    foundation: String,
    priority: u32,
    /// An IP address, or the multicast DNS name behind which a browser hides one.
    address: String,
    port: u16,
    pub kind: Kind,
}

impl Candidate {
    /// The UDP candidate in `json`, if it has one that is sound.
    pub fn read(json: &str) -> Option<Self> {
        #[derive(Deserialize)]
        struct Init {
            candidate: String,
        }
        if json.len() > MAX_CANDIDATE_BYTES {
            return None;
        }
        let Init { candidate } = serde_json::from_str(json).ok()?;
        let fields: Vec<&str> = candidate.strip_prefix("candidate:")?.split(' ').collect();
        let [
            foundation,
            "1",
            transport,
            priority,
            address,
            port,
            "typ",
            kind,
            ..,
        ] = fields[..]
        else {
            return None;
        };
        let kind = match kind {
            "host" => Kind::Local,
            "srflx" | "prflx" => Kind::Public,
            "relay" => Kind::Relayed,
            _ => return None,
        };
        let reachable = match address.parse::<IpAddr>() {
            Ok(ip) => !ip.is_unspecified() && !ip.is_multicast(),
            Err(_) => kind == Kind::Local && is_hidden_address(address),
        };
        let named = (1..=32).contains(&foundation.len())
            && foundation.bytes().all(|b| b.is_ascii_alphanumeric());
        (reachable && named && transport.eq_ignore_ascii_case("udp")).then_some(Self {
            foundation: foundation.into(),
            priority: priority.parse().ok()?,
            address: address.into(),
            port: port.parse().ok().filter(|&port| port != 0)?,
            kind,
        })
    }

    /// The port that a router has given.
    pub fn mapped(address: SocketAddr) -> Self {
        Self {
            foundation: "mapped".into(),
            priority: MAPPED_PRIORITY,
            address: address.ip().to_string(),
            port: address.port(),
            kind: Kind::Public,
        }
    }

    /// `None` if a browser hides it.
    pub fn socket_address(&self) -> Option<SocketAddr> {
        Some(SocketAddr::new(self.address.parse().ok()?, self.port))
    }

    /// As it is sent to a peer, who reads no more than this.
    pub fn for_peer(&self) -> String {
        json!({"candidate": self.line()}).to_string()
    }

    /// As matchbox takes it.
    pub fn for_webrtc(&self) -> String {
        let related = match self.kind {
            Kind::Local => "",
            _ => " raddr 0.0.0.0 rport 0",
        };
        json!({"candidate": self.line() + related, "sdpMid": "0", "sdpMLineIndex": 0}).to_string()
    }

    fn line(&self) -> String {
        let Self {
            foundation,
            priority,
            address,
            port,
            kind,
        } = self;
        let kind = match kind {
            Kind::Local => "host",
            Kind::Public => "srflx",
            Kind::Relayed => "relay",
        };
        format!("candidate:{foundation} 1 udp {priority} {address} {port} typ {kind}")
    }
}

fn is_hidden_address(address: &str) -> bool {
    address.strip_suffix(".local").is_some_and(|name| {
        (1..=63).contains(&name.len())
            && name.bytes().all(|b| b.is_ascii_alphanumeric() || b == b'-')
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::net::peer::signal::tests::candidate;

    #[test]
    fn only_sound_udp_candidates_pass() {
        for good in [
            "candidate:1 1 udp 2130706431 192.168.1.2 5000 typ host",
            "candidate:1 1 UDP 2130706431 2001:db8::1 5000 typ host generation 0",
            "candidate:1 1 udp 2113937151 0c7f-41aa.local 5000 typ host",
            "candidate:9 1 udp 16777215 203.0.113.9 5000 typ relay raddr 10.0.0.1 rport 9",
        ] {
            let read = Candidate::read(&candidate(good)).expect(good);
            assert_eq!(Candidate::read(&read.for_peer()), Some(read));
        }
        for bad in [
            "",
            "candidate:1 1 tcp 1 192.168.1.2 9 typ host tcptype active",
            "candidate:1 1 udp 1 example.org 5000 typ host",
            "candidate:1 1 udp 1 224.0.0.1 5000 typ host",
            "candidate:1 1 udp 1 192.168.1.2 70000 typ host",
            "candidate:1 1 udp 1 192.168.1.2 5000 typ wormhole",
        ] {
            assert_eq!(Candidate::read(&candidate(bad)), None, "{bad}");
        }
        assert_eq!(Candidate::read("null"), None);
    }
}
