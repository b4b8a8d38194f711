//! Making up for lag.

use super::*;

/// A round in whose countdown Pom and Pin reported these lags.
fn lagged(tuning: Tuning, pom_frames: u32, pin_frames: u32) -> Scene {
    let mut scene = Scene::before_countdown(tuning, 1);
    while scene.state.phase() == Phase::Countdown {
        let [pom, pin] = [pom_frames, pin_frames].map(|frames| {
            Controls::decode(MoleHole::report_lag(
                &scene.state,
                Input::NEUTRAL,
                &[0, frames],
            ))
        });
        scene.step(pom, pin);
    }
    scene
}

fn times(scene: &Scene) -> (i32, i32) {
    (
        scene.state.pin.commitment_frames,
        scene.state.pin.sink_frames,
    )
}

#[test]
fn m22_both_times_grow_by_poms_lag_which_is_clamped() {
    for (reported, added) in [(0, 0), (6, 6), (u32::MAX, 20)] {
        let mut scene = lagged(quiet(), reported, 11);
        scene.pin(key(1));
        assert_eq!(times(&scene), (37 + added, 70 + added));
        assert_eq!(scene.wait(100), [(70 + added, Event::Sank(PIN, hole(1)))]);
    }
}

#[test]
fn m22_the_figure_travels_only_in_a_countdown_and_each_round_has_its_own() {
    let mut scene = lagged(quiet(), 6, 0);
    let input = CLICK.encode();
    assert_eq!(MoleHole::report_lag(&scene.state, input, &[0, 9]), input);
    let lag_frames = 9;
    scene.pom(Controls { lag_frames, ..REST });
    assert_eq!(scene.state.lag.frames, 6);
    scene.state.clock_frames = 1;
    scene.wait(500);
    assert_eq!((scene.state.round, scene.state.lag.frames), (2, 0));
}

#[test]
fn m22_a_move_that_pom_could_foresee_is_made_up_for_less() {
    for (early_frames, added) in [(0, 6), (1, 5), (4, 2), (8, 2)] {
        let mut scene = lagged(quiet(), 6, 0);
        scene.pin(key(1));
        scene.wait(42 - early_frames);
        scene.pin(key(2));
        scene.wait(early_frames);
        assert_eq!(scene.state.pin.up_in(), Some(hole(2)));
        assert_eq!(times(&scene), (37 + added, 70 + added));
    }
}

#[test]
fn m22_in_full_the_allowance_pays_as_much_for_dodging_as_with_no_lag() {
    let tuning = Tuning {
        lag_dodge_percent: 100,
        lag_foresight_percent: 0,
        ..quiet()
    };
    let [near, far] = [0, 12].map(|lag_frames| {
        let mut scene = lagged(tuning, lag_frames, 0);
        for frame in 0..5000 {
            scene.pin(key(1 + frame % 9));
        }
        scene.scores()[PIN.index()]
    });
    assert!(near > 60 && (near - far).abs() <= 2, "{near} {far}");
}
