//! What is counted of each person's matches and nights.

use serde::{Deserialize, Serialize};

use super::{Feat, People, Regular};
use crate::bots::Level;
use crate::replay::Ending;
use crate::session::{MatchResult, Night, Party, Player, is_same_name};
use crate::sim::{GameId, Simulation};

/// Strangers online would otherwise fill the file. The least met make way.
const MAX_RIVALS: usize = 100;
const MAX_LAST_NIGHTS: usize = 10;

/// A finished match, as the records need it.
#[derive(Clone, Debug)]
pub struct PlayedMatch {
    /// By slot.
    pub players: Vec<Player>,
    /// How it came out.
    pub result: MatchResult,
    /// Its board, if it was in the party format.
    pub board: Option<&'static str>,
    /// Whether its length was `short`.
    pub is_short: bool,
}

impl PlayedMatch {
    /// The match that `party` began, and whose last frame is `last`.
    pub fn new(party: &Party, result: &MatchResult, last: &Simulation) -> Self {
        Self {
            players: party.players.clone(),
            result: result.clone(),
            board: last.board(),
            is_short: party.setup().is_ok_and(|it| it.get("length") == Some(1)),
        }
    }
}

/// The highest score on one board, in matches of one length.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    /// The game's name.
    pub game: String,
    /// The board's.
    pub board: String,
    /// `short` or `full`.
    pub length: String,
    /// The score.
    pub score: i32,
}

/// A head-to-head. A tie counts for neither, since that is how team-mates finish.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rival {
    /// A person here or elsewhere, or a bot.
    pub name: String,
    /// Matches finished ahead of them.
    pub ahead: u32,
    /// Matches finished behind them.
    pub behind: u32,
}

/// One person's records. Games, boards and feats are kept by name, and so outlast any new one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Records {
    /// Nights seen to their end.
    pub nights: u32,
    /// Of those, won or shared.
    pub nights_won: u32,
    /// Matches finished.
    pub matches: u32,
    /// Of those, the ones in which they were first and someone wasn't.
    pub matches_won: u32,
    /// The games that they have played to the end.
    pub games: Vec<String>,
    /// One for each board and length that they have played.
    pub bests: Vec<Best>,
    /// The most met first.
    pub rivals: Vec<Rival>,
    feats: Vec<String>,
    /// Wins since their last match that was none.
    streak: u32,
    /// What tells their latest nights apart, since one that is taken up at its podium ends again.
    last_nights: Vec<String>,
}

impl Records {
    /// Whether they have played a game to the end.
    pub fn has_played(&self, game: GameId) -> bool {
        self.games.iter().any(|it| it == game.name())
    }

    /// Their bests on one board.
    pub fn bests_on(&self, game: GameId, board: &str) -> impl Iterator<Item = &Best> {
        (self.bests.iter()).filter(move |it| it.game == game.name() && it.board == board)
    }

    /// What they have achieved.
    pub fn feats(&self) -> impl Iterator<Item = Feat> {
        (Feat::ALL.into_iter()).filter(|feat| self.feats.iter().any(|it| it == feat.name()))
    }

    fn note_score(&mut self, best: Best) {
        let key = |it: &Best| [it.game.clone(), it.board.clone(), it.length.clone()];
        match self.bests.iter_mut().find(|it| key(it) == key(&best)) {
            Some(old) => old.score = old.score.max(best.score),
            None => self.bests.push(best),
        }
    }

    fn note_rival(&mut self, more: Rival) {
        let is_same = |it: &&mut Rival| is_same_name(&it.name, &more.name);
        if let Some(old) = self.rivals.iter_mut().find(is_same) {
            old.ahead = old.ahead.saturating_add(more.ahead);
            old.behind = old.behind.saturating_add(more.behind);
        } else {
            self.rivals.truncate(MAX_RIVALS - 1);
            self.rivals.push(more);
        }
        (self.rivals).sort_by_key(|it| std::cmp::Reverse(it.ahead.saturating_add(it.behind)));
    }

    pub(super) fn rename_rival(&mut self, from: &str, to: &str) {
        if let Some(index) = (self.rivals.iter()).position(|it| is_same_name(&it.name, from)) {
            let old = self.rivals.remove(index);
            self.note_rival(Rival {
                name: to.to_owned(),
                ..old
            });
        }
    }
}

fn count(figure: &mut u32, counts: bool) {
    *figure = figure.saturating_add(counts.into());
}

fn is_win(ranks: &[u8], own: u8) -> bool {
    own == 1 && ranks.iter().any(|&other| other > 1)
}

impl Regular {
    /// A new hat goes straight on.
    fn achieve(&mut self, feat: Feat, is_achieved: bool) {
        if is_achieved && self.records.feats().all(|it| it != feat) {
            self.records.feats.push(feat.name().to_owned());
            self.looks.hat = Some(feat.hat());
        }
    }

    fn note_match(&mut self, played: &PlayedMatch, rank: u8, score: i32) {
        let (records, game) = (&mut self.records, played.result.game);
        let (has_won, ending) = (is_win(&played.result.ranks, rank), played.result.ending);
        count(&mut records.matches, true);
        count(&mut records.matches_won, has_won);
        records.streak = u32::from(has_won) * records.streak.saturating_add(1);
        let others = || played.players.iter().zip(played.result.ranks);
        for (other, other_rank) in others().filter(|&(_, other_rank)| other_rank != rank) {
            let name = other.person.recorded_name();
            if !name.is_empty() && !is_same_name(&name, &self.name) {
                records.note_rival(Rival {
                    name,
                    ahead: (rank < other_rank).into(),
                    behind: (rank > other_rank).into(),
                });
            }
        }
        // A match that someone gave up teaches no rules and proves no skill.
        if matches!(ending, Ending::Forfeit(_)) {
            return;
        }
        if !records.has_played(game) {
            records.games.push(game.name().to_owned());
        }
        if let Some(board) = played.board {
            records.note_score(Best {
                game: game.name().to_owned(),
                board: board.to_owned(),
                length: if played.is_short { "short" } else { "full" }.to_owned(),
                score,
            });
        }
        let has_toured = |&game: &GameId| {
            (game.boards()).all(|board| records.bests_on(game, board).next().is_some())
        };
        let is_hard_bot = |it: &Player| it.person.level() == Some(Level::Hard);
        let has_beaten_hard = others().any(|(it, theirs)| is_hard_bot(it) && rank < theirs);
        let has_every_game = GameId::ALL.iter().all(|&it| records.has_played(it));
        let has_every_board = GameId::ALL.iter().all(has_toured);
        self.achieve(Feat::FirstMatch, true);
        self.achieve(Feat::FarAway, played.players.iter().any(|it| !it.is_here));
        self.achieve(Feat::EveryGame, has_every_game);
        if let Some(feat) = Feat::for_winning(game) {
            self.achieve(feat, has_won);
        }
        self.achieve(Feat::EveryBoard, has_every_board);
        self.achieve(Feat::ThreeRunning, self.records.streak >= 3);
        self.achieve(Feat::HardBot, has_beaten_hard);
    }
}

impl People {
    /// Counts a match for the people who played it at this machine.
    pub fn note_match(&mut self, played: &PlayedMatch) {
        let outcomes = played.result.ranks.into_iter().zip(played.result.scores);
        let here = played.players.iter().zip(outcomes);
        let here = Vec::from_iter(here.filter(|(player, _)| player.is_here));
        for (index, &(player, (rank, score))) in here.iter().enumerate() {
            let is_namesake = |(it, _): &(&Player, _)| it.person.is_called(&player.person.name);
            if !here[..index].iter().any(is_namesake)
                && let Some(regular) = self.entry(&player.person)
            {
                regular.note_match(played, rank, score);
            }
        }
    }

    /// Counts a night that has ended, for those of the `present` who are at this machine.
    pub fn note_night(&mut self, night: &Night, present: &[Player]) {
        let (ranks, awards) = (night.ranks(), night.awards());
        // Two nights may have been given one seed.
        let mark = format!("{:x} {}", night.id, night.seconds_spent());
        let lines = present.iter().filter(|it| it.is_here);
        let mut lines = Vec::from_iter(lines.filter_map(|it| Some((night.index_of(it)?, it))));
        lines.sort_by_key(|&(index, _)| ranks[index]);
        for (index, player) in lines {
            let regular = self.entry(&player.person);
            let Some(regular) = regular.filter(|it| !it.records.last_nights.contains(&mark)) else {
                continue;
            };
            let has_won = is_win(&ranks, ranks[index]);
            regular.records.last_nights.insert(0, mark.clone());
            regular.records.last_nights.truncate(MAX_LAST_NIGHTS);
            count(&mut regular.records.nights, true);
            count(&mut regular.records.nights_won, has_won);
            regular.achieve(Feat::Night, true);
            regular.achieve(Feat::Award, awards.iter().any(|it| it.entrant == index));
            regular.achieve(Feat::NightWon, has_won);
        }
    }
}
