//! Rooms with no server to set up: the host runs one inside the game, and the guest finds it by
//! asking its LAN.
//!
//! The question is `verbena seeks CODE`, and the host answers the asker alone with
//! `verbena hosts CODE IP:PORT`. These two lines are version 1 and must never change, so that any
//! two releases get far enough to name each other's version. Networks drop one kind of packet or
//! another, so the question goes by IPv4 multicast, by broadcast and by IPv6 multicast.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, SocketAddrV6, UdpSocket};
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use netdev::Interface;
use socket2::{Domain, SockRef, Socket, Type};
use verbena_signaling::Config;

use super::interfaces::{self, interfaces};
use super::task::{Job, start_thread};
use crate::net::{Code, NetError, Server};

const PORT: u16 = 28666;
/// In the range that routers keep within a site.
const GROUP: Ipv4Addr = Ipv4Addr::new(239, 255, 86, 66);
/// Every machine on a link is in this group, with no need to join it.
const ALL_NODES: Ipv6Addr = Ipv6Addr::new(0xff02, 0, 0, 0, 0, 0, 0, 1);
/// Wi-Fi often loses multicast, so the question is put many times.
const QUESTION_GAP: Duration = Duration::from_millis(200);
const SEARCH_TIME: Duration = Duration::from_secs(3);
/// How often the host looks whether its room is still open, and for new interfaces.
const LISTEN_ROUND: Duration = Duration::from_secs(1);
const MAX_PACKET_BYTES: usize = 128;

fn question(code: Code) -> String {
    format!("verbena seeks {code}")
}

fn answer_prefix(code: Code) -> String {
    format!("verbena hosts {code} ")
}

/// A signaling server inside the game, announced to the LAN. It stops when dropped.
pub struct EmbeddedServer {
    server: verbena_signaling::Server,
    _announced: Arc<()>,
}

impl EmbeddedServer {
    /// Without `listen` it takes any free port, so that hosts on one machine don't collide.
    pub fn start(listen: Option<SocketAddr>, code: Code) -> Result<Self, NetError> {
        let config = listen.map_or_else(|| Config::on_every_address(0), Config::new);
        Self::start_with(config, code)
    }

    /// Takes the port that an earlier run had if it is free, for guests who came by address.
    pub fn start_again(port: u16, code: Code) -> Result<Self, NetError> {
        Self::start_with(Config::on_every_address(port), code).or_else(|_| Self::start(None, code))
    }

    fn start_with(config: Config, code: Code) -> Result<Self, NetError> {
        let server = verbena_signaling::Server::start(config)
            .map_err(|error| NetError::CannotListen(error.to_string()))?;
        let (announced, address) = (Arc::new(()), server.address());
        let mut sockets = vec![shared_socket(Ipv4Addr::UNSPECIFIED.into())];
        sockets.extend(
            address
                .is_ipv6()
                .then(|| shared_socket(Ipv6Addr::UNSPECIFIED.into())),
        );
        for socket in sockets {
            let alive = Arc::downgrade(&announced);
            match socket {
                Ok(socket) => start_thread("lan", move || announce(&socket, code, address, &alive)),
                Err(error) => {
                    tracing::warn!(%error, "the LAN may not find this room; join it as ADDRESS:{}/{code}", address.port())
                }
            }
        }
        Ok(Self {
            server,
            _announced: announced,
        })
    }

    /// Its address from this machine.
    pub fn server(&self) -> Server {
        let mut address = self.server.address();
        // It takes IPv4 even on `[::]`, and IPv6 may be turned off.
        if address.ip().is_unspecified() {
            address.set_ip(Ipv4Addr::LOCALHOST.into());
        }
        Server::at(address)
    }
}

/// Every host on a machine shares the port, and each gets every question.
fn shared_socket(any: IpAddr) -> io::Result<UdpSocket> {
    let address = SocketAddr::new(any, PORT);
    let socket = Socket::new(Domain::for_address(address), Type::DGRAM, None)?;
    if any.is_ipv6() {
        socket.set_only_v6(true)?;
    }
    socket.set_reuse_address(true)?;
    #[cfg(unix)]
    socket.set_reuse_port(true)?;
    socket.bind(&address.into())?;
    socket.set_read_timeout(Some(LISTEN_ROUND))?;
    Ok(socket.into())
}

fn announce(socket: &UdpSocket, code: Code, address: SocketAddr, alive: &Weak<()>) {
    let (question, answer) = (question(code), format!("{}{address}", answer_prefix(code)));
    let is_ipv4 = socket.local_addr().is_ok_and(|own| own.is_ipv4());
    let mut packet = [0; MAX_PACKET_BYTES];
    while alive.strong_count() > 0 {
        for interface in is_ipv4.then(interfaces).iter().flatten() {
            for own in interface.ipv4_addrs() {
                // This fails where the group is joined already, or where there is no multicast.
                let _ = socket.join_multicast_v4(&GROUP, &own);
            }
        }
        let round = Instant::now();
        while round.elapsed() < LISTEN_ROUND {
            if let Ok((length, asker)) = socket.recv_from(&mut packet)
                && packet[..length] == *question.as_bytes()
                && alive.strong_count() > 0
            {
                let _ = socket.send_to(answer.as_bytes(), asker);
            }
        }
    }
}

/// A search of this machine and its LANs for the host of a room.
pub struct Search(Job<Result<Server, NetError>>);

impl Search {
    pub fn start(code: Code) -> Self {
        Self(Job::start("lan", move || {
            seek(code).ok_or_else(|| match interfaces::addresses().is_empty() {
                true => NetError::NoNetwork,
                false => NetError::NoSuchRoom(code.to_string()),
            })
        }))
    }

    /// Once the search is over: the host's server, if it answered.
    pub fn poll(&mut self) -> Option<Result<Server, NetError>> {
        self.0.poll()
    }
}

/// IPv4 has the first turn, since more firewalls are open to it.
fn seek(code: Code) -> Option<Server> {
    type Ask = fn(&UdpSocket, &Interface, &[u8]);
    let ways = [
        (
            UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)),
            ask_by_ipv4 as Ask,
        ),
        (UdpSocket::bind((Ipv6Addr::UNSPECIFIED, 0)), ask_by_ipv6),
    ];
    let ways: Vec<_> = (ways.into_iter())
        .filter_map(|(socket, ask)| Some((socket.ok()?, ask)))
        .collect();
    let (started, question) = (Instant::now(), question(code));
    let mut turns = ways
        .iter()
        .cycle()
        .take_while(|_| started.elapsed() < SEARCH_TIME);
    turns.find_map(|(socket, ask)| {
        interfaces()
            .iter()
            .for_each(|interface| ask(socket, interface, question.as_bytes()));
        await_answer(socket, code)
    })
}

fn ask_by_ipv4(socket: &UdpSocket, interface: &Interface, question: &[u8]) {
    let _ = socket.set_broadcast(true);
    for network in &interface.ipv4 {
        if SockRef::from(socket)
            .set_multicast_if_v4(&network.addr())
            .is_ok()
        {
            let _ = socket.send_to(question, (GROUP, PORT));
        }
        // Linux lets the loopback broadcast, without saying so.
        if interface.is_broadcast() || interface.is_loopback() {
            let _ = socket.send_to(question, (network.broadcast(), PORT));
        }
    }
}

fn ask_by_ipv6(socket: &UdpSocket, interface: &Interface, question: &[u8]) {
    let _ = socket.send_to(
        question,
        SocketAddrV6::new(ALL_NODES, PORT, 0, interface.index),
    );
}

fn await_answer(socket: &UdpSocket, code: Code) -> Option<Server> {
    let (asked, mut packet) = (Instant::now(), [0; MAX_PACKET_BYTES]);
    let turn = QUESTION_GAP / 2;
    socket.set_read_timeout(Some(turn)).ok()?;
    while asked.elapsed() < turn {
        if let Ok((length, host)) = socket.recv_from(&mut packet)
            && let Some(address) = read_answer(&packet[..length], code, host)
        {
            return Some(Server::at(address));
        }
    }
    None
}

fn read_answer(packet: &[u8], code: Code, mut host: SocketAddr) -> Option<SocketAddr> {
    let text = str::from_utf8(packet)
        .ok()?
        .strip_prefix(&answer_prefix(code))?;
    let address: SocketAddr = text.parse().ok()?;
    host.set_port(address.port());
    Some(if address.ip().is_unspecified() {
        host
    } else {
        address
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_names_its_sender_unless_it_listens_on_one_address() {
        let (code, sender) = (
            "BCDFGH".parse().unwrap(),
            "192.168.1.9:28666".parse().unwrap(),
        );
        let read = |packet: &[u8]| read_answer(packet, code, sender).map(|at| at.to_string());
        assert_eq!(
            read(b"verbena hosts BCDFGH 0.0.0.0:41000").unwrap(),
            "192.168.1.9:41000"
        );
        assert_eq!(
            read(b"verbena hosts BCDFGH 10.8.0.1:9000").unwrap(),
            "10.8.0.1:9000"
        );
        assert_eq!(read(b"verbena hosts ZZZZZZ 0.0.0.0:41000"), None);
        assert_eq!(read(b"verbena hosts BCDFGH \xff"), None);
    }
}
