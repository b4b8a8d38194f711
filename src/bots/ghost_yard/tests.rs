//! The questions against their checker (G8), and the bots against each other.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::balance::{checked_questions, duel};
use super::checker::{self, Flaw};
use super::*;
use crate::bots::play;
use crate::sim::ghost_yard::{Feature, Ghost, Parade, Question, Sprite, Topic, deal};
use crate::sim::{Rng, Seat};

/// The first round that opens with a question on this topic.
fn round_on(topic: Topic) -> (Parade, Question) {
    let rounds = (0..).map(|seed| deal(&Tuning::default(), 0, &mut 0, &mut Rng::new(seed)));
    let mut openings = rounds.map(|(parade, questions)| (parade, questions[0]));
    openings
        .find(|(_, question)| question.topic() == topic)
        .unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn g8_exactly_one_of_four_answers_is_true_of_the_parade_as_drawn(
        seed: u64,
        difficulty in 0..=2,
        frames in 300..=1200,
        fewest_ghosts in 5..=8,
        ghosts_per_difficulty in 0..=3,
        clear_view_frames in 20..=120,
    ) {
        let tuning = Tuning {
            difficulty,
            easy_parade_frames: frames,
            normal_parade_frames: frames,
            hard_parade_frames: frames,
            fewest_ghosts,
            ghosts_per_difficulty,
            clear_view_frames,
            ..Tuning::default()
        };
        for (question, verdict) in checked_questions(&tuning, seed) {
            prop_assert_eq!(verdict, Ok(()), "{:?}", question);
        }
    }
}

#[test]
fn g8_the_truth_is_equally_likely_on_each_platform_and_at_each_rank() {
    let mut platforms = [[0; 4]; Topic::ALL.len()];
    let mut ranks = [0; 4];
    for seed in 0..12_000 {
        let tuning = Tuning {
            difficulty: seed % 3,
            ..Tuning::default()
        };
        for question in deal(&tuning, 1, &mut 0, &mut Rng::new(seed as u64)).1 {
            let truth = question.truth().unwrap() as usize;
            platforms[question.topic() as usize][truth] += 1;
            if question.topic().answer_feature().is_none() {
                ranks[question
                    .answers
                    .iter()
                    .filter(|&&other| other < question.answers[truth])
                    .count()] += 1;
            }
        }
    }
    for counts in platforms.into_iter().chain([ranks]) {
        let total: u32 = counts.iter().sum();
        assert!(
            counts
                .iter()
                .all(|count| (21..29).contains(&(count * 100 / total))),
            "{counts:?}"
        );
    }
}

#[test]
fn g8_the_checker_finds_each_kind_of_flaw() {
    let (parade, question) = round_on(Topic::Missing);
    let ghosts = &parade.ghosts[..parade.count()];
    let truth = question.truth().unwrap() as usize;
    assert_eq!(checker::check(&question, ghosts), Ok(()));

    let with_answers = |change: &dyn Fn(&mut [u8; 4])| {
        let mut changed = question;
        change(&mut changed.answers);
        checker::check(&changed, ghosts)
    };
    assert_eq!(
        with_answers(&|answers| answers[0] = answers[1]),
        Err(Flaw::RepeatedAnswer)
    );
    assert_eq!(
        with_answers(&|answers| answers.rotate_left(1)),
        Err(Flaw::WrongPlatformScores)
    );
    assert_eq!(
        checker::check(&question, &ghosts[..1]),
        Err(Flaw::SeveralTrueAnswers)
    );
    let gatecrasher = Ghost {
        kind: question.answers[truth],
        ..ghosts[0]
    };
    assert_eq!(
        checker::check(&question, &[ghosts, &[gatecrasher]].concat()),
        Err(Flaw::NoTrueAnswer)
    );

    let frames = 0..parade.frames();
    let hurried = frames.clone().step_by(4).map(|frame| parade.sprites(frame));
    assert_eq!(checker::watch(hurried, 45), Err(Flaw::GhostNotInClearView));
    let shadow = |Sprite {
                      ghost,
                      centre_px: [x, y],
                  }| Sprite {
        ghost,
        centre_px: [x + 100, y],
    };
    let crowded = frames.map(|frame| {
        parade
            .sprites(frame)
            .chain(parade.sprites(frame).map(shadow))
    });
    assert_eq!(checker::watch(crowded, 45), Err(Flaw::GhostNotInClearView));
}

#[test]
fn g8_wrong_answers_are_ghosts_and_things_that_exist() {
    for topic in Topic::ALL {
        let (parade, question) = round_on(topic);
        let limit = topic
            .answer_feature()
            .map_or(parade.count() as u8, Feature::values);
        assert!(
            question.answers.iter().all(|&answer| answer < limit),
            "{question:?}"
        );
    }
}

#[test]
fn a_bot_knows_what_it_recalls_and_no_more() {
    let right_of_400 = |recall_percent| {
        let is_right = |&seed: &u64| {
            let mut rng = Rng::new(seed);
            let (parade, [question, _]) = deal(&Tuning::default(), 0, &mut 0, &mut rng);
            let mut memory = memory::Memory::default();
            for frame in (0..parade.frames()).step_by(30) {
                memory.watch(&parade, frame, recall_percent, &mut rng);
            }
            Some(memory.answer(&question, &mut rng).platform) == question.truth()
        };
        (0..400).filter(is_right).count()
    };
    assert_eq!(right_of_400(100), 400);
    assert!((70..130).contains(&right_of_400(0)));
}

#[test]
fn a_hard_bot_beats_an_easy_one_from_either_seat() {
    let styles = [Level::Hard, Level::Easy].map(Style::at);
    let wins: f64 = (0..6)
        .map(|seed| duel(&Tuning::default(), styles, seed).won)
        .sum();
    assert!(wins >= 5.0, "{wins}");
}

#[test]
fn bots_reach_every_milestone() {
    let brisk = Tuning {
        title_frames: 1,
        read_frames: 10,
        reveal_frames: 1,
        normal_parade_frames: 300,
        ..Tuning::default()
    };
    let mut missing: BTreeSet<_> = GhostYard::MILESTONES.iter().copied().collect();
    for seed in 0..200 {
        // Fewer kinds of score make ties common.
        let tuning = Tuning {
            alone_points: 0,
            hunch_points: seed as i32 % 2,
            ..brisk
        };
        let [mut first, mut second] =
            Seat::BOTH.map(|seat| GhostYard::bot(Level::Hard, seat.into(), seed));
        play::<GhostYard>(
            &tuning,
            seed,
            &mut [first.as_mut(), second.as_mut()],
            |state, events| {
                GhostYard::milestones(&tuning, state, events, &mut |name| {
                    assert!(GhostYard::MILESTONES.contains(&name), "{name}");
                    missing.remove(name);
                });
            },
        );
        if missing.is_empty() {
            return;
        }
    }
    panic!("never reached: {missing:?}");
}
