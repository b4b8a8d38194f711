//! The wheel of fortune, which always stops at the game that the night has picked.

use std::f32::consts::TAU;

use crate::app::prelude::*;
use crate::app::screens::scenery::entrance;
use crate::session::Fixture;

const SPIN_SECONDS: f32 = 2.6;
const TURNS: f32 = 3.0;

/// Of the wedges, in the art's units.
const RADIUS: f32 = 198.0;

/// In the order of the games.
const COLORS: [Color; 3] = [ORANGE, SKY, DEEP_GREEN];

#[derive(Default)]
pub struct Wheel {
    /// How many wedges have yet to pass the pointer. `None` until it has been spun.
    wedges_left: Option<f32>,
    /// Since it stopped.
    stopped_s: f32,
}

impl Wheel {
    /// Turns it to where it is `spun_s` after its push, and ticks for each wedge that passes.
    pub fn spin(&mut self, canvas: &Canvas, spun_s: f32, sound: &Sound) {
        let progress = entrance(canvas, spun_s, 0.0, SPIN_SECONDS);
        let left = (1.0 - progress).powf(2.4) * TURNS * Fixture::all().len() as f32;
        match self.wedges_left.replace(left) {
            Some(before) if before > 0.0 && left == 0.0 => sound.play(Sfx::WHEEL_STOP.pan(-0.3)),
            Some(before) if before.round() != left.round() => sound.play(Sfx::WHEEL_TICK.pan(-0.4)),
            _ => {}
        }
        self.stopped_s = (spun_s - SPIN_SECONDS).max(0.0);
    }

    fn has_stopped(&self) -> bool {
        self.wedges_left.is_none_or(|left| left == 0.0)
    }

    /// About the origin, 480 units wide.
    pub fn draw(&self, canvas: &mut Canvas, picked: Fixture) {
        let (all, left) = (Fixture::all(), self.wedges_left.unwrap_or(0.0));
        let (wedge, has_stopped) = (TAU / all.len() as f32, self.has_stopped());
        let picked_place = all.iter().position(|&it| it == picked).unwrap_or(0);
        for (place, &fixture) in all.iter().enumerate() {
            let turn = (place as f32 - picked_place as f32 - left) * wedge;
            let shade = if has_stopped && fixture != picked {
                0.45
            } else {
                0.0
            };
            let pose = at(Vec2::ZERO).rotate(turn).tint(mix(WHITE, DUSK, shade));
            canvas.group(pose, |canvas| draw_wedge(canvas, fixture, wedge));
        }
        let turned = at(Vec2::ZERO).rotate(-left * wedge);
        canvas.sprite("fair/prize-wheel#rim", turned);
        canvas.sprite("fair/prize-wheel#hub", turned);
        // Each wedge's edge knocks the pointer aside.
        let knock = (((left + 0.5).fract() - 0.6) / 0.4).max(0.0);
        let pivot = at((0.0, -226.0)).anchor(0.5, 14.0 / 480.0);
        canvas.sprite("fair/prize-wheel#needle", pivot.rotate(-0.5 * knock));
    }

    /// Names the game and the board, once it has stopped.
    pub fn draw_sign(&self, canvas: &mut Canvas, picked: Fixture, rect: Rect) {
        if !self.has_stopped() {
            canvas.panel(rect, DUSK);
            return canvas.text(tr!("night-spinning"), rect.inset(8.0), Style::new(28.0));
        }
        let popped = ease::back(entrance(canvas, self.stopped_s, 0.0, 0.3));
        canvas.group(
            at(rect.center()).scale(ease::lerp(0.8, 1.0, popped)),
            |canvas| {
                let face = centred(Vec2::ZERO, rect.w, rect.h);
                canvas.panel(face, GOLD);
                let mut words = centred(Vec2::ZERO, face.w - 20.0, 68.0);
                let style = |size| Style::new(size).color(INK).one_line();
                canvas.text(
                    games::title(picked.game),
                    words.cut_top(40.0, 0.0),
                    style(33.0),
                );
                canvas.text(
                    games::board_name(picked.game, picked.board()),
                    words,
                    style(22.0),
                );
            },
        );
    }
}

/// Pointing up from the origin, `radians` wide.
fn draw_wedge(canvas: &mut Canvas, fixture: Fixture, radians: f32) {
    let rim =
        (-2..=2).map(|step| Vec2::from_angle(radians * step as f32 / 4.0).rotate(Vec2::NEG_Y));
    let points = Vec::from_iter([Vec2::ZERO].into_iter().chain(rim.map(|it| it * RADIUS)));
    let color = COLORS[fixture.game as usize % COLORS.len()];
    canvas.polygon(&points, Paint::fill(color).outline(3.0, INK));
    games::emblem(fixture.game).draw(canvas, centred((0.0, -136.0), 78.0, 78.0));
}
