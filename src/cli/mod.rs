//! The commands, and their text and JSON output.

mod balance;
mod desync_test;
#[cfg(feature = "net")]
mod doctor;
#[cfg(feature = "window")]
mod gallery;
mod game_options;
mod log;
#[cfg(feature = "net")]
mod network;
mod output;
mod play;
mod records;
mod replay;
#[cfg(feature = "window")]
mod settings;

use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};

use crate::session::Terms;
use crate::sim::GameId;
use game_options::GameOptions;
use output::{Failure, Output};

/// Three party games for two to four, at one machine or peer to peer.
#[derive(Parser)]
#[command(name = "verbena", version)]
struct Arguments {
    /// Print one JSON object a line, for scripts
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play at this machine: up to four people and bots
    Local(play::local::Arguments),
    /// Open a room for friends, or make a direct invite
    #[cfg(feature = "net")]
    Host(play::online::HostArguments),
    /// Play in a room that someone hosts, or answer a direct invite
    #[cfg(feature = "net")]
    Join(play::online::JoinArguments),
    /// Go back into the party that this machine was in, or take up its night
    #[cfg(feature = "net")]
    Rejoin(play::online::RejoinArguments),
    /// Watch the match in a room
    #[cfg(feature = "net")]
    Watch(play::online::WatchArguments),
    /// Watch, list, verify, dump or compare recorded matches
    Replay(replay::Arguments),
    /// Print the people who have played here, with their bests and head-to-heads
    Records,
    /// Play seeded matches under rollback on a simulated bad link, and compare every frame
    DesyncTest(desync_test::Arguments),
    /// Play bot tournaments, and compare the results with each game's targets
    Balance(balance::Arguments),
    /// Check the display, sound, pads and network, and say what to do about any fault
    #[cfg(feature = "net")]
    Doctor(doctor::Arguments),
    /// Print the settings in effect, and anything wrong with their file
    #[cfg(feature = "window")]
    Settings,
    /// Write a screenshot of every screen and game phase, and check their texts
    #[cfg(feature = "window")]
    Gallery(gallery::Arguments),
}

/// Runs the command on this process's command line.
///
/// The status is 0 for success, 1 for a failure that was explained, and 2 for wrong usage.
pub fn main() -> ExitCode {
    let arguments = Arguments::parse();
    log::start();
    let output = Output::new(arguments.json);
    let result = match arguments.command {
        Some(command) => run(command, output),
        None => play::windowed::title(output),
    };
    match result.and_then(|()| output.finish()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            output.failure(&failure);
            ExitCode::FAILURE
        }
    }
}

fn run(command: Command, output: Output) -> Result<(), Failure> {
    match command {
        Command::Local(arguments) => play::local::run(&arguments, output),
        #[cfg(feature = "net")]
        Command::Host(arguments) => play::online::host(&arguments, output),
        #[cfg(feature = "net")]
        Command::Join(arguments) => play::online::join(&arguments, output),
        #[cfg(feature = "net")]
        Command::Rejoin(arguments) => play::online::rejoin(&arguments, output),
        #[cfg(feature = "net")]
        Command::Watch(arguments) => play::online::watch(&arguments, output),
        Command::Replay(arguments) => replay::run(&arguments, output),
        Command::Records => records::run(output),
        Command::DesyncTest(arguments) => desync_test::run(&arguments, output),
        Command::Balance(arguments) => balance::run(&arguments, output),
        #[cfg(feature = "net")]
        Command::Doctor(arguments) => doctor::run(&arguments, output),
        #[cfg(feature = "window")]
        Command::Settings => settings::run(output),
        #[cfg(feature = "window")]
        Command::Gallery(arguments) => gallery::run(arguments, output),
    }
}

/// Exits as clap does for wrong usage.
fn wrong_usage(message: impl std::fmt::Display) -> ! {
    Arguments::command()
        .error(ErrorKind::InvalidValue, message)
        .exit()
}

/// Parses `--game`: a game's name, or one of the words for `every` game, such as `all` or `night`.
fn games(every: &'static [&'static str]) -> impl TypedValueParser<Value = Games> {
    let names = GameId::ALL.iter().map(|game| game.name());
    PossibleValuesParser::new(names.chain(every.iter().copied())).map(|name| Games {
        list: GameId::named(&name).map_or_else(|| GameId::ALL.to_vec(), |game| vec![game]),
        is_night: name == NIGHT,
    })
}

/// What `--game` calls a night at the fair.
const NIGHT: &str = "night";

/// The games that `--game` chose.
#[derive(Clone)]
struct Games {
    list: Vec<GameId>,
    is_night: bool,
}

/// Parses `--minutes`.
fn minutes() -> impl TypedValueParser<Value = u8> {
    let (least, most) = Terms::MINUTES.into_inner();
    clap::value_parser!(u8).range(i64::from(least)..=i64::from(most))
}
