//! Who a request counts against.

use std::{
    net::{IpAddr, Ipv6Addr, SocketAddr},
    sync::Arc,
};

use axum::http::HeaderMap;

use super::quota::Permit;

/// The sender of a request. Every request carries one as an extension.
#[derive(Clone)]
pub(crate) struct Client {
    /// The key of its limits.
    pub address: IpAddr,
    /// Keeps its connection counted for as long as a request or a websocket holds this.
    pub _connection: Arc<Permit>,
}

/// The address that limits count under. One IPv6 subscriber has a whole /64.
pub(crate) fn limit_key(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(v6) => Ipv6Addr::from_bits(v6.to_bits() >> 64 << 64).into(),
        v4 => v4,
    }
}

/// The client behind the trusted `proxy`. Each proxy appends whom it heard from, so the header is
/// read from the right, and only for as long as it was written by a trusted one.
pub(crate) fn forwarded(proxy: IpAddr, headers: &HeaderMap, trusted: &[IpAddr]) -> IpAddr {
    let lines = headers.get_all("x-forwarded-for").iter().rev();
    let hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
    let mut client = proxy;
    for hop in hops.map_while(parse_hop) {
        client = hop.to_canonical();
        if !trusted.contains(&client) {
            break;
        }
    }
    client
}

fn parse_hop(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    let with_port = || hop.parse().ok().as_ref().map(SocketAddr::ip);
    hop.parse().ok().or_else(with_port)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ip(text: &str) -> IpAddr {
        text.parse().unwrap()
    }

    #[test]
    fn only_what_trusted_proxies_appended_is_believed() {
        let trusted = [ip("10.0.0.1"), ip("10.0.0.2")];
        for (header, client) in [
            ("192.0.2.66, 192.0.2.7", "192.0.2.7"),
            ("192.0.2.66, 192.0.2.7:4000, 10.0.0.2", "192.0.2.7"),
            ("192.0.2.66, unknown", "10.0.0.1"),
        ] {
            let mut headers = HeaderMap::new();
            headers.insert("x-forwarded-for", header.parse().unwrap());
            assert_eq!(forwarded(trusted[0], &headers, &trusted), ip(client));
        }
    }

    #[test]
    fn an_ipv6_subnet_is_one_address_and_mapped_ipv4_is_ipv4() {
        assert_eq!(limit_key(ip("2001:db8:0:1:a::9")), ip("2001:db8:0:1::"));
        assert_eq!(limit_key(ip("::ffff:192.0.2.7")), ip("192.0.2.7"));
    }
}
