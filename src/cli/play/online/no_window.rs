//! Stands in for `window` in a build with no window.

use super::{HostArguments, Player};
use crate::cli::network::Network;
use crate::cli::play::{PlayOptions, windowed};
use crate::cli::{Failure, Output};
use crate::net::{Hosting, Target};
use crate::session::RejoinTicket;

pub fn host(_: &HostArguments, _: Hosting, output: Output) -> Result<(), Failure> {
    windowed::title(output)
}

pub fn join(_: &Player, _: Target, output: Output) -> Result<(), Failure> {
    windowed::title(output)
}

pub fn rejoin(_: &PlayOptions, _: RejoinTicket, output: Output) -> Result<(), Failure> {
    windowed::title(output)
}

pub fn watch(_: &Network, _: Target, output: Output) -> Result<(), Failure> {
    windowed::title(output)
}
