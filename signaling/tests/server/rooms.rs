//! Seats, and the handshake between them.

use serde_json::json;
use verbena_signaling::{Config, Server, protocol::*};

use crate::harness::{Client, Socket, TestServer, race, wait_until};

const CODE: &str = "BCD234";

fn peer(seat: &Seat) -> Peer {
    Peer {
        seat: seat.seat,
        role: seat.role,
    }
}

fn welcome(present: Vec<Peer>, absent: Vec<Peer>) -> SeatEvent {
    SeatEvent::Welcome {
        present,
        absent,
        seat: None,
    }
}

fn offer(to: SeatId) -> SeatMessage {
    let signal = Signal::Offer("v=0".into());
    SeatMessage::Signal {
        to,
        dial: 7,
        signal,
    }
}

fn offer_from(from: SeatId) -> SeatEvent {
    let signal = Signal::Offer("v=0".into());
    SeatEvent::Signal {
        from,
        dial: 7,
        signal,
    }
}

#[track_caller]
fn expect_closed(socket: &mut Socket, reason: CloseReason) {
    assert_eq!(socket.event(), SeatEvent::Closed { reason });
    assert_eq!(socket.text(), None);
}

#[track_caller]
fn expect_error(socket: &mut Socket, kind: ErrorKind) {
    let event = socket.event();
    assert!(
        matches!(&event, SeatEvent::Error(e) if e.error == kind),
        "{event:?}"
    );
}

/// A room with both its players, each of whom has read all that was sent so far.
pub struct Table {
    pub host: Seat,
    pub guest: Seat,
    pub host_line: Socket,
    pub guest_line: Socket,
}

impl Table {
    pub fn new(server: &Client, code: &str) -> Self {
        let (host, guest) = (server.host(code), server.join(code));
        let (mut host_line, guest_line) = (server.sit(&host), server.sit(&guest));
        assert_eq!(host_line.event(), SeatEvent::Present(peer(&guest)));
        Self {
            host,
            guest,
            host_line,
            guest_line,
        }
    }

    pub fn shake_hands(&mut self) {
        self.host_line.send(offer(self.guest.seat));
        assert_eq!(self.guest_line.event(), offer_from(SeatId::HOST));
        self.guest_line.send(offer(SeatId::HOST));
        assert_eq!(self.host_line.event(), offer_from(self.guest.seat));
    }
}

#[test]
fn two_players_meet_by_a_code_however_it_is_typed() {
    let server = TestServer::start("--no-lobby");
    let host = server.host("K0R11X");
    assert_eq!(
        (host.seat, host.role, host.web),
        (SeatId::HOST, Role::Host, false)
    );
    assert_eq!(host.ice, IceServers::default());
    let guest = server.join("kor-il%20x");
    assert_eq!((guest.code, guest.role), (host.code, Role::Guest));

    let mut guest_line = server.open(&guest).unwrap();
    let (present, absent) = (vec![], vec![peer(&host)]);
    assert_eq!(guest_line.event(), welcome(present, absent));
    let mut host_line = server.open(&host).unwrap();
    let (present, absent) = (vec![peer(&guest)], vec![]);
    assert_eq!(host_line.event(), welcome(present, absent));
    assert_eq!(guest_line.event(), SeatEvent::Present(peer(&host)));
    Table {
        host,
        guest,
        host_line,
        guest_line,
    }
    .shake_hands();
}

#[test]
fn each_refusal_has_its_own_kind() {
    let server = TestServer::start("--no-lobby");
    let join = |body| server.send("POST /rooms/BCD234/seats", body);
    let ours = json!({"game_version": "1.0"});
    join(ours.clone()).refused(404, "no-such-room");
    server.call("PUT /rooms/BCD").refused(400, "bad-code");
    server
        .call("GET /rooms/BCD234")
        .refused(405, "method-not-allowed");
    server.send("PUT /rooms/BCD234", &ours).expect(201);
    server.call("PUT /rooms/bcd234").refused(409, "code-taken");

    let refusal = join(json!({"game_version": "2.0"})).refused(426, "version-mismatch");
    assert_eq!(refusal.expected.as_deref(), Some("1.0"));
    assert!(refusal.message.contains("1.0") && refusal.message.contains("2.0"));
    let refusal = join(json!({"version": 99, "spectator": [1]})).refused(426, "version-mismatch");
    assert!(refusal.message.contains("protocol 1") && refusal.message.contains("protocol 99"));
    join(json!({"game_version": "x".repeat(65)})).refused(400, "bad-request");
    join(json!("hello")).refused(400, "bad-request");

    join(ours.clone()).expect(201);
    join(ours).refused(409, "room-full");
}

#[test]
fn of_racers_for_one_code_or_one_seat_one_wins() {
    let server = TestServer::start("--no-lobby");
    for n in 0..10 {
        for request in [
            format!("PUT /rooms/RACE2{n}"),
            format!("POST /rooms/RACE2{n}/seats"),
        ] {
            assert_eq!(race(4, |_| server.call(&request)), [201, 409, 409, 409]);
        }
    }
}

#[test]
fn a_guest_takes_a_seat_and_its_socket_on_one_connection() {
    let server = TestServer::start("--no-lobby --stun stun:127.0.0.1:3478");
    let request = SeatRequest::new("link 1 & a half");
    let host: Seat = server.send("PUT /rooms/BCD234", &request).json(201);
    let mut host_line = server.sit(&host);
    let mut guest_line = server.upgrade(&host.code.join_path(&request)).unwrap();
    let SeatEvent::Welcome {
        present,
        seat: Some(guest),
        ..
    } = guest_line.event()
    else {
        panic!("the welcome has no seat");
    };
    assert_eq!(present, [peer(&host)]);
    assert_eq!((guest.role, &guest.ice), (Role::Guest, &host.ice));
    assert_eq!(host_line.event(), SeatEvent::Present(peer(&guest)));
    let mut table = Table {
        host,
        guest: *guest,
        host_line,
        guest_line,
    };
    table.shake_hands();
    server.sit(&table.guest).expect_quiet();
}

#[test]
fn joining_by_websocket_is_refused_before_the_upgrade() {
    let server = TestServer::start("--no-lobby");
    let refusal = |query| server.upgrade(&format!("/rooms/BCD234/join{query}")).err();
    assert_eq!(refusal(""), Some(404));
    server.host(CODE);
    assert_eq!(refusal("?game_version=2.0"), Some(426));
    assert_eq!(refusal("?version=99&spectator=7"), Some(426));
    assert_eq!(refusal("?spectator=7"), Some(400));
    assert_eq!(refusal("?token=short"), Some(400));
    server
        .call("GET /rooms/BCD234/join")
        .refused(400, "bad-request");
    assert_eq!(server.metric("seats"), 1);

    let mut refusals = std::thread::scope(|scope| {
        let racers = [(); 4].map(|()| scope.spawn(|| refusal("")));
        racers.map(|racer| racer.join().unwrap())
    });
    refusals.sort();
    assert_eq!(refusals, [None, Some(409), Some(409), Some(409)]);
}

#[test]
fn asking_again_with_ones_own_token_gives_the_same_seat() {
    let server = TestServer::start("--no-lobby");
    let host = server.host(CODE);
    let join = |token: &str| server.send("POST /rooms/BCD234/seats", json!({"token": token}));
    let mut request = SeatRequest::default();
    let token = request.token.insert(Secret::new("a1".repeat(16))).clone();
    // Until it is welcomed, this socket could still replace a later one.
    let lost = server.upgrade(&host.code.join_path(&request));
    lost.unwrap().event();

    let guest: Seat = join(token.expose()).json(201);
    assert_eq!((guest.seat, &guest.token), (SeatId(1), &token));
    server.sit(&guest).expect_quiet();
    join(&"b2".repeat(16)).refused(409, "room-full");
    for unfit in ["a".repeat(31), "a".repeat(65), "&".repeat(32)] {
        join(&unfit).refused(400, "bad-request");
    }
}

#[test]
fn nobody_gets_into_a_room_without_a_seat_in_it() {
    let server = TestServer::start("--no-lobby");
    let mut table = Table::new(&server, CODE);
    let mut stranger = server.host("XYZ789");
    assert_eq!(server.upgrade("/rooms/BCD234/socket").err(), Some(401));
    stranger.code = table.host.code;
    assert_eq!(server.open(&stranger).err(), Some(401));
    for request in ["GET /rooms/BCD234/seat", "DELETE /rooms/BCD234/seat"] {
        server.call(request).refused(401, "unauthorized");
        server
            .with_token(&stranger.token)
            .call(request)
            .refused(401, "unauthorized");
    }
    let not_an_upgrade = format!("GET {}", table.host.code.socket_path(&table.host.token));
    server.call(&not_an_upgrade).refused(400, "bad-request");
    table.shake_hands();
}

#[test]
fn a_seat_comes_back_after_a_drop_and_replaces_its_older_socket() {
    let server = TestServer::start("--no-lobby");
    let mut table = Table::new(&server, CODE);
    let guest = peer(&table.guest);
    drop(table.guest_line);
    assert_eq!(table.host_line.event(), SeatEvent::Absent(guest));
    table.host_line.send(offer(guest.seat));
    assert_eq!(table.host_line.event(), SeatEvent::Absent(guest));
    server
        .call("POST /rooms/BCD234/seats")
        .refused(409, "room-full");
    let again = server
        .with_token(&table.guest.token)
        .call("GET /rooms/BCD234/seat");
    assert_eq!(again.json::<Seat>(200), table.guest);

    let mut older = server.sit(&table.guest);
    assert_eq!(table.host_line.event(), SeatEvent::Present(guest));
    table.guest_line = server.sit(&table.guest);
    assert_eq!(table.host_line.event(), SeatEvent::Present(guest));
    expect_closed(&mut older, CloseReason::Replaced);
    table.shake_hands();
}

#[test]
fn a_guest_who_leaves_frees_the_seat_and_a_host_the_room() {
    let server = TestServer::start("--no-lobby");
    let mut table = Table::new(&server, CODE);
    table.guest_line.send(SeatMessage::Leave);
    expect_closed(&mut table.guest_line, CloseReason::Left);
    let left = SeatEvent::Left {
        seat: table.guest.seat,
    };
    assert_eq!(table.host_line.event(), left);
    table.host_line.send(offer(table.guest.seat));
    assert_eq!(table.host_line.event(), left);
    assert_eq!(server.open(&table.guest).err(), Some(401));

    let next = server.join(CODE);
    assert_ne!(next.seat, table.guest.seat);
    let mut next_line = server.sit(&next);
    server
        .with_token(&table.host.token)
        .call("DELETE /rooms/BCD234/seat")
        .expect(204);
    expect_closed(&mut next_line, CloseReason::HostLeft);
    assert_eq!(server.open(&next).err(), Some(404));
    server.host(CODE);
    assert_eq!(server.open(&table.host).err(), Some(401));
}

#[test]
fn only_the_host_dismisses() {
    let server = TestServer::start("--no-lobby");
    let mut table = Table::new(&server, CODE);
    table
        .guest_line
        .send(SeatMessage::Dismiss { seat: SeatId::HOST });
    expect_error(&mut table.guest_line, ErrorKind::Forbidden);
    table
        .guest_line
        .send(SeatMessage::Watching { allowed: false });
    expect_error(&mut table.guest_line, ErrorKind::Forbidden);
    table.host_line.send(SeatMessage::Dismiss {
        seat: table.guest.seat,
    });
    expect_closed(&mut table.guest_line, CloseReason::Dismissed);
    server.join(CODE);
}

#[test]
fn eight_spectators_talk_only_to_the_host_who_can_send_them_away() {
    let server = TestServer::start("--no-lobby");
    let mut table = Table::new(&server, CODE);
    let seats: Vec<Seat> = (0..8).map(|_| server.watch(CODE).json(201)).collect();
    server.watch(CODE).refused(409, "spectators-full");
    let mut line = server.open(&seats[0]).unwrap();
    let (present, absent) = (vec![peer(&table.host)], vec![]);
    assert_eq!(line.event(), welcome(present, absent));
    let spectator = Peer {
        seat: seats[0].seat,
        role: Role::Spectator,
    };
    assert_eq!(table.host_line.event(), SeatEvent::Present(spectator));

    line.send(offer(table.guest.seat));
    expect_error(&mut line, ErrorKind::Forbidden);
    line.send(offer(SeatId::HOST));
    assert_eq!(table.host_line.event(), offer_from(spectator.seat));

    table
        .host_line
        .send(SeatMessage::Watching { allowed: false });
    expect_closed(&mut line, CloseReason::Dismissed);
    server.watch(CODE).refused(403, "watching-off");
    table.guest_line.expect_quiet();

    server
        .send("PUT /rooms/XYZ789", json!({"watching": false}))
        .expect(201);
    server.watch("XYZ789").refused(403, "watching-off");
}

#[test]
fn only_handshake_messages_pass() {
    let server = TestServer::start("--no-lobby");
    let mut table = Table::new(&server, CODE);
    for junk in [
        "",
        "{",
        r#"{"type":"signal","to":0,"dial":0,"signal":{"input":"up"}}"#,
    ] {
        table.guest_line.send_text(junk);
        expect_error(&mut table.guest_line, ErrorKind::BadRequest);
    }
    table.guest_line.0.send(vec![1, 2, 3].into()).unwrap();
    expect_error(&mut table.guest_line, ErrorKind::BadRequest);
    table.shake_hands();
}

#[test]
fn seats_that_nobody_comes_back_to_are_freed() {
    let server = TestServer::start("--no-lobby --limit seat-hold-seconds=1");
    let mut table = Table::new(&server, CODE);
    drop(table.host_line);
    assert_eq!(
        table.guest_line.event(),
        SeatEvent::Absent(peer(&table.host))
    );
    expect_closed(&mut table.guest_line, CloseReason::HostLost);
    assert_eq!(server.metric("rooms"), 0);

    let server = TestServer::start("--no-lobby --limit arrival-seconds=1");
    server.host(CODE);
    wait_until("the unclaimed room is freed", || {
        server.metric("rooms") == 0
    });
}

#[test]
fn a_silent_hosts_room_is_held_for_longer_and_newcomers_are_told_that_it_sleeps() {
    let limits = "--limit silence-seconds=1 --limit seat-hold-seconds=1 --limit sleep-seconds=4";
    let server = TestServer::start(&format!("--no-lobby {limits}"));
    // Reading answers pings, and the host never reads.
    let mut table = Table::new(&server, CODE);
    assert!(!table.guest.host_asleep);
    let absent = SeatEvent::Absent(peer(&table.host));
    assert_eq!(table.guest_line.event(), absent);
    let since = std::time::Instant::now();
    assert!(server.watch(CODE).json::<Seat>(201).host_asleep);
    expect_closed(&mut table.guest_line, CloseReason::HostLost);
    assert!(since.elapsed().as_secs() >= 3);
}

#[test]
fn only_the_same_token_makes_a_room_with_the_same_host_id() {
    let ids = ["a1", "a1", "b2"].map(|token| {
        let server = TestServer::start("--no-lobby");
        let request = json!({"token": token.repeat(16)});
        server.send("PUT /rooms/BCD234", request).expect(201);
        server.join(CODE).host_id.unwrap()
    });
    assert!(ids[0] == ids[1] && ids[0] != ids[2]);
}

#[test]
fn a_seat_is_given_back_to_an_address_that_has_used_up_its_guesses() {
    let server = TestServer::start("--no-lobby --limit guesses-per-minute=1");
    server.host(CODE);
    let token = json!({"token": server.join(CODE).token});
    let join = |code: &str| server.send(&format!("POST /rooms/{code}/seats"), &token);
    join("XYZ789").refused(404, "no-such-room");
    join("XYZ789").refused(429, "rate-limited");
    assert_eq!(join(CODE).json::<Seat>(201).seat, SeatId(1));
}

#[test]
fn an_embedded_server_pairs_players_and_stops_when_dropped() {
    let server = Server::start(Config::new("127.0.0.1:0".parse().unwrap())).unwrap();
    let same_port = Config::new(server.address());
    let refusal = Server::start(same_port.clone()).unwrap_err().to_string();
    assert!(
        refusal.starts_with("can't listen on 127.0.0.1:"),
        "{refusal}"
    );

    let mut table = Table::new(&Client::new(server.address()), CODE);
    table.shake_hands();
    drop(server);
    expect_closed(&mut table.guest_line, CloseReason::ServerStopping);
    wait_until("the port is free", || {
        Server::start(same_port.clone()).is_ok()
    });
}
