//! The rules of MoleHole: Pom swings a mallet at nine holes, and Pin pops out of them.
//!
//! `docs/molehole.md` defines the rule numbers (M1 to M24) that the comments and tests cite.
//! Counters saturate and stored codes are checked, so even a damaged state steps without a panic
//! and a desync can be reported.

mod blow;
mod board;
mod boxes;
mod controls;
mod event;
mod mallet;
mod pin;
mod powers;
mod rounds;
mod state;
mod step;
mod stored;
#[cfg(test)]
mod tests;
mod tuning;

pub use board::{Hole, Holes, Point};
pub use controls::Controls;
pub use event::{Event, Verdict};
pub use mallet::Mallet;
pub use state::{Hand, Lag, MysteryBox, Phase, Pin, Player, Power, Role, State, Tally};
pub use stored::{Flag, StoredHole, StoredPhase, StoredPower};
pub use tuning::Tuning;

use super::{Cue, Events, Game, GameOption, Input, PerSlot, Rules, Viewer, pair, ranks_by_score};

/// The game.
pub struct MoleHole;

impl Game for MoleHole {
    const NAME: &'static str = "molehole";
    const RULES: &'static [Rules] = &[Rules::newest::<Tuning, State>(1)];
    const OPTIONS: &'static [GameOption] = tuning::OPTIONS;
    // The first seat's score is only ever added to, so a fault in it lasts.
    const SAFE_FAULT_BYTE: usize =
        std::mem::offset_of!(State, players) + std::mem::offset_of!(Player, score);

    type Tuning = Tuning;
    type State = State;
    type Event = Event;

    fn start(tuning: &Tuning, seed: u64) -> State {
        rounds::first_countdown(tuning, seed)
    }

    fn step(tuning: &Tuning, state: &mut State, inputs: &[Input], events: &mut Events<Event>) {
        step::Step {
            tuning,
            state,
            events,
        }
        .run(pair(inputs));
    }

    fn scores(state: &State) -> PerSlot<i32> {
        state.players.map(|player| player.score).into()
    }

    fn ranks(state: &State) -> Option<PerSlot<u8>> {
        (state.phase() == Phase::Over).then(|| ranks_by_score(&Self::scores(state)))
    }

    fn conceal(state: &mut State, viewer: Viewer) {
        state.conceal(viewer);
    }

    fn reveal(event: Event, viewer: Viewer) -> Option<Event> {
        match event {
            Event::Marked { seat, .. } if !viewer.knows(seat) => None,
            _ => Some(event),
        }
    }

    fn cue(event: &Event) -> Cue {
        event.cue()
    }

    fn report_lag(state: &State, input: Input, lag_frames: &[u32]) -> Input {
        // Outside a countdown the figure is unused, and each change of it would cost a rollback.
        match state.phase() {
            Phase::Countdown => {
                Controls::with_lag(input, lag_frames.iter().copied().max().unwrap_or(0))
            }
            _ => input,
        }
    }
}
