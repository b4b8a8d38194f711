//! Rooms: who holds which seat, and the handshake between them. They live in memory and share
//! nothing, so that any number of servers can split the codes between them.

mod forwarding;
mod room;
mod routes;
mod service;
mod socket;

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashMap, hash_map::Entry},
    net::IpAddr,
    sync::{Arc, Mutex},
    time::Instant,
};

use crate::{
    common::{
        Limit, Limits,
        http::Answer,
        lock,
        metrics::{Counter, Page},
        quota::{MINUTE, Rate, Tally},
        token::TokenHash,
    },
    protocol::{ApiError, CloseReason, ErrorKind, Peer, RoomCode, SeatId, SeatRequest, Secret},
};
use forwarding::Forwarding;
use room::{Occupant, Room, SocketNumber};
pub(crate) use routes::routes;
pub(crate) use service::RoomService;

/// Names one seat for all time, although its room's code may be used again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SeatKey {
    pub code: RoomCode,
    pub room_serial: u64,
    pub seat: SeatId,
}

/// A seat that was just reserved, or found by its token.
struct Held {
    key: SeatKey,
    peer: Peer,
    host: Option<TokenHash>,
    host_asleep: bool,
}

/// A handle on all the rooms.
#[derive(Clone)]
pub(crate) struct Rooms(Arc<Shared>);

struct Shared {
    limits: Limits,
    by_code: Mutex<HashMap<RoomCode, Room>>,
    /// When each room may have a seat to free, soonest first. Looking through every room instead
    /// would hold up each pairing that came meanwhile.
    deadlines: Mutex<BinaryHeap<Reverse<(Instant, RoomCode)>>>,
    tally: Arc<Tally>,
    guesses: Rate<IpAddr>,
    forwarding: Forwarding,
    made: Counter,
    messages: Counter,
}

impl Rooms {
    pub fn new(limits: &Limits) -> Self {
        Self(Arc::new(Shared {
            limits: *limits,
            by_code: Mutex::default(),
            deadlines: Mutex::default(),
            tally: Tally::new(limits, Limit::Rooms, Limit::RoomsPerAddress),
            guesses: Rate::new(limits, Limit::GuessesPerMinute, MINUTE),
            forwarding: Forwarding::new(limits),
            made: Counter::default(),
            messages: Counter::default(),
        }))
    }

    /// Makes a room and seats its host.
    fn create(
        &self,
        from: IpAddr,
        code: RoomCode,
        request: SeatRequest,
        token: TokenHash,
    ) -> Answer<Held> {
        let now = Instant::now();
        let permit = self.0.tally.acquire(from)?;
        // "Taken" tells that a room exists, so it counts as a guess.
        self.0.guesses.take(now, from)?;
        let mut rooms = lock(&self.0.by_code);
        let Entry::Vacant(vacant) = rooms.entry(code) else {
            let why = format!("the code {code} is in use; draw another");
            return Err(ApiError::new(ErrorKind::CodeTaken, why));
        };
        self.0.guesses.give_back(&from);
        self.0.made.add(1);
        let room = vacant.insert(Room::new(code, self.0.made.get(), request, permit));
        Ok(room.seat_host(token, self.deadline(code, Limit::ArrivalSeconds)))
    }

    /// Reserves a guest's seat or a spectator's. As in [`Self::find`], a right token always works.
    fn join(
        &self,
        from: IpAddr,
        code: RoomCode,
        request: &SeatRequest,
        token: TokenHash,
    ) -> Answer<Held> {
        let now = Instant::now();
        let mut rooms = lock(&self.0.by_code);
        if let Some(held) = rooms.get(&code).and_then(|room| room.find(token)) {
            return Ok(held);
        }
        self.0.guesses.take(now, from)?;
        let room = rooms.get_mut(&code).ok_or_else(|| no_such_room(code))?;
        self.0.guesses.give_back(&from);
        room.seat_newcomer(request, token, self.deadline(code, Limit::ArrivalSeconds))
    }

    /// The seat that `token` holds. A right token always works, so that someone guessing behind
    /// the same router can't keep a player from coming back.
    fn find(&self, from: IpAddr, code: RoomCode, token: &Secret) -> Answer<Held> {
        let token = TokenHash::of(token);
        let found = match lock(&self.0.by_code).get(&code) {
            None => Err(no_such_room(code)),
            Some(room) => room.find(token).ok_or_else(|| {
                let why = format!("that token holds no seat in room {code}");
                ApiError::new(ErrorKind::Unauthorized, why)
            }),
        };
        if found.is_err() {
            self.0.guesses.take(Instant::now(), from)?;
        }
        found
    }

    /// Runs `act` on the room of `key`, if that seat is still held, and frees the room if its
    /// host is gone afterwards.
    fn with_seat<T>(&self, key: SeatKey, act: impl FnOnce(&mut Room) -> T) -> Option<T> {
        let mut rooms = lock(&self.0.by_code);
        let room = rooms.get_mut(&key.code).filter(|room| room.holds(key))?;
        let result = act(room);
        if room.is_closed() {
            rooms.remove(&key.code);
        }
        Some(result)
    }

    fn leave(&self, key: SeatKey) {
        self.with_seat(key, |room| room.remove(key.seat, CloseReason::Left));
    }

    /// Whether the seat is still held.
    #[cfg(feature = "relay")]
    pub fn holds(&self, key: SeatKey) -> bool {
        self.with_seat(key, |_| ()).is_some()
    }

    /// Notes that the seat's `socket` has ended, and holds the seat for another.
    fn detach(&self, key: SeatKey, socket: SocketNumber, fell_silent: bool) {
        let limit = match fell_silent && key.seat == SeatId::HOST {
            true => Limit::SleepSeconds,
            false => Limit::SeatHoldSeconds,
        };
        self.with_seat(key, |room| {
            let until = self.deadline(key.code, limit);
            room.detach(key.seat, socket, Occupant::Away { until, fell_silent });
        });
    }

    /// The time at which `limit` runs out, when the room will be looked at again.
    fn deadline(&self, code: RoomCode, limit: Limit) -> Instant {
        let deadline = Instant::now() + self.0.limits.duration(limit);
        lock(&self.0.deadlines).push(Reverse((deadline, code)));
        deadline
    }

    /// Frees the seats whose time is up, and the rooms that they hosted.
    pub fn sweep(&self, now: Instant) {
        self.0.guesses.sweep(now);
        let (mut rooms, mut deadlines) = (lock(&self.0.by_code), lock(&self.0.deadlines));
        while let Some(&Reverse((deadline, code))) = deadlines.peek()
            && deadline <= now
        {
            deadlines.pop();
            if let Entry::Occupied(mut room) = rooms.entry(code) {
                room.get_mut().expire(now);
                if room.get().is_closed() {
                    room.remove();
                }
            }
        }
    }

    pub fn report(&self, page: &mut Page) {
        let rooms = lock(&self.0.by_code);
        let seats = rooms.values().map(Room::seat_count).sum();
        page.gauge("rooms", "Open rooms.", rooms.len());
        page.gauge("seats", "Held seats.", seats);
        page.counter("rooms_total", "Rooms made.", self.0.made.get());
        let help = "Messages received on seats' websockets.";
        page.counter("seat_messages_total", help, self.0.messages.get());
        self.0.forwarding.report(page);
    }
}

fn no_such_room(code: RoomCode) -> ApiError {
    ApiError::new(ErrorKind::NoSuchRoom, format!("there is no room {code}"))
}
