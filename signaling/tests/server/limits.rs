//! Limits of size, number and rate, and connections that are slow, idle or dead.

use std::io::{Read, Write};

use verbena_signaling::protocol::{SeatEvent, SeatId, SeatMessage, Signal};

use crate::{
    harness::{Client, PASSWORD, Reply, Socket, TestServer, race, wait_until},
    rooms::Table,
};

fn from(server: &Client, address: &str) -> Client {
    server.with_header("X-Forwarded-For", address)
}

fn candidate(to: SeatId, bytes: usize) -> SeatMessage {
    let signal = Signal::Candidate("x".repeat(bytes));
    SeatMessage::Signal {
        to,
        dial: 0,
        signal,
    }
}

#[track_caller]
fn expect_cut_off(socket: &mut Socket, limit: &str) {
    let last = std::iter::from_fn(|| socket.text()).last().unwrap();
    assert!(last.contains(&format!("({limit})")), "{last}");
}

#[test]
fn bodies_heads_and_messages_have_a_size_limit() {
    let server = TestServer::start("--no-lobby");
    let padded = |bytes: usize| format!("{{}}{}", " ".repeat(bytes - 2));
    server
        .try_send("PUT /rooms/XYZ789", &padded(16_384))
        .unwrap()
        .expect(201);
    let head = "PUT /rooms/XYZ234 HTTP/1.1\r\nHost: x\r\n";
    let announced = format!("{head}Content-Length: 9999999999\r\n\r\n");
    let chunked = format!(
        "{head}Transfer-Encoding: chunked\r\n\r\n4001\r\n{}",
        padded(16_385)
    );
    for request in [announced, chunked] {
        server.raw(&request).unwrap().over(413, "message-bytes");
    }
    server
        .raw(&format!("{head}Cookie: {}", "x".repeat(16_384)))
        .unwrap()
        .expect(431);

    let mut table = Table::new(&server, "BCD234");
    table.guest_line.send(candidate(SeatId::HOST, 16_000));
    assert!(matches!(table.host_line.event(), SeatEvent::Signal { .. }));
    table.guest_line.send(candidate(SeatId::HOST, 16_384));
    expect_cut_off(&mut table.guest_line, "message-bytes");
    assert!(matches!(table.host_line.event(), SeatEvent::Absent(_)));
}

#[test]
fn a_socket_that_floods_is_closed() {
    let server = TestServer::start("--no-lobby --limit signals-per-minute=5");
    let mut line = server.sit(&server.host("BCD234"));
    for _ in 0..20 {
        line.0.write(r#"{"type":"ping"}"#.into()).unwrap();
    }
    line.0.flush().unwrap();
    expect_cut_off(&mut line, "signals-per-minute");
}

#[test]
fn rooms_are_limited_by_address_and_in_all() {
    let limits = "--limit rooms-per-address=1 --limit rooms=2";
    let server = TestServer::start(&format!("--no-lobby --trusted-proxy 127.0.0.1 {limits}"));
    let first = from(&server, "192.0.2.1").host("BCD222");
    let second = "PUT /rooms/BCD333";
    from(&server, "192.0.2.1")
        .call(second)
        .over(429, "rooms-per-address");
    from(&server, "192.0.2.99, 192.0.2.1")
        .call(second)
        .over(429, "rooms-per-address");
    from(&server, "192.0.2.2").host("BCD444");
    from(&server, "192.0.2.3").call(second).over(429, "rooms");
    server
        .with_token(&first.token)
        .call("DELETE /rooms/BCD222/seat")
        .expect(204);
    from(&server, "192.0.2.1").call(second).expect(201);
}

#[test]
fn the_header_of_an_untrusted_proxy_is_ignored() {
    let server = TestServer::start("--no-lobby --limit rooms-per-address=1");
    from(&server, "192.0.2.1").host("BCD222");
    from(&server, "192.0.2.2")
        .call("PUT /rooms/BCD333")
        .over(429, "rooms-per-address");
}

#[test]
fn connections_are_limited_by_address_websockets_included() {
    for proxy in ["", "--trusted-proxy 127.0.0.1"] {
        let server = TestServer::start(&format!(
            "--no-lobby --limit connections-per-address=3 {proxy}"
        ));
        let seats = ["BCD222", "BCD333", "BCD444"].map(|code| server.host(code));
        let mut lines = Vec::new();
        wait_until("three sockets are open", || {
            lines.extend(server.open(&seats[lines.len()]));
            lines.len() == 3
        });
        server
            .call("GET /health")
            .over(429, "connections-per-address");
        lines.pop();
        wait_until("there is room again", || {
            server.call("GET /health").status == 200
        });
    }
}

#[test]
fn guessing_codes_is_limited_but_a_seat_still_comes_back() {
    let server = TestServer::start("--no-lobby --limit guesses-per-minute=2");
    let host = server.host("BCD234");
    for _ in 0..5 {
        server.watch("BCD234").expect(201);
    }
    server
        .call("POST /rooms/XYZ222/seats")
        .refused(404, "no-such-room");
    assert_eq!(server.upgrade("/rooms/XYZ333/socket").err(), Some(404));

    // A right guess and a wrong one now look the same.
    for request in [
        "POST /rooms/XYZ444/seats",
        "POST /rooms/BCD234/seats",
        "PUT /rooms/BCD234",
    ] {
        let refusal = server.call(request);
        refusal.over(429, "guesses-per-minute");
        assert!(refusal.header("retry-after").is_some());
    }
    server.sit(&host).expect_quiet();
}

#[test]
fn requests_registrations_logins_and_chat_have_rates() {
    let server = TestServer::start("--no-lobby --limit requests-per-minute=1");
    server.call("GET /health").expect(200);
    server.call("GET /health").over(429, "requests-per-minute");

    let server = TestServer::start(
        "--limit registrations-per-hour=1 --limit logins-per-minute=1 --limit chats-per-minute=1",
    );
    let ana = server.visitor("Ana");
    server.register("Bea").over(429, "registrations-per-hour");
    server
        .log_in("Ana", PASSWORD)
        .over(429, "logins-per-minute");
    ana.say("one").expect(201);
    ana.say("two").over(429, "chats-per-minute");
}

#[test]
fn wrong_passwords_lock_out_only_their_own_address() {
    let server =
        TestServer::start("--trusted-proxy 127.0.0.1 --limit wrong-passwords-per-minute=1");
    server.register("Ana").expect(201);
    let guesser = from(&server, "192.0.2.1");
    guesser.log_in("Ana", "a guess").expect(401);
    guesser
        .log_in("Ana", PASSWORD)
        .over(429, "wrong-passwords-per-minute");
    from(&server, "192.0.2.2")
        .log_in("Ana", PASSWORD)
        .expect(200);
}

#[test]
fn a_crowd_of_logins_is_refused_rather_than_queued_without_end() {
    let rates = "--limit logins-per-minute=9999 --limit wrong-passwords-per-minute=9999";
    let server = TestServer::start(&format!("--limit waiting-passwords=1 {rates}"));
    server.register("Ana").expect(201);
    wait_until("one of a crowd is refused", || {
        race(12, |_| server.log_in("Ana", "a guess")).contains(&429)
    });
    server.log_in("Ana", PASSWORD).expect(200);
}

#[test]
fn the_defaults_leave_room_for_a_class_behind_one_address() {
    let server = TestServer::start("");
    let statuses = race(40, |n| {
        let pupil = server.visitor(&format!("Pupil {n}"));
        Table::new(&server, &format!("BCDF{n:02}")).shake_hands();
        pupil.say("here")
    });
    assert_eq!(statuses, [201; 40]);
}

#[test]
fn silent_slow_and_idle_connections_are_dropped() {
    let server = TestServer::start("--no-lobby --limit request-seconds=2");
    let [mut silent, mut idle, mut slow_body, mut trickle] =
        [(); 4].map(|()| server.connect().unwrap());
    idle.write_all(b"GET /health HTTP/1.1\r\nHost: x\r\n\r\n")
        .unwrap();
    slow_body
        .write_all(b"PUT /rooms/BCD234 HTTP/1.1\r\nContent-Length: 2\r\n\r\n{")
        .unwrap();
    trickle
        .write_all(b"GET /health HTTP/1.1\r\nCookie: ")
        .unwrap();

    wait_until("the trickle is cut off", || {
        trickle.write_all(b"x").is_err()
    });
    Reply::read(&mut idle).unwrap().expect(200);
    Reply::read(&mut slow_body)
        .unwrap()
        .over(408, "request-seconds");
    for stream in [&mut silent, &mut idle, &mut slow_body] {
        stream.read_to_end(&mut Vec::new()).unwrap();
    }
}

#[test]
fn a_socket_that_answers_no_ping_is_dropped_and_one_that_does_is_kept() {
    let server = TestServer::start("--no-lobby --limit silence-seconds=3");
    // Reading answers pings. The guest never reads, as if its cable were cut.
    let mut table = Table::new(&server, "BCD234");
    assert!(matches!(table.host_line.event(), SeatEvent::Absent(_)));
    table.host_line.expect_quiet();
}

#[test]
fn a_seat_that_never_reads_fills_only_a_bounded_queue() {
    let server = TestServer::start("--no-lobby --limit signals-per-minute=100000");
    let mut table = Table::new(&server, "BCD234");
    let pushed_back = (0..2000).any(|_| {
        table.host_line.send(candidate(table.guest.seat, 16_000));
        table.host_line.send(SeatMessage::Ping);
        table.host_line.event() != SeatEvent::Pong
    });
    assert!(pushed_back);
    Table::new(&server, "XYZ789").shake_hands();
}
