//! Mystery boxes, hands and draws.

use bytemuck::Zeroable;

use super::Event::*;
use super::*;
use crate::sim::Rng;

/// Puts a box under `role`, with a free hand, and has them take it.
fn draw(scene: &mut Scene, role: Role) -> Power {
    scene.put_box(5);
    scene.state.player_mut(scene.slot(role)).hand.held.take();
    scene.state.clock_frames = 100;
    scene.state.pin.frames = 0;
    scene.state.mystery_box.next_in_frames = 100;
    scene.pin(key(5));
    match scene.step(
        if role == Role::Pom { POWER } else { REST },
        if role == Role::Pin { POWER } else { REST },
    )[..]
    {
        [BoxTaken { power, .. }] => power,
        ref other => panic!("{other:?}"),
    }
}

#[test]
fn m10_boxes_come_every_six_to_ten_seconds_for_five_and_never_twice_in_one_hole() {
    let tuning = Tuning {
        round_frames: 36_000,
        ..Tuning::default()
    };
    let mut timeline = Scene::playing(tuning, 4).wait(35_000);
    timeline.retain(|(_, event)| matches!(event, BoxAppeared(_) | BoxVanished(_)));
    let (mut last, mut seen) = ((0, None), Holes::NONE);
    for pair in timeline.chunks_exact(2) {
        let (frame, BoxAppeared(hole)) = pair[0] else {
            panic!("{pair:?}");
        };
        assert_eq!(pair[1], (frame + 300, BoxVanished(hole)));
        assert!((360..=600).contains(&(frame - last.0)));
        assert_ne!(Some(hole), last.1);
        last = (frame, Some(hole));
        seen.insert(hole);
    }
    assert_eq!(seen.count(), 9);
}

#[test]
fn m10_no_player_can_see_what_the_next_box_holds_or_when_it_comes() {
    for viewer in [Viewer::Slot(POM), Viewer::Slot(PIN), Viewer::Public] {
        let [one, other] = [1, 2].map(|seed| {
            let mut state = Scene::playing(Tuning::default(), seed).state;
            MoleHole::conceal(&mut state, viewer);
            state
        });
        assert_eq!(one, other);
        assert_eq!(one.rng, Rng::zeroed());
    }
}

#[test]
fn m11_each_takes_the_box_only_at_its_hole() {
    let mut scene = Scene::quiet();
    scene.tuning.extra_time_percent = 100;
    scene.put_box(9);
    scene.pin(key(1));
    assert_eq!(scene.step(POWER, POWER), []);
    scene.wait(40);
    let taken = |slot| BoxTaken {
        slot,
        hole: hole(9),
        power: Power::ExtraTime,
    };
    let pointer = Some(hole(9).centre());
    let right_click = Controls { pointer, ..POWER };
    assert_eq!(scene.clone().pom(right_click), [taken(POM)]);
    scene.pin(key(9));
    assert_eq!(scene.clone().pin(POWER), [taken(PIN)]);
    scene.wait(70);
    assert_eq!(scene.pin(POWER), [], "he has sunk");
}

#[test]
fn m11_a_fair_coin_settles_a_tie() {
    let pom_wins = (0..400).filter(|&seed| {
        let tuning = Tuning {
            countdown_frames: 1,
            ..quiet()
        };
        let mut scene = Scene::playing(tuning, seed);
        scene.put_box(5);
        scene.pin(key(5));
        match scene.step(POWER, POWER)[..] {
            [CoinTossed, BoxTaken { slot, .. }] => slot == POM,
            ref other => panic!("{other:?}"),
        }
    });
    assert!((170..230).contains(&pom_wins.count()));
}

#[test]
fn m12_no_box_is_taken_until_the_last_is_used_over_and_cooled_down() {
    let mut scene = Scene::quiet();
    scene.put_box(5);
    assert_eq!(
        scene.activate(Role::Pom, Power::Slam),
        [Used(POM, Power::Slam)]
    );
    scene.wait(1);
    assert_eq!(scene.pom(POWER), []);
    assert_eq!(scene.wait(148), [(148, Ended(POM, Power::Slam))]);
    scene.wait(118);
    assert_eq!(scene.clone().pom(POWER), []);
    scene.wait(1);
    assert!(matches!(scene.pom(POWER)[..], [BoxTaken { slot: POM, .. }]));
}

#[test]
fn m13_each_role_has_its_kinds_repeats_are_unlikely_and_extra_time_is_rare() {
    for (role, kinds) in [
        (Role::Pin, [Power::Trap, Power::Block]),
        (Role::Pom, [Power::Slam, Power::Upgrade]),
    ] {
        let mut scene = Scene::quiet();
        let draws: Vec<_> = (0..4000).map(|_| draw(&mut scene, role)).collect();
        let extra_times = draws
            .iter()
            .filter(|&&kind| kind == Power::ExtraTime)
            .count();
        let ordinary = draws.iter().filter(|kind| kinds.contains(kind)).count();
        assert_eq!(extra_times + ordinary, draws.len());
        assert!((170..280).contains(&extra_times), "{extra_times}");

        assert!(!draws.windows(2).any(|pair| pair == [Power::ExtraTime; 2]));
        let pairs = || {
            draws
                .windows(2)
                .filter(|pair| !pair.contains(&Power::ExtraTime))
        };
        let repeats = pairs().filter(|pair| pair[0] == pair[1]).count();
        assert!((17..23).contains(&(100 * repeats / pairs().count())));
    }
}

#[test]
fn m21_extra_time_adds_thirty_seconds() {
    let mut scene = Scene::quiet();
    let events = scene.activate(Role::Pin, Power::ExtraTime);
    assert_eq!(
        events,
        [Used(PIN, Power::ExtraTime), Ended(PIN, Power::ExtraTime)]
    );
    assert_eq!(scene.state.clock_frames, 5400 - 1 + 1800);
    assert_eq!(scene.state.extra_times, 1);
}

#[test]
fn m21_extra_time_is_not_drawn_once_uses_and_copies_in_hand_reach_three() {
    for (uses, in_hand, drawn) in [
        (2, false, true),
        (1, true, true),
        (2, true, false),
        (3, false, false),
    ] {
        let mut scene = Scene::quiet();
        scene.tuning.extra_time_percent = 100;
        scene.state.extra_times = uses;
        if in_hand {
            scene.give(Role::Pin, Power::ExtraTime);
        }
        assert_eq!(draw(&mut scene, Role::Pom) == Power::ExtraTime, drawn);
    }
}
