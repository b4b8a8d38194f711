//! The course of a match (G2), from one phase to the next.
//!
//! Every phase has a last frame, so a match ends whatever the players press.

use bytemuck::Zeroable;

use super::state::NO_HUNCH;
use super::{
    Controls, Event, GhostYard, Phase, ROUNDS, State, Tuning, choosing, combat, deal, motion,
    scoring, yard,
};
use crate::sim::{Events, Game, Input, Outcome, Rng, Seat};

pub(super) fn start(tuning: &Tuning, seed: u64) -> State {
    let mut state = State::zeroed();
    state.rng = Rng::new(seed);
    state.ends_at = tuning.choose_frames;
    for player in &mut state.players {
        player.abilities = [0, 1, 2];
    }
    reset_arena(&mut state);
    state
}

pub(super) fn step(
    tuning: &Tuning,
    state: &mut State,
    controls: [Controls; 2],
    events: &mut Events<Event>,
) {
    state.frame = state.frame.saturating_add(1);
    match state.phase() {
        Phase::Hunters | Phase::Abilities => choosing::choose(tuning, state, controls, events),
        Phase::Parade if state.parade.ghost_enters(state.frame) => events.push(Event::GhostEntered),
        Phase::Reading => choosing::lock_hunches(state, controls, events),
        Phase::Arena => {
            combat::act(tuning, state, controls, events);
            motion::advance(tuning, state, controls, events);
            if state.frame == tuning.last_call_frame() {
                events.push(Event::LastCall);
            }
        }
        Phase::Title | Phase::Parade | Phase::Reveal => {}
        Phase::Over => return,
    }
    for (player, controls) in state.players.iter_mut().zip(controls) {
        player.held = Input::from(controls).0;
    }
    if state.frame >= state.ends_at {
        let next = leave_phase(tuning, state, events);
        enter_phase(tuning, state, next, events);
    }
}

/// Finishes the current phase, and says which follows.
fn leave_phase(tuning: &Tuning, state: &mut State, events: &mut Events<Event>) -> Phase {
    match state.phase() {
        Phase::Hunters => Phase::Abilities,
        Phase::Abilities => Phase::Title,
        Phase::Title => Phase::Parade,
        Phase::Parade => Phase::Reading,
        Phase::Reading => Phase::Arena,
        Phase::Arena => {
            scoring::score(tuning, state, events);
            Phase::Reveal
        }
        Phase::Reveal | Phase::Over => after_reveal(tuning, state),
    }
}

fn after_reveal(tuning: &Tuning, state: &mut State) -> Phase {
    if i32::from(state.question_index) + 1 < tuning.questions_in(state.round) {
        state.question_index += 1;
        return Phase::Reading;
    }
    let tied = state.players[0].score == state.players[1].score;
    let rounds = i32::from(ROUNDS) + if tied { tuning.extra_questions } else { 0 };
    if i32::from(state.round) + 1 >= rounds {
        return Phase::Over;
    }
    state.round += 1;
    state.question_index = 0;
    Phase::Title
}

pub(super) fn enter_phase(
    tuning: &Tuning,
    state: &mut State,
    phase: Phase,
    events: &mut Events<Event>,
) {
    state.phase = phase as u8;
    state.frame = 0;
    events.push(Event::Began(phase));
    state.ends_at = match phase {
        Phase::Hunters | Phase::Abilities => {
            state
                .players
                .iter_mut()
                .for_each(|player| player.locked = 0);
            tuning.choose_frames
        }
        Phase::Title => {
            (state.parade, state.questions) =
                deal(tuning, state.round, &mut state.topics_dealt, &mut state.rng);
            tuning.title_frames
        }
        Phase::Parade => state.parade.frames(),
        Phase::Reading => {
            reset_arena(state);
            tuning.read_frames
        }
        Phase::Arena => state
            .rng
            .between(tuning.last_call_frame() + 1, tuning.arena_frames),
        Phase::Reveal => tuning.reveal_frames,
        Phase::Over => {
            events.push(Event::Ended(Outcome::by_score(crate::sim::pair(
                &GhostYard::scores(state),
            ))));
            0
        }
    };
}

fn reset_arena(state: &mut State) {
    for seat in Seat::BOTH {
        state.players[seat.index()].hunch = NO_HUNCH;
        let body = &mut state.bodies[seat.index()];
        *body = Zeroable::zeroed();
        body.position = yard::start(seat);
        body.facing = -yard::homeward(seat);
    }
}
