//! Pin's moves, Pom's mallet, and the score.

use super::Event::*;
use super::*;

#[test]
fn m4_a_key_moves_pin_in_the_same_frame_unless_he_is_up_there() {
    let mut scene = Scene::quiet();
    assert_eq!(scene.pin(key(7)), [Popped(PIN, hole(7))]);
    scene.wait(40);
    assert_eq!(scene.pin(key(7)), []);
    assert_eq!(
        scene.pin(key(3)),
        [Sank(PIN, hole(7)), Popped(PIN, hole(3))]
    );
}

#[test]
fn m4_a_held_key_counts_once() {
    let mut scene = Scene::quiet();
    let events: Vec<_> = (0..200).flat_map(|_| scene.pin(key(7))).collect();
    assert_eq!(events, [Popped(PIN, hole(7)), Sank(PIN, hole(7))]);
}

#[test]
fn m5_the_pace_of_whoever_is_pom_commits_pin() {
    for (pace, frames) in [(0, 42), (1, 37), (2, 32)] {
        let mut scene = Scene::quiet();
        scene.tuning.pace_first = pace;
        scene.tuning.pace_second = (pace + 1) % 3;
        scene.pin(key(1));
        scene.wait(frames - 2);
        assert_eq!(scene.pin(key(2)), []);
        assert_eq!(
            scene.wait(1),
            [(1, Sank(PIN, hole(1))), (1, Popped(PIN, hole(2)))]
        );
    }
}

#[test]
fn m5_only_a_key_in_the_last_eight_frames_is_kept_or_else_he_sinks() {
    let mut scene = Scene::quiet();
    scene.pin(key(1));
    scene.wait(27);
    scene.pin(key(2));
    assert_eq!(scene.clone().wait(60), [(70 - 28, Sank(PIN, hole(1)))]);
    scene.pin(key(3));
    let moved = |frame, to| [(frame, Sank(PIN, hole(1))), (frame, Popped(PIN, hole(to)))];
    assert_eq!(scene.clone().wait(9), moved(8, 3));
    scene.pin(key(4));
    scene.pin(key(1));
    assert_eq!(scene.wait(9), moved(6, 4));
}

#[test]
fn m5_a_key_late_in_a_daze_is_kept() {
    let mut scene = Scene::quiet();
    scene.pin(key(1));
    scene.strike(1);
    scene.wait(20);
    scene.pin(key(2));
    assert_eq!(scene.clone().wait(20), []);
    scene.pin(key(3));
    assert_eq!(scene.wait(20), [(8, Popped(PIN, hole(3)))]);
}

#[test]
fn m6_pin_surfaces_after_ninety_frames_down_dazed_or_not() {
    let mut scene = Scene::playing(Tuning::default(), 1);
    assert_eq!(scene.wait(90), [(90, Popped(PIN, Hole::CENTRE))]);
    scene.wait(40);
    scene.pin(key(9));
    scene.strike(9);
    assert_eq!(scene.wait(90), [(90, Popped(PIN, hole(9)))]);
}

#[test]
fn m7_the_mallet_covers_nine_tenths_of_any_move_in_six_frames_and_barely_overshoots() {
    for steps in (-254..=254).filter(|&steps| steps != 0) {
        let distance: i32 = steps * Point::POINTER_STEP;
        let start = -(steps / 2) * Point::POINTER_STEP;
        let point = |x| Point { x, y: -x };
        let mut scene = Scene::before_countdown(quiet(), 1);
        scene.rest_mallet_at(point(start));
        // The pointer is sent once: with none, the mallet keeps its target.
        let mut pointer = Some(point(start + distance));
        for frame in 1..40 {
            let pointer = pointer.take();
            scene.pom(Controls { pointer, ..REST });
            let position = scene.state.mallet.position;
            let percent = (position.x - start) * 100 / distance;
            assert_eq!(position, point(position.x));
            assert!(percent < 103 && (frame < 6 || percent >= 90), "{steps}");
            assert!(frame > 1 || percent < 50, "it has inertia");
        }
    }
}

#[test]
fn m8_the_blow_lands_six_frames_after_the_click_and_twenty_before_the_next() {
    let mut scene = Scene::quiet();
    assert_eq!(scene.pom(CLICK), [Swung]);
    assert_eq!(scene.wait(5), []);
    let missed = blow(5, Verdict::Miss, &[scored(POM, -1), scored(PIN, 1)]);
    assert_eq!(scene.pom(CLICK), missed);
    scene.wait(18);
    assert_eq!(scene.clone().pom(CLICK), []);
    scene.wait(1);
    assert_eq!(scene.pom(CLICK), [Swung]);
}

#[test]
fn m8_the_blow_reaches_four_tenths_of_a_spacing() {
    let reach = Point::SPACING * 4 / 10;
    for (x, hole, verdict) in [
        (reach, Some(Hole::CENTRE), Verdict::Hit),
        (reach + 1, None, Verdict::Miss),
    ] {
        let mut scene = Scene::quiet();
        scene.pin(key(5));
        let at = Point { x, y: 0 };
        let mole = hole.map(|_| PIN);
        assert_eq!(
            scene.strike_at(at)[1],
            Blow {
                hole,
                at,
                verdict,
                mole
            }
        );
    }
}

#[test]
fn m8_power_ups_come_before_pins_move_and_that_before_the_blow() {
    let mut scene = Scene::quiet();
    scene.give(Role::Pom, Power::Upgrade);
    scene.pom(CLICK);
    scene.wait(5);
    let first = vec![Used(POM, Power::Upgrade), Popped(PIN, hole(5))];
    let then = blow(5, Verdict::UpgradedHit, &[scored(POM, 2), scored(PIN, -2)]);
    assert_eq!(scene.step(POWER, key(5)), [first, then].concat());
}

#[test]
fn m9_a_hit_moves_a_point_to_pom_and_a_miss_moves_one_to_pin() {
    let mut scene = Scene::quiet();
    scene.pin(key(1));
    let missed = |number| blow(number, Verdict::Miss, &[scored(POM, -1), scored(PIN, 1)]);
    assert_eq!(scene.strike(2), missed(2));
    let hit = blow(1, Verdict::Hit, &[scored(POM, 1), scored(PIN, -1)]);
    assert_eq!(scene.strike(1), hit);
    let pin = scene.state.pin;
    assert_eq!((pin.up_in(), pin.daze_frames), (None, 30));
    assert_eq!(scene.strike(1), missed(1));
}

#[test]
fn m9_every_second_appearance_running_without_a_hit_pays() {
    let mut scene = Scene::quiet();
    let appear = |scene: &mut Scene| {
        scene.pin(key(1));
        let events = scene.wait(70).into_iter().map(|(_, event)| event);
        events.collect::<Vec<_>>()
    };
    let paid = [Sank(PIN, hole(1)), Dodged(hole(1)), scored(PIN, 1)];
    assert_eq!(appear(&mut scene), paid[..1]);
    assert_eq!(appear(&mut scene), paid);
    assert_eq!(appear(&mut scene), paid[..1]);
    scene.pin(key(1));
    scene.strike(1);
    scene.wait(30);
    assert_eq!(appear(&mut scene), paid[..1]);
    assert_eq!(appear(&mut scene), paid);
}
