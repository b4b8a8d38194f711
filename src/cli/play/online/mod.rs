//! `verbena host`, `join`, `rejoin` and `watch`.

#[cfg_attr(not(feature = "window"), path = "no_window.rs")]
mod window;

use std::io::{BufRead, Read};
use std::net::SocketAddr;
use std::sync::mpsc::{self, Receiver};

use super::{Choice, PlayOptions, Who, headless, people};
use crate::cli::network::Network;
use crate::cli::{Failure, Output, wrong_usage};
use crate::net::{self, Hosting, NetError, Target, Venue};
use crate::platform::{self, Shelf};
use crate::session::{
    Device, MAX_INPUT_DELAY, Party, Person, Profile, RejoinTicket, Request, Session,
};
use crate::sim::{GameId, MAX_SLOTS, Setup};

/// A chat program may have wrapped a reply, so this many lines of input are read together.
const REPLY_LINES: usize = 16;
const MAX_LINE_BYTES: u64 = 2048;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("long-code").args(["broker", "turn"]).multiple(true).requires("internet"))]
pub struct HostArguments {
    #[command(flatten)]
    choice: Choice,
    /// Make a long code, which works from anywhere with no server of yours. Public brokers pass on
    /// a sealed handshake, and learn only the players' IP addresses
    #[arg(long, conflicts_with_all = ["server", "listen", "invite"])]
    internet: bool,
    /// Host on this port or address, for a VPN or a forwarded port
    #[arg(long, value_name = "ADDR", value_parser = net::parse_listen, conflicts_with = "server")]
    listen: Option<SocketAddr>,
    /// Use no server: print an invite, and read the reply from standard input
    #[arg(long, conflicts_with_all = ["server", "listen"])]
    invite: bool,
    /// Places in the party; with --headless, play starts when all are taken [default: 4 in a
    /// window, or else one more than the players here]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(2..=4))]
    players: Option<u8>,
    /// Let nobody watch
    #[arg(long)]
    no_spectators: bool,
    #[command(flatten)]
    player: Player,
}

#[derive(clap::Args)]
pub struct JoinArguments {
    /// A room's code, ADDRESS/CODE, a room's link, or an invite
    #[arg(value_name = "CODE", required = true)]
    target: Vec<String>,
    #[command(flatten)]
    player: Player,
}

#[derive(clap::Args)]
pub struct RejoinArguments {
    #[command(flatten)]
    play_options: PlayOptions,
    /// Taken so that one set of flags serves every way to play; the party's own servers are used
    #[arg(long, value_name = "URL|none", hide = true)]
    stun: Option<String>,
}

#[derive(clap::Args)]
pub struct WatchArguments {
    /// A room's code, ADDRESS/CODE, or a room's link
    #[arg(value_name = "CODE", required = true)]
    target: Vec<String>,
    /// Follow with no window, and exit when the match ends
    #[arg(long)]
    headless: bool,
    #[command(flatten)]
    network: Network,
}

#[derive(clap::Args)]
struct Player {
    #[command(flatten)]
    network: Network,
    #[command(flatten)]
    play_options: PlayOptions,
    /// One more player at this machine; may be repeated
    #[arg(long, value_name = "WHO")]
    with: Vec<Who>,
    /// The name that the others see
    #[arg(long)]
    name: Option<String>,
    /// Frames of input delay [default: by the round trip]
    #[arg(long, value_name = "FRAMES", value_parser = clap::value_parser!(u32).range(0..=i64::from(MAX_INPUT_DELAY)))]
    input_delay: Option<u32>,
    /// Corrupt this frame on purpose, to see how a desync is reported
    #[arg(long, value_name = "FRAME")]
    inject_fault: Option<u32>,
}

impl PlayOptions {
    fn profile(&self) -> Result<Profile, Failure> {
        Ok(Profile {
            recording: self.recording()?,
            tickets: Some(platform::folder(Shelf::Settings)),
            ..Profile::default()
        })
    }

    /// `ticket`, with any `--bot` in its first person's place.
    fn for_bot(&self, mut ticket: RejoinTicket) -> RejoinTicket {
        if let Some((first, level)) = ticket.people_mut().first_mut().zip(self.bot) {
            first.device = Device::Bot(level);
        }
        ticket
    }
}

impl Player {
    fn profile(&self) -> Result<Profile, Failure> {
        Ok(Profile {
            input_delay: self.input_delay,
            fault: self.inject_fault,
            ..self.play_options.profile()?
        })
    }

    /// How many play at this machine.
    fn count(&self) -> usize {
        if self.with.len() >= MAX_SLOTS {
            wrong_usage("a party has four players at most");
        }
        1 + self.with.len()
    }

    /// Those who play with no window. Without `--bot`, the first presses nothing.
    fn headless_people(&self) -> Vec<Person> {
        let first = self.play_options.bot.map_or(Device::Keys, Device::Bot);
        let others = self.with.iter().map(|who| who.bot()).take(self.count());
        people(
            [first].into_iter().chain(others),
            self.name.as_deref().unwrap_or_default(),
        )
    }
}

impl HostArguments {
    /// How many the first match is meant for.
    fn players(&self) -> usize {
        let here = self.player.count();
        let players = self.players.map_or((here + 1).min(MAX_SLOTS), usize::from);
        if here > players {
            wrong_usage(format!(
                "--players {players} has no place for the {here} players here"
            ));
        }
        players
    }

    /// How many the party takes. In a window that someone watches, more may come than were meant to.
    fn capacity(&self) -> usize {
        let play_options = &self.player.play_options;
        match self.players.is_some() || play_options.headless || play_options.frames.is_some() {
            true => self.players(),
            false => MAX_SLOTS,
        }
    }

    /// The party of `people`, whose games each start from `usual`.
    fn party(&self, people: Vec<Person>, usual: impl Fn(GameId) -> Setup) -> Party {
        let playlist = (self.choice).playlist(self.players(), &self.player.play_options, usual);
        Party::new(playlist, people, self.capacity())
    }
}

pub fn host(arguments: &HostArguments, output: Output) -> Result<(), Failure> {
    let player = &arguments.player;
    let hosting = Hosting {
        venue: match arguments.listen {
            Some(address) => Venue::Listening(address),
            None if arguments.internet => Venue::Internet,
            None => Venue::Server,
        },
        spectators: !arguments.no_spectators,
        guests: arguments.capacity() - 1,
    };
    if !player.play_options.headless {
        return window::host(arguments, hosting, output);
    }
    let party = arguments.party(player.headless_people(), |game| Setup::new(game, 0));
    let (options, profile) = (player.network.options(output)?, player.profile()?);
    let room = if arguments.invite {
        net::host_invite(&options)
    } else {
        net::host(&options, &hosting)
    };
    let replies = arguments.invite.then(read_replies);
    let session = Session::host(room, party, profile);
    see_through(
        session,
        player.play_options.rematches,
        replies.as_ref(),
        output,
    )
}

pub fn join(
    JoinArguments { target, player }: &JoinArguments,
    output: Output,
) -> Result<(), Failure> {
    let target: Target = target.join(" ").parse()?;
    if !player.play_options.headless {
        return window::join(player, target, output);
    }
    let (options, profile) = (player.network.options(output)?, player.profile()?);
    let (home, people) = (platform::folder(Shelf::Settings), player.headless_people());
    let session = match RejoinTicket::for_room(&*home, |key| key.is_for(&target)) {
        Some(ticket) => {
            let enter = |key: &_| net::rejoin(&options, &target, key);
            Session::rejoin(player.play_options.for_bot(ticket), enter, profile)
        }
        None => Session::join(net::join(&options, &target), people, profile),
    };
    see_through(session, player.play_options.rematches, None, output)
}

pub fn rejoin(
    RejoinArguments { play_options, .. }: &RejoinArguments,
    output: Output,
) -> Result<(), Failure> {
    let ticket = RejoinTicket::latest(&*platform::folder(Shelf::Settings));
    let ticket = play_options.for_bot(ticket.ok_or(NetError::NothingToRejoin)?);
    if !play_options.headless {
        return window::rejoin(play_options, ticket, output);
    }
    let session = Session::rejoin(ticket, net::reenter, play_options.profile()?);
    see_through(session, play_options.rematches, None, output)
}

pub fn watch(arguments: &WatchArguments, output: Output) -> Result<(), Failure> {
    let target: Target = arguments.target.join(" ").parse()?;
    if !arguments.headless {
        return window::watch(&arguments.network, target, output);
    }
    let session = Session::watch(net::watch(&arguments.network.options(output)?, &target));
    see_through(session, 0, None, output)
}

fn see_through(
    session: Session,
    rematches: u32,
    requests: Option<&Receiver<Request>>,
    output: Output,
) -> Result<(), Failure> {
    let result = headless::drive(session, rematches, requests, output);
    net::settle();
    result
}

/// Offers what has been pasted on standard input as the reply to an invite, after each line.
fn read_replies() -> Receiver<Request> {
    let (sender, receiver) = mpsc::sync_channel(1);
    std::thread::spawn(move || {
        let mut lines = Vec::new();
        loop {
            let mut line = Vec::new();
            let read = std::io::stdin()
                .lock()
                .take(MAX_LINE_BYTES)
                .read_until(b'\n', &mut line);
            lines.push(line);
            if lines.len() > REPLY_LINES {
                lines.remove(0);
            }
            let text = String::from_utf8_lossy(&lines.concat()).into_owned();
            if !read.is_ok_and(|bytes| bytes > 0)
                || sender.send(Request::AcceptReply(text)).is_err()
            {
                return;
            }
        }
    });
    receiver
}
