//! Rooms with no server to set up: the host runs one inside the game, and the guest finds it by
//! asking its LAN.
//!
//! The question goes to a multicast group as `verbena seeks CODE`, and the host answers the asker
//! alone with `verbena hosts CODE IP:PORT`. These two lines are version 1 and must never change,
//! so that any two releases get far enough to name each other's version.

use std::io;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, SocketAddrV4, UdpSocket};
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use socket2::{Domain, SockRef, Socket, Type};

use super::interfaces;
use super::task::{Job, start_thread};
use crate::net::{Code, NetError, Server};

/// In the range that routers keep within a site.
const GROUP: SocketAddrV4 = SocketAddrV4::new(Ipv4Addr::new(239, 255, 86, 66), 28666);
/// Wi-Fi often loses multicast, so the question is put many times.
const QUESTION_GAP: Duration = Duration::from_millis(200);
const SEARCH_TIME: Duration = Duration::from_secs(3);
/// How often the host looks for new interfaces, and whether its room is still open.
const LISTEN_ROUND: Duration = Duration::from_millis(500);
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
        let wanted = listen.unwrap_or((Ipv4Addr::UNSPECIFIED, 0).into());
        let server = verbena_signaling::Server::start(verbena_signaling::Config::new(wanted))
            .map_err(|error| NetError::CannotListen(error.to_string()))?;
        let announced = Arc::new(());
        let (address, alive) = (server.address(), Arc::downgrade(&announced));
        match group_socket() {
            Ok(socket) => start_thread("lan", move || announce(&socket, code, address, &alive)),
            Err(error) => {
                tracing::warn!(%error, "the LAN can't find this room; join it as ADDRESS:{}/{code}", address.port())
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
        match address {
            SocketAddr::V4(any) if any.ip().is_unspecified() => {
                address.set_ip(Ipv4Addr::LOCALHOST.into())
            }
            SocketAddr::V6(any) if any.ip().is_unspecified() => {
                address.set_ip(Ipv6Addr::LOCALHOST.into())
            }
            _ => {}
        }
        Server::at(address)
    }
}

/// Every host on a machine shares the group's port, and each gets every question.
fn group_socket() -> io::Result<UdpSocket> {
    let socket = Socket::new(Domain::IPV4, Type::DGRAM, None)?;
    socket.set_reuse_address(true)?;
    #[cfg(unix)]
    socket.set_reuse_port(true)?;
    socket.bind(&SocketAddrV4::new(Ipv4Addr::UNSPECIFIED, GROUP.port()).into())?;
    socket.set_read_timeout(Some(LISTEN_ROUND))?;
    Ok(socket.into())
}

fn announce(socket: &UdpSocket, code: Code, address: SocketAddr, alive: &Weak<()>) {
    let (question, answer) = (question(code), format!("{}{address}", answer_prefix(code)));
    let mut packet = [0; MAX_PACKET_BYTES];
    while alive.strong_count() > 0 {
        for interface in interfaces::addresses() {
            // This fails where the group is joined already, or where there is no multicast.
            let _ = socket.join_multicast_v4(GROUP.ip(), &interface);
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
pub struct Search(Job<Option<Server>>);

impl Search {
    pub fn start(code: Code) -> Self {
        Self(Job::start("lan", move || seek(code)))
    }

    /// Once the search is over: the host's server, if it answered.
    pub fn poll(&mut self) -> Option<Option<Server>> {
        self.0.poll()
    }
}

fn seek(code: Code) -> Option<Server> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.set_read_timeout(Some(QUESTION_GAP)).ok()?;
    let started = Instant::now();
    let mut packet = [0; MAX_PACKET_BYTES];
    while started.elapsed() < SEARCH_TIME {
        for interface in interfaces::addresses() {
            if SockRef::from(&socket)
                .set_multicast_if_v4(&interface)
                .is_ok()
            {
                let _ = socket.send_to(question(code).as_bytes(), GROUP);
            }
        }
        let round = Instant::now();
        while round.elapsed() < QUESTION_GAP {
            if let Ok((length, host)) = socket.recv_from(&mut packet)
                && let Some(address) = read_answer(&packet[..length], code, host)
            {
                return Some(Server::at(address));
            }
        }
    }
    None
}

fn read_answer(packet: &[u8], code: Code, host: SocketAddr) -> Option<SocketAddr> {
    let text = str::from_utf8(packet)
        .ok()?
        .strip_prefix(&answer_prefix(code))?;
    let mut address: SocketAddr = text.parse().ok()?;
    if address.ip().is_unspecified() {
        address.set_ip(host.ip());
    }
    Some(address)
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
