//! Running a server: its arguments, health, metrics, log and stop.

use rustix::process::Signal;
use serde_json::Value;
use verbena_signaling::{
    Limit, Limits,
    protocol::{CloseReason, Health, SeatEvent},
};

use crate::{
    harness::{PASSWORD, TestServer, command, run},
    rooms::Table,
};

pub const MANUAL: &str = include_str!("../../../docs/hosting.md");

#[test]
fn health_and_metrics_describe_the_server() {
    let server = TestServer::start("--stun stun.example");
    let health: Health = server.call("GET /health").json(200);
    assert_eq!(
        (health.lobby, health.web, health.relay),
        (true, false, false)
    );
    assert_eq!(health.stun, ["stun:stun.example:3478"]);

    let mut table = Table::new(&server, "BCD234");
    assert_eq!(table.host.ice.urls, health.stun);
    table.shake_hands();
    server.visitor("Ana").say("hola").expect(201);
    server.call("GET /nothing").refused(404, "not-found");
    for (name, value) in [
        ("rooms", 1),
        ("seats", 2),
        ("seat_messages_total", 2),
        ("users_connected", 1),
        ("chat_messages_total", 1),
        ("password_hashes_total", 2),
        ("responses_total{class=\"4xx\"}", 1),
    ] {
        assert_eq!(server.metric(name), value, "{name}");
    }
}

#[test]
fn sigterm_tells_the_seats_closes_the_database_and_exits_with_0() {
    let mut server = TestServer::start("");
    server.visitor("Ana");
    let mut table = Table::new(&server, "BCD234");
    let _idle = server.connect().unwrap();
    assert!(server.process.stop(Signal::TERM).success());
    let reason = CloseReason::ServerStopping;
    assert_eq!(table.host_line.event(), SeatEvent::Closed { reason });
    assert!(!server.path("data/lobby.sqlite3-wal").exists());
}

#[test]
fn the_log_is_json_and_holds_no_secret() {
    let relay = "--public-ip 127.0.0.1 --relay-listen 127.0.0.1:0";
    let mut server = TestServer::start(&format!("--log-level trace {relay}"));
    let ana = server.visitor("Ana\"} {\"x\":\"");
    ana.say("a private \u{1b}[2J word").expect(201);
    server
        .log_in(&ana.login.name, "mistyped password")
        .expect(401);
    server.log_in(PASSWORD, "in the wrong field").expect(401);
    server.send("POST /users", [PASSWORD]).expect(400);
    let table = Table::new(&server, "BCD234");
    server.process.stop(Signal::TERM);

    let log = server.log();
    let lines: Vec<Value> = log
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    for message in [
        "listening",
        "registered",
        "logged in",
        "wrong password",
        "request",
        "stopped",
    ] {
        assert!(
            lines.iter().any(|line| line["message"] == message),
            "{message}"
        );
    }
    let tokens = [
        &ana.login.token,
        &table.host.token,
        table.host.ice.credential.as_ref().unwrap(),
    ];
    let texts = [PASSWORD, "mistyped", "private", "$argon2"];
    for secret in tokens.map(|token| token.expose()).into_iter().chain(texts) {
        assert!(!log.contains(secret), "{secret} is in the log");
    }
}

#[test]
fn wrong_usage_exits_with_2_and_a_failure_with_1_and_both_say_why() {
    let server = TestServer::start("--no-lobby");
    let taken = format!("--listen {}", server.address);
    for (arguments, expected, why) in [
        ("--listen nowhere", 2, "give a port"),
        ("--limit fun=3", 2, "no such limit"),
        ("--limit rooms=0", 2, "whole number"),
        ("--keep-chat soon", 2, "30d"),
        ("--relay-ports 9-3", 2, "range"),
        ("--public-ip 0.0.0.0", 2, "IP address"),
        ("--stun http://x/", 2, "stun:HOST"),
        ("--turn turn:127.0.0.1", 2, "--turn-secret-file"),
        (
            "--turn turn:127.0.0.1 --turn-secret-file missing",
            1,
            "missing",
        ),
        ("--listen 127.0.0.1:0 --web .", 1, "index.html"),
        (&taken, 1, "can't listen on"),
    ] {
        let (status, output) = run(&mut server.operator(arguments));
        assert!(
            status == expected && output.contains(why),
            "{arguments}: {status} {output}"
        );
    }
}

#[test]
fn the_manual_states_every_limit() {
    let (_, listing) = run(&mut command("limits"));
    for &limit in Limit::ALL {
        let (value, meaning) = (Limits::default().get(limit), limit.meaning());
        let row = format!("| `{limit}` | {value} | {meaning} |");
        assert!(MANUAL.contains(&row), "docs/hosting.md lacks: {row}");
        assert!(listing.contains(&format!("{value}  {meaning}")));
    }
}
