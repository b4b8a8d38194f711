//! Reads what people type or paste to say where a room is.

use std::fmt;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::str::FromStr;

use verbena_signaling::protocol::DEFAULT_PORT;

use super::card::{self, Card, Kind};
use super::{Code, NetError};

/// The longest name that DNS allows, and also the limit on a server's path.
const MAX_NAME_BYTES: usize = 253;

/// A host name or IP address, and a port.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Endpoint {
    /// In lower case, and without the brackets of an IPv6 address.
    pub host: String,
    pub port: u16,
}

impl Endpoint {
    pub fn parse(text: &str, default_port: u16) -> Option<Self> {
        let is_name = |host: &str| {
            let allowed = |byte: u8| byte.is_ascii_alphanumeric() || b".-_".contains(&byte);
            (1..=MAX_NAME_BYTES).contains(&host.len()) && host.bytes().all(allowed)
        };
        let bare = text
            .strip_prefix('[')
            .and_then(|rest| rest.strip_suffix(']'))
            .unwrap_or(text);
        let (host, port) = if let Ok(ip) = bare.parse::<Ipv6Addr>() {
            (ip.to_string(), default_port)
        } else if let Ok(address) = text.parse::<SocketAddr>() {
            (address.ip().to_string(), address.port())
        } else {
            let (host, port) = match text.split_once(':') {
                Some((host, port)) => (host, port.parse().ok()?),
                None => (text, default_port),
            };
            (is_name(host).then(|| host.to_ascii_lowercase())?, port)
        };
        (port != 0).then_some(Self { host, port })
    }
}

impl fmt::Display for Endpoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { host, port } = self;
        if host.contains(':') {
            write!(f, "[{host}]:{port}")
        } else {
            write!(f, "{host}:{port}")
        }
    }
}

/// Where a signaling server is: a `ws`, `wss`, `http` or `https` URL, or a bare `host[:port]`.
/// It displays as the `http` or `https` one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Server {
    secure: bool,
    endpoint: Endpoint,
    /// Empty, or the path under which a proxy serves it, with no slash at the end.
    prefix: String,
}

impl Server {
    pub(super) fn at(address: SocketAddr) -> Self {
        let endpoint = Endpoint {
            host: address.ip().to_string(),
            port: address.port(),
        };
        Self {
            secure: false,
            endpoint,
            prefix: String::new(),
        }
    }

    pub(super) fn host(&self) -> &str {
        &self.endpoint.host
    }

    pub(super) fn port(&self) -> u16 {
        self.endpoint.port
    }

    pub(super) fn is_secure(&self) -> bool {
        self.secure
    }

    pub(super) fn socket_url(&self, path: &str) -> String {
        format!("{self}{path}").replacen("http", "ws", 1)
    }

    /// Whether a password sent to this server would leave the machine unencrypted.
    pub fn exposes_passwords(&self) -> bool {
        let is_this_machine = match self.host().parse::<IpAddr>() {
            Ok(ip) => ip.to_canonical().is_loopback(),
            Err(_) => self.host() == "localhost",
        };
        !self.secure && !is_this_machine
    }
}

impl FromStr for Server {
    type Err = NetError;

    fn from_str(text: &str) -> Result<Self, NetError> {
        let bad = || {
            NetError::BadAddress(
                "a server's address is HOST:PORT, or starts with http://, https://, ws:// or wss://".into(),
            )
        };
        let (scheme, rest) = text.trim().split_once("://").unwrap_or(("", text.trim()));
        let (secure, default_port) = match scheme.to_ascii_lowercase().as_str() {
            "" => (false, DEFAULT_PORT),
            "http" | "ws" => (false, 80),
            "https" | "wss" => (true, 443),
            _ => return Err(bad()),
        };
        let (authority, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        let allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"/.-_~".contains(&byte);
        if path.len() > MAX_NAME_BYTES || !path.bytes().all(allowed) {
            return Err(bad());
        }
        let endpoint = Endpoint::parse(authority, default_port).ok_or_else(bad)?;
        Ok(Self {
            secure,
            endpoint,
            prefix: path.trim_end_matches('/').into(),
        })
    }
}

impl fmt::Display for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (scheme, usual_port) = if self.secure {
            ("https", ":443")
        } else {
            ("http", ":80")
        };
        let endpoint = self.endpoint.to_string();
        let authority = endpoint.strip_suffix(usual_port).unwrap_or(&endpoint);
        write!(f, "{scheme}://{authority}{}", self.prefix)
    }
}

/// What a guest was given: `CODE`, `ADDRESS/CODE`, a `/r/CODE` link, or a direct invite.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Target(pub(super) Place);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Place {
    Room { server: Option<Server>, code: Code },
    Invite(Card),
}

impl Target {
    /// The room's code, or `None` for a direct invite.
    pub fn code(&self) -> Option<Code> {
        match self.0 {
            Place::Room { code, .. } => Some(code),
            Place::Invite(_) => None,
        }
    }
}

impl From<Code> for Target {
    fn from(code: Code) -> Self {
        Self(Place::Room { server: None, code })
    }
}

impl FromStr for Target {
    type Err = NetError;

    fn from_str(text: &str) -> Result<Self, NetError> {
        if card::is_mentioned(text) {
            return Card::read(text, Kind::Invite).map(|card| Self(Place::Invite(card)));
        }
        let text = text.trim_matches(|c: char| c.is_whitespace() || "\"'`<>.,“”‘’".contains(c));
        let (server, code) = if text.contains('/') {
            let link = text.split(['?', '#']).next().unwrap_or(text);
            let (address, code) = link
                .trim_end_matches('/')
                .rsplit_once('/')
                .unwrap_or((link, ""));
            (Some(address.strip_suffix("/r").unwrap_or(address)), code)
        } else {
            (None, text)
        };
        let code = code
            .parse::<Code>()
            .map_err(|why| NetError::BadAddress(why.to_string()))?;
        Ok(Self(Place::Room {
            server: server.map(str::parse).transpose()?,
            code,
        }))
    }
}

/// Reads an address to listen on: `PORT`, `:PORT`, `IP` or `IP:PORT`.
///
/// # Errors
/// [`NetError::BadAddress`] for anything else.
pub fn parse_listen(text: &str) -> Result<SocketAddr, NetError> {
    let text = text.trim().replacen("localhost", "127.0.0.1", 1);
    let port_alone = || text.strip_prefix(':').unwrap_or(&text).parse().ok();
    (text.parse().ok())
        .or_else(|| Some(SocketAddr::new(text.parse().ok()?, DEFAULT_PORT)))
        .or_else(|| Some(SocketAddr::new(Ipv4Addr::UNSPECIFIED.into(), port_alone()?)))
        .ok_or_else(|| {
            NetError::BadAddress("an address to listen on is PORT, IP or IP:PORT".into())
        })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn server(text: &str) -> Server {
        text.parse().unwrap()
    }

    #[test]
    fn servers_read_in_every_form_and_read_back() {
        for (typed, shown) in [
            ("Fair.test", "http://fair.test:8080"),
            (" 10.0.0.1:9000 ", "http://10.0.0.1:9000"),
            ("ws://fair.test/", "http://fair.test"),
            (
                "WSS://fair.test/games/verbena/",
                "https://fair.test/games/verbena",
            ),
            ("https://fair.test:8443", "https://fair.test:8443"),
            ("[::1]:9000", "http://[::1]:9000"),
            ("http://[::1]", "http://[::1]"),
        ] {
            assert_eq!(server(typed).to_string(), shown);
            assert_eq!(server(shown), server(typed));
        }
        assert_eq!(
            server("https://http.test").socket_url("/x"),
            "wss://http.test/x"
        );
        for bad in [
            "",
            "ftp://a",
            "a:0",
            "a:99999",
            "a b",
            "me@a",
            "a/b\r\nHost: c",
            "http://",
        ] {
            assert!(bad.parse::<Server>().is_err(), "{bad}");
        }
    }

    #[test]
    fn only_plain_http_beyond_this_machine_exposes_passwords() {
        for safe in ["localhost", "127.0.0.1:1", "[::1]:1", "wss://fair.test"] {
            assert!(!server(safe).exposes_passwords(), "{safe}");
        }
        for exposed in ["192.168.1.2", "localhost.fair.test", "ws://fair.test:443"] {
            assert!(server(exposed).exposes_passwords(), "{exposed}");
        }
    }

    #[test]
    fn targets_read_in_every_form() {
        let code = "K0R11X".parse().unwrap();
        for (typed, at) in [
            ("kor ilx", None),
            ("`K0R-11X`.", None),
            ("10.8.0.1:9000/korilx", Some("10.8.0.1:9000")),
            (
                "<https://fair.test/r/K0R11X/?from=chat>",
                Some("https://fair.test"),
            ),
            (
                "http://fair.test/games/r/K0R11X#top",
                Some("http://fair.test/games"),
            ),
        ] {
            let server = at.map(server);
            assert_eq!(
                typed.parse(),
                Ok(Target(Place::Room { server, code })),
                "{typed}"
            );
        }
        for bad in [
            "",
            "/",
            "K0R11",
            "fair.test/",
            "https://fair.test",
            "a b/K0R11X",
        ] {
            assert_eq!(
                bad.parse::<Target>().unwrap_err().kind(),
                "bad-address",
                "{bad}"
            );
        }
        assert_eq!(
            "verbena-invite-01".parse::<Target>().unwrap_err().kind(),
            "bad-invite"
        );
    }

    #[test]
    fn listening_addresses_read_in_every_form() {
        for (typed, meant) in [
            ("9000", "0.0.0.0:9000"),
            (":9000", "0.0.0.0:9000"),
            ("10.8.0.1", "10.8.0.1:8080"),
            ("localhost:1", "127.0.0.1:1"),
            ("[::]:9000", "[::]:9000"),
        ] {
            assert_eq!(parse_listen(typed).unwrap().to_string(), meant);
        }
        assert!(parse_listen("fair.test:9000").is_err());
    }
}
