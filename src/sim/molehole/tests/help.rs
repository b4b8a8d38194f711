//! The helping hand, in every format.

use super::Event::*;
use super::*;

/// A duel, a classic and two parties, with this help for the first Pom and the first mole.
fn scenes(help_first: i32, help_second: i32) -> [Scene; 4] {
    let helped = |tuning| Tuning {
        help_first,
        help_second,
        ..tuning
    };
    [
        Scene::playing(helped(quiet()), 1),
        Scene::playing(
            helped(Tuning {
                format: 1,
                ..quiet()
            }),
            1,
        ),
        Scene::party(helped(quiet_party(2))),
        Scene::party(helped(quiet_party(4))),
    ]
}

#[test]
fn p5_each_step_of_help_gives_the_gavel_more_time_and_gives_it_nobody_else() {
    let commitments = |pom, pin| {
        scenes(pom, pin).map(|mut scene| {
            scene.pin(key(1));
            scene.state.pin(PIN).held_frames()
        })
    };
    for help in 1..=3 {
        let (less, more) = (commitments(help - 1, 0), commitments(help, 0));
        assert!(
            less.iter().zip(more).all(|(&less, more)| less < more),
            "{help}"
        );
    }
    assert_eq!(commitments(0, 3), commitments(0, 0));
}

#[test]
fn p5_a_helped_gavel_reaches_further_and_strikes_the_nearest_hole() {
    for (help, percent, struck) in [
        (0, 45, None),
        (1, 45, Some(5)),
        (3, 45, Some(5)),
        (3, 55, Some(6)),
        (3, 165, Some(6)),
        (2, 165, None),
    ] {
        for mut scene in scenes(help, 3) {
            let x = Point::SPACING * percent / 100;
            let Blow { hole, .. } = scene.strike_at(Point { x, y: 0 })[1] else {
                panic!("no blow");
            };
            assert_eq!(hole.map(Hole::number), struck);
        }
    }
}

#[test]
fn p5_a_hard_hat_takes_one_blow_and_comes_back_sooner_with_more_help() {
    for help in 1..=3 {
        for mut scene in scenes(0, help) {
            scene.pin(key(1));
            assert_eq!(scene.strike(1), blow(1, Verdict::Hat, &[]));
            assert_eq!(scene.clone().strike(1)[..2], blow(1, Verdict::Hit, &[]));
            let high = Tuning {
                help_second: 3,
                ..scene.tuning
            };
            let frames = high.hat_frames(PIN) * 3 / help;
            assert_eq!(scene.wait(frames).last(), Some(&(frames, HatBack(PIN))));
        }
    }
}

#[test]
fn p5_the_hat_is_worn_as_a_mole_and_help_adds_no_points() {
    let mut scene = Scene::party(Tuning {
        help_first: 3,
        help_third: 1,
        ..quiet_party(3)
    });
    let hats = |scene: &Scene| [POM, PIN, THIRD].map(|slot| scene.state.has_hat(slot));
    assert_eq!(hats(&scene), [false, false, true]);
    scene.wait(2400);
    assert_eq!(hats(&scene), [true, false, true]);
    scene.wait(6000);
    assert_eq!(MoleHole::ranks(&scene.state).unwrap(), [1, 1, 1]);
}
