//! Before the first link: who waits for whom, and for how long.

use serde_json::json;

use super::probe::{Probe, lab};
use super::{Kind, Scene};
use crate::display::until;
use crate::lab::BrokerKind::Mqtt;

#[test]
fn a_waiting_host_keeps_its_code_through_a_restart_an_outage_and_a_sleep() {
    let lab = lab();
    let mut scene = Scene::new(&lab, Kind::Server);
    let (mut host, code) = scene.host();
    let is_reachable = |scene: &Scene, host: &mut Probe| {
        let mut guest = scene.guest("guest", &code);
        host.meets(&mut guest);
        guest.does(json!("quit"));
    };

    scene.services.clear();
    host.waits_for("Server");
    host.outlasts(3600);
    let limits = "--limit silence-seconds=3 --limit sleep-seconds=1";
    let _server = scene.cloud.signaling(limits);
    host.waits_no_more();

    scene.here.cut();
    host.outlasts(15);
    host.outlasts(15);
    host.waits_for("Server");
    scene.here.mend();
    host.waits_no_more();

    host.program.signal("STOP");
    let mut friend = scene.guest("friend", &code);
    friend.waits_for("Host");
    until("the server to free the room", || scene.cloud.rooms() == 0);
    friend.outlasts(150);
    host.program.signal("CONT");
    host.outlasts(150);
    host.meets(&mut friend);
    friend.does(json!("quit"));
    is_reachable(&scene, &mut host);
}

fn a_frozen_host_is_waited_for(kind: Kind, seconds: u64) {
    let lab = lab();
    let scene = Scene::new(&lab, kind);
    let (mut host, code) = scene.host();
    let link = match kind {
        Kind::LongCode(_) => format!("https://fair.test/#{code}"),
        _ => code,
    };
    host.program.signal("STOP");
    let mut impatient = scene.guest("impatient", &link);
    impatient.waits_for("Host");
    assert_eq!(impatient.failure_after(300), "HostAway");

    let mut guest = scene.guest("guest", &link);
    guest.waits_for("Host");
    (0..3).for_each(|_| guest.outlasts(seconds / 3));
    host.program.signal("CONT");
    guest.waits_no_more();
    host.meets(&mut guest);
}

#[test]
fn a_frozen_host_is_waited_for_on_a_server() {
    a_frozen_host_is_waited_for(Kind::Server, 240);
}

#[test]
fn a_frozen_host_is_waited_for_on_a_server_that_forwards_nothing() {
    a_frozen_host_is_waited_for(Kind::WebRtcOnly, 240);
}

#[test]
fn a_frozen_host_is_waited_for_under_a_long_codes_link() {
    a_frozen_host_is_waited_for(Kind::LongCode(Mqtt), 90);
}

#[test]
fn a_dead_host_is_away_and_one_who_quits_has_left() {
    let lab = lab();
    let scene = Scene::new(&lab, Kind::Server);
    let (mut host, code) = scene.host();
    host.program.signal("KILL");
    let mut guest = scene.guest("guest", &code);
    guest.waits_for("Host");
    assert_eq!(guest.failure_after(30), "HostAway");

    host = host.restart(&scene.here);
    host.code();
    let key = host.key();
    host.does(json!("quit"));
    let refusal = scene.guest("guest", &code).failure();
    assert!(refusal.starts_with("NoSuchRoom"), "{refusal}");
    let damaged = json!({"reenter": {"code": key["code"], "way": 7}});
    assert_eq!(scene.visitor("lost", damaged).failure(), "NothingToRejoin");
}

#[test]
fn a_guest_who_dies_in_the_handshake_soon_leaves_the_place_to_another() {
    let lab = lab();
    let scene = Scene::new(&lab, Kind::WebRtcOnly);
    let (mut host, code) = scene.host();
    scene.there.block_udp();
    let mut doomed = scene.guest("doomed", &code);
    doomed.program.event("key");
    drop(doomed);
    scene.there.unblock_udp();
    let refusal = scene.guest("early", &code).failure();
    assert!(refusal.starts_with("RoomFull"), "{refusal}");
    host.outlasts(8);
    host.meets(&mut scene.guest("guest", &code));
}

#[test]
fn a_lobbys_rival_who_never_arrives_is_given_up_and_one_who_crashes_comes_back() {
    let lab = lab();
    let scene = Scene::new(&lab, Kind::Server);
    let meet = |name: &str, code: &str, hosts: bool| {
        let rival = json!({"id": 1, "name": "Pom"});
        let pairing = json!({"game": "trial", "code": code, "host": hosts, "rival": rival});
        scene.visitor(name, json!({"meet": pairing}))
    };
    let (mut host, mut guest) = (meet("host", "BCD234", true), meet("guest", "XYZ789", false));
    host.code();
    guest.waits_for("Host");
    for player in [&mut host, &mut guest] {
        assert_eq!(player.failure_after(20), "NeverCame");
    }

    let mut guest = meet("guest", "KMN456", false);
    guest.waits_for("Host");
    let mut host = meet("host", "KMN456", true);
    host.meets(&mut guest);
    let mut host = host.restart(&scene.there);
    host.meets(&mut guest);
    host.meets(&mut guest.restart(&scene.there));
}
