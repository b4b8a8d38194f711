//! What a night plays next, and when it ends (N1).
//!
//! Nothing is planned ahead, since people take much longer over The Trial than bots do.

use serde::{Deserialize, Serialize};

use super::Night;
use crate::session::results::game_by_name;
use crate::sim::{Game, GameId, Rng, Setup, SetupError, with_game};

/// About the length of a short match of MoleHole or Ghost Yard.
pub(super) const USUAL_MATCH_SECONDS: u32 = 103;

/// What the screens between two matches take if nobody asks for longer.
pub(super) const USUAL_INTERVAL_SECONDS: u32 = 14;

const USUAL_SECONDS: u32 = USUAL_MATCH_SECONDS + USUAL_INTERVAL_SECONDS;

/// How far the longest match may make a night run over: 15% of the shortest.
const SLACK_SECONDS: u32 = 90;

/// A game on one of its boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fixture {
    /// The game.
    #[serde(with = "game_by_name")]
    pub game: GameId,
    board: u8,
}

impl Fixture {
    /// Every one, with no two of a game next to each other.
    pub fn all() -> Vec<Self> {
        let of_game = |&game: &GameId| {
            (0..)
                .zip(game.boards())
                .map(move |(board, _)| (board, game))
        };
        let mut all = Vec::from_iter(GameId::ALL.iter().flat_map(of_game));
        all.sort_by_key(|&(board, _)| board);
        Vec::from_iter(all.into_iter().map(|(board, game)| Self { game, board }))
    }

    /// The board's name, as the option `board` has it.
    pub fn board(self) -> &'static str {
        (self.game.boards().nth(self.board.into())).unwrap_or_default()
    }

    pub(super) fn is_sound(self) -> bool {
        !self.board().is_empty()
    }
}

/// The least played game that isn't the last one and can't overrun, on its least played board.
pub(super) fn next(id: u64, played: &[Fixture], seconds_left: u32) -> Fixture {
    let mut fixtures = Fixture::all();
    Rng::new(id.wrapping_add(played.len() as u64)).shuffle(&mut fixtures);
    let reluctance = |fixture: &Fixture| {
        let longest = with_game!(fixture.game, G => G::LONGEST_SHORT_SECONDS);
        let needed = longest + USUAL_INTERVAL_SECONDS + USUAL_SECONDS;
        let room = seconds_left + SLACK_SECONDS;
        let fits_later = needed + USUAL_SECONDS <= room;
        (
            played.last().is_some_and(|it| it.game == fixture.game),
            (needed > room).then_some(longest),
            played.iter().filter(|it| it.game == fixture.game).count(),
            fits_later,
            played.iter().filter(|&it| it == fixture).count(),
        )
    };
    (fixtures.into_iter().min_by_key(reluctance)).expect("every game has boards")
}

/// Whether one more match comes nearer to the time asked for than two would.
pub(super) fn is_last(played: usize, seconds_left: u32) -> bool {
    seconds_left < USUAL_SECONDS * 3 / 2 || played + 1 >= Night::MAX_MATCHES
}

impl Night {
    /// Makes `setup`, which has its players, the night's next match.
    pub(in crate::session) fn arrange(&self, setup: &mut Setup) -> Result<(), SetupError> {
        setup.choose("format", "party")?;
        setup.choose("length", "short")?;
        setup.choose("board", self.next.board())?;
        let before = self.played.iter().filter(|it| it.game == self.next.game);
        let turn = u32::from(self.id as u8) + before.count() as u32;
        with_game!(setup.game(), G => G::deal_sides(setup, turn))
    }
}
