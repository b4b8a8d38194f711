//! Who gets into a party, and what a departure between matches does.

use super::*;
use crate::net::Awaited;
use crate::session::rules::KnownRules;

fn is_full(client: &Client) -> bool {
    client.heard(|notice| matches!(notice, Notice::Failed(NetError::RoomFull { .. })))
}

#[test]
fn a_sofa_of_two_a_guest_and_a_bot_see_the_same_party_and_play_it() {
    let sofa = vec![
        person(0, "Ana", Device::Mouse),
        person(1, "Bo", Device::Pad),
    ];
    let mut world = World::hosting_with(Party::new(yard(300), sofa, 4), |it| it);
    let guest = world.join_with(vec![person(0, "Cy", Device::Touch)], lossy(), |it| it);
    world.ask(0, Request::Seat(person(2, "", BOT)));
    world.wait(seconds(3));
    let players = &world.members[guest].party().players;
    let shown = Vec::from_iter(
        players
            .iter()
            .map(|it| (it.person.device, it.is_here, it.rtt_ms.is_some())),
    );
    assert_eq!(
        shown,
        [
            (Device::Mouse, false, false),
            (Device::Pad, false, false),
            (Device::Touch, true, true),
            (BOT, false, false)
        ]
    );
    let mut world = world.started();
    assert_eq!(world.finish(1)[0].scores.len(), 4);
}

#[test]
fn a_guest_seats_names_and_unseats_its_own_people_only() {
    let mut world = World::hosting(yard(60), 3);
    let guest = world.join("Bo", lossy());
    world.ask(guest, Request::Seat(person(0, "Bea\x1b", Device::Pad)));
    world.ask(guest, Request::Seat(person(1, "Cy", Device::Keys)));
    world.ask(guest, Request::Seat(person(2, "Di", Device::Keys)));
    world.ask(guest, Request::Remove(MemberId::HOST));
    world.wait(seconds(1));
    assert!(world.both(|client| client.names() == ["Ana", "Bea", "Cy"]));
    world.ask(guest, Request::Unseat(PersonId(0)));
    world.wait(seconds(1));
    assert!(world.both(|client| client.names() == ["Ana", "Cy"]));
}

#[test]
fn a_person_takes_a_bots_place_and_a_fifth_is_told_that_the_room_is_full() {
    let people = vec![
        person(0, "Ana", BOT),
        person(1, "Bot", BOT),
        person(2, "Bo", Device::Pad),
    ];
    let mut world = World::hosting_with(Party::new(yard(60), people, 4), |it| it);
    let [_, _, fifth] = ["Cy", "Di", "Ed"].map(|name| world.join(name, lossy()));
    assert_eq!(world.members[0].names(), ["Ana", "Di", "Bo", "Cy"]);
    assert!(is_full(&world.members[fifth]));
}

#[test]
fn someone_who_arrives_in_mid_match_watches_and_plays_in_the_next() {
    let mut world = World::party(600, [lossy()]);
    let late = world.join("Cy", lossy());
    assert_eq!(world.finish(1)[0].scores.len(), 2);
    assert_eq!(world.members[late].frontend.asked, []);
    world.ready();
    assert_eq!(world.finish(2)[1].scores.len(), 3);
    assert!(world.members[late].frontend.asked.len() >= 590);
}

#[test]
fn a_locked_room_takes_only_its_own_back_and_a_removed_guest_stays_out() {
    let mut world = World::hosting(yard(60), 4);
    let [bo, cy] = ["Bo", "Cy"].map(|name| world.join(name, lossy()));
    world.ask(0, Request::Lock(true));
    let stranger = world.join("Di", lossy());
    assert!(world.members[stranger].failed(NetError::Locked));

    (0..2).for_each(|guest| world.kill([bo, cy][guest]));
    let member = world.members[0].party().players[2].member;
    world.ask(0, Request::Remove(member));
    assert!(world.rejoin(bo, |it| it) && world.rejoin(cy, |it| it));
    world.wait(seconds(3));
    assert_eq!(world.members[bo].names(), ["Ana", "Bo"]);
    assert!(world.members[cy].failed(NetError::Removed));
    assert!(!world.rejoin(cy, |it| it), "its ticket leads nowhere");
}

#[test]
fn the_host_waits_on_when_a_guest_quits_or_dies_before_the_match() {
    let mut world = World::hosting(molehole(60), 2);
    let quitter = world.join("Bo", lossy());
    world.ask(0, Request::Ready(true));
    world.ask(quitter, Request::Leave);
    world.wait(seconds(1));
    assert_eq!(world.members[0].names(), ["Ana"]);
    // In each part of the handshake, and after it.
    for lifetime_ms in [20, 120, 260, 1000] {
        let guest = world.approach(someone("Cy"), Some(lossy().into()), |it| it);
        world.wait(Duration::from_millis(lifetime_ms));
        world.kill(guest);
        world.wait(seconds(2));
    }
    world.join("Di", lossy());
    assert_eq!(world.members[0].names(), ["Ana", "Di"]);
    world.started().finish(1);
}

#[test]
fn a_guest_who_is_away_between_matches_loses_its_place_and_comes_back_to_its_cup() {
    let mut world = World::playing(playlist(GameId::ALL, 60), lossy());
    world.finish(1);
    world.members[1].activity = Activity::Frozen;
    world.wait(seconds(30));
    assert_eq!(world.members[0].names(), ["Ana"]);
    world.members[1].activity = Activity::Drawing;
    world.wait(seconds(5));
    world.ready();
    assert_eq!(world.finish(2)[1].game, GameId::ALL[1]);
}

#[test]
fn only_a_guest_who_lacks_the_rules_of_the_next_game_is_turned_away() {
    let knowing = |game: GameId| {
        move |mut profile: Profile| {
            profile.overrides.rules = Some(KnownRules(vec![(game.name().into(), 1)]));
            profile
        }
    };
    let is_mismatch = |it: &NetError| matches!(it, NetError::VersionMismatch { .. });
    let is_refused =
        |client: &Client| client.heard(|it| matches!(it, Notice::Failed(why) if is_mismatch(why)));
    let mut world = World::hosting(molehole(60), 2);
    let refused = world.join_with(someone("Bo"), lossy(), knowing(GameId::Trial));
    assert!(is_refused(&world.members[refused]));
    assert!(world.members[0].heard(|it| matches!(it, Notice::Warning(why) if is_mismatch(why))));

    let guest = world.join_with(someone("Cy"), lossy(), knowing(GameId::MoleHole));
    let mut world = world.started();
    world.finish(1);
    world.ask(0, Request::Propose(yard(60)));
    world.wait(seconds(2));
    assert!(is_refused(&world.members[guest]));
    assert_eq!(world.members[0].phase(), Phase::Gathering);
}

#[test]
fn a_frozen_host_is_waited_for_and_a_dead_one_is_away() {
    for (frozen_s, is_admitted) in [(150, true), (310, false)] {
        let mut world = World::hosting(molehole(60), 2);
        world.members[0].activity = Activity::Frozen;
        let guest = world.approach(someone("Bo"), Some(lossy().into()), |it| it);
        world.wait(seconds(frozen_s));
        assert_eq!(
            world.members[guest].notices[0],
            Notice::Waiting(Awaited::Host)
        );
        assert_eq!(
            world.members[guest].failed(NetError::HostAway),
            !is_admitted
        );
        world.members[0].activity = Activity::Drawing;
        world.wait(seconds(2));
        assert_eq!(world.members[0].names().len(), 1 + usize::from(is_admitted));
    }
}

#[test]
fn chat_reaches_every_player_through_the_host() {
    let mut world = World::party(600, [lossy(), lossy()]);
    world.ask(2, Request::Chat(" hi\u{202e} ".into()));
    world.wait(seconds(2));
    for (index, client) in world.members.iter().enumerate() {
        let chat = Notice::Chat {
            slot: Some(Slot::THIRD),
            name: "Cy".into(),
            is_own: index == 2,
            text: "hi".into(),
        };
        assert_eq!(client.notices.last(), Some(&chat));
    }
}
