//! The commands that play a match: what they share, and how a session gets a screen or none.

mod announce;
mod headless;
pub mod local;
#[cfg(feature = "net")]
pub mod online;
#[cfg_attr(not(feature = "window"), path = "windowless.rs")]
pub mod windowed;

use std::path::PathBuf;

use super::{Failure, Games, games, wrong_usage};
use crate::bots::Level;
use crate::replay::Recorder;
use crate::session::{Device, Misfit, Person, Playlist, Recording};
use crate::sim::{GameId, MAX_FRAMES, Setup, SetupError};

/// What is played.
#[derive(clap::Args)]
struct Choice {
    /// The game, or the Fair Cup of all three [default: molehole, or ghost-yard for three or four]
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

/// Who plays in a slot.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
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
    fn device(self) -> Device {
        match self {
            Self::Mouse => Device::Mouse,
            Self::Keys => Device::Keys,
            Self::Pad => Device::Pad,
            Self::Easy => Device::Bot(Level::Easy),
            Self::Normal => Device::Bot(Level::Normal),
            Self::Hard => Device::Bot(Level::Hard),
        }
    }

    /// The same with no window, where only a bot can play.
    fn bot(self) -> Device {
        match self.device() {
            bot @ Device::Bot(_) => bot,
            _ => wrong_usage("with --headless, all players must be bots"),
        }
    }
}

/// Someone with each of `devices`. The first has this `name`.
fn people(devices: impl IntoIterator<Item = Device>, name: &str) -> Vec<Person> {
    let person = |(id, device)| Person {
        name: if id == 0 { name } else { "" }.to_owned(),
        ..Person::new(id, device)
    };
    (0..).zip(devices).map(person).collect()
}

impl Choice {
    /// The chosen games for this many `players`, each starting from `usual` and then given the
    /// options that it has.
    fn playlist(
        &self,
        players: usize,
        manner: &Manner,
        usual: impl Fn(GameId) -> Setup,
    ) -> Playlist {
        let fits = |game: &GameId| game.max_players() >= players;
        let games = match &self.game {
            Some(games) => games.0.clone(),
            None => GameId::ALL.iter().copied().filter(fits).take(1).collect(),
        };
        if let Some(&game) = games.iter().find(|game| !fits(game)) {
            wrong_usage(Misfit::TooMany(game));
        }
        let mut setups: Vec<_> = games.into_iter().map(usual).collect();
        // First, so that an option that contradicts the number of players is refused.
        let mut outcome = setups
            .iter_mut()
            .try_for_each(|setup| setup.set_players(players));
        for (name, value) in &self.options {
            let owner = setups.iter().position(|setup| setup.get(name).is_some());
            outcome =
                outcome.and_then(|()| set_option(&mut setups[owner.unwrap_or(0)], name, value));
        }
        if let Err(error) = outcome {
            wrong_usage(error);
        }
        if setups.iter().any(|setup| setup.players() != players) {
            wrong_usage("the number of players is set by --p3 and --p4, or by --players");
        }
        for name in ["length", "board"] {
            let is_given = self.options.iter().any(|(given, _)| given == name);
            if is_given
                && setups
                    .iter()
                    .any(|it| it.get(name).is_some() && !is_party(it))
            {
                wrong_usage(format!("{name} is an option of --option format=party"));
            }
        }
        Playlist::new(setups).with_frame_limit(manner.frames)
    }
}

fn is_party(setup: &Setup) -> bool {
    let mut party = setup.clone();
    party.choose("format", "party").is_ok() && party == *setup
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
