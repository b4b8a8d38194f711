//! Pin and Pom as they appear in the menus.

use crate::app::prelude::*;

pub fn draw_mascots(canvas: &mut Canvas, excitement: f32, hop: f32) {
    let [pom, pin] = if excitement > 0.5 {
        ["molehole/pom-wind-up", "molehole/pin-alarm"]
    } else {
        ["molehole/pom-idle", "molehole/pin-idle"]
    };
    canvas.clipped(Rect::new(-110.0, -270.0, 220.0, 190.0), |canvas| {
        canvas.sprite(pom, at((-44.0, -144.0)).scale(0.34));
        canvas.sprite(pin, at((54.0, -116.0 + hop)).scale(0.31));
    });
}

/// Pin peers out of his hole, since at this size his whole figure would be a speck.
pub fn emblem() -> Picture {
    Picture::new(|canvas, rect| {
        let scale = rect.size().min_element() / 160.0;
        canvas.group(at(rect.center()).scale(scale), |canvas| {
            let hole = at((0.0, 42.0)).stretch(0.9, 0.62);
            canvas.sprite("molehole/hole#back", hole);
            canvas.clipped(Rect::new(-80.0, -100.0, 160.0, 160.0), |canvas| {
                canvas.sprite("molehole/pin-idle", at((0.0, 24.0)).scale(0.56));
            });
            canvas.sprite("molehole/hole#front", hole);
        });
    })
}
