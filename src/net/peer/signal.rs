//! What two peers say to each other to open a link, and the check of it.
//!
//! matchbox panics on a description that it can't use, and a browser has no thread to contain a
//! panic. So a peer's text is never passed on: the few values that matter are taken from it and
//! checked, and matchbox gets a description that was written here.

use std::net::IpAddr;

use serde::{Deserialize, Serialize};
use serde_json::json;
pub use verbena_signaling::protocol::Signal as Step;

/// A real description is about 500 bytes.
const MAX_DESCRIPTION_BYTES: usize = 4096;
/// A real candidate is about 200 bytes.
const MAX_CANDIDATE_BYTES: usize = 1024;

/// One message of the handshake. Any may be repeated.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Signal {
    /// Counts the caller's attempts from 1, so that what is left of an earlier one is ignored.
    /// Only the caller dials, so dials never cross: the answerer rings to ask for one, and rings
    /// for dial 0 to take that back.
    pub dial: u32,
    pub step: Step,
}

/// A description of one data-channel connection with the credentials in `sdp`, if they are sound.
pub fn checked_description(sdp: &str, is_offer: bool) -> Option<String> {
    if sdp.len() > MAX_DESCRIPTION_BYTES {
        return None;
    }
    let value = |prefix: &str| sdp.lines().find_map(|line| line.strip_prefix(prefix));
    let word = |prefix: &str, shortest: usize| {
        let allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"+/-_".contains(&byte);
        value(prefix)
            .filter(|word| (shortest..=256).contains(&word.len()) && word.bytes().all(allowed))
    };
    let (user, password) = (word("a=ice-ufrag:", 4)?, word("a=ice-pwd:", 22)?);
    let fingerprint = value("a=fingerprint:sha-256 ").filter(|text| is_fingerprint(text))?;
    let setup = value("a=setup:").filter(|setup| match *setup {
        "actpass" => is_offer,
        "active" | "passive" => !is_offer,
        _ => false,
    })?;
    // Every implementation calls its first section 0, and an answer has to echo the offer's name.
    value("a=mid:").filter(|mid| *mid == "0")?;
    Some(format!(
        "v=0\r\no=- 1 1 IN IP4 0.0.0.0\r\ns=-\r\nt=0 0\r\na=group:BUNDLE 0\r\n\
         m=application 9 UDP/DTLS/SCTP webrtc-datachannel\r\nc=IN IP4 0.0.0.0\r\n\
         a=ice-ufrag:{user}\r\na=ice-pwd:{password}\r\na=ice-options:trickle\r\n\
         a=fingerprint:sha-256 {fingerprint}\r\na=setup:{setup}\r\na=mid:0\r\n\
         a=sctp-port:5000\r\na=max-message-size:65536\r\n"
    ))
}

fn is_fingerprint(text: &str) -> bool {
    let is_byte = |pair: &str| pair.len() == 2 && pair.bytes().all(|b| b.is_ascii_hexdigit());
    text.split(':').count() == 32 && text.split(':').all(is_byte)
}

/// The UDP candidate in `json`, if it has one that is sound.
///
/// matchbox stops listening for candidates at the first that WebRTC refuses.
pub fn checked_candidate(json: &str) -> Option<String> {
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
    let priority: u32 = priority.parse().ok()?;
    let port: u16 = port.parse().ok().filter(|&port| port != 0)?;
    let reachable = match address.parse::<IpAddr>() {
        Ok(ip) => !ip.is_unspecified() && !ip.is_multicast(),
        Err(_) => kind == "host" && is_hidden_address(address),
    };
    let related = match kind {
        "host" => "",
        "srflx" | "prflx" | "relay" => " raddr 0.0.0.0 rport 0",
        _ => return None,
    };
    let named = (1..=32).contains(&foundation.len())
        && foundation.bytes().all(|b| b.is_ascii_alphanumeric());
    (reachable && named && transport.eq_ignore_ascii_case("udp")).then(|| {
        let line =
            format!("candidate:{foundation} 1 udp {priority} {address} {port} typ {kind}{related}");
        json!({"candidate": line, "sdpMid": "0", "sdpMLineIndex": 0}).to_string()
    })
}

/// Whether `address` is the multicast DNS name behind which a browser hides a local address.
fn is_hidden_address(address: &str) -> bool {
    address.strip_suffix(".local").is_some_and(|name| {
        (1..=63).contains(&name.len())
            && name.bytes().all(|b| b.is_ascii_alphanumeric() || b == b'-')
    })
}

#[cfg(test)]
pub mod tests {
    use super::*;

    /// A description in the shape that a browser writes.
    pub fn description(setup: &str) -> String {
        let fingerprint = ["AB"; 32].join(":");
        format!(
            "v=0\r\no=- 46 2 IN IP4 127.0.0.1\r\ns=-\r\nt=0 0\r\na=extmap-allow-mixed\r\n\
             m=application 9 UDP/DTLS/SCTP webrtc-datachannel\r\na=ice-ufrag:k+Qz\r\n\
             a=ice-pwd:0123456789abcdefghij/XYZ\r\na=fingerprint:sha-256 {fingerprint}\r\n\
             a=setup:{setup}\r\na=mid:0\r\na=sctp-port:5000\r\n"
        )
    }

    pub fn candidate(line: &str) -> String {
        json!({"candidate": line, "sdpMid": ""}).to_string()
    }

    #[test]
    fn a_description_keeps_its_credentials_and_nothing_else() {
        let sdp =
            description("actpass") + "m=video 9 UDP/TLS/RTP/SAVPF 96\r\na=ice-ufrag:other\r\n";
        let checked = checked_description(&sdp, true).unwrap();
        assert!(checked.contains("a=ice-ufrag:k+Qz\r\n"));
        assert!(!checked.contains("video") && !checked.contains("other"));
        assert_eq!(checked_description(&checked, true), Some(checked));
    }

    #[test]
    fn an_unsound_description_is_refused() {
        let offer = description("actpass");
        assert!(checked_description(&description("active"), false).is_some());
        assert_eq!(checked_description(&offer, false), None);
        for broken in [
            String::new(),
            description("active"),
            offer.replace("k+Qz", "k"),
            offer.replace("k+Qz", "k Qz"),
            offer.replace("AB:AB\r", "AB\r"),
            offer.replace("sha-256", "md5"),
            offer.replace("a=mid:0", "a=mid:9"),
            offer.clone() + &"a=x\r\n".repeat(1000),
        ] {
            assert_eq!(checked_description(&broken, true), None, "{broken}");
        }
    }

    #[test]
    fn only_sound_udp_candidates_pass() {
        for good in [
            "candidate:1 1 udp 2130706431 192.168.1.2 5000 typ host",
            "candidate:1 1 UDP 2130706431 2001:db8::1 5000 typ host generation 0",
            "candidate:1 1 udp 2113937151 0c7f-41aa.local 5000 typ host",
            "candidate:9 1 udp 16777215 203.0.113.9 5000 typ relay raddr 10.0.0.1 rport 9",
        ] {
            assert!(checked_candidate(&candidate(good)).is_some(), "{good}");
        }
        for bad in [
            "",
            "candidate:1 1 tcp 1 192.168.1.2 9 typ host tcptype active",
            "candidate:1 1 udp 1 example.org 5000 typ host",
            "candidate:1 1 udp 1 224.0.0.1 5000 typ host",
            "candidate:1 1 udp 1 192.168.1.2 70000 typ host",
            "candidate:1 1 udp 1 192.168.1.2 5000 typ wormhole",
        ] {
            assert_eq!(checked_candidate(&candidate(bad)), None, "{bad}");
        }
        assert_eq!(checked_candidate("null"), None);
    }
}
