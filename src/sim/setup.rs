//! All that decides a match besides its inputs.

use super::{Game, GameId, GameOption, Simulation, with_game};

/// A game, its tuning and its seed. A `Setup` is always valid: every way to make one checks it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    game: GameId,
    rules_version: u16,
    tuning: Vec<i32>,
    seed: u64,
}

/// Why a setup from a file, a peer or a person can't be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// No game has this name.
    #[error("this version has no game called {0:?}")]
    UnknownGame(String),
    /// The game is known, but not this version of its rules.
    #[error("it uses {0} rules version {1}, and this build has version {ours}", ours = .0.rules_version())]
    UnknownRules(GameId, u16),
    /// The tuning has this many values, which is too few or too many.
    #[error("{0} has {ours} tuning values, not {1}", ours = .0.tuning_fields().len())]
    TuningLength(GameId, usize),
    /// A value is outside its limits.
    #[error("the tuning value {field} is {value}, outside {min} to {max}")]
    OutOfRange {
        /// The field's name.
        field: &'static str,
        /// What it was given.
        value: i32,
        /// The least that it may be.
        min: i32,
        /// The most that it may be.
        max: i32,
    },
    /// The values contradict each other.
    #[error("the tuning is unplayable: {0}")]
    Unplayable(&'static str),
    /// The game has no option or tuning field of this name.
    #[error("{0} has no option {1:?}; it has {known}", known = option_names(*.0))]
    UnknownOption(GameId, String),
    /// The option has no choice of this name.
    #[error("{} can't be {choice:?}; it can be {}", option.field, option.choices.join(", "))]
    UnknownChoice {
        /// The option.
        option: GameOption,
        /// What it was given.
        choice: String,
    },
}

fn option_names(game: GameId) -> String {
    let names: Vec<_> = game.options().iter().map(|option| option.field).collect();
    names.join(", ")
}

impl Setup {
    /// The game as it ships.
    pub fn new(game: GameId, seed: u64) -> Self {
        let fields = game.tuning_fields();
        Self {
            game,
            rules_version: game.rules_version(),
            tuning: fields.iter().map(|field| field.default).collect(),
            seed,
        }
    }

    /// Checks a setup that came from a file or a peer.
    pub fn from_parts(
        game: &str,
        rules_version: u16,
        tuning: Vec<i32>,
        seed: u64,
    ) -> Result<Self, SetupError> {
        let game = GameId::named(game).ok_or_else(|| SetupError::UnknownGame(game.to_owned()))?;
        if rules_version != game.rules_version() {
            return Err(SetupError::UnknownRules(game, rules_version));
        }
        check_tuning(game, &tuning)?;
        Ok(Self {
            game,
            rules_version,
            tuning,
            seed,
        })
    }

    /// The game.
    pub fn game(&self) -> GameId {
        self.game
    }

    /// The version of the game's rules.
    pub fn rules_version(&self) -> u16 {
        self.rules_version
    }

    /// The tuning's values, in the order of [`GameId::tuning_fields`].
    pub fn tuning(&self) -> &[i32] {
        &self.tuning
    }

    /// The seed of every random choice in the match.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The same game and tuning with another seed.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// The value of a tuning field.
    pub fn get(&self, field: &str) -> Option<i32> {
        Some(self.tuning[self.position(field).ok()?])
    }

    /// Changes one tuning field, or on an error nothing.
    pub fn set(&mut self, field: &str, value: i32) -> Result<(), SetupError> {
        let mut tuning = self.tuning.clone();
        tuning[self.position(field)?] = value;
        check_tuning(self.game, &tuning)?;
        self.tuning = tuning;
        Ok(())
    }

    /// Sets one of the game's [options](GameId::options) to the choice of this name.
    pub fn choose(&mut self, field: &str, choice: &str) -> Result<(), SetupError> {
        let mut options = self.game.options().iter();
        let &option = options
            .find(|option| option.field == field)
            .ok_or_else(|| SetupError::UnknownOption(self.game, field.to_owned()))?;
        let value = option.choices.iter().position(|&name| name == choice);
        let value = value.ok_or_else(|| SetupError::UnknownChoice {
            option,
            choice: choice.to_owned(),
        })?;
        self.set(field, value as i32)
    }

    /// The match before its first frame.
    pub fn start(&self) -> Simulation {
        with_game!(self.game, G => Simulation::new::<G>(typed::<G>(&self.tuning), self.seed))
    }

    fn position(&self, field: &str) -> Result<usize, SetupError> {
        let mut fields = self.game.tuning_fields().iter();
        fields
            .position(|known| known.name == field)
            .ok_or_else(|| SetupError::UnknownOption(self.game, field.to_owned()))
    }
}

fn check_tuning(game: GameId, tuning: &[i32]) -> Result<(), SetupError> {
    let fields = game.tuning_fields();
    if tuning.len() != fields.len() {
        return Err(SetupError::TuningLength(game, tuning.len()));
    }
    for (field, &value) in fields.iter().zip(tuning) {
        if !(field.min..=field.max).contains(&value) {
            return Err(SetupError::OutOfRange {
                field: field.name,
                value,
                min: field.min,
                max: field.max,
            });
        }
    }
    with_game!(game, G => G::check(&typed::<G>(tuning))).map_err(SetupError::Unplayable)
}

/// `values` must have one number for each field.
fn typed<G: Game>(values: &[i32]) -> G::Tuning {
    bytemuck::pod_read_unaligned(bytemuck::cast_slice(values))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rebuilt(setup: &Setup, version: u16, tuning: Vec<i32>) -> Result<Setup, SetupError> {
        Setup::from_parts(setup.game().name(), version, tuning, setup.seed())
    }

    #[test]
    fn every_game_ships_a_valid_setup_with_every_choice() {
        for &game in GameId::ALL {
            let setup = Setup::new(game, 3);
            let again = rebuilt(&setup, game.rules_version(), setup.tuning().to_vec());
            assert_eq!(again.as_ref(), Ok(&setup));
            for option in game.options() {
                for (value, choice) in option.choices.iter().enumerate() {
                    let mut chosen = setup.clone();
                    chosen.choose(option.field, choice).unwrap();
                    assert_eq!(chosen.get(option.field), Some(value as i32));
                }
            }
        }
    }

    #[test]
    fn a_foreign_setup_is_refused_with_its_cause() {
        let setup = Setup::new(GameId::MoleHole, 3);
        let version = setup.rules_version();
        let cause = |version, tuning| rebuilt(&setup, version, tuning).unwrap_err().to_string();
        assert!(cause(999, setup.tuning().to_vec()).contains("rules version 999"));
        assert!(cause(version, vec![]).contains("tuning values, not 0"));
        assert!(cause(version, vec![i32::MAX; setup.tuning().len()]).contains("outside"));
        assert_eq!(
            Setup::from_parts("chess", 1, vec![], 0),
            Err(SetupError::UnknownGame("chess".into()))
        );
    }

    #[test]
    fn a_refused_change_leaves_the_setup_as_it_was() {
        let mut setup = Setup::new(GameId::MoleHole, 3);
        let field = GameId::MoleHole.tuning_fields()[0];
        assert!(setup.set(field.name, field.max + 1).is_err());
        assert!(setup.choose("gravity", "low").is_err());
        assert_eq!(setup, Setup::new(GameId::MoleHole, 3));
    }
}
