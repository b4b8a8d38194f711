//! `verbena balance`.

use serde_json::json;

use super::{Failure, Games, NIGHT, Output, games, minutes, wrong_usage};
use crate::bots::{self, Target};
use crate::session::{Terms, night_balance};
use crate::sim::MAX_SLOTS;

#[derive(clap::Args)]
pub struct Arguments {
    /// The game to measure
    #[arg(long, default_value = "all", value_parser = games(&["all", NIGHT]))]
    game: Games,
    /// Matches, or whole nights, for each figure
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    matches: u32,
    /// Only the figures of matches for this many players
    #[arg(long, value_parser = clap::value_parser!(u8).range(2..=MAX_SLOTS as i64))]
    players: Option<u8>,
    /// The length of the nights [default: 20]
    #[arg(long, value_name = "N", value_parser = minutes())]
    minutes: Option<u8>,
}

pub fn run(arguments: &Arguments, output: Output) -> Result<(), Failure> {
    let Games { list, is_night } = &arguments.game;
    let counts = (arguments.players.map(usize::from)).map_or(2..=MAX_SLOTS, |it| it..=it);
    let has_night = list.len() > 1 && counts.contains(&MAX_SLOTS);
    if !has_night && (*is_night || arguments.minutes.is_some()) {
        wrong_usage("a night's figures are for --game night, with four players");
    }
    let mut missed = 0;
    for &game in list.iter().filter(|_| !is_night) {
        for players in counts.clone() {
            let targets = bots::balance(game, arguments.matches, players);
            missed += print(game.name(), players, &targets, output);
        }
    }
    if has_night {
        let minutes = arguments.minutes.unwrap_or(Terms::default().minutes);
        let targets = night_balance(arguments.matches, minutes);
        missed += print(NIGHT, MAX_SLOTS, &targets, output);
    }
    match missed {
        0 => Ok(()),
        _ => Err(Failure::new(
            "unbalanced",
            format!("targets missed: {missed}"),
        )),
    }
}

/// Gives how many of the targets were missed.
fn print(game: &str, players: usize, targets: &[Target], output: Output) -> usize {
    for target in targets {
        let Target {
            name,
            measured,
            unit,
            ..
        } = target;
        let verdict = if target.holds() { "ok" } else { "MISSED" };
        let figure = format!("{measured:.1}{unit}");
        output.event(
            json!({
                "event": "balance", "game": game, "players": players,
                "target": name, "measured": measured,
                "min": target.wanted.start(), "max": target.wanted.end(), "holds": target.holds(),
            }),
            format_args!(
                "{game:<11}{name:<66}{figure:>12}  {:<20}{verdict}",
                wanted(target)
            ),
        );
    }
    targets.iter().filter(|target| !target.holds()).count()
}

fn wanted(Target { wanted, unit, .. }: &Target) -> String {
    match (*wanted.start(), *wanted.end()) {
        (min, f64::INFINITY) => format!("{min}{unit} or more"),
        (f64::NEG_INFINITY, max) => format!("{max}{unit} or less"),
        (min, max) => format!("{min} to {max}{unit}"),
    }
}
