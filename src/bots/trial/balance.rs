//! Bot tournaments, and the classic format's targets in `docs/trial.md`.

use super::lazy::{Lazy, Plan};
use super::milestones;
use crate::bots::{Level, Playable, Strategy, Target, in_parallel, median, play};
use crate::sim::trial::{Card, Event, Side, State, Trial, Tuning};
use crate::sim::{Game, Help, PerSlot, Rng, Slot};

/// Who plays a side's slots.
#[derive(Clone, Copy)]
pub enum Entrant {
    Bot(Level, Help),
    Lazy(Plan, Help),
}

/// What one match came to.
pub struct Record {
    pub winner: Option<Side>,
    pub rounds: i32,
    pub turns: u32,
    /// How long its events take to show.
    pub shown_frames: u32,
    /// How often each card was played.
    cards: [u32; Card::COUNT],
    /// Which of [`milestones::ALL`] were reached.
    pub reached: [bool; milestones::ALL.len()],
}

/// Plays matches with the first entrant as the survivors and the second as the horrors.
pub fn series(tuning: &Tuning, entrants: [Entrant; 2], matches: u32) -> Vec<Record> {
    let entrant = |slot| entrants[tuning.side_of(slot) as usize];
    let mut tuning = *tuning;
    [
        tuning.help_first,
        tuning.help_second,
        tuning.help_third,
        tuning.help_fourth,
    ] = Slot::ALL.map(|slot| match entrant(slot) {
        Entrant::Bot(_, help) | Entrant::Lazy(_, help) => help as i32,
    });
    in_parallel(matches, |index| {
        let mut seeds = Rng::new(index.into());
        let mut players = PerSlot::from_fn(
            Trial::players(&tuning),
            |slot| -> Box<dyn Strategy<Trial>> {
                match entrant(slot) {
                    Entrant::Bot(level, _) => Trial::bot(level, slot, seeds.next_u64()),
                    Entrant::Lazy(plan, _) => Box::new(Lazy { plan, slot }),
                }
            },
        );
        let mut players = PerSlot::from_iter(players.iter_mut().map(|it| it.as_mut() as _));
        record(&tuning, seeds.next_u64(), &mut players)
    })
}

fn record(tuning: &Tuning, seed: u64, players: &mut [&mut dyn Strategy<Trial>]) -> Record {
    let (mut cards, mut reached) = ([0; Card::COUNT], [false; milestones::ALL.len()]);
    let mut shown_frames = 0;
    let watch = |state: &State, events: &[Event]| {
        for &event in events {
            shown_frames += u32::from(event.show_frames(tuning));
            if let Event::Began(_, Some(card)) = event {
                cards[card as usize] += 1;
            }
        }
        Trial::milestones(tuning, state, events, &mut |name| {
            if let Some(index) = milestones::ALL.iter().position(|&known| known == name) {
                reached[index] = true;
            }
        });
    };
    let end = play::<Trial>(tuning, seed, players, watch);
    Record {
        winner: end.board().winner(),
        rounds: end.board().round(),
        turns: u32::from(end.turn()) - 1,
        shown_frames,
        cards,
        reached,
    }
}

/// Bots of these levels, with no help.
pub fn bots(levels: [Level; 2]) -> [Entrant; 2] {
    levels.map(|level| Entrant::Bot(level, Help::Off))
}

pub fn measure(tuning: &Tuning, matches: u32) -> Vec<Target> {
    let mut targets = Vec::new();
    for level in Level::ALL {
        let records = series(tuning, bots([level; 2]), matches);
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
        let wins = percent_of(&series(tuning, bots(levels), matches), |record| {
            record.winner == Some(side)
        });
        targets.push(Target::percent(
            format!("hard beats easy, leading the {}", side.name()),
            wins,
            85.0..=f64::INFINITY,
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

pub fn percent_of(records: &[Record], counts: impl Fn(&Record) -> bool) -> f64 {
    100.0 * records.iter().filter(|record| counts(record)).count() as f64 / records.len() as f64
}
