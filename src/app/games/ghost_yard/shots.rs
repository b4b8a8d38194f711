//! Ghost Yard's scenes in the gallery.

use super::reveal::SUSPENSE_FRAMES;
use crate::app::prelude::*;
use crate::sim::Rng;
use crate::sim::ghost_yard::{Body, Event, GhostYard, PIXEL, Phase, State, Topic, deal};

pub fn all() -> Vec<Shot<GhostYard>> {
    vec![
        Shot::new("hunters", |state: &State, _: &[Event]| state.frame == 20),
        began("abilities", Phase::Abilities).after(55),
        began("title", Phase::Title).after(50),
        Shot::new("parade", |state: &State, _: &[Event]| {
            state.phase() == Phase::Parade
                && state.frame == i32::from(state.parade.gap_frames) * 5 / 2
        }),
        on("question", |event| {
            matches!(event, Event::Hunched(Slot::FIRST, _))
        })
        .after(20)
        .viewer(Viewer::Slot(Seat::First.into())),
        began("arena", Phase::Arena)
            .after(30)
            .person(Seat::First, DeviceKind::Touch),
        on("shove", |event| matches!(event, Event::Shoved(..))).after(4),
        on("wind-up", |event| matches!(event, Event::Charged(_))).after(12),
        on("blast", |event| matches!(event, Event::Blasted(_))).after(8),
        Shot::new("colours", |state: &State, events: &[Event]| {
            let is_blast = |event: &Event| matches!(event, Event::Blasted(_));
            state.questions_scored > 0 && events.iter().any(is_blast)
        })
        .level(Level::Hard)
        .seed(52)
        .after(7),
        apart("snare", |body| body.rooted_frames > 0),
        apart("wall", |body| (20..70).contains(&body.wall.frames_left)),
        on("last-call", |event| event == Event::LastCall)
            .tune("bell_window_frames", 200)
            .after(12),
        began("bell", Phase::Reveal).after(12),
        proof("proof-moment", &[Topic::After, Topic::Before]),
        proof(
            "proof-count",
            &[Topic::CountKind, Topic::CountColour, Topic::CountProp],
        ),
        proof("proof-missing", &[Topic::Missing]),
        proof("proof-commonest", &[Topic::Commonest]),
    ]
}

fn on(name: &str, is_it: impl Fn(Event) -> bool + 'static) -> Shot<GhostYard> {
    Shot::new(name, move |_: &State, events: &[Event]| {
        events.iter().any(|&event| is_it(event))
    })
    .level(Level::Hard)
}

/// A moment in which one hunter is like this, and the other is not in the way of seeing it.
fn apart(name: &str, is_like: fn(&Body) -> bool) -> Shot<GhostYard> {
    let moment = move |state: &State, _: &[Event]| {
        let gap = state.body(Slot::FIRST).position - state.body(Slot::SECOND).position;
        state.phase() == Phase::Arena
            && !gap.is_shorter_than(140 * PIXEL)
            && state.slots().any(|slot| is_like(state.body(slot)))
    };
    Shot::new(name, moment).level(Level::Hard)
}

fn began(name: &str, phase: Phase) -> Shot<GhostYard> {
    on(name, move |event| event == Event::Began(phase))
}

/// The reveal of a question on one of these topics, in the first match that opens with one.
fn proof(name: &str, topics: &'static [Topic]) -> Shot<GhostYard> {
    let opens_with_one = |&seed: &u64| topics.contains(&first_topic(seed));
    let seed = (1..1000).find(opens_with_one).unwrap_or_default();
    began(name, Phase::Reveal)
        .seed(seed)
        .after(SUSPENSE_FRAMES as u32 + 70)
}

fn first_topic(seed: u64) -> Topic {
    let (_, [question, ..]) = deal(&Default::default(), 0, &mut 0, &mut Rng::new(seed));
    question.topic()
}
