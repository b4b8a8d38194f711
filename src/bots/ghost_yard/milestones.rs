//! What a thorough test of Ghost Yard should reach.

use crate::sim::ghost_yard::{Event, GhostYard, Phase, ROUNDS, Standing, State};
use crate::sim::{Game, sole_winner};

/// Only the classic format breaks a tie.
pub(super) const EXTRA_QUESTION: &str = "ending: win on an extra question";

/// The hunters, the topics, the abilities and the boards come first, each in the order of its enum.
pub(super) const ALL: &[&str] = &[
    "hunter: all-rounder",
    "hunter: heavy",
    "hunter: quick",
    "hunter: tinkerer",
    "question: count of a kind",
    "question: count of a colour",
    "question: count of a prop",
    "question: first",
    "question: last",
    "question: right after",
    "question: right before",
    "question: what one wore",
    "question: never appeared",
    "question: commonest",
    "question: which way",
    "question: what colour",
    "ability: blast",
    "ability: snare",
    "ability: ecto-wall",
    "board: yard",
    "board: pond",
    "board: carousel",
    "sweet",
    "late hunch",
    "shove in a parade",
    "shove",
    "clash",
    "immunity",
    "thrown by a blast",
    "rooted",
    "put out of a wall",
    "bump",
    "shared platform",
    "alone on the platform",
    "thrown off the platform",
    "right hunch",
    "ending: win",
    EXTRA_QUESTION,
    "ending: draw",
];
const FIRST_TOPIC: usize = 4;
const FIRST_ABILITY: usize = 16;
const FIRST_BOARD: usize = 19;

pub(super) fn reached(state: &State, events: &[Event], reach: &mut dyn FnMut(&'static str)) {
    for &event in events {
        match event {
            Event::Began(Phase::Title) if state.round == 0 => {
                (state.slots()).for_each(|slot| reach(ALL[state.player(slot).hunter() as usize]));
                if let Some(board) = state.board() {
                    reach(ALL[FIRST_BOARD + board as usize]);
                }
            }
            Event::Began(Phase::Reading) => {
                reach(ALL[FIRST_TOPIC + state.question().topic() as usize])
            }
            Event::Used(_, ability) => reach(ALL[FIRST_ABILITY + ability as usize]),
            Event::SweetTaken(..) => reach("sweet"),
            Event::Hunched(..) if state.phase() == Phase::Arena && state.frame > 0 => {
                reach("late hunch")
            }
            Event::Shoved(..) if state.phase() == Phase::Parade => reach("shove in a parade"),
            Event::Shoved(..) => reach("shove"),
            Event::Clashed(..) => reach("clash"),
            Event::Shrugged(_) => reach("immunity"),
            Event::Blasted(_) => reach("thrown by a blast"),
            Event::Snared(_) => reach("rooted"),
            Event::Evicted(_) => reach("put out of a wall"),
            Event::Bumped(_) => reach("bump"),
            Event::Scored(_, verdict) => {
                match verdict.standing {
                    Standing::Shared => reach("shared platform"),
                    Standing::Alone => reach("alone on the platform"),
                    Standing::ThrownOff => reach("thrown off the platform"),
                    Standing::Elsewhere => {}
                }
                if verdict.right_hunch {
                    reach("right hunch");
                }
            }
            Event::Ended if sole_winner(&GhostYard::ranks(state).unwrap_or_default()).is_none() => {
                reach("ending: draw")
            }
            Event::Ended if state.round >= ROUNDS => reach(EXTRA_QUESTION),
            Event::Ended => reach("ending: win"),
            _ => {}
        }
    }
}
