//! Many test matches on every core, with a result that doesn't depend on how many cores there are.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc;
use std::thread;

use super::finding::Finding;
use super::plan::{Choices, Fixed, Plan};
use super::referee::{Played, examine};
use crate::bots::Playable;
use crate::sim::{GameId, Input, PerSlot, Rng, Setup, with_game};

/// With this many matches of a game, a milestone that none reached is a hole in the test. The
/// rarest come in about one match of a hundred, so a sound run almost never misses one.
const LONG_RUN_MATCHES: u32 = 1000;

/// A run of the desync test. Match `n` has the seed `seed + n`, and the games take turns.
pub struct Campaign {
    pub games: Vec<Choices>,
    pub matches: u32,
    pub seed: u64,
    pub fixed: Fixed,
}

/// What a campaign has come to. It stops at its first failure.
#[derive(Debug)]
pub struct Tally {
    pub games: Vec<GameTally>,
    pub failure: Option<FailedMatch>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct GameTally {
    pub game: GameId,
    pub matches: u32,
    pub frames: u64,
    pub rollbacks: u64,
    pub handovers: u64,
    pub restarts: u64,
    /// Each of the game's milestones, and the number of matches that reached it.
    pub reached: BTreeMap<&'static str, u32>,
}

#[derive(Debug)]
pub struct FailedMatch {
    /// With the game, this decides the whole match.
    pub seed: u64,
    pub setup: Setup,
    pub inputs: Vec<PerSlot<Input>>,
    pub finding: Finding,
}

impl Campaign {
    /// Plays the matches. `progress` hears of each, in order, and may say that it is time to stop.
    pub fn run(&self, mut progress: impl FnMut(&Tally) -> bool) -> Tally {
        let mut tally = Tally {
            games: (self.games.iter())
                .map(|it| GameTally::new(it.setup.game(), self.fixed.players))
                .collect(),
            failure: None,
        };
        let next = &AtomicU32::new(0);
        let (sender, receiver) = mpsc::channel();
        thread::scope(|scope| {
            for _ in 0..thread::available_parallelism().map_or(1, NonZero::get) {
                let sender = sender.clone();
                scope.spawn(move || {
                    std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
                        .take_while(|&index| index < self.matches)
                        .try_for_each(|index| sender.send((index, self.play(index))).ok())
                });
            }
            drop(sender);
            let mut early = BTreeMap::new();
            // Leaving this loop drops the receiver, which stops the workers.
            for (index, result) in receiver {
                early.insert(index, result);
                while let Some((setup, played)) = early.remove(&tally.matches()) {
                    tally.add(self.seed_of(tally.matches()), setup, played);
                    if !progress(&tally) || tally.failure.is_some() {
                        return;
                    }
                }
            }
        });
        tally
    }

    fn seed_of(&self, index: u32) -> u64 {
        self.seed.wrapping_add(index.into())
    }

    fn play(&self, index: u32) -> (Setup, Played) {
        let choices = &self.games[index as usize % self.games.len()];
        let mut rng = Rng::new(self.seed_of(index));
        let (plan, setup) = (
            Plan::draw(&mut rng, &self.fixed),
            choices.draw_setup(self.fixed.players, &mut rng),
        );
        let played = with_game!(setup.game(), G => examine::<G>(&|| setup.start(), &plan));
        (setup, played)
    }
}

impl Tally {
    pub fn matches(&self) -> u32 {
        self.games.iter().map(|game| game.matches).sum()
    }

    pub fn frames(&self) -> u64 {
        self.games.iter().map(|game| game.frames).sum()
    }

    pub fn rollbacks(&self) -> u64 {
        self.games.iter().map(|game| game.rollbacks).sum()
    }

    /// How often a slot went to a bot or back, and how often a game was started again.
    pub fn churn(&self) -> (u64, u64) {
        let add = |(handovers, restarts), it: &GameTally| {
            (handovers + it.handovers, restarts + it.restarts)
        };
        self.games.iter().fold((0, 0), add)
    }

    fn add(&mut self, seed: u64, setup: Setup, played: Played) {
        let turn = self.matches() as usize % self.games.len();
        let tally = &mut self.games[turn];
        tally.matches += 1;
        tally.frames += played.inputs.len() as u64;
        tally.rollbacks += u64::from(played.rollbacks);
        tally.handovers += u64::from(played.handovers);
        tally.restarts += u64::from(played.restarts);
        for name in played.reached {
            *tally.reached.entry(name).or_default() += 1;
        }
        self.failure = played.finding.map(|finding| FailedMatch {
            seed,
            setup,
            inputs: played.inputs,
            finding,
        });
    }
}

impl GameTally {
    fn new(game: GameId, players: usize) -> Self {
        let (all, out_of_reach) = with_game!(game, G => match players {
            2 => (G::MILESTONES, G::CROWD_MILESTONES),
            _ => (G::MILESTONES, G::DUEL_MILESTONES),
        });
        let milestones = all.iter().filter(|it| !out_of_reach.contains(it));
        Self {
            game,
            matches: 0,
            frames: 0,
            rollbacks: 0,
            handovers: 0,
            restarts: 0,
            reached: milestones.map(|&name| (name, 0)).collect(),
        }
    }

    /// The milestones that no match reached.
    pub fn missed(&self) -> Vec<&'static str> {
        let missed = self.reached.iter().filter(|&(_, &matches)| matches == 0);
        missed.map(|(&name, _)| name).collect()
    }

    /// Whether there were matches enough to expect every milestone.
    pub fn is_long(&self) -> bool {
        self.matches >= LONG_RUN_MATCHES
    }

    /// Whether a run this long should have reached something that it didn't.
    pub fn has_holes(&self) -> bool {
        self.is_long() && !self.missed().is_empty()
    }
}
