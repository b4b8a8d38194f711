//! Public brokers, borrowed to carry a few small messages for each join.
//!
//! To the rest of `net` every broker is the same: a topic on which what one side sends reaches the
//! other, perhaps. Nothing that comes from one is believed, so each kind is only a [`Dialect`].

mod client;
mod mqtt;
mod pool;
mod tracker;

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use sha2::{Digest, Sha256};

use super::peer::Side;
use super::websocket::Message;
use super::{NetError, Server};
pub(super) use pool::{Arrival, Pool};

/// The longest message that is sent or believed.
pub(super) const MAX_MESSAGE_BYTES: usize = 4096;
/// A host reads its brokers all through a match, so one that says more than this is left.
const MAX_PER_SECOND: usize = 200;
/// Each costs a connection, and a copy of every message.
const MAX_BROKERS: usize = 8;
/// Services whose operators allow this use, or that other projects use for the same.
const PUBLIC: [&str; 4] = [
    "tracker+wss://tracker.webtorrent.dev",
    "tracker+wss://open.ftorrent.com",
    "tracker+wss://tracker.openwebtorrent.com",
    "mqtt+wss://test.mosquitto.org:8081",
];

/// Where the two sides of one room meet.
pub(super) type Topic = [u8; 10];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Mqtt,
    Tracker,
}

impl Kind {
    fn name(self) -> &'static str {
        match self {
            Self::Mqtt => "mqtt",
            Self::Tracker => "tracker",
        }
    }
}

/// An MQTT broker or a WebTorrent tracker: `mqtt+ws://`, `mqtt+wss://`, `tracker+ws://` or
/// `tracker+wss://`, and then a host, with any port and path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Broker {
    kind: Kind,
    server: Server,
}

impl FromStr for Broker {
    type Err = NetError;

    fn from_str(text: &str) -> Result<Self, NetError> {
        let read = || {
            let (name, url) = text.trim().split_once('+')?;
            let mut kinds = [Kind::Mqtt, Kind::Tracker].into_iter();
            Some(Self {
                kind: kinds.find(|kind| name.eq_ignore_ascii_case(kind.name()))?,
                server: url.contains("://").then(|| url.parse().ok())??,
            })
        };
        read().ok_or_else(|| {
            NetError::BadAddress(
                "a broker's address starts with mqtt+wss://, tracker+wss://, or either with ws"
                    .into(),
            )
        })
    }
}

impl fmt::Display for Broker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}+{}", self.kind.name(), self.server.socket_url(""))
    }
}

/// The choice of brokers. As text it is `auto`, `none`, or a list with commas or spaces.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Brokers {
    /// The public ones that this release knows.
    #[default]
    Auto,
    /// These alone, of which the first eight are used.
    Named(Vec<Broker>),
}

impl Brokers {
    /// The ones to use.
    pub fn list(&self) -> Vec<Broker> {
        match self {
            Self::Auto => PUBLIC.iter().flat_map(|url| url.parse()).collect(),
            Self::Named(named) => named.iter().take(MAX_BROKERS).cloned().collect(),
        }
    }
}

impl FromStr for Brokers {
    type Err = NetError;

    fn from_str(text: &str) -> Result<Self, NetError> {
        let urls = text.split([',', ' ']).filter(|url| !url.is_empty());
        match text.trim().to_ascii_lowercase().as_str() {
            "auto" => Ok(Self::Auto),
            "none" => Ok(Self::Named(Vec::new())),
            _ => urls
                .map(str::parse)
                .collect::<Result<_, _>>()
                .map(Self::Named),
        }
    }
}

impl fmt::Display for Brokers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Auto => f.write_str("auto"),
            Self::Named(named) if named.is_empty() => f.write_str("none"),
            Self::Named(named) => {
                let urls: Vec<_> = named.iter().map(Broker::to_string).collect();
                f.write_str(&urls.join(" "))
            }
        }
    }
}

/// What a broker's message amounts to.
#[derive(Debug, PartialEq, Eq)]
enum Reading {
    /// From now on we hear the topic.
    Listening,
    /// The broker is still there.
    Alive,
    Carried(Vec<u8>),
    /// What we sent on another connection came back on this one.
    OwnMessage,
    /// To be sent to the broker.
    Reply(Message),
}

/// Why a connection is given up.
#[derive(Debug, PartialEq, Eq)]
enum Trouble {
    /// The broker doesn't want us, so it is left alone for long.
    Refused(String),
    Broken(String),
}

/// How one connection speaks to one kind of broker.
trait Dialect: Send {
    /// What opens the conversation.
    fn greet(&mut self) -> Vec<Message>;
    fn read(&mut self, message: Message) -> Result<Vec<Reading>, Trouble>;
    fn carry(&mut self, bytes: &[u8]) -> Message;
    /// Keeps our place, and is answered.
    fn keep_alive(&mut self) -> Message;
    fn keep_alive_gap(&self) -> Duration;
}

/// `identity` is the same on all connections of one pool.
fn dialect(kind: Kind, topic: &Topic, side: Side, identity: u32) -> Box<dyn Dialect> {
    // Anyone can list an MQTT broker's topics, and mustn't then be able to crowd the swarms.
    let digest = Sha256::digest([&topic[..], kind.name().as_bytes()].concat());
    let topic = hex::encode(&digest[..10]);
    match kind {
        Kind::Mqtt => Box::new(mqtt::Mqtt::new(&topic, side)),
        Kind::Tracker => Box::new(tracker::Tracker::new(topic, identity)),
    }
}

/// For fuzzers: each kind of broker says `bytes`, cut into messages wherever there is a 0xFF.
///
/// # Panics
/// If a reader passes on, or answers with, more than its limits allow.
pub fn fuzz_broker(bytes: &[u8]) {
    for kind in [Kind::Mqtt, Kind::Tracker] {
        let mut dialect = dialect(kind, &Topic::default(), Side::Answerer, 0);
        dialect.greet();
        for part in bytes.split(|&byte| byte == 0xff) {
            dialect.carry(&part[..part.len().min(MAX_MESSAGE_BYTES)]);
            let message = match kind {
                Kind::Mqtt => Message::Binary(part.into()),
                Kind::Tracker => Message::Text(String::from_utf8_lossy(part).into()),
            };
            let Ok(readings) = dialect.read(message) else {
                break;
            };
            for reading in readings {
                match reading {
                    Reading::Carried(bytes) => assert!(bytes.len() <= MAX_MESSAGE_BYTES),
                    Reading::Reply(Message::Text(text)) => {
                        assert!(text.len() <= tracker::MAX_ANNOUNCE_BYTES)
                    }
                    _ => {}
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn brokers_read_in_every_form_and_read_back() {
        assert_eq!(
            Brokers::Auto
                .list()
                .iter()
                .map(Broker::to_string)
                .collect::<Vec<_>>(),
            PUBLIC
        );
        let named: Brokers = "MQTT+ws://a.test:9001/mqtt, tracker+wss://[::1]"
            .parse()
            .unwrap();
        let shown: Vec<_> = named.list().iter().map(Broker::to_string).collect();
        assert_eq!(shown, ["mqtt+ws://a.test:9001/mqtt", "tracker+wss://[::1]"]);
        assert!("none".parse::<Brokers>().unwrap().list().is_empty());
        for bad in [
            "wss://a.test",
            "mqtt://a.test",
            "nostr+wss://a.test",
            "mqtt+a.test",
        ] {
            assert!(bad.parse::<Brokers>().is_err(), "{bad}");
        }
    }
}
