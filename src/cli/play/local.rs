//! `verbena local`.

use super::{Choice, PlayOptions, Who, headless, people, windowed};
use crate::bots::Level;
use crate::cli::{Failure, Output};
use crate::platform::{self, Shelf};
use crate::session::{Device, Party, Profile, Session};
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
    /// A third player
    #[arg(long, value_name = "WHO")]
    p3: Option<Who>,
    /// A fourth player
    #[arg(long, value_name = "WHO", requires = "p3")]
    p4: Option<Who>,
    /// The seed of every random choice, to play the same match again
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    play_options: PlayOptions,
    /// Taken so that one set of flags serves every way to play; a local match has no network
    #[arg(long, value_name = "URL|none", hide = true)]
    stun: Option<String>,
}

impl Arguments {
    /// Who was given for each slot. There are two at least.
    fn given(&self) -> Vec<Option<Who>> {
        let more = [self.p3, self.p4].into_iter().filter(Option::is_some);
        [self.p1, self.p2].into_iter().chain(more).collect()
    }
}

pub fn run(arguments: &Arguments, output: Output) -> Result<(), Failure> {
    if arguments.play_options.headless {
        run_headless(arguments, output)
    } else {
        run_in_window(arguments, output)
    }
}

#[cfg(not(feature = "window"))]
fn run_in_window(_: &Arguments, output: Output) -> Result<(), Failure> {
    windowed::title(output)
}

/// Unless they are given, the first slot is the person at the desk and the second a bot.
#[cfg(feature = "window")]
fn run_in_window(arguments: &Arguments, output: Output) -> Result<(), Failure> {
    use crate::app::screens::play::{Play, Way};

    let Arguments {
        choice,
        play_options,
        seed,
        ..
    } = arguments;
    let others = arguments.given().into_iter().skip(1);
    let others: Vec<_> = others.map(|who| who.unwrap_or(Who::Normal)).collect();
    let (devices, seed) = (
        windowed::devices(arguments.p1, play_options, &others),
        *seed,
    );
    windowed::open(output, |settings| {
        let playlist = choice.playlist(devices.len(), play_options, |game| {
            settings.command_setup(game)
        });
        let mut people = people(devices, "");
        if let Some(owner) = people.iter_mut().find(|person| person.level().is_none()) {
            owner.name.clone_from(&settings.name);
        }
        let mut plan = windowed::plan(people, Default::default(), play_options, move |it| {
            it.seed = seed
        })?;
        plan.starts_with = Some(plan.people.len());
        Ok(|app: &_| Play::new(Way::Local(playlist), plan, app))
    })
}

/// Bots take every slot that isn't given.
fn run_headless(arguments: &Arguments, output: Output) -> Result<(), Failure> {
    let Arguments {
        choice,
        play_options,
        ..
    } = arguments;
    let usual_bot = Device::Bot(play_options.bot.unwrap_or(Level::Normal));
    let devices = arguments
        .given()
        .into_iter()
        .map(|who| who.map_or(usual_bot, Who::bot));
    let people = people(devices, "");
    let players = people.len();
    let playlist = choice.playlist(players, play_options, |game| Setup::new(game, 0));
    let profile = Profile {
        recording: play_options.recording()?,
        tickets: Some(platform::folder(Shelf::Settings)),
        seed: arguments.seed,
        ..Profile::default()
    };
    let session = Session::local(Party::new(playlist, people, players), profile);
    headless::drive(session, play_options.rematches, None, output)
}
