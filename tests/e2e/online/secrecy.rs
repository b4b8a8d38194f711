//! What a broker sees, and what it can do.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::Value;

use super::long_code::Homes;
use super::{LONG, Match};
use crate::lab::Nat::Cone;
use crate::lab::{BrokerKind, Lab, Service};

/// Every websocket message so far that went `to` the broker, or to a client.
fn messages(proxy: &mut Service, to: &str) -> Vec<Vec<u8>> {
    let events = proxy.program.events_so_far("message");
    let sent = events.iter().filter(|event| event["to"] == to);
    sent.map(|event| decode(&event["base64"])).collect()
}

fn decode(text: &Value) -> Vec<u8> {
    BASE64_STANDARD.decode(text.as_str().unwrap()).unwrap()
}

/// The messages, and the bytes inside any that are a tracker's offers.
fn unwrapped(messages: &[Vec<u8>]) -> Vec<u8> {
    let announces = messages
        .iter()
        .flat_map(|bytes| serde_json::from_slice::<Value>(bytes));
    let offers =
        announces.flat_map(|announce| announce["offers"].as_array().cloned().unwrap_or_default());
    let inside = offers.flat_map(|offer| decode(&offer["offer"]["sdp"]));
    inside.chain(messages.concat()).collect()
}

#[test]
fn a_broker_sees_a_few_kilobytes_and_no_address_name_code_or_game() {
    for kind in BrokerKind::BOTH {
        let lab = Lab::new();
        let (homes, outside) = (Homes::new(&lab), lab.machine());
        let (_broker, account) = (homes.cloud.broker(kind), outside.coturn_account());
        let mut proxy = homes.cloud.snooping_proxy(kind, 7000, "honest");
        let options = homes.options(&[&proxy.url]);
        let hosts = format!(
            "--internet --name Valentina --turn {} {options}",
            account.url
        );
        let guests = format!("--name Bartholomew {options}");
        let mut played = Match::start_with(&homes.here, &homes.there, LONG, &hosts, &guests);
        let before_play = messages(&mut proxy, "broker").len();
        played.result(LONG);

        assert_eq!(proxy.program.events_so_far("connection").len(), 2);
        let sent = messages(&mut proxy, "broker");
        let bytes = sent.concat().len();
        println!("{kind:?}: {} messages, {bytes} bytes", sent.len());
        assert!((1000..12_000).contains(&bytes), "{bytes} bytes");
        assert!(
            sent.len() <= before_play + 2,
            "{} after {before_play}",
            sent.len()
        );

        let heads = proxy.program.events_so_far("head");
        let heads: String = heads
            .iter()
            .flat_map(|head| head["text"].as_str())
            .collect();
        assert!(heads.contains("GET /"));
        // The broker's own address is no secret from it.
        let heads = heads.replace(&format!("{}:7000", homes.cloud.ip()), "");
        let received = messages(&mut proxy, "client").concat();
        let seen = [unwrapped(&sent), received, heads.into_bytes()].concat();
        let holds = |secret: &[u8]| {
            seen.windows(secret.len())
                .any(|at| at.eq_ignore_ascii_case(secret))
        };
        assert!(holds(b"verbena/") || holds(b"info_hash"));
        let words = [
            "Valentina",
            "Bartholomew",
            "gavel",
            "candidate",
            "ice-pwd",
            "192.168.",
            "203.0.113",
        ];
        for secret in words.into_iter().chain([&played.code[..]]) {
            assert!(!holds(secret.as_bytes()), "{secret}");
        }
        for machine in [&homes.here, &homes.there, &outside] {
            let [.., last] = machine.ip().parse::<std::net::Ipv4Addr>().unwrap().octets();
            assert!(!holds(&[203, 0, 113, last]) && !holds(&[192, 168, 1, last]));
        }
    }
}

#[test]
fn replayed_and_garbled_messages_take_no_seat_and_get_no_answer() {
    for kind in BrokerKind::BOTH {
        let lab = Lab::new();
        let (homes, office) = (Homes::new(&lab), lab.home(Cone));
        office.block_udp();
        let _broker = homes.cloud.broker(kind);
        let mut liar = homes.cloud.snooping_proxy(kind, 7000, "lying");
        let options = homes.options(&[&liar.url]);
        let mut host = homes
            .here
            .player(&format!("host --internet --frames {LONG} {options}"));
        let code = host.text("room", "code");
        let join = format!("join {code} {options}");

        // The whole of this guest's visit, which held the seat, is replayed from now on.
        office.player(&join).fails("no-route");
        host.event("warning");
        let sent = messages(&mut liar, "broker").len();
        for _ in 0..5 {
            liar.program.event("replayed");
        }
        assert_eq!(messages(&mut liar, "broker").len(), sent);

        let guest = homes.there.player(&join);
        let result = Match { host, guest, code }.ends_by(LONG, "direct", "udp");
        assert_eq!(result["reconnects"], 0);
    }
}
