//! Two real ggrs peers on a simulated link and a simulated clock.

use std::time::Duration;

use super::{Conditions, simulated_link};
use crate::net::{Channel, Link, Path};
use crate::platform::Shared;
use crate::session::{Connection, LinkReport, Rollback, Stage};
use crate::sim::{Seat, Simulation};

/// A duel gives up when no frame has been confirmed for this long.
const PATIENCE: Duration = Duration::from_secs(90);
/// How long the peers measure the link before they start, at most.
const MAX_WARM_UP: Duration = Duration::from_secs(10);

/// One side of a [`Duel`].
pub struct Peer {
    /// Its match.
    pub rollback: Rollback,
    /// How fast its clock runs, where 1 is true.
    pub clock_rate: f64,
    /// How often it is polled, as if by drawing.
    pub poll_interval: Duration,
    connection: Connection,
    link_time: Shared<Duration>,
    next_poll: Duration,
}

impl Peer {
    /// How its match and its connection are doing.
    pub fn report(&self) -> LinkReport {
        self.rollback.report(&self.connection)
    }
}

/// One match between two peers, as fast as it can be computed.
pub struct Duel {
    /// The peers, by seat.
    pub peers: [Peer; 2],
    started_at: Duration,
    now: Duration,
    progress: (u32, Duration),
}

impl Duel {
    /// Two peers at frame 0, which have measured the link and chosen their input delays.
    pub fn new(start: &Simulation, conditions: &Conditions, seed: u64) -> Self {
        let link_time = Shared::new(Duration::ZERO);
        let mut connections = simulated_link(conditions, seed).map(|link| {
            let link = TrueTime {
                link,
                now: link_time.clone(),
            };
            Connection::new(Duration::ZERO, Box::new(link))
        });
        let frame = Duration::from_secs(1) / 60;
        let mut now = Duration::ZERO;
        while now < MAX_WARM_UP && !connections.iter().all(Connection::is_measured) {
            now += frame;
            *link_time.lock() = now;
            connections
                .iter_mut()
                .for_each(|connection| connection.idle(now));
        }
        let mut seats = Seat::BOTH.into_iter();
        let peers = connections.map(|connection| {
            let seat = seats.next().unwrap_or(Seat::Second);
            Peer {
                rollback: Rollback::new(start, seat, 1, None, &connection),
                clock_rate: 1.0,
                poll_interval: frame,
                connection,
                link_time: link_time.clone(),
                // Two screens are never in step.
                next_poll: now + frame / 3 * seat.index() as u32,
            }
        });
        Self {
            peers,
            started_at: now,
            now,
            progress: (0, now),
        }
    }

    /// The true time.
    pub fn now(&self) -> Duration {
        self.now
    }

    /// Moves time to the next poll of either peer, and makes it. Gives that peer's seat.
    pub fn tick(&mut self, stages: [&mut dyn Stage; 2]) -> Seat {
        let seat = Seat::BOTH[usize::from(self.peers[1].next_poll < self.peers[0].next_poll)];
        let peer = &mut self.peers[seat.index()];
        self.now = peer.next_poll;
        peer.next_poll += peer.poll_interval;
        *peer.link_time.lock() = self.now;
        let own_time = self.started_at + (self.now - self.started_at).mul_f64(peer.clock_rate);
        (peer
            .rollback
            .poll(own_time, &mut peer.connection, stages[seat.index()]))
        .expect("two peers of one build understand each other");
        let confirmed = self
            .peers
            .iter()
            .map(|peer| peer.rollback.confirmed().frame())
            .sum();
        if confirmed != self.progress.0 {
            self.progress = (confirmed, self.now);
        }
        seat
    }

    /// Whether both peers have finished, either has seen a desync, or play is stuck for good.
    pub fn is_over(&self) -> bool {
        self.peers.iter().all(|peer| peer.rollback.is_finished())
            || self.peers.iter().any(|peer| peer.rollback.diverged())
            || self.now - self.progress.1 > PATIENCE
    }

    /// Plays until [`Self::is_over`].
    pub fn run(&mut self, [first, second]: [&mut dyn Stage; 2]) {
        while !self.is_over() {
            self.tick([&mut *first, &mut *second]);
        }
    }
}

/// A link that keeps the true time, whatever its peer's clock says.
struct TrueTime {
    link: Box<dyn Link>,
    now: Shared<Duration>,
}

impl Link for TrueTime {
    fn send(&mut self, _: Duration, channel: Channel, message: &[u8]) {
        self.link.send(*self.now.lock(), channel, message);
    }

    fn receive(&mut self, _: Duration, channel: Channel) -> Option<Vec<u8>> {
        self.link.receive(*self.now.lock(), channel)
    }

    fn is_closed(&mut self) -> bool {
        self.link.is_closed()
    }

    fn path(&self) -> Path {
        self.link.path()
    }
}
