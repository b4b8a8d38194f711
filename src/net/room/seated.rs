//! A room once its seat is reserved: one [`Line`] to each other seat, carried by the seat's socket.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use verbena_signaling::protocol::{
    CloseReason, MAX_SPECTATORS, Peer, Role, Seat, SeatEvent, SeatId, SeatMessage,
};

use super::socket::{CALM, SeatSocket, URGENT};
use crate::net::peer::{Ice, Line, LineEvent, Side, Signal};
use crate::net::{Link, NetError, Options, RoomEvent, Server};

/// Before the first link, a server or a host that is out of reach for this long is reported.
const ABSENCE_PATIENCE: Duration = Duration::from_secs(7);
/// The host frees the seat of a visitor who has no link after this long, for someone else to take.
const VISITOR_PATIENCE: Duration = Duration::from_secs(30);
const MAX_PEERS: usize = MAX_SPECTATORS + 1;

/// Someone in another seat.
struct Other {
    role: Role,
    line: Line,
    /// Since when their seat has had no socket.
    absent_since: Option<Duration>,
    arrived: Duration,
    has_linked: bool,
}

impl Other {
    fn has_vanished(&self, now: Duration) -> bool {
        self.absent_since
            .is_some_and(|since| now > since + ABSENCE_PATIENCE)
    }
}

pub struct Seated {
    side: Side,
    ice: Ice,
    socket: SeatSocket,
    others: BTreeMap<SeatId, Other>,
    /// The seat at the far end of the first link. Nobody else is ever given out as the rival.
    rival: Option<SeatId>,
    redialing: bool,
    /// The host's news, held until the socket is open and a guest could be heard.
    opening: Option<RoomEvent>,
    events: VecDeque<RoomEvent>,
}

impl Seated {
    pub fn new(
        now: Duration,
        server: &Server,
        options: &Options,
        seat: &Seat,
        socket: SeatSocket,
    ) -> Self {
        let hosts = seat.role == Role::Host;
        let mut seated = Self {
            side: if hosts { Side::Answerer } else { Side::Caller },
            ice: Ice::offered(&seat.ice, server, &options.stun),
            socket,
            others: BTreeMap::new(),
            rival: None,
            redialing: false,
            opening: hosts.then(|| RoomEvent::Opened {
                code: seat.code.to_string(),
                url: seat
                    .web
                    .then(|| format!("{server}{}", seat.code.link_path())),
            }),
            events: VecDeque::new(),
        };
        if !hosts {
            seated.admit(
                now,
                Peer {
                    seat: SeatId::HOST,
                    role: Role::Host,
                },
            );
        }
        seated
    }

    pub fn redial(&mut self, wanted: bool) {
        self.redialing = wanted && self.rival.is_some();
    }

    /// An error means that there will be no first link.
    pub fn poll(&mut self, now: Duration) -> Result<Option<RoomEvent>, NetError> {
        if self.events.is_empty() {
            for event in self
                .socket
                .poll(now, if self.redialing { &URGENT } else { &CALM })
            {
                self.hear(now, event)?;
            }
            let seats: Vec<SeatId> = self.others.keys().copied().collect();
            for seat in seats {
                self.work_line(now, seat)?;
            }
            self.check_deadlines(now)?;
        }
        Ok(self.events.pop_front())
    }

    fn awaits_host(&self) -> bool {
        self.side == Side::Caller && self.rival.is_none()
    }

    fn hear(&mut self, now: Duration, event: SeatEvent) -> Result<(), NetError> {
        match event {
            SeatEvent::Welcome {
                present, absent, ..
            } => {
                self.events.extend(self.opening.take());
                if self.side == Side::Answerer {
                    self.others.retain(|&seat, _| {
                        present.iter().chain(&absent).any(|peer| peer.seat == seat)
                    });
                }
                absent
                    .into_iter()
                    .for_each(|peer| self.note_absent(now, peer));
                present
                    .into_iter()
                    .for_each(|peer| self.note_present(now, peer));
            }
            SeatEvent::Present(peer) => self.note_present(now, peer),
            SeatEvent::Absent(peer) => self.note_absent(now, peer),
            SeatEvent::Left { .. }
            | SeatEvent::Closed {
                reason: CloseReason::HostLeft,
            } if self.awaits_host() => {
                return Err(NetError::PeerLeft);
            }
            SeatEvent::Closed {
                reason: CloseReason::HostLost | CloseReason::Dismissed,
            } if self.awaits_host() => {
                return Err(NetError::NoRoute);
            }
            SeatEvent::Left { seat } => drop(self.others.remove(&seat)),
            SeatEvent::Signal {
                from,
                dial,
                signal: step,
            } => {
                if let Some(other) = self.others.get_mut(&from) {
                    other.line.hear(now, Signal { dial, step });
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn admit(&mut self, now: Duration, Peer { seat, role }: Peer) -> Option<&mut Other> {
        let has_business = (seat == SeatId::HOST) == (self.side == Side::Caller);
        let is_second_rival = role == Role::Guest && self.rival.is_some();
        if has_business && !is_second_rival && self.others.len() < MAX_PEERS {
            self.others.entry(seat).or_insert_with(|| Other {
                role,
                line: Line::new(self.side, self.ice.clone()),
                absent_since: Some(now),
                arrived: now,
                has_linked: false,
            });
        }
        self.others.get_mut(&seat)
    }

    fn note_present(&mut self, now: Duration, peer: Peer) {
        if let Some(other) = self.admit(now, peer) {
            other.absent_since = None;
            other.line.reconnected();
        }
    }

    fn note_absent(&mut self, now: Duration, peer: Peer) {
        if let Some(other) = self.admit(now, peer) {
            other.absent_since.get_or_insert(now);
        }
    }

    fn work_line(&mut self, now: Duration, seat: SeatId) -> Result<(), NetError> {
        loop {
            let wanted = self.awaits_host() || (self.redialing && self.rival == Some(seat));
            let Some(other) = self.others.get_mut(&seat) else {
                return Ok(());
            };
            other.line.want(wanted);
            match other
                .line
                .poll(now, self.socket.is_up() && other.absent_since.is_none())
            {
                None => return Ok(()),
                Some(LineEvent::Send(Signal { dial, step })) => {
                    self.socket.send(&SeatMessage::Signal {
                        to: seat,
                        dial,
                        signal: step,
                    });
                }
                Some(LineEvent::Linked(link)) => {
                    other.has_linked = true;
                    let role = other.role;
                    self.give_out(seat, role, link);
                }
                Some(LineEvent::Missed(error)) if self.awaits_host() => return Err(error),
                Some(LineEvent::Missed(error)) => tracing::debug!(%error, "a dial came to nothing"),
            }
        }
    }

    fn give_out(&mut self, seat: SeatId, role: Role, link: Box<dyn Link>) {
        if role == Role::Spectator {
            self.events.push_back(RoomEvent::Spectator(link));
        } else if *self.rival.get_or_insert(seat) == seat {
            self.events.push_back(RoomEvent::Linked(link));
        }
    }

    fn check_deadlines(&mut self, now: Duration) -> Result<(), NetError> {
        if self.rival.is_none()
            && let Some(why) = self.socket.trouble(now, ABSENCE_PATIENCE)
        {
            return Err(NetError::ServerUnreachable(why));
        }
        if !self.socket.is_up() {
            return Ok(());
        }
        if self.awaits_host() && self.others.values().any(|host| host.has_vanished(now)) {
            return Err(NetError::NoRoute);
        }
        if self.side == Side::Answerer {
            let is_stuck = |_: &SeatId, visitor: &mut Other| {
                !visitor.has_linked
                    && (visitor.has_vanished(now) || now > visitor.arrived + VISITOR_PATIENCE)
            };
            for (seat, _) in self.others.extract_if(.., is_stuck) {
                self.socket.send(&SeatMessage::Dismiss { seat });
            }
        }
        Ok(())
    }
}
