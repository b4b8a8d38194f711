//! The Trial: three survivors repair the generators while three horrors hunt them.
//!
//! A turn arrives as a [`Command`], is [`check`]ed, and is [`execute`]d into [`Event`]s, which
//! alone change the [`Board`]. What each unit, tool and effect does is in `tables`. The rules'
//! numbers, T1 to T24, are those of `docs/trial.md`.

pub(crate) mod amounts;
mod board;
mod check;
mod choices;
mod command;
mod event;
mod execute;
mod map;
mod numbers;
mod round;
mod state;
mod tables;
#[cfg(test)]
mod tests;
mod words;

use bytemuck::Zeroable;

pub use board::{Board, Piece};
pub use check::{Refusal, check};
pub(crate) use check::{is_open, springs_trap};
pub use choices::{each_command, odds, repertoire, routes};
pub use command::{Action, Command, LOADOUTS, Loadout, Route, picking};
pub use event::{Cause, Event, Verdict};
pub use execute::{execute, foresee};
pub use map::{Path, Zone};
pub use numbers::Tuning;
pub use state::State;
pub(crate) use tables::Impact;
pub use tables::{Card, Effect, Hex, Side, Tool, Unit};
pub(crate) use words::{Sentence, Word};

use super::{Cue, Events, Game, GameOption, Input, PerSlot, Rng, Rules, Seat, Viewer, pair};

/// The game.
pub struct Trial;

impl Game for Trial {
    const NAME: &'static str = "trial";
    const RULES: &'static [Rules] = &[Rules::newest::<Tuning, State>(1)];
    const OPTIONS: &'static [GameOption] = &[
        GameOption {
            field: "survivors",
            choices: &["first", "second"],
        },
        GameOption {
            field: "timer",
            choices: &["off", "on"],
        },
    ];
    // No rule reads the tally, and it is only ever added to.
    const SAFE_FAULT_BYTE: usize = std::mem::offset_of!(State, tally);

    type Tuning = Tuning;
    type State = State;
    type Event = Event;

    fn start(tuning: &Tuning, seed: u64) -> State {
        State::new(tuning, seed)
    }

    fn step(tuning: &Tuning, state: &mut State, inputs: &[Input], events: &mut Events<Event>) {
        state.step(tuning, pair(inputs), events);
    }

    /// Generators finished for the survivors' seat, and survivors sacrificed for the other.
    fn scores(state: &State) -> PerSlot<i32> {
        Seat::BOTH
            .map(|seat| state.board.score(state.side_of(seat)))
            .into()
    }

    /// The match goes on until its last turn has been shown.
    fn ranks(state: &State) -> Option<PerSlot<u8>> {
        let winner = state.board.winner().filter(|_| state.pause_frames() == 0)?;
        Some(
            Seat::BOTH
                .map(|seat| 1 + u8::from(seat != state.seat(winner)))
                .into(),
        )
    }

    /// All is in plain view but the coming dice.
    fn conceal(state: &mut State, viewer: Viewer) {
        if viewer != Viewer::Everything {
            state.rng = Rng::zeroed();
        }
    }

    fn reveal(event: Event, _: Viewer) -> Option<Event> {
        Some(event)
    }

    /// Nothing here is urgent, so nothing is shown that could be taken back (T23).
    fn cue(_: &Event) -> Cue {
        Cue::Verdict
    }
}
