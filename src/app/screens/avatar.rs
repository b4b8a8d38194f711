//! A person outside any game: a face in their colour, under their hat.

use crate::app::prelude::*;
use crate::session::{Colour, Hat, Looks};

/// With the tallest hat.
const HATTED_SIZE: Vec2 = vec2(230.0, 280.0);

/// Draws it as large as fits. A bot has its own face.
pub fn draw(canvas: &mut Canvas, outfit: Outfit, bot: Option<Level>, mood: Mood, rect: Rect) {
    // Most have no hat, and would look lost in the room for one.
    let size = outfit.hat.map_or(Vec2::splat(200.0), |_| HATTED_SIZE);
    let scale = (rect.size() / size).min_element();
    let chin = rect.center() + Vec2::Y * size.y * scale / 2.0;
    canvas.group(at(chin).scale(scale), |canvas| {
        let head = at(Vec2::ZERO).anchor(0.5, 1.0);
        canvas.sprite("fair/person#head", head.paint(outfit.color));
        match (bot, mood) {
            (Some(level), _) => {
                let art = format!("fair/bot-{}", level.name());
                canvas.icon(&art, centred((0.0, -92.0), 150.0, 150.0));
            }
            (None, Mood::Idle) => canvas.sprite("fair/person#idle", head),
            (None, Mood::Gloat) => canvas.sprite("fair/person#gloat", head),
            (None, Mood::Sulk) => canvas.sprite("fair/person#sulk", head),
        }
        canvas.hat(outfit.hat, at((0.0, -152.0)).scale(0.75));
    });
}

/// How someone looks who is in no party, and so has no colour but their favourite.
pub fn outfit_of(looks: Looks) -> Outfit {
    Outfit::new(looks.colour.unwrap_or(Colour::Orange), looks.hat)
}

/// A hat's name.
pub fn hat_name(hat: Hat) -> Phrase {
    tr!(format!("hat-{}", hat.name()))
}
