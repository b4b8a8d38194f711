//! Where a hunter is drawn, which is not always where the rules have it.
//!
//! The prediction already carries a distant rival forward, by playing their last input through the
//! physics. When a rollback shows that to have been wrong, the difference becomes an offset that
//! melts away, so the hunter glides to the right place. Hit-stop is the same offset: the hunter is
//! held for a moment while the rules go on, and then catches up.

use super::{Frame, layout};
use crate::app::prelude::*;
use crate::sim::MAX_SLOTS;
use crate::sim::ghost_yard::{Action, Phase};

/// How fast an offset melts. A player's own hunter is where they expect it almost at once.
const RIVAL_MELT_PER_SECOND: f32 = 14.0;
const OWN_MELT_PER_SECOND: f32 = 28.0;

/// The distance from one footfall to the next.
const STEP_LENGTH: f32 = 52.0;

/// How long a jolt takes to fade.
const JOLT_SECONDS: f32 = 0.3;

/// By slot.
pub type Puppets = [Puppet; MAX_SLOTS];

#[derive(Default)]
pub struct Puppet {
    last: Option<Sighting>,
    offset: Vec2,
    held_seconds: f32,
    /// Steps walked.
    pub stride: f32,
    /// 1 just after a blow or a choice, fading to 0.
    pub jolt: f32,
}

/// A hunter as it was last drawn.
#[derive(Clone, Copy)]
struct Sighting {
    number: u32,
    phase: Phase,
    predicted: Vec2,
    velocity: Vec2,
    drawn: Vec2,
}

impl Puppet {
    pub fn position(&self, frame: &Frame, slot: Slot) -> Vec2 {
        true_position(frame, slot) + self.offset
    }

    /// Holds the hunter still for a moment, so that a blow has weight.
    pub fn hit_stop(&mut self, seconds: f32) {
        self.held_seconds = seconds;
    }

    /// Lets `dt` seconds pass. True when a foot comes down.
    pub fn follow(&mut self, frame: &Frame, slot: Slot, dt: f32) -> bool {
        self.jolt = (self.jolt - dt / JOLT_SECONDS).max(0.0);
        let phase = frame.predicted.phase();
        let is_live = frame.predicted.hunters_move();
        let has_restarted = (self.last).is_some_and(|last| is_restart(last.phase, phase));
        if has_restarted || !(is_live || phase == Phase::Reveal) {
            *self = Self {
                jolt: self.jolt,
                ..Self::default()
            };
            return false;
        }
        let body = frame.predicted.body(slot);
        if let Some(last) = self.last {
            if self.held_seconds > 0.0 {
                self.held_seconds -= dt;
                self.offset = last.drawn - true_position(frame, slot);
            } else {
                let is_here = frame.player(slot).device.is_some();
                let melt = if is_here {
                    OWN_MELT_PER_SECOND
                } else {
                    RIVAL_MELT_PER_SECOND
                };
                self.offset = (self.offset - correction(last, frame, slot)) * (-melt * dt).exp();
            }
        }
        let velocity = if is_live {
            layout::offset(body.velocity)
        } else {
            Vec2::ZERO
        };
        self.last = Some(Sighting {
            number: frame.number,
            phase,
            predicted: layout::point(frame, body.position),
            velocity,
            drawn: self.position(frame, slot),
        });
        let before = self.stride;
        if body.action() == Action::Free {
            self.stride += velocity.length() * 60.0 * dt / STEP_LENGTH;
        }
        self.stride.floor() > before.floor()
    }
}

/// A new round or question puts the hunters back at their starts, and they don't travel there.
fn is_restart(before: Phase, now: Phase) -> bool {
    before != now && matches!(now, Phase::Title | Phase::Reading)
}

fn true_position(frame: &Frame, slot: Slot) -> Vec2 {
    let [from, to] = [&frame.previous, &frame.predicted]
        .map(|state| layout::point(frame, state.body(slot).position));
    if is_restart(frame.previous.phase(), frame.predicted.phase()) {
        to
    } else {
        from.lerp(to, frame.blend)
    }
}

/// How far a rollback has moved the hunter since it was last drawn.
fn correction(last: Sighting, frame: &Frame, slot: Slot) -> Vec2 {
    let (state, unseen_steps) = match frame.number.checked_sub(last.number) {
        Some(0) => (&frame.predicted, 0),
        Some(steps @ 1..=4) => (&frame.previous, steps - 1),
        // After a longer gap there is no motion left to keep smooth.
        _ => return Vec2::ZERO,
    };
    let expected = last.predicted + last.velocity * unseen_steps as f32;
    layout::point(frame, state.body(slot).position) - expected
}
