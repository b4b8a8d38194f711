//! Inputs, delays and clocks on bad lines.

use super::*;

#[test]
fn on_wretched_lines_all_confirm_the_plain_run_of_all_they_pressed() {
    let wretched = Conditions {
        burst_percent: 2.0,
        duplicate_percent: 10.0,
        reorder_percent: 10.0,
        cuts: vec![seconds(12)..seconds(14)],
        ..Conditions::new(200, 50, 15.0)
    };
    for guests in [1, 3] {
        let mut world = World::party(900, vec![wretched.clone(); guests]);
        world.finish(1);
        let confirmed = &world.members[0].frontend.confirmed;
        assert_eq!(confirmed.len(), 900);
        let mut plain = world.members[0].session().log().unwrap().setup().start();
        for (inputs, checksum) in confirmed {
            plain.step_slots(inputs);
            assert_eq!(plain.checksum(), *checksum);
        }
        for (slot, client) in world.members.iter().enumerate() {
            assert_eq!(&client.frontend.confirmed, confirmed);
            assert!(client.report().rollbacks > 100);
            let used = confirmed.iter().map(|(inputs, _)| inputs[slot]);
            let used = Vec::from_iter(used.skip(client.report().input_delay as usize));
            assert_eq!(used, client.frontend.asked[..used.len()]);
        }
    }
}

#[test]
fn the_input_delay_follows_the_round_trip() {
    for (rtt_ms, delay) in [(0, 0), (100, 1), (200, 2), (300, 3)] {
        let world = World::playing(yard(100), Conditions::new(rtt_ms, 5, 0.0));
        assert!(
            world.both(|client| client.report().input_delay == delay),
            "{rtt_ms}"
        );
    }
}

#[test]
fn members_stay_level_with_no_stall_despite_slow_drawing_or_a_wrong_clock() {
    let position = |client: &Client| {
        let scene = client.session().scene().unwrap();
        scene.predicted.frame() as f32 + scene.blend
    };
    for (guests, poll_ms, clock_rate) in [
        (1, 50, 1.0),
        (1, 16, 1.01),
        (1, 16, 0.99),
        (1, 50, 1.01),
        (3, 50, 1.01),
    ] {
        let mut world = World::hosting(yard(2400), 4);
        for _ in 0..guests {
            world.join("", Conditions::new(100, 10, 5.0));
        }
        world.members[1].poll_interval = Duration::from_millis(poll_ms);
        world.members[1].clock_rate = clock_rate;
        let mut world = world.started();
        while world.all(|client| client.frame() < 2350) {
            if world.tick() == 1 {
                let gap = position(&world.members[0]) - position(&world.members[1]);
                assert!(
                    gap.abs() < 3.0,
                    "{gap} frames apart at {poll_ms} ms and {clock_rate}"
                );
            }
        }
        assert!(world.all(|client| client.report().stalled_frames == 0));
    }
}

#[test]
fn nobody_runs_ahead_of_a_far_guest_who_hears_of_the_match_late() {
    for guests in [1, 3] {
        // In some of these, a message that begins the match is lost and comes 0.4 s late.
        for loss_percent in 5..15 {
            let line = Conditions::new(200, 20, loss_percent.into());
            let mut world = World::party(120, vec![line; guests]);
            let frames = Vec::from_iter(world.members.iter().map(Client::frame));
            assert!(frames.iter().all(|&frame| frame < 10), "{frames:?}");
            world.finish(1);
            assert!(world.all(|client| client.report().stalled_frames == 0));
        }
    }
}
