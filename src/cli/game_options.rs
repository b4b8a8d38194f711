//! `--option NAME=VALUE`, for one game or several.

use super::wrong_usage;
use crate::sim::{GameId, Setup, SetupError, TuningField};

#[derive(clap::Args)]
pub struct GameOptions {
    /// One of a game's options, such as format=party, or a tuning value; may be repeated
    #[arg(long = "option", value_name = "NAME=VALUE", value_parser = name_and_value)]
    options: Vec<(String, String)>,
}

fn name_and_value(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text.split_once('=').ok_or("expected NAME=VALUE")?;
    Ok((name.trim().replace('-', "_"), value.trim().to_owned()))
}

impl GameOptions {
    /// Gives `setups` their number of players and these options, or exits as for wrong usage. Gives
    /// the fields that the options set in each.
    pub fn apply(&self, setups: &mut [Setup], players: usize) -> Vec<Vec<String>> {
        let games = Vec::from_iter(setups.iter().map(Setup::game));
        let apply = |setup: &mut Setup| -> Result<_, SetupError> {
            // First, so that an option that contradicts the number of players is refused.
            setup.set_players(players)?;
            let mut fields = Vec::new();
            for (name, value) in &self.options {
                if owners(&games, name, value).contains(&setup.game()) {
                    match value.parse() {
                        Ok(number) => setup.set(name, number)?,
                        Err(_) => setup.choose(name, value)?,
                    }
                    fields.push(name.clone());
                }
            }
            Ok(fields)
        };
        let fields: Result<Vec<_>, _> = setups.iter_mut().map(apply).collect();
        let fields = fields.unwrap_or_else(|error| wrong_usage(why_refused(&games, &error)));
        for (setup, fields) in setups.iter().zip(&fields) {
            if setup.players() != players {
                wrong_usage("the number of players is set by --p3 and --p4, or by --players");
            }
            if let Some(name) = fields.iter().find(|name| !setup.reads(name)) {
                wrong_usage(why_unread(setup, name));
            }
        }
        fields
    }

    /// The first of these options that is one of `names`.
    pub fn first_of(&self, names: &[&str]) -> Option<&str> {
        let mut given = self.options.iter().map(|(name, _)| name.as_str());
        given.find(|name| names.contains(name))
    }

    /// The same options, to repeat them on a command line.
    pub fn words(&self) -> String {
        let word = |(name, value): &(String, String)| format!(" --option {name}={value}");
        self.options.iter().map(word).collect()
    }
}

/// A choice is for every game that offers it. Anything else is for the first game that has the field,
/// and the first version's fields come first, so that a later one never takes a name over.
fn owners(games: &[GameId], name: &str, value: &str) -> Vec<GameId> {
    let offers = |game: &GameId| {
        let mut options = game.options().iter();
        options.any(|it| it.field == name && it.choices.contains(&value))
    };
    let offering = Vec::from_iter(games.iter().copied().filter(offers));
    if !offering.is_empty() {
        return offering;
    }
    let first = |fields: fn(GameId) -> &'static [TuningField]| {
        (games.iter()).find(|&&game| fields(game).iter().any(|it| it.name == name))
    };
    let owner = first(GameId::tuning_fields).or(first(GameId::all_tuning_fields));
    owner.or(games.first()).into_iter().copied().collect()
}

/// One game's error would list only its own choices, where each game's will do.
fn why_refused(games: &[GameId], error: &SetupError) -> String {
    let SetupError::UnknownChoice { option, .. } = error else {
        return error.to_string();
    };
    let mut reason = error.to_string();
    for game in games {
        let mut options = game.options().iter();
        let other = options.find(|it| it.field == option.field && it.choices != option.choices);
        if let Some(other) = other {
            reason += &format!("; or for {game}, {}", other.choices.join(", "));
        }
    }
    reason
}

fn why_unread(setup: &Setup, name: &str) -> String {
    let (mut party, game, players) = (setup.clone(), setup.game(), setup.players());
    if party.choose("format", "party").is_ok() && party.reads(name) {
        return format!("{name} is an option of --option format=party");
    }
    format!("{name} does nothing in this format of {game} with {players} players")
}
