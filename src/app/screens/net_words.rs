//! Puts the network's errors and findings into the player's language.

use crate::app::prelude::*;
use crate::net::lobby::{ErrorKind, LobbyError, MAX_NAME_CHARS, MIN_PASSWORD_CHARS};
use crate::net::{Awaited, Finding, NetError, Remedy, Stun, Tried, Verdict};

/// A failure's heading, and what to do about it. Details from outside stay as they came.
pub fn failure(error: &NetError) -> (Phrase, Phrase) {
    let advice = match error.clone() {
        NetError::NoSuchRoom(code) => tr!("online-no-such-room", code = code),
        NetError::ShortCodeInPage => tr!("online-short-code-in-page"),
        NetError::RoomFull { can_watch, .. } => {
            let advice = if can_watch {
                tr!("online-room-full")
            } else {
                tr!("online-room-closed")
            };
            return (tr!("online-room-full-title"), advice);
        }
        NetError::WatchingOff => {
            return (tr!("online-no-watching-title"), tr!("online-watching-off"));
        }
        NetError::SpectatorsFull => {
            return (
                tr!("online-no-watching-title"),
                tr!("online-spectators-full"),
            );
        }
        NetError::BrokersUnreachable(_) => tr!("online-brokers-unreachable"),
        NetError::NoPath(tried) => no_path(tried),
        NetError::NoIpv4 => tr!("online-no-ipv4"),
        NetError::VersionMismatch { ours, theirs } => {
            tr!("online-version-mismatch", ours = ours, theirs = theirs)
        }
        NetError::ServerUnreachable(detail) => tr!("online-server-unreachable", detail = detail),
        NetError::NoRoute => tr!("online-no-route"),
        NetError::PeerLeft => return (tr!("online-peer-left-title"), tr!("online-peer-left")),
        NetError::PeerLost => return (tr!("online-peer-lost-title"), tr!("online-peer-lost")),
        NetError::HostLeft => return (tr!("online-host-left-title"), tr!("online-host-left")),
        NetError::HostLost => return (tr!("online-peer-lost-title"), tr!("online-host-lost")),
        NetError::HostAway => return (tr!("online-host-away-title"), tr!("online-host-away")),
        NetError::NeverCame => return (tr!("online-never-came-title"), tr!("online-never-came")),
        NetError::Removed => return (tr!("online-removed-title"), tr!("online-removed")),
        NetError::Replaced => return (tr!("online-removed-title"), tr!("online-replaced")),
        NetError::Locked => tr!("online-locked"),
        NetError::InviteTaken => tr!("online-invite-taken"),
        NetError::NothingToRejoin => tr!("online-nothing-to-rejoin"),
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

/// The same for a match that ended with no result, while its party goes on.
pub fn abandoned(error: &NetError) -> (Phrase, Phrase) {
    let (heading, cause) = failure(error);
    (heading, tr!("online-abandoned", cause = cause))
}

/// The same for a host whom a guest didn't reach.
pub fn guest_failed(error: &NetError) -> (Phrase, Phrase) {
    (tr!("online-guest-failed"), failure(error).1)
}

/// Who is away while a room goes on trying.
pub fn awaited(awaited: Awaited) -> Phrase {
    match awaited {
        Awaited::Host => tr!("online-awaits-host"),
        Awaited::Server => tr!("online-awaits-server"),
    }
}

fn no_path(tried: Tried) -> Phrase {
    let said = |way: &str, result| tr!(format!("online-tried-{way}-{result:?}").to_lowercase());
    let remedy = match tried.remedy() {
        Remedy::NameStun => tr!("online-remedy-stun"),
        Remedy::UnblockHere => tr!("online-remedy-here"),
        Remedy::UnblockThere => tr!("online-remedy-there"),
        Remedy::MendRelay => tr!("online-remedy-relay"),
        Remedy::OpenRouter => tr!("online-remedy-router"),
    };
    tr!(
        "online-no-path",
        stun = said("stun", tried.stun),
        port = said("port", tried.port_mapping),
        relay = said("relay", tried.relay),
        remedy = remedy
    )
}

pub fn refusal(error: &LobbyError) -> Phrase {
    if let Some(rule) = broken_rule(error) {
        return rule;
    }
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

/// Why a name was refused, if the server gives a cause that the game knows.
fn broken_rule(error: &LobbyError) -> Option<Phrase> {
    Some(match error.cause.as_deref()? {
        "look-alike" if error.kind == Some(ErrorKind::Banned) => tr!("lobby-name-like-banned"),
        "look-alike" => tr!("lobby-name-like-taken"),
        "empty" => tr!("lobby-name-empty"),
        "character" => tr!("lobby-name-character"),
        "too-long" => tr!("lobby-name-too-long"),
        "accent" => tr!("lobby-name-accent"),
        "mixed-scripts" => tr!("lobby-name-mixed-scripts"),
        _ => return None,
    })
}

/// Says which third party a direct invite asks.
pub fn stun_note(stun: &Stun) -> Phrase {
    match stun.or_public() {
        Some(server) => tr!("online-invite-stun", server = server.to_string()),
        None => tr!("online-invite-no-stun"),
    }
}

/// All the findings about one subject, of which only brokers have several.
pub fn findings(findings: &[Finding]) -> (Verdict, Phrase) {
    let count = |verdict| {
        findings
            .iter()
            .filter(|finding| finding.verdict() == verdict)
            .count()
    };
    match findings.last() {
        Some(Finding::BrokerWorks { .. } | Finding::BrokerFails(_)) if count(Verdict::Good) > 0 => {
            let text = tr!(
                "checkup-brokers-work",
                count = count(Verdict::Good),
                of = findings.len()
            );
            (Verdict::Good, text)
        }
        Some(last) => (last.verdict(), finding(last)),
        None => (Verdict::Skipped, tr!("checkup-running")),
    }
}

fn finding(finding: &Finding) -> Phrase {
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
        Finding::RouterNotAsked => tr!("checkup-router-not-asked"),
        Finding::RouterGivesPort => tr!("checkup-router-gives-port"),
        Finding::RouterGivesNoPort => tr!("checkup-router-gives-none"),
        Finding::BrokerWorks { .. } | Finding::BrokerFails(_) => tr!("checkup-running"),
        Finding::NoBrokerWorks => tr!("online-brokers-unreachable"),
        Finding::RelayWorks(_) => tr!("checkup-relay-works"),
        Finding::RelayFails(server, _) => tr!("checkup-relay-fails", server = server.to_string()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refused_name_is_explained_by_its_cause_or_else_by_its_kind() {
        let said = |kind, cause: &str| {
            let (kind, cause, message) = (Some(kind), Some(cause.into()), String::new());
            refusal(&LobbyError {
                kind,
                cause,
                message,
            })
        };
        assert_eq!(said(ErrorKind::BadName, "accent"), tr!("lobby-name-accent"));
        assert_eq!(
            said(ErrorKind::Banned, "look-alike"),
            tr!("lobby-name-like-banned")
        );
        assert_eq!(
            said(ErrorKind::NameTaken, "a newer one"),
            tr!("lobby-name-taken")
        );
    }
}
