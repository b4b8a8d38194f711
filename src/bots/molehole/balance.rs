//! MoleHole's balance targets, measured with bot matches.

use super::Person;
use super::lazy::{Lazy, Plan};
use crate::bots::{Level, Strategy, Target, in_parallel, median, play};
use crate::sim::molehole::{MoleHole, State, Tuning};
use crate::sim::{FRAMES_PER_SECOND, Game, Slot};

pub fn targets(matches: u32) -> Vec<Target> {
    let mut targets = Vec::new();
    for level in Level::ALL {
        targets.extend(between_equals(level, matches));
    }

    let duel = Tuning::default();
    let classic = Tuning { format: 1, ..duel };
    let normal = person(Level::Normal);
    let roles = Series::play(&classic, matches, normal, normal);
    let name = "classic, normal bots: Pom wins";
    targets.push(Target::share(name, roles.first_seat_wins(), 40.0..=60.0));

    let uneven = Series::play(&duel, matches, person(Level::Hard), person(Level::Easy));
    let wanted = 85.0..=f64::INFINITY;
    targets.push(Target::share(
        "hard beats easy",
        uneven.first_seat_wins(),
        wanted,
    ));

    for plan in Plan::ALL {
        let lazy = |slot, seed| Lazy::new(plan, slot, seed);
        let wins = Series::play(&duel, matches, lazy, normal).first_seat_wins();
        let name = format!("{} beats normal", plan.name());
        targets.push(Target::share(name, wins, f64::NEG_INFINITY..=20.0));
    }
    targets
}

/// Two bots of one level, at the pace that matches it.
fn between_equals(level: Level, matches: u32) -> [Target; 3] {
    let tuning = Tuning {
        pace_first: level as i32,
        pace_second: level as i32,
        ..Tuning::default()
    };
    let series = Series::play(&tuning, matches, person(level), person(level));
    let name = |figure| format!("{} bots: {figure}", level.name());
    let (hits, wins) = (series.hit_rate(), series.first_seat_wins());
    [
        Target::share(name("appearances that Pom hits"), hits, 20.0..=40.0),
        Target::share(name("first seat wins"), wins, 45.0..=55.0),
        Target {
            name: name("median match"),
            measured: series.median_seconds(),
            wanted: f64::NEG_INFINITY..=225.0,
            unit: " s",
        },
    ]
}

fn person(level: Level) -> impl Fn(Slot, u64) -> Person + Copy + Sync {
    move |slot, seed| Person::new(level, slot, seed)
}

/// The last state and the length in frames of each of a run of matches.
struct Series(Vec<(State, u32)>);

impl Series {
    fn play<A: Strategy<MoleHole>, B: Strategy<MoleHole>>(
        tuning: &Tuning,
        matches: u32,
        first: impl Fn(Slot, u64) -> A + Sync,
        second: impl Fn(Slot, u64) -> B + Sync,
    ) -> Self {
        Self(in_parallel(matches, |index| {
            let seed = u64::from(index);
            let mut first = first(Slot::FIRST, !seed);
            let mut second = second(Slot::SECOND, !seed);
            let mut frames = 0;
            let end = play(tuning, seed, &mut [&mut first, &mut second], |_, _| {
                frames += 1
            });
            (end, frames)
        }))
    }

    /// A draw counts as half a win.
    fn first_seat_wins(&self) -> f64 {
        let halves = self.0.iter().map(|(end, _)| {
            let [first, second] = crate::sim::pair(&MoleHole::scores(end));
            f64::from(1 + (first - second).signum())
        });
        halves.sum::<f64>() / (2 * self.0.len()) as f64
    }

    fn hit_rate(&self) -> f64 {
        let players = self
            .0
            .iter()
            .flat_map(|(end, _)| end.slots().map(|slot| end.player(slot)));
        let (hits, appearances) = players.fold((0.0, 0.0), |(hits, appearances), player| {
            (
                hits + f64::from(player.tally.hits),
                appearances + f64::from(player.tally.appearances),
            )
        });
        hits / appearances
    }

    fn median_seconds(&self) -> f64 {
        median(self.0.iter().map(|&(_, frames)| frames)) / f64::from(FRAMES_PER_SECOND)
    }
}
