//! The commands, and their text and JSON output.

mod balance;
mod desync_test;
mod output;
mod play;
mod replay;

use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};

use crate::sim::GameId;
use output::{Failure, Output};

/// Three party games for two, at one machine or peer to peer.
#[derive(Parser)]
#[command(name = "verbena", version)]
struct Arguments {
    /// Print one JSON object a line, for scripts
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Play at this machine: two people, or against a bot
    Local(play::local::Arguments),
    /// Watch, list, verify, dump or compare recorded matches
    Replay(replay::Arguments),
    /// Play seeded matches under rollback on a simulated bad link, and compare every frame
    DesyncTest(desync_test::Arguments),
    /// Play bot tournaments, and compare the results with each game's targets
    Balance(balance::Arguments),
}

/// Runs the command on this process's command line.
///
/// The status is 0 for success, 1 for a failure that was explained, and 2 for wrong usage.
pub fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let output = Output::new(arguments.json);
    let result = match arguments.command {
        Command::Local(arguments) => play::local::run(&arguments, output),
        Command::Replay(arguments) => replay::run(&arguments, output),
        Command::DesyncTest(arguments) => desync_test::run(&arguments, output),
        Command::Balance(arguments) => balance::run(&arguments, output),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            output.failure(&failure);
            ExitCode::FAILURE
        }
    }
}

/// Parses `--game`: a game's name, or `every` (such as `all`) for all of them.
fn games(every: &'static str) -> impl TypedValueParser<Value = Games> {
    let names = GameId::ALL.iter().map(|game| game.name());
    PossibleValuesParser::new(names.chain([every])).map(|name| {
        Games(GameId::named(&name).map_or_else(|| GameId::ALL.to_vec(), |game| vec![game]))
    })
}

/// The games that `--game` chose.
#[derive(Clone)]
struct Games(Vec<GameId>);
