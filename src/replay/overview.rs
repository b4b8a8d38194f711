//! What a list says of a file: what was played, and who won.

use serde::{Deserialize, Serialize};

use super::Summary;
use crate::sim::{GameId, PerSlot, points_by_rank, rank_among};

/// How a night stood after a match. The order of its fields is part of the file's format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NightTable {
    /// Whether that match was its last.
    pub is_over: bool,
    /// Each person's name and tickets.
    pub lines: Vec<(String, u16)>,
}

/// What a file is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaylistKind {
    /// One game, once or several times.
    Game(GameId),
    /// The Fair Cup.
    Cup,
    /// A night.
    Night,
}

/// How it came out. People are known by their places in [`Overview::lines`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It was left before its end.
    Abandoned,
    /// Everyone came first.
    Draw,
    /// These did.
    Won(Vec<usize>),
}

impl Verdict {
    /// For these places, if there are any.
    pub fn of(ranks: Option<&[u8]>) -> Self {
        let Some(ranks) = ranks else {
            return Self::Abandoned;
        };
        let firsts = Vec::from_iter((0..ranks.len()).filter(|&index| ranks[index] == 1));
        match firsts.len() == ranks.len() {
            true => Self::Draw,
            false => Self::Won(firsts),
        }
    }
}

/// A file in short.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Overview {
    /// Its matches, of which there is at least one.
    pub matches: Vec<Summary>,
    /// The places in each of them that has a result.
    pub ranks: Vec<Option<PerSlot<u8>>>,
    /// A night's last table.
    pub table: Option<NightTable>,
}

impl Overview {
    /// What was played.
    pub fn playlist_kind(&self) -> PlaylistKind {
        let first = self.matches[0].game;
        match self.table {
            Some(_) => PlaylistKind::Night,
            None if self.matches.iter().any(|it| it.game != first) => PlaylistKind::Cup,
            None => PlaylistKind::Game(first),
        }
    }

    /// Everyone's name, which may be empty, and their tickets, cup points or last score.
    pub fn lines(&self) -> Vec<(&str, i32)> {
        if let Some(table) = &self.table {
            return Vec::from_iter(table.lines.iter().map(|(name, it)| (&**name, (*it).into())));
        }
        let last = &self.matches[self.matches.len() - 1];
        let points = |index: usize| {
            let earned = |ranks| points_by_rank(ranks).get(index).copied();
            self.cup_results().filter_map(earned).sum::<u32>() as i32
        };
        let lines = last.slot_names.iter().enumerate();
        Vec::from_iter(lines.map(|(index, name)| match self.playlist_kind() {
            PlaylistKind::Cup => (&**name, points(index)),
            _ => (&**name, last.slot_scores[index]),
        }))
    }

    /// Who won the night, the cup, or the last match.
    pub fn verdict(&self) -> Verdict {
        let is_over = match self.playlist_kind() {
            PlaylistKind::Game(_) => {
                let last = self.ranks.last().and_then(Option::as_deref);
                return Verdict::of(last);
            }
            PlaylistKind::Cup => {
                matches!(self.ranks.last(), Some(Some(_)))
                    && self.cup_results().count().is_multiple_of(GameId::ALL.len())
            }
            PlaylistKind::Night => self.table.as_ref().is_some_and(|table| table.is_over),
        };
        let totals = Vec::from_iter(self.lines().into_iter().map(|(_, total)| total));
        let ranks = Vec::from_iter(totals.iter().map(|own| rank_among(&totals, own)));
        Verdict::of(is_over.then_some(&ranks))
    }

    fn cup_results(&self) -> impl Iterator<Item = &[u8]> {
        self.ranks.iter().filter_map(Option::as_deref)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::replay::format::overview;
    use crate::replay::{Ending, MatchLog, Replay, samples, verify};
    use crate::sim::{MAX_FRAMES, Seat};

    fn overview_of(logs: &[MatchLog]) -> Overview {
        overview(&Replay::encode(logs, 0)).unwrap()
    }

    #[test]
    fn the_places_that_are_read_from_the_scores_are_the_games_own() {
        for setup in (0..3).flat_map(samples::setups) {
            let log = samples::bot_match_of(setup, MAX_FRAMES);
            let ranks = verify(&log).unwrap().ranks();
            assert_eq!(overview_of(&[log]).ranks, [ranks]);
        }
    }

    fn ended(game: GameId, ending: Ending) -> MatchLog {
        let mut log = samples::prefix(&samples::bot_match(game, 1, 60), 60);
        log.end(ending);
        log
    }

    #[test]
    fn a_match_or_a_cup_that_was_left_is_abandoned_and_a_whole_cup_goes_by_points() {
        let left = ended(GameId::MoleHole, Ending::PeerLost);
        assert_eq!(overview_of(&[left]).verdict(), Verdict::Abandoned);
        let cup = [Seat::Second, Seat::First, Seat::First].into_iter();
        let cup = cup.zip(GameId::ALL);
        let cup = Vec::from_iter(cup.map(|(loser, &game)| ended(game, Ending::Forfeit(loser))));
        assert_eq!(overview_of(&cup[..1]).verdict(), Verdict::Won(vec![0]));
        assert_eq!(overview_of(&cup[..2]).verdict(), Verdict::Abandoned);
        let whole = overview_of(&cup);
        assert_eq!(whole.verdict(), Verdict::Won(vec![1]));
        assert_eq!([whole.lines()[0].1, whole.lines()[1].1], [2, 4]);
    }
}
