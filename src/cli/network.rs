//! The options that every online command shares.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::Failure;
use crate::net::{Options, Server, Stun, Trust};

#[derive(clap::Args)]
pub struct Network {
    /// The server that holds the room: ws(s)://, http(s):// or HOST:PORT
    #[arg(long, value_name = "URL")]
    server: Option<Server>,
    /// The STUN server that tells this machine its public address, or `none`. By default: the ones
    /// that the room's server names, and a public one for a direct invite
    #[arg(long, value_name = "URL|none")]
    stun: Option<Stun>,
    /// Trust the certificate authority in this PEM file, for a server with a private certificate
    #[arg(long, value_name = "FILE")]
    ca: Option<PathBuf>,
}

impl Network {
    /// The same options, with this STUN server unless one was named.
    #[cfg(feature = "window")]
    pub fn options_or(&self, stun: &Stun) -> Result<Options, Failure> {
        Ok(Options {
            stun: self.stun.as_ref().unwrap_or(stun).clone(),
            ..self.options()?
        })
    }

    pub fn options(&self) -> Result<Options, Failure> {
        Ok(Options {
            server: self.server.clone(),
            stun: self.stun.clone().unwrap_or_default(),
            trust: self
                .ca
                .as_deref()
                .map(read_trust)
                .transpose()?
                .unwrap_or_default(),
        })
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
