//! Versions of a game's rules, which one implementation plays.
//!
//! A version only adds: its tuning fields come after the older ones, and so do its bytes of state.
//! A match stores and hashes no more than its own version has, so its replay and its checksums stay
//! as they were. The code never sees a version's number. It reads tuning fields, such as `format`,
//! whose defaults play as the older versions did.

use super::{Game, Tuning, TuningField};

/// One version of a game's rules: how much of the tuning and of the state it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// Its number in files and on the wire.
    pub version: u16,
    /// The first of the tuning's fields, with the limits that they have in this version.
    pub fields: &'static [TuningField],
    /// How many of the state's bytes it has, from the first.
    pub state_bytes: usize,
}

impl Rules {
    /// The newest version, which has all of the tuning `T` and the state `S`.
    pub const fn newest<T: Tuning, S>(version: u16) -> Self {
        Self {
            version,
            fields: T::FIELDS,
            state_bytes: size_of::<S>(),
        }
    }

    /// The oldest version of `G` that can hold `tuning`: the fields that it lacks are at
    /// their defaults, and the others within its limits.
    pub(super) fn oldest_for<G: Game>(tuning: &G::Tuning) -> Self {
        let values: &[i32] = bytemuck::cast_slice(std::slice::from_ref(tuning));
        let mut fields = G::Tuning::FIELDS.iter().zip(values);
        let last_changed = fields.rposition(|(field, &value)| value != field.default);
        let holds = |rules: &&Self| {
            last_changed.is_none_or(|last| last < rules.fields.len())
                && (rules.fields.iter().zip(values)).all(|(field, &value)| field.allows(value))
        };
        let (newest, older) = G::RULES.split_last().expect("a game has rules");
        *older.iter().find(holds).unwrap_or(newest)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::{GameId, Setup, with_game};

    #[test]
    fn each_version_only_adds_and_the_newest_has_everything() {
        for &game in GameId::ALL {
            let all = game.rules();
            let newest = all.len() as u16;
            let whole = with_game!(game, G => Rules::newest::<<G as Game>::Tuning, <G as Game>::State>(newest));
            assert_eq!(all.last(), Some(&whole), "{game}");
            for (older, newer) in all.iter().zip(&all[1..]) {
                assert_eq!(older.version + 1, newer.version, "{game}");
                assert!(older.fields.len() < newer.fields.len(), "{game}");
                assert!(older.state_bytes <= newer.state_bytes, "{game}");
            }
        }
    }

    #[test]
    fn every_version_is_taken_with_its_own_length_and_hashes_its_own_bytes() {
        for &game in GameId::ALL {
            for rules in game.rules() {
                let tuning = Vec::from_iter(rules.fields.iter().map(|field| field.default));
                let made = |tuning| Setup::from_parts(game.name(), rules.version, tuning, 1);
                let setup = made(tuning.clone()).unwrap();
                assert_eq!(
                    (setup.rules_version(), setup.tuning()),
                    (rules.version, &*tuning)
                );
                assert_eq!(setup.start().bytes().len(), rules.state_bytes);
                assert!(made([&tuning[..], &[0]].concat()).is_err());
                let first = |value| made([&[value], &tuning[1..]].concat());
                assert!(first(rules.fields[0].max).is_ok());
                assert!(first(rules.fields[0].max + 1).is_err());
            }
        }
    }
}
