//! Where things are on the canvas, for both drawing and pointing.

use super::Frame;
use crate::app::prelude::*;
use crate::sim::ghost_yard::{Direction, PIXEL, Phase, Vector};

/// The middle of the classic yard.
const YARD: Vec2 = vec2(640.0, 420.0);

/// The middle of a party's board.
pub const BOARD: Vec2 = vec2(640.0, 384.0);

/// The columns beside a party's board: the quiz on the left, and the players on the right.
pub const QUIZ: Rect = Rect::new(12.0, 12.0, 306.0, 696.0);
pub const PLAYERS: Rect = Rect::new(962.0, 12.0, 306.0, 456.0);

/// A corner that no ghost's lane crosses.
pub const NEWS: Rect = Rect::new(8.0, 6.0, 420.0, 164.0);

/// The middle of the four cards from which everything is chosen.
pub const HUB: Vec2 = vec2(640.0, 440.0);

/// From there to the arrow of each card.
pub const TAB_REACH: Vec2 = vec2(80.0, 68.0);

/// The buttons of a touch screen.
pub const TOUCH_SHOVE: Vec2 = vec2(1110.0, 630.0);
pub const TOUCH_ABILITY: Vec2 = vec2(1204.0, 540.0);
pub const TOUCH_RADIUS: f32 = 56.0;

/// A length of the rules in canvas units.
pub fn length(units: i32) -> f32 {
    units as f32 / PIXEL as f32
}

/// An offset or a velocity of the rules in canvas units.
pub fn offset(vector: Vector) -> Vec2 {
    vec2(length(vector.x), length(vector.y))
}

/// A position of the rules on the canvas.
pub fn point(frame: &Frame, position: Vector) -> Vec2 {
    offset(position) + if frame.tuning.is_party() { BOARD } else { YARD }
}

/// Where a platform is now. A carousel's go back to their places for each question.
pub fn platform(frame: &Frame, direction: Direction) -> Vec2 {
    let [from, to] = [&frame.previous, &frame.predicted]
        .map(|state| point(frame, state.ground().platform(direction)));
    match frame.predicted.phase() {
        Phase::Arena => from + (to - from) * frame.blend,
        _ => to,
    }
}

pub fn unit(direction: Direction) -> Vec2 {
    [Vec2::NEG_Y, Vec2::NEG_X, Vec2::X, Vec2::Y][direction as usize]
}

/// The card that a direction picks.
pub fn card(direction: Direction) -> Rect {
    centred(HUB + unit(direction) * vec2(196.0, 172.0), 184.0, 168.0)
}

/// The card of an answer. A party's lies on its platform (G30).
pub fn answer_card(frame: &Frame, direction: Direction) -> Rect {
    if frame.tuning.is_party() {
        centred(platform(frame, direction), 164.0, 160.0)
    } else {
        card(direction)
    }
}

/// Which of four cards is under the pointer.
pub fn card_at(pointer: Vec2, card: impl Fn(Direction) -> Rect) -> Option<Direction> {
    Direction::ALL
        .into_iter()
        .find(|&direction| card(direction).contains(pointer))
}

/// A slot's panel while a party chooses its hunters.
pub fn kit(frame: &Frame, slot: Slot) -> Rect {
    let y = match (frame.predicted.player_count(), slot.index()) {
        (2, _) => CENTRE.y,
        (_, ..2) => 182.0,
        _ => 532.0,
    };
    centred((side(slot, 176.0), y), 320.0, 332.0)
}

/// The part of that panel which shows the order of abilities, and changes it when clicked.
pub fn kit_order(frame: &Frame, slot: Slot) -> Rect {
    let panel = kit(frame, slot);
    Rect::new(panel.x + 14.0, panel.y + 188.0, panel.w - 28.0, 74.0)
}

/// `x` for the first and third slots, and its mirror image for the others.
pub fn side(slot: Slot, x: f32) -> f32 {
    [x, WIDTH - x][slot.index() % 2]
}
