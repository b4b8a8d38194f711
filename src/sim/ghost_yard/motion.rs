//! How bodies move (G13), and why none ends up in a solid (G15).
//!
//! A body only ever goes from one free position to another close by: a move that can't be made
//! free is not made. Pushes are summed, and both bodies are judged from the same moment, so no
//! order of solids or seats can favour a side.

use super::tuning::{Build, per_frame};
use super::vector::UNIT;
use super::yard::{self, BODY_RADIUS, Solid};
use super::{Action, Body, Controls, Event, PIXEL, State, Tuning, Vector};
use crate::sim::{Events, Seat};

/// The longest move of one frame. Being under a body's radius, it can't carry a centre past the
/// middle of the thinnest solid, or two bodies through each other.
pub(super) const MAX_STEP: i32 = 28 * PIXEL;

/// Added to a push, so that rounding doesn't leave a body just inside.
const SKIN: i32 = PIXEL / 32;

/// An impact that is worth a thud.
const BUMP_SPEED: i32 = 6 * PIXEL;

/// How far an Ecto-wall looks for a free place for the rival, and in what steps.
const EVICTION_RANGE: i32 = 240 * PIXEL;
const EVICTION_STEP: i32 = 4 * PIXEL;

/// Moves both bodies by one frame.
pub(super) fn advance(
    tuning: &Tuning,
    state: &mut State,
    controls: [Controls; 2],
    events: &mut Events<Event>,
) {
    let builds = state.players.map(|player| tuning.build(player.hunter()));
    let walls =
        Seat::BOTH.map(|seat| Solid::wall(tuning, &state.bodies[seat.rival().index()].wall));
    for seat in Seat::BOTH {
        let (index, body) = (seat.index(), &mut state.bodies[seat.index()]);
        accelerate(tuning, body, builds[index], controls[index]);
        let impact = travel(tuning, body, body.velocity, walls[index].as_ref());
        if impact > BUMP_SPEED {
            events.push(Event::Bumped(seat));
        }
    }
    if let Some(pushes) = collide(tuning, &mut state.bodies, builds) {
        for (index, body) in state.bodies.iter_mut().enumerate() {
            travel(tuning, body, pushes[index], walls[index].as_ref());
        }
    }
}

/// Velocity eases towards what the stick asks for, which is acceleration and friction in one.
fn accelerate(tuning: &Tuning, body: &mut Body, build: Build, controls: Controls) {
    let top_speed = per_frame(tuning.run_speed) * build.speed_percent / 100;
    let (speed, grip_percent) = match body.action() {
        Action::Reeling => (0, tuning.slide_percent),
        Action::Lunging => (0, 0),
        _ if body.rooted_frames > 0 => (0, tuning.grip_percent),
        Action::WindingUp | Action::Charging => (top_speed / 2, tuning.grip_percent),
        Action::Free => (top_speed, tuning.grip_percent),
    };
    let kept = body.velocity.scaled(100 - grip_percent, 100);
    let gained = controls.thrust().scaled(speed * grip_percent, UNIT * 100);
    body.velocity = (kept + gained).at_most(MAX_STEP);
}

/// Moves a body by `step`, sliding along whatever is in the way. Gives the speed of the impact.
fn travel(tuning: &Tuning, body: &mut Body, step: Vector, wall: Option<&Solid>) -> i32 {
    let wanted = body.position + step.at_most(MAX_STEP);
    if yard::is_free(wanted, wall) {
        body.position = wanted;
        return 0;
    }
    // A second push settles most corners between two solids.
    let reached = pushed_out(pushed_out(wanted, wall), wall);
    if yard::is_free(reached, wall) && (reached - body.position).is_shorter_than(MAX_STEP + PIXEL) {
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

fn pushed_out(position: Vector, wall: Option<&Solid>) -> Vector {
    let overlapping = yard::solids(wall).filter(|solid| solid.blocks(position));
    let pushes = overlapping.filter_map(|solid| {
        let offset = solid.offset(position);
        Some(
            offset
                .direction()?
                .times(solid.radius + BODY_RADIUS + SKIN - offset.length()),
        )
    });
    yard::within_fence(pushes.fold(position, |sum, push| sum + push))
}

/// The direction from a seat's rival to that seat. From the same spot, it is towards its start.
pub(super) fn away_from_rival(bodies: &[Body; 2], seat: Seat) -> Vector {
    let apart = bodies[seat.index()].position - bodies[seat.rival().index()].position;
    apart.direction().unwrap_or(yard::homeward(seat))
}

/// If the bodies overlap, shares their momentum and gives the moves that would part them.
fn collide(tuning: &Tuning, bodies: &mut [Body; 2], builds: [Build; 2]) -> Option<[Vector; 2]> {
    let apart = bodies[0].position - bodies[1].position;
    if !apart.is_shorter_than(2 * BODY_RADIUS) {
        return None;
    }
    let overlap = 2 * BODY_RADIUS - apart.length();
    let first_away = away_from_rival(bodies, Seat::First);
    let closing = (bodies[1].velocity - bodies[0].velocity).along(first_away);
    let exchanged = closing.clamp(0, 2 * MAX_STEP) * (100 + tuning.bounce_percent) / 100;
    let total_mass = builds[0].mass_percent + builds[1].mass_percent;
    Some(Seat::BOTH.map(|seat| {
        let away = [first_away, -first_away][seat.index()];
        let share =
            |amount| away.times(amount * builds[seat.rival().index()].mass_percent / total_mass);
        let body = &mut bodies[seat.index()];
        body.velocity = body.velocity + share(exchanged);
        share(overlap)
    }))
}

/// The nearest free place for `seat`, whom a new wall overlaps, that is not beyond another solid.
pub(super) fn way_out(
    wall: &Solid,
    facing: Vector,
    position: Vector,
    seat: Seat,
) -> Option<Vector> {
    // Of the wall's two ends, the one tried first must be the same in a mirror.
    let homeward_part = wall.axis.along(yard::homeward(seat));
    let end = if (homeward_part, wall.axis.y) > (0, 0) {
        wall.axis
    } else {
        -wall.axis
    };
    let mut rays = [facing, -facing, end, -end].map(Some);
    for distance in (1..=EVICTION_RANGE / EVICTION_STEP).map(|steps| steps * EVICTION_STEP) {
        for ray in &mut rays {
            let Some(place) = ray.map(|direction| position + direction.times(distance)) else {
                continue;
            };
            if !yard::is_free(place, None) {
                *ray = None;
            } else if !wall.blocks(place) {
                return Some(place);
            }
        }
    }
    None
}
