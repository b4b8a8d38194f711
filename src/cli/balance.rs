//! `verbena balance`.

use serde_json::json;

use super::{Failure, Games, Output, games};
use crate::bots::{self, Target};
use crate::sim::{GameId, MAX_SLOTS};

#[derive(clap::Args)]
pub struct Arguments {
    /// The game to measure
    #[arg(long, default_value = "all", value_parser = games("all"))]
    game: Games,
    /// Matches for each figure
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    matches: u32,
    /// Only the figures of matches for this many players
    #[arg(long, value_parser = clap::value_parser!(u8).range(2..=MAX_SLOTS as i64))]
    players: Option<u8>,
}

pub fn run(arguments: &Arguments, output: Output) -> Result<(), Failure> {
    let mut missed = 0;
    for (game, players) in tournaments(arguments) {
        for target in bots::balance(game, arguments.matches, players) {
            let Target {
                name,
                measured,
                unit,
                ..
            } = &target;
            let verdict = if target.holds() { "ok" } else { "MISSED" };
            let figure = format!("{measured:.1}{unit}");
            output.event(
                json!({
                    "event": "balance", "game": game.name(), "players": players,
                    "target": name, "measured": measured,
                    "min": target.wanted.start(), "max": target.wanted.end(), "holds": target.holds(),
                }),
                format_args!("{game:<11}{name:<66}{figure:>12}  {:<20}{verdict}", wanted(&target)),
            );
            missed += u32::from(!target.holds());
        }
    }
    match missed {
        0 => Ok(()),
        _ => Err(Failure::new(
            "unbalanced",
            format!("targets missed: {missed}"),
        )),
    }
}

/// Each game that was asked for, with each number of players that was.
fn tournaments(arguments: &Arguments) -> impl Iterator<Item = (GameId, usize)> {
    let counts = (arguments.players.map(usize::from)).map_or(2..=MAX_SLOTS, |it| it..=it);
    let games = arguments.game.0.iter();
    games.flat_map(move |&game| counts.clone().map(move |players| (game, players)))
}

fn wanted(Target { wanted, unit, .. }: &Target) -> String {
    match (*wanted.start(), *wanted.end()) {
        (min, f64::INFINITY) => format!("{min}{unit} or more"),
        (f64::NEG_INFINITY, max) => format!("{max}{unit} or less"),
        (min, max) => format!("{min} to {max}{unit}"),
    }
}
