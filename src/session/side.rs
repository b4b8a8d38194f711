//! What a session needs of its side of the party, which is a host's or a guest's.

use std::time::Duration;

use super::patience::Clock;
use super::running::{Event, RunningMatch};
use super::ticket::Place;
use super::{Frontend, LinkReport, Party, Phase, Request, Role};
use crate::net::{Awaited, NetError, Room, RoomKey};
use crate::platform::Portable;

/// Why a session ends.
pub(super) enum Stop {
    Asked,
    /// Its report is saved.
    Desync,
    Failed(NetError),
}

impl From<NetError> for Stop {
    fn from(error: NetError) -> Self {
        Self::Failed(error)
    }
}

/// Each poll is `receive`, `play` and `send`, but with no frontend `play` may be left out.
pub(super) trait Side: Portable {
    /// Takes in fresh links, messages and packets.
    fn receive(&mut self, clock: Clock, events: &mut Vec<Event>) -> Result<(), Stop>;

    /// Plays the frames that are due.
    fn play(&mut self, clock: Clock, frontend: &mut dyn Frontend);

    /// Judges what has happened and who is silent, and tells the others.
    fn send(&mut self, clock: Clock, events: &mut Vec<Event>) -> Result<(), Stop>;

    fn request(&mut self, now: Duration, request: Request, events: &mut Vec<Event>);

    /// Gives a host with no room this one.
    fn open(&mut self, _room: Box<dyn Room>) {}

    /// Closes the running match, and says goodbye.
    fn leave(&mut self, now: Duration, stop: &Stop, events: &mut Vec<Event>);

    /// Keeps the goodbye going, and says whether someone may still lack it.
    fn linger(&mut self, now: Duration) -> bool;

    /// Gives up the links and the room.
    fn hang_up(&mut self, now: Duration);

    fn role(&self) -> Role;

    fn phase(&self, now: Duration) -> Phase;

    fn party(&self) -> Option<&Party>;

    /// The running match, or the last one.
    fn running(&self) -> Option<&RunningMatch>;

    fn running_mut(&mut self) -> Option<&mut RunningMatch>;

    /// With the match's own figures left at zero.
    fn link_report(&self) -> Option<LinkReport>;

    fn awaited(&self) -> Option<Awaited>;

    /// What a ticket needs, once there is a place to go back to.
    fn way_back(&self) -> Option<(RoomKey, Place)>;
}
