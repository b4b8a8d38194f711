//! The choices of a turn, as buttons on the phone of whoever is to play.

use super::pieces::{self, Look};
use super::planner::{Pick, Planner, Step};
use super::turn::Turn;
use super::{TrialView, spots, units_of, wording};
use crate::app::phones::{Art, Button, Layout, Panel};
use crate::app::prelude::*;
use crate::sim::trial::{Action, Board, Side, Trial, Unit};

/// The name of an answer's button. With the turn's number in it, a late tap can't play the next.
fn name(turn: &Turn, pick: Pick) -> String {
    format!("{}:{pick:?}", turn.number)
}

/// The answer that was tapped in this step. It may be of the question before, if the phone still
/// showed that.
pub fn tapped(turn: &Turn, controls: &Controls) -> Option<Pick> {
    if controls.device() != DeviceKind::Phone {
        return None;
    }
    let mut picks = spots::all(&turn.planner).into_iter().map(|(pick, _)| pick);
    picks.find(|&pick| controls.pressed(&name(turn, pick)))
}

fn icon(name: &str) -> Art {
    Art::new(pieces::icon_art(name))
}

fn figure(board: &Board, unit: Unit) -> Vec<Art> {
    let mut art = Vec::from(pieces::character_art(unit, Look::Idle).map(Art::new));
    match (board.is_spirit(unit), unit.row().side) {
        (false, _) => {}
        (true, Side::Survivors) => art.push(Art::new("trial/spirits#ghost")),
        (true, Side::Horrors) => art = vec![Art::new("trial/spirits#wisp")],
    }
    art
}

impl TrialView {
    pub(super) fn phone_panel(&self, frame: &Frame<Trial>, slot: Slot) -> Panel {
        // The confirmed board would give a roll away before it has been shown.
        let board = &self.playback.board;
        let own = units_of(board, slot).first().copied();
        let waiting = Panel {
            role: Some(wording::role(board, slot)),
            score: Some(board.score(board.side_of(slot))),
            note: Some(tr!("trial-phone-watch")),
            picture: own.map_or(Vec::new(), |unit| figure(board, unit)),
            ..Panel::default()
        };
        let Some(turn) = self.open_turn().filter(|turn| turn.slot == slot) else {
            return waiting;
        };
        let buzz = u32::from(turn.number) + 1;
        if self.shows_details {
            let side = vec![Button::worded("details", tr!("ui-back"), DUSK)];
            return Panel {
                side,
                buzz,
                ..waiting
            };
        }
        let skip = Button::worded("skip", tr!("trial-action-skip"), DUSK);
        let skip = self.guide.lesson(frame, turn).map(|_| skip);
        let details = Button::new("details", [icon("details")]).color(DUSK);
        Panel {
            note: Some(question(&turn.planner)),
            layout: Layout::List,
            main: answers(turn),
            picture: Vec::new(),
            side: onward(turn),
            top: skip.into_iter().chain([details]).collect(),
            buzz,
            ..waiting
        }
    }
}

fn question(planner: &Planner) -> Phrase {
    let unit = wording::name(planner.plan().unit.name());
    match planner.step() {
        Step::Share => tr!("trial-ask-share"),
        Step::Unit => tr!("trial-ask-unit"),
        Step::Aim => tr!("trial-ask-aim", unit = unit),
        Step::Confirm => tr!("trial-phone-confirm"),
    }
}

/// The same answers that the directions move among on the screen.
fn answers(turn: &Turn) -> Vec<Button> {
    let (planner, board) = (&turn.planner, &turn.planner.board);
    let answer = |pick| {
        let button = |art: Vec<Art>, label| Button::new(name(turn, pick), art).label(label);
        let is_suggested = pick == planner.default_pick();
        let button = match (pick, planner.plan().action) {
            (Pick::Swap(place), Action::Share(loadout)) => Button {
                detail: Some(tr!("trial-phone-swap")),
                ..button(
                    vec![icon("swap")],
                    sharers(place, loadout.map(|it| it.name())),
                )
            },
            (Pick::Unit(unit), _) => button(figure(board, unit), wording::name(unit.name())),
            (Pick::Aim(aim), _) => {
                let plan = planner.usual_plan(planner.offer_at(aim)?);
                button(vec![icon(wording::verb(plan))], wording::plan(board, plan))
            }
            (Pick::Change(part), _) => {
                let (art, label) = wording::part(board, planner.plan(), part);
                let can_change = planner.changed(part).is_some();
                Button {
                    badge: can_change.then(|| icon("swap")),
                    ..button(vec![icon(art)], label).color(if can_change { PLUM } else { NIGHT })
                }
            }
            _ => return None,
        };
        Some(Button {
            is_marked: is_suggested,
            badge: is_suggested.then(|| icon("star")).or(button.badge),
            ..button
        })
    };
    let stops = spots::stops(planner).into_iter();
    stops.filter_map(|(pick, _)| answer(pick)).collect()
}

/// The survivor at a place and the next, each with their item.
fn sharers(place: usize, items: [&str; 3]) -> Phrase {
    let holders = Side::Survivors.units().zip(items).skip(place);
    let mut holders = holders
        .map(|(unit, item)| wording::labelled(wording::name(unit.name()), wording::name(item)));
    let [one, other] = [(); 2].map(|()| holders.next().unwrap_or("".into()));
    tr!("trial-phone-pair", one = one, other = other)
}

/// Back, and the button that goes on.
fn onward(turn: &Turn) -> Vec<Button> {
    let button = |pick, art, label| Button::new(name(turn, pick), [icon(art)]).label(label);
    let back = button(Pick::Back, "back", tr!("ui-back")).color(DUSK);
    let on = match turn.planner.step() {
        Step::Share => button(Pick::Confirm, "go", tr!("trial-begin")).color(DEEP_GREEN),
        Step::Confirm => button(Pick::Confirm, "go", tr!("trial-go")).color(DEEP_GREEN),
        Step::Unit | Step::Aim => button(Pick::Suggestion, "star", tr!("trial-suggestion")),
    };
    let back = turn.planner.can_go_back().then_some(back);
    back.into_iter().chain([on]).collect()
}
