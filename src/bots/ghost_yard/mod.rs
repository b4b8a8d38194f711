//! Ghost Yard's bots, and the tournaments that measure its balance.
//!
//! A bot sees a ghost only while it is on screen. `memory` keeps what it saw, imperfectly, and
//! answers from that; `brawler` takes it to the platform and fights for it.

mod balance;
mod brawler;
mod checker;
mod lazy;
mod memory;
mod milestones;
mod party_balance;
mod player;
#[cfg(test)]
mod tests;

use super::{Level, Playable, Strategy, Target};
use crate::sim::Slot;
use crate::sim::ghost_yard::{Event, GhostYard, State, Tuning};
use player::{Player, Style};

impl Playable for GhostYard {
    const MILESTONES: &'static [&'static str] = milestones::ALL;
    const DUEL_MILESTONES: &'static [&'static str] = &[milestones::EXTRA_QUESTION];

    fn bot(level: Level, slot: Slot, seed: u64) -> Box<dyn Strategy<Self>> {
        Box::new(Player::new(Style::at(level), slot, seed))
    }

    fn milestones(
        _: &Tuning,
        state: &State,
        events: &[Event],
        reach: &mut dyn FnMut(&'static str),
    ) {
        milestones::reached(state, events, reach);
    }

    fn balance(matches: u32, players: usize) -> Vec<Target> {
        let mut targets = match players {
            2 => balance::measure(&Tuning::default(), matches),
            _ => Vec::new(),
        };
        targets.extend(party_balance::measure(
            &party_balance::party(players),
            matches,
        ));
        targets
    }
}
