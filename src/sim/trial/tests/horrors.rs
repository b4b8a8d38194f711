//! The Trapper, the Entity and the Totem.

use super::*;

#[test]
fn t14_traps_are_set_crouching_and_a_third_replaces_the_oldest() {
    let mut scene = Scene::new();
    let set = |way: &[Zone]| command(Trapper, Crouch, way, Action::SetTrap);
    assert_eq!(
        scene.check(command(Trapper, Sprint, &[], Action::SetTrap)),
        Err(Refusal::MustCrouch)
    );
    assert_eq!(scene.act(set(&[]), NO_ROLL), [TrapSet(SHACK)]);
    assert_eq!(scene.check(set(&[])), Err(Refusal::Trapped));
    assert_eq!(
        scene.act(set(&[PUMPKINS]), NO_ROLL)[1..],
        [TrapSet(PUMPKINS)]
    );
    assert_eq!(
        scene.act(set(&[MILL]), NO_ROLL)[1..],
        [TrapLifted(SHACK), TrapSet(MILL)]
    );
    assert_eq!(
        scene.act(command(Trapper, Sprint, &[PUMPKINS], Action::Wait), NO_ROLL)[1..],
        [Waited(Trapper)]
    );
    assert!(scene.board.traps().eq([PUMPKINS, MILL]));
}

#[test]
fn t14_a_sprinter_is_caught_and_acts_where_the_trap_stopped_them() {
    let mut scene = Scene::new().with(TrapSet(MILL));
    let dash = command(Runner, Sprint, &[MILL, PUMPKINS, SHACK], Action::Repair);
    assert_eq!(
        scene.clone().health(Runner, 3).act(dash, NO_ROLL)[2..],
        [Hurt(Runner, 3, Cause::Trap), Sacrificed(Runner)]
    );
    assert_eq!(
        scene.act(dash, 3),
        [
            Moved(Runner, MILL),
            TrapSprung(Runner, MILL),
            Hurt(Runner, 2 + 1, Cause::Trap),
            Gained(Runner, Effect::Haemorrhage),
            SkillCheck(Runner, 3, Verdict::Good),
            Repaired(MILL, 3)
        ]
    );
    assert_eq!(scene.board.traps().count(), 0);
}

#[test]
fn t15_the_entity_alternates_and_may_start_with_either() {
    let way = path(CAMPFIRE, MILL);
    let block = Command::in_place(Entity, Action::Block(way));
    let whisper = Command::in_place(Entity, Action::Use(Tool::Whisper, Runner));
    let blocked = vec![Blocked(Entity, way)];
    let maddened = vec![
        Used(Entity, Tool::Whisper, Runner),
        Gained(Runner, Effect::Madness),
    ];
    let turns = [(block, blocked), (whisper, maddened)];
    for first in 0..2 {
        let mut scene = Scene::new();
        for (command, events) in turns.iter().cycle().skip(first).take(3) {
            assert_eq!(&scene.act(*command, NO_ROLL), events);
            assert_eq!(scene.check(*command), Err(Refusal::MustAlternate));
        }
    }
}

#[test]
fn t15_a_block_stops_only_survivors_for_two_rounds() {
    let way = path(CAMPFIRE, MILL);
    let mut scene = Scene::new()
        .at(Trapper, CAMPFIRE)
        .with(Blocked(Entity, way));
    let cross = |unit| command(unit, Crouch, &[MILL], Action::Wait);
    assert_eq!(scene.check(cross(Trapper)), Ok(()));
    assert_eq!(scene.end_round(), [CountedDown]);
    assert_eq!(scene.check(cross(Leader)), Err(Refusal::Blocked));
    assert_eq!(scene.end_round(), [CountedDown, Unblocked(way)]);
    assert_eq!(scene.check(cross(Leader)), Ok(()));
}

#[test]
fn t16_ruin_comes_first_and_a_chosen_hex_begins_next_round() {
    let mut scene = Scene::new().points([9, 9, 0]).at(Runner, MILL);
    let repair = command(Runner, Sprint, &[], Action::Repair);
    assert_eq!(
        scene.check(command(Totem, Sprint, &[CAMPFIRE], Action::Wait)),
        Err(Refusal::TooFar)
    );
    assert_eq!(
        scene.act(Command::in_place(Totem, Action::Hex(Hex::Dread)), NO_ROLL),
        [HexChosen(Hex::Dread)]
    );
    assert_eq!(
        scene.act(repair, 2)[0],
        SkillCheck(Runner, 2, Verdict::Good)
    );
    assert_eq!(
        scene.end_round(),
        [
            Regained(SHACK, 1, Cause::Ruin),
            CountedDown,
            RoundBegan(2),
            HexBegan(Hex::Dread)
        ]
    );
    assert_eq!(
        scene.act(repair, 2)[0],
        SkillCheck(Runner, 2, Verdict::Failed)
    );
    assert_eq!(
        scene.act(repair, 3)[0],
        SkillCheck(Runner, 3, Verdict::Good)
    );
    assert_eq!(scene.end_round(), [CountedDown]);
}

#[test]
fn t16_cleansing_needs_no_roll_and_ends_the_totem_for_good() {
    let mut scene = Scene::new().points([5, 5, 5]);
    let cleanse = |unit| command(unit, Sprint, &[STONES], Action::Cleanse);
    assert_eq!(
        scene.check(Command::in_place(Leader, Action::Cleanse)),
        Err(Refusal::NoTotem)
    );
    assert_eq!(
        scene.act(cleanse(Leader), NO_ROLL)[1..],
        [Cleansed(Leader, 5)]
    );
    assert_eq!(
        scene.act(cleanse(Runner), NO_ROLL)[1..],
        [Cleansed(Runner, 1), TotemFell]
    );
    assert_eq!(scene.check(cleanse(Botanist)), Err(Refusal::NoTotem));
    assert_eq!(scene.end_round(), [CountedDown]);
    assert!(scene.board.ready(Side::Horrors).eq([Trapper, Entity]));
}

#[test]
fn t24_every_tool_does_just_what_its_row_says_in_any_hands() {
    for tool in Tool::ALL {
        let row = tool.row();
        let Some(target) = row.targets.and_then(|side| side.units().next()) else {
            continue;
        };
        let mut scene = Scene::new().at(Trapper, CAMPFIRE).health(Leader, 6);
        let runner = &mut scene.board.table.pieces[Runner as usize];
        (runner.item, runner.charges) = (tool.byte(), 1);
        let impact = match row.impact {
            Impact::None => None,
            Impact::Harm(base) => Some(Hurt(
                target,
                base(&scene.tuning) as u8 + 1,
                Cause::Tool(tool),
            )),
            Impact::Heal(base) => {
                Some(Healed(target, base(&scene.tuning) as u8, Cause::Tool(tool)))
            }
        };
        let expected = [
            Some(Used(Runner, tool, target)),
            impact,
            row.gives.map(|effect| Gained(target, effect)),
        ];
        let events = scene.act(
            command(Runner, Sprint, &[], Action::Use(tool, target)),
            NO_ROLL,
        );
        assert_eq!(events, expected.into_iter().flatten().collect::<Vec<_>>());
    }
}
