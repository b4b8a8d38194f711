//! A night's prizes for things other than winning (N3).

use std::cmp::Reverse;

use super::{Entrant, Night};
use crate::sim::Deed;

const MAX_AWARDS: usize = 4;

/// A climb of one place is no story.
const LEAST_COMEBACK: u16 = 2;

/// What an award is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merit {
    /// The most places climbed.
    Comeback,
    /// The most of something that a game counts.
    Most(Deed),
}

impl Merit {
    /// Its name in texts and JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Comeback => "comeback",
            Self::Most(deed) => deed.name(),
        }
    }
}

/// One prize.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Award {
    /// What for.
    pub merit: Merit,
    /// Whose, by place in [`Night::entrants`].
    pub entrant: usize,
    /// The figure that nobody bettered.
    pub count: u16,
}

impl Night {
    /// One each at most: to people before bots, and first to those with the fewest tickets.
    pub fn awards(&self) -> Vec<Award> {
        let ranks = self.ranks();
        let count = |merit, (entrant, &rank): (&Entrant, &u8)| match merit {
            Merit::Comeback => Some(entrant.worst_place.saturating_sub(rank).into())
                .filter(|&places| places >= LEAST_COMEBACK)
                .unwrap_or(0),
            Merit::Most(deed) => entrant.deeds[deed as usize],
        };
        let mut deserved = Vec::new();
        for merit in std::iter::once(Merit::Comeback).chain(Deed::ALL.map(Merit::Most)) {
            let lines = self.entrants.iter().zip(&ranks);
            let counts = Vec::from_iter(lines.map(|line| count(merit, line)));
            let best = counts.iter().copied().max().filter(|&it| it > 0);
            let holders = (counts.into_iter().enumerate()).filter(|&(_, it)| Some(it) == best);
            deserved.extend(holders.map(|(entrant, count)| Award {
                merit,
                entrant,
                count,
            }));
        }
        deserved.sort_by_key(|it| {
            let is_bot = self.entrants[it.entrant].person.level().is_some();
            (is_bot, Reverse(ranks[it.entrant]))
        });
        let mut awards: Vec<Award> = Vec::new();
        for award in deserved {
            if !(awards.iter()).any(|it| it.entrant == award.entrant || it.merit == award.merit) {
                awards.push(award);
            }
        }
        awards.truncate(MAX_AWARDS);
        awards
    }
}
