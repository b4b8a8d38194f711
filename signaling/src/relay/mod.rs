//! STUN, and a TURN relay for players whose routers allow no direct path.
//!
//! The relay is our own, on the `stun` and `turn` crates' codecs. The `turn` crate's server sends
//! to any address that a client names, and can't tell a policy whose packet it is. Ours sends only
//! to the other end of the same room: see [`allocations`].

mod allocations;
mod credentials;
mod requests;

use std::{
    io,
    net::{IpAddr, SocketAddr},
    ops::RangeInclusive,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use tokio::net::UdpSocket;

use crate::{
    common::{Limits, lock, metrics::Page},
    protocol::{IceServers, Secret},
    rooms::{Rooms, SeatKey},
};
use allocations::Allocations;
use credentials::Signer;

/// Larger than any packet that WebRTC sends. A longer one is dropped.
const MAX_PACKET_BYTES: usize = 1600;

/// An outside server can't be asked whether a seat is held, so its credentials run out instead.
/// A seat gets fresh ones whenever it asks.
const OUTSIDE_CREDENTIALS_LAST: Duration = Duration::from_secs(24 * 3600);

/// Which relay seats are told of.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum RelayConfig {
    /// STUN and a relay in this process.
    BuiltIn {
        /// The address at which clients reach this machine. It needn't be one of its own, as
        /// behind a cloud's 1:1 NAT.
        public_ip: IpAddr,
        /// The UDP address that clients talk to.
        listen: SocketAddr,
        /// The UDP ports that allocations take, one each.
        ports: RangeInclusive<u16>,
    },
    /// A TURN server that checks credentials by a shared secret, as coturn's `use-auth-secret`.
    Outside {
        /// Its `turn:` URLs.
        urls: Vec<String>,
        /// Its `static-auth-secret`.
        secret: Secret,
    },
}

pub(crate) enum Relay {
    BuiltIn(Arc<BuiltIn>),
    Outside { urls: Vec<String>, secret: Secret },
}

pub(crate) struct BuiltIn {
    public: SocketAddr,
    socket: Arc<UdpSocket>,
    signer: Signer,
    rooms: Rooms,
    allocations: Mutex<Allocations>,
}

impl Relay {
    /// Must be called on the runtime. It fails with the address that can't be used, and why.
    pub fn start(
        config: &RelayConfig,
        limits: &Limits,
        rooms: Rooms,
    ) -> Result<Self, (SocketAddr, io::Error)> {
        let (public_ip, listen, ports) = match config.clone() {
            RelayConfig::Outside { urls, secret } => return Ok(Self::Outside { urls, secret }),
            RelayConfig::BuiltIn {
                public_ip,
                listen,
                ports,
            } => (public_ip, listen, ports),
        };
        let refused = |cause| (listen, cause);
        let socket = bind(listen).map_err(refused)?;
        let public = SocketAddr::new(public_ip, socket.local_addr().map_err(refused)?.port());
        tracing::info!(%public, ?ports, "serving STUN and the relay");
        let allocations = Allocations::new(socket.clone(), listen.ip(), public_ip, ports, limits);
        let relay = Arc::new(BuiltIn {
            public,
            socket,
            signer: Signer::new(),
            rooms,
            allocations: Mutex::new(allocations),
        });
        tokio::spawn(receive(relay.socket.clone(), {
            let relay = relay.clone();
            move |from, packet| relay.handle(Instant::now(), from, packet)
        }));
        Ok(Self::BuiltIn(relay))
    }

    /// Where the relay also answers STUN.
    pub fn stun_url(&self) -> Option<String> {
        match self {
            Self::BuiltIn(relay) => Some(format!("stun:{}", relay.public)),
            Self::Outside { urls, .. } => {
                let address = urls.first()?.strip_prefix("turn:")?.split('?').next()?;
                Some(format!("stun:{address}"))
            }
        }
    }

    /// `ice`, with this relay and the credentials of `seat`.
    pub fn add_to(&self, mut ice: IceServers, seat: SeatKey) -> IceServers {
        let (urls, (username, password)) = match self {
            Self::BuiltIn(relay) => {
                let url = format!("turn:{}", relay.public);
                (vec![url], relay.signer.credentials(seat))
            }
            Self::Outside { urls, secret } => {
                let sign = turn::auth::generate_long_term_credentials;
                // It fails only with the clock before 1970.
                let Ok(credentials) = sign(secret.expose(), OUTSIDE_CREDENTIALS_LAST) else {
                    return ice;
                };
                (urls.clone(), credentials)
            }
        };
        ice.urls.extend(urls);
        ice.username = Some(username);
        ice.credential = Some(Secret::new(password));
        ice
    }

    pub fn sweep(&self, now: Instant) {
        if let Self::BuiltIn(relay) = self {
            lock(&relay.allocations).sweep(now, |seat| relay.rooms.holds(seat));
        }
    }

    pub fn report(&self, page: &mut Page) {
        if let Self::BuiltIn(relay) = self {
            lock(&relay.allocations).report(page);
        }
    }
}

fn bind(address: SocketAddr) -> io::Result<Arc<UdpSocket>> {
    let socket = std::net::UdpSocket::bind(address)?;
    socket.set_nonblocking(true)?;
    UdpSocket::from_std(socket).map(Arc::new)
}

/// Gives `handle` each packet that comes to `socket`, for ever.
async fn receive(socket: Arc<UdpSocket>, handle: impl Fn(SocketAddr, &[u8])) {
    let mut buffer = [0; MAX_PACKET_BYTES + 1];
    loop {
        // An error is an ICMP report about some earlier packet, and says nothing of the next.
        if let Ok((length @ ..=MAX_PACKET_BYTES, from)) = socket.recv_from(&mut buffer).await {
            handle(from, &buffer[..length]);
        }
    }
}

/// Sends `packet` now or never: a late packet is worth no more than a lost one.
fn send(socket: &UdpSocket, packet: &[u8], to: SocketAddr) {
    let _ = socket2::SockRef::from(socket).send_to(packet, &to.into());
}
