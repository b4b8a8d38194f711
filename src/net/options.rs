//! What a player can choose about the way to other players.

use std::fmt;
use std::net::SocketAddr;
use std::str::FromStr;

use percent_encoding::percent_decode_str;
use verbena_signaling::protocol::Secret;

use super::address::Endpoint;
use super::{Brokers, NetError, Page, Server, Trust};

const STUN_PORT: u16 = 3478;
/// Both must fit in the one letter that tells a guest of them.
const MAX_CREDENTIAL_BYTES: usize = 512;
/// Asked only for a long code or a direct invite, where no server of ours names one.
const PUBLIC_STUN_HOST: &str = "stun.cloudflare.com";

/// The settings that every way of connecting shares.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Where rooms with a short code are. Without one they are on the host's machine.
    pub server: Option<Server>,
    /// Whether a short code that the server doesn't answer for is then sought on the LAN.
    pub lan_too: bool,
    /// Whom to ask for this machine's public address.
    pub stun: Stun,
    /// Whose certificates to believe.
    pub trust: Trust,
    /// Who carries the handshake of a long code.
    pub brokers: Brokers,
    /// A relay for a long code's room.
    pub turn: Option<TurnAccount>,
    /// The browser client that a long code's link opens.
    pub page: Option<Page>,
    /// Whether to ask this machine's router for a port.
    pub port_mapping: bool,
}

/// Where a room is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Venue {
    /// On [`Options::server`], or without one on the LAN.
    Server,
    /// On this machine, where its LAN can find it.
    Lan,
    /// On this machine, at this address.
    Listening(SocketAddr),
    /// Under a long code, which is found through brokers and on the LAN.
    Internet,
}

/// The host's choices for a room.
#[derive(Clone, Debug)]
pub struct Hosting {
    /// Where it is.
    pub venue: Venue,
    /// How many other machines may play in it at once, up to three.
    pub guests: usize,
    /// Whether others may watch.
    pub spectators: bool,
}

impl Default for Hosting {
    fn default() -> Self {
        Self {
            venue: Venue::Server,
            guests: 1,
            spectators: true,
        }
    }
}

/// The choice of a STUN server. As text it is `auto`, `none` or `stun:host[:port]`.
///
/// A room's own server and relay are asked whatever the choice, if they offer STUN.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Stun {
    /// The ones that the room's server or host names, or else a public one.
    #[default]
    Auto,
    /// No third party.
    None,
    /// This one.
    Server(StunServer),
}

impl Stun {
    /// The one to ask when no room's server names any.
    pub fn or_public(&self) -> Option<StunServer> {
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

/// An account on a TURN server: `turn:USER:PASSWORD@HOST[:PORT]`. As in any URL, a colon in the
/// user's name is written `%3A`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurnAccount {
    pub(super) server: StunServer,
    pub(super) user: String,
    pub(super) password: Secret,
    written: Secret,
}

impl TurnAccount {
    /// The account as it was written, password and all.
    pub fn written(&self) -> &str {
        self.written.expose()
    }

    fn read(text: &str) -> Option<Self> {
        let decoded = |part| {
            let part = percent_decode_str(part).decode_utf8().ok()?;
            (1..=MAX_CREDENTIAL_BYTES)
                .contains(&part.len())
                .then(|| part.into_owned())
        };
        let (account, server) = text.strip_prefix("turn:")?.rsplit_once('@')?;
        let (user, password) = account.trim_start_matches("//").split_once(':')?;
        Some(Self {
            server: server.trim_end_matches("?transport=udp").parse().ok()?,
            user: decoded(user)?,
            password: Secret::new(decoded(password)?),
            written: Secret::new(text),
        })
    }
}

impl FromStr for TurnAccount {
    type Err = NetError;

    fn from_str(text: &str) -> Result<Self, NetError> {
        Self::read(text.trim()).ok_or_else(|| {
            NetError::BadAddress("a relay's account is written turn:USER:PASSWORD@HOST:PORT".into())
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_turn_account_may_have_any_characters_and_hides_its_password() {
        let account: TurnAccount = "turn:99%3Aana:p@ss:w/rd@relay.test".parse().unwrap();
        assert_eq!(
            (&account.user[..], account.password.expose()),
            ("99:ana", "p@ss:w/rd")
        );
        assert_eq!(account.server.to_string(), "relay.test:3478");
        assert!(!format!("{account:?}").contains("p@ss"));
        for bad in [
            "turn:relay.test:3478",
            "turn:ana@a.test",
            "turn:ana:@a.test",
            "turns:a:b@c",
        ] {
            assert!(bad.parse::<TurnAccount>().is_err(), "{bad}");
        }
    }
}
