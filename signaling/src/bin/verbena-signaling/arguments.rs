//! The command line, and the server's configuration from it.

use std::{
    fs,
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr},
    ops::RangeInclusive,
    path::PathBuf,
    time::Duration,
};

use clap::{Args, Parser, Subcommand, ValueEnum};
use verbena_signaling::{
    Config, Limit, Limits, LobbyConfig, RelayConfig,
    protocol::{DEFAULT_PORT, Secret},
};

const STUN_PORT: u16 = 3478;

/// Verbena's server: pairs players by room code, with a lobby, and STUN and a relay.
#[derive(Parser)]
#[command(version)]
pub struct Arguments {
    /// The lobby's folder, made on first start
    #[arg(
        long,
        global = true,
        value_name = "DIR",
        default_value = "verbena-data"
    )]
    pub data: PathBuf,
    /// Change a limit; the command `limits` lists them
    #[arg(long, global = true, value_name = "NAME=N", value_parser = limit)]
    limit: Vec<(Limit, u32)>,
    #[command(flatten)]
    pub serve: Serve,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Args)]
pub struct Serve {
    /// The TCP address, or just a port [default: port 8080 of every address]
    #[arg(long, value_name = "ADDR", value_parser = address)]
    listen: Option<SocketAddr>,
    /// Carry no match through the rooms' websockets, so that every player needs UDP
    #[arg(long)]
    no_forwarding: bool,
    /// Serve rooms only, and store nothing
    #[arg(long)]
    no_lobby: bool,
    /// How long chat is kept: a number and s, m, h or d, or `forever`
    #[arg(long, value_name = "TIME", default_value = "90d", value_parser = keep)]
    keep_chat: Keep,
    /// Serve the browser client from this folder
    #[arg(long, value_name = "DIR")]
    web: Option<PathBuf>,
    /// Believe X-Forwarded-For from this proxy; may be repeated
    #[arg(long, value_name = "IP")]
    trusted_proxy: Vec<IpAddr>,
    /// Serve STUN and a relay, which clients reach at this address
    #[arg(long, value_name = "IP", value_parser = public_ip, conflicts_with = "turn")]
    public_ip: Option<IpAddr>,
    /// The UDP address of STUN and the relay [default: port 3478 of every address]
    #[arg(long, value_name = "ADDR", value_parser = address, requires = "public_ip")]
    relay_listen: Option<SocketAddr>,
    /// The UDP ports that the relay hands out
    #[arg(long, value_name = "FIRST-LAST", default_value = "49160-49999", value_parser = ports)]
    relay_ports: RangeInclusive<u16>,
    /// Tell clients of this outside STUN server; may be repeated
    #[arg(long, value_name = "URL", value_parser = |text: &str| ice_url("stun", text))]
    stun: Vec<String>,
    /// Tell clients of this outside TURN server, such as coturn; may be repeated
    #[arg(long, value_name = "URL", value_parser = |text: &str| ice_url("turn", text),
          requires = "turn_secret_file")]
    turn: Vec<String>,
    /// The file with that server's `static-auth-secret`
    #[arg(long, value_name = "FILE", requires = "turn")]
    turn_secret_file: Option<PathBuf>,
    /// The least that is logged: error, warn, info or debug
    #[arg(long, value_name = "LEVEL", default_value = "info")]
    pub log_level: tracing::Level,
    /// How the log is written [default: text on a terminal, otherwise json]
    #[arg(long, value_name = "FORMAT")]
    pub log_format: Option<LogFormat>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum LogFormat {
    Text,
    Json,
}

/// The operator's commands. They work while the server runs.
#[derive(Subcommand)]
pub enum Command {
    /// Keep a name from registering and logging in, and end its login
    Ban { name: String },
    /// Lift a ban
    Unban { name: String },
    /// List the banned names
    Bans,
    /// Give an account a random password, print it, and end the account's login
    ResetPassword {
        name: String,
        /// Read the password from standard input instead
        #[arg(long)]
        stdin: bool,
    },
    /// Copy the lobby's database to a new file
    Backup { file: PathBuf },
    /// List the limits
    Limits,
}

impl Arguments {
    pub fn limits(&self) -> Limits {
        let mut limits = Limits::default();
        for &(limit, value) in &self.limit {
            limits.set(limit, value);
        }
        limits
    }

    pub fn config(&self) -> Result<Config, String> {
        let serve = &self.serve;
        let mut lobby = LobbyConfig::new(&self.data);
        lobby.keep_chat = serve.keep_chat.0;
        let mut config = serve
            .listen
            .map_or_else(|| Config::on_every_address(DEFAULT_PORT), Config::new);
        config.forwarding = !serve.no_forwarding;
        config.threads = std::thread::available_parallelism().map_or(1, usize::from);
        config.limits = self.limits();
        config.trusted_proxies = serve.trusted_proxy.clone();
        config.stun = serve.stun.clone();
        config.relay = serve.relay()?;
        config.lobby = (!serve.no_lobby).then_some(lobby);
        config.web = serve.web.clone();
        Ok(config)
    }
}

impl Serve {
    fn relay(&self) -> Result<Option<RelayConfig>, String> {
        if let Some(file) = &self.turn_secret_file {
            let failed = |why: String| format!("can't use the secret in {}: {why}", file.display());
            let text = fs::read_to_string(file).map_err(|cause| failed(cause.to_string()))?;
            if text.trim().is_empty() {
                return Err(failed("the file is empty".into()));
            }
            let (urls, secret) = (self.turn.clone(), Secret::new(text.trim()));
            return Ok(Some(RelayConfig::Outside { urls, secret }));
        }
        let Some(public_ip) = self.public_ip else {
            return Ok(None);
        };
        let listen = self.relay_listen.unwrap_or(match public_ip {
            IpAddr::V4(_) => (Ipv4Addr::UNSPECIFIED, STUN_PORT).into(),
            IpAddr::V6(_) => (Ipv6Addr::UNSPECIFIED, STUN_PORT).into(),
        });
        if listen.is_ipv4() != public_ip.is_ipv4() {
            return Err("--relay-listen and --public-ip must both be IPv4, or both IPv6".into());
        }
        let ports = self.relay_ports.clone();
        Ok(Some(RelayConfig::BuiltIn {
            public_ip,
            listen,
            ports,
        }))
    }
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    if let Ok(port) = text.strip_prefix(':').unwrap_or(text).parse() {
        return Ok((Ipv4Addr::UNSPECIFIED, port).into());
    }
    let address = text.replace("localhost:", "127.0.0.1:").parse();
    address.map_err(|_| "give a port, or an address such as 0.0.0.0:8080 or [::]:8080")
}

fn public_ip(text: &str) -> Result<IpAddr, &'static str> {
    let ip = text.parse::<IpAddr>().ok();
    ip.filter(|ip| !ip.is_unspecified() && !ip.is_multicast())
        .ok_or("give the IP address at which players reach this machine")
}

fn ports(text: &str) -> Result<RangeInclusive<u16>, &'static str> {
    let ends = text.split_once('-');
    let range = ends.and_then(|(first, last)| Some(first.parse().ok()?..=last.parse().ok()?));
    range
        .filter(|range| *range.start() > 0 && range.len() >= 2)
        .ok_or("give a range of at least two ports, such as 49160-49999")
}

/// `SCHEME:HOST:PORT`, from that or from a part of it. A bad URL would fail in every client.
fn ice_url(scheme: &str, text: &str) -> Result<String, String> {
    let address = text.strip_prefix(&format!("{scheme}:")).unwrap_or(text);
    let address = address
        .trim_start_matches("//")
        .trim_end_matches("?transport=udp");
    let (host, port) = match address.rsplit_once(':') {
        Some((host, port)) if !address.ends_with(']') => (host, port.parse().ok()),
        _ => (address, Some(STUN_PORT)),
    };
    let is_name = host
        .chars()
        .all(|c| c.is_ascii_alphanumeric() || ".-".contains(c));
    let is_ipv6 = format!("{host}:1").parse::<SocketAddr>().is_ok();
    match port {
        Some(port @ 1..) if !host.is_empty() && (is_name || is_ipv6) => {
            Ok(format!("{scheme}:{host}:{port}"))
        }
        _ => Err(format!(
            "give a UDP server as {scheme}:HOST or {scheme}:HOST:PORT"
        )),
    }
}

#[derive(Clone, Copy)]
struct Keep(Option<Duration>);

fn keep(text: &str) -> Result<Keep, &'static str> {
    if text == "forever" {
        return Ok(Keep(None));
    }
    let units = [('s', 1), ('m', 60), ('h', 3600), ('d', 86_400)];
    let seconds = units.into_iter().find_map(|(unit, seconds)| {
        let count: u32 = text.strip_suffix(unit)?.parse().ok()?;
        (count > 0).then_some(u64::from(count) * seconds)
    });
    let seconds = seconds.ok_or("give a time such as 12h or 30d, or `forever`")?;
    Ok(Keep(Some(Duration::from_secs(seconds))))
}

fn limit(text: &str) -> Result<(Limit, u32), String> {
    let (name, value) = text.split_once('=').ok_or("give it as NAME=N")?;
    let limit = Limit::ALL.iter().find(|limit| limit.name() == name);
    let limit = limit.ok_or("there is no such limit; `verbena-signaling limits` lists them")?;
    match value.parse() {
        Ok(value @ 1..) => Ok((*limit, value)),
        _ => Err(format!("a limit is a whole number from 1 to {}", u32::MAX)),
    }
}
