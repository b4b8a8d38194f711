//! All that decides a match besides its inputs.

use super::{
    Game, GameId, GameOption, Help, MAX_SLOTS, Rules, Simulation, Slot, TuningField, with_game,
};

/// A game, its tuning and its seed. A `Setup` is always valid: every way to make one checks it.
///
/// A change moves it to the oldest version of the rules that can play it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    game: GameId,
    rules: Rules,
    /// Of every version. Those that `rules` lacks are at their defaults.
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
    #[error("it uses {0} rules version {1}, and this build has version {ours}", ours = .0.rules_versions().end())]
    UnknownRules(GameId, u16),
    /// The tuning has this many values, which is too few or too many.
    #[error("{0} has {ours} tuning values, not {1}", ours = tuning_lengths(*.0))]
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
    /// The game is not for this many players.
    #[error("{0} is for 2 to {MAX_SLOTS} players, not {1}")]
    Players(GameId, usize),
}

fn option_names(game: GameId) -> String {
    let names: Vec<_> = game.options().iter().map(|option| option.field).collect();
    names.join(", ")
}

fn tuning_lengths(game: GameId) -> String {
    let length = |rules: &Rules| match game.rules() {
        [_] => rules.fields.len().to_string(),
        _ => format!("{} (version {})", rules.fields.len(), rules.version),
    };
    Vec::from_iter(game.rules().iter().map(length)).join(" or ")
}

impl Setup {
    /// The game as it ships.
    pub fn new(game: GameId, seed: u64) -> Self {
        let fields = game.all_tuning_fields();
        Self {
            game,
            rules: game.rules()[0],
            tuning: fields.iter().map(|field| field.default).collect(),
            seed,
        }
    }

    /// Checks a setup that came from a file or a peer, in any version of the rules that this
    /// build has.
    pub fn from_parts(
        game: &str,
        rules_version: u16,
        tuning: Vec<i32>,
        seed: u64,
    ) -> Result<Self, SetupError> {
        let game = GameId::named(game).ok_or_else(|| SetupError::UnknownGame(game.to_owned()))?;
        let mut known = game.rules().iter();
        let &rules = known
            .find(|rules| rules.version == rules_version)
            .ok_or(SetupError::UnknownRules(game, rules_version))?;
        if tuning.len() != rules.fields.len() {
            return Err(SetupError::TuningLength(game, tuning.len()));
        }
        let mut setup = Self {
            rules,
            ..Self::new(game, seed)
        };
        setup.tuning[..tuning.len()].copy_from_slice(&tuning);
        check_tuning(game, rules.fields, &setup.tuning)?;
        Ok(setup)
    }

    /// The game.
    pub fn game(&self) -> GameId {
        self.game
    }

    /// The version of the game's rules.
    pub fn rules_version(&self) -> u16 {
        self.rules.version
    }

    /// The tuning's values, in the order of [`GameId::tuning_fields`], and then those that a
    /// later version of the rules adds, if this is one.
    pub fn tuning(&self) -> &[i32] {
        &self.tuning[..self.rules.fields.len()]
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
        check_tuning(self.game, self.game.all_tuning_fields(), &tuning)?;
        self.rules = with_game!(self.game, G => Rules::oldest_for::<G>(&typed::<G>(&tuning)));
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

    /// Whether an option means anything in a match of this format and size.
    pub(crate) fn reads(&self, option: &str) -> bool {
        with_game!(self.game, G => G::reads(&typed::<G>(&self.tuning), option))
    }

    /// How many slots the match has.
    pub fn players(&self) -> usize {
        with_game!(self.game, G => G::players(&typed::<G>(&self.tuning)))
    }

    /// Changes the number of slots, or on an error nothing. More than two play the format `party`.
    pub fn set_players(&mut self, players: usize) -> Result<(), SetupError> {
        if !(2..=MAX_SLOTS).contains(&players) {
            return Err(SetupError::Players(self.game, players));
        }
        if players != self.players() {
            let mut changed = self.clone();
            if players > 2 {
                changed.choose("format", "party")?;
            }
            changed.set("players", players as i32)?;
            *self = changed;
        }
        Ok(())
    }

    /// The help that a slot gets.
    pub fn help(&self, slot: Slot) -> Help {
        let value = self.get(Help::OPTIONS[slot.index()].field);
        value.map_or(Help::Off, Help::from_tuning)
    }

    /// Gives a slot this help.
    pub fn set_help(&mut self, slot: Slot, help: Help) {
        // Only a peer's strange tuning could refuse it, and the match can do without.
        let _ = self.set(Help::OPTIONS[slot.index()].field, help as i32);
    }

    /// The match before its first frame.
    pub fn start(&self) -> Simulation {
        with_game!(self.game, G => Simulation::with_rules::<G>(self.rules, typed::<G>(&self.tuning), self.seed))
    }

    fn position(&self, field: &str) -> Result<usize, SetupError> {
        let mut fields = self.game.all_tuning_fields().iter();
        fields
            .position(|known| known.name == field)
            .ok_or_else(|| SetupError::UnknownOption(self.game, field.to_owned()))
    }
}

fn check_tuning(game: GameId, limits: &[TuningField], tuning: &[i32]) -> Result<(), SetupError> {
    for (field, &value) in limits.iter().zip(tuning) {
        if !field.allows(value) {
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
    fn each_game_seats_two_to_four_and_no_more() {
        for &game in GameId::ALL {
            let mut setup = Setup::new(game, 3);
            for players in (2..=MAX_SLOTS).rev() {
                setup.set_players(players).unwrap();
                let again = rebuilt(&setup, setup.rules_version(), setup.tuning().to_vec());
                assert_eq!(again.unwrap().start().slot_scores().len(), players);
            }
            for players in [0, 1, MAX_SLOTS + 1] {
                assert_eq!(
                    setup.set_players(players),
                    Err(SetupError::Players(game, players))
                );
            }
        }
    }

    #[test]
    fn a_change_that_is_taken_back_leaves_the_first_rules() {
        for &game in GameId::ALL {
            let mut setup = Setup::new(game, 3);
            setup.set_help(Slot::SECOND, Help::High);
            assert_eq!(setup.help(Slot::SECOND), Help::High);
            assert!(setup.rules_version() > 1);
            setup.set_help(Slot::SECOND, Help::Off);
            assert_eq!(setup, Setup::new(game, 3));
        }
    }

    #[test]
    fn a_refused_change_leaves_the_setup_as_it_was() {
        let mut setup = Setup::new(GameId::MoleHole, 3);
        let field = GameId::MoleHole.all_tuning_fields()[0];
        assert!(setup.set(field.name, field.max + 1).is_err());
        assert!(setup.choose("gravity", "low").is_err());
        assert_eq!(setup, Setup::new(GameId::MoleHole, 3));
    }
}
