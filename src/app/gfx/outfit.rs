//! The colour and the hat of whoever is in each slot. Shapes stay with the slots.

use super::palette::{self, CREAM, LIME, ORANGE, PINK, SKY, TEAL};
use super::{Canvas, Color, Pose};
use crate::session::{Colour, Hat};
use crate::sim::Slot;

/// The middle of a hat's brim, in its art.
pub const BRIM: (f32, f32) = (0.5, 170.0 / 240.0);

/// How one player is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outfit {
    /// Their colour.
    pub color: Color,
    /// The hat that they have won, if they wear one.
    pub hat: Option<Hat>,
}

impl Outfit {
    /// In this colour and hat.
    pub fn new(colour: Colour, hat: Option<Hat>) -> Self {
        let color = match colour {
            Colour::Orange => ORANGE,
            Colour::Teal => TEAL,
            Colour::Pink => PINK,
            Colour::Lime => LIME,
            Colour::Blue => SKY,
            // Lighter than the fair's own, since names are written in them on its panels.
            Colour::Violet => Color::from_hex(0xc79bff),
            Colour::Red => Color::from_hex(0xff5560),
            Colour::White => CREAM,
        };
        Self { color, hat }
    }

    /// Of a slot whose player has no wishes.
    pub fn plain(slot: Slot) -> Self {
        Self {
            color: palette::seat(slot),
            hat: None,
        }
    }
}

impl Canvas {
    /// Gives the slots these outfits, from the first, until the frame ends.
    pub fn dress(&mut self, outfits: impl IntoIterator<Item = Outfit>) {
        self.outfits = Slot::ALL.map(Outfit::plain);
        (self.outfits.iter_mut().zip(outfits)).for_each(|(worn, outfit)| *worn = outfit);
    }

    /// The colour of whoever is in a slot. It never stands alone: see [`Self::slot_badge`].
    pub fn slot_color(&self, slot: impl Into<Slot>) -> Color {
        self.outfits[slot.into().index()].color
    }

    /// The hat of whoever is in a slot.
    pub fn slot_hat(&self, slot: Slot) -> Option<Hat> {
        self.outfits[slot.index()].hat
    }

    /// Draws a hat, if there is one, for a head 200 units wide with the middle of its brim at the pose.
    pub fn hat(&mut self, hat: Option<Hat>, brim: Pose) {
        if let Some(hat) = hat {
            let art = format!("fair/hats#{}", hat.name());
            self.sprite(&art, brim.anchor(BRIM.0, BRIM.1));
        }
    }
}
