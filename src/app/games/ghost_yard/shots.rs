//! Ghost Yard's scenes in the gallery.

use super::reveal::SUSPENSE_FRAMES;
use crate::app::prelude::*;
use crate::sim::Rng;
use crate::sim::ghost_yard::{Ability, Event, GhostYard, Phase, State, Topic, deal};

pub fn all() -> Vec<Shot<GhostYard>> {
    let used = |ability| move |event| matches!(event, Event::Used(_, used) if used == ability);
    vec![
        Shot::new("hunters", |state: &State, _: &[Event]| state.frame == 20),
        began("abilities", Phase::Abilities).after(55),
        began("title", Phase::Title).after(50),
        Shot::new("parade", |state: &State, _: &[Event]| {
            state.phase() == Phase::Parade
                && state.frame == i32::from(state.parade.gap_frames) * 5 / 2
        }),
        on("question", |event| {
            matches!(event, Event::Hunched(Seat::First, _))
        })
        .after(20)
        .viewer(Viewer::Seat(Seat::First)),
        began("arena", Phase::Arena)
            .after(30)
            .person(Seat::First, DeviceKind::Touch),
        on("shove", |event| matches!(event, Event::Shoved(_))).after(4),
        on("wind-up", |event| matches!(event, Event::Charged(_))).after(12),
        on("blast", used(Ability::Blast)).after(5),
        on("snare", |event| matches!(event, Event::Snared(_))).after(10),
        on("wall", used(Ability::Wall)).after(14),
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
    let (_, [question, _]) = deal(&Default::default(), 0, &mut 0, &mut Rng::new(seed));
    question.topic()
}
