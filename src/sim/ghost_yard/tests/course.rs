//! The course of a match: choices, parades, questions, secrets and scores.

use std::collections::BTreeSet;

use super::*;
use crate::sim::{Outcome, Rng, Seat};

fn at_difficulty(difficulty: i32) -> Tuning {
    Tuning {
        difficulty,
        ..Tuning::default()
    }
}

/// The three full rounds and three extra ones that a seed gives.
fn rounds(tuning: &Tuning, seed: u64) -> Vec<(Parade, [Question; 3])> {
    let (mut rng, mut topics) = (Rng::new(seed), 0);
    (0..6)
        .map(|round| deal(tuning, round, &mut topics, &mut rng))
        .collect()
}

fn variety(parade: &Parade, feature: Feature) -> usize {
    let ghosts = parade.ghosts[..parade.count()].iter();
    ghosts
        .map(|ghost| ghost.feature(feature))
        .collect::<BTreeSet<_>>()
        .len()
}

/// Plays on to the next bell, with the hunters this many pixels beside the true platform's centre.
fn answer(scene: &mut Scene, beside_px: [i32; 2]) {
    if scene.state.phase() != Phase::Arena {
        scene.until([IDLE; 2], Event::Began(Phase::Arena));
    }
    let centre = Ground::CLASSIC.platform(scene.state.question().truth().unwrap());
    for (body, x) in scene.state.bodies.iter_mut().zip(beside_px) {
        body.position = centre + Vector::from_px(x, 0);
    }
    scene.until([IDLE; 2], Event::Began(Phase::Reveal));
}

#[test]
fn g2_a_match_is_two_choices_and_three_rounds_of_two_questions_in_about_three_minutes() {
    use Phase::*;
    let mut scene = Scene::new(
        Tuning {
            extra_questions: 0,
            ..Tuning::default()
        },
        1,
    );
    scene.tap([SHOVE; 2]);
    scene.until([IDLE; 2], Event::Began(Abilities));
    (0..2).for_each(|_| scene.tap([SHOVE; 2]));
    let frames = scene.until([IDLE; 2], Event::Began(Over));

    let began = |event: &Event| {
        if let Event::Began(phase) = *event {
            Some(phase)
        } else {
            None
        }
    };
    let phases: Vec<_> = scene.events.iter().filter_map(began).collect();
    let round = [
        Title, Parade, Reading, Arena, Reveal, Reading, Arena, Reveal,
    ];
    assert_eq!(
        phases,
        [&[Abilities][..], &round, &round, &round, &[Over]].concat()
    );
    assert!((140..200).contains(&(frames / 60)), "{frames}");
}

#[test]
fn g2_what_is_pointed_at_stands_when_the_time_to_choose_runs_out() {
    let mut scene = Scene::new(Tuning::default(), 1);
    let frames = scene.until(
        [pick(Direction::Down), IDLE],
        Event::Began(Phase::Abilities),
    );
    assert_eq!(frames, scene.tuning.choose_frames);
    assert_eq!(scene.state.players[0].hunter(), Hunter::Tinkerer);
}

#[test]
fn g3_both_may_choose_the_same_hunter_and_a_choice_can_be_taken_back() {
    let mut scene = Scene::new(Tuning::default(), 1);
    scene.tap([pick(Direction::Right), pick(Direction::Left)]);
    scene.tap([SHOVE, IDLE]);
    scene.tap([pick(Direction::Down), IDLE]);
    assert_eq!(scene.state.players[0].hunter(), Hunter::Quick, "locked in");
    scene.tap([ABILITY, IDLE]);
    scene.tap([pick(Direction::Left), IDLE]);
    let frames = scene.until([SHOVE; 2], Event::Began(Phase::Abilities));
    assert_eq!(frames, 1 + scene.tuning.chosen_frames);
    assert_eq!(
        scene.state.players.map(|player| player.hunter()),
        [Hunter::Heavy; 2]
    );
    scene.hold([SHOVE; 2], 10);
    assert_eq!(
        scene.state.players[0].locked, 0,
        "a held button confirms once"
    );
}

#[test]
fn g4_the_chosen_order_gives_one_ability_to_each_round() {
    let mut scene = Scene::at(Phase::Abilities, Tuning::default(), 1);
    // The second pick points at what is already placed, and changes nothing.
    for direction in [Direction::Right, Direction::Right] {
        scene.tap([pick(direction), IDLE]);
        scene.tap([SHOVE; 2]);
    }
    for wanted in [
        [Ability::Wall, Ability::Blast],
        [Ability::Snare; 2],
        [Ability::Blast, Ability::Wall],
    ] {
        scene.until([IDLE; 2], Event::Began(Phase::Parade));
        assert_eq!(
            [FIRST, SECOND].map(|slot| scene.state.ability(slot)),
            wanted
        );
    }
}

#[test]
fn g5_parades_come_from_the_seed_last_12_to_18_seconds_and_grow_fuller_and_faster() {
    for tuning in [0, 1, 2].map(at_difficulty) {
        assert_eq!(rounds(&tuning, 1), rounds(&tuning, 1));
        assert_ne!(rounds(&tuning, 1)[0].0, rounds(&tuning, 2)[0].0);
        let parades: Vec<_> = rounds(&tuning, 1)[..3]
            .iter()
            .map(|round| round.0)
            .collect();
        for parade in &parades {
            assert!((12 * 60..=18 * 60).contains(&parade.frames()), "{parade:?}");
            assert!(
                Feature::ALL
                    .iter()
                    .all(|&feature| variety(parade, feature) > 1)
            );
        }
        for pair in parades.windows(2) {
            assert!(pair[1].count() > pair[0].count() && pair[1].gap_frames < pair[0].gap_frames);
        }
    }
}

#[test]
fn g7_there_are_twelve_kinds_of_question_and_none_repeats_in_a_match() {
    let tuning = Tuning::default();
    let mut all = BTreeSet::new();
    for seed in 0..300 {
        let mut asked = BTreeSet::new();
        for (round, (_, questions)) in (0..).zip(rounds(&tuning, seed)) {
            for question in &questions[..tuning.questions_in(round) as usize] {
                assert!(asked.insert(question.topic() as u8), "seed {seed}");
            }
        }
        assert_eq!(asked.len(), 9);
        all.extend(asked);
    }
    assert_eq!(all.len(), 12);
}

#[test]
fn g10_each_difficulty_is_longer_faster_and_more_varied() {
    let measures = [0, 1, 2].map(|difficulty| {
        let parade = rounds(&at_difficulty(difficulty), 1)[2].0;
        let variety: usize = Feature::ALL
            .map(|feature| variety(&parade, feature))
            .iter()
            .sum();
        [
            parade.frames(),
            -i32::from(parade.gap_frames),
            variety as i32,
        ]
    });
    for pair in measures.windows(2) {
        assert!(
            (0..3).all(|measure| pair[1][measure] > pair[0][measure]),
            "{measures:?}"
        );
    }
}

#[test]
fn g12_nobody_moves_while_reading_and_the_first_fresh_direction_is_the_hunch() {
    let mut scene = Scene::at(Phase::Parade, Tuning::default(), 1);
    let stale = Controls {
        stick: [31, 0],
        ..pick(Direction::Up)
    };
    scene.until([stale, IDLE], Event::Began(Phase::Reading));
    let start = scene.state.bodies;
    scene.hold([stale, pick(Direction::Left)], 10);
    assert!(!scene.state.players[0].has_hunch());
    let frames = scene.until([pick(Direction::Down); 2], Event::Began(Phase::Arena));
    assert_eq!(10 + frames, 300);
    assert_eq!(scene.state.bodies, start);
    let hunches = scene.state.players.map(|player| player.hunch());
    assert_eq!(hunches, [Some(Direction::Down), Some(Direction::Left)]);
}

#[test]
fn g12_others_learn_only_that_there_is_a_hunch() {
    let [one, other] = [Direction::Up, Direction::Down].map(|hunch| {
        let mut scene = Scene::at(Phase::Reading, Tuning::default(), 1);
        scene.hold([pick(hunch), IDLE], 1);
        scene
    });
    for viewer in [Viewer::Public, Viewer::Slot(SECOND)] {
        assert_eq!(one.seen_by(viewer), other.seen_by(viewer));
        assert!(one.seen_by(viewer).players[0].has_hunch());
        assert_eq!(
            GhostYard::reveal(one.events[0], viewer),
            Some(Event::Hunched(FIRST, None))
        );
    }
    assert_eq!(
        one.seen_by(Viewer::Slot(FIRST)).players[0].hunch(),
        Some(Direction::Up)
    );
}

#[test]
fn g12_the_bell_comes_at_a_hidden_moment_of_the_announced_window() {
    let mut bells = BTreeSet::new();
    for seed in 0..40 {
        let mut scene = Scene::at(Phase::Arena, Tuning::default(), seed);
        assert_eq!(scene.seen_by(Viewer::Slot(FIRST)).ends_at, 0);
        assert_eq!(scene.until([IDLE; 2], Event::LastCall), 330);
        bells.insert(scene.until([IDLE; 2], Event::Began(Phase::Reveal)));
    }
    assert!(
        bells.len() > 20 && bells.iter().all(|bell| (1..=90).contains(bell)),
        "{bells:?}"
    );
}

#[test]
fn a_slot_sees_only_the_ghosts_on_screen_and_no_truth_before_the_bell() {
    let mut scene = Scene::at(Phase::Title, Tuning::default(), 1);
    while scene.state.phase() != Phase::Reveal {
        let seen = scene.seen_by(Viewer::Slot(FIRST));
        let known = seen
            .parade
            .ghosts
            .iter()
            .filter(|&&ghost| ghost != Ghost::UNSEEN);
        let drawn = scene
            .state
            .parade
            .sprites(scene.state.frame)
            .map(|sprite| sprite.ghost);
        assert!(
            known
                .copied()
                .eq(drawn.filter(|_| seen.phase() == Phase::Parade))
        );
        assert!(
            seen.questions
                .iter()
                .all(|question| question.truth().is_none() && question.proof == 0)
        );
        assert_eq!(seen.questions[1].answers, [0; 4]);
        assert_eq!(seen.rng, bytemuck::Zeroable::zeroed());
        scene.hold([IDLE; 2], 1);
    }
    assert_eq!(scene.seen_by(Viewer::Everything), scene.state);
}

#[test]
fn g16_the_true_platform_scores_two_or_three_alone_and_a_right_hunch_one_more() {
    for (beside_px, scores) in [
        ([-40, 40], [3, 2]),
        ([-59, 61], [4, 0]),
        ([-200, 0], [1, 3]),
    ] {
        let mut scene = Scene::at(Phase::Reading, Tuning::default(), 1);
        let truth = scene.state.question().truth().unwrap();
        scene.tap([pick(truth), pick(Direction::from_index(truth as u8 + 1))]);
        answer(&mut scene, beside_px);
        assert_eq!(GhostYard::scores(&scene.state), scores);
    }
}

#[test]
fn g16_the_reveal_shows_the_truth_and_just_the_ghosts_that_prove_it() {
    for seed in 0..60 {
        let scene = Scene::at(Phase::Reveal, Tuning::default(), seed);
        let seen = scene.seen_by(Viewer::Public);
        let question = seen.question();
        let truth = question.answers[question.truth().unwrap() as usize];
        let shown: Vec<_> = (seen.parade.ghosts.iter())
            .filter(|&&ghost| ghost != Ghost::UNSEEN)
            .collect();
        assert_eq!(shown.len(), question.proof().count());
        match question.topic().answer_feature() {
            None => assert_eq!(shown.len(), usize::from(truth)),
            Some(feature) => {
                let has_truth = shown.iter().any(|ghost| ghost.feature(feature) == truth);
                assert_eq!(has_truth, question.topic() != Topic::Missing);
            }
        }
    }
}

#[test]
fn g17_a_tie_goes_to_three_short_extra_questions_with_the_third_ability_and_then_is_a_draw() {
    let mut scene = Scene::at(Phase::Title, Tuning::default(), 1);
    let mut parades = vec![scene.state.parade];
    for _ in 1..6 {
        scene.until([IDLE; 2], Event::Began(Phase::Title));
        assert!(!parades.contains(&scene.state.parade));
        parades.push(scene.state.parade);
    }
    assert!(parades[3..].iter().all(|parade| parade.frames() < 9 * 60));
    assert_eq!(scene.state.ability(FIRST), Ability::Wall);
    scene.until([IDLE; 2], Event::Ended);
    assert_eq!(GhostYard::outcome(&scene.state), Some(Outcome::Draw));
    assert_eq!(scene.state.questions_scored, 9);
}

#[test]
fn g17_the_first_lead_from_the_sixth_question_on_wins() {
    for decider in [6, 7] {
        let mut scene = Scene::at(Phase::Title, Tuning::default(), 1);
        (1..decider).for_each(|_| answer(&mut scene, [-40, 40]));
        answer(&mut scene, [-200, 0]);
        assert_eq!(
            GhostYard::outcome(&scene.state),
            None,
            "the proof comes first"
        );
        scene.until([IDLE; 2], Event::Ended);
        assert_eq!(
            GhostYard::outcome(&scene.state),
            Some(Outcome::Won(Seat::Second))
        );
        assert_eq!(scene.state.questions_scored, decider);
    }
}
