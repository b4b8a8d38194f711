//! A whole turn as one value, and how it travels in an input.
//!
//! | bits | holds |
//! | --- | --- |
//! | 0–8 | the number of the turn that it is for; 0 while choosing, or 511 for a newcomer who is |
//! | 9–11 | the unit |
//! | 12 | the card |
//! | 13–24 | the route: up to four zones, each plus one, ended by a zero |
//! | 25–31 | the action |
//!
//! The turn's number is the sequence number. Playing the command moves the state on to the next
//! number, so however often the input is repeated or predicted, it can't be played again.

use super::{Board, Card, Haunt, Hex, Path, Tool, Unit, Zone};
use crate::sim::Input;

/// Where a field starts in the input, and its width.
type Field = (u32, u32);
const TURN: Field = (0, 9);
const UNIT: Field = (9, 3);
const CARD: Field = (12, 1);
const ROUTE: Field = (13, 12);
const ACTION: Field = (25, 7);

/// In place of a turn's number, which never gets so high.
const LEARNING: u32 = (1 << TURN.1) - 1;

const ZONE_BITS: usize = 3;

/// The zones that a unit enters, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Route(u16);

impl Route {
    /// Going nowhere.
    pub const STAY: Self = Self(0);
    /// The most zones that a route holds.
    pub const LONGEST: usize = 4;

    /// This route and then `zone`. A full route stays as it is.
    #[must_use]
    pub fn then(self, zone: Zone) -> Self {
        match self.zones().count() {
            Self::LONGEST => self,
            steps => Self(self.0 | (zone.index() as u16 + 1) << (steps * ZONE_BITS)),
        }
    }

    /// The zones, in order.
    pub fn zones(self) -> impl Iterator<Item = Zone> {
        (0..Self::LONGEST)
            .map_while(move |step| (self.0 >> (step * ZONE_BITS) & 0b111).checked_sub(1))
            .map(|number| Zone::new(number as u8))
    }
}

/// The items of the Leader, the Runner and the Botanist.
pub type Loadout = [Tool; 3];

/// Every way to share out the items, the default first (T17).
pub const LOADOUTS: [Loadout; 6] = {
    use Tool::{Flashlight, Medkit, Toolbox};
    [
        [Toolbox, Flashlight, Medkit],
        [Toolbox, Medkit, Flashlight],
        [Flashlight, Toolbox, Medkit],
        [Flashlight, Medkit, Toolbox],
        [Medkit, Toolbox, Flashlight],
        [Medkit, Flashlight, Toolbox],
    ]
};

/// What a unit does once it has moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Nothing.
    Wait,
    /// Work on the generator here.
    Repair,
    /// Work on the Totem here.
    Cleanse,
    /// Set a trap here.
    SetTrap,
    /// Choose next round's hex.
    Hex(Hex),
    /// Close a path to survivors.
    Block(Path),
    /// Share out the items, before the first round.
    Share(Loadout),
    /// Use a tool on a unit.
    Use(Tool, Unit),
    /// Act as a ghost or a wisp.
    Haunt(Haunt),
}

impl Action {
    /// Every action, in the order of their codes.
    fn all() -> impl Iterator<Item = Self> {
        let uses = |tool| Unit::ALL.map(|target| Self::Use(tool, target));
        [Self::Wait, Self::Repair, Self::Cleanse, Self::SetTrap]
            .into_iter()
            .chain(Hex::ALL.map(Self::Hex))
            .chain(Path::all().map(Self::Block))
            .chain(LOADOUTS.map(Self::Share))
            .chain(Tool::ALL.into_iter().flat_map(uses))
            .chain(Haunt::all().map(Self::Haunt))
    }
}

/// One turn. A unit that doesn't walk has no route, and its card means nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Command {
    /// Who acts.
    pub unit: Unit,
    /// The card that it plays.
    pub card: Card,
    /// Where it goes.
    pub route: Route,
    /// What it does there.
    pub action: Action,
}

impl Command {
    /// `unit` crouches where it is and takes `action`.
    pub fn in_place(unit: Unit, action: Action) -> Self {
        Self {
            unit,
            card: Card::Crouch,
            route: Route::STAY,
            action,
        }
    }

    /// The survivors share out their items.
    pub fn share(loadout: Loadout) -> Self {
        Self::in_place(Unit::Leader, Action::Share(loadout))
    }

    /// The input to hold until the state has moved on from `turn`.
    pub fn input(self, turn: u16) -> Input {
        let action = Action::all().position(|action| action == self.action);
        [
            (TURN, turn.into()),
            (UNIT, self.unit.byte().into()),
            (CARD, self.card as u32),
            (ROUTE, self.route.0.into()),
            (ACTION, action.map_or(u32::MAX, |code| code as u32)),
        ]
        .into_iter()
        .fold(Input::NEUTRAL, |input, ((shift, width), value)| {
            input.with_field(shift, width, value)
        })
    }

    /// The input of a player who has planned this but not confirmed it: if time runs out in a
    /// party, it is played (T32).
    pub fn draft(self) -> Input {
        self.input(0)
    }

    /// Where it ends, if it is legal on `board`.
    pub fn destination(self, board: &Board) -> Zone {
        self.route.zones().last().unwrap_or(board[self.unit].zone())
    }

    /// The command in `input`, if it holds one for `turn`.
    pub fn read(input: Input, turn: u16) -> Option<Self> {
        if field(input, TURN) != u32::from(turn) {
            return None;
        }
        Some(Self {
            unit: Unit::stored(field(input, UNIT) as u8)?,
            card: Card::ALL[field(input, CARD) as usize],
            route: Route(field(input, ROUTE) as u16)
                .zones()
                .fold(Route::STAY, Route::then),
            action: Action::all().nth(field(input, ACTION) as usize)?,
        })
    }
}

/// The input of a player who has picked `unit` but not yet its turn: if time runs out, it is
/// this unit that waits (T9).
pub fn picking(unit: Unit) -> Input {
    Input::NEUTRAL.with_field(UNIT.0, UNIT.1, unit.byte().into())
}

/// An input of a player who is still choosing, marked as a newcomer's (T31). A confirmed command
/// stays as it is.
pub fn learning(input: Input) -> Input {
    match field(input, TURN) {
        0 => input.with_field(TURN.0, TURN.1, LEARNING),
        _ => input,
    }
}

/// `input` without the mark of [`learning`], if it has that.
pub(super) fn unmarked(input: Input) -> Option<Input> {
    (field(input, TURN) == LEARNING).then(|| input.with_field(TURN.0, TURN.1, 0))
}

/// The unit that [`picking`] put in `input`.
pub(super) fn picked(input: Input) -> Option<Unit> {
    Unit::stored(field(input, UNIT) as u8).filter(|&unit| input == picking(unit))
}

fn field(input: Input, (shift, width): Field) -> u32 {
    input.field(shift, width)
}
