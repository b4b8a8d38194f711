//! A match over a UDP link and a TCP link at once.

use std::ops::Range;

use super::*;
use crate::net::{Channel, Link, Path, Transport};
use crate::platform::Shared;

/// One end of a simulated link, which counts what it sends and may lose all of it for a while.
struct End {
    link: Box<dyn Link>,
    transport: Transport,
    mute: Range<Duration>,
    /// Reliable messages that are due in this time come after it.
    late: Range<Duration>,
    sent: Shared<u32>,
}

impl Link for End {
    fn send(&mut self, now: Duration, channel: Channel, message: &[u8]) {
        *self.sent.lock() += 1;
        if !self.mute.contains(&now) {
            self.link.send(now, channel, message);
        }
    }

    fn receive(&mut self, now: Duration, channel: Channel) -> Option<Vec<u8>> {
        match channel == Channel::Reliable && self.late.contains(&now) {
            true => None,
            false => self.link.receive(now, channel),
        }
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

/// Links the guest, whose end is mute during `mute`. Gives the count of what the host's end sends.
fn link(
    world: &mut World,
    transport: Transport,
    rtt_ms: u32,
    mute: Range<Duration>,
) -> Shared<u32> {
    late_link(world, transport, rtt_ms, mute, Range::default())
}

fn late_link(
    world: &mut World,
    transport: Transport,
    rtt_ms: u32,
    mute: Range<Duration>,
    late: Range<Duration>,
) -> Shared<u32> {
    let sent = Shared::new(0);
    let hosts = (Range::default(), Range::default(), sent.clone());
    let mut ends = [hosts, (mute, late, Shared::new(0))].into_iter();
    let links = simulated_link(&Conditions::new(rtt_ms, 10, 0.0).into(), 1).map(|link| {
        let (mute, late, sent) = ends.next().unwrap();
        Box::new(End {
            link,
            transport,
            mute,
            late,
            sent,
        }) as Box<dyn Link>
    });
    world.network.link(1, links);
    sent
}

fn met_by_tcp(rtt_ms: u32, mute: Range<Duration>) -> (World, Shared<u32>) {
    let mut world = World::hosting(molehole(9000), 2);
    world.approach(someone("Bo"), None, |it| it);
    let sent = link(&mut world, Transport::Tcp, rtt_ms, mute);
    world.until(|world| world.members[1].notices.contains(&Notice::Admitted));
    (world, sent)
}

/// Plays on, and checks that no frame has stalled and that both use `transport`.
#[track_caller]
fn play_until(world: &mut World, second: u64, transport: Transport) {
    let (began, frame) = (world.now(), world.members[0].frame());
    world.until(|world| world.now() >= seconds(second));
    for client in &world.members {
        let report = client.report();
        assert_eq!(
            (report.transport, report.stalled_frames, report.reconnects),
            (transport, 0, 0)
        );
        assert!(
            f64::from(client.frame() + 30 - frame) > 60.0 * (world.now() - began).as_secs_f64()
        );
    }
}

#[test]
fn a_match_moves_to_udp_and_back_without_a_stall_even_if_udp_stops_one_way() {
    let (world, sent_by_tcp) = met_by_tcp(120, Range::default());
    let mut world = world.started();
    play_until(&mut world, 3, Transport::Tcp);
    link(&mut world, Transport::Udp, 120, seconds(10)..seconds(15));
    play_until(&mut world, 5, Transport::Udp);

    let sent_before = *sent_by_tcp.lock();
    world.ask(0, Request::Chat("hello".into()));
    play_until(&mut world, 10, Transport::Udp);
    assert_eq!(*sent_by_tcp.lock(), sent_before);

    play_until(&mut world, 14, Transport::Tcp);
    play_until(&mut world, 17, Transport::Udp);
}

#[test]
fn a_message_that_udp_loses_for_good_comes_by_tcp() {
    let (mut world, _) = met_by_tcp(120, Range::default());
    link(&mut world, Transport::Udp, 120, seconds(3)..Duration::MAX);
    let mut world = world.started();
    play_until(&mut world, 3, Transport::Udp);
    world.ask(1, Request::Chat("hello".into()));
    play_until(&mut world, 6, Transport::Tcp);
    assert!(world.members[0].heard(|notice| matches!(notice, Notice::Chat { .. })));
}

#[test]
fn a_first_udp_link_that_ends_an_outage_is_a_reconnection() {
    let (mut world, _) = met_by_tcp(120, seconds(1)..Duration::MAX);
    world.until(|world| world.now() >= seconds(4));
    link(&mut world, Transport::Udp, 120, Range::default());
    world.wait(seconds(1));
    assert!(world.both(|client| client.report().reconnects == 1));
}

#[test]
fn players_meet_by_tcp_at_once_and_only_far_ones_wait_for_udp_before_they_play() {
    for (rtt_ms, udp_opens_s, starts_s) in [
        (100, 5, 1),
        (250, 5, 6),
        (170, 99, 13),
        (400, 20, 21),
        (400, 99, 26),
    ] {
        let (mut world, _) = met_by_tcp(rtt_ms, Range::default());
        assert!(world.now() < seconds(1));
        world.ready();
        let has_started = |world: &World| world.both(|client| client.frame() > 0);
        world.until(|world| has_started(world) || world.now() >= seconds(udp_opens_s));
        link(&mut world, Transport::Udp, rtt_ms, Range::default());
        world.until(has_started);
        let started_s = world.now().as_secs();
        assert!(
            (starts_s - 1..=starts_s).contains(&started_s),
            "{started_s}"
        );
        assert!(world.both(|client| !client.heard(|it| matches!(it, Notice::Interrupted { .. }))));
    }
}

#[test]
fn a_host_that_leaves_at_the_end_waits_until_a_slow_line_has_brought_the_result() {
    let mut world = World::hosting(molehole(180), 2);
    world.approach(someone("Bo"), None, |it| it);
    let late = seconds(3)..seconds(9);
    late_link(&mut world, Transport::Udp, 40, Range::default(), late);
    world.until(|world| world.members[1].notices.contains(&Notice::Admitted));
    world.ready();
    world.until(|world| world.members[0].has_finished());
    world.ask(0, Request::Leave);
    world.wait(seconds(3));
    assert!(!world.members[1].has_finished());
    assert_eq!(world.members[0].phase(), Phase::Leaving);
    world.until(|world| world.members[0].phase() == Phase::Over);
    assert_eq!(world.members[1].finished(), world.members[0].finished());
}

#[test]
fn a_far_match_waits_until_udp_is_open_at_both_ends() {
    let (mut world, _) = met_by_tcp(200, Range::default());
    world.ready();
    // The host's greeting is lost, and sent again.
    let late = seconds(0)..seconds(6);
    late_link(&mut world, Transport::Udp, 200, Range::default(), late);
    world.until(|world| world.members[0].frame() > 0);
    assert!((seconds(6)..seconds(8)).contains(&world.now()));
}
