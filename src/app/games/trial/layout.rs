//! Where everything is on the screen, for drawing and for pointing alike.

use crate::app::prelude::*;
use crate::sim::trial::{Board, Path, Side, Unit, Zone};

/// The panel that explains what is in focus.
pub const ADVICE: Rect = Rect::new(8.0, 460.0, 292.0, 252.0);
pub const LOG: Rect = Rect::new(980.0, 460.0, 292.0, 200.0);
/// The reminder of the keys, beside the pause button.
pub const KEYS: Rect = Rect::new(984.0, 670.0, 236.0, 47.0);
/// The panel with the question and its answers.
pub const TRAY: Rect = Rect::new(308.0, 568.0, 664.0, 144.0);
pub const PROMPT: Rect = Rect::new(324.0, 574.0, 632.0, 32.0);
/// The whole row of answers; and that row in two, once there is something to take back.
pub const ANSWERS: Rect = Rect::new(320.0, 610.0, 640.0, 90.0);
pub const BACK: Rect = Rect::new(320.0, 610.0, 96.0, 90.0);
pub const OPTIONS: Rect = Rect::new(424.0, 610.0, 536.0, 90.0);
pub const CONFIRM: Rect = Rect::new(810.0, 610.0, 150.0, 90.0);

/// Half the width and height of a zone's platform in `board.svg`.
pub const ZONE_RADII: Vec2 = vec2(94.0, 50.0);

/// The centre of a zone's platform in `board.svg`.
pub fn zone(zone: Zone) -> Vec2 {
    let centres = [
        (340.0, 315.0),
        (490.0, 160.0),
        (790.0, 160.0),
        (940.0, 315.0),
        (790.0, 470.0),
        (490.0, 470.0),
        (640.0, 315.0),
    ];
    centres[zone.index()].into()
}

/// The middle of a path.
pub fn path(path: Path) -> Vec2 {
    let [from, to] = crate::sim::trial::Map::Woods.ends(path).map(zone);
    let middle = from.midpoint(to);
    let is_spoke = crate::sim::trial::Map::Woods
        .ends(path)
        .contains(&Zone::CENTRE);
    // The ring bulges outwards.
    middle + (middle - zone(Zone::CENTRE)).normalize() * if is_spoke { 0.0 } else { 10.0 }
}

/// Where a zone's generator stands, beside the scenery.
pub fn generator(at: Zone) -> Vec2 {
    zone(at)
        + vec2(
            if at == crate::sim::trial::Map::Woods.generators()[0] {
                14.0
            } else {
                -2.0
            },
            -16.0,
        )
}

/// Where that generator's points are shown, clear of heads and paths.
pub fn gauge(at: Zone) -> Vec2 {
    let offsets = [vec2(58.0, -50.0), vec2(18.0, -76.0), vec2(18.0, -76.0)];
    generator(at) + offsets[crate::sim::trial::Map::Woods.generator(at).unwrap_or(0)]
}

/// Where a unit is shown that plans to go to a zone.
pub fn arrival(at: Zone) -> Vec2 {
    zone(at) + vec2(66.0, 32.0)
}

/// Where the die comes to rest for a roll in a zone: in the nearest clearing.
pub fn die(at: Zone) -> Vec2 {
    let clearings = [
        (330.0, 180.0),
        (330.0, 150.0),
        (940.0, 170.0),
        (945.0, 440.0),
        (935.0, 440.0),
        (335.0, 440.0),
        (790.0, 305.0),
    ];
    clearings[at.index()].into()
}

/// Where a zone's trap lies.
pub fn trap(at: Zone) -> Vec2 {
    zone(at) + vec2(-76.0, 20.0)
}

/// Where a unit's feet are. Those in one zone stand in a row.
pub fn feet(board: &Board, unit: Unit) -> Vec2 {
    let here = board[unit].zone();
    match unit.row().start {
        None => vec2(1000.0, 140.0),
        Some(_) if !unit.row().walks => zone(here) + vec2(0.0, -12.0),
        Some(_) => {
            let stands_here = |other: &Unit| {
                other.row().walks && board[*other].in_play() && board[*other].zone() == here
            };
            let row = || Unit::ALL.into_iter().filter(stands_here);
            let place = row().take_while(|&other| other != unit).count() as f32;
            zone(here) + vec2((place - (row().count() as f32 - 1.0) / 2.0) * 48.0, 40.0)
        }
    }
}

/// What to point at to mean a unit on the board.
pub fn token(board: &Board, unit: Unit) -> Rect {
    centred(feet(board, unit) - vec2(0.0, 34.0), 48.0, 72.0)
}

/// The plate with a side's name.
pub fn banner(side: Side) -> Rect {
    Rect::new(
        if side == Side::Survivors { 8.0 } else { 1052.0 },
        6.0,
        220.0,
        48.0,
    )
}

/// A unit's card, under its side's name.
pub fn sheet(unit: Unit) -> Rect {
    let side = unit.row().side;
    let place = side.units().take_while(|&other| other != unit).count() as f32;
    Rect::new(banner(side).x, 61.0 + place * 132.0, 220.0, 125.0)
}

/// A survivor's tile while the items are shared out.
pub fn share(place: usize) -> Rect {
    Rect::new(
        ANSWERS.x + place as f32 * 178.0,
        ANSWERS.y,
        124.0,
        ANSWERS.h,
    )
}

/// The button between that tile and the next.
pub fn swap(place: usize) -> Rect {
    centred(share(place).center() + vec2(89.0, 0.0), 48.0, 56.0)
}

/// The notices on either side of the round.
pub const HEX: Rect = Rect::new(320.0, 8.0, 200.0, 32.0);
pub const COLLAPSE: Rect = Rect::new(760.0, 8.0, 200.0, 32.0);
