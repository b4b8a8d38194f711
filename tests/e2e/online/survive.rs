//! Matches that go on through cuts, new addresses and the death of their server, and one
//! that must not go on.

use super::reach::invite;
use super::{LONG, Match};
use crate::lab::Nat::{Cone, Symmetric};
use crate::lab::{Lab, Machine};

impl Machine<'_> {
    /// Waits until the match on this machine's server has moved to WebRTC.
    pub fn waits_until_it_forwards_nothing(&self) {
        crate::display::until("the move to WebRTC", || {
            let before = self.bytes_sent();
            std::thread::sleep(std::time::Duration::from_millis(500));
            self.bytes_sent() == before
        });
    }
}

impl Match {
    fn both_say(&mut self, event: &str) {
        self.host.event(event);
        self.guest.event(event);
    }

    fn survives_a_cut_of(&mut self, machine: &Machine, meanwhile: impl FnOnce()) {
        machine.cut();
        self.both_say("interrupted");
        meanwhile();
        machine.mend();
        self.both_say("resumed");
    }

    #[track_caller]
    pub fn ends_on_a_new_link(&mut self, path: &str) {
        let result = self.ends_by(LONG, path, "udp");
        assert!(result["reconnects"].as_u64().unwrap() >= 1, "{result}");
    }
}

#[test]
fn a_short_cut_pauses_the_match() {
    let lab = Lab::new();
    let (here, there, cloud) = (lab.home(Cone), lab.home(Cone), lab.machine());
    let server = cloud.signaling_with_relay();
    let mut played = Match::start(&here, &there, LONG, &format!("--server {}", server.url));
    cloud.waits_until_it_forwards_nothing();
    played.survives_a_cut_of(&there, || ());
    played.result(LONG);
}

#[test]
fn a_cut_that_kills_the_link_is_redialled_through_a_room_and_through_an_invite() {
    let lab = Lab::new();
    let (here, there, cloud) = (lab.home(Cone), lab.home(Cone), lab.machine());
    let server = cloud.signaling_with_relay();
    let mut invited = invite(&here, &there, LONG, &cloud.ip()).started();
    let mut in_room = Match::start(&here, &there, LONG, &format!("--server {}", server.url));
    cloud.waits_until_it_forwards_nothing();
    // WebRTC gives a silent link up after 30 seconds.
    in_room.survives_a_cut_of(&here, || {
        std::thread::sleep(std::time::Duration::from_secs(34))
    });
    in_room.ends_on_a_new_link("direct");
    invited.ends_on_a_new_link("direct");
}

#[test]
fn a_guest_whose_address_changes_meets_the_host_again() {
    let lab = Lab::new();
    let (here, there, cloud) = (lab.home(Cone), lab.home(Cone), lab.machine());
    let server = cloud.signaling_with_relay();
    let mut played = Match::start(&here, &there, LONG, &format!("--server {}", server.url));
    cloud.waits_until_it_forwards_nothing();
    there.renumber();
    played.ends_on_a_new_link("direct");
}

#[test]
fn a_relayed_host_whose_address_changes_meets_the_guest_again() {
    let lab = Lab::new();
    let (here, there, cloud) = (lab.home(Symmetric), lab.home(Symmetric), lab.machine());
    let server = cloud.signaling_with_relay();
    let mut played = Match::start(&here, &there, LONG, &format!("--server {}", server.url));
    here.renumber();
    played.ends_on_a_new_link("relay");
}

#[test]
fn a_lan_host_whose_address_changes_is_found_again() {
    let lab = Lab::new();
    let (here, there) = (lab.machine(), lab.machine());
    let mut played = Match::start(&here, &there, LONG, "");
    // Cut first, or a dial that is under way could carry the match over with no pause at all.
    played.survives_a_cut_of(&here, || here.renumber());
    played.ends_on_a_new_link("direct");
}

#[test]
fn a_direct_match_outlives_its_server() {
    let lab = Lab::new();
    let (here, there, cloud) = (lab.home(Cone), lab.home(Cone), lab.machine());
    let server = cloud.signaling_with_relay();
    let mut played = Match::start(&here, &there, LONG, &format!("--server {}", server.url));
    cloud.waits_until_it_forwards_nothing();
    drop(server);
    assert_eq!(played.ends_by(LONG, "direct", "udp")["reconnects"], 0);
}

#[test]
fn a_live_desync_stops_both_players_with_reports_that_explain_it() {
    let lab = Lab::new();
    let (here, there) = (lab.machine(), lab.machine());
    let host = here.player(&format!("host --frames {LONG}"));
    let Match { host, guest, .. } = Match::join(host, &there, "--inject-fault 100");
    let [ours, theirs] = [host, guest].map(|mut player| {
        player.fails("desync");
        player.exits(1, "desync").remove(0)
    });
    let [a, b] = [&ours, &theirs].map(|event| event["report"].as_str().unwrap());
    let explained = here
        .verbena(&format!("replay diff {a} {b}"))
        .exits(1, "desync")
        .remove(0);
    assert!(!explained["fields"].as_array().unwrap().is_empty());
    for event in [&ours, &theirs, &explained] {
        assert_eq!(
            (&event["frame"], &event["fields"]),
            (&100.into(), &explained["fields"])
        );
    }
}
