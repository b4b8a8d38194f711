//! The direct invite: two players meet with no server, by pasting one text each.
//!
//! WebRTC's own handshake can't be pasted, since it gives up long before a person is done. So the
//! texts carry only a key and the addresses of a [`Tunnel`], and the handshake runs through that.

mod envelope;
mod tunnel;

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::net::invite_text::{InviteText, Key, Kind};
use crate::net::key::{KeyKind, WayBack};
use crate::net::peer::{ABSENCE_PATIENCE, Ice, Negotiated, Negotiator, Side};
use crate::net::room::Notices;
use crate::net::{Awaited, Need, NetError, Options, PeerId, Room, RoomEvent, RoomKey, Stun};
use crate::platform;
use tunnel::{Arrival, KeptTunnel, Tunnel};

const STUN_PATIENCE: Duration = Duration::from_secs(5);
/// How long the host knocks once it has the reply.
const KNOCK_PATIENCE: Duration = Duration::from_secs(8);
/// The guest can't know when its reply has been pasted, so it knocks for as long as that may take.
const PASTE_PATIENCE: Duration = Duration::from_secs(10 * 60);
/// How long a player who has been restarted knocks for the other.
const RETURN_PATIENCE: Duration = Duration::from_secs(60);
/// How long a link may take once the tunnel is through.
const LINK_PATIENCE: Duration = Duration::from_secs(20);
/// The tunnel loses packets, so a handshake's signals are repeated until it ends.
const REPEAT_GAP: Duration = Duration::from_millis(300);

/// This room's part of a key.
#[derive(Serialize, Deserialize)]
struct KeptInvite {
    key: Key,
    hosts: bool,
    tunnel: KeptTunnel,
}

/// Answers `invite`, or makes a new one.
pub fn open_invite(stun: &Stun, invite: Option<&InviteText>) -> Result<Box<dyn Room>, NetError> {
    let key = invite.map_or_else(platform::random_bytes, |invite| invite.key);
    let mut room = InviteRoom::new(stun, key, invite.is_none(), None)?;
    room.their_text = invite.cloned();
    Ok(Box::new(room))
}

/// Opens an end of an invite again, on the same port, so that the texts that were sent still hold.
pub fn reopen_invite(way: &WayBack) -> Result<Box<dyn Room>, NetError> {
    let KeptInvite { key, hosts, tunnel } = way.place()?;
    let room = InviteRoom::new(&way.options.stun, key, hosts, Some(tunnel))?;
    Ok(Box::new(room))
}

pub fn is_key_to_invite(way: &WayBack, invite: &InviteText) -> bool {
    way.place()
        .is_ok_and(|kept: KeptInvite| kept.key == invite.key)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum InviteStep {
    /// Learning our own addresses.
    Writing,
    /// Our text is out, and we lack the other's.
    Waiting,
    Knocking,
    /// Knocking after a restart, for a peer who was met before it.
    Returning,
    Dialing,
    Linked,
    Failed,
}

struct InviteRoom {
    side: Side,
    key: Key,
    stun: Stun,
    tunnel: Tunnel,
    /// The tunnel as the latest key has it.
    kept: Option<KeptTunnel>,
    negotiator: Negotiator,
    peer: PeerId,
    step: InviteStep,
    /// The other's text, until the tunnel has been given it.
    their_text: Option<InviteText>,
    /// When the step began.
    since: Option<Duration>,
    has_linked: bool,
    redialing: bool,
    repeat_at: Duration,
    notices: Notices,
}

fn negotiator(side: Side, stun: &Stun) -> Negotiator {
    let ice = Ice {
        stun: stun.or_public().into_iter().collect(),
        ..Ice::default()
    };
    Negotiator::new(side, ice)
}

impl InviteRoom {
    fn new(stun: &Stun, key: Key, hosts: bool, kept: Option<KeptTunnel>) -> Result<Self, NetError> {
        super::native::check_webrtc()?;
        let (side, peer) = match hosts {
            true => (Side::Answerer, PeerId(1)),
            false => (Side::Caller, PeerId::HOST),
        };
        let tunnel = Tunnel::open(&key, side, stun.or_public(), kept)
            .map_err(|error| NetError::CannotListen(format!("can't open a UDP socket: {error}")))?;
        Ok(Self {
            side,
            key,
            stun: stun.clone(),
            step: match tunnel.knows_peer() {
                true => InviteStep::Returning,
                false => InviteStep::Writing,
            },
            has_linked: false,
            tunnel,
            kept: None,
            negotiator: negotiator(side, stun),
            peer,
            their_text: None,
            since: None,
            redialing: false,
            repeat_at: Duration::ZERO,
            notices: Notices::default(),
        })
    }

    fn enter(&mut self, now: Duration, step: InviteStep) {
        (self.step, self.since) = (step, Some(now));
    }

    /// Opens a host's invite to whoever comes next.
    fn free_place(&mut self) {
        self.tunnel.forget_peer();
        self.negotiator = negotiator(self.side, &self.stun);
        (self.step, self.since, self.redialing) = (InviteStep::Waiting, None, false);
        self.peer.0 = self.peer.0.saturating_add(1);
    }

    fn advance(&mut self, now: Duration) -> Result<Option<RoomEvent>, NetError> {
        self.listen(now)?;
        if self.step != InviteStep::Writing {
            if let Some(text) = self.their_text.take() {
                self.tunnel.knock_at(text.addresses);
                if matches!(self.step, InviteStep::Waiting | InviteStep::Knocking) {
                    self.enter(now, InviteStep::Knocking);
                }
            }
            if let Some(key) = self.new_key() {
                return Ok(Some(RoomEvent::Key(key)));
            }
        } else if !self.tunnel.lacks_public_address() {
            return Ok(Some(self.publish(now)));
        }
        self.check_step(now)?;
        let awaits_host = self.side == Side::Caller && self.step == InviteStep::Returning;
        let notice = self
            .notices
            .follow(now, awaits_host.then_some(Awaited::Host));
        Ok(notice.or_else(|| self.negotiate(now)))
    }

    fn listen(&mut self, now: Duration) -> Result<(), NetError> {
        let is_linked = self.step == InviteStep::Linked;
        for arrival in self.tunnel.poll(now, !is_linked || self.redialing) {
            match arrival {
                Arrival::Signal(signal) => self.negotiator.hear(now, signal),
                Arrival::NewRun => self.negotiator.reconnected(),
                // Until the first has a link, the second may yet get the place.
                Arrival::Other(name, at) if is_linked => self.tunnel.say_taken(name, at),
                Arrival::Taken if !is_linked => return Err(NetError::InviteTaken),
                Arrival::Other(..) | Arrival::Taken => {}
            }
        }
        Ok(())
    }

    fn new_key(&mut self) -> Option<RoomKey> {
        let tunnel = Some(self.tunnel.kept()).filter(|kept| self.kept.as_ref() != Some(kept))?;
        self.kept = Some(tunnel.clone());
        let (key, hosts) = (self.key, self.side == Side::Answerer);
        let options = Options {
            stun: self.stun.clone(),
            ..Options::default()
        };
        let kept = KeptInvite { key, hosts, tunnel };
        Some(RoomKey::write(
            String::new(),
            KeyKind::Invite,
            &options,
            &kept,
        ))
    }

    /// Goes on to the next step, or gives up on this one.
    fn check_step(&mut self, now: Duration) -> Result<(), NetError> {
        use InviteStep::{Dialing, Knocking, Returning, Waiting, Writing};
        let waited = now.saturating_sub(*self.since.get_or_insert(now));
        let hosts = self.side == Side::Answerer;
        let is_silent = self.tunnel.silence(now) > ABSENCE_PATIENCE;
        let is_overdue = waited
            > match self.step {
                Writing => STUN_PATIENCE,
                Knocking if hosts => KNOCK_PATIENCE,
                Returning => RETURN_PATIENCE,
                Dialing => LINK_PATIENCE,
                Waiting if hosts => Duration::MAX,
                _ => PASTE_PATIENCE,
            };
        match self.step {
            Writing if is_overdue => return Err(self.no_stun()),
            // On one LAN, or through a lenient router, the guest gets in before its reply does.
            Waiting | Knocking | Returning if self.tunnel.has_met() => self.enter(now, Dialing),
            Dialing if hosts && is_silent => self.free_place(),
            Returning if hosts && is_overdue => self.free_place(),
            Knocking | Dialing if hosts && is_overdue && self.has_linked => self.free_place(),
            Returning if is_overdue => return Err(NetError::HostAway),
            Dialing if is_overdue && is_silent => return Err(NetError::HostAway),
            Waiting | Knocking | Dialing if is_overdue => return Err(NetError::StrictNats),
            _ => {}
        }
        Ok(())
    }

    fn publish(&mut self, now: Duration) -> RoomEvent {
        self.enter(now, InviteStep::Waiting);
        let text = InviteText {
            key: self.key,
            addresses: self.tunnel.addresses(),
        };
        match self.side {
            Side::Answerer => RoomEvent::Invite(text.write(Kind::Invite)),
            Side::Caller => RoomEvent::Reply(text.write(Kind::Reply)),
        }
    }

    fn no_stun(&self) -> NetError {
        let server = self
            .stun
            .or_public()
            .map(|server| server.to_string())
            .unwrap_or_default();
        NetError::ServerUnreachable(format!(
            "stun:{server} (no answer; UDP may be blocked, or choose another STUN server, or none on a LAN or VPN)"
        ))
    }

    fn negotiate(&mut self, now: Duration) -> Option<RoomEvent> {
        let wants_first = self.step == InviteStep::Dialing && self.side == Side::Caller;
        self.negotiator.want(wants_first || self.redialing);
        if now >= self.repeat_at {
            self.repeat_at = now + REPEAT_GAP;
            self.negotiator.repeat();
        }
        loop {
            match self.negotiator.poll(now, self.tunnel.hears_peer(now))? {
                Negotiated::Send(signal) => self.tunnel.send(&signal),
                Negotiated::Missed(error) => tracing::debug!(%error, "a dial came to nothing"),
                Negotiated::Linked(link) => {
                    self.enter(now, InviteStep::Linked);
                    self.has_linked = true;
                    return Some(RoomEvent::Linked(self.peer, link));
                }
            }
        }
    }
}

impl Room for InviteRoom {
    fn poll(&mut self, now: Duration) -> Option<RoomEvent> {
        if self.step == InviteStep::Failed {
            return None;
        }
        self.advance(now).unwrap_or_else(|error| {
            self.step = InviteStep::Failed;
            Some(RoomEvent::Failed(error))
        })
    }

    fn redial(&mut self, peer: PeerId, need: Need) {
        if peer == self.peer {
            self.redialing = need == Need::AnyLink && self.step == InviteStep::Linked;
        }
    }

    fn dismiss(&mut self, peer: PeerId) {
        if self.side == Side::Answerer && peer == self.peer && self.step == InviteStep::Linked {
            self.free_place();
        }
    }

    fn accept_reply(&mut self, text: &str) -> Result<(), NetError> {
        let text = InviteText::read(text, Kind::Reply)?;
        if text.key != self.key {
            return Err(NetError::BadInvite(
                "that is the reply to another invite; send your friend this one".into(),
            ));
        }
        self.their_text = Some(text);
        Ok(())
    }
}
