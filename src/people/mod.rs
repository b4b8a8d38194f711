//! The people whom this machine remembers, and their records.
//!
//! A person is known by their name, so one who types it on a phone is the same as one who is
//! picked on the screen. Every change is a method of [`People`], which `file` applies to the file
//! as it is at that moment.

mod feats;
mod file;
mod records;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::session::{Hat, Looks, Person, is_same_name};
use crate::sim::Help;
pub use feats::Feat;
pub use file::{PeopleError, PeopleFile};
pub use records::{PlayedMatch, Records};

/// Someone who has played here.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Regular {
    /// Never empty, and nobody else's in any case of letters.
    pub name: String,
    /// Their colour, hat and hunter.
    pub looks: Looks,
    /// Their helping hand.
    pub help: Help,
    /// What they have done.
    pub records: Records,
}

impl Regular {
    /// `person`, as this one.
    pub fn embody(&self, person: Person) -> Person {
        Person {
            name: self.name.clone(),
            looks: self.looks,
            help: self.help,
            ..person
        }
    }

    /// The hats that they may wear.
    pub fn hats(&self) -> Vec<Hat> {
        Vec::from_iter(self.records.feats().map(Feat::hat))
    }
}

/// All of them, in the order in which they first came.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct People(Vec<Regular>);

impl People {
    /// Everyone.
    pub fn all(&self) -> &[Regular] {
        &self.0
    }

    /// Whoever has this name.
    pub fn named(&self, name: &str) -> Option<&Regular> {
        self.0.iter().find(|it| is_same_name(&it.name, name))
    }

    /// `person` with what is remembered of them, unless they are a bot or a stranger.
    pub fn recognise(&self, person: Person) -> Person {
        match self
            .named(&person.name)
            .filter(|_| person.level().is_none())
        {
            Some(regular) => regular.embody(person),
            None => person,
        }
    }

    /// Keeps a person's favourites and helping hand.
    pub fn remember(&mut self, person: &Person) {
        if let Some(regular) = self.entry(person) {
            (regular.looks, regular.help) = (person.looks, person.help);
        }
    }

    /// Gives someone another name, in everyone's head-to-heads too, unless it is empty or taken.
    pub fn rename(&mut self, from: &str, to: &str) {
        if to.is_empty() || (self.named(to).is_some() && !is_same_name(from, to)) {
            return;
        }
        for regular in &mut self.0 {
            if is_same_name(&regular.name, from) {
                to.clone_into(&mut regular.name);
            }
            regular.records.rename_rival(from, to);
        }
    }

    /// Deletes someone, and their head-to-heads with everyone.
    pub fn forget(&mut self, name: &str) {
        self.0.retain(|it| !is_same_name(&it.name, name));
        for regular in &mut self.0 {
            (regular.records.rivals).retain(|it| !is_same_name(&it.name, name));
        }
    }

    /// A person's entry, which is made if need be. Bots and the nameless have none.
    fn entry(&mut self, person: &Person) -> Option<&mut Regular> {
        if !person.is_named_person() {
            return None;
        }
        if self.named(&person.name).is_none() {
            self.0.push(Regular {
                name: person.name.clone(),
                looks: person.looks,
                help: person.help,
                records: Records::default(),
            });
        }
        self.0.iter_mut().find(|it| person.is_called(&it.name))
    }
}
