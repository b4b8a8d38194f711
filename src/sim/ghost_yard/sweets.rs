//! The sweets that fall during a party's parade (G31).
//!
//! When and where they fall never depends on the hunters, so no input can change what the match's
//! generator gives afterwards: a rollback never alters a question or a bell.

use bytemuck::{Pod, Zeroable};
use serde::Serialize;

use super::ground::BODY_RADIUS;
use super::state::count;
use super::{Event, PIXEL, State, Tuning, Vector};
use crate::sim::{Events, Slot};

/// The most that are out at once. One more takes the place of the oldest.
pub(crate) const MAX_SWEETS: usize = 6;

pub(crate) const SWEET_RADIUS: i32 = 14 * PIXEL;

/// How far from the middle they fall, on each axis: short of the starts.
const SPREAD_PX: i32 = 220;

/// Solids cover a fifth of that square at most, so hardly a sweet is lost for want of a place.
const TRIES: usize = 8;

/// A place for one sweet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Sweet {
    /// Where it lies, or will.
    pub(crate) position: Vector,
    /// Frames until it lands and can be taken.
    pub fall_frames: u16,
    /// Which of its parade's sweets it is, from one. Zero is no sweet.
    pub number: u16,
}

impl State {
    /// The sweets that are falling or lying.
    pub(crate) fn sweets(&self) -> impl Iterator<Item = &Sweet> {
        self.party.sweets.iter().filter(|sweet| sweet.number > 0)
    }

    /// How many sweets a slot has taken in the match.
    pub(crate) fn sweets_taken(&self, slot: Slot) -> u16 {
        self.party.sweets_taken[slot.index()]
    }
}

/// Plays one frame of a parade's sweets.
pub(super) fn advance(tuning: &Tuning, state: &mut State, events: &mut Events<Event>) {
    for index in 0..MAX_SWEETS {
        let sweet = &mut state.party.sweets[index];
        sweet.fall_frames = sweet.fall_frames.saturating_sub(1);
        if sweet.number > 0 && sweet.fall_frames == 0 {
            offer(tuning, state, index, events);
        }
    }
    // Evenly through the parade, with time left to fetch the last.
    let total = tuning.sweets_per_player * state.player_count() as i32;
    let dropped = i32::from(state.party.sweets_dropped);
    if dropped < total && state.frame > dropped * (state.parade.frames() / (total + 1)) {
        drop_one(tuning, state, events);
    }
}

pub(super) fn clear(state: &mut State) {
    (state.party.sweets, state.party.sweets_dropped) = Zeroable::zeroed();
}

fn drop_one(tuning: &Tuning, state: &mut State, events: &mut Events<Event>) {
    let index = usize::from(state.party.sweets_dropped) % MAX_SWEETS;
    count(&mut state.party.sweets_dropped);
    let ground = state.ground();
    let mut coordinate = || state.rng.between(-SPREAD_PX, SPREAD_PX);
    let mut places = (0..TRIES).map(|_| Vector::from_px(coordinate(), coordinate()));
    if let Some(position) = places.find(|&place| ground.is_free(place, &[])) {
        state.party.sweets[index] = Sweet {
            position,
            fall_frames: tuning.sweet_fall_frames as u16,
            number: state.party.sweets_dropped,
        };
        events.push(Event::SweetDropped);
    }
}

/// Gives a sweet to whoever has it deepest within their reach, and to each of them in a dead heat.
fn offer(tuning: &Tuning, state: &mut State, index: usize, events: &mut Events<Event>) {
    let sweet = state.party.sweets[index];
    let depths = Slot::ALL.map(|slot| {
        let reach = BODY_RADIUS + SWEET_RADIUS + tuning.extra_reach(slot);
        let apart = sweet.position - state.body(slot).position;
        let reaches = slot.index() < state.player_count() && apart.is_shorter_than(reach);
        reaches.then(|| reach - apart.length())
    });
    let deepest = depths.into_iter().flatten().max();
    for slot in state.slots() {
        if deepest.is_some() && depths[slot.index()] == deepest {
            state.party.sweets[index] = Sweet::zeroed();
            count(&mut state.party.sweets_taken[slot.index()]);
            let score = &mut state.player_mut(slot).score;
            *score = score.saturating_add(tuning.sweet_points);
            events.push(Event::SweetTaken(slot, sweet));
        }
    }
}
