//! A night through real sessions: online, and across crashes (N5).

use std::sync::Arc;

use super::*;
use crate::net::{Need, PeerId, Room, RoomEvent};
use crate::platform::{Folder, MemoryFolder};
use crate::replay::{Library, PlaylistKind, Verdict};

fn short_night() -> Playlist {
    let terms = Terms {
        minutes: 10,
        ..Terms::default()
    };
    Playlist::night(terms, |game| Setup::new(game, 0)).with_frame_limit(Some(90))
}

fn ended(client: &Client) -> Vec<&Night> {
    Vec::from_iter(client.notices.iter().filter_map(|notice| match notice {
        Notice::NightEnded(night) => Some(&**night),
        _ => None,
    }))
}

fn tickets(party: &Party) -> Vec<(String, u16)> {
    party.night_table().unwrap().lines
}

fn online() -> World {
    let mut world = World::hosting(short_night(), 4);
    world.join("Bo", lossy());
    world.join("Cy", lossy());
    world
}

fn play_one(world: &mut World) {
    let count = world.members[0].finished().len();
    world.ready();
    world.finish(count + 1);
}

#[test]
fn guests_and_a_spectator_all_end_on_the_hosts_table() {
    let mut world = online();
    world.watch(lossy());
    while ended(&world.members[0]).is_empty() {
        play_one(&mut world);
    }
    world.ask(0, Request::Leave);
    world.wait(seconds(3));
    let hosts = ended(&world.members[0]);
    assert_eq!((hosts.len(), hosts[0].played.len()), (1, 6));
    for client in &world.members {
        assert_eq!(ended(client), hosts);
    }
    assert!(RejoinTicket::latest(&*world.members[0].home).is_none());
}

#[test]
fn a_night_goes_on_while_a_guest_is_gone_and_their_tickets_wait_for_them() {
    let mut world = online();
    play_one(&mut world);
    let before = tickets(world.members[0].party());
    world.ask(1, Request::Leave);
    world.wait(seconds(2));
    play_one(&mut world);
    let again = world.join("Bo", lossy());
    let party = world.members[again].party();
    assert_eq!((party.leg, party.players.len()), (2, 3));
    assert_eq!((tickets(party).len(), &tickets(party)[1]), (3, &before[1]));
    assert!(party.players[1].is_here);
}

#[test]
fn a_host_who_crashes_comes_back_to_the_same_night() {
    let mut world = online();
    play_one(&mut world);
    let before = world.members[0].party().night.clone();
    assert!(world.rejoin(0, |it| it));
    world.until(|world| world.members[0].party().players.len() == 3);
    assert_eq!(world.members[0].party().night, before);
}

#[test]
fn a_night_outlasts_its_room_whether_the_host_leaves_or_its_ticket_expires() {
    for leaves in [true, false] {
        let mut world = online();
        play_one(&mut world);
        let before = tickets(world.members[0].party());
        if leaves {
            world.ask(0, Request::Leave);
        }
        world.kill(0);
        let home = world.members[0].home.clone();
        let name = home.list().unwrap().remove(0);
        let mut file: serde_json::Value =
            serde_json::from_slice(&home.read(&name, usize::MAX).unwrap()).unwrap();
        file["saved_unix_seconds"] = 5.into();
        home.write(&name, file.to_string().as_bytes()).unwrap();

        assert!(RejoinTicket::latest(&*home).unwrap().room_key().is_none());
        assert!(world.rejoin(0, |it| it));
        let party = world.members[0].party();
        assert_eq!((party.players.len(), tickets(party)), (1, before));
    }
}

#[test]
fn a_host_who_crashes_again_before_its_room_answers_still_has_the_way_back() {
    struct Silent;
    impl Room for Silent {
        fn poll(&mut self, _: Duration) -> Option<RoomEvent> {
            None
        }

        fn redial(&mut self, _: PeerId, _: Need) {}
    }

    let mut world = online();
    play_one(&mut world);
    world.kill(0);
    let home = world.members[0].home.clone();
    let profile = Profile {
        tickets: Some(home.clone()),
        ..Profile::default()
    };
    let silent = |_: &_| Box::new(Silent) as Box<dyn Room>;
    let mut session = Session::rejoin(RejoinTicket::latest(&*home).unwrap(), silent, profile);
    (0..30).for_each(|tenth| session.poll(Duration::from_millis(100 * tenth), &mut NoFrontend));
    session.wait_for_files();
    assert!(
        RejoinTicket::latest(&*as_it_is(&home))
            .unwrap()
            .room_key()
            .is_some()
    );
}

#[test]
fn a_spectator_who_comes_during_the_finale_sees_the_night_end() {
    let mut world = online();
    while !world.members[0].party().night.as_ref().unwrap().is_finale {
        play_one(&mut world);
    }
    world.ready();
    world.until(|world| matches!(world.members[0].phase(), Phase::Playing { .. }));
    world.watch(lossy());
    world.until(|world| world.all(|client| ended(client).len() == 1));
}

#[test]
fn a_night_that_is_kept_follows_a_persons_new_name() {
    let mut world = online();
    play_one(&mut world);
    let old = world.members[0].party().players[0].person.name.clone();
    world.ask(0, Request::Leave);
    world.kill(0);
    RejoinTicket::rename(&*world.members[0].home, &old, "Pam").unwrap();
    assert!(world.rejoin(0, |it| it));
    let party = world.members[0].party();
    assert_eq!(
        [&party.players[0].person.name, &tickets(party)[0].0],
        ["Pam"; 2]
    );
}

#[test]
fn a_fifth_joins_at_the_hosts_machine_only_while_there_is_no_guest() {
    let mut world = World::hosting(short_night(), 4);
    let seat = |world: &mut World, id| world.ask(0, Request::Seat(person(id, "", Device::Pad)));
    let count = |world: &World| world.members[0].party().everyone().count();
    let guest = world.join("Bo", lossy());
    (1..5).for_each(|id| seat(&mut world, id));
    assert_eq!(count(&world), 4);
    world.ask(guest, Request::Leave);
    world.wait(seconds(2));
    (1..12).for_each(|id| seat(&mut world, id));
    assert_eq!(count(&world), MAX_PEOPLE);
    let late = world.join("Cy", lossy());
    assert!(
        world.members[late].heard(|it| matches!(it, Notice::Failed(NetError::RoomFull { .. })))
    );
    world.ask(0, Request::Propose(yard(60)));
    assert!(world.members[0].party().night.is_some());
}

#[test]
fn a_guest_finds_no_place_among_five_even_if_two_are_bots() {
    let mut world = World::hosting(short_night(), 4);
    for (id, device) in (1..).zip([BOT, BOT, Device::Pad, Device::Pad]) {
        world.ask(0, Request::Seat(person(id, "", device)));
    }
    let late = world.join("Bo", lossy());
    assert!(
        world.members[late].heard(|it| matches!(it, Notice::Failed(NetError::RoomFull { .. })))
    );
}

/// A copy of a folder as a crash would leave it: nothing that a session does as it ends is in it.
fn as_it_is(folder: &MemoryFolder) -> Arc<MemoryFolder> {
    let copy = MemoryFolder::default();
    for name in folder.list().unwrap() {
        let bytes = folder.read(&name, usize::MAX).unwrap();
        copy.write(&name, &bytes).unwrap();
    }
    Arc::new(copy)
}

/// Polls once, and gives how many matches finished and whether the night did.
fn step(session: &mut Session, tenth: u64) -> (usize, bool) {
    session.poll(Duration::from_millis(100 * tenth), &mut NoFrontend);
    let notices = Vec::from_iter(std::iter::from_fn(|| session.next_notice()));
    let is_over = (notices.iter()).any(|it| matches!(it, Notice::NightEnded(_)));
    let finished = notices
        .iter()
        .filter(|it| matches!(it, Notice::Finished(_)));
    session.request(Request::Ready(!is_over));
    (finished.count(), is_over)
}

#[test]
fn n5_a_crash_at_any_moment_loses_at_most_the_match_in_hand_and_the_replay_ends_whole() {
    let profile = |home: &Arc<MemoryFolder>| Profile {
        recording: Recording::Among(home.clone()),
        tickets: Some(home.clone()),
        ..Profile::default()
    };
    let (home, people) = (Arc::default(), (0..6).map(|id| Person::new(id, BOT)));
    let party = Party::new(short_night(), people.collect(), 4);
    let mut session = Session::local(party, profile(&home));
    let (mut played, mut crashes) = (0, Vec::new());
    for tenth in 0.. {
        let (finished, is_over) = step(&mut session, tenth);
        played += finished;
        if played > 0 && (finished > 0 || tenth % 7 == 0) {
            crashes.push((as_it_is(&home), played));
        }
        if is_over {
            break;
        }
    }
    assert!(crashes.len() > 2 * played);
    for (home, before) in crashes {
        let ticket = RejoinTicket::latest(&*home).unwrap();
        let mut session = Session::rejoin(ticket, |_| unreachable!(), profile(&home));
        let mut after = 0;
        (0..).find(|&tenth| {
            let (finished, is_over) = step(&mut session, tenth);
            after += finished;
            is_over
        });
        assert_eq!(before + after, played);
        session.request(Request::Leave);
        drop(session);

        let library = Library::new(home.clone());
        let [entry] = &library.list().unwrap()[..] else {
            panic!("{:?}", home.list());
        };
        let (replay, overview) = (library.load(&entry.name).unwrap(), entry.contents.clone());
        assert!(!replay.is_truncated() && replay.verify().all(|it| it.is_ok()));
        let overview = overview.unwrap();
        assert_eq!(overview.playlist_kind(), PlaylistKind::Night);
        assert_ne!(overview.verdict(), Verdict::Abandoned);
        assert!(RejoinTicket::latest(&*home).is_none());
    }
}

#[test]
fn the_host_can_end_a_night_between_two_matches() {
    let mut world = online();
    world.ask(0, Request::EndNight);
    play_one(&mut world);
    world.ask(1, Request::EndNight);
    world.wait(seconds(1));
    assert!(ended(&world.members[0]).is_empty());
    world.ask(0, Request::EndNight);
    world.until(|world| world.all(|client| ended(client).len() == 1));
    assert_eq!(ended(&world.members[2])[0].played.len(), 1);
}
