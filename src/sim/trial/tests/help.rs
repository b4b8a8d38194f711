//! The helping hand.

use super::*;
use crate::sim::{FRAMES_PER_SECOND, GameId, Help, Setup};

/// A duel in each format, with this help for the survivors and for the horrors.
fn duels(survivors: Help, horrors: Help) -> [Scene; 2] {
    [0, 1].map(|format| {
        Scene::of(Tuning {
            format,
            help_first: survivors as i32,
            help_second: horrors as i32,
            ..Tuning::default()
        })
    })
}

/// The rolls and second tries of a command, with the die falling as `faces`.
fn rolls(scene: &mut Scene, command: Command, faces: &[u8]) -> Vec<Event> {
    let (mut faces, mut events) = (faces.iter(), Vec::new());
    scene.board = scene.readied(command);
    let die = || *faces.next().unwrap();
    execute(&scene.tuning, &mut scene.board, command, die, |event| {
        events.push(event)
    });
    events.retain(|event| event.face().is_some());
    events
}

#[test]
fn p5_help_is_part_of_the_setup_and_gives_time_but_no_points() {
    for (help, seconds) in Help::ALL.into_iter().zip([20, 30, 40, 50]) {
        let mut setup = Setup::new(GameId::Trial, 1);
        setup.set_help(Slot::FIRST, help);
        assert_eq!(setup.rules_version(), 1 + u16::from(help > Help::Off));
        let game = setup.start();
        let (tuning, state) = (
            game.tuning::<Trial>().unwrap(),
            game.state::<Trial>().unwrap(),
        );
        assert_eq!(state.frames_left(tuning), Some(seconds * FRAMES_PER_SECOND));
        assert_eq!(
            [Slot::FIRST, Slot::SECOND].map(|it| state.board().help(it)),
            [help, Help::Off]
        );
        assert_eq!(game.scores(), [0, 0]);
    }
}

#[test]
fn t36_a_clover_rolls_an_explosion_again_once_until_none_is_left() {
    let repair = command(Leader, Crouch, &[], Action::Repair);
    let retried = Retried {
        unit: Leader,
        face: 1,
    };
    let [good, failed] = [
        SkillCheck(Leader, 3, Verdict::Good),
        SkillCheck(Leader, 1, Verdict::Failed),
    ];
    for scene in duels(Help::High, Help::Low) {
        let mut scene = scene.at(Leader, MILL);
        assert!(retried_faces(&scene.tuning, &scene.board, repair).eq([1]));
        assert_eq!(rolls(&mut scene, repair, &[3]), [good]);
        assert_eq!(rolls(&mut scene, repair, &[1, 3]), [retried, good]);
        assert_eq!(rolls(&mut scene, repair, &[1, 1]), [retried, failed]);
        assert_eq!(rolls(&mut scene, repair, &[1]), [failed]);
        assert_eq!(
            [Slot::FIRST, Slot::SECOND].map(|it| scene.board.clovers(it)),
            [0, 1]
        );
    }
}

#[test]
fn t36_a_dodge_is_rolled_again_for_whoever_it_goes_against() {
    let dodge = |face| Evasion {
        unit: Leader,
        face,
        needed: 5,
    };
    for (helps, first, unit) in [
        ((Help::Low, Help::Off), 2, Leader),
        ((Help::Off, Help::Low), 5, Trapper),
    ] {
        for scene in duels(helps.0, helps.1) {
            let mut scene = scene.at(Leader, SHACK).stance(Leader, Crouch);
            let lucky = 7 - first;
            assert_eq!(
                rolls(&mut scene, strike(Crouch, Leader), &[lucky]),
                [dodge(lucky)]
            );
            assert_eq!(
                rolls(&mut scene, strike(Crouch, Leader), &[first, lucky]),
                [Retried { unit, face: first }, dodge(lucky)]
            );
        }
    }
}

#[test]
fn t36_more_help_gives_the_trapper_stride_and_then_might() {
    let far = command(
        Trapper,
        Sprint,
        &[PUMPKINS, MILL, CAMPFIRE],
        Action::Use(Tool::Cleaver, Leader),
    );
    for scene in duels(Help::High, Help::Low) {
        assert_eq!(scene.check(far), Err(Refusal::TooFar));
    }
    for (help, might) in [(Help::Mid, [0, 0]), (Help::High, [1, 2])] {
        for (mut scene, might) in duels(Help::Off, help).into_iter().zip(might) {
            let events = scene.act(far, NO_ROLL);
            assert_eq!(
                events[2..4],
                [Helped(Trapper, Perk::Stride), Moved(Trapper, CAMPFIRE)]
            );
            assert_eq!(events.contains(&Helped(Trapper, Perk::Might)), might > 0);
            assert!(events.contains(&Hurt(Leader, 4 + might, CLEAVER)));
        }
    }
}

#[test]
fn t36_help_goes_to_its_own_person_and_teammates_split_their_clovers() {
    let teams = Tuning {
        players: 4,
        teams: 1,
        help_second: 3,
        help_fourth: 2,
        ..party(WOODS)
    };
    let mut scene = Scene::of(teams);
    assert_eq!(
        [Leader, Runner, Botanist].map(|unit| scene.board[unit].health()),
        [12, 9, 10]
    );
    assert_eq!(
        Slot::ALL.map(|slot| scene.board.clovers(slot)),
        [0, 2, 0, 1]
    );
    assert!(!scene.board.has_perk(Trapper, Perk::Stride));
    scene.end_round();
    assert!(scene.board.has_perk(Trapper, Perk::Stride));

    let both = Scene::of(Tuning {
        help_first: 1,
        ..teams
    })
    .board;
    assert_eq!(Slot::ALL.map(|slot| both.clovers(slot)), [1, 1, 0, 1]);
}

#[test]
fn t36_two_helped_horrors_split_their_might() {
    for (help_fourth, damage) in [(0, 6), (1, 5)] {
        let teams = Tuning {
            players: 4,
            teams: 1,
            help_third: 3,
            help_fourth,
            ..party(WOODS)
        };
        let events = Scene::of(teams)
            .at(Leader, SHACK)
            .act(strike(Sprint, Leader), NO_ROLL);
        assert!(events.contains(&Hurt(Leader, damage, CLEAVER)));
    }
}
