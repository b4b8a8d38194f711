//! How bodies and the carousel move (G13, G35), and why no body ends up in a solid (G15).
//!
//! A body only ever goes from one free position to another close by: a move that can't be made
//! free is not made. Pushes are summed, and all bodies are judged from the same moment, so no
//! order of solids or slots can favour anyone.

use super::controls::Intent;
use super::ground::{BODY_RADIUS, PLATFORM_DISTANCE, Solid};
use super::tuning::per_frame;
use super::vector::UNIT;
use super::{Action, Board, Body, Event, Ground, PIXEL, State, Tuning, Vector};
use crate::sim::{Events, MAX_SLOTS, Slot};

/// The longest move of one frame. Being under a body's radius, it can't carry a centre past the
/// middle of the thinnest solid, or two bodies through each other.
pub(super) const MAX_STEP: i32 = 28 * PIXEL;

/// Added to a push, so that rounding doesn't leave a body just inside.
const SKIN: i32 = PIXEL / 32;

/// An impact that is worth a thud.
const BUMP_SPEED: i32 = 6 * PIXEL;

impl State {
    /// The direction from one hunter to another. On the same spot, it is that between their starts.
    pub(super) fn away_from(&self, from: Slot, to: Slot) -> Vector {
        let between_starts = || (self.ground().start(to) - self.ground().start(from)).direction();
        let apart = self.body(to).position - self.body(from).position;
        (apart.direction().or_else(between_starts)).unwrap_or(Vector::ZERO)
    }

    pub(super) fn mass_percent(&self, tuning: &Tuning, slot: Slot) -> i32 {
        tuning.mass_percent(self.player(slot).hunter(), slot)
    }

    /// The speed at which the platforms circle the middle, clockwise. Only a carousel's do, and
    /// each question sends them the other way.
    pub(crate) fn platform_speed(&self, tuning: &Tuning) -> i32 {
        match self.board() {
            Some(Board::Carousel) => {
                per_frame(tuning.carousel_speed) * [1, -1][usize::from(self.question_index % 2)]
            }
            _ => 0,
        }
    }
}

/// Moves the platforms by one frame.
pub(super) fn turn_platforms(tuning: &Tuning, state: &mut State) {
    let (spoke, speed) = (state.party.spoke, state.platform_speed(tuning));
    if speed != 0 {
        let tip = spoke.times(PLATFORM_DISTANCE) + spoke.turned().times(speed);
        state.party.spoke = tip.direction().unwrap_or(spoke);
    }
}

/// Moves every body by one frame.
pub(super) fn advance(
    tuning: &Tuning,
    state: &mut State,
    intents: &[Intent],
    events: &mut Events<Event>,
) {
    let ground = state.ground();
    for (slot, &intent) in state.slots().zip(intents) {
        let speed_percent = tuning.build(state.player(slot).hunter()).speed_percent;
        let walls = state.walls_against(tuning, slot);
        let body = state.body_mut(slot);
        accelerate(tuning, &ground, body, speed_percent, intent);
        if travel(tuning, &ground, &walls, body, body.velocity) > BUMP_SPEED {
            events.push(Event::Bumped(slot));
        }
    }
    for (slot, contact) in state.slots().zip(contacts(tuning, state)) {
        if let Some(Contact { kick, push }) = contact {
            let walls = state.walls_against(tuning, slot);
            let body = state.body_mut(slot);
            body.velocity = body.velocity + kick;
            travel(tuning, &ground, &walls, body, push);
        }
    }
}

/// Velocity eases towards what the stick asks for, which is acceleration and friction in one.
fn accelerate(
    tuning: &Tuning,
    ground: &Ground,
    body: &mut Body,
    speed_percent: i32,
    intent: Intent,
) {
    let top_speed = per_frame(tuning.run_speed) * speed_percent / 100;
    let (grip_percent, slide_percent) = ground.grip_and_slide_percent(tuning);
    let (speed, grip_percent) = match body.action() {
        Action::Reeling => (0, slide_percent),
        Action::Lunging => (0, 0),
        _ if body.rooted_frames > 0 => (0, grip_percent),
        Action::WindingUp | Action::Charging => (top_speed / 2, grip_percent),
        Action::Free => (top_speed, grip_percent),
    };
    let kept = body.velocity.scaled(100 - grip_percent, 100);
    let gained = intent.thrust.scaled(speed * grip_percent, UNIT * 100);
    body.velocity = (kept + gained).at_most(MAX_STEP);
}

/// Moves a body by `step`, sliding along whatever is in the way. Gives the speed of the impact.
fn travel(tuning: &Tuning, ground: &Ground, walls: &[Solid], body: &mut Body, step: Vector) -> i32 {
    let wanted = body.position + step.at_most(MAX_STEP);
    if ground.is_free(wanted, walls) {
        body.position = wanted;
        return 0;
    }
    // A second push settles most corners between two solids.
    let reached = pushed_out(ground, walls, pushed_out(ground, walls, wanted));
    if ground.is_free(reached, walls) && (reached - body.position).is_shorter_than(MAX_STEP + PIXEL)
    {
        body.position = reached;
    }
    let Some(normal) = (body.position - wanted).direction() else {
        return 0;
    };
    let impact = body.velocity.along(-normal).clamp(0, MAX_STEP);
    let bounce_percent = if body.action() == Action::Reeling {
        tuning.bounce_percent
    } else {
        0
    };
    body.velocity = body.velocity + normal.times(impact * (100 + bounce_percent) / 100);
    impact
}

fn pushed_out(ground: &Ground, walls: &[Solid], position: Vector) -> Vector {
    let overlapping = ground.solids(walls).filter(|solid| solid.blocks(position));
    let pushes = overlapping.filter_map(|solid| {
        let offset = solid.offset(position);
        Some(
            offset
                .direction()?
                .times(solid.radius + BODY_RADIUS + SKIN - offset.length()),
        )
    });
    ground.within_fence(pushes.fold(position, |sum, push| sum + push))
}

/// What the bodies that overlap one do to it, together.
#[derive(Clone, Copy)]
struct Contact {
    /// Its share of their momentum.
    kick: Vector,
    /// Its share of the moves that would part them.
    push: Vector,
}

fn contacts(tuning: &Tuning, state: &State) -> [Option<Contact>; MAX_SLOTS] {
    let mut contacts = [None; MAX_SLOTS];
    for one in state.slots() {
        for other in state.slots().skip(one.index() + 1) {
            let apart = state.body(one).position - state.body(other).position;
            if !apart.is_shorter_than(2 * BODY_RADIUS) {
                continue;
            }
            let (overlap, away) = (
                2 * BODY_RADIUS - apart.length(),
                state.away_from(other, one),
            );
            let closing = (state.body(other).velocity - state.body(one).velocity).along(away);
            let exchanged = closing.clamp(0, 2 * MAX_STEP) * (100 + tuning.bounce_percent) / 100;
            let masses = [one, other].map(|slot| state.mass_percent(tuning, slot));
            for (slot, away, rivals_mass) in [(one, away, masses[1]), (other, -away, masses[0])] {
                let share = |amount| away.times(amount * rivals_mass / (masses[0] + masses[1]));
                let sum = contacts[slot.index()].get_or_insert(Contact {
                    kick: Vector::ZERO,
                    push: Vector::ZERO,
                });
                (sum.kick, sum.push) = (sum.kick + share(exchanged), sum.push + share(overlap));
            }
        }
    }
    contacts
}
