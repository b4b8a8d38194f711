//! The meadow, the beach and the factory.

use super::Event::*;
use super::Treat::{Large, Medium, Small};
use super::*;

fn on(board: Board) -> Scene {
    Scene::party(Tuning {
        board: board as i32,
        ..quiet_party(3)
    })
}

#[test]
fn p4_a_board_is_chosen_or_drawn_and_only_a_party_has_one() {
    let boards = |tuning: Tuning| {
        let drawn = Vec::from_iter((0..30).map(|seed| MoleHole::start(&tuning, seed).board()));
        Board::ALL.map(|board| drawn.contains(&Some(board)))
    };
    assert_eq!(
        boards(Tuning {
            board: 1,
            ..party(2)
        }),
        [false, true, false]
    );
    assert_eq!(
        boards(Tuning {
            board: 3,
            ..party(2)
        }),
        [true; 3]
    );
    assert_eq!(
        boards(Tuning {
            board: 1,
            ..quiet()
        }),
        [false; 3]
    );
    assert_eq!(on(Board::Meadow).wait(1500), []);
}

#[test]
fn p4_the_tide_warns_then_shuts_a_row_and_leaves_rich_treats_there() {
    let mut scene = on(Board::Beach);
    let [(240, TideComing(row))] = scene.wait(320)[..] else {
        panic!("no warning");
    };
    let first = row.iter().next().unwrap();
    let dry = (first.number() + 2) % 9 + 1;
    scene.lay(first.number(), Small);
    scene.press(&[(PIN, key(first.number())), (THIRD, key(dry))]);
    assert_eq!(
        scene.wait(9)[..2],
        [(9, TideIn(row)), (9, Washed(PIN, first))]
    );
    assert_eq!(scene.state.mole_in(hole(dry)), Some(THIRD));
    scene.wait(118);
    assert_eq!(scene.pin(key(first.number())), [Barred(PIN, first)]);
    assert_eq!(scene.wait(1).last(), Some(&(1, TideOut(row))));

    let mut left = Vec::from_iter(row.iter().map(|hole| scene.lying(hole.number())));
    left.sort();
    assert_eq!(left, [Medium, Medium, Large].map(Some));
    assert_eq!(scene.pin(key(first.number())), [Popped(PIN, first)]);
    assert_eq!(scene.scores(), [0, 0]);
}

#[test]
fn p4_the_tide_comes_to_every_row() {
    let mut scene = on(Board::Beach);
    scene.state.clock_frames = 20_000;
    let events = Vec::from_iter(scene.wait(10_000).into_iter().map(|(_, event)| event));
    assert!(Holes::ROWS.iter().all(|&row| events.contains(&TideIn(row))));
}

#[test]
fn p4_the_belt_carries_treats_clockwise_and_its_machines_make_them_bigger() {
    let mut scene = on(Board::Factory);
    scene.tuning.treat_frames = 3600;
    scene.lay(7, Small);
    scene.lay(5, Small);
    let way = [
        (8, Medium),
        (9, Medium),
        (6, Medium),
        (3, Medium),
        (2, Large),
        (1, Large),
        (4, Large),
        (7, Large),
        (8, Large),
    ];
    let mut before = Small;
    for (number, treat) in way {
        let grew = (treat != before).then_some((90, TreatGrew(hole(number), treat)));
        assert_eq!(
            scene.wait(90),
            Vec::from_iter([(90, BeltMoved)].into_iter().chain(grew))
        );
        assert_eq!(
            (scene.lying(number), scene.lying(5)),
            (Some(treat), Some(Small))
        );
        before = treat;
    }
}

#[test]
fn p4_a_mole_keeps_his_treat_from_the_belt_and_of_two_in_a_hole_the_bigger_stays() {
    for (his, brought) in [(Small, Large), (Large, Small)] {
        let mut scene = on(Board::Factory);
        scene.wait(80);
        scene.lay(4, his);
        scene.lay(1, brought);
        scene.pin(key(4));
        scene.wait(10);
        assert_eq!(
            (scene.state.eating(PIN), scene.lying(4)),
            (Some(his), Some(brought))
        );
        scene.strike(4);
        assert_eq!(scene.lying(4), Some(Large));
    }
}
