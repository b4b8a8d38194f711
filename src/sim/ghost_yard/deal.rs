//! Makes a round: first its questions, then a parade that gives each exactly one true answer (G8).
//!
//! The order matters. Numerals fitted around a count that already exists give it away, since a
//! small count can't be the highest of four. Here the four numerals come first, any of them is made
//! the truth, and the parade is built to agree. A question shapes one feature of the ghosts, and
//! the questions of a round shape different ones, so that they can't get in each other's way.

use arrayvec::ArrayVec;
use bytemuck::Zeroable;

use super::state::MAX_QUESTIONS;
use super::{Direction, Feature, Ghost, MAX_GHOSTS, Parade, Question, ROUNDS, Topic, Tuning};
use crate::sim::Rng;

/// The values of one feature that a parade draws on, in a random order. The first is the one that
/// a question is about.
type Pool = ArrayVec<u8, 6>;

/// One feature of every ghost.
type Column = [u8; MAX_GHOSTS];

/// The parade and questions of a round, on topics whose bits in `topics_dealt` are not yet set.
pub(crate) fn deal(
    tuning: &Tuning,
    round: u8,
    topics_dealt: &mut u32,
    rng: &mut Rng,
) -> (Parade, [Question; MAX_QUESTIONS]) {
    let mut parade = empty_parade(tuning, round, rng);
    let count = parade.count();
    let pools = Feature::ALL.map(|feature| pool(tuning, feature, rng));
    let mut columns = pools.each_ref().map(|pool| any_column(pool, count, rng));

    let mut plans = ArrayVec::<Plan, MAX_QUESTIONS>::new();
    for _ in 0..tuning.questions_in(round) {
        let topic = draw_topic(topics_dealt, &plans, rng);
        let feature = shaped_feature(topic) as usize;
        let plan = Plan::new(topic, &pools[feature], count, rng);
        if let Some(column) = plan.column(&pools[feature], count, rng) {
            columns[feature] = column;
        }
        plans.push(plan);
    }
    for (index, ghost) in parade.ghosts[..count].iter_mut().enumerate() {
        *ghost = Ghost::from_features(columns.each_ref().map(|column| column[index]));
    }

    let mut questions = [Question::zeroed(); MAX_QUESTIONS];
    for (question, plan) in questions.iter_mut().zip(plans) {
        *question = plan.question(&parade.ghosts[..count], &pools, rng);
    }
    (parade, questions)
}

/// The size and pace of a round's parade (G5, G10, G17).
fn empty_parade(tuning: &Tuning, round: u8, rng: &mut Rng) -> Parade {
    let frames = match tuning.difficulty {
        0 => tuning.easy_parade_frames,
        1 => tuning.normal_parade_frames,
        _ => tuning.hard_parade_frames,
    };
    let first_crowd = tuning.fewest_ghosts + tuning.difficulty * tuning.ghosts_per_difficulty;
    let crowd = first_crowd + i32::from(round.min(ROUNDS - 1)) * (tuning.difficulty + 1);
    Parade {
        ghosts: Zeroable::zeroed(),
        // A ghost is in full view for at least 1.2 gaps.
        gap_frames: (frames / (crowd + 1)).max(tuning.clear_view_frames) as u16,
        count: if round < ROUNDS {
            crowd
        } else {
            tuning.fewest_ghosts + tuning.difficulty
        } as u8,
        keeps_left: rng.below(2) as u8,
    }
}

/// Four values on easy, which is enough for four answers, and one more with each difficulty.
fn pool(tuning: &Tuning, feature: Feature, rng: &mut Rng) -> Pool {
    let mut pool: Pool = (0..feature.values()).collect();
    rng.shuffle(&mut pool);
    pool.truncate(Direction::ALL.len() + tuning.difficulty as usize);
    pool
}

/// Each value once, as far as there is room, and then any.
fn any_column(values: &[u8], count: usize, rng: &mut Rng) -> Column {
    let mut column = [0; MAX_GHOSTS];
    for (index, value) in column[..count].iter_mut().enumerate() {
        let any = values[rng.below(values.len() as u32) as usize];
        *value = values.get(index).copied().unwrap_or(any);
    }
    rng.shuffle(&mut column[..count]);
    column
}

fn shaped_feature(topic: Topic) -> Feature {
    let feature = topic.subject_feature().or(topic.answer_feature());
    feature.unwrap_or(Feature::Kind)
}

/// A topic that is new to the match (G7), and shapes another feature than the round's `others`.
///
/// Half of the topics shape the kind, and three each the colour and the prop. A round takes at most
/// one of each, so in each of three rounds there are some left of every feature.
fn draw_topic(topics_dealt: &mut u32, others: &[Plan], rng: &mut Rng) -> Topic {
    let mut topics = Topic::ALL;
    rng.shuffle(&mut topics);
    let fits = |&topic: &Topic| {
        *topics_dealt >> topic as u32 & 1 == 0
            && (others.iter()).all(|other| shaped_feature(other.topic) != shaped_feature(topic))
    };
    let topic = topics.into_iter().find(fits).unwrap_or(topics[0]);
    *topics_dealt |= 1 << topic as u32;
    topic
}

/// A question before its parade exists.
#[derive(Clone, Copy)]
struct Plan {
    topic: Topic,
    /// The value of the shaped feature that the question turns on.
    value: u8,
    /// How many ghosts will have it, if that matters.
    copies: Option<usize>,
    /// The lowest of four numerals, for a count.
    lowest_numeral: u8,
}

impl Plan {
    fn new(topic: Topic, pool: &Pool, count: usize, rng: &mut Rng) -> Self {
        let lowest_numeral = 1 + rng.below(count as u32 / 5) as u8;
        let copies = match topic {
            Topic::CountKind | Topic::CountColour | Topic::CountProp => {
                Some(usize::from(lowest_numeral) + rng.below(4) as usize)
            }
            Topic::After | Topic::Before | Topic::Wore | Topic::Went | Topic::ColourOf => Some(1),
            Topic::Missing => Some(0),
            Topic::Commonest => Some(count.div_ceil(pool.len()) + 1),
            Topic::First | Topic::Last => None,
        };
        Self {
            topic,
            value: pool[0],
            copies,
            lowest_numeral,
        }
    }

    /// The shaped feature of every ghost, unless any will do.
    fn column(self, pool: &Pool, count: usize, rng: &mut Rng) -> Option<Column> {
        let others = count - self.copies?;
        let mut column = any_column(&pool[1..], others, rng);
        if self.topic == Topic::Commonest {
            // Dealt evenly, no other value can catch up.
            for (value, &other) in column[..others].iter_mut().zip(pool[1..].iter().cycle()) {
                *value = other;
            }
        }
        column[others..count].fill(self.value);
        rng.shuffle(&mut column[..count]);
        let without_neighbour = match self.topic {
            Topic::After => count - 1,
            Topic::Before => 0,
            _ => return Some(column),
        };
        if column[without_neighbour] == self.value {
            column.swap(without_neighbour, 1 + rng.below(count as u32 - 2) as usize);
        }
        Some(column)
    }

    fn question(self, ghosts: &[Ghost], pools: &[Pool; 4], rng: &mut Rng) -> Question {
        let (truth, proof) = self.truth_and_proof(ghosts);
        let mut answers = match self.topic.answer_feature() {
            None => [0, 1, 2, 3].map(|rank| self.lowest_numeral + rank),
            Some(feature) => self.choices(truth, &pools[feature as usize]),
        };
        match self.topic.answer_feature() {
            // An arrow is picked with its own direction, and numerals read best in order. The
            // truth is already equally likely to be any of them.
            None | Some(Feature::Way) => answers.sort_unstable(),
            Some(_) => rng.shuffle(&mut answers),
        }
        let proof = match self.topic {
            // One ghost for each of the wrong answers.
            Topic::Missing => (answers.iter())
                .filter_map(|&kind| ghosts.iter().position(|ghost| ghost.kind == kind))
                .fold(0, |proof, index| proof | 1 << index),
            // Every ghost of the four colours.
            Topic::Commonest => bits(ghosts, |ghost| answers.contains(&ghost.colour)),
            _ => proof,
        };
        Question {
            proof,
            answers,
            topic: self.topic as u8,
            subject: self.topic.subject_feature().map_or(0, |_| self.value),
            truth: answers
                .iter()
                .position(|&answer| answer == truth)
                .unwrap_or(0) as u16,
        }
    }

    fn truth_and_proof(self, ghosts: &[Ghost]) -> (u8, u32) {
        let having = bits(ghosts, |ghost| {
            ghost.feature(shaped_feature(self.topic)) == self.value
        });
        let (subject, last) = (having.trailing_zeros() as usize, ghosts.len() - 1);
        let (witness, proof) = match self.topic {
            Topic::Missing | Topic::Commonest => return (self.value, having),
            Topic::First => (0, 1),
            Topic::Last => (last, 1 << last),
            Topic::After => (subject + 1, having | having << 1),
            Topic::Before => (subject.saturating_sub(1), having | having >> 1),
            _ => (subject, having),
        };
        match self.topic.answer_feature() {
            Some(feature) => (ghosts[witness.min(last)].feature(feature), proof),
            None => (having.count_ones() as u8, proof),
        }
    }

    /// The truth and three other values from the parade's own pool, so that all are plausible.
    fn choices(self, truth: u8, pool: &Pool) -> [u8; 4] {
        let mut answers = [truth; 4];
        // Nobody would answer that a ghost came after itself. On easy that leaves only three
        // kinds in the pool, so one from outside it makes up the four.
        let silly = |value| self.topic == Topic::After && value == self.value;
        let outsiders = (0..Feature::Kind.values()).filter(|value| !pool.contains(value));
        let wrong = pool.iter().copied().chain(outsiders);
        let wrong = wrong.filter(|&value| value != truth && !silly(value));
        for (answer, value) in answers[1..].iter_mut().zip(wrong) {
            *answer = value;
        }
        answers
    }
}

/// One bit for each ghost that passes a test.
fn bits(ghosts: &[Ghost], test: impl Fn(&Ghost) -> bool) -> u32 {
    let passing = ghosts.iter().enumerate().filter(|(_, ghost)| test(ghost));
    passing.fold(0, |bits, (index, _)| bits | 1 << index)
}
