//! The released game still pairs on today's server, and is told when it meets today's game.

use super::{Match, SHORT};
use crate::lab::Lab;

#[test]
fn two_released_games_play_the_cup_through_todays_server() {
    let lab = Lab::new();
    let (here, there, cloud) = (lab.machine(), lab.machine(), lab.machine());
    let server = cloud.signaling_with_relay();
    let options = format!("--server {}", server.url);
    let mut host = here.released_player(&format!("host --game cup --frames {SHORT} {options}"));
    let code = host.text("room", "code");
    let guest = there.released_player(&format!("join {code} {options}"));
    let results = Match { host, guest, code }.started().all_results();
    let games: Vec<_> = results.iter().map(|result| &result["game"]).collect();
    assert_eq!(games, ["molehole", "ghost-yard", "trial"]);
}

#[test]
fn todays_host_turns_a_released_guest_away_and_waits_for_another() {
    let lab = Lab::new();
    let (here, there, cloud) = (lab.machine(), lab.machine(), lab.machine());
    let server = cloud.signaling("");
    let options = format!("--server {}", server.url);
    let mut host = here.player(&format!("host --frames {SHORT} {options}"));
    let code = host.text("room", "code");
    let join = format!("join {code} {options}");

    names_both_versions(&there.released_player(&join).fails("version-mismatch"));
    let warning = host.event("warning");
    assert_eq!(warning["kind"], "version-mismatch");
    names_both_versions(warning["message"].as_str().unwrap());

    let guest = there.player(&join);
    Match { host, guest, code }.started().result(SHORT);
}

#[test]
fn a_released_host_and_todays_guest_are_both_told_that_they_differ() {
    let lab = Lab::new();
    let (here, there, cloud) = (lab.machine(), lab.machine(), lab.machine());
    let server = cloud.signaling("");
    let options = format!("--server {}", server.url);
    let mut host = here.released_player(&format!("host --frames {SHORT} {options}"));
    let code = host.text("room", "code");
    let mut guest = there.player(&format!("join {code} {options}"));

    names_both_versions(&guest.fails("version-mismatch"));
    names_both_versions(&host.fails("version-mismatch"));
}

#[track_caller]
fn names_both_versions(message: &str) {
    assert!(message.contains("0.1.0 (protocol 1;"), "{message}");
    assert_eq!(message.matches("(protocol ").count(), 2, "{message}");
}
