//! How a match came out, and the table of a cup.

use serde::{Deserialize, Serialize};

use super::LinkReport;
use crate::replay::Ending;
use crate::sim::{Checksum, GameId, PerSlot, Simulation, Slot};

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
    /// Why it stopped.
    pub ending: Ending,
    /// The checksum of its last frame.
    pub checksum: Checksum,
    /// How the connection did, for an online player.
    #[serde(skip)]
    pub link: Option<LinkReport>,
}

impl MatchResult {
    /// The result of a match whose last frame is `last`.
    pub fn new(game: GameId, last: &Simulation, ending: Ending) -> Self {
        let scores = last.slot_scores();
        let ranks = match ending {
            Ending::Forfeit(seat) => {
                PerSlot::from_fn(scores.len(), |slot| 1 + u8::from(slot == seat.into()))
            }
            _ => last.ranks().unwrap_or_else(|| ranked(&scores)),
        };
        Self {
            game,
            frames: last.frame(),
            scores,
            ranks,
            ending,
            checksum: last.checksum(),
            link: None,
        }
    }

    /// Whoever alone is first.
    pub fn winner(&self) -> Option<Slot> {
        sole_first(&self.ranks)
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
            let own = result.ranks.get(slot.index())?;
            let each = (result.ranks.iter()).map(|it| u32::from(own < it) + u32::from(own <= it));
            // The slot ties with itself.
            Some(each.sum::<u32>() - 1)
        };
        let points = PerSlot::from_fn(players, |slot| {
            results.iter().filter_map(|it| earned(it, slot)).sum()
        });
        Self {
            ranks: ranked(&points),
            points,
        }
    }

    /// Whoever alone leads.
    pub fn winner(&self) -> Option<Slot> {
        sole_first(&self.ranks)
    }
}

fn ranked<T: Ord>(values: &[T]) -> PerSlot<u8> {
    let above = |own| values.iter().filter(|&other| other > own).count() as u8;
    values.iter().map(|own| 1 + above(own)).collect()
}

fn sole_first(ranks: &[u8]) -> Option<Slot> {
    let mut firsts = (Slot::ALL.into_iter().zip(ranks)).filter(|&(_, &rank)| rank == 1);
    let (slot, _) = firsts.next()?;
    firsts.next().is_none().then_some(slot)
}

mod game_by_name {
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
