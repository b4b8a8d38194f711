//! STUN and the relay. Every address that a test names is a socket of its own, or the relay's.

use std::{
    fs,
    net::{SocketAddr, UdpSocket},
    sync::Arc,
};

use stun::{
    agent::TransactionId, attributes::*, integrity::MessageIntegrity, message::*,
    xoraddr::XorMappedAddress,
};
use turn::auth::{AuthHandler, LongTermAuthHandler, generate_auth_key};
use verbena_signaling::protocol::{Seat, Secret};
use webrtc_util::Conn;

use crate::harness::{PATIENCE, TestServer, wait_until};

const CODE: &str = "BCD234";

fn start(arguments: &str) -> TestServer {
    let public_ip = if arguments.contains("--public-ip") {
        ""
    } else {
        "--public-ip 127.0.0.1"
    };
    let relay = "--no-lobby --relay-listen 127.0.0.1:0 --relay-ports 21000-21999";
    TestServer::start(&format!("{relay} {public_ip} {arguments}"))
}

/// Where the relay that `seat` was told of really listens.
fn relay_of(seat: &Seat) -> SocketAddr {
    let url = seat
        .ice
        .urls
        .iter()
        .find_map(|url| url.strip_prefix("turn:"));
    (
        [127, 0, 0, 1],
        url.unwrap().parse::<SocketAddr>().unwrap().port(),
    )
        .into()
}

fn credentials(seat: &Seat) -> (String, String) {
    let password = seat.ice.credential.as_ref().unwrap().expose();
    (seat.ice.username.clone().unwrap(), password.into())
}

fn message(method: Method, class: MessageClass, peer: Option<SocketAddr>) -> Message {
    let mut message = Message::new();
    message.typ = MessageType::new(method, class);
    message.transaction_id = TransactionId::new();
    message.write_header();
    if let Some(peer) = peer {
        let peer = XorMappedAddress {
            ip: peer.ip(),
            port: peer.port(),
        };
        peer.add_to_as(&mut message, ATTR_XOR_PEER_ADDRESS).unwrap();
    }
    message
}

fn address_in(message: &Message, attribute: AttrType) -> SocketAddr {
    let mut address = XorMappedAddress::default();
    address.get_from_as(message, attribute).unwrap();
    (address.ip, address.port).into()
}

/// A TURN client that does one step at a time.
struct Player {
    socket: UdpSocket,
    seat: Seat,
}

impl Player {
    fn new(seat: &Seat) -> Self {
        let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
        socket.set_read_timeout(Some(PATIENCE)).unwrap();
        Self {
            socket,
            seat: seat.clone(),
        }
    }

    /// A player with a port on the relay, and that port.
    fn allocated(seat: &Seat) -> (Self, SocketAddr) {
        let player = Self::new(seat);
        let port = player.allocate().unwrap();
        (player, port)
    }

    fn address(&self) -> SocketAddr {
        self.socket.local_addr().unwrap()
    }

    fn send(&self, packet: &[u8]) {
        self.socket.send_to(packet, relay_of(&self.seat)).unwrap();
    }

    fn packet(&self) -> (SocketAddr, Vec<u8>) {
        let mut buffer = [0; 2000];
        let (length, from) = self.socket.recv_from(&mut buffer).unwrap();
        (from, buffer[..length].into())
    }

    fn message(&self) -> Message {
        let mut message = Message::new();
        message.unmarshal_binary(&self.packet().1).unwrap();
        message
    }

    fn exchange(&self, request: &Message) -> Message {
        self.send(&request.raw);
        let reply = self.message();
        assert_eq!(reply.transaction_id, request.transaction_id, "{reply}");
        reply
    }

    /// Also shows that all sent before has been handled, and that nothing else has arrived.
    fn mapped_address(&self) -> SocketAddr {
        let reply = self.exchange(&message(METHOD_BINDING, CLASS_REQUEST, None));
        address_in(&reply, ATTR_XORMAPPED_ADDRESS)
    }

    fn nonce(&self) -> Vec<u8> {
        let challenge = self.exchange(&message(METHOD_ALLOCATE, CLASS_REQUEST, None));
        challenge.get(ATTR_NONCE).unwrap()
    }

    /// Signs and sends `request`, and gives its answer or its error code.
    fn ask_with(&self, nonce: &[u8], mut request: Message) -> Result<Message, u16> {
        let (username, password) = credentials(&self.seat);
        request.add(ATTR_USERNAME, username.as_bytes());
        request.add(ATTR_REALM, b"verbena");
        request.add(ATTR_NONCE, nonce);
        let key = MessageIntegrity(generate_auth_key(&username, "verbena", &password));
        key.add_to(&mut request).unwrap();
        let mut reply = self.exchange(&request);
        if let Ok(code) = reply.get(ATTR_ERROR_CODE) {
            return Err(u16::from(code[2]) * 100 + u16::from(code[3]));
        }
        key.check(&mut reply).unwrap();
        Ok(reply)
    }

    fn ask(
        &self,
        method: Method,
        peer: Option<SocketAddr>,
        with: (AttrType, [u8; 4]),
    ) -> Result<Message, u16> {
        let mut request = message(method, CLASS_REQUEST, peer);
        request.add(with.0, &with.1);
        self.ask_with(&self.nonce(), request)
    }

    fn allocate(&self) -> Result<SocketAddr, u16> {
        let reply = self.ask(
            METHOD_ALLOCATE,
            None,
            (ATTR_REQUESTED_TRANSPORT, [17, 0, 0, 0]),
        )?;
        Ok(address_in(&reply, ATTR_XOR_RELAYED_ADDRESS))
    }

    fn bind_channel(&self, peer: SocketAddr) -> Result<(), u16> {
        self.ask(
            METHOD_CHANNEL_BIND,
            Some(peer),
            (ATTR_CHANNEL_NUMBER, [0x40, 0, 0, 0]),
        )
        .map(drop)
    }

    fn relay(&self, peer: SocketAddr, payload: &[u8]) {
        let mut indication = message(METHOD_SEND, CLASS_INDICATION, Some(peer));
        indication.add(ATTR_DATA, payload);
        self.send(&indication.raw);
    }

    fn relayed(&self) -> (SocketAddr, Vec<u8>) {
        let indication = self.message();
        (
            address_in(&indication, ATTR_XOR_PEER_ADDRESS),
            indication.get(ATTR_DATA).unwrap(),
        )
    }
}

#[tokio::test]
async fn two_stock_turn_clients_talk_through_the_relay() {
    let server = start("");
    let mut ends = Vec::new();
    for seat in [server.host(CODE), server.join(CODE)] {
        let (username, password) = credentials(&seat);
        let client = turn::client::Client::new(turn::client::ClientConfig {
            stun_serv_addr: String::new(),
            turn_serv_addr: relay_of(&seat).to_string(),
            username,
            password,
            realm: String::new(),
            software: String::new(),
            rto_in_ms: 0,
            conn: Arc::new(tokio::net::UdpSocket::bind("127.0.0.1:0").await.unwrap()),
            vnet: None,
        });
        let client = client.await.unwrap();
        client.listen().await.unwrap();
        ends.push((client.allocate().await.unwrap(), client));
    }
    // The first packets go as indications, and later ones on channels.
    for n in 0..20 {
        let (from, to) = (&ends[n % 2].0, &ends[1 - n % 2].0);
        from.send_to(&[n as u8; 9], to.local_addr().unwrap())
            .await
            .unwrap();
        let mut buffer = [0; 9];
        let received = tokio::time::timeout(PATIENCE, to.recv_from(&mut buffer)).await;
        assert_eq!(received.unwrap().unwrap(), (9, from.local_addr().unwrap()));
        assert_eq!(buffer, [n as u8; 9]);
    }
}

#[test]
fn behind_a_one_to_one_nat_rivals_meet_at_the_public_address() {
    // Nothing listens at the public address, so no packet can have gone out and come back.
    let server = start("--public-ip 127.0.0.2");
    let seat = server.host(CODE);
    let port = relay_of(&seat).port();
    assert_eq!(
        seat.ice.urls,
        ["stun", "turn"].map(|kind| format!("{kind}:127.0.0.2:{port}"))
    );
    let (host, host_port) = Player::allocated(&seat);
    let (guest, guest_port) = Player::allocated(&server.join(CODE));
    assert_eq!(host.mapped_address(), host.address());
    assert_eq!(host_port.ip().to_string(), "127.0.0.2");
    assert!((21000..=21999).contains(&host_port.port()));
    assert_eq!(
        host.allocate(),
        Ok(host_port),
        "a repeated request gets the same port"
    );

    host.relay(guest_port, b"hola");
    assert_eq!(guest.relayed(), (host_port, b"hola".into()));
    host.bind_channel(guest_port).unwrap();
    guest.relay(host_port, b"hey");
    assert_eq!(host.packet().1, b"\x40\0\0\x03hey");
}

#[test]
fn a_rival_may_also_use_the_port_from_the_address_that_it_proved() {
    let server = start("");
    let (host, host_port) = Player::allocated(&server.host(CODE));
    let (guest, _) = Player::allocated(&server.join(CODE));
    guest.socket.send_to(b"straight in", host_port).unwrap();
    assert_eq!(host.relayed(), (guest.address(), b"straight in".into()));
    host.relay(guest.address(), b"straight out");
    assert_eq!(guest.packet(), (host_port, b"straight out".into()));
}

#[test]
fn nothing_passes_to_or_from_anyone_but_the_rival() {
    let server = start("");
    let (host, host_port) = Player::allocated(&server.host(CODE));
    let (guest, guest_port) = Player::allocated(&server.join(CODE));
    let (spectator, spectator_port) = Player::allocated(&server.watch(CODE).json(201));
    let (stranger, stranger_port) = Player::allocated(&server.host("XYZ789"));
    let bystander = Player::new(&host.seat);

    let others = [
        bystander.address(),
        stranger.address(),
        stranger_port,
        spectator_port,
        guest_port,
    ];
    for peer in others {
        guest.relay(peer, b"no");
        guest.bind_channel(peer).unwrap();
        guest.send(b"\x40\0\0\x02no");
    }
    for sender in [&bystander, &stranger, &spectator] {
        sender.socket.send_to(b"no", guest_port).unwrap();
    }
    wait_until("all are dropped", || {
        server.metric("relay_dropped_total") == 13
    });
    for player in [&bystander, &stranger, &spectator, &guest] {
        assert_eq!(player.mapped_address(), player.address());
    }
    spectator.relay(host_port, b"yes");
    assert_eq!(host.relayed(), (spectator_port, b"yes".into()));
}

#[test]
fn a_permission_for_an_address_with_no_rival_is_refused() {
    let server = start("--public-ip 127.0.0.2");
    let (host, _) = Player::allocated(&server.host(CODE));
    let bystander = Player::new(&host.seat).address();
    let permission = message(METHOD_CREATE_PERMISSION, CLASS_REQUEST, Some(bystander));
    assert_eq!(host.ask_with(&host.nonce(), permission).err(), Some(403));
    assert_eq!(host.bind_channel(bystander), Err(403));
}

#[test]
fn credentials_work_only_while_their_seat_is_held() {
    let server = start("");
    let seat = server.host(CODE);
    let mut forged = seat.clone();
    forged.ice.credential = Some(Secret::new("a guess"));
    assert_eq!(Player::new(&forged).allocate(), Err(401));
    let (host, _) = Player::allocated(&seat);
    let request = message(METHOD_ALLOCATE, CLASS_REQUEST, None);
    assert_eq!(
        Player::new(&seat).ask_with(&host.nonce(), request).err(),
        Some(438)
    );

    server
        .with_token(&seat.token)
        .call("DELETE /rooms/BCD234/seat")
        .expect(204);
    server.host(CODE);
    assert_eq!(Player::new(&seat).allocate(), Err(401));
    wait_until("the port is freed", || {
        server.metric("relay_allocations") == 0
    });
}

#[test]
fn allocations_are_limited_by_seat_and_by_address() {
    let server = start("--limit allocations-per-seat=1 --limit allocations-per-address=2");
    let (host, guest) = (server.host(CODE), server.join(CODE));
    let (first, _) = Player::allocated(&guest);
    assert_eq!(Player::new(&guest).allocate(), Err(486));
    let _kept = Player::allocated(&host);
    assert_eq!(Player::new(&host).allocate(), Err(486));
    first
        .ask(METHOD_REFRESH, None, (ATTR_LIFETIME, [0; 4]))
        .unwrap();
    Player::allocated(&guest);
}

#[test]
fn a_full_port_range_refuses_the_next_allocation() {
    let relay = "--public-ip 127.0.0.1 --relay-listen 127.0.0.1:0 --relay-ports 22000-22003";
    let server = TestServer::start(&format!("--no-lobby {relay}"));
    let seat = server.host(CODE);
    let players = [(); 5].map(|()| Player::new(&seat));
    let ports = players.each_ref().map(Player::allocate);
    assert!((22000..=22003).contains(&ports[0].unwrap().port()));
    assert_eq!(ports[4], Err(508));
}

#[test]
fn bandwidth_is_limited_by_allocation_and_in_all() {
    for limit in ["allocation-bytes-per-second", "relay-bytes-per-second"] {
        let server = start(&format!("--limit {limit}=1500"));
        let (host, _) = Player::allocated(&server.host(CODE));
        let (guest, guest_port) = Player::allocated(&server.join(CODE));
        (0..30).for_each(|_| host.relay(guest_port, &[7; 972]));
        host.mapped_address();
        assert_eq!(guest.relayed().1, [7; 972]);
        let passed = server.metric("relay_bytes_total") / 1000;
        assert!(passed < 15, "{limit} let {passed} packets through");
        assert_eq!(passed + server.metric("relay_dropped_total"), 30);
    }
}

#[test]
fn damaged_packets_harm_nothing() {
    let server = start("");
    let (host, port) = Player::allocated(&server.host(CODE));
    let sender = Player::new(&host.seat);
    let nonce = sender.nonce();
    for method in [METHOD_ALLOCATE, METHOD_REFRESH, METHOD_CHANNEL_BIND] {
        for signature_bytes in [0, 3, 20, 21] {
            let mut request = message(method, CLASS_REQUEST, None);
            request.add(ATTR_USERNAME, credentials(&host.seat).0.as_bytes());
            request.add(ATTR_NONCE, &nonce);
            request.add(ATTR_MESSAGE_INTEGRITY, &vec![0; signature_bytes]);
            for at in 0..request.raw.len() {
                let mut damaged = request.raw.clone();
                damaged[at] ^= 1 << (at % 7);
                sender.send(&damaged);
                sender.send(&damaged[..at]);
                // So that the relay's queue never overflows.
                host.mapped_address();
            }
        }
    }
    assert_eq!(host.allocate(), Ok(port));
    assert_eq!(server.metric("relay_allocations"), 1);
}

#[test]
fn an_outside_relay_gets_credentials_signed_with_the_shared_secret() {
    let folder = tempfile::TempDir::new().unwrap();
    fs::write(folder.path().join("secret"), "between us\n").unwrap();
    let server = TestServer::start_in(folder, "--turn turn.example --turn-secret-file secret");
    let seat = server.host(CODE);
    assert_eq!(
        seat.ice.urls,
        ["stun:turn.example:3478", "turn:turn.example:3478"]
    );
    let (username, password) = credentials(&seat);
    let checker = LongTermAuthHandler::new("between us".into());
    let expected = checker
        .auth_handle(&username, "realm", server.address)
        .unwrap();
    assert_eq!(generate_auth_key(&username, "realm", &password), expected);
}
