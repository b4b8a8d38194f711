//! Networks that lack something: UDP, IPv4, a route, multicast, or any cable at all.

use super::{LONG, Match, SHORT};
use crate::lab::Nat::Cone;
use crate::lab::{BrokerKind, Lab, Machine};

/// Plays under a short code, and then under a long one.
#[track_caller]
fn plays_on_the_lan(here: &Machine, there: &Machine) {
    assert_eq!(
        Match::start(here, there, SHORT, "").result(SHORT)["path"],
        "direct"
    );
    assert_eq!(
        Match::start_anywhere(here, there, SHORT, "").result(SHORT)["path"],
        "direct"
    );
}

#[test]
fn a_guest_and_a_spectator_with_no_udp_play_and_watch_through_the_server() {
    let lab = Lab::new();
    let (here, office, cloud) = (lab.home(Cone), lab.home(Cone), lab.machine());
    office.block_udp();
    let server = cloud.signaling_with_relay();
    let options = format!("--server {}", server.url);
    // Longer than the first dial is given.
    let mut played = Match::start(&here, &office, LONG, &options);
    let mut spectator = office.verbena(&format!("watch {} --headless {options}", played.code));
    let result = played.ends_by(LONG, "relay", "tcp");
    assert_eq!(
        spectator.exits(0, "finished")[0]["checksum"],
        result["checksum"]
    );
}

#[test]
fn a_match_leaves_the_server_for_webrtc_comes_back_when_udp_stops_and_leaves_again() {
    for (comes_back, path, transport) in [(false, "relay", "tcp"), (true, "direct", "udp")] {
        let lab = Lab::new();
        let (here, there, cloud) = (lab.home(Cone), lab.home(Cone), lab.machine());
        let server = cloud.signaling_with_relay();
        let mut played = Match::start(
            &here,
            &there,
            LONG + SHORT,
            &format!("--server {}", server.url),
        );
        cloud.waits_until_it_forwards_nothing();
        there.block_udp();
        if comes_back {
            std::thread::sleep(std::time::Duration::from_millis(1500));
            there.unblock_udp();
        }
        played.ends_by(LONG + SHORT, path, transport);
        assert!(played.host.exits(0, "interrupted").is_empty());
    }
}

#[test]
fn a_match_by_tcp_survives_a_change_of_address() {
    let lab = Lab::new();
    let (here, office, cloud) = (lab.home(Cone), lab.home(Cone), lab.machine());
    office.block_udp();
    let server = cloud.signaling("");
    let mut played = Match::start(&here, &office, LONG, &format!("--server {}", server.url));
    office.renumber();
    assert_eq!(played.ends_by(LONG, "relay", "tcp")["reconnects"], 1);
}

#[test]
fn twenty_bridges_in_each_home_crowd_nothing_out() {
    let lab = Lab::new();
    let (here, there, cloud) = (lab.home(Cone), lab.home(Cone), lab.machine());
    for home in [&here, &there] {
        home.configure(
            "for n in $(seq 10 29); do
                 ip link add extra$n type bridge && ip link set extra$n up
                 ip addr add 172.17.$n.1/24 dev extra$n && ip addr add fd00:$n::1/64 dev extra$n nodad
             done",
        );
    }
    let server = cloud.signaling_with_relay_only();
    Match::start(&here, &there, SHORT, &format!("--server {}", server.url))
        .ends_by(SHORT, "direct", "udp");
    let broker = cloud.broker(BrokerKind::Mqtt);
    let options = format!("--broker {} --stun {}", broker.url, cloud.ip());
    Match::start_anywhere(&here, &there, SHORT, &options).ends_by(SHORT, "direct", "udp");
}

#[test]
fn ipv6_alone_will_do_by_a_server_and_on_a_lan() {
    let lab = Lab::new();
    let (here, there, cloud) = (lab.machine(), lab.machine(), lab.machine());
    let _server = cloud.signaling("");
    for (number, machine) in (1..).zip([&here, &there, &cloud]) {
        machine.configure(&format!(
            "ip addr flush dev eth0
             ip addr add fe80::{number}/64 dev eth0 nodad && ip addr add 2001:db8::{number}/64 dev eth0 nodad"
        ));
    }
    Match::start(&here, &there, SHORT, "--server [2001:db8::3]:8080")
        .ends_by(SHORT, "relay", "tcp");
    plays_on_the_lan(&here, &there);
}

#[test]
fn two_games_play_on_a_machine_with_only_loopback() {
    let lab = Lab::new();
    let machine = lab.unplugged();
    plays_on_the_lan(&machine, &machine);
}

#[test]
fn a_bare_cable_needs_no_default_route() {
    let lab = Lab::new();
    let machines = [lab.machine(), lab.machine()];
    for (number, machine) in (1..).zip(&machines) {
        machine.configure(&format!(
            "echo 1 >/proc/sys/net/ipv6/conf/eth0/disable_ipv6
             ip addr flush dev eth0 && ip addr add 169.254.7.{number}/16 dev eth0"
        ));
    }
    plays_on_the_lan(&machines[0], &machines[1]);
}

#[test]
fn a_lan_that_drops_multicast_is_asked_by_broadcast() {
    let lab = Lab::new();
    let machines = [lab.machine(), lab.machine()];
    for machine in &machines {
        machine.configure(
            "nft 'table inet switch { chain inward { type filter hook prerouting priority 0;
                 ip daddr 224.0.0.0/4 drop; ip6 daddr ff00::/8 drop;
             }; }'",
        );
    }
    plays_on_the_lan(&machines[0], &machines[1]);
}

#[test]
fn a_room_on_a_lan_asks_no_stun_server_that_the_settings_name() {
    let lab = Lab::new();
    let [here, there, outside] = [(); 3].map(|()| lab.machine());
    let _stun = outside.coturn("unused");
    outside.configure(
        "nft 'table ip count { chain inward { type filter hook input priority 0; udp dport 3478 counter; }; }'",
    );
    let play = |arguments: &str| {
        let [host, guest] = [&here, &there].map(|machine| {
            machine.set_online("stun", &outside.ip());
            move |command: String| machine.verbena(&format!("{command} --headless --bot easy"))
        });
        let mut host = host(format!("host --frames {SHORT} {arguments}"));
        let code = host.text("room", "code");
        let guest = guest(format!("join {code}"));
        Match { host, guest, code }.ends_by(SHORT, "direct", "udp");
        let counted = outside.command("nft").arg("list table ip count").output();
        String::from_utf8(counted.unwrap().stdout).unwrap()
    };
    assert!(play("").contains("packets 0 "));
    assert!(!play("--listen 9000").contains("packets 0 "));
}
