//! The Trial's bots. They read only the confirmed state, and hold each command until it is played.

mod balance;
mod judge;
mod lazy;
mod milestones;
mod party_balance;
mod search;
mod suggest;
#[cfg(test)]
mod tests;

use super::{Level, Playable, Sight, Strategy, Target};
use crate::sim::trial::{Event, State, Trial, Tuning};
use crate::sim::{Input, Rng, Slot};
use search::Search;
pub use suggest::{Aim, aims, plans, suggest, suggest_for};

/// The wait after the last turn has been shown, so that a person sees whose turn it is.
const BREATH_FRAMES: u16 = 24;

/// How far a bot has got with the turn in hand.
enum Progress {
    Thinking(Search),
    Decided(Input),
}

struct Player {
    level: Level,
    slot: Slot,
    rng: Rng,
    /// A turn's number, and the work on it.
    turn: Option<(u16, Progress)>,
}

impl Strategy<Trial> for Player {
    fn input(&mut self, sight: &Sight<Trial>) -> Input {
        let (tuning, state) = (&sight.tuning, &sight.confirmed);
        if state.mover() != Some(self.slot) {
            return Input::NEUTRAL;
        }
        match &mut self.turn {
            Some((turn, progress)) if *turn == state.turn() => match progress {
                Progress::Decided(input) if state.clock_frames() >= BREATH_FRAMES => return *input,
                Progress::Decided(_) => {}
                Progress::Thinking(search) => {
                    if let Some(command) = search.advance(tuning) {
                        *progress = Progress::Decided(command.input(*turn));
                    }
                }
            },
            _ => {
                let search = Search::new(tuning, &state.board(), self.level, &mut self.rng);
                self.turn = Some((state.turn(), Progress::Thinking(search)));
            }
        }
        Input::NEUTRAL
    }
}

impl Playable for Trial {
    const MILESTONES: &'static [&'static str] = milestones::ALL;

    fn bot(level: Level, slot: Slot, seed: u64) -> Box<dyn Strategy<Self>> {
        Box::new(Player {
            level,
            slot,
            rng: Rng::new(seed),
            turn: None,
        })
    }

    fn milestones(
        tuning: &Tuning,
        state: &State,
        events: &[Event],
        reach: &mut dyn FnMut(&'static str),
    ) {
        if matches!(events.last(), Some(Event::Won(_))) {
            milestones::of_setup(tuning, state.board().map()).for_each(&mut *reach);
        }
        events
            .iter()
            .copied()
            .filter_map(milestones::of)
            .for_each(reach);
    }

    fn balance(matches: u32, players: usize) -> Vec<Target> {
        let mut targets = Vec::new();
        if players == 2 {
            targets.extend(balance::measure(&Tuning::default(), matches));
            targets.extend(party_balance::help(&Tuning::default(), matches));
        }
        let parties = party_balance::parties(players);
        targets.extend(parties.flat_map(|tuning| party_balance::measure(&tuning, matches)));
        targets
    }
}
