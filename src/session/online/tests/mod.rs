//! Whole sessions on the simulated link.

mod world;

use super::*;
use crate::bots::Level;
use crate::desync::{Conditions, simulated_link};
use crate::net::{Channel, Link, Need, Path, Transport};
use crate::platform::MemoryFolder;
use crate::session::connection::End;
use crate::session::{BotStage, MatchResult, SpectatorSession};
use crate::sim::{GameId, Outcome, Rng, Setup};
use world::*;

#[test]
fn a_match_a_rematch_and_a_change_of_game_share_one_link() {
    let mut world = World::playing(programme(&[GameId::MoleHole], 300), &lossy());
    assert_eq!(world.clients[0].session.names(), &["Ana", "Bo"]);
    assert_eq!(world.clients[1].session.names(), &["Ana", "Bo"]);
    world.finish(1);
    world.ready();
    world.finish(2);
    world.ask(1, Request::Propose(programme(&[GameId::Trial], 200)));
    world.wait(seconds(2));
    assert_eq!(world.clients[0].notices.last(), Some(&Notice::Proposed));
    assert_eq!(
        world.clients[0].session.phase(),
        Phase::Waiting {
            ready: false,
            rival_ready: true
        }
    );
    world.ask(0, Request::Ready);
    let results = world.finish(3);
    assert_ne!(
        results[0].checksum, results[1].checksum,
        "a rematch has a new seed"
    );
    assert_eq!((results[2].game, results[2].frames), (GameId::Trial, 200));
}

#[test]
fn of_two_proposals_that_cross_the_hosts_stands() {
    let mut world = World::playing(programme(&[GameId::MoleHole], 10), &lossy());
    world.finish(1);
    world.ask(0, Request::Propose(programme(&[GameId::GhostYard], 10)));
    world.ask(1, Request::Propose(programme(&[GameId::Trial], 10)));
    world.wait(seconds(2));
    world.ask(1, Request::Ready);
    assert_eq!(world.finish(2)[1].game, GameId::GhostYard);
}

#[test]
fn a_hosts_change_of_game_stands_although_the_guests_hello_is_on_its_way() {
    let mut world = World::unlinked(programme(&[GameId::MoleHole], 10));
    world.link(&lossy());
    world.tick();
    assert_eq!(world.clients[0].session.phase(), Phase::Connecting);
    world.ask(0, Request::Propose(programme(&[GameId::Trial], 10)));
    world.wait(seconds(2));
    world.ready();
    assert_eq!(world.finish(1)[0].game, GameId::Trial);
}

#[test]
fn players_who_get_ready_during_a_cut_play_after_it() {
    let mut world = World::unlinked(programme(&[GameId::MoleHole], 10));
    world.link(&cut(3, 8));
    world.wait(seconds(6));
    assert!(world.both(|client| matches!(client.session.phase(), Phase::Interrupted { .. })));
    world.ready();
    world.finish(1);
}

#[test]
fn a_cut_shows_a_countdown_on_both_screens_and_play_resumes_at_once() {
    let mut world = World::playing(programme(&[GameId::MoleHole], 600), &cut(4, 12));
    world.until(|world| world.now >= seconds(12));
    assert!(world.both(|client| matches!(client.session.phase(), Phase::Interrupted { left } if left.as_secs() == 52 || left.as_secs() == 51)));
    let frame = world.clients[0].frame();
    world.wait(Duration::from_millis(500));
    assert!(world.both(|client| client.frame() > frame));
    assert!(world.both(|client| matches!(client.notices.last(), Some(Notice::Resumed { .. }))));
    world.finish(1);
}

#[test]
fn a_fresh_link_carries_on_the_match_and_the_messages_of_a_dead_one() {
    let mut world = World::playing(programme(&[GameId::MoleHole], 600), &cut(4, 9999));
    world.wait(seconds(45));
    assert!(world.both(|client| client.room.is_redialling()));
    world.ask(0, Request::Chat("still there?".into()));
    world.link(&lossy());
    world.finish(1);
    let chat = Notice::Chat {
        seat: Seat::First,
        text: "still there?".into(),
    };
    assert!(world.both(|client| {
        client
            .notices
            .iter()
            .filter(|&notice| *notice == chat)
            .count()
            == 1
    }));
    assert!(world.both(
        |client| client.session.link_report().unwrap().reconnects == 1
            && !client.room.is_redialling()
    ));
}

#[test]
fn a_stranger_cannot_take_over_a_silent_rivals_match() {
    let mut world = World::playing(programme(&[GameId::MoleHole], 600), &cut(4, 9999));
    world.wait(seconds(10));
    world.clients[1] = World::unlinked(programme(&[GameId::Trial], 1))
        .clients
        .remove(1);
    world.link(&lossy());
    world.until(|world| world.clients[0].session.phase() == Phase::Over);
    assert_eq!(
        world.clients[0].notices.last(),
        Some(&Notice::Failed(NetError::PeerLost))
    );
    assert!((63..=65).contains(&world.now.as_secs()), "{:?}", world.now);
}

#[test]
fn a_rival_who_quits_is_reported_as_having_left() {
    let mut world = World::playing(programme(&[GameId::MoleHole], 600), &lossy());
    world.ask(1, Request::Leave);
    world.wait(seconds(2));
    assert!(world.both(|client| client.session.phase() == Phase::Over));
    assert_eq!(
        world.clients[0].notices.last(),
        Some(&Notice::Failed(NetError::PeerLeft))
    );
}

#[test]
fn a_peer_that_never_answers_is_given_up_on() {
    let mut world = World::unlinked(programme(&[GameId::MoleHole], 600));
    world.link(&cut(0, 9999));
    world.wait(seconds(7));
    assert!(world.both(|client| client.notices == [Notice::Failed(NetError::NoRoute)]));
}

#[test]
fn a_pause_needs_both_players_and_either_can_end_it() {
    let mut world = World::playing(programme(&[GameId::MoleHole], 900), &lossy());
    world.ask(0, Request::Pause);
    world.wait(seconds(2));
    assert!(world.both(|client| client.frame() > 100
        && client.session.phase()
            == Phase::Playing {
                pause_asked_by: Some(Seat::First)
            }));
    world.ask(1, Request::Pause);
    world.wait(seconds(2));
    let frame = world.clients[0].frame();
    world.wait(seconds(70));
    assert!(world.both(|client| client.session.phase() == Phase::Paused));
    world.ask(1, Request::Resume);
    world.wait(seconds(2));
    assert!(world.both(|client| matches!(client.session.phase(), Phase::Resuming { .. })));
    assert_eq!(world.clients[0].frame(), frame);
    world.finish(1);
}

#[test]
fn a_forfeit_ends_both_logs_on_one_frame_even_if_both_give_up() {
    let mut world = World::playing(programme(&[GameId::MoleHole], 9000), &lossy());
    world.ask(1, Request::Forfeit);
    let result = &world.finish(1)[0];
    assert_eq!(
        (result.ending, result.outcome),
        (Ending::Forfeit(Seat::Second), Outcome::Won(Seat::First))
    );
    world.ready();
    world.wait(seconds(3));
    (0..2).for_each(|client| world.ask(client, Request::Forfeit));
    assert!(matches!(world.finish(2)[1].ending, Ending::Forfeit(_)));
}

#[test]
fn a_desync_stops_both_players_and_names_its_first_frame_and_field() {
    // The second is the match's last frame, which only the exchange of results can check.
    for fault in [200, 600] {
        let mut world = World::unlinked(programme(&[GameId::MoleHole], 600));
        let faulty = Profile {
            fault: Some(fault),
            ..profile("")
        };
        world.clients[1] = Client::new(|room| Box::new(OnlineSession::join(room, faulty)));
        let mut world = world.start(&lossy());
        world.until(|world| world.both(|client| client.session.phase() == Phase::Over));
        for client in &world.clients {
            let Some(Notice::Desync {
                frame,
                fields,
                report,
                ..
            }) = client.notices.last()
            else {
                panic!("{:?}", client.notices);
            };
            assert_eq!((*frame, fields.len()), (fault, 1));
            assert_eq!(fields[0], "players[0].score");
            assert!(report.is_ok(), "{report:?}");
            assert_eq!(client.finished(), []);
        }
    }
}

#[test]
fn a_spectator_joins_a_cup_late_catches_up_and_ends_on_the_players_results() {
    let mut world = World::playing(programme(GameId::ALL, 2400), &lossy());
    world.finish(1);
    world.ready();
    world.wait(seconds(30));
    world.add_spectator(&lossy());
    world.wait(seconds(2));
    assert!(world.clients[0].frame() - world.clients[2].frame() < 60);
    world.finish(2);
    world.ready();
    let results = world.finish(3);
    world.ask(0, Request::Leave);
    world.until(|world| world.clients[2].session.phase() == Phase::Over);
    assert_eq!(world.clients[2].session.results(), results);
}

#[test]
fn silent_spectators_never_stall_the_players_and_a_ninth_is_turned_away() {
    let mut world = World::playing(programme(&[GameId::MoleHole], 1500), &lossy());
    (0..9).for_each(|_| world.add_spectator(&cut(4, 9999)));
    world.wait(seconds(1));
    assert_eq!(
        world.clients[0].session.link_report().unwrap().spectators,
        8
    );
    world.finish(1);
    assert!(world.both(|client| client.session.link_report().unwrap().stalled_frames == 0));
    assert_eq!(
        world.clients[0].session.link_report().unwrap().spectators,
        0
    );
}

/// Damages some of what it receives, which reaches far deeper than pure noise would.
struct Vandal {
    link: Box<dyn Link>,
    rng: Rng,
    /// By channel.
    percent: [i32; 2],
}

impl Link for Vandal {
    fn send(&mut self, now: Duration, channel: Channel, message: &[u8]) {
        self.link.send(now, channel, message);
    }

    fn receive(&mut self, now: Duration, channel: Channel) -> Option<Vec<u8>> {
        let mut message = self.link.receive(now, channel)?;
        if self.rng.chance(self.percent[channel as usize]) {
            let at = self.rng.below(message.len() as u32) as usize;
            match self.rng.below(3) {
                0 => message[at] = self.rng.next_u32() as u8,
                1 => message.truncate(at),
                _ => drop(message.splice(at..at, [0xff, 0xff, 0xff, 0xff, 0x0f])),
            }
        }
        Some(message)
    }

    fn is_closed(&mut self) -> bool {
        false
    }

    fn path(&self) -> Path {
        Path::Direct
    }
}

#[test]
fn damaged_bytes_on_either_channel_never_panic_or_hang_a_session() {
    let mut failures = 0;
    for seed in 0..60 {
        let mut world = World::unlinked(programme(&[GameId::MoleHole], 120));
        let percent = [[0, 5], [10, 0], [3, 30]][seed as usize % 3];
        for (client, link) in world.clients.iter().zip(simulated_link(&lossy(), seed)) {
            client.room.push(RoomEvent::Linked(
                PeerId::HOST,
                Box::new(Vandal {
                    link,
                    rng: Rng::new(seed),
                    percent,
                }),
            ));
        }
        world.wait(seconds(1));
        world.ready();
        // Waiting for a rival to be ready is the one thing that may last for ever.
        world.until(|world| {
            world.both(|client| {
                matches!(
                    client.session.phase(),
                    Phase::Over
                        | Phase::Waiting { ready: false, .. }
                        | Phase::Waiting {
                            rival_ready: false,
                            ..
                        }
                )
            }) && world.now > seconds(4)
        });
        failures += u32::from(world.clients[0].finished().is_empty());
    }
    assert!(failures > 10, "the damage is too mild to prove anything");
}

#[test]
fn players_meet_by_tcp_at_once_and_only_far_ones_wait_for_udp_before_they_play() {
    for (rtt_ms, udp_opens_s, starts_s) in [(100, 5, 1), (250, 5, 6), (250, 99, 13)] {
        let line = Conditions::new(rtt_ms, 0, 0.0);
        let mut world = World::unlinked(programme(&[GameId::MoleHole], 600));
        for (client, link) in world.clients.iter().zip(simulated_link(&line, 1)) {
            let link = Box::new(End::new(link, Transport::Tcp));
            client.room.push(RoomEvent::Linked(PeerId::HOST, link));
        }
        world.until(|world| world.both(|client| client.notices.contains(&Notice::Met)));
        assert!(world.now < seconds(1));
        world.ready();
        let has_started = |world: &World| world.both(|client| client.frame() > 0);
        world.until(|world| has_started(world) || world.now >= seconds(udp_opens_s));
        world.link(&line);
        world.until(has_started);
        let started_s = world.now.as_secs();
        assert!(
            (starts_s - 1..=starts_s).contains(&started_s),
            "{started_s}"
        );
        let is_interruption = |notice: &Notice| matches!(notice, Notice::Interrupted { .. });
        assert!(world.both(|client| !client.notices.iter().any(is_interruption)));
    }
}
