//! A UDP socket of our own, held open through both players' routers.
//!
//! It learns its public address from STUN and keeps asking, so that the router keeps that address
//! for however long a paste takes. Each side then knocks at all the other's addresses, which makes
//! its own router expect an answer from them.

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, SocketAddrV4, UdpSocket};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::envelope::{Ends, Envelopes, Letter, Name};
use crate::net::StunServer;
use crate::net::invite_text::{Key, MAX_ADDRESSES};
use crate::net::native::task::Job;
use crate::net::native::{interfaces, stun};
use crate::net::peer::{NumberedSignal, Side};

const STUN_RETRY: Duration = Duration::from_millis(300);
/// Routers forget a quiet socket after 30 seconds, and one packet may be lost.
const KEEP_ALIVE: Duration = Duration::from_secs(10);
const KNOCK_GAP: Duration = Duration::from_millis(500);
/// A peer that has been silent for this long is sought at all its addresses again.
const SILENCE: Duration = Duration::from_secs(2);
const MAX_PACKET_BYTES: usize = 4096;
/// A flood can't keep one poll busy for longer than it takes to check this many packets.
const MAX_READS: usize = 128;

/// A few, since any may be lost.
const HOLE_PUNCHES: usize = 3;

/// All that it takes to open the same tunnel again. A router goes by the port.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptTunnel {
    port: u16,
    ends: Ends,
    #[serde(rename = "doors")]
    peer_addresses: Vec<SocketAddrV4>,
}

/// What came through the tunnel.
pub enum Arrival {
    Signal(NumberedSignal),
    /// The peer has been restarted.
    NewRun,
    /// Someone else has the invite too, and knocks from there.
    Other(Name, SocketAddr),
    /// The host has another guest.
    Taken,
}

/// The question to the STUN server, and its answer.
struct StunQuery {
    lookup: Job<Option<SocketAddr>>,
    server: Option<SocketAddr>,
    request: ::stun::message::Message,
    ask_at: Duration,
    public: Option<SocketAddrV4>,
}

pub struct Tunnel {
    socket: UdpSocket,
    envelopes: Envelopes,
    mirror: Option<StunQuery>,
    /// Where the peer said that it might be.
    peer_addresses: Vec<SocketAddrV4>,
    /// Where it was last heard from, and when.
    heard: Option<(SocketAddr, Duration)>,
    knocked_at: Option<Duration>,
}

impl Tunnel {
    pub fn open(
        key: &Key,
        side: Side,
        stun: Option<StunServer>,
        kept: Option<KeptTunnel>,
    ) -> io::Result<Self> {
        let (port, ends, peer_addresses) = match kept {
            Some(KeptTunnel {
                port,
                ends,
                peer_addresses,
            }) => (port, ends.restarted(), peer_addresses),
            None => (0, Ends::draw(), Vec::new()),
        };
        let bind = |port| UdpSocket::bind((Ipv4Addr::UNSPECIFIED, port));
        let socket = bind(port).or_else(|_| bind(0))?;
        socket.set_nonblocking(true)?;
        let mirror = stun.map(|server| StunQuery {
            lookup: Job::start("dns", move || stun::resolve(&server)),
            server: None,
            request: stun::binding_request(),
            ask_at: Duration::ZERO,
            public: None,
        });
        let envelopes = Envelopes::new(key, side, ends);
        Ok(Self {
            socket,
            envelopes,
            mirror,
            peer_addresses,
            heard: None,
            knocked_at: None,
        })
    }

    fn port(&self) -> u16 {
        self.socket.local_addr().map_or(0, |address| address.port())
    }

    pub fn kept(&self) -> KeptTunnel {
        let mut peer_addresses = self.peer_addresses.clone();
        if let Some((SocketAddr::V4(latest), _)) = self.heard {
            peer_addresses.retain(|&address| address != latest);
            peer_addresses.insert(0, latest);
            peer_addresses.truncate(2 * MAX_ADDRESSES);
        }
        KeptTunnel {
            port: self.port(),
            ends: self.envelopes.ends(),
            peer_addresses,
        }
    }

    /// Whether a STUN server has yet to say what our public address is.
    pub fn lacks_public_address(&self) -> bool {
        self.mirror
            .as_ref()
            .is_some_and(|mirror| mirror.public.is_none())
    }

    /// Everywhere that the peer might reach this socket.
    pub fn addresses(&self) -> Vec<SocketAddrV4> {
        let port = self.port();
        let public = self.mirror.as_ref().and_then(|mirror| mirror.public);
        let local = (interfaces::addresses().into_iter())
            .filter_map(|ip| match ip {
                IpAddr::V4(ip) => Some(SocketAddrV4::new(ip, port)),
                IpAddr::V6(_) => None,
            })
            .filter(|&address| Some(address) != public);
        public
            .into_iter()
            .chain(local)
            .take(MAX_ADDRESSES)
            .collect()
    }

    pub fn knock_at(&mut self, peer_addresses: Vec<SocketAddrV4>) {
        if self.knows_peer() {
            // They may be someone else's, whose knocks must pass our router to be turned down.
            let packet = self.envelopes.seal_taken(Name::default());
            for address in peer_addresses
                .iter()
                .cycle()
                .take(HOLE_PUNCHES * peer_addresses.len())
            {
                let _ = self.socket.send_to(&packet, address);
            }
            self.peer_addresses.extend(peer_addresses);
            self.peer_addresses.truncate(2 * MAX_ADDRESSES);
        } else {
            (self.peer_addresses, self.knocked_at) = (peer_addresses, None);
        }
    }

    pub fn say_taken(&self, to: Name, at: SocketAddr) {
        let _ = self.socket.send_to(&self.envelopes.seal_taken(to), at);
    }

    /// Whether a peer has been heard, perhaps before a restart.
    pub fn knows_peer(&self) -> bool {
        self.envelopes.ends().peer.is_some()
    }

    /// Lets whoever knocks next be the peer.
    pub fn forget_peer(&mut self) {
        self.envelopes.forget_peer();
        self.heard = None;
    }

    pub fn silence(&self, now: Duration) -> Duration {
        (self.heard).map_or(Duration::ZERO, |(_, at)| now.saturating_sub(at))
    }

    pub fn has_met(&self) -> bool {
        self.heard.is_some()
    }

    pub fn hears_peer(&self, now: Duration) -> bool {
        self.heard.is_some_and(|(_, at)| now < at + SILENCE)
    }

    pub fn send(&mut self, signal: &NumberedSignal) {
        if let Some((peer, _)) = self.heard {
            let _ = self
                .socket
                .send_to(&self.envelopes.seal(Some(signal)), peer);
        }
    }

    /// What has come. Knocks are frequent while a link is `wanted`, and otherwise
    /// just keep the way open.
    pub fn poll(&mut self, now: Duration, wanted: bool) -> Vec<Arrival> {
        let was_heard = self.hears_peer(now);
        let arrivals = self.read(now);
        self.ask_mirror(now);
        let gap = if wanted { KNOCK_GAP } else { KEEP_ALIVE };
        let rested = |gap| self.knocked_at.is_none_or(|at| now >= at + gap);
        // A peer that knocks after a silence is answered at once, as it may be waiting for that.
        let must_answer = !was_heard && self.hears_peer(now) && rested(KNOCK_GAP / 4);
        if must_answer || rested(gap) {
            self.knock(now);
        }
        arrivals
    }

    fn read(&mut self, now: Duration) -> Vec<Arrival> {
        let mut arrivals = Vec::new();
        let mut buffer = [0; MAX_PACKET_BYTES];
        for _ in 0..MAX_READS {
            let (packet, from) = match self.socket.recv_from(&mut buffer) {
                Ok((length, from)) => (&buffer[..length], from),
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => break,
                // Windows reports here that an earlier knock found nobody.
                Err(_) => continue,
            };
            if let Some(letter) = self.envelopes.open(packet) {
                match letter {
                    Letter::FromPeer {
                        is_newest,
                        is_new_run,
                        signal,
                    } => {
                        if is_newest {
                            self.heard = Some((from, now));
                        }
                        if is_new_run {
                            self.knocked_at = None;
                            arrivals.push(Arrival::NewRun);
                        }
                        arrivals.extend(signal.map(Arrival::Signal));
                    }
                    Letter::FromOther(name) => arrivals.push(Arrival::Other(name, from)),
                    Letter::Taken => arrivals.push(Arrival::Taken),
                }
            } else if let Some(mirror) = &mut self.mirror
                && let Some(answer) = stun::answer_to(&mirror.request, packet)
                && let Some(SocketAddr::V4(public)) = stun::mapped_address(&answer)
            {
                mirror.public = Some(public);
            }
        }
        arrivals
    }

    fn ask_mirror(&mut self, now: Duration) {
        // Once the peers have met, their knocks keep the routers' memory fresh.
        let Some(mirror) = self.mirror.as_mut().filter(|_| self.heard.is_none()) else {
            return;
        };
        mirror.server = mirror.server.or(mirror.lookup.poll().flatten());
        if let Some(server) = mirror.server.filter(|_| now >= mirror.ask_at) {
            mirror.ask_at = now
                + if mirror.public.is_some() {
                    KEEP_ALIVE
                } else {
                    STUN_RETRY
                };
            let _ = self.socket.send_to(&mirror.request.raw, server);
        }
    }

    fn knock(&mut self, now: Duration) {
        self.knocked_at = Some(now);
        let last_known = self.heard.map(|(peer, _)| peer);
        let peer_addresses = if self.hears_peer(now) {
            &[][..]
        } else {
            &self.peer_addresses
        };
        let others = peer_addresses
            .iter()
            .map(|&address| address.into())
            .filter(|&address| Some(address) != last_known);
        for address in last_known.into_iter().chain(others) {
            let _ = self.socket.send_to(&self.envelopes.seal(None), address);
        }
    }
}
