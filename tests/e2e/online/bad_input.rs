//! Each way of failing to meet has its own message.

use super::{ENDLESS, Match, SHORT};
use crate::display::until;
use crate::lab::Nat::Symmetric;
use crate::lab::{Lab, Program};

#[test]
fn an_unknown_code_is_named() {
    let lab = Lab::new();
    let (here, cloud) = (lab.machine(), lab.machine());
    let server = cloud.signaling("");
    for options in [String::new(), format!("--server {}", server.url)] {
        assert!(
            here.player(&format!("join bcd-fgh {options}"))
                .fails("no-such-room")
                .contains("BCDFGH")
        );
    }
    here.player("join BCD").fails("bad-address");
    here.player("join verbena-invite-0102").fails("bad-invite");
}

#[test]
fn a_third_player_is_offered_a_place_to_watch() {
    let lab = Lab::new();
    let machine = lab.machine();
    let played = Match::start(&machine, &machine, ENDLESS, "");
    assert!(
        machine
            .player(&format!("join {}", played.code))
            .fails("room-full")
            .contains("watch")
    );
}

#[test]
fn a_host_can_turn_spectators_away() {
    let lab = Lab::new();
    let machine = lab.machine();
    let mut host = machine.player("host --no-spectators");
    let code = host.text("room", "code");
    machine
        .verbena(&format!("watch {code} --headless --stun none"))
        .fails("refused");
    let mut guest = machine.player(&format!("join {code}"));
    guest.event("started");
    let complaint = machine.player(&format!("join {code}")).fails("room-full");
    assert!(!complaint.contains("watch"), "{complaint}");
}

#[test]
fn another_version_is_named_beside_ours() {
    let lab = Lab::new();
    let machine = lab.machine();
    let server = machine.signaling("");
    let open_room = r#"import http.client
server = http.client.HTTPConnection("127.0.0.1", 8080)
server.request("PUT", "/rooms/BCDFGH", '{"game_version": "link 99"}', {"content-type": "application/json"})
assert server.getresponse().status == 201"#;
    assert!(
        machine
            .command("python3")
            .args(["-c", open_room])
            .status()
            .unwrap()
            .success()
    );
    let complaint = machine
        .player(&format!("join BCDFGH --server {}", server.url))
        .fails("version-mismatch");
    assert!(
        complaint.contains("link 99") && complaint.contains("link 1"),
        "{complaint}"
    );
}

#[test]
fn a_server_that_refuses_or_is_silent_is_named() {
    let lab = Lab::new();
    let (here, idle, silent) = (lab.machine(), lab.machine(), lab.machine());
    silent.cut();
    for server in [idle.ip(), silent.ip()] {
        let players = ["host", "join BCDFGH"]
            .map(|command| here.player(&format!("{command} --server {server}")));
        for mut player in players {
            assert!(player.fails("server-unreachable").contains(&server));
        }
    }
}

#[test]
fn a_waiting_host_is_told_that_its_server_died_and_keeps_its_code() {
    let lab = Lab::new();
    let (here, cloud) = (lab.machine(), lab.machine());
    let server = cloud.signaling("");
    let options = format!("--server {}", server.url);
    let mut command = here.command(env!("CARGO_BIN_EXE_verbena"));
    let arguments =
        format!("host --json --headless --bot easy --stun none --frames {SHORT} {options}");
    command
        .args(arguments.split(' '))
        .env("VERBENA_LOG", "debug");
    let mut host = Program::start(command);
    let code = host.text("room", "code");
    drop(server);
    assert_eq!(host.event("waiting")["for"], "server");
    assert!(host.transcript().contains("the seat's socket closed"));

    let _server = cloud.signaling("");
    until("the room", || cloud.rooms() == 1);
    let guest = cloud.player(&format!("join {code} {options}"));
    Match { host, guest, code }.result(SHORT);
}

#[test]
fn a_frozen_host_is_waited_for_and_a_dead_one_is_given_up() {
    let lab = Lab::new();
    // From the dead host's own home, `join` would take its place.
    let (machine, elsewhere) = (lab.machine(), lab.machine());
    let server = machine.signaling("");
    let options = format!("--server {}", server.url);
    let [frozen, mut dead] = ["STOP", "KILL"].map(|signal| {
        let mut host = machine.player(&format!("host --frames {SHORT} {options}"));
        let code = host.text("room", "code");
        host.signal(signal);
        let mut guest = elsewhere.player(&format!("join {code} {options}"));
        assert_eq!(guest.event("waiting")["for"], "host");
        Match { host, guest, code }
    });
    dead.guest.fails("host-away");
    frozen.host.signal("CONT");
    frozen.started().result(SHORT);
}

#[test]
fn a_guest_with_no_route_is_told_and_leaves_the_seat_to_another() {
    let lab = Lab::new();
    let (here, office, elsewhere) = (lab.machine(), lab.home(Symmetric), lab.machine());
    office.block_udp();
    let server = here.signaling_with_relay_only();
    let mut host = here.player(&format!("host --server {} --frames {SHORT}", server.url));
    let code = host.text("room", "code");
    let join = format!("join {code} --server {}", server.url);
    let complaint = office.player(&join).fails("no-route");
    assert!(complaint.contains("This network blocks UDP"), "{complaint}");
    assert!(
        host.text("warning", "message")
            .contains("The other side found no public address")
    );
    Match {
        host,
        guest: elsewhere.player(&join),
        code,
    }
    .result(SHORT);
}

#[test]
fn a_machine_with_no_network_says_so() {
    let lab = Lab::new();
    for command in ["host --invite", "join BCDFGH", "join BCDFGHJKMN"] {
        lab.unplugged().player(command).fails("no-network");
    }
}

#[test]
fn ctrl_c_on_either_side_tells_the_rival() {
    let lab = Lab::new();
    let (here, there) = (lab.machine(), lab.machine());
    for (host_quits, told) in [(true, "the host left"), (false, "the other player left")] {
        let Match { host, guest, .. } = Match::start(&here, &there, ENDLESS, "");
        let (mut quitter, mut rival) = if host_quits {
            (host, guest)
        } else {
            (guest, host)
        };
        quitter.signal("INT");
        assert_eq!(rival.fails("peer-left"), told);
        quitter.fails("stopped");
    }
}
