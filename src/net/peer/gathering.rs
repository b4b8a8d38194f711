//! Chooses which of a dial's addresses the peer is told, and adds a port from the router.
//!
//! WebRTC offers every interface, and containers make dozens. Those would crowd out the few that
//! can work, and make a handshake too large for a broker.

use std::net::{IpAddr, SocketAddr};

use super::Ice;
use super::candidate::{Candidate, Kind};
use crate::net::system::{self, Job, PortMapping};
use crate::net::{Tried, TryResult};

const MAX_LOCAL: usize = 8;
/// Of each other kind, for each version of IP. Any one of them is as good as the rest.
const MAX_OF_A_KIND: usize = 3;

pub struct Gathering {
    /// Listing the interfaces can take longer than a frame.
    listing: Job<Vec<IpAddr>>,
    /// This machine's likeliest addresses, best first. A page is told none.
    likeliest: Option<Vec<IpAddr>>,
    told: Vec<Candidate>,
    may_map: bool,
    mapping: Option<PortMapping>,
    pub tried: Tried,
}

impl Gathering {
    pub fn start(ice: &Ice) -> Self {
        let until_it_works = |is_untried| match is_untried {
            true => TryResult::Untried,
            false => TryResult::Failed,
        };
        Self {
            listing: Job::start("interfaces", system::routable_addresses),
            likeliest: None,
            told: Vec::new(),
            may_map: ice.port_mapping,
            mapping: None,
            tried: Tried {
                stun: until_it_works(ice.stun.is_empty()),
                relay: until_it_works(ice.relays.is_empty()),
                ..Tried::default()
            },
        }
    }

    /// Whether [`Self::choose`] can tell one address from another yet.
    pub fn is_ready(&mut self) -> bool {
        if let Some(mut addresses) = self.listing.poll() {
            addresses.truncate(MAX_LOCAL);
            self.likeliest = Some(addresses);
        }
        self.likeliest.is_some()
    }

    /// Gives one of our own candidates back, if it is worth telling.
    pub fn choose(&mut self, candidate: Candidate) -> Option<Candidate> {
        let address = candidate.socket_address();
        let is_ipv6 =
            |candidate: &Candidate| candidate.socket_address().is_some_and(|at| at.is_ipv6());
        let alike = self.told.iter().filter(|told| {
            told.kind == candidate.kind
                && (told.kind == Kind::Local || is_ipv6(told) == is_ipv6(&candidate))
        });
        let likeliest = self.likeliest.as_deref().unwrap_or_default();
        let is_worth_it = match candidate.kind {
            Kind::Local if !likeliest.is_empty() => {
                address.is_some_and(|at| likeliest.contains(&at.ip()))
            }
            Kind::Local => alike.count() < MAX_LOCAL,
            _ => alike.count() < MAX_OF_A_KIND,
        };
        match (candidate.kind, address) {
            (Kind::Public, _) => self.tried.stun = TryResult::Worked,
            (Kind::Relayed, _) => self.tried.relay = TryResult::Worked,
            // matchbox can't be given a port, so the router is asked for the one that it took.
            (Kind::Local, Some(SocketAddr::V4(local)))
                if self.may_map && likeliest.first() == Some(&IpAddr::V4(*local.ip())) =>
            {
                self.mapping = PortMapping::request(local);
                if self.mapping.is_some() {
                    self.tried.port_mapping = TryResult::Failed;
                }
            }
            _ => {}
        }
        is_worth_it.then(|| {
            self.told.push(candidate.clone());
            candidate
        })
    }

    /// The port that the router gave, once.
    pub fn mapped(&mut self) -> Option<Candidate> {
        let address = self.mapping.as_mut()?.poll().flatten()?;
        self.tried.port_mapping = TryResult::Worked;
        Some(Candidate::mapped(address))
    }

    /// The mapping, for the link to hold, if the peer was told of it.
    pub fn take_mapping(&mut self) -> Option<PortMapping> {
        (self.mapping.take()).filter(|_| self.tried.port_mapping == TryResult::Worked)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::net::peer::signal::tests::candidate;

    #[test]
    fn many_bridges_leave_room_for_the_addresses_that_can_work() {
        let mut gathering = Gathering::start(&Ice::default());
        gathering.likeliest = Some(vec![[192, 168, 1, 2].into()]);
        let mut told = |address: &str, kind: &str| {
            let line = format!("candidate:1 1 udp 1 {address} 5000 typ {kind}");
            let candidate = Candidate::read(&candidate(&line)).unwrap();
            gathering.choose(candidate).is_some()
        };
        assert!((0..40).all(|n| !told(&format!("172.17.{n}.1"), "host")));
        assert!(told("192.168.1.2", "host"));
        let public = (0..40).filter(|_| told("203.0.113.1", "srflx")).count();
        assert_eq!(public, MAX_OF_A_KIND);
        assert!(told("2001:db8::1", "srflx") && told("203.0.113.9", "relay"));
    }
}
