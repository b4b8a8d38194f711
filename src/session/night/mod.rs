//! A night at the fair: short matches until the time is up, with tickets for places.
//! `docs/night.md` numbers its rules.
//!
//! The host keeps it in the party, of which every guest has a copy. `schedule` says what is played,
//! `turns` who plays it, and `awards` who is praised at the end.

mod awards;
#[cfg(not(target_arch = "wasm32"))]
mod balance;
mod schedule;
#[cfg(test)]
mod tests;
mod turns;

use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::looks::share_colours;
use super::{Colour, MatchResult, MemberId, Person, Player};
use crate::replay::{Ending, NightTable};
use crate::sim::{Deeds, FRAMES_PER_SECOND, Help, points_by_rank, rank_among};
pub use awards::{Award, Merit};
#[cfg(not(target_arch = "wasm32"))]
pub use balance::night_balance;
pub use schedule::Fixture;

/// The most people in a night at one machine.
pub const MAX_PEOPLE: usize = 8;

/// What the finale's tickets are multiplied by.
const FINALE_FACTOR: u16 = 2;

/// One place in one match. With three, Hard wins four nights of five: see `balance`.
const TICKETS_A_HELP_STEP: usize = 2;

/// A longer wait between two matches is a break, and no part of the night's minutes.
const LONGEST_INTERVAL: Duration = Duration::from_secs(45);

/// What the host has asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// How long the night lasts.
    pub minutes: u8,
    /// Whether the helping hand rises for those who trail (N4).
    pub helps_trailers: bool,
}

impl Terms {
    /// The lengths that the menus offer (N1).
    pub const OFFERED_MINUTES: [u8; 3] = [10, 20, 30];

    /// Those that the command line takes.
    pub const MINUTES: RangeInclusive<u8> = 10..=60;

    /// The options that the night sets for each match, whatever the playlist says.
    pub const OWN_OPTIONS: [&str; 6] =
        ["format", "length", "board", "teams", "horrors", "survivors"];
}

impl Default for Terms {
    fn default() -> Self {
        Self {
            minutes: 20,
            helps_trailers: true,
        }
    }
}

/// One line of the table. It stays when its person leaves, so that they can come back to it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entrant {
    /// Who.
    pub person: Person,
    /// At which machine.
    pub member: MemberId,
    /// In all.
    pub tickets: u16,
    /// Of those, from the last match. It is 0 for someone who has come since.
    pub gained: u16,
    /// How many matches they have played. A latecomer starts level with whoever has had fewest.
    pub turns: u8,
    /// How many they have sat out since.
    pub rests: u8,
    /// Their worst place so far, or 0 until they have been there for a match.
    worst_place: u8,
    deeds: Deeds,
}

impl Entrant {
    /// Whether this is that player's line.
    pub fn is(&self, player: &Player) -> bool {
        (self.member, self.person.id) == (player.member, player.person.id)
    }
}

/// A night from before its first match to after its last.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Night {
    /// What was asked for.
    pub terms: Terms,
    /// The seed of its shuffles, which also tells it from every other night.
    pub id: u64,
    /// The table, in the order in which people came.
    pub entrants: Vec<Entrant>,
    /// What has been played.
    pub played: Vec<Fixture>,
    /// The running match, or else the next.
    pub next: Fixture,
    /// Whether that is the last, which is worth more (N3).
    pub is_finale: bool,
    spent_seconds: u16,
}

impl Night {
    /// More than an hour holds, unless match after match is forfeited.
    pub(super) const MAX_MATCHES: usize = 48;

    /// With nobody in it yet.
    pub(super) fn new(terms: Terms, id: u64) -> Self {
        Self {
            terms,
            id,
            entrants: Vec::new(),
            played: Vec::new(),
            next: schedule::next(id, &[], u32::from(terms.minutes) * 60),
            is_finale: false,
            spent_seconds: 0,
        }
    }

    /// How long it has lasted.
    pub fn seconds_spent(&self) -> u32 {
        self.spent_seconds.into()
    }

    /// How much of its time is left.
    pub fn seconds_left(&self) -> u32 {
        (u32::from(self.terms.minutes) * 60).saturating_sub(self.seconds_spent())
    }

    /// Each entrant's tickets.
    pub fn tickets(&self) -> Vec<u16> {
        Vec::from_iter(self.entrants.iter().map(|it| it.tickets))
    }

    /// Each entrant's place: 1 is first, and a tie shares a place.
    pub fn ranks(&self) -> Vec<u8> {
        let tickets = self.tickets();
        Vec::from_iter(tickets.iter().map(|own| rank_among(&tickets, own)))
    }

    /// Each entrant's colour.
    pub fn colours(&self) -> Vec<Colour> {
        share_colours(self.entrants.iter().map(|it| it.person.looks.colour))
    }

    /// Which entrant a player is.
    pub fn index_of(&self, player: &Player) -> Option<usize> {
        self.entrants.iter().position(|it| it.is(player))
    }

    /// The help that an entrant gets next: their own, and more the further they trail (N4).
    pub fn help(&self, entrant: &Entrant) -> Help {
        let most = self.entrants.iter().map(|it| it.tickets).max();
        let behind = usize::from(most.unwrap_or(0).saturating_sub(entrant.tickets));
        let steps = usize::from(self.terms.helps_trailers) * behind / TICKETS_A_HELP_STEP;
        Help::ALL[(entrant.person.help as usize + steps).min(Help::High as usize)]
    }

    /// The table as a replay keeps it.
    pub(super) fn table(&self, is_over: bool) -> NightTable {
        let lines = self.entrants.iter();
        NightTable {
            is_over,
            lines: Vec::from_iter(lines.map(|it| (it.person.recorded_name(), it.tickets))),
        }
    }

    /// Gives everyone who is `present` a line, and puts them in the table's order.
    fn enter(&mut self, present: &mut [Player]) {
        present.sort_by_key(|player| self.index_of(player).unwrap_or(usize::MAX));
        // Until their first match, someone may yet turn out to be a person who was here before.
        self.entrants.retain(|it| it.worst_place > 0);
        for player in &*present {
            let index = (self.line_for(player, present)).unwrap_or_else(|| self.add_line(player));
            if let Some(former) = self.index_of(player).filter(|&former| former != index) {
                self.entrants[former].member = MemberId::SPECTATOR;
            }
            let entrant = &mut self.entrants[index];
            if !entrant.is(player) {
                entrant.gained = 0;
            }
            (entrant.person, entrant.member) = (player.person.clone(), player.member);
        }
        present.sort_by_key(|player| self.index_of(player));
    }

    /// The line that `player` has or takes over: one that was left under their name, the one that
    /// they have, or that of an absent bot or someone nameless. In a full table any left one will do.
    fn line_for(&self, player: &Player, present: &[Player]) -> Option<usize> {
        let lines = self.entrants.iter().enumerate();
        let claims = lines.filter_map(|(index, entrant)| match &entrant.person {
            person if entrant.is(player) => {
                Some((u8::from(!person.is_called(&player.person.name)) * 2, index))
            }
            _ if present.iter().any(|it| entrant.is(it)) => None,
            person if person.is_called(&player.person.name) => Some((1, index)),
            person if person.name.is_empty() => Some((3, index)),
            _ => (self.entrants.len() >= MAX_PEOPLE).then_some((4, index)),
        });
        claims.min().map(|(_, index)| index)
    }

    /// A latecomer starts level with whoever is last.
    fn add_line(&mut self, player: &Player) -> usize {
        let others = || self.entrants.iter();
        self.entrants.push(Entrant {
            person: player.person.clone(),
            member: player.member,
            tickets: others().map(|it| it.tickets).min().unwrap_or(0),
            gained: 0,
            turns: others().map(|it| it.turns).min().unwrap_or(0),
            rests: 0,
            worst_place: 0,
            deeds: Deeds::default(),
        });
        self.entrants.len() - 1
    }

    /// Enters those who are `present`, and splits them into the next match's players and the rest.
    pub(super) fn line_up(&mut self, mut present: Vec<Player>) -> (Vec<Player>, Vec<Player>) {
        self.enter(&mut present);
        let chosen = turns::choose(self, &present);
        (present.into_iter()).partition(|it| self.index_of(it).is_some_and(|it| chosen[it]))
    }

    /// Counts the wait before a match.
    pub(super) fn wait(&mut self, interval: Duration) {
        self.spend(interval.min(LONGEST_INTERVAL).as_secs_f32().round() as u32);
    }

    fn spend(&mut self, seconds: u32) {
        let seconds = u16::try_from(seconds).unwrap_or(u16::MAX);
        self.spent_seconds = self.spent_seconds.saturating_add(seconds);
    }

    /// Hands out a match's tickets and picks the next. True if that was the finale.
    pub(super) fn score(
        &mut self,
        result: &MatchResult,
        players: &[Player],
        resting: &[Player],
    ) -> bool {
        let (points, factor) = (points_by_rank(&result.ranks), self.factor());
        let fewest_turns = (self.entrants.iter())
            .filter(|entrant| players.iter().any(|it| entrant.is(it)))
            .map(|it| it.turns)
            .min();
        for entrant in &mut self.entrants {
            let slot = players.iter().position(|it| entrant.is(it));
            let played = slot.and_then(|it| Some((*points.get(it)?, result.deeds.get(it)?)));
            let earned = if let Some((points, deeds)) = played {
                (entrant.turns, entrant.rests) = (entrant.turns.saturating_add(1), 0);
                let counts = entrant.deeds.iter_mut().zip(deeds);
                counts.for_each(|(total, &more)| *total = total.saturating_add(more));
                1 + points as u16
            } else if resting.iter().any(|it| entrant.is(it)) {
                entrant.rests = entrant.rests.saturating_add(1);
                // The match's mean, so that sitting out is neither a gain nor a loss.
                players.len() as u16
            } else {
                // Someone who comes back is owed no turns.
                entrant.turns = entrant.turns.max(fewest_turns.unwrap_or(0));
                0
            };
            entrant.gained = earned * factor;
            entrant.tickets = entrant.tickets.saturating_add(entrant.gained);
        }
        for (rank, entrant) in self.ranks().into_iter().zip(&mut self.entrants) {
            entrant.worst_place = entrant.worst_place.max(rank);
        }
        self.spend(match result.ending {
            // So that a night of matches that are cut short has as many as any other.
            Ending::FrameLimit => schedule::USUAL_MATCH_SECONDS,
            _ => result.frames / FRAMES_PER_SECOND,
        });
        self.played.push(self.next);
        let was_finale = self.is_finale;
        if !was_finale {
            self.next = schedule::next(self.id, &self.played, self.seconds_left());
            self.is_finale = schedule::is_last(self.played.len(), self.seconds_left());
        }
        was_finale
    }

    fn factor(&self) -> u16 {
        if self.is_finale { FINALE_FACTOR } else { 1 }
    }

    /// One from a peer or a file, or `None` if no host could have made it.
    pub(super) fn checked(mut self) -> Option<Self> {
        for entrant in &mut self.entrants {
            entrant.person = entrant.person.clone().tidied();
        }
        let is_sound = Terms::MINUTES.contains(&self.terms.minutes)
            && self.entrants.len() <= MAX_PEOPLE
            && self.played.len() <= Self::MAX_MATCHES
            && (self.entrants.iter()).all(|it| it.gained <= it.tickets)
            && (self.played.iter().chain([&self.next])).all(|it| it.is_sound());
        is_sound.then_some(self)
    }
}
