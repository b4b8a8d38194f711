//! What a thorough test of Ghost Yard should reach.

use crate::sim::Outcome;
use crate::sim::ghost_yard::{Event, Phase, ROUNDS, Standing, State};

/// The hunters, the topics and the abilities come first, each in the order of its enum.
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
    "shove",
    "clash",
    "immunity",
    "thrown by a blast",
    "rooted",
    "put out of a wall",
    "bump",
    "shared platform",
    "alone on the platform",
    "right hunch",
    "ending: win",
    "ending: win on an extra question",
    "ending: draw",
];
const FIRST_TOPIC: usize = 4;
const FIRST_ABILITY: usize = 16;

pub(super) fn reached(state: &State, events: &[Event], reach: &mut dyn FnMut(&'static str)) {
    for &event in events {
        match event {
            Event::Began(Phase::Abilities) => {
                (state.players.iter()).for_each(|player| reach(ALL[player.hunter() as usize]));
            }
            Event::Began(Phase::Reading) => {
                reach(ALL[FIRST_TOPIC + state.question().topic() as usize])
            }
            Event::Used(_, ability) => reach(ALL[FIRST_ABILITY + ability as usize]),
            Event::Shoved(_) => reach("shove"),
            Event::Clashed => reach("clash"),
            Event::Shrugged(_) => reach("immunity"),
            Event::Blasted(_) => reach("thrown by a blast"),
            Event::Snared(_) => reach("rooted"),
            Event::Evicted(_) => reach("put out of a wall"),
            Event::Bumped(_) => reach("bump"),
            Event::Scored(_, verdict) => {
                match verdict.standing {
                    Standing::Shared => reach("shared platform"),
                    Standing::Alone => reach("alone on the platform"),
                    Standing::Elsewhere => {}
                }
                if verdict.right_hunch {
                    reach("right hunch");
                }
            }
            Event::Ended(Outcome::Draw) => reach("ending: draw"),
            Event::Ended(_) if state.round >= ROUNDS => reach("ending: win on an extra question"),
            Event::Ended(_) => reach("ending: win"),
            _ => {}
        }
    }
}
