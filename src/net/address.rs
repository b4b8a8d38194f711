//! Reads the addresses that people type or paste.

use std::fmt;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::str::FromStr;

use verbena_signaling::protocol::DEFAULT_PORT;

use super::NetError;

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
            host: match address {
                // A link-local address means nothing without its interface.
                SocketAddr::V6(v6) if v6.scope_id() != 0 => {
                    format!("{}%{}", v6.ip(), v6.scope_id())
                }
                _ => address.ip().to_string(),
            },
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

    /// Whether its host is a name, not an IP address.
    pub(super) fn is_named(&self) -> bool {
        self.host().parse::<IpAddr>().is_err()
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
        let allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"/.-_~%@+".contains(&byte);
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

/// Where a static host serves the browser client: an `http` or `https` URL, or `host/path`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page(Server);

impl Page {
    /// The link that opens into a room. A browser sends no server what follows the `#`.
    pub(super) fn link_to(&self, code: impl fmt::Display) -> String {
        format!("{self}#{code}")
    }
}

impl FromStr for Page {
    type Err = NetError;

    fn from_str(text: &str) -> Result<Self, NetError> {
        let text = text.trim().trim_end_matches('#');
        let scheme = if text.contains("://") { "" } else { "https://" };
        format!("{scheme}{text}").parse().map(Self).map_err(|_| {
            NetError::BadAddress("a page's address is like https://HOST/FOLDER/".into())
        })
    }
}

impl fmt::Display for Page {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_file = self.0.prefix.ends_with(".html");
        write!(f, "{}{}", self.0, if is_file { "" } else { "/" })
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
    fn a_page_links_to_a_room_under_any_path() {
        for (typed, link) in [
            ("fair.test/play", "https://fair.test/play/#X"),
            ("http://fair.test:81/", "http://fair.test:81/#X"),
            (
                "https://a.test/b%20c/i.html",
                "https://a.test/b%20c/i.html#X",
            ),
        ] {
            assert_eq!(typed.parse::<Page>().unwrap().link_to("X"), link);
        }
        assert!("not a page".parse::<Page>().is_err());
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
