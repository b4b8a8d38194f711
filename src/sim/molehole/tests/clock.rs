//! The board and the clock.

use super::Event::*;
use super::*;

#[test]
fn m1_nine_holes_make_a_square_grid_numbered_like_a_keypad() {
    for (row, numbers) in (-1..).zip([[7, 8, 9], [4, 5, 6], [1, 2, 3]]) {
        for (column, number) in (-1..).zip(numbers) {
            let Point { x, y } = hole(number).centre();
            assert_eq!((x, y), (column * Point::SPACING, row * Point::SPACING));
            assert_eq!(Hole::towards(column, row), hole(number));
        }
    }
    assert_eq!([0, 10].map(Hole::numbered), [None, None]);
}

#[test]
fn m2_a_match_is_two_rounds_each_after_a_countdown() {
    let tuning = Tuning {
        dodges_per_point: 100,
        ..quiet()
    };
    let mut scene = Scene::before_countdown(tuning, 1);
    let mut timeline = scene.wait(12_000);
    timeline.retain(|(_, event)| !matches!(event, Popped(..) | Sank(..)));
    let second = 180 + 5400 + 240;
    let expected = [
        (1, Count(3)),
        (61, Count(2)),
        (121, Count(1)),
        (180, RoundStarted),
        (180 + 5400, HalfTime),
        (second + 1, Count(3)),
        (second + 61, Count(2)),
        (second + 121, Count(1)),
        (second + 180, RoundStarted),
        (second + 180 + 5400, MatchEnded),
    ];
    assert_eq!(timeline, expected);
    assert_eq!(MoleHole::outcome(&scene.state), Some(Outcome::Draw));
}

#[test]
fn m2_half_time_swaps_roles_and_clears_all_but_the_scores() {
    let mut scene = Scene::quiet();
    scene.strike(1);
    scene.activate(Role::Pom, Power::Upgrade);
    scene.give(Role::Pin, Power::Block);
    scene.trap(3);
    scene.put_box(4);
    scene.state.clock_frames = 1;
    assert_eq!(scene.pom(REST), [HalfTime]);

    let state = scene.state;
    assert_eq!(state.role(POM), Role::Pin);
    assert_eq!(scene.scores(), [-1, 1]);
    assert!(state.players.iter().all(|player| player.hand.is_free()));
    assert_eq!(state.traps, Holes::NONE);
    assert_eq!(state.mystery_box.hole.get(), None);
}

#[test]
fn m2_a_shared_desk_waits_for_both_players_but_not_for_ever() {
    let ready = Controls {
        ready: true,
        ..REST
    };
    let mut scene = Scene::quiet();
    scene.tuning.half_time_waits = 1;
    scene.state.clock_frames = 1;
    scene.wait(1000);
    assert_eq!(scene.pin(ready), [Ready(Slot::FIRST)]);
    assert_eq!(scene.wait(1000), []);

    let mut abandoned = scene.clone();
    assert_eq!(scene.pom(ready), [Ready(Slot::SECOND)]);
    assert_eq!(scene.pom(REST), [Count(3)]);
    assert_eq!(abandoned.wait(34_001), [(34_001, Count(3))]);
}

#[test]
fn m2_the_higher_score_wins_at_the_last_bell_and_play_stops() {
    let mut scene = Scene::quiet();
    scene.strike(1);
    scene.state.round = 2;
    scene.state.clock_frames = 1;
    assert_eq!(MoleHole::outcome(&scene.state), None);
    assert_eq!(scene.pom(REST), [MatchEnded]);
    assert_eq!(scene.step(CLICK, key(1)), []);
    assert_eq!(
        MoleHole::outcome(&scene.state),
        Some(Outcome::Won(Seat::Second))
    );
}

#[test]
fn m3_classic_is_one_round_of_three_minutes_with_chosen_roles() {
    let tuning = Tuning {
        format: 1,
        first_pom: 1,
        dodges_per_point: 100,
        ..quiet()
    };
    let mut scene = Scene::playing(tuning, 1);
    let mut timeline = scene.wait(11_000);
    timeline.retain(|(_, event)| !matches!(event, Popped(..) | Sank(..)));
    assert_eq!(timeline, [(10_800, MatchEnded)]);
    assert_eq!(scene.state.pom(), Slot::SECOND);
}
