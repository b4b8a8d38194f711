//! The part of STUN (RFC 8489) and TURN (RFC 8656) that WebRTC uses, over UDP.

use std::{
    net::SocketAddr,
    sync::Arc,
    time::{Duration, Instant},
};

use stun::{
    attributes::*, error_code::*, fingerprint::FINGERPRINT, integrity::MessageIntegrity,
    message::*, xoraddr::XorMappedAddress,
};

use super::{BuiltIn, credentials::REALM, receive, send};
use crate::{common::lock, rooms::SeatKey};

/// How long an allocation lasts without a refresh: TURN's default.
pub(super) const LIFETIME: Duration = Duration::from_secs(600);

const CHANNELS: std::ops::RangeInclusive<u16> = 0x4000..=0x7fff;
const CHANNEL_HEADER_BYTES: usize = 4;
const INTEGRITY_BYTES: usize = 20;
const UDP: u8 = 17;

impl BuiltIn {
    /// Acts on one packet to the relay's own port.
    pub(super) fn handle(self: &Arc<Self>, now: Instant, from: SocketAddr, packet: &[u8]) {
        if let Some((channel, payload)) = channel_data(packet) {
            return lock(&self.allocations).send_on_channel(now, from, channel, payload);
        }
        let mut message = Message::new();
        if message.unmarshal_binary(packet).is_err() {
            return;
        }
        if message.typ == MessageType::new(METHOD_SEND, CLASS_INDICATION) {
            if let (Some(peer), Ok(payload)) = (peer_of(&message), message.get(ATTR_DATA)) {
                lock(&self.allocations).send(now, from, peer, &payload);
            }
        } else if message.typ.class == CLASS_REQUEST
            && let Ok(mut reply) = self.answer(now, from, &mut message)
            && FINGERPRINT.add_to(&mut reply).is_ok()
        {
            send(&self.socket, &reply.raw, from);
        }
    }

    fn answer(
        self: &Arc<Self>,
        now: Instant,
        from: SocketAddr,
        request: &mut Message,
    ) -> Result<Message, stun::Error> {
        let mut reply = reply_to(request, CLASS_SUCCESS_RESPONSE);
        if request.typ.method == METHOD_BINDING {
            add_address(&mut reply, ATTR_XORMAPPED_ADDRESS, from);
            return Ok(reply);
        }
        let (seat, key) = match self.authenticate(from, request) {
            Ok(signed) => signed,
            Err(code) => {
                let mut reply = refusal(request, code)?;
                reply.add(ATTR_REALM, REALM.as_bytes());
                reply.add(ATTR_NONCE, self.signer.nonce(from).as_bytes());
                return Ok(reply);
            }
        };
        let done = match request.typ.method {
            METHOD_ALLOCATE => self.allocate(now, from, seat, request, &mut reply),
            _ => self.maintain(now, from, seat, request, &mut reply),
        };
        if let Err(code) = done {
            reply = refusal(request, code)?;
        }
        key.add_to(&mut reply)?;
        Ok(reply)
    }

    /// The seat that signed `request`, if it is still held.
    fn authenticate(
        &self,
        from: SocketAddr,
        request: &mut Message,
    ) -> Result<(SeatKey, MessageIntegrity), ErrorCode> {
        let value = |attribute| request.get(attribute).map_err(|_| CODE_UNAUTHORIZED);
        // `MessageIntegrity::check` panics on a signature that is too short.
        if value(ATTR_MESSAGE_INTEGRITY)?.len() != INTEGRITY_BYTES {
            return Err(CODE_UNAUTHORIZED);
        }
        if value(ATTR_NONCE)? != self.signer.nonce(from).as_bytes() {
            return Err(CODE_STALE_NONCE);
        }
        let claimed = self.signer.identify(&value(ATTR_USERNAME)?);
        claimed
            .filter(|(seat, key)| key.check(request).is_ok() && self.rooms.holds(*seat))
            .ok_or(CODE_UNAUTHORIZED)
    }

    fn allocate(
        self: &Arc<Self>,
        now: Instant,
        from: SocketAddr,
        seat: SeatKey,
        request: &Message,
        reply: &mut Message,
    ) -> Result<(), ErrorCode> {
        let transport = request.get(ATTR_REQUESTED_TRANSPORT);
        if transport.map_err(|_| CODE_BAD_REQUEST)?.first() != Some(&UDP) {
            return Err(CODE_UNSUPPORTED_TRANS_PROTO);
        }
        let relay = self.clone();
        let relayed = lock(&self.allocations).allocate(now, from, seat, |socket| {
            let forward = move |peer, packet: &[u8]| {
                lock(&relay.allocations).receive(Instant::now(), from, peer, packet);
            };
            tokio::spawn(receive(socket, forward)).abort_handle()
        })?;
        add_address(reply, ATTR_XOR_RELAYED_ADDRESS, relayed);
        add_address(reply, ATTR_XORMAPPED_ADDRESS, from);
        add_lifetime(reply, LIFETIME);
        Ok(())
    }

    /// The requests about an allocation that exists.
    fn maintain(
        &self,
        now: Instant,
        from: SocketAddr,
        seat: SeatKey,
        request: &Message,
        reply: &mut Message,
    ) -> Result<(), ErrorCode> {
        let mut allocations = lock(&self.allocations);
        allocations.check_owner(from, seat)?;
        let peer = || peer_of(request).ok_or(CODE_BAD_REQUEST);
        match request.typ.method {
            METHOD_REFRESH
                if request
                    .get(ATTR_LIFETIME)
                    .is_ok_and(|asked| asked == [0; 4]) =>
            {
                allocations.free(from);
                add_lifetime(reply, Duration::ZERO);
            }
            METHOD_REFRESH => {
                allocations.refresh(now, from);
                add_lifetime(reply, LIFETIME);
            }
            METHOD_CREATE_PERMISSION => allocations.check_reachable(seat, peer()?.ip())?,
            METHOD_CHANNEL_BIND => {
                let number = request.get(ATTR_CHANNEL_NUMBER).ok();
                let channel = number.as_deref().and_then(channel_number);
                allocations.check_reachable(seat, peer()?.ip())?;
                allocations.bind_channel(from, channel.ok_or(CODE_BAD_REQUEST)?, peer()?)?;
            }
            _ => return Err(CODE_BAD_REQUEST),
        }
        Ok(())
    }
}

/// `payload` from `peer`, as its receiver expects it: on `channel` if one is bound.
pub(super) fn wrap(peer: SocketAddr, channel: Option<u16>, payload: &[u8]) -> Vec<u8> {
    if let Some(channel) = channel {
        let length = payload.len() as u16;
        return [&channel.to_be_bytes(), &length.to_be_bytes(), payload].concat();
    }
    let mut message = Message::new();
    message.typ = MessageType::new(METHOD_DATA, CLASS_INDICATION);
    message.transaction_id = stun::agent::TransactionId::new();
    message.write_header();
    add_address(&mut message, ATTR_XOR_PEER_ADDRESS, peer);
    message.add(ATTR_DATA, payload);
    message.raw
}

fn channel_number(bytes: &[u8]) -> Option<u16> {
    Some(u16::from_be_bytes(*bytes.first_chunk()?)).filter(|number| CHANNELS.contains(number))
}

fn channel_data(packet: &[u8]) -> Option<(u16, &[u8])> {
    let (header, rest) = packet.split_first_chunk::<CHANNEL_HEADER_BYTES>()?;
    let length = u16::from_be_bytes([header[2], header[3]]);
    Some((channel_number(header)?, rest.get(..length.into())?))
}

fn peer_of(message: &Message) -> Option<SocketAddr> {
    let mut peer = XorMappedAddress::default();
    peer.get_from_as(message, ATTR_XOR_PEER_ADDRESS).ok()?;
    Some(SocketAddr::new(peer.ip, peer.port))
}

fn reply_to(request: &Message, class: MessageClass) -> Message {
    let mut reply = Message::new();
    reply.typ = MessageType::new(request.typ.method, class);
    reply.transaction_id = request.transaction_id;
    reply.write_header();
    reply
}

/// It has no reason phrase, so that a forged request is answered with few more bytes than it had.
fn refusal(request: &Message, code: ErrorCode) -> Result<Message, stun::Error> {
    let mut reply = reply_to(request, CLASS_ERROR_RESPONSE);
    let reason = Vec::new();
    ErrorCodeAttribute { code, reason }.add_to(&mut reply)?;
    Ok(reply)
}

fn add_address(message: &mut Message, attribute: AttrType, address: SocketAddr) {
    let (ip, port) = (address.ip().to_canonical(), address.port());
    // It returns a `Result`, but has no way to fail.
    let _ = XorMappedAddress { ip, port }.add_to_as(message, attribute);
}

fn add_lifetime(message: &mut Message, lifetime: Duration) {
    message.add(ATTR_LIFETIME, &(lifetime.as_secs() as u32).to_be_bytes());
}
