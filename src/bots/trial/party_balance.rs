//! The balance targets of the party format and of the helping hand, measured by bots.

use super::balance::{Entrant, Record, percent_of, series};
use super::lazy::Plan;
use crate::bots::{Level, Target};
use crate::sim::trial::{Map, Side, Tuning};
use crate::sim::{FRAMES_PER_SECOND, Help};

/// What a person is taken to need for each turn, when a short match is timed.
pub const THINKING_SECONDS: u32 = 5;

const NORMAL: Entrant = Entrant::Bot(Level::Normal, Help::Off);

/// A full party for so many on any board, for each way to split them into sides.
pub fn parties(players: usize) -> impl Iterator<Item = Tuning> {
    (0..=i32::from(players == 4)).map(move |teams| Tuning {
        format: 1,
        players: players as i32,
        board: Map::COUNT as i32,
        teams,
        ..Tuning::default()
    })
}

pub fn measure(tuning: &Tuning, matches: u32) -> Vec<Target> {
    let mut targets = among_equals(tuning, matches);
    let [easy, hard] = [Level::Easy, Level::Hard].map(|level| Entrant::Bot(level, Help::Off));
    for side in Side::ALL {
        let name = format!("hard beats easy as the {}", side.name());
        let wins = wins_as(tuning, side, hard, easy, matches);
        targets.push(Target::percent(name, wins, 85.0..=f64::INFINITY));
    }
    targets.extend(help(tuning, matches));
    let lazy_wins = |plan, help| {
        let lazy = Entrant::Lazy(plan, help);
        let wins = Side::ALL.map(|side| wins_as(tuning, side, lazy, NORMAL, matches.div_ceil(2)));
        (wins[0] + wins[1]) / 2.0
    };
    // A small child plays like this, and should still have a chance.
    let (name, wins) = (
        "hammering with high help beats normal",
        lazy_wins(Plan::Hammering, Help::High),
    );
    targets.push(Target::percent(name, wins, 35.0..=f64::INFINITY));
    for plan in Plan::ALL {
        let (name, wins) = (
            format!("{} beats normal", plan.name()),
            lazy_wins(plan, Help::Off),
        );
        targets.push(Target::percent(name, wins, f64::NEG_INFINITY..=25.0));
    }
    let [survivors, horrors] = Side::ALL.map(|side| tuning.people(side));
    for target in &mut targets {
        target.name = format!("party, {survivors} v {horrors}: {}", target.name);
    }
    targets
}

/// Whether the most help makes an even match of Easy against Normal, on either side.
pub fn help(tuning: &Tuning, matches: u32) -> [Target; 2] {
    Side::ALL.map(|side| {
        let helped = Entrant::Bot(Level::Easy, Help::High);
        let name = format!("easy with high help beats normal as the {}", side.name());
        Target::percent(
            name,
            wins_as(tuning, side, helped, NORMAL, matches),
            35.0..=55.0,
        )
    })
}

/// The percentage of matches that `side` wins when all its people are `own`.
pub fn wins_as(tuning: &Tuning, side: Side, own: Entrant, rival: Entrant, matches: u32) -> f64 {
    let entrants = Side::ALL.map(|it| if it == side { own } else { rival });
    percent_of(&series(tuning, entrants, matches), |record| {
        record.winner == Some(side)
    })
}

fn among_equals(tuning: &Tuning, matches: u32) -> Vec<Target> {
    let (mut targets, mut longest_frames) = (Vec::new(), 0);
    for (length, name) in (0..).zip(["full", "short"]) {
        for map in Map::ALL {
            let tuning = Tuning {
                length,
                board: map as i32,
                ..*tuning
            };
            let records = series(&tuning, [NORMAL; 2], matches);
            let wins = percent_of(&records, |record| record.winner == Some(Side::Survivors));
            let name = format!("survivors' wins, {name}, {}", map.name());
            targets.push(Target::percent(name, wins, 42.0..=58.0));
            let short = records.iter().filter(|_| tuning.is_short());
            longest_frames = short.map(frames_with_people).fold(longest_frames, u32::max);
        }
    }
    targets.push(Target {
        name: format!("longest short match, at {THINKING_SECONDS} s a turn"),
        measured: f64::from(longest_frames) / f64::from(FRAMES_PER_SECOND),
        wanted: 60.0..=240.0,
        unit: " s",
    });
    targets
}

/// How long the match would have been if each turn had been watched to its end, and then thought over.
pub fn frames_with_people(record: &Record) -> u32 {
    record.shown_frames + record.turns * THINKING_SECONDS * FRAMES_PER_SECOND
}
