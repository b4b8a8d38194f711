//! The cards, the skill check, the three survivors and their items.

use super::*;

#[test]
fn t6_a_turn_is_a_card_a_move_and_an_action_and_the_card_stays() {
    let mut scene = Scene::new();
    assert_eq!(Unit::ALL.map(|unit| scene.board[unit].stance()), [None; 6]);
    assert_eq!(
        scene.turn(command(Botanist, Sprint, &[MILL], Action::Repair), 2),
        [
            Began(Botanist, Some(Sprint)),
            Moved(Botanist, MILL),
            SkillCheck(Botanist, 2, Verdict::Good),
            Repaired(MILL, 3),
            TurnOf(Side::Horrors)
        ]
    );
    scene.end_round();
    assert_eq!(scene.board[Botanist].stance(), Some(Sprint));
    assert_eq!(
        scene.act(Command::in_place(Botanist, Action::Wait), NO_ROLL),
        [Waited(Botanist)]
    );
    assert_eq!(scene.board[Botanist].stance(), Some(Crouch));
}

#[test]
fn t7_a_sprint_goes_two_paths_hits_harder_and_is_exposed() {
    let mut scene = Scene::new();
    assert_eq!(
        scene.check(command(
            Leader,
            Sprint,
            &[MILL, PUMPKINS, SHACK],
            Action::Wait
        )),
        Err(Refusal::TooFar)
    );
    assert_eq!(
        scene.act(
            command(Leader, Sprint, &[MILL, PUMPKINS], Action::Wait),
            NO_ROLL
        ),
        [Moved(Leader, MILL), Moved(Leader, PUMPKINS), Waited(Leader)]
    );
    assert_eq!(
        scene
            .at(Trapper, PUMPKINS)
            .act(strike(Sprint, Leader), NO_ROLL)[1..],
        [
            Hurt(Leader, 3 + 1 + 1, CLEAVER),
            Gained(Leader, Effect::Haemorrhage)
        ]
    );
}

#[test]
fn t8_a_crouch_goes_one_path_over_traps_works_slowly_and_evades() {
    let mut scene = Scene::new()
        .with(TrapSet(MILL))
        .at(Trapper, MILL)
        .health(Leader, 1);
    assert_eq!(
        scene.check(command(Botanist, Crouch, &[MILL, PUMPKINS], Action::Wait)),
        Err(Refusal::TooFar)
    );
    assert_eq!(
        scene.act(command(Botanist, Crouch, &[MILL], Action::Repair), 4),
        [
            Moved(Botanist, MILL),
            SkillCheck(Botanist, 4, Verdict::Good),
            Repaired(MILL, 1)
        ]
    );
    let roll = |face| Evasion {
        unit: Botanist,
        face,
        needed: 5,
    };
    assert_eq!(scene.act(strike(Sprint, Botanist), 5)[1..], [roll(5)]);
    assert_eq!(
        scene.act(strike(Crouch, Botanist), 4)[1..],
        [
            roll(4),
            Hurt(Botanist, 2, CLEAVER),
            Gained(Botanist, Effect::Haemorrhage)
        ]
    );
    let throw = Command::in_place(Botanist, Action::Use(Tool::Medkit, Leader));
    assert_eq!(
        scene.act(throw, NO_ROLL)[1],
        Healed(Leader, 3, Cause::Tool(Tool::Medkit))
    );
    let mut mad = scene.with(Gained(Botanist, Effect::Madness));
    assert_eq!(
        mad.act(Command::in_place(Botanist, Action::Repair), 4)[1..],
        [Repaired(MILL, 1)]
    );
}

#[test]
fn t10_a_one_explodes_and_a_six_doubles() {
    let repair = |points, face| {
        Scene::new()
            .points([points, 9, 9])
            .at(Runner, MILL)
            .act(command(Runner, Sprint, &[], Action::Repair), face)
    };
    let failed = [
        SkillCheck(Runner, 1, Verdict::Failed),
        Hurt(Runner, 2, Cause::Explosion),
    ];
    let full = Tuning::default().generator_points as u8;
    assert_eq!(
        repair(7, 1),
        [&failed[..], &[Regained(MILL, 2, Cause::Explosion)]].concat()
    );
    assert_eq!(
        repair(full - 1, 1),
        [&failed[..], &[Regained(MILL, 1, Cause::Explosion)]].concat()
    );
    assert_eq!(repair(full, 1), failed);
    for face in 2..=5 {
        assert_eq!(
            repair(7, face),
            [SkillCheck(Runner, face, Verdict::Good), Repaired(MILL, 3)]
        );
    }
    assert_eq!(
        repair(7, 6),
        [SkillCheck(Runner, 6, Verdict::Great), Repaired(MILL, 6)]
    );
}

#[test]
fn t10_the_die_is_uniform_over_a_million_rolls() {
    let (mut rng, mut counts) = (Rng::new(10), [0_i64; 6]);
    for _ in 0..1_000_000 {
        counts[usize::from(state::roll(&mut rng)) - 1] += 1;
    }
    // With five degrees of freedom, a fair die exceeds 21 once in a thousand tries.
    let chi_squared = counts
        .iter()
        .map(|count| (6 * count - 1_000_000).pow(2))
        .sum::<i64>()
        / 6_000_000;
    assert!(chi_squared < 21, "{counts:?}");
}

#[test]
fn t11_the_leader_repairs_more_and_takes_half_of_any_blast_beside_him() {
    let mut scene = Scene::new()
        .with(Shared(LOADOUTS[2]))
        .at(Leader, MILL)
        .at(Botanist, MILL);
    let repair = |unit| command(unit, Sprint, &[], Action::Repair);
    assert_eq!(
        scene.act(repair(Leader), 3)[1..],
        [Repaired(MILL, 2 + 1 + 1)]
    );
    let blast = [
        Hurt(Leader, 1, Cause::Explosion),
        Regained(MILL, 2, Cause::Explosion),
    ];
    assert_eq!(scene.act(repair(Leader), 1)[1..], blast);
    assert_eq!(
        scene.act(repair(Botanist), 1)[1..],
        [Shielded(Leader, Botanist), blast[0], blast[1]]
    );
    assert_eq!(
        scene.health(Leader, 0).act(repair(Botanist), 1)[1..],
        [Hurt(Botanist, 2, Cause::Explosion)]
    );
}

#[test]
fn t12_the_runner_goes_further_and_evades_in_either_stance() {
    let mut scene = Scene::new().at(Trapper, SHACK);
    let way = [MILL, PUMPKINS, SHACK, MARSH];
    assert_eq!(
        scene.check(command(Runner, Crouch, &way[..2], Action::Wait)),
        Ok(())
    );
    assert_eq!(
        scene.check(command(Runner, Crouch, &way[..3], Action::Wait)),
        Err(Refusal::TooFar)
    );
    assert_eq!(
        scene.check(command(Runner, Sprint, &way, Action::Wait)),
        Err(Refusal::TooFar)
    );
    assert_eq!(
        scene.act(command(Runner, Sprint, &way[..3], Action::Wait), NO_ROLL)[2],
        Moved(Runner, SHACK)
    );
    let roll = |face, needed| Evasion {
        unit: Runner,
        face,
        needed,
    };
    assert_eq!(scene.act(strike(Sprint, Runner), 6)[1..], [roll(6, 6)]);
    assert_eq!(
        scene.act(strike(Sprint, Runner), 5)[1..3],
        [roll(5, 6), Hurt(Runner, 5, CLEAVER)]
    );
    assert_eq!(
        scene.stance(Runner, Crouch).act(strike(Sprint, Runner), 4)[1..],
        [roll(4, 4)]
    );
}

#[test]
fn t13_the_botanist_tends_heals_more_and_stops_bleeding() {
    let mut scene = Scene::new()
        .health(Leader, 1)
        .health(Botanist, 1)
        .with(Gained(Leader, Effect::Haemorrhage));
    let using = |unit, tool, target| command(unit, Sprint, &[], Action::Use(tool, target));
    let (herbs, medkit) = (Cause::Tool(Tool::Herbs), Cause::Tool(Tool::Medkit));
    let cured = Lost(Leader, Effect::Haemorrhage);
    let adrenaline = Gained(Leader, Effect::Adrenaline);
    assert_eq!(
        scene
            .clone()
            .act(using(Botanist, Tool::Herbs, Leader), NO_ROLL)[1..],
        [Healed(Leader, 2, herbs), cured]
    );
    assert_eq!(
        scene
            .clone()
            .act(using(Botanist, Tool::Medkit, Leader), NO_ROLL)[1..],
        [Healed(Leader, 4, medkit), cured, adrenaline]
    );
    let mut swapped = scene.clone().with(Shared(LOADOUTS[1]));
    assert_eq!(
        swapped.act(using(Runner, Tool::Medkit, Leader), NO_ROLL)[1..],
        [Healed(Leader, 3, medkit), adrenaline]
    );
    assert_eq!(
        scene.check(using(Runner, Tool::Herbs, Leader)),
        Err(Refusal::Unable)
    );
    assert_eq!(
        scene.check(using(Botanist, Tool::Herbs, Runner)),
        Err(Refusal::Unhurt)
    );
    assert_eq!(
        scene.act(
            command(
                Botanist,
                Sprint,
                &[MILL],
                Action::Use(Tool::Herbs, Botanist)
            ),
            NO_ROLL
        )[2..],
        [Healed(Botanist, 2, herbs)]
    );
    assert_eq!(
        scene.check(using(Botanist, Tool::Herbs, Leader)),
        Err(Refusal::OutOfReach)
    );
}

#[test]
fn t17_the_items_are_shared_out_once_before_the_first_round() {
    let tuning = Tuning::default();
    for loadout in LOADOUTS {
        let mut scene = Scene {
            board: Board::new(&tuning, WOODS),
            tuning,
        };
        assert_eq!(
            scene.check(Command::in_place(Leader, Action::Wait)),
            Err(Refusal::ItemsFirst)
        );
        assert_eq!(
            scene.turn(Command::share(loadout), NO_ROLL),
            [Shared(loadout), RoundBegan(1), TurnOf(Side::Survivors)]
        );
        assert_eq!(
            [Leader, Runner, Botanist].map(|unit| scene.board[unit].item()),
            loadout.map(Some)
        );
        assert_eq!(scene.check(Command::share(loadout)), Err(Refusal::Unable));
    }
    assert_eq!(LOADOUTS[0], [Tool::Toolbox, Tool::Flashlight, Tool::Medkit]);
}

#[test]
fn t18_the_toolbox_and_the_cleaver_work_in_their_own_zone() {
    let repair = command(Runner, Sprint, &[MILL], Action::Repair);
    assert_eq!(Scene::new().act(repair, 2)[2..], [Repaired(MILL, 3)]);
    assert_eq!(
        Scene::new().with(Shared(LOADOUTS[2])).act(repair, 2)[2..],
        [Repaired(MILL, 4)]
    );
    assert_eq!(
        Scene::new().at(Trapper, MILL).check(strike(Sprint, Leader)),
        Err(Refusal::OutOfReach)
    );
    assert_eq!(
        Scene::new()
            .at(Trapper, CAMPFIRE)
            .act(strike(Sprint, Leader), NO_ROLL),
        [
            Used(Trapper, Tool::Cleaver, Leader),
            Hurt(Leader, 4, CLEAVER),
            Gained(Leader, Effect::Haemorrhage)
        ]
    );
}

#[test]
fn t19_the_flashlight_blinds_for_one_turn_and_never_two_running() {
    let flash = Command::in_place(Runner, Action::Use(Tool::Flashlight, Trapper));
    assert_eq!(Scene::new().check(flash), Err(Refusal::OutOfReach));
    let mut scene = Scene::new()
        .at(Trapper, MILL)
        .at(Leader, MILL)
        .stance(Trapper, Crouch);
    assert_eq!(
        scene
            .clone()
            .with(Blocked(Entity, path(CAMPFIRE, MILL)))
            .check(flash),
        Err(Refusal::Blocked)
    );
    let wait = Command::in_place(Trapper, Action::Wait);
    for _ in 0..scene.tuning.flashlight_charges {
        assert_eq!(
            scene.act(flash, NO_ROLL),
            [
                Used(Runner, Tool::Flashlight, Trapper),
                Gained(Trapper, Effect::Blinded)
            ]
        );
        assert_eq!(scene.end_round(), [CountedDown]);
        assert_eq!(scene.check(strike(Sprint, Leader)), Err(Refusal::Blinded));
        assert_eq!(
            scene.act(wait, NO_ROLL)[1..],
            [
                Lost(Trapper, Effect::Blinded),
                Gained(Trapper, Effect::Wary)
            ]
        );
        let expected = if scene.board[Runner].charges() > 0 {
            Refusal::Warded
        } else {
            Refusal::NoCharges
        };
        assert_eq!(
            (scene.check(flash), scene.check(strike(Sprint, Leader))),
            (Err(expected), Ok(()))
        );
        assert_eq!(scene.act(wait, NO_ROLL)[1..], [Lost(Trapper, Effect::Wary)]);
    }
    assert_eq!(scene.check(flash), Err(Refusal::NoCharges));
}

#[test]
fn t19_the_medkit_is_thrown_to_the_next_zone_and_never_overheals() {
    let throw = Command::in_place(Botanist, Action::Use(Tool::Medkit, Runner));
    let mut scene = Scene::new().at(Runner, MILL).with(Hurt(Runner, 1, CLEAVER));
    assert_eq!(
        scene.clone().at(Runner, PUMPKINS).check(throw),
        Err(Refusal::OutOfReach)
    );
    assert_eq!(
        scene
            .clone()
            .with(Blocked(Entity, path(CAMPFIRE, MILL)))
            .check(throw),
        Err(Refusal::Blocked)
    );
    let (used, adrenaline) = (
        Used(Botanist, Tool::Medkit, Runner),
        Gained(Runner, Effect::Adrenaline),
    );
    assert_eq!(
        scene.act(throw, NO_ROLL),
        [
            used,
            Healed(Runner, 1, Cause::Tool(Tool::Medkit)),
            adrenaline
        ]
    );
    for _ in 1..scene.tuning.medkit_charges {
        assert_eq!(scene.act(throw, NO_ROLL), [used, adrenaline]);
    }
    assert_eq!(scene.check(throw), Err(Refusal::NoCharges));
    assert_eq!(scene.end_round(), [CountedDown]);
}
