//! Whether a command may be played, and if not, why.

use super::tables::{Impact, Reach, Skill};
use super::{Action, Board, Card, Command, Path, Side, Tool, Tuning, Unit, Way, Zone, amounts};
use crate::sim::listed;

listed! {
    /// Why a command can't be played.
    pub enum Refusal {
        /// A side has won.
        Over = "over",
        /// The items must be shared out first.
        ItemsFirst = "items-first",
        /// The unit is the other side's.
        OutOfTurn = "out-of-turn",
        /// The unit or its target has left the board.
        Gone = "gone",
        /// The unit has acted in this round.
        Acted = "acted",
        /// The card doesn't go that far.
        TooFar = "too-far",
        /// No path joins two zones of the route.
        NoPath = "no-path",
        /// A path is blocked.
        Blocked = "blocked",
        /// The unit has no such action.
        Unable = "unable",
        /// No unfinished generator is here.
        NoGenerator = "no-generator",
        /// The Totem isn't here.
        NoTotem = "no-totem",
        /// Traps are set crouching.
        MustCrouch = "must-crouch",
        /// A trap is here already.
        Trapped = "trapped",
        /// The Entity did that last time.
        MustAlternate = "must-alternate",
        /// The item is used up.
        NoCharges = "no-charges",
        /// The target is too far away.
        OutOfReach = "out-of-reach",
        /// The Trapper can't see to strike.
        Blinded = "blinded",
        /// The Trapper can't be blinded two turns running.
        Warded = "warded",
        /// There is nothing to heal.
        Unhurt = "unhurt",
        /// The unit is a teammate's.
        NotYours = "not-yours",
        /// The ferry is on the other side.
        NoFerry = "no-ferry",
        /// The Trapper doesn't fit through a tunnel.
        TooBig = "too-big",
        /// The Trapper has been spooked in this round.
        Spooked = "spooked",
        /// The generator has no repairs to undo.
        Unrepaired = "unrepaired",
    }
}

pub(super) fn require(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(otherwise) }
}

/// Whether the person whose turn it is may play `command`.
pub fn check(tuning: &Tuning, board: &Board, command: Command) -> Result<(), Refusal> {
    if board.round() == 0 && matches!(command.action, Action::Share(_)) {
        return Ok(());
    }
    check_unit(board, command.unit)?;
    let zone = check_route(tuning, board, command)?;
    check_action(board, command, zone)
}

/// Whether `unit` may take this turn.
fn check_unit(board: &Board, unit: Unit) -> Result<(), Refusal> {
    require(board.winner().is_none(), Refusal::Over)?;
    require(board.round() > 0, Refusal::ItemsFirst)?;
    require(unit.row().side == board.side(), Refusal::OutOfTurn)?;
    require(
        board[unit].in_play() || board.is_spirit(unit),
        Refusal::Gone,
    )?;
    require(board.is_ready(unit), Refusal::Acted)?;
    require(board.owner(unit) == board.mover(), Refusal::NotYours)
}

/// Where the command's route ends, which is early if it runs into a trap.
fn check_route(tuning: &Tuning, board: &Board, command: Command) -> Result<Zone, Refusal> {
    let Command {
        unit, card, route, ..
    } = command;
    let paths = amounts::paths(tuning, board, unit, card);
    require(route.zones().count() <= paths, Refusal::TooFar)?;
    let mut here = board[unit].zone();
    for zone in route.zones() {
        let path = board.map().path_between(here, zone);
        passage(board, unit, path.ok_or(Refusal::NoPath)?)?;
        here = zone;
        if springs_trap(board, unit, card, zone) {
            break;
        }
    }
    Ok(here)
}

/// Whether `unit` may walk or throw along `path`, and if not, why.
pub fn passage(board: &Board, unit: Unit, path: Path) -> Result<(), Refusal> {
    let is_horror = unit.row().side == Side::Horrors;
    match board.map().way(path) {
        Way::Road => {}
        Way::Ferry => require(board.ferry() == Some(path), Refusal::NoFerry)?,
        Way::Tunnel => require(!is_horror, Refusal::TooBig)?,
    }
    require(is_horror || board.blocked(path) == 0, Refusal::Blocked)
}

/// Whether `unit` may walk or throw along `path`.
pub fn is_open(board: &Board, unit: Unit, path: Path) -> bool {
    passage(board, unit, path).is_ok()
}

/// Whether `unit` is caught on entering `zone` with `card`.
pub fn springs_trap(board: &Board, unit: Unit, card: Card, zone: Zone) -> bool {
    board.is_trapped(zone) && unit.row().side == Side::Survivors && !card.row().careful
}

/// Whether the command's action may be taken from `zone`.
pub(super) fn check_action(board: &Board, command: Command, zone: Zone) -> Result<(), Refusal> {
    let Command {
        unit, card, action, ..
    } = command;
    let skilled = |skill| {
        require(board.skill(unit) == skill, Refusal::Unable)?;
        check_alternation(unit, board[unit].may_use_skill())
    };
    match action {
        Action::Wait => Ok(()),
        Action::Share(_) => Err(Refusal::Unable),
        Action::Hex(_) => skilled(Skill::Hex),
        Action::Block(path) => {
            skilled(Skill::Block)?;
            require(board.map().paths().any(|it| it == path), Refusal::NoPath)
        }
        Action::Haunt(haunt) => skilled(haunt.skill()).and(haunt.check(board)),
        Action::Repair => {
            skilled(Skill::Work).and(require(board.points(zone) > 0, Refusal::NoGenerator))
        }
        Action::Cleanse => {
            let totem = &board[Unit::Totem];
            skilled(Skill::Work)?;
            require(totem.in_play() && totem.zone() == zone, Refusal::NoTotem)
        }
        Action::SetTrap => {
            skilled(Skill::Trap)?;
            require(card.row().careful, Refusal::MustCrouch)?;
            require(!board.is_trapped(zone), Refusal::Trapped)
        }
        Action::Use(tool, target) => {
            check_tool(board, unit, tool)?;
            check_target(board, unit, zone, tool, target)?;
            // Healing comes after the move, so a healer who runs into a trap has a wound to tend.
            let caught =
                command.route.zones().next().is_some() && springs_trap(board, unit, card, zone);
            require(
                caught && target == unit || would_help(board, unit, tool, target),
                Refusal::Unhurt,
            )
        }
    }
}

fn check_alternation(unit: Unit, is_next: bool) -> Result<(), Refusal> {
    require(is_next || !unit.row().alternates, Refusal::MustAlternate)
}

fn check_tool(board: &Board, unit: Unit, tool: Tool) -> Result<(), Refusal> {
    let (piece, row) = (&board[unit], tool.row());
    require(
        piece.in_play() && [piece.item(), unit.row().talent].contains(&Some(tool)),
        Refusal::Unable,
    )?;
    check_alternation(unit, piece.may_use_tool())?;
    require(
        row.charges.is_none() || piece.charges() > 0,
        Refusal::NoCharges,
    )?;
    let harms = matches!(row.impact, Impact::Harm(_));
    require(
        !harms || !piece.effects().any(|effect| effect.row().disarms),
        Refusal::Blinded,
    )
}

fn check_target(
    board: &Board,
    unit: Unit,
    from: Zone,
    tool: Tool,
    target: Unit,
) -> Result<(), Refusal> {
    let row = tool.row();
    require(
        row.targets == Some(target.row().side) && target.row().walks,
        Refusal::Unable,
    )?;
    require(board[target].in_play(), Refusal::Gone)?;
    let to = if target == unit {
        from
    } else {
        board[target].zone()
    };
    match row.reach {
        Reach::Melee => require(from == to, Refusal::OutOfReach)?,
        Reach::Ranged if from != to => {
            let path = board.map().path_between(from, to);
            passage(board, unit, path.ok_or(Refusal::OutOfReach)?)?;
        }
        Reach::Ranged | Reach::Everywhere => {}
    }
    let mut wards = board[target]
        .effects()
        .filter_map(|effect| effect.row().wards);
    require(
        !wards.any(|warded| row.gives == Some(warded)),
        Refusal::Warded,
    )
}

/// False for plain healing that would change nothing.
fn would_help(board: &Board, unit: Unit, tool: Tool, target: Unit) -> bool {
    let only_heals = matches!(tool.row().impact, Impact::Heal(_)) && tool.row().gives.is_none();
    !only_heals
        || board[target].health() < board.full_health(target)
        || unit
            .row()
            .cures
            .is_some_and(|effect| board[target].left(effect) > 0)
}
