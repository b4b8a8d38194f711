//! A short message that shows for a few seconds, over whatever is on screen.

use crate::app::prelude::*;

const SECONDS: f32 = 6.0;
const TEXT_SIZE: f32 = 22.0;
const LEAST_HEIGHT: f32 = 64.0;
/// Room for four lines.
const UPRIGHT_HEIGHT: f32 = 128.0;

/// Where a screen has room for a toast.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum ToastPlace {
    /// Below headings and clocks, and clear of the buttons along the bottom.
    #[default]
    BelowHeading,
    /// Over the heading and between the corners' buttons, on a page that is full.
    OverHeading,
    /// At the foot of the one corner of a match in which it hides nothing.
    Corner(Rect),
}

impl ToastPlace {
    /// The most room that a toast takes there.
    pub fn room(self, canvas: &Canvas) -> Rect {
        let mut frame = canvas.frame().inset(14.0);
        match (self, canvas.is_upright()) {
            (Self::BelowHeading, false) => centred((CENTRE.x, 136.0), 1100.0, LEAST_HEIGHT),
            (Self::OverHeading, false) => centred((CENTRE.x, 50.0), 870.0, LEAST_HEIGHT),
            (Self::Corner(mut corner), false) => corner.cut_bottom(LEAST_HEIGHT, 0.0),
            (Self::BelowHeading, true) => frame.cut_top(UPRIGHT_HEIGHT, 0.0).offset(Vec2::Y * 86.0),
            (_, true) => frame.cut_top(UPRIGHT_HEIGHT, 0.0),
        }
    }
}

/// A message, and how long it has shown.
pub struct Toast {
    /// What it says.
    pub message: Phrase,
    /// In seconds.
    pub age_s: f32,
}

impl Toast {
    /// Whether it has had its time.
    pub fn is_over(&self) -> bool {
        self.age_s > SECONDS
    }

    /// Draws it, no larger than it needs to be.
    pub fn draw(&self, canvas: &mut Canvas, place: ToastPlace) {
        let (room, message) = (place.room(canvas), &self.message);
        let width = (canvas.text_width(message, TEXT_SIZE) + 50.0).min(room.w);
        let height = canvas.text_height(message, width - 40.0, TEXT_SIZE) + 24.0;
        let height = height.clamp(LEAST_HEIGHT, room.h);
        let rect = centred((room.center().x, room.y + height / 2.0), width, height);
        let alpha = self.age_s.min(SECONDS - self.age_s) * 5.0;
        canvas.group(at(Vec2::ZERO).alpha(alpha), |canvas| {
            canvas.panel(rect, WOOD);
            canvas.text(
                message,
                centred(rect.center(), width - 40.0, height - 12.0),
                Style::new(TEXT_SIZE).outlined().elide(),
            );
        });
    }
}
