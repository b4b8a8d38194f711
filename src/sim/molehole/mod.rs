//! The rules of MoleHole: Pom swings a mallet at nine holes, and up to three moles pop out of them.
//!
//! `docs/molehole.md` defines the rule numbers (M1 to M35, P1 to P6) that the comments and tests cite.
//! Counters saturate and stored codes are checked, so even a damaged state steps without a panic
//! and a desync can be reported.

mod blow;
mod board;
mod boxes;
mod controls;
mod event;
mod lag;
mod mallet;
mod pace;
mod party;
mod pin;
mod powers;
mod rounds;
mod state;
mod step;
mod stored;
#[cfg(test)]
mod tests;
mod tide_and_belt;
mod treats;
mod tuning;

pub use board::{Hole, Holes, Point};
pub use controls::Controls;
pub use event::{Event, Verdict};
pub use mallet::Mallet;
pub use party::{Board, Spot, Tide, Treat};
pub use state::{Hand, Lag, MysteryBox, Phase, Pin, Player, Power, Role, State};
pub use stored::{Flag, StoredBoard, StoredHole, StoredPhase, StoredPower, StoredTreat};
pub use tuning::Tuning;

use std::mem::offset_of;

use super::{
    Cue, Deed, Events, Game, GameOption, Input, PerSlot, Rules, Slot, Viewer, ranks_by_score,
};

/// The game.
pub struct MoleHole;

impl Game for MoleHole {
    const NAME: &'static str = "molehole";
    const RULES: &'static [Rules] = &[
        Rules {
            version: 1,
            fields: &tuning::FIRST_FIELDS,
            state_bytes: offset_of!(State, party),
        },
        Rules::newest::<Tuning, State>(2),
    ];
    const OPTIONS: &'static [GameOption] = tuning::OPTIONS;
    // The first slot's score is only ever added to, so a fault in it lasts.
    const SAFE_FAULT_BYTE: usize = offset_of!(State, players) + offset_of!(Player, score);

    type Tuning = Tuning;
    type State = State;
    type Event = Event;

    fn check(tuning: &Tuning) -> Result<(), &'static str> {
        if tuning.players > 2 && !tuning.is_party() {
            return Err(
                "the formats duel and classic are for two players; three or four play party",
            );
        }
        Ok(())
    }

    fn reads(tuning: &Tuning, field: &str) -> bool {
        match field {
            "length" | "board" => tuning.is_party(),
            "first_pom" | "pace_first" | "pace_second" => !tuning.is_party(),
            _ => true,
        }
    }

    fn players(tuning: &Tuning) -> usize {
        tuning.players as usize
    }

    fn start(tuning: &Tuning, seed: u64) -> State {
        rounds::first_countdown(tuning, seed)
    }

    fn step(tuning: &Tuning, state: &mut State, inputs: &[Input], events: &mut Events<Event>) {
        step::Step {
            tuning,
            state,
            events,
        }
        .run(inputs);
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
        match deed {
            Deed::Treats => state.record(slot).treats,
            Deed::Hits => state.player(slot).tally.hits,
            Deed::Bumps => state.record(slot).times_hit,
            _ => 0,
        }
    }

    fn conceal(state: &mut State, viewer: Viewer) {
        state.conceal(viewer);
    }

    fn reveal(event: Event, viewer: Viewer) -> Option<Event> {
        match event {
            Event::Marked { slot, .. } if !viewer.knows(slot) => None,
            _ => Some(event),
        }
    }

    fn cue(event: &Event) -> Cue {
        event.cue()
    }

    fn report_lag(state: &State, input: Input, lag_frames: &[u32]) -> Input {
        lag::report(state, input, lag_frames)
    }
}
