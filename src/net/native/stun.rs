//! The little STUN that the game speaks by itself, outside WebRTC.

use std::net::{SocketAddr, ToSocketAddrs};

use stun::agent::TransactionId;
use stun::message::{BINDING_REQUEST, Getter, Message, MessageType};
use stun::xoraddr::XorMappedAddress;

use crate::net::StunServer;
use crate::platform;

/// Looks up `server`'s IPv4 address. It blocks.
pub fn resolve(server: &StunServer) -> Option<SocketAddr> {
    (server.host(), server.port())
        .to_socket_addrs()
        .ok()?
        .find(SocketAddr::is_ipv4)
}

/// A request with no attributes yet.
pub fn request(kind: MessageType) -> Message {
    let mut message = Message::new();
    message.typ = kind;
    message.transaction_id = TransactionId(platform::random_bytes());
    message.write_header();
    message
}

/// Asks where the sender's packets seem to come from.
pub fn binding_request() -> Message {
    request(BINDING_REQUEST)
}

/// `packet`, if it answers `request`.
pub fn answer_to(request: &Message, packet: &[u8]) -> Option<Message> {
    let mut answer = Message::new();
    answer.write(packet).ok()?;
    (answer.transaction_id == request.transaction_id).then_some(answer)
}

pub fn mapped_address(answer: &Message) -> Option<SocketAddr> {
    let mut mapped = XorMappedAddress::default();
    mapped.get_from(answer).ok()?;
    Some(SocketAddr::new(mapped.ip, mapped.port))
}
