//! Ghost Yard: a memory quiz with shoving. `docs/ghost-yard.md` numbers its rules.
//!
//! `flow` leads a match through its phases. `deal` makes each parade together with its questions.
//! In the arena, `combat` and `gadgets` decide what hunters do to each other, and `motion` moves
//! them among the solids of `ground`. The formats `classic` and `party` share all of it: `tuning`
//! and `ground` hold most of what differs.

mod cast;
mod choosing;
mod combat;
mod controls;
mod deal;
mod event;
mod flow;
mod gadgets;
pub(crate) mod ground;
mod motion;
mod parade;
mod question;
mod scoring;
mod scrum;
mod secrets;
mod state;
mod sweets;
#[cfg(test)]
mod tests;
mod tuning;
mod vector;

pub use cast::{Ability, Board, Direction, Hunter};
pub use controls::Controls;
pub(crate) use deal::deal;
pub use event::Event;
pub(crate) use ground::Ground;
pub(crate) use parade::{Feature, GHOST_SIZE_PX, Ghost, MAX_GHOSTS, Parade, SCREEN_PX, Sprite};
pub(crate) use question::{Question, Topic};
pub use scoring::{Standing, Verdict};
pub use scrum::scrum;
pub(crate) use state::{Action, Body, ROUNDS};
pub use state::{Phase, State};
pub use sweets::Sweet;
pub use tuning::Tuning;
pub(crate) use vector::{PIXEL, Vector};

use std::mem::offset_of;

use super::{
    Cue, Deed, Events, Game, GameOption, Help, Input, PerSlot, Rules, Slot, Viewer, ranks_by_score,
};

/// The game.
pub struct GhostYard;

impl Game for GhostYard {
    const NAME: &'static str = "ghost-yard";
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
            field: "difficulty",
            choices: &["easy", "normal", "hard"],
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
            choices: &["yard", "pond", "carousel", "random"],
        },
        Help::OPTIONS[0],
        Help::OPTIONS[1],
        Help::OPTIONS[2],
        Help::OPTIONS[3],
    ];
    // A tally that is never reset, and that no rule reads.
    const SAFE_FAULT_BYTE: usize =
        offset_of!(State, players) + offset_of!(state::Player, tally.shoves_landed);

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
        tuning.is_party() || !matches!(field, "length" | "board")
    }

    fn players(tuning: &Tuning) -> usize {
        tuning.players as usize
    }

    fn start(tuning: &Tuning, seed: u64) -> State {
        flow::start(tuning, seed)
    }

    fn step(tuning: &Tuning, state: &mut State, inputs: &[Input], events: &mut Events<Event>) {
        let input = |index| inputs.get(index).copied().unwrap_or(Input::NEUTRAL);
        let controls = std::array::from_fn(|index| Controls::from(input(index)));
        flow::step(tuning, state, controls, events);
    }

    fn scores(state: &State) -> PerSlot<i32> {
        state.slots().map(|slot| state.player(slot).score).collect()
    }

    fn ranks(state: &State) -> Option<PerSlot<u8>> {
        (state.phase() == Phase::Over).then(|| ranks_by_score(&Self::scores(state)))
    }

    fn board(state: &State) -> Option<&'static str> {
        state.board().map(Board::name)
    }

    fn count(state: &State, slot: Slot, deed: Deed) -> i32 {
        i32::from(match deed {
            Deed::Sweets => state.sweets_taken(slot),
            Deed::Shoves => state.player(slot).tally.shoves_landed,
            Deed::Hunches => state.player(slot).tally.right_hunches,
            _ => 0,
        })
    }

    fn conceal(state: &mut State, viewer: Viewer) {
        secrets::conceal(state, viewer);
    }

    fn reveal(event: Event, viewer: Viewer) -> Option<Event> {
        Some(secrets::reveal(event, viewer))
    }

    fn cue(event: &Event) -> Cue {
        event.cue()
    }
}
