//! What a unit does once it has left play in a party (T33): a caught survivor as a friendly ghost,
//! and the cleansed Totem as a wisp. Both float to wherever they act.

use super::check::{passage, require};
use super::execute::Turn;
use super::tables::Skill;
use super::{Board, Cause, Effect, Event, Refusal, Side, Unit, Verdict, Zone, amounts};

/// A spirit's action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Haunt {
    /// A ghost repairs a little, and nothing explodes.
    Mend(Zone),
    /// A ghost gives a survivor Adrenaline, and ends its Madness.
    Cheer(Unit),
    /// A ghost drives the Trapper into a next zone.
    Spook(Zone),
    /// The wisp undoes a little of a repair.
    Drain(Zone),
    /// The wisp draws the Trapper into a next zone.
    Beckon(Zone),
}

impl Haunt {
    /// Every one, in the order of their codes.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let everywhere = |haunt: fn(Zone) -> Self| Zone::all().map(haunt);
        let placed = [Self::Mend, Self::Spook, Self::Drain, Self::Beckon];
        (placed.into_iter().flat_map(everywhere)).chain(Side::Survivors.units().map(Self::Cheer))
    }

    /// Those of a spirit with `skill` that have something to act on.
    pub(super) fn on(board: &Board, skill: Skill) -> impl Iterator<Item = Self> {
        let (map, trapper) = (board.map(), board[Unit::Trapper].zone());
        Self::all().filter(move |&haunt| {
            haunt.skill() == skill
                && match haunt {
                    Self::Mend(zone) | Self::Drain(zone) => map.generator(zone).is_some(),
                    Self::Spook(zone) | Self::Beckon(zone) => {
                        map.path_between(trapper, zone).is_some()
                    }
                    Self::Cheer(friend) => board[friend].in_play(),
                }
        })
    }

    /// Its name in texts.
    pub fn name(self) -> &'static str {
        match self {
            Self::Mend(_) => "mend",
            Self::Cheer(_) => "cheer",
            Self::Spook(_) => "spook",
            Self::Drain(_) => "drain",
            Self::Beckon(_) => "beckon",
        }
    }

    pub(super) fn skill(self) -> Skill {
        match self {
            Self::Mend(_) | Self::Cheer(_) | Self::Spook(_) => Skill::Ghost,
            Self::Drain(_) | Self::Beckon(_) => Skill::Wisp,
        }
    }

    /// Whether a spirit that has this action may take it.
    pub(super) fn check(self, board: &Board) -> Result<(), Refusal> {
        let trapper_goes_to = |zone| {
            let path = board.map().path_between(board[Unit::Trapper].zone(), zone);
            passage(board, Unit::Trapper, path.ok_or(Refusal::NoPath)?)
        };
        match self {
            Self::Mend(zone) => require(board.points(zone) > 0, Refusal::NoGenerator),
            Self::Cheer(friend) => require(board[friend].in_play(), Refusal::Gone),
            Self::Spook(zone) => {
                require(board.party.spooked == 0, Refusal::Spooked).and(trapper_goes_to(zone))
            }
            Self::Drain(zone) => {
                let points = board.points(zone);
                require(points > 0, Refusal::NoGenerator)?;
                require(points < board.full_points(zone), Refusal::Unrepaired)
            }
            Self::Beckon(zone) => trapper_goes_to(zone),
        }
    }
}

impl<R: FnMut(Event)> Turn<'_, R> {
    pub fn haunt(&mut self, unit: Unit, haunt: Haunt, mut die: impl FnMut() -> u8) {
        let place = match haunt {
            Haunt::Mend(zone) | Haunt::Drain(zone) | Haunt::Beckon(zone) => zone,
            Haunt::Cheer(friend) => self.board[friend].zone(),
            Haunt::Spook(_) => self.board[Unit::Trapper].zone(),
        };
        if place != self.board[unit].zone() {
            self.emit(Event::Floated(unit, place));
        }
        match haunt {
            Haunt::Mend(zone) => {
                let face = die();
                let (verdict, times) = match face {
                    amounts::FACES => (Verdict::Great, 2),
                    _ => (Verdict::Good, 1),
                };
                self.emit(Event::SkillCheck(unit, face, verdict));
                self.progress(zone, times * self.tuning.ghost_mend);
            }
            Haunt::Cheer(friend) => {
                self.emit(Event::Cheered(unit, friend));
                self.cure(friend, Effect::Madness);
                self.give(friend, Effect::Adrenaline);
            }
            Haunt::Spook(zone) => {
                self.emit(Event::Spooked(unit));
                self.emit(Event::Moved(Unit::Trapper, zone));
            }
            Haunt::Drain(zone) => self.regain(zone, self.tuning.wisp_drain, Cause::Wisp),
            Haunt::Beckon(zone) => {
                self.emit(Event::Beckoned);
                self.emit(Event::Moved(Unit::Trapper, zone));
            }
        }
    }
}
