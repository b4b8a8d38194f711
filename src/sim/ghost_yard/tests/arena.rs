//! The arena: moving, shoving and the abilities.

use super::*;

/// How far a hunter standing next to the first slot is thrown by its `controls`.
fn thrown_px(hunter: Hunter, controls: Controls) -> i32 {
    let mut scene = Scene::arena([(-100, 0), (0, 0)]).with_hunters([Hunter::AllRounder, hunter]);
    scene.tap([controls, IDLE]);
    scene.hold([IDLE; 2], 80);
    scene.x_px(SECOND)
}

fn top_speed(hunter: Hunter, controls: Controls) -> i32 {
    let mut scene = Scene::arena([(-100, -100), (400, 0)]).with_hunters([hunter; 2]);
    scene.hold([controls, IDLE], 40);
    scene.state.bodies[0].velocity.length()
}

#[test]
fn g1_tombs_trees_and_the_fence_stop_a_hunter() {
    // Each start is straight above a tomb, a cypress or the bottom fence.
    for (x, stop_y) in [(262, 136 - 26 - 30), (458, 172 - 28 - 30), (100, 276 - 30)] {
        let mut scene = Scene::arena([(x, 0), (-400, 0)]);
        scene.hold([walk(0, 31), IDLE], 120);
        let short_by = Vector::from_px(x, stop_y) - scene.state.bodies[0].position;
        assert!(short_by.is_shorter_than(PIXEL), "{x}: {short_by:?}");
    }
}

#[test]
fn g3_hunters_differ_in_speed_weight_and_cooldown() {
    let [all_rounder, heavy, quick, _] = Hunter::ALL.map(|hunter| top_speed(hunter, walk(31, 0)));
    assert!(heavy < all_rounder && all_rounder < quick);
    let [all_rounder, heavy, quick, _] = Hunter::ALL.map(|hunter| thrown_px(hunter, SHOVE));
    assert!(heavy < all_rounder && all_rounder < quick);
    let mut scene =
        Scene::arena([(-400, 0), (400, 0)]).with_hunters([Hunter::Tinkerer, Hunter::AllRounder]);
    scene.until([ABILITY; 2], Event::Used(FIRST, Ability::Blast));
    let [tinkerer, all_rounder] = scene.state.bodies.map(|body| body.ability_cooldown_frames);
    assert!(tinkerer < all_rounder);
}

#[test]
fn g4_an_ability_winds_up_for_18_frames_and_cools_down_for_180() {
    for ability in Ability::ALL {
        let mut scene = Scene::arena([(-400, 0), (400, 0)]).with_abilities([ability; 2]);
        assert_eq!(scene.until([ABILITY, IDLE], Event::Charged(FIRST)), 1);
        assert_eq!(scene.until([IDLE; 2], Event::Used(FIRST, ability)), 18);
        assert_eq!(scene.until([ABILITY, IDLE], Event::Charged(FIRST)), 180);
    }
}

#[test]
fn g4_a_blast_throws_only_a_rival_in_its_cone() {
    assert!(thrown_px(Hunter::AllRounder, ABILITY) > thrown_px(Hunter::AllRounder, SHOVE));
    for (rival, hits) in [
        ((180, 60), 1),
        ((60, 160), 0),
        ((-100, 0), 0),
        ((340, 0), 0),
    ] {
        let mut scene = Scene::arena([(0, 0), rival]);
        scene.hold(
            [
                Controls {
                    ability: true,
                    ..walk(1, 0)
                },
                IDLE,
            ],
            30,
        );
        assert_eq!(scene.count(Event::Blasted(SECOND)), hits, "{rival:?}");
    }
}

#[test]
fn g4_a_snare_roots_the_rival_for_60_frames_but_a_shove_still_moves_them() {
    let mut scene = Scene::arena([(-110, 0), (0, 0)]).with_abilities([Ability::Snare; 2]);
    scene.until([ABILITY, IDLE], Event::Snared(SECOND));
    let mut shoved = scene.clone();
    scene.hold(
        [
            IDLE,
            Controls {
                shove: true,
                ..walk(31, 0)
            },
        ],
        59,
    );
    assert_eq!(scene.state.bodies[1].position, Vector::ZERO);
    scene.hold([IDLE, walk(31, 0)], 1);
    assert_ne!(scene.state.bodies[1].position, Vector::ZERO);

    shoved.hold([SHOVE, IDLE], 40);
    assert!(shoved.x_px(SECOND) > 100 && shoved.state.bodies[1].rooted_frames > 0);
}

#[test]
fn g4_a_wall_stops_the_rival_for_90_frames_and_lets_its_owner_through() {
    let mut scene = Scene::arena([(-100, 0), (100, 0)]).with_abilities([Ability::Wall; 2]);
    scene.until([ABILITY, IDLE], Event::Used(FIRST, Ability::Wall));
    let wall_x = scene.state.bodies[0].wall.position.x / PIXEL;
    let mut owner = scene.clone();
    owner.hold([walk(31, 0), IDLE], 30);
    assert!(owner.x_px(FIRST) > wall_x + 40);

    scene.hold([walk(0, 31), walk(-31, 0)], 89);
    assert!((scene.x_px(SECOND) - wall_x - 40).abs() <= 1);
    scene.hold([IDLE, walk(-31, 0)], 30);
    assert!(scene.x_px(SECOND) < wall_x);
}

#[test]
fn g4_a_wall_puts_a_rival_out_on_the_nearest_free_side() {
    // The wall rises 46 pixels ahead. By the fence, its far side has no room.
    for (owner_x, rival_x, beyond) in [(0, 65, true), (460, 525, false)] {
        let mut scene =
            Scene::arena([(owner_x, 0), (rival_x, 0)]).with_abilities([Ability::Wall; 2]);
        scene.until([ABILITY, IDLE], Event::Evicted(SECOND));
        let from_wall = scene.x_px(SECOND) - (owner_x + 46);
        assert!(
            from_wall.abs() >= 40 && (from_wall > 0) == beyond,
            "{from_wall}"
        );
    }
}

#[test]
fn g11_the_yard_mirrors_and_each_question_starts_afresh() {
    let mirrored = |Vector { x, y }| Vector::new(-x, y);
    assert!(
        Direction::ALL
            .iter()
            .all(|&direction| Ground::CLASSIC.platform(direction).x == 0)
    );
    assert_eq!(Tuning::default().platform_radius(), 2 * ground::BODY_RADIUS);
    assert_eq!(
        Ground::CLASSIC.start(FIRST),
        mirrored(Ground::CLASSIC.start(SECOND))
    );
    for solid in Ground::CLASSIC.solids(&[]) {
        assert!(
            Ground::CLASSIC
                .solids(&[])
                .any(|twin| twin.centre == mirrored(solid.centre) && twin.radius == solid.radius)
        );
    }

    let mut scene = Scene::at(Phase::Arena, Tuning::default(), 1);
    let fresh = scene.state.bodies;
    scene.until(
        [
            Controls {
                ability: true,
                ..walk(31, 9)
            },
            SHOVE,
        ],
        Event::Began(Phase::Reveal),
    );
    assert_ne!(scene.state.bodies, fresh);
    scene.until([IDLE; 2], Event::Began(Phase::Arena));
    assert_eq!(scene.state.bodies, fresh);
}

#[test]
fn g13_movement_is_analogue_and_no_faster_on_a_diagonal() {
    let speed = |controls| top_speed(Hunter::AllRounder, controls);
    let full = speed(walk(31, 0));
    assert!((full * 45 / 100..full * 55 / 100).contains(&speed(walk(16, 0))));
    assert!((full * 97 / 100..=full).contains(&speed(walk(31, 31))));
}

#[test]
fn g13_a_hunter_gathers_speed_and_slides_to_a_stop() {
    let mut scene = Scene::arena([(-200, 0), (400, 0)]);
    let speeds =
        [(walk(31, 0), 1), (walk(31, 0), 30), (IDLE, 3), (IDLE, 60)].map(|(controls, frames)| {
            scene.hold([controls, IDLE], frames);
            scene.state.bodies[0].velocity.x
        });
    let [starting, running, sliding, stopped] = speeds;
    assert!(
        0 < starting && starting < sliding && sliding < running && stopped == 0,
        "{speeds:?}"
    );
}

#[test]
fn g13_the_heavier_body_gives_less_ground() {
    let mut scene = Scene::arena([(-20, 0), (20, 0)]).with_hunters([Hunter::Heavy, Hunter::Quick]);
    scene.hold([IDLE; 2], 1);
    assert!(-scene.x_px(FIRST) < scene.x_px(SECOND));
    assert!(scene.x_px(SECOND) - scene.x_px(FIRST) >= 58);
}

#[test]
fn g14_a_shove_winds_up_for_5_frames_and_cools_down_for_45() {
    let mut scene = Scene::arena([(-400, 0), (400, 0)]);
    assert_eq!(scene.until([SHOVE, IDLE], Event::Lunged(FIRST)), 1 + 5);
    assert_eq!(scene.until([SHOVE, IDLE], Event::Lunged(FIRST)), 45);
    assert!(thrown_px(Hunter::AllRounder, SHOVE) > 120);
}

#[test]
fn g14_two_shoves_that_meet_throw_both_back() {
    let mut scene = Scene::arena([(-60, 0), (60, 0)]);
    scene.until([SHOVE; 2], Event::Clashed(FIRST, SECOND));
    scene.hold([IDLE; 2], 40);
    assert!(scene.x_px(SECOND) > 150);
    assert_eq!(scene.x_px(FIRST), -scene.x_px(SECOND));
}

#[test]
fn g14_a_thrown_hunter_is_immune_for_30_frames_after_recovering() {
    let mut scene = Scene::arena([(-100, 0), (0, 0)]);
    scene.until([SHOVE, IDLE], Event::Shoved(SECOND, FIRST));
    scene.hold([IDLE; 2], scene.tuning.reel_frames);
    for (action, blow) in [
        (Action::WindingUp, Event::Shoved(SECOND, FIRST)),
        (Action::Charging, Event::Blasted(SECOND)),
    ] {
        for (frames, outcome) in [(29, Event::Shrugged(SECOND)), (30, blow)] {
            let mut scene = scene.clone();
            scene.hold([IDLE; 2], frames - 1);
            scene.events.clear();
            scene.state.bodies[0].position =
                scene.state.bodies[1].position - Vector::from_px(65, 0);
            scene.state.bodies[0].begin(action, 1);
            scene.hold([IDLE; 2], 1);
            assert_eq!(scene.count(outcome), 1, "{frames}: {:?}", scene.events);
        }
    }
}

#[test]
fn g15_bodies_on_the_same_spot_part_towards_their_own_starts() {
    let mut scene = Scene::arena([(0, 10), (0, 10)]);
    scene.hold([IDLE; 2], 2);
    assert_eq!([FIRST, SECOND].map(|slot| scene.x_px(slot)), [-30, 30]);
}

#[test]
fn the_scrum_keeps_the_hunters_in_contact() {
    for players in [2, 4] {
        let (mut simulation, inputs) = scrum(players);
        for _ in 0..100 {
            assert!(
                simulation
                    .state::<GhostYard>()
                    .is_some_and(scrum::in_contact)
            );
            simulation.step_slots(&inputs);
        }
    }
}
