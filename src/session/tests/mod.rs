//! Whole sessions on simulated links and one simulated clock.

mod admission;
mod damage;
mod dishonest;
mod duel;
mod handover;
mod links;
mod local;
mod night;
mod rejoining;
mod slow_folder;
mod timing;
mod unattended;
mod watching;
mod world;

use std::time::Duration;

use super::*;
use crate::bots::Level;
use crate::desync::{Activity, Conditions, SimulatedPath, simulated_link};
use crate::net::NetError;
use crate::replay::Ending;
use crate::sim::{GameId, Setup, Slot};
use world::*;
