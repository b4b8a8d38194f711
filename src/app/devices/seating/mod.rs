//! Which device each person at this machine holds, and so whose each press is.

mod replacing;
mod routing;
#[cfg(test)]
mod tests;

pub use routing::Desk;
pub(super) use routing::is_on_the_right;

use super::{DeviceId, DeviceKind, Holding};
use crate::session::{Device, Party, PersonId};
use crate::sim::Slot;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Sitter {
    id: PersonId,
    holding: Holding,
    /// Whether the party has a place for them.
    is_present: bool,
    /// The slot that their device plays: their own, or while they rest, a borrower's.
    slot: Option<Slot>,
    /// A phone that was away when another device stood in for it.
    former: Option<DeviceId>,
}

/// The people at this machine. Bots are the session's.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Seating(Vec<Sitter>);

impl Seating {
    /// People in the first slots, with their slots' numbers as ids.
    #[cfg(test)]
    pub fn of_sources(sources: &[DeviceId]) -> Self {
        let sitters = Slot::ALL
            .into_iter()
            .zip(sources)
            .map(|(slot, &source)| Sitter {
                id: PersonId(slot.index() as u32),
                holding: Holding::Device(source),
                is_present: true,
                slot: Some(slot),
                former: None,
            });
        Self(sitters.collect())
    }

    /// Hands someone a device.
    pub fn give(&mut self, id: PersonId, holding: Holding) {
        match self.0.iter_mut().find(|sitter| sitter.id == id) {
            Some(sitter) => (sitter.holding, sitter.former) = (holding, None),
            None => self.0.push(Sitter {
                id,
                holding,
                is_present: false,
                slot: None,
                former: None,
            }),
        }
    }

    /// Takes up the party's slots. Someone new gets a device of the sort that the party names, and
    /// someone who takes turns gets that of a person who rests (N2).
    pub fn assign_slots(&mut self, party: &Party) {
        (self.0.iter_mut()).for_each(|it| (it.is_present, it.slot) = (false, None));
        let here = || party.present().into_iter().filter(|player| player.is_here);
        for player in here() {
            let (id, Some(usual)) = (player.person.id, Holding::of(player.person.device)) else {
                continue;
            };
            if self.0.iter().all(|sitter| sitter.id != id) {
                self.give(id, usual);
            }
            for sitter in self.0.iter_mut().filter(|sitter| sitter.id == id) {
                (sitter.is_present, sitter.slot) = (true, party.slot_of(player));
            }
        }
        let borrowers = here().filter(|player| player.person.device == Device::Shared);
        for slot in borrowers.filter_map(|player| party.slot_of(player)) {
            let resting = self
                .0
                .iter_mut()
                .filter(|it| it.is_present && it.slot.is_none());
            // One that works, and a phone last, since it is someone's own.
            let lender = resting.min_by_key(|it| {
                let is_missing = !matches!(it.holding, Holding::Device(_));
                (is_missing, it.holding.kind() == DeviceKind::Phone)
            });
            lender.into_iter().for_each(|it| it.slot = Some(slot));
        }
    }

    fn present(&self) -> impl Iterator<Item = &Sitter> {
        self.0.iter().filter(|sitter| sitter.is_present)
    }

    /// The people in the party who have a device of their own.
    pub fn owners(&self) -> impl Iterator<Item = PersonId> {
        self.present().map(|sitter| sitter.id)
    }

    /// Someone's own device, whoever plays with it next.
    pub fn holding_of(&self, id: PersonId) -> Option<Holding> {
        (self.present().find(|it| it.id == id)).map(|sitter| sitter.holding)
    }

    /// Whose own a device is.
    pub fn owner_of(&self, source: DeviceId) -> Option<PersonId> {
        (self.present().find(|it| it.holding.takes(source))).map(|sitter| sitter.id)
    }

    /// Whose device plays a slot.
    pub fn owner_at(&self, slot: Slot) -> Option<PersonId> {
        (self.present().find(|it| it.slot == Some(slot))).map(|sitter| sitter.id)
    }

    /// An id for whoever joins with `holding`, or for a bot. A device that asks again before the
    /// host has answered gets the same one.
    pub fn free_id(&self, party: &Party, holding: Option<Holding>) -> PersonId {
        // Nobody comes into the tickets of someone who has left a night, but by their name.
        let entrants = || party.night.iter().flat_map(|night| &night.entrants);
        let is_in_party = |id| party.here(id).is_some() || entrants().any(|it| it.person.id == id);
        let is_free = |&id: &PersonId| {
            let sitter = self.0.iter().find(|sitter| sitter.id == id);
            !is_in_party(id) && sitter.is_none_or(|sitter| Some(sitter.holding) == holding)
        };
        (0..).map(PersonId).find(is_free).expect("few are taken")
    }

    /// The people who have a slot.
    pub fn seated(&self) -> impl Iterator<Item = (Slot, Holding)> {
        let sitters = self.0.iter();
        sitters.filter_map(|sitter| Some((sitter.slot?, sitter.holding)))
    }

    /// What the person in a slot holds, if they are here.
    pub fn holding_at(&self, slot: Slot) -> Option<Holding> {
        let mut seated = self.seated();
        seated.find_map(|(own, holding)| (own == slot).then_some(holding))
    }

    /// Whether this is the machine's own player, who was the first to sit down.
    pub fn is_first(&self, id: PersonId) -> bool {
        self.0.first().is_some_and(|sitter| sitter.id == id)
    }

    /// The slot of the only person here, if there is just one.
    pub fn lone_person(&self) -> Option<Slot> {
        let mut seated = self.seated();
        let (slot, _) = seated.next()?;
        seated.next().is_none().then_some(slot)
    }
}
