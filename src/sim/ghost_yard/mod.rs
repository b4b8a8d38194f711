//! Scaffolding: a match that only counts its inputs, until the rules of GhostYard replace it.

use super::{Cue, Events, Game, GameOption, Input, Outcome, Viewer, tuning};

tuning! {
    /// The scaffold's numbers.
    pub struct Tuning {
        /// The match's length.
        match_frames: 3600, 1..=10_000;
    }
}

/// The game.
pub struct GhostYard;

impl Game for GhostYard {
    const NAME: &'static str = "ghost-yard";
    const RULES_VERSION: u16 = 1;
    const OPTIONS: &'static [GameOption] = &[];
    const SAFE_FAULT_BYTE: usize = 4;
    type Tuning = Tuning;
    type State = [i32; 3];
    type Event = ();

    fn start(tuning: &Tuning, seed: u64) -> [i32; 3] {
        [tuning.match_frames, seed as i32, 0]
    }
    fn step(_: &Tuning, state: &mut [i32; 3], inputs: [Input; 2], _: &mut Events<()>) {
        let mix = |sum: i32, input: Input| sum.wrapping_mul(31).wrapping_add(input.0 as i32);
        *state = [
            state[0] - 1,
            mix(state[1], inputs[0]),
            mix(state[2], inputs[1]),
        ];
    }
    fn scores(state: &[i32; 3]) -> [i32; 2] {
        [state[1] % 100, state[2] % 100]
    }
    fn outcome(state: &[i32; 3]) -> Option<Outcome> {
        (state[0] <= 0).then(|| Outcome::by_score(Self::scores(state)))
    }
    fn conceal(_: &mut [i32; 3], _: Viewer) {}
    fn reveal(event: (), _: Viewer) -> Option<()> {
        Some(event)
    }
    fn cue(_: &()) -> Cue {
        Cue::Verdict
    }
}
