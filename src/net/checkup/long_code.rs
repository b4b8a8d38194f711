//! The checks of what only a long code needs: the brokers, and a port from the router. They block.

use std::net::{IpAddr, SocketAddr, UdpSocket};
use std::time::Duration;

use super::wait_for;
use crate::net::broker::{Arrival, Pool};
use crate::net::native::PortMapping;
use crate::net::native::interfaces::router_of;
use crate::net::peer::Side;
use crate::net::{Broker, Finding, Options, Trust};
use crate::platform;

const BROKER_PATIENCE: Duration = Duration::from_secs(9);

/// Takes a port, and gives it back.
pub fn try_router(own: IpAddr, options: &Options) -> Finding {
    let socket = UdpSocket::bind((own, 0));
    let mapping = match socket.as_ref().map(UdpSocket::local_addr) {
        Ok(Ok(SocketAddr::V4(local)))
            if options.port_mapping && router_of(*local.ip()).is_some() =>
        {
            PortMapping::request(local)
        }
        _ => None,
    };
    mapping.map_or(Finding::RouterNotAsked, |mut mapping| {
        wait_for(|_| mapping.poll())
            .map_or(Finding::RouterGivesNoPort, |_| Finding::RouterGivesPort)
    })
}

/// One finding for each broker, and one more if none works.
pub fn try_brokers(options: &Options) -> Vec<Finding> {
    let brokers = options.brokers.list();
    let mut findings: Vec<_> = std::thread::scope(|scope| {
        let start = |broker| scope.spawn(move || try_broker(broker, &options.trust));
        let tries: Vec<_> = brokers.iter().map(start).collect();
        tries.into_iter().flat_map(|thread| thread.join()).collect()
    });
    let works = |finding: &Finding| matches!(finding, Finding::BrokerWorks { .. });
    findings.extend((!findings.iter().any(works)).then_some(Finding::NoBrokerWorks));
    findings
}

/// Plays both a host and a guest, since a broker may accept us and then pass nothing on.
fn try_broker(broker: &Broker, trust: &Trust) -> Finding {
    let (topic, started) = (platform::random_bytes(), platform::now());
    let [mut host, mut guest] = [Side::Answerer, Side::Caller]
        .map(|side| Pool::new(std::slice::from_ref(broker), topic, side, trust));
    let outcome = wait_for(|now| {
        let arrivals: Vec<_> = host
            .poll(now, false)
            .into_iter()
            .chain(guest.poll(now, false))
            .collect();
        let both_listen = host.is_listening() && guest.is_listening();
        for arrival in arrivals {
            match arrival {
                Arrival::Listening if both_listen => guest.send(&topic),
                Arrival::Message(bytes) if bytes == topic => return Some(Ok(now - started)),
                _ => {}
            }
        }
        let silent = if host.is_listening() { &guest } else { &host };
        let is_over = silent.has_failed() || now > started + BROKER_PATIENCE;
        is_over.then(|| match both_listen {
            true => Err(format!("{broker} (it passes nothing on)")),
            false => Err(silent.troubles()),
        })
    });
    outcome.map_or_else(Finding::BrokerFails, |time| Finding::BrokerWorks {
        broker: broker.clone(),
        ms: time.as_millis() as u32,
    })
}
