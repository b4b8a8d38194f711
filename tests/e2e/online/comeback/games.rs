//! The same mishaps, to real games in mid-match.

use std::thread::sleep;
use std::time::Duration;

use super::{Kind, Scene};
use crate::display::until;
use crate::lab::BrokerKind::Tracker;
use crate::lab::Nat::{Cone, Symmetric};
use crate::lab::{Lab, Machine, Program};
use crate::online::reach::invite;
use crate::online::{ENDLESS, LONG, Match};

/// Longer than a host waits for a spectator.
const ABSENCE: Duration = Duration::from_secs(20);

/// Kills each player in turn, who goes back by `verbena rejoin` and no other word.
fn both_crash_and_finish(mut played: Match, here: &Machine, there: &Machine) {
    for (player, machine) in [(&mut played.guest, there), (&mut played.host, here)] {
        // The way back is written on another thread.
        sleep(Duration::from_secs(1));
        player.signal("KILL");
        until("its end", || player.has_exited());
        let restarted = std::time::Instant::now();
        *player = machine.verbena("rejoin --headless --bot normal");
        player.event("started");
        println!("back after {:?}", restarted.elapsed());
    }
    played.result(LONG);
}

fn both_crash_in_a_room(kind: Kind, venue: &str) {
    let lab = Lab::new();
    let scene = Scene::new(&lab, kind);
    let (here, there, flags) = (&scene.here, &scene.there, scene.flags());
    let played = Match::start_with(here, there, LONG, &format!("{venue} {flags}"), &flags);
    both_crash_and_finish(played, here, there);
}

#[test]
fn both_crash_on_a_server() {
    both_crash_in_a_room(Kind::Server, "");
}

#[test]
fn both_crash_on_a_lan() {
    both_crash_in_a_room(Kind::Lan, "");
}

#[test]
fn both_crash_under_a_long_code() {
    both_crash_in_a_room(Kind::LongCode(Tracker), "--internet");
}

#[test]
fn both_crash_at_the_ends_of_an_invite() {
    let lab = Lab::new();
    let (here, there, cloud) = (lab.home(Cone), lab.home(Cone), lab.machine());
    let _stun = cloud.coturn("unused");
    let played = invite(&here, &there, LONG, &cloud.ip()).started();
    both_crash_and_finish(played, &here, &there);
}

#[test]
fn a_relayed_match_goes_on_after_its_server_restarts() {
    let lab = Lab::new();
    let (here, there, cloud) = (lab.home(Symmetric), lab.home(Symmetric), lab.machine());
    let server = cloud.signaling_with_relay();
    let mut played = Match::start(&here, &there, 2 * LONG, &format!("--server {}", server.url));
    drop(server);
    played.guest.event("interrupted");
    let _server = cloud.signaling_with_relay();
    played.ends_by(2 * LONG, "relay", "udp");
}

fn watch(scene: &Scene, code: &str) -> Program {
    let (flags, there) = (scene.flags(), &scene.there);
    there.verbena(&format!("watch {code} --headless {flags}"))
}

#[test]
fn watching_goes_on_after_the_host_or_the_spectator_was_away() {
    let lab = Lab::new();
    let scene = Scene::new(&lab, Kind::Server);
    let watched = [(); 2].map(|()| {
        let played = Match::start(&scene.here, &scene.there, 3 * LONG, &scene.flags());
        let mut spectator = watch(&scene, &played.code);
        spectator.event("started");
        (played, spectator)
    });
    let sleepers = [&watched[0].0.host, &watched[1].1];
    sleepers.iter().for_each(|sleeper| sleeper.signal("STOP"));
    sleep(ABSENCE);
    sleepers.iter().for_each(|sleeper| sleeper.signal("CONT"));
    for (mut played, mut spectator) in watched {
        let result = played.result(3 * LONG);
        let seen = spectator.exits(0, "finished");
        assert_eq!(seen[0]["checksum"], result["checksum"]);
    }
}

#[test]
fn the_places_of_eight_crashed_spectators_are_soon_free() {
    let lab = Lab::new();
    let scene = Scene::new(&lab, Kind::Server);
    let played = Match::start(&scene.here, &scene.there, ENDLESS, &scene.flags());
    let crowd = || {
        let mut crowd = [(); 8].map(|()| watch(&scene, &played.code));
        for spectator in &mut crowd {
            spectator.event("started");
        }
        crowd
    };
    let doomed = crowd();
    watch(&scene, &played.code).fails("refused");
    drop(doomed);
    sleep(ABSENCE);
    crowd();
}
