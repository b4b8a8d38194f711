//! The short animations that events start.

use super::Frame;
use super::characters::{Face, draw_hard_hat};
use super::layout::{Plate, hole_centre, power_art, power_colour, power_name};
use crate::app::prelude::*;
use crate::sim::molehole::{Hole, Power};

/// How long a character keeps a face.
const FACE_SECONDS: f32 = 0.7;

/// Something that is drawn for a moment after its event.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flourish {
    /// A mole dives out of this hole.
    Dive(Slot, Hole),
    /// A hit's starburst.
    Impact(Hole),
    /// Moles have just bumped heads in this hole.
    Bump(Hole),
    /// A person's mole can't come up in this hole.
    Barred(Slot, Hole),
    /// A trap's fireball.
    Blast(Vec2),
    /// A power-up flies from its box to a status bar.
    Prize(Slot, Hole, Power),
    /// A power-up's name crosses its player's plate.
    Shout(Slot, Power),
    /// A hard hat flies off the mole in this hole.
    HardHat(Hole),
    /// A score swells, or shrinks.
    Score(Slot, i32),
    /// A character reacts.
    Face(Slot, Face),
}

impl Flourish {
    fn seconds(self) -> f32 {
        match self {
            Self::Dive(..) => 0.08,
            Self::Impact(_) | Self::Bump(_) => 0.3,
            Self::Barred(..) | Self::Blast(_) | Self::Score(..) => 0.4,
            Self::Prize(..) | Self::HardHat(_) => 0.7,
            Self::Shout(..) => 1.2,
            Self::Face(..) => FACE_SECONDS,
        }
    }
}

/// The flourishes under way, oldest first, each with how far it has got, from 0 to 1.
#[derive(Default)]
pub struct Flourishes(Vec<(Flourish, f32)>);

impl Flourishes {
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (Flourish, f32)> {
        self.0.iter().copied()
    }

    pub fn update(&mut self, dt: f32) {
        self.0.retain_mut(|(flourish, progress)| {
            *progress += dt / flourish.seconds();
            *progress < 1.0
        });
    }

    /// The face that a slot's character made last, if it still holds.
    pub fn face(&self, of: Slot) -> Option<(Face, f32)> {
        self.iter()
            .rev()
            .find_map(|(flourish, progress)| match flourish {
                Flourish::Face(slot, face) if slot == of => Some((face, progress)),
                _ => None,
            })
    }

    pub fn start(&mut self, flourish: Flourish) {
        self.0.push((flourish, 0.0));
    }

    /// Starts one unless the same is under way. True if it did.
    pub fn start_once(&mut self, flourish: Flourish) -> bool {
        let is_new = self.iter().all(|(other, _)| other != flourish);
        if is_new {
            self.start(flourish);
        }
        is_new
    }
}

/// Power-ups on their way to a status bar, the names of those just used, hard hats and barred moles.
pub fn draw(canvas: &mut Canvas, frame: &Frame, flourishes: &Flourishes) {
    for (flourish, progress) in flourishes.iter() {
        match flourish {
            Flourish::Prize(slot, hole, power) => {
                let risen = ease::back(progress / 0.35);
                // In a party it leaves at once, since it is over a mole's face.
                let (leaves, size) = if frame.tuning.is_party() {
                    (0.05, 0.7)
                } else {
                    (0.5, 1.15)
                };
                let flown = ease::smooth((progress - leaves) / (1.0 - leaves));
                let shown = hole_centre(hole) - vec2(0.0, 30.0 + 60.0 * risen);
                let place = shown.lerp(Plate::of(frame, slot).power_slot(), flown);
                canvas.glow(place, 80.0, GOLD.with_alpha(0.8));
                canvas.sprite(
                    &power_art(power),
                    at(place).scale(ease::lerp(size * risen, 0.74, flown)),
                );
            }
            Flourish::Shout(slot, power) => {
                let size = ease::back(progress * 6.0) * ease::out((1.0 - progress) * 8.0);
                let bar = Plate::of(frame, slot).status_bar;
                let pose = at(bar.center() - Vec2::Y * 1.5 * bar.h)
                    .scale(size)
                    .rotate(-0.08);
                canvas.group(pose.scale(bar.h / 80.0), |canvas| draw_shout(canvas, power));
            }
            Flourish::Barred(slot, hole) => {
                let place = hole_centre(hole) + vec2(62.0, -60.0);
                canvas.group(at(place).alpha(4.0 * (1.0 - progress)), |canvas| {
                    canvas.circle(Vec2::ZERO, 24.0, Paint::fill(INK).outline(5.0, RED));
                    canvas.slot_badge(slot, Vec2::ZERO, 12.0);
                    canvas.line(vec2(-15.0, 15.0), vec2(15.0, -15.0), 4.0, RED);
                });
            }
            Flourish::HardHat(hole) => {
                let flown = if canvas.comfort().reduced_motion {
                    0.3
                } else {
                    progress
                };
                let arc = vec2(-130.0 * flown, -90.0 - 80.0 * ease::pulse(flown));
                let pose = at(hole_centre(hole) + arc).scale(0.4).rotate(-5.0 * flown);
                draw_hard_hat(canvas, pose.alpha(4.0 * (1.0 - progress)));
            }
            _ => {}
        }
    }
}

fn draw_shout(canvas: &mut Canvas, power: Power) {
    canvas.panel(centred(Vec2::ZERO, 290.0, 72.0), power_colour(power));
    canvas.sprite(&power_art(power), at((-108.0, -8.0)).scale(0.95));
    let style = Style::new(36.0).outlined().one_line();
    canvas.text(
        power_name(power),
        centred(vec2(36.0, -2.0), 196.0, 60.0),
        style,
    );
}
