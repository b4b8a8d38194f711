//! Buttons, choosers, sliders and switches.

use super::intent::Intent;
use super::{Response, Ui};
use crate::app::prelude::*;

const SLIDER_STEPS: f32 = 20.0;

impl Ui {
    /// A button. True when it is chosen.
    pub fn button(&mut self, rect: Rect, label: impl Into<Phrase>) -> bool {
        self.button_in(rect, label, PLUM)
    }

    /// A button of another colour.
    pub fn button_in(&mut self, rect: Rect, label: impl Into<Phrase>, color: Color) -> bool {
        let response = self.area(rect);
        // An upright button is narrow and tall, so its label may take two lines.
        let (style, room) = self.canvas.pick(
            (
                Style::new((rect.h * 0.46).min(34.0)).one_line(),
                rect.size() - vec2(24.0, 0.0),
            ),
            (Style::new(27.0), rect.size() - vec2(20.0, 14.0)),
        );
        self.raised(rect, color, response, |canvas, face| {
            canvas.text(
                label,
                centred(face.center(), room.x, room.y),
                style.outlined(),
            );
        });
        response.clicked
    }

    /// Draws a button's body, and `contents` on its face, whose middle is the origin.
    pub fn raised(
        &mut self,
        rect: Rect,
        color: Color,
        response: Response,
        contents: impl FnOnce(&mut Canvas, Rect),
    ) {
        let still = self.canvas.comfort().reduced_motion;
        let rise = if response.pressed {
            -3.0
        } else if still {
            0.0
        } else {
            3.0 * response.lift
        };
        let face = centred(Vec2::ZERO, rect.w, rect.h);
        self.group(at(rect.center() - Vec2::Y * rise), |ui| {
            ui.canvas
                .panel(face, mix(color, WHITE, 0.16 * response.lift));
            if response.focused {
                ui.focus_ring(
                    Rect {
                        h: face.h + 6.0,
                        ..face
                    },
                    (face.w.min(face.h) * 0.34).min(24.0),
                );
            }
            contents(&mut ui.canvas, face);
        });
    }

    /// The golden ring around whatever has the focus.
    pub fn focus_ring(&mut self, rect: Rect, radius: f32) {
        let grown = 4.0 + self.canvas.sway(1.2, 0.0);
        self.canvas.rounded(
            rect.inset(-grown - 3.0),
            radius + grown + 3.0,
            Paint::stroke(4.0, INK),
        );
        self.canvas
            .rounded(rect.inset(-grown), radius + grown, Paint::stroke(5.5, GOLD));
    }

    /// A strip with a label on its left. Gives the room that is left for a value.
    pub fn strip(
        &mut self,
        rect: Rect,
        label: Phrase,
        response: Response,
        value_width: f32,
    ) -> Rect {
        let paint = Paint::fill(mix(NIGHT, PLUM, 0.12 + 0.5 * response.lift)).outline(3.0, INK);
        self.canvas.rounded(rect, 16.0, paint);
        if response.focused {
            self.canvas
                .rounded(rect.inset(-2.0), 18.0, Paint::stroke(4.5, GOLD));
        }
        let is_bare = label == Phrase::from("");
        let value_width = if is_bare { rect.w - 16.0 } else { value_width };
        if !is_bare {
            let room = Rect::new(
                rect.x + 20.0,
                rect.y + 2.0,
                rect.w - value_width - 36.0,
                rect.h - 4.0,
            );
            self.canvas
                .text(label, room, Style::new((rect.h * 0.44).min(24.0)).left());
        }
        Rect::new(
            rect.right() - value_width - 8.0,
            rect.y + 7.0,
            value_width,
            rect.h - 14.0,
        )
    }

    /// -1 or 1 if a focused widget was pushed left or right.
    pub fn nudge(&mut self, response: Response) -> Option<f32> {
        self.take(|intent| match intent {
            Intent::Move(direction) if response.focused && direction.x != 0.0 => Some(direction.x),
            _ => None,
        })
    }

    /// One of several choices, turned with left and right. True if it changed.
    pub fn chooser(
        &mut self,
        rect: Rect,
        label: impl Into<Phrase>,
        choices: &[Phrase],
        index: &mut usize,
    ) -> bool {
        let by_pointer = self.intent == Some(Intent::Release);
        let response = self.target(rect);
        let value = self.strip(rect, label.into(), response, (rect.w * 0.5).min(340.0));
        let on_left_arrow = self
            .reader
            .pointer
            .is_some_and(|point| (value.x - 12.0..value.x + value.w / 3.0).contains(&point.x));
        let clicked = response.clicked.then_some(if by_pointer && on_left_arrow {
            -1.0
        } else {
            1.0
        });
        let step = self
            .nudge(response)
            .or(clicked)
            .filter(|_| choices.len() > 1);
        if let Some(step) = step {
            *index = (*index as i32 + step as i32).rem_euclid(choices.len() as i32) as usize;
            self.sound.play(Sfx::UI_TOGGLE);
        }
        let arrow = Paint::fill(mix(CREAM, GOLD, response.lift)).outline(3.0, INK);
        self.canvas
            .arrow(vec2(value.x + 18.0, value.center().y), 15.0, 3, arrow);
        self.canvas
            .arrow(vec2(value.right() - 18.0, value.center().y), 15.0, 1, arrow);
        if let Some(choice) = choices.get(*index) {
            let style = Style::new((rect.h * 0.44).min(24.0)).color(GOLD).outlined();
            let style = self.canvas.pick(style.one_line(), style);
            self.canvas.text(
                choice,
                centred(value.center(), value.w - 68.0, value.h),
                style,
            );
        }
        step.is_some()
    }

    /// A [`chooser`](Self::chooser) of values, each with its `name`.
    pub fn choose<T: Copy + PartialEq>(
        &mut self,
        rect: Rect,
        label: impl Into<Phrase>,
        value: &mut T,
        choices: impl IntoIterator<Item = T>,
        name: impl Fn(T) -> Phrase,
    ) -> bool {
        let choices = Vec::from_iter(choices);
        let names = Vec::from_iter(choices.iter().copied().map(name));
        let mut index = choices.iter().position(|it| it == value).unwrap_or(0);
        let has_changed = self.chooser(rect, label, &names, &mut index);
        if has_changed {
            *value = choices[index];
        }
        has_changed
    }

    /// A value from 0 to 1, in twentieths. True if it changed.
    pub fn slider(&mut self, rect: Rect, label: impl Into<Phrase>, value: &mut f32) -> bool {
        let response = self.target(rect);
        let room = self.strip(rect, label.into(), response, (rect.w * 0.48).min(340.0));
        let track = Rect::new(room.x + 14.0, room.center().y - 9.0, room.w - 88.0, 18.0);
        let dragged = self
            .reader
            .pointer
            .filter(|point| response.pressed && point.x > track.x - 40.0);
        let nudged = self
            .nudge(response)
            .map(|step| *value + step / SLIDER_STEPS);
        let wanted = dragged
            .map(|point| (point.x - track.x) / track.w)
            .or(nudged);
        let wanted =
            wanted.map(|wanted| (wanted.clamp(0.0, 1.0) * SLIDER_STEPS).round() / SLIDER_STEPS);
        let changed = wanted.is_some_and(|wanted| std::mem::replace(value, wanted) != wanted);
        if changed {
            self.sound.play(Sfx::UI_SLIDE.pitch(*value * 12.0 - 6.0));
        }
        self.canvas.bar(track, *value, ORANGE);
        let knob = vec2(track.x + track.w * *value, track.center().y);
        self.canvas.circle(
            knob,
            14.0 + 2.0 * response.lift,
            Paint::fill(CREAM).fade_to(GOLD).inked(),
        );
        let figure = Rect::new(track.right() + 16.0, room.y, 50.0, room.h);
        self.canvas.text(
            (*value * 100.0).round(),
            figure,
            Style::new(22.0).color(GOLD).outlined().right(),
        );
        changed
    }

    /// A switch. True if it changed.
    pub fn toggle(&mut self, rect: Rect, label: impl Into<Phrase>, on: &mut bool) -> bool {
        let response = self.target(rect);
        let room = self.strip(rect, label.into(), response, 150.0);
        if response.clicked {
            *on = !*on;
            self.sound.play(Sfx::UI_TOGGLE);
        }
        let track = Rect::new(room.right() - 80.0, room.center().y - 18.0, 74.0, 36.0);
        self.canvas.rounded(
            track,
            18.0,
            Paint::fill(if *on { GREEN } else { DUSK }).inked(),
        );
        let knob = vec2(
            if *on {
                track.right() - 18.0
            } else {
                track.x + 18.0
            },
            track.center().y,
        );
        self.canvas.circle(knob, 18.0, Paint::fill(CREAM).inked());
        let word = if *on { tr!("ui-on") } else { tr!("ui-off") };
        let style = Style::new(22.0).color(GOLD).outlined().right();
        self.canvas
            .text(word, Rect::new(room.x, room.y, 58.0, room.h), style);
        response.clicked
    }
}
