//! Two machines: matches in turn, cuts, pauses, forfeits and desyncs.

use super::*;
use crate::sim::Seat;

#[test]
fn a_match_a_rematch_and_a_change_of_game_share_one_link() {
    let mut world = World::playing(molehole(300), lossy());
    assert!(world.both(|client| client.names() == ["Ana", "Bo"]));
    world.finish(1);
    world.ready();
    world.finish(2);
    world.ask(1, Request::Ready(true));
    world.wait(seconds(1));
    assert!(world.both(|client| client.party().players[1].is_ready));
    world.ask(0, Request::Propose(playlist(&[GameId::Trial], 200)));
    world.ask(0, Request::Ready(true));
    world.wait(seconds(2));
    assert_eq!(world.members[1].notices.last(), Some(&Notice::Proposed));
    assert!(world.both(|client| !client.party().players[1].is_ready));
    world.ask(1, Request::Ready(true));
    let results = world.finish(3);
    assert_ne!(
        results[0].checksum, results[1].checksum,
        "a rematch has a new seed"
    );
    assert_eq!((results[2].game, results[2].frames), (GameId::Trial, 200));
}

#[test]
fn only_the_host_chooses_the_game_and_readiness_that_crosses_its_choice_is_void() {
    let mut world = World::playing(molehole(10), lossy());
    world.finish(1);
    world.ask(1, Request::Propose(playlist(&[GameId::Trial], 10)));
    world.ask(1, Request::Ready(true));
    world.ask(0, Request::Propose(yard(10)));
    world.ask(0, Request::Ready(true));
    world.wait(seconds(2));
    assert!(world.both(|client| client.phase() == Phase::Gathering));
    world.ask(1, Request::Ready(true));
    assert_eq!(world.finish(2)[1].game, GameId::GhostYard);
}

#[test]
fn a_hosts_change_of_game_stands_although_the_guests_hello_is_on_its_way() {
    let mut world = World::hosting(molehole(10), 2);
    world.approach(someone("Bo"), Some(lossy().into()), |it| it);
    world.wait(Duration::from_millis(200));
    assert_eq!(world.members[1].phase(), Phase::Connecting);
    world.ask(0, Request::Propose(playlist(&[GameId::Trial], 10)));
    world.wait(seconds(2));
    world.ready();
    assert_eq!(world.finish(1)[0].game, GameId::Trial);
}

#[test]
fn a_match_waits_for_a_guest_who_is_not_ready_or_no_longer() {
    let mut world = World::hosting(molehole(10), 2);
    world.join("Bo", lossy());
    world.ask(1, Request::Ready(true));
    world.ask(1, Request::Ready(false));
    world.wait(seconds(2));
    world.ask(0, Request::Ready(true));
    world.wait(seconds(2));
    assert!(world.both(|client| client.phase() == Phase::Gathering));
    world.ask(1, Request::Ready(true));
    world.finish(1);
}

#[test]
fn players_who_get_ready_during_a_cut_play_after_it() {
    let mut world = World::hosting(molehole(10), 2);
    world.join("Bo", cut(3, 8));
    world.until(|world| world.now() >= seconds(6));
    assert!(world.members[0].party().players[1].is_away);
    assert!(matches!(
        world.members[1].phase(),
        Phase::Interrupted { .. }
    ));
    world.ready();
    world.finish(1);
}

#[test]
fn a_cut_shows_a_countdown_on_both_screens_and_play_resumes_at_once() {
    let mut world = World::playing(molehole(600), cut(4, 12));
    world.until(|world| world.now() >= seconds(12));
    let has_52_s =
        |it| matches!(it, Phase::Interrupted { left } if (51..=52).contains(&left.as_secs()));
    assert!(world.both(|client| has_52_s(client.phase())));
    let frame = world.members[0].frame();
    world.wait(Duration::from_millis(500));
    assert!(world.both(|client| client.frame() > frame));
    assert!(world.both(|client| matches!(client.notices.last(), Some(Notice::Resumed { .. }))));
    world.finish(1);
    assert_eq!(world.members[0].handovers(), []);
}

#[test]
fn a_fresh_link_carries_on_the_match_and_the_messages_of_a_dead_one() {
    let mut world = World::playing(molehole(600), cut(4, 9999));
    world.wait(seconds(45));
    assert!(world.network.is_dialling(0) && world.network.is_dialling(1));
    world.ask(0, Request::Chat("still there?".into()));
    world.network.link(1, simulated_link(&lossy().into(), 1));
    world.finish(1);
    let is_chat = |it: &&Notice| matches!(it, Notice::Chat { slot: Some(Slot::FIRST), text, .. } if text == "still there?");
    assert!(world.both(|client| client.notices.iter().filter(is_chat).count() == 1));
    assert!(world.both(|client| client.report().reconnects == 1));
    assert!(!world.network.is_dialling(0) && !world.network.is_dialling(1));
}

#[test]
fn a_stranger_cannot_take_over_a_silent_guests_match_and_the_room_outlives_it() {
    let mut world = World::playing(molehole(600), cut(4, 9999));
    world.wait(seconds(10));
    let stranger = world.join("Cy", lossy());
    assert!(
        world.members[stranger].heard(|it| matches!(it, Notice::Failed(NetError::RoomFull { .. })))
    );
    world.until(|world| world.members[0].phase() == Phase::Gathering);
    assert!(
        world.members[0]
            .notices
            .contains(&Notice::Abandoned(NetError::PeerLost))
    );
    assert!(
        (63..=65).contains(&world.now().as_secs()),
        "{:?}",
        world.now()
    );
    world.wait(seconds(2));
    assert!(world.members[1].failed(NetError::HostLost));
    world.join("Di", lossy());
    world.ready();
    world.finish(1);
}

#[test]
fn whoever_quits_is_reported_as_having_left() {
    let mut world = World::playing(molehole(600), lossy());
    world.ask(1, Request::Leave);
    world.wait(seconds(2));
    assert_eq!(world.members[1].phase(), Phase::Over);
    assert!(
        world.members[0]
            .notices
            .contains(&Notice::Abandoned(NetError::PeerLeft))
    );
    assert_eq!(world.members[0].phase(), Phase::Gathering);

    let mut world = World::playing(molehole(600), lossy());
    world.ask(0, Request::Leave);
    world.wait(seconds(2));
    assert!(world.both(|client| client.phase() == Phase::Over));
    assert!(world.members[1].failed(NetError::HostLeft));
}

#[test]
fn a_pause_needs_both_players_and_either_can_end_it() {
    let mut world = World::playing(molehole(900), lossy());
    world.ask(0, Request::Pause);
    world.wait(seconds(2));
    let pause_asked_by = Some(Slot::FIRST);
    assert!(world.both(|it| it.frame() > 100 && it.phase() == Phase::Playing { pause_asked_by }));
    world.ask(1, Request::Pause);
    world.wait(seconds(2));
    let frame = world.members[0].frame();
    world.wait(seconds(70));
    assert!(world.both(|client| client.phase() == Phase::Paused));
    world.ask(1, Request::Resume);
    world.wait(seconds(2));
    assert!(world.both(|client| matches!(client.phase(), Phase::Resuming { .. })));
    assert_eq!(world.members[0].frame(), frame);
    world.finish(1);
}

#[test]
fn pause_cancel_and_pause_again_across_the_others_acceptance_leaves_both_agreeing() {
    for (asker, accepter) in [(0, 1), (1, 0)] {
        for lead_ms in [0, 40, 120, 300] {
            let mut world = World::playing(molehole(9000), lossy());
            world.ask(asker, Request::Pause);
            world.wait(seconds(1));
            world.ask(asker, Request::Resume);
            world.ask(asker, Request::Pause);
            world.wait(Duration::from_millis(lead_ms));
            world.ask(accepter, Request::Pause);
            world.wait(seconds(5));
            assert_eq!(
                world.members[0].phase(),
                world.members[1].phase(),
                "{asker} {lead_ms}"
            );
        }
    }
}

#[test]
fn a_forfeit_ends_both_logs_on_one_frame_even_if_both_give_up() {
    let mut world = World::playing(molehole(9000), lossy());
    world.ask(1, Request::Forfeit);
    let result = &world.finish(1)[0];
    assert_eq!(
        (result.ending, result.winner()),
        (Ending::Forfeit(Seat::Second), Some(Slot::FIRST))
    );
    world.ready();
    world.wait(seconds(3));
    (0..2).for_each(|client| world.ask(client, Request::Forfeit));
    assert!(matches!(world.finish(2)[1].ending, Ending::Forfeit(_)));
}

#[test]
fn a_desync_stops_both_players_and_names_its_first_frame_and_field() {
    // The second is the match's last frame, which only the exchange of results can check.
    for (fault, line) in [
        (200, lossy()),
        (600, lossy()),
        (300, Conditions::new(400, 50, 15.0)),
    ] {
        let mut world = World::hosting(molehole(600), 2);
        let faulty = |it| Profile {
            fault: Some(fault),
            ..it
        };
        world.join_with(someone("Bo"), line, faulty);
        let mut world = world.started();
        world.until(|world| world.both(|client| client.phase() == Phase::Over));
        for client in &world.members {
            let is_desync = |it: &&Notice| matches!(it, Notice::Desync { .. } | Notice::Failed(_));
            let ends = Vec::from_iter(client.notices.iter().filter(is_desync));
            let [
                Notice::Desync {
                    frame,
                    fields,
                    report,
                    ..
                },
            ] = ends[..]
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
