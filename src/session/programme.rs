//! What two players have agreed to play, and how it came out.

use serde::{Deserialize, Serialize};

use super::LinkReport;
use crate::replay::Ending;
use crate::sim::{Checksum, GameId, MAX_FRAMES, Outcome, Setup, Simulation};

/// The most matches in one programme.
const MAX_MATCHES: usize = 8;

/// One match, or several in a row as a cup. Each gets its seed when it starts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Programme {
    setups: Vec<Setup>,
    frame_limit: u32,
}

impl Programme {
    /// One match.
    pub fn single(setup: Setup) -> Self {
        Self::new(vec![setup])
    }

    /// These matches, in order.
    ///
    /// # Panics
    /// If there are none, or more than eight.
    pub fn new(setups: Vec<Setup>) -> Self {
        assert!(
            (1..=MAX_MATCHES).contains(&setups.len()),
            "a programme has 1 to 8 matches"
        );
        Self {
            setups: setups.into_iter().map(|setup| setup.with_seed(0)).collect(),
            frame_limit: MAX_FRAMES,
        }
    }

    /// Ends each match after this many frames, if it hasn't ended by itself.
    #[must_use]
    pub fn with_frame_limit(self, frames: Option<u32>) -> Self {
        Self {
            frame_limit: frames.unwrap_or(MAX_FRAMES).clamp(1, MAX_FRAMES),
            ..self
        }
    }

    /// The matches, in order.
    pub fn setups(&self) -> &[Setup] {
        &self.setups
    }

    /// Whether there is more than one match.
    pub fn is_cup(&self) -> bool {
        self.setups.len() > 1
    }

    /// The most frames that each match lasts.
    pub fn frame_limit(&self) -> u32 {
        self.frame_limit
    }
}

/// A programme as it travels: each game's name, rules version and tuning.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct WireProgramme {
    setups: Vec<(String, u16, Vec<i32>)>,
    frame_limit: u32,
}

impl From<&Programme> for WireProgramme {
    fn from(programme: &Programme) -> Self {
        let parts = |setup: &Setup| {
            (
                setup.game().name().to_owned(),
                setup.rules_version(),
                setup.tuning().to_vec(),
            )
        };
        Self {
            setups: programme.setups.iter().map(parts).collect(),
            frame_limit: programme.frame_limit,
        }
    }
}

impl WireProgramme {
    /// The programme, or why it can't be played.
    pub fn check(self) -> Result<Programme, crate::net::NetError> {
        let refused = |cause: String| crate::net::NetError::BadPeer(super::text::tidy(&cause, 200));
        if !(1..=MAX_MATCHES).contains(&self.setups.len()) {
            return Err(refused(format!(
                "it proposed {} matches",
                self.setups.len()
            )));
        }
        let setups = self.setups.into_iter();
        let setups =
            setups.map(|(game, version, tuning)| Setup::from_parts(&game, version, tuning, 0));
        let setups = setups
            .collect::<Result<_, _>>()
            .map_err(|error| refused(error.to_string()))?;
        Ok(Programme::new(setups).with_frame_limit(Some(self.frame_limit)))
    }
}

/// How a match ended.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MatchResult {
    /// Its game.
    pub game: GameId,
    /// Its length.
    pub frames: u32,
    /// The scores, by seat.
    pub scores: [i32; 2],
    /// Who won. A match that was cut short goes to the higher score, unless it was forfeited.
    pub outcome: Outcome,
    /// Why it stopped.
    pub ending: Ending,
    /// The checksum of its last frame.
    pub checksum: Checksum,
    /// How the connection did, for an online player.
    pub link: Option<LinkReport>,
}

impl MatchResult {
    /// The result of a match whose last frame is `last`.
    pub fn new(game: GameId, last: &Simulation, ending: Ending) -> Self {
        let outcome = match ending {
            Ending::Forfeit(seat) => Outcome::Won(seat.rival()),
            _ => last.outcome().unwrap_or(Outcome::by_score(last.scores())),
        };
        Self {
            game,
            frames: last.frame(),
            scores: last.scores(),
            outcome,
            ending,
            checksum: last.checksum(),
            link: None,
        }
    }
}

/// The table of a cup.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standings {
    /// Each seat's points: 2 for a win and 1 for a draw.
    pub points: [u32; 2],
    /// Who leads.
    pub outcome: Outcome,
}

/// The table after these matches.
pub fn standings(results: &[MatchResult]) -> Standings {
    let mut points = [0; 2];
    for result in results {
        match result.outcome {
            Outcome::Won(seat) => points[seat.index()] += 2,
            Outcome::Draw => points = points.map(|points| points + 1),
        }
    }
    Standings {
        points,
        outcome: Outcome::by_score(points.map(u32::cast_signed)),
    }
}
