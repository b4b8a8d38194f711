//! MoleHole's balance targets, measured with bot matches.

use std::ops::RangeInclusive;

use super::lazy::Plan;
use super::series::{Entrant, Series};
use crate::bots::{Level, Target};
use crate::sim::molehole::{Board, MoleHole, Tuning};
use crate::sim::{Game, Help, Slot};

const EASY: Entrant = Entrant::Bot(Level::Easy);
const NORMAL: Entrant = Entrant::Bot(Level::Normal);
const HARD: Entrant = Entrant::Bot(Level::Hard);
const HELPED: Entrant = Entrant::Helped(Level::Easy, Help::High);

const SKILL_WINS: RangeInclusive<f64> = 85.0..=f64::INFINITY;
const HELP_WINS: RangeInclusive<f64> = 35.0..=55.0;

pub fn targets(matches: u32, players: usize) -> Vec<Target> {
    let mut targets = Vec::new();
    if players == 2 {
        targets.extend(of_duel(matches));
    }
    targets.extend(of_party(&party(players), matches));
    targets
}

/// A party for so many, on a board that the seed draws.
pub fn party(players: usize) -> Tuning {
    Tuning {
        format: 2,
        players: players as i32,
        board: Board::COUNT as i32,
        ..Tuning::default()
    }
}

fn of_duel(matches: u32) -> Vec<Target> {
    let mut targets = Vec::new();
    for level in Level::ALL {
        targets.extend(between_equals(level, matches));
    }

    let duel = Tuning::default();
    let classic = Tuning { format: 1, ..duel };
    let mut add = |name: &str, tuning, one, other, wanted| {
        let wins = Series::from_first_slot(tuning, one, other, matches).wins();
        targets.push(Target::share(name, wins, wanted));
    };
    let name = "classic, normal bots: Pom wins";
    add(name, &classic, NORMAL, NORMAL, 40.0..=60.0);
    add("hard beats easy", &duel, HARD, EASY, SKILL_WINS);
    for &plan in Plan::OF_DUEL {
        let (name, lazy) = (format!("{} beats normal", plan.name()), Entrant::Lazy(plan));
        add(&name, &duel, lazy, NORMAL, f64::NEG_INFINITY..=20.0);
    }
    for (format, tuning) in [("duel", duel), ("classic", classic)] {
        let name = format!("{format}: easy with high help beats normal");
        let wins = Series::from_each_slot(&tuning, HELPED, NORMAL, matches).wins();
        targets.push(Target::share(name, wins, HELP_WINS));
    }
    targets
}

/// Two bots of one level in a duel, at the pace that matches it.
fn between_equals(level: Level, matches: u32) -> [Target; 3] {
    let tuning = Tuning {
        pace_first: level as i32,
        pace_second: level as i32,
        ..Tuning::default()
    };
    let bot = Entrant::Bot(level);
    let series = Series::from_first_slot(&tuning, bot, bot, matches);
    let name = |figure| format!("{} bots: {figure}", level.name());
    let (hits, wins) = (series.hit_rate(), series.wins());
    [
        Target::share(name("appearances that Pom hits"), hits, 20.0..=40.0),
        Target::share(name("first seat wins"), wins, 45.0..=55.0),
        seconds(
            name("median match"),
            series.median_seconds(),
            f64::NEG_INFINITY..=225.0,
        ),
    ]
}

pub fn of_party(tuning: &Tuning, matches: u32) -> Vec<Target> {
    let players = MoleHole::players(tuning);
    let mut targets = among_equals(tuning, matches);
    let mut add = |name: &str, one, others, wanted| {
        let wins = Series::from_each_slot(tuning, one, others, matches).wins();
        targets.push(Target::share(name, wins, wanted));
    };
    for plan in Plan::ALL {
        let name = format!("{} wins among normal bots", plan.name());
        let under_half = f64::NEG_INFINITY..=(500.0 / players as f64).floor() / 10.0;
        add(&name, Entrant::Lazy(plan), NORMAL, under_half);
    }
    add("hard wins among easy bots", HARD, EASY, SKILL_WINS);
    // The range for two, in proportion to an even share.
    let [least, most] = [HELP_WINS.start(), HELP_WINS.end()];
    let scaled = |percent: &f64| (percent * 2.0 / players as f64).round();
    let name = "easy with high help wins among normal bots";
    add(name, HELPED, NORMAL, scaled(least)..=scaled(most));
    for target in &mut targets {
        target.name = format!("party of {players}: {}", target.name);
    }
    targets
}

fn among_equals(tuning: &Tuning, matches: u32) -> Vec<Target> {
    let players = MoleHole::players(tuning);
    let full = Series::from_first_slot(tuning, NORMAL, NORMAL, matches);
    let even = (1000.0 / players as f64).round();
    let slot_share = |slot: Slot| {
        let name = format!("slot {} wins among equals", slot.index() + 1);
        let near_even = (even - 50.0) / 10.0..=(even + 50.0) / 10.0;
        Target::share(name, full.slot_wins(slot), near_even)
    };
    let mut targets = Vec::from_iter(Slot::up_to(players).map(slot_share));

    let short = Tuning {
        length: 1,
        ..*tuning
    };
    let short = Series::from_first_slot(&short, NORMAL, NORMAL, matches);
    let ([shortest, longest], gavel) = (short.extreme_seconds(), full.gavel_share());
    targets.extend([
        Target::share("points made with the gavel", gavel, 30.0..=f64::INFINITY),
        Target::share("points made as a mole", 1.0 - gavel, 30.0..=f64::INFINITY),
        Target::share("appearances that Pom hits", full.hit_rate(), 20.0..=40.0),
        seconds("shortest short match", shortest, 60.0..=120.0),
        seconds("longest short match", longest, 60.0..=120.0),
    ]);
    targets
}

fn seconds(name: impl Into<String>, measured: f64, wanted: RangeInclusive<f64>) -> Target {
    Target {
        name: name.into(),
        measured,
        wanted,
        unit: " s",
    }
}
