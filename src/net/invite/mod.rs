//! The direct invite: two players meet with no server, by pasting one text each.
//!
//! WebRTC's own handshake can't be pasted, since it gives up long before a person is done. So the
//! texts carry only a key and the addresses of a [`Tunnel`], and the handshake runs through that.

mod envelope;
mod tunnel;

use std::time::Duration;

use crate::net::card::{Card, Key, Kind};
use crate::net::peer::{Ice, Line, LineEvent, Side};
use crate::net::{Need, NetError, PeerId, Room, RoomEvent, Stun, StunServer};
use crate::platform;
use tunnel::Tunnel;

const STUN_PATIENCE: Duration = Duration::from_secs(5);
/// How long the host knocks once it has the reply.
const KNOCK_PATIENCE: Duration = Duration::from_secs(8);
/// The guest can't know when its reply has been pasted, so it knocks for as long as that may take.
const PASTE_PATIENCE: Duration = Duration::from_secs(10 * 60);
/// How long a link may take once the tunnel is through.
const LINK_PATIENCE: Duration = Duration::from_secs(20);
/// The tunnel loses packets, so a handshake's signals are repeated until it ends.
const REPEAT_GAP: Duration = Duration::from_millis(300);

/// Answers `invite`, or makes a new one.
pub fn open_invite(stun: &Stun, invite: Option<&Card>) -> Result<Box<dyn Room>, NetError> {
    super::native::check_webrtc()?;
    let side = if invite.is_some() {
        Side::Caller
    } else {
        Side::Answerer
    };
    let key = invite.map_or_else(platform::random_bytes, |card| card.key);
    let stun = stun.or_public();
    let tunnel = Tunnel::open(&key, side, stun.clone())
        .map_err(|error| NetError::CannotListen(format!("can't open a UDP socket: {error}")))?;
    let ice = Ice {
        stun: stun.iter().cloned().collect(),
        ..Ice::default()
    };
    Ok(Box::new(InviteRoom {
        side,
        key,
        stun,
        tunnel,
        line: Line::new(side, ice),
        stage: Stage::Writing,
        their_card: invite.cloned(),
        since: None,
        redialing: false,
        repeat_at: Duration::ZERO,
    }))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    /// Learning our own addresses.
    Writing,
    /// Our text is out, and we lack the other's.
    Waiting,
    Knocking,
    Dialing,
    Linked,
    Failed,
}

struct InviteRoom {
    side: Side,
    key: Key,
    stun: Option<StunServer>,
    tunnel: Tunnel,
    line: Line,
    stage: Stage,
    /// The other's text, until the tunnel has been given it.
    their_card: Option<Card>,
    /// When the stage began.
    since: Option<Duration>,
    redialing: bool,
    repeat_at: Duration,
}

impl InviteRoom {
    fn peer(&self) -> PeerId {
        match self.side {
            Side::Caller => PeerId::HOST,
            Side::Answerer => PeerId(1),
        }
    }

    fn enter(&mut self, now: Duration, stage: Stage) {
        (self.stage, self.since) = (stage, Some(now));
    }

    fn advance(&mut self, now: Duration) -> Result<Option<RoomEvent>, NetError> {
        let wanted = self.stage != Stage::Linked || self.redialing;
        for signal in self.tunnel.poll(now, wanted) {
            self.line.hear(now, signal);
        }
        if self.stage != Stage::Writing
            && let Some(card) = self.their_card.take()
        {
            self.tunnel.knock_at(card.addresses);
            if matches!(self.stage, Stage::Waiting | Stage::Knocking) {
                self.enter(now, Stage::Knocking);
            }
        }
        let waited = now.saturating_sub(*self.since.get_or_insert(now));
        let knock_patience = if self.side == Side::Caller {
            PASTE_PATIENCE
        } else {
            KNOCK_PATIENCE
        };
        match self.stage {
            Stage::Writing if !self.tunnel.lacks_public_address() => {
                return Ok(Some(self.publish(now)));
            }
            Stage::Writing if waited > STUN_PATIENCE => return Err(self.no_stun()),
            // On one LAN, or through a lenient router, the guest gets in before its reply does.
            Stage::Waiting | Stage::Knocking if self.tunnel.has_met() => {
                self.enter(now, Stage::Dialing)
            }
            Stage::Knocking if waited > knock_patience => return Err(NetError::StrictNats),
            Stage::Dialing if waited > LINK_PATIENCE => return Err(NetError::StrictNats),
            _ => {}
        }
        Ok(self.work_line(now))
    }

    fn publish(&mut self, now: Duration) -> RoomEvent {
        self.enter(now, Stage::Waiting);
        let card = Card {
            key: self.key,
            addresses: self.tunnel.addresses(),
        };
        match self.side {
            Side::Answerer => RoomEvent::Invite(card.write(Kind::Invite)),
            Side::Caller => RoomEvent::Reply(card.write(Kind::Reply)),
        }
    }

    fn no_stun(&self) -> NetError {
        let server = self
            .stun
            .as_ref()
            .map(ToString::to_string)
            .unwrap_or_default();
        NetError::ServerUnreachable(format!(
            "stun:{server} (no answer; UDP may be blocked, or choose another STUN server, or none on a LAN or VPN)"
        ))
    }

    fn work_line(&mut self, now: Duration) -> Option<RoomEvent> {
        let wants_first = self.stage == Stage::Dialing && self.side == Side::Caller;
        self.line.want(wants_first || self.redialing);
        if now >= self.repeat_at {
            self.repeat_at = now + REPEAT_GAP;
            self.line.repeat();
        }
        loop {
            match self.line.poll(now, self.tunnel.hears_peer(now))? {
                LineEvent::Send(signal) => self.tunnel.send(&signal),
                LineEvent::Missed(error) => tracing::debug!(%error, "a dial came to nothing"),
                LineEvent::Linked(link) => {
                    self.enter(now, Stage::Linked);
                    return Some(RoomEvent::Linked(self.peer(), link));
                }
            }
        }
    }
}

impl Room for InviteRoom {
    fn poll(&mut self, now: Duration) -> Option<RoomEvent> {
        if self.stage == Stage::Failed {
            return None;
        }
        self.advance(now).unwrap_or_else(|error| {
            self.stage = Stage::Failed;
            Some(RoomEvent::Failed(error))
        })
    }

    fn redial(&mut self, _peer: PeerId, need: Need) {
        self.redialing = need == Need::AnyLink && self.stage == Stage::Linked;
    }

    fn accept_reply(&mut self, text: &str) -> Result<(), NetError> {
        let card = Card::read(text, Kind::Reply)?;
        if card.key != self.key {
            return Err(NetError::BadInvite(
                "that is the reply to another invite; send your friend this one".into(),
            ));
        }
        self.their_card = Some(card);
        Ok(())
    }
}
