//! Parties of real processes, whose members are killed and come back.

use serde_json::{Value, json};
use verbena::sim::GameId;

use super::{ENDLESS, LONG, Match, SHORT};
use crate::lab::Nat::Cone;
use crate::lab::{BrokerKind, Lab, Machine, Program};

/// Long enough to be killed, replaced and back, even on a slow machine.
const WITH_A_CRASH: u32 = 4 * LONG;

/// A host and a guest on each of the other `machines`, in slot order, once play has started.
pub fn gather(machines: &[Machine], hosts: &str, options: &str) -> (Vec<Program>, String) {
    let players = machines.len();
    let mut members =
        vec![machines[0].player(&format!("host --players {players} {hosts} {options}"))];
    let code = members[0].text("room", "code");
    for machine in &machines[1..] {
        members.push(machine.player(&format!("join {code} {options}")));
        members[0].event("arrived");
    }
    for (seat, member) in members.iter_mut().enumerate() {
        let started = member.event("started");
        assert_eq!(
            [&started["seats"], &started["players"]],
            [&json!([seat]), &json!(players)]
        );
    }
    (members, code)
}

/// Kills a member once it has recorded a little, and its ticket says where.
fn kill(member: &Program, machine: &Machine) {
    crate::display::until("a ticket that names the replay", || {
        let files = std::fs::read_dir(machine.path("")).unwrap().flatten();
        let mut tickets = files.filter(|it| it.file_name().to_string_lossy().starts_with("party-"));
        tickets.any(|it| std::fs::read_to_string(it.path()).is_ok_and(|it| it.contains(".replay")))
    });
    member.signal("KILL");
}

/// Every match of every replay in a machine's home.
pub fn verified(machine: &Machine) -> Vec<Value> {
    let replays = std::fs::read_dir(machine.path("replays"))
        .unwrap()
        .flatten();
    let replays = Vec::from_iter(replays.map(|file| file.path().display().to_string()));
    let mut verify = machine.verbena(&format!("replay verify {}", replays.join(" ")));
    verify.exits(0, "verified")
}

/// Checks that all end on one result, and that each home has one replay, which verifies to it.
fn end_alike(members: &mut [Program], machines: &[Machine]) -> Value {
    let results = Vec::from_iter(
        members
            .iter_mut()
            .map(|it| it.exits(0, "finished").remove(0)),
    );
    for (result, machine) in results.iter().zip(machines) {
        for field in ["frames", "scores", "ranks", "winner", "checksum"] {
            assert_eq!(result[field], results[0][field], "{field}");
        }
        let [verified] = verified(machine).try_into().unwrap();
        assert_eq!(verified["checksum"], result["checksum"]);
    }
    results[0].clone()
}

#[test]
fn four_finish_ghost_yard_although_a_guest_is_killed_and_returns() {
    let lab = Lab::new();
    let (homes, cloud) = ([(); 4].map(|()| lab.home(Cone)), lab.machine());
    let server = cloud.signaling_with_relay();
    let options = format!("--server {}", server.url);
    let (mut members, code) = gather(&homes, "--game ghost-yard --option length=short", &options);
    kill(&members[2], &homes[2]);
    let left = members[0].event("left");
    assert_eq!(
        (&left["seat"], &members[3].event("left")),
        (&json!(2), &left)
    );

    cloud
        .player(&format!("join {code} {options}"))
        .fails("room-full");
    members[2] = homes[2].player(&format!("join {code} {options}"));
    assert_eq!(members[2].event("started")["seat"], 2);
    let returned = members[0].event("returned");
    assert_eq!(
        (&returned["seat"], &members[2].event("returned")),
        (&json!(2), &returned)
    );
    let result = end_alike(&mut members, &homes);
    assert_eq!(result["ranks"].as_array().unwrap().len(), 4);
    assert!(result["frames"].as_u64() > returned["frame"].as_u64());
}

/// Two, three and four play the start of a match on each board, each at a machine of their own.
fn every_party_plays_every_board(game: GameId) {
    let lab = Lab::new();
    let boards = game.options().iter().find(|it| it.field == "board");
    for board in boards.unwrap().choices.iter().filter(|&&it| it != "random") {
        let options = format!("--game {game} --option format=party --option board={board}");
        let parties = [2, 3, 4].map(|players| {
            let machines = Vec::from_iter((0..players).map(|_| lab.machine()));
            let (members, _) = gather(&machines, &format!("{options} --frames {LONG}"), "");
            (members, machines)
        });
        for (mut members, machines) in parties {
            let result = end_alike(&mut members, &machines);
            assert_eq!(result["game"], game.name());
            assert_eq!(result["frames"], LONG, "{board}");
        }
    }
}

#[test]
fn every_party_plays_every_board_of_molehole() {
    every_party_plays_every_board(GameId::MoleHole);
}

#[test]
fn every_party_plays_every_board_of_ghost_yard() {
    every_party_plays_every_board(GameId::GhostYard);
}

#[test]
fn every_party_plays_every_board_of_the_trial() {
    every_party_plays_every_board(GameId::Trial);
}

/// The others wait for a host that is killed, and it takes the match up where they are.
fn host_is_killed_and_returns(machines: &[Machine], options: &str, command: &str) {
    let (mut members, code) = gather(machines, &format!("--frames {WITH_A_CRASH}"), options);
    kill(&members[0], &machines[0]);
    assert_eq!(members[1].event("waiting")["for"], "host");
    members[0] = machines[0].player(&command.replace("CODE", &code));
    assert_eq!(members[0].event("started")["seat"], 0);
    members[1].event("resumed");
    assert_eq!(end_alike(&mut members, machines)["frames"], WITH_A_CRASH);
    machines[0].player("rejoin").fails("nothing-to-rejoin");
}

#[test]
fn a_killed_host_rejoins_through_a_server() {
    let lab = Lab::new();
    let (homes, cloud) = ([(); 3].map(|()| lab.home(Cone)), lab.machine());
    let server = cloud.signaling_with_relay();
    host_is_killed_and_returns(&homes, &format!("--server {}", server.url), "rejoin");
}

#[test]
fn a_killed_host_returns_to_a_duel_on_a_lan_by_its_code() {
    let lab = Lab::new();
    host_is_killed_and_returns(&[lab.machine(), lab.machine()], "", "join CODE");
}

#[test]
fn a_party_meets_by_a_long_code_and_outlives_a_guests_crash_and_then_the_hosts() {
    let lab = Lab::new();
    let (homes, cloud, other) = (
        [(); 3].map(|()| lab.home(Cone)),
        lab.machine(),
        lab.machine(),
    );
    let (broker, _stun) = (other.broker(BrokerKind::Mqtt), cloud.signaling_with_relay());
    let options = format!("--broker {} --stun {}", broker.url, cloud.ip());
    let hosts = format!("--internet --frames {WITH_A_CRASH}");
    let (mut members, _) = gather(&homes, &hosts, &options);
    kill(&members[1], &homes[1]);
    members[0].event("left");
    members[1] = homes[1].player("rejoin");
    members[0].event("returned");

    kill(&members[0], &homes[0]);
    members[2].event("interrupted");
    members[0] = homes[0].player("rejoin");
    members[2].event("resumed");
    end_alike(&mut members, &homes);
}

#[test]
fn sofas_share_a_party_on_a_lan_and_a_spectator_follows_all_four() {
    let lab = Lab::new();
    let (here, there) = (lab.machine(), lab.machine());
    let mut host = here.player(&format!("host --players 4 --with bot:easy --frames {LONG}"));
    let code = host.text("room", "code");
    let mut spectator = there.verbena(&format!("watch {code} --headless --stun none"));
    let mut guest = there.player(&format!("join {code} --with bot:hard"));
    assert_eq!(guest.event("started")["seats"], json!([2, 3]));
    let result = Match { host, guest, code }.result(LONG);
    assert_eq!(
        spectator.exits(0, "finished")[0]["scores"],
        result["scores"]
    );
}

#[test]
fn a_guest_who_leaves_on_purpose_is_replaced_and_comes_back_only_by_the_code() {
    let lab = Lab::new();
    let machines = [(); 3].map(|()| lab.machine());
    let (mut members, code) = gather(&machines, &format!("--frames {ENDLESS}"), "");
    members[1].signal("INT");
    members[1].fails("stopped");
    assert_eq!(members[2].event("left")["seat"], 1);
    machines[1].player("rejoin").fails("nothing-to-rejoin");
    members[1] = machines[1].player(&format!("join {code}"));
    assert_eq!(members[2].event("returned")["seat"], 1);
}

#[test]
fn the_host_waits_on_under_the_same_code_when_guests_go_before_the_match() {
    let lab = Lab::new();
    let machines = [(); 3].map(|()| lab.machine());
    let mut host = machines[0].player(&format!("host --players 3 --frames {SHORT}"));
    let join = format!("join {}", host.text("room", "code"));
    for signal in ["INT", "KILL"] {
        let machine = lab.machine();
        let guest = machine.player(&join);
        host.event("arrived");
        guest.signal(signal);
        host.event("departed");
    }
    let mut members = [host, machines[1].player(&join), machines[2].player(&join)];
    end_alike(&mut members, &machines);
}
