//! The gallery's scenes: each question of a turn, and each kind of thing that then happens.

use super::TrialView;
use super::planner::{Pick, Planner};
use crate::app::prelude::*;
use crate::sim::trial::{Action, Card, Event, Side, State, Tool, Trial, Tuning, Unit, Zone};

/// The first turn after the first round at which these answers are allowed, with them given, and
/// then perhaps another in focus.
fn planning(name: &str, picks: &[Pick], focus: Option<Pick>) -> Shot<Trial> {
    let (tried, picks) = (picks.to_vec(), picks.to_vec());
    let is_due = move |state: &State, _: &[Event]| {
        state.board().round() >= 2 && state.clock_frames() == 20 && {
            let mut planner = Planner::new(Tuning::default(), state.board());
            tried
                .iter()
                .all(|&pick| planner.choose(pick).is_ok() && planner.focus != Pick::Back)
        }
    };
    Shot::new(name, is_due).then(move |view: &mut TrialView| {
        picks.iter().for_each(|&pick| view.choose(pick));
        if let Some((turn, focus)) = view.turn.as_mut().zip(focus) {
            turn.planner.focus = focus;
            if turn.planner.refusal(focus).is_some() {
                view.choose(focus);
            }
        }
    })
}

/// The first event of a kind, `percent` of the way through being shown.
fn showing(name: &str, percent: u32, is_it: fn(&Event) -> bool) -> Shot<Trial> {
    let since = std::cell::Cell::new(None);
    Shot::new(name, move |_: &State, events: &[Event]| {
        let start = |index: usize| {
            let frames = |event: &Event| u32::from(event.show_frames(&Tuning::default()));
            events[..index].iter().map(frames).sum::<u32>() + frames(&events[index]) * percent / 100
        };
        let left = since
            .get()
            .or_else(|| events.iter().position(is_it).map(start));
        since.set(left.and_then(|left| left.checked_sub(1)));
        left == Some(0)
    })
}

pub fn all() -> Vec<Shot<Trial>> {
    use Unit::{Botanist, Entity, Leader, Trapper};
    let (sprint, mill) = (
        Pick::Card(Card::Sprint),
        Pick::Zone(crate::sim::trial::Map::Woods.generators()[0]),
    );
    let repair = [
        Pick::Unit(Leader),
        sprint,
        mill,
        Pick::Action(Action::Repair),
    ];
    let short = |shot: Shot<Trial>| shot.tune("generator_points", 3);
    vec![
        Shot::new("items", |state: &State, _: &[Event]| {
            state.clock_frames() == 20
        }),
        planning("unit", &[], None),
        planning("card", &repair[..1], None).person(Seat::First, DeviceKind::Pad),
        planning("move", &repair[..2], Some(Pick::Zone(Zone::CENTRE))),
        planning("action", &[Pick::Unit(Botanist), sprint, mill], None),
        planning(
            "target",
            &[
                Pick::Unit(Trapper),
                sprint,
                mill,
                Pick::Verb(Tool::Cleaver.name()),
            ],
            None,
        ),
        planning("odds", &repair, None),
        planning("refusal", &repair[..3], Some(Pick::Action(Action::Cleanse))),
        planning("path", &[Pick::Unit(Entity), Pick::Verb("block")], None),
        showing("trap", 90, |event| matches!(event, Event::TrapSet(_))),
        showing("flashlight", 50, |event| {
            matches!(event, Event::Used(_, Tool::Flashlight, _))
        }),
        showing("round", 50, |event| matches!(event, Event::RoundBegan(2))),
        showing("tumble", 25, |event| event.face().is_some()),
        showing("roll", 40, |event| matches!(event, Event::Repaired(..))),
        showing("strike", 30, |event| matches!(event, Event::Hurt(..))),
        showing("collapse", 50, |event| matches!(event, Event::Collapsed(_)))
            .tune("collapse_round", 1),
        short(showing("escape", 40, |event| {
            *event == Event::Won(Side::Survivors)
        })),
        showing("sacrifice", 45, |event| {
            matches!(event, Event::Sacrificed(_))
        })
        .tune("runner_health", 1)
        .tune("collapse_round", 1),
    ]
}
