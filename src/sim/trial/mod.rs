//! The Trial: three survivors repair the generators while three horrors hunt them.
//!
//! A turn arrives as a [`Command`], is [`check`]ed, and is [`execute`]d into [`Event`]s, which
//! alone change the [`Board`]. What each unit, tool and effect does is in `tables`. The rules'
//! numbers are those of `docs/trial.md`.

pub(crate) mod amounts;
mod board;
mod check;
mod choices;
mod command;
mod event;
mod execute;
mod log;
mod map;
mod numbers;
mod party;
mod round;
mod spirit;
mod state;
mod tables;
#[cfg(test)]
mod tests;
mod words;

use std::mem::offset_of;

use bytemuck::Zeroable;

pub use board::{Board, Piece};
pub use check::{Refusal, check, passage};
pub(crate) use check::{is_open, springs_trap};
pub use choices::{commands_of, each_command, odds, repertoire, retried_faces, retrier};
pub use command::{Action, Command, LOADOUTS, Loadout, Route, learning, picking};
pub use event::{Cause, Event, Verdict};
pub use execute::{execute, foresee};
pub use map::{Map, Path, Way, Zone};
pub use numbers::Tuning;
pub use party::{Perk, swap_sides};
pub use spirit::Haunt;
pub use state::State;
pub(crate) use tables::Impact;
pub use tables::{Card, Effect, Hex, Side, Tool, Unit};
pub(crate) use words::Word;

use super::{
    Cue, Events, Game, GameOption, Help, Input, PerSlot, Rng, Rules, Setup, SetupError, Slot,
    Viewer, ranks_by_score,
};

/// The game.
pub struct Trial;

impl Game for Trial {
    const NAME: &'static str = "trial";
    const RULES: &'static [Rules] = &[
        Rules {
            version: 1,
            fields: super::tuning::fields_before::<Tuning>(offset_of!(Tuning, format)),
            state_bytes: offset_of!(State, party),
        },
        Rules::newest::<Tuning, State>(2),
    ];
    const OPTIONS: &'static [GameOption] = &[
        GameOption {
            field: "survivors",
            choices: &["first", "second"],
        },
        GameOption {
            field: "timer",
            choices: &["off", "on"],
        },
        GameOption {
            field: "format",
            choices: &["classic", "party"],
        },
        GameOption {
            field: "length",
            choices: &["full", "short"],
        },
        GameOption {
            field: "board",
            choices: &["woods", "lake", "mine", "random"],
        },
        GameOption {
            field: "teams",
            choices: &["three-one", "two-two", "crossed"],
        },
        GameOption {
            field: "horrors",
            choices: &["last", "first", "second", "third"],
        },
        Help::OPTIONS[0],
        Help::OPTIONS[1],
        Help::OPTIONS[2],
        Help::OPTIONS[3],
    ];
    // No rule reads the tally, and it is only ever added to.
    const SAFE_FAULT_BYTE: usize = offset_of!(State, tally);

    /// At 10 s of thought a turn, which is half of the clock.
    const LONGEST_SHORT_SECONDS: u32 = 360;

    type Tuning = Tuning;
    type State = State;
    type Event = Event;

    fn check(tuning: &Tuning) -> Result<(), &'static str> {
        if tuning.players > 2 && !tuning.is_party() {
            return Err("the format classic is for two players; three or four play party");
        }
        Ok(())
    }

    fn reads(tuning: &Tuning, field: &str) -> bool {
        match field {
            "length" | "board" => tuning.is_party(),
            "survivors" => tuning.players == 2,
            "horrors" => tuning.players > 2,
            "teams" => tuning.players == 4,
            _ => true,
        }
    }

    fn players(tuning: &Tuning) -> usize {
        tuning.players as usize
    }

    fn start(tuning: &Tuning, seed: u64) -> State {
        State::new(tuning, seed)
    }

    fn step(tuning: &Tuning, state: &mut State, inputs: &[Input], events: &mut Events<Event>) {
        state.step(tuning, inputs, events);
    }

    /// Generators finished for the survivors' people, and survivors caught for the others.
    fn scores(state: &State) -> PerSlot<i32> {
        let board = state.board();
        board
            .slots()
            .map(|slot| board.score(board.side_of(slot)))
            .collect()
    }

    /// The match goes on until its last turn has been shown. A side wins together.
    fn ranks(state: &State) -> Option<PerSlot<u8>> {
        let board = state.board();
        let winner = board.winner().filter(|_| state.pause_frames() == 0)?;
        let wins = board
            .slots()
            .map(|slot| i32::from(board.side_of(slot) == winner));
        Some(ranks_by_score(&PerSlot::from_iter(wins)))
    }

    fn board(state: &State) -> Option<&'static str> {
        (state.party.is_party != 0).then(|| state.board().map().name())
    }

    fn side(state: &State, slot: Slot) -> usize {
        state.side_of(slot) as usize
    }

    fn deal_sides(setup: &mut Setup, turn: u32) -> Result<(), SetupError> {
        party::deal_sides(setup, turn)
    }

    fn tell_role(state: &State, slot: Slot) -> Option<String> {
        Some(log::text(state.side_of(slot).name()).to_lowercase())
    }

    fn tell_opening(state: &State, names: &[String]) -> Vec<String> {
        log::opening(&state.board(), names)
    }

    fn tell_step(before: &State, events: &[Event], names: &[String]) -> Option<Vec<String>> {
        let board = before.board();
        // Between two, the unit says whose turn it is.
        let mover = (names.len() > 2).then(|| names[board.mover().index()].clone());
        Some(log::turn(board.map(), mover, events))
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
