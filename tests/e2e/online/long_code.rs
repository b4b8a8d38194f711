//! Long codes, through real brokers and on a LAN.

use std::time::Duration;

use super::{ENDLESS, LONG, Match, SHORT};
use crate::lab::Nat::Cone;
use crate::lab::{BrokerKind, Lab, Machine, Service};

/// Two homes, and a machine in the cloud that answers STUN.
pub struct Homes<'lab> {
    pub here: Machine<'lab>,
    pub there: Machine<'lab>,
    pub cloud: Machine<'lab>,
    _stun: Service,
}

impl<'lab> Homes<'lab> {
    pub fn new(lab: &'lab Lab) -> Self {
        let cloud = lab.machine();
        Self {
            here: lab.home(Cone),
            there: lab.home(Cone),
            _stun: cloud.coturn("unused"),
            cloud,
        }
    }

    pub fn options(&self, brokers: &[&str]) -> String {
        let named: String = brokers
            .iter()
            .map(|url| format!(" --broker {url}"))
            .collect();
        format!("--stun {}{named}", self.cloud.ip())
    }

    fn start(&self, frames: u32, options: &str) -> Match {
        Match::start_anywhere(&self.here, &self.there, frames, options)
    }
}

#[test]
fn two_homes_pair_through_each_kind_of_broker_alone_with_and_without_tls() {
    for kind in BrokerKind::BOTH {
        let lab = Lab::new();
        let homes = Homes::new(&lab);
        let (plain, secure) = (homes.cloud.broker(kind), homes.cloud.secure_broker(kind));
        let mut played = homes.start(SHORT, &homes.options(&[&plain.url]));
        assert_eq!(played.code.len(), 10);
        played.ends_by(SHORT, "direct", "udp");
        let authority = homes.cloud.path("ca.pem");
        let options = format!(
            "{} --ca {}",
            homes.options(&[&secure.url]),
            authority.display()
        );
        homes.start(SHORT, &options).ends_by(SHORT, "direct", "udp");
    }
}

#[test]
fn a_broker_is_reached_by_its_name_over_tls_from_homes_with_no_ipv6() {
    for kind in BrokerKind::BOTH {
        let lab = Lab::new();
        let homes = Homes::new(&lab);
        let _broker = (homes.cloud.broker(kind), homes.cloud.secure_broker(kind));
        let hosts = format!("2001:db8::1 fair.test\n{} fair.test\n", homes.cloud.ip());
        for home in [&homes.here, &homes.there] {
            std::fs::write(home.path("hosts"), &hosts).unwrap();
        }
        let options = format!(
            "{} --ca {}",
            homes.options(&[&kind.at("wss://fair.test")]),
            homes.cloud.path("ca.pem").display()
        );
        homes.start(SHORT, &options).ends_by(SHORT, "direct", "udp");
    }
}

#[test]
fn a_host_joins_a_named_tracker_by_both_versions_of_ip_and_is_found_by_one() {
    let lab = Lab::new();
    let (homes, desktop) = (Homes::new(&lab), lab.machine());
    for (number, machine) in [(1, &homes.cloud), (2, &desktop)] {
        machine.configure(&format!("ip addr add 2001:db8::{number}/64 dev eth0 nodad"));
    }
    let hosts = format!("2001:db8::1 fair.test\n{} fair.test\n", homes.cloud.ip());
    for machine in [&desktop, &homes.there] {
        std::fs::write(machine.path("hosts"), &hosts).unwrap();
    }
    let _tracker = homes.cloud.broker(BrokerKind::Tracker);
    let mut proxy = homes
        .cloud
        .snooping_proxy(BrokerKind::Tracker, 7000, "honest");
    let options = homes.options(&["tracker+ws://fair.test:7000"]);
    let host = desktop.player(&format!("host --internet --frames {SHORT} {options}"));
    let [first, second] = [(); 2].map(|()| proxy.program.event("connection"));
    assert_ne!(first["ipv6"], second["ipv6"]);
    Match::join(host, &homes.there, &options).result(SHORT);
}

#[test]
fn one_broker_is_enough_among_dead_silent_and_refusing_ones() {
    for kind in BrokerKind::BOTH {
        let lab = Lab::new();
        let (homes, far) = (Homes::new(&lab), lab.machine());
        far.cut();
        let living = homes.cloud.broker(kind);
        let silent = homes.cloud.snooping_proxy(kind, 7000, "silent");
        let mut refusing = homes.cloud.snooping_proxy(kind, 7001, "refusing");
        let [closed, unreachable] =
            [homes.cloud.ip(), far.ip()].map(|ip| kind.at(&format!("ws://{ip}:7002")));
        let brokers = [
            &unreachable[..],
            &closed,
            &silent.url,
            &refusing.url,
            &living.url,
        ];
        homes.start(LONG, &homes.options(&brokers)).result(LONG);
        // Once each, where a dead one is tried several times in that while.
        assert_eq!(refusing.program.events_so_far("connection").len(), 2);
    }
}

#[test]
fn a_long_code_works_on_a_lan_with_no_internet_and_the_host_is_told_so() {
    let lab = Lab::new();
    let (here, there) = (lab.machine(), lab.machine());
    let options = format!("--broker mqtt+ws://{}:9001", here.ip());
    let mut host = here.player(&format!("host --internet --frames {LONG} {options}"));
    let code = host.text("room", "code");
    assert_eq!(host.event("warning")["kind"], "brokers-unreachable");
    let guest = there.player(&format!(
        "join my code is '{}-{}', come! {options}",
        &code[..5],
        &code[5..]
    ));
    Match { host, guest, code }.ends_by(LONG, "direct", "udp");
}

#[test]
fn a_host_whose_broker_comes_back_is_reachable_again_under_its_link() {
    let lab = Lab::new();
    let homes = Homes::new(&lab);
    homes.here.set_online("page", "https://fair.test/play");
    let url = BrokerKind::Mqtt.at(&format!("ws://{}:9001", homes.cloud.ip()));
    let options = homes.options(&[&url]);
    let mut host = homes
        .here
        .player(&format!("host --internet --frames {SHORT} {options}"));
    let room = host.event("room");
    let (code, link) = (
        room["code"].as_str().unwrap().to_owned(),
        room["url"].as_str().unwrap(),
    );
    assert_eq!(link, format!("https://fair.test/play/#{code}"));
    let join = format!("join {link} {options}");
    assert!(
        homes
            .there
            .player(&join)
            .fails("brokers-unreachable")
            .contains(&url)
    );

    let _broker = homes.cloud.broker(BrokerKind::Mqtt);
    host.event("reachable");
    let guest = homes.there.player(&join);
    Match { host, guest, code }.result(SHORT);
}

#[test]
fn spectators_use_the_code_too_and_a_wrong_code_or_a_third_player_is_told() {
    let lab = Lab::new();
    let (homes, stands) = (Homes::new(&lab), lab.home(Cone));
    let tracker = homes.cloud.broker(BrokerKind::Tracker);
    let options = homes.options(&[&tracker.url]);
    let mut lost = stands.player(&format!("join BCDFGHJKMN {options}"));
    let mut played = homes.start(2 * LONG, &options);
    // All at once, so that they share the tracker's swarm.
    let watch = format!("watch {} --headless {options}", played.code);
    let spectators = [(); 3].map(|()| stands.verbena(&watch));
    let mut third = stands.player(&format!("join {} {options}", played.code));

    assert!(third.fails("room-full").contains("watch"));
    assert!(lost.fails("no-such-room").contains("BCDFGHJKMN"));
    let result = played.result(2 * LONG);
    for mut spectator in spectators {
        assert_eq!(
            spectator.exits(0, "finished")[0]["checksum"],
            result["checksum"]
        );
    }
}

#[test]
fn a_long_codes_host_can_turn_spectators_away() {
    let lab = Lab::new();
    let machine = lab.machine();
    let played = Match::start_with(
        &machine,
        &machine,
        ENDLESS,
        "--internet --no-spectators",
        "",
    );
    let mut spectator = machine.verbena(&format!("watch {} --headless", played.code));
    assert_eq!(spectator.fails("refused"), "the host lets nobody watch");
}

#[test]
fn players_meet_again_through_the_code_after_either_address_changes() {
    for (kind, host_moves) in [(BrokerKind::Tracker, true), (BrokerKind::Mqtt, false)] {
        let lab = Lab::new();
        let homes = Homes::new(&lab);
        let broker = homes.cloud.broker(kind);
        let mut played = homes.start(LONG, &homes.options(&[&broker.url]));
        if host_moves {
            &homes.here
        } else {
            &homes.there
        }
        .renumber();
        played.ends_on_a_new_link("direct");
    }
}

#[test]
fn a_waiting_host_whose_address_changes_goes_back_to_its_broker() {
    let lab = Lab::new();
    let homes = Homes::new(&lab);
    let _tracker = homes.cloud.broker(BrokerKind::Tracker);
    let mut proxy = homes
        .cloud
        .snooping_proxy(BrokerKind::Tracker, 7000, "honest");
    let options = homes.options(&[&proxy.url]);
    let mut host = homes
        .here
        .player(&format!("host --internet --frames {SHORT} {options}"));
    let code = host.text("room", "code");
    proxy.program.event("connection");
    homes.here.renumber();
    // Its next announce would be later than a test waits. Its old self is still in the swarm.
    proxy.program.event("connection");
    let guest = homes.there.player(&format!("join {code} {options}"));
    Match { host, guest, code }.result(SHORT);
}

#[test]
fn a_guest_who_dies_in_mid_dial_soon_leaves_the_place_to_another() {
    let lab = Lab::new();
    let (homes, office) = (Homes::new(&lab), lab.home(Cone));
    office.block_udp();
    let broker = homes.cloud.broker(BrokerKind::Mqtt);
    let options = homes.options(&[&broker.url]);
    let mut host = homes
        .here
        .player(&format!("host --internet --frames {SHORT} {options}"));
    let code = host.text("room", "code");
    let join = format!("join {code} {options}");
    let doomed = office.player(&join);
    std::thread::sleep(Duration::from_secs(3));
    drop(doomed);
    homes.there.player(&join).fails("room-full");
    std::thread::sleep(Duration::from_secs(8));
    let guest = homes.there.player(&join);
    let mut played = Match { host, guest, code };
    played.result(SHORT);
    assert!(played.host.exits(0, "warning").is_empty());
}

#[test]
fn of_two_guests_who_come_at_once_on_a_lan_one_plays_and_one_is_told_why_not() {
    let lab = Lab::new();
    let machine = lab.machine();
    let mut host = machine.player(&format!("host --internet --frames {SHORT}"));
    let join = format!("join {}", host.text("room", "code"));
    // Both knock before the host can answer either.
    host.signal("STOP");
    let mut guests = [(); 2].map(|()| machine.player(&join));
    std::thread::sleep(Duration::from_secs(1));
    host.signal("CONT");
    host.event("started");
    crate::display::until("a refusal", || {
        let errors = guests
            .iter_mut()
            .flat_map(|guest| guest.events_so_far("error"));
        errors.map(|error| error["kind"].clone()).eq(["room-full"])
    });
    host.exits(0, "finished");
}
