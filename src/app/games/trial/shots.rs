//! The gallery's scenes: each board, each question of a turn, and each kind of thing that then happens.

use std::cell::Cell;

use super::offers::Part;
use super::planner::Pick;
use super::screen::CALL_SECONDS;
use super::{TrialView, layout};
use crate::app::prelude::*;
use crate::bots::trial::Aim;
use crate::sim::trial::{Board, Event, Side, State, Tool, Trial, Tuning, Unit, Zone};

/// A turn that has just begun on such a board.
fn turn(name: &str, is_it: impl Fn(&Board) -> bool + 'static) -> Shot<Trial> {
    Shot::new(name, move |state: &State, _: &[Event]| {
        state.clock_frames() == 15 && is_it(&state.board())
    })
}

/// Whether a unit may play, in this round or a later one.
fn plays(unit: Unit, round: i32) -> impl Fn(&Board) -> bool {
    move |board| board.round() >= round && board.movable().any(|it| it == unit)
}

/// Gives these answers, once the call to play has gone by.
fn picking(picks: &[Pick]) -> impl Fn(&mut TrialView) + use<> {
    let picks = picks.to_vec();
    move |view| {
        if let Some(turn) = &mut view.turn {
            turn.age = CALL_SECONDS;
            picks.iter().for_each(|&pick| turn.choose(pick));
        }
    }
}

/// The first event of a kind, `percent` of the way through being shown in a full match.
fn showing(name: &str, percent: u32, is_it: fn(&Event) -> bool) -> Shot<Trial> {
    let since = Cell::new(None);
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

fn party(shot: Shot<Trial>, players: usize, board: &'static str) -> Shot<Trial> {
    shot.players(players)
        .option("format", "party")
        .option("board", board)
}

fn helped(shot: Shot<Trial>) -> Shot<Trial> {
    shot.option("help_first", "high")
        .option("help_third", "low")
        .option("help_fourth", "high")
}

fn parties() -> Vec<Shot<Trial>> {
    use Unit::{Botanist, Leader, Runner, Totem, Trapper};
    let four = |shot, board| party(shot, 4, board);
    let spirit = |unit| move |board: &Board| board.is_spirit(unit) && plays(unit, 1)(board);
    let frail = |shot: Shot<Trial>| {
        shot.tune("runner_health", 1)
            .tune("party_collapse_round", 2)
    };
    let suggestion = || picking(&[Pick::Suggestion]);
    let spread = |unit| {
        move |board: &Board| {
            plays(unit, 2)(board)
                && board.score(Side::Horrors) == 0
                && Zone::all().all(|zone| layout::crowd(board, zone).count() <= 2)
        }
    };
    // Bots don't stop the clock, as newcomers do.
    let guided = |name, unit, board| {
        four(turn(name, plays(unit, 1)), board)
            .option("timer", "off")
            .newcomers()
    };
    vec![
        four(turn("party-woods", spread(Leader)), "woods").then(picking(&[])),
        four(turn("party-lake", spread(Trapper)), "lake")
            .option("teams", "two-two")
            .then(picking(&[Pick::Unit(Trapper)])),
        four(turn("party-mine", plays(Botanist, 3)), "mine").then(suggestion()),
        four(turn("party-call", plays(Runner, 2)), "lake"),
        guided("party-guide", Leader, "lake").then(picking(&[])),
        guided("party-guide-keys", Runner, "mine").then(suggestion()),
        guided("party-guide-pad", Trapper, "woods").then(picking(&[])),
        frail(four(turn("party-ghost", spirit(Runner)), "woods")).then(picking(&[])),
        four(turn("party-wisp", spirit(Totem)), "woods")
            .tune("totem_points", 1)
            .then(picking(&[Pick::Unit(Totem)])),
        frail(four(
            showing("party-caught", 40, |event| {
                matches!(event, Event::Sacrificed(_))
            }),
            "mine",
        )),
        four(
            showing("party-die", 40, |event| {
                matches!(event, Event::Repaired(..))
            }),
            "lake",
        ),
        party(turn("party-three", plays(Totem, 2)), 3, "mine")
            .option("length", "short")
            .then(picking(&[Pick::Unit(Totem)])),
        helped(four(turn("party-help", plays(Leader, 2)), "woods")).then(suggestion()),
        helped(four(
            showing("party-clover", 80, |event| {
                matches!(event, Event::Retried { .. })
            }),
            "woods",
        )),
        four(turn("party-details", plays(Leader, 4)), "lake")
            .then(|view| view.shows_details = true),
    ]
}

pub fn all() -> Vec<Shot<Trial>> {
    use Unit::{Entity, Leader, Trapper};
    let leader = Pick::Unit(Leader);
    let explained = move |view: &mut TrialView| {
        picking(&[leader, Pick::Suggestion])(view);
        view.turn
            .iter_mut()
            .for_each(|turn| turn.planner.look_at(Pick::Change(Part::Card)));
    };
    let blocks = |board: &Board| plays(Entity, 1)(board) && board[Entity].may_use_skill();
    let mut shots = vec![
        turn("items", |_| true).then(picking(&[])),
        turn("unit", plays(Leader, 2)).then(picking(&[])),
        turn("aim", |board| {
            plays(Trapper, 1)(board) && board.survivors_at(Zone::new(1)).count() > 0
        })
        .person(Seat::Second, DeviceKind::Pad)
        .then(picking(&[Pick::Unit(Trapper)])),
        turn("odds", plays(Leader, 2)).then(explained),
        turn("refusal", plays(Leader, 1))
            .then(picking(&[leader, Pick::Aim(Aim::Zone(Zone::new(3)))])),
        turn("path", blocks).then(picking(&[Pick::Unit(Entity)])),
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
        showing("escape", 40, |event| *event == Event::Won(Side::Survivors))
            .tune("generator_points", 3),
    ];
    shots.extend(parties());
    shots
}
