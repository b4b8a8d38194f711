//! A room with three guests, which no session fills, so the rooms are driven directly.

use std::collections::BTreeSet;
use std::time::Duration;

use verbena::internals::net::{
    self, Channel, Hosting, Link, Options, RoomEvent, Stun, Transport, Venue,
};
use verbena::internals::now;

use crate::lab::Nat::Cone;
use crate::lab::{BrokerKind, Lab, PATIENCE};

/// Holds the broker's and the server's addresses, for the run of this test that is in the lab.
const IN_LAB: &str = "VERBENA_TEST_IN_LAB";

#[test]
fn three_guests_each_get_links_of_their_own_and_a_fourth_is_turned_away() {
    let Ok(addresses) = std::env::var(IN_LAB) else {
        let lab = Lab::new();
        let (home, cloud) = (lab.home(Cone), lab.machine());
        // So that the guests come through the broker, although they share the host's machine.
        home.configure("nft 'table inet lan { chain c { type filter hook input priority 0; udp dport 28666 drop; }; }'");
        let (broker, server) = (cloud.broker(BrokerKind::Tracker), cloud.signaling(""));
        let mut again = home.command(std::env::current_exe().unwrap());
        again.args(["--exact", std::thread::current().name().unwrap()]);
        let output = again
            .env(IN_LAB, format!("{} {}", broker.url, server.url))
            .output()
            .unwrap();
        let said = String::from_utf8_lossy(&output.stdout);
        return assert!(said.contains("1 passed"), "{said}");
    };
    let (broker, server) = addresses.split_once(' ').unwrap();
    let options = Options {
        server: server.parse().ok(),
        brokers: broker.parse().unwrap(),
        stun: Stun::None,
        ..Options::default()
    };
    fill(&options, Venue::Internet);
    fill(&options, Venue::Server);
}

fn fill(options: &Options, venue: Venue) {
    let hosting = Hosting {
        venue,
        guests: 3,
        spectators: false,
    };
    let (mut host, mut guests) = (net::host(options, &hosting), Vec::new());
    let (mut hosts_links, mut guests_links) = (Vec::<(_, Box<dyn Link>)>::new(), Vec::new());
    let (mut heard, mut refusals) = (BTreeSet::new(), Vec::new());
    let deadline = now() + PATIENCE;
    while heard.len() < 3 || refusals.is_empty() {
        assert!(now() < deadline, "{heard:?} {refusals:?}");
        std::thread::sleep(Duration::from_millis(5));
        match host.poll(now()) {
            Some(RoomEvent::Opened { code, .. }) => {
                guests.extend((0..4).map(|_| net::join(options, &code.parse().unwrap())));
            }
            Some(RoomEvent::Linked(peer, link)) => hosts_links.push((peer, link)),
            _ => {}
        }
        for (number, guest) in (0..).zip(&mut guests) {
            match guest.poll(now()) {
                Some(RoomEvent::Linked(_, mut link)) => {
                    link.send(now(), Channel::Reliable, &[number]);
                    guests_links.push(link);
                }
                Some(RoomEvent::Failed(error)) => refusals.push(error.kind()),
                _ => {}
            }
        }
        for (peer, link) in &mut hosts_links {
            if link.transport() == Transport::Udp {
                heard.extend(
                    link.receive(now(), Channel::Reliable)
                        .map(|number| (*peer, number)),
                );
            }
        }
    }
    assert_eq!(refusals, ["room-full"]);
    let (peers, numbers): (BTreeSet<_>, BTreeSet<_>) = heard.into_iter().unzip();
    assert_eq!((peers.len(), numbers.len()), (3, 3));
}
