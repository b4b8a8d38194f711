//! Pin and Pom. In a party each wears a slot's colour, and a hat in the shape of its sign unless
//! its player has won another.

use crate::app::gfx::BRIM;
use crate::app::prelude::*;
use crate::session::Hat;
use crate::sim::molehole::{Role, Tuning};

/// How far down its art a character's feet are.
const FEET: f32 = 460.0 / 480.0;
/// From the feet to the neck, about which the head turns.
const NECK: Vec2 = vec2(0.0, -200.0);
/// A character's width, and its height in the tallest hat.
const HATTED_SIZE: Vec2 = vec2(400.0, 556.0);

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

impl From<Mood> for Face {
    fn from(mood: Mood) -> Self {
        match mood {
            Mood::Idle => Self::Idle,
            Mood::Gloat => Self::Gloat,
            Mood::Sulk => Self::Sulk,
        }
    }
}

/// Someone to draw.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Character {
    pub role: Role,
    pub face: Face,
    /// Whose colour and hat it wears.
    pub outfit: Option<Slot>,
    /// Whose it is, even in a duel, where it wears only a hat that they have won.
    pub player: Option<Slot>,
    /// The helping hand's, which takes one blow.
    pub has_hard_hat: bool,
}

impl Character {
    /// In its own clothes, as in a duel.
    pub fn plain(role: Role, face: Face) -> Self {
        Self {
            role,
            face,
            outfit: None,
            player: None,
            has_hard_hat: false,
        }
    }

    /// In a slot's colour and hat.
    pub fn dressed(slot: Slot, role: Role, face: Face) -> Self {
        Self {
            outfit: Some(slot),
            ..Self::plain(role, face)
        }
    }

    /// As a slot's character is in a match of this format.
    pub fn of(tuning: &Tuning, slot: Slot, role: Role, face: Face) -> Self {
        Self {
            outfit: tuning.is_party().then_some(slot),
            player: Some(slot),
            ..Self::plain(role, face)
        }
    }

    /// The art, and how far its head is moved and turned there, in degrees.
    fn art(self) -> (&'static str, Vec2, f32) {
        match (self.role, self.face) {
            (Role::Pin, Face::Idle) => ("molehole/pin-idle", vec2(0.0, 0.0), -2.0),
            (Role::Pin, Face::WindUp) => ("molehole/pin-alarm", vec2(0.0, 6.0), 0.0),
            (Role::Pin, Face::Hit) => ("molehole/pin-hit", vec2(0.0, 14.0), -8.0),
            (Role::Pin, Face::Gloat) => ("molehole/pin-gloat", vec2(0.0, 0.0), 6.0),
            (Role::Pin, Face::Sulk) => ("molehole/pin-sulk", vec2(0.0, 18.0), -5.0),
            (Role::Pom, Face::Idle) => ("molehole/pom-idle", vec2(0.0, 0.0), 2.0),
            (Role::Pom, Face::WindUp) => ("molehole/pom-wind-up", vec2(-6.0, 8.0), -5.0),
            (Role::Pom, Face::Hit) => ("molehole/pom-hit", vec2(0.0, 6.0), 9.0),
            (Role::Pom, Face::Gloat) => ("molehole/pom-gloat", vec2(0.0, 0.0), -7.0),
            (Role::Pom, Face::Sulk) => ("molehole/pom-sulk", vec2(0.0, 20.0), 5.0),
        }
    }

    /// Its art, which has no hat.
    pub fn art_path(self) -> &'static str {
        self.art().0
    }

    /// Draws it with its feet at the pose.
    pub fn draw(self, canvas: &mut Canvas, feet: Pose) {
        let (art, moved, degrees) = self.art();
        canvas.group(feet, |canvas| {
            let pose = at(Vec2::ZERO).anchor(0.5, FEET);
            let paint = |slot| pose.paint(canvas.slot_color(slot));
            canvas.sprite(art, self.outfit.map_or(pose, paint));
            let head = at(NECK + moved).rotate(degrees.to_radians());
            canvas.group(head, |canvas| self.draw_hats(canvas));
        });
    }

    fn draw_hats(self, canvas: &mut Canvas) {
        let mut brim = match (self.role, self.face) {
            (Role::Pin, Face::Hit) => at((-26.0, -200.0)).rotate(-0.32),
            (Role::Pin, _) => at((0.0, -184.0)),
            (Role::Pom, _) => at((0.0, -194.0)),
        };
        if self.has_hard_hat {
            draw_hard_hat(canvas, at((0.0, -182.0)));
            brim = at((0.0, -262.0)).scale(0.72);
        }
        if let Some(slot) = self.outfit {
            draw_hat(canvas, slot, brim);
        } else {
            canvas.hat(self.won_hat(canvas), brim);
        }
    }

    fn won_hat(self, canvas: &Canvas) -> Option<Hat> {
        canvas.slot_hat(self.player?)
    }

    /// As large as fits.
    pub fn picture(self) -> Picture {
        Picture::new(move |canvas, rect| {
            if self.outfit.is_none() && !self.has_hard_hat && self.won_hat(canvas).is_none() {
                return canvas.icon(self.art().0, rect);
            }
            let scale = (rect.size() / HATTED_SIZE).min_element();
            let feet = rect.center() + Vec2::Y * (HATTED_SIZE.y / 2.0 - 6.0) * scale;
            self.draw(canvas, at(feet).scale(scale));
        })
    }
}

/// A slot's hat, with the middle of its brim at the pose.
pub fn draw_hat(canvas: &mut Canvas, slot: Slot, brim: Pose) {
    if let hat @ Some(_) = canvas.slot_hat(slot) {
        return canvas.hat(hat, brim);
    }
    let art = [
        "molehole/hats#circle",
        "molehole/hats#diamond",
        "molehole/hats#triangle",
        "molehole/hats#star",
    ];
    let brim = brim.anchor(BRIM.0, BRIM.1).paint(canvas.slot_color(slot));
    canvas.sprite(art[slot.index()], brim);
}

pub fn draw_hard_hat(canvas: &mut Canvas, brim: Pose) {
    canvas.sprite("molehole/hats#hard", brim.anchor(BRIM.0, BRIM.1));
}
