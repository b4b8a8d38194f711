//! The card that leads a newcomer through their first round (T31), and anybody through their first
//! turn as a spirit (T33, P6), with a hand that points at what to press.

use super::planner::{Pick, Step};
use super::turn::Turn;
use super::{controls, layout, pieces, spots, wording};
use crate::app::prelude::*;
use crate::sim::MAX_SLOTS;
use crate::sim::trial::Trial;

/// What the card teaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    FirstRound,
    Spirit,
}

/// Who needs no more of which lesson, by slot.
#[derive(Default)]
pub struct Guide {
    has_skipped: [bool; MAX_SLOTS],
    knows_spirits: [bool; MAX_SLOTS],
}

impl Guide {
    /// Whether a slot is still being led through its first round.
    pub fn is_leading(&self, frame: &Frame<Trial>, slot: Slot) -> bool {
        frame.player(slot).is_newcomer
            && frame.confirmed.board().round() <= 1
            && !self.has_skipped[slot.index()]
    }

    pub fn lesson(&self, frame: &Frame<Trial>, turn: &Turn) -> Option<Lesson> {
        if is_spirits(turn) && !self.knows_spirits[turn.slot.index()] {
            Some(Lesson::Spirit)
        } else {
            self.is_leading(frame, turn.slot)
                .then_some(Lesson::FirstRound)
        }
    }

    /// Ends every lesson that this turn has.
    pub fn skip(&mut self, turn: &Turn) {
        self.has_skipped[turn.slot.index()] = true;
        self.finish(turn);
    }

    /// Notes what a turn that is over has taught.
    pub fn finish(&mut self, turn: &Turn) {
        self.knows_spirits[turn.slot.index()] |= is_spirits(turn);
    }
}

fn is_spirits(turn: &Turn) -> bool {
    turn.planner.board.is_spirit(turn.planner.plan().unit)
}

pub fn draw(canvas: &mut Canvas, lesson: Lesson, turn: &Turn, hands: &Player) {
    let (planner, rect) = (&turn.planner, layout::GUIDE);
    let (board, unit) = (&planner.board, planner.plan().unit);
    let (title, teaching) = match lesson {
        Lesson::FirstRound => (unit.row().side.name(), "aim"),
        Lesson::Spirit => (wording::kind(board, unit), wording::kind(board, unit)),
    };
    let step = match planner.step() {
        // The items are shared out on a card of their own, which says all that there is to say.
        Step::Share => None,
        Step::Unit => Some("unit"),
        Step::Aim => Some(teaching),
        Step::Confirm => Some("confirm"),
    };
    if let Some(step) = step {
        canvas.panel(rect, CREAM);
        let line = |y, height| Rect::new(rect.x + 12.0, rect.y + y, rect.w - 24.0, height);
        canvas.text(
            tr!(format!("trial-guide-goal-{title}")),
            line(8.0, 28.0),
            Style::new(21.0).color(PLUM).one_line(),
        );
        canvas.text(
            tr!(format!("trial-guide-{step}")),
            line(36.0, 62.0),
            Style::new(21.0).color(INK),
        );
        how(canvas, hands, line(100.0, 32.0));
    }
    pieces::button(canvas, layout::SKIP, DUSK, false);
    canvas.text(
        tr!("trial-action-skip"),
        layout::SKIP.inset(8.0),
        Style::new(20.0).outlined().one_line(),
    );
    pieces::key(
        canvas,
        controls::key(hands, "skip"),
        vec2(layout::SKIP.center().x, layout::SKIP.y - 8.0),
    );
    hand(canvas, turn, hands);
}

/// The controls of the device in hand.
fn how(canvas: &mut Canvas, hands: &Player, line: Rect) {
    let keys = controls::DIRECTIONS.into_iter().chain(["choose"]);
    let keys: Vec<_> = keys
        .filter_map(|action| controls::key(hands, action))
        .collect();
    if !keys.is_empty() {
        canvas.keycaps(&keys, line);
        return;
    }
    let (art, text) = match hands.device {
        Some(DeviceKind::Touch) => ("fair/device-touch", tr!("trial-guide-tap")),
        Some(DeviceKind::Phone) => ("fair/device-phone", tr!("trial-guide-phone")),
        _ => ("fair/device-mouse", tr!("trial-guide-click")),
    };
    canvas.rounded(line, 14.0, DUSK);
    canvas.icon(art, Rect::new(line.x + 6.0, line.y, 32.0, line.h));
    let room = Rect {
        x: line.x + 38.0,
        w: line.w - 46.0,
        ..line
    };
    canvas.text(text, room, Style::new(18.0).one_line());
}

/// What to press: the default, or on the board, whatever a player with buttons has moved to.
pub fn pointed_at(turn: &Turn, hands: &Player) -> Pick {
    match (controls::key(hands, "choose"), turn.planner.focus()) {
        (Some(_), focus @ (Pick::Unit(_) | Pick::Aim(_))) => focus,
        _ => turn.planner.default_pick(),
    }
}

fn hand(canvas: &mut Canvas, turn: &Turn, hands: &Player) {
    let Some(place) = spots::place(&turn.planner, pointed_at(turn, hands)) else {
        return;
    };
    // It comes in from below and to the right, or in the bar, from the left.
    let (tip, angle) = if layout::BAR.contains(place.center()) {
        (place.point() + vec2(14.0, 14.0), 2.2)
    } else {
        (place.center() + vec2(20.0, 8.0), -0.9)
    };
    let back = Vec2::from_angle(angle).rotate(Vec2::Y) * (40.0 + 7.0 * canvas.sway(1.6, 0.0));
    pieces::icon(canvas, "hand", at(tip + back).rotate(angle), 76.0);
}
