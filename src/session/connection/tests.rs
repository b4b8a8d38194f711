//! A match over a UDP link and a TCP link at once, both simulated.

use std::ops::Range;

use super::*;
use crate::bots::Level;
use crate::desync::{Conditions, simulated_link};
use crate::net::Path;
use crate::session::{BotStage, Rollback};
use crate::sim::{GameId, Seat, Setup};

/// One end of a simulated link, which counts what it sends and may lose all of it for a while.
pub struct End {
    link: Box<dyn Link>,
    transport: Transport,
    mute: Range<Duration>,
    sent: crate::platform::Shared<u32>,
}

impl End {
    pub fn new(link: Box<dyn Link>, transport: Transport) -> Self {
        Self {
            link,
            transport,
            mute: Range::default(),
            sent: Default::default(),
        }
    }
}

impl Link for End {
    fn send(&mut self, now: Duration, channel: Channel, message: &[u8]) {
        *self.sent.lock() += 1;
        if !self.mute.contains(&now) {
            self.link.send(now, channel, message);
        }
    }

    fn receive(&mut self, now: Duration, channel: Channel) -> Option<Vec<u8>> {
        self.link.receive(now, channel)
    }

    fn is_closed(&mut self) -> bool {
        false
    }

    fn path(&self) -> Path {
        Path::Direct
    }

    fn transport(&self) -> Transport {
        self.transport
    }
}

fn seconds(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}

/// The second player's end is mute during `mute`.
fn link(transport: Transport, mute: Range<Duration>) -> [End; 2] {
    let mut mutes = [Range::default(), mute].into_iter();
    simulated_link(&Conditions::new(150, 10, 0.0), 1).map(|link| End {
        mute: mutes.next().unwrap(),
        ..End::new(link, transport)
    })
}

struct Match {
    players: [(Connection, Rollback, BotStage); 2],
    now: Duration,
}

impl Match {
    fn start(ends: [End; 2]) -> Self {
        let (start, mut seats) = (
            Setup::new(GameId::MoleHole, 1).start(),
            Seat::BOTH.into_iter(),
        );
        let players = ends.map(|end| {
            let connection = Connection::new(Duration::ZERO, Box::new(end));
            let rollback = Rollback::new(&start, seats.next().unwrap(), 1, Some(1), &connection);
            (
                connection,
                rollback,
                BotStage::new([Some(Level::Normal); 2], 1),
            )
        });
        let now = Duration::ZERO;
        Self { players, now }
    }

    fn attach(&mut self, ends: [End; 2]) {
        for ((connection, ..), end) in self.players.iter_mut().zip(ends) {
            connection.attach(self.now, Box::new(end));
        }
    }

    /// Plays on, and checks that no frame has stalled and that both use `transport`.
    #[track_caller]
    fn play_until(&mut self, second: u64, transport: Transport, need: Need) {
        while self.now < seconds(second) {
            self.now += Duration::from_millis(4);
            for (connection, rollback, stage) in &mut self.players {
                rollback.poll(self.now, connection, stage).unwrap();
            }
        }
        for (connection, rollback, _) in &self.players {
            let report = rollback.report(connection);
            assert_eq!(
                (report.transport, connection.need(self.now)),
                (transport, need)
            );
            assert_eq!((report.stalled_frames, report.reconnects), (0, 0));
            assert!(rollback.confirmed().frame() + 30 > 60 * second as u32);
        }
    }
}

#[test]
fn a_match_moves_to_udp_and_back_without_a_stall_even_if_udp_stops_one_way() {
    let tcp = link(Transport::Tcp, Range::default());
    let sent_by_tcp = tcp[0].sent.clone();
    let mut played = Match::start(tcp);
    played.play_until(3, Transport::Tcp, Need::UdpLink);
    played.attach(link(Transport::Udp, seconds(10)..seconds(15)));
    played.play_until(5, Transport::Udp, Need::Nothing);

    let sent_before = *sent_by_tcp.lock();
    played.players[0].0.send(played.now, &"hello");
    played.play_until(10, Transport::Udp, Need::Nothing);
    assert_eq!(*sent_by_tcp.lock(), sent_before);

    played.play_until(14, Transport::Tcp, Need::UdpLink);
    played.play_until(17, Transport::Udp, Need::Nothing);
}

#[test]
fn a_message_that_udp_loses_for_good_comes_by_tcp() {
    let mut played = Match::start(link(Transport::Tcp, Range::default()));
    played.attach(link(Transport::Udp, seconds(3)..Duration::MAX));
    played.play_until(3, Transport::Udp, Need::Nothing);
    played.players[1].0.send(played.now, &"hello");
    assert_eq!(played.players[1].0.unacknowledged(), 1);
    played.play_until(6, Transport::Tcp, Need::UdpLink);
    assert_eq!(played.players[1].0.unacknowledged(), 0);
}

#[test]
fn a_first_udp_link_that_ends_an_outage_is_a_reconnection() {
    let mut played = Match::start(link(Transport::Tcp, seconds(1)..Duration::MAX));
    while played.now < seconds(5) {
        played.now += Duration::from_millis(4);
        if played.now == seconds(4) {
            played.attach(link(Transport::Udp, Range::default()));
        }
        played
            .players
            .iter_mut()
            .for_each(|player| player.0.idle(played.now));
    }
    assert_eq!(
        played.players.map(|player| player.0.report().reconnects),
        [1, 1]
    );
}

#[test]
fn hearing_is_written_as_the_flag_that_earlier_releases_read() {
    assert_eq!(encode(&Hearing::Well), encode(&false));
    assert_eq!(encode(&Hearing::Nothing), encode(&true));
}
