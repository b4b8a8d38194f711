//! The balance targets of the classic format, measured by bots. A draw counts as half a win.

use std::ops::RangeInclusive;

use super::checker::{self, Flaw};
use super::player::{Follows, Player, Style};
use crate::bots::{Level, Target, in_parallel, play};
use crate::sim::ghost_yard::{
    Ability, Event, GhostYard, Hunter, Question, ROUNDS, State, Tuning, deal,
};
use crate::sim::{FRAMES_PER_SECOND, Game, Rng, Slot};

const EVEN: RangeInclusive<f64> = 42.0..=58.0;

/// The default thousand matches check 100,000 questions.
const QUESTIONS_PER_MATCH: u32 = 100;

pub(super) fn measure(tuning: &Tuning, matches: u32) -> Vec<Target> {
    let mut targets = hunters(tuning, matches);
    targets.extend(abilities(tuning, matches));
    targets.extend(skills(tuning, matches));
    targets.extend(questions(tuning, matches * QUESTIONS_PER_MATCH));
    targets
}

/// One match, from the side of the first of two styles.
pub(super) struct Duel {
    /// 1 for a win, a half for a draw.
    pub won: f64,
    /// Each style's points in each full round.
    points: [[i32; 2]; ROUNDS as usize],
    frames: u32,
}

/// Plays a match, in which the styles change slots with every `seed`.
pub(super) fn duel(tuning: &Tuning, styles: [Style; 2], seed: u32) -> Duel {
    let side = |slot: Slot| slot.index() ^ (seed & 1) as usize;
    let [mut first, mut second] =
        [Slot::FIRST, Slot::SECOND].map(|slot| Player::new(styles[side(slot)], slot, seed.into()));
    let (mut points, mut frames) = ([[0; 2]; ROUNDS as usize], 0);
    let watch = |state: &State, events: &[Event]| {
        frames += 1;
        for &event in events {
            if let Event::Scored(slot, verdict) = event
                && let Some(round) = points.get_mut(usize::from(state.round))
            {
                round[side(slot)] += verdict.points;
            }
        }
    };
    let end = play::<GhostYard>(tuning, seed.into(), &mut [&mut first, &mut second], watch);
    let winner = GhostYard::outcome(&end).and_then(|outcome| outcome.winner());
    let won = winner.map_or(0.5, |seat| if side(seat.into()) == 0 { 1.0 } else { 0.0 });
    Duel {
        won,
        points,
        frames,
    }
}

pub(super) fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    values.sum::<f64>() / count
}

/// Between hard bots, who mostly go for the same platform, so that the fight decides the most.
fn hunters(tuning: &Tuning, matches: u32) -> Vec<Target> {
    let against_the_field = |(hunter, name): (Hunter, &str)| {
        let duels = in_parallel(matches, |index| {
            let rival = Hunter::ALL[(hunter as usize + 1 + index as usize % 3) % 4];
            let styles = [hunter, rival].map(|hunter| Style {
                hunter: Some(hunter),
                ..Style::at(Level::Hard)
            });
            duel(tuning, styles, hunter as u32 * matches + index).won
        });
        Target::share(
            format!("{name} wins against the field"),
            mean(duels.into_iter()),
            EVEN,
        )
    };
    let names = ["all-rounder", "heavy hunter", "quick hunter", "tinkerer"];
    Hunter::ALL
        .into_iter()
        .zip(names)
        .map(against_the_field)
        .collect()
}

/// Two abilities meet in the first two rounds, with each side holding each once.
fn abilities(tuning: &Tuning, matches: u32) -> Vec<Target> {
    let name = |ability: Ability| ["Blast", "Snare", "Ecto-wall"][ability as usize];
    let against_the_next = |index: usize| {
        let [one, other, third] = [0, 1, 2].map(|step| Ability::ALL[(index + step) % 3]);
        let styles = [[one, other, third], [other, one, third]].map(|order| Style {
            abilities: Some(order),
            ..Style::at(Level::Hard)
        });
        let (mut taken, mut total) = (0, 0);
        for [first, second, _] in in_parallel(matches, |seed| duel(tuning, styles, seed).points) {
            taken += first[0] + second[1];
            total += first[0] + first[1] + second[0] + second[1];
        }
        let share = f64::from(taken) / f64::from(total.max(1));
        Target::share(
            format!(
                "{}'s share of the points against {}",
                name(one),
                name(other)
            ),
            share,
            EVEN,
        )
    };
    (0..3).map(against_the_next).collect()
}

fn skills(tuning: &Tuning, matches: u32) -> Vec<Target> {
    let [easy, normal, hard] = Level::ALL.map(Style::at);
    let remembers = Style {
        recall_percent: 90,
        follows: Follows::Never,
        ..hard
    };
    let follows = Style {
        recall_percent: 0,
        follows: Follows::Always,
        ..hard
    };
    let mut peaceful = normal;
    peaceful.skill.aggression_percent = 0;

    let mut targets = Vec::new();
    let mut seconds = Vec::new();
    for (name, styles, least) in [
        (
            "90% recall beats following the rival",
            [remembers, follows],
            70.0,
        ),
        (
            "shoves and abilities beat none, at equal memory",
            [normal, peaceful],
            65.0,
        ),
        ("a normal bot beats an easy one", [normal, easy], 65.0),
        ("a hard bot beats a normal one", [hard, normal], 65.0),
    ] {
        let duels = in_parallel(matches, |seed| duel(tuning, styles, seed));
        targets.push(Target::share(
            name,
            mean(duels.iter().map(|duel| duel.won)),
            least..=f64::INFINITY,
        ));
        seconds.extend(
            duels
                .iter()
                .map(|duel| f64::from(duel.frames) / f64::from(FRAMES_PER_SECOND)),
        );
    }
    targets.push(Target {
        name: "mean length of a match".into(),
        measured: mean(seconds.into_iter()),
        wanted: 150.0..=210.0,
        unit: " s",
    });
    targets
}

/// The questions of the longest match that a seed can give, each with the checker's verdict.
pub(super) fn checked_questions(tuning: &Tuning, seed: u64) -> Vec<(Question, Result<(), Flaw>)> {
    let (mut rng, mut topics_dealt) = (Rng::new(seed), 0);
    let mut checked = Vec::new();
    for round in 0..tuning.rounds() + tuning.tie_rounds() {
        let (parade, questions) = deal(tuning, round, &mut topics_dealt, &mut rng);
        let film = (0..parade.frames()).map(|frame| parade.sprites(frame));
        let seen = checker::watch(film, tuning.clear_view_frames);
        for question in &questions[..tuning.questions_in(round) as usize] {
            let seen = seen.as_ref().map_err(|&flaw| flaw);
            checked.push((
                *question,
                seen.and_then(|ghosts| checker::check(question, ghosts)),
            ));
        }
    }
    checked
}

fn questions(tuning: &Tuning, count: u32) -> Vec<Target> {
    let per_match = i32::from(ROUNDS) * tuning.questions_per_round + tuning.extra_questions;
    let by_match = in_parallel(count.div_ceil(per_match as u32), |seed| {
        checked_questions(
            &Tuning {
                difficulty: seed as i32 % 3,
                ..*tuning
            },
            seed.into(),
        )
    });
    let checked: Vec<_> = by_match
        .into_iter()
        .flatten()
        .take(count as usize)
        .collect();
    let fair = checked
        .iter()
        .map(|(_, verdict)| f64::from(u8::from(verdict.is_ok())));
    let name = format!(
        "questions with exactly one true answer, of {}",
        checked.len()
    );
    vec![Target::share(name, mean(fair), 100.0..=100.0)]
}
