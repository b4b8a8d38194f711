//! Spectators.

use super::*;

fn spectators(world: &World) -> u32 {
    world.members[0].report().spectators
}

#[test]
fn a_spectator_joins_a_cup_late_catches_up_and_ends_on_the_players_results() {
    let mut world = World::playing(playlist(GameId::ALL, 2400), lossy());
    world.finish(1);
    world.ready();
    world.wait(seconds(30));
    let spectator = world.watch(lossy());
    world.wait(seconds(2));
    assert!(world.members[0].frame() - world.members[spectator].frame() < 60);
    world.finish(2);
    world.ready();
    let results = world.finish(3);
    world.ask(0, Request::Leave);
    world.until(|world| world.members[spectator].phase() == Phase::Over);
    assert_eq!(world.members[spectator].party().results, results);
    assert_eq!(world.members[spectator].finished(), results[1..]);
    assert!(world.members[spectator].failed(NetError::HostLeft));
}

#[test]
fn crashed_spectators_never_stall_the_players_and_their_places_are_free_within_20_s() {
    let mut world = World::playing(molehole(1500), lossy());
    let audience = Vec::from_iter((0..9).map(|_| world.watch(lossy())));
    world.wait(seconds(1));
    assert_eq!(spectators(&world), 8);
    audience
        .into_iter()
        .for_each(|spectator| world.kill(spectator));
    world.wait(seconds(20));
    assert_eq!(spectators(&world), 0);
    world.finish(1);
    assert!(world.both(|client| client.report().stalled_frames == 0));
}

#[test]
fn watching_goes_on_after_the_host_or_the_spectator_was_away_for_20_s() {
    for absent in [0, 3] {
        let mut world = World::party(1800, [lossy(), lossy()]);
        let spectator = world.watch(lossy());
        world.wait(seconds(3));
        world.members[absent].activity = Activity::Frozen;
        world.wait(seconds(20));
        world.members[absent].activity = Activity::Drawing;
        let results = world.finish(1);
        world.wait(seconds(2));
        let spectator = &world.members[spectator];
        assert_eq!(
            (spectator.finished(), spectator.phase()),
            (results, Phase::Gathering)
        );
        assert_eq!(spectator.frontend.beginnings, 1);
    }
}
