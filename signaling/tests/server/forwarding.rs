//! Players' packets through their seats' websockets, and rooms with several guests.

use serde_json::json;
use tungstenite::Message;
use verbena_signaling::protocol::*;

use crate::harness::{Socket, TestServer};
use crate::rooms::Table;

const CODE: &str = "BCD234";

fn send(socket: &mut Socket, to: SeatId, payload: &[u8]) {
    socket.0.send(Message::binary(to.frame(payload))).unwrap();
}

/// The frames that reached `receiver` from all that `sender` has sent so far.
fn arrivals(sender: &mut Socket, receiver: &mut Socket) -> Vec<Vec<u8>> {
    sender.expect_quiet();
    receiver.send(SeatMessage::Ping);
    let mut frames = Vec::new();
    loop {
        match receiver.0.read() {
            Ok(Message::Binary(frame)) => frames.push(frame.to_vec()),
            Ok(Message::Text(text)) if text.contains("pong") => return frames,
            Err(tungstenite::Error::Io(e)) if e.kind() == std::io::ErrorKind::WouldBlock => {}
            other => drop(other.unwrap()),
        }
    }
}

#[test]
fn frames_cross_both_ways_under_their_senders_number_and_count_as_no_signals() {
    let server = TestServer::start("--no-lobby --limit signals-per-minute=10");
    let mut table = Table::new(&server, CODE);
    assert!(table.guest.forwarding);
    for _ in 0..50 {
        send(&mut table.guest_line, SeatId::HOST, b"up");
    }
    let heard = arrivals(&mut table.guest_line, &mut table.host_line);
    assert_eq!(heard, vec![table.guest.seat.frame(b"up"); 50]);
    send(&mut table.host_line, table.guest.seat, b"down");
    let heard = arrivals(&mut table.host_line, &mut table.guest_line);
    assert_eq!(heard, [SeatId::HOST.frame(b"down")]);
}

#[test]
fn a_host_may_ask_for_three_guests_who_reach_only_the_host() {
    let server = TestServer::start("--no-lobby");
    let host = |guests| server.send("PUT /rooms/BCD234", json!({"guests": guests}));
    host(0).refused(400, "bad-request");
    host(4).refused(400, "bad-request");
    let mut host_line = server.sit(&host(3).json(201));
    let guests = [(); 3].map(|()| server.join(CODE));
    let fourth = server.call("POST /rooms/BCD234/seats");
    fourth.refused(409, "room-full");

    let [mut first, mut second] = [0, 1].map(|n| server.sit(&guests[n]));
    for to in [guests[1].seat, guests[0].seat, SeatId(99), SeatId::HOST] {
        send(&mut first, to, b"psst");
    }
    assert!(arrivals(&mut first, &mut second).is_empty());
    let heard = arrivals(&mut first, &mut host_line);
    assert_eq!(heard, [guests[0].seat.frame(b"psst")]);
}

#[test]
fn frames_over_a_limit_are_dropped_and_counted() {
    for limit in ["seat-bytes-per-second", "forwarded-bytes-per-second"] {
        let server = TestServer::start(&format!("--no-lobby --limit {limit}=1100"));
        let mut table = Table::new(&server, CODE);
        for _ in 0..60 {
            send(&mut table.guest_line, SeatId::HOST, &[7; 1000]);
        }
        let passed = arrivals(&mut table.guest_line, &mut table.host_line).len();
        assert!((1..30).contains(&passed), "{limit}: {passed}");
        let metrics = server.call("GET /metrics").text();
        let dropped = format!("verbena_forwarding_dropped_total {}\n", 60 - passed);
        assert!(metrics.contains(&dropped), "{metrics}");
    }
}

#[test]
fn an_operator_can_turn_forwarding_off() {
    let server = TestServer::start("--no-lobby --no-forwarding");
    assert!(!server.call("GET /health").json::<Health>(200).forwarding);
    let mut table = Table::new(&server, CODE);
    assert!(!table.guest.forwarding);
    send(&mut table.guest_line, SeatId::HOST, b"up");
    assert!(matches!(table.guest_line.event(), SeatEvent::Error(_)));
    assert!(arrivals(&mut table.guest_line, &mut table.host_line).is_empty());
}
