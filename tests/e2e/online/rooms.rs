//! Rooms on one machine, on a LAN and on a server, and those who watch them.

use super::{LONG, Match, SHORT};
use crate::lab::{Lab, Line};

#[test]
fn each_game_is_played_on_a_lan_with_no_server() {
    let lab = Lab::new();
    let (here, there) = (lab.machine(), lab.machine());
    // All the hosts wait on one machine at once, and each guest must find its own.
    let games = ["molehole", "ghost-yard", "trial"];
    let hosts = games.map(|game| here.player(&format!("host --game {game} --frames {LONG}")));
    let matches = hosts.map(|host| Match::join(host, &there, ""));
    for (game, mut played) in games.into_iter().zip(matches) {
        assert_eq!(played.ends_by(LONG, "direct", "udp")["game"], game);
    }
}

#[test]
fn a_code_typed_carelessly_finds_a_host_on_the_same_machine() {
    let lab = Lab::new();
    let machine = lab.machine();
    let mut host = machine.player(&format!("host --frames {SHORT} --record host.replay"));
    let code = host.text("room", "code").to_lowercase();
    let guest = machine.player(&format!(
        "join {}-{} {} --record guest.replay",
        &code[..2],
        &code[2..4],
        &code[4..]
    ));
    let result = Match { host, guest, code }.result(SHORT);

    let verified = machine
        .verbena("replay verify host.replay guest.replay")
        .exits(0, "verified");
    assert_eq!(verified.len(), 2);
    assert!(
        verified
            .iter()
            .all(|file| file["checksum"] == result["checksum"])
    );
}

#[test]
fn the_cup_is_played_through_a_stand_alone_server() {
    let lab = Lab::new();
    let (here, there, cloud) = (lab.machine(), lab.machine(), lab.machine());
    let server = cloud.signaling("");
    let options = format!("--server {}", server.url);
    let host = here.player(&format!("host --game cup --frames {SHORT} {options}"));
    let results = Match::join(host, &there, &options).all_results();
    let games: Vec<_> = results.iter().map(|result| &result["game"]).collect();
    assert_eq!(games, ["molehole", "ghost-yard", "trial"]);
}

#[test]
fn a_host_that_listens_is_joined_by_address_or_by_link() {
    let lab = Lab::new();
    let (here, there) = (lab.machine(), lab.machine());
    for place in [
        format!("{}:9000", here.ip()),
        format!("http://{}:9000/r", here.ip()),
    ] {
        let mut host = here.player(&format!("host --listen 9000 --frames {SHORT}"));
        let code = host.text("room", "code");
        assert!(
            here.player("host --listen 9000")
                .fails("cannot-listen")
                .contains("9000")
        );
        let guest = there.player(&format!("join {place}/{code}"));
        Match { host, guest, code }.result(SHORT);
    }
}

#[test]
fn a_match_on_a_bad_line_rolls_back_and_ends_alike() {
    let lab = Lab::new();
    let here = lab.machine();
    let there = lab.distant(Line {
        rtt_ms: 150,
        jitter_ms: 10,
        loss_percent: 2,
    });
    let mut host = here.player(&format!("host --listen 9000 --frames {LONG}"));
    let code = host.text("room", "code");
    let guest = there.player(&format!("join {}:9000/{code}", here.ip()));
    let result = Match { host, guest, code }.result(LONG);
    assert!(result["rollbacks"].as_u64().unwrap() > 0, "{result}");
    assert!(result["rtt_ms"].as_u64().unwrap() >= 130, "{result}");
}

#[test]
fn spectators_come_and_go_mid_match_and_end_on_the_players_checksum() {
    let lab = Lab::new();
    let (here, there, stands) = (lab.machine(), lab.machine(), lab.machine());
    let mut played = Match::start(&here, &there, 2 * LONG, "");
    let watch = || {
        let mut spectator =
            stands.verbena(&format!("watch {} --headless --stun none", played.code));
        spectator.event("started");
        spectator
    };
    drop(watch());
    let frozen = watch();
    frozen.signal("STOP");
    let mut faithful = watch();

    let result = played.result(2 * LONG);
    assert_eq!(
        faithful.exits(0, "finished")[0]["checksum"],
        result["checksum"]
    );
    assert_eq!(result["reconnects"], 0);
}
