//! Bot tournaments, against the targets in `docs/trial.md`.

use super::milestones;
use crate::bots::{Level, Playable, Target, in_parallel, median, play};
use crate::sim::trial::{Card, Event, Side, Trial, Tuning};
use crate::sim::{Rng, Seat};

/// What one match came to.
pub struct Record {
    pub winner: Option<Side>,
    rounds: i32,
    /// How often each card was played.
    cards: [u32; Card::COUNT],
    /// Which of [`milestones::ALL`] were reached.
    pub reached: [bool; milestones::ALL.len()],
}

/// Plays matches with the survivors at the first level and the horrors at the second.
pub fn series(tuning: &Tuning, levels: [Level; 2], matches: u32) -> Vec<Record> {
    in_parallel(matches, |index| {
        let mut seeds = Rng::new(index.into());
        let [mut first, mut second] =
            Seat::BOTH.map(|seat| Trial::bot(levels[seat.index()], seat.into(), seeds.next_u64()));
        let (mut cards, mut reached) = ([0; Card::COUNT], [false; milestones::ALL.len()]);
        let end = play::<Trial>(
            tuning,
            seeds.next_u64(),
            &mut [&mut *first, &mut *second],
            |_, events| {
                for &event in events {
                    if let Event::Began(_, Some(card)) = event {
                        cards[card as usize] += 1;
                    }
                    let name = milestones::of(event);
                    if let Some(index) = milestones::ALL
                        .iter()
                        .position(|&known| Some(known) == name)
                    {
                        reached[index] = true;
                    }
                }
            },
        );
        Record {
            winner: end.board().winner(),
            rounds: end.board().round(),
            cards,
            reached,
        }
    })
}

pub fn measure(tuning: &Tuning, matches: u32) -> Vec<Target> {
    let mut targets = Vec::new();
    for level in Level::ALL {
        let records = series(tuning, [level; 2], matches);
        let name = level.name();
        let wins = percent_of(&records, |record| record.winner == Some(Side::Survivors));
        targets.push(Target::percent(
            format!("survivors' wins, {name} against {name}"),
            wins,
            42.0..=58.0,
        ));
        targets.push(Target {
            name: format!("median match, {name} against {name}"),
            measured: median(records.iter().map(|record| record.rounds)),
            wanted: 7.0..=11.0,
            unit: " rounds",
        });
        if level == Level::Hard {
            targets.extend(variety(&records));
        }
    }
    for (side, levels) in Side::ALL
        .into_iter()
        .zip([[Level::Hard, Level::Easy], [Level::Easy, Level::Hard]])
    {
        let wins = percent_of(&series(tuning, levels, matches), |record| {
            record.winner == Some(side)
        });
        targets.push(Target::percent(
            format!("hard beats easy, leading the {}", side.name()),
            wins,
            80.0..=f64::INFINITY,
        ));
    }
    targets
}

/// Whether every card, action and hex is worth playing.
fn variety(records: &[Record]) -> impl Iterator<Item = Target> {
    let played = |card: Card| {
        records
            .iter()
            .map(|record| f64::from(record.cards[card as usize]))
            .sum::<f64>()
    };
    let turns: f64 = Card::ALL.map(played).iter().sum();
    let cards = Card::ALL.map(|card| {
        Target::percent(
            format!("hard's cards that are {}", card.name()),
            100.0 * played(card) / turns,
            20.0..=f64::INFINITY,
        )
    });
    let choices = milestones::ALL[..milestones::CHOICES]
        .iter()
        .enumerate()
        .map(|(index, name)| {
            let used = percent_of(records, |record| record.reached[index]);
            Target::percent(
                format!("hard's matches with {name}"),
                used,
                10.0..=f64::INFINITY,
            )
        });
    cards.into_iter().chain(choices)
}

fn percent_of(records: &[Record], counts: impl Fn(&Record) -> bool) -> f64 {
    100.0 * records.iter().filter(|record| counts(record)).count() as f64 / records.len() as f64
}
