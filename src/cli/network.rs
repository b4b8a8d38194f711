//! The options that every online command shares.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::{Failure, Output};
use crate::net::{Broker, Brokers, Options, Server, Stun, Trust, TurnAccount};

#[derive(clap::Args)]
pub struct Network {
    /// The server that holds a short code's room: ws(s)://, http(s):// or HOST:PORT
    #[arg(long, value_name = "URL")]
    server: Option<Server>,
    /// A broker for a long code, in place of the usual list: mqtt+ws(s):// or tracker+ws(s)://.
    /// May be repeated
    #[arg(long, value_name = "URL")]
    broker: Vec<Broker>,
    /// The STUN server that tells this machine its public address, or `none`. By default: the ones
    /// that the room names, or a public one for a long code or a direct invite
    #[arg(long, value_name = "URL|none")]
    stun: Option<Stun>,
    /// An account on a relay, for a long code. Guests learn the host's from the host
    #[arg(long, value_name = "turn:USER:PASSWORD@HOST:PORT")]
    turn: Option<TurnAccount>,
    /// Trust the certificate authority in this PEM file, for a server with a private certificate
    #[arg(long, value_name = "FILE")]
    ca: Option<PathBuf>,
}

impl Network {
    /// The flags, on top of what the settings file says.
    pub fn options(&self, output: Output) -> Result<Options, Failure> {
        self.options_over(saved_options(output))
    }

    /// The flags, on top of `saved`. A command uses a server only if it names one.
    pub fn options_over(&self, saved: Options) -> Result<Options, Failure> {
        let trust = self.ca.as_deref().map(read_trust).transpose()?;
        Ok(Options {
            server: self.server.clone(),
            stun: self.stun.clone().unwrap_or(saved.stun),
            trust: trust.unwrap_or_default(),
            brokers: match &self.broker[..] {
                [] => saved.brokers,
                named => Brokers::Named(named.into()),
            },
            turn: self.turn.clone().or(saved.turn),
            ..saved
        })
    }
}

#[cfg(feature = "window")]
fn saved_options(output: Output) -> Options {
    super::settings::load(output).saved().network()
}

/// A build with no window has no settings file.
#[cfg(not(feature = "window"))]
fn saved_options(_: Output) -> Options {
    Options {
        port_mapping: true,
        ..Options::default()
    }
}

fn read_trust(path: &Path) -> Result<Trust, Failure> {
    let bad = |why: &dyn std::fmt::Display| {
        Failure::new("bad-file", format!("can't trust {}: {why}", path.display()))
    };
    let mut pem = Vec::new();
    File::open(path)
        .and_then(|file| file.take(Trust::MAX_PEM_BYTES as u64).read_to_end(&mut pem))
        .map_err(|error| bad(&error))?;
    Trust::from_pem(&pem).map_err(|error| bad(&error))
}
