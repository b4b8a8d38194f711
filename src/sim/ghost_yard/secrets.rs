//! What a viewer may not know: the ghosts that aren't on screen, the questions to come, the truth,
//! the moment of the bell, and another player's hunch. Views and bots get only what is left.

use bytemuck::Zeroable;

use super::state::{HIDDEN, MAX_QUESTIONS};
use super::{Event, Ghost, Phase, Question, State};
use crate::sim::Viewer;

pub(super) fn conceal(state: &mut State, viewer: Viewer) {
    if viewer == Viewer::Everything {
        return;
    }
    let phase = state.phase();
    let answered = matches!(phase, Phase::Reveal | Phase::Over);
    state.rng = Zeroable::zeroed();
    state.topics_dealt = 0;
    if phase == Phase::Arena {
        state.ends_at = 0;
    }

    let ghosts = std::mem::replace(&mut state.parade.ghosts, [Ghost::UNSEEN; _]);
    let question = *state.question();
    let on_screen = state.parade.on_screen(state.frame);
    let show = |index: usize| state.parade.ghosts[index] = ghosts[index];
    if answered {
        question.proof().for_each(show);
    } else if phase == Phase::Parade {
        on_screen.for_each(show);
    }

    let mut questions = [without_truth(Question::zeroed()); MAX_QUESTIONS];
    let shown = &mut questions[usize::from(state.question_index).min(MAX_QUESTIONS - 1)];
    if answered {
        *shown = question;
    } else if matches!(phase, Phase::Reading | Phase::Arena) {
        *shown = without_truth(question);
    }
    state.set_questions(questions);

    for slot in state.slots().filter(|&slot| !viewer.knows(slot)) {
        let player = state.player_mut(slot);
        // The keys that are down would spell the hunch out.
        player.held = 0;
        if player.has_hunch() && !answered {
            player.hunch = HIDDEN;
        }
    }
}

fn without_truth(question: Question) -> Question {
    Question {
        proof: 0,
        truth: HIDDEN.into(),
        ..question
    }
}

pub(super) fn reveal(event: Event, viewer: Viewer) -> Event {
    match event {
        Event::Hunched(slot, _) if !viewer.knows(slot) => Event::Hunched(slot, None),
        _ => event,
    }
}
