//! `verbena host`, `join` and `watch`.

#[cfg_attr(not(feature = "window"), path = "no_window.rs")]
mod window;

use std::io::{BufRead, Read};
use std::net::SocketAddr;
use std::sync::mpsc::{self, Receiver};

use super::{Choice, Manner, headless};
use crate::cli::network::Network;
use crate::cli::{Failure, Output};
use crate::net::{self, Hosting, Target, Venue};
use crate::platform;
use crate::session::{
    BotStage, MAX_INPUT_DELAY, OnlineSession, Profile, Request, Session, SpectatorSession,
};
use crate::sim::Setup;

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
    manner: Manner,
    /// The name that your rival sees
    #[arg(long)]
    name: Option<String>,
    /// Frames of input delay [default: by the round trip]
    #[arg(long, value_name = "FRAMES", value_parser = clap::value_parser!(u32).range(0..=i64::from(MAX_INPUT_DELAY)))]
    input_delay: Option<u32>,
    /// Corrupt this frame on purpose, to see how a desync is reported
    #[arg(long, value_name = "FRAME")]
    inject_fault: Option<u32>,
}

impl Player {
    fn profile(&self) -> Result<Profile, Failure> {
        Ok(Profile {
            name: self.name.clone().unwrap_or_default(),
            input_delay: self.input_delay,
            recording: self.manner.recording()?,
            fault: self.inject_fault,
            ..Profile::default()
        })
    }

    fn play(
        &self,
        session: OnlineSession,
        requests: Option<&Receiver<Request>>,
        output: Output,
    ) -> Result<(), Failure> {
        let stage = BotStage::new([self.manner.bot; 2], platform::random_seed());
        see_through(session, stage, self.manner.rematches, requests, output)
    }
}

pub fn host(arguments: &HostArguments, output: Output) -> Result<(), Failure> {
    let HostArguments { choice, player, .. } = arguments;
    let hosting = Hosting {
        venue: match arguments.listen {
            Some(address) => Venue::Listening(address),
            None if arguments.internet => Venue::Internet,
            None => Venue::Server,
        },
        spectators: !arguments.no_spectators,
        ..Hosting::default()
    };
    if !player.manner.headless {
        return window::host(arguments, hosting, output);
    }
    let programme = choice.programme(&player.manner, |game| Setup::new(game, 0));
    let (options, profile) = (player.network.options(output)?, player.profile()?);
    let room = if arguments.invite {
        net::host_invite(&options)
    } else {
        net::host(&options, &hosting)
    };
    let replies = arguments.invite.then(read_replies);
    player.play(
        OnlineSession::host(room, programme, profile),
        replies.as_ref(),
        output,
    )
}

pub fn join(
    JoinArguments { target, player }: &JoinArguments,
    output: Output,
) -> Result<(), Failure> {
    let target: Target = target.join(" ").parse()?;
    if !player.manner.headless {
        return window::join(player, target, output);
    }
    let (options, profile) = (player.network.options(output)?, player.profile()?);
    player.play(
        OnlineSession::join(net::join(&options, &target), profile),
        None,
        output,
    )
}

pub fn watch(arguments: &WatchArguments, output: Output) -> Result<(), Failure> {
    let target: Target = arguments.target.join(" ").parse()?;
    if !arguments.headless {
        return window::watch(&arguments.network, target, output);
    }
    let session = SpectatorSession::new(net::watch(&arguments.network.options(output)?, &target));
    see_through(session, BotStage::new([None; 2], 0), 0, None, output)
}

fn see_through(
    mut session: impl Session,
    mut stage: BotStage,
    rematches: u32,
    requests: Option<&Receiver<Request>>,
    output: Output,
) -> Result<(), Failure> {
    let result = headless::drive(&mut session, &mut stage, rematches, requests, output);
    drop(session);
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
