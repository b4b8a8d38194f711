//! The guide, for a newcomer and for a new role.

use super::guide::Lesson;
use super::*;

#[test]
fn t31_a_newcomer_is_led_through_the_first_round_with_no_timer() {
    let mut table = Table::new(party(4, Map::Woods), &FAMILY);
    table.are_new = true;
    table.wait(45);
    assert_eq!(table.events, []);
    while table.planner().board.round() == 1 {
        assert_eq!(table.lesson(), Some(Lesson::FirstRound));
        assert_eq!(
            teams::seconds_left(&table.frame(), &table.view.playback),
            None
        );
        while let Some(turn) = table.view.open_turn() {
            table.click(guide::pointed_at(turn, &Player::nameless(turn.slot)));
        }
        table.wait_for_a_turn();
    }
    assert_eq!(table.lesson(), None);
    assert!(teams::seconds_left(&table.frame(), &table.view.playback).is_some());
}

#[test]
fn t31_one_press_skips_the_guide_for_that_person_only() {
    let skips: [fn(&mut Table); 2] = [
        |table| table.tap(Key(KeyCode::X)),
        |table| table.click_at(layout::SKIP),
    ];
    for skip in skips {
        let mut table = Table::new(party(2, Map::Woods), &DESK);
        assert_eq!(table.lesson(), None);
        table.are_new = true;
        skip(&mut table);
        for lesson in [None, Some(Lesson::FirstRound), None] {
            assert_eq!(table.lesson(), lesson);
            table.play_by(ENTER);
        }
    }
}

#[test]
fn t33_a_caught_survivor_has_a_new_role_whose_controls_show_once() {
    let tuning = Tuning {
        runner_health: 1,
        party_collapse_round: 1,
        leader_health: 30,
        mine_points: 180,
        ..party(4, Map::Mine)
    };
    let mut table = Table::new(tuning, &FAMILY);
    let role = |table: &Table| TrialView::card(&table.frame(), Slot::SECOND, DeviceKind::Keys).role;
    let mut seen = Vec::new();
    while seen.len() < 3 {
        if table.turn().slot == Slot::SECOND {
            seen.push((role(&table).unwrap(), table.lesson()));
        }
        table.play_by(ENTER);
    }
    let [runner, ghost] = ["runner", "ghost"].map(wording::name);
    assert_eq!(
        seen,
        [
            (runner, None),
            (ghost.clone(), Some(Lesson::Spirit)),
            (ghost, None)
        ]
    );
}
