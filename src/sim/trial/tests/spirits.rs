//! Ghosts and the wisp.

use super::*;

fn haunt(unit: Unit, haunt: Haunt) -> Command {
    Command::in_place(unit, Action::Haunt(haunt))
}

/// A party in which the Runner has been caught and the Totem cleansed.
fn haunted() -> Scene {
    Scene::of(party(WOODS))
        .health(Runner, 0)
        .health(Totem, 0)
        .with(TotemFell)
}

#[test]
fn t33_a_survivor_caught_before_its_turn_has_it_as_a_ghost() {
    let mut scene = Scene::of(party(WOODS))
        .at(Trapper, CAMPFIRE)
        .health(Runner, 1);
    assert!(
        scene
            .act(strike(Sprint, Runner), NO_ROLL)
            .contains(&Sacrificed(Runner))
    );
    assert!(scene.board.is_spirit(Runner) && scene.board.movable().any(|unit| unit == Runner));
    assert_eq!(scene.board.score(Side::Horrors), 1);
    assert_eq!(scene.check(strike(Sprint, Runner)), Err(Refusal::Gone));
}

#[test]
fn t33_a_ghost_mends_any_generator_a_little_and_nothing_explodes() {
    for (face, verdict, points) in [(1, Verdict::Good, 1), (6, Verdict::Great, 2)] {
        assert_eq!(
            haunted().act(haunt(Runner, Haunt::Mend(SHACK)), face),
            [
                Floated(Runner, SHACK),
                SkillCheck(Runner, face, verdict),
                Repaired(SHACK, points)
            ]
        );
    }
    let mut scene = haunted().points([0, 1, 0]);
    assert_eq!(
        scene.check(haunt(Runner, Haunt::Mend(MILL))),
        Err(Refusal::NoGenerator)
    );
    let events = scene.act(haunt(Runner, Haunt::Mend(SHACK)), 3);
    assert_eq!(events.last(), Some(&Won(Side::Survivors)));
}

#[test]
fn t33_a_ghost_cheers_a_friend_out_of_madness() {
    let mut scene = haunted()
        .at(Leader, MARSH)
        .with(Gained(Leader, Effect::Madness));
    assert_eq!(
        scene.act(haunt(Runner, Haunt::Cheer(Leader)), NO_ROLL),
        [
            Floated(Runner, MARSH),
            Cheered(Runner, Leader),
            Lost(Leader, Effect::Madness),
            Gained(Leader, Effect::Adrenaline)
        ]
    );
    assert_eq!(
        scene.check(haunt(Runner, Haunt::Cheer(Runner))),
        Err(Refusal::Gone)
    );
}

#[test]
fn t33_ghosts_spook_the_trapper_one_path_once_a_round() {
    let mut scene = haunted().health(Leader, 0);
    assert_eq!(
        scene.check(haunt(Runner, Haunt::Spook(MILL))),
        Err(Refusal::NoPath)
    );
    assert_eq!(
        scene.act(haunt(Runner, Haunt::Spook(MARSH)), NO_ROLL),
        [
            Floated(Runner, SHACK),
            Spooked(Runner),
            Moved(Trapper, MARSH)
        ]
    );
    let again = haunt(Leader, Haunt::Spook(STONES));
    assert_eq!(scene.check(again), Err(Refusal::Spooked));
    scene.end_round();
    assert_eq!(scene.check(again), Ok(()));
}

#[test]
fn t33_a_ghost_does_nothing_else_and_only_a_ghost_haunts() {
    let scene = haunted().at(Runner, MILL).at(Trapper, MILL);
    let flash = Action::Use(Tool::Flashlight, Trapper);
    for action in [
        Action::Repair,
        flash,
        Action::Haunt(Haunt::Beckon(CAMPFIRE)),
    ] {
        assert_eq!(
            scene.check(Command::in_place(Runner, action)),
            Err(Refusal::Unable)
        );
    }
    let walk = command(Runner, Sprint, &[CAMPFIRE], Action::Wait);
    assert_eq!(scene.check(walk), Err(Refusal::TooFar));
    assert_eq!(
        scene.check(haunt(Leader, Haunt::Mend(MILL))),
        Err(Refusal::Unable)
    );
    let classic = Scene::new().health(Runner, 0);
    assert_eq!(
        classic.check(haunt(Runner, Haunt::Mend(MILL))),
        Err(Refusal::Gone)
    );
}

#[test]
fn t33_the_cleansed_totem_drains_or_beckons_as_a_wisp() {
    let mut scene = haunted();
    let hex = Command::in_place(Totem, Action::Hex(Hex::Dread));
    assert_eq!(scene.check(hex), Err(Refusal::Unable));
    let drain = haunt(Totem, Haunt::Drain(MILL));
    assert_eq!(scene.check(drain), Err(Refusal::Unrepaired));
    assert_eq!(
        scene.clone().points([0, 5, 5]).check(drain),
        Err(Refusal::NoGenerator)
    );
    assert_eq!(
        scene.clone().points([5; 3]).act(drain, NO_ROLL),
        [Floated(Totem, MILL), Regained(MILL, 1, Cause::Wisp)]
    );
    assert_eq!(
        scene.act(haunt(Totem, Haunt::Beckon(PUMPKINS)), NO_ROLL),
        [Floated(Totem, PUMPKINS), Beckoned, Moved(Trapper, PUMPKINS)]
    );
}
