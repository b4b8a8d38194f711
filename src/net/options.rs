//! What a player can choose about the way to a rival.

use std::fmt;
use std::net::SocketAddr;
use std::str::FromStr;

use super::address::Endpoint;
use super::{Code, NetError, Server, Trust};

const STUN_PORT: u16 = 3478;
/// The one address that the game ever turns to by itself, and only for a direct invite.
const PUBLIC_STUN_HOST: &str = "stun.cloudflare.com";

/// The settings that every way of connecting shares.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Where rooms are. Without one they are on the host's machine, and found on its LAN.
    pub server: Option<Server>,
    /// Whom to ask for this machine's public address.
    pub stun: Stun,
    /// Whose certificates to believe.
    pub trust: Trust,
}

/// The host's choices for a room.
#[derive(Clone, Debug)]
pub struct Hosting {
    /// Serve the room from this machine at this address, whatever [`Options::server`] says.
    pub listen: Option<SocketAddr>,
    /// The room's code, in place of a random one.
    pub code: Option<Code>,
    /// Whether others may watch.
    pub spectators: bool,
}

impl Default for Hosting {
    fn default() -> Self {
        Self {
            listen: None,
            code: None,
            spectators: true,
        }
    }
}

/// The choice of a STUN server. As text it is `auto`, `none` or a [`StunServer`].
///
/// A room's own server and relay are asked whatever the choice, if they offer STUN.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Stun {
    /// The ones that the room's server names, and a public one for a direct invite.
    #[default]
    Auto,
    /// No third party.
    None,
    /// This one.
    Server(StunServer),
}

impl Stun {
    /// The server that a direct invite asks, which its screen should name.
    pub fn for_invites(&self) -> Option<StunServer> {
        match self {
            Self::Auto => Some(StunServer(Endpoint {
                host: PUBLIC_STUN_HOST.into(),
                port: STUN_PORT,
            })),
            Self::None => None,
            Self::Server(server) => Some(server.clone()),
        }
    }
}

impl FromStr for Stun {
    type Err = NetError;

    fn from_str(text: &str) -> Result<Self, NetError> {
        match text.trim().to_ascii_lowercase().as_str() {
            "" | "auto" => Ok(Self::Auto),
            "none" => Ok(Self::None),
            server => server.parse().map(Self::Server),
        }
    }
}

impl fmt::Display for Stun {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Auto => f.write_str("auto"),
            Self::None => f.write_str("none"),
            Self::Server(server) => write!(f, "stun:{server}"),
        }
    }
}

/// Where a STUN server is: `stun:host[:port]`, or just `host[:port]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StunServer(Endpoint);

impl StunServer {
    pub(super) fn host(&self) -> &str {
        &self.0.host
    }

    pub(super) fn port(&self) -> u16 {
        self.0.port
    }
}

impl FromStr for StunServer {
    type Err = NetError;

    fn from_str(text: &str) -> Result<Self, NetError> {
        let rest = text
            .strip_prefix("stun:")
            .map_or(text, |rest| rest.trim_start_matches("//"));
        Endpoint::parse(rest, STUN_PORT).map(Self).ok_or_else(|| {
            NetError::BadAddress("a STUN server is written stun:HOST or stun:HOST:PORT".into())
        })
    }
}

impl fmt::Display for StunServer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
