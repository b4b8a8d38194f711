//! What a bot keeps of a parade, and the answer that it comes to.

use super::checker::is_true;
use crate::sim::Rng;
use crate::sim::ghost_yard::{Direction, Feature, Ghost, MAX_GHOSTS, Parade, Question};

/// How many ways of filling the gaps in its memory a bot thinks through.
const GUESSES: u32 = 12;

/// A bot's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Belief {
    pub platform: Direction,
    /// Whether it would stick to this answer on seeing its rivals go elsewhere.
    pub sure: bool,
}

#[derive(Default)]
pub(super) struct Memory {
    /// Each ghost that went by, unless it has been forgotten.
    ghosts: Vec<Option<Ghost>>,
}

impl Memory {
    /// Notes each ghost that has just come on screen, `recall_percent` times in a hundred.
    pub fn watch(&mut self, parade: &Parade, frame: i32, recall_percent: i32, rng: &mut Rng) {
        for index in parade.on_screen(frame) {
            if index >= self.ghosts.len() {
                self.ghosts.resize(index, None);
                self.ghosts
                    .push(rng.chance(recall_percent).then_some(parade.ghosts[index]));
            }
        }
    }

    /// The answer that is true most often when forgotten ghosts are made up at random. So are those
    /// of the parade's `count` that went by before the bot began to play.
    pub fn answer(&self, question: &Question, count: usize, rng: &mut Rng) -> Belief {
        let mut votes = [0; 4];
        let mut imagined = Vec::with_capacity(MAX_GHOSTS);
        for _ in 0..GUESSES {
            imagined.clear();
            let recalled = (0..count).map(|index| *self.ghosts.get(index)?);
            imagined.extend(recalled.map(|ghost| ghost.unwrap_or_else(|| made_up(rng))));
            for (votes, &answer) in votes.iter_mut().zip(&question.answers) {
                *votes += u32::from(is_true(question, answer, &imagined));
            }
        }
        let mut platforms = Direction::ALL;
        rng.shuffle(&mut platforms);
        platforms.sort_by_key(|&platform| std::cmp::Reverse(votes[platform as usize]));
        let [best, second, ..] = platforms.map(|platform| votes[platform as usize]);
        Belief {
            platform: platforms[0],
            sure: best >= second + GUESSES / 3,
        }
    }
}

fn made_up(rng: &mut Rng) -> Ghost {
    Ghost::from_features(Feature::ALL.map(|feature| rng.below(feature.values().into()) as u8))
}
