//! What a finger needs that a mouse doesn't: swipes, and some room for error.

use super::Ui;
use super::intent::Intent;
use crate::app::prelude::*;

/// A finger that strays further than this part of its own width is swiping, and not tapping.
const SLOP_FINGERS: f32 = 0.25;
/// A swipe must go this far to turn a page.
const PAGE_FINGERS: f32 = 1.2;

/// A finger's way over the screen since it came down.
#[derive(Clone, Copy)]
pub(super) struct Drag {
    pub start: Vec2,
    pub at: Vec2,
    /// Which way it first went, once it is no longer a tap: `X` or `Y`.
    pub axis: Option<Vec2>,
}

impl Drag {
    pub fn new(start: Vec2) -> Self {
        Self {
            start,
            at: start,
            axis: None,
        }
    }

    pub fn go_to(&mut self, point: Vec2, finger: f32) {
        self.at = point;
        let gone = (point - self.start).abs();
        if gone.length() > SLOP_FINGERS * finger {
            let axis = if gone.x > gone.y { Vec2::X } else { Vec2::Y };
            self.axis.get_or_insert(axis);
        }
    }
}

impl Ui {
    /// 1 if a finger has just swept leftwards, as to the next page, -1 if rightwards, or else 0.
    /// Ask before drawing the widgets that it may have crossed.
    pub fn page_swipe(&mut self) -> i32 {
        let least = PAGE_FINGERS * self.canvas.viewport().finger();
        let drag = self.reader.drag.filter(|drag| drag.axis == Some(Vec2::X));
        let gone = drag.map_or(0.0, |drag| drag.start.x - drag.at.x);
        let ends = |intent| (intent == Intent::Release && gone.abs() > least).then_some(());
        self.take(ends).map_or(0, |()| gone.signum() as i32)
    }

    /// Forgets the press that is under way, so that its release chooses nothing.
    pub fn let_go(&mut self) {
        (self.reader.pointer_down, self.reader.drag) = (false, None);
    }

    /// Moves a finger that missed every widget onto the nearest one, if that is smaller than a
    /// finger and would have been hit at a finger's size. It goes by the last frame's widgets.
    pub(super) fn forgive_near_miss(&mut self) {
        let Some(Drag { at, .. }) = self.reader.drag else {
            return;
        };
        let finger = self.canvas.viewport().finger();
        let targets = self.layers[self.top].targets.iter().flatten();
        let within_reach = targets.filter_map(|target| {
            let rect = target.shown()?;
            let size = target.rect.size().max(Vec2::splat(finger));
            let reach = rect.size() + size - target.rect.size();
            let inner = rect.inset(0.5);
            let nearest = at.max(inner.point()).min(inner.point() + inner.size());
            (centred(rect.center(), reach.x, reach.y).contains(at)).then_some(nearest)
        });
        let nearest = within_reach.min_by(|a, b| a.distance(at).total_cmp(&b.distance(at)));
        self.reader.pointer = nearest.or(Some(at));
    }
}
