//! What a party plays.

use serde::{Deserialize, Serialize};

use super::Terms;
use crate::sim::{GameId, MAX_FRAMES, Setup, SetupError};

/// The most matches in one playlist.
const MAX_MATCHES: usize = 8;

/// One match, several in a row as a cup, or the games that a night picks from. Each match gets its
/// seed when it starts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Listed", try_from = "Listed")]
pub struct Playlist {
    setups: Vec<Setup>,
    frame_limit: u32,
    terms: Option<Terms>,
}

impl Playlist {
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
            "a playlist has 1 to 8 matches"
        );
        Self {
            setups: setups.into_iter().map(|setup| setup.with_seed(0)).collect(),
            frame_limit: MAX_FRAMES,
            terms: None,
        }
    }

    /// A night, in which each game has the options that `usual` gives it.
    pub fn night(terms: Terms, usual: impl FnMut(GameId) -> Setup) -> Self {
        Self {
            terms: Some(terms),
            ..Self::new(GameId::ALL.iter().copied().map(usual).collect())
        }
    }

    /// The same with other options for the game at this place.
    #[must_use]
    pub fn with_setup(mut self, place: usize, setup: Setup) -> Self {
        self.setups[place] = setup.with_seed(0);
        self
    }

    /// What is asked of it, if it is a night.
    pub fn terms(&self) -> Option<Terms> {
        self.terms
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

    /// Whether it is several matches in a fixed order.
    pub fn is_cup(&self) -> bool {
        self.setups.len() > 1 && self.terms.is_none()
    }

    /// The most frames that each match lasts.
    pub fn frame_limit(&self) -> u32 {
        self.frame_limit
    }
}

/// A playlist as it travels and is stored.
#[derive(Clone, Serialize, Deserialize)]
struct Listed {
    setups: Vec<WireSetup>,
    frame_limit: u32,
    terms: Option<Terms>,
}

impl From<Playlist> for Listed {
    fn from(playlist: Playlist) -> Self {
        Self {
            setups: playlist.setups.iter().map(WireSetup::from).collect(),
            frame_limit: playlist.frame_limit,
            terms: playlist.terms,
        }
    }
}

impl TryFrom<Listed> for Playlist {
    type Error = String;

    fn try_from(listed: Listed) -> Result<Self, String> {
        if !(1..=MAX_MATCHES).contains(&listed.setups.len()) {
            return Err(format!("a playlist of {} matches", listed.setups.len()));
        }
        let setups = listed.setups.into_iter().map(WireSetup::check);
        let setups = setups.collect::<Result<Vec<_>, _>>();
        let setups = setups.map_err(|error| error.to_string())?;
        let has_every_game = setups
            .iter()
            .map(Setup::game)
            .eq(GameId::ALL.iter().copied());
        let is_playable = |it: Terms| has_every_game && Terms::MINUTES.contains(&it.minutes);
        if !listed.terms.is_none_or(is_playable) {
            return Err("a night that can't be played".into());
        }
        Ok(Self {
            terms: listed.terms,
            ..Self::new(setups).with_frame_limit(Some(listed.frame_limit))
        })
    }
}

/// A setup as it travels and is stored, unchecked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct WireSetup {
    game: String,
    rules_version: u16,
    tuning: Vec<i32>,
    seed: u64,
}

impl From<&Setup> for WireSetup {
    fn from(setup: &Setup) -> Self {
        Self {
            game: setup.game().name().to_owned(),
            rules_version: setup.rules_version(),
            tuning: setup.tuning().to_vec(),
            seed: setup.seed(),
        }
    }
}

impl WireSetup {
    pub fn check(self) -> Result<Setup, SetupError> {
        Setup::from_parts(&self.game, self.rules_version, self.tuning, self.seed)
    }
}
