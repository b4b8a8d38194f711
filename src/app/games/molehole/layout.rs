//! Where things are on the screen, and what the art for each is called.

use super::Frame;
use super::forecast::{Pair, pair};
use crate::app::prelude::*;
use crate::sim::molehole::{Hole, Point, Power, Role, Tuning};

pub const BOARD_CENTRE: Vec2 = vec2(640.0, 428.0);
pub const CLOCK_CENTRE: Vec2 = vec2(640.0, 52.0);
/// The ground that the holes are in.
pub const GROUND: Rect = Rect::new(364.0, 132.0, 552.0, 562.0);
/// Left of the clock, where news hides no hole and no plate.
pub const NEWS: Rect = Rect::new(150.0, 2.0, 386.0, 66.0);
/// The distance between neighbouring holes.
pub const SPACING: f32 = 176.0;
const CANVAS_PER_BOARD_UNIT: f32 = SPACING / Point::SPACING as f32;

/// People aim at Pin's face, not his feet, so a blow's reach is centred above the drawn hole.
const AIM_LIFT: Vec2 = vec2(0.0, 24.0);

/// The place on the canvas of a place on the board.
pub fn on_canvas(place: Pair) -> Vec2 {
    BOARD_CENTRE - AIM_LIFT + Vec2::from(place) * CANVAS_PER_BOARD_UNIT
}

/// The place on the board of a place on the canvas.
pub fn on_board(place: Vec2) -> Point {
    let place = ((place + AIM_LIFT - BOARD_CENTRE) / CANVAS_PER_BOARD_UNIT).round();
    Point {
        x: place.x as i32,
        y: place.y as i32,
    }
}

/// The middle of the drawn hole.
pub fn hole_centre(hole: Hole) -> Vec2 {
    on_canvas(pair(hole.centre())) + AIM_LIFT
}

/// Where the parts of a player's plate are, beside the board (M23).
pub struct Plate {
    pub name: Rect,
    pub score: Rect,
    /// Shown only in a party.
    pub role: Rect,
    /// Where the character stands.
    pub feet: Vec2,
    pub figure_scale: f32,
    pub status_bar: Rect,
    /// 1 if the board is to the right, and -1 if it is to the left.
    pub inwards: f32,
}

impl Plate {
    /// Two players have a side each, and more have half of one.
    pub fn of(frame: &Frame, slot: Slot) -> Self {
        let inwards = [1.0, -1.0][slot.index() % 2];
        let x = CENTRE.x - 472.0 * inwards;
        if frame.players.len() <= 2 {
            return Self {
                name: centred((x, 104.0), 276.0, 48.0),
                score: centred((x, 168.0), 176.0, 108.0),
                role: centred((x, 254.0), 176.0, 36.0),
                feet: vec2(x, 554.0),
                figure_scale: if frame.tuning.is_party() { 0.46 } else { 0.68 },
                status_bar: centred((x, 622.0), 288.0, 80.0),
                inwards,
            };
        }
        let top = [70.0, 372.0][slot.index() / 2];
        Self {
            name: centred((x, top + 22.0), 288.0, 44.0),
            score: centred((x + 68.0 * inwards, top + 80.0), 128.0, 92.0),
            role: centred((x + 68.0 * inwards, top + 158.0), 144.0, 36.0),
            feet: vec2(x - 72.0 * inwards, top + 224.0),
            figure_scale: 0.32,
            status_bar: centred((x, top + 260.0), 288.0, 58.0),
            inwards,
        }
    }

    /// The place in the status bar where the power-up sits.
    pub fn power_slot(&self) -> Vec2 {
        let bar = self.status_bar;
        vec2(bar.x + bar.h / 2.0 + 2.0, bar.center().y)
    }
}

pub fn power_art(power: Power) -> String {
    format!("molehole/power-{}", power.name())
}

pub fn power_name(power: Power) -> Phrase {
    tr!(format!("molehole-power-{}", power.name()))
}

pub fn power_colour(power: Power) -> Color {
    match power {
        Power::Trap => RED,
        Power::Block => SKY,
        Power::Slam => ORANGE,
        Power::Upgrade => GREEN,
        Power::ExtraTime => TEAL,
    }
}

pub fn role_name(tuning: &Tuning, role: Role) -> Phrase {
    match (role, tuning.is_party()) {
        (Role::Pin, false) => tr!("molehole-pin"),
        (Role::Pom, false) => tr!("molehole-pom"),
        (Role::Pin, true) => tr!("molehole-mole"),
        (Role::Pom, true) => tr!("molehole-gavel"),
    }
}
