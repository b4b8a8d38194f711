//! `verbena doctor` tells each fault from the others.

use crate::lab::Nat::{Cone, Symmetric};
use crate::lab::{BrokerKind, Lab, Machine};

/// The statuses of the network's checks, from `network` to `relay`, and the kind of error if any.
fn examine(machine: &Machine, options: &str, failure: Option<&str>) -> String {
    let mut doctor = machine.verbena(&format!("doctor {options}"));
    if let Some(kind) = failure {
        doctor.fails(kind);
    }
    let checks = doctor.exits(i32::from(failure.is_some()), "check");
    let (devices, network) = checks.split_at(3);
    assert!(
        devices
            .iter()
            .map(|check| &check["name"])
            .eq(["display", "sound", "pads"])
    );
    assert_eq!(devices[0]["status"], "warning");
    let statuses: Vec<_> = network
        .iter()
        .map(|check| check["status"].as_str().unwrap())
        .collect();
    statuses.join(" ")
}

#[test]
fn blocked_udp_is_told_from_a_server_that_is_down() {
    let lab = Lab::new();
    let (home, office, cloud) = (lab.home(Cone), lab.home(Cone), lab.machine());
    office.block_udp();
    let server = cloud.signaling_with_relay();
    let options = format!("--server {} --stun none", server.url);
    assert_eq!(examine(&home, &options, None), "ok ok ok ok ok");
    assert!(examine(&office, &options, Some("udp-blocked")).ends_with("ok failed failed"));
    drop(server);
    assert_eq!(
        examine(&home, &options, Some("server-unreachable")),
        "ok ok failed skipped skipped"
    );
}

#[test]
fn a_strict_router_is_seen_with_two_stun_servers() {
    let lab = Lab::new();
    let (cloud, outside) = (lab.machine(), lab.machine());
    let (server, _stun) = (cloud.signaling_with_relay(), outside.coturn("unused"));
    let options = format!("--server {} --stun {}", server.url, outside.ip());
    assert_eq!(examine(&lab.home(Cone), &options, None), "ok ok ok ok ok");
    assert_eq!(
        examine(&lab.home(Symmetric), &options, None),
        "ok ok ok warning ok"
    );
}

#[test]
fn a_relay_with_another_secret_is_found_out() {
    let lab = Lab::new();
    let (home, cloud, outside) = (lab.home(Cone), lab.machine(), lab.machine());
    let coturn = outside.coturn("lanterns");
    std::fs::write(cloud.path("secret"), "candles").unwrap();
    let server = cloud.signaling(&format!("--turn {} --turn-secret-file secret", coturn.url));
    let options = format!("--server {} --stun {}", server.url, outside.ip());
    assert_eq!(
        examine(&home, &options, Some("relay-unreachable")),
        "ok ok ok ok failed"
    );
}

#[test]
fn a_wrong_relay_account_is_found_out_beside_a_good_server() {
    let lab = Lab::new();
    let (home, cloud, outside) = (lab.home(Cone), lab.machine(), lab.machine());
    let (server, account) = (cloud.signaling_with_relay(), outside.coturn_account());
    let wrong = account.url.replace("gavel", "mallet");
    let options = format!("--server {} --turn {wrong}", server.url);
    let statuses = examine(&home, &options, Some("relay-unreachable"));
    assert!(
        statuses.starts_with("ok ok ok ok ok ok failed"),
        "{statuses}"
    );
}

#[test]
fn a_proxy_that_drops_websockets_is_found_out() {
    let lab = Lab::new();
    let cloud = lab.machine();
    let (_server, proxy) = (cloud.signaling(""), cloud.nginx(false));
    let mut doctor = cloud.verbena(&format!(
        "doctor --server {} --ca ca.pem --stun none",
        proxy.url
    ));
    assert!(doctor.fails("server-unreachable").contains("Upgrade"));
}

#[test]
fn with_nothing_named_nobody_is_asked() {
    let lab = Lab::new();
    assert_eq!(
        examine(&lab.machine(), "", None),
        "ok ok skipped skipped skipped"
    );
    assert_eq!(examine(&lab.unplugged(), "", Some("no-network")), "failed");
}

#[test]
fn each_broker_is_tried_and_one_that_works_is_enough() {
    let lab = Lab::new();
    let (home, cloud) = (lab.home(Cone), lab.machine());
    let [mqtt, tracker] = BrokerKind::BOTH.map(|kind| cloud.broker(kind));
    let refusing = cloud.snooping_proxy(BrokerKind::Mqtt, 7000, "refusing");
    let account = cloud.coturn_account();
    home.set_online(
        "brokers",
        &format!("{}, {}, {}", mqtt.url, refusing.url, tracker.url),
    );
    assert_eq!(
        examine(&home, &format!("--turn {}", account.url), None),
        "ok ok skipped ok ok warning ok warning ok"
    );
    let statuses = examine(
        &home,
        &format!("--broker {}", refusing.url),
        Some("brokers-unreachable"),
    );
    assert!(statuses.ends_with("warning warning failed"), "{statuses}");
}
