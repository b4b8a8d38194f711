//! Rows that scroll: by a swipe, by the wheel, by dragging the bar, or by following the focus.

use super::Ui;
use super::finger::Drag;
use super::focus::Target;
use super::intent::Intent;
use crate::app::prelude::*;

/// How quickly a glide slows down, by the second.
const FRICTION: f32 = 3.0;
/// Above this many fingers' widths a second, a list is still on its way.
const GLIDING_FINGERS: f32 = 2.0;
const SHORTEST_FRAME_SECONDS: f32 = 0.004;
/// Around the rows, so that the focus's ring isn't cut.
const MARGIN: f32 = 5.0;

/// How far a list has scrolled.
#[derive(Clone, Copy, Debug, Default)]
pub struct Scroll {
    shown: f32,
    wanted: f32,
    dragging: bool,
    /// Where a swiping finger last was, and how fast it moved the list, in units a second.
    finger_y: f32,
    speed: f32,
    followed: Option<usize>,
    /// How much of the list lies below what shows.
    below: f32,
}

impl Scroll {
    /// Goes to the last row, as for a new line of chat.
    pub fn show_end(&mut self) {
        (self.wanted, self.below, self.speed) = (f32::MAX, 0.0, 0.0);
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
        let height = row_height * count as f32;
        let mut window = rect;
        if height > rect.h {
            window.w -= self.bar_width();
        }
        self.scrolled_by(row_height, window, height, scroll, |ui, mut rows| {
            for index in 0..count {
                let place = rows.cut_top(row_height, 0.0).inset(MARGIN);
                let pose = at(Vec2::ZERO).alpha(f32::from(place.overlaps(&window)));
                ui.group(pose, |ui| row(ui, index, place));
            }
        });
    }

    /// Calls `contents` with a box as wide as `rect` and `height` high, of which `rect` shows a
    /// part. If that isn't all, a bar stands to the right of `rect`.
    pub fn scrolled<T>(
        &mut self,
        rect: Rect,
        height: f32,
        scroll: &mut Scroll,
        contents: impl FnOnce(&mut Self, Rect) -> T,
    ) -> T {
        // Outlines, lips and the focus's ring lie outside their boxes.
        const OVERHANG: f32 = 10.0;
        let window = rect.inset(-OVERHANG);
        self.scrolled_by(
            BUTTON_HEIGHT,
            window,
            height + 2.0 * OVERHANG,
            scroll,
            |ui, all| contents(ui, all.inset(OVERHANG)),
        )
    }

    /// The wheel and the focus move it in steps of `pitch`.
    fn scrolled_by<T>(
        &mut self,
        pitch: f32,
        window: Rect,
        height: f32,
        scroll: &mut Scroll,
        contents: impl FnOnce(&mut Self, Rect) -> T,
    ) -> T {
        let range = (height - window.h).max(0.0);
        if range == 0.0 && self.window.is_some() {
            // It all shows, and moves with what it is in.
            return contents(
                self,
                Rect {
                    h: height,
                    ..window
                },
            );
        }
        if range > 0.0 {
            self.scroll_bar(window, range, pitch, scroll);
        }
        self.swipe(window, range, scroll);
        scroll.wanted = scroll.wanted.clamp(0.0, range);
        let arrived =
            self.canvas.comfort().reduced_motion || (scroll.shown - scroll.wanted).abs() < 0.5;
        scroll.shown = if arrived {
            scroll.wanted
        } else {
            ease::approach(scroll.shown, scroll.wanted, 20.0, self.dt)
        };

        let all = Rect::new(window.x, window.y - scroll.shown, window.w, height);
        let first = self.layers[self.depth].targets.len();
        let outer = (self.canvas.enter_clip(window), self.window.replace(window));
        let result = contents(self, all);
        self.canvas.leave(outer.0);
        self.window = outer.1;

        let layer = &self.layers[self.depth];
        let focus = layer.focus.filter(|&focus| focus >= first);
        if let Some(Some(Target { rect, .. })) = focus.and_then(|focus| layer.targets.get(focus))
            && std::mem::replace(&mut scroll.followed, focus) != focus
            && !(self.reader.pointer_moved || self.reader.drag.is_some())
        {
            let top = ((rect.y - all.y) / pitch).floor() * pitch;
            let bottom = ((rect.bottom() - all.y) / pitch).ceil() * pitch;
            scroll.wanted = scroll.wanted.max(bottom - window.h).min(top);
            scroll.speed = 0.0;
        }
        scroll.below = range - scroll.wanted;
        result
    }

    /// Moves the contents with a finger, and lets them glide on after it.
    fn swipe(&mut self, window: Rect, range: f32, scroll: &mut Scroll) {
        let is_ours = self.depth == self.top && !scroll.dragging;
        let drag = (self.reader.drag).filter(|drag| is_ours && window.contains(drag.start));
        let finger = self.canvas.viewport().finger();
        let moved = match drag {
            Some(drag) if self.intent == Some(Intent::Press) => {
                // A touch that stops a glide chooses nothing.
                self.intent
                    .take_if(|_| scroll.speed.abs() > GLIDING_FINGERS * finger);
                (scroll.speed, scroll.finger_y) = (0.0, drag.at.y);
                return;
            }
            Some(Drag { axis: None, .. }) => return,
            Some(drag) => {
                self.layers[self.depth].grabbed = None;
                let before = std::mem::replace(&mut scroll.finger_y, drag.at.y);
                let moved = (before - drag.at.y) * f32::from(drag.axis == Some(Vec2::Y));
                // A page also plays a frame inside the event that lifts the finger, which takes no time.
                let speed = moved / self.dt.max(SHORTEST_FRAME_SECONDS);
                if self.reader.pointer_down || moved != 0.0 {
                    scroll.speed = ease::approach(scroll.speed, speed, 30.0, self.dt);
                }
                moved
            }
            None if scroll.speed.abs() < 0.3 * finger || self.canvas.comfort().reduced_motion => {
                return scroll.speed = 0.0;
            }
            None => {
                scroll.speed = ease::approach(scroll.speed, 0.0, FRICTION, self.dt);
                scroll.speed * self.dt
            }
        };
        let place = scroll.shown + moved;
        if !(0.0..=range).contains(&place) {
            scroll.speed = 0.0;
        }
        scroll.shown = place.clamp(0.0, range);
        scroll.wanted = scroll.shown;
    }

    /// Upright it only has to show the place, since a finger swipes.
    fn bar_width(&self) -> f32 {
        self.canvas.pick(30.0, 6.0)
    }

    fn scroll_bar(&mut self, window: Rect, range: f32, pitch: f32, scroll: &mut Scroll) {
        let bar = Rect::new(window.right(), window.y, self.bar_width(), window.h);
        let thumb_height = (bar.h * window.h / (window.h + range)).max(48.0);
        let pointer = self.reader.pointer.unwrap_or_default();
        let notches = self.take(|intent| match intent {
            Intent::Wheel(notches) if window.combine_with(bar).contains(pointer) => Some(notches),
            _ => None,
        });
        scroll.wanted += notches.unwrap_or(0.0) * pitch;
        let grabbed =
            self.take(|intent| (intent == Intent::Press && bar.contains(pointer)).then_some(()));
        scroll.dragging = (scroll.dragging || grabbed.is_some()) && self.reader.pointer_down;
        if scroll.dragging {
            scroll.wanted =
                (pointer.y - bar.y - thumb_height / 2.0) / (bar.h - thumb_height) * range;
            scroll.speed = 0.0;
        }
        let (indent, width, outline) = self.canvas.pick((8.0, 20.0, 3.0), (-3.0, 8.0, 1.0));
        let track = Rect::new(bar.x + indent, bar.y + MARGIN, width, bar.h - 2.0 * MARGIN);
        let y = track.y + (track.h - thumb_height) * (scroll.shown / range).clamp(0.0, 1.0);
        self.canvas.rounded(track, width / 2.0, INK.with_alpha(0.7));
        self.canvas.rounded(
            Rect {
                y,
                h: thumb_height,
                ..track
            },
            width / 2.0,
            Paint::fill(GOLD).fade_to(ORANGE).outline(outline, INK),
        );
    }
}
