//! Coming back after a crash, with the ticket that a session keeps.

use std::sync::Arc;

use super::slow_folder::SlowFolder;
use super::*;
use crate::platform::{Folder, MemoryFolder};
use crate::replay::Replay;

/// Ana and `guests` others, who each record among their own replays.
fn recording(frames: u32, guests: usize) -> (World, Vec<Arc<MemoryFolder>>) {
    let folders = Vec::from_iter((0..=guests).map(|_| Arc::<MemoryFolder>::default()));
    let party = Party::new(yard(frames), someone("Ana"), 4);
    let mut world = World::hosting_with(party, recorded_in(&folders[0]));
    for folder in &folders[1..] {
        world.join_with(someone(""), lossy(), recorded_in(folder));
    }
    (world.started(), folders)
}

fn recorded_in(folder: &Arc<MemoryFolder>) -> impl FnOnce(Profile) -> Profile + use<> {
    let recording = Recording::Among(folder.clone());
    |profile| Profile {
        recording,
        ..profile
    }
}

/// Kills a member once its ticket names its replay, which a thread of its own is writing.
fn crash(world: &mut World, member: usize) {
    world.wait(seconds(3));
    world.members[member].session().wait_for_files();
    world.wait(seconds(1));
    world.kill(member);
}

fn own_slots(client: &Client) -> Vec<Vec<Slot>> {
    let starts = client.notices.iter().filter_map(|notice| match notice {
        Notice::Started { own, .. } => Some(own.unwrap().to_vec()),
        _ => None,
    });
    starts.collect()
}

#[test]
fn any_member_is_back_in_the_same_slot_and_its_replay_is_whole() {
    for (guests, crashed) in [(1, 0), (1, 1), (3, 0), (3, 2)] {
        let (mut world, folders) = recording(900, guests);
        crash(&mut world, crashed);
        world.wait(seconds(5));
        let survivor = usize::from(crashed == 0);
        let seen = world.members[survivor].frontend.confirmed.clone();
        assert!(world.rejoin(crashed, recorded_in(&folders[crashed])));
        world.wait(seconds(4));
        let asked = world.members[crashed].frontend.asked.len();
        assert_eq!(world.finish(1)[0].frames, 900);
        assert!(world.members[crashed].frontend.asked.len() > asked + 60);
        assert_eq!(
            own_slots(&world.members[crashed]),
            [[Slot::ALL[crashed]]; 2]
        );

        let log = world.members[0].session().log().unwrap().clone();
        assert!(
            seen.iter()
                .zip(log.inputs_from(0))
                .all(|((seen, _), logged)| *seen == logged)
        );
        drop(world);
        for folder in folders {
            let [name] = &folder.list().unwrap()[..] else {
                panic!("{:?}", folder.list());
            };
            assert_eq!(
                Replay::load(&*folder, name).unwrap().logs(),
                std::slice::from_ref(&log)
            );
        }
    }
}

#[test]
fn a_crash_just_after_the_replay_was_begun_leaves_one_file() {
    let (mut world, folders) = recording(300, 1);
    world.until(|world| {
        world.members[0].session().wait_for_files();
        !folders[0].list().unwrap().is_empty()
    });
    world.wait(Duration::from_millis(20));
    world.kill(0);
    assert!(world.rejoin(0, recorded_in(&folders[0])));
    world.finish(1);
    drop(world);
    assert_eq!(folders[0].list().unwrap().len(), 1);
}

#[test]
fn a_host_that_crashes_in_the_instant_when_a_match_starts_takes_it_up() {
    for first_to_hear in [0, 1] {
        let disk = Arc::<SlowFolder>::default();
        let party = Party::new(yard(300), someone("Ana"), 4);
        let mut world = World::hosting_with(party, |profile| Profile {
            tickets: Some(disk.clone()),
            ..profile
        });
        world.join("Bo", lossy());
        world.join("Cy", lossy());
        world.ready();
        let is_start = |notice: &Notice| matches!(notice, Notice::Started { .. });
        world.until(|world| world.members[first_to_hear].heard(is_start));
        // A session that is dropped finishes its writing, which one that crashes doesn't.
        for name in disk.list().unwrap() {
            let bytes = disk.read(&name, usize::MAX).unwrap();
            world.members[0].home.write(&name, &bytes).unwrap();
        }
        assert!(world.rejoin(0, |it| it));
        assert_eq!(world.finish(1)[0].frames, 300);
        assert!(world.all(|client| !client.heard(|it| matches!(it, Notice::Abandoned(_)))));
    }
}

#[test]
fn a_guest_who_is_back_after_the_end_gets_the_result_and_the_rest_of_the_replay() {
    let (mut world, folders) = recording(600, 2);
    crash(&mut world, 2);
    let results = world.finish(1);
    assert!(world.rejoin(2, recorded_in(&folders[2])));
    assert_eq!(world.finish(1), results);
    assert_eq!(world.members[2].party().players.len(), 3);
    drop(world);
    let replay = Replay::load(&*folders[2], &folders[2].list().unwrap()[0]).unwrap();
    assert_eq!(
        Vec::from_iter(replay.logs().iter().map(|log| log.frames())),
        [600]
    );
}

#[test]
fn a_host_that_restarts_between_matches_keeps_its_party_and_its_cup() {
    let mut world = World::playing(playlist(GameId::ALL, 60), lossy());
    world.finish(1);
    world.kill(0);
    world.wait(seconds(100));
    assert!(world.rejoin(0, |it| it));
    world.wait(seconds(4));
    world.ready();
    assert_eq!(world.finish(2)[1].game, GameId::ALL[1]);
    assert!(world.both(|client| client.party().results.len() == 2));
}

#[test]
fn a_host_whose_guest_has_gone_too_goes_on_from_its_replay_with_a_bot() {
    let (mut world, folders) = recording(900, 2);
    crash(&mut world, 0);
    (1..3).for_each(|guest| world.kill(guest));
    assert!(world.rejoin(0, recorded_in(&folders[0])));
    world.until(|world| world.members[0].phase() != Phase::Connecting);
    assert!(world.members[0].frame() >= 180);
    world.finish(1);
    assert_eq!(world.members[0].handovers(), [(1, true), (2, true)]);
}

#[test]
fn nobody_else_can_take_a_crashed_players_slot() {
    let mut world = World::party(1200, [lossy(), lossy(), lossy()]);
    world.kill(1);
    world.wait(seconds(5));
    let stranger = world.join("Bo", lossy());
    assert!(
        world.members[stranger].heard(|it| matches!(it, Notice::Failed(NetError::RoomFull { .. })))
    );
    assert!(world.rejoin(1, |it| it));
    world.finish(1);
    assert_eq!(world.members[0].handovers(), [(1, true), (1, false)]);
}

#[test]
fn leaving_on_purpose_leaves_a_way_back_only_by_the_code_and_only_to_a_partys_match() {
    let tickets = |world: &World, member: usize| {
        let home = &*world.members[member].home;
        (
            RejoinTicket::latest(home).is_some(),
            RejoinTicket::for_room(home, |_| true).is_some(),
        )
    };
    let mut world = World::party(900, [lossy(), lossy(), lossy()]);
    world.ask(1, Request::Leave);
    world.kill(2);
    world.finish(1);
    (0..4)
        .step_by(3)
        .for_each(|member| world.ask(member, Request::Leave));
    world.wait(seconds(2));
    let found = [0, 1, 2, 3].map(|member| tickets(&world, member));
    assert_eq!(
        found,
        [(false, false), (false, true), (true, true), (false, false)]
    );
}

#[test]
fn a_ticket_that_is_damaged_expired_or_of_a_later_version_leads_nowhere() {
    let mut world = World::party(900, [lossy(), lossy()]);
    world.kill(0);
    let home = &world.members[0].home;
    let name = home.list().unwrap().remove(0);
    let sound: serde_json::Value =
        serde_json::from_slice(&home.read(&name, usize::MAX).unwrap()).unwrap();
    let is_found_with = |pointer: &str, value: u64| {
        let mut changed = sound.clone();
        *changed.pointer_mut(pointer).unwrap() = value.into();
        home.write(&name, changed.to_string().as_bytes()).unwrap();
        RejoinTicket::latest(&**home).is_some()
    };
    assert!(is_found_with("/version", 1));
    assert!(!is_found_with("/place/host/roster/party/capacity", 9));
    assert!(!is_found_with(
        "/place/host/running/setup/rules_version",
        99
    ));
    assert!(!is_found_with("/place/host/roster/known/0/member", 0));
    assert!(!is_found_with("/version", 2));
    assert_eq!(home.list().unwrap().len(), 1);
    assert!(!is_found_with("/saved_unix_seconds", 5));
    assert_eq!(home.list().unwrap().len(), 0);
}

#[test]
fn a_host_that_restarts_twice_in_a_row_still_waits_for_what_its_guests_hold() {
    let mut world = World::party(600, [lossy(), lossy()]);
    world.wait(seconds(4));
    let seen = world.members[1].frontend.confirmed.clone();
    for lifetime_ms in [100, 100, 3000] {
        assert!(world.rejoin(0, |it| it));
        world.wait(Duration::from_millis(lifetime_ms));
    }
    world.finish(1);
    assert_eq!(world.members[1].frontend.beginnings, 1);
    let log = world.members[0].session().log().unwrap();
    assert!((seen.iter().zip(log.inputs_from(0))).all(|((seen, _), logged)| *seen == logged));
}

#[test]
fn a_crash_at_any_moment_of_the_end_loses_nobody_the_result() {
    for (crashed, frame) in [0, 1]
        .into_iter()
        .flat_map(|it| (108..120).map(move |frame| (it, frame)))
    {
        let mut world = World::playing(molehole(120), lossy());
        world.until(|world| world.members[crashed].frame() >= frame);
        world.wait(Duration::from_millis(80));
        if !world.members[crashed].has_finished() {
            world.kill(crashed);
            world.wait(seconds(2));
            assert!(world.rejoin(crashed, |it| it));
        }
        assert_eq!(world.finish(1)[0].frames, 120);
    }
}

#[test]
fn a_forfeit_during_the_hosts_restart_stands() {
    let mut world = World::playing(molehole(9000), lossy());
    world.kill(0);
    world.wait(seconds(5));
    world.ask(1, Request::Forfeit);
    world.wait(seconds(5));
    assert!(world.rejoin(0, |it| it));
    assert_eq!(world.finish(1)[0].winner(), Some(Slot::FIRST));
    assert!(world.now() < seconds(20));
}

#[test]
fn guests_wait_on_for_a_host_that_is_back_late_and_waits_for_another() {
    let mut world = World::party(300, [lossy(), lossy()]);
    (0..3).step_by(2).for_each(|member| world.kill(member));
    world.wait(seconds(52));
    assert!(world.rejoin(0, |it| it));
    assert_eq!(world.finish(1), world.members[1].finished());
}
