//! The board, the endings, the order of turns, and the end of a round.

use super::*;

#[test]
fn t1_the_board_is_a_ring_with_a_centre_and_three_generators() {
    let neighbours = |zone: Zone| {
        WOODS
            .exits(zone)
            .iter()
            .map(|(_, to)| to.index())
            .collect::<Vec<_>>()
    };
    let expected: [&[usize]; 7] = [
        &[1, 5, 6],
        &[0, 2],
        &[1, 3, 6],
        &[2, 4],
        &[3, 5, 6],
        &[4, 0],
        &[0, 2, 4],
    ];
    assert_eq!(Zone::all().map(neighbours).collect::<Vec<_>>(), expected);
    for path in WOODS.paths() {
        let [a, b] = WOODS.ends(path);
        assert_eq!(
            [WOODS.path_between(a, b), WOODS.path_between(b, a)],
            [Some(path); 2]
        );
    }
    let Scene { board, tuning } = Scene::new();
    let full = tuning.generator_points;
    assert!(
        Zone::all()
            .map(|zone| board.points(zone))
            .eq([0, full, 0, full, 0, full, 0])
    );
    assert!(board.survivors_at(CAMPFIRE).eq([Leader, Runner, Botanist]));
    assert_eq!(
        [board[Trapper].zone(), board[Totem].zone()],
        [SHACK, STONES]
    );
    assert_eq!(
        Scene::new().check(command(Leader, Sprint, &[PUMPKINS], Action::Wait)),
        Err(Refusal::NoPath)
    );
}

#[test]
fn t2_the_last_generator_wins_and_a_finished_one_stays_finished() {
    let mut scene = Scene::new().points([0, 0, 2]);
    assert_eq!(
        scene.check(command(Runner, Sprint, &[MILL], Action::Repair)),
        Err(Refusal::NoGenerator)
    );
    assert_eq!(
        scene.end_round(),
        [Regained(GREENHOUSE, 1, Cause::Ruin), CountedDown]
    );
    assert_eq!(
        scene.act(command(Leader, Sprint, &[GREENHOUSE], Action::Repair), 3),
        [
            Moved(Leader, GREENHOUSE),
            SkillCheck(Leader, 3, Verdict::Good),
            Repaired(GREENHOUSE, 3),
            Finished(GREENHOUSE),
            Won(Side::Survivors)
        ]
    );
    assert_eq!(
        scene.check(Command::in_place(Runner, Action::Wait)),
        Err(Refusal::Over)
    );
}

#[test]
fn t3_survivors_are_sacrificed_and_the_third_loses_the_match() {
    let mut scene = Scene::new()
        .at(Trapper, CAMPFIRE)
        .health(Leader, 0)
        .health(Runner, 1)
        .health(Botanist, 2);
    assert_eq!(
        scene.act(strike(Sprint, Runner), NO_ROLL),
        [
            Used(Trapper, Tool::Cleaver, Runner),
            Hurt(Runner, 1, CLEAVER),
            Sacrificed(Runner)
        ]
    );
    assert_eq!(
        scene.check(Command::in_place(Runner, Action::Wait)),
        Err(Refusal::Gone)
    );
    assert_eq!(scene.check(strike(Sprint, Runner)), Err(Refusal::Gone));
    assert_eq!(
        scene.act(strike(Sprint, Botanist), NO_ROLL)[1..],
        [
            Hurt(Botanist, 2, CLEAVER),
            Sacrificed(Botanist),
            Won(Side::Horrors)
        ]
    );
}

#[test]
fn t4_the_collapse_grows_until_the_match_ends() {
    let before = Tuning::default().collapse_round as u8 - 1;
    let mut scene = Scene::new()
        .with(RoundBegan(before))
        .health(Leader, 5)
        .health(Runner, 3)
        .health(Botanist, 0);
    let hurt = |unit, damage| Hurt(unit, damage, Cause::Collapse);
    assert_eq!(scene.end_round(), [CountedDown]);
    assert_eq!(
        scene.end_round(),
        [Collapsed(1), hurt(Leader, 1), hurt(Runner, 1), CountedDown]
    );
    assert_eq!(
        scene.end_round(),
        [
            Collapsed(2),
            hurt(Leader, 2),
            hurt(Runner, 2),
            Sacrificed(Runner),
            CountedDown
        ]
    );
    assert_eq!(
        scene.end_round(),
        [
            Collapsed(3),
            hurt(Leader, 2),
            Sacrificed(Leader),
            Won(Side::Horrors)
        ]
    );
}

#[test]
fn t5_sides_alternate_until_one_has_nobody_left() {
    let wait = |unit| Command::in_place(unit, Action::Wait);
    let mut scene = Scene::new().health(Botanist, 0).health(Runner, 0);
    let refusal = |scene: &Scene, unit| check(&scene.tuning, &scene.board, wait(unit)).unwrap_err();
    assert_eq!(refusal(&scene, Trapper), Refusal::OutOfTurn);
    assert_eq!(
        scene.turn(wait(Leader), NO_ROLL),
        [
            Began(Leader, Some(Crouch)),
            Waited(Leader),
            TurnOf(Side::Horrors)
        ]
    );
    assert_eq!(
        scene.turn(wait(Totem), NO_ROLL),
        [Began(Totem, None), Waited(Totem), TurnOf(Side::Horrors)]
    );
    assert_eq!(refusal(&scene, Totem), Refusal::Acted);
    assert_eq!(
        scene.turn(wait(Entity), NO_ROLL)[2..],
        [TurnOf(Side::Horrors)]
    );
    assert_eq!(
        scene.turn(wait(Trapper), NO_ROLL)[2..],
        [
            RoundEnded(1),
            CountedDown,
            RoundBegan(2),
            TurnOf(Side::Survivors)
        ]
    );
}

#[test]
fn t5_a_unit_may_end_one_round_and_begin_the_next() {
    let mut scene = Scene::new().health(Totem, 0);
    for unit in [Leader, Trapper, Botanist, Entity, Runner, Runner] {
        assert_eq!(
            scene.turn(Command::in_place(unit, Action::Wait), NO_ROLL)[1],
            Waited(unit)
        );
    }
    assert_eq!(scene.board.round(), 2);
}

#[test]
fn t20_a_round_ends_in_a_fixed_order() {
    let mut scene = Scene::new()
        .with(RoundBegan(Tuning::default().collapse_round as u8))
        .points([5, 0, 0])
        .health(Runner, 2)
        .with(Gained(Runner, Effect::Haemorrhage))
        .with(Gained(Runner, Effect::Adrenaline));
    assert_eq!(
        scene.end_round(),
        [
            Healed(Runner, 1, Cause::Effect(Effect::Adrenaline)),
            Hurt(Runner, 1, BLEEDING),
            Collapsed(1),
            Hurt(Leader, 1, Cause::Collapse),
            Hurt(Runner, 1, Cause::Collapse),
            Hurt(Botanist, 1, Cause::Collapse),
            Regained(MILL, 1, Cause::Ruin),
            CountedDown
        ]
    );
}

#[test]
fn t20_an_effect_is_renewed_and_not_stacked() {
    let mut scene = Scene::new().at(Trapper, CAMPFIRE);
    for _ in 0..2 {
        scene.act(strike(Crouch, Leader), NO_ROLL);
        assert_eq!(scene.end_round(), [Hurt(Leader, 1, BLEEDING), CountedDown]);
    }
    assert_eq!(
        scene.end_round(),
        [
            Hurt(Leader, 1, BLEEDING),
            CountedDown,
            Lost(Leader, Effect::Haemorrhage)
        ]
    );
}

#[test]
fn t21_the_three_effects_last_two_rounds() {
    let mut scene = Scene::new()
        .health(Runner, 3)
        .with(Gained(Leader, Effect::Haemorrhage))
        .with(Gained(Runner, Effect::Adrenaline))
        .with(Gained(Botanist, Effect::Madness));
    let each_round = [
        Healed(Runner, 1, Cause::Effect(Effect::Adrenaline)),
        Hurt(Leader, 1, BLEEDING),
        CountedDown,
    ];
    let ends = [
        Lost(Leader, Effect::Haemorrhage),
        Lost(Runner, Effect::Adrenaline),
        Lost(Botanist, Effect::Madness),
    ];
    assert_eq!(scene.end_round(), each_round);
    assert_eq!(scene.end_round(), [each_round, ends].concat());
    assert_eq!(scene.end_round(), [CountedDown]);
}

#[test]
fn t21_madness_spoils_repairs_healing_and_evasion() {
    let mut scene = Scene::new()
        .with(Gained(Botanist, Effect::Madness))
        .at(Botanist, MILL)
        .at(Trapper, MILL)
        .health(Botanist, 5);
    assert_eq!(
        scene.act(command(Botanist, Sprint, &[], Action::Repair), 3)[1..],
        [Repaired(MILL, 2)]
    );
    let tend = command(Botanist, Sprint, &[], Action::Use(Tool::Herbs, Botanist));
    assert_eq!(
        scene.act(tend, NO_ROLL)[1..],
        [Healed(Botanist, 1, Cause::Tool(Tool::Herbs))]
    );
    assert_eq!(
        scene
            .stance(Botanist, Crouch)
            .act(strike(Crouch, Botanist), 5)[1..3],
        [
            Evasion {
                unit: Botanist,
                face: 5,
                needed: 6
            },
            Hurt(Botanist, 2, CLEAVER)
        ]
    );
}
