//! Where things are on the screen, and what the art for each is called.

use super::forecast::{Pair, pair};
use crate::app::prelude::*;
use crate::sim::molehole::{Hole, Point, Power, Role};

pub const BOARD_CENTRE: Vec2 = vec2(640.0, 428.0);
pub const CLOCK_CENTRE: Vec2 = vec2(640.0, 52.0);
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

/// The middle of a seat's column, beside the board.
pub fn column_x(seat: Seat) -> f32 {
    [168.0, 1112.0][seat.index()]
}

pub fn score_centre(seat: Seat) -> Vec2 {
    vec2(column_x(seat), 176.0)
}

/// A seat's status bar (M23).
pub fn status_bar(seat: Seat) -> Rect {
    centred(vec2(column_x(seat), 622.0), 288.0, 80.0)
}

/// The slot of a status bar in which the power-up sits.
pub fn power_slot(seat: Seat) -> Vec2 {
    let bar = status_bar(seat);
    vec2(bar.x + 42.0, bar.center().y)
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

pub fn role_name(role: Role) -> Phrase {
    match role {
        Role::Pin => tr!("molehole-pin"),
        Role::Pom => tr!("molehole-pom"),
    }
}

/// How a character looks.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Face {
    #[default]
    Idle,
    /// Pom winds up, and Pin sees it coming.
    WindUp,
    Hit,
    Gloat,
    Sulk,
}

/// The full figure of a character. Its feet are [`FEET`] of the way down.
pub fn figure_art(role: Role, face: Face) -> &'static str {
    match (role, face) {
        (Role::Pin, Face::Idle) => "molehole/pin-idle",
        (Role::Pin, Face::WindUp) => "molehole/pin-alarm",
        (Role::Pin, Face::Hit) => "molehole/pin-hit",
        (Role::Pin, Face::Gloat) => "molehole/pin-gloat",
        (Role::Pin, Face::Sulk) => "molehole/pin-sulk",
        (Role::Pom, Face::Idle) => "molehole/pom-idle",
        (Role::Pom, Face::WindUp) => "molehole/pom-wind-up",
        (Role::Pom, Face::Hit) => "molehole/pom-hit",
        (Role::Pom, Face::Gloat) => "molehole/pom-gloat",
        (Role::Pom, Face::Sulk) => "molehole/pom-sulk",
    }
}

pub const FEET: f32 = 460.0 / 480.0;
