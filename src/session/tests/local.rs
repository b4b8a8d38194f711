//! A party on one machine.

use super::*;
use crate::sim::Help;

fn local(playlist: Playlist, bots: u32) -> Session {
    let people = (0..bots).map(|id| Person::new(id, BOT)).collect();
    let profile = Profile {
        recording: Recording::Off,
        seed: Some(5),
        ..Profile::default()
    };
    let mut session = Session::local(Party::new(playlist, people, 4), profile);
    session.request(Request::Ready(true));
    session
}

fn frame(session: &Session) -> u32 {
    session.scene().unwrap().confirmed.frame()
}

#[test]
fn a_match_runs_alike_when_drawn_at_30_60_and_144_hertz() {
    let states = [30, 60, 144].map(|hertz| {
        let mut session = local(molehole(9000), 2);
        let times = (0..=10 * hertz).map(|draw| Duration::from_secs(draw) / hertz as u32);
        for now in times.chain([Duration::from_millis(10_008)]) {
            session.poll(now, &mut NoFrontend);
        }
        (
            frame(&session),
            session.scene().unwrap().confirmed.checksum(),
        )
    });
    assert_eq!(states[0].0, 600);
    assert_eq!([states[1], states[2]], [states[0]; 2]);
}

#[test]
fn a_pause_stops_the_clock() {
    let (mut session, ms) = (local(molehole(9000), 2), Duration::from_millis);
    session.poll(ms(0), &mut NoFrontend);
    session.poll(ms(110), &mut NoFrontend);
    session.request(Request::Pause);
    session.poll(ms(5110), &mut NoFrontend);
    assert_eq!((session.phase(), frame(&session)), (Phase::Paused, 6));
    session.request(Request::Resume);
    session.poll(ms(5210), &mut NoFrontend);
    assert_eq!(frame(&session), 12);
}

#[test]
fn a_cup_plays_each_game_in_turn_and_a_rematch_starts_it_afresh() {
    let (mut session, mut tables) = (local(playlist(GameId::ALL, 120), 2), Vec::new());
    for tenth in 0..90 {
        session.poll(Duration::from_millis(100 * tenth), &mut NoFrontend);
        while let Some(notice) = session.next_notice() {
            if let Notice::Finished(result) = notice {
                let points = Standings::after(&session.party().unwrap().results).points;
                tables.push((result.game, result.frames, points[0] + points[1]));
                session.request(Request::Ready(true));
            }
        }
    }
    let expected = [
        (GameId::MoleHole, 2),
        (GameId::GhostYard, 4),
        (GameId::Trial, 6),
        (GameId::MoleHole, 2),
    ];
    assert_eq!(tables, expected.map(|(game, points)| (game, 120, points)));
}

#[test]
fn a_match_starts_only_with_two_or_more() {
    for (bots, starts) in [(1, false), (2, true), (4, true)] {
        let mut session = local(molehole(60), bots);
        session.poll(Duration::ZERO, &mut NoFrontend);
        assert_eq!(session.party().unwrap().setup().is_ok(), starts);
        assert_eq!(session.phase() != Phase::Gathering, starts);
    }
}

#[test]
fn a_persons_helping_hand_is_in_the_setup_and_an_abandoned_match_keeps_the_seats() {
    let mut session = local(yard(600), 3);
    let helped = Person {
        help: Help::High,
        ..person(1, "Bo", BOT)
    };
    session.request(Request::Seat(helped));
    session.poll(Duration::ZERO, &mut NoFrontend);
    let setup = session.log().unwrap().setup();
    assert_eq!((setup.players(), setup.help(Slot::SECOND)), (3, Help::High));
    session.request(Request::Abandon);
    assert_eq!(session.phase(), Phase::Gathering);
    assert_eq!(
        *session.party().unwrap().names(),
        ["Normal bot", "Bo", "Normal bot"]
    );
    assert_eq!(session.party().unwrap().results, []);
}

#[test]
fn a_sofa_party_can_open_a_room_and_keeps_its_people() {
    let mut world = World::new(1);
    world.add(Restless::new(0), None, false, |_, it| {
        Session::local(Party::new(yard(60), someone("Ana"), 4), it)
    });
    assert_eq!(world.members[0].session().role(), Role::Local);
    let room = world.network.enter(0);
    world.members[0].session.as_mut().unwrap().open(room);
    let guest = world.join("Bo", lossy());
    assert_eq!(world.members[0].session().role(), Role::Host);
    assert_eq!(world.members[guest].names(), ["Ana", "Bo"]);
}
