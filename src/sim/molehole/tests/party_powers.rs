//! Boxes and power-ups among several moles.

use super::Event::*;
use super::Power::{Block, ExtraTime, Slam, Trap, Upgrade};
use super::*;

fn four() -> Scene {
    Scene::party(quiet_party(4))
}

/// These slots use a power-up in one frame.
fn all_use(scene: &mut Scene, slots: &[Slot], power: Power) -> Vec<Event> {
    for &slot in slots {
        scene.state.player_mut(slot).hand.held = power.into();
    }
    scene.press(&Vec::from_iter(slots.iter().map(|&slot| (slot, POWER))))
}

fn set_trap(scene: &mut Scene, mole: Slot, number: u32) -> Vec<Event> {
    let mut events = all_use(scene, &[mole], Trap);
    events.extend(scene.press(&[(mole, key(number))]));
    events.extend(scene.press(&[(mole, POWER)]));
    events
}

#[test]
fn m34_a_pop_or_a_blow_takes_the_box_and_the_button_does_not() {
    let mut scene = four();
    scene.tuning.extra_time_percent = 100;
    scene.put_box(5);
    let taken = |slot| BoxTaken {
        slot,
        hole: hole(5),
        power: ExtraTime,
    };
    assert_eq!(scene.pom(POWER), []);
    assert_eq!(
        scene.clone().press(&[(THIRD, key(5))]),
        [Popped(THIRD, hole(5)), taken(THIRD)]
    );
    assert_eq!(
        scene.clone().strike(5),
        blow(5, Verdict::Fetched, &[taken(POM)])
    );

    scene.give(Role::Pin, Block);
    assert_eq!(
        scene.pin(key(5)),
        [Popped(PIN, hole(5))],
        "his hand is full"
    );
    assert_eq!(
        scene.strike(5),
        blow(5, Verdict::Hit, &[scored(POM, 3), taken(POM)])
    );
}

#[test]
fn m34_each_trap_in_a_hole_pays_its_owner_and_stuns_the_gavel() {
    let mut scene = four();
    set_trap(&mut scene, THIRD, 1);
    set_trap(&mut scene, FOURTH, 1);
    set_trap(&mut scene, PIN, 2);
    scene.pin(key(1));
    let paid = [THIRD, FOURTH].map(|owner| [TrapSprung(owner, hole(1)), scored(owner, 3)]);
    let sprung = blow(1, Verdict::Trapped { occupied: true }, &paid.concat());
    assert_eq!(scene.strike(1), sprung);
    assert_eq!(scene.state.mallet.recovery_frames, 80);
    assert_eq!(
        Slot::ALL.map(|slot| scene.state.traps(slot).count()),
        [0, 1, 0, 0]
    );
}

#[test]
fn m34_the_others_play_on_while_a_mole_marks() {
    let mut scene = four();
    all_use(&mut scene, &[THIRD], Trap);
    let marked = Marked {
        slot: THIRD,
        hole: hole(2),
    };
    let events = scene.press(&[(PIN, key(1)), (THIRD, key(2))]);
    assert_eq!(events, [marked, Popped(PIN, hole(1))]);
}

#[test]
fn m16_in_a_party_a_moles_traps_are_secret_from_the_other_moles_too() {
    let all_that_shows = |owner, number, viewer| {
        let mut scene = four();
        let mut events = set_trap(&mut scene, owner, number);
        events.retain(|&event| MoleHole::reveal(event, viewer).is_some());
        MoleHole::conceal(&mut scene.state, viewer);
        (scene.state, events)
    };
    for owner in [PIN, THIRD, FOURTH] {
        for viewer in Slot::ALL
            .map(Viewer::Slot)
            .into_iter()
            .chain([Viewer::Public])
        {
            let [one, other] = [1, 9].map(|number| all_that_shows(owner, number, viewer));
            assert_eq!(one == other, viewer != Viewer::Slot(owner));
        }
    }
}

#[test]
fn m34_block_pushes_the_others_down_and_lets_its_user_eat_under_a_lid() {
    let mut scene = four();
    scene.lay(1, Treat::Large);
    scene.press(&[(THIRD, key(1))]);
    assert_eq!(
        all_use(&mut scene, &[PIN], Block),
        [Used(PIN, Block), Sank(THIRD, hole(1))]
    );
    assert_eq!(scene.pin(key(1)), [Popped(PIN, hole(1))]);
    let smashed = LidSmashed(POM, hole(1));
    let events = scene.strike(1);
    assert!(matches!(
        events[1],
        Blow {
            verdict: Verdict::Blocked,
            ..
        }
    ));
    assert_eq!(events[2..], [smashed]);
    assert_eq!(
        scene.clone().strike(1),
        blow(1, Verdict::Hit, &[scored(POM, 3)])
    );
    scene.wait(171);
    assert_eq!(scene.state.lids().count(), 8);
    assert_eq!(scene.wait(1), [(1, Ended(PIN, Block))]);
    assert_eq!((scene.state.lids(), scene.scores()), (Holes::NONE, [0, 4]));
}

#[test]
fn m34_a_rivals_key_smashes_a_lid_and_two_at_once_fare_alike() {
    let mut scene = four();
    all_use(&mut scene, &[PIN], Block);
    let both = scene.press(&[(THIRD, key(9)), (FOURTH, key(9))]);
    assert_eq!(both, [THIRD, FOURTH].map(|mole| LidSmashed(mole, hole(9))));
    scene.wait(25);
    scene.press(&[(FOURTH, key(9))]);
    assert_eq!(scene.wait(4), [(4, Popped(FOURTH, hole(9)))]);
}

#[test]
fn m34_two_who_block_at_once_both_stay_up() {
    let mut scene = four();
    scene.press(&[(PIN, key(1)), (THIRD, key(2)), (FOURTH, key(3))]);
    let expected = [Used(PIN, Block), Used(FOURTH, Block), Sank(THIRD, hole(2))];
    assert_eq!(all_use(&mut scene, &[PIN, FOURTH], Block), expected);
}

#[test]
fn m34_slam_overrules_every_mole_and_any_hole_pays() {
    let mut scene = four();
    set_trap(&mut scene, PIN, 1);
    all_use(&mut scene, &[THIRD], Block);
    all_use(&mut scene, &[FOURTH], Trap);
    let expected = [
        Used(POM, Slam),
        Overruled(THIRD, Block),
        Ended(THIRD, Block),
        Overruled(FOURTH, Trap),
        Ended(FOURTH, Trap),
        TrapsCleared,
    ];
    assert_eq!(all_use(&mut scene, &[POM], Slam), expected);
    assert_eq!(scene.pin(key(2)), [Popped(PIN, hole(2))]);
    for (number, occupied, points) in [(1, false, 1), (2, true, 3)] {
        let slammed = blow(
            number,
            Verdict::Slammed { occupied },
            &[scored(POM, points)],
        );
        assert_eq!(scene.strike(number), slammed);
    }
}

#[test]
fn m34_upgrade_doubles_hits_and_disarms_anyones_trap() {
    let mut scene = four();
    set_trap(&mut scene, FOURTH, 1);
    all_use(&mut scene, &[POM], Upgrade);
    assert_eq!(
        scene.strike(1),
        blow(1, Verdict::Disarmed { occupied: false }, &[])
    );
    scene.pin(key(1));
    assert_eq!(
        scene.strike(1),
        blow(1, Verdict::UpgradedHit, &[scored(POM, 6)])
    );
}

#[test]
fn m34_extra_time_adds_five_seconds_and_every_hand_counts_against_its_limit() {
    let mut scene = four();
    all_use(&mut scene, &[THIRD, FOURTH], ExtraTime);
    assert_eq!(scene.state.clock_frames, 2400 - 1 + 2 * 300);
    scene.tuning.extra_time_percent = 100;
    scene.put_box(5);
    for (in_hand, is_drawn) in [(Block, true), (ExtraTime, false)] {
        let mut scene = scene.clone();
        scene.state.player_mut(FOURTH).hand.held = in_hand.into();
        scene.pin(key(5));
        assert_eq!(
            scene.state.player(PIN).hand.held == ExtraTime.into(),
            is_drawn
        );
    }
}
