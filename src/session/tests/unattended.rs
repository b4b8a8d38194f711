//! A machine whose screen isn't drawn.

use super::*;

#[test]
fn a_hidden_host_or_guest_stalls_nobody_in_a_party() {
    for hidden in [0, 1] {
        let mut world = World::party(900, [lossy(), lossy()]);
        world.members[hidden].activity = Activity::Hidden;
        world.wait(seconds(8));
        world.members[hidden].activity = Activity::Drawing;
        world.finish(1);
        assert!(world.all(|client| client.report().stalled_frames == 0));
        assert_eq!(world.members[hidden].frontend.jumps, 1);
        assert!(world.members[hidden].frontend.asked.len() < 500);
    }
}

#[test]
fn a_duel_waits_for_a_hidden_player() {
    let mut world = World::playing(molehole(600), lossy());
    world.members[1].activity = Activity::Hidden;
    world.wait(seconds(20));
    assert!(matches!(
        world.members[0].phase(),
        Phase::Interrupted { .. }
    ));
    assert!(world.members[0].frame() < 60);
    world.members[1].activity = Activity::Drawing;
    world.finish(1);
}

#[test]
fn a_thread_serves_a_session_that_nobody_polls() {
    let mut world = World::hosting(yard(60), 2);
    let [hosts, guests] = simulated_link(&SimulatedPath::default(), 1);
    let guest = world.approach(someone("Bo"), None, |it| it);
    world.network.link(guest, [hosts, guests]);
    let [mut host, mut guest] = [0, guest]
        .map(|it| world.members[it].session.take().unwrap())
        .map(ServedSession::new);
    host.serve_in_background();
    let deadline = crate::platform::now() + seconds(60);
    while guest.status().party.is_none() {
        assert!(crate::platform::now() < deadline);
        guest.poll(crate::platform::now(), &mut NoFrontend);
    }
    assert_eq!(host.status().party.as_ref().unwrap().players.len(), 1);
    host.poll(crate::platform::now(), &mut NoFrontend);
    assert_eq!(
        host.next_notice(),
        Some(Notice::Arrived { name: "Bo".into() })
    );
}
