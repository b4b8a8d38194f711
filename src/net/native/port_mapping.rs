//! Asks this machine's own router to pass a UDP port on to it, by PCP, NAT-PMP or UPnP. That gets
//! a link through a strict router, which would otherwise give each peer a different port.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, SocketAddrV4};
use std::num::NonZeroU16;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::Duration;

use crab_nat::{
    InternetProtocol, MappingFailure, PortMappingOptions, PortMappingType, TimeoutConfig, natpmp,
};
use igd_next::{AddAnyPortError, Gateway, PortMappingProtocol, SearchOptions};
use tokio::runtime::Runtime;

use super::{interfaces, task};

/// Short, so that a game that crashes leaves nothing behind for long.
const LIFETIME: Duration = Duration::from_secs(600);
/// A router can't have us renew more often than this.
const SHORTEST_REST: Duration = Duration::from_secs(1);
/// The router is next door, and a dial is waiting.
const PATIENCE: TimeoutConfig = TimeoutConfig {
    initial_timeout: Duration::from_millis(100),
    max_retries: 1,
    max_retry_timeout: None,
};
const UPNP_PATIENCE: Duration = Duration::from_secs(3);
/// What the router's own pages show beside the port.
const LABEL: &str = "Verbena";

/// A port that is renewed until this is dropped, and then given back.
pub struct PortMapping {
    outcome: Receiver<Option<SocketAddr>>,
    _wanted: Sender<()>,
}

impl PortMapping {
    /// `None` if `local` is no address behind a home router.
    pub fn request(local: SocketAddrV4) -> Option<Self> {
        local.ip().is_private().then(|| {
            let ((report, outcome), (wanted, dropped)) = (channel(), channel());
            task::start_awaited("router", move || {
                let lease =
                    interfaces::router_of(*local.ip()).and_then(|router| lease(router, local));
                let _ = report.send(lease.as_ref().map(|(_, public)| *public));
                if let Some((lease, _)) = lease {
                    hold(lease, &dropped);
                }
            });
            Self {
                outcome,
                _wanted: wanted,
            }
        })
    }

    /// Once the router has had its say: the address that it gave, even if that is a private one.
    pub fn poll(&mut self) -> Option<Option<SocketAddr>> {
        self.outcome.try_recv().ok()
    }
}

trait Lease {
    fn lifetime(&self) -> Duration;
    /// Whether the router agreed.
    fn renew(&mut self) -> bool;
    fn give_back(self: Box<Self>);
}

fn lease(router: Ipv4Addr, local: SocketAddrV4) -> Option<(Box<dyn Lease>, SocketAddr)> {
    let lease = by_pcp_or_nat_pmp(router, local).or_else(|| by_upnp(router, local));
    tracing::debug!(%router, %local, public = ?lease.as_ref().map(|(_, public)| public), "asked for a port");
    lease
}

fn hold(mut lease: Box<dyn Lease>, dropped: &Receiver<()>) {
    let mut rest = lease.lifetime() / 2;
    while dropped.recv_timeout(rest.max(SHORTEST_REST)) == Err(RecvTimeoutError::Timeout) {
        let share = if lease.renew() { 2 } else { 8 };
        rest = lease.lifetime() / share;
    }
    lease.give_back();
}

struct Pcp {
    runtime: Runtime,
    mapping: crab_nat::PortMapping,
}

fn by_pcp_or_nat_pmp(
    router: Ipv4Addr,
    local: SocketAddrV4,
) -> Option<(Box<dyn Lease>, SocketAddr)> {
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()
        .ok()?;
    let (router, udp, port) = (
        router.into(),
        InternetProtocol::Udp,
        NonZeroU16::new(local.port())?,
    );
    let options = PortMappingOptions {
        external_port: Some(port),
        lifetime_seconds: Some(LIFETIME.as_secs() as u32),
        timeout_config: Some(PATIENCE),
    };
    let (mapping, ip) =
        runtime.block_on(async {
            let mapping =
                match crab_nat::PortMapping::new(router, (*local.ip()).into(), udp, port, options)
                    .await
                {
                    // Some routers that know only NAT-PMP ignore PCP, where they should refuse it.
                    Err(MappingFailure::Pcp(_)) => natpmp::port_mapping(router, udp, port, options)
                        .await
                        .ok()?,
                    mapping => mapping.ok()?,
                };
            let ip = match mapping.mapping_type() {
                PortMappingType::Pcp { external_ip, .. } => external_ip.to_canonical(),
                PortMappingType::NatPmp => IpAddr::V4(
                    natpmp::external_address(router, Some(PATIENCE))
                        .await
                        .ok()?,
                ),
            };
            Some((mapping, ip))
        })?;
    let public = SocketAddr::new(ip, mapping.external_port().get());
    Some((Box::new(Pcp { runtime, mapping }), public))
}

impl Lease for Pcp {
    fn lifetime(&self) -> Duration {
        Duration::from_secs(self.mapping.lifetime().into())
    }

    fn renew(&mut self) -> bool {
        self.runtime.block_on(self.mapping.renew()).is_ok()
    }

    fn give_back(self: Box<Self>) {
        let _ = self.runtime.block_on(self.mapping.try_drop());
    }
}

struct Upnp {
    gateway: Gateway,
    local: SocketAddr,
    public_port: u16,
    /// 0 is for ever, which is all that some routers allow.
    lifetime_s: u32,
}

fn by_upnp(router: Ipv4Addr, local: SocketAddrV4) -> Option<(Box<dyn Lease>, SocketAddr)> {
    let mut search = SearchOptions::default();
    search.bind_addr = (*local.ip(), 0).into();
    search.timeout = Some(UPNP_PATIENCE);
    // Any machine on the LAN can answer the search.
    let gateway = igd_next::search_gateway(search)
        .ok()
        .filter(|gateway| gateway.addr.ip() == router)?;
    let (local, mut lifetime_s) = (local.into(), LIFETIME.as_secs() as u32);
    let ask =
        |lifetime_s| gateway.get_any_address(PortMappingProtocol::UDP, local, lifetime_s, LABEL);
    let public = match ask(lifetime_s) {
        Err(AddAnyPortError::OnlyPermanentLeasesSupported) => {
            lifetime_s = 0;
            ask(lifetime_s)
        }
        public => public,
    }
    .ok()?;
    let public_port = public.port();
    Some((
        Box::new(Upnp {
            gateway,
            local,
            public_port,
            lifetime_s,
        }),
        public,
    ))
}

impl Lease for Upnp {
    fn lifetime(&self) -> Duration {
        LIFETIME
    }

    fn renew(&mut self) -> bool {
        let udp = PortMappingProtocol::UDP;
        (self
            .gateway
            .add_port(udp, self.public_port, self.local, self.lifetime_s, LABEL))
        .is_ok()
    }

    fn give_back(self: Box<Self>) {
        let _ = self
            .gateway
            .remove_port(PortMappingProtocol::UDP, self.public_port);
    }
}
