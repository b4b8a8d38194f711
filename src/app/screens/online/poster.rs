//! What the waiting screen shows to be passed on: a room's code, its link, an invite or a reply.

use qrcodegen::{QrCode, QrCodeEcc};

use crate::app::prelude::*;

/// A room's code in big tiles, in two groups so that it is easy to read aloud.
pub fn code(canvas: &mut Canvas, centre: Vec2, code: &str) {
    let length = code.chars().count() as f32;
    let pitch = (690.0 / length).min(100.0);
    for (index, letter) in code.chars().enumerate() {
        let place = index as f32 - (length - 1.0) / 2.0;
        let bob = canvas.sway(0.5, index as f32 * 0.7) * 3.0;
        let across = place * pitch + place.signum() * 14.0;
        let tile = centred(centre + vec2(across, bob), pitch * 0.9, 42.0 + pitch * 0.7);
        canvas.panel(tile, CREAM);
        canvas.text(
            letter.to_string(),
            tile,
            Style::new(pitch * 0.76).color(INK).one_line(),
        );
    }
}

/// A link, with the squares that a phone's camera reads.
pub struct RoomLink {
    pub url: String,
    squares: Option<QrCode>,
}

impl RoomLink {
    pub fn new(url: String) -> Self {
        Self {
            squares: QrCode::encode_text(&url, QrCodeEcc::Low).ok(),
            url,
        }
    }

    pub fn draw_squares(&self, canvas: &mut Canvas, rect: Rect) {
        let Some(squares) = &self.squares else { return };
        canvas.rounded(rect, 12.0, Paint::fill(WHITE).inked());
        // Readers need a blank margin of a few squares.
        let side = rect.w / (squares.size() + 6) as f32;
        for y in 0..squares.size() {
            let mut x = 0;
            while x < squares.size() {
                let run = (x..squares.size())
                    .take_while(|&x| squares.get_module(x, y))
                    .count() as i32;
                if run > 0 {
                    let corner = rect.point() + vec2(x as f32 + 3.0, y as f32 + 3.0) * side;
                    canvas.rounded(
                        Rect::new(corner.x, corner.y, run as f32 * side, side).inset(-0.2),
                        0.0,
                        INK,
                    );
                }
                x += run + 1;
            }
        }
    }
}

/// A long text that is copied and not read, as a note with its first lines.
pub fn note(canvas: &mut Canvas, rect: Rect, text: &str) {
    const LINE_CHARS: usize = 48;
    canvas.rounded(rect, 14.0, Paint::fill(CREAM).inked());
    let letters: Vec<_> = text.chars().collect();
    for (index, line) in letters.chunks(LINE_CHARS).take(3).enumerate() {
        let style = Style::new(18.0).color(DUSK).one_line().left().elide();
        canvas.text(
            String::from_iter(line),
            rect.inset(12.0).row(index, 3, 0.0),
            style,
        );
    }
}

/// Three lanterns that take turns to hop, beside what is being waited for.
pub fn waiting(canvas: &mut Canvas, centre: Vec2, text: Phrase) {
    let width = canvas.text_width(&text, 28.0).min(900.0);
    canvas.text(
        text,
        centred(centre + Vec2::X * 45.0, width + 10.0, 44.0),
        Style::new(28.0).outlined().one_line().elide(),
    );
    for (index, color) in [ORANGE, GOLD, TEAL].into_iter().enumerate() {
        let hop = canvas.sway(1.0, index as f32 * -0.9).max(0.0) * 10.0;
        let place = centre + vec2(index as f32 * 26.0 - width / 2.0 - 36.0, 4.0 - hop);
        canvas.circle(place, 10.0, Paint::fill(color).outline(3.0, INK));
    }
}
