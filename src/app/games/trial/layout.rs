//! Where everything is on the screen, for drawing and for pointing alike.

use crate::app::prelude::*;
use crate::bots::trial::Aim;
use crate::sim::trial::{Board, Map, Path, Side, Unit, Zone};

/// The round and the clock, and under them the hex and the collapse.
pub const ROUND: Rect = Rect::new(530.0, 8.0, 220.0, 48.0);
pub const HEX: Rect = Rect::new(522.0, 68.0, 116.0, 30.0);
pub const COLLAPSE: Rect = Rect::new(642.0, 68.0, 116.0, 30.0);

/// The bar under the board, and its parts from left to right.
pub const BAR: Rect = Rect::new(56.0, 612.0, 1160.0, 88.0);
pub const WHO: Rect = Rect::new(65.0, 621.0, 196.0, 70.0);
pub const BACK: Rect = Rect::new(270.0, 622.0, 66.0, 64.0);
pub const WORDS: Rect = Rect::new(344.0, 618.0, 690.0, 78.0);
pub const PARTS: Rect = Rect::new(346.0, 622.0, 432.0, 64.0);
pub const ODDS: Rect = Rect::new(786.0, 621.0, 250.0, 70.0);
pub const GO: Rect = Rect::new(1044.0, 620.0, 162.0, 66.0);
/// Above the pause button.
pub const DETAILS: Rect = Rect::new(1226.0, 606.0, 48.0, 48.0);

/// The corners that the ring of zones leaves free.
pub const SIGN: Rect = Rect::new(12.0, 110.0, 262.0, 124.0);
pub const NEWS: Rect = Rect::new(8.0, 104.0, 330.0, 140.0);
pub const GUIDE: Rect = Rect::new(12.0, 458.0, 266.0, 140.0);
pub const SKIP: Rect = Rect::new(1030.0, 544.0, 176.0, 48.0);

/// The card on which the items are shared out.
pub const SHARING: Rect = Rect::new(230.0, 130.0, 820.0, 450.0);

/// Half the width and height of a zone's platform in each map's backdrop.
pub const ZONE_RADII: Vec2 = vec2(124.0, 56.0);
/// The radius of the bubble on something to act on.
pub const BUBBLE: f32 = 25.0;

/// The centre of a zone's platform in each map's backdrop.
pub fn zone(zone: Zone) -> Vec2 {
    let centres = [
        (165.0, 374.0),
        (405.0, 228.0),
        (875.0, 228.0),
        (1115.0, 374.0),
        (875.0, 520.0),
        (405.0, 520.0),
        (640.0, 374.0),
    ];
    centres[zone.index()].into()
}

/// What to point at to mean a zone.
pub fn platform(at: Zone) -> Rect {
    centred(
        zone(at),
        2.0 * ZONE_RADII.x - 16.0,
        2.0 * ZONE_RADII.y + 24.0,
    )
}

/// The middle of a path.
pub fn path(map: Map, path: Path) -> Vec2 {
    let [from, to] = map.ends(path).map(zone);
    from.midpoint(to)
}

/// Where a zone's generator stands.
pub fn fixture(at: Zone) -> Vec2 {
    zone(at) - vec2(0.0, 16.0)
}

/// The bar over it.
pub fn gauge(at: Zone) -> Rect {
    centred(zone(at) + vec2(14.0, -108.0), 150.0, 28.0)
}

/// The icon at that bar's start.
pub fn gauge_icon(at: Zone) -> Vec2 {
    vec2(gauge(at).x - 14.0, gauge(at).center().y)
}

/// What to point at to mean a fixture: itself and its bar.
pub fn fixture_area(at: Zone) -> Rect {
    gauge(at).combine_with(centred(fixture(at) - vec2(0.0, 36.0), 84.0, 72.0))
}

/// Where a zone's trap lies.
pub fn trap(at: Zone) -> Vec2 {
    zone(at) + vec2(100.0, 12.0)
}

/// Where the die comes to rest for a roll in a zone: in the middle, unless it would hide the roller.
pub fn die(at: Zone) -> Vec2 {
    if at == Zone::CENTRE {
        vec2(900.0, 350.0)
    } else {
        vec2(640.0, 330.0)
    }
}

/// The units that stand in a row on a zone's platform.
pub fn crowd(board: &Board, at: Zone) -> impl Iterator<Item = Unit> {
    let is_in_row = move |&unit: &Unit| board.walks(unit) || board.is_spirit(unit);
    (Unit::ALL.into_iter().filter(is_in_row)).filter(move |&unit| board[unit].zone() == at)
}

/// Where a unit's feet are.
pub fn feet(board: &Board, unit: Unit) -> Vec2 {
    let here = board[unit].zone();
    if unit.row().start.is_none() {
        return vec2(1180.0, 212.0);
    }
    if !unit.row().walks && !board.is_spirit(unit) {
        return zone(here) - vec2(0.0, 2.0);
    }
    let place = crowd(board, here)
        .take_while(|&other| other != unit)
        .count() as f32;
    // One or two keep clear of the fixture, and more follow the platform's edge.
    let x = match crowd(board, here).count() {
        0 | 1 => -60.0,
        2 => (place - 0.5) * 124.0,
        3 => (place - 1.0) * 88.0,
        count => (place / (count - 1) as f32 - 0.5) * 244.0,
    };
    zone(here) + vec2(x, 36.0 - 28.0 * (x / ZONE_RADII.x).powi(2))
}

/// What to point at to mean a unit on the board.
pub fn token(board: &Board, unit: Unit) -> Rect {
    centred(feet(board, unit) - vec2(0.0, 38.0), 68.0, 104.0)
}

/// Where a unit is shown that plans to go to a zone.
pub fn arrival(board: &Board, at: Zone) -> Vec2 {
    zone(at) + vec2([-60.0, 60.0, 0.0][crowd(board, at).count().min(2)], 30.0)
}

/// The centre of the bubble on something to act on.
pub fn bubble(board: &Board, aim: Aim) -> Vec2 {
    match aim {
        Aim::Generator(at) => gauge_icon(at),
        Aim::Unit(Unit::Totem) => gauge_icon(board[Unit::Totem].zone()),
        Aim::Unit(unit) => feet(board, unit) - vec2(23.0, 17.0),
        Aim::Path(way) => path(board.map(), way),
        Aim::Zone(at) => {
            // Beside a crowd, on the side that has room.
            let side = if zone(at).x > 1000.0 { -1.0 } else { 1.0 };
            zone(at)
                + match crowd(board, at).count() {
                    0 => vec2(8.0, 22.0),
                    1 => vec2(22.0, 22.0),
                    2 => vec2(-2.0, -14.0),
                    3 => vec2(154.0 * side, -22.0),
                    _ => vec2(186.0 * side, -22.0),
                }
        }
        Aim::Hex(hex) => {
            let side = hex as u8 as f32 * 2.0 - 1.0;
            fixture(board[Unit::Totem].zone()) + vec2(76.0 * side, -46.0)
        }
    }
}

/// A side's plate.
pub fn team(side: Side) -> Rect {
    let x = if side == Side::Survivors { 12.0 } else { 768.0 };
    Rect::new(x, 8.0, 500.0, 80.0)
}

/// Where that plate has the side's name, and its score.
pub fn team_heading(side: Side) -> [Rect; 2] {
    let plate = team(side);
    [(16.0, 340.0), (384.0, 102.0)]
        .map(|(x, width)| Rect::new(plate.x + x, plate.y + 2.0, width, 28.0))
}

/// A person's place on their side's plate.
pub fn person(board: &Board, slot: Slot) -> Rect {
    let side = board.side_of(slot);
    let row = Rect::new(team(side).x + 6.0, 39.0, 488.0, 44.0);
    let place = board
        .people(side)
        .take_while(|&other| other != slot)
        .count();
    row.column(place, board.people(side).count(), 5.0)
}

/// A unit's face, in the place of the person who plays it.
pub fn face(board: &Board, unit: Unit) -> Rect {
    let owner = board.owner(unit);
    let before = unit.row().side.units().take_while(|&other| other != unit);
    let place = before.filter(|&other| board.owner(other) == owner).count();
    let person = person(board, owner);
    Rect::new(
        person.x + 4.0 + place as f32 * 40.0,
        person.y + 3.0,
        38.0,
        38.0,
    )
}

/// A survivor's tile while the items are shared out.
pub fn share(place: usize) -> Rect {
    Rect::new(SHARING.x + 24.0, SHARING.y + 84.0, SHARING.w - 48.0, 340.0).column(place, 3, 44.0)
}

/// The button between that tile and the next.
pub fn swap(place: usize) -> Rect {
    centred(
        (share(place).right() + 22.0, share(place).y + 170.0),
        72.0,
        64.0,
    )
}
