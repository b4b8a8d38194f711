//! Two peers on the simulated link.

use std::time::Duration;

use super::exchange::Exchange;
use super::*;
use crate::desync::{Conditions, Duel};
use crate::sim::{Checksum, GameId, Input, Rng, Setup};

/// Presses something new in most frames, the worst case for packets and prediction.
struct Restless {
    rng: Rng,
    asked: Vec<Input>,
    confirmed: Vec<([Input; 2], Checksum)>,
}

impl Stage for Restless {
    fn begin(&mut self, _: &crate::replay::MatchLog, _: Option<Seat>) {}

    fn input(&mut self, _: Seat, _: Scene<'_>) -> Input {
        self.asked.push(Input(self.rng.below(1 << 14)));
        self.asked[self.asked.len() - 1]
    }

    fn stepped(&mut self, simulation: &Simulation, certainty: Certainty) {
        if certainty == Certainty::Confirmed {
            assert_eq!(simulation.frame() as usize, self.confirmed.len() + 1);
            self.confirmed
                .push((simulation.inputs(), simulation.checksum()));
        }
    }
}

fn start() -> Simulation {
    Setup::new(GameId::GhostYard, 9).start()
}

fn restless() -> [Restless; 2] {
    [1, 2].map(|seed| Restless {
        rng: Rng::new(seed),
        asked: Vec::new(),
        confirmed: Vec::new(),
    })
}

fn duel(conditions: &Conditions, frames: u32) -> Duel {
    let mut duel = Duel::new(&start(), conditions, 3);
    duel.peers
        .iter_mut()
        .for_each(|peer| peer.rollback.set_limit(frames));
    duel
}

fn play(duel: &mut Duel) -> [Restless; 2] {
    let [mut first, mut second] = restless();
    duel.run([&mut first, &mut second]);
    [first, second]
}

#[test]
fn on_a_wretched_link_both_peers_confirm_the_plain_run_of_all_they_pressed() {
    let conditions = Conditions {
        burst_percent: 2.0,
        duplicate_percent: 10.0,
        reorder_percent: 10.0,
        cuts: vec![Duration::from_secs(5)..Duration::from_secs(9)],
        ..Conditions::new(200, 50, 15.0)
    };
    let mut duel = duel(&conditions, 900);
    let [first, second] = play(&mut duel);
    assert_eq!(first.confirmed.len(), 900);
    assert_eq!(first.confirmed, second.confirmed);
    let mut plain = start();
    for &(inputs, checksum) in &first.confirmed {
        plain.step(inputs);
        assert_eq!(plain.checksum(), checksum);
    }
    for (seat, stage) in [&first, &second].into_iter().enumerate() {
        let report = duel.peers[seat].report();
        assert!(report.rollbacks > 100);
        let used = first.confirmed.iter().map(|(inputs, _)| inputs[seat]);
        let used: Vec<_> = used.skip(report.input_delay as usize).collect();
        assert_eq!(used, stage.asked[..used.len()]);
    }
}

#[test]
fn the_input_delay_follows_the_round_trip() {
    let delay = |rtt_ms| {
        duel(&Conditions::new(rtt_ms, 5, 0.0), 1).peers[0]
            .report()
            .input_delay
    };
    assert_eq!([0, 100, 200, 300].map(delay), [0, 1, 2, 3]);
}

#[test]
fn peers_stay_level_with_no_stall_despite_slow_drawing_or_a_wrong_clock() {
    for (poll_ms, clock_rate) in [(50, 1.0), (16, 1.01), (16, 0.99), (50, 1.01)] {
        let mut duel = duel(&Conditions::new(100, 10, 5.0), 3600);
        duel.peers[1].poll_interval = Duration::from_millis(poll_ms);
        duel.peers[1].clock_rate = clock_rate;
        let [mut first, mut second] = restless();
        while !duel.peers.iter().any(|peer| peer.rollback.is_finished()) {
            if duel.tick([&mut first, &mut second]) == Seat::Second {
                let gap = duel.peers[0].rollback.position() - duel.peers[1].rollback.position();
                assert!(
                    gap.abs() < 3.0,
                    "{gap} frames apart at {poll_ms} ms and {clock_rate}"
                );
            }
        }
        assert_eq!(
            duel.peers
                .each_ref()
                .map(|peer| peer.report().stalled_frames),
            [0, 0]
        );
    }
}

#[test]
fn a_fault_is_noticed_while_its_frame_is_still_kept() {
    let mut duel = duel(&Conditions::new(400, 50, 15.0), 2000);
    duel.peers[1].rollback.set_fault(300, None);
    play(&mut duel);
    assert!(duel.peers.iter().any(|peer| peer.rollback.diverged()));
    let checksums = |frame| {
        duel.peers
            .each_ref()
            .map(|peer| peer.rollback.snapshot(frame).unwrap().checksum())
    };
    assert_eq!(checksums(299)[0], checksums(299)[1]);
    assert_ne!(checksums(300)[0], checksums(300)[1]);
}

fn packet(epoch: u8, inputs: usize) -> Vec<u8> {
    let mut sender = Exchange::new(start().checksum(), 0);
    sender.own = vec![Input(1); inputs];
    postcard::to_stdvec(&Packet {
        epoch,
        position: 0,
        lead: None,
        contents: sender.contents(u32::MAX),
    })
    .unwrap()
}

#[test]
fn packets_of_an_earlier_match_or_from_too_far_ahead_are_ignored() {
    let mut duel = duel(&Conditions::default(), 100);
    let rollback = &mut duel.peers[0].rollback;
    rollback.receive(&[packet(0, 5), packet(1, 70)]);
    assert_eq!(rollback.exchange.rival.len(), 0);
    rollback.receive(&[packet(1, 5)]);
    assert_eq!(rollback.exchange.rival.len(), 5);
}
