//! The party format's people, clock and lengths.

use super::turns::hold;
use super::*;
use crate::sim::{FRAMES_PER_SECOND, GameId, PerSlot, Setup};

const SECOND: u32 = FRAMES_PER_SECOND;

/// Each way to seat a party: the number of players, and the option `teams`.
const SHAPES: [(i32, i32); 5] = [(2, 0), (3, 0), (4, 0), (4, 1), (4, 2)];

fn shaped((players, teams): (i32, i32)) -> Tuning {
    Tuning {
        players,
        teams,
        ..party(WOODS)
    }
}

/// Each slot's side, by its first letter.
fn sides(setup: &Setup) -> String {
    let board = setup.start().state::<Trial>().unwrap().board();
    board
        .slots()
        .map(|slot| &board.side_of(slot).name()[..1])
        .collect()
}

/// The slots that take the next turns, in which everybody waits.
fn movers(scene: &mut Scene, turns: usize) -> Vec<usize> {
    let mover = |_| {
        let (slot, unit) = (scene.board.mover(), scene.board.movable().next().unwrap());
        scene.turn(Command::in_place(unit, Action::Wait), NO_ROLL);
        slot.index()
    };
    (0..turns).map(mover).collect()
}

#[test]
fn t30_options_choose_the_sides_and_a_rematch_changes_them() {
    for (players, options, matches) in [
        (2, &[("format", "party")][..], &["sh", "hs", "sh"][..]),
        (3, &[], &["ssh", "hss", "shs", "ssh"]),
        (
            3,
            &[("teams", "two-two"), ("horrors", "third")],
            &["ssh", "hss"],
        ),
        (4, &[], &["sssh", "hsss", "shss", "sshs", "sssh"]),
        (4, &[("horrors", "second")], &["shss"]),
        (4, &[("teams", "two-two")], &["sshh", "hhss", "sshh"]),
        (
            4,
            &[("teams", "two-two"), ("horrors", "third")],
            &["shhs", "hssh"],
        ),
        (4, &[("teams", "crossed")], &["shsh", "hshs", "shsh"]),
    ] {
        let mut setup = Setup::new(GameId::Trial, 1);
        setup.set_players(players).unwrap();
        for (field, choice) in options {
            setup.choose(field, choice).unwrap();
        }
        for expected in matches {
            assert_eq!(sides(&setup), *expected, "{options:?}");
            setup = swap_sides(&setup).unwrap();
        }
    }
}

#[test]
fn t30_a_sides_people_take_its_turns_in_rotation() {
    let expected = [
        [0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1],
        [0, 2, 1, 2, 0, 2, 1, 2, 0, 2, 1, 2],
        [0, 3, 1, 3, 2, 3, 0, 3, 1, 3, 2, 3],
        [0, 2, 1, 3, 0, 2, 1, 3, 0, 2, 1, 3],
        [0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3],
    ];
    for (shape, expected) in SHAPES.into_iter().zip(expected) {
        assert_eq!(movers(&mut Scene::of(shaped(shape)), 12), expected);
    }
}

#[test]
fn t30_two_people_have_a_unit_each_and_pass_the_third_between_them() {
    let mut scene = Scene::of(shaped((4, 1)));
    let owners = |scene: &Scene| Unit::ALL.map(|unit| scene.board.owner(unit).index());
    assert_eq!(owners(&scene), [0, 1, 0, 2, 2, 3]);
    assert!(scene.board.movable().eq([Leader, Botanist]));
    let wait = Command::in_place(Runner, Action::Wait);
    assert_eq!(scene.check(wait), Err(Refusal::NotYours));
    movers(&mut scene, 6);
    assert_eq!(owners(&scene), [0, 1, 1, 3, 2, 3]);
    let shared = Unit::ALL
        .into_iter()
        .filter(|&unit| scene.board.is_shared(unit));
    assert!(shared.eq([Botanist, Trapper]));
}

#[test]
fn t30_only_the_movers_input_counts() {
    let tuning = shaped((4, 0));
    let mut state = Trial::start(&tuning, 1);
    let wait = Command::in_place(Leader, Action::Wait).input(1);
    assert_eq!(
        hold(&tuning, &mut state, [Input::NEUTRAL, wait, wait, wait], 1),
        []
    );
    assert!(hold(&tuning, &mut state, [wait], 1).contains(&Waited(Leader)));
}

#[test]
fn p1_nobody_waits_more_than_a_round_whoever_has_left_play() {
    for shape in SHAPES {
        let whole = movers(&mut Scene::of(shaped(shape)), 18);
        let mut scene = Scene::of(shaped(shape))
            .health(Leader, 0)
            .health(Botanist, 0)
            .health(Totem, 0);
        assert_eq!(movers(&mut scene, 18), whole);
        for turns in whole.windows(6) {
            assert!((0..shape.0 as usize).all(|slot| turns.contains(&slot)));
        }
    }
}

#[test]
fn p2_a_side_wins_together_and_shares_its_score() {
    for (shape, ranks, scores) in [
        ((3, 0), &[1, 1, 3][..], &[3, 3, 1][..]),
        ((4, 0), &[1, 1, 1, 4], &[3, 3, 3, 1]),
        ((4, 2), &[1, 3, 1, 3], &[3, 1, 3, 1]),
    ] {
        let mut state = Trial::start(&shaped(shape), 1);
        state.board.pieces[Runner as usize].health = 0;
        assert_eq!(Trial::ranks(&state), None);
        state.board.generators = [0; 3];
        assert_eq!(Trial::ranks(&state).as_deref(), Some(ranks));
        assert_eq!(
            Trial::scores(&state),
            PerSlot::from_iter(scores.iter().copied())
        );
    }
}

#[test]
fn p3_a_short_party_is_smaller_and_its_fifth_round_is_its_last() {
    let full = Scene::of(party(WOODS));
    let mut scene = Scene::of(Tuning {
        length: 1,
        ..full.tuning
    });
    assert!(scene.board.points(MILL) < full.board.points(MILL));
    assert!(scene.board[Leader].health() < full.board[Leader].health());
    assert!(TotemFell.show_frames(&scene.tuning) < TotemFell.show_frames(&full.tuning));
    movers(&mut scene, 29);
    assert_eq!(
        scene.board[Leader].health(),
        scene.board.full_health(Leader)
    );
    movers(&mut scene, 1);
    assert_eq!(
        (scene.board.round(), scene.board.winner()),
        (5, Some(Side::Horrors))
    );
}

#[test]
fn a_party_begins_in_its_first_round_with_the_usual_items() {
    let scene = Scene::of(party(WOODS));
    let items = [Leader, Runner, Botanist].map(|unit| scene.board[unit].item().unwrap());
    assert_eq!((scene.board.round(), items), (1, LOADOUTS[0]));
    assert_eq!(
        scene.check(Command::share(LOADOUTS[1])),
        Err(Refusal::Unable)
    );
}

#[test]
fn classic_is_for_two_and_has_one_board_and_one_length() {
    assert!(
        Trial::check(&Tuning {
            players: 3,
            ..Tuning::default()
        })
        .is_err()
    );
    let other = Tuning {
        length: 1,
        board: 3,
        teams: 1,
        horrors: 1,
        ..Tuning::default()
    };
    assert_eq!(Trial::start(&other, 5), Trial::start(&Tuning::default(), 5));
    assert_eq!(other.first_collapse(), other.collapse_round);
}

/// How many frames the first turn's pause is followed by before it runs out, with `input` held.
fn patience(tuning: &Tuning, state: &mut State, input: Input) -> u32 {
    let pause = u32::from(state.pause_frames());
    let ran_out = (1..=200 * SECOND).find(|_| !hold(tuning, state, [input; 4], 1).is_empty());
    ran_out.unwrap() - pause
}

#[test]
fn t31_a_newcomers_first_round_has_no_timer_but_a_cap() {
    let tuning = shaped((3, 0));
    let mut state = Trial::start(&tuning, 1);
    // Said once, and on somebody else's turn.
    hold(
        &tuning,
        &mut state,
        [Input::NEUTRAL, learning(Input::NEUTRAL)],
        1,
    );
    assert_eq!(
        patience(&tuning, &mut state, Input::NEUTRAL),
        20 * SECOND - 1
    );
    assert_eq!(patience(&tuning, &mut state, Input::NEUTRAL), 20 * SECOND);
    assert_eq!(
        (state.mover(), state.frames_left(&tuning)),
        (Some(Slot::SECOND), None)
    );
    let pause = u32::from(state.pause_frames());
    assert_eq!(hold(&tuning, &mut state, [], pause + 100 * SECOND), []);
    assert_eq!(state.frames_left(&tuning), Some(20 * SECOND));
    assert_eq!(patience(&tuning, &mut state, Input::NEUTRAL), 20 * SECOND);
}

#[test]
fn t31_the_timer_is_back_in_the_second_round_or_once_a_newcomer_has_walked_away() {
    let (tuning, marked) = (shaped((2, 0)), learning(Input::NEUTRAL));
    let mut state = Trial::start(&tuning, 1);
    let seconds = [(); 4].map(|()| patience(&tuning, &mut state, marked) / SECOND);
    assert_eq!(seconds, [120, 120, 20, 20]);

    let mut state = Trial::start(&tuning, 1);
    for _ in 0..6 {
        hold(&tuning, &mut state, [marked; 2], 1);
        assert_eq!(state.frames_left(&tuning), None);
        let unit = state.board().movable().next().unwrap();
        let wait = Command::in_place(unit, Action::Wait).input(state.turn());
        hold(&tuning, &mut state, [wait; 2], 1);
    }
    assert_eq!(patience(&tuning, &mut state, marked), 20 * SECOND);
}

#[test]
fn t31_classic_keeps_its_timer_and_a_confirmed_command_takes_no_mark() {
    let tuning = Tuning::default();
    let mut state = Trial::start(&tuning, 1);
    for _ in 0..2 {
        assert_eq!(
            patience(&tuning, &mut state, learning(Input::NEUTRAL)),
            20 * SECOND
        );
    }
    let confirmed = Command::in_place(Leader, Action::Wait).input(3);
    assert_eq!(learning(confirmed), confirmed);
}

#[test]
fn t32_a_draft_is_played_when_time_runs_out_and_no_sooner() {
    let plan = command(Botanist, Sprint, &[MILL], Action::Repair);
    let illegal = command(Botanist, Sprint, &[SHACK], Action::Repair);
    let idle = command(Runner, Sprint, &[], Action::Wait);
    let waits = |unit| [Began(unit, Some(Crouch)), Waited(unit)];
    let repairs = [Began(Botanist, Some(Sprint)), Moved(Botanist, MILL)];
    for (format, input, seconds, played) in [
        (1, plan.draft(), 20, repairs),
        (1, learning(plan.draft()), 120, repairs),
        (
            1,
            idle.draft(),
            20,
            [Began(Runner, Some(Sprint)), Waited(Runner)],
        ),
        (1, illegal.draft(), 20, waits(Leader)),
        (0, plan.draft(), 20, waits(Leader)),
    ] {
        let tuning = Tuning {
            format,
            ..Tuning::default()
        };
        let mut state = Trial::start(&tuning, 1);
        hold(
            &tuning,
            &mut state,
            [Command::share(LOADOUTS[0]).input(1)],
            1,
        );
        let frames =
            u32::from(state.pause_frames()) + seconds * SECOND - u32::from(state.clock_frames());
        assert_eq!(hold(&tuning, &mut state, [input], frames - 1), []);
        let events = hold(&tuning, &mut state, [input], 1);
        assert_eq!(
            (events[0], &events[1..3]),
            (TimedOut(Side::Survivors), &played[..])
        );
    }
}
