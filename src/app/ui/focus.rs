//! Which widget has the focus, and which is next in each direction.

use crate::app::prelude::*;

/// A widget's place.
#[derive(Clone, Copy)]
pub(super) struct Target {
    pub rect: Rect,
    /// The part that shows of the list that it is in.
    pub window: Option<Rect>,
}

impl Target {
    /// The part of it that shows.
    pub fn shown(&self) -> Option<Rect> {
        self.window.unwrap_or(self.rect).intersect(self.rect)
    }
}

/// The widgets of one screen or dialog.
#[derive(Default)]
pub struct Layer {
    pub(super) name: String,
    pub(super) age: f32,
    /// `None` for a widget that is skipped in this frame.
    pub(super) targets: Vec<Option<Target>>,
    pub(super) focus: Option<usize>,
    /// The widget on which the pointer went down.
    pub(super) grabbed: Option<usize>,
    /// The widget that starts with the focus if none is preferred.
    pub(super) first_choice: usize,
    /// Whether the next frame gives the focus out as the first did.
    pub(super) starts_over: bool,
    lifts: Vec<f32>,
}

impl Layer {
    pub(super) fn named(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            ..Self::default()
        }
    }

    pub(super) fn begin(&mut self, dt: f32) {
        self.age += dt;
        if std::mem::take(&mut self.starts_over) {
            self.focus = None;
        }
        self.targets.clear();
    }

    /// Makes sure that a widget has the focus.
    pub(super) fn settle(&mut self) {
        let is_drawn = |&index: &usize| self.targets[index].is_some();
        self.focus = self.targets.len().checked_sub(1).map(|last| {
            let wanted = self.focus.map(|focus| focus.min(last));
            wanted
                .filter(is_drawn)
                .unwrap_or(self.first_choice.min(last))
        });
    }

    pub(super) fn lift(&mut self, index: usize, focused: bool, dt: f32) -> f32 {
        self.lifts.resize(self.lifts.len().max(index + 1), 0.0);
        let (lift, goal) = (&mut self.lifts[index], f32::from(focused));
        *lift = if (*lift - goal).abs() < 0.02 {
            goal
        } else {
            ease::approach(*lift, goal, 22.0, dt)
        };
        *lift
    }

    pub(super) fn cycle(&mut self, step: i32) -> bool {
        let Some(focus) = self.focus else {
            return false;
        };
        let count = self.targets.len() as i32;
        let mut others = (1..count).map(|n| (focus as i32 + n * step).rem_euclid(count) as usize);
        let next = others.find(|&index| self.targets[index].is_some());
        next.map(|index| self.focus = Some(index)).is_some()
    }

    /// Moves to the nearest widget in a direction. True if there is one.
    pub(super) fn go(&mut self, direction: Vec2) -> bool {
        let Some(from) = self.focus.and_then(|focus| self.targets[focus]) else {
            return false;
        };
        let costs = self.targets.iter().enumerate().filter_map(|(index, to)| {
            let to = to.as_ref()?;
            let same_list = from.window.is_some() && to.window == from.window;
            let hidden = to
                .window
                .is_some_and(|window| !window.contains(to.rect.center()));
            // A list is left only from its end, and entered only where it shows.
            let cost = cost(from.rect, to.rect, direction).filter(|_| same_list || !hidden)?;
            Some((if same_list { cost } else { cost + 1e5 }, index))
        });
        let nearest = costs.min_by(|a, b| a.0.total_cmp(&b.0));
        nearest.map(|(_, index)| self.focus = Some(index)).is_some()
    }
}

/// How far `to` is, if it lies that way. Straying sideways counts for more than going on.
fn cost(from: Rect, to: Rect, direction: Vec2) -> Option<f32> {
    let (offset, reach) = (to.center() - from.center(), (from.size() + to.size()) / 2.0);
    let (along, across) = (direction.abs(), direction.perp().abs());
    let gap_ahead = offset.dot(direction) - reach.dot(along);
    let gap_aside = (offset.dot(across).abs() - reach.dot(across)).max(0.0);
    let is_ahead = gap_ahead > -0.5 * from.size().min(to.size()).dot(along);
    is_ahead.then(|| gap_ahead + 3.0 * gap_aside + 0.05 * offset.dot(across).abs())
}
