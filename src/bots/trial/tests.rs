//! The bots' manners, and a small sample of their strength.

use super::*;
use crate::bots::play;
use crate::sim::trial::{Command, Side};
use crate::sim::{Events, Game, Viewer};

#[test]
fn hard_beats_easy_on_either_side() {
    for (side, levels) in Side::ALL
        .into_iter()
        .zip([[Level::Hard, Level::Easy], [Level::Easy, Level::Hard]])
    {
        let records = balance::series(&Tuning::default(), levels, 5);
        assert!(
            records
                .iter()
                .filter(|record| record.winner == Some(side))
                .count()
                >= 4
        );
    }
}

#[test]
fn every_milestone_is_reached() {
    let records = balance::series(&Tuning::default(), [Level::Easy; 2], 50);
    for (index, name) in milestones::ALL.iter().enumerate() {
        assert!(records.iter().any(|record| record.reached[index]), "{name}");
    }
}

#[test]
fn a_bot_lets_each_turn_be_shown_and_never_runs_out_of_time() {
    let tuning = Tuning {
        survivors: 1,
        turn_seconds: 2,
        ..Tuning::default()
    };
    let [mut first, mut second] = Seat::BOTH.map(|seat| Trial::bot(Level::Hard, seat.into(), 1));
    let mut before = Trial::start(&tuning, 1);
    let end = play::<Trial>(
        &tuning,
        1,
        &mut [&mut *first, &mut *second],
        |state, events| {
            assert!(events.is_empty() || before.clock_frames() >= BREATH_FRAMES);
            assert!(
                !events
                    .iter()
                    .any(|event| matches!(event, Event::TimedOut(_)))
            );
            before = *state;
        },
    );
    assert!(Trial::outcome(&end).is_some());
}

#[test]
fn a_command_is_held_until_the_confirmed_state_echoes_it() {
    let tuning = Tuning::default();
    let mut state = Trial::start(&tuning, 1);
    let mut bot = Trial::bot(Level::Normal, Seat::First.into(), 1);
    let mut ask =
        |predicted, confirmed| bot.input(&Sight::new(tuning, predicted, confirmed, Viewer::Public));
    while ask(state, state) == Input::NEUTRAL {
        Trial::step(
            &tuning,
            &mut state,
            &[Input::NEUTRAL; 2],
            &mut Events::default(),
        );
    }
    let (input, mut ahead) = (ask(state, state), state);
    assert!(Command::read(input, state.turn()).is_some());
    Trial::step(&tuning, &mut ahead, &[input; 2], &mut Events::default());
    assert_eq!(ask(ahead, state), input);
    assert_eq!(ask(ahead, ahead), Input::NEUTRAL);
}
