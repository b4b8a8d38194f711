//! The choices that players make with a direction: a hunter, the order of abilities, a hunch.

use super::state::Player;
use super::{Controls, Direction, Event, Phase, State, Tuning};
use crate::sim::{Events, Input, Seat};

impl State {
    /// Whether a seat has made every choice of this phase. The last ability needs no choosing.
    pub(crate) fn has_chosen(&self, seat: Seat) -> bool {
        let choices = if self.phase() == Phase::Hunters { 1 } else { 2 };
        self.players[seat.index()].locked >= choices
    }

    fn both_have_chosen(&self) -> bool {
        Seat::BOTH.iter().all(|&seat| self.has_chosen(seat))
    }
}

/// One frame of choosing hunters or abilities. When time runs out, what is pointed at stands.
pub(super) fn choose(
    tuning: &Tuning,
    state: &mut State,
    controls: [Controls; 2],
    events: &mut Events<Event>,
) {
    if state.both_have_chosen() {
        return;
    }
    for seat in Seat::BOTH {
        let (phase, choosing) = (state.phase(), !state.has_chosen(seat));
        let player = &mut state.players[seat.index()];
        let (now, before) = (controls[seat.index()], held(player));
        if choosing && now.pick.is_some_and(|pick| point_at(player, phase, pick)) {
            events.push(Event::Pointed(seat));
        }
        if choosing && now.shove && !before.shove {
            player.locked += 1;
            events.push(Event::Locked(seat));
        } else if player.locked > 0 && now.ability && !before.ability {
            player.locked -= 1;
            events.push(Event::Unlocked(seat));
        }
    }
    if state.both_have_chosen() {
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
pub(super) fn lock_hunches(state: &mut State, controls: [Controls; 2], events: &mut Events<Event>) {
    for seat in Seat::BOTH {
        let player = &mut state.players[seat.index()];
        if let Some(pick) = controls[seat.index()].pick
            && held(player).pick != Some(pick)
            && !player.has_hunch()
        {
            player.hunch = pick as u8;
            events.push(Event::Hunched(seat, Some(pick)));
        }
    }
}

fn held(player: &Player) -> Controls {
    Input(player.held).into()
}
