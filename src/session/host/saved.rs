//! What a host's ticket holds of its party.

use serde::{Deserialize, Serialize};

use super::roster::Roster;
use crate::session::connection::Identity;
use crate::session::message::MatchStart;
use crate::session::running::RunningMatch;
use crate::session::{MemberId, Party};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::session) struct SavedHost {
    pub(super) identity: Identity,
    pub(super) roster: Roster,
    /// The running match. Its inputs are in the replay, and with the guests.
    pub(super) running: Option<MatchStart>,
    /// The guests in it for whom no bot plays, and who so may hold inputs that nobody else does.
    pub(super) playing: Vec<MemberId>,
}

pub(super) fn playing_guests(running: &RunningMatch) -> Vec<MemberId> {
    let elsewhere = running.rollback.fed_elsewhere();
    let players = running.start.party.by_slot();
    let players = players.filter(|&(slot, _)| elsewhere.has(slot));
    players.map(|(_, player)| player.member).collect()
}

impl SavedHost {
    pub fn party(&self) -> &Party {
        &self.roster.party
    }

    /// One from a file, or `None` if no host could have saved it.
    pub fn checked(self) -> Option<Self> {
        let running = match self.running {
            Some(start) => Some(start.checked(MemberId::HOST).ok()?.0),
            None => None,
        };
        Some(Self {
            roster: self.roster.checked(running.is_some())?,
            running,
            ..self
        })
    }
}
