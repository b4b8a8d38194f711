//! Particles, score pops, rings and shakes, toned down for those who ask.

use std::f32::consts::TAU;

use super::palette::{CREAM, GOLD, GREEN, ORANGE, PINK, SKY, TEAL, WHITE};
use super::shapes::heading;
use super::{Canvas, Color, Paint, Pose, Style, Vec2, at, centred, ease, vec2};
use crate::app::text::Phrase;
use crate::sim::Rng;

/// The oldest go first beyond this, as when a replay runs fast.
const MAX_PARTICLES: usize = 400;
const MAX_MARKS: usize = 24;
const POP_SECONDS: f32 = 0.95;
const RING_SECONDS: f32 = 0.35;
const CONFETTI: [Color; 6] = [GOLD, PINK, TEAL, SKY, GREEN, ORANGE];

/// A handful of particles thrown from one point.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Burst {
    art: &'static str,
    /// `None` for all the colours of confetti.
    color: Option<Color>,
    count: u32,
    speed: f32,
    size: f32,
    gravity: f32,
    life_seconds: f32,
    aim: f32,
    spread: f32,
}

impl Burst {
    /// Pieces of any art, tumbling as they fall.
    pub fn art(art: &'static str) -> Self {
        let color = Some(WHITE);
        Self {
            art,
            color,
            count: 8,
            speed: 380.0,
            size: 24.0,
            gravity: 1100.0,
            life_seconds: 0.65,
            aim: 0.0,
            spread: TAU,
        }
    }

    /// Quick glints.
    pub fn sparks(color: Color) -> Self {
        let sparks = Self {
            color: Some(color),
            ..Self::art("ui/bits#spark")
        };
        sparks.count(12).speed(520.0).gravity(300.0).life(0.4)
    }

    /// Outlined stars.
    pub fn stars(color: Color) -> Self {
        Self {
            color: Some(color),
            ..Self::art("ui/bits#star")
        }
        .count(7)
        .size(34.0)
        .gravity(700.0)
    }

    /// Slow puffs that rise a little.
    pub fn dust(color: Color) -> Self {
        Self {
            color: Some(color),
            ..Self::art("ui/bits#dot")
        }
        .speed(150.0)
        .gravity(-90.0)
        .life(0.5)
    }

    /// A popper's worth of coloured paper.
    pub fn confetti() -> Self {
        let paper = Self {
            color: None,
            ..Self::art("ui/bits#paper")
        };
        paper
            .count(40)
            .speed(900.0)
            .gravity(520.0)
            .life(1.9)
            .aim(0.0, 1.7)
    }

    /// This many.
    pub fn count(self, count: u32) -> Self {
        Self { count, ..self }
    }

    /// Thrown at up to this many units a second.
    pub fn speed(self, speed: f32) -> Self {
        Self { speed, ..self }
    }

    /// About this wide.
    pub fn size(self, size: f32) -> Self {
        Self { size, ..self }
    }

    /// Falling with this acceleration.
    pub fn gravity(self, gravity: f32) -> Self {
        Self { gravity, ..self }
    }

    /// Lasting up to this long.
    pub fn life(self, life_seconds: f32) -> Self {
        Self {
            life_seconds,
            ..self
        }
    }

    /// Thrown in a fan `spread` wide, around an angle clockwise from straight up.
    pub fn aim(self, aim: f32, spread: f32) -> Self {
        Self {
            aim,
            spread,
            ..self
        }
    }
}

struct Particle {
    burst: Burst,
    color: Color,
    origin: Vec2,
    velocity: Vec2,
    spin: f32,
    age: f32,
}

enum Mark {
    Pop(Phrase),
    Ring(f32),
}

/// The effects that are playing. They never touch the match, so they may be as random as they like.
pub struct Effects {
    particles: Vec<Particle>,
    /// Each with its place, colour and age.
    marks: Vec<(Mark, Vec2, Color, f32)>,
    shake: f32,
    clock: f32,
    rng: Rng,
}

impl Default for Effects {
    fn default() -> Self {
        Self {
            particles: Vec::new(),
            marks: Vec::new(),
            shake: 0.0,
            clock: 0.0,
            rng: Rng::new(1),
        }
    }
}

impl Effects {
    /// Throws particles from `origin`.
    pub fn burst(&mut self, origin: Vec2, burst: Burst) {
        for index in 0..burst.count.min(MAX_PARTICLES as u32) {
            let mut between =
                |low, high| ease::lerp(low, high, self.rng.below(1024) as f32 / 1024.0);
            // Each has its own slice of the fan, so that a few never bunch up.
            let slice = (index as f32 + between(0.0, 1.0)) / burst.count as f32 - 0.5;
            self.particles.push(Particle {
                color: burst
                    .color
                    .unwrap_or(CONFETTI[index as usize % CONFETTI.len()]),
                origin,
                velocity: heading(burst.aim + slice * burst.spread)
                    * burst.speed
                    * between(0.45, 1.0),
                spin: between(-9.0, 9.0),
                age: 0.0,
                burst: burst
                    .size(burst.size * between(0.7, 1.1))
                    .life(burst.life_seconds * between(0.7, 1.0)),
            });
        }
        self.particles
            .drain(..self.particles.len().saturating_sub(MAX_PARTICLES));
    }

    /// A number or word that springs up and fades.
    pub fn pop(&mut self, text: impl Into<Phrase>, position: Vec2, color: Color) {
        self.mark(Mark::Pop(text.into()), position, color);
    }

    /// A shock wave that grows to `radius`.
    pub fn ring(&mut self, position: Vec2, radius: f32, color: Color) {
        self.mark(Mark::Ring(radius), position, color);
    }

    /// Shakes the scene by up to this many units.
    pub fn shake(&mut self, strength: f32) {
        self.shake = self.shake.max(strength);
    }

    fn mark(&mut self, mark: Mark, position: Vec2, color: Color) {
        self.marks.push((mark, position, color, 0.0));
        self.marks
            .drain(..self.marks.len().saturating_sub(MAX_MARKS));
    }

    /// Lets `dt` seconds pass.
    pub fn update(&mut self, dt: f32) {
        self.clock += dt;
        self.shake = if self.shake < 0.2 {
            0.0
        } else {
            ease::approach(self.shake, 0.0, 11.0, dt)
        };
        self.particles.retain_mut(|particle| {
            particle.age += dt;
            particle.age < particle.burst.life_seconds
        });
        self.marks.retain_mut(|(mark, _, _, age)| {
            *age += dt;
            *age < if matches!(mark, Mark::Pop(_)) {
                POP_SECONDS
            } else {
                RING_SECONDS
            }
        });
    }

    /// The pose of a group that shakes.
    pub fn shaken(&self, canvas: &Canvas) -> Pose {
        let strength = if canvas.comfort().reduced_motion {
            0.0
        } else {
            self.shake
        };
        at(vec2((self.clock * 71.0).sin(), (self.clock * 89.0).cos()) * strength)
    }

    /// Draws them all.
    pub fn draw(&self, canvas: &mut Canvas) {
        let comfort = canvas.comfort();
        if !comfort.reduced_motion {
            self.particles
                .iter()
                .for_each(|particle| particle.draw(canvas));
        }
        for (mark, position, color, age) in &self.marks {
            match mark {
                Mark::Pop(text) => draw_pop(canvas, text, *position, *color, age / POP_SECONDS),
                Mark::Ring(radius) => {
                    let t = age / RING_SECONDS;
                    let grown = if comfort.reduced_motion {
                        1.0
                    } else {
                        0.3 + 0.7 * ease::out(t)
                    };
                    let paint = Paint::stroke(
                        2.0 + 10.0 * (1.0 - t),
                        color.with_alpha(color.a * (1.0 - t)),
                    );
                    canvas.circle(*position, (radius * grown).max(14.0), paint);
                }
            }
        }
    }
}

impl Particle {
    fn draw(&self, canvas: &mut Canvas) {
        /// The air takes this share of a particle's speed, continuously, each second.
        const DRAG: f32 = 2.5;
        let Burst {
            art,
            size,
            gravity,
            life_seconds,
            ..
        } = self.burst;
        let coasted = (1.0 - (-DRAG * self.age).exp()) / DRAG;
        let position =
            self.origin + self.velocity * coasted + Vec2::Y * gravity * (self.age - coasted) / DRAG;
        let size = size * ease::out((1.0 - self.age / life_seconds) * 1.6);
        let spun = |pose: Pose| pose.rotate(self.spin * (self.age + 1.0)).tint(self.color);
        canvas.icon_with(art, centred(position, size, size), spun);
    }
}

fn draw_pop(canvas: &mut Canvas, text: &Phrase, position: Vec2, color: Color, t: f32) {
    let pose = if canvas.comfort().reduced_motion {
        at(position - Vec2::Y * 40.0)
    } else {
        at(position - Vec2::Y * 64.0 * ease::out(t)).scale(0.5 + 0.5 * ease::back(t * 5.0))
    };
    let short = canvas.say(text).chars().count() <= 3;
    let color = super::palette::mix(CREAM, color, 0.6 + t * 6.0);
    let style = Style::title(if short { 52.0 } else { 34.0 })
        .color(color)
        .one_line();
    canvas.group(pose.alpha((1.0 - t) * 5.0), |canvas| {
        canvas.text(text, centred(Vec2::ZERO, 560.0, 70.0), style);
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::gfx::{CENTRE, Comfort, Viewport};
    use crate::app::text::Language;

    #[test]
    fn comfort_settings_remove_shakes_and_particles() {
        let mut effects = Effects::default();
        effects.burst(CENTRE, Burst::confetti());
        effects.shake(10.0);
        effects.update(0.05);
        for reduced in [false, true] {
            let mut canvas = Canvas::new(Language::English);
            canvas.configure(
                Language::English,
                Comfort {
                    reduced_motion: reduced,
                    reduced_flashing: reduced,
                },
            );
            canvas.begin(Viewport::default(), 0.0);
            effects.draw(&mut canvas);
            assert_eq!(effects.shaken(&canvas) == at(Vec2::ZERO), reduced);
            assert_eq!(canvas.finish().1.batches.is_empty(), reduced);
        }
    }
}
