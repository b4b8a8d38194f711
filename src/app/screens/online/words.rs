//! Puts the network's errors and findings into the player's language.

use crate::app::prelude::*;
use crate::net::lobby::{ErrorKind, LobbyError, MAX_NAME_CHARS, MIN_PASSWORD_CHARS};
use crate::net::{Finding, NetError, Stun};

/// A failure's heading, and what to do about it. Details from outside stay as they came.
pub fn failure(error: &NetError) -> (Phrase, Phrase) {
    let advice = match error.clone() {
        NetError::NoSuchRoom(code) => tr!("online-no-such-room", code = code),
        NetError::RoomFull(code) => tr!("online-room-full", code = code),
        NetError::VersionMismatch { ours, theirs } => {
            tr!("online-version-mismatch", ours = ours, theirs = theirs)
        }
        NetError::ServerUnreachable(detail) => tr!("online-server-unreachable", detail = detail),
        NetError::NoRoute => tr!("online-no-route"),
        NetError::PeerLeft => return (tr!("online-peer-left-title"), tr!("online-peer-left")),
        NetError::PeerLost => return (tr!("online-peer-lost-title"), tr!("online-peer-lost")),
        NetError::BadPeer(detail) => tr!("online-bad-peer", detail = detail),
        NetError::BadInvite(_) => tr!("online-bad-invite"),
        NetError::BadAddress(_) => tr!("online-bad-address"),
        NetError::Refused(detail) => tr!("online-refused", detail = detail),
        NetError::CannotListen(detail) => tr!("online-cannot-listen", detail = detail),
        NetError::NoNetwork => tr!("online-no-network"),
        NetError::StrictNats => tr!("online-strict-nats"),
    };
    (tr!("online-failed"), advice)
}

pub fn refusal(error: &LobbyError) -> Phrase {
    match error.kind {
        None => tr!("lobby-unreachable"),
        Some(ErrorKind::NoLobby) => tr!("lobby-none"),
        Some(ErrorKind::NameTaken) => tr!("lobby-name-taken"),
        Some(ErrorKind::BadName) => tr!("lobby-bad-name", most = MAX_NAME_CHARS),
        Some(ErrorKind::BadPassword) => tr!("lobby-bad-password", least = MIN_PASSWORD_CHARS),
        Some(ErrorKind::WrongCredentials) => tr!("lobby-wrong-credentials"),
        Some(ErrorKind::AlreadyConnected) => tr!("lobby-already-connected"),
        Some(ErrorKind::Unauthorized) => tr!("lobby-logged-out"),
        Some(ErrorKind::Banned) => tr!("lobby-banned"),
        Some(ErrorKind::Unavailable) => tr!("lobby-unavailable"),
        Some(_) => tr!("online-refused", detail = error.message.clone()),
    }
}

/// Says which third party a direct invite asks.
pub fn stun_note(stun: &Stun) -> Phrase {
    match stun.for_invites() {
        Some(server) => tr!("online-invite-stun", server = server.to_string()),
        None => tr!("online-invite-no-stun"),
    }
}

pub fn finding(finding: &Finding) -> Phrase {
    match finding {
        Finding::OnNetwork(addresses) => {
            let addresses: Vec<_> = addresses.iter().map(ToString::to_string).collect();
            tr!("checkup-on-network", addresses = addresses.join(", "))
        }
        Finding::NoNetwork => tr!("online-no-network"),
        Finding::LanWorks => tr!("checkup-lan-works"),
        Finding::LanSilent => tr!("checkup-lan-silent"),
        Finding::NoServer => tr!("checkup-no-server"),
        Finding::ServerWorks { answer_ms, .. } => tr!("checkup-server-works", ms = *answer_ms),
        Finding::ServerFails(error) => failure(error).1,
        Finding::WebSocketFails(_) => tr!("checkup-websocket-fails"),
        Finding::NoStun => tr!("checkup-no-stun"),
        Finding::StunWorks(public) => tr!("checkup-stun-works", address = public.ip().to_string()),
        Finding::StrictNat => tr!("checkup-strict-nat"),
        Finding::UdpBlocked(_) => tr!("checkup-udp-blocked"),
        Finding::StunSilent(server) => tr!("checkup-stun-silent", server = server.to_string()),
        Finding::NoRelay => tr!("checkup-no-relay"),
        Finding::RelayWorks(_) => tr!("checkup-relay-works"),
        Finding::RelayFails(server, _) => tr!("checkup-relay-fails", server = server.to_string()),
    }
}
