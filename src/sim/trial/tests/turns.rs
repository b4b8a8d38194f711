//! Commands as inputs, the clock, and what is known when.

use super::*;
use crate::sim::FRAMES_PER_SECOND;

/// The events of holding these inputs for a number of frames.
pub fn hold<const N: usize>(
    tuning: &Tuning,
    state: &mut State,
    inputs: [Input; N],
    frames: u32,
) -> Vec<Event> {
    let mut all = Vec::new();
    for _ in 0..frames {
        let mut events = Events::default();
        Trial::step(tuning, state, &inputs, &mut events);
        all.extend_from_slice(&events);
    }
    all
}

/// The match at its first real turn, whose number is 2.
fn begun(tuning: &Tuning) -> State {
    let mut state = Trial::start(tuning, 1);
    hold(
        tuning,
        &mut state,
        [Command::share(LOADOUTS[0]).input(1); 2],
        1,
    );
    state
}

#[test]
fn t9_a_turn_that_runs_out_crouches_and_waits() {
    let tuning = Tuning::default();
    for (input, unit) in [
        (Input::NEUTRAL, Leader),
        (picking(Botanist), Botanist),
        (picking(Trapper), Leader),
    ] {
        let mut state = begun(&tuning);
        let frames = u32::from(state.pause_frames()) + 20 * FRAMES_PER_SECOND;
        assert_eq!(hold(&tuning, &mut state, [input; 2], frames - 1), []);
        assert_eq!(
            hold(&tuning, &mut state, [input; 2], 1),
            [
                TimedOut(Side::Survivors),
                Began(unit, Some(Crouch)),
                Waited(unit),
                TurnOf(Side::Horrors)
            ]
        );
    }
}

#[test]
fn t9_the_timer_can_be_switched_off() {
    let tuning = Tuning {
        timer: 0,
        ..Tuning::default()
    };
    assert_eq!(
        hold(&tuning, &mut begun(&tuning), [Input::NEUTRAL; 2], 70_000),
        []
    );
}

#[test]
fn a_held_command_is_played_exactly_once() {
    let tuning = Tuning {
        timer: 0,
        ..Tuning::default()
    };
    let mut state = begun(&tuning);
    state
        .board
        .pieces
        .iter_mut()
        .skip(1)
        .for_each(|piece| piece.acted = 1);
    // The Leader ends this round and may begin the next, so only the number stops a repeat.
    let wait = Command::in_place(Leader, Action::Wait);
    let events = hold(&tuning, &mut state, [wait.input(2); 2], 500);
    assert_eq!(
        events
            .iter()
            .filter(|&&event| event == Waited(Leader))
            .count(),
        1
    );
    assert_eq!(
        (state.turn(), check(&tuning, &state.board(), wait)),
        (3, Ok(()))
    );
}

#[test]
fn either_seat_can_lead_the_survivors_and_scores_follow_it() {
    let tuning = Tuning {
        survivors: 1,
        generator_points: 1,
        ..Tuning::default()
    };
    let mut state = begun(&tuning);
    state.board.generators = [1, 0, 0];
    state.board.pieces[Runner as usize].health = 0;
    let repair = command(Leader, Sprint, &[MILL], Action::Repair).input(2);
    assert_eq!(hold(&tuning, &mut state, [repair, Input::NEUTRAL], 1), []);
    assert_eq!(
        hold(&tuning, &mut state, [Input::NEUTRAL, repair], 1).last(),
        Some(&Won(Side::Survivors))
    );
    assert_eq!(
        (Trial::scores(&state), Trial::outcome(&state)),
        ([1, 3].into(), None)
    );
    let pause_frames = state.pause_frames().into();
    hold(&tuning, &mut state, [Input::NEUTRAL; 2], pause_frames);
    assert_eq!(Trial::outcome(&state), Some(Outcome::Won(Seat::Second)));
}

#[test]
fn t22_the_odds_and_results_are_known_before_a_choice() {
    let Scene { tuning, board } = Scene::new()
        .with(HexBegan(Hex::Dread))
        .stance(Runner, Crouch);
    assert_eq!(
        odds(&tuning, &board, Action::Repair)[..],
        [1..=2, 3..=5, 6..=6]
    );
    assert_eq!(
        odds(&tuning, &board, Action::Use(Tool::Cleaver, Runner))[..],
        [1..=3, 4..=6]
    );
    let mut events = Vec::new();
    foresee(
        &tuning,
        &board,
        command(Leader, Sprint, &[MILL], Action::Repair),
        6,
        |event| events.push(event),
    );
    assert_eq!(
        events[2..],
        [SkillCheck(Leader, 6, Verdict::Great), Repaired(MILL, 10)]
    );
}

#[test]
fn t23_a_roll_waits_for_confirmation_and_nobody_sees_the_next() {
    assert_eq!(
        Trial::cue(&SkillCheck(Leader, 6, Verdict::Great)),
        Cue::Verdict
    );
    assert_eq!(
        Trial::cue(&Evasion {
            unit: Runner,
            face: 1,
            needed: 4
        }),
        Cue::Verdict
    );
    for viewer in [
        Viewer::Public,
        Viewer::Slot(Seat::First.into()),
        Viewer::Slot(Seat::Second.into()),
    ] {
        let mut states = [1, 2].map(|seed| Trial::start(&Tuning::default(), seed));
        assert_ne!(states[0], states[1]);
        states
            .iter_mut()
            .for_each(|state| Trial::conceal(state, viewer));
        assert_eq!(states[0], states[1]);
    }
}
