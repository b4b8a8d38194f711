//! `verbena local`.

use super::{Choice, Manner, headless, wrong_usage};
use crate::bots::Level;
use crate::cli::{Failure, Output};
use crate::platform;
use crate::session::{BotStage, LocalSession};
use crate::sim::Setup;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    choice: Choice,
    /// The first player
    #[arg(long, value_name = "WHO", conflicts_with = "bot")]
    p1: Option<Who>,
    /// The second player
    #[arg(long, value_name = "WHO")]
    p2: Option<Who>,
    /// The seed of every random choice, to play the same match again
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    manner: Manner,
    /// Taken so that one set of flags serves every way to play; a local match has no network
    #[arg(long, value_name = "URL|none", hide = true)]
    stun: Option<String>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Who {
    Mouse,
    Keys,
    Pad,
    #[value(name = "bot:easy")]
    Easy,
    #[value(name = "bot:normal", alias = "bot")]
    Normal,
    #[value(name = "bot:hard")]
    Hard,
}

impl Who {
    fn level(self) -> Option<Level> {
        match self {
            Self::Mouse | Self::Keys | Self::Pad => None,
            Self::Easy => Some(Level::Easy),
            Self::Normal => Some(Level::Normal),
            Self::Hard => Some(Level::Hard),
        }
    }
}

pub fn run(arguments: &Arguments, output: Output) -> Result<(), Failure> {
    if arguments.manner.headless {
        run_headless(arguments, output)
    } else {
        Err(Failure::new(
            "no-display",
            "this build has no window; add --headless",
        ))
    }
}

/// Bots take every seat that isn't given.
fn run_headless(arguments: &Arguments, output: Output) -> Result<(), Failure> {
    let Arguments { choice, manner, .. } = arguments;
    let levels = [arguments.p1, arguments.p2].map(|who| match who {
        Some(who) => who
            .level()
            .or_else(|| wrong_usage("with --headless, both players must be bots")),
        None => Some(manner.bot.unwrap_or(Level::Normal)),
    });
    let seed = arguments.seed.unwrap_or_else(platform::random_seed);
    let programme = choice.programme(manner, |game| Setup::new(game, 0));
    let mut session = LocalSession::new(programme, Default::default(), seed, manner.recording()?);
    headless::drive(
        &mut session,
        &mut BotStage::new(levels, seed),
        manner.rematches,
        None,
        output,
    )
}
