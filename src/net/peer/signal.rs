//! What two peers say to each other to open a link, and the check of it.
//!
//! matchbox panics on a description that it can't use, and a browser has no thread to contain a
//! panic. So a peer's text is never passed on: the few values that matter are taken from it and
//! checked, and matchbox gets a description that was written here.

use serde::{Deserialize, Serialize};
pub use verbena_signaling::protocol::Signal;

/// A real description is about 500 bytes.
const MAX_DESCRIPTION_BYTES: usize = 4096;
/// The starts of the only lines that a peer reads.
const READ_LINES: [&str; 5] = [
    "a=ice-ufrag:",
    "a=ice-pwd:",
    "a=fingerprint:",
    "a=setup:",
    "a=mid:",
];

/// One message of the handshake. Any may be repeated.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NumberedSignal {
    /// Counts the caller's attempts from 1, so that what is left of an earlier one is ignored.
    /// Only the caller dials, so dials never cross: the answerer rings to ask for one, and rings
    /// for dial 0 to take that back.
    pub dial: u32,
    pub step: Signal,
}

/// The part of our own description that the peer needs, which is half of it.
pub fn shortened_description(sdp: &str) -> String {
    let is_read = |line: &&str| READ_LINES.iter().any(|start| line.starts_with(start));
    sdp.lines().filter(is_read).collect::<Vec<_>>().join("\n")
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
        serde_json::json!({"candidate": line, "sdpMid": ""}).to_string()
    }

    #[test]
    fn a_description_keeps_its_credentials_and_nothing_else() {
        let sdp =
            description("actpass") + "m=video 9 UDP/TLS/RTP/SAVPF 96\r\na=ice-ufrag:other\r\n";
        let checked = checked_description(&sdp, true).unwrap();
        assert!(checked.contains("a=ice-ufrag:k+Qz\r\n"));
        assert!(!checked.contains("video") && !checked.contains("other"));
        let shortened = shortened_description(&sdp);
        assert_eq!(
            checked_description(&shortened, true).as_ref(),
            Some(&checked)
        );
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
}
