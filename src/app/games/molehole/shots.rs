//! MoleHole's scenes for the gallery.

use crate::app::prelude::*;
use crate::sim::molehole::{Event, Hole, MoleHole, Phase, Power, State, Verdict};

/// A scene of a match in which boxes come thick and fast, so that a power-up is soon seen.
fn eventful(
    name: &'static str,
    when: impl Fn(&State, &[Event]) -> bool + 'static,
) -> Shot<MoleHole> {
    Shot::new(name, when)
        .tune("box_gap_min_frames", 60)
        .tune("box_gap_max_frames", 90)
        .option("format", "classic")
}

fn blow(wanted: fn(Verdict) -> bool) -> impl Fn(&State, &[Event]) -> bool {
    move |_, events| {
        let is_wanted =
            |event: &Event| matches!(*event, Event::Blow { verdict, .. } if wanted(verdict));
        events.iter().any(is_wanted)
    }
}

fn short(name: &'static str, phase: Phase) -> Shot<MoleHole> {
    Shot::new(name, move |state: &State, _: &[Event]| {
        state.phase() == phase
    })
    .tune("round_frames", 400)
}

pub fn all() -> Vec<Shot<MoleHole>> {
    let chase = |state: &State, _: &[Event]| {
        let has_box = state
            .mystery_box
            .hole
            .get()
            .is_some_and(|hole| hole != state.pin.last_hole());
        let holds = state
            .players
            .iter()
            .any(|player| player.hand.held.get().is_some());
        has_box && holds && state.pin.up_in().is_some() && state.pin.frames == 24
    };
    let bonk = |state: &State, events: &[Event]| {
        let is_close = state.players.iter().all(|player| player.score > 2);
        let box_is_aside = state
            .mystery_box
            .hole
            .get()
            .is_some_and(|hole| hole != state.pin.last_hole());
        is_close
            && box_is_aside
            && state.pin.last_hole() == Hole::ALL[4]
            && blow(|verdict| verdict == Verdict::Hit)(state, events)
    };
    let taken = |_: &State, events: &[Event]| {
        events
            .iter()
            .any(|event| matches!(event, Event::BoxTaken { .. }))
    };
    vec![
        short("countdown", Phase::Countdown).after(80),
        Shot::new("chase", chase),
        Shot::new("wind-up", |state: &State, _: &[Event]| {
            state.mallet.wind_up_frames == 3
        }),
        Shot::new("hit", blow(|verdict| verdict == Verdict::Hit)).after(3),
        eventful("bonk", bonk).after(5),
        Shot::new("daze", blow(|verdict| verdict == Verdict::Hit)).after(14),
        Shot::new("miss", blow(|verdict| verdict == Verdict::Miss)).after(8),
        eventful("box", taken).after(14),
        eventful("marking", |state, _| state.marks.count() > 1)
            .viewer(Viewer::Slot(Seat::Second.into())),
        eventful(
            "trap",
            blow(|verdict| matches!(verdict, Verdict::Trapped { .. })),
        )
        .after(7),
        eventful("block", |state, _| state.is_running(Power::Block)).after(30),
        eventful(
            "slam",
            blow(|verdict| matches!(verdict, Verdict::Slammed { .. })),
        )
        .after(4),
        eventful("upgrade", blow(|verdict| verdict == Verdict::UpgradedHit)).after(4),
        short("half-time", Phase::HalfTime).after(40),
        short("trade-places", Phase::HalfTime)
            .tune("half_time_waits", 1)
            .person(Seat::First, DeviceKind::Keys)
            .person(Seat::Second, DeviceKind::Mouse)
            .after(40),
        short("last-bell", Phase::Over),
    ]
}
