//! The rules of one room: who may sit, who sees whom, and what each is told.

use std::time::Instant;

use tokio::sync::mpsc;

use super::{Held, SeatKey, forwarding::Forwarding};
use crate::{
    common::{
        http::Answer,
        quota::{Bucket, Permit},
        token::TokenHash,
    },
    protocol::{
        ApiError, CloseReason, ErrorKind, MAX_SPECTATORS, Peer, Role, RoomCode, Seat, SeatEvent,
        SeatId, SeatMessage, SeatRequest, Signal,
    },
};

/// How many events may wait for one socket.
const OUTBOX_EVENTS: usize = 128;

/// The part of an outbox that signals and frames can't fill, so that a flood from one seat never costs
/// another its news of who is there.
const OUTBOX_RESERVE: usize = 32;

/// What waits for a socket.
pub(super) enum Outgoing {
    Event(SeatEvent),
    Frame(Vec<u8>),
}

/// Each is boxed because a channel sets aside room for 32 at once, for every waiting room.
pub(super) type Outbox = mpsc::Receiver<Box<Outgoing>>;

/// Tells a seat's socket from the ones that it replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct SocketNumber(u64);

pub(super) struct Room {
    code: RoomCode,
    serial: u64,
    game_version: String,
    watching: bool,
    guests: usize,
    places: Vec<Place>,
    seats_given: u32,
    sockets_opened: u64,
    _counted: Permit,
}

struct Place {
    peer: Peer,
    token: TokenHash,
    occupant: Occupant,
    /// What it may still have forwarded. It is the seat's, so that a new socket gains nothing.
    allowance: Bucket,
}

pub(super) enum Occupant {
    /// Without a socket, and held until then.
    Away { until: Instant, fell_silent: bool },
    /// With a socket, which ends when this sender is dropped.
    Here(SocketNumber, Option<mpsc::Sender<Box<Outgoing>>>),
}

impl Place {
    /// A socket too far behind for `event` is ended; the `Welcome` of its next one catches it up.
    fn tell(&mut self, event: SeatEvent) {
        self.send(Outgoing::Event(event));
    }

    fn send(&mut self, outgoing: Outgoing) {
        if let Occupant::Here(_, sender) = &mut self.occupant {
            sender.take_if(|sender| sender.try_send(Box::new(outgoing)).is_err());
        }
    }

    /// Whether it has a socket with room for what another seat sends.
    fn keeps_up(&self) -> bool {
        matches!(&self.occupant, Occupant::Here(_, Some(sender)) if sender.capacity() > OUTBOX_RESERVE)
    }

    fn sees(&self, other: SeatId) -> bool {
        (self.peer.seat == SeatId::HOST) != (other == SeatId::HOST)
    }
}

impl Room {
    pub fn new(code: RoomCode, serial: u64, request: SeatRequest, counted: Permit) -> Self {
        Self {
            code,
            serial,
            game_version: request.game_version,
            watching: request.watching,
            guests: request.guests,
            places: Vec::with_capacity(2),
            seats_given: 0,
            sockets_opened: 0,
            _counted: counted,
        }
    }

    pub fn seat_host(&mut self, token: TokenHash, until: Instant) -> Held {
        self.seat(Role::Host, token, until)
    }

    pub fn seat_newcomer(
        &mut self,
        request: &SeatRequest,
        token: TokenHash,
        until: Instant,
    ) -> Answer<Held> {
        let code = self.code;
        if request.game_version != self.game_version {
            return Err(version_mismatch(
                "host",
                &self.game_version,
                &request.game_version,
            ));
        }
        let refuse = |kind, why: &str| Err(ApiError::new(kind, format!("room {code} {why}")));
        let count = |role| self.places.iter().filter(|p| p.peer.role == role).count();
        match request.spectator {
            false if count(Role::Guest) >= self.guests => {
                let can_watch = Some(self.watching && count(Role::Spectator) < MAX_SPECTATORS);
                refuse(ErrorKind::RoomFull, "has all its players").map_err(|refusal| ApiError {
                    can_watch,
                    ..refusal
                })
            }
            false => Ok(self.seat(Role::Guest, token, until)),
            true if !self.watching => refuse(ErrorKind::WatchingOff, "takes no spectators"),
            true if count(Role::Spectator) >= MAX_SPECTATORS => {
                let why = format!("already has {MAX_SPECTATORS} spectators");
                refuse(ErrorKind::SpectatorsFull, &why)
            }
            true => Ok(self.seat(Role::Spectator, token, until)),
        }
    }

    fn seat(&mut self, role: Role, token: TokenHash, until: Instant) -> Held {
        let seat = SeatId(self.seats_given);
        self.seats_given = self.seats_given.saturating_add(1);
        let peer = Peer { seat, role };
        let occupant = Occupant::Away {
            until,
            fell_silent: false,
        };
        self.places.push(Place {
            peer,
            token,
            occupant,
            allowance: Bucket::full(Instant::now()),
        });
        self.held(peer)
    }

    fn held(&self, peer: Peer) -> Held {
        let key = SeatKey {
            code: self.code,
            room_serial: self.serial,
            seat: peer.seat,
        };
        let host = self.places.iter().find(|p| p.peer.seat == SeatId::HOST);
        let is_asleep = |host: &Place| matches!(host.occupant, Occupant::Away { fell_silent, .. } if fell_silent);
        Held {
            key,
            peer,
            host: host.map(|host| host.token),
            host_asleep: host.is_some_and(is_asleep),
        }
    }

    pub fn find(&self, token: TokenHash) -> Option<Held> {
        let place = self.places.iter().find(|place| place.token == token)?;
        Some(self.held(place.peer))
    }

    pub fn holds(&self, key: SeatKey) -> bool {
        key.room_serial == self.serial && self.places.iter().any(|p| p.peer.seat == key.seat)
    }

    pub fn is_closed(&self) -> bool {
        self.places.is_empty()
    }

    pub fn seat_count(&self) -> usize {
        self.places.len()
    }

    fn place(&mut self, seat: SeatId) -> Option<&mut Place> {
        self.places.iter_mut().find(|place| place.peer.seat == seat)
    }

    /// The place of `seat`, if `socket` is still its socket.
    fn place_on(&mut self, seat: SeatId, socket: SocketNumber) -> Option<&mut Place> {
        let place = self.place(seat)?;
        matches!(place.occupant, Occupant::Here(current, _) if current == socket).then_some(place)
    }

    fn announce(&mut self, about: SeatId, event: &SeatEvent) {
        for place in self.places.iter_mut().filter(|place| place.sees(about)) {
            place.tell(event.clone());
        }
    }

    /// Gives `seat` a new socket, in place of any that it had, and welcomes it with `description`.
    pub fn attach(
        &mut self,
        seat: SeatId,
        description: Option<Seat>,
    ) -> Option<(SocketNumber, Outbox)> {
        let (mut present, mut absent) = (Vec::new(), Vec::new());
        for place in self.places.iter().filter(|place| place.sees(seat)) {
            match place.occupant {
                Occupant::Here(..) => present.push(place.peer),
                Occupant::Away { .. } => absent.push(place.peer),
            }
        }
        self.sockets_opened += 1;
        let socket = SocketNumber(self.sockets_opened);
        let (sender, outbox) = mpsc::channel(OUTBOX_EVENTS);
        let place = self.place(seat)?;
        let reason = CloseReason::Replaced;
        place.tell(SeatEvent::Closed { reason });
        place.occupant = Occupant::Here(socket, Some(sender));
        place.tell(SeatEvent::Welcome {
            present,
            absent,
            seat: description.map(Box::new),
        });
        let event = SeatEvent::Present(place.peer);
        self.announce(seat, &event);
        Some((socket, outbox))
    }

    /// Notes that `socket` has ended, and its seat is `away`.
    pub fn detach(&mut self, seat: SeatId, socket: SocketNumber, away: Occupant) {
        if let Some(place) = self.place_on(seat, socket) {
            place.occupant = away;
            let event = SeatEvent::Absent(place.peer);
            self.announce(seat, &event);
        }
    }

    /// Acts on what `from` sent on `socket`, and gives any answer.
    pub fn receive(
        &mut self,
        from: SeatId,
        socket: SocketNumber,
        message: SeatMessage,
    ) -> Option<SeatEvent> {
        self.place_on(from, socket)?;
        match message {
            SeatMessage::Ping => return Some(SeatEvent::Pong),
            SeatMessage::Signal { to, dial, signal } => return self.pass(from, to, dial, signal),
            SeatMessage::Leave => self.remove(from, CloseReason::Left),
            _ if from != SeatId::HOST => return forbidden("only the host may do that"),
            SeatMessage::Dismiss { seat: SeatId::HOST } => {
                return forbidden("the host can't be dismissed");
            }
            SeatMessage::Dismiss { seat } => self.remove(seat, CloseReason::Dismissed),
            SeatMessage::Watching { allowed } => {
                self.watching = allowed;
                let barred = |place: &Place| !allowed && place.peer.role == Role::Spectator;
                self.remove_all(barred, CloseReason::Dismissed);
            }
        }
        None
    }

    fn pass(&mut self, from: SeatId, to: SeatId, dial: u32, signal: Signal) -> Option<SeatEvent> {
        if (from == SeatId::HOST) == (to == SeatId::HOST) {
            return forbidden("signals go only between the host and another seat");
        }
        let Some(place) = self.place(to) else {
            return Some(SeatEvent::Left { seat: to });
        };
        match &place.occupant {
            _ if place.keeps_up() => {
                place.tell(SeatEvent::Signal { from, dial, signal });
                None
            }
            Occupant::Here(..) => {
                let why = "that seat is too far behind with its messages";
                Some(SeatEvent::Error(ApiError::new(
                    ErrorKind::LimitReached,
                    why,
                )))
            }
            Occupant::Away { .. } => Some(SeatEvent::Absent(place.peer)),
        }
    }

    /// Passes on a frame that `from` sent on `socket`, or drops it.
    pub fn forward(
        &mut self,
        from: SeatId,
        socket: SocketNumber,
        (to, payload): (SeatId, &[u8]),
        limits: &Forwarding,
    ) {
        if self
            .place(to)
            .is_some_and(|receiver| receiver.sees(from) && receiver.keeps_up())
            && let Some(sender) = self.place_on(from, socket)
            && limits.admits(from, &mut sender.allowance, payload)
            && let Some(receiver) = self.place(to)
        {
            receiver.send(Outgoing::Frame(from.frame(payload)));
        }
    }

    /// Frees `seat`. Without its host, the room closes.
    pub fn remove(&mut self, seat: SeatId, reason: CloseReason) {
        let Some(index) = self.places.iter().position(|p| p.peer.seat == seat) else {
            return;
        };
        self.places.remove(index).tell(SeatEvent::Closed { reason });
        if seat != SeatId::HOST {
            return self.announce(seat, &SeatEvent::Left { seat });
        }
        let reason = match reason {
            CloseReason::Left => CloseReason::HostLeft,
            _ => CloseReason::HostLost,
        };
        self.announce(seat, &SeatEvent::Closed { reason });
        self.places.clear();
    }

    fn remove_all(&mut self, goes: impl Fn(&Place) -> bool, reason: CloseReason) {
        while let Some(place) = self.places.iter().find(|place| goes(place)) {
            self.remove(place.peer.seat, reason);
        }
    }

    /// Frees the seats that have been without a socket for too long.
    pub fn expire(&mut self, now: Instant) {
        let overdue =
            |place: &Place| matches!(place.occupant, Occupant::Away { until, .. } if until <= now);
        self.remove_all(overdue, CloseReason::Dismissed);
    }
}

fn forbidden(why: &str) -> Option<SeatEvent> {
    Some(SeatEvent::Error(ApiError::new(ErrorKind::Forbidden, why)))
}

/// A refusal that names both versions.
pub(super) fn version_mismatch(whose: &str, expected: &str, got: &str) -> ApiError {
    let why = format!("the {whose} has version {expected:?} and you have {got:?}");
    ApiError {
        expected: Some(expected.into()),
        ..ApiError::new(ErrorKind::VersionMismatch, why)
    }
}
