//! Names the fields in which two states differ.

use std::fmt;

use serde_json::Value;

use crate::sim::{Input, Simulation};

/// One field that has two values.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Difference {
    /// The way to the field, such as `players[1].score`.
    pub path: String,
    /// Its value in the first state and in the second.
    pub values: [String; 2],
}

impl Difference {
    /// The difference of two values, if they do differ.
    pub(crate) fn between<T>(path: impl fmt::Display, [left, right]: [T; 2]) -> Option<Self>
    where
        T: PartialEq + fmt::Display,
    {
        (left != right).then(|| Self {
            path: path.to_string(),
            values: [left.to_string(), right.to_string()],
        })
    }

    /// The slots whose inputs differ between two accounts of one frame.
    pub(crate) fn of_inputs(accounts: [&[Input]; 2]) -> Vec<Self> {
        Vec::from_iter(
            (0..accounts[0].len().min(accounts[1].len())).filter_map(|slot| {
                let values = accounts.map(|inputs| format!("{:#010x}", inputs[slot].0));
                Self::between(format_args!("inputs[{slot}]"), values)
            }),
        )
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [left, right] = &self.values;
        write!(formatter, "{}: {left} against {right}", self.path)
    }
}

/// The fields that differ between two states of the game that `game` is playing.
///
/// It is empty only if the bytes are equal. States that can't be named, such as one of another
/// size, are compared by their sizes or bytes.
pub fn differences(game: &Simulation, left: &[u8], right: &[u8]) -> Vec<Difference> {
    let mut found = Vec::new();
    if let (Some(left), Some(right)) = (game.describe(left), game.describe(right)) {
        walk("", [&left, &right], &mut found);
    }
    found.extend(Difference::between("(size)", [left.len(), right.len()]));
    if found.is_empty() {
        let pairs = left.iter().zip(right).enumerate();
        found.extend(pairs.filter_map(|(at, (left, right))| {
            Difference::between(format_args!("(byte {at})"), [left, right])
        }));
    }
    found
}

fn walk(path: &str, values: [&Value; 2], found: &mut Vec<Difference>) {
    match values {
        [left, right] if left == right => {}
        [Value::Object(left), Value::Object(right)] if left.keys().eq(right.keys()) => {
            let dot = if path.is_empty() { "" } else { "." };
            for ((key, left), right) in left.iter().zip(right.values()) {
                walk(&format!("{path}{dot}{key}"), [left, right], found);
            }
        }
        [Value::Array(left), Value::Array(right)] if left.len() == right.len() => {
            for (index, (left, right)) in left.iter().zip(right).enumerate() {
                walk(&format!("{path}[{index}]"), [left, right], found);
            }
        }
        _ => found.extend(Difference::between(path, values)),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::sim::{GameId, Setup};

    #[test]
    fn a_path_leads_through_structs_and_arrays() {
        let left = json!({"clock": 5, "players": [{"score": 1}, {"score": 2}]});
        let right = json!({"clock": 5, "players": [{"score": 1}, {"score": -3}]});
        let mut found = Vec::new();
        walk("", [&left, &right], &mut found);
        let found: Vec<_> = found.iter().map(ToString::to_string).collect();
        assert_eq!(found, ["players[1].score: 2 against -3"]);
    }

    #[test]
    fn states_that_are_not_the_games_still_differ() {
        let game = Setup::new(GameId::MoleHole, 1).start();
        assert_eq!(differences(&game, game.bytes(), game.bytes()), []);
        assert_eq!(differences(&game, game.bytes(), &[1])[0].path, "(size)");
        assert_eq!(differences(&game, &[1, 2], &[1, 3])[0].path, "(byte 1)");
    }
}
