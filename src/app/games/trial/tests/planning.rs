//! Putting a turn together, with each device.

use super::*;
use crate::bots::trial::suggest;
use crate::sim::trial::{Cause, LOADOUTS, Route, each_command};

const RUNNER: Pick = Pick::Unit(Unit::Runner);
const THE_MILL: Pick = Pick::Aim(Aim::Generator(MILL));

#[test]
fn t32_a_turn_is_a_unit_and_what_to_act_on_with_the_rest_filled_in() {
    let mut table = Table::begun(&DESK);
    table.click(RUNNER);
    table.click_at(layout::platform(MILL));
    assert_eq!(table.events, []);
    table.click(Pick::Confirm);
    assert!(matches!(
        table.events[..3],
        [
            Event::Began(Unit::Runner, Some(_)),
            Event::Moved(Unit::Runner, MILL),
            Event::SkillCheck(..)
        ]
    ));
}

#[test]
fn t9_every_choice_can_be_changed_or_taken_back_until_the_turn_is_confirmed() {
    let mut table = Table::begun(&DESK);
    table.click(Pick::Unit(Unit::Leader));
    table.click(THE_MILL);
    table.click(Pick::Back);
    table.tap(Mouse(MouseButton::Right));
    assert_eq!(
        (table.planner().step(), &table.events[..]),
        (Step::Unit, &[][..])
    );
    table.click(RUNNER);
    table.click(THE_MILL);
    table.click(Pick::Aim(Aim::Unit(Unit::Totem)));
    let filled_in = table.planner().plan().card;
    table.click(Pick::Change(Part::Card));
    table.click(Pick::Confirm);
    let other = Stance::ALL.into_iter().find(|&card| card != filled_in);
    assert!(matches!(
        table.events[..3],
        [Event::Began(Unit::Runner, card), Event::Moved(_, Zone::CENTRE), Event::Cleansed(..)] if card == other
    ));
}

#[test]
fn t32_pressing_through_the_defaults_plays_the_suggestion_with_any_one_device() {
    let devices = [
        (DeviceKind::Keys, ENTER),
        (DeviceKind::Pad, Pad(PadButton::South)),
        (DeviceKind::Touch, CLICK),
    ];
    for (tuning, (device, control)) in every_kind().into_iter().zip(devices.into_iter().cycle()) {
        let mut table = Table::new(tuning, &[device; 4]);
        for controls in &mut table.controls {
            controls.queue(ControlEvent::Pointer(layout::GO.center()));
        }
        while table.simulation.outcome().is_none() {
            let mut suggested = table.simulation.clone();
            let state = table.frame().confirmed;
            let input = suggest(&tuning, &state.board())
                .unwrap()
                .input(state.turn());
            suggested.step_slots(&PerSlot::from_fn(suggested.players(), |_| input));
            table.events.clear();
            table.hands = state.mover().unwrap();
            table.play_by(control);
            assert_eq!(table.events, suggested.events::<Trial>());
        }
    }
}

#[test]
fn t32_when_time_runs_out_the_plan_on_screen_is_played() {
    for mut table in [Table::begun(&DESK), Table::new(party(2, Map::Woods), &DESK)] {
        table.click(RUNNER);
        table.click(Pick::Aim(Aim::Unit(Unit::Totem)));
        table.wait(18);
        assert_eq!(table.events, []);
        table.wait(3);
        assert!(
            table
                .events
                .iter()
                .any(|event| matches!(event, Event::Cleansed(Unit::Runner, _)))
        );
        let log = table.view.playback.log.iter();
        let bells = log.filter(|event| matches!(event, Event::TimedOut(_)));
        assert_eq!(bells.count(), 1);
    }
}

/// Every focus that the directions come to.
fn reachable(planner: &mut Planner) -> Vec<Pick> {
    let (mut reached, mut next) = (vec![planner.focus()], 0);
    while let Some(&from) = reached.get(next) {
        planner.look_at(from);
        for direction in [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y] {
            let found = spots::towards(planner, direction).filter(|pick| !reached.contains(pick));
            reached.extend(found);
        }
        next += 1;
    }
    for (pick, rect) in spots::stops(planner) {
        assert!(reached.contains(&pick), "no direction leads to {pick:?}");
        assert_eq!(spots::under(planner, rect.center()), Some(pick));
    }
    reached
}

/// Adds every plan that going round these parts comes to.
fn go_round(planner: &mut Planner, parts: &[Part], found: &mut Vec<Command>) {
    let [part, later @ ..] = parts else {
        return found.push(planner.plan());
    };
    // No part has more choices than there are zones.
    for _ in 0..if planner.changed(*part).is_some() {
        Zone::COUNT
    } else {
        1
    } {
        go_round(planner, later, found);
        planner.choose(Pick::Change(*part)).unwrap();
    }
}

#[test]
fn t32_a_pointer_and_the_directions_each_reach_every_legal_command() {
    for tuning in every_kind() {
        let boards = turns(tuning, 3)
            .into_iter()
            .map(|turn| turn.state::<Trial>().unwrap().board());
        for board in boards.filter(|board| board.round() > 0 && board.winner().is_none()) {
            let (mut planner, mut found) = (Planner::new(tuning, board).unwrap(), Vec::new());
            reachable(&mut planner);
            for unit in board.movable() {
                planner.choose(Pick::Unit(unit)).unwrap();
                for aim in reachable(&mut planner) {
                    planner.choose(aim).unwrap();
                    go_round(&mut planner, &Part::ALL, &mut found);
                }
                reachable(&mut planner);
            }
            each_command(&tuning, &board, |command| {
                assert!(found.contains(&command), "{command:?}")
            });
        }
    }
}

#[test]
fn a_double_click_does_not_play_a_turn_but_one_on_back_goes_back_twice() {
    let mut table = Table::begun(&DESK);
    table.click(Pick::Suggestion);
    table.click_again();
    assert_eq!(
        (table.planner().step(), &table.events[..]),
        (Step::Confirm, &[][..])
    );
    table.click(Pick::Back);
    table.click_again();
    assert_eq!(table.planner().step(), Step::Unit);
}

#[test]
fn neither_a_held_key_nor_presses_that_hurry_a_turn_spill_into_the_next() {
    let mut table = Table::new(party(4, Map::Woods), &FAMILY);
    table.controls[0].queue(ControlEvent::Down(ENTER));
    table.wait(5);
    assert_eq!(
        (table.planner().step(), &table.events[..]),
        (Step::Confirm, &[][..])
    );
    table.controls[0].queue(ControlEvent::Up(ENTER));
    while table
        .view
        .turn
        .as_ref()
        .is_none_or(|turn| turn.slot == Slot::FIRST || turn.age < 1.0)
    {
        table.tap(ENTER);
    }
    assert_eq!(
        (table.turn().number, table.planner().step()),
        (2, Step::Unit)
    );
    table.wait(1);
    table.tap(ENTER);
    assert_eq!(table.planner().step(), Step::Aim);
}

#[test]
fn t22_a_refusal_gives_its_reason_and_something_too_far_is_walked_towards() {
    let mut table = Table::begun(&DESK);
    table.click(Pick::Unit(Unit::Trapper));
    assert_eq!(
        (table.refused(), table.planner().step()),
        (Some(Refusal::OutOfTurn), Step::Unit)
    );
    table.click(Pick::Unit(Unit::Leader));
    table.click(Pick::Aim(Aim::Unit(Unit::Entity)));
    assert_eq!(
        (table.refused(), table.planner().step()),
        (Some(Refusal::Unable), Step::Aim)
    );
    table.click(Pick::Aim(Aim::Generator(SHACK)));
    let end = table.planner().plan().destination(&table.planner().board);
    assert_eq!(table.refused(), Some(Refusal::TooFar));
    assert!(Map::Woods.path_between(end, SHACK).is_some());
    assert_eq!(table.events, []);

    let mut table = Table::new(party(4, Map::Woods), &FAMILY);
    table.click_at(layout::face(&table.planner().board, Unit::Runner));
    assert_eq!(table.refused(), Some(Refusal::NotYours));
}

#[test]
fn t22_the_details_open_with_one_press_and_the_press_that_closes_them_does_nothing_else() {
    let mut table = Table::begun(&DESK);
    table.tap(Key(KeyCode::E));
    assert!(table.view.shows_details);
    table.tap(ENTER);
    assert_eq!(
        (table.view.shows_details, table.planner().step()),
        (false, Step::Unit)
    );
    table.click_at(layout::DETAILS);
    table.click_again();
    assert!(table.view.shows_details);
}

#[test]
fn t22_a_repair_that_a_fatal_trap_prevents_has_one_certain_result() {
    let tuning = Tuning::default();
    let mut board = Board::new(&tuning, Map::Woods);
    let nearly_caught = Event::Hurt(
        Unit::Leader,
        tuning.leader_health as u8 - 1,
        Cause::Collapse,
    );
    for event in [Event::RoundBegan(1), Event::TrapSet(MILL), nearly_caught] {
        board.apply(&tuning, event);
    }
    let faces = |card| {
        let command = Command {
            unit: Unit::Leader,
            card,
            route: Route::STAY.then(MILL),
            action: Deed::Repair,
        };
        let outcomes = odds::outcomes(&tuning, &board, command).into_iter();
        outcomes.map(|(faces, _)| faces.len()).collect::<Vec<_>>()
    };
    assert_eq!(faces(Stance::Sprint), [6]);
    assert_eq!(faces(Stance::Crouch), [1, 4, 1]);
}

#[test]
fn the_items_are_swapped_between_neighbours() {
    let mut table = Table::new(Tuning::default(), &DESK);
    assert_eq!(
        reachable(&mut Planner::new(Tuning::default(), table.planner().board).unwrap()).len(),
        3
    );
    for pick in [Pick::Swap(0), Pick::Swap(1), Pick::Confirm] {
        table.click(pick);
    }
    assert_eq!(table.events[0], Event::Shared(LOADOUTS[3]));
}

#[test]
fn a_nudge_of_somebody_elses_mouse_leaves_the_plan_alone_but_a_click_takes_over() {
    let mut table = Table::new(party(2, Map::Woods), &DESK);
    table.play_by(ENTER);
    let (focus, totem) = (
        table.planner().focus(),
        layout::token(&table.planner().board, Unit::Totem),
    );
    table.controls[0].queue(ControlEvent::Pointer(totem.center()));
    table.step();
    assert_eq!(
        (table.turn().slot, table.planner().focus()),
        (Slot::SECOND, focus)
    );
    table.click_at(totem);
    assert_eq!(
        (table.planner().step(), table.planner().plan().unit),
        (Step::Aim, Unit::Totem)
    );
}

#[test]
fn in_a_party_no_pad_or_keyboard_plays_another_persons_turn() {
    use DeviceKind as D;
    for (devices, press) in [
        ([D::Pad; 4], Pad(PadButton::South)),
        ([D::Pad, D::Mouse, D::Keys, D::Pad], Pad(PadButton::South)),
        ([D::Keys, D::Mouse, D::Pad, D::Pad], ENTER),
    ] {
        let mut table = Table::new(party(4, Map::Lake), &devices);
        for _ in 0..200 {
            table.tap(press);
        }
        assert_eq!(
            (table.turn().slot, table.planner().step()),
            (Slot::FOURTH, Step::Unit)
        );
    }
}
