//! A party's arena: three or four at once, the boards and the helping hand.

use super::*;

/// An arena with nothing in the way near its middle.
fn crowd<const N: usize>(places: [(i32, i32); N]) -> Scene {
    Scene::at(Phase::Arena, party(N, Board::Yard), 1).with_places(places)
}

fn helped(mut scene: Scene, help: Help) -> Scene {
    scene.tuning.help_second = help as i32;
    scene
}

#[test]
fn g30_each_platform_lies_in_its_direction_and_everyone_starts_equally_far_away() {
    for board in Board::ALL {
        let ground = Scene::at(Phase::Reading, party(4, board), 1).state.ground();
        let platforms = Direction::ALL.map(|direction| ground.platform(direction));
        let wanted = [(0, -170), (-170, 0), (170, 0), (0, 170)];
        assert_eq!(platforms, wanted.map(|(x, y)| Vector::from_px(x, y)));
        let distances = Slot::ALL.map(|slot| {
            let mut distances = platforms.map(|it| (it - ground.start(slot)).length());
            distances.sort_unstable();
            distances
        });
        assert_eq!(distances, [distances[0]; 4]);
    }
}

#[test]
fn g32_the_true_platform_pays_more_the_fewer_stand_on_it() {
    let paid = [1, 2, 3, 4].map(|standing| {
        let mut scene = Scene::at(Phase::Arena, party(4, Board::Yard), 1);
        let truth = scene.state.question().truth().unwrap();
        let centre = scene.state.ground().platform(truth);
        let places = [(-32, -32), (32, -32), (-32, 32), (32, 32)];
        for (slot, (x, y)) in Slot::up_to(standing).zip(places) {
            scene.state.body_mut(slot).position = centre + Vector::from_px(x, y);
        }
        scene.until([IDLE; 4], Event::Began(Phase::Reveal));
        let scores = GhostYard::scores(&scene.state).to_vec();
        assert!(scores[..standing].iter().all(|&score| score == scores[0]));
        assert!(scores[standing..].iter().all(|&score| score == 0));
        scores[0]
    });
    assert!(
        paid.is_sorted_by(|fewer, more| fewer > more && *more > 0),
        "{paid:?}"
    );
}

#[test]
fn g32_a_hunter_thrown_off_the_truth_is_paid_the_least_unless_they_settle_on_another_platform() {
    let mut scene = Scene::at(Phase::Arena, party(2, Board::Yard), 1);
    let truth = scene
        .state
        .ground()
        .platform(scene.state.question().truth().unwrap());
    scene.state.body_mut(FIRST).position = truth.scaled(4, 3);
    scene.state.body_mut(SECOND).position = truth.scaled(7, 8);
    scene.until([SHOVE], Event::Shoved(SECOND, FIRST));
    scene.hold([IDLE], 60);
    let least = scene.tuning.thrown_off_points;
    assert!(0 < least && least < scene.tuning.four_on_points);
    for (place, standing, points) in [
        (Vector::ZERO, Standing::ThrownOff, least),
        (-truth, Standing::Elsewhere, 0),
    ] {
        let mut scene = scene.clone();
        scene.state.body_mut(SECOND).position = place;
        scene.until([IDLE], Event::Began(Phase::Reveal));
        let verdict = |slot| scene.state.verdict(&scene.tuning, slot);
        assert_eq!(
            (verdict(SECOND).standing, verdict(SECOND).points),
            (standing, points)
        );
        assert_eq!(verdict(FIRST).standing, Standing::Alone);
        scene.until([IDLE], Event::Began(Phase::Reading));
        assert_eq!(scene.state.claim(SECOND), None);
    }
}

#[test]
fn g34_each_ability_acts_on_every_rival_in_reach() {
    for (ability, event) in [
        (Ability::Blast, Event::Blasted as fn(Slot) -> Event),
        (Ability::Snare, Event::Snared),
        (Ability::Wall, Event::Evicted),
    ] {
        let mut scene = crowd([(-70, 0), (0, -31), (0, 31), (-200, 0)]).with_abilities([ability]);
        scene.hold([ABILITY], 1);
        scene.hold([IDLE], 30);
        let struck = Slot::ALL.map(|slot| scene.count(event(slot)));
        assert_eq!(struck, [0, 1, 1, 0], "{ability:?}");
    }
}

#[test]
fn g34_two_shoves_at_once_throw_a_hunter_between_them_and_no_faster_than_one() {
    let thrown = |controls: [Controls; 3]| {
        let mut scene = crowd([(-60, -60), (0, 0), (-60, 60)]);
        scene.until(controls, Event::Shoved(SECOND, FIRST));
        scene.state.body(SECOND).velocity
    };
    let (by_one, by_two) = (thrown([SHOVE, IDLE, IDLE]), thrown([SHOVE, IDLE, SHOVE]));
    assert!(by_one.y > 0 && by_two.y == 0 && by_two.x > 0);
    assert!((by_two.length() - by_one.length()).abs() < PIXEL / 8);
}

#[test]
fn g34_two_walls_that_rise_on_one_hunter_both_fizzle() {
    let mut scene = crowd([(-70, 0), (0, 0), (70, 0)]).with_abilities([Ability::Wall; 3]);
    scene.until([ABILITY, IDLE, ABILITY], Event::Used(THIRD, Ability::Wall));
    assert!(scene.state.walls_against(&scene.tuning, SECOND).is_empty());
    assert_eq!(scene.state.body(SECOND).position, Vector::ZERO);
}

#[test]
fn g35_tombs_stop_a_hunter_on_the_yard_and_ice_does_not_let_one_stop() {
    let [yard, pond] = [Board::Yard, Board::Pond].map(|board| {
        let scene = Scene::at(Phase::Arena, party(2, board), 1);
        let mut at_tomb = scene.clone().with_places([(0, 135)]);
        at_tomb.hold([walk(31, 0)], 60);
        let mut coasting = scene.with_places([(-250, 0)]);
        coasting.hold([walk(31, 0)], 60);
        let let_go_px = coasting.x_px(FIRST);
        coasting.hold([IDLE], 120);
        (at_tomb.x_px(FIRST), coasting.x_px(FIRST) - let_go_px)
    });
    assert!(
        yard.0 < 135 && pond.0 > 135 && pond.1 > 2 * yard.1,
        "{yard:?} {pond:?}"
    );
}

#[test]
fn g35_the_carousel_leaves_behind_whoever_stands_still_and_turns_each_way_in_turn() {
    let mut scene = Scene::at(Phase::Arena, party(2, Board::Carousel), 1);
    for way in [1, -1] {
        scene = scene.with_places([(0, -170)]);
        let under = |scene: &Scene| scene.state.platform_under(&scene.tuning, FIRST);
        assert_eq!(under(&scene), Some(Direction::Up));
        scene.hold([IDLE], 90);
        let platform = scene.state.ground().platform(Direction::Up);
        assert_eq!((under(&scene), platform.x.signum()), (None, way));
        assert!((platform.length() - ground::PLATFORM_DISTANCE).abs() < PIXEL);
        scene.until([IDLE], Event::Began(Phase::Arena));
    }
}

#[test]
fn p5_each_step_of_help_adds_weight() {
    let thrown_px = Help::ALL.map(|help| {
        let mut scene = helped(crowd([(-100, 0), (0, 0)]), help);
        scene.tap([SHOVE]);
        scene.hold([IDLE], 80);
        scene.x_px(SECOND)
    });
    assert!(
        thrown_px.is_sorted_by(|less, more| less > more),
        "{thrown_px:?}"
    );
}

#[test]
fn p5_help_reaches_platforms_rivals_and_sweets_from_further_away() {
    for (help, reaches) in [(Help::Off, false), (Help::High, true)] {
        let scene = helped(crowd([(-200, 0), (100, 0)]), help);
        let under = scene.state.platform_under(&scene.tuning, SECOND);
        assert_eq!(under == Some(Direction::Right), reaches);

        let mut scene = helped(crowd([(-73, 0), (73, 0)]), help);
        scene.tap([IDLE, SHOVE]);
        scene.hold([IDLE], 20);
        assert_eq!(scene.count(Event::Shoved(FIRST, SECOND)) == 1, reaches);

        let mut scene = helped(Scene::at(Phase::Parade, party(2, Board::Pond), 1), help);
        scene.until([IDLE], Event::SweetDropped);
        let sweet = scene.state.party.sweets[0].position;
        scene.state.body_mut(SECOND).position = sweet + Vector::from_px(0, -60 * sweet.y.signum());
        scene.hold([IDLE], scene.tuning.sweet_fall_frames);
        assert_eq!(scene.state.sweets_taken(SECOND) == 1, reaches);
    }
}

#[test]
fn p5_running_across_a_platform_changes_no_hunch() {
    let mut scene = helped(crowd([(-235, -235), (200, -160)]), Help::High);
    scene.hold([IDLE, walk(0, 31)], 40);
    assert_eq!(
        scene.state.platform_under(&scene.tuning, SECOND),
        Some(Direction::Right)
    );
    assert!(!scene.state.player(SECOND).has_hunch());
}

#[test]
fn p5_for_a_while_a_helped_hunch_is_the_platform_stopped_on() {
    let mut scene = helped(crowd([(-170, 0), (170, 0)]), Help::Low);
    let hunches = |scene: &Scene| [FIRST, SECOND].map(|slot| scene.state.player(slot).hunch());
    scene.hold([IDLE], scene.tuning.help_hunch_frames - 1);
    assert_eq!(hunches(&scene), [None, Some(Direction::Right)]);
    for place in [(0, 170), (0, -170)] {
        scene = scene.with_places([(-170, 0), place]);
        scene.hold([IDLE], 1);
        assert_eq!(hunches(&scene), [None, Some(Direction::Down)]);
    }
}
