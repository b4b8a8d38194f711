//! Rows that scroll: by the wheel, by dragging the bar, or by following the focus.

use super::Ui;
use super::intent::Intent;
use crate::app::prelude::*;

const BAR_WIDTH: f32 = 30.0;
/// Around the rows, so that the focus's ring isn't cut.
const MARGIN: f32 = 5.0;

/// How far a list has scrolled.
#[derive(Clone, Copy, Debug, Default)]
pub struct Scroll {
    shown: f32,
    wanted: f32,
    dragging: bool,
    followed: Option<usize>,
    /// How much of the list lies below what shows.
    below: f32,
}

impl Scroll {
    /// Goes to the last row, as for a new line of chat.
    pub fn show_end(&mut self) {
        (self.wanted, self.below) = (f32::MAX, 0.0);
    }

    /// How much of the list lies above what shows.
    #[cfg(test)]
    pub fn top(&self) -> f32 {
        self.shown
    }

    /// Whether it has been left at the last row.
    pub fn is_at_end(&self) -> bool {
        self.below < 1.0
    }

    /// Keeps the same rows in view, when so many have been added above them, or removed.
    pub fn shift(&mut self, rows: isize, row_height: f32) {
        let height = rows as f32 * row_height;
        (self.shown, self.wanted) = (self.shown + height, self.wanted + height);
        self.followed = self.followed.map(|focus| focus.saturating_add_signed(rows));
    }
}

impl Ui {
    /// Calls `row` with each row's index and box. Rows may hold any widgets.
    pub fn list(
        &mut self,
        rect: Rect,
        row_height: f32,
        count: usize,
        scroll: &mut Scroll,
        mut row: impl FnMut(&mut Self, usize, Rect),
    ) {
        let range = (row_height * count as f32 - rect.h).max(0.0);
        let rows = Rect {
            w: rect.w - if range > 0.0 { BAR_WIDTH } else { 0.0 },
            ..rect
        };
        if range > 0.0 {
            self.scroll_bar(rect, range, row_height, scroll);
        }
        scroll.wanted = scroll.wanted.clamp(0.0, range);
        let arrived =
            self.canvas.comfort().reduced_motion || (scroll.shown - scroll.wanted).abs() < 0.5;
        scroll.shown = if arrived {
            scroll.wanted
        } else {
            ease::approach(scroll.shown, scroll.wanted, 20.0, self.dt)
        };

        let outer = self.canvas.enter_clip(rows);
        self.window = Some(rows);
        for index in 0..count {
            let top = row_height * index as f32;
            let place =
                Rect::new(rows.x, rows.y + top - scroll.shown, rows.w, row_height).inset(MARGIN);
            let first = self.layers[self.depth].targets.len();
            self.group(
                at(Vec2::ZERO).alpha(f32::from(place.overlaps(&rows))),
                |ui| row(ui, index, place),
            );
            let layer = &self.layers[self.depth];
            let focus = layer
                .focus
                .filter(|focus| (first..layer.targets.len()).contains(focus));
            if focus.is_some()
                && std::mem::replace(&mut scroll.followed, focus) != focus
                && !self.reader.pointer_moved
            {
                scroll.wanted = scroll.wanted.max(top + row_height - rect.h).min(top);
            }
        }
        scroll.below = range - scroll.wanted;
        self.window = None;
        self.canvas.leave(outer);
    }

    fn scroll_bar(&mut self, list: Rect, range: f32, row_height: f32, scroll: &mut Scroll) {
        let bar = Rect::new(list.right() - BAR_WIDTH, list.y, BAR_WIDTH, list.h);
        let thumb_height = (bar.h * list.h / (list.h + range)).max(48.0);
        let pointer = self.reader.pointer.unwrap_or_default();
        let notches = self.take(|intent| match intent {
            Intent::Wheel(notches) if list.contains(pointer) => Some(notches),
            _ => None,
        });
        scroll.wanted += notches.unwrap_or(0.0) * row_height;
        let grabbed =
            self.take(|intent| (intent == Intent::Press && bar.contains(pointer)).then_some(()));
        scroll.dragging = (scroll.dragging || grabbed.is_some()) && self.reader.pointer_down;
        if scroll.dragging {
            scroll.wanted =
                (pointer.y - bar.y - thumb_height / 2.0) / (bar.h - thumb_height) * range;
        }
        let track = Rect::new(bar.x + 8.0, bar.y + MARGIN, 20.0, bar.h - 2.0 * MARGIN);
        let y = track.y + (track.h - thumb_height) * (scroll.shown / range).clamp(0.0, 1.0);
        self.canvas.rounded(track, 10.0, INK.with_alpha(0.7));
        self.canvas.rounded(
            Rect {
                y,
                h: thumb_height,
                ..track
            },
            10.0,
            Paint::fill(GOLD).fade_to(ORANGE).outline(3.0, INK),
        );
    }
}
