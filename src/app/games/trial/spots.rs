//! Where a planner's answers are, so that a pointer and the directions find the same ones.

use super::layout;
use super::offers::Part;
use super::planner::{Pick, Planner, Step};
use crate::app::prelude::*;
use crate::bots::trial::Aim;
use crate::sim::trial::{Board, Unit, Zone};

/// An answer, and where it is.
pub type Spot = (Pick, Rect);

/// The parts of the plan that the bar shows. Only a unit that walks has a card and a place.
pub fn parts(planner: &Planner) -> Vec<(Part, Rect)> {
    if !planner.board.walks(planner.plan().unit) {
        return vec![(Part::Action, layout::PARTS)];
    }
    let in_order_of_play = [Part::Card, Part::Place, Part::Action];
    let place = |(index, part)| (part, layout::PARTS.column(index, Part::ALL.len(), 8.0));
    in_order_of_play
        .into_iter()
        .enumerate()
        .map(place)
        .collect()
}

fn bubbles(planner: &Planner) -> impl Iterator<Item = Spot> {
    // A little larger than it is drawn, for a finger.
    let size = 2.0 * layout::BUBBLE + 10.0;
    let bubble = move |aim| {
        (
            Pick::Aim(aim),
            centred(layout::bubble(&planner.board, aim), size, size),
        )
    };
    planner.offers().iter().map(move |offer| bubble(offer.aim))
}

/// The answers among which the directions move.
pub fn stops(planner: &Planner) -> Vec<Spot> {
    let confirm = (Pick::Confirm, layout::GO);
    match planner.step() {
        Step::Share => vec![
            (Pick::Swap(0), layout::swap(0)),
            (Pick::Swap(1), layout::swap(1)),
            confirm,
        ],
        Step::Unit => (planner.units())
            .map(|unit| (Pick::Unit(unit), layout::token(&planner.board, unit)))
            .collect(),
        Step::Aim => bubbles(planner).collect(),
        Step::Confirm => {
            let parts = parts(planner)
                .into_iter()
                .map(|(part, rect)| (Pick::Change(part), rect));
            parts.chain([confirm, (Pick::Back, layout::BACK)]).collect()
        }
    }
}

/// All that a pointer can pick, allowed or not, with what is in front first.
pub fn all(planner: &Planner) -> Vec<Spot> {
    let (board, step) = (&planner.board, planner.step());
    let mut spots = stops(planner);
    match step {
        Step::Share => return spots,
        Step::Confirm => spots.extend(bubbles(planner)),
        Step::Unit | Step::Aim => spots.push((Pick::Suggestion, layout::GO)),
    }
    spots.extend(planner.can_go_back().then_some((Pick::Back, layout::BACK)));
    for unit in Unit::ALL {
        spots.push((Pick::Unit(unit), layout::face(board, unit)));
        let is_offered = planner
            .offers()
            .iter()
            .any(|offer| offer.aim == Aim::Unit(unit));
        let is_playable = planner.units().any(|it| it == unit);
        let means_unit =
            step == Step::Unit || unit == planner.plan().unit || is_playable && !is_offered;
        let pick = if means_unit {
            Pick::Unit(unit)
        } else {
            Pick::Aim(Aim::Unit(unit))
        };
        if board[unit].in_play() || board.is_spirit(unit) {
            spots.push((pick, layout::token(board, unit)));
        }
    }
    let generator = |zone| (Pick::Aim(Aim::Generator(zone)), layout::fixture_area(zone));
    spots.extend(board.map().generators().map(generator));
    spots.extend(Zone::all().map(|zone| (Pick::Aim(Aim::Zone(zone)), layout::platform(zone))));
    spots
}

/// The answer under a pointer.
pub fn under(planner: &Planner, point: Vec2) -> Option<Pick> {
    let spot = all(planner)
        .into_iter()
        .find(|(_, rect)| rect.contains(point));
    spot.map(|(pick, _)| pick)
}

/// Where an answer is.
pub fn place(planner: &Planner, pick: Pick) -> Option<Rect> {
    let spot = all(planner).into_iter().find(|&(other, _)| other == pick);
    spot.map(|(_, rect)| rect)
}

/// The height of the row of the board that an answer belongs to. The units are in one row.
fn row(board: &Board, pick: Pick) -> f32 {
    match pick {
        Pick::Aim(Aim::Generator(zone) | Aim::Zone(zone)) => layout::zone(zone).y,
        Pick::Aim(Aim::Unit(unit)) => layout::zone(board[unit].zone()).y,
        Pick::Aim(Aim::Path(path)) => layout::path(board.map(), path).y,
        _ => 0.0,
    }
}

/// The answer that a direction leads to from the focus, if any. Left and right go through them all
/// as one reads, so that none is out of reach, and up and down go to the nearest.
pub fn towards(planner: &Planner, direction: Vec2) -> Option<Pick> {
    let mut stops = stops(planner);
    stops.sort_by_key(|&(pick, rect)| (row(&planner.board, pick) as i32, rect.center().x as i32));
    let Some(now) = stops.iter().position(|&(pick, _)| pick == planner.focus()) else {
        return Some(planner.default_pick());
    };
    if direction.y == 0.0 {
        let next = now.checked_add_signed(direction.x as isize)?;
        return stops.get(next).map(|&(pick, _)| pick);
    }
    let from = stops[now].1.center();
    let ahead = stops.into_iter().filter_map(|(pick, rect)| {
        let offset = rect.center() - from;
        let (along, aside) = (offset.dot(direction), offset.perp_dot(direction).abs());
        (along > 8.0).then_some((along + 2.0 * aside, pick))
    });
    ahead
        .min_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, pick)| pick)
}
