//! Ghost Yard's scenes in the gallery.

use super::reveal::suspense_frames;
use crate::app::prelude::*;
use crate::sim::Rng;
use crate::sim::ghost_yard::{Board, Body, Event, GhostYard, PIXEL, Phase, State, Topic, deal};

pub fn all() -> Vec<Shot<GhostYard>> {
    let boards = Board::ALL.into_iter().flat_map(on_board);
    party().into_iter().chain(boards).chain(classic()).collect()
}

/// Four at one screen, two of them with a helping hand.
fn of_four(shot: Shot<GhostYard>) -> Shot<GhostYard> {
    let shot = shot.players(4).level(Level::Normal);
    shot.option("help_second", "low")
        .option("help_fourth", "high")
}

/// The phases that look different on each board.
fn on_board(board: Board) -> [Shot<GhostYard>; 4] {
    let name = |phase| format!("party-{}-{phase}", board.name());
    let sweets_are_out = |state: &State, _: &[Event]| {
        let gap = i32::from(state.parade.gap_frames).max(1);
        state.sweets().count() > 0 && state.frame > gap && state.frame % gap == gap / 2
    };
    [
        Shot::new(name("parade"), sweets_are_out),
        began(&name("question"), Phase::Reading).after(130),
        began(&name("arena"), Phase::Arena).after(150),
        began(&name("proof"), Phase::Reveal).after(70),
    ]
    .map(|shot| {
        of_four(shot)
            .option("board", board.name())
            .seed(board as u64 + 1)
    })
}

fn party() -> Vec<Shot<GhostYard>> {
    let choosing = |name| Shot::new(name, |state: &State, _: &[Event]| state.frame == 40);
    let alone = |shot| of_four(shot).viewer(Viewer::Slot(Slot::THIRD));
    let proof = |name, topic| {
        let moment = move |state: &State, _: &[Event]| {
            state.phase() == Phase::Reveal && state.question().topic() == topic
        };
        of_four(Shot::new(name, moment))
            .seed(first_seed_of(topic))
            .after(80)
    };
    vec![
        of_four(choosing("party-hunters")),
        choosing("party-two-hunters")
            .option("format", "party")
            .option("length", "short")
            .person(Slot::FIRST, DeviceKind::Touch),
        of_four(began("party-title", Phase::Title)).after(30),
        alone(began("party-own-question", Phase::Reading)).after(150),
        alone(began("party-go", Phase::Arena))
            .after(16)
            .person(Slot::THIRD, DeviceKind::Touch),
        of_four(on("party-blast", |event| {
            matches!(event, Event::Blasted(_))
        }))
        .after(6),
        of_four(on("party-last-call", |event| event == Event::LastCall)),
        of_four(began("party-bell", Phase::Reveal)).after(10),
        began("party-three", Phase::Arena).players(3).after(90),
        proof("party-proof-count", Topic::CountColour),
        proof("party-proof-moment", Topic::After),
        proof("party-proof-missing", Topic::Missing),
        proof("party-proof-commonest", Topic::Commonest),
    ]
}

/// The first seed whose party opens with a question on this topic.
fn first_seed_of(topic: Topic) -> u64 {
    let opens_with_it = |&seed: &u64| {
        let mut setup = Setup::new(GameId::GhostYard, seed);
        // The hunters are chosen, and the parade dealt, in the first step.
        if setup.set_players(4).is_err() || setup.set("party_choose_frames", 1).is_err() {
            return false;
        }
        let mut simulation = setup.start();
        simulation.step_slots(&[Input::NEUTRAL; 4]);
        let state = simulation.state::<GhostYard>();
        state.is_some_and(|state| state.question().topic() == topic)
    };
    (1..1000).find(opens_with_it).unwrap_or_default()
}

fn classic() -> Vec<Shot<GhostYard>> {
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
        .after(suspense_frames(&Default::default()) as u32 + 70)
}

fn first_topic(seed: u64) -> Topic {
    let (_, [question, ..]) = deal(&Default::default(), 0, &mut 0, &mut Rng::new(seed));
    question.topic()
}
