//! The questions against their checker (G8), and the bots against each other.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::balance::{checked_questions, duel};
use super::checker::{self, Flaw};
use super::lazy::Plan;
use super::party_balance::{Entrant, party, wins_among};
use super::*;
use crate::bots::{Sight, play};
use crate::sim::ghost_yard::{Feature, Ghost, Parade, Phase, Question, Sprite, Topic, deal};
use crate::sim::{Events, Game, Help, PerSlot, Rng, Viewer};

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
        format in 0..=1,
        difficulty in 0..=2,
        frames in 300..=1200,
        fewest_ghosts in 5..=8,
        ghosts_per_difficulty in 0..=3,
        clear_view_frames in 20..=120,
    ) {
        let tuning = Tuning {
            format,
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
            format: seed % 2,
            ..Tuning::default()
        };
        for question in deal(&tuning, 1, &mut 0, &mut Rng::new(seed as u64))
            .1
            .into_iter()
            .take(tuning.questions_in(1) as usize)
        {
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
            let (parade, [question, ..]) = deal(&Tuning::default(), 0, &mut 0, &mut rng);
            let mut memory = memory::Memory::default();
            for frame in (0..parade.frames()).step_by(30) {
                memory.watch(&parade, frame, recall_percent, &mut rng);
            }
            Some(memory.answer(&question, parade.count(), &mut rng).platform) == question.truth()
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
fn in_a_party_a_hard_bot_beats_easy_ones_and_idling_beats_nobody() {
    let [easy, _, hard] = Level::ALL.map(Style::at).map(Entrant::Bot);
    assert!(wins_among(&party(4), hard, easy, 4) >= 0.75);
    assert_eq!(
        wins_among(&party(3), Entrant::Lazy(Plan::Idle), easy, 3),
        0.0
    );
}

#[test]
fn p5_high_help_wins_an_easy_bot_more_matches() {
    let [easy, normal, _] = Level::ALL.map(Style::at);
    let [without, with] = [Help::Off, Help::High].map(|help| {
        wins_among(
            &party(2),
            Entrant::Helped(easy, help),
            Entrant::Bot(normal),
            20,
        )
    });
    assert!(with > without, "{with} against {without}");
}

#[test]
fn a_bot_takes_over_in_any_phase_and_stands_on_a_platform_at_the_next_bell() {
    use Phase::*;
    for (seed, phase) in (0..).zip([Hunters, Title, Parade, Reading, Arena, Reveal]) {
        let tuning = Tuning {
            board: seed % 3,
            ..party(4)
        };
        let (mut state, mut events) = (GhostYard::start(&tuning, seed as u64), Events::default());
        while state.phase() != phase || state.frame < 60 {
            GhostYard::step(&tuning, &mut state, &[], &mut events);
        }
        let (slot, scored) = (Slot::FOURTH, state.questions_scored);
        let mut bot = GhostYard::bot(Level::Normal, slot, 1);
        let mut inputs = PerSlot::from_fn(4, |_| Default::default());
        while state.questions_scored == scored {
            inputs[slot] = bot.input(&Sight::new(tuning, state, state, Viewer::Slot(slot)));
            GhostYard::step(&tuning, &mut state, &inputs, &mut events);
        }
        assert!(state.platform_under(&tuning, slot).is_some(), "{phase:?}");
    }
}

#[test]
fn two_bots_reach_every_milestone() {
    assert_eq!(missed_milestones(2), [""; 0]);
}

#[test]
fn four_bots_reach_every_milestone_that_is_not_a_duels() {
    assert_eq!(missed_milestones(4), GhostYard::DUEL_MILESTONES);
}

fn missed_milestones(players: i32) -> Vec<&'static str> {
    let brisk = Tuning {
        title_frames: 1,
        read_frames: 10,
        reveal_frames: 1,
        normal_parade_frames: 300,
        party_read_frames: 10,
        party_reveal_frames: 1,
        board: 3,
        sweet_points: 0,
        party_hunch_points: 0,
        ..Tuning::default()
    };
    let mut missing: BTreeSet<_> = GhostYard::MILESTONES.iter().copied().collect();
    for seed in 0..200 {
        // Fewer kinds of score make ties common.
        let tuning = Tuning {
            alone_points: 0,
            hunch_points: seed as i32 % 2,
            format: (players > 2 || seed % 3 == 0).into(),
            players,
            help_first: (seed % 6 == 0).into(),
            ..brisk
        };
        let mut bots = Slot::ALL.map(|slot| GhostYard::bot(Level::Hard, slot, seed));
        play::<GhostYard>(
            &tuning,
            seed,
            &mut bots.each_mut().map(|bot| bot.as_mut() as _),
            |state, events| {
                GhostYard::milestones(&tuning, state, events, &mut |name| {
                    assert!(GhostYard::MILESTONES.contains(&name), "{name}");
                    missing.remove(name);
                });
            },
        );
        if missing
            .iter()
            .all(|name| players > 2 && GhostYard::DUEL_MILESTONES.contains(name))
        {
            break;
        }
    }
    missing.into_iter().collect()
}
