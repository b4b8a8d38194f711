//! `verbena local`.

use super::{Choice, Manner, Who, headless, people, windowed};
use crate::bots::Level;
use crate::cli::{Failure, Output};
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
    manner: Manner,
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
    if arguments.manner.headless {
        run_headless(arguments, output)
    } else {
        run_in_window(arguments, output)
    }
}

#[cfg(not(feature = "window"))]
fn run_in_window(_: &Arguments, output: Output) -> Result<(), Failure> {
    windowed::title(output)
}

/// Unless they are given, the first seat is the person at the desk and the second a bot.
#[cfg(feature = "window")]
fn run_in_window(arguments: &Arguments, output: Output) -> Result<(), Failure> {
    use crate::app::devices::{Seating, Sitter, Source};
    use crate::app::screens::play::Play;

    let Arguments {
        choice,
        manner,
        p1,
        p2,
        ..
    } = arguments;
    let sitter = |who: Who| match who {
        Who::Mouse => Sitter::Person(Source::Mouse),
        Who::Keys => Sitter::Person(Source::Keys),
        _ => who.level().map_or(Sitter::AwaitingPad(None), Sitter::Bot),
    };
    let second = sitter(p2.unwrap_or(Who::Normal));
    let free_half = if matches!(p2, Some(Who::Mouse)) {
        Who::Keys
    } else {
        Who::Mouse
    };
    let first = manner
        .bot
        .map_or(sitter(p1.unwrap_or(free_half)), Sitter::Bot);
    if first == second && first.is_at_desk() {
        wrong_usage("two players can't have the same device; try --p1 mouse --p2 keys");
    }
    let seed = arguments.seed.unwrap_or_else(platform::random_seed);
    windowed::open(output, |settings| {
        let programme = choice.programme(manner, |game| settings.setup(game).clone());
        let play = Play::local(
            &programme,
            Seating([first, second].into()),
            settings,
            seed,
            manner.recording()?,
        );
        Ok(Some(Box::new(play.unattended(manner.frames.is_some()))))
    })
}

/// Bots take every slot that isn't given.
fn run_headless(arguments: &Arguments, output: Output) -> Result<(), Failure> {
    let Arguments { choice, manner, .. } = arguments;
    let usual_bot = Device::Bot(manner.bot.unwrap_or(Level::Normal));
    let devices = arguments
        .given()
        .into_iter()
        .map(|who| who.map_or(usual_bot, Who::bot));
    let people = people(devices, "");
    let players = people.len();
    let playlist = choice.playlist(players, manner, |game| Setup::new(game, 0));
    let profile = Profile {
        recording: manner.recording()?,
        seed: arguments.seed,
        ..Profile::default()
    };
    let session = Session::local(Party::new(playlist, people, players), profile);
    headless::drive(session, manner.rematches, None, output)
}
