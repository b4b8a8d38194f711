//! Who plays which unit, and with what help (T30, T36): the part of the position that came with the
//! second version of the rules.

use bytemuck::{Pod, Zeroable};
use serde::Serialize;

use super::event::byte;
use super::{Board, Map, Side, Tuning, Unit, Zone};
use crate::sim::{Help, MAX_SLOTS, Setup, SetupError, Slot, listed};

/// The units of a side, which is also the most people that it can have.
const TEAM: usize = 3;

listed! {
    /// What the helping hand gives the Trapper.
    pub enum Perk {
        /// He goes further.
        Stride = "stride",
        /// He strikes harder.
        Might = "might",
    }
}

listed! {
    /// How four people split into sides: the option `teams`.
    enum Teams {
        ThreeOne,
        TwoTwo,
        Crossed,
    }
}

/// The people, and what the setup made of the board for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub(super) struct Party {
    pub map: u8,
    /// Whether the format is `party`, in which a unit that leaves play goes on as a spirit.
    pub is_party: u8,
    /// The round that the ferry is placed for.
    pub ferry_round: u8,
    /// Whether the Trapper has been spooked in this round.
    pub spooked: u8,
    /// For each side, its people's slots plus one, and then zeroes.
    people: [[u8; TEAM]; Side::COUNT],
    help: [u8; MAX_SLOTS],
    pub clovers: [u8; MAX_SLOTS],
    pub full_points: [u8; 3],
    pub full_health: [u8; Unit::COUNT],
}

impl Party {
    pub fn new(tuning: &Tuning, map: Map) -> Self {
        let mut party = Self {
            map: map as u8,
            is_party: tuning.is_party().into(),
            ferry_round: 1,
            full_points: tuning.full_points(map).map(byte),
            ..Self::zeroed()
        };
        for side in Side::ALL {
            let people = tuning.slots_of(side);
            for (place, slot) in party.people[side as usize].iter_mut().zip(people) {
                *place = slot.index() as u8 + 1;
                party.help[slot.index()] = tuning.help(slot) as u8;
                let clovers = (tuning.help(slot) as i32 + 1) / 2 * tuning.help_clovers;
                party.clovers[slot.index()] = byte(tuning.share_of(clovers, side));
            }
        }
        party.full_health = Unit::ALL.map(|unit| {
            // Two rounds show everybody who ever plays it.
            let [odd, even] = [1, 2].map(|round| tuning.help(party.owner(unit, round)));
            byte(tuning.full_health(unit, odd.max(even)))
        });
        party
    }

    /// How many people a side has.
    fn count(&self, side: Side) -> usize {
        let others = &self.people[side as usize][1..];
        1 + others.iter().take_while(|&&slot| slot > 0).count()
    }

    /// A side's people, going round and round.
    fn person(&self, side: Side, place: usize) -> Slot {
        let stored = self.people[side as usize][place % self.count(side)];
        Slot::ALL[usize::from(stored.saturating_sub(1)) % MAX_SLOTS]
    }

    /// Who takes a side's turn, counted from 0 in each round.
    fn in_rotation(&self, side: Side, round: i32, turn: usize) -> Slot {
        self.person(side, (round.max(1) as usize - 1) * TEAM + turn)
    }

    /// A unit that is left over goes to whoever opens the round, and so has two of its turns.
    fn owner(&self, unit: Unit, round: i32) -> Slot {
        let (side, dealt) = (unit.row().side, unit.row().dealt);
        if dealt < self.count(side) {
            self.person(side, dealt)
        } else {
            self.in_rotation(side, round, 0)
        }
    }
}

impl Board {
    /// A side's people, in the order of their slots.
    pub fn people(&self, side: Side) -> impl Iterator<Item = Slot> + use<> {
        let party = self.party;
        (0..party.count(side)).map(move |place| party.person(side, place))
    }

    /// Every slot of the match.
    pub fn slots(&self) -> impl Iterator<Item = Slot> + use<> {
        Slot::up_to(Side::ALL.map(|side| self.party.count(side)).iter().sum())
    }

    /// The side that `slot` plays for.
    pub fn side_of(&self, slot: Slot) -> Side {
        Side::ALL[usize::from(self.people(Side::Horrors).any(|horror| horror == slot))]
    }

    /// Who plays `unit` in this round.
    pub fn owner(&self, unit: Unit) -> Slot {
        self.party.owner(unit, self.round())
    }

    /// Whether `unit` changes hands with each round.
    pub fn is_shared(&self, unit: Unit) -> bool {
        self.party.owner(unit, 1) != self.party.owner(unit, 2)
    }

    /// Whose turn it is.
    pub fn mover(&self) -> Slot {
        let side = self.side();
        if self.party.count(side) == 1 {
            return self.party.person(side, 0);
        }
        let played = TEAM - self.ready(side).count();
        let due = self.party.in_rotation(side, self.round(), played);
        // Only in a damaged state has that person nobody left to play.
        let owners = || self.ready(side).map(|unit| self.owner(unit));
        (owners().find(|&owner| owner == due))
            .or_else(|| owners().next())
            .unwrap_or(due)
    }

    /// The units that may take this turn.
    pub fn movable(&self) -> impl Iterator<Item = Unit> {
        let mover = self.mover();
        self.ready(self.side())
            .filter(move |&unit| self.owner(unit) == mover)
    }

    /// The help that `slot` gets.
    pub fn help(&self, slot: Slot) -> Help {
        Help::from_tuning(self.party.help[slot.index()].into())
    }

    /// The second tries that `slot` has left.
    pub fn clovers(&self, slot: Slot) -> i32 {
        self.party.clovers[slot.index()].into()
    }

    /// Whether the help of whoever plays `unit` in this round gives it `perk`.
    pub fn has_perk(&self, unit: Unit, perk: Perk) -> bool {
        let least = match perk {
            Perk::Stride => Help::Mid,
            Perk::Might => Help::High,
        };
        unit == Unit::Trapper && self.help(self.owner(unit)) >= least
    }

    /// The health that `unit` starts with, and can be healed to.
    pub fn full_health(&self, unit: Unit) -> i32 {
        self.party.full_health[unit as usize].into()
    }

    /// The points that a zone's generator needs in all, or 0 if it has none.
    pub fn full_points(&self, zone: Zone) -> i32 {
        let index = self.map().generator(zone);
        index.map_or(0, |index| self.party.full_points[index].into())
    }
}

impl Tuning {
    /// The side that `slot` plays for.
    pub fn side_of(&self, slot: Slot) -> Side {
        let slot = slot.index() as i32;
        // How many places before the horrors' leader this slot is.
        let before = (self.horrors - 1 - slot).rem_euclid(self.players);
        let is_horror = match (self.players, self.teams()) {
            (2, _) => slot != self.survivors,
            (_, Teams::ThreeOne) => before == 0,
            (_, Teams::TwoTwo) => before < 2,
            (_, Teams::Crossed) => before % 2 == 0,
        };
        Side::ALL[usize::from(is_horror)]
    }

    /// How many people play for `side`.
    pub fn people(&self, side: Side) -> usize {
        self.slots_of(side).count()
    }

    /// Each one's share of a gift of the helping hand, which a side's helped people split.
    pub(super) fn share_of(&self, gift: i32, side: Side) -> i32 {
        let helped = self.slots_of(side).filter(|&it| self.help(it) > Help::Off);
        let helped = helped.count().max(1) as i32;
        (gift + helped - 1) / helped
    }

    fn slots_of(&self, side: Side) -> impl Iterator<Item = Slot> {
        Slot::up_to(self.players as usize).filter(move |&slot| self.side_of(slot) == side)
    }

    fn teams(&self) -> Teams {
        match self.players {
            4 => Teams::from_index(self.teams as u8),
            _ => Teams::ThreeOne,
        }
    }
}

/// Four go through all six ways to make two pairs, and fewer take turns to be the lone horror.
pub(super) fn deal_sides(setup: &mut Setup, turn: u32) -> Result<(), SetupError> {
    use Teams::{Crossed, TwoTwo};
    const PAIRINGS: [(Teams, i32); 6] = [
        (TwoTwo, 0),
        (TwoTwo, 1),
        (Crossed, 0),
        (TwoTwo, 2),
        (TwoTwo, 3),
        (Crossed, 1),
    ];
    match setup.players() as u32 {
        2 => setup.set("survivors", (turn % 2) as i32),
        3 => setup.set("horrors", (turn % 3) as i32),
        _ => {
            let (teams, horrors) = PAIRINGS[turn as usize % PAIRINGS.len()];
            setup.set("teams", teams as i32)?;
            setup.set("horrors", horrors)
        }
    }
}

/// The rematch: equal sides change places, and a lone horror hands over to the next slot.
pub fn swap_sides(setup: &Setup) -> Option<Setup> {
    let (field, places) = match setup.players() {
        2 => ("survivors", 1),
        4 if setup.get("teams")? == Teams::TwoTwo as i32 => ("horrors", 2),
        _ => ("horrors", 1),
    };
    let mut swapped = setup.clone();
    let value = (setup.get(field)? + places) % setup.players() as i32;
    swapped.set(field, value).ok()?;
    Some(swapped)
}
