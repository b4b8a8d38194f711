//! The panels, bars and badges that every screen shares.

use std::f32::consts::TAU;

use arrayvec::ArrayVec;

use super::palette::{CREAM, GOLD, INK, NIGHT, WHITE, mix};
use super::{Canvas, Color, Divide, Paint, Rect, Style, Vec2, at, centred, vec2};
use crate::app::text::Phrase;
use crate::sim::{Help, Slot};

impl Canvas {
    /// A raised, outlined board of this colour.
    pub fn panel(&mut self, rect: Rect, color: Color) {
        let radius = (rect.w.min(rect.h) * 0.34).min(24.0);
        let shade = |amount| mix(color, INK.with_alpha(color.a), amount);
        // Only the lip shows of what lies under the face, so only that is drawn.
        let lip_height = (2.0 * radius + 8.0).min(rect.h);
        let lip = Rect::new(rect.x, rect.bottom() - lip_height + 6.0, rect.w, lip_height);
        let below = Rect::new(
            rect.x - 2.0,
            rect.bottom() - radius,
            rect.w + 4.0,
            radius + 8.0,
        );
        self.clipped(below, |canvas| {
            canvas.rounded(lip, radius, Paint::fill(shade(0.55)).inked())
        });
        self.rounded(
            rect,
            radius,
            Paint::fill(color).fade_to(shade(0.22)).inked(),
        );
        let shine = Rect::new(rect.x + radius, rect.y + 7.0, rect.w - 2.0 * radius, 3.5);
        self.rounded(shine, 2.0, WHITE.with_alpha(0.22));
    }

    /// A trough, filled from the left by `fraction`.
    pub fn bar(&mut self, rect: Rect, fraction: f32, color: Color) {
        let outline = (rect.h * 0.2).min(4.0);
        self.rounded(rect, rect.h, Paint::fill(NIGHT).outline(outline, INK));
        let mut filled = rect.inset(outline);
        filled.w *= fraction.clamp(0.0, 1.0);
        self.rounded(
            filled,
            rect.h,
            Paint::fill(mix(color, WHITE, 0.3)).fade_to(color),
        );
    }

    /// A slot's sign in its player's colour: a circle, a diamond, a triangle or a star.
    pub fn slot_badge(&mut self, slot: impl Into<Slot>, centre: Vec2, radius: f32) {
        let slot = slot.into();
        let color = self.slot_color(slot);
        let paint = Paint::fill(mix(color, WHITE, 0.3)).fade_to(color);
        let paint = paint.outline((radius * 0.24).min(4.0), INK);
        // Corners evenly round `middle` from straight up, at these distances in radii by turns.
        let corners = |middle: Vec2, count: usize, reaches: &[f32]| {
            let corners = (0..count)
                .zip(reaches.iter().cycle())
                .map(|(index, reach)| {
                    let turn = Vec2::from_angle(TAU * index as f32 / count as f32);
                    middle + turn.rotate(Vec2::NEG_Y) * radius * *reach
                });
            corners.collect::<ArrayVec<Vec2, 10>>()
        };
        let lowered = |radii: f32| centre + Vec2::Y * radius * radii;
        match slot {
            Slot::FIRST => self.circle(centre, radius, paint),
            Slot::SECOND => self.polygon(&corners(centre, 4, &[1.22]), paint),
            Slot::THIRD => self.polygon(&corners(lowered(0.25), 3, &[1.35]), paint),
            _ => self.polygon(&corners(lowered(0.1), 10, &[1.3, 0.7]), paint),
        }
    }

    /// The helping hand (P5), waving, with a heart for each step of it. `Off` draws nothing.
    pub fn helping_hand(&mut self, help: Help, centre: Vec2, size: f32) {
        if help == Help::Off {
            return;
        }
        self.group(at(centre).scale(size / 96.0), |canvas| {
            canvas.glow(Vec2::ZERO, 70.0, GOLD.with_alpha(0.6));
            let wave = at((0.0, 34.0))
                .anchor(0.5, 0.9)
                .rotate(0.18 * canvas.sway(1.1, 0.0));
            canvas.sprite("fair/help#hand", wave);
            let steps = help as u8;
            for step in 0..steps {
                let x = 36.0 * (f32::from(step) - f32::from(steps - 1) / 2.0);
                canvas.heart(vec2(x, 38.0), 44.0);
            }
        });
    }

    /// One of the helping hand's hearts.
    pub fn heart(&mut self, centre: Vec2, size: f32) {
        self.sprite("fair/help#heart", at(centre).scale(size / 96.0));
    }

    /// The name of a key or button, on a key.
    pub fn keycap(&mut self, name: impl Into<Phrase>, rect: Rect) {
        let radius = rect.h * 0.25;
        let side = Paint::fill(mix(CREAM, INK, 0.4)).outline(3.0, INK);
        self.rounded(rect, radius, side);
        let face = Rect::new(
            rect.x + 3.0,
            rect.y + 3.0,
            rect.w - 6.0,
            rect.h * 0.87 - 6.0,
        );
        self.rounded(face, radius - 3.0, CREAM);
        let name = self.say(&name.into());
        // The font has no arrows.
        match ["↑", "→", "↓", "←"].iter().position(|&arrow| arrow == name) {
            Some(quarters) => self.arrow(face.center(), face.h * 0.3, quarters as u8, INK),
            None => {
                let room = centred(face.center(), face.w - 4.0, rect.h);
                self.text(name, room, Style::new(rect.h * 0.52).color(INK).one_line());
            }
        }
    }

    /// Keycaps against the right of `room`: in a row, or if there are many, as a keypad. Gives their width.
    pub fn keycaps(&mut self, controls: &[Phrase], room: Rect) -> f32 {
        const HEIGHT: f32 = 40.0;
        const GAP: f32 = 5.0;
        let rows: Vec<_> = controls
            .chunks(if controls.len() > 6 { 3 } else { 6 })
            .collect();
        let widths = |canvas: &mut Canvas, row: &[Phrase]| -> Vec<f32> {
            row.iter()
                .map(|name| (canvas.text_width(name, HEIGHT * 0.52) + 24.0).max(HEIGHT))
                .collect()
        };
        let span = |widths: Vec<f32>| widths.iter().map(|width| width + GAP).sum::<f32>();
        let width = rows
            .iter()
            .map(|row| span(widths(self, row)))
            .fold(1.0, f32::max);
        let height = rows.len() as f32 * (HEIGHT + 1.0);
        let scale = (room.w / width).min(room.h / height).min(1.0);
        self.group(
            at((
                room.right() - width * scale,
                room.center().y - height * scale / 2.0,
            ))
            .scale(scale),
            |canvas| {
                for (index, row) in rows.iter().enumerate() {
                    let mut x = GAP;
                    for (name, width) in row.iter().zip(widths(canvas, row)) {
                        canvas.keycap(
                            name,
                            Rect::new(x, index as f32 * (HEIGHT + 1.0), width, HEIGHT),
                        );
                        x += width + GAP;
                    }
                }
            },
        );
        width * scale
    }

    /// A triangle that points up, turned clockwise by so many quarters.
    pub fn arrow(&mut self, centre: Vec2, radius: f32, quarters: u8, paint: impl Into<Paint>) {
        let turn = Vec2::from_angle(f32::from(quarters) * std::f32::consts::FRAC_PI_2);
        let points = [vec2(0.0, -0.9), vec2(1.0, 0.7), vec2(-1.0, 0.7)];
        self.polygon(
            &points.map(|point| centre + turn.rotate(point) * radius),
            paint,
        );
    }
}
