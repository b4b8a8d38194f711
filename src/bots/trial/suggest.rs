//! Complete commands for a person to accept or change (T32). They follow from the position alone.

use std::cmp::Reverse;

use super::judge::POINT;
use super::search::worth_to_mover;
use crate::sim::Help;
use crate::sim::trial::{
    Action, Board, Command, Event, Haunt, Hex, LOADOUTS, Path, Side, Tuning, Unit, Zone, amounts,
    commands_of, foresee,
};

/// How much worse than the best move a blunder looks. A helped person is steered round only these:
/// always offering the best would play the match for them, and win most.
const BLUNDER: i32 = 4 * POINT;

/// A thing on the board to act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// The generator in this zone.
    Generator(Zone),
    /// A survivor, the Trapper or the Totem.
    Unit(Unit),
    /// A path to block.
    Path(Path),
    /// A zone to go to, and perhaps to trap.
    Zone(Zone),
    /// Next round's hex.
    Hex(Hex),
}

impl Aim {
    /// What a legal command acts on.
    pub fn of(board: &Board, command: Command) -> Self {
        match command.action {
            Action::Wait | Action::SetTrap | Action::Share(_) => {
                Self::Zone(command.destination(board))
            }
            Action::Repair => Self::Generator(command.destination(board)),
            Action::Cleanse => Self::Unit(Unit::Totem),
            Action::Hex(hex) => Self::Hex(hex),
            Action::Block(path) => Self::Path(path),
            Action::Use(_, unit) | Action::Haunt(Haunt::Cheer(unit)) => Self::Unit(unit),
            Action::Haunt(Haunt::Mend(zone) | Haunt::Drain(zone)) => Self::Generator(zone),
            Action::Haunt(Haunt::Spook(_) | Haunt::Beckon(_)) => Self::Unit(Unit::Trapper),
        }
    }

    /// Where it is, if that is somewhere to walk to.
    fn place(self, board: &Board) -> Option<Zone> {
        match self {
            Self::Generator(zone) | Self::Zone(zone) => Some(zone),
            Self::Unit(unit) => unit.row().start.map(|_| board[unit].zone()),
            Self::Path(_) | Self::Hex(_) => None,
        }
    }
}

/// The legal commands of `unit`: none, unless it may take this turn.
fn commands(tuning: &Tuning, board: &Board, unit: Unit) -> Vec<Command> {
    let mut commands = Vec::new();
    let is_on = board.round() > 0 && board.winner().is_none();
    if is_on && board.movable().any(|movable| movable == unit) {
        commands_of(tuning, board, unit, |command| commands.push(command));
    }
    commands
}

/// The legal commands of `unit`, from the one that looks best.
pub fn ranked(tuning: &Tuning, board: &Board, unit: Unit) -> Vec<Command> {
    let mut commands = commands(tuning, board, unit);
    commands.sort_by_cached_key(|&command| Reverse(worth_to_mover(tuning, board, command)));
    commands
}

/// All that `unit` can act on in this turn.
pub fn aims(tuning: &Tuning, board: &Board, unit: Unit) -> Vec<Aim> {
    let mut aims = Vec::new();
    for command in commands(tuning, board, unit) {
        let aim = Aim::of(board, command);
        if !aims.contains(&aim) {
            aims.push(aim);
        }
    }
    aims
}

/// The commands with which `unit` acts on `aim`, best first. If it can't, they are the moves that
/// end nearest to it, if any gets nearer.
pub fn plans(tuning: &Tuning, board: &Board, unit: Unit, aim: Aim) -> Vec<Command> {
    let (direct, mut others): (Vec<_>, Vec<_>) = (ranked(tuning, board, unit).into_iter())
        .partition(|&command| Aim::of(board, command) == aim);
    let Some(place) = aim.place(board).filter(|_| direct.is_empty()) else {
        return direct;
    };
    // The rest of the way is for the next round, when the ferry has moved.
    let away = |from| (board.map()).distance(unit.row().side, board.round() + 1, from, place);
    others.retain(|&command| matches!(Aim::of(board, command), Aim::Zone(_)));
    let ends_away = |command: &Command| away(command.destination(board));
    let nearest = others.iter().map(ends_away).min();
    others.retain(|it| Some(ends_away(it)) == nearest && ends_away(it) < away(board[unit].zone()));
    others
}

/// The move on offer for this turn.
pub fn suggest(tuning: &Tuning, board: &Board) -> Option<Command> {
    if board.round() == 0 {
        return Some(Command::share(LOADOUTS[0]));
    }
    suggest_for(tuning, board, board.movable().next()?)
}

/// The move on offer for a unit that may take this turn. It is the obvious one, which thinking can
/// beat, unless it gets the unit caught there and then, or is a blunder and its player has help.
pub fn suggest_for(tuning: &Tuning, board: &Board, unit: Unit) -> Option<Command> {
    let best = *ranked(tuning, board, unit).first()?;
    let worth = |command| worth_to_mover(tuning, board, command);
    let is_helped = board.help(board.mover()) > Help::Off;
    let obvious = obvious_aim(board, unit)
        .and_then(|aim| plans(tuning, board, unit, aim).first().copied())
        .filter(|&obvious| !is_caught_on_the_best_roll(tuning, board, obvious))
        .filter(|&obvious| !is_helped || worth(best) - worth(obvious) < BLUNDER);
    Some(obvious.unwrap_or(best))
}

fn is_caught_on_the_best_roll(tuning: &Tuning, board: &Board, command: Command) -> bool {
    let mut is_caught = false;
    foresee(tuning, board, command, amounts::FACES, |event| {
        is_caught |= event == Event::Sacrificed(command.unit);
    });
    is_caught
}

/// What a survivor, its ghost or the Trapper wins by: the unfinished generators, or the survivors.
pub(super) fn work(board: &Board, unit: Unit) -> Vec<Aim> {
    let generators = board.map().generators().into_iter();
    match unit.row().side {
        _ if !unit.row().walks => Vec::new(),
        Side::Survivors => (generators.filter(|&zone| board.points(zone) > 0))
            .map(Aim::Generator)
            .collect(),
        Side::Horrors => board.standing(Side::Survivors).map(Aim::Unit).collect(),
    }
}

/// The nearest work, or for the Totem the hex that it has. Other units have no one obvious thing.
fn obvious_aim(board: &Board, unit: Unit) -> Option<Aim> {
    if unit == Unit::Totem {
        return board.hex().map(Aim::Hex);
    }
    let (side, here) = (unit.row().side, board[unit].zone());
    let away = |zone| board.map().distance(side, board.round(), here, zone);
    (work(board, unit).into_iter()).min_by_key(|aim| aim.place(board).map(away))
}
