//! What a check of the network can find, and what to do about each.

use std::fmt;
use std::net::{IpAddr, SocketAddr};

use super::{Broker, NetError, StunServer};

/// How a check came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It works.
    Good,
    /// Play is possible, but something is missing.
    Warning,
    /// It stands in the way of play.
    Bad,
    /// It wasn't tried.
    Skipped,
}

/// One result of a [`Checkup`](super::Checkup). It displays as a sentence in English.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Finding {
    /// This machine is on a network, with these addresses.
    OnNetwork(Vec<IpAddr>),
    /// It isn't.
    NoNetwork,
    /// A room hosted here was found by its code.
    LanWorks,
    /// It wasn't.
    LanSilent,
    /// No server is set.
    NoServer,
    /// The server made a room and opened its websocket.
    ServerWorks {
        /// Its release.
        release: String,
        /// How long its first answer took.
        answer_ms: u32,
        /// Whether it has a lobby.
        lobby: bool,
    },
    /// The server is down, out of reach, or unwilling.
    ServerFails(NetError),
    /// The server answers HTTP but its websocket fails, for this reason.
    WebSocketFails(String),
    /// There is no STUN server to ask.
    NoStun,
    /// STUN gave this public address.
    StunWorks(SocketAddr),
    /// Two STUN servers saw different ports, so holes can't be punched from here.
    StrictNat,
    /// No UDP came back from this STUN server, although the signaling server answered over TCP.
    UdpBlocked(StunServer),
    /// This STUN server didn't answer, and nothing suggests that UDP as a whole is blocked.
    StunSilent(StunServer),
    /// There is no relay to try.
    NoRelay,
    /// This relay granted an allocation.
    RelayWorks(StunServer),
    /// This relay gave no allocation, for this reason.
    RelayFails(StunServer, String),
    /// Port mapping is off, or this machine is behind no home router.
    RouterNotAsked,
    /// The router gave a port.
    RouterGivesPort,
    /// It didn't.
    RouterGivesNoPort,
    /// A broker passed a message on.
    BrokerWorks {
        /// Which.
        broker: Broker,
        /// How long that took, with connecting.
        ms: u32,
    },
    /// One didn't; the text names it and the cause.
    BrokerFails(String),
    /// None did.
    NoBrokerWorks,
}

impl Finding {
    /// What was checked: `network`, `lan`, `server`, `stun`, `relay`, `router` or `broker`.
    pub fn subject(&self) -> &'static str {
        use Finding::*;
        match self {
            OnNetwork(_) | NoNetwork => "network",
            LanWorks | LanSilent => "lan",
            NoServer | ServerWorks { .. } | ServerFails(_) | WebSocketFails(_) => "server",
            NoStun | StunWorks(_) | StrictNat | UdpBlocked(_) | StunSilent(_) => "stun",
            NoRelay | RelayWorks(_) | RelayFails(..) => "relay",
            RouterNotAsked | RouterGivesPort | RouterGivesNoPort => "router",
            BrokerWorks { .. } | BrokerFails(_) | NoBrokerWorks => "broker",
        }
    }

    /// How it came out.
    pub fn verdict(&self) -> Verdict {
        match self {
            _ if self.error_kind().is_some() => Verdict::Bad,
            Self::NoServer | Self::NoStun | Self::NoRelay | Self::RouterNotAsked => {
                Verdict::Skipped
            }
            Self::LanSilent | Self::StrictNat | Self::RouterGivesNoPort | Self::BrokerFails(_) => {
                Verdict::Warning
            }
            _ => Verdict::Good,
        }
    }

    /// For a [`Verdict::Bad`], the `kind` of error in JSON output.
    pub fn error_kind(&self) -> Option<&'static str> {
        match self {
            Self::NoNetwork => Some(NetError::NoNetwork.kind()),
            Self::ServerFails(error) => Some(error.kind()),
            Self::WebSocketFails(_) => Some("server-unreachable"),
            Self::UdpBlocked(_) => Some("udp-blocked"),
            Self::StunSilent(_) => Some("stun-unreachable"),
            Self::RelayFails(..) => Some("relay-unreachable"),
            Self::NoBrokerWorks => Some("brokers-unreachable"),
            _ => None,
        }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OnNetwork(addresses) => {
                let addresses: Vec<_> = addresses.iter().map(ToString::to_string).collect();
                write!(f, "this machine is at {}", addresses.join(", "))
            }
            Self::NoNetwork => NetError::NoNetwork.fmt(f),
            Self::LanWorks => write!(f, "this machine can host a room, and find one by its code"),
            Self::LanSilent => write!(
                f,
                "neither multicast nor broadcast works here; host with --listen, and join with ADDRESS/CODE"
            ),
            Self::NoServer => write!(
                f,
                "none is named with --server; --internet checks what a long code needs"
            ),
            Self::ServerWorks {
                release,
                answer_ms,
                lobby,
            } => {
                let lobby = if *lobby { "a lobby" } else { "no lobby" };
                write!(
                    f,
                    "version {release} answered in {answer_ms} ms and made a room; it has {lobby}"
                )
            }
            Self::ServerFails(error @ NetError::ServerUnreachable(_)) => {
                write!(
                    f,
                    "{error}; check the address, and that the server is running"
                )
            }
            Self::ServerFails(error) => error.fmt(f),
            Self::WebSocketFails(why) => {
                write!(
                    f,
                    "HTTP works but the websocket doesn't: {why}; a proxy must pass Upgrade requests on"
                )
            }
            Self::NoStun => write!(
                f,
                "no STUN server is named, by a server or by --stun, so none was asked"
            ),
            Self::StunWorks(public) => write!(
                f,
                "UDP works, and others see this machine at {}",
                public.ip()
            ),
            Self::StrictNat => write!(
                f,
                "UDP works, but the router is strict: most matches will need a port from it, or a relay"
            ),
            Self::UdpBlocked(stun) => write!(
                f,
                "the server is up, but no UDP came back from {stun}; allow UDP in the firewall here, or open that port there"
            ),
            Self::StunSilent(stun) => {
                write!(f, "{stun} didn't answer; check the address, or try another")
            }
            Self::NoRelay => write!(
                f,
                "none is offered; players behind strict routers need a port from either, --turn, or a server"
            ),
            Self::RelayWorks(relay) => write!(f, "{relay} will carry a match that can't go direct"),
            Self::RelayFails(relay, why) => write!(
                f,
                "{relay} {why}; players behind strict routers may not connect"
            ),
            Self::RouterNotAsked => write!(
                f,
                "not asked: online.port_mapping is off, or there is no home router"
            ),
            Self::RouterGivesPort => write!(
                f,
                "it gives a port when asked, so even a strict one lets friends in"
            ),
            Self::RouterGivesNoPort => write!(
                f,
                "it gives no port; if matches don't connect, turn on its UPnP or NAT-PMP"
            ),
            Self::BrokerWorks { broker, ms } => {
                write!(f, "{broker} passed a message on in {ms} ms")
            }
            Self::BrokerFails(which_and_why) => write!(f, "can't use {which_and_why}"),
            Self::NoBrokerWorks => write!(
                f,
                "no broker works, so a long code works only within this network; name others with --broker"
            ),
        }
    }
}
