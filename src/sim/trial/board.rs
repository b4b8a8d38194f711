//! All that stands on the table, and what can be read from it.
//!
//! Fields are plain bytes, and every reader takes any value: a damaged state is reported as a
//! desync, never as a panic.

use bytemuck::{Pod, Zeroable};
use serde::Serialize;

use super::party::Party;
use super::tables::Skill;
use super::{Card, Effect, Event, Hex, LOADOUTS, Map, Path, Side, Tool, Tuning, Unit, Zone};

/// Room for the most traps that the tuning allows.
const MAX_TRAPS: usize = 4;

/// One unit's condition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Piece {
    pub(super) health: u8,
    pub(super) zone: u8,
    pub(super) stance: u8,
    pub(super) item: u8,
    pub(super) charges: u8,
    pub(super) acted: u8,
    /// A [`Deed`], for a unit that alternates.
    pub(super) last_deed: u8,
    /// What is left of each [`Effect`].
    pub(super) effects: [u8; Effect::COUNT],
}

/// The two things between which a unit may have to alternate.
#[derive(Clone, Copy)]
pub(super) enum Deed {
    Skill = 1,
    Tool = 2,
}

impl Piece {
    /// Its health; for the Totem, the points left to cleanse.
    pub fn health(&self) -> i32 {
        self.health.into()
    }

    /// Whether it has been neither caught nor cleansed.
    pub fn in_play(&self) -> bool {
        self.health > 0
    }

    /// Where it stands. The Entity is nowhere, whatever this says.
    pub fn zone(&self) -> Zone {
        Zone::new(self.zone)
    }

    /// The card that it played last.
    pub fn stance(&self) -> Option<Card> {
        Card::stored(self.stance)
    }

    /// What it carries.
    pub fn item(&self) -> Option<Tool> {
        Tool::stored(self.item)
    }

    /// The uses left in its item, if that counts them.
    pub fn charges(&self) -> i32 {
        self.charges.into()
    }

    /// For a unit that alternates, whether its skill may come next.
    pub fn may_use_skill(&self) -> bool {
        self.last_deed != Deed::Skill as u8
    }

    /// For a unit that alternates, whether its tool may come next.
    pub fn may_use_tool(&self) -> bool {
        self.last_deed != Deed::Tool as u8
    }

    /// The rounds, or its own turns, for which an effect still lasts.
    pub fn left(&self, effect: Effect) -> i32 {
        self.effects[effect as usize].into()
    }

    /// The effects that it is under.
    pub fn effects(&self) -> impl Iterator<Item = Effect> {
        Effect::ALL
            .into_iter()
            .filter(|&effect| self.left(effect) > 0)
    }
}

/// The part of the position that every version of the rules has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub(super) struct Table {
    pub(super) pieces: [Piece; Unit::COUNT],
    pub(super) generators: [u8; 3],
    /// The rounds for which each path is still blocked.
    pub(super) blocks: [u8; Path::COUNT],
    /// Each trap's zone plus one, oldest first, and then zeroes.
    pub(super) traps: [u8; MAX_TRAPS],
    pub(super) hex: u8,
    pub(super) next_hex: u8,
    pub(super) round: u8,
    pub(super) side: u8,
}

/// The position: all that the rules know but the dice and the clock. Only events change it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub(super) table: Table,
    pub(super) party: Party,
}

impl Board {
    /// The board before the items are shared out, or a party's in its first round.
    pub fn new(tuning: &Tuning, map: Map) -> Self {
        let party = Party::new(tuning, map);
        let piece = |unit: Unit| Piece {
            health: party.full_health[unit as usize],
            zone: unit.row().start.map_or(0, |start| start(map).index() as u8),
            item: unit.row().item.map_or(0, Tool::byte),
            ..Piece::zeroed()
        };
        let table = Table {
            pieces: Unit::ALL.map(piece),
            generators: party.full_points,
            hex: Hex::Ruin.byte(),
            next_hex: Hex::Ruin.byte(),
            side: Side::Survivors.byte(),
            ..Table::zeroed()
        };
        let mut board = Self { table, party };
        if tuning.is_party() {
            board.apply(tuning, Event::Shared(LOADOUTS[0]));
            board.apply(tuning, Event::RoundBegan(1));
        }
        board
    }

    /// The map.
    pub fn map(&self) -> Map {
        Map::from_index(self.party.map)
    }

    /// The crossing that the ferry serves, if the map has one.
    pub fn ferry(&self) -> Option<Path> {
        self.map().ferry(self.party.ferry_round.into())
    }

    /// The round, from 1. It is 0 while the items are shared out.
    pub fn round(&self) -> i32 {
        self.table.round.into()
    }

    /// Whose turn it is.
    pub fn side(&self) -> Side {
        Side::stored(self.table.side).unwrap_or(Side::Survivors)
    }

    /// A side's units that are still in play.
    pub fn standing(&self, side: Side) -> impl Iterator<Item = Unit> {
        side.units().filter(|&unit| self[unit].in_play())
    }

    /// Whether `unit` has left play and goes on as a ghost or a wisp (T33).
    pub fn is_spirit(&self, unit: Unit) -> bool {
        !self[unit].in_play() && self.party.is_party != 0
    }

    /// Whether `unit` plays a card and moves along paths.
    pub fn walks(&self, unit: Unit) -> bool {
        unit.row().walks && self[unit].in_play()
    }

    /// What `unit` does without a tool.
    pub(super) fn skill(&self, unit: Unit) -> Skill {
        if self[unit].in_play() {
            unit.row().skill
        } else {
            unit.row().spirit
        }
    }

    /// Whether `unit` has yet to act in this round.
    pub fn is_ready(&self, unit: Unit) -> bool {
        self[unit].acted == 0 && (self[unit].in_play() || self.is_spirit(unit))
    }

    /// A side's units that have yet to act in this round.
    pub fn ready(&self, side: Side) -> impl Iterator<Item = Unit> {
        side.units().filter(|&unit| self.is_ready(unit))
    }

    /// The survivors in a zone.
    pub fn survivors_at(&self, zone: Zone) -> impl Iterator<Item = Unit> {
        self.standing(Side::Survivors)
            .filter(move |&unit| self[unit].zone() == zone)
    }

    /// The repair points left in a zone: 0 if its generator is finished, or it has none.
    pub fn points(&self, zone: Zone) -> i32 {
        self.map()
            .generator(zone)
            .map_or(0, |index| self.table.generators[index].into())
    }

    /// The rounds for which a path is still closed to survivors.
    pub fn blocked(&self, path: Path) -> i32 {
        self.table.blocks[path.index()].into()
    }

    /// The zones that hold a trap, oldest first.
    pub fn traps(&self) -> impl Iterator<Item = Zone> {
        self.table
            .traps
            .iter()
            .filter_map(|trap| trap.checked_sub(1))
            .map(Zone::new)
    }

    /// Whether a zone holds a trap.
    pub fn is_trapped(&self, zone: Zone) -> bool {
        self.table.traps.contains(&(zone.index() as u8 + 1))
    }

    /// This round's hex, until the Totem is cleansed.
    pub fn hex(&self) -> Option<Hex> {
        Hex::stored(self.table.hex)
    }

    /// Next round's hex, as things stand.
    pub fn next_hex(&self) -> Option<Hex> {
        Hex::stored(self.table.next_hex)
    }

    /// Generators finished, or survivors sacrificed.
    pub fn score(&self, side: Side) -> i32 {
        let count = match side {
            Side::Survivors => self
                .table
                .generators
                .iter()
                .filter(|&&points| points == 0)
                .count(),
            Side::Horrors => side
                .rival()
                .units()
                .filter(|&unit| !self[unit].in_play())
                .count(),
        };
        count as i32
    }

    /// The side that has won, if one has (T2, T3).
    pub fn winner(&self) -> Option<Side> {
        if self.table.generators == [0; 3] {
            Some(Side::Survivors)
        } else {
            self.standing(Side::Survivors)
                .next()
                .is_none()
                .then_some(Side::Horrors)
        }
    }
}

impl std::ops::Index<Unit> for Board {
    type Output = Piece;

    fn index(&self, unit: Unit) -> &Piece {
        &self.table.pieces[unit as usize]
    }
}
