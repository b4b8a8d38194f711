//! Datagrams from a hostile rival, into the packet check and the real ggrs peer behind it.

#![no_main]

use std::time::Duration;

use verbena::internals::desync::{Conditions, simulated_link};
use verbena::internals::net::Channel;
use verbena::internals::session::{BotStage, Connection, Rollback};
use verbena::sim::{GameId, Seat, Setup};

// The input is a run of datagrams, each after a byte for the wait before it and one for its length.
libfuzzer_sys::fuzz_target!(|script: &[u8]| {
    let [ours, mut rival] = simulated_link(&Conditions::default(), 0);
    let mut now = Duration::ZERO;
    let mut connection = Connection::new(now, ours);
    // Its own greeting is one that it accepts.
    let greeting = rival.receive(now, Channel::Reliable).unwrap();
    rival.send(now, Channel::Reliable, &greeting);

    let start = Setup::new(GameId::MoleHole, 0).start();
    let mut peer = Rollback::new(&start, Seat::First, 1, None, &connection);
    let (mut stage, mut rest) = (BotStage::new([None; 2], 0), script);
    while let [wait_ms, length, after @ ..] = rest {
        let datagram;
        (datagram, rest) = after.split_at(after.len().min(usize::from(*length)));
        now += Duration::from_millis(u64::from(*wait_ms));
        rival.send(now, Channel::Unreliable, datagram);
        if peer.poll(now, &mut connection, &mut stage).is_err() {
            return;
        }
        let scene = peer.scene();
        assert!(scene.confirmed.frame() <= scene.predicted.frame());
    }
});
