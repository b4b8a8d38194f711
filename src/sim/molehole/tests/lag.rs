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

/// A party in whose countdown Pom's machine measured these lags, by slot, which count in full.
fn lagged_party(tuning: Tuning, lag_frames: [u32; 4]) -> Scene {
    let mut scene = Scene::party_to_come(Tuning {
        party_lag_percent: 100,
        ..tuning
    });
    scene.state.party.field.next_treat_frames = i32::MAX;
    count_down(&mut scene, lag_frames);
    scene
}

fn count_down(scene: &mut Scene, lag_frames: [u32; 4]) {
    while scene.state.phase() != Phase::Play {
        let inputs = Slot::ALL.map(|slot| {
            let seen = if slot == scene.state.pom() {
                lag_frames
            } else {
                [17; 4]
            };
            MoleHole::report_lag(&scene.state, Input::NEUTRAL, &seen)
        });
        MoleHole::step(
            &scene.tuning,
            &mut scene.state,
            &inputs,
            &mut Events::default(),
        );
    }
}

#[test]
fn m35_each_moles_commitment_grows_by_his_own_lag_to_whoever_has_the_gavel() {
    let mut scene = lagged_party(quiet_party(4), [2, 0, 6, 99]);
    scene.press(&[(PIN, key(1)), (THIRD, key(2)), (FOURTH, key(3))]);
    let sank = |frames, mole, number| (frames, Event::Sank(mole, hole(number)));
    assert_eq!(
        scene.wait(60),
        [sank(32, PIN, 1), sank(38, THIRD, 2), sank(52, FOURTH, 3)]
    );

    scene.state.clock_frames = 1;
    scene.wait(1);
    count_down(&mut scene, [4, 1, 9, 3]);
    assert_eq!(
        Slot::ALL.map(|slot| scene.state.lag_frames(slot)),
        [4, 0, 9, 3]
    );
}

#[test]
fn m35_only_the_tuned_share_of_a_lag_is_added() {
    let mut scene = lagged_party(quiet_party(3), [0, 12, 0, 0]);
    scene.tuning.party_lag_percent = 75;
    scene.pin(key(1));
    assert_eq!(scene.wait(60), [(32 + 9, Event::Sank(PIN, hole(1)))]);
}

#[test]
fn m35_a_treat_that_lands_after_pom_has_seen_the_mole_takes_its_usual_time() {
    for (lands_after, frames) in [(2, 6 + 39), (20, 20 + 39)] {
        let mut scene = lagged_party(quiet_party(3), [0, 6, 0, 0]);
        scene.lay(1, Treat::Medium);
        scene.state.spot_mut(hole(1)).coming_frames = 1 + lands_after;
        scene.pin(key(1));
        assert_eq!(scene.wait(70)[1], (frames, ate(PIN, 1, Treat::Medium, 2)));
    }
}

#[test]
fn m35_in_full_the_allowance_pays_as_much_for_treats_as_with_no_lag() {
    let points = |lag_treat_percent| {
        let tuning = Tuning {
            lag_treat_percent,
            lag_foresight_percent: 0,
            frenzy_frames: 0,
            ..quiet_party(3)
        };
        let mut scene = lagged_party(tuning, [0, 0, 12, 0]);
        for frame in 0..2300 {
            (1..=6).for_each(|number| scene.lay(number, Treat::Small));
            scene.press(&[(PIN, key(1 + frame % 3)), (THIRD, key(4 + frame % 3))]);
        }
        [PIN, THIRD].map(|mole| scene.state.player(mole).score)
    };
    let ([near, far], [_, unpaid]) = (points(100), points(0));
    assert!(
        (near - far).abs() <= 1 && unpaid < near - 15,
        "{near} {far} {unpaid}"
    );
}

#[test]
fn m35_pom_is_owed_for_hits_on_a_lagging_mole_alone() {
    let tuning = Tuning {
        lag_hit_percent: 100,
        ..quiet_party(3)
    };
    for (mole, points) in [(PIN, 3), (THIRD, 4)] {
        let mut scene = lagged_party(tuning, [0, 0, 12, 0]);
        scene.press(&[(mole, key(1))]);
        scene.strike(1);
        assert_eq!(scene.scores()[0], points);
    }
}
