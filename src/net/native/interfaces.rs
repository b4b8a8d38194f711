//! What networks this machine is on.

use std::net::{Ipv4Addr, SocketAddr, UdpSocket};

use crate::net::NetError;

const MULTICAST_DNS_GROUP: Ipv4Addr = Ipv4Addr::new(224, 0, 0, 251);

/// The IPv4 address of every interface, loopback last.
pub fn addresses() -> Vec<Ipv4Addr> {
    let interfaces = rtc_shared::ifaces::ifaces().unwrap_or_default();
    let mut addresses: Vec<Ipv4Addr> = (interfaces.iter())
        .filter_map(|interface| match interface.addr? {
            SocketAddr::V4(address) => Some(*address.ip()),
            SocketAddr::V6(_) => None,
        })
        .collect();
    addresses.sort_by_key(|&ip| (ip.is_loopback(), ip));
    addresses.dedup();
    addresses
}

/// Checks that WebRTC can start. Its first act is to join the multicast DNS group, which takes a
/// route, and matchbox panics if that fails.
pub fn check_network() -> Result<(), NetError> {
    UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0))
        .and_then(|socket| socket.join_multicast_v4(&MULTICAST_DNS_GROUP, &Ipv4Addr::UNSPECIFIED))
        .map_err(|_| NetError::NoNetwork)
}
