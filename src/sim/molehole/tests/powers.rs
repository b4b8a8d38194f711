//! Trap, Block, Slam and Upgrade, alone and against each other.

use super::Event::*;
use super::Power::{Block, Slam, Trap, Upgrade};
use super::*;

fn marked(number: u32) -> Event {
    let (slot, hole) = (PIN, hole(number));
    Marked { slot, hole }
}

fn trapped(scene: &Scene) -> Vec<u32> {
    let traps = Hole::ALL
        .into_iter()
        .filter(|&hole| scene.state.traps.contains(hole));
    traps.map(Hole::number).collect()
}

#[test]
fn m14_pin_marks_up_to_three_holes_which_replace_his_old_traps() {
    let mut scene = Scene::quiet();
    scene.trap(9);
    scene.pin(key(1));
    assert_eq!(
        scene.activate(Role::Pin, Trap),
        [Used(PIN, Trap), Sank(PIN, hole(1))]
    );
    let events = [2, 3, 2, 4, 5]
        .map(|number| scene.pin(key(number)))
        .concat();
    assert_eq!(events, [2, 3, 4].map(marked));
    assert_eq!(scene.pin(POWER), [Ended(PIN, Trap)]);
    scene.wait(2000);
    assert_eq!(trapped(&scene), [2, 3, 4]);
}

#[test]
fn m14_with_no_mark_his_last_hole_is_trapped_and_he_may_hide_meanwhile() {
    let mut scene = Scene::playing(Tuning::default(), 1);
    scene.pin(key(8));
    scene.activate(Role::Pin, Trap);
    let expected = [
        (90, marked(8)),
        (90, Ended(PIN, Trap)),
        (179, Popped(PIN, hole(8))),
    ];
    assert_eq!(scene.wait(180), expected);
    assert_eq!(trapped(&scene), [8]);
}

#[test]
fn m15_a_trap_costs_pom_two_or_one_with_pin_in_it_and_is_spent() {
    let mut scene = Scene::quiet();
    [1, 2, 3].into_iter().for_each(|number| scene.trap(number));
    scene.pin(key(2));
    for (number, occupied, points) in [(1, false, 2), (2, true, 1)] {
        let scores = [scored(POM, -points), scored(PIN, points)];
        let sprung = blow(number, Verdict::Trapped { occupied }, &scores);
        assert_eq!(scene.strike(number), sprung);
    }
    let pin = scene.state.pin;
    assert_eq!((pin.up_in(), pin.daze_frames), (Some(hole(2)), 0));
    assert_eq!(trapped(&scene), [3]);
}

#[test]
fn m16_only_pin_can_tell_where_the_traps_are() {
    let all_that_shows = |number, viewer| {
        let mut scene = Scene::quiet();
        scene.give(Role::Pin, Trap);
        [POWER, key(number), POWER, REST].map(|controls| {
            let events = scene.pin(controls).into_iter();
            let events = events.filter_map(|event| MoleHole::reveal(event, viewer));
            let mut state = scene.state;
            MoleHole::conceal(&mut state, viewer);
            (state, events.collect::<Vec<_>>())
        })
    };
    for viewer in [Viewer::Slot(POM), Viewer::Public] {
        assert_eq!(all_that_shows(1, viewer), all_that_shows(9, viewer));
    }
    for viewer in [Viewer::Slot(PIN), Viewer::Everything] {
        let [_, (_, events), _, (state, _)] = all_that_shows(9, viewer);
        assert_eq!(events, [marked(9)]);
        assert!(state.traps.contains(hole(9)));
    }
}

#[test]
fn m17_block_shuts_the_board_and_pays_pin_each_second() {
    let mut scene = Scene::playing(Tuning::default(), 1);
    scene.trap(5);
    scene.step(CLICK, key(5));
    assert_eq!(
        scene.activate(Role::Pin, Block),
        [Used(PIN, Block), Sank(PIN, hole(5))]
    );
    scene.wait(4);
    assert_eq!(scene.pom(REST), blow(5, Verdict::Blocked, &[]));
    scene.wait(34);
    assert_eq!(scene.step(CLICK, key(1)), []);
    let expected = [
        (60, scored(PIN, 1)),
        (120, scored(PIN, 1)),
        (180, scored(PIN, 1)),
        (180, Ended(PIN, Block)),
        (269, Popped(PIN, hole(5))),
    ];
    assert_eq!(
        scene.wait(230),
        expected.map(|(frame, event)| (frame - 40, event))
    );
    assert_eq!(trapped(&scene), [5]);
}

#[test]
fn m18_during_slam_every_hole_pays_pom_and_nobody_loses() {
    let mut scene = Scene::quiet();
    scene.activate(Role::Pom, Slam);
    scene.pin(key(1));
    for (number, occupied) in [(2, false), (1, true)] {
        let slammed = blow(number, Verdict::Slammed { occupied }, &[scored(POM, 1)]);
        assert_eq!(scene.strike(number), slammed);
    }
    assert_eq!(scene.pin(key(3)), [Popped(PIN, hole(3))], "he isn't dazed");

    let (x, hole, verdict) = (Point::SPACING / 2, None, Verdict::Wide);
    let at = Point { x, y: 0 };
    assert_eq!(
        scene.strike_at(at),
        [
            Thud(at),
            Blow {
                hole,
                at,
                verdict,
                mole: None
            }
        ]
    );
    for number in [4, 5, 6] {
        scene.wait(36);
        scene.pin(key(number));
    }
    assert_eq!(scene.wait(16), [(16, Ended(POM, Slam))]);
    assert_eq!(scene.scores(), [2, 0]);
}

#[test]
fn m19_slam_ends_block_or_marking_and_clears_the_traps() {
    for power in [Block, Trap] {
        let mut scene = Scene::quiet();
        scene.trap(1);
        scene.activate(Role::Pin, power);
        scene.pin(key(2));
        let expected = [
            Used(POM, Slam),
            Overruled(PIN, power),
            Ended(PIN, power),
            TrapsCleared,
        ];
        assert_eq!(scene.activate(Role::Pom, Slam), expected);
        assert_eq!(scene.wait(200), [(150, Ended(POM, Slam))]);
        assert_eq!([scene.state.traps, scene.state.marks], [Holes::NONE; 2]);
    }
}

#[test]
fn m19_slam_wins_a_tie_and_pin_keeps_what_it_refuses() {
    for power in [Block, Trap] {
        let mut scene = Scene::quiet();
        scene.give(Role::Pom, Slam);
        scene.give(Role::Pin, power);
        assert_eq!(
            scene.step(POWER, POWER),
            [Used(POM, Slam), Refused(PIN, power)]
        );
        scene.wait(148);
        assert_eq!(scene.clone().pin(POWER), [Refused(PIN, power)]);
        scene.wait(1);
        assert_eq!(scene.pin(POWER), [Ended(POM, Slam), Used(PIN, power)]);
    }
}

#[test]
fn m20_upgrade_doubles_hits_and_disarms_traps_but_a_miss_still_costs() {
    let mut scene = Scene::quiet();
    scene.trap(1);
    scene.trap(2);
    scene.activate(Role::Pom, Upgrade);
    scene.pin(key(2));
    for (number, occupied) in [(1, false), (2, true)] {
        let disarmed = blow(number, Verdict::Disarmed { occupied }, &[]);
        assert_eq!(scene.strike(number), disarmed);
    }
    let hit = blow(2, Verdict::UpgradedHit, &[scored(POM, 2), scored(PIN, -2)]);
    assert_eq!(scene.strike(2), hit);
    let missed = blow(1, Verdict::Miss, &[scored(POM, -1), scored(PIN, 1)]);
    assert_eq!(scene.strike(1), missed);
    assert_eq!(scene.wait(460), [(480 - 29, Ended(POM, Upgrade))]);
}
