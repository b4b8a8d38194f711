//! The first message on every link: who is speaking, and by which protocol and rules.

use serde::{Deserialize, Serialize};

use super::{encode, garbled};
use crate::net::NetError;
use crate::platform;
use crate::session::text::tidy;
use crate::sim::GameId;

/// The version of all that peers say to each other. Peers must have the same one.
const PROTOCOL_VERSION: u16 = 1;

const MAGIC: [u8; 4] = *b"VRBN";
const MAX_TEXT_CHARS: usize = 80;

/// The start of a greeting, which no protocol version may change: it lets any two versions tell
/// their players what the other one is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Version {
    magic: [u8; 4],
    protocol: u16,
    program: String,
    /// Each game with its rules version, as `molehole 1, …`.
    rules: String,
}

impl Version {
    fn ours() -> Self {
        let rules = GameId::ALL
            .iter()
            .map(|game| format!("{game} {}", game.rules_version()));
        Self {
            magic: MAGIC,
            protocol: PROTOCOL_VERSION,
            program: env!("CARGO_PKG_VERSION").to_owned(),
            rules: rules.collect::<Vec<_>>().join(", "),
        }
    }

    fn describe(&self) -> String {
        let [program, rules] = [&self.program, &self.rules].map(|text| tidy(text, MAX_TEXT_CHARS));
        format!("{program} (protocol {}; rules {rules})", self.protocol)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Greeting {
    version: Version,
    platform: String,
    /// Tells a peer who comes back on a fresh link from a newcomer.
    conversation: [u8; 16],
}

impl Greeting {
    pub fn ours() -> Self {
        Self {
            version: Version::ours(),
            platform: platform::name(),
            conversation: platform::random_bytes(),
        }
    }

    pub fn encode(&self) -> Vec<u8> {
        encode(self)
    }

    /// Reads a peer's greeting, and refuses one that we can't play with.
    pub fn decode(bytes: &[u8]) -> Result<Self, NetError> {
        let theirs = postcard::from_bytes::<Version>(bytes)
            .ok()
            .filter(|version| version.magic == MAGIC);
        let theirs = theirs.ok_or_else(|| NetError::BadPeer("it is not Verbena".into()))?;
        let ours = Version::ours();
        if (theirs.protocol, &theirs.rules) != (ours.protocol, &ours.rules) {
            return Err(NetError::VersionMismatch {
                ours: ours.describe(),
                theirs: theirs.describe(),
            });
        }
        let mut greeting: Self = postcard::from_bytes(bytes).map_err(garbled)?;
        greeting.platform = tidy(&greeting.platform, MAX_TEXT_CHARS);
        greeting.version.program = tidy(&greeting.version.program, MAX_TEXT_CHARS);
        Ok(greeting)
    }

    /// The program's version and its platform.
    pub fn build(&self) -> (&str, &str) {
        (&self.version.program, &self.platform)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusal(change: impl FnOnce(&mut Version)) -> String {
        let mut version = Version::ours();
        change(&mut version);
        // Only the fixed start, since another protocol may go on in any way.
        Greeting::decode(&encode(&version)).unwrap_err().to_string()
    }

    #[test]
    fn another_protocol_or_other_rules_are_refused_with_both_versions_named() {
        let message = refusal(|version| (version.protocol, version.program) = (9, "7.7.7".into()));
        assert!(message.contains("7.7.7 (protocol 9"), "{message}");
        assert!(message.contains(&Version::ours().describe()), "{message}");
        let message = refusal(|version| version.rules = "molehole 2".into());
        assert!(message.contains("rules molehole 2)"), "{message}");
        assert!(refusal(|version| version.magic = *b"HTTP").contains("not Verbena"));
    }

    #[test]
    fn another_release_with_the_same_protocol_and_rules_is_welcome() {
        let mut greeting = Greeting::ours();
        greeting.version.program = "9.0.0".into();
        assert_eq!(Greeting::decode(&greeting.encode()), Ok(greeting));
    }
}
