//! How much an action does once every bonus is counted. Rules, bots and views share these sums.

use super::tables::Number;
use super::{Board, Card, Hex, Perk, Piece, Tool, Tuning, Unit};

/// The die's highest face.
pub const FACES: u8 = 6;

/// How many paths `unit` covers with `card`.
pub fn paths(tuning: &Tuning, board: &Board, unit: Unit, card: Card) -> usize {
    if !board.walks(unit) {
        return 0;
    }
    let stride = i32::from(board.has_perk(unit, Perk::Stride)) * tuning.stride_paths;
    unhelped_paths(tuning, unit, card) + stride as usize
}

pub(super) fn unhelped_paths(tuning: &Tuning, unit: Unit, card: Card) -> usize {
    ((card.row().paths)(tuning) + (unit.row().extra_paths)(tuning)) as usize
}

/// What a normal repair, or a cleansing, by `unit` takes off.
pub fn work(tuning: &Tuning, board: &Board, unit: Unit, card: Card) -> i32 {
    let item = board[unit]
        .item()
        .map_or(0, |item| (item.row().repair_bonus)(tuning));
    let bonus = item + (unit.row().repair_bonus)(tuning) + (card.row().effort)(tuning);
    (tuning.hands_repair + bonus - penalty(tuning, &board[unit])).max(1)
}

/// What `unit` heals with `tool`, whose own figure is `base`.
pub fn healing(
    tuning: &Tuning,
    board: &Board,
    unit: Unit,
    card: Card,
    tool: Tool,
    base: Number,
) -> i32 {
    let is_item = board[unit].item() == Some(tool);
    let bonus = if is_item {
        (unit.row().item_heal_bonus)(tuning)
    } else {
        0
    };
    (base(tuning) + bonus + (card.row().care)(tuning) - penalty(tuning, &board[unit])).max(1)
}

/// What a weapon whose own figure is `base`, swung by `unit` with `card`, deals `target`.
pub fn damage(
    tuning: &Tuning,
    board: &Board,
    unit: Unit,
    card: Card,
    base: Number,
    target: Unit,
) -> i32 {
    let might = if board.has_perk(unit, Perk::Might) {
        tuning.share_of(might(tuning), unit.row().side)
    } else {
        0
    };
    (base(tuning) + (card.row().effort)(tuning)).max(1) + might + exposure(tuning, &board[target])
}

/// What the perk of might adds to a blow, unless helped teammates split it.
pub fn might(tuning: &Tuning) -> i32 {
    if tuning.is_party() {
        tuning.party_might_damage
    } else {
        tuning.might_damage
    }
}

/// What weapons and traps deal `target` besides, for its stance.
pub fn exposure(tuning: &Tuning, target: &Piece) -> i32 {
    target
        .stance()
        .map_or(0, |card| (card.row().exposure)(tuning))
}

/// The least face with which `unit` evades an attack, if any face does.
pub fn evasion(tuning: &Tuning, board: &Board, unit: Unit) -> Option<u8> {
    let card = board[unit].stance()?;
    let needed = unit.row().evasion[card as usize](tuning) + penalty(tuning, &board[unit]);
    (needed <= FACES.into()).then_some(needed as u8)
}

/// The highest face that fails a skill check.
pub fn failing_face(board: &Board) -> u8 {
    if board.hex() == Some(Hex::Dread) {
        2
    } else {
        1
    }
}

/// What the collapse deals every survivor at the end of `round`.
pub fn collapse(tuning: &Tuning, round: i32) -> i32 {
    match tuning.last_round() {
        Some(last) if round >= last => u8::MAX.into(),
        Some(_) => 0,
        None => (round - tuning.first_collapse() + 1).max(0),
    }
}

fn penalty(tuning: &Tuning, piece: &Piece) -> i32 {
    piece
        .effects()
        .map(|effect| (effect.row().penalty)(tuning))
        .sum()
}
