//! What a player could do and how it might turn out, for the screen and the bots alike.

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;

use super::amounts::{self, FACES};
use super::check::{check_action, is_open, springs_trap};
use super::tables::{Impact, Skill};
use super::{Action, Board, Card, Command, Haunt, Hex, LOADOUTS, Route, Tuning, Unit, Zone};

/// For each zone, the shortest route on which `unit` ends there with `card`, if it can.
/// No route runs through a trap that it would spring.
pub fn routes(
    tuning: &Tuning,
    board: &Board,
    unit: Unit,
    card: Card,
) -> [Option<Route>; Zone::COUNT] {
    let start = board[unit].zone();
    let paths = amounts::paths(tuning, board, unit, card);
    let mut routes = [None; Zone::COUNT];
    routes[start.index()] = Some(Route::STAY);
    let mut queue = ArrayVec::<_, { Zone::COUNT }>::new();
    queue.push((start, Route::STAY, 0));
    let mut next = 0;
    while let Some(&(here, route, steps)) = queue.get(next).filter(|(.., steps)| *steps < paths) {
        next += 1;
        for &(path, zone) in board.map().exits(here) {
            if routes[zone.index()].is_none() && is_open(board, unit, path) {
                routes[zone.index()] = Some(route.then(zone));
                if !springs_trap(board, unit, card, zone) {
                    queue.push((zone, route.then(zone), steps + 1));
                }
            }
        }
    }
    routes
}

/// Every action of `unit`'s own, whether or not it may be taken just now. Waiting is last,
/// and left out for a unit with no card to play, which gains nothing by it.
pub fn repertoire(board: &Board, unit: Unit) -> ArrayVec<Action, 16> {
    let mut actions = ArrayVec::new();
    match board.skill(unit) {
        Skill::Work => actions.extend([Action::Repair, Action::Cleanse]),
        Skill::Trap => actions.push(Action::SetTrap),
        Skill::Block => actions.extend(board.map().paths().map(Action::Block)),
        Skill::Hex => actions.extend(Hex::ALL.map(Action::Hex)),
        skill @ (Skill::Ghost | Skill::Wisp) => {
            return Haunt::on(board, skill).map(Action::Haunt).collect();
        }
    }
    for tool in [board[unit].item(), unit.row().talent]
        .into_iter()
        .flatten()
    {
        let targets = tool
            .row()
            .targets
            .into_iter()
            .flat_map(|side| board.standing(side));
        actions.extend(
            targets
                .filter(|target| target.row().walks)
                .map(|target| Action::Use(tool, target)),
        );
    }
    actions.extend(unit.row().walks.then_some(Action::Wait));
    actions
}

/// Calls `visit` with every legal command of the [`repertoire`], by one route for each destination.
pub fn each_command(tuning: &Tuning, board: &Board, mut visit: impl FnMut(Command)) {
    if board.round() == 0 {
        return LOADOUTS.map(Command::share).into_iter().for_each(visit);
    }
    for unit in board.movable() {
        commands_of(tuning, board, unit, &mut visit);
    }
}

/// [`each_command`] for one unit that may take this turn.
pub fn commands_of(tuning: &Tuning, board: &Board, unit: Unit, mut visit: impl FnMut(Command)) {
    let actions = repertoire(board, unit);
    let cards: &[Card] = if board.walks(unit) {
        &Card::ALL
    } else {
        &[Card::Crouch]
    };
    for &card in cards {
        for (zone, route) in Zone::all().zip(routes(tuning, board, unit, card)) {
            let Some(route) = route else { continue };
            for &action in &actions {
                let command = Command {
                    unit,
                    card,
                    route,
                    action,
                };
                if check_action(board, command, zone).is_ok() {
                    visit(command);
                }
            }
        }
    }
}

/// The die's faces, in runs that each give `action` one result. With no roll there is one run.
pub fn odds(tuning: &Tuning, board: &Board, action: Action) -> ArrayVec<RangeInclusive<u8>, 3> {
    let mut runs = ArrayVec::new();
    let needed = match action {
        Action::Use(tool, target) if matches!(tool.row().impact, Impact::Harm(_)) => {
            amounts::evasion(tuning, board, target)
        }
        _ => None,
    };
    let failing = amounts::failing_face(board);
    match (action, needed) {
        (Action::Repair, _) => runs.extend([1..=failing, failing + 1..=FACES - 1, FACES..=FACES]),
        (Action::Haunt(Haunt::Mend(_)), _) => runs.extend([1..=FACES - 1, FACES..=FACES]),
        (_, Some(needed)) => runs.extend([1..=needed - 1, needed..=FACES]),
        (_, None) => runs.push(1..=FACES),
    }
    runs
}

/// The unit whose player would spend a clover to have `face` rolled again for `command` (T36).
pub fn retrier(tuning: &Tuning, board: &Board, command: Command, face: u8) -> Option<Unit> {
    let unlucky = match command.action {
        Action::Repair if face <= amounts::failing_face(board) => command.unit,
        Action::Use(tool, target) if matches!(tool.row().impact, Impact::Harm(_)) => {
            let needed = amounts::evasion(tuning, board, target)?;
            if face >= needed { command.unit } else { target }
        }
        _ => return None,
    };
    (board.clovers(board.owner(unlucky)) > 0).then_some(unlucky)
}

/// The faces that would be rolled again for `command`.
pub fn retried_faces(tuning: &Tuning, board: &Board, command: Command) -> impl Iterator<Item = u8> {
    (1..=FACES).filter(move |&face| retrier(tuning, board, command, face).is_some())
}
