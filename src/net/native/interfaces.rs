//! What networks this machine is on.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, UdpSocket};

use netdev::Interface;

use crate::net::NetError;

const MULTICAST_DNS_GROUP: Ipv4Addr = Ipv4Addr::new(224, 0, 0, 251);
/// How the names of containers' and virtual machines' interfaces start.
const VIRTUAL: [&str; 9] = [
    "br-", "bridge", "cni", "docker", "lxc", "podman", "vbox", "veth", "virbr",
];
/// IPv6 makes a new address every day and keeps the old ones, and any of them will do.
const MAX_OF_A_FAMILY: usize = 2;

/// Every interface that is up, those that are likeliest to reach a peer first.
pub fn interfaces() -> Vec<Interface> {
    let mut interfaces = netdev::get_interfaces();
    interfaces.retain(Interface::is_up);
    interfaces.sort_by_key(|interface| {
        let is_virtual = VIRTUAL
            .iter()
            .any(|start| interface.name.starts_with(start));
        let leads_out = (interface.default, interface.gateway.is_some());
        let is_lively = (
            !interface.is_loopback(),
            interface.is_running(),
            !is_virtual,
        );
        std::cmp::Reverse((leads_out, is_lively, interface.is_point_to_point()))
    });
    interfaces
}

/// The addresses that WebRTC uses, the likeliest first: neither loopback nor link-local ones.
pub fn routable_addresses() -> Vec<IpAddr> {
    let of_one = |interface: Interface| {
        let v4 = (interface.ipv4_addrs().into_iter())
            .filter(|ip| !ip.is_loopback() && !ip.is_link_local());
        let mut v6 = interface.ipv6_addrs();
        v6.retain(|ip| !ip.is_loopback() && !ip.is_unicast_link_local());
        v6.sort_by_key(Ipv6Addr::is_unique_local);
        (v4.take(MAX_OF_A_FAMILY).map(IpAddr::V4))
            .chain(v6.into_iter().take(MAX_OF_A_FAMILY).map(IpAddr::V6))
    };
    interfaces().into_iter().flat_map(of_one).collect()
}

/// The address by which a phone in the same house reaches this machine. A VPN's leads elsewhere.
pub fn local_address() -> Option<Ipv4Addr> {
    let mut interfaces = interfaces();
    interfaces.sort_by_key(|it| it.is_point_to_point() || it.is_tun());
    let mut addresses = interfaces.iter().flat_map(Interface::ipv4_addrs);
    addresses.find(|ip| !ip.is_loopback() && !ip.is_link_local())
}

/// Every address but loopback's, the likeliest first.
pub fn addresses() -> Vec<IpAddr> {
    let all = interfaces()
        .into_iter()
        .flat_map(|interface| interface.ip_addrs());
    all.filter(|ip| !ip.is_loopback()).collect()
}

/// The router that this machine's address `own` leads out through.
pub fn router_of(own: Ipv4Addr) -> Option<Ipv4Addr> {
    let mut interfaces = interfaces().into_iter();
    let interface = interfaces.find(|interface| interface.ipv4_addrs().contains(&own))?;
    interface.gateway?.ipv4.first().copied()
}

/// Checks that WebRTC can start. Its first act is to join IPv4's multicast DNS group, which takes
/// a route, and matchbox panics if that fails.
pub fn check_webrtc() -> Result<(), NetError> {
    UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0))
        .and_then(|socket| socket.join_multicast_v4(&MULTICAST_DNS_GROUP, &Ipv4Addr::UNSPECIFIED))
        .map_err(|_| match addresses().is_empty() {
            true => NetError::NoNetwork,
            false => NetError::NoIpv4,
        })
}
