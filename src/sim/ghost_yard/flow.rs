//! The course of a match (G2, G31), from one phase to the next.
//!
//! Every phase has a last frame, so a match ends whatever the players press.

use bytemuck::Zeroable;

use super::controls::Intent;
use super::state::NO_HUNCH;
use super::{
    Board, Controls, Event, Ground, Phase, State, Tuning, choosing, combat, deal, motion, scoring,
    sweets,
};
use crate::sim::{Events, Input, MAX_SLOTS, Rng};

impl State {
    /// Whether the hunters can move and shove. Abilities work only in the arena.
    pub(crate) fn hunters_move(&self) -> bool {
        match self.phase() {
            Phase::Arena => true,
            Phase::Title | Phase::Parade => self.board().is_some(),
            _ => false,
        }
    }
}

pub(super) fn start(tuning: &Tuning, seed: u64) -> State {
    let mut state = State::zeroed();
    state.rng = Rng::new(seed);
    state.ends_at = tuning.pace().choose_frames;
    if tuning.is_party() {
        set_out_party(tuning, &mut state);
    }
    for slot in state.slots() {
        state.player_mut(slot).abilities = [0, 1, 2];
    }
    reset_arena(&mut state);
    state
}

fn set_out_party(tuning: &Tuning, state: &mut State) {
    let any_board = Board::from_index(state.rng.below(Board::COUNT as u32) as u8);
    let chosen = Board::ALL.get(tuning.board as usize);
    state.party.board = chosen.unwrap_or(&any_board).byte();
    state.party.extra_players = (tuning.players - 2) as u8;
    // Two face each other. More take the corners in reading order.
    state.party.corners = match state.player_count() {
        2 => [0, 2, 1, 3],
        _ => [0, 1, 3, 2],
    };
    for _ in 0..state.rng.below(3) {
        change_corners(state);
    }
}

/// One of three has a rival on both sides, so they take that corner in turn (P2).
fn change_corners(state: &mut State) {
    if state.player_count() == 3 {
        state.party.corners[..3].rotate_left(1);
    }
}

pub(super) fn step(
    tuning: &Tuning,
    state: &mut State,
    controls: [Controls; MAX_SLOTS],
    events: &mut Events<Event>,
) {
    state.frame = state.frame.saturating_add(1);
    match state.phase() {
        Phase::Hunters | Phase::Abilities => choosing::choose(tuning, state, &controls, events),
        Phase::Title | Phase::Parade => watch_parade(tuning, state, controls, events),
        Phase::Reading => choosing::lock_hunches(tuning, state, &controls, events),
        Phase::Arena => {
            move_hunters(tuning, state, controls, events);
            motion::turn_platforms(tuning, state);
            scoring::settle_claims(tuning, state);
            choosing::take_late_hunches(tuning, state, events);
            if state.frame == tuning.last_call_frame() {
                events.push(Event::LastCall);
            }
        }
        Phase::Reveal => {}
        Phase::Over => return,
    }
    for (slot, controls) in state.slots().zip(controls) {
        state.player_mut(slot).held = Input::from(controls).0;
    }
    if state.frame >= state.ends_at {
        let next = leave_phase(tuning, state, events);
        enter_phase(tuning, state, next, events);
    }
}

/// One frame of a parade or its title.
fn watch_parade(
    tuning: &Tuning,
    state: &mut State,
    controls: [Controls; MAX_SLOTS],
    events: &mut Events<Event>,
) {
    let has_begun = state.phase() == Phase::Parade;
    if has_begun && state.parade.ghost_enters(state.frame) {
        events.push(Event::GhostEntered);
    }
    if state.hunters_move() {
        move_hunters(tuning, state, controls, events);
        if has_begun {
            sweets::advance(tuning, state, events);
        }
    }
}

fn move_hunters(
    tuning: &Tuning,
    state: &mut State,
    controls: [Controls; MAX_SLOTS],
    events: &mut Events<Event>,
) {
    let mut intents = [Intent::default(); MAX_SLOTS];
    for (slot, controls) in state.slots().zip(controls) {
        intents[slot.index()] = Intent {
            thrust: controls.thrust(),
            shove: controls.shove,
            // Abilities are large and loud, and in a parade could hide a ghost (G31).
            ability: controls.ability && state.phase() == Phase::Arena,
        };
    }
    combat::act(tuning, state, &intents, events);
    motion::advance(tuning, state, &intents, events);
}

/// Finishes the current phase, and says which follows.
fn leave_phase(tuning: &Tuning, state: &mut State, events: &mut Events<Event>) -> Phase {
    match state.phase() {
        Phase::Hunters if !tuning.is_party() => Phase::Abilities,
        Phase::Hunters | Phase::Abilities => Phase::Title,
        Phase::Title => Phase::Parade,
        Phase::Parade => {
            sweets::clear(state);
            Phase::Reading
        }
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
        change_corners(state);
        return Phase::Reading;
    }
    let tied = state.players[0].score == state.players[1].score;
    let rounds = tuning.rounds() + if tied { tuning.tie_rounds() } else { 0 };
    if state.round >= rounds - 1 {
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
    let pace = tuning.pace();
    state.phase = phase as u8;
    state.frame = 0;
    events.push(Event::Began(phase));
    state.ends_at = match phase {
        Phase::Hunters | Phase::Abilities => {
            for slot in state.slots() {
                state.player_mut(slot).locked = 0;
            }
            pace.choose_frames
        }
        Phase::Title => {
            let (parade, questions) =
                deal(tuning, state.round, &mut state.topics_dealt, &mut state.rng);
            state.parade = parade;
            state.set_questions(questions);
            if state.hunters_move() {
                reset_arena(state);
            }
            pace.title_frames
        }
        Phase::Parade => state.parade.frames(),
        Phase::Reading => {
            reset_arena(state);
            pace.read_frames
        }
        Phase::Arena => state
            .rng
            .between(tuning.last_call_frame() + 1, pace.arena_frames),
        Phase::Reveal => pace.reveal_frames,
        Phase::Over => {
            events.push(Event::Ended);
            0
        }
    };
}

fn reset_arena(state: &mut State) {
    if state.board().is_some() {
        state.party.spoke = Ground::UNTURNED;
        state.party.claims = [0; MAX_SLOTS];
    }
    let ground = state.ground();
    for slot in state.slots() {
        state.player_mut(slot).hunch = NO_HUNCH;
        let body = state.body_mut(slot);
        *body = Zeroable::zeroed();
        body.position = ground.start(slot);
        body.facing = -ground.homeward(slot);
    }
}
