//! The first message on every link: who is speaking, and by which protocol.

use serde::{Deserialize, Serialize};

use super::garbled;
use crate::net::NetError;
use crate::platform;
use crate::session::rules;
use crate::session::text::tidy;

/// The version of all that peers say to each other. Peers must have the same one.
const PROTOCOL_VERSION: u16 = 2;

const MAGIC: [u8; 4] = *b"VRBN";
const MAX_TEXT_CHARS: usize = 80;

/// The start of a greeting, which no protocol version may change: it lets any two versions tell
/// their players what the other one is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Version {
    magic: [u8; 4],
    protocol: u16,
    program: String,
    /// Each game with its newest rules, as `molehole 1, …`. It is only shown: the host compares
    /// rules for what is about to be played.
    rules: String,
}

impl Version {
    fn ours() -> Self {
        Self {
            magic: MAGIC,
            protocol: PROTOCOL_VERSION,
            program: env!("CARGO_PKG_VERSION").to_owned(),
            rules: rules::newest(),
        }
    }

    fn describe(&self) -> String {
        let [program, rules] = [&self.program, &self.rules].map(|text| tidy(text, MAX_TEXT_CHARS));
        format!("{program} (protocol {}; rules {rules})", self.protocol)
    }

    fn mismatch(&self) -> NetError {
        NetError::VersionMismatch {
            ours: Self::ours().describe(),
            theirs: self.describe(),
        }
    }
}

/// Names a host's party, through restarts, or one run of a guest's game.
pub(in crate::session) type Identity = [u8; 16];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::session) struct Greeting {
    version: Version,
    platform: String,
    /// Tells a peer who comes back on a fresh link from a newcomer.
    pub identity: Identity,
    /// How far a guest has counted the host's messages, for a host that has forgotten.
    pub messages_received: u32,
}

impl Greeting {
    pub fn ours(identity: Identity, messages_received: u32) -> Self {
        Self {
            version: Version::ours(),
            platform: platform::name(),
            identity,
            messages_received,
        }
    }

    /// Reads a peer's greeting, and refuses one that we can't talk to.
    pub fn decode(bytes: &[u8]) -> Result<Self, NetError> {
        let theirs = postcard::from_bytes::<Version>(bytes)
            .ok()
            .filter(|version| version.magic == MAGIC);
        let theirs = theirs.ok_or_else(|| NetError::BadPeer("it is not Verbena".into()))?;
        if theirs.protocol != PROTOCOL_VERSION {
            return Err(theirs.mismatch());
        }
        let mut greeting: Self = postcard::from_bytes(bytes).map_err(garbled)?;
        greeting.platform = tidy(&greeting.platform, MAX_TEXT_CHARS);
        greeting.version.program = tidy(&greeting.version.program, MAX_TEXT_CHARS);
        Ok(greeting)
    }

    /// The error that names this peer's version and ours.
    pub fn mismatch(&self) -> NetError {
        self.version.mismatch()
    }

    /// The program's version and its platform.
    pub fn build(&self) -> (&str, &str) {
        (&self.version.program, &self.platform)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::session::connection::encode;

    fn refusal(change: impl FnOnce(&mut Version)) -> String {
        let mut version = Version::ours();
        change(&mut version);
        // Only the fixed start, since another protocol may go on in any way.
        Greeting::decode(&encode(&version)).unwrap_err().to_string()
    }

    #[test]
    fn another_protocol_is_refused_with_both_versions_named() {
        let message = refusal(|version| (version.protocol, version.program) = (9, "7.7.7".into()));
        assert!(message.contains("7.7.7 (protocol 9"), "{message}");
        assert!(message.contains(&Version::ours().describe()), "{message}");
        assert!(refusal(|version| version.magic = *b"HTTP").contains("not Verbena"));
    }

    #[test]
    fn another_release_with_the_same_protocol_is_welcome_even_with_more_games() {
        let mut greeting = Greeting::ours([1; 16], 0);
        greeting.version.program = "9.0.0".into();
        greeting.version.rules += ", chess 1";
        assert_eq!(Greeting::decode(&encode(&greeting)), Ok(greeting));
    }
}
