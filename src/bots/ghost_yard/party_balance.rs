//! The balance targets of the party format, measured by bots on random boards. Those who tie for
//! first share the win.

use std::ops::RangeInclusive;

use super::balance::mean;
use super::lazy::{Lazy, Plan};
use super::player::{Player, Style};
use crate::bots::{Level, Strategy, Target, in_parallel, play};
use crate::sim::ghost_yard::{Board, GhostYard, Hunter, Tuning};
use crate::sim::{FRAMES_PER_SECOND, Game, Help, PerSlot, Slot};

/// Who plays a slot.
#[derive(Clone, Copy)]
pub(super) enum Entrant {
    Bot(Style),
    Helped(Style, Help),
    Lazy(Plan),
}

/// How one match went.
pub(super) struct Played {
    /// Each slot's share of the win.
    pub wins: PerSlot<f64>,
    pub frames: u32,
    /// Those in which the hunters could move.
    pub moving_frames: u32,
}

/// A party for so many, on a board that the seed draws.
pub(super) fn party(players: usize) -> Tuning {
    Tuning {
        format: 1,
        players: players as i32,
        board: Board::COUNT as i32,
        ..Tuning::default()
    }
}

pub(super) fn play_party(tuning: &Tuning, entrant: impl Fn(Slot) -> Entrant, seed: u32) -> Played {
    let mut tuning = *tuning;
    [
        tuning.help_first,
        tuning.help_second,
        tuning.help_third,
        tuning.help_fourth,
    ] = Slot::ALL.map(|slot| match entrant(slot) {
        Entrant::Helped(_, help) => help as i32,
        _ => 0,
    });
    let strategy = |slot| -> Box<dyn Strategy<GhostYard>> {
        match entrant(slot) {
            Entrant::Bot(style) | Entrant::Helped(style, _) => {
                Box::new(Player::new(style, slot, seed.into()))
            }
            Entrant::Lazy(plan) => Box::new(Lazy::new(plan, slot, seed.into())),
        }
    };
    let mut strategies = PerSlot::from_fn(GhostYard::players(&tuning), strategy);
    let mut strategies = PerSlot::from_iter(strategies.iter_mut().map(|it| it.as_mut() as _));
    let (mut frames, mut moving_frames) = (0, 0);
    let end = play::<GhostYard>(&tuning, seed.into(), &mut strategies, |state, _| {
        frames += 1;
        moving_frames += u32::from(state.hunters_move());
    });
    let firsts = (GhostYard::ranks(&end).unwrap_or_default()).map(|rank| f64::from(rank == 1));
    let sharing: f64 = firsts.iter().sum();
    Played {
        wins: firsts.map(|first| first / sharing),
        frames,
        moving_frames,
    }
}

/// The share of the wins that `one` takes among copies of `others`, from each slot in turn.
pub(super) fn wins_among(tuning: &Tuning, one: Entrant, others: Entrant, matches: u32) -> f64 {
    let wins = in_parallel(matches, |seed| {
        let own = Slot::ALL[seed as usize % GhostYard::players(tuning)];
        play_party(tuning, |slot| if slot == own { one } else { others }, seed).wins[own]
    });
    mean(wins.into_iter())
}

pub(super) fn measure(tuning: &Tuning, matches: u32) -> Vec<Target> {
    let players = GhostYard::players(tuning);
    let mut targets = among_equals(tuning, matches);
    let mut add = |name: &str, one, others, wanted| {
        let share = wins_among(tuning, one, Entrant::Bot(others), matches);
        targets.push(Target::share(name, share, wanted));
    };
    let [easy, normal, hard] = Level::ALL.map(Style::at);
    for plan in Plan::ALL {
        let name = format!("{} wins among normal bots", plan.name());
        let under_half = f64::NEG_INFINITY..=(500.0 / players as f64).floor() / 10.0;
        add(&name, Entrant::Lazy(plan), normal, under_half);
    }
    if players == 2 {
        let at_least = |percent| percent..=f64::INFINITY;
        let name = "a hard bot beats an easy one";
        add(name, Entrant::Bot(hard), easy, at_least(85.0));
        let name = "easy with high help beats normal";
        add(name, Entrant::Helped(easy, Help::High), normal, 35.0..=55.0);
        let [remembers, shoves] = [(90, easy), (40, hard)].map(|(recall_percent, style)| Style {
            recall_percent,
            ..style
        });
        let name = "90% recall, easy shoves beat 40%, hard shoves";
        add(name, Entrant::Bot(remembers), shoves, at_least(65.0));
    }
    if players == 4 {
        for hunter in Hunter::ALL {
            let name = format!("{} wins among any hunters", hunter.name());
            let hunter = Some(hunter);
            add(
                &name,
                Entrant::Bot(Style { hunter, ..normal }),
                normal,
                near_even(players),
            );
        }
    }
    for target in &mut targets {
        target.name = format!("party of {players}: {}", target.name);
    }
    targets
}

fn near_even(players: usize) -> RangeInclusive<f64> {
    let even = (1000.0 / players as f64).round();
    (even - 50.0) / 10.0..=(even + 50.0) / 10.0
}

fn among_equals(tuning: &Tuning, matches: u32) -> Vec<Target> {
    let players = GhostYard::players(tuning);
    let normal = |_| Entrant::Bot(Style::at(Level::Normal));
    let full = in_parallel(matches, |seed| play_party(tuning, normal, seed));
    let slot_share = |slot: Slot| {
        let name = format!("slot {} wins among equals", slot.index() + 1);
        let share = mean(full.iter().map(|played| played.wins[slot]));
        Target::share(name, share, near_even(players))
    };
    let mut targets = Vec::from_iter(Slot::up_to(players).map(slot_share));

    let moving = |played: &Played| f64::from(played.moving_frames) / f64::from(played.frames);
    targets.push(Target::share(
        "share of a match in which hunters move",
        mean(full.iter().map(moving)),
        65.0..=f64::INFINITY,
    ));
    let short = Tuning {
        length: 1,
        ..*tuning
    };
    let frames = in_parallel(matches, |seed| play_party(&short, normal, seed).frames);
    targets.push(Target {
        name: "mean length of a short match".into(),
        measured: mean(frames.into_iter().map(f64::from)) / f64::from(FRAMES_PER_SECOND),
        wanted: 60.0..=120.0,
        unit: " s",
    });
    targets
}
