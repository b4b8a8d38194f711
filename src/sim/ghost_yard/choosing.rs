//! The choices that players make with a direction: a hunter, the order of abilities, a hunch.

use super::state::Player;
use super::tuning::per_frame;
use super::{Action, Controls, Direction, Event, Phase, State, Tuning};
use crate::sim::{Events, Input, Slot};

/// Every order of the abilities, as a party's ability button goes through them (G33). The first
/// three each open with another.
const ORDERS: [[u8; 3]; 6] = [
    [0, 1, 2],
    [1, 2, 0],
    [2, 0, 1],
    [0, 2, 1],
    [1, 0, 2],
    [2, 1, 0],
];

impl State {
    /// Whether a slot has made every choice of this phase. The last ability needs no choosing.
    pub(crate) fn has_chosen(&self, slot: Slot) -> bool {
        let choices = if self.phase() == Phase::Hunters { 1 } else { 2 };
        self.player(slot).locked >= choices
    }

    pub(crate) fn all_have_chosen(&self) -> bool {
        self.slots().all(|slot| self.has_chosen(slot))
    }
}

/// One frame of choosing hunters or abilities. When time runs out, what is pointed at stands.
pub(super) fn choose(
    tuning: &Tuning,
    state: &mut State,
    controls: &[Controls],
    events: &mut Events<Event>,
) {
    if state.all_have_chosen() {
        return;
    }
    for (slot, now) in state.slots().zip(controls) {
        let (phase, choosing) = (state.phase(), !state.has_chosen(slot));
        let player = state.player_mut(slot);
        let before = held(player);
        if choosing && now.pick.is_some_and(|pick| point_at(player, phase, pick)) {
            events.push(Event::Pointed(slot));
        }
        if choosing && now.shove && !before.shove {
            player.locked += 1;
            events.push(Event::Locked(slot));
        } else if now.ability && !before.ability {
            if player.locked > 0 {
                player.locked -= 1;
                events.push(Event::Unlocked(slot));
            } else if tuning.is_party() {
                let place = ORDERS.iter().position(|&order| order == player.abilities);
                player.abilities = ORDERS[place.map_or(0, |place| (place + 1) % ORDERS.len())];
                events.push(Event::Pointed(slot));
            }
        }
    }
    if state.all_have_chosen() {
        state.ends_at = state.frame.saturating_add(tuning.chosen_frames);
    }
}

/// False if that changes nothing.
fn point_at(player: &mut Player, phase: Phase, pick: Direction) -> bool {
    if phase == Phase::Hunters {
        return std::mem::replace(&mut player.hunter, pick as u8) != pick as u8;
    }
    let unlocked = &mut player.abilities[usize::from(player.locked)..];
    let place = unlocked.iter().position(|&ability| ability == pick as u8);
    let place = place.unwrap_or(0);
    unlocked.swap(0, place);
    place != 0
}

/// The first direction pressed is the hunch (G12). One held from before the question is not.
///
/// In a party it is the last, since a question catches the players still steering (G30).
pub(super) fn lock_hunches(
    tuning: &Tuning,
    state: &mut State,
    controls: &[Controls],
    events: &mut Events<Event>,
) {
    for (slot, now) in state.slots().zip(controls) {
        let player = state.player(slot);
        if let Some(pick) = now.pick
            && held(player).pick != Some(pick)
            && (tuning.is_party() || !player.has_hunch())
        {
            set_hunch(state, slot, pick, events);
        }
    }
}

/// For a while, a helped hunter's hunch is the platform that they stop on (P5).
pub(super) fn take_late_hunches(tuning: &Tuning, state: &mut State, events: &mut Events<Event>) {
    for slot in state.slots() {
        if (1..=tuning.late_hunch_frame(slot)).contains(&state.frame)
            && state.body(slot).action() == Action::Free
            // Crossing a platform on the way to another must not cost a right hunch.
            && (state.body(slot).velocity).is_shorter_than(per_frame(tuning.run_speed) / 3)
            // One who has just been thrown onto a platform didn't choose it.
            && state.body(slot).can_be_thrown()
            && let Some(platform) = state.platform_under(tuning, slot)
            && state.player(slot).hunch() != Some(platform)
        {
            set_hunch(state, slot, platform, events);
        }
    }
}

fn set_hunch(state: &mut State, slot: Slot, hunch: Direction, events: &mut Events<Event>) {
    state.player_mut(slot).hunch = hunch as u8;
    events.push(Event::Hunched(slot, Some(hunch)));
}

fn held(player: &Player) -> Controls {
    Input(player.held).into()
}
