//! The Snare and the Ecto-wall (G4), which act on every rival in reach, in no order (G34).

use arrayvec::ArrayVec;

use super::ground::{BODY_RADIUS, Solid, WALL_DISTANCE};
use super::state::Gadget;
use super::tuning::per_frame;
use super::{Ability, Action, Event, Ground, PIXEL, State, Tuning, Vector};
use crate::sim::{Events, MAX_SLOTS, Slot};

/// How near its centre a Snare catches a rival's.
const SNARE_REACH: i32 = BODY_RADIUS + 18 * PIXEL;

/// How far an Ecto-wall looks for a free place for a rival, and in what steps.
const EVICTION_RANGE: i32 = 240 * PIXEL;
const EVICTION_STEP: i32 = 4 * PIXEL;

/// Puts out the gadgets of the abilities `used` in this frame, and works the Snares.
pub(super) fn work(
    tuning: &Tuning,
    state: &mut State,
    used: [Option<Ability>; MAX_SLOTS],
    events: &mut Events<Event>,
) {
    let mut rising = [None; MAX_SLOTS];
    for slot in state.slots() {
        let body = state.body_mut(slot);
        let (position, facing) = (body.position, body.facing);
        match used[slot.index()] {
            None | Some(Ability::Blast) => {}
            Some(Ability::Snare) => {
                body.snare = Gadget {
                    position,
                    facing,
                    frames_left: tuning.snare_flight_frames + tuning.snare_wait_frames,
                };
            }
            Some(Ability::Wall) => {
                rising[slot.index()] = Some(Gadget {
                    position: position + facing.times(WALL_DISTANCE),
                    facing,
                    frames_left: tuning.wall_frames,
                });
            }
        }
    }
    if rising.iter().any(Option::is_some) {
        raise_walls(tuning, state, &rising, events);
    }
    for slot in state.slots() {
        if state.body(slot).snare.is_out() {
            work_snare(tuning, state, slot, events);
        }
    }
}

fn raise_walls(
    tuning: &Tuning,
    state: &mut State,
    rising: &[Option<Gadget>; MAX_SLOTS],
    events: &mut Events<Event>,
) {
    let before = *state;
    for owner in state.slots() {
        if let Some(wall) = rising[owner.index()]
            && let Some(evictions) = evictions(tuning, &before, rising, owner)
        {
            state.body_mut(owner).wall = wall;
            for (rival, place) in evictions {
                state.body_mut(rival).position = place;
                events.push(Event::Evicted(rival));
            }
        }
    }
}

/// Where `owner`'s rising wall puts each rival in its way. It fizzles out, with `None`, if one has
/// nowhere to go or is in the way of another rising wall too.
fn evictions(
    tuning: &Tuning,
    state: &State,
    rising: &[Option<Gadget>; MAX_SLOTS],
    owner: Slot,
) -> Option<ArrayVec<(Slot, Vector), MAX_SLOTS>> {
    let gadget = rising[owner.index()]?;
    let wall = Solid::wall(tuning, &gadget)?;
    let in_the_way = |&rival: &Slot| wall.blocks(state.body(rival).position);
    let evict = |rival: Slot| {
        let position = state.body(rival).position;
        // The old walls count too, since each stays if its successor fizzles.
        let others: ArrayVec<Solid, { 2 * MAX_SLOTS }> = (state.rivals(rival))
            .filter(|&other| other != owner)
            .flat_map(|other| [Some(state.body(other).wall), rising[other.index()]])
            .filter_map(|other| Solid::wall(tuning, &other?))
            .collect();
        if others.iter().any(|other| other.blocks(position)) {
            return None;
        }
        let ground = state.ground();
        let end = first_end(&ground, wall.axis, rival);
        let rays = [gadget.facing, -gadget.facing, end, -end];
        Some((rival, way_out(&ground, &wall, &others, position, rays)?))
    };
    state.rivals(owner).filter(in_the_way).map(evict).collect()
}

/// Which of a wall's two ends is tried first. It must be the same in the classic yard's mirror,
/// and after a quarter turn of a party's board.
fn first_end(ground: &Ground, axis: Vector, slot: Slot) -> Vector {
    if ground.board.is_some() || (axis.along(ground.homeward(slot)), axis.y) > (0, 0) {
        axis
    } else {
        -axis
    }
}

/// The nearest place along one of the `rays` that is clear of `wall`, and not beyond another solid.
fn way_out(
    ground: &Ground,
    wall: &Solid,
    other_walls: &[Solid],
    position: Vector,
    rays: [Vector; 4],
) -> Option<Vector> {
    let mut rays = rays.map(Some);
    for distance in (1..=EVICTION_RANGE / EVICTION_STEP).map(|steps| steps * EVICTION_STEP) {
        for ray in &mut rays {
            let Some(place) = ray.map(|direction| position + direction.times(distance)) else {
                continue;
            };
            if !ground.is_free(place, other_walls) {
                *ray = None;
            } else if !wall.blocks(place) {
                return Some(place);
            }
        }
    }
    None
}

/// A Snare flies over everything but the fence, and catches rivals in the air or on the ground.
fn work_snare(tuning: &Tuning, state: &mut State, owner: Slot, events: &mut Events<Event>) {
    let ground = state.ground();
    let snare = &mut state.body_mut(owner).snare;
    if snare.frames_left > tuning.snare_wait_frames {
        let step = snare.facing.times(per_frame(tuning.snare_speed));
        snare.position = ground.within_fence(snare.position + step);
    }
    let position = snare.position;
    for slot in state.rivals(owner) {
        let rival = state.body_mut(slot);
        if !(rival.position - position).is_shorter_than(SNARE_REACH) {
            continue;
        }
        rival.rooted_frames = tuning.root_frames;
        if rival.action() != Action::Reeling {
            rival.velocity = Vector::ZERO;
        }
        if matches!(rival.action(), Action::WindingUp | Action::Lunging) {
            rival.begin(Action::Free, 0);
        }
        state.body_mut(owner).snare.frames_left = 0;
        events.push(Event::Snared(slot));
    }
}
