//! The moles on the board: how each stands, his name, his daze, and where he hides.

use std::f32::consts::TAU;

use super::characters::{Character, Face, draw_hat};
use super::flourishes::{Flourish, Flourishes};
use super::layout::hole_centre;
use super::{Frame, board};
use crate::app::prelude::*;
use crate::sim::molehole::{Hole, Phase, Role, State};

/// How far a mole sinks to be out of sight.
const TRAVEL: f32 = 170.0;
const RISE_FRAMES: f32 = 7.0;
/// How far below a hole's middle a name hangs.
const TAG_DOWN: f32 = 50.0;

/// How a mole stands in a hole.
#[derive(Clone, Copy)]
pub struct Stance {
    pub character: Character,
    /// From 0, out of sight, to 1.
    pub height: f32,
    pub squash: f32,
    /// From -1 to 1: how far he leans out of the way of another.
    pub aside: f32,
}

impl Stance {
    pub fn up(character: Character) -> Self {
        Self {
            character,
            height: 1.0,
            squash: 0.0,
            aside: 0.0,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, hole: Vec2) {
        // A hat needs room under the row behind.
        let (scale, feet_down) = match self.character.outfit {
            Some(_) => (0.36, 62.0),
            None => (0.43, 68.0),
        };
        let feet = hole + vec2(24.0 * self.aside, feet_down + TRAVEL * (1.0 - self.height));
        let pose = at(feet).scale(scale).rotate(0.26 * self.aside);
        self.character.draw(canvas, pose.squash(self.squash));
    }
}

/// The moles who are up in a hole, or dazed there.
pub fn seen_in(state: &State, hole: Hole) -> impl Iterator<Item = Slot> {
    let is_seen = move |&slot: &Slot| is_seen(state, slot) && state.pin(slot).last_hole() == hole;
    state.moles().filter(is_seen)
}

fn is_seen(state: &State, slot: Slot) -> bool {
    let pin = state.pin(slot);
    pin.up_in().is_some() || pin.daze_frames > 0
}

/// The place, from -1 to 1, of one of `count` who stand in a row.
fn spread(index: usize, count: usize) -> f32 {
    (2.0 * index as f32 + 1.0 - count as f32) / (count.max(2) - 1) as f32
}

/// How far a mole leans aside for the others in his hole.
fn aside(state: &State, slot: Slot) -> f32 {
    let company = || seen_in(state, state.pin(slot).last_hole());
    let index = company().position(|other| other == slot);
    index.map_or(0.0, |index| spread(index, company().count()))
}

/// How far through his daze a mole is, from 0 to 1.
fn dazed(frame: &Frame, state: &State, slot: Slot) -> f32 {
    let whole = frame.tuning.pace().daze_frames.max(1) as f32;
    (1.0 - state.pin(slot).daze_frames as f32 / whole).clamp(0.0, 1.0)
}

/// The moles to draw in a hole, with the one who is up in front.
pub fn stances(frame: &Frame, flourishes: &Flourishes, hole: Hole) -> Vec<Stance> {
    let state = &frame.predicted;
    let mut moles: Vec<_> = state.moles().collect();
    moles.sort_by_key(|&slot| state.pin(slot).up_in().is_some());
    let stance = |slot| stance(frame, flourishes, slot, hole);
    moles.into_iter().filter_map(stance).collect()
}

fn stance(frame: &Frame, flourishes: &Flourishes, slot: Slot, hole: Hole) -> Option<Stance> {
    let (state, pin) = (&frame.predicted, frame.predicted.pin(slot));
    let with_face = |face| Character {
        has_hard_hat: frame.confirmed.has_hat(slot),
        ..Character::of(&frame.tuning, slot, Role::Pin, face)
    };
    if pin.up_in() == Some(hole) {
        let reach = frame.tuning.reach(state.pom());
        let face = match flourishes.face(slot) {
            _ if state.mallet.position.hole_within(reach) == Some(hole) => Face::WindUp,
            _ if state.eating(slot).is_some() => Face::Gloat,
            Some((Face::Gloat, _)) => Face::Gloat,
            _ => Face::Idle,
        };
        // He is half out in his very first frame: every frame that he is seen late is Pom's loss.
        let rise = (pin.frames as f32 + frame.blend) / RISE_FRAMES;
        return Some(Stance {
            character: with_face(face),
            height: ease::lerp(0.55, 1.0, ease::back(rise)),
            squash: -0.2 * (1.0 - ease::out(rise)) + 0.08 * ease::pulse(rise - 0.8),
            aside: 0.5 * aside(state, slot),
        });
    }
    if pin.daze_frames > 0 && pin.last_hole() == hole {
        let is_certain = frame.confirmed.pin(slot).daze_frames > 0;
        let dazed = dazed(frame, state, slot);
        return Some(Stance {
            character: with_face(if is_certain { Face::Hit } else { Face::WindUp }),
            height: 1.0 - ease::smooth((dazed - 0.55) / 0.45),
            squash: ease::lerp(0.45, 0.1, ease::elastic(dazed * 1.2)),
            aside: aside(state, slot),
        });
    }
    flourishes.iter().find_map(|(flourish, progress)| {
        (flourish == Flourish::Dive(slot, hole)).then(|| Stance {
            height: 0.6 * (1.0 - progress),
            squash: -0.1,
            ..Stance::up(with_face(Face::Idle))
        })
    })
}

pub fn draw_dazes(canvas: &mut Canvas, frame: &Frame) {
    let state = &frame.confirmed;
    let is_dazed = |&slot: &Slot| state.pin(slot).daze_frames > 0 && state.phase() == Phase::Play;
    for slot in state.moles().filter(is_dazed) {
        let left = 1.0 - dazed(frame, state, slot);
        let rise = 24.0 + 64.0 * ease::smooth(left * 2.0);
        let over = vec2(44.0 * aside(state, slot), -rise);
        let centre = hole_centre(state.pin(slot).last_hole()) + over;
        for star in 0..3 {
            let angle = TAU * (star as f32 / 3.0 + left);
            let place = centre + vec2(48.0 * angle.cos(), 13.0 * angle.sin());
            canvas.sprite("molehole/star", at(place).scale(0.7).rotate(angle));
        }
    }
}

/// The moles who are underground below a hole.
fn hidden_in(state: &State, hole: Hole) -> impl Iterator<Item = Slot> {
    let hides = move |&slot: &Slot| !is_seen(state, slot) && state.pin(slot).last_hole() == hole;
    state.moles().filter(hides)
}

/// A mole who is underground peeps from under his hat, so that his player never loses him.
pub fn draw_hidden(canvas: &mut Canvas, frame: &Frame) {
    let state = &frame.predicted;
    for hole in Hole::ALL {
        let is_taken = seen_in(state, hole).count() > 0;
        let count = hidden_in(state, hole).count();
        for (index, slot) in hidden_in(state, hole).enumerate() {
            let place = match is_taken {
                true => vec2(70.0, 20.0 - 40.0 * index as f32),
                false => vec2(17.0 * (count - 1) as f32 * spread(index, count), 14.0),
            };
            canvas.group(at(hole_centre(hole) + place), |canvas| {
                canvas.ellipse(vec2(0.0, 6.0), vec2(20.0, 12.0), INK);
                let glance = 1.5 * canvas.sway(0.6, slot.index() as f32);
                for x in [-7.5, 7.5] {
                    canvas.circle(vec2(x, 8.0), 6.5, WHITE);
                    canvas.circle(vec2(x + glance, 7.5), 3.2, INK);
                }
                draw_hat(canvas, slot, at(Vec2::ZERO).scale(0.2));
            });
        }
    }
}

/// The sign and name of each mole under his hole, or only their signs where there are several.
pub fn draw_tags(canvas: &mut Canvas, frame: &Frame) {
    let state = &frame.predicted;
    for hole in Hole::ALL {
        let centre = hole_centre(hole) + Vec2::Y * TAG_DOWN;
        let mut moles: Vec<_> = seen_in(state, hole).collect();
        if let Some(slot) = state.mole_in(hole) {
            moles = vec![slot];
        } else if moles.is_empty() {
            moles.extend(hidden_in(state, hole));
        }
        if let [slot] = moles[..] {
            draw_tag(canvas, frame, slot, centre);
            continue;
        }
        for (index, &slot) in moles.iter().enumerate() {
            let x = 19.0 * (moles.len() - 1) as f32 * spread(index, moles.len());
            canvas.circle(centre + Vec2::X * x, 18.0, INK);
            canvas.slot_badge(slot, centre + Vec2::X * x, 12.0);
        }
    }
}

/// A player's sign and name, on the board. A person who is alone at the screen reads "You".
pub fn draw_tag(canvas: &mut Canvas, frame: &Frame, slot: Slot, centre: Vec2) {
    let (name, paper, ink) = match frame.lone_person() == Some(slot) {
        true => (tr!("molehole-you"), CREAM, INK),
        false => (frame.player(slot).name.clone(), INK, CREAM),
    };
    let width = (canvas.text_width(&name, 19.0) + 10.0).min(108.0);
    let tag = centred(centre + Vec2::X * 6.0, width + 48.0, 30.0);
    let edge = canvas.slot_color(slot);
    canvas.rounded(tag, 15.0, Paint::fill(paper).outline(3.0, edge));
    let sign = vec2(tag.x + 14.0, centre.y);
    // A treat has a ring of its own.
    if frame.predicted.pin(slot).up_in().is_some() && frame.predicted.eating(slot).is_none() {
        board::draw_commitment(canvas, frame, slot, sign);
    }
    canvas.circle(sign, 18.0, INK);
    canvas.slot_badge(slot, sign, 12.0);
    let room = Rect::new(tag.x + 40.0, tag.y, width, tag.h - 2.0);
    canvas.text(name, room, Style::new(19.0).color(ink).one_line().elide());
}
