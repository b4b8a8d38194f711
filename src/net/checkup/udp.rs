//! The checks of STUN and of the relay. They block.

use std::net::{Ipv4Addr, SocketAddr, UdpSocket};
use std::time::Duration;

use ::stun::attributes::{
    ATTR_ERROR_CODE, ATTR_LIFETIME, ATTR_NONCE, ATTR_REALM, ATTR_REQUESTED_TRANSPORT,
    ATTR_USERNAME, AttrType,
};
use ::stun::integrity::MessageIntegrity;
use ::stun::message::{
    CLASS_REQUEST, CLASS_SUCCESS_RESPONSE, METHOD_ALLOCATE, METHOD_REFRESH, Message, MessageType,
    Method, Setter,
};

use crate::net::native::stun;
use crate::net::peer::Ice;
use crate::net::{Finding, StunServer};

const TRIES: u32 = 6;
const TRY_TIME: Duration = Duration::from_millis(400);
/// TURN's way of asking for a relay of UDP.
const UDP_TRANSPORT: (AttrType, [u8; 4]) = (ATTR_REQUESTED_TRANSPORT, [17, 0, 0, 0]);
const NO_LIFETIME: (AttrType, [u8; 4]) = (ATTR_LIFETIME, [0; 4]);

struct Asker(UdpSocket);

impl Asker {
    fn new() -> Option<Self> {
        let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
        socket.set_read_timeout(Some(TRY_TIME)).ok()?;
        Some(Self(socket))
    }

    fn ask(&self, server: SocketAddr, request: &Message) -> Option<Message> {
        let mut packet = [0; 1500];
        (0..TRIES).find_map(|_| {
            self.0.send_to(&request.raw, server).ok()?;
            let length = self.0.recv(&mut packet).ok()?;
            stun::answer_to(request, &packet[..length])
        })
    }
}

/// `tcp_works` says that the signaling server answered, which is what points the finger at UDP.
pub fn try_stun(servers: &[StunServer], tcp_works: bool) -> Finding {
    let asker = Asker::new();
    let (mut seen_as, mut silent, mut unknown) = (Vec::new(), None, None);
    for server in servers {
        let Some(address) = stun::resolve(server) else {
            unknown = Some(server.clone());
            continue;
        };
        let answer = asker
            .as_ref()
            .and_then(|asker| asker.ask(address, &stun::binding_request()));
        match answer.as_ref().and_then(stun::mapped_address) {
            Some(public) => seen_as.push(public),
            None => silent = Some(server.clone()),
        }
    }
    seen_as.dedup();
    match (&seen_as[..], silent) {
        ([], Some(server)) if tcp_works => Finding::UdpBlocked(server),
        ([_, _, ..], _) => Finding::StrictNat,
        (seen_as, silent) => match (silent.or(unknown), seen_as.first()) {
            (Some(server), _) => Finding::StunSilent(server),
            (None, Some(&public)) => Finding::StunWorks(public),
            (None, None) => Finding::NoStun,
        },
    }
}

/// Takes an allocation on the first relay, and gives it back.
pub fn try_relay(ice: &Ice) -> Finding {
    let (Some(relay), Some(username), Some(password)) =
        (ice.relays.first(), &ice.username, &ice.credential)
    else {
        return Finding::NoRelay;
    };
    let allocate = || {
        let (asker, address) = (Asker::new()?, stun::resolve(relay)?);
        let challenge = asker.ask(address, &turn_request(METHOD_ALLOCATE, UDP_TRANSPORT))?;
        let signed = |method, attribute| {
            sign(
                turn_request(method, attribute),
                &challenge,
                username,
                password,
            )
        };
        let Some(request) = signed(METHOD_ALLOCATE, UDP_TRANSPORT) else {
            return Some(challenge);
        };
        let answer = asker.ask(address, &request)?;
        asker.ask(address, &signed(METHOD_REFRESH, NO_LIFETIME)?);
        Some(answer)
    };
    match allocate() {
        Some(answer) if answer.typ.class == CLASS_SUCCESS_RESPONSE => {
            Finding::RelayWorks(relay.clone())
        }
        Some(refusal) => Finding::RelayFails(
            relay.clone(),
            format!("refused with error {}", error_code(&refusal)),
        ),
        None => Finding::RelayFails(relay.clone(), "didn't answer".into()),
    }
}

fn turn_request(method: Method, (kind, value): (AttrType, [u8; 4])) -> Message {
    let mut request = stun::request(MessageType::new(method, CLASS_REQUEST));
    request.add(kind, &value);
    request
}

/// `None` if `challenge` is no challenge.
fn sign(
    mut request: Message,
    challenge: &Message,
    username: &str,
    password: &str,
) -> Option<Message> {
    let realm = String::from_utf8(challenge.get(ATTR_REALM).ok()?).ok()?;
    request.add(ATTR_USERNAME, username.as_bytes());
    request.add(ATTR_REALM, realm.as_bytes());
    request.add(ATTR_NONCE, &challenge.get(ATTR_NONCE).ok()?);
    let integrity =
        MessageIntegrity::new_long_term_integrity(username.into(), realm, password.into());
    integrity.add_to(&mut request).ok()?;
    Some(request)
}

fn error_code(refusal: &Message) -> u16 {
    match refusal.get(ATTR_ERROR_CODE).unwrap_or_default()[..] {
        [_, _, hundreds, rest, ..] => u16::from(hundreds) * 100 + u16::from(rest),
        _ => 0,
    }
}
