//! Getting back to a place after losing it.

use serde_json::json;

use super::probe::{Probe, lab};
use super::{Kind, Scene};
use crate::display::until;
use crate::lab::BrokerKind::{Mqtt, Tracker};
use crate::lab::Nat::Symmetric;

fn each_player_comes_back_to_a_full_room(kind: Kind) {
    let lab = lab();
    let scene = Scene::new(&lab, kind);
    let (host, code) = scene.host();
    let mut host = host.restart(&scene.here);
    assert_eq!(host.code(), code);
    let mut guest = scene.guest("guest", &code);
    let place = host.settles_with(&mut guest);

    let key = guest.key();
    drop(guest);
    let refusal = scene.guest("stranger", &code).failure();
    assert!(refusal.starts_with("RoomFull"), "{refusal}");
    let mut guest = scene.visitor("guest again", json!({"rejoin": [code, key]}));
    assert_eq!(host.settles_with(&mut guest), place);

    let mut host = host.restart(&scene.here);
    assert_eq!(host.code(), code);
    host.settles_with(&mut guest);

    host.program.signal("KILL");
    let mut guest = guest.restart(&scene.there);
    guest.waits_for("Host");
    host.restart(&scene.here).settles_with(&mut guest);
}

#[test]
fn on_a_server() {
    each_player_comes_back_to_a_full_room(Kind::Server);
}

#[test]
fn on_a_server_that_forwards_nothing() {
    each_player_comes_back_to_a_full_room(Kind::WebRtcOnly);
}

#[test]
fn on_a_released_server() {
    each_player_comes_back_to_a_full_room(Kind::ReleasedServer);
}

#[test]
fn on_a_lan() {
    each_player_comes_back_to_a_full_room(Kind::Lan);
}

#[test]
fn under_a_long_code_through_mqtt() {
    each_player_comes_back_to_a_full_room(Kind::LongCode(Mqtt));
}

#[test]
fn under_a_long_code_through_a_tracker() {
    each_player_comes_back_to_a_full_room(Kind::LongCode(Tracker));
}

#[test]
fn under_a_long_code_on_a_lan() {
    each_player_comes_back_to_a_full_room(Kind::LongCodeOnLan);
}

#[test]
fn a_relayed_link_is_made_again_after_the_server_restarts() {
    let lab = lab();
    let (here, there, cloud) = (lab.home(Symmetric), lab.home(Symmetric), lab.machine());
    let mut server = cloud.signaling_with_relay();
    let way = json!({"server": server.url});
    let mut host = Probe::start(&here, "host", &way, json!({"host": 1}));
    let mut guest = Probe::start(&there, "guest", &way, json!({"join": host.code()}));
    let mut known_as = host.settles_with(&mut guest);
    for signal in ["KILL", "TERM"] {
        server.program.signal(signal);
        guest.waits_for("Server");
        drop(server);
        server = cloud.signaling_with_relay();
        let earlier = std::mem::replace(&mut known_as, host.settles_with(&mut guest));
        assert!(known_as > earlier);
    }
}

#[test]
fn a_guest_stays_out_of_a_strangers_room_under_its_hosts_code() {
    let lab = lab();
    let mut scene = Scene::new(&lab, Kind::Server);
    let (mut host, code) = scene.host();
    let mut guest = scene.guest("guest", &code);
    host.meets(&mut guest);
    let (mut hosts_key, guests_key) = (host.key(), guest.key());
    host.program.signal("STOP");
    drop(guest);
    scene.services.clear();
    let _server = scene.cloud.signaling("");

    hosts_key["way"]["place"]["claim"]["token"] = "a1".repeat(16).into();
    hosts_key["way"]["place"]["claim"]["host_id"].take();
    let mut stranger = scene.visitor("stranger", json!({"reenter": hosts_key}));
    assert_eq!(stranger.code(), code);
    let mut guest = scene.visitor("guest", json!({"reenter": guests_key}));
    guest.waits_for("Host");
    assert_eq!(guest.failure_after(10), "HostAway");
    assert!(stranger.program.events_so_far("linked").is_empty());
    host.program.signal("CONT");
    host.waits_for("Server");
    until("a warning", || {
        let warnings = host.program.events_so_far("warning");
        (warnings.iter()).any(|warning| warning.to_string().contains("someone else has a room"))
    });

    stranger.does(json!("quit"));
    host.waits_no_more();
    host.meets(&mut scene.guest("friend", &code));
}

#[test]
fn of_two_programs_with_one_key_the_newer_keeps_the_seat() {
    let lab = lab();
    let scene = Scene::new(&lab, Kind::Server);
    let (mut older, code) = scene.host();
    let orders = json!({"reenter": older.key()});
    let mut newer = Probe::start(&scene.here, "newer", &json!({}), orders);
    assert!(older.failure().contains("another copy"));
    newer.meets(&mut scene.guest("guest", &code));
}

/// The session is what finds a spectator silent, and dismisses it.
fn dismissed_spectators_free_their_places_and_can_come_back(kind: Kind) {
    let lab = lab();
    let scene = Scene::new(&lab, kind);
    let (mut host, code) = scene.host();
    let watch = |name: &str| scene.visitor(name, json!({"watch": code}));
    let mut crowd: Vec<_> = (0..8)
        .map(|number| {
            let mut spectator = watch(&format!("spectator {number}"));
            (host.meets(&mut spectator), spectator)
        })
        .collect();
    assert_eq!(watch("ninth").failure(), "SpectatorsFull");

    let places: Vec<_> = crowd.iter().map(|(place, _)| *place).collect();
    let (place, mut sleeper) = crowd.pop().unwrap();
    sleeper.program.signal("STOP");
    drop(crowd);
    for place in places {
        host.does(json!({"dismiss": place}));
    }
    let _newcomers = [1, 2, 3, 4, 5, 6, 7].map(|number| {
        let mut newcomer = watch(&format!("newcomer {number}"));
        host.meets(&mut newcomer);
        newcomer
    });
    sleeper.program.signal("CONT");
    while host.hears(&sleeper, None) == place {}
    host.restart(&scene.here).meets(&mut sleeper);
}

#[test]
fn spectators_on_a_server() {
    dismissed_spectators_free_their_places_and_can_come_back(Kind::Server);
}

#[test]
fn spectators_under_a_long_code_on_a_lan() {
    dismissed_spectators_free_their_places_and_can_come_back(Kind::LongCodeOnLan);
}
