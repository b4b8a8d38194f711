//! Ghost Yard: a memory quiz with shoving. `docs/ghost-yard.md` numbers the rules G1 to G17.
//!
//! `flow` leads a match through its phases. `deal` makes each parade together with its questions.
//! In the arena, `combat` decides what hunters do to each other and `motion` moves them among the
//! solids of `yard`.

mod cast;
mod choosing;
mod combat;
mod controls;
mod deal;
mod event;
mod flow;
mod motion;
mod parade;
mod question;
mod scoring;
mod scrum;
mod secrets;
mod state;
#[cfg(test)]
mod tests;
mod tuning;
mod vector;
pub(crate) mod yard;

pub use cast::{Ability, Direction, Hunter};
pub use controls::Controls;
pub(crate) use deal::deal;
pub use event::Event;
pub(crate) use parade::{Feature, GHOST_SIZE_PX, Ghost, MAX_GHOSTS, Parade, SCREEN_PX, Sprite};
pub(crate) use question::{Question, Topic};
pub use scoring::{Standing, Verdict};
pub use scrum::scrum;
pub(crate) use state::{Action, Body, ROUNDS};
pub use state::{Phase, State};
pub use tuning::Tuning;
pub(crate) use vector::{PIXEL, Vector};

use super::{Cue, Events, Game, GameOption, Input, PerSlot, Rules, Viewer, pair, ranks_by_score};

/// The game.
pub struct GhostYard;

impl Game for GhostYard {
    const NAME: &'static str = "ghost-yard";
    const RULES: &'static [Rules] = &[Rules::newest::<Tuning, State>(1)];
    const OPTIONS: &'static [GameOption] = &[GameOption {
        field: "difficulty",
        choices: &["easy", "normal", "hard"],
    }];
    // A tally that is never reset, and that no rule reads.
    const SAFE_FAULT_BYTE: usize = std::mem::offset_of!(State, players)
        + std::mem::offset_of!(state::Player, tally.shoves_landed);

    type Tuning = Tuning;
    type State = State;
    type Event = Event;

    fn start(tuning: &Tuning, seed: u64) -> State {
        flow::start(tuning, seed)
    }

    fn step(tuning: &Tuning, state: &mut State, inputs: &[Input], events: &mut Events<Event>) {
        flow::step(tuning, state, pair(inputs).map(Controls::from), events);
    }

    fn scores(state: &State) -> PerSlot<i32> {
        state.players.each_ref().map(|player| player.score).into()
    }

    fn ranks(state: &State) -> Option<PerSlot<u8>> {
        (state.phase() == Phase::Over).then(|| ranks_by_score(&Self::scores(state)))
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
