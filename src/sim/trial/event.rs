//! What can happen, and what each happening does to the board.
//!
//! The rules change the board only through [`Board::apply`], so a view that applies the same
//! events one at a time passes through every position in between and ends on the same one.

use super::board::Deed;
use super::{Board, Card, Effect, Hex, Loadout, Path, Perk, Side, Tool, Tuning, Unit, Zone};
use crate::sim::listed;

listed! {
    /// How a skill check went (T10).
    pub enum Verdict {
        /// The generator explodes.
        Failed = "failed",
        /// Normal progress.
        Good = "good",
        /// Double progress.
        Great = "great",
    }
}

/// Why health or repair points changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// Somebody used this.
    Tool(Tool),
    /// This was processed at the end of a round.
    Effect(Effect),
    /// A trap.
    Trap,
    /// A failed skill check.
    Explosion,
    /// The collapse.
    Collapse,
    /// The hex.
    Ruin,
    /// The wisp.
    Wisp,
    /// A rest at the campfire.
    Campfire,
}

/// One thing that happened. Amounts are what really changed, after every limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The items were shared out.
    Shared(Loadout),
    /// This round began.
    RoundBegan(u8),
    /// This hex took over from the other.
    HexBegan(Hex),
    /// It is this side's turn.
    TurnOf(Side),
    /// This side's time ran out.
    TimedOut(Side),
    /// A unit began its turn, with a card if it walks.
    Began(Unit, Option<Card>),
    /// A unit entered a zone.
    Moved(Unit, Zone),
    /// A unit took no action.
    Waited(Unit),
    /// A unit rolled this face for a repair.
    SkillCheck(Unit, u8, Verdict),
    /// A generator lost this many points.
    Repaired(Zone, u8),
    /// A generator is finished.
    Finished(Zone),
    /// A generator regained this many points.
    Regained(Zone, u8, Cause),
    /// The first unit took an explosion in place of the second.
    Shielded(Unit, Unit),
    /// A unit took this many points off the Totem.
    Cleansed(Unit, u8),
    /// The Totem is cleansed, and its hex is over.
    TotemFell,
    /// The first unit used a tool on the second.
    Used(Unit, Tool, Unit),
    /// A unit rolled to evade.
    Evasion {
        /// The target of the attack.
        unit: Unit,
        /// What it rolled.
        face: u8,
        /// The least face that evades.
        needed: u8,
    },
    /// A unit lost this much health.
    Hurt(Unit, u8, Cause),
    /// A unit regained this much health.
    Healed(Unit, u8, Cause),
    /// A survivor was caught. In a party it goes on as a ghost.
    Sacrificed(Unit),
    /// An effect began or was renewed.
    Gained(Unit, Effect),
    /// An effect ended.
    Lost(Unit, Effect),
    /// A trap was set.
    TrapSet(Zone),
    /// The oldest trap made way for a new one.
    TrapLifted(Zone),
    /// A unit ran into a trap, which is spent.
    TrapSprung(Unit, Zone),
    /// A unit blocked a path.
    Blocked(Unit, Path),
    /// A path opened again.
    Unblocked(Path),
    /// Next round's hex was chosen.
    HexChosen(Hex),
    /// Every unit has acted in this round.
    RoundEnded(u8),
    /// The ground collapses, for this much damage each.
    Collapsed(u8),
    /// Every countdown in rounds went down by one.
    CountedDown,
    /// This side won.
    Won(Side),
    /// The ferry now serves this crossing.
    FerryMoved(Path),
    /// A spirit went straight to a zone.
    Floated(Unit, Zone),
    /// A ghost cheered a survivor.
    Cheered(Unit, Unit),
    /// A ghost spooked the Trapper, who then moves.
    Spooked(Unit),
    /// The wisp beckoned the Trapper, who then moves.
    Beckoned,
    /// A roll went against a unit, whose player spends a clover to have it rolled again.
    Retried {
        /// The helped unit.
        unit: Unit,
        /// The face that doesn't count.
        face: u8,
    },
    /// A perk made a difference.
    Helped(Unit, Perk),
}

impl Event {
    /// How long a screen takes to show this. The next turn's clock waits for as long, so that
    /// watching costs no thinking time.
    pub fn show_frames(self, tuning: &Tuning) -> u16 {
        let percent = if tuning.is_short() {
            tuning.short_show_percent as u16
        } else {
            100
        };
        (self.usual_frames() * percent).div_ceil(100)
    }

    fn usual_frames(self) -> u16 {
        match self {
            Self::TurnOf(_) | Self::CountedDown | Self::RoundEnded(_) => 0,
            Self::Lost(..) | Self::TrapLifted(_) | Self::Unblocked(_) => 10,
            Self::Began(..) | Self::Moved(..) | Self::Waited(_) | Self::Regained(..) => 22,
            Self::Gained(..) | Self::Healed(..) | Self::Hurt(..) | Self::Shielded(..) => 26,
            Self::Used(..) | Self::Repaired(..) | Self::Cleansed(..) | Self::Shared(_) => 32,
            Self::TrapSet(_) | Self::TrapSprung(..) | Self::Blocked(..) | Self::HexChosen(_) => 36,
            Self::RoundBegan(_) | Self::HexBegan(_) | Self::TimedOut(_) | Self::Collapsed(_) => 50,
            Self::Floated(..) | Self::Helped(..) => 26,
            Self::Cheered(..) | Self::Spooked(_) | Self::Beckoned | Self::FerryMoved(_) => 36,
            Self::SkillCheck(..) | Self::Evasion { .. } | Self::Retried { .. } => 66,
            Self::Finished(_) | Self::TotemFell | Self::Sacrificed(_) => 70,
            Self::Won(_) => 150,
        }
    }

    /// The face of the die, if this is a roll.
    pub fn face(self) -> Option<u8> {
        match self {
            Self::SkillCheck(_, face, _)
            | Self::Evasion { face, .. }
            | Self::Retried { face, .. } => Some(face),
            _ => None,
        }
    }
}

impl Board {
    /// Changes the board as `event` says.
    #[inline]
    pub fn apply(&mut self, tuning: &Tuning, event: Event) {
        let pieces = &mut self.table.pieces;
        match event {
            Event::Shared(loadout) => {
                for (piece, item) in pieces.iter_mut().zip(loadout) {
                    piece.item = item.byte();
                    piece.charges = item
                        .row()
                        .charges
                        .map_or(0, |charges| charges(tuning) as u8);
                }
            }
            Event::RoundBegan(round) => {
                self.table.round = round;
                self.party.spooked = 0;
                pieces.iter_mut().for_each(|piece| piece.acted = 0);
            }
            Event::HexBegan(hex) => self.table.hex = hex.byte(),
            Event::HexChosen(hex) => self.table.next_hex = hex.byte(),
            Event::TotemFell => (self.table.hex, self.table.next_hex) = (0, 0),
            Event::TurnOf(side) => self.table.side = side.byte(),
            Event::Began(unit, card) => {
                pieces[unit as usize].acted = 1;
                pieces[unit as usize].stance = card.map_or(0, Card::byte);
            }
            Event::Moved(unit, zone) | Event::Floated(unit, zone) => {
                pieces[unit as usize].zone = zone.index() as u8
            }
            Event::Repaired(zone, points) => self.add_points(zone, -i32::from(points)),
            Event::Regained(zone, points, _) => self.add_points(zone, points.into()),
            Event::Cleansed(_, points) => self.add_health(Unit::Totem, -i32::from(points)),
            Event::Hurt(unit, amount, _) => self.add_health(unit, -i32::from(amount)),
            Event::Healed(unit, amount, _) => self.add_health(unit, amount.into()),
            Event::Used(unit, tool, _) => {
                let piece = &mut pieces[unit as usize];
                piece.last_deed = Deed::Tool as u8;
                piece.charges = piece
                    .charges
                    .saturating_sub(tool.row().charges.is_some().into());
            }
            Event::Sacrificed(unit) => {
                pieces[unit as usize].effects.fill(0);
                pieces[unit as usize].stance = 0;
            }
            Event::Gained(unit, effect) => {
                let length = effect.row().rounds.map_or(1, |rounds| rounds(tuning) as u8);
                pieces[unit as usize].effects[effect as usize] = length;
            }
            Event::Lost(unit, effect) => pieces[unit as usize].effects[effect as usize] = 0,
            Event::TrapSet(zone) => self.set_trap(zone),
            Event::TrapLifted(zone) | Event::TrapSprung(_, zone) => self.remove_trap(zone),
            Event::Blocked(unit, path) => {
                pieces[unit as usize].last_deed = Deed::Skill as u8;
                self.table.blocks[path.index()] = tuning.block_rounds as u8;
            }
            Event::Unblocked(path) => self.table.blocks[path.index()] = 0,
            Event::CountedDown => self.count_down(),
            Event::FerryMoved(_) => self.party.ferry_round = self.table.round,
            Event::Spooked(_) => self.party.spooked = 1,
            Event::Retried { unit, .. } => {
                let owner = self.owner(unit);
                self.party.clovers[owner.index()] = byte(self.clovers(owner) - 1);
            }
            Event::TimedOut(_)
            | Event::Cheered(..)
            | Event::Beckoned
            | Event::Helped(..)
            | Event::Waited(_)
            | Event::SkillCheck(..)
            | Event::Finished(_)
            | Event::Shielded(..)
            | Event::Evasion { .. }
            | Event::RoundEnded(_)
            | Event::Collapsed(_)
            | Event::Won(_) => {}
        }
    }

    fn add_points(&mut self, zone: Zone, points: i32) {
        if let Some(index) = self.map().generator(zone) {
            self.table.generators[index] = byte(self.points(zone) + points);
        }
    }

    fn add_health(&mut self, unit: Unit, amount: i32) {
        self.table.pieces[unit as usize].health = byte(self[unit].health() + amount);
    }

    fn set_trap(&mut self, zone: Zone) {
        if let Some(free) = self.table.traps.iter_mut().find(|trap| **trap == 0) {
            *free = zone.index() as u8 + 1;
        }
    }

    fn remove_trap(&mut self, zone: Zone) {
        let before = *self;
        self.table.traps.fill(0);
        for kept in before.traps().filter(|&trap| trap != zone) {
            self.set_trap(kept);
        }
    }

    fn count_down(&mut self) {
        for effect in Effect::ALL
            .into_iter()
            .filter(|effect| effect.row().rounds.is_some())
        {
            for piece in &mut self.table.pieces {
                piece.effects[effect as usize] = byte(piece.left(effect) - 1);
            }
        }
        self.table.blocks = self.table.blocks.map(|rounds| rounds.saturating_sub(1));
    }
}

/// The nearest amount that the state and the events can hold.
pub(super) fn byte(amount: i32) -> u8 {
    amount.clamp(0, u8::MAX.into()) as u8
}
