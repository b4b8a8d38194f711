//! A room once its seat is reserved: passes what the server says to the [`Peers`], and back.

use std::time::Duration;

use verbena_signaling::protocol::{
    CloseReason, MAX_GUESTS, MAX_SPECTATORS, Peer, Role, SeatEvent, SeatId, SeatMessage,
};

use super::{CALM, Entered, Forwarding, Heard, SeatSocket, URGENT};
use crate::net::peer::{ABSENCE_PATIENCE, Ice, Peers, Side, Signal};
use crate::net::system::EmbeddedServer;
use crate::net::{NetError, Options, Path, PeerId, RoomEvent, Stun};

/// A short code is no secret from its server, so there is no key to share.
const PUBLIC_KEY: [u8; 32] = [0; 32];

pub struct Seated {
    side: Side,
    socket: SeatSocket,
    /// `None` if the server forwards nothing.
    forwarding: Option<Forwarding>,
    pub peers: Peers,
    /// The host's news, held until the socket is open and a guest could be heard.
    opening: Option<RoomEvent>,
}

impl Seated {
    pub fn new(
        now: Duration,
        entered: Entered,
        options: &Options,
        embedded: Option<&EmbeddedServer>,
    ) -> Self {
        let Entered {
            server,
            seat,
            socket,
            on_lan,
        } = entered;
        let hosts = seat.role == Role::Host;
        let side = Side::of(seat.role);
        // A room on the LAN has no business with STUN or the router.
        let stun = if on_lan { &Stun::None } else { &options.stun };
        let ice = Ice::offered(&seat.ice, Some(&server), stun);
        let stays_on_lan = on_lan || (embedded.is_some() && ice.stun.is_empty());
        let port_mapping = options.port_mapping && !stays_on_lan;
        let mut peers = Peers::new(
            side,
            Ice {
                port_mapping,
                ..ice
            },
        );
        let path = embedded.map_or(Path::Relay, |_| Path::Direct);
        let mut forwarding =
            (seat.forwarding).then(|| Forwarding::new(side, socket.outlet(), PUBLIC_KEY, path));
        if !hosts {
            peers.admit(now, PeerId::HOST, Role::Host);
            forwarding
                .iter_mut()
                .for_each(|forwarding| forwarding.call(Vec::new()));
        }
        Self {
            side,
            socket,
            forwarding,
            peers,
            opening: hosts.then(|| RoomEvent::Opened {
                code: seat.code.to_string(),
                url: (seat.web).then(|| format!("{server}{}", seat.code.link_path())),
            }),
        }
    }

    /// An error means that there will be no first link.
    pub fn poll(&mut self, now: Duration) -> Result<Option<RoomEvent>, NetError> {
        if self.peers.events.is_empty() {
            let pace = if self.peers.is_urgent() {
                &URGENT
            } else {
                &CALM
            };
            for heard in self.socket.poll(now, pace) {
                match heard {
                    Heard::Event(event) => self.hear(now, event)?,
                    Heard::Frame(from, frame) => self.hear_frame(from, &frame),
                }
            }
            if let Some(forwarding) = self.forwarding.as_mut().filter(|_| self.socket.is_up()) {
                forwarding.poll(now);
            }
            for (PeerId(to), Signal { dial, step }) in self.peers.poll(now, self.socket.is_up()) {
                let (to, signal) = (SeatId(to), step);
                self.socket.send(&SeatMessage::Signal { to, dial, signal });
            }
            self.check_deadlines(now)?;
        }
        Ok(self.peers.events.pop_front())
    }

    /// The server's answer is that the seat has left.
    pub fn dismiss(&mut self, PeerId(seat): PeerId) {
        self.socket
            .send(&SeatMessage::Dismiss { seat: SeatId(seat) });
    }

    fn hear(&mut self, now: Duration, event: SeatEvent) -> Result<(), NetError> {
        if let Some(forwarding) = &mut self.forwarding {
            forwarding.follow(&event);
        }
        let awaits_host = self.side == Side::Caller && !self.peers.has_met_player();
        match event {
            SeatEvent::Welcome {
                present, absent, ..
            } => {
                self.peers.events.extend(self.opening.take());
                let is_held = |id: PeerId| {
                    present
                        .iter()
                        .chain(&absent)
                        .any(|peer| peer.seat.0 == id.0)
                };
                for id in self.peers.ids() {
                    if id != PeerId::HOST && !is_held(id) {
                        self.peers.remove(now, id);
                    }
                }
                absent
                    .into_iter()
                    .for_each(|peer| self.note(now, peer, false));
                present
                    .into_iter()
                    .for_each(|peer| self.note(now, peer, true));
            }
            SeatEvent::Present(peer) => self.note(now, peer, true),
            SeatEvent::Absent(peer) => self.note(now, peer, false),
            SeatEvent::Left { .. }
            | SeatEvent::Closed {
                reason: CloseReason::HostLeft,
            } if awaits_host => {
                return Err(NetError::PeerLeft);
            }
            SeatEvent::Closed {
                reason: CloseReason::HostLost | CloseReason::Dismissed,
            } if awaits_host => {
                return Err(NetError::NoRoute);
            }
            SeatEvent::Left { seat } => self.peers.remove(now, PeerId(seat.0)),
            SeatEvent::Signal {
                from,
                dial,
                signal: step,
            } => {
                self.peers.hear(now, PeerId(from.0), Signal { dial, step });
            }
            _ => {}
        }
        Ok(())
    }

    fn hear_frame(&mut self, from: SeatId, frame: &[u8]) {
        if let Some(forwarding) = &mut self.forwarding
            && self.peers.contains(PeerId(from.0))
            && let Some(opened) = forwarding.hear(from, frame)
        {
            self.peers.give_out(PeerId(from.0), opened.link);
        }
    }

    fn note(&mut self, now: Duration, Peer { seat, role }: Peer, is_present: bool) {
        let id = PeerId(seat.0);
        let is_visitor = self.side == Side::Answerer && id != PeerId::HOST;
        if is_visitor && self.peers.ids().len() < MAX_GUESTS + MAX_SPECTATORS {
            self.peers.admit(now, id, role);
        }
        if is_present {
            self.peers.note_present(now, id);
        } else {
            self.peers.note_absent(now, id);
        }
    }

    fn check_deadlines(&mut self, now: Duration) -> Result<(), NetError> {
        if !self.peers.has_met_player()
            && let Some(why) = self.socket.trouble(now, ABSENCE_PATIENCE)
        {
            return Err(NetError::ServerUnreachable(why));
        }
        if !self.socket.is_up() {
            return Ok(());
        }
        for visitor in self.peers.stuck_visitors(now) {
            self.peers.remove(now, visitor);
            self.dismiss(visitor);
        }
        self.peers
            .failure(now, self.forwarding.is_some())
            .map_or(Ok(()), Err)
    }
}
