//! How a match came out, and the table of a cup.

use serde::{Deserialize, Serialize};

use super::LinkReport;
use crate::replay::Ending;
use crate::sim::{
    Checksum, Deeds, GameId, PerSlot, Simulation, Slot, points_by_rank, ranks_by_score, sole_winner,
};

/// How a match ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MatchResult {
    /// Its game.
    #[serde(with = "game_by_name")]
    pub game: GameId,
    /// Its length.
    pub frames: u32,
    /// The scores.
    pub scores: PerSlot<i32>,
    /// The places: 1 is first, and ties share one. A match that was cut short goes by score, unless
    /// it was forfeited.
    pub ranks: PerSlot<u8>,
    /// What each slot did besides scoring.
    pub deeds: PerSlot<Deeds>,
    /// Why it stopped.
    pub ending: Ending,
    /// The checksum of its last frame.
    pub checksum: Checksum,
    /// What its replay calls the players. Each machine knows that for itself.
    #[serde(skip)]
    pub names: PerSlot<String>,
    /// How the connection did, for an online player.
    #[serde(skip)]
    pub link: Option<LinkReport>,
}

impl MatchResult {
    /// The result of a match whose last frame is `last`.
    pub fn new(game: GameId, last: &Simulation, ending: Ending) -> Self {
        let scores = last.slot_scores();
        Self {
            game,
            frames: last.frame(),
            scores,
            ranks: ending.ranks(&scores, last.ranks()),
            deeds: PerSlot::from_fn(scores.len(), |slot| last.deeds(slot)),
            ending,
            checksum: last.checksum(),
            names: PerSlot::default(),
            link: None,
        }
    }

    /// Whoever alone is first.
    pub fn winner(&self) -> Option<Slot> {
        sole_winner(&self.ranks)
    }

    pub(super) fn is_sound(&self) -> bool {
        let players = self.scores.len();
        let is_place = |&rank: &u8| (1..=players).contains(&rank.into());
        players >= 2 && self.ranks.len() == players && self.ranks.iter().all(is_place)
    }
}

/// The table of a cup.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standings {
    /// Each slot's points: in every match, 2 for each rival beaten and 1 for each tied with.
    pub points: PerSlot<u32>,
    /// The places by points.
    pub ranks: PerSlot<u8>,
}

impl Standings {
    /// The table after these matches.
    pub fn after(results: &[MatchResult]) -> Self {
        let players = results.last().map_or(0, |result| result.ranks.len());
        let earned = |result: &MatchResult, slot: Slot| {
            points_by_rank(&result.ranks).get(slot.index()).copied()
        };
        let points = PerSlot::from_fn(players, |slot| {
            results.iter().filter_map(|it| earned(it, slot)).sum()
        });
        Self {
            ranks: ranks_by_score(&points),
            points,
        }
    }

    /// Whoever alone leads.
    pub fn winner(&self) -> Option<Slot> {
        sole_winner(&self.ranks)
    }
}

pub(super) mod game_by_name {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::sim::GameId;

    pub fn serialize<S: Serializer>(game: &GameId, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(game.name())
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<GameId, D::Error> {
        GameId::named(&String::deserialize(from)?).ok_or_else(|| D::Error::custom("unknown game"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::Setup;

    fn result(ranks: &[u8]) -> MatchResult {
        let last = Setup::new(GameId::Trial, 0).start();
        MatchResult {
            ranks: ranks.iter().copied().collect(),
            ..MatchResult::new(GameId::Trial, &last, Ending::Played)
        }
    }

    #[test]
    fn a_cup_pays_for_each_rival_beaten_or_tied_with() {
        let duel = Standings::after(&[result(&[1, 2]), result(&[1, 1])]);
        assert_eq!(*duel.points, [3, 1]);
        assert_eq!(duel.winner(), Some(Slot::FIRST));
        let party = Standings::after(&[result(&[1, 2, 2, 4]), result(&[3, 1, 4, 2])]);
        assert_eq!(*party.points, [8, 9, 3, 4]);
        assert_eq!(*party.ranks, [2, 1, 4, 3]);
        assert_eq!(result(&[1, 1, 3]).winner(), None);
    }
}
