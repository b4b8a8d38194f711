//! What the rest of `net` says to either system's websocket, and hears from it.

use super::Server;

/// Where a websocket goes.
pub struct Destination<'a> {
    pub server: &'a Server,
    pub path: &'a str,
    pub subprotocol: Option<&'static str>,
    /// The only kind of address to try.
    pub family: Option<Family>,
}

impl<'a> Destination<'a> {
    pub fn new(server: &'a Server, path: &'a str) -> Self {
        Self {
            server,
            path,
            subprotocol: None,
            family: None,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Family {
    Ipv4,
    Ipv6,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    Text(String),
    Binary(Vec<u8>),
}

/// Why a websocket is of no more use.
#[derive(Debug, PartialEq, Eq)]
pub enum Loss {
    /// The server answered with this HTTP status. A page is never told it.
    Refused(u16),
    Broken(String),
}

impl Loss {
    pub fn in_words(self) -> String {
        match self {
            Self::Refused(status) => format!("it refused a websocket with status {status}"),
            Self::Broken(why) => why,
        }
    }
}
