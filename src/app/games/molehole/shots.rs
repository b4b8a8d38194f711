//! MoleHole's scenes for the gallery.

use super::forecast::pair;
use super::layout;
use crate::app::prelude::*;
use crate::sim::molehole::{
    Board, Event, Hole, MoleHole, Phase, Pin, Point, Power, State, Verdict,
};

/// A duel's only mole.
fn mole(state: &State) -> &Pin {
    state.pin(state.moles().next().unwrap_or(Slot::SECOND))
}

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
    duel()
        .into_iter()
        .chain(boards())
        .chain(party_moments())
        .collect()
}

fn duel() -> Vec<Shot<MoleHole>> {
    let chase = |state: &State, _: &[Event]| {
        let has_box = state
            .mystery_box
            .hole
            .get()
            .is_some_and(|hole| hole != mole(state).last_hole());
        let holds = state
            .slots()
            .any(|slot| state.player(slot).hand.held.get().is_some());
        has_box && holds && mole(state).up_in().is_some() && mole(state).frames == 24
    };
    let bonk = |state: &State, events: &[Event]| {
        let is_close = state.slots().all(|slot| state.player(slot).score > 2);
        let box_is_aside = state
            .mystery_box
            .hole
            .get()
            .is_some_and(|hole| hole != mole(state).last_hole());
        is_close
            && box_is_aside
            && mole(state).last_hole() == Hole::ALL[4]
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
        eventful("marking", |state, _| state.marks(Slot::SECOND).count() > 1)
            .viewer(Viewer::Slot(Slot::SECOND)),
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
            .person(Slot::FIRST, DeviceKind::Keys)
            .person(Slot::SECOND, DeviceKind::Mouse)
            .after(40),
        Shot::new("duel-help", |state: &State, _: &[Event]| {
            mole(state).up_in().is_some() && mole(state).frames == 12 && state.phase_frames > 120
        })
        .option("help_first", "mid")
        .option("help_second", "high"),
        short("last-bell", Phase::Over),
    ]
}

/// A scene of a party of four, with one person at each kind of device.
fn party(
    name: impl Into<String>,
    board: Board,
    when: impl Fn(&State, &[Event]) -> bool + 'static,
) -> Shot<MoleHole> {
    Shot::new(name, when)
        .players(4)
        .option("format", "party")
        .option("board", board.name())
        .person(Slot::FOURTH, DeviceKind::Touch)
}

fn any(wanted: fn(&Event) -> bool) -> impl Fn(&State, &[Event]) -> bool {
    move |_, events| events.iter().any(wanted)
}

/// A round has got going, with no power-up at work, a mole at a treat and more lying about.
fn is_lively(state: &State) -> bool {
    let is_plain = |slot| state.player(slot).hand.running.get().is_none();
    let lying = Hole::ALL
        .iter()
        .filter_map(|&hole| state.spot(hole).lying());
    state.round > 1
        && state.phase_frames > 180
        && state.slots().all(is_plain)
        && state.moles().any(|slot| state.eating(slot).is_some())
        && lying.count() > 1
}

/// The same, with the moles well up and none under the gavel. The last rounds settle for less, so
/// that the moment comes whatever the bots do.
fn is_clear(state: &State) -> bool {
    let mallet = layout::on_canvas(pair(state.mallet.position)) + vec2(30.0, -30.0);
    let is_in_sight = |&slot: &Slot| {
        let pin = state.pin(slot);
        let is_uncovered = |hole| layout::hole_centre(hole).distance(mallet) > 110.0;
        pin.up_in().is_some_and(is_uncovered) && pin.frames > 8
    };
    let unseen = state.moles().len() - state.moles().filter(is_in_sight).count();
    let is_quiet = state.mallet.recovery_frames < 12;
    is_lively(state) && (state.round > 3 || (is_quiet && unseen as i32 <= state.round - 2))
}

fn boards() -> Vec<Shot<MoleHole>> {
    let bonk = |state: &State, events: &[Event]| {
        let up = state
            .moles()
            .filter(|&slot| state.pin(slot).up_in().is_some());
        let is_central = state.mallet.target.x.abs() < Point::SPACING / 2;
        is_lively(state)
            && !state.is_frenzy()
            && is_central
            && (up.count() > 1 || state.round > 3)
            && blow(|verdict| verdict == Verdict::Hit)(state, events)
    };
    let calm = |state: &State, _: &[Event]| is_clear(state) && !state.is_frenzy();
    let tide = |is_in| {
        move |state: &State, _: &[Event]| {
            let wave = state
                .tide()
                .filter(|tide| (15..70).contains(&tide.frames_left));
            is_clear(state) && !state.is_frenzy() && wave.is_some_and(|tide| tide.is_in == is_in)
        }
    };
    let frenzy = |state: &State, _: &[Event]| {
        is_clear(state) && state.is_frenzy() && state.clock_frames < 400
    };
    vec![
        party("party-meadow", Board::Meadow, bonk).after(6),
        party("party-beach", Board::Beach, tide(true)),
        party("party-beach-warning", Board::Beach, tide(false)),
        party("party-factory", Board::Factory, calm),
        party("party-frenzy", Board::Meadow, frenzy),
        party("party-of-two", Board::Beach, calm).players(2),
        party("party-of-three", Board::Meadow, calm).players(3),
        party("party-online", Board::Meadow, calm).viewer(Viewer::Slot(Slot::FOURTH)),
        party("party-help", Board::Factory, |state, _| {
            is_clear(state) && state.moles().any(|slot| state.has_hat(slot))
        })
        .option("help_first", "high")
        .option("help_second", "low")
        .option("help_fourth", "mid")
        .option("help_third", "high"),
    ]
}

fn party_moments() -> Vec<Shot<MoleHole>> {
    let counting =
        |state: &State, _: &[Event]| state.round == 2 && state.phase() == Phase::Countdown;
    let powered = |name, when: fn(&State, &[Event]) -> bool| {
        party(name, Board::Meadow, when)
            .tune("party_box_gap_min_frames", 60)
            .tune("party_box_gap_max_frames", 90)
    };
    let second = Viewer::Slot(Slot::SECOND);
    vec![
        party("party-countdown", Board::Beach, counting).after(80),
        party("party-countdown-alone", Board::Factory, counting)
            .viewer(second)
            .after(80),
        party("party-countdown-of-three", Board::Meadow, counting)
            .players(3)
            .after(80),
        party("party-start", Board::Meadow, counting).after(220),
        party(
            "party-break",
            Board::Meadow,
            any(|event| *event == Event::HalfTime),
        )
        .after(20),
        party("party-bump", Board::Beach, |state, events| {
            state.phase_frames > 120
                && any(|event| matches!(event, Event::Bumped(..)))(state, events)
        })
        .after(8),
        party(
            "party-hard-hat",
            Board::Meadow,
            blow(|verdict| verdict == Verdict::Hat),
        )
        .option("help_third", "high")
        .after(12),
        powered("party-lids", |state, _| {
            (3..8).contains(&state.lids().count())
        })
        .after(6),
        powered("party-traps", |state, _| {
            state.marks(Slot::SECOND).count() > 1
        })
        .viewer(second),
        powered("party-slam", |state, _| state.is_running(Power::Slam)).after(30),
        party(
            "party-last-bell",
            Board::Factory,
            any(|event| *event == Event::MatchEnded),
        )
        .option("length", "short"),
    ]
}
