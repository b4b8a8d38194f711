//! How good a position is for the survivors, without playing it out.
//!
//! The scale is a repair point, [`POINT`]. Besides what has been done, it counts what each unit
//! could do on its next turn, which is how stances, blocks, traps and blinding come to matter.

use crate::sim::trial::{
    Board, Card, Effect, Hex, Impact, Side, Tool, Tuning, Unit, Zone, amounts, is_open,
    springs_trap,
};

/// The worth of one repair point.
pub const POINT: i32 = 100;
/// More than any position short of a win.
const WIN: i32 = 300 * POINT;
/// A finished generator is safe from Ruin, and frees its workers.
const FINISHED: i32 = 3 * POINT;
/// A survivor's turns to come, besides its health.
const ALIVE: i32 = 5 * POINT;
/// One point of health.
const HEALTH: i32 = 50;
/// Added for each of the last few points, which a single blow could take.
const LAST_HEALTH: (i32, i32) = (5, 25);
/// A use of an item that is kept for later.
const CHARGE: i32 = 70;
/// A trap that is waiting for somebody.
const TRAP: i32 = 70;
/// The Totem's hex, for each generator that is left.
const HEX: i32 = 170;

/// The worth of `board` to the survivors; to the horrors it is the opposite.
pub fn judge(tuning: &Tuning, board: &Board) -> i32 {
    match board.winner() {
        Some(Side::Survivors) => return WIN,
        Some(Side::Horrors) => return -WIN,
        None => {}
    }
    let mut worth = progress(tuning, board) - TRAP * board.traps().count() as i32;
    let mut worst_blow = 0;
    for unit in board.standing(Side::Survivors) {
        let health = lasting_health(tuning, board, unit);
        worth += life(health) + CHARGE * board[unit].charges() + prospects(tuning, board, unit);
        worst_blow = worst_blow.max(threat(tuning, board, unit, health));
    }
    worth - worst_blow
}

/// The paths from `unit` to `zone` on its next turn.
fn distance(board: &Board, unit: Unit, zone: Zone) -> i32 {
    let round = board.round() + i32::from(!board.is_ready(unit));
    board
        .map()
        .distance(unit.row().side, round, board[unit].zone(), zone)
}

/// The generators, and the Totem that undoes them.
fn progress(tuning: &Tuning, board: &Board) -> i32 {
    let (mut worth, mut unfinished) = (0, 0);
    for zone in board.map().generators() {
        let points = board.points(zone);
        worth -= POINT * points;
        if points > 0 {
            unfinished += 1;
            let ruinable =
                points < board.full_points(zone) && board.survivors_at(zone).next().is_none();
            let ruins = [board.hex(), board.next_hex()]
                .iter()
                .filter(|&&hex| hex == Some(Hex::Ruin))
                .count();
            worth -= i32::from(ruinable) * ruins as i32 * tuning.ruin_regain * POINT * 4 / 5;
        }
    }
    let totem = board[Unit::Totem].health();
    if totem > 0 {
        let full = board.full_health(Unit::Totem).max(1);
        worth -= hex(tuning, board) * unfinished * (totem + full / 2) / full;
    }
    if board.next_hex() == Some(Hex::Dread) {
        worth -= POINT * board.standing(Side::Survivors).count() as i32 / 2;
    }
    worth - FINISHED * unfinished
}

/// What cleansing the Totem is worth for each generator that is left. In a party the wisp goes
/// on, and a short one leaves few rounds in which to gain by it.
fn hex(tuning: &Tuning, board: &Board) -> i32 {
    match tuning.last_round() {
        Some(last) => HEX * (last - board.round()).clamp(0, 6) / 9,
        None if tuning.is_party() => HEX * 2 / 3,
        None => HEX,
    }
}

/// A survivor's health once its effects have run their course.
fn lasting_health(tuning: &Tuning, board: &Board, unit: Unit) -> i32 {
    let piece = &board[unit];
    let change = piece.left(Effect::Adrenaline) * tuning.adrenaline_heal
        - piece.left(Effect::Haemorrhage) * tuning.haemorrhage_damage;
    let is_warm = tuning.is_party() && board.map().campfire() == Some(piece.zone());
    (piece.health() + change + i32::from(is_warm) * tuning.campfire_heal)
        .min(board.full_health(unit))
}

fn life(health: i32) -> i32 {
    match health {
        // It may yet be healed, or have one more turn.
        ..=0 => ALIVE / 4,
        _ => ALIVE + HEALTH * health + LAST_HEALTH.1 * health.min(LAST_HEALTH.0),
    }
}

/// Part of the work that a survivor could do next turn, less the way to more.
fn prospects(tuning: &Tuning, board: &Board, unit: Unit) -> i32 {
    let here = board[unit].zone();
    let unfinished = board
        .map()
        .generators()
        .into_iter()
        .filter(|&zone| board.points(zone) > 0);
    let nearest = unfinished
        .map(|zone| distance(board, unit, zone))
        .min()
        .unwrap_or(0);
    let reaches = |card| {
        nearest == 0
            || finds_work(
                board,
                unit,
                card,
                here,
                amounts::paths(tuning, board, unit, card),
            )
    };
    let card = Card::ALL.into_iter().find(|&card| reaches(card));
    let work = card.map_or(0, |card| amounts::work(tuning, board, unit, card));
    let madness = board[unit].left(Effect::Madness) * tuning.madness_penalty;
    work * POINT * 3 / 5 - nearest * POINT / 3 - madness * POINT / 5
}

/// Whether an unfinished generator is within `paths` of `from`, with no block or trap on the way.
fn finds_work(board: &Board, unit: Unit, card: Card, from: Zone, paths: usize) -> bool {
    paths > 0
        && board.map().exits(from).iter().any(|&(path, zone)| {
            is_open(board, unit, path)
                && !springs_trap(board, unit, card, zone)
                && (board.points(zone) > 0 || finds_work(board, unit, card, zone, paths - 1))
        })
}

/// Part of what the Trapper's next blow would cost, if it fell on `unit`.
fn threat(tuning: &Tuning, board: &Board, unit: Unit, health: i32) -> i32 {
    let trapper = &board[Unit::Trapper];
    let Impact::Harm(base) = Tool::Cleaver.row().impact else {
        return 0;
    };
    let damage = amounts::damage(tuning, board, Unit::Trapper, Card::Sprint, base, unit);
    let bleeding = (tuning.haemorrhage_rounds - board[unit].left(Effect::Haemorrhage))
        * tuning.haemorrhage_damage;
    let hitting_faces =
        amounts::evasion(tuning, board, unit).map_or(6, |needed| i32::from(needed) - 1);
    let loss = (life(health) - life(health - damage - bleeding)) * hitting_faces / 6;
    let away = distance(board, Unit::Trapper, board[unit].zone());
    let reach = amounts::paths(tuning, board, Unit::Trapper, Card::Sprint) as i32;
    let percent = if trapper.left(Effect::Blinded) > 0 || away > reach {
        10
    } else if board.is_ready(Unit::Trapper) {
        80
    } else {
        55
    };
    loss * (percent - away) / 100
}
