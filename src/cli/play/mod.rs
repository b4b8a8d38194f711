//! The commands that play a match: what they share, and how a session gets a screen or none.

mod announce;
mod headless;
pub mod local;
#[cfg(feature = "net")]
pub mod online;
#[cfg_attr(not(feature = "window"), path = "windowless.rs")]
pub mod windowed;

use std::path::PathBuf;

use super::{Failure, GameOptions, Games, NIGHT, games, minutes, wrong_usage};
use crate::bots::Level;
use crate::replay::Recorder;
use crate::session::{Device, Person, Playlist, Recording, Terms};
use crate::sim::{GameId, MAX_FRAMES, Setup};

/// What is played.
#[derive(clap::Args)]
struct Choice {
    /// The game, the Fair Cup of all three, or a night of short matches
    #[arg(long, default_value = "molehole", value_parser = games(&["cup", NIGHT]))]
    game: Games,
    /// How long a night lasts [default: 20]
    #[arg(long, value_name = "N", value_parser = minutes())]
    minutes: Option<u8>,
    /// In a night, don't raise the helping hand for those who trail
    #[arg(long)]
    no_catch_up: bool,
    #[command(flatten)]
    options: GameOptions,
}

/// How it is played.
#[derive(clap::Args)]
struct PlayOptions {
    /// Play with no window, and exit when the match ends
    #[arg(long)]
    headless: bool,
    /// Let a bot play for the first player here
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

/// Who plays in a slot.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Who {
    Mouse,
    Keys,
    Pad,
    Phone,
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
            Self::Phone => Device::Phone,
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
        play_options: &PlayOptions,
        usual: impl Fn(GameId) -> Setup,
    ) -> Playlist {
        let mut setups = Vec::from_iter(self.game.list.iter().copied().map(usual));
        let terms = self.terms();
        self.options.apply(&mut setups, players);
        let playlist = match terms {
            Some(terms) => Playlist::night(terms, |game| setups[game as usize].clone()),
            None => Playlist::new(setups),
        };
        playlist.with_frame_limit(play_options.frames)
    }

    /// What is asked of a night, if one is. It exits if the flags contradict each other.
    fn terms(&self) -> Option<Terms> {
        if !self.game.is_night {
            if self.minutes.is_some() || self.no_catch_up {
                wrong_usage("--minutes and --no-catch-up are for --game night");
            }
            return None;
        }
        if let Some(name) = self.options.first_of(&Terms::OWN_OPTIONS) {
            wrong_usage(format!("a night chooses the option {name} for each match"));
        }
        Some(Terms {
            minutes: self.minutes.unwrap_or(Terms::default().minutes),
            helps_trailers: !self.no_catch_up,
        })
    }
}

impl PlayOptions {
    fn recording(&self) -> Result<Recording, Failure> {
        let Some(path) = &self.record else {
            return Ok(Recording::Automatic);
        };
        let recorder = Recorder::to_file(path).map_err(|error| Failure::new("bad-file", error))?;
        Ok(Recording::To(Box::new(recorder)))
    }
}
