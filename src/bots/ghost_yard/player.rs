//! A bot's way through a match: what it does in each phase, and how well.

use super::brawler::{Brawler, Skill};
use super::memory::{Belief, Memory};
use crate::bots::{Level, Sight, Strategy};
use crate::sim::ghost_yard::{
    Ability, Controls, Direction, GhostYard, Hunter, Phase, State, Tuning,
};
use crate::sim::{Input, Rng, Slot};

/// A bot makes one choice in this time, slowly enough to be followed on screen.
const CHOICE_FRAMES: i32 = 36;

/// How a bot plays.
#[derive(Clone, Copy, Debug)]
pub(super) struct Style {
    /// The chance of remembering each ghost.
    pub recall_percent: i32,
    pub follows: Follows,
    pub skill: Skill,
    /// Its choices; random where `None`.
    pub hunter: Option<Hunter>,
    pub abilities: Option<[Ability; 3]>,
}

/// When a bot goes where most of its rivals go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Follows {
    Never,
    /// Only with its rivals close around it, as they are on a party's small board.
    WhenUnsureInAParty,
    WhenUnsure,
    Always,
}

impl Style {
    pub fn at(level: Level) -> Self {
        let (recall_percent, follows, reaction_frames, aggression_percent) = match level {
            Level::Easy => (50, Follows::WhenUnsureInAParty, 22, 25),
            Level::Normal => (75, Follows::WhenUnsure, 13, 60),
            Level::Hard => (93, Follows::WhenUnsure, 7, 90),
        };
        Self {
            recall_percent,
            follows,
            skill: Skill {
                reaction_frames,
                aggression_percent,
            },
            hunter: None,
            abilities: None,
        }
    }
}

pub(super) struct Player {
    style: Style,
    slot: Slot,
    rng: Rng,
    hunter: Hunter,
    abilities: [Ability; 3],
    /// The round that `memory` is of.
    round: u8,
    memory: Memory,
    /// Its hunter during the parades.
    gatherer: Brawler,
    attempt: Option<Attempt>,
}

/// A bot's go at one question.
struct Attempt {
    /// The round, and the question within it.
    question: (u8, u8),
    belief: Belief,
    hunch_frame: i32,
    brawler: Brawler,
}

impl Player {
    pub fn new(style: Style, slot: Slot, seed: u64) -> Self {
        // Two bots that are given one seed must still differ from each other, and from the match.
        let mut rng = Rng::new(Rng::new(seed).next_u64() ^ slot.index() as u64);
        let mut abilities = Ability::ALL;
        rng.shuffle(&mut abilities);
        Self {
            hunter: style.hunter.unwrap_or(Hunter::ALL[rng.below(4) as usize]),
            abilities: style.abilities.unwrap_or(abilities),
            style,
            slot,
            rng,
            round: 0,
            memory: Memory::default(),
            gatherer: Brawler::new(style.skill, slot),
            attempt: None,
        }
    }

    fn choose(&self, tuning: &Tuning, state: &State) -> Controls {
        let player = state.player(self.slot);
        if tuning.is_party() && player.locked == 0 && player.abilities() != self.abilities {
            return Controls {
                ability: state.frame % (CHOICE_FRAMES / 2) == CHOICE_FRAMES / 4,
                ..Controls::default()
            };
        }
        let locked = usize::from(player.locked).min(2);
        let wanted = match state.phase() {
            Phase::Hunters => self.hunter as usize,
            _ => self.abilities[locked] as usize,
        };
        let beat = state.frame % CHOICE_FRAMES;
        Controls {
            pick: (beat >= CHOICE_FRAMES / 3).then_some(Direction::ALL[wanted]),
            shove: beat >= CHOICE_FRAMES * 5 / 6,
            ..Controls::default()
        }
    }

    fn watch(&mut self, state: &State) {
        (self.memory).watch(
            &state.parade,
            state.frame,
            self.style.recall_percent,
            &mut self.rng,
        );
    }

    fn answer(&mut self, tuning: &Tuning, state: &State) -> Controls {
        let question = (state.round, state.question_index);
        let read_frames = tuning.pace().read_frames;
        self.attempt.take_if(|attempt| attempt.question != question);
        let attempt = self.attempt.get_or_insert_with(|| Attempt {
            question,
            belief: self
                .memory
                .answer(state.question(), state.parade.count(), &mut self.rng),
            hunch_frame: self.rng.between(read_frames / 5, read_frames * 2 / 3),
            brawler: Brawler::new(self.style.skill, self.slot),
        });
        if state.phase() == Phase::Reading {
            let pick = (state.frame >= attempt.hunch_frame).then_some(attempt.belief.platform);
            return Controls {
                pick,
                ..Controls::default()
            };
        }
        let follows = match self.style.follows {
            Follows::Never => false,
            Follows::WhenUnsureInAParty => tuning.is_party() && !attempt.belief.sure,
            Follows::WhenUnsure => !attempt.belief.sure,
            Follows::Always => true,
        };
        (attempt.brawler).answer(
            tuning,
            state,
            attempt.belief.platform,
            follows,
            &mut self.rng,
        )
    }
}

impl Strategy<GhostYard> for Player {
    fn input(&mut self, sight: &Sight<GhostYard>) -> Input {
        let state = &sight.predicted;
        if self.round != state.round {
            (self.round, self.memory) = (state.round, Memory::default());
        }
        if state.phase() == Phase::Parade {
            self.watch(state);
        }
        match state.phase() {
            Phase::Hunters | Phase::Abilities => self.choose(&sight.tuning, state).into(),
            Phase::Reading | Phase::Arena => self.answer(&sight.tuning, state).into(),
            Phase::Title | Phase::Parade if state.hunters_move() => {
                (self.gatherer.gather(&sight.tuning, state, &mut self.rng)).into()
            }
            Phase::Title | Phase::Parade | Phase::Reveal | Phase::Over => Input::NEUTRAL,
        }
    }
}
