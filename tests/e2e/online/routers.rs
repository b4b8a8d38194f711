//! A long code between two strict routers.

use super::{LONG, Match, SHORT};
use crate::display::until;
use crate::lab::Nat::Symmetric;
use crate::lab::{BrokerKind, Lab, Machine, Mapper, Service};

struct StrictHomes<'lab> {
    here: Machine<'lab>,
    there: Machine<'lab>,
    options: String,
    turn: Service,
    _broker: Service,
    _cloud: Machine<'lab>,
}

impl<'lab> StrictHomes<'lab> {
    fn new(lab: &'lab Lab) -> Self {
        let cloud = lab.machine();
        let broker = cloud.broker(BrokerKind::Mqtt);
        Self {
            here: lab.home(Symmetric),
            there: lab.home(Symmetric),
            options: format!("--broker {} --stun {}", broker.url, cloud.ip()),
            turn: cloud.coturn_account(),
            _broker: broker,
            _cloud: cloud,
        }
    }
}

#[test]
fn they_connect_directly_when_either_gives_a_port_which_is_given_back() {
    let cases = [
        (Mapper::Upnp, true),
        (Mapper::Upnp, false),
        (Mapper::Pcp, true),
        (Mapper::NatPmp, false),
    ];
    for (mapper, at_host) in cases {
        let lab = Lab::for_port_mapping();
        let homes = StrictHomes::new(&lab);
        let home = if at_host { &homes.here } else { &homes.there };
        let _router = home.map_ports(mapper, 600);
        let mut played = Match::start_anywhere(&homes.here, &homes.there, SHORT, &homes.options);
        assert_eq!(home.mapped_ports(), 1, "{mapper:?}");
        played.ends_by(SHORT, "direct", "udp");
        until("the port's return", || home.mapped_ports() == 0);
    }
}

#[test]
fn a_port_is_renewed_for_as_long_as_the_match_lasts() {
    for mapper in [Mapper::Pcp, Mapper::NatPmp] {
        let lab = Lab::for_port_mapping();
        let homes = StrictHomes::new(&lab);
        let _router = homes.here.map_ports(mapper, 4);
        let mut played = Match::start_anywhere(&homes.here, &homes.there, LONG, &homes.options);
        std::thread::sleep(std::time::Duration::from_secs(6));
        assert_eq!(homes.here.mapped_ports(), 1, "{mapper:?}");
        played.ends_by(LONG, "direct", "udp");
    }
}

#[test]
fn the_hosts_turn_account_relays_for_a_guest_who_knows_nothing_of_it() {
    let lab = Lab::new();
    let homes = StrictHomes::new(&lab);
    let (broker, _) = homes.options.split_once(" --stun").unwrap();
    let hosts = format!("--internet {broker} --turn {}", homes.turn.url);
    Match::start_with(&homes.here, &homes.there, SHORT, &hosts, broker)
        .ends_by(SHORT, "relay", "udp");
}

#[test]
fn with_mapping_off_and_no_relay_both_are_told_what_was_tried_and_what_would_help() {
    let lab = Lab::for_port_mapping();
    let homes = StrictHomes::new(&lab);
    let _router = homes.here.map_ports(Mapper::Pcp, 600);
    homes.here.set_online("port_mapping", "off");
    let mut host = homes
        .here
        .player(&format!("host --internet {}", homes.options));
    let code = host.text("room", "code");
    let guests = homes
        .there
        .player(&format!("join {code} {}", homes.options))
        .fails("no-route");
    let hosts = host.text("warning", "message");
    for (told, port) in [
        (hosts, "router (not asked)"),
        (guests, "router (none given)"),
    ] {
        for part in [
            "STUN (found)",
            port,
            "relay (none is named)",
            "turn on UPnP",
            "--turn",
        ] {
            assert!(told.contains(part), "{told}");
        }
    }
}
