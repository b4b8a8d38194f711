//! The commands that play a match: what they share, and how a session gets a screen or none.

mod announce;
mod headless;
pub mod local;
#[cfg(feature = "net")]
pub mod online;
#[cfg_attr(not(feature = "window"), path = "windowless.rs")]
pub mod windowed;

use std::path::PathBuf;

use clap::CommandFactory;
use clap::error::ErrorKind;

use super::{Failure, Games, games};
use crate::bots::Level;
use crate::replay::Recorder;
use crate::session::{Programme, Recording};
use crate::sim::{GameId, MAX_FRAMES, Setup, SetupError};

/// What is played.
#[derive(clap::Args)]
struct Choice {
    /// The game, or the Fair Cup of all three [default: molehole]
    #[arg(long, value_parser = games("cup"))]
    game: Option<Games>,
    /// One of the game's options, such as format=classic, or a tuning value; may be repeated
    #[arg(long = "option", value_name = "NAME=VALUE", value_parser = name_and_value)]
    options: Vec<(String, String)>,
}

/// How it is played.
#[derive(clap::Args)]
struct Manner {
    /// Play with no window, and exit when the match ends
    #[arg(long)]
    headless: bool,
    /// Let a bot take this player's seat
    #[arg(long, value_name = "LEVEL")]
    bot: Option<Level>,
    /// End after this many confirmed frames; online, the host's figure counts
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(MAX_FRAMES)))]
    frames: Option<u32>,
    /// Record to this file instead of the replay folder
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// With --headless, play this many more times
    #[arg(long, value_name = "N", default_value_t = 0, requires = "headless")]
    rematches: u32,
}

fn name_and_value(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text.split_once('=').ok_or("expected NAME=VALUE")?;
    Ok((name.trim().replace('-', "_"), value.trim().to_owned()))
}

/// Exits as clap does for wrong usage.
pub(super) fn wrong_usage(message: impl std::fmt::Display) -> ! {
    super::Arguments::command()
        .error(ErrorKind::InvalidValue, message)
        .exit()
}

impl Choice {
    /// The chosen games, each starting from `usual` and then given the options that it has.
    fn programme(&self, manner: &Manner, usual: impl Fn(GameId) -> Setup) -> Programme {
        let games = self
            .game
            .as_ref()
            .map_or(&GameId::ALL[..1], |games| &games.0);
        let mut setups: Vec<_> = games.iter().map(|&game| usual(game)).collect();
        for (name, value) in &self.options {
            let owner = setups.iter().position(|setup| setup.get(name).is_some());
            if let Err(error) = set_option(&mut setups[owner.unwrap_or(0)], name, value) {
                wrong_usage(error);
            }
        }
        Programme::new(setups).with_frame_limit(manner.frames)
    }
}

fn set_option(setup: &mut Setup, name: &str, value: &str) -> Result<(), SetupError> {
    match value.parse() {
        Ok(number) => setup.set(name, number),
        Err(_) => setup.choose(name, value),
    }
}

impl Manner {
    fn recording(&self) -> Result<Recording, Failure> {
        let Some(path) = &self.record else {
            return Ok(Recording::Automatic);
        };
        let recorder = Recorder::to_file(path).map_err(|error| Failure::new("bad-file", error))?;
        Ok(Recording::To(Box::new(recorder)))
    }
}
