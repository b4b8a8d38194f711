//! With three or more, a bot plays for whoever is away.

use super::*;

fn is_asked_for_input(world: &mut World, client: usize) -> bool {
    let before = world.members[client].frontend.asked.len();
    world.wait(seconds(1));
    world.members[client].frontend.asked.len() >= before + 55
}

#[test]
fn a_bot_takes_over_after_3_s_of_silence_and_gives_the_slot_back() {
    let mut world = World::party(1500, [lossy(), cut(6, 14), lossy()]);
    world.until(|world| !world.members[0].handovers().is_empty());
    let waited = world.now() - seconds(6);
    assert!((2900..3300).contains(&waited.as_millis()), "{waited:?}");
    world.wait(Duration::from_millis(300));
    assert!(is_asked_for_input(&mut world, 1));
    assert!(world.members[1].party().players[2].is_away);

    world.until(|world| world.now() >= seconds(16));
    assert!(is_asked_for_input(&mut world, 2));
    world.finish(1);
    assert!(world.all(|client| client.handovers() == [(2, true), (2, false)]));
    assert_eq!(world.members[2].frontend.beginnings, 1);
}

#[test]
fn a_shorter_silence_is_only_a_stall() {
    let mut world = World::party(600, [lossy(), cut(6, 8)]);
    world.finish(1);
    assert!(world.all(|client| client.handovers().is_empty()));
}

#[test]
fn a_leaver_is_replaced_at_once_and_is_gone_from_the_next_match() {
    let mut world = World::party(600, [lossy(), lossy(), lossy()]);
    world.ask(1, Request::Leave);
    world.finish(1);
    assert!(world.all(|client| client.handovers() == [(1, true)]));
    assert!(world.all(|client| client.report().stalled_frames == 0));
    assert!(world.all(|client| client.names() == ["Ana", "Cy", "Di"]));
    world.ready();
    assert_eq!(world.finish(2)[1].scores.len(), 3);
}

#[test]
fn a_sofa_of_two_is_replaced_and_comes_back_together() {
    let mut world = World::hosting(yard(900), 4);
    let sofa = vec![person(0, "Bo", Device::Keys), person(1, "Cy", BOT)];
    world.join_with(sofa, cut(4, 9), |it| it);
    let mut world = world.started();
    world.finish(1);
    assert_eq!(
        world.members[1].handovers(),
        [(1, true), (2, true), (1, false), (2, false)]
    );
}

#[test]
fn someone_who_comes_back_during_a_pause_finds_it_and_can_end_it() {
    let mut world = World::party(900, [lossy(), cut(5, 12)]);
    (0..2).for_each(|client| world.ask(client, Request::Pause));
    world.until(|world| world.now() >= seconds(15));
    assert!(world.all(|client| client.phase() == Phase::Paused));
    world.ask(2, Request::Resume);
    world.finish(1);
    assert_eq!(world.members[0].handovers(), [(2, true), (2, false)]);
}

#[test]
fn a_host_that_was_frozen_blames_nobody() {
    let mut world = World::party(600, [lossy(), lossy()]);
    world.members[0].activity = Activity::Frozen;
    world.wait(seconds(20));
    assert!(matches!(
        world.members[1].phase(),
        Phase::Interrupted { .. }
    ));
    world.members[0].activity = Activity::Drawing;
    world.finish(1);
    assert_eq!(world.members[0].handovers(), []);
}

#[test]
fn a_guest_that_is_out_of_step_is_reported_and_the_others_play_on() {
    let mut world = World::hosting(yard(600), 4);
    world.join("Bo", lossy());
    let faulty = world.join_with(someone("Cy"), lossy(), |it| Profile {
        fault: Some(200),
        ..it
    });
    let mut world = world.started();
    world.finish(1);
    let has_report = |it: &Notice| matches!(it, Notice::Desync { frame: 200, fields, report: Ok(_), .. } if fields.len() == 1);
    assert!(world.members[0].heard(has_report) && world.members[faulty].heard(has_report));
    assert_eq!(world.members[faulty].phase(), Phase::Over);
    assert_eq!(world.members[1].handovers(), [(2, true)]);
}

#[test]
fn a_pause_ends_when_only_bots_are_left() {
    let mut world =
        World::hosting_with(Party::new(yard(300), vec![person(0, "", BOT)], 3), |it| it);
    let guests = ["Bo", "Cy"].map(|name| world.join(name, lossy()));
    let mut world = world.started();
    for request in [Request::Pause, Request::Leave] {
        guests
            .iter()
            .for_each(|&guest| world.ask(guest, request.clone()));
        world.wait(seconds(2));
        assert_eq!(
            world.members[0].phase() == Phase::Paused,
            request == Request::Pause
        );
    }
    world.finish(1);
}
